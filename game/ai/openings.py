"""What a dealt hand is worth: as it is, to call Sâm with, and with one card given back."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai.kernel.bits import TWOS, lowest_suits
from game.ai.kernel.deals import Dealer, Rng
from game.ai.kernel.game import Game
from game.ai.kernel.plan import plan_of, singles_in, turns_in
from game.ai.kernel.plays import answers, leads
from game.ai.kernel.shapes import Ruleset, classify
from game.ai.position import game_of, ruleset_of, to_kernel
from game.ai.values import Value, values_of
from game.engine.moves import seats_after
from game.engine.view import View

CALL_DEALS = 400
_GIFT = 0.002
"""In points, what each step up the deck makes a card worth to the rival who is given it."""
_FIRST_LOOK, _HOPELESS = 30, 0.2


class Call(NamedTuple):
    """A way through a hand, of which every play but the last has to hold."""

    chance: float
    plays: list[int]

    def points(self, view: View) -> float:
        return view.rules.points_sam_call * (view.players - 1) * (2 * self.chance - 1)


def hand_value(ruleset: Ruleset, hand: int, sizes: Sequence[int]) -> Value:
    """With a low card led and no answer made to it. `sizes` are the others', from the leader on."""
    game = Game(ruleset, len(sizes) + 1)
    leader, own, *later = game.seats
    own.hand, own.size = hand, hand.bit_count()
    for seat, size in zip((leader, *later), sizes, strict=True):
        seat.size = max(2, size)
    leader.hand = unseen = ruleset.deck ^ hand
    game.move(unseen & -unseen)
    return values_of(game, [0])[0]


def uncalled_value(view: View) -> Value:
    """What a seat that is offered Báo Sâm can expect if nobody calls."""
    game = game_of(view)
    if view.turn == view.seat:
        return max(values_of(game, game.moves(True)))
    return hand_value(game.ruleset, game.seats[view.seat].hand, _other_sizes(view))


def rated_returns(view: View) -> list[tuple[int, Value]]:
    """The cards that might be given back for a tribute, best first, and the hand's value then."""
    ruleset, hand = ruleset_of(view.rules), to_kernel(view.hand, view.rules)
    sizes = _other_sizes(view)
    rated = [(card, hand_value(ruleset, hand ^ card, sizes)) for card in spare_first(ruleset, hand)]
    return sorted(rated, key=lambda pair: _GIFT * pair[0].bit_length() - pair[1].points)


def _other_sizes(view: View) -> list[int]:
    return [view.counts[seat] for seat in seats_after(view.seat, view.players)]


def spare_first(ruleset: Ruleset, hand: int) -> list[int]:
    """One card of each rank, by how little the hand's plan would miss it. It needs no weights."""

    def cost(card: int) -> int:
        plan = plan_of(ruleset, hand ^ card)
        return 24 * turns_in(plan) + 8 * singles_in(plan) + card.bit_length()

    cards = int(lowest_suits(hand, 1))
    return sorted((1 << at for at in range(cards.bit_length()) if cards >> at & 1), key=cost)


def best_call(dealer: Dealer, rng: Rng, deals: int = CALL_DEALS) -> Call:
    """The others can only pass until they win, so a caller's whole strategy is a list of plays."""
    if deals > _FIRST_LOOK and (call := best_call(dealer, rng, _FIRST_LOOK)).chance < _HOPELESS:
        return call
    game, ruleset = dealer.game, dealer.game.ruleset
    rivals = [
        [
            seat.hand
            for seat in dealer.deal(rng).seats
            if seat.active and seat.number != dealer.viewer
        ]
        for _ in range(deals)
    ]
    beaten_in: dict[int, int] = {}

    def falls(cards: int) -> int:
        """A bit for each deal in which someone can answer."""
        if cards not in beaten_in:
            code = classify(ruleset, cards)
            beaten_in[cards] = sum(
                any(
                    game.allowed(answers(ruleset, hand, code, cards, False), hand) for hand in hands
                )
                << number
                for number, hands in enumerate(rivals)
            )
        return beaten_in[cards]

    def tried(plays: list[int]) -> Call:
        lost = 0
        for cards in plays[:-1]:
            lost |= falls(cards)
        return Call(1 - lost.bit_count() / deals, plays)

    calls = (
        tried([*(cards for cards in plays if cards != last), last])
        for plays in _splits(ruleset, game.seats[dealer.viewer].hand)
        for last in plays
        if ruleset.finish_on_two or not last & TWOS
    )
    return max(calls, key=lambda call: (call.chance, -len(call.plays)), default=Call(0.0, []))


def _splits(ruleset: Ruleset, hand: int) -> Iterator[list[int]]:
    if not hand:
        yield []
    for cards in leads(ruleset, hand, False) if hand else ():
        if cards & hand & -hand:
            yield from ([cards, *rest] for rest in _splits(ruleset, hand ^ cards))
