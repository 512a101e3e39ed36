"""Write the rules as one self-contained HTML file that prints on two A4 or Letter pages."""

import argparse
from pathlib import Path

from game.cli.errors import BadInput
from game.cli.rules_argument import add_rules_argument
from game.engine.rules import PRESETS
from game.i18n.language import ENGLISH, LANGUAGES, speaking
from game.i18n.rulebook.sheet import render_sheet


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rules_argument(parser)
    parser.add_argument(
        "--lang", type=str.lower, choices=LANGUAGES, default=ENGLISH, help="default: %(default)s"
    )
    parser.add_argument(
        "--large-print", action="store_true", help="18-point text and large cards, on more pages"
    )
    parser.add_argument("out", type=Path, metavar="OUT.html", help="the file to write")


def run(args: argparse.Namespace) -> int:
    _check_name(args.out)
    with speaking(args.lang):
        page = render_sheet(args.rules, large_print=args.large_print)
    args.out.write_bytes(page.encode())
    return 0


def _check_name(out: Path) -> None:
    """Refuse a name that was meant for something else."""
    name, suffix = str(out).lower(), out.suffix.lower()
    if out.is_file() and out.stat().st_size and not _is_sheet(out):
        raise BadInput(f"{out} is not a rule sheet, and would be overwritten; choose another name")
    if suffix == ".pdf":
        raise BadInput("the sheet is HTML; name an .html file, and print it to PDF from a browser")
    if name in LANGUAGES or (suffix != ".html" and name.partition(",")[0] in PRESETS):
        flag = "--lang" if name in LANGUAGES else "--rules"
        raise BadInput(f"the file to write is missing, as in {flag} {name} rules.html")


def _is_sheet(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(400)
    return b"<!DOCTYPE html>" in start and "<title>Tiến Lên – ".encode() in start
