"""Simulate the journey with bots in the player's seat, and say how long it takes.

    python -m tools.journey [--games 150] [--journeys 1000] [--effort 0.1] [--keep FILE]

For each match and each level, the level plays a run of games against the match's characters.
Journeys are then put together from stretches of those runs, and judged by the game's own code,
with the help that bad cards earn. The stand-in takes no hints and never replays a match it has won.

A game lasts as long as the table's own pauses at the Steady speed, and the times below.
"""

import argparse
import pickle
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from typing import NamedTuple

from game.ai.coach.luck import hand_percentile
from game.ai.levels import choose
from game.ai.spec import BotSpec, spec_of_character
from game.engine.dealing import deal
from game.engine.events import Event
from game.engine.moves import Kind, Move, seats_after
from game.engine.record import Game, Record, Seat
from game.engine.view import ONLOOKER, legal_plays, sam_offer
from game.journey.aims import SEAT, Played, played
from game.journey.progress import JourneyProgress, most_stars
from game.journey.stops import Challenge, challenges, main_stops, stops
from game.journey.verdict import Terms, Verdict, verdict_of
from game.session import pauses
from game.session.match import Match
from game.storage.journey import Attempt

LEVELS = ("normal", "hard", "expert")
CHOICE_SECONDS = 4.0
"""For a person to choose a move and make it."""
FORCED_SECONDS = 1.5
"""For a person to pass with no answer."""
GAME_SECONDS = 20.0
"""To watch the deal, look over the hand, and see the points paid."""
MATCH_SECONDS = 20.0
"""To read a match's aims, and see its stars."""
STOP_SECONDS = 180.0
"""To read a stop's story and take its lesson."""

Run = Sequence[tuple[Played, float]]
"""Games in the order of play, each with its seconds."""


class Trip(NamedTuple):
    seconds: Counter[str]
    """At each stop."""
    attempts: list[Attempt]
    games: int
    stars: int


def play_run(challenge: Challenge, level: str, games: int, effort: float) -> Run:
    rng, rules = Random(f"{challenge.id} {level}"), challenge.rules
    specs = [BotSpec(level), *map(spec_of_character, challenge.rivals)]
    seats = (Seat(level), *(rival.seat for rival in challenge.rivals))
    match, run = Match(Record(rules, seats, (Game(deal(rules, len(seats), rng)),))), []
    match.rng = rng
    for _ in range(games):
        seconds = GAME_SECONDS + _play_out(match, specs, effort)
        luck = [hand_percentile(rules, match.game.dealt[SEAT], len(seats))]
        run.append((played(match.view(SEAT), match.events, luck, False), seconds))
        match.deal_next()
    return run


def _play_out(match: Match, specs: Sequence[BotSpec], effort: float) -> float:
    """Says how many seconds it took."""

    def move_of(seat: int, sam: bool = False) -> Move:
        return choose(specs[seat], match.view(seat), match.rng.getrandbits(31), effort, sam)

    seconds, events = 0.0, list[Event](match.events)
    for seat in sam_offer(match.view(ONLOOKER)):
        seconds += CHOICE_SECONDS if seat == SEAT else pauses.START_SECONDS
        if (call := move_of(seat, sam=True)).kind is Kind.SAM:
            match.make(call)
            break
    while (public := match.view(ONLOOKER)).turn is not None:
        chop_window = pauses.chop_window_after(public, [SEAT], 0)
        waiting = seats_after(public.pile[-1].seat, public.players) if chop_window else ()
        able = (s for s in waiting if s != public.turn and legal_plays(match.view(s)))
        chops = (move for move in map(move_of, able) if move.cards)
        move = next(chops, None) or move_of(public.turn)
        if move.seat == SEAT:
            has_choice = public.tribute_due or legal_plays(match.view(SEAT))
            seconds += CHOICE_SECONDS if has_choice else FORCED_SECONDS
        else:
            pause = pauses.reading_seconds(events) + pauses.SWEEP_SECONDS * public.leading
            pause /= 1 if SEAT in public.active else pauses.HURRY
            seconds += max(pause, chop_window.seconds if chop_window else 0)
        outcome = match.make(move)
        assert isinstance(outcome, list), outcome
        events = outcome
    return seconds


