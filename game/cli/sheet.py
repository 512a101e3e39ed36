"""Write the rules as one self-contained HTML file that prints on two A4 or Letter pages."""

import argparse
from pathlib import Path

from game.cli.errors import BadInput
from game.cli.rules_argument import add_rules_argument
from game.i18n.language import ENGLISH, LANGUAGES, speaking


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rules_argument(parser)
    parser.add_argument(
        "--lang", type=str.lower, choices=LANGUAGES, default=ENGLISH, help="default: %(default)s"
    )
    parser.add_argument("out", type=Path, metavar="OUT.html", help="the file to write")


def run(args: argparse.Namespace) -> int:
    from game.i18n.rulebook.sheet import render_sheet  # Jinja2 is slow to import

    if args.out.suffix.lower() == ".json" and args.out.exists():
        raise BadInput(f"{args.out} would be overwritten; name an .html file for the sheet")
    with speaking(args.lang):
        page = render_sheet(args.rules)
    args.out.write_bytes(page.encode())
    return 0
