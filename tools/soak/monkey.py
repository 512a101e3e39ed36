"""Random input, leaning just enough towards sense that games get finished."""

import json
from collections.abc import Callable
from pathlib import Path
from random import Random

import pygame

from game.ai.arena.rules import random_rules
from game.engine.cards import Cards
from game.engine.dealing import deal
from game.engine.record import Game, Goal, Length, Record, Seat
from game.engine.record_json import record_from_json, record_to_json
from game.engine.rules import PRESETS
from game.engine.view import View, legal_plays
from game.modes.score_pad.screen import PadScreen
from game.places import Place, PlayOnPhones
from game.scenes.evening.score_pad import ScorePadScene
from game.scenes.table.scene import TableScene
from tests.driver import Driver
from tests.evening.family import play_out
from tests.table.playing import card_point, middle
from tools.sample_games import sample_game
from tools.soak.haunts import Haunt, go_back
from tools.soak.phones import Phones

_ONWARD = ("agree", "continue", "next", "podium", "lift")
_AGREEING = ("deal", "yes", "admit", "merge")
KEYS = [
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB) * 4,
    *(pygame.K_RETURN, pygame.K_SPACE) * 5,
    *(pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_END),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, *b"acklmpstvxyzh"),
]
TEXTS = [
    "Lan",
    "Nguye\u0302\u0303n",
    "W" * 70,
    "<b>&{0}%s",
    "\u202e🂡\t",
    " ",
    "7K2M-",
    "\x00",
    "小",
]
SIZES = [(960, 600), (960, 600), (1001, 603), (1280, 720), (960, 900), (1500, 600)]


