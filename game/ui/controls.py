"""A scene's widgets: which has the pointer, which has the keyboard, and where events go."""

from collections.abc import Collection, Sequence

import pygame
from pygame import Event, Rect, Surface

from game.guard import Guard
from game.ui import paint
from game.ui.display import Position
from game.ui.theme import EGGSHELL, INK
from game.ui.tooltip import Tooltip
from game.ui.widgets.base import DIRECTIONS, ENTER_KEYS, Control, FocusState, Owner, Widget, clipped
from game.ui.widgets.scroll import Scroller

_STEPS_IN_A_NOTCH = 12


class Controls(FocusState):
    """The widgets of one scene, and the state that outlives each rebuild of them."""

    def __init__(self, scene: Owner) -> None:
        self.scene = scene
        self.widgets: list[Widget] = []
        self.all: list[Control] = []
        self.wanted_focus: str | None = None
        self.only: Collection[str] | None = None  # the ids that the keyboard is kept to, if any
        self.comes_back = False  # whether Tab's round includes the scene's own use of the keys
        self.tab_from = ""  # the control that Tab moves on from while none has the focus
        self.guard = Guard(lambda: scene.app.time)
        self._tooltip = Tooltip(scene)
        self._pressed = ""  # That control needs no tooltip until the pointer has left it.
        self._clicked = False  # since the scene last came to the top
        self._unscrolled = 0.0

    @property
    def typing(self) -> Control | None:
        """The field that text goes to, if any."""
        return self.focus if self.focus and self.focus.takes_text else None

    def find(self, name: str) -> Control | None:
        """The control with that id."""
        return next((control for control in self.all if control.id == name), None)

    def walk(self) -> list[Widget]:
        """Every widget, in reading order."""
        return [widget for root in self.widgets for widget in root.walk()]

    def rebuild(self) -> None:
        """Have the scene make its widgets again, and hand each the state of the one it replaces."""
        old = {control.id: control for control in self.all}
        self.widgets, self.awake = [], True
        self.scene.build()
        self.all = [widget for widget in self.walk() if isinstance(widget, Control)]
        for control in self.all:
            if type(replaced := old.get(control.id)) is type(control):
                control.adopt(replaced)
        for control in self.all:
            control.settle()
        self.guard.show(control.guard_key for control in self.all if control.deed)
        self.held = self.find(self.held.id) if self.held else None
        self.hovered = self._at(self.scene.app.pointer)
        self._restore_focus(first=not old)

    def release(self) -> None:
        """Let go of the pointer, as when another scene covers this one."""
        self.hovered = self.held = None
        self._clicked = False
        self._tooltip.follow(None, 0.0)
        for control in self.all:
            control.glow = 0.0

    def set_focus(self, control: Control | None) -> None:
        """Give `control` the keyboard, and scroll it into view."""
        for changed in (self.focus, control):
            if changed:
                changed.invalidate()
        if control and control is not self.focus:
            control.gain_focus()
        self.focus = control
        if control and control.area:
            control.area.reveal(control.rect.inflate(0, 2 * self.scene.theme.l))

    def update(self, dt: float) -> None:
        """Let time pass."""
        if not self.awake:
            return
        self.awake = False
        for control in self.all:
            control.update(dt)
        subject = self.focus if self.scene.app.keyboard else self.hovered
        if self.held and self.held.enabled and not self.held.takes_text:
            self._pressed = self.held.id
        elif not subject or subject.id != self._pressed:
            self._pressed = ""
        self._tooltip.follow(None if self.held or self._pressed else subject, dt)
        self.awake |= self._tooltip.waiting

    def draw(self, surface: Surface) -> None:
        """Draw the widgets that touch the surface's clip, then the focus ring."""
        shown = surface.get_clip()
        for widget in self.widgets:
            if widget.reach.colliderect(shown):
                widget.draw(surface)
        if self.focus and self.scene.app.keyboard:
            theme = self.scene.theme
            ring = self.focus.rect.inflate(2 * theme.xs, 2 * theme.xs)
            radius = theme.radius + theme.xs
            with clipped(surface, self.focus.area.view if self.focus.area else ring):
                paint.rounded(surface, ring, None, radius, INK, theme.px(3))
                paint.rounded(surface, ring, None, radius, EGGSHELL, theme.px(2))

    def draw_tooltip(self, surface: Surface) -> None:
        """Draw the tooltip, which lies over everything else in the scene."""
        self._tooltip.draw(surface)

    def handle(self, event: Event) -> bool:
        """Offer an event to the controls. False leaves it for the scene."""
        self.awake = True
        if event.type == pygame.MOUSEMOTION:
            self._point(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._press(event.pos, event.clicks)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._let_go(event.pos)
        elif event.type == pygame.MOUSEWHEEL:
            return self._wheel(getattr(event, "precise_y", event.y))
        elif event.type == pygame.KEYDOWN:
            return self._key(event)
        elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING) and self.typing:
            self.typing.type(event)
            return True
        elif event.type == pygame.WINDOWLEAVE:
            self.hovered = None
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.held = None
        return False

    def _restore_focus(self, first: bool) -> None:
        wanted, self.wanted_focus = self.wanted_focus, None
        lost, self.focus = self.focus, self.find(self.focus.id) if self.focus else None
        if wanted:
            self.set_focus(self.find(wanted))
        elif first and self.scene.arrows_move_focus:
            self.set_focus(self._default())
        if self.focus and not self._is_reachable(self.focus):
            self.focus = None
        if lost and lost.takes_text and not self.focus:
            self.focus = self._default()  # Enter submitted the field, and may be pressed again.
        if lost and not self.focus and self.scene.arrows_move_focus and self.scene.app.keyboard:
            here = pygame.Vector2(lost.rect.center)
            others = (control for control in self.all if control.focusable)
            self.focus = min(others, key=lambda c: here.distance_to(c.rect.center), default=None)

    def _is_reachable(self, control: Control) -> bool:
        return control.focusable and (self.only is None or control.id in self.only)

    def _default(self) -> Control | None:
        control = self.find(self.scene.default_focus) if self.scene.default_focus else None
        return control if control and control.focusable else None

    def _at(self, position: Position) -> Control | None:
        return next((c for c in reversed(self.all) if c.contains(position)), None)

    def _point(self, position: Position) -> None:
        self.hovered = self._at(position)
        if self.held:
            self.held.drag(position)
        elif self.hovered:
            self.hovered.hover(position)

    def _press(self, position: Position, clicks: int) -> bool:
        control = self.hovered = self._at(position)
        if control and clicks > 1 and not self._clicked:
            return True  # the rest of a double click that was aimed at the scene before
        self._clicked = True
        shares_keys = self.scene.arrows_move_focus
        keeps = control and (control.takes_text or (control.keeps_focus and shares_keys))
        self.set_focus(control if control and keeps and control.focusable else None)
        if control and control.enabled:
            self.held = control
            control.invalidate()
            control.press(position, clicks)
        return control is not None

    def _let_go(self, position: Position) -> None:
        control, self.held = self.held, None
        if control:
            control.invalidate()
            if control.enabled and control.contains(position):
                control.click(position)

    def _wheel(self, notches: float) -> bool:
        pointer = self.scene.app.pointer
        scrollers = [c for c in self.all if isinstance(c, Scroller) and c.contains(pointer)]
        if scrollers:
            # A trackpad sends fractions of a notch, which must not each round away to nothing.
            self._unscrolled -= notches
            lines = round(self._unscrolled * _STEPS_IN_A_NOTCH) / _STEPS_IN_A_NOTCH
            self._unscrolled -= lines
            scrollers[-1].scroll_lines(lines)
            self._point(pointer)
        return bool(scrollers)

    def _key(self, event: Event) -> bool:
        if self.focus and self.focus.key(event):
            return True
        reachable = [control for control in self.all if self._is_reachable(control)]
        if event.key == pygame.K_TAB and reachable:
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            is_last = self.comes_back and self.focus is reachable[-1 if step > 0 else 0]
            here = self.focus or (self.find(self.tab_from) if self.tab_from else None)
            self.set_focus(None if is_last else _next_in_order(reachable, here, step))
            return True
        if event.key in ENTER_KEYS and (default := self._default()):
            default.activate()
            return True
        is_lent = self.focus and self.scene.lends_keys and not self.scene.arrows_move_focus
        if event.key == pygame.K_ESCAPE and is_lent:
            self.set_focus(None)
            return True
        if event.key in DIRECTIONS and reachable and (is_lent or self.scene.arrows_move_focus):
            self._steer(reachable, DIRECTIONS[event.key])
            return True
        if event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            scrollers = [c for c in self.all if isinstance(c, Scroller) and c.limit]
            area = self.focus.area if self.focus else None
            return bool(scrollers) and (area or scrollers[-1]).key(event)
        return False

    def _steer(self, reachable: Sequence[Control], direction: tuple[int, int]) -> None:
        if self.focus is None:
            self.set_focus(self._default() or reachable[0])
            return
        target, area = _nearest(reachable, self.focus, direction), self.focus.area
        if area and direction[1]:
            # Text between or beyond the controls must be read too, so scroll through it.
            near = area.view.inflate(0, area.view.h)
            in_reach = target and target.area is area and near.colliderect(target.rect)
            if not in_reach and area.scroll_lines(direction[1]):
                return
        if target:
            self.set_focus(target)


