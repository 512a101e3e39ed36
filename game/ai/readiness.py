"""Which form of the kernel the bots think with. From a checkout it can improve while the game runs.

A process keeps the form that it imported. The window's process therefore only decides, and starts
its workers with the form that it has decided on.
"""

import os
from enum import Enum, auto

from game.ai import kernel


class Kernel(Enum):
    COMPILED = auto()
    COMING = auto()
    """Plain Python for now, while `run.py` compiles it."""
    PLAIN = auto()


def in_use() -> Kernel:
    return _in_use


def is_weakened() -> bool:
    """Whether Expert is searching much less than its rating assumes."""
    return _in_use is not Kernel.COMPILED


def pick_up() -> None:
    """Take the compiled kernel into use if it has arrived. Call this between games."""
    global _in_use  # noqa: PLW0603 - there is one kernel for the whole program
    if _in_use is Kernel.COMING and not kernel.COMING.exists():
        _in_use = Kernel.COMPILED if kernel.compiled_folder().is_dir() else Kernel.PLAIN


def worker_environment() -> dict[str, str]:
    return os.environ | ({kernel.FORM_VARIABLE: "python"} if is_weakened() else {})


def _at_start() -> Kernel:
    if kernel.is_compiled():
        return Kernel.COMPILED
    if os.environ.get(kernel.FORM_VARIABLE) == "python":
        return Kernel.PLAIN
    # The build may have ended since the kernel was imported.
    coming = kernel.COMING.exists() or kernel.compiled_folder().is_dir()
    return Kernel.COMING if coming else Kernel.PLAIN


_in_use = _at_start()
