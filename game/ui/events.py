"""Turns the system's raw events into the ones that scenes are promised."""

import pygame
from pygame import Event, Rect, Vector2

from game.ui.widgets.base import DIRECTIONS, ENTER_KEYS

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
_OTHER_SCRIPTS = range(0x370, 0x110000)  # Greek and all that follows it in Unicode
_NO_SYMBOL = 1 << 30  # what SDL on X11 calls a key that types several characters, or none
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI


class Events:
    """Gives pointer positions in pixels, and repeats the keys that should.

    A key press has a Latin letter for its `key` in any layout. With Ctrl, Cmd or Alt held it has
    no `key`, unless it is undo, redo or Alt+Enter; `chord` names the key whatever is held.
    """

    def __init__(self) -> None:
        self._held: Event | None = None
        self._repeat_at = 0.0
        self._field: Rect | None = None
        pygame.key.stop_text_input()
        # The sound's thread causes these whenever it opens the device, and they are not input.
        pygame.event.set_blocked((pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED))

    def read(self, now: float, density: Vector2) -> list[Event]:
        """Everything that has happened since the last call."""
        events = []
        for event in pygame.event.get():
            if event.type not in _POINTER:
                self._note_keys(event, now)
                events.append(event)
            elif getattr(event, "button", None) not in _WHEEL_BUTTONS:
                position = (round(event.pos[0] * density.x), round(event.pos[1] * density.y))
                clicks = 2 - getattr(event, "clicks", 1) % 2  # a third click starts afresh
                events.append(Event(event.type, {**event.dict, "pos": position, "clicks": clicks}))
        if any(event.type == pygame.TEXTEDITING for event in events):
            # An input method may pass Enter on before the word that Enter finished.
            events.sort(key=lambda e: e.type == pygame.KEYDOWN and e.key in ENTER_KEYS)
        if self._held and now >= self._repeat_at:
            self._repeat_at = now + _REPEAT_INTERVAL
            events.append(self._held)
        return events

    def direct_text(self, field: Rect | None, density: Vector2) -> None:
        """Turn text input on only for a field: an input method would swallow shortcut keys."""
        if field == self._field:
            return
        pygame.key.stop_text_input()  # or a half-typed word would follow into the next field
        if field:
            pygame.key.start_text_input()  # first, or macOS has nothing to place
            scales = (*density, *density)
            pygame.key.set_text_input_rect([n / by for n, by in zip(field, scales, strict=True)])
        self._field = field.copy() if field else None

    def _note_keys(self, event: Event, now: float) -> None:
        if event.type == pygame.KEYDOWN:
            event.mod, event.chord = getattr(event, "mod", 0), _latin_key(event)
            event.key = event.chord if _is_for_scenes(event.chord, event.mod) else pygame.K_UNKNOWN
            self._held = event if event.chord in _REPEATING else None
            self._repeat_at = now + _REPEAT_DELAY
        elif event.type in _ENDS_REPEAT or (
            event.type == pygame.KEYUP and self._held and event.key == self._held.chord
        ):
            self._held = None


def _latin_key(event: Event) -> int:
    """Russian, Thai and Khmer keyboards have the US letters printed beside their own."""
    place: int = getattr(event, "scancode", 0) - pygame.KSCAN_A
    key: int = event.key
    foreign = key in _OTHER_SCRIPTS or key in (pygame.K_UNKNOWN, _NO_SYMBOL)
    return pygame.K_a + place if foreign and 0 <= place < 26 else key


def _is_for_scenes(key: int, mod: int) -> bool:
    if mod & pygame.KMOD_ALT:
        return key in ENTER_KEYS
    return not mod & _COMMAND or key in (pygame.K_z, pygame.K_y)
