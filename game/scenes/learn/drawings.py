"""Small widgets and drawings that the learning screens share."""

from collections.abc import Callable, Iterable, Sequence

import pygame
from pygame import Rect, Surface

from game.engine.cards import Card, cards_in, parse_cards
from game.i18n.language import _
from game.i18n.names import preset_name
from game.ui import art, paint
from game.ui.icons import icon
from game.ui.layout import centred
from game.ui.paintings import cloth
from game.ui.surface_cache import cached
from game.ui.theme import EGGSHELL, GOLD, GOLD_LIGHT, GOOD, INK, MUTED
from game.ui.widgets import (
    Column,
    Decoration,
    Label,
    Layers,
    Picture,
    Row,
    Segmented,
    Spacer,
    Tile,
    Widget,
)
from game.ui.widgets.base import Role


class TaskTile(Tile):
    """Opens a lesson or a puzzle. It is a button, and `selected` only marks the one to do next."""

    @property
    def role(self) -> Role:
        return "button"

    @property
    def checked(self) -> None:
        return None

    @property
    def description(self) -> str:
        return _("Up next") if self.selected else ""


def lesson_tile(
    ident: str,
    on_click: Callable[[], object],
    picture: str,
    title: str,
    note: str,
    *,
    number: int,
    done: bool,
    due: bool,
    table: str = "jade",
    roomy: bool = False,
) -> Tile:
    """A `roomy` tile gives its note two lines, so that no note has to shrink."""
    caption = Label(note, "caption", EGGSHELL if due else MUTED, align="center", lines=1 + roomy)
    return TaskTile(
        ident,
        on_click,
        lesson_picture(picture, 112, number, done, table).grow(),
        Label(title, "strong", GOLD_LIGHT, align="center"),
        Column(caption).sized(height=42) if roomy else caption,
        padding=5,
        selected=due,
    )


def lesson_picture(
    picture: str, tallest: float, number: int, done: bool, table: str, drop: float = 0
) -> Widget:
    """In a narrow picture, `drop` lowers the cards clear of the number."""
    cards = [parse_cards(name).bit_length() - 1 for name in picture.split()]
    corners = Row(
        number > 0 and Label(str(number), "heading"),
        Spacer(),
        done and done_badge(_("Done"), 22),
        padding=(4, 0),
    )
    return Layers(
        Column(Spacer(drop), fan(cards, tallest), gap=0),
        Column(corners),
        padding=(2, 3),
        ground=cloth(table),
    )


def game_choice(presets: Iterable[str], preset: str, choose: Callable[[str], object]) -> Widget:
    games = [(each, preset_name(each)) for each in presets]
    return Segmented("game", _("Rules"), games, preset, choose).sized(260)


def done_badge(name: str, size: float, starred: bool = False) -> Widget:
    def make(side: int) -> Surface:
        badge = Surface((side, side), pygame.SRCALPHA)
        paint.disc(badge, (side / 2, side / 2), side / 2, GOLD if starred else GOOD)
        mark = icon("star" if starred else "check", round(side * 0.65), INK)
        badge.blit(mark, centred(badge.get_rect(), *mark.size))
        return badge

    return Picture(make, size, name)


def cards_on(table: str, cards: str, tallest: float) -> Widget:
    """A fan of the named cards on a piece of cloth, which takes whatever room is left."""
    return Column(
        fan(list(cards_in(parse_cards(cards))), tallest), padding=6, ground=cloth(table)
    ).grow()


def fan(cards: Sequence[Card], tallest: float) -> Widget:
    """`draw_fan` as a widget, which grows to at most `tallest` design units."""

    def draw(surface: Surface, rect: Rect) -> None:
        room = centred(rect, rect.w, min(rect.h, widget.theme.px(tallest)))
        draw_fan(surface, room, cards, widget.scene.app.settings.four_colour)

    widget = Decoration(draw)
    return widget.grow()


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
