"""From a seat's view to the kernel's terms, and back."""

import hashlib
from collections.abc import Container
from dataclasses import fields
from functools import cached_property, lru_cache

from game.ai.kernel import shapes as options
from game.ai.kernel.deals import Dealer, Rng
from game.ai.kernel.game import Game
from game.ai.kernel.shapes import Ruleset, classify, higher_singles, strength_of
from game.engine.cards import DECK, RED, SPADES, SUITS, TWOS, Cards
from game.engine.moves import Kind, Move, pass_move
from game.engine.rules import Rules
from game.engine.view import View, announced, may_chop

_SHAPES = {
    "standard": options.STANDARD,
    "extended": options.EXTENDED,
    "suited": options.SUITED,
    "poker": options.POKER,
}
_BOMBS = {
    "anything": options.ANYTHING,
    "ladder": options.LADDER,
    "stepped": options.STEPPED,
    "quad": options.QUAD_ONLY,
    "slams": options.SLAMS,
    "none": options.NO_BOMBS,
}
_SCORING = {
    "flat": options.FLAT,
    "places": options.PLACES,
    "count": options.COUNT,
    "big-two": options.BIG_TWO,
}
_SWITCHES = ("bomb_clears", "interrupt", "pass_locks", "finish_on_two", "extras", "cover")
_KNOWN: dict[str, Container[object]] = {
    "suits": ("SCDH", "DCHS"),
    "shapes": _SHAPES,
    "flush_order": ("top-card", "suit-first"),
    "bombs": _BOMBS,
    "scoring": _SCORING,
    "deal": ("thirteen", "all"),
    **dict.fromkeys(_SWITCHES, (False, True)),
}
_OUTSIDE_PLAY = {
    *("preset", "instant", "four_twos_redeal", "later_opener", "direction"),
    *("last_card", "cheating"),
}


@lru_cache(maxsize=64)
def kernel_knows(rules: Rules) -> bool:
    """False if any option, even one added later, has a value that the kernel was not taught.

    Under such rules every level is the plain bot, hints are its moves, and nothing is rated.
    """
    return all(
        getattr(rules, option.name) in _KNOWN.get(option.name, [option.default])
        for option in fields(rules)
        if option.name not in _OUTSIDE_PLAY
    )


@lru_cache(maxsize=64)
def ruleset_of(rules: Rules) -> Ruleset:
    ruleset = Ruleset()
    ruleset.shapes = _SHAPES[rules.shapes]
    ruleset.bombs = _BOMBS[rules.bombs]
    ruleset.scoring = _SCORING[rules.scoring]
    ruleset.red_suits = to_kernel(RED, rules) & 15
    ruleset.suit_first = rules.flush_order == "suit-first"
    ruleset.bomb_clears = rules.bomb_clears and rules.bombs != "none"
    ruleset.interrupt = rules.chops_out_of_turn
    ruleset.pass_locks = rules.pass_locks
    ruleset.finish_on_two = rules.finish_on_two
    ruleset.extras = rules.pays_extras
    ruleset.cover = rules.cover
    return ruleset


def to_kernel(cards: Cards, rules: Rules) -> int:
    """The same cards, numbered by their strength under these rules."""
    if rules.suits == SUITS:
        return cards
    return sum((cards >> SUITS.index(suit) & SPADES) << at for at, suit in enumerate(rules.suits))


def from_kernel(cards: int, rules: Rules) -> Cards:
    if rules.suits == SUITS:
        return cards
    return sum((cards >> at & SPADES) << SUITS.index(suit) for at, suit in enumerate(rules.suits))


def move_of(view: View, cards: int) -> Move:
    return announced(view, from_kernel(cards, view.rules)) if cards else pass_move(view.seat)


def rng_for(view: View, seed: int, identity: str = "") -> Rng:
    """Numbers that differ from one decision to the next, even under one seed."""
    facts = f"{seed} {view.seat} {view.hand} {view.unseen} {len(view.moves)}{identity}"
    return Rng(int.from_bytes(hashlib.blake2s(facts.encode(), digest_size=7).digest()))


