"""Grade one seat's decisions in a record's last game, on what that seat could know."""

import argparse
import json
import sys
from collections import Counter
from statistics import fmean

from game.ai.coach.grades import Grade, Judgement, Option, accuracy, costs_by_theme, key_moments
from game.ai.coach.review import PlayedDecision, Question, choices_in, judge_decision
from game.ai.position import kernel_knows
from game.ai.weights import WeightsError
from game.cli.errors import BadInput
from game.cli.replay import read_without_spoiling
from game.engine.cards import format_cards
from game.engine.moves import Move
from game.engine.rules import Rules
from game.i18n.learn.chances import chance_text
from game.i18n.learn.reasons import explain_hint
from game.i18n.learn.review import accuracy_text, work_on_text
from game.i18n.learn.themes import theme_name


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
    judged: list[tuple[PlayedDecision, Judgement]] = []
    for choice in choices:
        _show_progress(f"Reviewing decision {len(judged) + 1} of {len(choices)}")
        try:
            judged.append((choice, judge_decision(choice)))
        except WeightsError as error:
            raise BadInput(str(error)) from None
    _show_progress("")
    print(json.dumps(_as_json(judged)) if args.json else _as_text(judged, record.rules))
    return 0


def _show_progress(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{line:40}\r", end="", file=sys.stderr, flush=True)


def _written(move: Move) -> str:
    return format_cards(move.cards) or move.kind.value


def _outlook(choice: PlayedDecision, option: Option) -> str:
    chance = "" if choice.view.out else chance_text(option.chance)
    question = "" if choice.question is Question.TURN else f"{choice.question}: "
    return f"{chance:>8}  {option.points:+6.2f}  {question}{_written(option.move)}"


def _as_json(judged: list[tuple[PlayedDecision, Judgement]]) -> dict[str, object]:
    verdicts = [judgement for _, judgement in judged]
    decisions = [
        {
            "move": choice.position + 1,
            "question": choice.question,
            "played": _written(played.move),
            "best": _written(best.move),
            "loss": round(loss, 4),
            "grade": grade,
            "played_chance": round(played.chance, 4),
            "best_chance": round(best.chance, 4),
            "played_points": round(played.points, 2),
            "best_points": round(best.points, 2),
            "reason": motive.why,
            "theme": motive.theme,
        }
        for choice, (played, best, grade, loss, motive, _gain) in judged
    ]
    return {
        "decisions": decisions,
        "key_moments": key_moments(verdicts),
        "accuracy": round(accuracy(verdicts), 4) if verdicts else None,
        "work_on": next(iter(costs_by_theme(verdicts)), None),
    }


def _as_text(judged: list[tuple[PlayedDecision, Judgement]], rules: Rules) -> str:
    if not judged:
        return "This seat had no choice to make."
    names, verdicts = [f"Seat {seat}" for seat in range(4)], [each for _, each in judged]
    lines = [f"Move  {'Grade':10}  Loss     To win  Points  Played"]
    for choice, (played, best, grade, loss, motive, _gain) in judged:
        lines.append(f"{choice.position + 1:4}  {grade:10}  {loss:.3f}  {_outlook(choice, played)}")
        if grade.is_fault:
            theme = f"{theme_name(motive.theme)}: " if motive.theme else ""
            lines.append(f"{'better':>23}  {_outlook(choice, best)}")
            lines.append(f"{'':43}{theme}{explain_hint(best.move, motive, rules, names)}")
    grades = Counter(judgement.grade for judgement in verdicts)
    tally = ", ".join(f"{grade} {grades[grade]}" for grade in Grade if grades[grade])
    lines.append(f"Mean loss {fmean(each.loss for each in verdicts):.3f}: {tally}")
    work = [work_on_text(theme) for theme in costs_by_theme(verdicts)]
    return "\n".join([*lines, accuracy_text(accuracy(verdicts)), *work[:1]])
