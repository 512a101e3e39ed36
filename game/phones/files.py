"""The files that the page may load. Each is listed by name, so no path is ever taken on trust."""

import gzip
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from game.assets_path import ASSETS
from game.engine.cards import SUITS
from game.i18n.language import LANGUAGES, speaking
from game.phones.mailbox import to_bytes
from game.phones.words import page_words
from game.ui.inks import FOUR_COLOUR, FOUR_COLOUR_GROUND, TWO_COLOUR, TWO_COLOUR_GROUND

JSON = "application/json"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".flac": "audio/flac",
}
_ART = (
    "cards/*.svg",
    "cards/bold/*.svg",
    "cards/small/*.svg",
    "portraits/*.svg",
    "brand/*.svg",
    "brand/ornaments/*.svg",
    "fonts/*.ttf",
    "sounds/turn-1.flac",
)


class File(NamedTuple):
    kind: str
    read: Callable[[], bytes]
    gzipped: Callable[[], bytes]
    lasting: bool
    """Whether a browser may keep it. The page's code must always match the game's."""


def page_files() -> dict[str, File]:
    """By the path that serves each. Call it on the window's thread, as it changes language."""
    files = {f"/{path.name}": _on_disk(path, False) for path in (ASSETS / "phone").iterdir()}
    files["/"] = files["/index.html"]
    for path in (path for pattern in _ART for path in ASSETS.glob(pattern)):
        name = path.relative_to(ASSETS).as_posix()
        files[f"/{name}"] = _on_disk(path, True)
        if name.startswith("cards/"):
            files[f"/four-colour/{name}"] = _file(_TYPES[".svg"], partial(_reprinted, path), True)
    for language in LANGUAGES:
        with speaking(language):
            files[f"/words/{language}"] = _file(JSON, partial(bytes, to_bytes(page_words())), False)
    return files


def _on_disk(path: Path, lasting: bool) -> File:
    return _file(_TYPES.get(path.suffix, "text/plain"), path.read_bytes, lasting)


def _file(kind: str, read: Callable[[], bytes], lasting: bool) -> File:
    return File(kind, read, cache(lambda: gzip.compress(read(), mtime=0)), lasting)


def _reprinted(path: Path) -> bytes:
    svg, suit = path.read_text("utf-8"), SUITS.find(path.stem[-1])
    if suit >= 0:
        svg = svg.replace(TWO_COLOUR[suit], FOUR_COLOUR[suit])
        svg = svg.replace(TWO_COLOUR_GROUND[suit], FOUR_COLOUR_GROUND[suit])
    return svg.encode()
