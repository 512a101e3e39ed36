"""A stop on the map."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.i18n.language import _
from game.journey.progress import JourneyProgress, most_stars
from game.journey.stops import Part, Stop
from game.scenes.journey.pictures import halo, rim, stop_picture
from game.scenes.journey.prizes import stars_won_text
from game.ui import art, paint, text
from game.ui.icons import icon
from game.ui.layout import centred, inset
from game.ui.stars import draw_star_count
from game.ui.theme import EGGSHELL, GOLD, GOLD_DARK, GOLD_LIGHT, INK, MUTED, RED, Colour, mix
from game.ui.widgets import Control

SIDE_ROAD = (126, 214, 186)
"""The colour of a side road, and of the rim of a stop on one."""


def radius_of(stop: Stop) -> int:
    return 31 if stop.part is Part.SIDE else 39


class Medallion(Control):
    """A stop's picture, with its name and its stars below. It is placed by the picture's centre."""

    def __init__(
        self, stop: Stop, progress: JourneyProgress, here: bool, on_click: Callable[[], object]
    ) -> None:
        super().__init__(f"stop-{stop.id}")
        self._stop, self._here, self._on_click = stop, here, on_click
        self._stars, self._lit = progress.stars_at(stop), progress.is_open(stop)
        self._beaten, self._side = progress.has_beaten(stop), stop.part is Part.SIDE

    def default_name(self) -> str:
        stop = self._stop
        state = _("Locked") if stop.part is Part.FINAL else _("Not reached yet")
        state = stars_won_text(self._stars, most_stars(stop)) if self._lit else state
        return ", ".join((_(stop.name), *[_("Side road")] * self._side, state))

    @property
    def description(self) -> str:
        return _("You are here") if self._here else ""

    @property
    def _tag_text(self) -> str:
        """What stands under the name in place of stars."""
        return _("Side road") if self._side and not self._stars else ""

    @property
    def _metal(self) -> Colour:
        metal = GOLD if self._lit else GOLD_DARK
        if self._side:
            metal = SIDE_ROAD if self._lit else mix(SIDE_ROAD, INK, 0.4)
        return mix(metal, EGGSHELL, 0.7 * round(self.glow * 4) / 4)

    def place(self, rect: Rect) -> None:
        theme, stop = self.theme, self._stop
        self._style = theme.strong.sized(theme.px(12.5 * theme.text_scale**0.5))
        self._small = self._style.sized(theme.px(11.5))
        self._face = centred(rect, *[2 * theme.px(radius_of(stop))] * 2)
        wide = min(text.width(_(stop.name), self._style) + theme.px(18), theme.px(134))
        self._plate = Rect(0, 0, wide, self._style.line_height + theme.px(3))
        self._plate.midtop = self._face.centerx, self._face.bottom - theme.px(7)
        wide = theme.px(60 if self._lit else 26)
        if self._tag_text:
            wide = text.width(self._tag_text, self._small) + theme.px(16)
        self._tag = Rect(0, 0, wide, self._plate.h - theme.px(2))
        self._tag.midtop = self._plate.centerx, self._plate.bottom - theme.px(2)
        super().place(self._face.unionall([self._plate, self._tag]))
        inner = inset(self._face, theme.px(2))
        self._picture = stop_picture(stop.picture, inner.size, inner.w // 2, self._lit)

    def activate(self) -> None:
        self._fire(self._on_click)

    def draw(self, surface: Surface) -> None:
        theme, face = self.theme, self._face
        if self._here or round(self.glow * 4):
            light = halo(face.w + theme.px(26))
            surface.blit(light, centred(face, *light.size))
        surface.blit(self._picture, centred(face, *self._picture.size))
        ring = rim(face.w + theme.px(3), theme.px(3), self._metal)
        surface.blit(ring, centred(face, *ring.size))
        if self._beaten:
            self._draw_crown(surface)
        self.draw_name(surface)

    def draw_name(self, surface: Surface) -> None:
        theme, stop = self.theme, self._stop
        self._draw_tag(surface)
        ground = RED if self._here else INK
        paint.rounded(surface, self._plate, ground, theme.s, self._metal, theme.hairline)
        ink = self._style.tinted(EGGSHELL if self._lit else MUTED)
        text.draw_text(surface, _(stop.name), ink, inset(self._plate, theme.xs, 0), "center")

    def _draw_crown(self, surface: Surface) -> None:
        side = self.theme.px(24)
        spot = Rect(self._face.right - side, self._face.y, side, side)
        paint.rounded(surface, spot, INK, side // 2, GOLD, self.theme.hairline)
        crown = art.ornament("crown", side * 5 // 8)
        surface.blit(crown, centred(spot, *crown.size))

    def _draw_tag(self, surface: Surface) -> None:
        theme, stop, tag = self.theme, self._stop, self._tag
        if not (self._tag_text or self._lit or stop.part is Part.FINAL):
            return
        paint.rounded(surface, tag, INK, theme.s, GOLD_DARK, theme.hairline)
        if self._tag_text:
            text.draw_text(surface, self._tag_text, self._small.tinted(SIDE_ROAD), tag, "center")
        elif self._lit:
            count = f"{self._stars}/{most_stars(stop)}"
            draw_star_count(surface, tag, count, self._small.tinted(GOLD_LIGHT))
        else:
            lock = icon("lock", theme.px(13), MUTED)
            surface.blit(lock, centred(tag, *lock.size))
