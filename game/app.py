"""The program with a window: its loop, and the services that scenes share."""

from __future__ import annotations

import signal
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from threading import Thread
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect, Surface

from game.i18n.language import LANGUAGES, _, current_language, set_language, speaking
from game.places import Destination, DroppedFile
from game.scenes.menu.scene import TITLE_WIDTH, MenuScene
from game.storage.handover import take_request
from game.storage.store import Store
from game.ui import art
from game.ui.events import NOWHERE, Events
from game.ui.glyphs import Suits
from game.ui.pace import Pace
from game.ui.scene import Scene
from game.ui.sound import Sound
from game.ui.stage import Stage
from game.ui.surface_cache import rescale_caches
from game.ui.theme import Theme
from game.ui.toasts import Toasts
from game.ui.widgets.base import ENTER_KEYS
from game.ui.window import NoWindowError, Window, opening_place, start_video

if TYPE_CHECKING:
    from game.engine.record import Record
    from game.engine.rules import Rules
    from game.journey.progress import JourneyProgress
    from game.router import Router
    from game.session.worker import Jobs
    from game.storage.profiles import Profile
    from game.storage.settings import Settings
    from game.ui.reader.node import Node
    from game.ui.reader.reader import ScreenReader

_LONGEST_STEP = 0.1  # after a stall, plays must not flash past
_SAVE_DELAY = 0.4  # a slider or a window edge being dragged is saved once
_HANDOVER_CHECK, _FIRST_BACKUP, _BACKUP_CHECK = 0.3, 20.0, 600.0  # seconds
_NEEDS_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)
_MOVES_WINDOW = (
    pygame.WINDOWMOVED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESTORED,
)


