"""The name plates, which glide round to their new places when the table turns."""

from pygame import Rect, Surface

from game.ui.board import plates
from game.ui.board.geometry import Geometry
from game.ui.display import Display
from game.ui.tween import approach


class Seating:
    def __init__(self, app: Display) -> None:
        self.plates: list[plates.Plate] = []
        self.moods: dict[int, str] = {}
        self._app = app
        self._places: list[Rect] = []
        self._corners: list[tuple[float, float]] = []

    @property
    def areas(self) -> list[Rect]:
        return [plates.plate_reach(rect, self._app.theme) for rect in self._rects()]

    def head_for(self, geometry: Geometry) -> None:
        self._places = [geometry.plate(seat) for seat in range(geometry.players)]
        if not self._corners:
            self.settle()

    def settle(self) -> None:
        self._corners = [place.topleft for place in self._places]

    def update(self, dt: float) -> list[Rect]:
        """Move on by `dt`, and return the areas to draw again."""
        if self._corners == [place.topleft for place in self._places]:
            return []
        before = self.areas
        self._corners = [
            (approach(x, place.x, 14, dt, snap=1), approach(y, place.y, 14, dt, snap=1))
            for (x, y), place in zip(self._corners, self._places, strict=True)
        ]
        return before + self.areas

    def draw(self, surface: Surface) -> None:
        clip = surface.get_clip()
        for seat, (plate, rect) in enumerate(zip(self.plates, self._rects(), strict=False)):
            if clip.colliderect(plates.plate_reach(rect, self._app.theme)):
                plates.draw_name_plate(
                    surface, self._app, rect, plate, self.moods.get(seat, "neutral")
                )

    def _rects(self) -> list[Rect]:
        return [Rect(at, to.size) for at, to in zip(self._corners, self._places, strict=True)]
