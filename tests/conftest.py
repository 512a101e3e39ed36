"""Fixtures for every test: no screen, no speakers, and never the player's own data."""

import os
from random import Random

import pytest
from hypothesis import settings

from game.i18n.language import set_language

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["TIENLEN_LISTEN"] = "127.0.0.1:0"
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # The tests leave the desktop's sleep alone.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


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
