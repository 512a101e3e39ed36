"""Print each player's standing, from the data folder."""

import argparse
import json
from contextlib import closing
from typing import Any

from game.cli.errors import BadInput, complain
from game.cli.streams import printable
from game.i18n.language import ENGLISH, speaking
from game.i18n.standing import rank_name
from game.scenes.notices import notice_text
from game.storage.history import History
from game.storage.notices import Trouble
from game.storage.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def run(args: argparse.Namespace) -> int:
    with closing(Store()) as store, speaking(ENGLISH):
        history = store.history
        names = {profile.id: profile.name for profile in store.profiles.all()}
        for key, seat in (history.quitters() | history.players()).items():
            names.setdefault(key, seat.name)
        players = [_standing(history, key, name) for key, name in names.items()]
        if history.trouble:
            raise BadInput(notice_text(history.trouble))
        for notice in store.take_notices():
            if notice.trouble is not Trouble.SECOND_COPY:
                complain("tienlen stats", notice_text(notice))
    print(json.dumps({"players": players}) if args.json else _as_text(players))
    return 0


def _standing(history: History, player: str, name: str) -> dict[str, Any]:
    kinds = [history.statistics(player, assisted) for assisted in (False, True)]
    career = history.career(player)
    rating = career.rating
    return {
        "name": name,
        "games": sum(kind.total.games for kind in kinds),
        "wins": sum(kind.total.wins for kind in kinds),
        "abandoned": sum(kind.abandoned for kind in kinds),
        "rating": rating and round(rating.value),
        "margin": rating and rating.margin,
        "rank": rank_name(rating.rank) if rating and rating.rank is not None else None,
        "achievements": sorted(career.earned),
    }


def _as_text(players: list[dict[str, Any]]) -> str:
    if not players:
        return "Nobody has played yet."
    lines = [f"{'Games':>7}{'Wins':>7}{'Abandoned':>11}{'Rating':>12}  {'Rank':12}Badges  Player"]
    for player in players:
        rating = "{rating} ± {margin}".format(**player) if player["margin"] else "-"
        lines.append(
            "{games:7}{wins:7}{abandoned:11}".format(**player)
            + f"{rating:>12}  {player['rank'] or '-':12}{len(player['achievements']):6}"
            + f"  {printable(player['name']).strip()}"
        )
    return "\n".join(lines)
