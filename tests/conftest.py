"""Fixtures for every test: no screen, no speakers, and never the player's own data."""

import gc
import io
import os
import tempfile
from functools import lru_cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings

from game.assets_path import ASSETS
from game.i18n.language import set_language

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["TIENLEN_LISTEN"] = "127.0.0.1:0"
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # The tests leave the desktop's sleep alone.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_configure():
    """Every move replaces a file, which is many times as quick in memory as on a disk."""
    if os.access("/dev/shm", os.W_OK):
        memory = os.statvfs("/dev/shm")  # A container's is often tiny, and runs no script.
        if memory.f_bavail * memory.f_frsize > 2**31 and not memory.f_flag & os.ST_NOEXEC:
            tempfile.tempdir = "/dev/shm"


@pytest.fixture(autouse=True, scope="session")
def _each_picture_is_decoded_once():
    """The game's own caches are small, and are emptied by every change of the window's size."""
    import pygame

    load, load_svg = pygame.image.load, pygame.image.load_sized_svg
    asset = lru_cache(32)(load)
    drawing = lru_cache(2000)(lambda svg, size: load_svg(io.BytesIO(svg), size))

    def load_once(file, *hint):
        is_asset = isinstance(file, Path) and file.is_relative_to(ASSETS)
        return asset(file).copy() if is_asset else load(file, *hint)

    def load_svg_once(file, size):
        is_small = isinstance(file, io.BytesIO) and min(size) <= 400
        return drawing(file.getvalue(), tuple(size)).copy() if is_small else load_svg(file, size)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.image, "load", load_once)
        patch.setattr(pygame.image, "load_sized_svg", load_svg_once)
        yield


@pytest.fixture(autouse=True, scope="module")
def _what_has_lasted_is_not_collected_again():
    """The game collects garbage between games, and need not look through pytest's objects."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True, scope="session")
def _fonts_and_samples_are_made_once():
    """The game keeps the few that one window uses, and the tests go through many."""
    from game.ai.coach import luck
    from game.ui import fonts

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fonts, "_font", lru_cache(256)(fonts._font.__wrapped__))
        patch.setattr(luck, "_yardstick", lru_cache(256)(luck._yardstick.__wrapped__))
        yield


@pytest.fixture(autouse=True, scope="session")
def _scratch_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TIENLEN_HOME", str(tmp_path_factory.mktemp("home")))
        patch.delenv("TIENLEN_WINDOW", raising=False)
        yield


@pytest.fixture(autouse=True)
def _the_same_deals(monkeypatch):
    """An instant win would otherwise upset a test now and then."""
    rng = Random(7)
    monkeypatch.setattr("game.session.match.randomness", lambda: rng)


@pytest.fixture(autouse=True)
def _short_searches(request, monkeypatch):
    """Where the advice is not what is tested, Expert thinks as it does without a compiler."""
    if request.path.parent.name not in ("ai", "learn"):
        monkeypatch.setattr("game.ai.search.is_compiled", lambda: False)


@pytest.fixture
def make_driver(tmp_path_factory):
    """Starts apps, each in a new home unless given one, and closes them after the test."""
    from tests.driver import Driver

    drivers = []

    def make(home=None, **options):
        drivers.append(Driver(home or tmp_path_factory.mktemp("home"), **options))
        return drivers[-1]

    yield make
    for driver in drivers:
        driver.close()
    set_language("en")


@pytest.fixture
def driver(make_driver):
    """The app at its menu, in English, at 960 by 600."""
    return make_driver()
