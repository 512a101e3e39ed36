"""What can be pressed on the menu: the main button, the person, and the ways to play."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.i18n.language import N_, _
from game.places import Destination, Journey, League, Place, StandingPage
from game.scenes.menu.news import News
from game.ui import paint, text
from game.ui.avatars import person_face
from game.ui.icons import icon
from game.ui.layout import FILL, columns, inset, rows
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.theme import BAD, GOLD_LIGHT, INK, MUTED, Colour
from game.ui.widgets import Button, Column, Icon, Label, Row, Tile, Widget

_DOORS: dict[str, tuple[str, Destination]] = {
    "journey": (N_("The journey"), Journey()),
    "league": (N_("The League"), League()),
    "daily": (N_("Today’s deal"), Place.DAILY),
    "learn": (N_("Learn"), Place.LEARN),
    "evening": (N_("Family evening"), Place.EVENING),
}


class MainButton(Button):
    """The thing to do next, with a line that says which game it is."""

    def __init__(self, ident: str, words: str, note: str, on_click: Callable[[], object]) -> None:
        super().__init__(ident, words, on_click, "primary")
        self.described(note)

    def _draw_label(self, surface: Surface, rect: Rect, ink: Colour) -> None:
        theme = self.theme
        badge, words = columns(inset(rect, theme.px(14), theme.s), [theme.px(46), FILL], theme.m)
        paint.disc(surface, badge.center, badge.w / 2, INK)
        arrow = icon("play", theme.px(22), GOLD_LIGHT)
        surface.blit(arrow, arrow.get_rect(center=badge.center).move(theme.px(1), 0))
        small = theme.strong.sized(theme.text_px(13)).tinted(ink)
        above, below = rows(words, [FILL, small.line_height])
        text.draw_text(surface, self.text, theme.title.sized(theme.px(26)).tinted(ink), above)
        if self.description:
            text.draw_text(surface, self.description, small, below, elide=True)


class Door(Tile):
    """A tile that stands out from the painting behind it."""

    def draw(self, surface: Surface) -> None:
        paint.shadow(surface, self.rect, self.theme.radius, self.theme.s, 150)
        super().draw(surface)


def doors(app: Shell, news: News) -> Widget:
    def door(name: str) -> Widget:
        (title, to), (status, is_waiting) = _DOORS[name], news.doors.get(name, ("", False))
        return Door(
            name,
            partial(app.go, to),
            Illustration(f"menu/{name}").grow(),
            Column(
                Label(_(title), "strong", GOLD_LIGHT, align="center", lines=1),
                Label(status, "caption", BAD if is_waiting else MUTED, align="center", lines=1),
                gap=-2,
                padding=(2, 2),
            ),
            padding=4,
        ).grow()

    return Row(*map(door, _DOORS), gap=10)


def own_record(app: Shell, news: News) -> Widget:
    """While a rated game counts as a loss, it opens on that."""
    person, to = news.person, StandingPage(unfinished=news.owed)
    words = Column(
        Label(person.name if person else _("Your record"), "strong", elide=True),
        bool(person)
        and Label(news.record, "caption", BAD if news.owed else GOLD_LIGHT, elide=True),
        gap=-3,
    )
    face = person_face(person, 38) if person else Icon("chart", 22).sized(38)
    return Door(
        "me", partial(app.go, to), Row(face, words.grow(), Icon("next", 16)), padding=(5, 0)
    ).sized(276)
