"""Finds what tells a move apart from another, from one seat's view alone."""

from collections.abc import Iterator
from functools import cache
from itertools import chain

from game.ai.guards import is_unbeatable
from game.ai.kernel.plays import leads
from game.ai.kernel.proofs import Prover
from game.ai.levels import choose
from game.ai.position import Decision, from_kernel, ruleset_of, to_kernel
from game.engine.beating import beats, bomb_level, is_chop
from game.engine.cards import JOKERS, TWOS, Cards, cards_in, lowest, mask_of, of_rank, rank_of
from game.engine.description import Shape
from game.engine.legality import finishes_on_two, is_stuck
from game.engine.motives import Motive, Why
from game.engine.moves import Move, in_turn_after, pass_move
from game.engine.plays import plays_in
from game.engine.rules import Rules
from game.engine.shapes import Play, classify
from game.engine.view import View, announced, legal_plays

NEARLY_OUT = 3
FEW = 3
MANY = 4
CLOSE = 0.006
"""In swings. Between moves nearer than this, only a decisive fact is offered as the reason."""
_PLAINLY_CLOSE = 0.025
"""Short of a mistake, so that a gap with no reason behind it is still called close."""
_HIGH = 8
"""A card is worth keeping for its height if no more unseen cards than this outrank it."""


def motive_for(view: View, move: Move, against: Move | None = None, lead: float = 1.0) -> Motive:
    """The most telling fact that holds for a legal move, and not for the one it is set against.

    That is by default the obvious move. `lead` is how much better the search found it, in swings.
    """
    ours, against = _Effect(view, move), against or _alternative(view, move)
    if against is None:
        why = Why.LEAVES_PLAYS if ours.left else Why.GOES_OUT
        return Motive(why, number=len(ours.plan)) if ours.play else Motive(Why.NO_ANSWER)
    theirs = _Effect(view, against)
    motives = chain(_ending(ours, theirs), _urgent(ours, theirs))
    if abs(lead) >= CLOSE:
        motives = chain(motives, _keeping(ours, theirs), _tempo(ours, theirs))
    measured = Why.DOES_BETTER if lead > 0 else Why.DOES_WORSE
    motive = next(motives, Motive(Why.CLOSE if abs(lead) < _PLAINLY_CLOSE else measured))
    return motive._replace(against=against)


def obvious_move(view: View) -> Move:
    """The lowest answer, or the longest lead with the lowest card."""
    return choose("greedy", view, 0)


def _alternative(view: View, other_than: Move) -> Move | None:
    """The obvious move, or else the next cheapest thing. None if the move is forced."""
    moves = [obvious_move(view), *(announced(view, play.cards) for play in legal_plays(view))]
    if not view.leading or view.turn != view.seat:
        moves.insert(1, pass_move(view.seat))
    return next((move for move in moves if move.cards != other_than.cards), None)


class _Effect:
    """What a move does to the hand and the table."""

    def __init__(self, view: View, move: Move) -> None:
        self.view, self.rules, self.cards = view, view.rules, move.cards
        self.play, self.left = classify(move.cards, view.rules), view.hand ^ move.cards
        self.size = move.cards.bit_count()
        self.plan = _fewest_plays(self.left, view.rules)
        self.answering = not view.leading or view.turn != view.seat
        self.holds = bool(self.play) and is_unbeatable(view, move.cards)
        self.stuck = is_stuck(self.left, view.rules)
        self.twos = move.cards & TWOS
        table = view.pile[-1].play if self.answering else None
        self.chops = bool(self.play and table and is_chop(self.play, table, view.rules))

    def sure_win(self) -> int:
        """The fewest plays in which it goes out whatever happens, or 0."""
        decision, cards = Decision(self.view), to_kernel(self.cards, self.rules)
        return Prover(decision.dealer).plays_to_win(cards) if cards else 0

    def outranked_by(self) -> Cards:
        """The unseen cards that beat a single: this one or, after a pass, the table's."""
        single = self.play or self.view.pile[-1].play
        return _outranking(self.view, single) if single.size == 1 else 0

    def way_back(self) -> Cards:
        """A higher play of this lead's shape that stays in the hand, and that nobody can beat."""
        if self.answering or self.holds or self.view.opening_card or not self.play:
            return 0
        alike = [p for p in plays_in(self.left, self.rules) if p.size == self.size]
        higher = [play.cards for play in alike if beats(play, self.play, self.rules)]
        if not higher or finishes_on_two(self.left, higher[-1], self.rules):
            return 0
        return higher[-1] if is_unbeatable(self.view, higher[-1]) else 0

    def is_stray(self) -> bool:
        plays = plays_in(self.view.hand, self.rules)
        return self.size == 1 and not any(
            play.cards & self.cards for play in plays if play.size > 1
        )


