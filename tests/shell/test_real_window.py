"""The app in a real X window, from a folder with a Vietnamese name and with no sound device."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tools.packaging.screen import virtual_screen


def needs(*programs):
    return pytest.mark.skipif(not all(map(shutil.which, programs)), reason=f"needs {programs}")


pytestmark = [pytest.mark.window, needs("Xvfb", "xdotool")]


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (met := condition()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return met


class Desktop:
    def __init__(self, home, display):
        self.settings = home / "settings.json"
        self.environment = os.environ | display | {"TIENLEN_HOME": str(home)}
        self.environment |= {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "none"}
        # Importing pygame may have set this here, and the game must set it for itself.
        self.environment.pop("SDL_VIDEO_X11_WMCLASS", None)

    def run(self, *words):
        done = subprocess.run(
            words, env=self.environment, capture_output=True, text=True, timeout=30, check=False
        )
        return done.stdout

    def saved(self, **wanted):
        def read():
            return json.loads(self.settings.read_bytes()) if self.settings.exists() else {}

        return eventually(lambda: wanted.items() <= read().items())

    @contextmanager
    def running(self, *command):
        with subprocess.Popen(command, env=self.environment) as process:
            try:
                yield process
            finally:
                process.kill()

    @contextmanager
    def game(self):
        """Gives its window, found by the class that the menu entry names, and then quits it."""
        with self.running(sys.executable, "-m", "game") as game:
            found = self.run("xdotool", "search", "--sync", "--onlyvisible", "--class", "^tienlen$")
            yield found.strip()
            self.run("xdotool", "key", "Escape", "key", "Return")
            assert game.wait(30) == 0


@pytest.fixture
def desktop(tmp_path):
    with virtual_screen("1280x800", "-fbdir", str(tmp_path)) as display:
        yield Desktop(tmp_path / "Nguyễn Văn Ánh", display)


@needs("setxkbmap")
def test_any_size_and_the_keys_of_any_layout_reach_the_game(desktop, tmp_path):
    with desktop.game() as window:
        screen = tmp_path / "Xvfb_screen0"
        assert eventually(lambda: len(set(screen.read_bytes()[10_000::101])) > 100)
        desktop.run("xdotool", "mousemove", "640", "360", "windowfocus", window)
        desktop.run("xdotool", "key", "Tab", "m")  # out of the newcomer's name, where M is a letter
        assert desktop.saved(muted=True)
        for layout, muted in (("ru", False), ("th", True), ("kh", False)):
            desktop.run("setxkbmap", layout)
            desktop.run("xdotool", "key", "ctrl+58", "58")  # the key where a US keyboard has M
            assert desktop.saved(muted=muted), layout
        for width, height in ((200, 120), (1100, 650)):
            desktop.run("xdotool", "windowsize", window, str(width), str(height))
            assert desktop.saved(window_width=width, window_height=height)


@needs("openbox", "wmctrl")
def test_a_maximised_window_reopens_so_and_goes_back_to_its_size_and_place(desktop):
    def geometry():
        return desktop.run("xdotool", "getwindowgeometry", window).splitlines()[1:]

    with desktop.running("openbox"):
        assert eventually(lambda: "Openbox" in desktop.run("wmctrl", "-m"))
        with desktop.game() as window:
            assert desktop.saved(maximised=False)
            desktop.run("wmctrl", "-ir", window, "-e", "10,70,90,1000,640")
            assert desktop.saved(window_width=1000, window_height=640, window_place="70,90")
            ordinary = geometry()
            desktop.run("wmctrl", "-ir", window, "-b", "add,maximized_vert,maximized_horz")
            assert desktop.saved(maximised=True, window_width=1000, window_place="70,90")
            maximised = geometry()
        with desktop.game() as window:
            assert eventually(lambda: geometry() == maximised)
            desktop.run("wmctrl", "-ir", window, "-b", "remove,maximized_vert,maximized_horz")
            assert eventually(lambda: geometry() == ordinary)
            assert desktop.saved(maximised=False, window_width=1000, window_place="70,90")
