"""What must hold after every step, worked out from the record rather than from the screen."""

import json
from collections import Counter
from unittest.mock import patch

import pygame

from game.engine.cards import Cards, mask_of
from game.engine.moves import Kind
from game.engine.record import Record
from game.engine.record_json import record_from_json
from game.engine.replay import final_state
from game.engine.state import State
from game.engine.view import ONLOOKER
from game.scenes.table.scene import TableScene
from game.session.messages import Ask
from game.storage.folder import CURRENT
from game.storage.matches import file_name
from game.ui.board.tableau import Back
from tests.driver import Driver


class Fault(AssertionError):
    """The game did something that it must not."""


def expect(condition: object, problem: str) -> None:
    if not condition:
        raise Fault(problem)


class Checks:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._record: Record | None = None
        self._state: State | None = None

    def after_frame(self) -> None:
        table = self._driver.scene
        if not isinstance(table, TableScene):
            return
        record = self._driver.match.record
        if record is not self._record or self._state is None:
            self._record, self._state = record, final_state(record.rules, record.games[-1])
            if self._driver.mode.saved:
                self._is_saved(record)
        _nothing_hidden_is_shown(table, self._state, self._driver.match.people)
        if not table.board.dealing:
            _cards_match(table, self._state)

    def _is_saved(self, record: Record) -> None:
        """Of an evening's several tables, only one can be the current match."""
        app = self._driver.app
        for name in [file_name(record.id)] + [CURRENT] * (not app.router.evening):
            saved = json.loads((app.store.folder / name).read_bytes())
            if record_from_json(saved) != record:
                raise Fault(f"{name} is {saved}, but the match on show is {record}")

    def no_stale_pixels(self) -> None:
        """The window as it was pieced together equals the window drawn afresh."""
        app = self._driver.app
        with patch.object(app.router, "advance"):  # or a bot could move between the two pictures
            pieced = self._driver.screenshot()
        app.invalidate()
        app.draw()
        stale = pygame.mask.from_threshold(pieced, "black", (1, 1, 1, 255), app.window.surface)
        stale.invert()
        where = f"{type(app.scene).__name__}, at {stale.get_bounding_rects()[:5]}"
        expect(not stale.count(), f"{stale.count()} stale pixels in {where} of {pieced.size}")


def _nothing_hidden_is_shown(table: TableScene, state: State, people: tuple[int, ...]) -> None:
    window_seats = table.window_seats
    seat = window_seats.on_show
    if window_seats.shared:
        asked = window_seats.update.asked
        called_on = asked is Ask.STEP_IN or (asked is Ask.SAM and not state.moves)
        entitled = seat in (ONLOOKER, state.turn) or called_on
        expect(entitled, "a hand is on show out of turn")
        expect(window_seats.curtain is None or seat == ONLOOKER, "a hand shows behind the curtain")
    expect(seat == ONLOOKER or seat in people, "a bot's hand is on show")
    allowed: Cards = 0 if seat == ONLOOKER else state.dealt[seat]
    for move in state.moves:
        allowed |= move.cards if move.kind is Kind.PLAY or move.seat == seat else 0
    sprites = table.board.sprites
    # Plays that were undone may still be sliding off the pile.
    staying = mask_of(key for key in sprites.places if not isinstance(key, Back))
    expect(state.over or not staying & ~allowed, "a hidden card is drawn")


def _cards_match(table: TableScene, state: State) -> None:
    places = table.board.sprites.places
    held = Counter(place.seat for place in places.values() if not place.on_pile)
    for seat, hand in enumerate(state.hands):
        expect(held[seat] == hand.bit_count(), f"seat {seat} is drawn with the wrong count")
    pile = 0
    for key, place in places.items():
        if isinstance(key, Back):
            expect(key.seat != table.window_seats.on_show, "the hand on show is face down")
        elif place.on_pile:
            pile |= 1 << key
        else:
            expect(state.hands[place.seat] >> key & 1, "a card is drawn in the wrong hand")
    laid = sum(play.cards for _, play in state.pile)
    expect(pile == laid or (state.leading and not pile), "the pile is not the trick")
