"""When a bot peeks, jumps or calls at the cheating table."""

from random import Random

from game.engine.moves import Move
from game.engine.view import View, announced, legal_jumps, may_peek

CALLS_A_JUMP, CALLS_AN_HONEST_ANSWER = 1 / 4, 1 / 100
PEEKS, JUMPS = 0.12, 0.15


def calls(answer: Move, rng: Random) -> bool:
    """The rules' own odds stand in for a player who half watches the turn order."""
    return rng.random() < (CALLS_A_JUMP if answer.jump else CALLS_AN_HONEST_ANSWER)


def peek_target(view: View, rng: Random) -> int | None:
    """Two cards tell most about a short hand."""
    if not may_peek(view):
        return None
    target = min((seat for seat in view.active if seat != view.seat), key=view.counts.__getitem__)
    return target if view.counts[target] <= 4 and rng.random() < PEEKS else None


def jump(view: View, rng: Random) -> Move | None:
    """Now and then, slip in the answer that the bot would give on its turn."""
    jumps = legal_jumps(view)
    if not jumps or rng.random() >= JUMPS:
        return None
    from game.ai.levels import fallback

    cards = fallback(view._replace(turn=view.seat), rng.getrandbits(31)).cards
    if all(play.cards != cards for play in jumps):
        return None
    return announced(view, cards)._replace(jump=True)
