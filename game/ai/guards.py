"""Blunders in plain sight, which are ruled out before any judging starts."""

from game.ai.kernel.bits import BELOW_TWOS
from game.ai.kernel.proofs import Prover
from game.ai.position import Decision, move_of, to_kernel
from game.engine.cards import Cards
from game.engine.moves import Move
from game.engine.view import View, legal_plays


def certain_wins(view: View) -> list[Move]:
    """The plays after which the seat goes out next, whatever the others hold and do."""
    return [move_of(view, cards) for cards in winning_moves(Decision(view))]


def is_unbeatable(view: View, cards: Cards) -> bool:
    """Whether no layout of the unseen cards lets anyone beat this play, if it is made now."""
    decision = Decision(view)
    return Prover(decision.dealer).holds(to_kernel(cards, view.rules), not decision.game.leading)


def winning_moves(decision: Decision) -> list[int]:
    if decision.hand in decision.moves:
        return [decision.hand]
    view, prover = decision.view, Prover(decision.dealer)
    plays = [cards for cards in decision.moves if cards]
    wins = [cards for cards in plays if prover.wins(cards)]
    if wins or not any(cards.bit_count() == 5 for cards in plays):
        return wins
    odd = [cards for cards in prover.odd_fives(decision.hand) if prover.wins(cards)]
    legal = {to_kernel(play.cards, view.rules) for play in legal_plays(view)} if odd else set()
    return [cards for cards in odd if cards in legal]


def safe_moves(decision: Decision) -> list[int]:
    """Without the plays that leave the seat stuck, or that let a last card out needlessly."""
    game, moves = decision.game, decision.moves
    if not game.ruleset.finish_on_two:
        moves = [cards for cards in moves if decision.hand & ~cards & BELOW_TWOS] or moves
    if not game.leading:
        return moves
    last_cards = [
        decision.dealer.possible(seat.number)
        for seat in game.seats
        if seat.active and seat.size == 1 and seat.number != game.turn
    ]
    if not last_cards:
        return moves
    prover = Prover(decision.dealer)
    prover.rivals = [seat for seat in prover.rivals if seat.size == 1]
    prover.possible = last_cards
    safe = [cards for cards in moves if prover.holds(cards, False)]
    # With nothing but beatable singles, the lowest is the one to keep for last.
    return safe or [cards for cards in moves if cards != min(moves)] or moves


def sound_moves(decision: Decision) -> list[int]:
    """The certain wins if there are any, and otherwise the safe moves."""
    if len(decision.moves) == 1:
        return decision.moves
    return winning_moves(decision) or safe_moves(decision)
