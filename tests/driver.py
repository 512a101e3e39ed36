"""Drives the real app without a screen: real events in, a fake clock, pixels out."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame
from pygame import Event, Surface

from game.app import App
from game.engine.record import Record, Stakes
from game.places import Destination, Place, PlayOn
from game.scenes.working import Working
from game.session.worker import InlineWorker, Jobs
from game.storage.store import Store
from game.ui.display import Position
from game.ui.scene import Scene
from game.ui.widgets import Segmented
from game.ui.window import Window, start_video
from tests.inspection import faults, texts_drawn

FRAME = 1 / 60
Target = str | Position  # a control's id, or a point


class Driver:
    """One app with its data in `home`. Each action posts events and then steps one frame."""

    def __init__(
        self,
        home: Path,
        size: tuple[int, int] = (960, 600),
        language: str = "en",
        record: Record | None = None,
        worker: Jobs | None = None,
        lively: bool = False,
        **settings: object,
    ) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        os.environ["TIENLEN_LISTEN"] = "127.0.0.1:0"  # Phones never open a real adapter here.
        # SDL would turn a request to terminate into a QUIT event, which no loop here obeys.
        os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
        start_video()
        store = Store(Path(home))
        vars(store.settings).update({"welcomed": True} | settings, language=language)
        self.app = App(store, Window(size), worker or InlineWorker())
        if not lively:  # Moving scenery and its sound would slow every test at a table.
            self.app.pace.patience = 0
        self._closed = False
        pygame.event.clear()
        if record and record.stakes is Stakes.RATED:  # No file can open a rated table.
            self.resume(record)
        elif record:
            self.app.go(PlayOn(record))
        self.step()

    def close(self) -> None:
        """Quit the app, so that another may open the same home."""
        if not self._closed:
            self._closed = True
            self.app.close()

    @property
    def scene(self) -> Any:
        return self.app.scene

    @property
    def match(self) -> Any:
        """The host's, with all its secrets."""
        return self.app.router.host.match

    @property
    def mode(self) -> Any:
        return self.app.router.host.mode

    def go(self, to: Destination) -> Any:
        self.app.go(to)
        self.step()
        return self.scene

    def resume(self, record: Record) -> None:
        """Sit down to it as a match that was dealt here, and so keeps its stakes."""
        self.app.store.save_match(record._replace(id=record.id or "dealt-here"))
        self.go(Place.CONTINUE)

    def push(self, scene: Scene) -> Any:
        self.app.push(scene)
        self.step()
        return scene

    def find(self, name: str) -> Any:
        """The control with that id in the top scene, or None."""
        self.scene.prepare()
        return self.scene.find(name)

    def step(self, dt: float = FRAME) -> bool:
        return self.app.step(dt)

    def run(self, seconds: float, dt: float = 0.05) -> None:
        for _ in range(max(1, round(seconds / dt))):
            self.step(dt)

    def run_until(self, done: Callable[[], object], seconds: float = 30, dt: float = 0.05) -> None:
        deadline = self.app.time + seconds
        while not done():
            assert self.app.time < deadline, f"still waiting after {seconds} s, in {self.scene}"
            self.step(dt)

    def wait_for_storage(self) -> None:
        """Its thread runs on real time, which no step of the fake clock gives it."""
        self.app.store.history.rule_sets()
        for _ in range(2):  # The first step asks for what the second shows.
            self.step()
            self.app.store.data.wait()
        self.step()

    def wait_for_work(self) -> None:
        """Until the progress bar of a task in a thread has gone."""
        while isinstance(self.scene, Working):
            time.sleep(0.005)
            self.step(0.0)

    def post(self, kind: int, **facts: object) -> None:
        pygame.event.post(Event(kind, facts))

    def move(self, target: Target, held: bool = False) -> None:
        self._post_motion(self._point(target), held)
        self.step()

    def press(self, target: Target, button: int = 1, clicks: int = 1) -> None:
        position = self._point(target)
        if position != self.app.pointer:
            self._post_motion(position, held=False)
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button, clicks=clicks)
        self.step()

    def release(self, target: Target, button: int = 1) -> None:
        self.post(pygame.MOUSEBUTTONUP, pos=self._point(target), button=button)
        self.step()

    def click(self, target: Target, button: int = 1, clicks: int = 1) -> None:
        """A named control is clicked as a person would: after a look, if it has just appeared."""
        if isinstance(target, str):
            self.run_until(lambda: not getattr(self.find(target), "guarded", False), dt=0.1)
        position = self._point(target)
        self.press(position, button, clicks)
        self.release(position, button)

    def double_click(self, target: Target) -> None:
        position = self._point(target)
        self.click(target)
        self.click(position, clicks=2)

    def drag(self, start: Target, end: Target, steps: int = 6) -> None:
        first, last = pygame.Vector2(self._point(start)), self._point(end)
        self.press(start)
        for step in range(1, steps + 1):
            x, y = first.lerp(last, step / steps)
            self.move((round(x), round(y)), held=True)
        self.release(last)

    def choose(self, name: str, value: object) -> None:
        """Click a Segmented, Tabs or Stepper until it holds `value`."""
        self._point(name)
        control = self.find(name)
        wanted = [option[0] for option in control.options].index(value)
        if isinstance(control, Segmented):
            self.click(control.cells()[wanted].center)
            return
        for _ in range(abs(wanted - control.index)):
            rect = self.find(name).rect
            self.click((rect.right - 8 if wanted > control.index else rect.x + 8, rect.centery))

    def wheel(self, target: Target, dy: int) -> None:
        """Turn the wheel; a negative `dy` scrolls down."""
        self._post_motion(self._point(target), held=False)
        self.post(pygame.MOUSEWHEEL, x=0, y=dy)
        self.step()

    def key(self, key: int, mod: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="", scancode=0)
        self.post(pygame.KEYUP, key=key, mod=mod, unicode="", scancode=0)
        self.step()

    def type(self, text: str) -> None:
        for character in text:
            self.post(pygame.TEXTINPUT, text=character)
        self.step()

    def drop(self, path: Path | str) -> None:
        self.post(pygame.DROPFILE, file=str(path))
        self.step()

    def resize(self, size: tuple[int, int]) -> None:
        """To any size, as a tiling window manager would."""
        self.app.window.resize(size)
        self.step()

    def screenshot(self, path: Path | str | None = None, skip_fade: bool = True) -> Surface:
        """What the window really shows, stale pixels and all."""
        if skip_fade:
            self.app.stage.skip_fade()
            self.step(0.0)
        picture = self.app.window.surface.copy()
        if path:
            pygame.image.save(picture, path)
        return picture

    def texts(self) -> list[str]:
        """Every string that the top scene draws, scrolled to or not, and then the toasts."""
        return texts_drawn(self.scene) + self.app.toasts.messages

    def faults(self) -> list[str]:
        """Clipped text, missing glyphs, low contrast, and controls that are hard to reach."""
        return faults(self.app)

    def _point(self, target: Target) -> Position:
        if not isinstance(target, str):
            return round(target[0]), round(target[1])
        control = self.find(target)
        ids = [other.id for other in self.scene.controls.all]
        assert control, f"no control {target!r} in {type(self.scene).__name__}, only {ids}"
        if control.area:
            control.area.reveal(control.rect)
        return control.rect.center

    def _post_motion(self, position: Position, held: bool) -> None:
        x, y = self.app.pointer
        change = (position[0] - x, position[1] - y)
        self.post(pygame.MOUSEMOTION, pos=position, rel=change, buttons=(int(held), 0, 0))
