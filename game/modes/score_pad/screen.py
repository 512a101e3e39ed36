"""What the score pad shows and what may be tapped. The window and the phones only draw this."""

from typing import Generic, Literal, NamedTuple, TypeVar

from game.engine.record import Seat
from game.session.presenter.screen import ScoreLine

T = TypeVar("T")


class Key(NamedTuple):
    name: str
    label: str
    note: str = ""
    player: Seat | None = None
    on: bool | None = None
    """Whether it is chosen, if it is a choice."""
    enabled: bool = True
    primary: bool = False
    guarded: bool = False
    """It must not take the second half of a double tap on the key that stood there before."""
    points: int | None = None
    """What a face will score, for a screen that is too small to keep the rows in sight."""


class KeyGroup(NamedTuple):
    kind: Literal["faces", "people", "numbers", "words", "marks", "games"]
    """`people` are small faces. A tap on one of the `marks` removes it."""
    title: str
    keys: tuple[Key, ...]
    note: str = ""


class PadRow(NamedTuple):
    """What one person will score, and why."""

    player: Seat
    standing: str
    points: int
    lines: tuple[ScoreLine, ...] = ()


class PadScreen(NamedTuple):
    title: str = ""
    tabs: tuple[Key, ...] = ()
    groups: tuple[KeyGroup, ...] = ()
    rows: tuple[PadRow, ...] = ()
    """Best first. There are none until there is a whole result."""
    message: str = ""
    saved: bool = False
    """Whether the message says that this device's entry is on the score."""
    problem: str = ""
    """Why it cannot be saved, if that is not simply because it is unfinished."""
    actions: tuple[Key, ...] = ()
    is_adjustment: bool = False
    """Whether its people are there to be given points, and not to say who did what in a game."""

    @property
    def keys(self) -> list[Key]:
        return [*self.tabs, *(key for group in self.groups for key in group.keys), *self.actions]


class Taps(Generic[T]):
    """What each key leads to. It is noted as the key is listed, so nothing else can be tapped."""

    def __init__(self) -> None:
        self.by_name: dict[str, T] = {}

    def offer(self, key: Key, then: T) -> Key:
        if key.enabled:
            self.by_name[key.name] = then
        return key
