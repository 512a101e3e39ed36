"""A scene that builds up, a beat at a time, to something worth waiting for."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from pygame import Event

from game.i18n.spoken import sentences
from game.ui.flourish import Flourish
from game.ui.scene import Scene, Shell


class Beat(NamedTuple):
    name: str
    seconds: float
    """Until the next one."""
    sound: str = ""
    words: str = ""
    """What a screen reader says as it begins."""
    flourish: Callable[[], object] | None = None
    """Throws things into the air, unless motion is reduced."""


class Occasion(Scene):
    """Its last beat is what it builds up to, and it should add no control until it is `over`.

    One press skips to the end and does nothing else. Reduced motion begins there. Either way,
    the last beat is still heard, and a screen reader is still told every one.
    """

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.particles = Flourish()
        """For the scene to draw, under whatever must stay readable."""
        self.over = False
        self._beats: Sequence[Beat] = ()
        self._starts: dict[str, float] = {}
        self._clock, self._begun = 0.0, 0

    def begin(self, beats: Sequence[Beat]) -> None:
        *starts, self._length = accumulate((beat.seconds for beat in beats), initial=0.0)
        self._beats = beats
        self._starts = {beat.name: start for beat, start in zip(beats, starts, strict=True)}

    def reached(self, beat: str) -> bool:
        return self.over or self._clock > self._starts[beat]

    def since(self, beat: str, seconds: float) -> float:
        """How far a movement has come that starts with the beat and takes so long, from 0 to 1."""
        share = (self._clock - self._starts[beat]) / seconds
        return 1.0 if self.over else min(1.0, max(0.0, share))

    def animate(self) -> None:
        """Invalidate whatever is moving. It is called in each frame until the occasion is over."""

    def update(self, dt: float) -> None:
        if not self.over:
            self._advance(self._length if self.app.settings.reduce_motion else dt)
        self.particles.step(self, dt)

    def skip(self, event: Event) -> bool:
        if self.over:
            return False
        self._advance(self._length)
        return True

    def leave(self) -> None:
        self.particles.clear()

    def _advance(self, seconds: float) -> None:
        self._clock += seconds
        self.over = self._clock >= self._length
        due = [beat for beat in self._beats[self._begun :] if self.reached(beat.name)]
        self._begun += len(due)
        if due:
            self.app.announce(sentences(*(beat.words for beat in due)))
            if due[-1].sound:
                self.app.sound.play(due[-1].sound)
            if due[-1].flourish and not self.app.settings.reduce_motion:
                due[-1].flourish()
        if self.over and self.default_focus:
            self.focus_on(self.default_focus)
        elif due or self.over:
            self.refresh()
        self.animate()
