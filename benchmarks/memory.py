"""Whether memory grows in a very long sitting: matches of twenty games, rematch after rematch.

Every game is dealt, saved, indexed and rated. To keep this to minutes, only one in
five is dealt and settled on screen, and only one in a hundred is played by the bots and drawn move
by move. The others' moves are made all at once, and saved once.
"""

import time
from contextlib import nullcontext
from unittest.mock import patch

import psutil

from benchmarks._table import window
from benchmarks.figure import Figure
from benchmarks.footprint import resident
from benchmarks.launch import HEIGHT, WIDTH
from game.engine.record import Goal, Length
from game.engine.replay import advance, final_state
from game.engine.rules import parse_rules
from game.engine.view import legal_moves, view_of
from game.modes.seating import against_bots, enrolled_learner
from game.places import NewMatch
from game.session.bots import ChosenMove
from game.session.coaching import Coaching
from tests.driver import Driver
from tests.table.playing import move_at_once

EARLY, LATE = 500, 5000
SHOWN_EVERY, IN_FULL_EVERY = 5, 100


def _let_it_think(driver: Driver) -> None:
    """Cancelling a call would replace the worker, and so hide any growth in it."""
    while driver.app.worker.busy:
        time.sleep(0.0005)
        driver.app.worker.poll()


def _play_in_full(driver: Driver) -> None:
    table = driver.scene
    while not driver.find("details"):
        if table.hand and (moves := legal_moves(table.window_seats.view)):
            move_at_once(driver, moves[0].cards)
        driver.step(1.0)
        _let_it_think(driver)


def _play_at_once(driver: Driver) -> None:
    match, choices = driver.match, []
    state = final_state(match.rules, match.game)
    while state.turn is not None:
        move = max(legal_moves(view_of(state, state.turn)), key=lambda m: m.cards.bit_count())
        choices.append(ChosenMove(move, match.seats[move.seat].bot))
        state, _events = advance(state, move)
    host = driver.app.router.host
    assert host
    with patch.object(host.mode, "changed"):
        host._make(choices)
    host.mode.changed(match)


def measure() -> list[Figure]:
    with window((WIDTH, HEIGHT)) as driver:
        driver.app.change_settings(speed=8)
        seats = against_bots(enrolled_learner(driver.app.store), 0, ["easy", "normal", "hard"])
        driver.go(NewMatch(parse_rules("southern"), seats, Goal(Length.GAMES, 20), rated=True))
        host, sizes = driver.app.router.host, {}
        assert host
        for number in range(1, LATE + 1):
            _let_it_think(driver)
            if shown := number % SHOWN_EVERY == 0:
                driver.step(1.0)
                _let_it_think(driver)
            (_play_at_once if number % IN_FULL_EVERY else _play_in_full)(driver)
            if shown:
                driver.step(1.0)
            if number in (EARLY, LATE):
                driver.wait_for_storage()
                sizes[number] = resident(psutil.Process())
            # Rating a deal's luck would double the time that a hurried game takes.
            hurried = (number + 1) % SHOWN_EVERY
            with patch.object(Coaching, "rate_luck") if hurried else nullcontext():
                host.play_on()
    name, early = f"Memory after {LATE:,} games", sizes[EARLY]
    return [Figure(name, sizes[LATE], "MiB", early, f"after {EARLY}", 1.05 * early)]
