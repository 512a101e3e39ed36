"""The app in a real X window, from a folder with a Vietnamese name and with no sound device."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

from tools.packaging.screen import virtual_screen

pytestmark = [
    pytest.mark.window,
    pytest.mark.skipif(
        not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
    ),
]


def test_a_resize_and_keys_reach_the_game_and_are_saved(tmp_path):
    home = tmp_path / "Nguyễn Văn Ánh"

    def saved(**wanted):
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            path = home / "settings.json"
            if path.exists() and wanted.items() <= json.loads(path.read_bytes()).items():
                return True
            time.sleep(0.05)
        return False

    with virtual_screen("1280x720") as display:
        environment = os.environ | display | {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "none"}
        environment |= {"TIENLEN_HOME": str(home), "TIENLEN_WINDOW": "960x600"}

        def xdotool(*words):
            return subprocess.check_output(
                ["xdotool", *words], env=environment, text=True, timeout=30
            )

        with subprocess.Popen([sys.executable, "-m", "game"], env=environment) as game:
            try:
                found = xdotool("search", "--sync", "--onlyvisible", "--class", "tienlen")
                window = found.split()[0]
                xdotool("mousemove", "640", "360", "windowfocus", window, "key", "m")
                assert saved(muted=True)
                xdotool("windowsize", window, "1100", "650")
                assert saved(window_width=1100, window_height=650)
                xdotool("key", "Escape", "key", "Return")
                assert game.wait(30) == 0
            finally:
                game.kill()
