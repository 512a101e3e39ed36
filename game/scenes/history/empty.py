"""What a history scene shows when it has nothing to show."""

from collections.abc import Callable

from pygame import Rect

from game.i18n.language import _
from game.places import Place
from game.ui import art
from game.ui.layout import FILL, centred, rows
from game.ui.scene import Scene, Shell
from game.ui.widgets.buttons import Button, button_width
from game.ui.widgets.labels import Label, Panel, Picture

Remedy = tuple[str, Callable[[], object]]


def add_empty_state(
    scene: Scene, rect: Rect, heading: str, advice: str, remedy: Remedy | None = None
) -> None:
    """A panel with a lotus, what is missing, and a button that does something about it."""
    theme = scene.theme
    inner = scene.add(Panel(rect)).inner(theme)
    lotus = art.ornament("lotus", theme.px(96))
    sizes = [lotus.height, theme.heading.line_height, 3 * theme.body.line_height, theme.control]
    column = centred(inner, min(inner.w, theme.text_px(400)), inner.h)
    picture, top, middle, foot = rows(column, [FILL, *sizes, FILL], theme.s)[1:-1]
    scene.add(Picture(picture, lotus))
    scene.add(Label(top, heading, theme.heading, "center", elide=True))
    scene.add(Label(middle, advice, theme.body, "center", "top", wrap=True))
    if remedy:
        label, act = remedy
        place = centred(foot, max(theme.px(160), button_width(theme, label)), foot.h)
        scene.add(Button("remedy", place, label, act, "primary"))


def invitation(app: Shell) -> Remedy:
    """Offers to set up a table."""

    def set_up() -> None:
        app.pop()
        app.go(Place.SETUP)

    return _("Play a game"), set_up
