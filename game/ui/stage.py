"""The stack of scenes, and the redrawing of whatever part of the top one has changed."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import pygame
from pygame import Event, Rect, Surface

from game.ui.art import draw_backdrop
from game.ui.scene import Scene
from game.ui.surface_cache import drawn_within, drop_old_backdrops, mark_backdrops
from game.ui.tween import Tween, ease_in_out

_FADE_SECONDS = 0.18
_PAINT_SECONDS = 0.015
_LONGEST_WAIT = 0.4  # seconds that the end of a fade waits for pictures
_STIR_SECONDS = 0.03
_MOST_RECTS = 8
_COST_OF_A_RECT = 100_000  # in pixels that could be drawn in the same time


class _Fade:
    """The new scene is drawn aside, and a little more of it is mixed into the window each frame."""

    def __init__(self, like: Surface) -> None:
        self.target = Surface(like.get_size(), 0, like)
        self.left = Tween(1, 0, _FADE_SECONDS, ease_in_out)  # the old picture's share
        self.is_behind = False  # whether the last frame left pictures unmade
        self._blended = 1.0
        self._remaining, self._patience = _FADE_SECONDS, _LONGEST_WAIT

    def step(self, dt: float) -> None:
        """The last frame has no time limit, so it waits rather than make all that is left."""
        if self.is_behind and self._remaining <= dt <= self._patience:
            self._patience -= dt
        else:
            self._remaining -= dt
            self.left.step(dt)

    def blend_into(self, surface: Surface) -> None:
        kept = self.left.value / self._blended
        self._blended = self.left.value
        self.target.set_alpha(round(255 * (1 - kept)) if kept else None)
        surface.blit(self.target, (0, 0))


class Stage:
    """Holds the scenes. A change takes effect at once; the old picture only fades out over it."""

    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self._dirty: list[Rect] = []
        self._all_dirty = True
        self._shown: Scene | None = None
        self._underlay: Surface | None = None
        self._fade: _Fade | None = None
        self._unstirred = 0.0
        self._untidy = False

    def change(self, keep: int, scene: Scene | None = None) -> None:
        """Close all but the lowest `keep` scenes, then open `scene` over them if one is given."""
        if scene and not scene.private and 0 < keep <= len(self.scenes):
            if self.scenes[keep - 1].private:  # Its words could give the hand away.
                keep -= 1
                self.change(keep)
            self.scenes[keep - 1].cover()
        if self.scenes:
            self.scenes[-1].controls.release()
            self.scenes[-1].leave()
        while len(self.scenes) > keep:
            self.scenes.pop().close()
        if scene:
            self.scenes.append(scene)
        self._underlay = None
        if self.scenes:
            self.scenes[-1].controls.guard.show(())  # Its controls appear anew.
            self.scenes[-1].refresh()
            self.scenes[-1].enter()

    def abandon(self) -> None:
        """Drop all above the lowest scene after an error, whatever state they are in."""
        while len(self.scenes) > 1:
            with suppress(Exception):
                self.scenes.pop().close()

    def skip_fade(self) -> None:
        """End the fade at once."""
        if self._fade:
            self._fade = None
            self.invalidate()

    def handle(self, event: Event) -> None:
        """Offer an event to the top scene's controls, and then to the scene."""
        top = self.scenes[-1]
        top.prepare()
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) and top.skip(event):
            return
        if top.controls.handle(event) or top is not self.scenes[-1] or top.handle(event):
            return
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            top.back()

    def refresh(self) -> None:
        """Have every scene rebuilt, as after a change of size or language."""
        self._underlay = self._fade = self._shown = None
        for scene in self.scenes:
            scene.refresh()

    def invalidate(self, rect: Rect | None = None) -> None:
        """Have that part of the window, or all of it, drawn again."""
        if rect is None:
            self._all_dirty = True
        elif not self._all_dirty:
            self._dirty.append(Rect(rect))

    @property
    def changed(self) -> bool:
        """Whether anything is waiting to be drawn."""
        self.scenes[-1].prepare()
        return bool(self._all_dirty or self._dirty or self._fade)

    def stir(self, dt: float) -> None:
        """Let time pass in the background of the scene on top."""
        self._unstirred += dt
        if self._unstirred >= _STIR_SECONDS and not self._fade:
            for area in self.scenes[-1].stir(min(self._unstirred, dt + _STIR_SECONDS)):
                self.invalidate(area)
            self._unstirred = 0.0

    def update(self, dt: float) -> None:
        """Let time pass for the fade and for the scene on top."""
        if self._fade:
            self._fade.step(dt)
        top = self.scenes[-1]
        top.prepare()
        top.update(dt)
        if top is self.scenes[-1]:
            top.prepare()
            top.controls.update(dt)

    def draw(self, surface: Surface, on_top: Callable[[Surface], None]) -> list[Rect]:
        """Draw what has changed, finishing with `on_top`, and say where."""
        top = self.scenes[-1]
        if not self.changed:
            return []
        if new := top is not self._shown:
            # Nothing of a scene that is being concealed may linger.
            fade = self._shown and self._shown.fades and top.fades and not top.conceal
            self._fade = _Fade(surface) if fade else None
            self._shown, self._untidy = top, True
            mark_backdrops()
        if top.overlay and self._underlay is None:
            self._underlay = self.picture_below(surface)
        canvas, window = self._fade.target if self._fade else surface, surface.get_rect()
        rects = [window] if self._all_dirty else merged(self._dirty, window)
        self._dirty, self._all_dirty = [], False
        # While a scene fades in, each frame has a time limit for making new pictures. The first
        # frame gets none, as it has already spent its time on building the scene.
        fading = self._fade and not self._fade.left.done
        seconds = math.inf if not fading else 0 if new else _PAINT_SECONDS
        is_behind = False
        for rect in rects:
            canvas.set_clip(rect)
            if self._underlay:
                canvas.blit(self._underlay, (0, 0))
            if not drawn_within(seconds, partial(top.paint, canvas)):
                is_behind = True
                self.invalidate()
            canvas.set_clip(rect)
            on_top(canvas)
        canvas.set_clip(None)
        if self._fade is None:
            return rects
        self._fade.is_behind = is_behind
        self._fade.blend_into(surface)
        if self._fade.left.done:
            self._fade = None
        return [window]

    def tidy(self) -> None:
        """In a lull, give back the memory that the last change of scene left behind."""
        if self._untidy:
            self._untidy = False
            drop_old_backdrops()

    def picture_below(self, like: Surface) -> Surface:
        """The dimmed scenes that show around the overlay on top."""
        picture, shade = Surface(like.get_size(), 0, like), Surface((like.get_width(), 64), 0, like)
        grounds = (n for n, scene in enumerate(self.scenes) if scene.conceal or not scene.overlay)
        for scene in self.scenes[max(grounds, default=0) :]:
            if scene.conceal:
                draw_backdrop(picture)
            if scene.gives_way and scene is not self.scenes[-1]:
                continue
            if scene.overlay:
                shade.fill(scene.shade)
                for y in range(0, picture.get_height(), shade.get_height()):
                    picture.blit(shade, (0, y), None, pygame.BLEND_RGB_MULT)
            if scene is not self.scenes[-1]:
                scene.prepare()
                scene.paint(picture)
        return picture


def merged(rects: Sequence[Rect], window: Rect) -> list[Rect]:
    """A few rectangles inside `window` that cover all of `rects`, and little else.

    Two may overlap, where drawing that part twice is less work than joining them.
    """
    result: list[Rect] = []
    for dirty in filter(window.colliderect, rects):
        rect = window.clip(dirty)
        if result and result[-1].contains(rect):
            continue
        while result:
            growth = [_area(rect.union(other)) - _area(other) for other in result]
            if min(growth) > _area(rect) + _COST_OF_A_RECT and len(result) < _MOST_RECTS:
                break
            rect = rect.union(result.pop(growth.index(min(growth))))
        result.append(rect)
    return result


def _area(rect: Rect) -> int:
    return rect.w * rect.h
