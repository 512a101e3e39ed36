"""The one card that a newcomer is shown. It asks two things, and neither needs an answer."""

from functools import partial

from game.i18n.language import N_, _, current_language, pgettext
from game.places import Place, Welcome
from game.storage.profiles import NAME_LIMIT
from game.ui.scene import Shell
from game.ui.widgets import (
    Button,
    Grid,
    Heading,
    Kind,
    Label,
    NameField,
    Panel,
    Row,
    Spacer,
    Widget,
)

_GAMES = {
    "": N_("None yet"),
    "classic": N_("Thirteen"),
    "southern": N_("Southern Tiến Lên"),
    "northern": N_("Northern Tiến Lên"),
    "big-two": N_("Big Two"),
    "taiwan": N_("Taiwanese Big Two"),
    "sam": N_("Sâm Lốc"),
    "zheng": N_("Zheng Shangyou"),
}


class WelcomeCard:
    def __init__(self, app: Shell) -> None:
        self._app, self._name = app, ""
        self._chosen: str | None = None

    @property
    def _game(self) -> str:
        suggested = "southern" if current_language() == "vi" else ""
        return suggested if self._chosen is None else self._chosen

    @property
    def suggested(self) -> str:
        """The gold button. Someone who knows no game is better taught than dealt to."""
        return "play" if self._game else "tutorial"

    def panel(self) -> Widget:
        question, rename = _("What shall we call you?"), partial(setattr, self, "_name")
        field = NameField("name", self._name, rename, _("Name"), NAME_LIMIT, self._enter)
        deal = partial(self._accept, Place.LAST_TABLE)
        teach = partial(self._accept, Place.NEXT_LESSON)
        kinds: tuple[Kind, Kind] = ("normal", "primary") if self._game else ("primary", "normal")
        menu, restore = partial(self._accept, Place.MENU), partial(self._app.go, Place.BACKUPS)
        return Panel(
            Heading(_("Welcome!"), "title"),
            Label(question, "strong"),
            field.named(question),
            Spacer(0),
            Label(_("Which game do you know?"), "strong"),
            Grid(*map(self._game_button, _GAMES), across=2, gap=6),
            Spacer(4),
            Row(
                Button("tutorial", _("Teach me"), teach, kinds[0], "learn").grow(),
                Button("play", pgettext("menu", "Play"), deal, kinds[1], "play").grow(),
                align="stretch",
            ).sized(height=48),
            Row(
                Button("restore", _("Restore a backup"), restore, "quiet").grow(),
                Button("welcome", _("Go to the menu"), menu, "quiet").grow(),
            ),
            padding=(22, 16),
        )

    def _game_button(self, game: str) -> Button:
        choose, chosen = partial(setattr, self, "_chosen", game), game == self._game
        tick = "check" if chosen else None
        return Button(f"know-{game}", _(_GAMES[game]), choose, icon=tick, selected=chosen)

    def _accept(self, then: Place) -> None:
        app, knows = self._app, bool(self._game) and then is not Place.NEXT_LESSON
        taught = knows or then is Place.NEXT_LESSON
        app.change_settings(welcomed=True, show_order=not knows, tutorial_offered=taught)
        app.go(Welcome(self._name, self._game or "classic"))
        app.go(then)

    def _enter(self) -> None:
        """After a name, Enter moves on to the gold button. With none, it presses that."""
        if self._name:
            self._app.scene.focus_on(self.suggested)
        else:
            self._accept(Place.LAST_TABLE if self._game else Place.NEXT_LESSON)
