"""Keep the gettext catalogues in step with the source.

    python -m tools.catalogues [AREA...]          extract, drop dead entries, compile, list gaps
    python -m tools.catalogues AREA --fill FILE   the same, taking translations from FILE (or -)

Each line of FILE is `KEY => translation`. KEY is the English text or the tag that the list of
gaps shows beside it. Write a line break as \\n, and put ` || ` between plural forms.
"""

import argparse
import ast
import hashlib
import io
import json
import sys
import unicodedata
from collections.abc import Iterator
from datetime import UTC, datetime
from fnmatch import fnmatch
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.i18n.language import ENGLISH, LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
TRANSLATED = tuple(code for code in LANGUAGES if code != ENGLISH)
# A source file belongs to the first area that has a pattern for it.
AREAS = {
    "league": ("league/*", "scenes/league/*", "modes/league.py"),
    "lessons": ("i18n/learn/lessons.py", "i18n/learn/course.py"),
    "coach": (
        "i18n/learn/reasons.py",
        "i18n/learn/grades.py",
        "i18n/learn/themes.py",
        "i18n/learn/plans.py",
        "i18n/learn/review.py",
        "scenes/review/*",
        "cli/review.py",
    ),
    "phones": ("phones/*", "scenes/phones/*"),
    "standing": ("*/standing/*", "*/standing.py", "scenes/menu/*", "*/practice.py"),
    "cast": ("*/characters.py",),
    "journey": ("journey/*", "scenes/journey/*", "modes/journey.py"),
    "learn": ("*/learn/*",),
    "history": ("scenes/history/*", "storage/*", "scenes/notices.py", "cli/replay.py"),
    "table": ("scenes/table/*", "ui/board/*", "session/*", "modes/*"),
    "rules": ("i18n/*", "scenes/rules/*", "cli/*"),
    "widgets": ("ui/*", "scenes/desktop.py", "scenes/about.py"),
    "shell": ("*",),
}
# The data files that hold an area's sentences, and the keys that they stand under.
DATA = {
    "standing": {"assets/achievements.json": "name about"},
    "journey": {"assets/journey/*.json": "name place story game farewell title bend"},
}
# A fixed date in the header keeps the files the same from one run to the next.
_DATE = datetime(2026, 1, 1, tzinfo=UTC)

Known = dict[object, Any]
"""Translations by context and message id."""


def catalogue_path(language: str, area: str) -> Path:
    """Where an area's editable catalogue lives; the compiled one is beside it."""
    return ROOT / "assets" / "locale" / language / f"{area}.po"


def read_catalogue(language: str, area: str) -> Catalog:
    """The catalogue as it is on disk, or an empty one."""
    path = catalogue_path(language, area)
    return read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), locale=language)


def extract(language: str, area: str) -> Catalog:
    """Every message in the area's source, not yet translated."""
    catalogue = Catalog(
        locale=language,
        project="tienlen",
        version=area,
        header_comment="# Tiến Lên. Kept in step with the source by tools/catalogues.py.",
        msgid_bugs_address="",
        last_translator="model-written",
        language_team=LANGUAGES[language],
        creation_date=_DATE,
        revision_date=_DATE,
        fuzzy=False,
    )
    for source in _sources(area):
        place = source.relative_to(ROOT).as_posix()
        for _line, text, _comments, context in extract_from_file("python", source):
            catalogue.add(text, locations=[(place, 0)], context=context)
    for source, keys in _data_files(area):
        for text in _texts_in(json.loads(source.read_bytes()), keys):
            catalogue.add(text, locations=[(source.relative_to(ROOT).as_posix(), 0)])
    return catalogue


def hidden_messages(area: str) -> list[str]:
    """Where a message sits inside an f-string, which extraction cannot see on every Python."""
    return [
        f"{source.relative_to(ROOT).as_posix()}:{call.lineno}: move the message out of the f-string"
        for source in _sources(area)
        for string in ast.walk(ast.parse(source.read_bytes()))
        if isinstance(string, ast.JoinedStr)
        for call in ast.walk(string)
        if isinstance(call, ast.Call)
        and ast.unparse(call.func) in DEFAULT_KEYWORDS
        and isinstance(call.args[0], ast.Constant)
    ]


def compiled(catalogue: Catalog) -> bytes:
    """The catalogue in the binary form that the game reads."""
    buffer = io.BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def messages(catalogue: Catalog) -> list[Message]:
    """The catalogue's entries, without its header."""
    return [message for message in catalogue if message.id]


def english(message: Message) -> str:
    """The message's English text; the singular, if it has two forms."""
    return message.id if isinstance(message.id, str) else message.id[0]


