"""Finds every shot, and takes an app to one."""

import importlib
import pkgutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.driver import Driver
from tools.contact_sheet import shots

Shot = Callable[[Driver], object]


def all_shots() -> dict[str, Shot]:
    """Every shot, named `module/shot`."""
    found: dict[str, Shot] = {}
    for module in pkgutil.iter_modules(shots.__path__):
        listed = importlib.import_module(f"{shots.__name__}.{module.name}")
        for name, shot in getattr(listed, "SHOTS", {}).items():
            found[f"{module.name}/{name}"] = shot
    return found


@contextmanager
def staged(shot: Shot, size: tuple[int, int], language: str, text_size: float) -> Iterator[Driver]:
    """A new app, with a home of its own, that has been taken to `shot`."""
    with tempfile.TemporaryDirectory(prefix="tienlen-") as home:
        driver = Driver(Path(home), size, language, text_size=text_size)
        try:
            shot(driver)
            yield driver
        finally:
            driver.close()
