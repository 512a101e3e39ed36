"""How likely a play is to be beaten or chopped, counted over deals that fit one seat's view."""

from collections.abc import Sequence
from functools import cached_property
from math import exp, log

from game.ai.kernel import is_compiled
from game.ai.kernel.bits import count
from game.ai.kernel.game import Seat
from game.ai.kernel.plays import answers
from game.ai.kernel.proofs import Prover
from game.ai.kernel.shapes import bomb_power, classify
from game.ai.position import Decision, rng_for, to_kernel
from game.engine import plays, shapes
from game.engine.cards import JOKERS, TWOS, Cards
from game.engine.view import View

_DEALS, _UNCOMPILED_DEALS = 400, 60
CORRECTION = {False: (0.87, 0.56, -0.16), True: (0.77, 0.08, 1.18)}
"""People hold on to what is strong, so real hands beat a play more often than shuffled ones do.

For a single and for anything harder to beat: the weights of the counted log odds, of 1, and of the
share of their cards that the rivals have played. `tools.odds_check --fit` finds them.
"""


class Odds:
    """A chance is 0 or 1 only where that is proved. No weights are needed."""

    def __init__(self, view: View) -> None:
        self.view, self.decision = view, Decision(view)
        self.prover = Prover(self.decision.dealer)
        self._in_a_deal = Prover(self.decision.dealer)
        self._counted: dict[object, float] = {}

    def is_sure(self, cards: Cards, *, led: bool = False) -> bool:
        """Whether nobody can beat the cards, as the move now or else as a lead."""
        return self.prover.holds(to_kernel(cards, self.view.rules), self._answering(led))

    def holds(self, cards: Cards, *, led: bool = False) -> float:
        """The chance that nobody is able to beat them."""
        beaten = self._chance(cards, self._answering(led), self.prover.rivals, False)
        if cards.bit_count() == 1 and cards & TWOS:
            # A chop has a correction of its own, and the two chances are shown side by side.
            chopped, rules = self.chopped(cards, led=led), self.view.rules
            two = shapes.classify(cards, rules)
            higher = two and any(plays.answers(self.view.unseen & (TWOS | JOKERS), two, rules))
            beaten = max(beaten, chopped) if higher else chopped
        return 1 - beaten

    def chopped(self, cards: Cards, *, led: bool = False) -> float:
        """The chance that someone holds a bomb that beats them, and would be allowed to play it."""
        return self._chance(cards, self._answering(led), self.prover.rivals, True)

    def beaten_by(self, seat: int, cards: Cards) -> float:
        rivals = [rival for rival in self.prover.rivals if rival.number == seat]
        return self._chance(cards, self._answering(False), rivals, False)

    @property
    def share_played(self) -> float:
        rivals = self.prover.rivals
        return 1 - sum(r.size for r in rivals) / sum(self.view.dealt[r.number] for r in rivals)

    def _answering(self, led: bool) -> bool:
        return not (led or self.decision.game.leading)

    @cached_property
    def _deals(self) -> list[list[int]]:
        dealer, rng = self.decision.dealer, rng_for(self.view, 0, "odds")
        deals = _DEALS if is_compiled() else _UNCOMPILED_DEALS
        return [[seat.hand for seat in dealer.deal(rng).seats] for _ in range(deals)]

    def _chance(self, cards: Cards, answering: bool, rivals: Sequence[Seat], bombs: bool) -> float:
        key = cards, answering, bombs, *(rival.number for rival in rivals)
        if key not in self._counted:
            play = to_kernel(cards, self.view.rules)
            able = [r for r in rivals if self._can_beat(self.prover, r, play, answering, bombs)]
            self._counted[key] = self._count(play, answering, able, bombs) if able else 0.0
        return self._counted[key]

    def _count(self, play: int, answering: bool, rivals: Sequence[Seat], bombs: bool) -> float:
        prover, beaten = self._in_a_deal, 0
        for prover.possible in self._deals:
            beaten += any(self._can_beat(prover, r, play, answering, bombs) for r in rivals)
        counted = log((beaten + 0.5) / (len(self._deals) - beaten + 0.5))
        slope, shift, drift = CORRECTION[bombs or play.bit_count() > 1]
        return 1 / (1 + exp(-slope * counted - shift - drift * self.share_played))

    @staticmethod
    def _can_beat(prover: Prover, rival: Seat, play: int, answering: bool, bombs: bool) -> bool:
        if not prover.may_beat(rival, play, answering):
            return False
        ruleset, hand = prover.ruleset, prover.possible[rival.number]
        return not bombs or any(
            count(reply) <= rival.size and bomb_power(ruleset, classify(ruleset, reply))
            for reply in answers(ruleset, hand, classify(ruleset, play), play, False)
        )
