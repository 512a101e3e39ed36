"""How likely a play is to be beaten or chopped, counted over deals that fit one seat's view."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property
from math import exp, log
from operator import mul
from typing import NamedTuple

from game.ai.kernel import is_compiled
from game.ai.kernel.bits import count, rank_of
from game.ai.kernel.game import Seat
from game.ai.kernel.plays import answers
from game.ai.kernel.proofs import Prover
from game.ai.kernel.shapes import (
    PAIR,
    RUN,
    SINGLE,
    bomb_power,
    classify,
    shape_of,
    size_of,
    strength_of,
)
from game.ai.position import Decision, rng_for, to_kernel
from game.engine import plays, shapes
from game.engine.cards import JOKERS, TWOS, Cards
from game.engine.view import View

_DEALS, _UNCOMPILED_DEALS = 400, 60


class Threat(StrEnum):
    """What a rival might be able to do. Real hands differ from shuffled ones in each way."""

    SINGLE = "beat a single"
    TWO = "beat a 2"
    COMBINATION = "beat a combination"
    CHOP = "chop a 2"


class Evidence(NamedTuple):
    """What a chance rests on. The shares are of the rivals who may be able to do it."""

    counted: float
    """The log odds, over shuffled deals."""
    played: float
    """The share of their cards that they have played. People hold on to what is strong."""
    passed: float
    """The share of their cards with those who have passed on a play that was as easy to beat."""
    constant: float = 1.0


WEIGHTS = {
    Threat.SINGLE: (1.02, 0.86, -0.42, 0.17),
    Threat.TWO: (0.75, 1.42, -0.09, -0.11),
    Threat.COMBINATION: (0.85, 1.41, -0.74, 0.12),
    Threat.CHOP: (0.72, 4.02, -0.25, -0.48),
}
"""Of the evidence, in the true log odds. `tools.odds_check --fit` finds them."""


class Odds:
    """A chance is 0 or 1 only where that is proved. No weights are needed."""

    def __init__(self, view: View) -> None:
        self.view, self.decision = view, Decision(view)
        self.prover = Prover(self.decision.dealer)
        self._in_a_deal = Prover(self.decision.dealer)
        self._counted: dict[object, tuple[Threat, Evidence] | None] = {}

    def is_sure(self, cards: Cards, *, led: bool = False) -> bool:
        """Whether nobody can beat the cards, as the move now or else as a lead."""
        return self.prover.holds(to_kernel(cards, self.view.rules), self._answering(led))

    def holds(self, cards: Cards, *, led: bool = False) -> float:
        """The chance that nobody is able to beat them."""
        beaten = self._chance(cards, self._answering(led), self.prover.rivals, False)
        if cards and not cards & ~TWOS:
            # A chop has a correction of its own, and the two chances are shown side by side.
            chopped, rules = self.chopped(cards, led=led), self.view.rules
            two = shapes.classify(cards, rules)
            higher = two and any(plays.answers(self.view.unseen & (TWOS | JOKERS), two, rules))
            beaten = max(beaten, chopped) if higher or not chopped else chopped
        return 1 - beaten

    def chopped(self, cards: Cards, *, led: bool = False) -> float:
        """The chance that someone holds a bomb that beats them, and would be allowed to play it."""
        return self._chance(cards, self._answering(led), self.prover.rivals, True)

    def beaten_by(self, seat: int, cards: Cards) -> float:
        rivals = [rival for rival in self.prover.rivals if rival.number == seat]
        return self._chance(cards, self._answering(False), rivals, False)

    def evidence(self, cards: Cards, bombs: bool) -> tuple[Threat, Evidence] | None:
        """For the move now. None where it is proved that nobody can."""
        return self._weighed(cards, self._answering(False), self.prover.rivals, bombs)

    def _answering(self, led: bool) -> bool:
        return not (led or self.decision.game.leading)

    @cached_property
    def _deals(self) -> list[list[int]]:
        dealer, rng = self.decision.dealer, rng_for(self.view, 0, "odds")
        deals = _DEALS if is_compiled() else _UNCOMPILED_DEALS
        return [[seat.hand for seat in dealer.deal(rng).seats] for _ in range(deals)]

    def _chance(self, cards: Cards, answering: bool, rivals: Sequence[Seat], bombs: bool) -> float:
        if not (found := self._weighed(cards, answering, rivals, bombs)):
            return 0.0
        threat, evidence = found
        return 1 / (1 + exp(-sum(map(mul, WEIGHTS[threat], evidence))))

    def _weighed(
        self, cards: Cards, answering: bool, rivals: Sequence[Seat], bombs: bool
    ) -> tuple[Threat, Evidence] | None:
        key = cards, answering, bombs, *(rival.number for rival in rivals)
        if key not in self._counted:
            play = to_kernel(cards, self.view.rules)
            able = [r for r in rivals if self._can_beat(self.prover, r, play, answering, bombs)]
            self._counted[key] = (
                (_threat(cards, bombs), self._evidence(play, answering, able, bombs))
                if able
                else None
            )
        return self._counted[key]

    def _evidence(
        self, play: int, answering: bool, rivals: Sequence[Seat], bombs: bool
    ) -> Evidence:
        prover, beaten = self._in_a_deal, 0
        for prover.possible in self._deals:
            beaten += any(self._can_beat(prover, r, play, answering, bombs) for r in rivals)
        code, held = classify(prover.ruleset, play), sum(int(r.size) for r in rivals)
        return Evidence(
            counted=log((beaten + 0.5) / (len(self._deals) - beaten + 0.5)),
            played=1 - held / sum(self.view.dealt[rival.number] for rival in rivals),
            passed=sum(int(rival.size) for rival in rivals if _has_passed_on(rival, code)) / held,
        )

    @staticmethod
    def _can_beat(prover: Prover, rival: Seat, play: int, answering: bool, bombs: bool) -> bool:
        if not prover.may_beat(rival, play, answering):
            return False
        ruleset, hand = prover.ruleset, prover.possible[rival.number]
        return not bombs or any(
            count(reply) <= rival.size and bomb_power(ruleset, classify(ruleset, reply))
            for reply in answers(ruleset, hand, classify(ruleset, play), play, False)
        )


def _threat(cards: Cards, bombs: bool) -> Threat:
    if bombs or cards.bit_count() > 1:
        return Threat.CHOP if bombs else Threat.COMBINATION
    return Threat.TWO if cards & TWOS else Threat.SINGLE


def _has_passed_on(rival: Seat, code: int) -> bool:
    """On a play of that shape and no higher or, for a run, no longer."""
    shape, rank = shape_of(code), rank_of(strength_of(code))
    if shape in (SINGLE, PAIR):
        return (rival.passed_single if shape == SINGLE else rival.passed_pair) <= rank
    return shape >= RUN and rival.passed_run <= size_of(code)