def _next_in_order(controls: Sequence[Control], current: Control | None, step: int) -> Control:
    """The control `step` places on from `current`, going round at the ends."""
    if current is None or current not in controls:
        return controls[0 if step > 0 else -1]
    return controls[(controls.index(current) + step) % len(controls)]


def _nearest(
    controls: Sequence[Control], current: Control, direction: tuple[int, int]
) -> Control | None:
    """The control that lies best in `direction`, looking first in the same scrolling area."""
    ahead = [
        (control.area is not current.area, distance, number)
        for number, control in enumerate(controls)
        if control is not current
        and (control.area in (None, current.area) or control.contains(control.rect.center))
        and (distance := _distance(current.rect, control.rect, direction)) is not None
    ]
    return controls[min(ahead)[2]] if ahead else None


def _distance(start: Rect, end: Rect, direction: tuple[int, int]) -> float | None:
    if direction[0]:
        start, end = (Rect(r.y, r.x, r.h, r.w) for r in (start, end))
    gap = end.y - start.bottom if sum(direction) > 0 else start.y - end.bottom
    if gap < -min(start.h, end.h) / 2:
        return None
    aside = max(0, end.x - start.right + 1, start.x - end.right + 1)
    # Being in line counts for more than being near.
    return gap + 3 * aside + (start.h if aside else 0) + abs(end.x - start.x) / 100
