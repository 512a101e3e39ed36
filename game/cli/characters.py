"""List the characters, with the game that each plays on the journey and their rating."""

import argparse
import json

from game.characters import FULL_STRENGTH, Character, character_named, roster
from game.cli.errors import BadInput
from game.engine.rules import quoted

_LISTED = ("id", "name", "rules", "rating", "level", "stop")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the list as one line of JSON")


def run(args: argparse.Namespace) -> int:
    people = roster().values()
    rows = [{key: getattr(each, key) for key in _LISTED} for each in people]
    if args.json:
        extras = [{"champion": each.champion, "style": each.style} for each in people]
        print(json.dumps({"characters": list(map(dict.__or__, rows, extras))}))
        return 0
    lines = [[key.capitalize() for key in _LISTED], *([*map(str, row.values())] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    print("\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines))
    return 0


def read_character(text: str) -> Character:
    if character := character_named(key := text.strip().lower()):
        return character
    if key.removesuffix(FULL_STRENGTH) in roster():
        raise BadInput(f"only a champion has a full-strength form, and {quoted(text)} names none")
    raise BadInput(f"no character has the id {quoted(text)}; choose from {', '.join(roster())}")
