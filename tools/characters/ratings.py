"""Plays the tournament that rates the characters and the four levels.

Tables are drawn at random and play the journey's games in turn. Each deal is played with everyone
in each seat. Expert, and the champions at full strength, are too slow for that, so each sits with
three of Hard. The champions take turns, and share one rating. The ratings are the Bradley-Terry
fit to who scored more than whom.
"""

import argparse
import json
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from math import log
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.arena.table import CHARACTER, Bot
from game.ai.arena.tournament import play_deal
from game.characters import FOLDER, FULL_STRENGTH, roster
from game.engine.record import LEVELS, MAX_PLAYERS
from game.engine.rules import parse_rules

ANCHOR, ANCHOR_RATING = "normal", 1000
_ANCHOR_SHARE = 0.4
"""Of the tables. Everyone's rating is as uncertain as the anchor's, so it plays the most."""
Wins = Counter[tuple[str, str]]
"""How often the first scored more than the second."""


class Fixture(NamedTuple):
    rules: str
    players: tuple[str, ...]
    seed: str


class Rating(NamedTuple):
    value: float
    margin: float
    """Half of the 95% interval."""
    games: int


def level_of(player: str) -> str:
    if player in LEVELS:
        return player
    return "expert" if player.endswith(FULL_STRENGTH) else roster()[player].level


def fixtures(deals: int, expert_deals: int, seed: int) -> Iterator[Fixture]:
    """Those who search are a hundred times slower, so each has its own, smaller number of deals."""
    rng, everyone = Random(seed), [*LEVELS, *roster()]
    games = list({each.stop: each.rules for each in roster().values()}.values())
    field = [player for player in everyone if level_of(player) != "expert" and player != ANCHOR]
    for number in range(deals):
        table = [ANCHOR] * (rng.random() < _ANCHOR_SHARE)
        table += rng.sample(field, MAX_PLAYERS - len(table))
        rng.shuffle(table)
        yield Fixture(games[number % len(games)], tuple(table), f"{seed} {number}")
    champions = [each for each in roster().values() if each.champion]
    for number in range(expert_deals):
        champion = champions[number % len(champions)]
        for guest in ("expert", champion.id + FULL_STRENGTH):
            yield Fixture(champion.rules, (guest, *["hard"] * 3), f"{seed} guest {number}")


def play(fixture: Fixture) -> Wins:
    seated = [each if each in LEVELS else CHARACTER + each for each in fixture.players]
    rated_as = (FULL_STRENGTH if FULL_STRENGTH in each else each for each in fixture.players)
    names = dict(zip(seated, rated_as, strict=True))
    bots = [Bot(name, effort=1.0) for name in seated]
    showings = play_deal(parse_rules(fixture.rules), bots, fixture.seed)
    games = (showings[at : at + len(bots)] for at in range(0, len(showings), len(bots)))
    pairs = (pair for game in games for pair in permutations(game, 2) if pair[0].bot != pair[1].bot)
    return Counter((names[a.bot], names[b.bot]) for a, b in pairs if a.points > b.points)


def fit(deals: Sequence[Wins]) -> dict[str, Rating]:
    """By Newton's method. The pairs in one deal are related, so the errors are taken over deals."""
    players = sorted({player for wins in deals for pair in wins for player in pair})
    entries = [
        (deal, players.index(winner), players.index(loser), count)
        for deal, wins in enumerate(deals)
        for (winner, loser), count in wins.items()
    ]
    deal, winner, loser, count = np.array(entries).T
    free = np.array([player != ANCHOR for player in players])
    strength = np.zeros(len(players))
    for _step in range(12):
        upset = 1 / (1 + np.exp(strength[winner] - strength[loser]))
        pulls, met = np.zeros((len(deals), len(players))), np.zeros((len(players),) * 2)
        np.add.at(pulls, (deal, winner), count * upset)
        np.add.at(pulls, (deal, loser), -count * upset)
        np.add.at(met, (winner, loser), count * upset * (1 - upset))
        met += met.T.copy()
        information = np.diag(met.sum(axis=1)) - met
        moves = pulls[:, free] @ np.linalg.inv(information[np.ix_(free, free)])
        strength[free] += moves.sum(axis=0)
    errors, scale = np.zeros(len(players)), 400 / log(10)
    errors[free] = np.sqrt((moves**2).sum(axis=0))
    games = MAX_PLAYERS * np.count_nonzero(pulls, axis=0)
    return {
        player: Rating(ANCHOR_RATING + scale * value, 1.96 * scale * error, int(played))
        for player, value, error, played in zip(players, strength, errors, games, strict=True)
    }


def results(wanted: list[Fixture], jobs: int, file: Path | None) -> list[Wins]:
    """The file has a line for each fixture played. It knows nothing of changes to the bots."""
    lines = file.read_text("utf-8").splitlines() if file and file.exists() else []
    known = {key: Counter({(a, b): n for a, b, n in wins}) for key, wins in map(json.loads, lines)}
    left = [fixture for fixture in wanted if str(fixture) not in known]
    # A forked worker would inherit SDL's handler, ignore being terminated, and hang its parent.
    pool = get_context("spawn").Pool(jobs)
    with pool, (file or Path(os.devnull)).open("a", encoding="utf-8") as kept:
        for fixture, wins in zip(left, pool.imap(play, left), strict=True):
            known[str(fixture)] = wins
            counts = [[*pair, count] for pair, count in wins.items()]
            print(json.dumps([str(fixture), counts]), file=kept, flush=True)
    return [known[str(fixture)] for fixture in wanted]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.characters.ratings", description=__doc__)
    add = parser.add_argument
    add("--deals", type=int, default=5000)
    add("--expert-deals", type=int, default=150, help="for Expert, and for the champions")
    add("--seed", type=int, default=1)
    add("--jobs", type=int, default=os.cpu_count() or 1)
    add("--write", action="store_true", help="put the ratings into the game")
    add("--keep", type=Path, metavar="FILE", help="keep the results there, and carry on from them")
    args = parser.parse_args()
    rated = fit(
        results(list(fixtures(args.deals, args.expert_deals, args.seed)), args.jobs, args.keep)
    )
    ranked = sorted(rated, key=lambda player: rated[player].value)
    print("| Player | Level | Rating | Games |\n|---|---|---|---|")
    for player in ranked:
        value, margin, games = rated[player]
        name = roster()[player].name if player in roster() else f"`{player}`"
        print(f"| {name} | {level_of(player)} | {value:.0f} ± {margin:.0f} | {games:,} |")
    if args.write:
        ratings = {player: round(rated[player].value) for player in ranked}
        (FOLDER / "ratings.json").write_text(json.dumps(ratings, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
