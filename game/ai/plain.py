"""A bot on the engine alone. It plays any rules, so the engine never has to wait for the kernel."""

from game.engine.legality import is_stuck
from game.engine.moves import Move, pass_move
from game.engine.view import View, announced, legal_plays


def plain_move(view: View) -> Move:
    """The cheapest answer, or the longest lead with the cheapest card; high against a last card."""
    plays = [play.cards for play in legal_plays(view)]
    plays = [cards for cards in plays if not is_stuck(view.hand ^ cards, view.rules)] or plays
    if not plays:
        return pass_move(view.seat)
    if view.hand in plays:
        return announced(view, view.hand)
    singles = [cards for cards in plays if cards.bit_count() == 1]
    if view.leading and view.turn == view.seat:
        plays = sorted((c for c in plays if c & plays[0]), key=int.bit_count, reverse=True)
    last_card = any(view.counts[seat] == 1 for seat in view.active if seat != view.seat)
    return announced(view, singles[-1] if last_card and plays[0] in singles else plays[0])
