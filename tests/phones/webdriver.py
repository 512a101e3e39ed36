"""WebKit as a system ships it, behind the few calls of Playwright that we use.

Playwright's own WebKit is a large download, so this speaks WebDriver to WebKitGTK. Each phone is
a browser of its own, which is kept for the next phone because it is slow to start. WebKitGTK has
no touches, so a finger is a mouse.
"""

import json
import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from tests.phones.devices import PATIENCE
from tools.packaging.screen import virtual_screen

# The browser's toolbar would keep its window wider than a phone.
_NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border-width: 0; }"
_REDUCED_MOTION = "[Settings]\ngtk-enable-animations=false\n"
_PAGE_ON_SCREEN = """() => {
    const [right, bottom] = [screenX + outerWidth, screenY + outerHeight];
    return [right - innerWidth, bottom - innerHeight, right, bottom];
}"""
_START_AFRESH = "code => { localStorage.clear(); localStorage.language = code; }"
_NOTE_ERRORS = """() => {
    window.errors = [];
    addEventListener("error", event => errors.push(event.message));
    addEventListener("unhandledrejection", event => errors.push(String(event.reason)));
}"""


@contextmanager
def webkit() -> Iterator[Any]:
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (home / "gtk-3.0").mkdir()
        (home / "gtk-3.0" / "gtk.css").write_text(_NARROW_TOOLBAR)
        (home / "gtk-3.0" / "settings.ini").write_text(_REDUCED_MOTION)
        environment = os.environ | {
            "XDG_CONFIG_HOME": str(home),
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "GDK_BACKEND": "x11",
        }
        idle: list[Any] = []

        def new_context(viewport, locale, **_options):
            window = idle.pop() if idle else _Window(stack, environment, idle)
            window.language = locale.partition("-")[0]
            window.set_viewport_size(viewport)
            return window

        yield SimpleNamespace(new_context=new_context)


class _Window:
    """Stands for Playwright's context, page, touchscreen and mouse at once."""

    def __init__(self, stack, environment, idle):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        environment = environment | stack.enter_context(virtual_screen("1280x1024"))
        self._display = environment["DISPLAY"]
        command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={self._port}"]
        quiet = subprocess.DEVNULL
        driver = subprocess.Popen(command, stdout=quiet, stderr=quiet, env=environment)
        stack.enter_context(driver)
        stack.callback(driver.terminate)
        self._session, self._idle, self.touchscreen, self.language = "", idle, self, "en"
        for _ in range(300):
            with suppress(ConnectionError):
                self._session = "/" + self._ask("", {"capabilities": {}})["sessionId"]
                break
            time.sleep(0.1)
        stack.callback(self._ask, "", method="DELETE")

    def _ask(self, path, data=None, method="POST"):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        try:
            body = None if data is None else json.dumps(data)
            connection.request(method, f"/session{self._session}{path}", body)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value

    def new_page(self):
        return self

    def set_default_timeout(self, milliseconds):
        self._ask("/timeouts", {"script": milliseconds})

    def on(self, _event, listener):
        """The page's errors are reported when it is left."""
        self._report = listener

    def set_viewport_size(self, size):
        for _ in range(100):
            frame = self.evaluate("() => Math.max(0, outerHeight - innerHeight)")
            self._ask("/window/rect", size | {"height": size["height"] + frame})
            if (now := self.evaluate("() => ({width: innerWidth, height: innerHeight})")) == size:
                return
        raise AssertionError(f"the window stays at {now}")

    def goto(self, url):
        """A browser that is reused has one locale, so the page is told its language."""
        self._ask("/url", {"url": url.partition("#")[0] + "brand/ornaments/star.svg"})
        self.evaluate(_START_AFRESH, self.language)
        self._ask("/url", {"url": url})
        self.evaluate(_NOTE_ERRORS)

    def reload(self):
        self._report_errors()
        self._ask("/refresh", {})
        self.evaluate(_NOTE_ERRORS)

    def evaluate(self, script, argument=None):
        script = f"return ({script})(arguments[0])"
        return self._ask("/execute/sync", {"script": script, "args": [argument]})

    def fill(self, selector, text):
        found = self._ask("/element", {"using": "css selector", "value": selector})
        self._ask(f"/element/{next(iter(found.values()))}/value", {"text": text})

    def tap(self, x, y):
        self.stroke([(x, y)])

    def stroke(self, points):
        first, *rest = (
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in points
        )
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        steps = [first, down, *rest, up]
        self._ask("/actions", {"actions": [{"type": "pointer", "id": "thumb", "actions": steps}]})

    def screenshot(self, path):
        """From the display, because the driver's own screenshot of the table never arrives."""
        from PIL import ImageGrab

        box = self.evaluate(_PAGE_ON_SCREEN)
        ImageGrab.grab(tuple(box), xdisplay=self._display).save(path)

    def close(self):
        self._report_errors()
        self._ask("/url", {"url": "about:blank"})
        self._idle.append(self)

    def _report_errors(self):
        for error in self.evaluate("() => window.errors ?? []"):
            self._report(error)
