"""From a seat's view to the kernel's terms, and back."""

from collections.abc import Container
from dataclasses import fields
from functools import cached_property, lru_cache
from random import Random

from game.ai.kernel import shapes as options
from game.ai.kernel.bits import JOKERS as KERNEL_JOKERS
from game.ai.kernel.deals import Dealer, Rng
from game.ai.kernel.game import NOBODY, Game
from game.ai.kernel.shapes import Ruleset, classify, higher_singles, strength_of
from game.engine.cards import JOKERS, NO_SUITS, RED, RED_JOKER, SPADES, SUITS, TWOS, Cards, of_rank
from game.engine.description import Shape, Wheel
from game.engine.moves import Kind, Move, pass_move
from game.engine.rules import Rules
from game.engine.view import View, announced, may_chop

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
    "sam": options.SAM,
}
_RED_JOKERS = JOKERS ^ KERNEL_JOKERS
"""Its place in the engine's deck, and in the kernel's."""
_PRICES = ("black_two", "red_two", "three_pairs", "quad", "big_bomb")
_KNOWN_VALUES: dict[str, Container[object]] = {
    "suits": ("SCDH", "DCHS", "CDHS", NO_SUITS),
    "shapes": ("standard", "extended", "suited", "poker", "taiwan", "zheng", "sam"),
    "flush_order": ("top-card", "suit-first"),
    "bombs": _BOMBS,
    "scoring": _SCORING,
    "sam_loss": ("each", "winner"),
}
_KNOWN_AT_ANY_VALUE = {
    *("bomb_clears", "interrupt", "chop_after_pass", "pass_locks", "finish_on_two", "min_run"),
    *("full_house", "low_runs", "sam_call", "tribute", "extras", "chops", "rot", "freeze", "cover"),
    *("frozen_cover", "three_spades_out", "three_spades_held", "per_card_frozen"),
    *(f"points_{name}" for name in ("first", "second", "frozen", *_PRICES)),
    *("triples", "wheel_high", "double_per_two", "double_at_ten", "min_pair_run", "triple_runs"),
    *(f"points_sam_{name}" for name in ("chop", "two", "frozen", "call")),
    "sam_chop_doubles",
    # These have no bearing on the play.
    *("preset", "deal", "four_twos_redeal", "later_opener", "direction", "last_card", "cheating"),
    *("instant", "points_instant", "per_card_instant"),
}


@lru_cache(maxsize=64)
def kernel_knows(rules: Rules) -> bool:
    """False if any option, even one added later, has a value that the kernel was not taught.

    Under such rules every level is the plain bot, hints are its moves, and nothing is rated.
    """
    return all(
        getattr(rules, option.name) in _KNOWN_VALUES.get(option.name, [option.default])
        for option in fields(rules)
        if option.name not in _KNOWN_AT_ANY_VALUE
    )


@lru_cache(maxsize=64)
def ruleset_of(rules: Rules) -> Ruleset:
    game, ruleset = rules.description, Ruleset()
    ruleset.deck = to_kernel(game.deck, rules)
    ruleset.red_suits = to_kernel(RED, rules) & of_rank(0)
    ruleset.equal_suits = len(SUITS) - 1 if rules.suits == NO_SUITS else 0
    ruleset.three_of_spades = to_kernel(1, rules)
    ruleset.follows_suit = game.follow_suit
    ruleset.triples = Shape.TRIPLE in game.shapes
    ruleset.quads = Shape.QUAD in game.shapes
    ruleset.shortest_run = game.run_lengths.start if Shape.RUN in game.shapes else 0
    ruleset.low_runs = game.low_runs
    ruleset.shortest_pair_run = game.shortest_pair_run if Shape.PAIR_RUN in game.shapes else 0
    ruleset.triple_runs = Shape.TRIPLE_RUN in game.shapes
    ruleset.quad_runs = Shape.QUAD_RUN in game.shapes
    ruleset.full_houses = Shape.FULL_HOUSE in game.shapes
    ruleset.straights = Shape.STRAIGHT in game.shapes
    ruleset.flushes = Shape.FLUSH in game.shapes
    ruleset.suit_first = game.suit_first and ruleset.flushes
    ruleset.wheel_high = game.wheel is Wheel.SECOND
    ruleset.bombs = _BOMBS[rules.bombs]
    ruleset.pair_run_bombs = Shape.PAIR_RUN in game.bombs
    ruleset.bomb_clears = rules.bomb_clears and bool(game.bombs)
    ruleset.interrupt = rules.big_bombs_interrupt
    ruleset.chop_after_pass = rules.chops_after_pass
    ruleset.pass_locks = rules.pass_locks
    ruleset.finish_on_two = rules.finish_on_two
    _set_scoring(ruleset, rules)
    return ruleset


def _set_scoring(ruleset: Ruleset, rules: Rules) -> None:
    ruleset.scoring = _SCORING[rules.scoring]
    ruleset.pays_chops, ruleset.pays_rot = rules.pays_chops, rules.pays_rot
    ruleset.freezes = rules.freezes
    ruleset.cover, ruleset.frozen_cover = rules.cover, rules.frozen_cover and rules.freezes
    ruleset.three_spades_out = rules.three_spades_out
    ruleset.three_spades_held = rules.three_spades_held
    ruleset.failed_call_pays_winner = rules.offers_sam and rules.sam_loss == "winner"
    ruleset.double_per_two = rules.switched_on("double_per_two")
    ruleset.double_at_ten = rules.switched_on("double_at_ten")
    ruleset.chops_double = rules.switched_on("sam_chop_doubles")
    ruleset.points_held_two, ruleset.points_call = rules.points_sam_two, rules.points_sam_call
    ruleset.points_first, ruleset.points_second = rules.points_first, rules.points_second
    sam, count = rules.scoring == "sam", rules.scoring == "count"
    frozen = rules.per_card_frozen if count else rules.points_frozen
    ruleset.points_frozen = rules.points_sam_frozen if sam else frozen
    for name in (f"points_{price}" for price in _PRICES):
        price = getattr(rules, name) * (2 if count else 1)
        setattr(ruleset, name, rules.points_sam_chop if sam else price)


