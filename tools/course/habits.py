"""A plain bot that plays by the course's rules of thumb, any of which can be left out.

Each rule narrows the moves that the rules before it have left. With none, the bot makes the
cheapest answer that it can, and leads its longest play. It reads no hand but its own.
"""

from collections.abc import Callable, Collection
from functools import cached_property

from game.ai.kernel.bits import ACE, TWOS, count, highest, rank_of, ranks_with, run_tops
from game.ai.kernel.deals import Dealer
from game.ai.kernel.game import Game
from game.ai.kernel.plan import plan_of, turns_in
from game.ai.kernel.plays import leads, may_hold_bomb
from game.ai.kernel.proofs import Prover
from game.ai.kernel.shapes import PAIR, PLACES, RUN, TRIPLE, Ruleset, bomb_power, classify, shape_of
from game.engine.themes import Theme

Moves = list[int]
"""Sets of cards. The empty one is a pass."""
_JACK = ACE - 3


class _Turn:
    def __init__(self, game: Game) -> None:
        self.game, self.ruleset, self.seat = game, game.ruleset, game.seats[game.turn]
        self.hand, self.leading = self.seat.hand, game.leading
        self.unseen = game.unplayed & ~self.hand
        self.rivals = [seat for seat in game.seats if seat.active and seat is not self.seat]
        self.shortest = min(seat.size for seat in self.rivals)
        self.plays = self.plays_after(0)
        self.is_last = not game.leading and sum(not seat.passed for seat in self.rivals) == 1
        """Whether everyone else has passed the play on the table."""

    def plays_after(self, cards: int) -> int:
        """The fewest plays that would empty the rest of the hand."""
        return turns_in(plan_of(self.ruleset, self.hand ^ cards))

    def is_whole(self, cards: int) -> bool:
        return self.plays_after(cards) < self.plays

    def splits(self, moves: Moves) -> Moves:
        """Where every answer breaks something: those that leave no more plays than before."""
        if self.leading or any(cards and self.is_whole(cards) for cards in moves):
            return []
        return [cards for cards in moves if cards and self.plays_after(cards) == self.plays]

    @property
    def next_holds(self) -> int:
        """How many cards the next rival in this trick has."""
        waiting = [seat for seat in self.rivals if self.leading or not seat.passed] or self.rivals
        return min(waiting, key=lambda s: (s.number - self.game.turn) % self.game.players).size

    @cached_property
    def bomb(self) -> int:
        ruleset = self.ruleset
        plays = leads(ruleset, self.hand, False) if may_hold_bomb(ruleset, self.hand) else []
        return max((c for c in plays if bomb_power(ruleset, classify(ruleset, c))), default=0)


def _counting(turn: _Turn, moves: Moves) -> Moves:
    if turn.plays > 4:
        return moves
    game = turn.game
    prover = Prover(Dealer(game, game.turn, [0] * game.players, turn.unseen))
    return [cards for cards in moves if cards and prover.plays_to_win(cards)]


def _rot(turn: _Turn, moves: Moves) -> Moves:
    in_danger = len(turn.rivals) == 1 and not turn.leading
    return [cards for cards in moves if cards & (TWOS | turn.bomb)] if in_danger else moves


def _freeze(turn: _Turn, moves: Moves) -> Moves:
    in_danger = not turn.seat.has_played and turn.shortest <= 8
    return [cards for cards in moves if cards] if in_danger else moves


def _chop(turn: _Turn, moves: Moves) -> Moves:
    chops = turn.game.chops_among([cards for cards in moves if cards]) if turn.bomb else []
    waiting = turn.unseen & TWOS and turn.plays > 2 and turn.shortest > 5
    return chops or [cards for cards in moves if not (waiting and cards & turn.bomb)]


def _second(turn: _Turn, moves: Moves) -> Moves:
    return turn.splits(moves) if turn.game.out else moves


def _block(turn: _Turn, moves: Moves) -> Moves:
    if turn.ruleset.scoring == PLACES or turn.next_holds != 1:
        return moves
    whole = [cards for cards in moves if cards and turn.is_whole(cards)]
    return [cards for cards in whole if cards.bit_count() > 1] or whole[-1:]


def _lead(turn: _Turn, moves: Moves) -> Moves:
    if not (turn.is_last and run_tops(ranks_with(turn.hand & ~TWOS, 1), 4)):
        return moves
    return [cards for cards in moves if cards and turn.is_whole(cards)]


def _twos(turn: _Turn, moves: Moves) -> Moves:
    return [cards for cards in moves if not cards & TWOS or turn.plays_after(cards) <= 4]


def _split(turn: _Turn, moves: Moves) -> Moves:
    return turn.splits(moves) if turn.is_last else moves


def _combinations(turn: _Turn, moves: Moves) -> Moves:
    return [cards for cards in moves if not cards or turn.is_whole(cards)]


def _way_back(turn: _Turn, moves: Moves) -> Moves:
    if turn.leading or turn.shortest <= 3:
        return moves
    high = turn.hand >> 4 * ACE << 4 * ACE
    return [c for c in moves if not c & high or high & ~c or turn.plays_after(c) <= 2]


def _rubbish(turn: _Turn, moves: Moves) -> Moves:
    return [min(moves, key=highest)] if turn.leading else moves


RULES: dict[Theme, Callable[[_Turn, Moves], Moves]] = {
    Theme.COUNTING: _counting,
    Theme.ROT: _rot,
    Theme.FREEZE: _freeze,
    Theme.CHOP: _chop,
    Theme.SECOND: _second,
    Theme.BLOCK: _block,
    Theme.LEAD: _lead,
    Theme.TWOS: _twos,
    Theme.WAY_BACK: _way_back,
    Theme.SPLIT: _split,
    Theme.COMBINATIONS: _combinations,
    Theme.RUBBISH: _rubbish,
}
"""The most pressing first. Calling Sâm comes before the play, in `sam_plays`."""


def habitual_move(game: Game, known: Collection[Theme], used: set[Theme]) -> int:
    """Each rule that has a say in the move is added to `used`."""
    hand, moves = game.seats[game.turn].hand, game.moves(False)
    if hand in moves or len(moves) == 1:
        return hand if hand in moves else moves[0]
    turn = _Turn(game)
    for theme, rule in RULES.items():
        if theme in known and len(moves) > 1:
            fewer = rule(turn, moves)
            if fewer and fewer != moves:
                moves = fewer
                used.add(theme)
    if game.leading:
        return min(moves, key=lambda cards: (-count(cards), cards))
    return moves[0]


def sam_plays(ruleset: Ruleset, hand: int) -> Moves:
    """A way through the hand in which every play but the last is a strong one, if there is one."""
    if classify(ruleset, hand) and not hand & TWOS:
        return [hand]
    for cards in reversed(leads(ruleset, hand, False)):
        if (
            cards != hand
            and _is_strong(ruleset, cards)
            and (rest := sam_plays(ruleset, hand ^ cards))
        ):
            return [cards, *rest]
    return []


def _is_strong(ruleset: Ruleset, cards: int) -> bool:
    shape, rank = shape_of(classify(ruleset, cards)), rank_of(highest(cards))
    if shape == RUN:
        return count(cards) >= 6 or rank == ACE
    return rank >= {PAIR: ACE, TRIPLE: _JACK}.get(shape, ACE + 1)
