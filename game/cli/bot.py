"""Play one seat for another program: one line of JSON in, one line out."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from typing import Any

from game.ai.levels import BASELINES, LEVELS, choose
from game.ai.protocol import MAX_LINE, reply_of, view_from_request
from game.ai.spec import spec_of_character
from game.ai.weights import WeightsError
from game.cli.characters import read_character
from game.cli.errors import BadInput
from game.cli.numbers import add_effort_argument, effort_of
from game.engine.replay import RecordError
from game.storage.json_file import FileError, parse_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--level", type=str.lower, choices=(*LEVELS, *BASELINES))
    who.add_argument(
        "--character", type=read_character, metavar="ID", help="one of `tienlen characters`"
    )
    parser.add_argument(
        "--seed", type=int, metavar="N", help="give the same answer to the same request, anywhere"
    )
    add_effort_argument(parser)


def run(args: argparse.Namespace) -> int:
    seed = int.from_bytes(os.urandom(8)) if args.seed is None else args.seed
    bot = args.level or spec_of_character(args.character)
    for number, line in enumerate(_lines()):
        try:
            if line is None:
                raise RecordError(f"a request cannot be longer than {MAX_LINE:,} characters")
            if not line.strip("\ufeff \t\r\n"):
                raise RecordError("the line is empty")
            request: Any = parse_json(line)
            view, sam = view_from_request(request), request.get("ask") == "sam"
            luck = seed + number if args.seed is None else seed
            reply = reply_of(choose(bot, view, luck, effort_of(args), sam))
        except FileError as error:
            reply = {"error": str(error)}
        except RecordError as error:
            reply = {"error": _cause(error)}
        except WeightsError as error:
            raise BadInput(str(error)) from None
        print(json.dumps(reply), flush=True)
    return 0


def _lines() -> Iterator[str | None]:
    """Each line of input, or None for one that is too long to keep."""
    while line := sys.stdin.readline(MAX_LINE + 1):
        if len(line) <= MAX_LINE:
            yield line
            continue
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(MAX_LINE)
        yield None


def _cause(error: RecordError) -> str:
    from game.i18n.verdicts import state_record_error  # only a refusal needs the sentences

    return state_record_error(error).removeprefix("game 1, ")
