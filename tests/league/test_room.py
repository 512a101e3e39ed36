"""The cards that turn over after a duplicate deal."""

from pygame import Rect, Surface

from game.engine.record import Seat
from game.scenes.league.room import ResultCard, Room


def test_the_room_is_laid_out_again_only_as_a_card_turns_or_the_window_changes(driver, monkeypatch):
    seats = [Seat(name, "easy") for name in "ABC"]
    room, surface = Room(driver.app, ResultCard(Seat("Lan"), 1, 2), seats), Surface((960, 600))
    shapes, shape = [], room._shape
    monkeypatch.setattr(room, "_shape", lambda: shapes.append(1) or shape())
    room.place(Rect(0, 0, 900, 90), Rect(0, 100, 900, 400))
    room.turn_over(
        [ResultCard(seat, points, 1) for seat, points in zip(seats, (3, 1, -1), strict=True)]
    )
    while not room.is_done:
        room.step(0.1, lambda _number: None)
        room.draw_trays(surface)
        room.draw(surface)
    assert (len(shapes), list(room.places())) == (4, [1, 0, 2, 3])
    room.place(Rect(0, 0, 300, 90), narrow := Rect(0, 100, 300, 400))
    assert all(map(narrow.contains, room.places().values()))
