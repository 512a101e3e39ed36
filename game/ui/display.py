"""What drawing may ask of the app."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from pygame import Rect

    from game.engine.rules import Rules
    from game.storage.settings import Settings
    from game.ui.sound import Sound
    from game.ui.theme import Theme

Position = tuple[int, int]


class Appearance(Protocol):
    """How someone with a profile is shown."""

    @property
    def name(self) -> str: ...
    @property
    def avatar(self) -> str: ...
    @property
    def colour(self) -> str: ...


class Display(Protocol):
    sound: Sound
    theme: Theme
    size: tuple[int, int]
    time: float  # seconds of steps so far
    pointer: Position
    keyboard: bool  # whether the keyboard was used last, so that the focus shows

    @property
    def settings(self) -> Settings: ...

    def change_settings(self, **fields: object) -> None:
        """Set those fields, put them into effect and save them."""

    def invalidate(self, rect: Rect | None = None) -> None:
        """Have that part of the window, or all of it, drawn again."""

    def announce(self, text: str, private: bool = False) -> None:
        """Have a screen reader say `text`. A `private` one is never carried to another page."""

    def person(self, profile_id: str) -> Appearance | None:
        """Whoever has that profile, as they are now."""

    def saved_name(self, rules: Rules, picked_as: str = "") -> str | None:
        """The name that the player has saved these rules under."""
