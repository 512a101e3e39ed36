"""Grade one seat's decisions in a record's last game, on what that seat could know."""

import argparse
import json
import sys
from collections import Counter

from game.ai.coach.grades import Grade, Judgement, Option
from game.ai.coach.review import choices_in, judge
from game.ai.position import kernel_knows
from game.ai.weights import WeightsError
from game.cli.errors import BadInput
from game.cli.replay import read_without_spoiling
from game.engine.cards import format_cards
from game.engine.moves import Move
from game.engine.rules import Rules
from game.i18n.learn.reasons import explain_hint


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_argument("--seat", type=int, required=True, metavar="N", help="counted from 0")
    parser.add_argument("file", metavar="FILE", help="a game record")


def run(args: argparse.Namespace) -> int:
    record = read_without_spoiling(args.file).record
    if not record.games:
        raise BadInput(f"{args.file}: the record has no game to review")
    if not 0 <= args.seat < len(record.seats):
        raise BadInput(f"--seat must be from 0 to {len(record.seats) - 1} for this record")
    if not kernel_knows(record.rules):
        raise BadInput(f"{args.file}: games under these rules cannot be reviewed")
    choices = choices_in(record.rules, record.games[-1], args.seat)
    judged: dict[int, Judgement] = {}
    for position, view, move in choices:
        _show_progress(f"Reviewing decision {len(judged) + 1} of {len(choices)}")
        try:
            judged[position + 1] = judge(view, move)
        except WeightsError as error:
            raise BadInput(str(error)) from None
    _show_progress("")
    if args.json:
        print(json.dumps({"decisions": [_as_json(*entry) for entry in judged.items()]}))
    else:
        print(_as_text(judged, record.rules))
    return 0


def _show_progress(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{line:40}\r", end="", file=sys.stderr, flush=True)


def _written(move: Move) -> str:
    return format_cards(move.cards) or "pass"


def _outlook(option: Option) -> str:
    return f"{option.chance:6.0%}  {option.points:+6.2f}  {_written(option.move)}"


def _as_json(number: int, judgement: Judgement) -> dict[str, object]:
    return {
        "move": number,
        "played": _written(judgement.played.move),
        "best": _written(judgement.best.move),
        "loss": round(judgement.loss, 4),
        "grade": judgement.grade,
        "played_chance": round(judgement.played.chance, 4),
        "best_chance": round(judgement.best.chance, 4),
        "reason": judgement.motive.why,
    }


def _as_text(judged: dict[int, Judgement], rules: Rules) -> str:
    if not judged:
        return "This seat had no choice to make."
    names = [f"Seat {seat}" for seat in range(4)]
    lines = [f"Move  {'Grade':10}  Loss   To win  Points  Played"]
    for number, (played, best, grade, loss, motive) in judged.items():
        lines.append(f"{number:4}  {grade:10}  {loss:.3f}  {_outlook(played)}")
        if grade not in (Grade.BEST, Grade.GOOD):
            lines.append(f"{'better':>23}  {_outlook(best)}")
            lines.append(f"{'':41}{explain_hint(motive, rules, names)}")
    grades = Counter(judgement.grade for judgement in judged.values())
    tally = ", ".join(f"{grade} {grades[grade]}" for grade in Grade if grades[grade])
    mean = sum(judgement.loss for judgement in judged.values()) / len(judged)
    return "\n".join([*lines, f"Mean loss {mean:.3f}: {tally}"])
