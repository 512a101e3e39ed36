"""Trying candidate moves in the same sampled deals, and what the results are worth."""

from math import fsum, sqrt
from typing import NamedTuple

from game.ai.kernel.beliefs import Belief, Reader
from game.ai.kernel.bits import TWOS
from game.ai.kernel.deals import Rng
from game.ai.kernel.game import Game
from game.ai.kernel.playout import advance
from game.ai.position import dealer_of, game_of, standing_moves, to_kernel
from game.ai.values import Value, player_for
from game.engine.moves import Kind
from game.engine.view import View

_WALKS, _WORK_FOR_A_WALK = 8, 30_000
_SETTLING_STEPS = 25
_LOOK_ON = 0.75
"""How much of the result is left to what follows each of the seat's later choices."""
_LOOSE, _LOOSE_WHEN_CHOPPABLE = 0.02, 0.88
"""The chance that a seat plays loosely, before it has moved. Only a skilled seat's 2 is bait."""
_TRIAL_WORK = 8
PLAYOUT_BIAS = 0.01
"""In swings, the error that no number of playouts removes, since none is played perfectly."""


class Line:
    """A move, the network's opinion of it, and how it has fared in each deal so far."""

    def __init__(self, cards: int, prior: Value) -> None:
        self.cards, self.prior = cards, prior
        self.liking = 0.0
        """The points that the seat would give up to make this move."""
        self.points: list[float] = []
        self.chances: list[float] = []


class Estimate(NamedTuple):
    mean: float
    error: float


class Trials:
    def __init__(
        self, view: View, rng: Rng, budget: int, forgotten: int = 0, may_chop: bool = False
    ) -> None:
        game = game_of(view, forgotten)
        self._seat, self.deals = view.seat, 0
        self._player, self._game, dealer = player_for(game), game.copy(), dealer_of(view, game)
        reader = Reader(self._player, view.players, _LOOSE_WHEN_CHOPPABLE if may_chop else _LOOSE)
        if not forgotten:  # whoever has lost count of the cards cannot read the others either
            _replay(view, dealer.deal(rng), reader)
        walks = max(1, min(_WALKS, budget // _WORK_FOR_A_WALK))
        self.beliefs = [Belief(dealer, reader, rng) for _ in range(walks)]
        # Four steps in five are undone, so deals are alike unless there is work for many.
        self._steps = 2 + walks
        self.alike = (2 + _WALKS) / self._steps
        """How many of these deals tell as much as one deal of a full search."""
        for _ in range(_SETTLING_STEPS):
            for belief in self.beliefs:
                belief.walk(int(self.work < budget // 4))

    @property
    def work(self) -> int:
        return int(self._player.work)

    def run(self, lines: list[Line], deals: int, budget: int) -> None:
        """Play each line out in so many more deals: at least one, and no more once over budget."""
        player, game, seat = self._player, self._game, self._seat
        for _ in range(deals):
            dealt, plain_seats = self.next_deal()
            for line in lines:
                game.copy_from(dealt)
                if game.turn == seat:
                    advance(game, line.cards)
                elif line.cards:
                    game.chop(seat, line.cards)
                player.play_out(game, seat, plain_seats, _LOOK_ON)
                line.points.append(player.points)
                line.chances.append(player.chance)
            player.work += _TRIAL_WORK * len(lines)
            if player.work >= budget:
                break

    def chance_at_next_choice(self) -> float:
        """The network's opinion when the seat next has a choice, in one more deal."""
        self._player.play_out(self.next_deal()[0].copy(), self._seat, 0, 0.0)
        return self._player.chance

    def next_deal(self) -> tuple[Game, int]:
        """A deal that must be left as it is, and a bit for each seat that plays plainly in it."""
        belief = self.beliefs[self.deals % len(self.beliefs)]
        belief.walk(self._steps)
        self.deals += 1
        return belief.game, belief.plain_seats()


def blend(
    prior: float, doubt: float, samples: list[float], swing: float, alike: float = 1.0
) -> Estimate:
    """The prior, moved toward the samples' mean as far as their precision warrants.

    `doubt` is the prior's own standard error, in swings. `alike` samples count as one.
    """
    mean = fsum(samples) / len(samples)
    squares = fsum((sample - mean) * (sample - mean) for sample in samples) / (swing * swing)
    # Two imagined samples of ordinary spread, so that a few equal results prove little.
    spread = (squares + 0.1) / (len(samples) + 1)
    noise = spread * alike / len(samples) + PLAYOUT_BIAS * PLAYOUT_BIAS
    trust = doubt * doubt / (doubt * doubt + noise)
    return Estimate(prior + trust * (mean - prior), sqrt(trust * noise) * swing)


def _replay(view: View, dealt: Game, reader: Reader) -> None:
    """Tell the reader the game, in any deal that fits: nothing noted depends on which."""
    rules, game = view.rules, Game(dealt.ruleset, view.players)
    for seat, now, played in zip(game.seats, dealt.seats, view.played, strict=True):
        seat.hand = now.hand | to_kernel(played, rules)
        seat.size = view.dealt[seat.number]
        seat.active = rules.finish_on_two or bool(seat.hand & ~TWOS)
    game.active, game.caller = sum(seat.active for seat in game.seats), dealt.caller
    moves = [move for move in view.moves if move.kind in (Kind.PLAY, Kind.PASS)]
    standing = standing_moves(view)
    if moves:
        game.turn, first = moves[0].seat, to_kernel(moves[0].cards, rules)
        if view.leader is None and rules.description.opens_with_lowest:
            game.opening = first & -first
    for move in moves:
        if move.jump and move not in standing:
            game.seats[move.seat].passed = True
            continue
        cards = to_kernel(move.cards, rules)
        # A jump with a bomb looks like a chop, which may leave the replay a step out.
        game.leading = game.leading and bool(cards)
        reader.note(game, move.seat, cards)
        if move.seat != game.turn and cards and game.chops(move.seat):
            game.chop(move.seat, cards)
        else:
            game.turn = move.seat
            game.move(cards)
