"""The opponents, who sit along the table's far edge."""

from collections.abc import Sequence

from pygame import Surface

from game.engine.record import Seat
from game.ui.avatars import seat_picture
from game.ui.board.geometry import Geometry
from game.ui.board.plates import Plates
from game.ui.display import Display


class Figures:
    def __init__(self, app: Display, seats: Sequence[Seat]) -> None:
        self._app, self._seats = app, seats

    def draw_bodies(self, surface: Surface, geometry: Geometry, plates: Plates) -> None:
        for seat, plate in enumerate(plates.plates):
            if seat != geometry.bottom:
                head, mood = geometry.portrait(seat), plates.moods.get(seat, plate.mood)
                surface.blit(seat_picture(self._app, self._seats[seat], head.w, mood), head)
