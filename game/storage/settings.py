"""The player's preferences. A new field needs only its line here."""

from dataclasses import dataclass, replace

from game.storage.document import Document, Fields, field
from game.storage.folder import MATCHES
from game.storage.notices import Subject


@dataclass
class Settings:
    language: str = ""  # empty: the system's
    speed: float = 1.0
    reduce_motion: bool = False
    text_size: float = 1.0
    four_colour: bool = False
    card_back: str = ""  # empty: the default design, as for `table`
    table: str = ""
    effects_volume: float = 0.8
    music_volume: float = 0.4
    muted: bool = False
    auto_pass: bool = False
    dim_unplayable: bool = True
    offer_plays: bool = True
    tracker: bool = False
    sort_mode: str = "rank"
    skip_beaten: bool = False  # the table has agreed to skip people who cannot answer
    window_width: int = 0  # zero: not chosen yet
    window_height: int = 0
    full_screen: bool = False
    tutorial_offered: bool = False
    window_place: str = ""  # its top left corner on the desktop, as "x,y"
    maximised: bool = False
    telex: str = ""  # "on" or "off"; empty: on where Vietnamese cannot be typed otherwise
    allow_hints: bool = True  # where several people play
    chop_seconds: float = 4.0  # that several people have to ask for a chop
    double_click: bool = True  # plays a card
    large_cards: bool = False
    large_index: bool = False
    auto_pass_offered: bool = False
    show_order: bool = False  # of ranks and suits, at the table
    welcomed: bool = False
    person: str = ""  # the profile of whoever is playing; empty until there has been a choice
    table_talk: bool = True
    rated: bool = False  # the switch under New game, as it was last set


_RANGES: dict[str, tuple[float, float]] = {
    "speed": (0.25, 8.0),
    "text_size": (0.75, 2.0),
    "chop_seconds": (2.0, 30.0),
    "effects_volume": (0.0, 1.0),
    "music_volume": (0.0, 1.0),
    "window_width": (0, 16384),
    "window_height": (0, 16384),
}
_OF_THIS_SCREEN = ("window_width", "window_height", "window_place", "maximised", "full_screen")
_SET_BY_WELCOME = ("show_order",)


def language_code(text: str) -> str:
    """Such as "vi", for "VI" or "vi-VN"."""
    return text.strip().lower()[:2]


class SettingsFile(Document[Settings]):
    name, subject = "settings.json", Subject.SETTINGS

    def parse(self, fields: Fields) -> Settings:
        """Missing keys keep their defaults, unknown ones are ignored, and numbers stay in range."""
        settings = Settings()
        for name, default in vars(Settings()).items():
            checked = field(fields, name, type(default), default)
            if name in _RANGES:
                low, high = _RANGES[name]
                checked = min(max(checked, low), high)
            elif isinstance(checked, str) and name != "person":
                checked = language_code(checked) if name == "language" else checked.strip().lower()
            setattr(settings, name, checked)
        return settings

    def dump(self, value: Settings) -> Fields:
        return vars(value)

    def take_in(self, other: Document[Settings]) -> None:
        """Only onto a new computer. Once it has been played on, a default may be a choice too."""
        if not self._folder.names(MATCHES):
            super().take_in(other)

    def merged(self, ours: Settings, theirs: Settings) -> Settings:
        """Whatever has been chosen here stands."""
        untouched = (name for name, value in vars(Settings()).items() if vars(ours)[name] == value)
        kept = _OF_THIS_SCREEN + _SET_BY_WELCOME * ours.welcomed
        return replace(ours, **{n: vars(theirs)[n] for n in untouched if n not in kept})
