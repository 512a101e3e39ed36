"""The one card that a newcomer is shown. It asks two things, and can be ignored."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.i18n.language import N_, _, current_language
from game.places import Welcome
from game.storage.profiles import NAME_LIMIT
from game.ui.layout import FILL, Stack, columns, grid
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button
from game.ui.widgets.field import NameField
from game.ui.widgets.labels import Label, Panel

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
    def __init__(self, scene: Scene, deal: Callable[[], None]) -> None:
        self._scene, self._deal, self._name = scene, deal, ""
        self._chosen: str | None = None

    @property
    def _game(self) -> str:
        suggested = "southern" if current_language() == "vi" else ""
        return suggested if self._chosen is None else self._chosen

    def build(self, card: Rect) -> None:
        add, theme = self._scene.add, self._scene.theme
        room = add(Panel(card)).inner(theme)
        stack = Stack(room, theme.s)
        add(Label(stack.take(theme.px(44)), _("Welcome!"), theme.title))
        add(Label(stack.take(theme.px(26)), _("What shall we call you?"), theme.strong))
        rename, field = partial(setattr, self, "_name"), stack.take(theme.control)
        add(NameField("name", field, self._name, rename, _("Name"), NAME_LIMIT, self._enter))
        add(Label(stack.take(theme.px(30)), _("Which game do you know?"), theme.strong))
        cells = grid(stack.take(theme.px(176)), 2, 4, theme.px(6))
        for cell, (game, label) in zip(cells, _GAMES.items(), strict=True):
            choose, chosen = partial(setattr, self, "_chosen", game), game == self._game
            add(
                Button(
                    f"know-{game}",
                    cell,
                    _(label),
                    choose,
                    "normal",
                    "check" if chosen else None,
                    chosen,
                )
            )
        foot = Rect(room.x, room.bottom - theme.px(44), room.w, theme.px(44))
        skip, done = columns(foot, [FILL, 2.0], theme.m)
        add(Button("skip-welcome", skip, _("Skip"), self._skip, "quiet"))
        add(Button("welcome", done, _("That’s me"), self.accept, icon="check"))

    def accept(self) -> None:
        app, knows = self._scene.app, bool(self._game)
        app.change_settings(welcomed=True, show_order=not knows, tutorial_offered=knows)
        app.go(Welcome(self._name, self._game or "classic"))

    def _enter(self) -> None:
        """With no name typed, Enter deals, as it does on the menu at any other time."""
        if self._name:
            self.accept()
        else:
            self._deal()

    def _skip(self) -> None:
        self._scene.app.change_settings(welcomed=True, show_order=True)
