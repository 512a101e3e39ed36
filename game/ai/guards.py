"""Blunders in plain sight, which are ruled out before any judging starts."""

from game.ai.kernel.bits import TWOS
from game.ai.kernel.proofs import NO_WIN, Prover, unsurpassed
from game.ai.kernel.shapes import bomb_power, classify, is_prize
from game.ai.openings import best_call
from game.ai.position import Decision, move_of, rng_for, to_kernel
from game.engine.moves import Move
from game.engine.view import View, legal_plays

_ENDGAME_CARDS = 16
QUICK, THOROUGH = 12_000, 60_000
"""Positions that may be solved for one decision. The fallback has to be quick in plain Python."""


def certain_wins(view: View) -> list[Move]:
    """The plays after which the seat goes out next, or wins, whatever the others hold and do."""
    return [move_of(view, cards) for cards in winning_moves(Decision(view))]


def sound_moves(decision: Decision) -> list[int]:
    """The best of the certain wins if there are any, and otherwise the sensible moves."""
    if len(decision.moves) == 1:
        return decision.moves
    return quickest_wins(decision) or sensible_moves(decision)


def winning_moves(decision: Decision) -> dict[int, int]:
    """Each play that starts a certain win, with its `Prover.length_of_win`."""
    view, prover = decision.view, Prover(decision.dealer)
    plays = [cards for cards in decision.moves if cards]
    fives = (cards for cards in plays if cards.bit_count() == 5 and prover.ruleset.straights)
    if any(prover.holds(cards, not decision.game.leading) for cards in fives):
        # Which cards make a five-card hand decides what the rest can make.
        legal = (to_kernel(play.cards, view.rules) for play in legal_plays(view) if play.size == 5)
        plays = list(dict.fromkeys([*plays, *legal]))
    # The longest first, in case the prover runs out of patience.
    plays.sort(key=int.bit_count, reverse=True)
    lengths = {cards: prover.length_of_win(cards) for cards in plays}
    return {cards: length for cards, length in lengths.items() if length != NO_WIN}


def quickest_wins(decision: Decision) -> list[int]:
    """The certain wins that take the fewest plays, among those that score the most."""
    game, ruleset, wins = decision.game, decision.game.ruleset, winning_moves(decision)
    paid = ruleset.pays_chops and not game.leading and is_prize(ruleset, game.table)
    if paid and game.seats[game.owner].size:
        chops = [cards for cards in wins if bomb_power(ruleset, classify(ruleset, cards))]
        wins = {cards: wins[cards] for cards in chops} or wins
    return [cards for cards, length in wins.items() if length == min(wins.values())]


def sensible_moves(decision: Decision, work: int = THOROUGH) -> list[int]:
    """Without the moves that a small endgame shows to be worse than another, or that are unsafe."""
    game, moves = decision.game, decision.moves
    if game.caller == game.turn and game.leading:
        plays = best_call(decision.dealer, rng_for(decision.view, 0)).plays
        return [cards for cards in plays[:1] if cards in moves] or moves
    if not game.ruleset.finish_on_two:
        moves = [cards for cards in moves if decision.hand & ~cards & ~TWOS] or moves
    in_play = sum(seat.size for seat in game.seats if seat.active)
    if decision.view.unseen.bit_count() > in_play - decision.hand.bit_count():
        # With cards undealt, too few of the layouts are solved to overrule plain sight.
        moves = _past_a_last_card(decision, moves)
    if work and len(moves) > 1 and in_play <= _ENDGAME_CARDS and decision.on_turn:
        moves = unsurpassed(decision.dealer, moves, rng_for(decision.view, 0), work)
    return _past_a_last_card(decision, moves)


def _past_a_last_card(decision: Decision, moves: list[int]) -> list[int]:
    """Without the leads that let the next seat out needlessly."""
    game = decision.game
    following = game.seats[game.first_active(game.after(game.turn))]
    if not game.leading or following.size != 1:
        return moves
    prover = Prover(decision.dealer)
    safe = [cards for cards in moves if not prover.may_beat(following, cards, False)]
    # With nothing but beatable singles, the lowest is the one to keep for last.
    return safe or [cards for cards in moves if cards != min(decision.moves)] or moves
