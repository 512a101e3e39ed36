"""Firefox and WebKit as a system ships them, behind the few calls of Playwright that we use.

Each page is a browser of its own, and taps are clicks.
"""

import base64
import json
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from typing import Any

_DRIVERS = {"firefox": "geckodriver", "webkit": "WebKitWebDriver"}


@contextmanager
def other_browser(name: str) -> Iterator[Any]:
    with ExitStack() as stack:
        yield SimpleNamespace(new_context=lambda **options: _Window(stack, name, **options))


class _Window:
    def __init__(self, stack, name, viewport, **_options):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        command = [_DRIVERS[name], "--host=127.0.0.1", f"--port={self._port}"]
        quiet = subprocess.DEVNULL
        self._driver = stack.enter_context(subprocess.Popen(command, stdout=quiet, stderr=quiet))
        self._session, self.touchscreen = "", self
        stack.callback(self.close)
        for _ in range(100):
            with suppress(ConnectionError):
                self._session = "/" + self._ask("", {"capabilities": {}})["sessionId"]
                break
            time.sleep(0.2)
        self.set_viewport_size(viewport)

    def _ask(self, path, data=None, method="POST"):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=120)
        body = None if data is None else json.dumps(data)
        connection.request(method, f"/session{self._session}{path}", body)
        response = connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def new_page(self):
        return self

    def set_default_timeout(self, milliseconds):
        self._ask("/timeouts", {"script": milliseconds})

    def on(self, _event, _listener):
        """WebDriver does not report a page's errors."""

    def set_viewport_size(self, size):
        frame = self.evaluate("() => Math.max(0, outerHeight - innerHeight)")
        self._ask("/window/rect", size | {"height": size["height"] + frame})

    def goto(self, url):
        self._ask("/url", {"url": url})

    def reload(self):
        self._ask("/refresh", {})

    def evaluate(self, script, argument=None):
        script = f"return ({script})(arguments[0])"
        return self._ask("/execute/sync", {"script": script, "args": [argument]})

    def tap(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._ask("/actions", {"actions": [{"type": "pointer", "id": "thumb", "actions": steps}]})

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self._ask("/screenshot", method="GET")))

    def close(self):
        try:
            if self._session:
                self._ask("", method="DELETE")
        finally:
            self._session = ""
            self._driver.terminate()
