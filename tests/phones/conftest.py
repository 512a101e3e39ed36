import pytest

from game.places import Place
from tests.phones.devices import Device


@pytest.fixture
def lobby(driver):
    return driver.go(Place.PHONES).lobby


@pytest.fixture
def guest(driver, lobby):
    """Makes a device that has scanned the lobby's code and, given a name, has sat down."""

    def make(name=None, **options):
        device = Device(driver, lobby.room.link(""), **options)
        assert device.join() == {}
        if name:
            assert device.send("sit", name=name) == {}
        return device

    return make
