"""Makes up a legal game that leads to a position, since a puzzle is a record like any other."""

from random import Random

from game.ai.coach.puzzles import SOLVING_SEAT
from game.engine.cards import Cards, cards_in, mask_of
from game.engine.flow import start
from game.engine.moves import Move, pass_move, play_move
from game.engine.plays import answers
from game.engine.record import Game
from game.engine.replay import advance
from game.engine.shapes import Play
from game.engine.state import State
from game.engine.view import legal_plays, view_of

_TRIES = 500


def game_leading_to(position: State, rng: Random) -> Game | None:
    """The play to beat is a lead, and those after it have passed. None if no game is found."""
    last_leader, last = position.pile[-1] if position.pile else (SOLVING_SEAT, None)
    kept = list(position.hands)
    kept[last_leader] |= last.cards if last else 0
    spare = cards_in(sum(position.dealt) ^ sum(kept))
    for _ in range(_TRIES):
        rng.shuffle(spare)
        stock = iter(spare)
        dealt = tuple(
            cards | mask_of(next(stock) for _ in range(hand.bit_count() - cards.bit_count()))
            for cards, hand in zip(kept, position.dealt, strict=True)
        )
        state = _shed(start(position.rules, dealt), kept, last_leader, rng)
        if state and state.turn == last_leader:
            if last:
                state, _events = advance(state, play_move(last_leader, last.cards))
            while state.turn != SOLVING_SEAT:
                state, _events = advance(state, pass_move(state.turn or 0))
            if state.active == position.active:
                return Game(dealt, None, state.moves)
    return None


def _shed(state: State, kept: list[Cards], last_leader: int, rng: Random) -> State | None:
    """Play until only the kept cards are left, and someone is to lead."""
    while not (state.leading and list(state.hands) == kept):
        move = None if state.over else _move(state, kept, last_leader, rng)
        if move is None:
            return None
        state, _events = advance(state, move)
    return state


def _move(state: State, kept: list[Cards], last_leader: int, rng: Random) -> Move | None:
    seat = state.turn or 0
    spare = [hand ^ cards for hand, cards in zip(state.hands, kept, strict=True)]
    others = [s for s in state.active if s != seat and (state.leading or s not in state.passed)]

    def may_play(play: Play) -> bool:
        """Whoever wins a trick with their last spare cards has nothing to lead."""
        if play.cards != spare[seat] or not kept[seat]:
            return True
        if seat == last_leader:
            return sum(spare) == spare[seat]
        return any(answers(spare[other], play, state.rules) for other in others)

    own = legal_plays(view_of(state, seat)) if spare[seat] else []
    plays = [play for play in own if not play.cards & kept[seat] and may_play(play)]
    if not plays:
        return None if state.leading else pass_move(seat)
    if state.leading:
        return play_move(seat, rng.choices(plays, [play.size**2 for play in plays])[0].cards)
    return play_move(seat, (plays[0] if rng.random() < 0.5 else rng.choice(plays)).cards)