def _ending(ours: _Effect, theirs: _Effect) -> Iterator[Motive]:
    view = ours.view
    if not ours.left:
        yield Motive(Why.GOES_OUT)
    if view.caller is not None and view.caller != view.seat and ours.play and not theirs.play:
        yield Motive(Why.STOPS_SAM, seat=view.caller)
    length, other = ours.sure_win(), theirs.sure_win()
    if length and not other:
        rest = classify(ours.left, ours.rules) if length == 2 else None
        yield Motive(Why.OUT_NEXT if rest else Why.RUNS_OUT, play=rest, highlight=ours.left)
    if ours.chops and not theirs.chops:
        yield Motive(Why.CHOPS, view.pile[-1].play.cards)
    if 0 < length < other:
        yield Motive(Why.WINS_SOONER, number=length, instead=other, highlight=ours.left)
    if theirs.stuck and not ours.stuck:
        yield Motive(Why.NOT_STUCK, theirs.left, highlight=theirs.left & ours.left)
    if ours.stuck and not theirs.stuck:
        yield Motive(Why.LEAVES_TWOS, highlight=ours.left)


def _urgent(ours: _Effect, theirs: _Effect) -> Iterator[Motive]:
    """What is owed to the next of the rivals with the fewest cards."""
    view, rules = ours.view, ours.rules
    rivals = [seat for seat in in_turn_after(view.active, view.seat) if seat != view.seat]
    seat = min(rivals, key=view.counts.__getitem__)
    count = view.counts[seat]
    if count > NEARLY_OUT or not ours.play:
        return
    rocket = count > 1 and view.unseen & JOKERS == JOKERS
    if not ours.answering and theirs.size <= count < ours.size and not rocket:
        yield Motive(Why.SHUTS_OUT, seat=seat, number=count)
    locked_out = ours.answering and rules.pass_locks and seat in view.passed
    risk, other = ours.outranked_by().bit_count(), theirs.outranked_by().bit_count()
    if count == 1 and ours.size == 1 and risk < other and not locked_out:
        if ours.play.power == max(play.power for play in legal_plays(view) if play.size == 1):
            yield Motive(Why.BLOCKS, seat=seat)
        yield Motive(Why.HINDERS, seat=seat, number=risk, instead=other)
    if rules.freezes and not view.played[view.seat] and not theirs.play:
        yield Motive(Why.THAWS, seat=seat, number=count)
    if rules.pays_rot and ours.twos and not theirs.twos:
        yield Motive(Why.DUMPS_TWO, seat=seat, number=count)


