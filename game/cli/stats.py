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
        while True:  # An answer that finds the index damaged has it built again.
            players = _standings(store, history := store.history)
            if history.is_ready:
                break
        for notice in store.take_notices():
            if notice.trouble is Trouble.NOT_UPGRADED:
                raise BadInput(notice_text(notice))
            complain("tienlen stats", notice_text(notice))
    print(json.dumps({"players": players}) if args.json else _as_text(players))
    return 0


def _standings(store: Store, history: History) -> list[dict[str, Any]]:
    names = {profile.id: profile.name for profile in store.profiles.all()}
    for key, seat in history.players().items():
        names.setdefault(key, (store.profiles.known(key) or seat).name)
    return [_standing(history, key, name) for key, name in names.items()]


def _standing(history: History, player: str, name: str) -> dict[str, Any]:
    statistics, career = history.statistics(player), history.career(player)
    rating = career.rating
    return {
        "name": name,
        "games": statistics.total.games,
        "wins": statistics.total.wins,
        "abandoned": statistics.abandoned,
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