class App:
    """Everything that lasts as long as the window. `step` is the only way time passes."""

    def __init__(self, store: Store, window: Window, worker: Jobs | None = None) -> None:
        self.store, self.window = store, window
        self.sound = Sound()
        self.stage = Stage()
        self.pace = Pace()
        self.pace.follow_screen(window.refresh_rate)
        self.toasts = Toasts(self.invalidate)
        self._reader: ScreenReader | None = None
        self.listeners: set[str] = set()
        self.size = window.surface.get_size()
        self.theme = Theme(self.size)
        self.time = 0.0
        self.pointer = NOWHERE
        self.keyboard = False
        self.running = True
        self._worker = worker
        self._router: Router | None = None
        self._events = Events()
        self._save_at: float | None = None
        self._music, self._place = False, ""
        self._profile_in_use, self._settings = ("", False), store.settings
        self._audience: Sequence[str] = ()
        self._apply_settings()
        self._lay_out()
        self._asked_at, self._backup_at = 0.0, _FIRST_BACKUP
        self._waiting: list[Destination] | None = None
        if store.has_long_upgrade():
            self._upgrade()
        else:
            self.push(MenuScene(self, store))

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def router(self) -> Router:
        if self._router is None:
            from game.router import Router  # with it comes all that the menu can do without

            self._router = Router(self, self.stage, self.store, self._worker)
        return self._router

    @property
    def worker(self) -> Jobs:
        return self.router.worker

    @property
    def scene(self) -> Scene:
        return self.stage.scenes[-1]

    @property
    def scenes(self) -> Sequence[Scene]:
        return self.stage.scenes

    def person(self, profile_id: str) -> Profile | None:
        return self.store.profiles.get(profile_id) if profile_id else None

    def saved_name(self, rules: Rules, picked_as: str = "") -> str | None:
        return self.store.house_rules.name_of(rules, picked_as)

    def journey(self) -> JourneyProgress:
        return self.router.journey()

    def table_of(self, record: Record) -> str:
        from game.modes.played_at import table_of  # The launch needs no rules.

        return table_of(self.store, record, self.settings.table)

    def is_saving(self) -> bool:
        return self.store.is_saving()

    def use_profile(self, profile_id: str, shared: bool = False) -> None:
        if (profile_id, shared) != self._profile_in_use:
            self._profile_in_use = profile_id, shared
            if self._wanted_settings() != self.settings:
                self.change_settings()

    def share_screen(self, audience: Sequence[str]) -> None:
        if audience != self._audience:
            self._audience = audience
            if self._wanted_settings() != self.settings:
                self.change_settings()

    def languages(self) -> list[str]:
        read = [person.language for person in map(self.person, self._audience) if person]
        if any(read) and not all(read):
            with speaking(self.store.settings.language):
                read.append(current_language())
        return list(dict.fromkeys([current_language(), *(c for c in read if c in LANGUAGES)]))

    def _wanted_settings(self) -> Settings:
        settings = self.store.settings_for(self._profile_in_use[0])
        sizes = (self.store.settings_for(person).text_size for person in self._audience)
        largest = max(sizes, default=0)
        return replace(settings, text_size=largest) if largest > settings.text_size else settings

    def go(self, to: Destination) -> None:
        if self._waiting is None:
            self.router.go(to)
        else:
            self._waiting.append(to)

    def push(self, scene: Scene) -> None:
        self.stage.change(len(self.scenes), scene)

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self.stage.change(len(self.scenes) - 1)

    def reread(self) -> None:
        for scene in self.scenes:
            scene.reread()
        self.stage.refresh()

    def toast(self, text: str) -> None:
        self.toasts.add(text)
        self.announce(text)

    @property
    def has_reader(self) -> bool:
        return self._reader is not None

    def announce(self, text: str, private: bool = False) -> None:
        if self._reader:
            self._reader.say(text, private)

    def wake(self) -> None:
        self.pace.wake()

    def invalidate(self, rect: Rect | None = None) -> None:
        self.stage.invalidate(rect)

    def quit(self) -> None:
        if self.store.is_saving() or not self.store.data.has_unwritten_match():
            self.stop()
            return
        from game.scenes.backups import UnsavedDialog

        if not isinstance(self.scene, UnsavedDialog):
            self.push(UnsavedDialog(self, self.store, self.stop))

    def change_settings(self, **fields: object) -> None:
        lettering = self.settings.text_size, self.settings.four_colour
        self.store.change_settings(fields, *self._profile_in_use)
        self._settings = self._wanted_settings()
        self._save_at = self.time + _SAVE_DELAY
        self._apply_settings()
        if (self.settings.text_size, self.settings.four_colour) != lettering:
            self._lay_out()  # a new theme, so that no picture of a sentence is kept
        self.stage.refresh()

    def step(self, dt: float) -> bool:
        """Read input, let `dt` seconds pass and draw what changed. False if all was at rest."""
        self.time += dt
        events = self._events.read(self.time, self.window.density)
        if events:
            self._follow_window()
            for event in events:
                self._handle(event)
            self._follow_window()  # a key may have switched to full screen
        asked = self._obey_reader()
        if self._router:
            self._router.update()
        self.stage.update(dt)
        self._look_after_storage()
        if self.toasts.messages:
            scene = self.scene
            self.toasts.update(dt, self.theme, scene.rect, scene.toast_rooms(), scene.occupied)
        active = self.stage.changed or asked or bool(events)
        self.pace.step(dt, active)
        if self.pace.attended and not self.settings.reduce_motion:
            self.stage.stir(dt)
        self.draw()
        self._follow_sound()
        if self._reader:
            self._reader.follow(active)
        if self._router:
            self._router.advance(dt)  # Last, so that no frame both saves a move and shows it.
        return active

    def draw(self) -> bool:
        """Show what has changed, if anything has."""
        rects = self.stage.draw(self.window.surface, self._draw_toasts)
        if rects:
            self.window.show(rects)
            self._follow_field()
        return bool(rects)

    def run(self) -> None:
        """Step in real time until the player quits: as the screen refreshes, or lazily at rest."""
        last = due = time.perf_counter()
        while self.running:
            now = time.perf_counter()
            self.step(min(now - last, _LONGEST_STEP))
            # Counted from when this step was due, so that oversleeping does not lower the rate.
            last, due = now, max(min(due, now) + self.pace.interval, time.perf_counter())
            if self.pace.resting:  # The router loads in the first lull, rather than at a click.
                self.stage.tidy()
                self.router.warm_up()
            sleep = self._router.sleep if self._router else time.sleep
            sleep(max(0.0, due - time.perf_counter()))

    def close(self) -> None:
        """Close the scenes, save what is unsaved, and let go of everything."""
        try:
            self.stage.change(0)
        finally:
            self._save_settings()
            if self._router:
                self._router.close()
            self.sound.close()
            self.store.close()
            self.window.close()

    def stop(self) -> None:
        """Without a question."""
        self.running = False

    def _upgrade(self) -> None:
        """Nothing may read the games until they are converted, so the menu waits too."""
        from game.scenes.working import Working

        def done(result: Callable[[], None]) -> None:
            waiting, self._waiting = self._waiting or [], None
            self.stage.change(0, MenuScene(self, self.store))
            result()
            for to in waiting:
                self.go(to)

        title, self._waiting = _("Bringing your games up to date"), []
        self.push(Scene(self))
        self.push(Working(self, title, self.store.upgrade, done, escapable=False))

    def _handle(self, event: Event) -> None:
        self.pace.notice(event)
        if event.type in _MOVES_WINDOW:
            self._save_at = self.time + _SAVE_DELAY
            self.pace.follow_screen(self.window.refresh_rate)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            if not any(scene.ask_before_quitting(self.quit) for scene in self.scenes):
                self.quit()
        elif event.type in _NEEDS_REPAINT:
            self.invalidate()
        elif event.type == pygame.DROPFILE:
            self.go(DroppedFile(event.file))
        elif not (event.type == pygame.KEYDOWN and self._shortcut(event)):
            self._follow_player(event)
            self.stage.handle(event)

    def _shortcut(self, event: Event) -> bool:
        if event.key == pygame.K_F11 or (event.key in ENTER_KEYS and event.mod & pygame.KMOD_ALT):
            self.change_settings(full_screen=not self.settings.full_screen)
        elif event.key == pygame.K_m and not self.scene.controls.typing:
            off, on = _("Sound off. Press M to turn it on."), _("Sound on")
            self.change_settings(muted=not self.settings.muted)
            self.toasts.withdraw(on if self.settings.muted else off)
            self.toast(off if self.settings.muted else on)
        elif self._reader and self._reader.key(event):
            self._follow_player(event)
        else:
            return False
        return True

    def _follow_player(self, event: Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.pointer = event.pos
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = NOWHERE
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            keyboard = event.type == pygame.KEYDOWN
            if keyboard != self.keyboard and self.scene.controls.focus:
                self.scene.controls.focus.invalidate()
            self.keyboard = keyboard

    def _obey_reader(self) -> bool:
        """Do what a screen reader has asked for. False if none has asked for anything."""
        commands = self.window.reader_link.commands()
        for command in commands:
            if command.verb == "on":
                from game.ui.reader.reader import ScreenReader

                self._reader = ScreenReader(self.window, self._describe)
            elif command.verb == "off":
                self._reader = None
            elif self._reader:
                self.keyboard = True
                self.wake()
                self._reader.obey(command)
        return bool(commands)

    def _describe(self) -> Node:
        self.scene.prepare()
        return self.scene.describe()

    def _follow_window(self) -> None:
        size = self.window.surface.get_size()
        if size != self.size:
            self.size = size
            self._lay_out()

    def _follow_field(self) -> None:
        field = self.scene.controls.typing
        self._events.direct_text(field.rect if field else None, self.window.density)

    def _follow_sound(self) -> None:
        """Runs after a frame is shown, so that starting the music never delays the first."""
        # Music and a place's sound carry on into the pages that open over their scene.
        scene = next(each for each in reversed(self.scenes) if each.music is not None)
        if scene.music != self._music:
            self._music = bool(scene.music)
            self.sound.music(self._music)
        if (place := scene.place if self.pace.attended else "") != self._place:
            self._place = place
            self.sound.place(place)

    def _look_after_storage(self) -> None:
        if self._save_at is not None and self.time >= self._save_at:
            self._save_settings()
        if self.time >= self._backup_at and self._waiting is None:
            self._backup_at = self.time + _BACKUP_CHECK
            self.store.back_up_if_due()
        if self.time >= self._asked_at + _HANDOVER_CHECK:
            self._asked_at = self.time
            if (file := take_request(self.store.data)) is not None:
                self.window.come_forward()
                if file:
                    self.go(DroppedFile(file))
        for notice in self.store.take_notices():
            from game.scenes.notices import notice_text

            self.toast(notice_text(notice))

    def _save_settings(self) -> None:
        """The window has settled by now: a new size can come before word that it is maximised."""
        settings, state = self.store.settings, self.window.state
        if state in ("normal", "maximised"):
            settings.maximised = state == "maximised"
        if state == "normal":
            settings.window_width, settings.window_height = self.window.size
            settings.window_place = "{},{}".format(*self.window.corner)
        self._save_at = None
        self.store.save_settings()

    def _apply_settings(self) -> None:
        settings = self.settings
        set_language(settings.language or None)
        Suits.four_colour = settings.four_colour
        self.sound.set_volumes(settings.effects_volume, settings.music_volume, settings.muted)
        try:
            self.window.set_full_screen(settings.full_screen, settings.maximised)
        except pygame.error:
            settings.full_screen = self.window.full_screen
            self.toast(_("Full screen is not available here."))

    def _lay_out(self) -> None:
        self.theme = Theme(self.size, self.settings.text_size)
        rescale_caches(self.theme.unit)
        self.stage.refresh()

    def _draw_toasts(self, surface: Surface) -> None:
        self.toasts.draw(surface, self.theme)


def main(store: Store, opening: Destination | None = None) -> int:
    """Open the window, at `opening` if that is given, and play until it is closed."""
    try:
        start_video()
        last = store.settings
        size, corner = opening_place((last.window_width, last.window_height), last.window_place)
        with _painting_ahead(size):
            app = App(store, Window(size, corner, last.maximised and corner is not None))
    except NoWindowError as error:
        store.close()
        raise SystemExit(f"tienlen: {error}") from None
    # SDL would report this as a closed window, and a rated table would wait for an answer.
    signal.signal(signal.SIGTERM, lambda *_details: app.stop())
    try:
        play(app, opening)
    finally:
        app.close()
        pygame.quit()
    return 0


@contextmanager
def _painting_ahead(size: tuple[int, int]) -> Iterator[None]:
    """Have other cores paint the menu's two large pictures, while this one opens the window."""
    theme = Theme(size)
    rescale_caches(theme.unit)
    painters = [
        Thread(target=art.title, args=[theme.px(TITLE_WIDTH)]),
        Thread(target=art.backdrop, args=[art.SUNSET, size]),
    ]
    for painter in painters:
        painter.start()
    try:
        yield
    finally:
        for painter in painters:
            painter.join()


def play(app: App, opening: Destination | None = None) -> None:
    """Run the app until it quits. An unexpected error is written down and shown."""
    while app.running:
        try:
            first, opening = opening, None
            if first:
                app.go(first)
            app.run()
        except Exception as error:
            from game.scenes.crash import CrashScene, last_words

            files = app.store.write_crash(error)
            if any(isinstance(scene, CrashScene) for scene in app.scenes):
                raise SystemExit(last_words(error, files)) from error
            app.stage.abandon()
            app.push(CrashScene(app, files))
