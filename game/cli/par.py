"""Have a field of characters play one seat's cards in a record's last game, and print their par."""

import argparse
import json

from game.ai.field import field_game, standard_field
from game.characters import roster
from game.cli.errors import BadInput
from game.cli.replay import read_without_spoiling
from game.engine.record import Seat
from game.standing.par import FIELD_SIZE, par_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_argument("--seat", type=int, required=True, metavar="N", help="counted from 0")
    parser.add_argument("file", metavar="FILE", help="a game record")


def run(args: argparse.Namespace) -> int:
    record, results = read_without_spoiling(args.file)
    if not record.games:
        raise BadInput(f"{args.file}: the record has no game to play")
    players, result = len(record.games[-1].hands), results[-1]
    if not 0 <= args.seat < players:
        raise BadInput(f"--seat must be from 0 to {players - 1} for this record")
    record = record._replace(seats=record.seats or (Seat(""),) * players)
    field = [field_game(record, args.seat, key, roster()[key].seat) for key in standard_field()]
    par = par_of(field)
    if args.json:
        games = [{"id": game.member, "points": game.points, "place": game.place} for game in field]
        own = result.scores[args.seat] if result else None
        print(json.dumps({"par": round(par, 4), "field": games, "points": own}))
        return 0
    print(f"{'Character':12}Place  Points")
    for game in sorted(field, key=lambda game: -game.points):
        print(f"{roster()[game.member].name:12}{game.place:5}  {game.points:+6}")
    print(f"Par is {par:+.2f}.")
    if result:
        points = result.scores[args.seat]
        print(f"Seat {args.seat} scored {points:+}, which is {points - par:+.2f} against par.")
    if len(field) < FIELD_SIZE:
        print(f"The field is {len(field)}, not {FIELD_SIZE}, because the bots are not compiled.")
    return 0
