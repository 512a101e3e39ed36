from contextlib import ExitStack
from functools import cache
from importlib.util import find_spec

import pytest

from game.places import Place
from tests.phones.browsers import CHROMIUM, WEBKIT, Phone, chromium
from tests.phones.devices import Device
from tests.phones.webdriver import webkit


@pytest.fixture
def lobby(driver):
    return driver.go(Place.EVENING).phones


@pytest.fixture
def guest(driver, lobby):
    """Makes a device that has scanned the evening's code and, given a name, has sat down."""

    def make(name=None, **options):
        device = Device(driver, lobby.room.link(""), **options)
        assert device.join() == {}
        if name:
            assert device.send("sit", name=name) == {}
        return device

    return make


@pytest.fixture(scope="package")
def browsers():
    """Gives a browser by its name. Each is started when a test first needs it."""
    starters = {"chromium": chromium, "webkit": webkit}
    with ExitStack() as stack:
        yield cache(lambda name: stack.enter_context(starters[name]()))


@pytest.fixture(params=["chromium", "webkit"])
def engine(request):
    return request.param


@pytest.fixture
def phone(browsers, engine):
    """Makes phones, whose pages must raise no error. The test runs in each engine."""
    if engine == "chromium" and not (CHROMIUM and find_spec("playwright")):
        pytest.skip("needs Chromium on the PATH, and Playwright")
    if engine == "webkit" and not WEBKIT:
        pytest.skip("needs WebKitWebDriver and Xvfb on the PATH")
    phones = []

    def make(*arguments, **options):
        # The layout is the same, and painting is most of what these tests cost.
        phones.append(Phone(browsers(engine), *arguments, device_scale_factor=0.25, **options))
        return phones[-1]

    yield make
    for each in phones:
        each.close()
    assert [error for each in phones for error in each.errors] == []
