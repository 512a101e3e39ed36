"""Ways to put a person part way along the journey."""

from game.engine.view import legal_moves
from game.journey.stops import challenges
from game.session.match import Match, token
from game.storage.store import Store


def attempt(
    store: Store,
    person: str,
    challenge: str,
    stars: tuple[int, ...],
    luck: int = 50,
    shown: bool = True,
) -> str:
    match_id = token()
    store.journey.begin(match_id, person, challenge)
    store.journey.decide(match_id, stars, luck)
    if shown:
        store.journey.mark_shown(match_id)
    return match_id


def travel_to(store: Store, person: str, challenge: str) -> None:
    """Win every match before that one, with one, two and three stars by turns."""
    names = list(challenges())
    for number, name in enumerate(names[: names.index(challenge)]):
        attempt(store, person, name, ((0, 1), (0,), (0, 1, 2), (0, 2))[number % 4])


def step(match: Match, win: bool = True) -> None:
    """One move or deal. Whoever is meant to lose passes whenever they may."""
    turn = match.view(0).turn
    if turn is None:
        match.deal_next()
        return
    keen = (turn == 0) == win
    moves = legal_moves(match.view(turn))
    match.make((max if keen else min)(moves, key=lambda move: move.cards.bit_count()))


def play_out(match: Match, win: bool) -> None:
    while not match.finished:
        step(match, win)
