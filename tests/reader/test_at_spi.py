"""A whole game in a real window, played through AT-SPI alone."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.engine.record_json import record_to_json
from tests.reader.desktop import SYSTEM_PYTHON, accessible_desktop, has_at_spi, running
from tests.session.records import written

pytestmark = pytest.mark.window


def test_a_whole_game_is_played_from_the_menu_to_its_review(make_driver, tmp_path):
    if not (shutil.which("Xvfb") and has_at_spi()):
        pytest.skip("needs Xvfb, dbus, at-spi2-core and python3-pyatspi")
    home = tmp_path / "home"
    record = written(["3S 5C 10H KS 2H", "4S 8C JD QD"])
    make_driver(home, record=record, speed=4.0).close()
    with accessible_desktop(tmp_path) as environment:
        environment["TIENLEN_HOME"] = str(home)
        with running([sys.executable, "-m", "game"], environment):
            script = Path(__file__).with_name("at_spi_player.py")
            player = [SYSTEM_PYTHON, "-I", script]
            done = subprocess.run(player, env=environment, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    met = json.loads(done.stdout)
    assert met["hand"] == [
        *("3 of spades, highlighted", "5 of clubs", "10 of hearts", "king of spades", "2 of hearts")
    ]
    saved = json.loads((home / "current.json").read_bytes())
    assert saved["games"][0]["hands"] == record_to_json(record)["games"][0]["hands"]
    moves = saved["games"][0]["moves"]
    heard = " ".join(met["heard"])
    assert "Lan leads 3 of spades." in heard
    assert heard.count("Bà Tư plays") == sum(m[0] == 1 and m[1] != "pass" for m in moves) > 0
    assert heard.count("Lan wins the game.") == 1
    assert "Lan, First, +1, Total +1." in heard
    assert any("Review" in name for name in met["last"])
