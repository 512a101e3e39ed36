"""One game between bots, with the engine as referee."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.arena.bots import Bot, Forfeit
from game.ai.kernel.plays import may_hold_bomb
from game.engine.flow import apply
from game.engine.moves import Kind, Move, pass_move
from game.engine.refusals import Refusal
from game.engine.replay import advance
from game.engine.state import State
from game.engine.view import legal_moves, legal_plays, view_of


class Fault(NamedTuple):
    """Why a seat forfeited: in words, or the engine's refusal of its move."""

    seat: int
    move: int
    cause: str | Refusal


class Table:
    """A seat that forfeits passes for the rest of the game, and leads its lowest card."""

    def __init__(self, state: State, bots: Sequence[Bot], seed: int) -> None:
        self.state, self._bots, self._seed = state, bots, seed
        self.times: list[list[float]] = [[] for _ in bots]
        self.faults: dict[int, Fault] = {}

    def play(self) -> State:
        while self.state.turn is not None:
            if not any(self._ask(seat) for seat in self._choppers()):
                self._ask(self.state.turn)
        return self.state

    def _choppers(self) -> list[int]:
        state = self.state
        if not (state.fresh and state.rules.chops_out_of_turn):
            return []
        order = sorted(state.active, key=lambda seat: (seat - state.pile[-1].seat) % state.players)
        holders = [
            seat for seat in order if seat != state.turn and may_hold_bomb(state.hands[seat])
        ]
        return [seat for seat in holders if legal_plays(view_of(state, seat))]

    def _ask(self, seat: int) -> bool:
        """Have the seat move. False if it only declined a chop."""
        move = self._answer(seat)
        if move.kind is Kind.PASS and seat != self.state.turn:
            return False
        outcome = apply(self.state, move)
        if isinstance(outcome, Refusal):
            self.faults[seat] = Fault(seat, len(self.state.moves) + 1, outcome)
            if seat != self.state.turn:
                return False
            outcome = advance(self.state, self._answer(seat))
        self.state = outcome[0]
        return True

    def _answer(self, seat: int) -> Move:
        view, bot = view_of(self.state, seat), self._bots[seat]
        if seat not in self.faults:
            began = bot.clock()
            try:
                move = bot.move(view, self._seed)
            except Forfeit as forfeit:
                self.faults[seat] = Fault(seat, len(view.moves) + 1, str(forfeit))
            else:
                self.times[seat].append(bot.clock() - began)
                return move
        return legal_moves(view)[0] if view.leading and seat == view.turn else pass_move(seat)
