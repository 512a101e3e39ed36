"""Runs first in a frozen build, so that the browser and outside bots do not load our libraries."""

import os
import sys

if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
    # Our own child processes must then set that path up again for themselves.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
