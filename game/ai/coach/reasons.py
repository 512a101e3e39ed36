"""Finds something true of the position that speaks for a move, from one seat's view alone."""

from collections.abc import Iterator
from itertools import chain

from game.ai.guards import certain_wins, is_unbeatable
from game.ai.kernel.plays import plan_of, turns_in
from game.ai.position import ruleset_of, to_kernel
from game.engine.beating import bomb_level, is_chop
from game.engine.cards import TWOS, Cards, cards_in, lowest, mask_of, strength
from game.engine.legality import finishes_on_two, is_stuck
from game.engine.motives import Motive, Why
from game.engine.moves import Move
from game.engine.plays import plays_in
from game.engine.shapes import Play, classify
from game.engine.view import View, legal_plays

NEARLY_OUT = 3
FEW = 3
MANY = 4


def motive_for(view: View, move: Move, made: Move | None = None) -> Motive:
    """The most telling reason for a legal move, or for declining a chop with a pass.

    In a review, `made` is the move that it is being preferred to.
    """
    play = classify(move.cards, view.rules)
    if play is None:
        return _for_passing(view)
    motives = chain(
        _decisive(view, play), _urgent(view, play), _tidier(view, play, made), _ordinary(view, play)
    )
    return next(motives, None) or Motive(Why.LEAVES_PLAYS, number=_plays_left(view, play.cards))


def _plays_left(view: View, cards: Cards) -> int:
    return turns_in(plan_of(ruleset_of(view.rules), to_kernel(view.hand ^ cards, view.rules)))


def _for_passing(view: View) -> Motive:
    options, rules = legal_plays(view), view.rules
    if not options:
        return Motive(Why.NO_ANSWER)
    if all(bomb_level(play, rules) for play in options):
        return Motive(Why.KEEPS_BOMB)
    if all(play.cards & TWOS for play in options):
        return Motive(Why.KEEPS_TWOS)
    cheapest = options[0].cards
    touched = [play for play in plays_in(view.hand, rules) if play.cards & cheapest]
    spared = {(play.shape, play.size) for play in plays_in(view.hand ^ cheapest, rules)}
    broken = [p for p in touched if p.size > options[0].size and (p.shape, p.size) not in spared]
    return (
        Motive(Why.KEEPS_COMBINATION, play=broken[-1])
        if broken
        else Motive(Why.KEEPS_CARDS, cheapest)
    )


def _decisive(view: View, play: Play) -> Iterator[Motive]:
    rules, left = view.rules, view.hand ^ play.cards
    if not left:
        yield Motive(Why.GOES_OUT)
    if is_stuck(left, rules):
        yield Motive(Why.LEAVES_TWOS)
    holds, rest = is_unbeatable(view, play.cards), classify(left, rules)
    if holds and rest and not finishes_on_two(left, left, rules):
        yield Motive(Why.OUT_NEXT, play=rest)
    if holds and any(move.cards == play.cards for move in certain_wins(view)):
        yield Motive(Why.RUNS_OUT)
    if _answering(view) and is_chop(play, view.pile[-1].play, rules):
        yield Motive(Why.CHOPS, view.pile[-1].play.cards)
    if holds:
        yield Motive(Why.UNBEATABLE)


def _urgent(view: View, play: Play) -> Iterator[Motive]:
    """What is owed to the rival with the fewest cards."""
    rules = view.rules
    rivals = [seat for seat in view.active if seat != view.seat]
    seat = min(rivals, key=view.counts.__getitem__)
    count = view.counts[seat]
    if count > NEARLY_OUT:
        return
    if view.leading and count < play.size:
        yield Motive(Why.SHUTS_OUT, seat=seat, number=count)
    singles = [option for option in legal_plays(view) if option.size == 1]
    locked_out = _answering(view) and rules.pass_locks and seat in view.passed
    if count == 1 and singles[-1:] == [play] and not locked_out:
        yield Motive(Why.BLOCKS, seat=seat)
    if rules.pays_extras and not view.played[view.seat]:
        yield Motive(Why.THAWS, seat=seat, number=count)
    if rules.pays_extras and play.cards & TWOS:
        yield Motive(Why.DUMPS_TWO, seat=seat, number=count)


def _tidier(view: View, play: Play, made: Move | None) -> Iterator[Motive]:
    # Under other shapes the planner may miss the shortest plan, and so wrong the move made.
    if made and made.cards and view.rules.shapes in ("standard", "suited"):
        fewer, instead = _plays_left(view, play.cards), _plays_left(view, made.cards)
        if fewer < instead:
            yield Motive(Why.FEWER_PLAYS, number=fewer, instead=instead)


def _ordinary(view: View, play: Play) -> Iterator[Motive]:
    rules, answering = view.rules, _answering(view)
    if play.size >= MANY:
        yield Motive(Why.SHEDS_MANY, number=play.size)
    if play.size == 1 and 0 < (higher := _unseen_above(view, play)).bit_count() <= FEW:
        yield Motive(Why.FEW_BEAT_IT, higher)
    if not answering and not view.opening_card:
        alike = [p for p in plays_in(view.hand ^ play.cards, rules) if p.shape is play.shape]
        best = max((p for p in alike if p.size == play.size), key=lambda p: p.power, default=None)
        if best and best.power > play.power and _stays_unbeatable(view, play, best):
            yield Motive(Why.WAY_BACK, best.cards)
    combinations = (other for other in plays_in(view.hand, rules) if other.size > 1)
    if play.size == 1 and not any(other.cards & play.cards for other in combinations):
        yield Motive(Why.STRAY)
    if answering and play == legal_plays(view)[0]:
        yield Motive(Why.CHEAPEST)
    if not answering and play.cards & (card := 1 << lowest(view.hand, rules.suits)):
        yield Motive(Why.LOWEST_OUT, card)


def _answering(view: View) -> bool:
    return not view.leading or view.turn != view.seat


def _unseen_above(view: View, play: Play) -> Cards:
    suits = view.rules.suits
    return mask_of(card for card in cards_in(view.unseen) if strength(card, suits) > play.power)


def _stays_unbeatable(view: View, play: Play, kept: Play) -> bool:
    """Whether `kept` is unbeatable and could still be played once `play` is gone."""
    left = view.hand ^ play.cards
    return not finishes_on_two(left, kept.cards, view.rules) and is_unbeatable(view, kept.cards)
