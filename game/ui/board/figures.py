"""The opponents along the table's far edge."""

import math
from collections.abc import Mapping, Sequence

from pygame import Rect, Surface, Vector2

from game.engine.events import Event
from game.i18n.plates import Plate
from game.ui.avatars import avatar_of
from game.ui.board.acting import manners
from game.ui.board.figure import Figure, Plane, Sitter
from game.ui.board.geometry import Geometry
from game.ui.display import Display

_DOZE_SECONDS = 0.3
_QUICK_FRAME = 0.04  # seconds; in slower frames than this, a wait of a few would show


class Figures:
    def __init__(self, app: Display, players: int) -> None:
        self._app = app
        self.figures = [Figure(seat) for seat in range(players)]
        self._plates: Sequence[Plate] = ()
        self._clock, self._seen = 0.0, 0
        self._stirred_at: float | None = None
        self._late: list[int] = []
        """The seats that have yet to react, a frame apart. A new pose takes a while to draw."""

    @property
    def moving(self) -> bool:
        """Whether a pose is changing. Breathing and blinking do not count."""
        return bool(self._late) or any(figure.moving for figure in self.figures)

    @property
    def dozing(self) -> bool:
        """Whether the breaths have just stopped, so that an update must end any blink."""
        return self._stirred_at is not None and self._app.time > self._stirred_at + _DOZE_SECONDS

    @property
    def fans(self) -> dict[int, Vector2]:
        return {figure.seat: figure.fan for figure in self.figures}

    def show(self, story: Sequence[Event], plates: Sequence[Plate]) -> None:
        turn = next((plate.seat for plate in plates if plate.on_turn), None)
        onward = self._plates and len(story) >= self._seen
        for figure, manner in zip(self.figures, manners(story, turn, len(plates)), strict=True):
            figure.act(manner, self._seen if onward else None)
        if onward and len(story) > self._seen:
            self._late = [-1, *(figure.seat for figure in self.figures)]
        self._plates, self._seen = plates, len(story)

    def settle(self) -> None:
        self._late = []
        for figure in self.figures:
            figure.settle()

    def breathe(self, dt: float) -> None:
        """Run the clock of the breaths and the blinks."""
        self._clock += dt
        self._stirred_at = self._app.time

    def update(
        self, dt: float, geometry: Geometry, holding: set[int], moods: Mapping[int, str]
    ) -> list[Rect]:
        """Move on by `dt`, and return the areas to draw again."""
        app, dirty = self._app, []
        if dt:
            hurried = dt > _QUICK_FRAME or app.settings.reduce_motion
            self._late = [] if hurried else self._late[1:]
        dt = math.inf if app.settings.reduce_motion else dt * app.settings.speed
        self._stirred_at = None if self.dozing else self._stirred_at
        for figure, plate in zip(self.figures, self._plates, strict=False):
            before, seat = figure.layers, figure.seat
            if seat in self._late:
                continue
            name, frozen = avatar_of(app, plate.player), plate.kind == "frozen"
            sitter = Sitter(name, seat in holding, frozen, moods.get(seat, ""))
            figure.step(dt, geometry, sitter)
            figure.breathe(None if frozen or self._stirred_at is None else self._clock)
            if figure.layers is not before and (changed := {*before} ^ {*figure.layers}):
                dirty.append(Rect(changed.pop().rect).unionall([each.rect for each in changed]))
        return dirty

    def draw(self, surface: Surface, plane: Plane) -> None:
        clip = surface.get_clip()
        for figure in self.figures:
            for layer in figure.layers:
                if layer.plane == plane and clip.colliderect(layer.rect):
                    surface.blit(layer.make(*layer.arguments), layer.rect)
