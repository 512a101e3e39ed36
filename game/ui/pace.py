"""How often the loop steps, and whether anyone is there to see it."""

import pygame
from pygame import Event

USUAL_RATE, FASTEST_RATE = 60, 120
IDLE_SECONDS = 45.0  # after which the background rests
# Polling and sleeping costs a fifth of the processor time that pygame.event.wait does.
_REST, _IDLE_REST = 0.042, 0.077
_ALERT = 0.5  # seconds at full rate after any input or drawing
_HIDES = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWS = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
_INPUT = (
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.WINDOWFOCUSGAINED,
)


class Pace:
    def __init__(self) -> None:
        self.frame = 1 / USUAL_RATE
        self.patience = IDLE_SECONDS
        self._hidden = False
        self._unattended = self._still = 0.0  # seconds since any input, and since any change

    @property
    def attended(self) -> bool:
        """Whether the window is on show, and has been used lately."""
        return not self._hidden and self._unattended < self.patience

    @property
    def resting(self) -> bool:
        return self._still >= _ALERT

    @property
    def interval(self) -> float:
        """Seconds from one step to the next."""
        if self.resting and not self.attended:
            return _IDLE_REST
        return _REST if self.resting or self._hidden else self.frame

    def follow_screen(self, refresh_rate: int) -> None:
        self.frame = 1 / min(refresh_rate or USUAL_RATE, FASTEST_RATE)

    def notice(self, event: Event) -> None:
        if event.type in _HIDES:
            self._hidden = True
        elif event.type in _SHOWS:
            self._hidden = False
        if event.type in _INPUT or event.type in _SHOWS:
            self.wake()

    def wake(self) -> None:
        self._unattended = 0.0

    def step(self, dt: float, active: bool) -> None:
        self._unattended += dt
        self._still = 0.0 if active else self._still + dt
