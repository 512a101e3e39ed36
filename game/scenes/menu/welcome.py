"""The one card that a newcomer is shown. It asks two things, and can be ignored."""

from collections.abc import Callable
from functools import partial

from game.i18n.language import N_, _, current_language
from game.places import Welcome
from game.storage.profiles import NAME_LIMIT
from game.ui.scene import Shell
from game.ui.widgets import Button, Grid, Heading, Label, NameField, Panel, Row, Spacer, Widget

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
    def __init__(self, app: Shell, deal: Callable[[], None]) -> None:
        self._app, self._deal, self._name = app, deal, ""
        self._chosen: str | None = None

    @property
    def _game(self) -> str:
        suggested = "southern" if current_language() == "vi" else ""
        return suggested if self._chosen is None else self._chosen

    @property
    def has_name(self) -> bool:
        return bool(self._name.strip())

    def panel(self) -> Widget:
        question, rename = _("What shall we call you?"), partial(setattr, self, "_name")
        field = NameField("name", self._name, rename, _("Name"), NAME_LIMIT, self._enter)
        return Panel(
            Heading(_("Welcome!"), "title"),
            Label(question, "strong"),
            field.named(question),
            Spacer(0),
            Label(_("Which game do you know?"), "strong"),
            Grid(*map(self._game_button, _GAMES), across=2, gap=6),
            Spacer(4),
            Row(
                Button("skip-welcome", _("Skip"), self._skip, "quiet").grow(),
                Button("welcome", _("That’s me"), self.accept, icon="check").grow(2),
                align="stretch",
            ).sized(height=44),
        )

    def _game_button(self, game: str) -> Button:
        choose, chosen = partial(setattr, self, "_chosen", game), game == self._game
        tick = "check" if chosen else None
        return Button(f"know-{game}", _(_GAMES[game]), choose, icon=tick, selected=chosen)

    def accept(self) -> None:
        app, knows = self._app, bool(self._game)
        app.change_settings(welcomed=True, show_order=not knows, tutorial_offered=knows)
        app.go(Welcome(self._name, self._game or "classic"))
        app.scene.focus_on("play")

    def _enter(self) -> None:
        """With no name typed, Enter deals, as it does on the menu at any other time."""
        if self._name:
            self.accept()
        else:
            self._deal()

    def _skip(self) -> None:
        self._app.change_settings(welcomed=True, show_order=True)
        self._app.scene.focus_on("play")
