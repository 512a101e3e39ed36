"""Check game records, move by move, and print their results."""

import argparse
import json

from game.cli.errors import BAD_INPUT, BadInput, complain
from game.cli.streams import printable
from game.engine.record import Seat, Stakes
from game.engine.record_json import Checked, check_record
from game.engine.replay import RecordError
from game.engine.scoring import Result
from game.i18n.verdicts import state_record_error
from game.storage.json_file import FileError, read_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game record")


def run(args: argparse.Namespace) -> int:
    status = 0
    for file in args.files:
        try:
            match = _check(file)
        except RecordError as error:
            status, cause = BAD_INPUT, state_record_error(error)
            if args.json:
                print(json.dumps({"error": cause, "game": error.game, "move": error.move}))
            complain("tienlen replay", f"{file}: {cause}")
        else:
            print(json.dumps(_as_json(match)) if args.json else _as_text(file, match))
    return status


def read_record_file(file: str) -> Checked:
    """The record that a command was given, or `BadInput` naming its first fault."""
    try:
        return _check(file)
    except RecordError as error:
        raise BadInput(f"{file}: {state_record_error(error)}") from None


def read_without_spoiling(file: str) -> Checked:
    """For a command whose answer would give hidden cards away."""
    record, results = match = read_record_file(file)
    if record.stakes is Stakes.RATED and results[-1:] == (None,):
        raise BadInput(f"{file}: its last game is rated and still in play; finish it first")
    return match


def _check(file: str) -> Checked:
    try:
        return check_record(read_json(file))
    except FileError as error:
        raise RecordError(str(error)) from None


def _as_json(match: Checked) -> dict[str, object]:
    games = [
        {
            "finished": result is not None,
            "winner": result.winner if result else None,
            "scores": result.scores if result else None,
        }
        for sitting in match.sittings
        for result in sitting.results
    ]
    sheet = match.sheet
    totals = sheet.totals
    players = [{"name": s.name, "total": t} for s, t in zip(sheet.players, totals, strict=True)]
    return {"games": games, "totals": [totals[n] for n in sheet.seated], "players": players}


def _as_text(file: str, match: Checked) -> str:
    lines = [printable(file).strip()]
    for seats, games, results in match.sittings:
        for game, result in zip(games, results, strict=True):
            lines.append(f"  Game {len(lines)}: {_outcome(result, len(game.moves), _names(seats))}")
    totals = _scores(match.sheet.totals, _names(match.sheet.players))
    return "\n".join([*lines, f"  Totals: {totals}" if lines[1:] else "  No games"])


def _names(seats: tuple[Seat, ...]) -> list[str]:
    return [printable(seat.name).strip() or f"Seat {index}" for index, seat in enumerate(seats)]


def _outcome(result: Result | None, moves: int, names: list[str]) -> str:
    if result is None:
        return f"unfinished after {moves} {'move' if moves == 1 else 'moves'}"
    return f"{names[result.winner]} wins ({_scores(result.scores, names)})"


def _scores(scores: tuple[int, ...], names: list[str]) -> str:
    signed = (f"{score:+}" if score else "0" for score in scores)
    return ", ".join(f"{name} {score}" for name, score in zip(names, signed, strict=True))
