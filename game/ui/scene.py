"""The base of every screen, and what a screen may ask of the app."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol, TypeVar

from pygame import Event, Rect, Surface

from game.places import Destination
from game.ui.art import draw_backdrop
from game.ui.controls import Controls
from game.ui.display import Display
from game.ui.widgets.base import Control, Widget
from game.ui.widgets.containers import Box
from game.ui.widgets.scroll import Scroller

if TYPE_CHECKING:
    from game.engine.record import Record
    from game.journey.stops import Prize, Stop
    from game.ui.reader.node import Node
    from game.ui.theme import Theme

AnyWidget = TypeVar("AnyWidget", bound=Widget)


class JourneySoFar(Protocol):
    """What a person's journey has opened to them."""

    @property
    def stars(self) -> int: ...

    def has_opened(self, prize: Prize) -> bool: ...

    def is_open(self, stop: Stop) -> bool: ...


class Shell(Display, Protocol):
    """The app, as scenes see it. Anything else that a scene uses is handed to it."""

    listeners: set[str]  # who has asked to hear their cards at a shared laptop

    @property
    def has_reader(self) -> bool:
        """Whether a screen reader is on."""

    @property
    def scene(self) -> Scene:
        """The scene on top."""

    def go(self, to: Destination) -> None:
        """Open another part of the game."""

    def push(self, scene: Scene) -> None:
        """Open one of this scene's own dialogs or pages over it."""

    def pop(self) -> None:
        """Close the scene on top."""

    def reread(self) -> None:
        """What is stored has changed, which the scenes behind a dialog should show."""

    def toast(self, text: str) -> None:
        """Show a passing message."""

    def wake(self) -> None:
        """Somebody is playing, though perhaps not at this keyboard, so nothing should rest."""

    def is_saving(self) -> bool:
        """Whether everything is on disk."""

    def use_profile(self, profile_id: str, shared: bool = False) -> None:
        """Take up that person's language, text size and hand order; with no one, the usual ones.

        On a `shared` screen, any change to those is theirs alone.
        """

    def journey(self) -> JourneySoFar:
        """How far whoever is playing has come, which decides the prizes that are open."""

    def table_of(self, record: Record) -> str:
        """The place or the cloth at which a match is shown again."""

    def share_screen(self, audience: Sequence[str]) -> None:
        """These people all read the screen now, so it takes the largest text that any has."""

    def languages(self) -> list[str]:
        """The one in use, and then any other that someone who shares the screen reads."""

    def quit(self) -> None:
        """End the program after this step."""


class Scene:
    """One screen. `build` makes its widgets from its state, and runs again whenever that changes.

    Nothing is redrawn unless it was invalidated.
    """

    overlay = False  # drawn over a dimmed picture of the scene below
    private = False  # a question about the hand on show, which stays on show beneath it
    withheld = ""  # what a screen reader gets in its place, if it is not the listener's to hear
    shade = (104, 96, 96)
    """What an overlay multiplies the picture below it by."""
    gives_way = False
    """An overlay that is not drawn under another, where its edges would only peep out."""
    conceal = False  # an overlay that hides the scene below altogether
    music: bool | None = False  # None keeps to the choice of the scene below
    place = ""  # whose sound is heard here, in a scene that has no music
    fades = True
    see_through = False  # whether its backdrop shows through its panels
    default_focus: str | None = None  # the control that Enter activates
    arrows_move_focus = True  # False leaves the keys to `handle` until Tab is pressed
    lends_keys = True  # Tab then takes the arrows until Esc. False keeps both for the scene.

    def __init__(self, app: Shell) -> None:
        self.app = app
        self.controls = Controls(self)
        self._stale = True

    @property
    def theme(self) -> Theme:
        """The measures in force."""
        return self.app.theme

    @property
    def rect(self) -> Rect:
        """The whole window."""
        return Rect((0, 0), self.app.size)

    def build(self) -> None:
        """`add` the scene's widgets."""

    def draw(self, surface: Surface) -> None:
        """Draw what lies under the widgets. Only the surface's clip needs drawing."""
        if not self.overlay:
            draw_backdrop(surface)

    def draw_over(self, surface: Surface) -> None:
        """Draw what lies over the widgets."""

    def occupied(self) -> list[tuple[Rect, float]]:
        """What a passing message keeps off if it can: controls above all, then words."""
        self.prepare()
        controls = self.controls
        words = [(w.rect, 1.0) for w in controls.walk() if w.name and not w.children]
        return words + [(c.rect, 4.0) for c in controls.all if not isinstance(c, Scroller)]

    def toast_rooms(self) -> list[Rect]:
        """Where a passing message may go, best first, if the scene wants to choose."""
        return []

    def handle(self, event: Event) -> bool:
        """Take an event that no widget used. True if it was used here."""
        return False

    def skip(self, event: Event) -> bool:
        """A key or a button is pressed. True if that ended an animation, and so does no more."""
        return False

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass. Only the scene on top is updated."""

    def stir(self, dt: float) -> list[Rect]:
        """Move what is only there to look alive, and return the areas to draw again.

        It is called some 30 times a second, but not while the player is idle, the window is hidden
        or motion is reduced. What it draws does not keep the loop at full rate.
        """
        return []

    def back(self) -> None:
        """Answer the Esc key."""
        self.app.pop()

    def ask_before_quitting(self, quit_anyway: Callable[[], object]) -> bool:
        """The window is being closed. True if the scene has asked the person first."""
        return False

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again. A rebuild follows."""

    def reread(self) -> None:
        """What is stored has changed, perhaps while a dialog is on top. A rebuild follows."""

    def cover(self) -> None:
        """Put away what only one person may see, as a scene for anyone is about to open."""

    def leave(self) -> None:
        """The scene is no longer on top."""

    def close(self) -> None:
        """The scene is gone for good."""

    def describe(self) -> Node:
        """The scene as a screen reader finds it."""
        from game.ui.reader.node import Node
        from game.ui.reader.widgets import page_of

        role, key = "dialog" if self.overlay else "page", str(id(self))
        if self.withheld:
            return Node(role, self.withheld, key=key)
        return page_of(role, key, self.controls)

    def add(self, widget: AnyWidget, rect: Rect) -> AnyWidget:
        """Lay `widget` out in `rect`, over those added before it."""
        widget.attach(self)
        widget.place(rect)
        self.controls.widgets.append(widget)
        return widget

    def find(self, name: str) -> Control | None:
        """The control with that id."""
        return self.controls.find(name)

    def focus_on(self, name: str) -> None:
        """Give that control the keyboard, once it is built."""
        self.controls.wanted_focus = name
        self.refresh()

    def refresh(self) -> None:
        """Rebuild and redraw before the next event or frame."""
        self._stale = True

    def invalidate(self, rect: Rect | None = None) -> None:
        """Have that part of the scene, or all of it, drawn again."""
        self.app.invalidate(rect)

    def prepare(self) -> None:
        """Rebuild now, if that is due."""
        if self._stale:
            self.controls.rebuild()
            self._stale = False
            self.invalidate()

    def rebuild_widgets(self) -> None:
        """Rebuild now, and redraw only the widgets. Whatever else changed is the scene's to say."""
        before = self.controls.walk()
        self.controls.rebuild()
        for widget in (*before, *self.controls.walk()):
            if not isinstance(widget, Box) or widget.ground:
                widget.invalidate()

    def paint(self, surface: Surface) -> None:
        """Draw every layer of the scene."""
        self.draw(surface)
        self.controls.draw(surface)
        self.draw_over(surface)
        self.controls.draw_tooltip(surface)
