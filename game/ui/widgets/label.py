"""Text."""

from typing import Literal

from pygame import Surface

from game.ui import text
from game.ui.text import Align
from game.ui.theme import Colour, Style
from game.ui.widgets.base import Role, Widget
from game.ui.widgets.containers import Column

StyleName = Literal["caption", "body", "strong", "heading", "title", "display"]


class Label(Widget):
    """Text that wraps to as many lines as it needs.

    Given `lines`, it is always that high, and is set a little smaller if it must be. `elide` is
    for text that may be cut short, such as a name that a player typed, and means one line unless
    `lines` says more. `size` is in design units, and grows with the text.
    """

    shrinks = True

    def __init__(
        self,
        text: str,
        style: StyleName | Style = "body",
        ink: Colour | None = None,
        *,
        align: Align = "left",
        lines: int | None = None,
        elide: bool = False,
        size: float | None = None,
    ) -> None:
        super().__init__()
        self.text, self.align, self.elide = text, align, elide
        self.lines = lines or (1 if elide else None)
        self._style, self._ink, self._size = style, ink, size

    @property
    def role(self) -> Role:
        return "text" if self.name else "decoration"

    def default_name(self) -> str:
        return self.text

    @property
    def style(self) -> Style:
        style: Style = (
            getattr(self.theme, self._style) if isinstance(self._style, str) else self._style
        )
        if self._size:
            style = style.sized(self.theme.text_px(self._size))
        return style.tinted(self._ink) if self._ink else style

    def measure_width(self) -> int:
        return max(text.width(line, self.style) for line in self.text.split("\n"))

    def measure_height(self, width: int) -> int:
        if self.lines:
            return self.lines * self.style.line_height
        return text.height(self.text, self.style, width) if self.text else 0

    def draw(self, surface: Surface) -> None:
        if self.text:
            wrap = self.lines != 1
            text.draw_text(
                surface, self.text, self.style, self.rect, self.align, wrap=wrap, elide=self.elide
            )


class Heading(Label):
    """The title of a page, a panel or a section."""

    def __init__(
        self,
        text: str,
        style: StyleName | Style = "heading",
        ink: Colour | None = None,
        *,
        align: Align = "left",
        elide: bool = False,
    ) -> None:
        super().__init__(text, style, ink, align=align, lines=1, elide=elide)

    @property
    def role(self) -> Role:
        return "heading"


def with_note(words: str, note: str, ink: Colour | None = None, elide: bool = False) -> Column:
    """A few strong words with a small note under them."""
    below = note and Label(note, "caption", elide=elide)
    return Column(Label(words, "strong", ink, lines=1, elide=elide), below, gap=-1)


def captioned(caption: str, widget: Widget) -> Column:
    """A widget with a small caption over it."""
    return Column(Label(caption, "caption", lines=1), widget, gap=4)


def big_figure(
    caption: str, value: str, style: StyleName = "display", ink: Colour | None = None
) -> Column:
    """A large number over a caption. It shares a row equally with others."""
    number = Label(value, style, ink, align="center", elide=True)
    figure = Column(number, Label(caption, "caption", align="center", lines=1), gap=0)
    return figure.read_as(f"{caption}: {value}").grow()
