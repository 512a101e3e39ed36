"""Rebuilding states from a record."""

from collections.abc import Iterator

from game.engine.events import Event
from game.engine.flow import apply, opening_events, start
from game.engine.moves import Move
from game.engine.record import Game
from game.engine.refusals import Refusal
from game.engine.rules import Rules
from game.engine.state import State


class RecordError(ValueError):
    """The first fault in a record. `game` and `move` count from 1, where the fault is in one.

    An illegal move carries its `refusal` and the `rules`, for `game.i18n` to put into words.
    """

    def __init__(
        self,
        problem: str,
        game: int | None = None,
        move: int | None = None,
        refusal: Refusal | None = None,
        rules: Rules | None = None,
    ) -> None:
        super().__init__(problem, game, move, refusal, rules)
        self.problem, self.game, self.move = problem, game, move
        self.refusal, self.rules = refusal, rules

    @property
    def where(self) -> str:
        """Such as `game 1, move 2: `, or nothing."""
        if self.game is None:
            return ""
        return f"game {self.game}, move {self.move}: " if self.move else f"game {self.game}: "

    def __str__(self) -> str:
        return self.where + self.problem


def advance(state: State, move: Move, game_number: int = 1) -> tuple[State, list[Event]]:
    """Like `apply`, for a move that is supposed to be legal."""
    outcome = apply(state, move)
    if isinstance(outcome, Refusal):
        problem = f"illegal move ({outcome.reason})"
        raise RecordError(problem, game_number, len(state.moves) + 1, outcome, state.rules)
    return outcome


def first_state(rules: Rules, game: Game) -> State:
    return start(rules, game.hands, game.leader, game.tribute)


def steps(rules: Rules, game: Game) -> Iterator[tuple[State, list[Event]]]:
    """The state and events after the deal, and then after each move."""
    state = first_state(rules, game)
    yield state, opening_events(state)
    for move in game.moves:
        state, events = advance(state, move)
        yield state, events


def final_state(rules: Rules, game: Game) -> State:
    state = first_state(rules, game)
    for move in game.moves:
        state, _ = advance(state, move)
    return state
