"""The search kernel: typed Python that mypyc compiles where a C compiler exists.

Both forms must give the same answers, so no whole number leaves 63 bits and floats meet only
+ - * /. A module with a `.c` beside it is built from that instead.
Cards are numbered by strength under the rules in force; `game.ai.position` converts.

Compiled modules live in a folder named after a checksum of these sources, so an edit falls back
to plain Python and never runs an older build. `TIENLEN_KERNEL=python` forces plain Python.
"""

import os
import sys
import zlib
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path

FOLDER = Path(__file__).parent
FORM_VARIABLE = "TIENLEN_KERNEL"
COMING = FOLDER / "_compiled" / ".coming"
"""This file exists while `run.py` is compiling the kernel behind the game."""


def sources() -> list[Path]:
    """The modules that are compiled."""
    return sorted(FOLDER.glob("[!_]*.py"), key=lambda source: source.name)


def compiled_folder() -> Path:
    """Where the build of today's sources belongs, for this version of Python."""
    checksum = zlib.crc32(EXTENSION_SUFFIXES[0].encode())
    for source in sources() + sorted(FOLDER.glob("*.c")):
        checksum = zlib.crc32(source.name.encode() + source.read_bytes(), checksum)
    return FOLDER / "_compiled" / f"{checksum:08x}"


@cache
def is_compiled() -> bool:
    found = find_spec(f"{__name__}.game")
    return bool(found and found.origin and found.origin.endswith(tuple(EXTENSION_SUFFIXES)))


# A frozen build has no sources: its compiled modules are in this folder itself.
if not hasattr(sys, "frozen") and os.environ.get(FORM_VARIABLE) != "python":
    _compiled = compiled_folder()
    if _compiled.is_dir():
        __path__.insert(0, str(_compiled))