def _keeping(ours: _Effect, theirs: _Effect) -> Iterator[Motive]:
    """What the other move spends, or breaks up."""
    rules, spent = ours.rules, theirs.cards & ours.left
    bombs = [play.cards for play in plays_in(ours.left, rules) if bomb_level(play, rules)]
    if bombs and not any(bomb_level(play, rules) for play in plays_in(theirs.left, rules)):
        yield Motive(Why.KEEPS_BOMB, bombs[-1], highlight=bombs[-1])
    if len(ours.plan) + bool(ours.play) < len(theirs.plan) + bool(theirs.play):
        remade = {
            (play.shape, play.size, rank_of(play.top)) for play in plays_in(theirs.left, rules)
        }
        for play in sorted(ours.plan, key=lambda play: -play.size):
            lost = (play.shape, play.size, rank_of(play.top)) not in remade
            if lost and play.cards & ~theirs.cards and play.size > 1:
                yield Motive(Why.KEEPS_COMBINATION, play.cards, play, highlight=play.cards)
    if ours.twos and not theirs.twos and not rules.finish_on_two:
        yield Motive(Why.TWO_FIRST)
    if theirs.twos and not ours.twos and not ours.cards & JOKERS:
        yield Motive(Why.KEEPS_TWOS, theirs.twos, highlight=theirs.twos)
    if ours.holds and not theirs.holds and not ours.stuck:
        yield Motive(Why.UNBEATABLE)
    kept = ours.way_back()
    if kept and not theirs.way_back() and (theirs.size != ours.size or kept & theirs.cards):
        yield Motive(Why.WAY_BACK, kept, highlight=kept)
    # By rank, since the same rank in another suit is no saving worth a word.
    higher = mask_of(c for c in cards_in(spent) if c // 4 > (ours.cards.bit_length() - 1) // 4)
    if higher and (ours.view.unseen >> higher.bit_length()).bit_count() <= _HIGH:
        yield Motive(Why.KEEPS_CARDS, higher, highlight=higher)


def _tempo(ours: _Effect, theirs: _Effect) -> Iterator[Motive]:
    """What the move sheds, and how likely it is to hold."""
    view, rules = ours.view, ours.rules
    if not ours.play:
        return
    if ours.is_stray() and not theirs.is_stray():
        yield Motive(Why.STRAY)
    # With five-card hands the plan may not be the shortest, and so could wrong the other move.
    if len(ours.plan) < len(theirs.plan) and Shape.STRAIGHT not in rules.description.shapes:
        yield Motive(Why.FEWER_PLAYS, number=len(ours.plan), instead=len(theirs.plan))
    risk, other = ours.outranked_by(), theirs.outranked_by()
    if ours.size == 1 and 0 < risk.bit_count() < other.bit_count():
        if risk.bit_count() <= FEW:
            yield Motive(Why.FEW_BEAT_IT, risk)
        if theirs.play:
            yield Motive(Why.FEWER_BEAT_IT, number=risk.bit_count(), instead=other.bit_count())
    card = 1 << lowest(view.hand, rules.suits)
    if ours.cards & card and not theirs.cards & of_rank(rank_of(card.bit_length() - 1)):
        yield Motive(Why.LOWEST_OUT, card)
    if ours.size >= max(MANY, theirs.size + 1):
        yield Motive(Why.SHEDS_MANY, number=ours.size)
    dearer = not theirs.play or beats(theirs.play, ours.play, rules)
    if ours.answering and dearer and ours.play.power == legal_plays(view)[0].power:
        yield Motive(Why.CHEAPEST)


def _outranking(view: View, single: Play) -> Cards:
    singles = filter(None, (classify(1 << card, view.rules) for card in cards_in(view.unseen)))
    return sum(play.cards for play in singles if beats(play, single, view.rules))


def _fewest_plays(hand: Cards, rules: Rules) -> list[Play]:
    ruleset = ruleset_of(rules)

    @cache
    def split(held: int) -> tuple[int, ...]:
        firsts = [cards for cards in leads(ruleset, held, False) if cards & held & -held]
        return min(((cards, *split(held ^ cards)) for cards in firsts[::-1]), key=len, default=())

    plays = (classify(from_kernel(cards, rules), rules) for cards in split(to_kernel(hand, rules)))
    return list(filter(None, plays))
