"""A game of real cards as a scorekeeper tells it, and the outcome that it comes to."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from game.engine.description import Shape
from game.engine.events import Happening
from game.engine.extras import Prize, Prizes, prizes_of, stacked
from game.engine.flow import CAUGHT_FINE, LAST_CARD_FINE, WRONG_CALL_FINE
from game.engine.outcome import Leftover, Outcome, outcome_of
from game.engine.record import Game
from game.engine.replay import steps
from game.engine.rules import Rules
from game.engine.scoring import Result, score
from game.engine.state import Charge, Payment

SAM_CALL = Charge.SAM_WON
"""The mark of whoever called Sâm. The call failed if someone else won."""
FINES = {
    Charge.LAST_CARD_FINE: LAST_CARD_FINE,
    Charge.PEEK_FINE: CAUGHT_FINE,
    Charge.JUMP_FINE: CAUGHT_FINE,
    Charge.WRONG_CALL_FINE: WRONG_CALL_FINE,
}


class Mark(NamedTuple):
    """Something that happened, beyond the order and the cards left."""

    charge: Charge
    seat: int | None = None
    """Who it happened to. An instant win and going out on the 3♠ are the winner's."""
    other: int | None = None
    """Who made the chop, or is paid the fine."""
    prizes: Prizes = ()
    """What was left in the hand, or everything that was chopped in one trick."""


class TypedGame(NamedTuple):
    order: tuple[int, ...]
    """The winner, and as many of those who followed as were told."""
    left: tuple[int, ...]
    """Each seat's cards left, or 0 where that was not told."""
    marks: tuple[Mark, ...] = ()

    def marked(self, charge: Charge) -> list[Mark]:
        return [mark for mark in self.marks if mark.charge is charge]

    def seats(self, charge: Charge) -> tuple[int, ...]:
        return tuple(mark.seat for mark in self.marked(charge) if mark.seat is not None)

    @property
    def ended_early(self) -> bool:
        """After an instant win or a call of Sâm, only the winner matters."""
        return bool(self.marked(Charge.INSTANT_WIN) or self.marked(SAM_CALL))


def counts_cards(rules: Rules) -> bool:
    return rules.scoring in ("count", "big-two", "sam")


def priced(rules: Rules, players: int) -> tuple[Charge, ...]:
    """The marks that can change a score under these rules."""
    game = rules.description
    prices = {
        Charge.CHOP: rules.pays_chops,
        Charge.ROT: rules.pays_rot or rules.switched_on("double_per_two"),
        Charge.FROZEN: rules.freezes or rules.scoring == "big-two",
        Charge.INSTANT_WIN: rules.patterns and game.hand_sizes[players - 2] == game.instant_size,
        SAM_CALL: rules.offers_sam,
        Charge.COVER: rules.cover or rules.switched_on("frozen_cover"),
        Charge.THREE_SPADES_OUT: rules.three_spades_out,
        Charge.THREE_SPADES_HELD: rules.three_spades_held,
        Charge.LAST_CARD_FINE: rules.last_card == "declare",
    }
    cheats = (Charge.PEEK_FINE, Charge.JUMP_FINE, Charge.WRONG_CALL_FINE) * rules.cheating
    return (*(charge for charge, applies in prices.items() if applies), *cheats)


def prizes_for(charge: Charge, rules: Rules) -> Prizes:
    """What can be chopped, or left to rot, under these rules."""
    sam = rules.scoring == "sam"
    coloured, bombs = rules.pays_extras and not sam, charge is Charge.CHOP or not sam
    possible = {
        Prize.TWO: not coloured,
        Prize.BLACK_TWO: coloured,
        Prize.RED_TWO: coloured,
        Prize.THREE_PAIRS: rules.has_pair_run_bombs,
        Prize.QUAD: bombs and Shape.QUAD in rules.description.bombs,
        Prize.BIG_BOMB: rules.has_pair_run_bombs,
    }
    return tuple(prize for prize, applies in possible.items() if applies)


def dealt_sizes(rules: Rules, players: int) -> range:
    """How many cards a hand can start with. Where the deck divides unevenly, some get one more."""
    size = rules.description.hand_sizes[players - 2]
    spare = rules.description.deck.bit_count() - players * size
    return range(size, size + 1 + (0 < spare < players))


def priced_game(typed: TypedGame, rules: Rules) -> tuple[Result, tuple[int, ...]]:
    """The result, and each seat's place from 1. Those whom nothing tells apart share a place."""
    result, levels = score(typed_outcome(typed, rules), rules), _levels(typed, rules)
    ranks = [(level, -points) for level, points in zip(levels, result.scores, strict=True)]
    return result, tuple(1 + sum(other < rank for other in ranks) for rank in ranks)


def ranking_of(typed: TypedGame, rules: Rules) -> tuple[int, ...]:
    return tuple(sorted(range(len(typed.left)), key=_levels(typed, rules).__getitem__))