class Monkey:
    def __init__(self, driver: Driver, rng: Random, folder: Path, haunt: Haunt) -> None:
        self.events = self.requests = 0
        self._driver, self._rng, self._folder = driver, rng, folder
        self._phones, self._haunt = Phones(driver, rng, TEXTS), haunt
        roaming = haunt in (Haunt.MENU, Haunt.PEOPLE)
        at_table = haunt in (Haunt.TABLE, Haunt.PHONES)
        self._actions: dict[Callable[[], None], float] = {
            self._click_a_control: 40 if roaming else 14,
            self._click_anywhere: 8,
            self._drag: 10,
            self._half_a_click: 3,
            self._press_a_key: 22,
            self._type: 3,
            self._wheel: 2,
            self._change_focus: 1,
            self._wait: 14,
            self.play_sensibly: 3 if haunt is Haunt.MENU else 30,
            self._resize: 0.15,
            self._drop_a_file: 0.25 if haunt in (Haunt.TABLE, Haunt.MENU) else 0.02,
            self._use_a_phone: 150 if haunt is Haunt.PHONES else 10,
            self._call_for_phones: 15 if haunt is Haunt.PHONES else 0,
            self._go_back: 0 if at_table or haunt is Haunt.MENU else 10,
            self._hurry: 0 if at_table else 6,
            self._walk_out: 3 if roaming else 0.2,
        }

    def act(self) -> None:
        """Post one action's events, and let a frame pass."""
        (action,) = self._rng.choices(list(self._actions), list(self._actions.values()))
        if len(self._driver.app.scenes) == 1 and self._actions[self._go_back]:
            action = self._rng.choice((action, self._go_back))
        action()
        self._driver.step(self._rng.choice((0.0, 1 / 60, 1 / 60, 0.1, 0.4)))

    def play_sensibly(self) -> None:
        """Whatever takes the game on: lift the curtain, or select a legal play, or make it."""
        table = self._driver.scene
        if isinstance(table, ScorePadScene):
            self._click_on(self._next_key(table.pad.screen))
        elif not isinstance(table, TableScene):
            likely = [*filter(None, [table.default_focus]), *filter(table.find, _AGREEING)]
            self._click_on(self._rng.choice(likely or ["back", "", "", ""]))
        elif onward := next(filter(table.find, _ONWARD), None):
            self._click_on(onward)
        elif not (hand := table.hand) or not table.screen.calling:
            self._wait()
        elif hand.player.selection.last_card:
            self._click_on("last-card")
        elif table.find("sam") or not (plays := self._plays(hand.player.update.view)):
            self._click_on("no-sam" if table.find("sam") else "pass")
        elif hand.selected in plays:
            self._drag_between(self._card(hand.selected), middle(self._driver))
        else:
            nearest = min(plays, key=lambda cards: (hand.selected & ~cards).bit_count())
            wrong = hand.selected & ~nearest or nearest & ~hand.selected
            self._click(self._card(wrong))

    def _plays(self, view: View) -> list[Cards]:
        """In a lesson or a puzzle, only its answer."""
        if answer := self._driver.mode.suggestion(view):
            return [answer.cards] if answer.cards else []
        return [play.cards for play in legal_plays(view)]

    def _next_key(self, pad: PadScreen) -> str:
        if any(key.name == "save" and key.enabled for key in pad.actions):
            return "save"
        groups = [group for group in pad.groups if group.kind in ("faces", "numbers", "games")]
        keys = [key for group in groups for key in group.keys if key.enabled and not key.on]
        return self._rng.choice([key.name for key in keys or pad.actions] or [""])

    def _post(self, kind: int, **facts: object) -> None:
        self.events += 1
        self._driver.post(kind, **facts)

    def _card(self, cards: int) -> tuple[int, int]:
        return card_point(self._driver, cards.bit_length() - 1)

    def _point(self) -> tuple[int, int]:
        """Often in the hand, and sometimes outside the window."""
        (width, height), rng = self._driver.app.size, self._rng
        top = height * 2 // 3 if rng.random() < 0.5 else -20
        return rng.randrange(-20, width + 20), rng.randrange(top, height + 20)

    def _move(self, point: tuple[int, int]) -> None:
        self._post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0))

    def _click(self, point: tuple[int, int], button: int = 1, clicks: int = 1) -> None:
        self._move(point)
        for count in range(1, clicks + 1):
            self._post(pygame.MOUSEBUTTONDOWN, pos=point, button=button, clicks=count)
            self._post(pygame.MOUSEBUTTONUP, pos=point, button=button)

    def _click_on(self, name: str) -> None:
        if control := self._driver.find(name):
            self._click(control.rect.center)

    def _click_a_control(self) -> None:
        self._driver.scene.prepare()
        if controls := self._driver.scene.controls.all:
            rect, rng = self._rng.choice(controls).rect, self._rng
            point = rng.randint(rect.left, rect.right), rng.randint(rect.top, rect.bottom)
            self._click(point, clicks=rng.choice((1, 1, 1, 2)))

    def _click_anywhere(self) -> None:
        self._click(self._point(), self._rng.choice((1, 1, 1, 2, 3)), self._rng.choice((1, 1, 2)))

    def _half_a_click(self) -> None:
        kind = self._rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        self._post(kind, pos=self._point(), button=1, clicks=1)
        self._move(self._point())

    def _drag(self) -> None:
        self._drag_between(self._point(), self._point())

    def _drag_between(self, start: tuple[int, int], end: tuple[int, int]) -> None:
        self._move(start)
        self._post(pygame.MOUSEBUTTONDOWN, pos=start, button=1, clicks=1)
        for step in range(1, 7):
            x, y = pygame.Vector2(start).lerp(end, step / 6)
            self._move((round(x), round(y)))
        self._post(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def _key(self, key: int, mod: int = 0) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self._post(kind, key=key, mod=mod, unicode="", scancode=0)

    def _press_a_key(self) -> None:
        mod = self._rng.choice((0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL))
        self._key(self._rng.choice(KEYS), mod)

    def _type(self) -> None:
        words = self._rng.choice(TEXTS)
        if self._rng.random() < 0.3:
            self._post(pygame.TEXTEDITING, text=words[:9], start=self._rng.randrange(4), length=0)
        else:
            self._post(pygame.TEXTINPUT, text=words)

    def _wheel(self) -> None:
        self._move(self._point())
        self._post(pygame.MOUSEWHEEL, x=0, y=self._rng.choice((-9, -1, 1, 9)))

    def _change_focus(self) -> None:
        kinds = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE)
        self._post(self._rng.choice((*kinds, pygame.WINDOWEXPOSED)))

    def _wait(self) -> None:
        self._driver.step(self._rng.choice((0.3, 1.0, 3.0)))

    def _resize(self) -> None:
        self.events += 1
        self._driver.app.window.resize(self._rng.choice(SIZES))

    def _walk_out(self) -> None:
        """Back out to the menu, from which the other scenes are reached."""
        for _ in range(12):
            if len(self._driver.app.scenes) == 1:
                return
            if self._driver.find("leave"):
                self._click_on("leave")
            else:
                self._key(pygame.K_ESCAPE)
            self._driver.step()

    def _use_a_phone(self) -> None:
        used = self._phones.act()
        self.events, self.requests = self.events + used, self.requests + used

    def _call_for_phones(self) -> None:
        app = self._driver.app
        hosting, host = app.router.hosting, app.router.host
        only_bots = host and all(seat.bot for seat in host.match.seats)  # No phone can sit there.
        if not hosting or only_bots or self._rng.random() < 0.006:
            self._walk_out()
            as_read = record_from_json(record_to_json(self._any_record()))  # which tidies names
            table = PlayOnPhones(as_read, lambda _seat, _link: None)
            app.go(self._rng.choice((table, table, Place.EVENING)))

    def _go_back(self) -> None:
        app, restless = self._driver.app, self._haunt is Haunt.PEOPLE
        at_table = any(isinstance(scene, TableScene) for scene in app.scenes)
        if self._rng.random() < (0.5 if restless and at_table else 0.1):
            app.go(Place.MENU)
        if len(app.scenes) == 1:
            go_back(self._driver, self._haunt, self._rng)

    def _hurry(self) -> None:
        """Finish the games in play at once, so that there are scores to check."""
        router = self._driver.app.router
        tables = list(router.evening.live.tables.values()) if router.evening else [router.table]
        for table in tables:
            if table and not table.closed and table.host.mode.saved and not table.host.held:
                play_out(table.host)

    def _drop_a_file(self) -> None:
        rng = self._rng
        content = json.dumps(record_to_json(self._any_record())).encode()
        if rng.random() < 0.2:
            at = rng.randrange(len(content))
            content = content[:at] + rng.randbytes(rng.randrange(3)) + content[at + 1 :]
        (self._folder / "dropped.json").write_bytes(content)
        name = rng.choices(("dropped.json", "missing.json", "."), (18, 1, 1))[0]
        self._post(pygame.DROPFILE, file=str(self._folder / name))

    def _any_record(self) -> Record:
        rng = self._rng
        rules = rng.choice((random_rules(rng), rng.choice(list(PRESETS.values()))))
        players = rng.randint(2, 4)
        kinds = rng.choices(
            (None, "easy", "normal", "hard", "expert"), (10, 3, 4, 3, 0.5), k=players
        )
        seats = tuple(Seat(rng.choice(TEXTS), kind) for kind in kinds)
        game = Game(deal(rules, players, rng), salt=rng.choice(("", "5a17")))
        if rng.random() < 0.6:
            game = sample_game(rules, players, rng)
            game = game._replace(moves=game.moves[: rng.randint(0, len(game.moves))])
        return Record(rules, seats, (game,), rng.choice((Goal(), Goal(Length.GAMES, 2))))
