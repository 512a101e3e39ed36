"""Where a frozen build starts. It is also its own child processes, which open no window."""

import os
import sys

if sys.platform == "linux":
    # The browser and outside bots must not load our libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
    # Our own child processes must then set that path up again for themselves.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
elif sys.platform == "win32":
    import ctypes

    # PyInstaller points to our libraries in the one way that other programs would inherit.
    _APPLICATION_SYSTEM_AND_ADDED_FOLDERS = 0x1000
    _libraries = os.add_dll_directory(vars(sys)["_MEIPASS"])
    ctypes.windll.kernel32.SetDefaultDllDirectories(_APPLICATION_SYSTEM_AND_ADDED_FOLDERS)
    ctypes.windll.kernel32.SetDllDirectoryW(None)

match sys.argv[1:]:
    case ["--worker"]:
        from game.session.worker_process import serve

        serve()
    # Only the arena and its child processes need multiprocessing, which is slow to import.
    case arguments if {"arena", "--multiprocessing-fork", "-c"} & set(arguments):
        import multiprocessing

        __import__("pyi_rth_multiprocessing")
        multiprocessing.freeze_support()

from game.cli.main import main

sys.exit(main())
