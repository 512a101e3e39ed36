"""Gathers the licences of everything that a package carries into one text."""

import json
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from game.assets_path import FONTS

# pygame-ce's wheels carry no notices for their libraries, so copies are kept here.
KEPT_COPIES = Path(__file__).with_name("licences")
# How the file names of the libraries that those copies cover begin, after any "lib".
_COVERED = (
    *("brotli", "flac", "freetype", "harfbuzz", "jpeg", "ogg", "opus", "png", "sdl2", "sharpyuv"),
    *("tiff", "vorbis", "wavpack", "webp", "xmp", "z."),
)
# The same for those under the LGPL, with where their makers publish every version's source.
_LGPL = {
    "asound": "ALSA: https://www.alsa-project.org/files/pub/lib/",
    "fluidsynth": "FluidSynth: https://github.com/FluidSynth/fluidsynth/releases",
    "mpg123": "mpg123: https://www.mpg123.de/download/",
    "sndfile": "libsndfile: https://github.com/libsndfile/libsndfile/releases",
}
_PYGAME = "https://github.com/pygame-community/pygame-ce/tree/{version}"
PREFACE = """\
Tiến Lên is built with the software and the font below, each under its own licence.

These parts are used unchanged under the GNU LGPL 2.1, and their source is at these addresses:

{sources}

In pygame-ce's source, the scripts under buildconfig/ name the exact version of each library and
build it. For three years from when you received this package, whoever gave it to you will also
send anyone the complete source of these parts on request, for no more than the cost of sending.
The native libraries are separate files, which you may replace; to change pygame-ce's Python
code, rebuild the game from its source with `python3 run.py package`.

SDL2_ttf has the same licence as SDL2. SQLite is in the public domain. On Windows, VCRUNTIME140.dll
is Microsoft's, and is passed on under its terms for Visual C++ redistributable code.
Portions of this software are copyright The FreeType Project (https://freetype.org), and it is
based in part on the work of the Independent JPEG Group.
"""


def third_party_notices(binaries: Iterable[str], modules: Iterable[str]) -> str:
    """The whole text, for a package of these native files and Python modules."""
    paths = sorted(map(Path, binaries))
    names = {path.name for path in paths}
    found = [
        ("Be Vietnam Pro", FONTS / "OFL.txt"),
        *(_conda_licences(names) if Path(sys.prefix, "conda-meta").is_dir() else _python()),
        *_distribution_licences(modules),
        *((path.stem, path) for path in sorted(KEPT_COPIES.iterdir())),
    ]
    rule = "=" * 79
    texts = (
        f"{rule}\n{name}\n{rule}\n\n{path.read_text('utf-8', 'replace')}" for name, path in found
    )
    sources = "\n".join(f"    {source}" for source in dict.fromkeys(_lgpl_sources(paths)))
    return "\n\n".join([PREFACE.format(sources=sources), *texts])


def _lgpl_sources(binaries: list[Path]) -> Iterator[str]:
    """Fails on a library of pygame-ce's whose licence is not known."""
    version = metadata.version("pygame-ce")
    yield f"pygame-ce {version}: {_PYGAME.format(version=version)}"
    for path in binaries:
        name = path.name.lower().removeprefix("lib")
        in_wheel = {"pygame", "pygame_ce.libs"} & set(path.parts[-3:-1])
        if not in_wheel or re.search(r"\.(cpython-|cp3|abi3)", name) or name.startswith(_COVERED):
            continue
        if not name.startswith(tuple(_LGPL)):
            raise LookupError(f"{path.name} has no licence listed: see docs/packaging.md.")
        yield from (source for start, source in _LGPL.items() if name.startswith(start))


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
                    yield f"{package['name']} ({package['license']})", path


def _distribution_licences(modules: Iterable[str]) -> Iterator[tuple[str, Path]]:
    owners = metadata.packages_distributions()
    shipped = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    for name in sorted({*shipped, "pyinstaller"} - {"pygame-ce", "tienlen"}):
        files = [
            file
            for file in metadata.files(name) or ()
            if file.parts[0].endswith(".dist-info") and file.name.startswith(("LICEN", "COPYING"))
        ]
        if not files:
            raise LookupError(f"{name} comes with no licence file: see docs/packaging.md.")
        yield from ((name, Path(str(file.locate()))) for file in files)
