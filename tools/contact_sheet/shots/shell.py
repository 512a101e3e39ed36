"""The menu and the scenes that set the game up."""

import pygame

from game.i18n.language import _
from game.places import Place
from game.scenes.crash import CrashScene
from tests.driver import Driver
from tools.contact_sheet.catalogue import Shot

_PEOPLE = (
    ("Nguyễn Thị Ánh Tuyết", "cat", "pink"),
    ("Minh", "tiger", "sky"),
    ("W" * 40, "buffalo", "jade"),
)


def _clicks(*ids: str) -> Shot:
    def shot(driver: Driver) -> None:
        for name in ids:
            driver.click(name)
        driver.move((1, 1))

    return shot


def _enrol(driver: Driver) -> None:
    for person in _PEOPLE:
        driver.app.store.profiles.add(*person)


def _menu(driver: Driver) -> None:
    driver.run(1, dt=0.5)


def _welcome(driver: Driver) -> None:
    driver.app.change_settings(welcomed=False)
    _menu(driver)


def _menu_with_a_match(driver: Driver) -> None:
    _enrol(driver)
    driver.click("play")
    driver.app.go(Place.MENU)
    driver.key(pygame.K_LSHIFT)
    _menu(driver)


def _family_setup(driver: Driver) -> None:
    _enrol(driver)
    _clicks("new", "remove-3")(driver)
    driver.choose("kind-1", "person")
    driver.choose("level-2", "expert")
    driver.choose("length", "points")


def _settings(tab: str) -> Shot:
    def shot(driver: Driver) -> None:
        driver.click("settings")
        driver.choose("tabs", tab)

    return shot


def _players(driver: Driver) -> None:
    _enrol(driver)
    driver.click("players")
    driver.run_until(lambda: _("No rated games") in " ".join(driver.texts()))


def _editor(driver: Driver) -> None:
    _players(driver)
    driver.click("edit-0")


def _deleting(driver: Driver) -> None:
    _editor(driver)
    driver.click("delete")


def _refused_file(driver: Driver) -> None:
    path = driver.app.store.folder / "Tết.json"
    path.write_text('{"format": 1, "games": [', encoding="utf-8")
    driver.drop(path)
    driver.key(pygame.K_m)
    _menu(driver)


def _crash(driver: Driver) -> None:
    driver.push(CrashScene(driver.app, driver.app.store.write_crash(ValueError("an example"))))


SHOTS: dict[str, Shot] = {
    "menu": _menu,
    "welcome": _welcome,
    "menu-continue": _menu_with_a_match,
    "setup": _clicks("new"),
    "setup-family": _family_setup,
    "players": _players,
    "player-editor": _editor,
    "player-delete": _deleting,
    "settings-general": _settings("general"),
    "settings-play": _settings("play"),
    "settings-look": _settings("look"),
    "about": _clicks("settings", "about"),
    "refused-file": _refused_file,
    "crash": _crash,
}
