"""Shuffling and dealing. The caller supplies the randomness."""

from collections.abc import Sequence
from random import Random
from zlib import crc32

from game.engine.cards import TWOS, Cards, cards_in, highest, lowest, mask_of
from game.engine.moves import seats_after
from game.engine.record import Game, Seat
from game.engine.refusals import Reason, Refusal
from game.engine.rules import Rules
from game.engine.scoring import result_of
from game.engine.state import State, Tribute, exchanged


def deal(rules: Rules, players: int, rng: Random, winner: int | None = None) -> tuple[Cards, ...]:
    """One hand for each seat. Some games deal first to the last `winner`, or else to anyone."""
    game = rules.description
    deck, size = cards_in(game.deck), game.hand_sizes[players - 2]
    if game.deals_from_winner and winner is None:
        winner = rng.randrange(players)
    while True:
        rng.shuffle(deck)
        hands = [mask_of(deck[seat * size : (seat + 1) * size]) for seat in range(players)]
        if len(spare := deck[players * size :]) < players:
            first = winner if game.deals_from_winner else None
            if first is None:
                low = lowest(sum(hands), rules.suits)
                first = next(seat for seat, hand in enumerate(hands) if hand >> low & 1)
            for seat, card in zip((first, *seats_after(first, players)), spare, strict=False):
                hands[seat] |= 1 << card
        if not needs_redeal(rules, hands):
            return tuple(hands)


def next_game(previous: State, rng: Random, salt: str = "") -> Game:
    """The game that follows a finished one: its hands, its leader, and any tribute that is due."""
    rules, result = previous.rules, result_of(previous)
    hands = deal(rules, previous.players, rng, previous.winner)
    game = Game(hands, next_leader(previous), salt=salt)
    if result and rules.pays_tribute:
        return take_tribute(rules, game, result.ranking[-1], result.winner)
    return game


def next_game_reseated(
    previous: State,
    rules: Rules,
    seats: tuple[Sequence[Seat], Sequence[Seat]],
    rng: Random,
    salt: str = "",
) -> Game:
    """As `next_game`, given the seats before and after."""
    (before, after), result = seats, result_of(previous)
    assert result
    ends = before[result.winner], before[result.ranking[-1]]
    return game_following(rules, after, ends, bool(previous.instant_win), rng, salt)


def game_following(
    rules: Rules,
    seats: Sequence[Seat],
    winner_and_last: tuple[Seat, Seat],
    instant_win: bool,
    rng: Random,
    salt: str = "",
) -> Game:
    """The game after one with that result. The lead and the tribute follow people.

    Tribute is paid only if both the winner and the last are still at the table.
    """
    after, was = ([seat.identity for seat in each] for each in (seats, winner_and_last))
    winner, payer = (after.index(each) if each in after else None for each in was)
    leads = _winner_leads(rules, instant_win)
    game = Game(deal(rules, len(after), rng, winner), winner if leads else None, salt=salt)
    if rules.pays_tribute and winner is not None and payer is not None and payer != winner:
        return take_tribute(rules, game, payer, winner)
    return game


def take_tribute(rules: Rules, game: Game, payer: int, payee: int) -> Game:
    """A fresh deal in which the payer gives their highest card, and awaits one in return."""
    gave = 1 << highest(game.hands[payer], rules.suits)
    return game._replace(leader=payer, tribute=Tribute(payer, payee, gave))


def give_back(game: Game, card: Cards) -> Game | Refusal:
    """Finish the tribute with any one of the payee's cards, even the one just given."""
    tribute = game.tribute
    if tribute is None or tribute.back is not None:
        return Refusal(Reason.NOT_YOUR_TURN, card)
    if card.bit_count() != 1:
        return Refusal(Reason.TRIBUTE_DUE, card, seat=tribute.payee)
    if not card & (game.hands[tribute.payee] | tribute.gave):
        return Refusal(Reason.NOT_IN_HAND, card, seat=tribute.payee)
    tribute = tribute._replace(back=card)
    return game._replace(hands=exchanged(game.hands, tribute), tribute=tribute)


def occasion_seed(occasion: str, moves: int) -> int:
    """The bots' seed after so many moves, so that everyone who plays a deal meets the same play."""
    return crc32(f"{occasion} {moves}".encode())


def needs_redeal(rules: Rules, hands: list[Cards] | tuple[Cards, ...]) -> bool:
    return rules.four_twos_redeal and any(hand & TWOS == TWOS for hand in hands)


def next_leader(previous: State) -> int | None:
    """Who leads the game after this one; None leaves it to the lowest card."""
    return previous.winner if _winner_leads(previous.rules, bool(previous.instant_win)) else None


def _winner_leads(rules: Rules, instant_win: bool) -> bool:
    return rules.later_opener == "winner" and not instant_win


def dealer_of(game_index: int, players: int) -> int:
    """The deal passes round the table, starting so that seat 0 gets the first card."""
    return (game_index - 1) % players


def dealt_first(rules: Rules, game: Game, game_index: int, last_winner: int | None = None) -> int:
    """The seat that got the first card, for showing the deal. The dealer sits just before it."""
    sizes = [hand.bit_count() for hand in game.hands]
    if not rules.description.deals_from_winner:
        return (dealer_of(game_index, len(sizes)) + 1) % len(sizes)
    longer = (seat for seat, size in enumerate(sizes) if size > sizes[seat - 1])
    return next(longer, last_winner or 0)