def typed_outcome(typed: TypedGame, rules: Rules) -> Outcome:
    players, frozen = len(typed.left), typed.seats(Charge.FROZEN)
    instant, dealt = bool(typed.marked(Charge.INSTANT_WIN)), dealt_sizes(rules, players)[0]

    def hand(seat: int) -> Leftover:
        size = max(dealt * (instant or seat in frozen), typed.left[seat])
        three = seat in typed.seats(Charge.THREE_SPADES_HELD)
        return Leftover(size, _held(typed, seat), three_of_spades=three)

    return Outcome(
        ranking_of(typed, rules),
        tuple(map(hand, range(players))),
        frozen,
        tuple(_chop(mark, rules) for mark in typed.marked(Charge.CHOP)),
        tuple(fine for mark in typed.marks for fine in _fines(mark, players)),
        instant,
        next(iter(typed.seats(SAM_CALL)), None),
        next(iter(typed.seats(Charge.COVER)), None),
        bool(typed.marked(Charge.THREE_SPADES_OUT)),
    )


def as_typed(rules: Rules, game: Game) -> TypedGame | None:
    """A finished game as someone who watched it would type it in, so that it can be corrected."""
    chopped = {}
    for state, events in steps(rules, game):
        for event in events:
            if event.kind is Happening.CHOPPED and event.beaten and state.stake:
                # By trick and turn, so that a chop replaces one that was caught jumping in.
                chopped[len(state.chops), state.stake.number] = prizes_of(event.beaten, rules)
    if not (outcome := outcome_of(state)):
        return None
    winner, *losers = outcome.ranking
    hands, players = outcome.hands, state.players
    marks = [Mark(Charge.INSTANT_WIN)] * outcome.instant_win
    if outcome.caller is not None:
        marks.append(Mark(SAM_CALL, outcome.caller))
    if not (ended_early := bool(marks)):
        for trick, chop in enumerate(outcome.chops):
            prizes = tuple(p for turn in range(chop.number) for p in chopped[trick, turn + 1])
            if chop.payer != chop.payee:
                marks.append(Mark(Charge.CHOP, chop.payer, chop.payee, prizes))
        marks += [Mark(Charge.FROZEN, seat) for seat in outcome.frozen]
        marks += [Mark(Charge.ROT, s, prizes=hands[s].prizes) for s in losers if hands[s].prizes]
        marks += [Mark(Charge.THREE_SPADES_HELD, s) for s in losers if hands[s].three_of_spades]
        marks += [Mark(Charge.THREE_SPADES_OUT)] * outcome.out_on_three_of_spades
        marks += [Mark(Charge.COVER, outcome.coverer)] * (outcome.coverer is not None)
    for fine in outcome.fines:
        if fine.charge is not Charge.LAST_CARD_FINE:
            marks.append(Mark(fine.charge, fine.payer, fine.payee))
        elif fine.payee == (fine.payer + 1) % players:  # Everyone is paid, and one mark says so.
            marks.append(Mark(fine.charge, fine.payer))
    counted = counts_cards(rules) and not ended_early
    return TypedGame(
        (winner,) if counted or ended_early else outcome.ranking,
        tuple(hands[seat].size * (counted and seat != winner) for seat in range(players)),
        tuple(mark for mark in marks if mark.charge in priced(rules, players)),
    )


def left_at_the_win(rules: Rules, game: Game, winner: int) -> tuple[int, ...]:
    """How many cards each seat held as the winner went out. Nothing if they never did."""
    sizes: tuple[int, ...] = ()
    for state, _events in steps(rules, game):
        if state.hands[winner]:  # A play that is caught can come back to the hand.
            sizes = ()
        elif not sizes:
            sizes = tuple(hand.bit_count() for hand in state.hands)
    return sizes


def _held(typed: TypedGame, seat: int) -> Prizes:
    return tuple(p for mark in typed.marked(Charge.ROT) if mark.seat == seat for p in mark.prizes)


def _levels(typed: TypedGame, rules: Rules) -> list[tuple[int, int]]:
    """For each seat, a key that is lower for those who did better."""

    def level(seat: int) -> tuple[int, int]:
        if seat in typed.order[:1]:
            return 0, 0
        if seat in (*typed.seats(Charge.FROZEN), *typed.seats(SAM_CALL)):
            return 3, 0
        if typed.ended_early:
            return 1, 0
        if not counts_cards(rules):
            return 1, (*typed.order, seat).index(seat)
        twos = sum(prize.is_two for prize in _held(typed, seat))
        stuck = not rules.finish_on_two and 0 < twos == typed.left[seat]
        return (2, 0) if stuck else (1, typed.left[seat])

    return [level(seat) for seat in range(len(typed.left))]


def _chop(mark: Mark, rules: Rules) -> Payment:
    """A trick's 2s were one play, and each of its bombs another."""
    twos = tuple(prize for prize in mark.prizes if prize.is_two)
    plays: list[tuple[Prize, ...]] = [twos] if twos else []
    plays += [(prize,) for prize in mark.prizes if not prize.is_two]
    points = reduce(lambda so_far, play: stacked(so_far, play, rules), plays, 0)
    assert mark.seat is not None
    assert mark.other is not None
    return Payment(mark.seat, mark.other, points, Charge.CHOP, 0, len(plays), mark.prizes)


def _fines(mark: Mark, players: int) -> Iterator[Payment]:
    """A fine that names nobody to be paid goes to everyone."""
    if mark.charge in FINES and mark.seat is not None:
        for payee in range(players) if mark.other is None else [mark.other]:
            yield Payment(mark.seat, payee, FINES[mark.charge], mark.charge)
