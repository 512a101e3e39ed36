import pytest

from game.ui.scene import Scene


class Bench(Scene):
    """A scene built by a function, which notes the events that reach it."""

    def __init__(self, app, build):
        super().__init__(app)
        self._build, self.events = build, []

    def build(self):
        self._build(self)

    def handle(self, event):
        self.events.append(event)
        return False


@pytest.fixture
def bench(driver):
    """Opens a scene that `build(scene)` fills."""

    def open_bench(build, **attributes):
        scene = Bench(driver.app, build)
        vars(scene).update(attributes, fades=False)
        return driver.push(scene)

    return open_bench