def translations(message: Message) -> tuple[str, ...]:
    """The message's translated forms; none while any is blank."""
    forms = (message.string,) if isinstance(message.string, str) else tuple(message.string or ())
    return forms if all(forms) else ()


def fault(message: Message) -> str | None:
    """What is wrong with the message's translation, if anything."""
    forms = translations(message)
    if not forms or message.fuzzy:
        return "not translated"
    wanted = _placeholders(message.id if isinstance(message.id, str) else message.id[-1])
    if any(_placeholders(form) != wanted for form in forms):
        return "placeholders differ"
    if not all(unicodedata.is_normalized("NFC", form) for form in forms):
        return "not in composed form (NFC)"
    return None


def tag(message: Message) -> str:
    """A short name for the message, to save typing it out."""
    return hashlib.sha256(f"{message.context}|{english(message)}".encode()).hexdigest()[:7]


def known_translations(language: str) -> Known:
    """Every area's translations. They are one catalogue at run time, so any area may use them."""
    return {key: text for area in AREAS for key, text in _translated(language, area).items()}


def update(
    language: str, area: str, fills: dict[str, str], earlier: Known | None = None
) -> list[str]:
    """Rewrite and compile one catalogue. Returns a line for each thing left to do.

    `earlier` holds the translations from before other areas dropped those that moved here.
    """
    catalogue = extract(language, area)
    known = (earlier or {}) | known_translations(language) | _translated(language, area)
    unused = set(fills)
    gaps = []
    for message in messages(catalogue):
        message.string = known.get((message.context, message.id), message.string)
        shown = english(message).replace("\n", "\\n")
        if key := next((key for key in (tag(message), shown) if key in fills), None):
            text = fills[key].replace("\\n", "\n")
            message.string = tuple(text.split(" || ")) if message.pluralizable else text
            unused.discard(key)
        if problem := fault(message):
            notes = [message.context, problem if translations(message) else None]
            gaps.append(f"{tag(message)} {shown}" + "".join(f"  [{n}]" for n in notes if n))
    _write(catalogue, catalogue_path(language, area))
    return gaps + hidden_messages(area) + [f"no such message: {key}" for key in sorted(unused)]


def read_fills(text: str) -> dict[str, str]:
    """The `KEY => translation` lines of `text`."""
    lines = unicodedata.normalize("NFC", text).splitlines()
    parts = (line.partition(" => ") for line in lines if line.strip())
    return {key.strip(): translation.strip() for key, _arrow, translation in parts}


def _translated(language: str, area: str) -> Known:
    entries = messages(read_catalogue(language, area))
    return {(each.context, each.id): each.string for each in entries if translations(each)}


def _sources(area: str) -> Iterator[Path]:
    for path in sorted((ROOT / "game").rglob("*.py")):
        name = path.relative_to(ROOT / "game").as_posix()
        if area == next(a for a in AREAS if any(fnmatch(name, p) for p in AREAS[a])):
            yield path


def _data_files(area: str) -> Iterator[tuple[Path, list[str]]]:
    for pattern, keys in DATA.get(area, {}).items():
        yield from ((path, keys.split()) for path in sorted(ROOT.glob(pattern)))


def _texts_in(data: object, keys: list[str]) -> Iterator[str]:
    if isinstance(data, dict):
        yield from (text for key, text in data.items() if key in keys)
        data = list(data.values())
    for part in data if isinstance(data, list) else ():
        yield from _texts_in(part, keys)


def _placeholders(text: str) -> set[str] | None:
    try:
        return {field for _text, field, _spec, _how in Formatter().parse(text) if field is not None}
    except ValueError:
        return None


def _write(catalogue: Catalog, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False)
    with path.open("rb") as file:
        path.with_suffix(".mo").write_bytes(compiled(read_po(file)))


def main() -> int:
    """Update the catalogues named on the command line; exit 1 while any has gaps."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("areas", nargs="*", metavar="AREA", help=", ".join(AREAS))
    parser.add_argument("--language", choices=TRANSLATED, default=TRANSLATED[0])
    parser.add_argument("--fill", type=argparse.FileType(encoding="utf-8-sig"), metavar="FILE")
    arguments = parser.parse_args()
    if unknown := set(arguments.areas) - set(AREAS):
        parser.error(f"no area called {min(unknown)}; choose from {', '.join(AREAS)}")
    if arguments.fill and len(arguments.areas) != 1:
        parser.error("--fill needs exactly one area")
    fills = read_fills(arguments.fill.read()) if arguments.fill else {}
    language, areas = arguments.language, arguments.areas or AREAS
    earlier = known_translations(language)
    gaps = [gap for area in areas for gap in update(language, area, fills, earlier)]
    print("\n".join(gaps) or "Every message is translated and compiled.")
    return 1 if gaps else 0


if __name__ == "__main__":
    sys.exit(main())