def play_match(terms: Terms, run: Run, rng: Random) -> tuple[Verdict, int, float]:
    """Its verdict, its games and its seconds."""
    start, games, seconds = rng.randrange(len(run)), list[Played](), MATCH_SECONDS
    while True:
        game, took = run[(start + len(games)) % len(run)]
        games.append(game)
        seconds += took
        if (verdict := verdict_of(terms, games)).stars is not None:
            return verdict, len(games), seconds


def travel(runs: Mapping[str, Run], rng: Random) -> Trip:
    seconds, games = Counter({stop.id: round(STOP_SECONDS) for stop in stops()}), 0
    log: dict[str, Attempt] = {}
    for name, challenge in challenges().items():
        tries: dict[str, Attempt] = {}
        while not (progress := JourneyProgress(tries, "")).stars_in(challenge):
            if len(tries) > 500:
                raise SystemExit(f"{name} was never won: ease its aim, or play more --games")
            verdict, length, took = play_match(progress.terms(challenge), runs[name], rng)
            tries[f"{name} {len(tries)}"] = Attempt(
                "", name, verdict.stars, verdict.luck, failed_calls=verdict.failed_calls
            )
            seconds[challenge.stop] += round(took)
            games += length
        log |= tries
    return Trip(seconds, list(log.values()), games, JourneyProgress(log, "").stars)


def report(trips: Mapping[str, Sequence[Trip]]) -> str:
    lines = ["Tries at each match, and the share of wins with each star for style", ""]
    lines.append(" " * 12 + "".join(f"{level:>20}" for level in trips))
    for name in challenges():
        cells = []
        for each in trips.values():
            tries = [a for trip in each for a in trip.attempts if a.challenge == name]
            style = (sum(n in (a.stars or ()) for a in tries) / len(each) for n in (1, 2))
            cells.append(f"{len(tries) / len(each):10.1f}" + "".join(f"{s:5.0%}" for s in style))
        lines.append(f"{name:12}" + "".join(cells))
    lines += ["", "Minutes at each stop", ""]
    for stop in stops():
        minutes = (mean(trip.seconds[stop.id] for trip in each) / 60 for each in trips.values())
        lines.append(f"{stop.id:12}" + "".join(f"{n:20.0f}" for n in minutes))
    lines.append("")
    roads = {
        "every stop": [stop.id for stop in stops()],
        "from the market to Tết": [stop.id for stop in (*main_stops(), stops()[-1])],
    }
    for level, each in trips.items():
        for road, ids in roads.items():
            hours = (sum(trip.seconds[stop] for stop in ids) / 3600 for trip in each)
            tenths = quantiles(hours, n=10)
            lines.append(
                f"{level}, {road}: {tenths[4]:.1f} hours at the median, "
                f"and {tenths[0]:.1f} to {tenths[8]:.1f} for four in five"
            )
        lines.append(
            f"{level}: {mean(trip.games for trip in each):.0f} games in all, "
            f"{mean(trip.stars for trip in each):.0f} of {most_stars()} stars"
        )
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=150, help="for each match and level")
    parser.add_argument("--journeys", type=int, default=1000, help="for each level")
    parser.add_argument(
        "--effort", type=float, default=0.1, help="of every Expert; the game's is 1"
    )
    parser.add_argument("--level", action="append", choices=LEVELS)
    parser.add_argument("--keep", type=Path, help="a file of runs to reuse, while tuning the aims")
    args = parser.parse_args()
    if args.games < 10 or args.journeys < 10:
        parser.error("--games and --journeys must be at least 10")
    kept = pickle.loads(args.keep.read_bytes()) if args.keep and args.keep.exists() else {}
    trips = {}
    for level in args.level or LEVELS:
        runs = {}
        for name, challenge in challenges().items():
            key = name, level, challenge.rules, repr(challenge.rivals), args.games, args.effort
            if key not in kept:
                kept[key] = play_run(challenge, level, args.games, args.effort)
                if args.keep:
                    args.keep.write_bytes(pickle.dumps(kept))
            runs[name] = kept[key]
        rng = Random(level)
        trips[level] = [travel(runs, rng) for _ in range(args.journeys)]
    print(report(trips))


if __name__ == "__main__":
    main()
