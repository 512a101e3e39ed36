"""All that scoring needs to know of a finished game, whether it was replayed or typed in."""

from typing import NamedTuple

from game.engine.cards import THREE_OF_SPADES, Cards
from game.engine.extras import Prizes, prizes_in
from game.engine.moves import Kind
from game.engine.state import Payment, State


class Leftover(NamedTuple):
    """What one seat still holds."""

    size: int = 0
    prizes: Prizes = ()
    cards: Cards = 0
    """The cards that make the prizes, if they are known."""
    three_of_spades: bool = False


class Outcome(NamedTuple):
    ranking: tuple[int, ...]
    """Every seat, best first."""
    hands: tuple[Leftover, ...]
    frozen: tuple[int, ...] = ()
    """The losers who played no card, where the rules charge for that."""
    chops: tuple[Payment, ...] = ()
    """One for each trick that had any."""
    fines: tuple[Payment, ...] = ()
    instant_win: bool = False
    caller: int | None = None
    """Who called Sâm."""
    coverer: int | None = None
    out_on_three_of_spades: bool = False


def outcome_of(state: State) -> Outcome | None:
    """None while the game is unfinished."""
    winner, caller, rules = state.winner, state.caller, state.rules
    if winner is None:
        return None
    holding = sorted(state.active, key=lambda s: (s != winner, state.hands[s].bit_count()))
    ranking = (*state.out, *holding, *reversed(state.stuck), *state.frozen)
    if caller is not None:
        ranking = tuple(sorted(ranking, key=lambda seat: (seat != winner, seat == caller)))
    frozen = state.frozen
    if rules.scoring == "big-two" and not state.instant_win:
        frozen = tuple(seat for seat in ranking[1:] if not state.has_played(seat))
    plays = (m.cards for m in reversed(state.moves) if m.kind is Kind.PLAY and m.seat == winner)
    return Outcome(
        ranking,
        tuple(
            Leftover(hand.bit_count(), *prizes_in(hand, rules), bool(hand & THREE_OF_SPADES))
            for hand in state.hands
        ),
        frozen,
        (*state.chops, state.stake) if state.stake else state.chops,
        state.fines,
        bool(state.instant_win),
        caller,
        state.coverer,
        bool(state.out) and next(plays) == THREE_OF_SPADES,
    )
