"""The game opens before its kernel is compiled, and takes it up between games."""

import subprocess
import sys
import threading

import pytest

import run
from game.ai import kernel, readiness
from game.ai.field import standard_field
from game.ai.readiness import Kernel
from game.characters import ratings, roster
from game.engine.record import Seat, Stakes
from game.modes.seating import enrolled_learner
from game.session.worker import Worker
from game.standing.par import SMALL_FIELD, STANDARD_FIELD
from tests.evening.family import play_out
from tests.session.records import dealt
from tests.session.test_worker import call

CHAMPION = next(each for each in roster().values() if each.champion).at_full_strength


@pytest.fixture
def build(tmp_path, monkeypatch):
    """The folder of a kernel that is still being compiled."""
    monkeypatch.setattr(kernel, "COMING", tmp_path / "coming")
    monkeypatch.setattr(kernel, "compiled_folder", lambda: tmp_path / "compiled")
    monkeypatch.setattr(readiness, "_in_use", Kernel.COMING)
    kernel.COMING.touch()
    return tmp_path / "compiled"


def finish(build):
    build.mkdir()
    kernel.COMING.unlink()


def sit_down(driver):
    seats = (
        enrolled_learner(driver.app.store),
        Seat("A", "expert"),
        CHAMPION.seat,
        Seat("B", "hard"),
    )
    record = dealt("southern,instant=none", leader=0)
    driver.resume(record._replace(seats=seats, stakes=Stakes.RATED))


def stamped(driver):
    return [stamp.ratings[1:] for stamp in driver.app.store.matches.current().stamps]


def test_the_kernel_is_taken_up_between_games_and_only_then_is_expert_rated_in_full(driver, build):
    full = ratings()["expert"], CHAMPION.rating, ratings()["hard"]
    sit_down(driver)  # As if it had been dealt at full strength, on another day.
    assert stamped(driver) == [full]
    host = driver.app.router.host
    play_out(host, 1)
    finish(build)
    driver.step()
    assert readiness.in_use() is Kernel.COMING
    play_out(host)
    driver.step()
    host.play_on()
    play_out(host, 1)
    weak, next_game = stamped(driver)
    assert weak[0] == weak[2] == full[2]
    assert full[1] - weak[1] == full[0] - weak[0] > 0
    assert next_game == full


def test_a_game_that_is_dealt_and_left_is_rated_against_the_weakened_expert(driver, build):
    sit_down(driver)
    play_out(driver.app.router.host)
    driver.step()
    driver.app.router.host.play_on()
    assert stamped(driver)[1][0] == ratings()["hard"]


def test_a_season_is_small_only_once_the_build_has_failed(build):
    readiness.pick_up()
    assert standard_field() == STANDARD_FIELD
    kernel.COMING.unlink()
    readiness.pick_up()
    assert standard_field() == SMALL_FIELD


@pytest.mark.skipif(not kernel.is_compiled(), reason="there is no compiled kernel to take up")
def test_a_worker_has_the_kernel_that_the_window_has_decided_on(build):
    worker = Worker()
    try:
        assert not call(worker, kernel.is_compiled)
        finish(build)
        readiness.pick_up()
        assert call(worker, kernel.is_compiled)
    finally:
        worker.close()


@pytest.mark.parametrize(("code", "tries"), [(1, 1), (-9, 2)])
def test_a_build_that_fails_is_not_tried_again_unless_it_was_killed(
    build, tmp_path, monkeypatch, code, tries
):
    monkeypatch.setattr(run, "BUILD", tmp_path)
    monkeypatch.setattr(run, "STAMP", tmp_path / "ready.txt")
    monkeypatch.setattr(run, "PYTHON", tmp_path)
    monkeypatch.setattr(run, "set_up", bool)
    monkeypatch.setattr("tools.compile_kernel.has_compiler", lambda: True)
    builds = []
    monkeypatch.setattr(subprocess, "call", lambda *words, **_: builds.append(words) or code)
    assert [run.compile_now(), run.compile_now()] == [1, 1]
    assert len(builds) == tries
    assert not kernel.COMING.exists()


def test_a_second_launch_waits_for_the_first_and_not_for_one_that_was_killed(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "BUILD", tmp_path)
    script = "import run, sys; run.BUILD = run.Path(sys.argv[1])\nwith run.alone('a'): input('.')"
    command, pipe = [sys.executable, "-c", script, tmp_path], subprocess.PIPE
    order = []

    def second():
        with run.alone("a"):
            order.append("second")

    with subprocess.Popen(command, cwd=run.ROOT, stdin=pipe, stdout=pipe) as first:
        assert first.stdout.read(1) == b"."
        (waiting := threading.Thread(target=second)).start()
        waiting.join(0.1)
        order.append("first")
        first.kill()
    waiting.join()
    assert order == ["first", "second"]


def test_only_the_window_goes_ahead_of_the_kernel():
    assert all(map(run.opens_the_window, ([], ["game.json"], ["--phones"])))
    assert not any(map(run.opens_the_window, (["arena"], ["test"], ["--version"])))
