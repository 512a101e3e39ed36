"""The frame that most scenes share: a way back, a title, and a body below them."""

from collections.abc import Sequence

from pygame import Rect

from game.i18n.language import _
from game.ui.layout import FILL, centred, inset, rows
from game.ui.scene import Scene
from game.ui.widgets import Child, Heading, IconButton, Row, Spacer, Widget


class Page(Scene):
    """A titled scene. It keeps to a readable size in a very wide or tall window."""

    music = None
    see_through = True
    widest = 1100  # design units
    tallest = 1000

    def title(self) -> str:
        """The heading, in the current language."""
        raise NotImplementedError

    def heading(self) -> Widget:
        """What stands beside the way back."""
        return Heading(self.title(), "title", elide=True)

    def tools(self) -> Sequence[Child]:
        """What stands at the right of the title."""
        return ()

    def content(self) -> Widget:
        """The widget that fills the page below the title."""
        raise NotImplementedError

    @property
    def page_rect(self) -> Rect:
        """What the title and the content share."""
        room = inset(self.rect, self.theme.px(24), self.theme.px(16))
        return centred(room, min(room.w, self.theme.px(self.widest)), room.h)

    def build(self) -> None:
        theme = self.theme
        top, body = rows(self.page_rect, [theme.control, FILL], theme.m)
        back = IconButton("back", "back", self.back, _("Back"))
        self.add(Row(back, self.heading(), Spacer(), *self.tools(), gap=12), top)
        body.h = min(body.h, theme.px(self.tallest))
        self.add(self.content(), body)
