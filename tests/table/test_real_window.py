import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

from game.engine.cards import cards_in
from game.engine.record_json import record_from_json, record_to_json
from game.engine.replay import final_state
from game.engine.view import legal_plays, view_of
from game.ui.board.geometry import Geometry
from game.ui.theme import Theme
from tests.session.records import written
from tools.packaging.screen import virtual_screen

SIZE = (960, 600)
pytestmark = [
    pytest.mark.window,
    pytest.mark.skipif(
        not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
    ),
]


def test_a_game_is_played_by_dragging_in_a_real_window(tmp_path):
    record = written(["3S 5C 8D 10H QS AH 2H", "4D 6S 7C 9H JD KC 2S"])
    (tmp_path / "deal.json").write_text(json.dumps(record_to_json(record)))
    geometry = Geometry(pygame.Rect((0, 0), SIZE), Theme(SIZE), 2, 0, clockwise=True)

    def position():
        saved = tmp_path / "current.json"
        game = record_from_json(json.loads(saved.read_bytes())).games[0] if saved.exists() else None
        return game and final_state(record.rules, game)

    def move(view):
        plays = legal_plays(view)
        if not plays:
            return "mousemove 884 508 click 1"
        spot = geometry.hand([view.counts[0]])[cards_in(view.hand).index(plays[0].top)]
        x, y = round(spot.x - 0.37 * spot.width), round(spot.y)
        return f"mousemove {x} {y} mousedown 1 mousemove {x} 400 mousemove 480 240 mouseup 1"

    with virtual_screen("960x600") as screen:
        environment = os.environ | screen | {"TIENLEN_HOME": str(tmp_path)}
        environment |= {"SDL_VIDEODRIVER": "x11", "TIENLEN_WINDOW": "960x600"}
        command = [sys.executable, "-m", "game", tmp_path / "deal.json"]
        with subprocess.Popen(command, env=environment, cwd=Path(__file__).parents[2]) as window:
            try:
                give_up = time.monotonic() + 120
                while not ((state := position()) and state.over):
                    assert window.poll() is None
                    assert time.monotonic() < give_up
                    if state and state.turn == 0:
                        words = move(view_of(state, 0)).split()
                        subprocess.run(["xdotool", *words], env=environment, check=True)
                    time.sleep(0.5)
            finally:
                window.kill()
    assert state.has_played(0)
    assert state.has_played(1)
