"""Plays the built program as a player would, from an awkward folder, before it is shipped."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import psutil

from game.assets_path import FONTS
from game.engine.record_json import check_record
from game.session.worker_process import WORKER_FLAG
from game.storage.json_file import read_json
from game.storage.store import Store
from tests.phones.devices import Device
from tools.packaging.screen import virtual_screen
from tools.packaging.toolchains import PackagingError, Toolchain

PATIENCE = 240
HANDS = [
    "3S 4C 5D 6H 7S 8C 8D 10H JS QC KD AH 2S",
    "3C 4D 5H 6S 7C 9S 9C 10S JC QD KH AS 2C",
    "3D 4H 5S 6C 7D 8S 9D 10C JD QH KS AC 2D",
]


@dataclass(frozen=True)
class Installed:
    """A copy of the build, with a home folder of its own."""

    launcher: tuple[str, ...]
    window: Path
    console: Path
    home: Path
    environment: dict[str, str]

    def output(self, *arguments: str, given: str = "") -> str:
        command = [*self.launcher, str(self.console), *arguments]
        done = subprocess.run(
            command,
            input=given,
            capture_output=True,
            encoding="utf-8",
            cwd=self.home,
            env=self.environment,
            timeout=PATIENCE,
            check=False,
        )
        expect(not done.returncode, f"`tienlen {' '.join(arguments)}` failed:\n{done.stderr}")
        return done.stdout

    def workers(self) -> list[psutil.Process]:
        """By the environment that they inherit, since under Wine they are nobody's children."""
        found = []
        for process in psutil.process_iter(["cmdline", "environ"]):
            words, variables = process.info["cmdline"] or [], process.info["environ"] or {}
            is_worker = WORKER_FLAG in words or any("worker_process" in word for word in words)
            if is_worker and variables.get("TIENLEN_HOME") == str(self.home):
                found.append(process)
        return found


def expect(condition: object, problem: str) -> None:
    if not condition:
        raise PackagingError(f"The smoke test failed: {problem}")


def smoke_test(toolchain: Toolchain, folder: Path, window: str, console: str) -> None:
    """Fail unless the programs at these paths in `folder` work, with the compiled kernel."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        copy = shutil.copytree(folder, scratch / "Trò chơi của tôi" / folder.name, symlinks=True)
        _try(toolchain, copy / window, copy / console, scratch)
    fonts = {font.name for font in folder.rglob("*.ttf")}
    expect(fonts == {font.name for font in FONTS.glob("*.ttf")}, f"its fonts are {sorted(fonts)}")


def smoke_test_installed(program: Path) -> None:
    """The same for the command that pip has installed."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        _try(Toolchain(sys.platform, Path(sys.executable)), program, program, Path(name))


def _try(toolchain: Toolchain, window: Path, console: Path, scratch: Path) -> None:
    with ExitStack() as stack:
        home = scratch / "Nguyễn Văn Ánh"
        home.mkdir()
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        environment |= toolchain.variables
        environment |= {"TIENLEN_HOME": str(home), "SDL_AUDIODRIVER": "dummy"}
        has_keys = bool(shutil.which("Xvfb") and shutil.which("xdotool"))
        if has_keys:
            environment |= stack.enter_context(virtual_screen())
        else:
            environment["SDL_VIDEODRIVER"] = "dummy"
        game = Installed(toolchain.launcher, window, console, home, environment)
        _try_subcommands(game)
        (_play_an_evening if has_keys else _play_by_phone)(game)
        _play_a_game(game, has_keys)
        _try_subcommands_on_the_game(game)


def _try_subcommands(game: Installed) -> None:
    version = game.output("--version")
    expect("compiled kernel" in version, f"the compiled kernel is missing: {version}")
    game.output("judge", "--rules=classic", "--table=9♣ 9♦", "10♠ 10♥")
    game.output("sheet", "--rules=southern", "--lang=vi", "luật.html")
    expect("Tứ quý" in (game.home / "luật.html").read_text("utf-8"), "the sheet is not translated")
    request = {"rules": {"preset": "classic"}, "seat": 0, "hand": HANDS[0], "dealt": [13] * 3}
    line = json.dumps(request | {"leader": None, "moves": []})
    answer = game.output("bot", "--level=expert", "--seed=1", given=line + "\n")
    expect("3S" in json.loads(answer).get("move", ""), f"Expert did not open: {answer}")
    game.output("arena", "--rules=classic", "--deals=2", "--jobs=2", "easy", "normal")


def _try_subcommands_on_the_game(game: Installed) -> None:
    expect('"finished": true' in game.output("replay", "--json", "current.json"), "replay")
    expect("decisions" in game.output("review", "--json", "--seat=0", "current.json"), "review")
    expect('"par"' in game.output("par", "--json", "--seat=0", "current.json"), "par")
    expect("Bà Tư" in game.output("characters"), "characters")
    game.output("stats")
    game.output("backup", "sao lưu.zip")
    game.output("restore", "sao lưu.zip")


