"""The first screen. It only names where it leads, which keeps the launch short."""

from functools import partial

from pygame import Event, Rect, Surface

from game.i18n.dates import today
from game.i18n.language import LANGUAGES, N_, _, current_language, pgettext
from game.places import Place
from game.scenes.menu.fan import Fan, FanRoom
from game.scenes.menu.plates import News, person_row, plates
from game.scenes.menu.welcome import WelcomeCard
from game.storage.store import Store
from game.ui import art, paint
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.scene import Scene, Shell
from game.ui.theme import EGGSHELL, GOLD_DARK, INK, Theme
from game.ui.widgets import (
    Button,
    Column,
    Grid,
    IconButton,
    Label,
    Picture,
    Row,
    Widget,
    with_note,
)

COLUMN_WIDTH = 356
_NEWS_SECONDS = 0.03
_PLACES = (
    ("rules", N_("Rules"), "book", Place.RULES),
    ("record", N_("Your record"), "chart", Place.STANDING),
    ("players", N_("Players"), "people", Place.PLAYERS),
    ("settings", N_("Settings"), "settings", Place.SETTINGS),
)


class MenuScene(Scene):
    """The title and the ways in on the left, a fan of cards on the right."""

    music = True

    def __init__(self, app: Shell, store: Store) -> None:
        super().__init__(app)
        self._store = store
        self._fan = Fan(app)
        self._welcome = WelcomeCard(app, partial(self._sit_down, Place.LAST_TABLE))
        self._unfinished = False
        self._news = News()
        self._news_for: object = None  # a language and a day; cleared to have the news read again

    @property
    def _welcoming(self) -> bool:
        settings = self.app.settings
        return not (settings.welcomed or settings.tutorial_offered or self._store.profiles.all())

    def enter(self) -> None:
        self._unfinished, self._news_for = self._store.has_match(), None
        self.default_focus = "continue" if self._unfinished else "play"
        if self._unfinished:
            self.focus_on("continue")
        elif self._welcoming:
            self.focus_on("name")

    def leave(self) -> None:
        self._fan.put_away()

    def back(self) -> None:
        self.focus_on("quit")

    def build(self) -> None:
        theme = self.theme
        stage = centred(self.rect, min(self.rect.w, theme.px(1040)), theme.px(600))
        left, right = columns(
            inset(stage, theme.px(44), theme.m), [theme.px(COLUMN_WIDTH), FILL], theme.xl
        )
        self.add(self._ways_in(), left)
        side = Column(self._welcome.panel(), justify="center") if self._welcoming else self._side()
        self.add(side, rows(right, [theme.px(54), FILL, theme.l])[1])
        self.add(self._corner(), Rect(0, theme.m, self.rect.w - theme.m, theme.control))

    def update(self, dt: float) -> None:
        if self._welcoming:
            return
        if self.app.time > _NEWS_SECONDS:
            self._follow_news()
        self._fan.update(dt)

    def _follow_news(self) -> None:
        from game.scenes.menu import news  # It needs the engine, unlike the first frame.

        now = current_language(), today()
        stale, self._news_for = self._news_for != now, now
        latest = news.with_career(news.news_of(self._store) if stale else self._news, self._store)
        if latest != self._news:
            self._news = latest
            self.rebuild_widgets()

    def handle(self, event: Event) -> bool:
        self._fan.follow(self.app.pointer)
        return False

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        if not self._welcoming:
            self._fan.draw(surface)

    def _sit_down(self, place: Place) -> None:
        if self._welcoming:
            self._welcome.accept()
        self.app.go(place)

    def _open_evening(self) -> None:
        """An evening names its own people, so a welcome with no name typed makes no player."""
        if self._welcoming and self._welcome.has_name:
            self._welcome.accept()
        self.app.go(Place.EVENING)

    def _ways_in(self) -> Widget:
        go, large = self.app.go, self.theme.heading.sized(self.theme.px(22))
        deal, tip = (
            partial(self._sit_down, Place.LAST_TABLE),
            _("Deal at once, at the last table you set up"),
        )
        play = Button("play", pgettext("menu", "Play"), deal, icon="cards", tooltip=tip)
        resume = None
        if self._unfinished:
            button = Button(
                "continue",
                _("Continue"),
                partial(go, Place.CONTINUE),
                "primary",
                "play",
                style=large,
            )
            about = Label(self._news.match, "caption", EGGSHELL, align="center", elide=True)
            resume = Column(button.sized(height=52), about, gap=4)
        else:
            play.kind, play.icon, play.style = "primary", "play", large
        set_up, tip = (
            partial(self._sit_down, Place.SETUP),
            _("Choose the players, the rules and the length"),
        )
        new = Button("new", _("New game"), set_up, icon="plus", tooltip=tip)
        phones = Button("evening", _("Family evening"), self._open_evening, icon="people")
        places = (
            Button(name, _(text), partial(go, to), icon=icon) for name, text, icon, to in _PLACES
        )
        return Column(
            Column(
                Picture(art.title, COLUMN_WIDTH, "Tiến Lên", aspect=None),
                Label(_("The card game of Vietnam"), align="center"),
                gap=0,
                padding=(0, 4),
            ),
            resume,
            Grid(play, new, across=2).sized(height=40 if resume else 56),
            phones.sized(height=40 if resume else 44),
            Grid(*places, across=2, gap=6 if resume else 8),
            gap=7 if resume else 12,
            justify="center",
        )

    def _side(self) -> Widget:
        news, career = self._news, self._news.career
        newcomer = not (self.app.settings.tutorial_offered or (career and career.latest))
        return Column(
            person_row(self.app, news).sized(height=50),
            FanRoom(self._fan),
            newcomer and self._offer(),
            plates(self.app, news),
        )

    def _offer(self) -> Widget:
        def ground(surface: Surface, rect: Rect, theme: Theme) -> None:
            paint.rounded(surface, rect, (*INK, 190), theme.px(14), GOLD_DARK, theme.hairline)

        decline = partial(self.app.change_settings, tutorial_offered=True)
        note = _("No thanks. It stays under Learn.")
        return Row(
            with_note(_("New to Tiến Lên?"), _("Learn by playing, in a few minutes.")).grow(),
            Button("tutorial", _("Teach me"), self._start_tutorial),
            IconButton("no-tutorial", "close", decline, note, "quiet").sized(30, 30),
            padding=(14, 11),
            ground=ground,
        )

    def _start_tutorial(self) -> None:
        self.app.change_settings(tutorial_offered=True)
        self.app.go(Place.NEXT_LESSON)

    def _corner(self) -> Widget:
        app, muted, codes = self.app, self.app.settings.muted, list(LANGUAGES)
        code = codes[(codes.index(current_language()) + 1) % len(codes)]
        speak = partial(app.change_settings, language=code)
        icon, note = ("mute", _("Turn sound on (M)")) if muted else ("sound", _("Mute (M)"))
        return Row(
            Button("language", LANGUAGES[code], speak, "quiet", "globe"),
            IconButton("mute", icon, partial(app.change_settings, muted=not muted), note, "quiet"),
            IconButton("about", "info", partial(app.go, Place.ABOUT), _("About"), "quiet"),
            Button("quit", _("Quit"), app.quit, "quiet", "quit"),
            gap=4,
            justify="end",
        )
