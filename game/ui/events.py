"""Turns the system's raw events into the ones that scenes are promised."""

import pygame
from pygame import Event, Rect

from game.ui.widgets.base import DIRECTIONS

NOWHERE = (-1, -1)
_POINTER = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_WHEEL_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
# Enter and Space never repeat, so a held key cannot play on or lift the next player's curtain.
_REPEATING = frozenset(DIRECTIONS) | {
    pygame.K_TAB,
    pygame.K_BACKSPACE,
    pygame.K_DELETE,
    pygame.K_PAGEUP,
    pygame.K_PAGEDOWN,
}
# An input method may send Backspace with no release before the letter that replaces it.
_ENDS_REPEAT = (pygame.WINDOWFOCUSLOST, pygame.TEXTINPUT)
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.4, 0.06


class Events:
    """Gives pointer positions in pixels, and repeats the keys that should."""

    def __init__(self) -> None:
        self._held: Event | None = None
        self._repeat_at = 0.0
        self._field: Rect | None = None
        pygame.key.stop_text_input()

    def read(self, now: float, density: float) -> list[Event]:
        """Everything that has happened since the last call."""
        events = []
        for event in pygame.event.get():
            if event.type not in _POINTER:
                self._note_keys(event, now)
                events.append(event)
            elif getattr(event, "button", None) not in _WHEEL_BUTTONS:
                position = (round(event.pos[0] * density), round(event.pos[1] * density))
                clicks = 2 - getattr(event, "clicks", 1) % 2  # a third click starts afresh
                events.append(Event(event.type, {**event.dict, "pos": position, "clicks": clicks}))
        if self._held and now >= self._repeat_at:
            self._repeat_at = now + _REPEAT_INTERVAL
            events.append(self._held)
        return events

    def direct_text(self, field: Rect | None, density: float) -> None:
        """Turn text input on only for a field: an input method would swallow shortcut keys."""
        if field == self._field:
            return
        if field is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect([round(measure / density) for measure in field])
            pygame.key.start_text_input()
        self._field = field.copy() if field else None

    def _note_keys(self, event: Event, now: float) -> None:
        if event.type == pygame.KEYDOWN:
            event.mod = getattr(event, "mod", 0)
            self._held = event if event.key in _REPEATING else None
            self._repeat_at = now + _REPEAT_DELAY
        elif event.type in _ENDS_REPEAT or (
            event.type == pygame.KEYUP and self._held and event.key == self._held.key
        ):
            self._held = None
