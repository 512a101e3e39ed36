"""Someone's looks, in the parts from which both their portraits and their figure are drawn."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from tools.art.robes import Weave
from tools.art.svg import at, gradient

TIN = gradient("across", "#F4F7FA", "#B9C4D2", "#7E8CA0")
Build = Literal["broad", "slight", "child", "animal", "toy"]
_COLLARS: dict[Build, tuple[float, float]] = {
    "broad": (-5, 1),
    "slight": (-5, 1),
    "child": (1, 0.8),
    "animal": (-8, 1),
    "toy": (-6, 1),
}
"""How far the clothes are moved down, and their size."""


@dataclass(frozen=True)
class Clothes:
    """Adding a drawing to them sews it on, as a collar or a scarf."""

    colour: str
    weave: Weave | None = None
    trim: str = ""

    def __add__(self, trim: str) -> "Clothes":
        return replace(self, trim=self.trim + trim)


class Likeness(NamedTuple):
    """It is drawn round the point between the eyes."""

    head: str
    clothes: Clothes
    skin: str
    behind: str = ""
    """Hair or a hat that moves with the head, but hangs behind the shoulders."""
    neck: str = ""
    build: Build = "broad"
    slung: str = ""
    """What they carry on their back."""
    held: str = ""
    """What they hold up in a portrait. At the table their hands are busy."""
    framing: tuple[float, float, float] = (0, 0, 1)
    """The shift and scale that fit them into a portrait."""

    def dressed_in(self, drawing: str) -> str:
        """The neck and the clothes, under the chin. A toy's neck stands on its body."""
        down, scale = _COLLARS[self.build]
        parts = (drawing, self.neck) if self.build == "toy" else (self.neck, drawing)
        return at(0, down, *parts, scale=scale)


Sitters = dict[str, tuple[Callable[[str], Likeness], str]]
"""By name: their likeness in any mood, and the colour behind their portrait."""