@contextmanager
def _phone_of(game: Installed, key: str, *arguments: str) -> Iterator[Device]:
    """Open the game to phones on loopback, and join it by the link that it prints at `key`."""
    with subprocess.Popen(
        [*game.launcher, str(game.console), *arguments, "--phones", "--listen=127.0.0.1:0"],
        cwd=game.home,
        env=game.environment | {"TIENLEN_HOME": str(game.home / "phones")},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as window:
        try:
            line = window.stdout.readline() if window.stdout else b""
            expect(line.startswith(b"{"), f"no link for a phone was printed: {line!r}")
            phone = Device(None, json.loads(line)[key], "vi")
            served = [phone.exchange(path)[0] for path in ("/", "/main.js", "/page.css")]
            expect(served == [200] * 3, "the phones' page is missing")
            expect(phone.join() == {}, "a phone could not join")
            yield phone
        finally:
            window.kill()


def _play_an_evening(game: Installed) -> None:
    """A phone sits down, the host deals, and the phone plays that game and calls for another."""
    with closing(Store(game.home / "phones")) as store:
        store.profiles.update(replace(store.profiles.add("Ánh", "cat", "#E3B450"), hints=True))
        store.settings.speed = 8
        store.save_settings()

    def deal() -> bool:
        _press(game, "Return")
        return bool(phone.screen["screen"] == "table")

    def call_for_another() -> bool:
        phone.press("next")
        return bool(phone.screen["at"].split(".")[1] == "2")

    with _phone_of(game, "join") as phone:
        expect(phone.pick("Ánh") == {}, "a phone could not sit down")
        _wait_until(deal, "the evening's first game was not dealt")
        _wait_until(lambda: _take_a_phones_turn(phone), "the phone's game did not finish")
        _wait_until(call_for_another, "the evening's second game was not dealt")
    with closing(Store(game.home / "phones")) as store:
        evening = store.evenings.latest
        expect(evening and evening.games, "the evening's score did not outlast a kill")


def _play_by_phone(game: Installed) -> None:
    """Where no key can be pressed to deal, a record brings the cards."""
    record = {"format": 1, "rules": {"preset": "classic"}, "games": [{"hands": HANDS[:2]}]}
    record["seats"] = [{"name": "Ánh"}, {"name": "Minh", "bot": "normal"}]
    (game.home / "phones-deal.json").write_text(json.dumps(record))
    with _phone_of(game, "url", "phones-deal.json") as phone:
        expect(HANDS[0].encode() in phone.exchange("/poll", {})[1], "a phone got no hand")
        _wait_until(lambda: _take_a_phones_turn(phone), "the phone's game did not finish")


def _take_a_phones_turn(phone: Device) -> bool:
    """By hints. Says whether the game is over."""
    screen = phone.screen
    if screen["result"]:
        return True
    if screen["hand"]["selected"] or screen["default"] == "pass":
        phone.press(screen["default"], screen["hand"]["selected"])
    elif screen["calling"]:
        phone.press("hint")
    return False


def _press(game: Installed, *keys: str) -> None:
    command = ["xdotool", "mousemove", "640", "200", "key", "--delay=600", *keys]
    subprocess.run(command, env=game.environment, check=True)


def _play_a_game(game: Installed, has_keys: bool) -> None:
    """Play by Hint and Enter against two bots; with no way to press keys, watch three bots."""
    first = {"name": "Ánh"} if has_keys else {"name": "Ánh", "bot": "normal"}
    seats = [first, {"name": "Minh", "bot": "expert"}, {"name": "Lan", "bot": "hard"}]
    record = {"format": 1, "rules": {"preset": "classic"}, "seats": seats}
    (game.home / "ván.json").write_text(json.dumps(record | {"games": [{"hands": HANDS}]}))
    window = subprocess.Popen(
        [*game.launcher, str(game.window), "ván.json"],
        cwd=game.home,
        env=game.environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,  # Under Wine, Python cannot start with its output in a file.
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    said: list[str] = []
    threading.Thread(target=said.extend, args=[window.stdout], daemon=True).start()
    workers: set[psutil.Process] = set()

    def take_a_turn() -> bool:
        expect(window.poll() is None, "the window closed:\n" + "".join(said))
        expect(not said, "the game complained:\n" + "".join(said))
        workers.update(game.workers())
        if has_keys:
            _press(game, "h", "Return")
        saved = game.home / "current.json"
        return saved.exists() and check_record(read_json(saved)).results[0] is not None

    try:
        _wait_until(take_a_turn, "the game did not finish")
    finally:
        window.kill()
        window.wait()
    expect(workers, "the bots never thought in a worker process")
    _wait_until(lambda: not game.workers(), "a worker outlived the killed game")


def _wait_until(condition: Callable[[], bool], problem: str) -> None:
    limit = time.monotonic() + PATIENCE
    while not condition():
        expect(time.monotonic() < limit, problem)
        time.sleep(0.5)