def to_kernel(cards: Cards, rules: Rules) -> int:
    """The same cards, numbered by their strength under these rules."""
    if rules.suits in (SUITS, NO_SUITS):
        return cards ^ _RED_JOKERS if cards >> RED_JOKER else cards
    return sum((cards >> SUITS.index(suit) & SPADES) << at for at, suit in enumerate(rules.suits))


def from_kernel(cards: int, rules: Rules) -> Cards:
    if rules.suits in (SUITS, NO_SUITS):
        return cards ^ _RED_JOKERS if cards >> RED_JOKER else cards
    return sum((cards >> at & SPADES) << SUITS.index(suit) for at, suit in enumerate(rules.suits))


def move_of(view: View, cards: int) -> Move:
    return announced(view, from_kernel(cards, view.rules)) if cards else pass_move(view.seat)


def rng_for(view: View, seed: int, identity: str = "") -> Rng:
    """Numbers that differ from one decision to the next, even under one seed."""
    facts = f"{seed} {view.seat} {view.hand} {view.unseen} {len(view.moves)}{identity}"
    return Rng(Random(facts).getrandbits(56))  # hashlib would load OpenSSL into the worker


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
    game.unplayed = to_kernel(rules.description.deck ^ sum(view.played) | forgotten, rules)
    game.active, game.out, game.stuck = len(view.active), len(view.out), len(view.stuck)
    game.coverer = NOBODY if view.coverer is None else view.coverer
    game.caller = NOBODY if view.caller is None else view.caller
    _lay_table(game, view)
    _note_chops(game, view)
    _note_past(game, view)
    return game


def dealer_of(view: View, game: Game) -> Dealer:
    known = [to_kernel(cards, view.rules) for cards in _known(view)]
    pool = int(game.unplayed & ~game.seats[view.seat].hand) & ~sum(known)
    opening = next((move.cards for move in view.moves if move.kind is Kind.PLAY), view.opening_card)
    if view.leader is None and opening and view.rules.description.opens_with_lowest:
        # The game opened with the lowest card dealt, so no lower one is in play.
        cards = to_kernel(opening, view.rules)
        dealt = pool & -(cards & -cards)
        hidden = sum(view.counts) - view.hand.bit_count() - sum(known).bit_count()
        # A request from another program may claim what no deal allows.
        if dealt.bit_count() >= hidden and (dealt & ~TWOS).bit_count() >= len(view.active) - 1:
            pool = dealt
    return Dealer(game, view.seat, known, pool)


def _known(view: View) -> list[Cards]:
    """The cards known to be in each other hand, those of a tribute included."""
    known, tribute = list(view.known), view.tribute
    if tribute and tribute.back:  # a third seat is not told whether the card given went back
        kept = tribute.gave & ~tribute.back
        for seat, card in ((tribute.payer, tribute.back), (tribute.payee, kept)):
            known[seat] |= card & view.unseen
    return known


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
    def paid_chops(self) -> list[int]:
        return self.game.chops_among(self.moves) if self.game.ruleset.pays_chops else []

    @cached_property
    def dealer(self) -> Dealer:
        return dealer_of(self.view, self.game)


def _lay_table(game: Game, view: View) -> None:
    if not view.pile:
        return
    game.owner, play = view.pile[-1]
    game.table_cards = to_kernel(play.cards, view.rules)
    game.table = classify(game.ruleset, game.table_cards)
    if len(view.pile) > 1:
        game.beaten = classify(game.ruleset, to_kernel(view.pile[-2].play.cards, view.rules))
    was_first = view.leader is None and len(view.pile) == 1 and not view.earlier_pile
    was_opening = was_first and view.rules.description.opens_with_lowest
    if view.rules.cover and view.fresh and play.size == 1 and not was_opening:
        beaten = to_kernel(view.pile[-2].play.cards, view.rules) if len(view.pile) > 1 else 0
        game.higher_singles = higher_singles(game.ruleset, strength_of(game.table), beaten)


def _note_chops(game: Game, view: View) -> None:
    if not view.rules.pays_chops:
        return
    for chop in view.chops:
        game.seats[chop.payer].chop_points -= chop.points
        game.seats[chop.payee].chop_points += chop.points
    if view.stake:
        game.chop_value, game.chop_victim = view.stake.points, view.pile[-2].seat


def _note_past(game: Game, view: View) -> None:
    table, table_cards, owner, early = 0, 0, NOBODY, []
    opened = set()
    for move in standing_moves(view):
        if move.cards:
            table_cards = to_kernel(move.cards, view.rules)
            table = classify(game.ruleset, table_cards)
            game.seats[move.seat].note_play(table, owner)
            opened.add(owner := move.seat)
            if view.out and owner == view.out[0]:
                game.winner, game.winning_cards = owner, table_cards
        else:
            game.seats[move.seat].note_pass(table)
            if move.seat not in opened:
                early.append((move.seat, table_cards))
    game.early_passes = early if game.ruleset.frozen_cover else None
