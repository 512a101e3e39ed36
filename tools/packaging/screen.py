"""A private X display, for running the real window with nobody watching."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_screen(size: str = "1280x720", *options: str) -> Iterator[dict[str, str]]:
    """Start Xvfb on a free display, and give the variables that send a program to it."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout is not None
            number = server.stdout.readline().decode().strip()
            if not number:
                raise OSError("Xvfb did not start")
            yield {
                "DISPLAY": f":{number}",
                "WAYLAND_DISPLAY": "",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
            }
        finally:
            server.terminate()
