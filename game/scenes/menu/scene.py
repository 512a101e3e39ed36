"""The first screen. It only names where it leads, which keeps the launch short."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Event, Rect, Surface

from game.i18n.dates import today
from game.i18n.language import LANGUAGES, _, current_language, pgettext
from game.places import Place
from game.scenes.menu.doors import MainButton, doors, own_record
from game.scenes.menu.fan import Fan
from game.scenes.menu.news import News
from game.scenes.menu.welcome import WelcomeCard
from game.storage.store import Store
from game.ui import art, paint
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.scene import Scene, Shell
from game.ui.theme import INK, Theme
from game.ui.widgets import Button, Column, Label, Picture, Row, Spacer, Widget

if TYPE_CHECKING:
    from game.ui.reader.node import Node

TITLE_WIDTH = 340
_SUN = (760 / 1067, 246 / 600)  # where the painting has it, as shares of its width and height
_NEWS_SECONDS = 0.03
_ERRANDS = ("settings", "players", "rules")  # No match begins behind these.


class MenuScene(Scene):
    """One main button under the title, a row of doors, and a hand of cards before the sun."""

    music = True

    def __init__(self, app: Shell, store: Store) -> None:
        super().__init__(app)
        self._store = store
        self._fan = Fan(app)
        self._welcome = WelcomeCard(app)
        self._news = News()
        self._read_for: object = None  # cleared to have the news read again

    @property
    def _welcoming(self) -> bool:
        settings = self.app.settings
        known = settings.welcomed or settings.tutorial_offered or self._store.profiles.all()
        return not known and self._news.next is Place.LAST_TABLE  # A file may have begun a match.

    def _keeps_focus(self, before: News) -> bool:
        """Not if a match may have been played meanwhile, since Enter must then continue it."""
        name = self.controls.focus.id if self.controls.focus else ""
        is_same = (before.next, before.about_next) == (self._news.next, self._news.about_next)
        return name in _ERRANDS or (name == "me" and is_same)

    def enter(self) -> None:
        before = self._news
        if self._read_for:
            self._follow_news(afresh=True)
        elif self._store.has_match():
            self._news = News(Place.CONTINUE)
        if self._welcoming:
            self.focus_on("name")
        elif self._news.next is not Place.LAST_TABLE and not self._keeps_focus(before):
            self.focus_on("continue")

    def reread(self) -> None:
        self._follow_news(afresh=True)

    def leave(self) -> None:
        self._fan.put_away()

    def back(self) -> None:
        self.focus_on("quit")

    def build(self) -> None:
        theme, painting = self.theme, art.covering(self.rect)
        stage = centred(self.rect, min(self.rect.w, theme.px(1066)), self.rect.h)
        stage = inset(stage, theme.px(24), theme.px(14))
        sun = (painting.x + painting.w * _SUN[0], painting.y + painting.h * _SUN[1])
        self._fan.place((min(sun[0], stage.right - theme.px(170)), sun[1]))
        (self._build_welcome if self._welcoming else self._build_menu)(stage)

    def _build_menu(self, stage: Rect) -> None:
        theme, app = self.theme, self.app
        top, middle, foot = rows(stage, [theme.span(46), FILL, theme.span(146)], theme.s)
        is_new = self._news.next is Place.LAST_TABLE
        self.default_focus = "play" if is_new else "continue"
        words = pgettext("menu", "Play") if is_new else _("Continue")
        tip = _("Choose the players, the rules and the length")
        new = Button("new", _("New game"), partial(app.go, Place.SETUP), icon="plus", tooltip=tip)
        way_in = Column(
            _title(),
            MainButton(self.default_focus, words, self._news.about_next, self._go_on).sized(
                height=70
            ),
            Row(new.sized(180), justify="center"),
            gap=10,
            justify="center",
        )
        self.add(way_in, columns(middle, [theme.l, theme.px(396), FILL])[1])
        self.add(doors(app, self._news), foot)

        def to(ident: str, label: str, place: Place, icon: str) -> Widget:
            return Button(ident, label, partial(app.go, place), "quiet", icon)

        bar = Row(
            own_record(app, self._news),
            _strip(to("players", _("Players"), Place.PLAYERS, "people")),
            Spacer(),
            _strip(
                to("rules", _("Rules"), Place.RULES, "book"),
                to("settings", _("Settings"), Place.SETTINGS, "settings"),
                self._quit(),
            ),
            gap=6,
        )
        self.add(bar, top)

    def _build_welcome(self, stage: Rect) -> None:
        theme, codes = self.theme, list(LANGUAGES)
        self.default_focus = self._welcome.suggested
        left, right = columns(stage, [theme.span(440), FILL], theme.l)
        top, _sky, water = rows(right, [theme.control, FILL, theme.px(170)])
        self.add(Column(self._welcome.panel(), justify="center"), left)
        self.add(_title(), water)
        code = codes[(codes.index(current_language()) + 1) % len(codes)]
        speak = partial(self.app.change_settings, language=code)
        language = Button("language", LANGUAGES[code], speak, "quiet", "globe")
        self.add(Row(_strip(language, self._quit()), justify="end"), top)

    def _quit(self) -> Widget:
        return Button("quit", _("Quit"), self.app.quit, "quiet", "quit")

    def update(self, dt: float) -> None:
        if self.app.time > _NEWS_SECONDS and not self._welcoming and self._follow_news():
            self.rebuild_widgets()
        self._fan.update(dt)

    def describe(self) -> Node:
        """A reader speaks the focus only once, so it cannot wait a frame for the news."""
        if not self._welcoming and self._follow_news():
            self.rebuild_widgets()
        return super().describe()

    def _follow_news(self, afresh: bool = False) -> bool:
        """Read it again if anything that it depends on has changed, and say if it has."""
        from game.scenes.menu.reading import news_of  # It needs the engine, unlike the first frame.

        before, person = self._news, self._store.person
        career = self._store.career(person.id) if person else None
        if afresh or self._read_for != (current_language(), today(), person, career):
            self._read_for = current_language(), today(), person, career
            self._news = news_of(self._store, career)
        return self._news != before

    def _go_on(self) -> None:
        self._follow_news()  # A press can come before the news.
        self.app.go(self._news.next)

    def handle(self, event: Event) -> bool:
        self._fan.follow(self.app.pointer)
        return False

    def draw(self, surface: Surface) -> None:
        art.draw_backdrop(surface, art.SUNSET)
        self._fan.draw(surface)


def _strip(*buttons: Widget) -> Widget:
    """A dark ground, since in a very wide window the sun stands behind these."""

    def ground(surface: Surface, rect: Rect, theme: Theme) -> None:
        paint.rounded(surface, rect, (*INK, 170), theme.radius)

    return Row(*buttons, gap=0, ground=ground).sized(height=38)


def _title() -> Widget:
    return Column(
        Picture(art.title, TITLE_WIDTH, "Tiến Lên", aspect=None),
        Label(_("The card game of Vietnam"), align="center"),
        gap=-4,
        justify="center",
    )
