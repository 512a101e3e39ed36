"""Runs first in a frozen build, in place of PyInstaller's own start-up hooks."""

import os
import sys

if sys.platform == "linux":
    # The browser and outside bots must not load our libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
    # Our own child processes must then set that path up again for themselves.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

# Only the arena and its child processes need multiprocessing, which is slow to import.
if {"arena", "--multiprocessing-fork", "-c"} & set(sys.argv):
    import multiprocessing

    __import__("pyi_rth_multiprocessing")
    multiprocessing.freeze_support()
