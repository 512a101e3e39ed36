"""The frame that most scenes share: a way back, a title, and a body below them."""

from pygame import Rect

from game.i18n.language import _
from game.ui import text
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.scene import Scene
from game.ui.widgets.buttons import IconButton
from game.ui.widgets.labels import Label


class Page(Scene):
    """A titled scene. It keeps to a readable width in a very wide window."""

    music = None
    widest = 1100  # design units
    header: Rect  # the free room to the right of the title
    body: Rect

    def title(self) -> str:
        """The heading, in the current language."""
        raise NotImplementedError

    def build_page(self, body: Rect) -> None:
        """Add the page's own widgets."""
        raise NotImplementedError

    def build(self) -> None:
        theme, title = self.theme, self.title()
        room = inset(self.rect, theme.px(24), theme.px(16))
        room = centred(room, min(room.w, theme.px(self.widest)), room.h)
        top, self.body = rows(room, [theme.control, FILL], theme.m)
        wide = min(text.width(title, theme.title), top.w - top.h - 2 * theme.m)
        back, heading, self.header = columns(top, [top.h, wide, FILL], theme.m)
        self.add(IconButton("back", back, "back", self.back, _("Back")))
        self.add(Label(heading, title, theme.title, elide=True))
        self.build_page(self.body)
