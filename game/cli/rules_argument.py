"""`--rules`, as every subcommand takes it: a preset with overrides, a JSON file, or a code."""

import argparse
from pathlib import Path

from game.cli.errors import BadInput
from game.engine.codes import CodeError, plain_code
from game.engine.rule_code import rules_from_code
from game.engine.rules import (
    PRESETS,
    Rules,
    RulesError,
    nearest,
    parse_rules,
    quoted,
    rules_from_json,
)

MAX_FILE_BYTES = 64 * 1024
_CODE_LENGTH = 9


def add_rules_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        type=read_rules,
        default=PRESETS["classic"],
        metavar="R",
        help=f"a preset ({', '.join(PRESETS)}) with any overrides, as in southern,scoring=count; "
        "a JSON file of rules; or a house-rules code (default: classic)",
    )


def read_rules(text: str) -> Rules:
    """The rules that `text` names. A preset wins over a file of the same name."""
    if text.lstrip().startswith("{"):
        return _from_json(text, is_file=False)
    try:
        return parse_rules(text)
    except RulesError as error:
        refusal = str(error)
    if _names_a_file(text):
        return _from_json(text, is_file=True)
    try:
        return rules_from_code(text)
    except CodeError as error:
        if _resembles_a_code(text):
            refusal = f"{quoted(text)} is not a valid house-rules code: {error}"
    raise BadInput(refusal)


def _names_a_file(text: str) -> bool:
    try:
        if text and Path(text).exists():
            return True
    except OSError:  # too long to be a name, or in a folder that cannot be read
        pass
    return "=" not in text and any(mark in text for mark in "./\\")


def _from_json(source: str, *, is_file: bool) -> Rules:
    from game.storage.json_file import FileError, parse_json, read_json  # `judge` seldom needs it

    try:
        return rules_from_json(read_json(source, MAX_FILE_BYTES) if is_file else parse_json(source))
    except (FileError, RulesError) as error:
        raise BadInput(f"{source[:200] if is_file else '--rules'}: {error}") from None


def _resembles_a_code(text: str) -> bool:
    """Whether `text` is more likely a damaged code than a misspelt preset."""
    if "=" in text or "," in text or nearest(text, PRESETS, 0.6):
        return False
    length = len(plain_code(text[:200]))
    has_digit = any(character.isdigit() for character in text)
    return length > _CODE_LENGTH // 2 if has_digit else length == _CODE_LENGTH and "-" in text
