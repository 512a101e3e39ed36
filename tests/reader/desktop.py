"""A private screen and session bus, with accessibility switched on as a screen reader would."""

import os
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tools.packaging.screen import virtual_screen

SYSTEM_PYTHON = "/usr/bin/python3"  # Debian's, which has pyatspi


def has_at_spi():
    if not (Path(SYSTEM_PYTHON).exists() and Path("/usr/bin/dbus-daemon").exists()):
        return False
    found = subprocess.run(
        [SYSTEM_PYTHON, "-c", "import pyatspi"], capture_output=True, check=False
    )
    return found.returncode == 0


@contextmanager
def running(command, environment, **options):
    with subprocess.Popen(command, env=environment, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def accessible_desktop(folder):
    """Gives the environment for programs on it. The buses end when the block does."""
    with ExitStack() as stack:
        environment = os.environ | stack.enter_context(virtual_screen())
        environment |= {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        environment |= {"XDG_RUNTIME_DIR": str(folder), "GSETTINGS_BACKEND": "memory"}
        environment.pop("AT_SPI_BUS_ADDRESS", None)
        daemon = ["dbus-daemon", "--session", "--nofork", "--print-address"]
        quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        bus = stack.enter_context(running(daemon, environment, **quiet))
        environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        for switch in ("IsEnabled", "ScreenReaderEnabled"):
            target = ["--dest=org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties.Set"]
            setting = ["string:org.a11y.Status", f"string:{switch}", "variant:boolean:true"]
            command = ["dbus-send", "--session", "--print-reply", *target, *setting]
            subprocess.run(command, env=environment, capture_output=True, check=True)
        yield environment