def standing_moves(view: View) -> list[Move]:
    """The plays and passes so far, without the jumps that were called and undone."""
    following: tuple[Move | None, ...] = (*view.moves[1:], None)
    return [
        move
        for move, after in zip(view.moves, following, strict=False)
        if move.kind in (Kind.PLAY, Kind.PASS)
        and not (move.jump and after and after.kind is Kind.CALL)
    ]


def game_of(view: View, forgotten: Cards = 0) -> Game:
    """The unfinished game as it stands, with no hand filled in but the viewer's."""
    rules = view.rules
    game = Game(ruleset_of(rules), view.players)
    for number, seat in enumerate(game.seats):
        seat.hand = to_kernel(view.hand, rules) if number == view.seat else 0
        seat.size = view.counts[number]
        seat.active = number in view.active
        seat.passed = number in view.passed
        seat.has_played = bool(view.played[number])
        seat.frozen = number in view.frozen
    for place, number in enumerate(view.out):
        game.seats[number].place = place
    for order, number in enumerate(view.stuck, start=1):
        game.seats[number].place = view.players - order
    game.turn = view.turn or 0
    game.leading = view.leading
    game.opening = to_kernel(view.opening_card, rules)
    game.unplayed = to_kernel(DECK ^ sum(view.played) | forgotten, rules)
    game.active, game.out, game.stuck = len(view.active), len(view.out), len(view.stuck)
    if view.coverer is not None:
        game.coverer = view.coverer
    _lay_table(game, view)
    _note_chops(game, view)
    _note_passes(game, view)
    return game


def dealer_of(view: View, game: Game) -> Dealer:
    known = [to_kernel(cards, view.rules) for cards in view.known]
    pool = int(game.unplayed & ~game.seats[view.seat].hand) & ~sum(known)
    opening = next((move.cards for move in view.moves if move.kind is Kind.PLAY), view.opening_card)
    if view.leader is None and opening:
        # The game opened with the lowest card dealt, so no lower one is in play.
        cards = to_kernel(opening, view.rules)
        dealt = pool & -(cards & -cards)
        hidden = sum(view.counts) - view.hand.bit_count() - sum(known).bit_count()
        # A request from another program may claim what no deal allows.
        if dealt.bit_count() >= hidden and (dealt & ~TWOS).bit_count() >= len(view.active) - 1:
            pool = dealt
    return Dealer(game, view.seat, known, pool)


class Decision:
    """A seat's choice, in the kernel's terms. An offered chop is judged as an answer in turn."""

    def __init__(self, view: View, forgotten: Cards = 0) -> None:
        self.view, self.forgotten = view, forgotten
        self.game = game = game_of(view, forgotten)
        self.hand: int = game.seats[view.seat].hand
        self.on_turn = view.turn == view.seat
        if self.on_turn:
            self.moves: list[int] = game.moves(True)
            return
        self.moves = [*game.chops(view.seat), 0] if may_chop(view) else [0]
        game.turn, game.leading = view.seat, False
        for seat in game.seats:
            seat.passed = False

    @cached_property
    def dealer(self) -> Dealer:
        return dealer_of(self.view, self.game)


def _lay_table(game: Game, view: View) -> None:
    if not view.pile:
        return
    game.owner, play = view.pile[-1]
    game.table_cards = to_kernel(play.cards, view.rules)
    game.table = classify(game.ruleset, game.table_cards)
    was_opening = view.leader is None and len(view.pile) == 1 and not view.earlier_pile
    if view.rules.cover and view.fresh and play.size == 1 and not was_opening:
        beaten = to_kernel(view.pile[-2].play.cards, view.rules) if len(view.pile) > 1 else 0
        game.higher_singles = higher_singles(game.ruleset, strength_of(game.table), beaten)


def _note_chops(game: Game, view: View) -> None:
    if not view.rules.pays_extras:
        return
    for chop in view.chops:
        game.seats[chop.payer].chop_points -= chop.points
        game.seats[chop.payee].chop_points += chop.points
    if view.stake:
        game.chop_value, game.chop_victim = view.stake.points, view.pile[-2].seat


def _note_passes(game: Game, view: View) -> None:
    table = 0
    for move in standing_moves(view):
        if move.cards:
            table = classify(game.ruleset, to_kernel(move.cards, view.rules))
        else:
            game.seats[move.seat].note_pass(table)
