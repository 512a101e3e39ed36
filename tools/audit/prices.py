"""What each move is worth, played to the end by the network in the same random layouts."""

from dataclasses import dataclass, field
from math import sqrt
from operator import sub
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from game.ai.kernel.bits import TWOS
from game.ai.kernel.playout import Player, advance
from game.ai.kernel.scoring import scores_of, swing_of
from game.ai.openings import best_call
from game.ai.position import Decision, dealer_of, game_of, rng_for, ruleset_of, to_kernel
from game.ai.protocol import view_from_request
from game.ai.values import ranked
from game.ai.weights import family_of, layers_of
from game.engine.moves import Kind, Move
from game.engine.view import View

_CALL, _NO_CALL = -1, -2
_CLEAR = 3
"""Standard errors."""


@dataclass
class Position:
    """A decision and its prices, as the audit's file keeps it. Moves are the kernel's cards."""

    kind: str
    request: dict[str, Any]
    per_game: float
    """How many of a game's decisions this one stands for."""
    layouts: int
    rivals: list[int] = field(default_factory=list)
    """The moves that any choice is measured against."""
    scores: dict[str, list[float]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.view = view_from_request(self.request)
        self.rivals = self.rivals or (
            [_CALL, _NO_CALL] if self.kind == "sam" else _rivals(self.view)
        )

    def cost(self, move: Move, weights: Path | None) -> float:
        """In swings. The best rival is picked in half of the layouts and priced in the others."""
        own = self._scores(self._cards(move), weights)
        rivals = [self._scores(cards, weights) for cards in self.rivals]
        gaps = []
        for picking, pricing in ((0, 1), (1, 0)):
            best = max(rivals, key=lambda scores: sum(scores[picking::2]))
            gaps.append(fmean(best[pricing::2]) - fmean(own[pricing::2]))
        return fmean(gaps) / swing_of(ruleset_of(self.view.rules), self.view.players)

    def chops_rightly(self, move: Move, weights: Path | None) -> bool | None:
        """Whether it chops or waits as it should. None unless one is clearly the better."""
        decision = Decision(self.view)
        chops = decision.game.chops_among(decision.moves)
        chop, wait = (
            max((self._scores(c, weights) for c in self.rivals if (c in chops) == side), key=sum)
            for side in (True, False)
        )
        gaps = list(map(sub, chop, wait))
        if abs(fmean(gaps)) <= _CLEAR * stdev(gaps) / sqrt(len(gaps)):
            return None
        return (self._cards(move) in chops) == (fmean(gaps) > 0)

    def _cards(self, move: Move) -> int:
        if self.kind == "sam":
            return _CALL if move.kind is Kind.SAM else _NO_CALL
        return to_kernel(move.cards, self.view.rules)

    def _scores(self, cards: int, weights: Path | None) -> list[float]:
        if str(cards) not in self.scores:
            self.scores[str(cards)] = _played_out(self.view, cards, self.layouts, weights)
        return self.scores[str(cards)]


def _rivals(view: View) -> list[int]:
    """The network's favourites, and its best of each sort, however little it thinks of them."""
    decision = Decision(view)
    moves = [cards for cards, _ in ranked(decision.game, decision.moves)]
    chops = decision.game.chops_among(moves)
    sorts = {(not cards, bool(cards & TWOS), cards in chops): cards for cards in reversed(moves)}
    return list(dict.fromkeys([*moves[:3], *sorts.values()]))


def _played_out(view: View, cards: int, layouts: int, weights: Path | None) -> list[float]:
    game, rng = game_of(view), rng_for(view, 0, "audit")
    dealer = dealer_of(view, game)
    if cards == _CALL:
        return [best_call(dealer, rng, 4 * layouts).points(view)] * layouts
    player = Player(layers_of(family_of(game.ruleset), weights), game.ruleset, view.players)
    scores = []
    for _ in range(layouts):
        game = dealer.deal(rng)
        if game.turn == view.seat and cards >= 0:
            advance(game, cards)
        elif cards > 0:
            game.chop(view.seat, cards)
        player.play_until_choice(game, view.players, 0)  # no seat has that number
        scores.append(float(scores_of(game)[view.seat]))
    return scores
