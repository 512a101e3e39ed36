"""Small drawings that the learning screens share."""

from collections.abc import Callable, Iterable, Mapping, Sequence

import pygame
from pygame import Rect, Surface

from game.engine.cards import Card
from game.i18n.names import preset_name
from game.ui import art, paint
from game.ui.icons import icon
from game.ui.layout import FILL, columns, rows
from game.ui.page import Page
from game.ui.scene import Scene
from game.ui.surface_cache import cached
from game.ui.theme import GOLD, GOOD, INK, WELL, Theme
from game.ui.widgets.choices import Segmented
from game.ui.widgets.labels import Label


def draw_progress(surface: Surface, rect: Rect, theme: Theme, share: float) -> None:
    """A thin bar along the middle of `rect`."""
    track = Rect(rect.x, rect.centery - theme.px(3), rect.w, theme.px(6))
    paint.rounded(surface, track, WELL, track.h)
    if share > 0:
        track.w = max(track.h, round(track.w * min(share, 1)))
        paint.rounded(surface, track, GOLD, track.h)


def add_figures(scene: Scene, room: Rect, figures: Mapping[str, int]) -> Rect:
    """A row of large numbers with their names, at the top of `room`. Returns the rest of it."""
    theme = scene.theme
    top, rest = rows(room, [theme.display.line_height + theme.caption.line_height, FILL], theme.s)
    for (name, number), place in zip(figures.items(), columns(top, len(figures)), strict=True):
        figure, caption = rows(place, [FILL, theme.caption.line_height])
        scene.add(Label(figure, str(number), theme.display, "center"))
        scene.add(Label(caption, name, theme.caption, "center"))
    return rest


def add_game_choice(
    page: Page, presets: Iterable[str], preset: str, choose: Callable[[str], object]
) -> Rect:
    """At the right of the page's header. Returns the rest of it."""
    rest, place = columns(page.header, [FILL, page.theme.text_px(250)], page.theme.m)
    page.add(Segmented("game", place, [(p, preset_name(p)) for p in presets], preset, choose))
    return rest


def draw_done_badge(
    surface: Surface, centre: tuple[int, int], radius: int, name: str = "check"
) -> None:
    paint.disc(surface, centre, radius, GOOD if name == "check" else GOLD)
    picture = icon(name, round(radius * 1.3), INK)
    surface.blit(picture, picture.get_rect(center=centre))


def draw_fan(surface: Surface, rect: Rect, cards: Sequence[Card], four_colour: bool) -> None:
    """A few cards spread as if held, in the middle of `rect`."""
    picture = _fan(tuple(cards), rect.size, four_colour)
    surface.blit(picture, rect)


@cached(megabytes=2)
def _fan(cards: tuple[Card, ...], size: tuple[int, int], four_colour: bool) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    width = max(5, round(size[1] * 0.58))
    step = min(width * 0.46, (size[0] - 1.4 * width) / max(1, len(cards) - 1))
    for index, card in enumerate(cards):
        offset = (index - (len(cards) - 1) / 2) * step / width
        face = art.card_face(card, width, four_colour)
        padded = Surface((face.get_width() + 4, face.get_height() + 4), pygame.SRCALPHA)
        padded.fill((*INK, 0))
        padded.blit(face, (2, 2))
        turned = pygame.transform.rotozoom(padded, -offset * 14, 1)
        centre = size[0] / 2 + offset * width, size[1] * 0.46 + offset * offset * width * 0.1
        picture.blit(turned, turned.get_rect(center=centre))
    return picture
