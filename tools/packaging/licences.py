"""Gathers the licences of everything that a package carries into one text."""

import json
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from game.assets_path import FONTS

DISTRIBUTIONS = ("jinja2", "markupsafe", "platformdirs", "pyinstaller")
# pygame-ce's wheels carry no notices for their libraries, so copies are kept here.
KEPT_COPIES = Path(__file__).with_name("licences")
PREFACE = """\
Tiến Lên is built with the software and the font below, each under its own licence.

pygame-ce (https://pyga.me), libxmp and, on Linux and macOS, FluidSynth, mpg123, libsndfile and
ALSA are used unchanged under the GNU LGPL 2.1. Their source is published by those projects. The
native libraries are separate files in this package, which you may replace; to change pygame-ce's
Python code, rebuild the game from its source with `python3 run.py package`.
SDL2_ttf has the same licence as SDL2. SQLite is in the public domain.
Portions of this software are copyright The FreeType Project (https://freetype.org), and it is
based in part on the work of the Independent JPEG Group.
"""


def third_party_notices(binaries: set[str]) -> str:
    """The whole text, for a package with binaries of these file names."""
    found = [
        ("Be Vietnam Pro", FONTS / "OFL.txt"),
        *(_conda_licences(binaries) if Path(sys.prefix, "conda-meta").is_dir() else _python()),
        *_distribution_licences(),
        *((path.stem, path) for path in sorted(KEPT_COPIES.iterdir())),
    ]
    rule = "=" * 79
    texts = (
        f"{rule}\n{name}\n{rule}\n\n{path.read_text('utf-8', 'replace')}" for name, path in found
    )
    return "\n\n".join([PREFACE, *texts])


def _python() -> list[tuple[str, Path]]:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    paths = (Path(folder, "LICENSE.txt") for folder in folders)
    return [("Python", next(path for path in paths if path.exists()))]


def _conda_licences(binaries: set[str]) -> Iterator[tuple[str, Path]]:
    for record in sorted(Path(sys.prefix, "conda-meta").glob("*.json")):
        package = json.loads(record.read_text("utf-8"))
        if any(file.rpartition("/")[2] in binaries for file in package["files"]):
            for path in sorted(Path(package["extracted_package_dir"], "info/licenses").rglob("*")):
                if path.is_file() and path.suffix.lower() not in (".docx", ".rtf"):
                    yield package["name"], path


def _distribution_licences() -> Iterator[tuple[str, Path]]:
    for name in DISTRIBUTIONS:
        for file in metadata.files(name) or ():
            if file.parts[0].endswith(".dist-info") and file.name.startswith(("LICEN", "COPYING")):
                yield name, Path(str(file.locate()))
