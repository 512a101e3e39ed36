"""The files that the page may load. Each is listed by name, so no path is ever taken on trust."""

import gzip
from base64 import b64encode
from collections.abc import Callable
from functools import cache, lru_cache, partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.assets_path import ASSETS
from game.engine.cards import SUITS
from game.i18n.language import LANGUAGES, speaking
from game.phones.mailbox import to_bytes
from game.phones.words import page_words
from game.ui.inks import in_four_colours

JSON = "application/json"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".flac": "audio/flac",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
}
_ART = (
    *((folder, "*.svg") for folder in ("cards", "cards/bold", "cards/small", "portraits")),
    ("cards/backs", "drum.svg"),
    ("brand", "*.svg"),
    ("brand/ornaments", "*.svg"),
    ("fonts", "*.ttf"),
    ("sounds", "turn-1.flac"),
)


class File(NamedTuple):
    kind: str
    read: Callable[[], bytes]
    lasting: bool
    """Whether a browser may keep it. The page's code must always match the game's."""


@cache
def page_files() -> dict[str, File]:
    """By the path that serves each. Call it on the window's thread, as it switches language."""
    files = {f"/{path.name}": _on_disk(path, False) for path in (ASSETS / "phone").iterdir()}
    files["/"] = files["/index.html"]
    for folder, pattern in _ART:
        for path in (ASSETS / folder).glob(pattern):
            name = f"{folder}/{path.name}"
            files[f"/{name}"] = _on_disk(path, True)
            if name.startswith("cards/"):
                files[f"/four-colour/{name}"] = File(
                    _TYPES[".svg"], partial(_reprinted, path), True
                )
    for language in LANGUAGES:
        with speaking(language):
            files[f"/words/{language}"] = File(JSON, partial(bytes, to_bytes(page_words())), False)
    return files


def inline_script_hash() -> str:
    """For the content security policy, which allows the page's one inline script and no other."""
    page = (ASSETS / "phone" / "index.html").read_text("utf-8")
    script = page.partition("<script>")[2].partition("</script>")[0]
    return "sha256-" + b64encode(sha256(script.encode()).digest()).decode()


def _on_disk(path: Path, lasting: bool) -> File:
    return File(_TYPES.get(path.suffix, "text/plain"), path.read_bytes, lasting)


@lru_cache(maxsize=256)
def gzipped(file: File) -> bytes:
    return gzip.compress(file.read(), mtime=0)


def _reprinted(path: Path) -> bytes:
    svg, suit = path.read_text("utf-8"), SUITS.find(path.stem[-1])
    return (in_four_colours(svg, suit) if suit >= 0 else svg).encode()
