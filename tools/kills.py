"""Kill the game at random moments and check that nothing is lost or counted twice.

    python -m tools.kills [--kills 200] [--seed N]

A child process plays through the real session and store as fast as it can: moves, undo, redo,
new matches and resumed ones. It reports each save before making it and after. After each kill a
copy of its folder is checked, so that the next child still has to do its own recovery.

As many kills again fall on a child that plays the journey, each as a match's stars are being kept,
and on one that is migrating a history from release 1.
"""

import argparse
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple, NoReturn

from game.engine.record import Goal, Length, Record, Seat
from game.engine.replay import final_state
from game.engine.rules import PRESETS
from game.engine.view import legal_moves
from game.journey.progress import JourneyProgress
from game.journey.stops import stops
from game.modes import journey
from game.session.match import Match, token
from game.standing.achievements import achievements
from game.storage import archive
from game.storage.history import Filter
from game.storage.record_file import record_bytes
from game.storage.store import Store
from tools.sample_games import as_version_1, fill_history

SEATS = (Seat("Lan", profile="lan"), Seat("Minh", profile="minh"), Seat("Bà Tư", "easy"))
GAMES_A_MATCH = 3
LAUNCH_SECONDS = 0.25
MOST_OUTPUT = 30_000  # bytes: about 300 saves, however fast the machine is
OLD_GAMES, MIGRATION_SECONDS = 60, 0.2
SHOWN = "shown"
STREAKS = {name for name, each in achievements().items() if "streak" in each.when}


class Saved(NamedTuple):
    """A match as it was at one save."""

    match: str
    checksum: int
    finished_games: list[str]  # by their salts


class Report(NamedTuple):
    saves: int
    games: int
    kills_in_a_save: int


class LossError(Exception):
    pass


def describe(record: Record) -> Saved:
    over = [game.salt for game in record.games if final_state(record.rules, game).over]
    return Saved(record.id, zlib.crc32(record_bytes(record)), over)


def play_until_killed(home: Path, rng: Random) -> NoReturn:
    store = Store(home)

    def save(record: Record) -> None:
        print(json.dumps(describe(record)), flush=True)
        store.save_match(record)
        print(SHOWN, flush=True)

    def another_match() -> Match:
        if rng.random() < 0.5 and (shelved := store.unfinished_matches()[1:]):
            record = store.unfinished_record(rng.choice(shelved).id)
            assert record
            return Match(record, save)
        rules = rng.choice(list(PRESETS.values()))
        return Match(Record(rules, SEATS, (), Goal(Length.GAMES, GAMES_A_MATCH), token()), save)

    current = store.current_match()
    match = Match(current, save) if current and rng.random() < 0.8 else another_match()
    while True:
        roll, turn = rng.random(), match.view(0).turn
        if match.finished:
            store.finish_match()
            match = another_match()
        elif roll < 0.01:
            match = another_match()
        elif turn is None:
            match.deal_next()
        elif roll < 0.03 and match.can_undo:
            match.undo()
        elif roll < 0.4 and match.can_redo:
            match.redo()
        else:
            match.make(max(legal_moves(match.view(turn)), key=lambda m: m.cards.bit_count()))
        if roll > 0.9:
            store.settings.effects_volume = rng.random()
            store.save_settings()
            time.sleep(rng.uniform(0, 0.01))


def travel_until_killed(home: Path, rng: Random) -> NoReturn:
    store = Store(home)
    decide = store.journey.decide

    def announced(match_id: str, stars: tuple[int, ...], luck: int | None) -> None:
        """The pauses widen the gaps on either side of the write, for a kill to fall into."""
        if store.journey.is_open(match_id):
            print(json.dumps([match_id, stars]), flush=True)
            time.sleep(rng.uniform(0, 0.01))
            decide(match_id, stars, luck)
            time.sleep(rng.uniform(0, 0.005))
            print(SHOWN, flush=True)

    vars(store.journey)["decide"] = announced
    if rng.random() < 0.4:  # Another game comes first, and takes the place of the journey's.
        Match(Record(PRESETS["classic"], SEATS, (), id=token()), store.save_match)
    journey.settle(store, SEATS[0].profile)
    while True:
        progress = JourneyProgress(store.journey.attempts, SEATS[0].profile)
        challenge = rng.choice(list(filter(progress.may_play, stops()[0].challenges)))
        _play_out(journey.JourneyMatch(store, journey.record_for(store, SEATS[0], challenge)))


def _play_out(mode: journey.JourneyMatch) -> None:
    match = Match(mode.record)
    match.listen(lambda _record: mode.changed(match))
    while not match.finished:
        if (turn := match.view(0).turn) is None:
            match.deal_next()
        else:
            match.make(max(legal_moves(match.view(turn)), key=lambda m: m.cards.bit_count()))


def migrate_until_killed(home: Path) -> NoReturn:
    vars(archive)["BATCH"] = OLD_GAMES // 10  # as many commits as a long history takes
    store = Store(home)
    print("migrating", flush=True)
    store.history.players()
    print(SHOWN, flush=True)
    while True:
        time.sleep(1)


def run_and_kill(home: Path, rng: Random, task: str = "play") -> list[str]:
    """The whole lines that the child wrote before it died."""
    command = [sys.executable, "-m", "tools.kills", f"--{task}={home}", f"--seed={rng.random()}"]
    with tempfile.TemporaryFile() as log:
        with subprocess.Popen(command, stdout=log, cwd=Path(__file__).parents[1]) as child:
            wanted, delay = 1 + int(MOST_OUTPUT * rng.random() ** 2), 0.01
            if task == "migrate":
                wanted, delay = 1, MIGRATION_SECONDS
            elif rng.random() < 0.1:
                wanted, delay = 0, LAUNCH_SECONDS
            elif task == "travel":
                wanted = 1 + wanted // 200  # its first results
            while os.fstat(log.fileno()).st_size < wanted and child.poll() is None:
                time.sleep(0.002)
            time.sleep(rng.uniform(0, delay))
            if child.poll() is not None:
                raise LossError("the game stopped by itself")
            child.kill()
        log.seek(0)
        return [line.strip() for line in log.read().decode().split("\n")[:-1]]


def check(home: Path, shown: dict[str, Saved], in_flight: Saved | None) -> int:
    """Compare the folder with what was shown. The save in flight may or may not have happened."""
    store = Store(home)
    try:
        ids = [match.id for match in store.unfinished_matches()]
        kept = {id_: describe(r) for id_ in ids if (r := store.unfinished_record(id_))}
        if in_flight and kept.get(in_flight.match) == in_flight:
            shown[in_flight.match] = in_flight
        for saved in shown.values():
            played_out = len(saved.finished_games) == GAMES_A_MATCH and saved.match not in kept
            if not played_out and kept.get(saved.match) != saved:
                raise LossError(f"match {saved.match} is not as it was last shown")

        history = store.history
        records = (history.record_of(game.id) for game in history.games(Filter(), limit=-1))
        stored = Counter(record.games[0].salt for record in records if record)
        if stored != Counter(salt for saved in shown.values() for salt in saved.finished_games):
            raise LossError("history does not hold each finished game exactly once")
        tallied = sum(history.statistics("lan", helped).total.games for helped in (False, True))
        if tallied != stored.total():
            raise LossError(f"statistics count {tallied} games of {stored.total()}")
        if sum(match.games for match in history.matches(Filter(), limit=-1)) != tallied:
            raise LossError("the matches do not add up to the games")
        _check_career(store)
        if notices := store.take_notices():
            raise LossError(f"a file was damaged: {notices}")
        return tallied
    finally:
        store.close()


def _check_career(store: Store) -> None:
    """What was added up through the kills must be what the same games add up to afresh."""

    def career() -> object:
        found = store.history.career("lan")
        # Finishing an abandoned game mends a streak, which only a fresh count then rewards.
        steps = {name: n for name, n in found.steps.items() if name not in STREAKS}
        return found.rating, steps

    before = career()
    if store.history.count(Filter()):
        with closing(sqlite3.connect(store.folder / "history.sqlite")) as db, db:
            db.execute("UPDATE counted SET recipe = 0")
    if career() != before:
        raise LossError("the rating or the achievements differ from a fresh count")


def survive(kills: int, seed: str, scratch: Path) -> Report:
    """Raises `LossError` at the first kill that loses something."""
    rng, home, copy = Random(seed), scratch / "home", scratch / "copy"
    home.mkdir()
    shown: dict[str, Saved] = {}
    saves = games = interrupted = 0
    for _ in range(kills):
        in_flight = None
        for line in run_and_kill(home, rng):
            if line == SHOWN and in_flight:
                shown[in_flight.match], in_flight = in_flight, None
                saves += 1
            else:
                in_flight = Saved(*json.loads(line))
        interrupted += in_flight is not None
        games = check(shutil.copytree(home, copy), shown, in_flight)
        # The last good copy must be just as complete.
        (copy / "history.sqlite").unlink(missing_ok=True)
        check(copy, shown, None)
        shutil.rmtree(copy)
    return Report(saves, games, interrupted)


def check_stars(home: Path, earned: dict[str, tuple[int, ...]]) -> int:
    """Every result that the child reached is kept as it was, and each star is counted once."""
    store, person = Store(home), SEATS[0].profile
    try:
        journey.settle(store, person)
        attempts = store.journey.attempts
        kept = {key: each.stars for key, each in attempts.items() if each.stars is not None}
        if lost := [key for key, stars in earned.items() if kept.get(key) != stars]:
            raise LossError(f"the result of match {lost[0]} is lost or changed")
        # The kill may have come between the last move's save and the child's word of it.
        if len(kept) > len(earned) + 1:
            raise LossError("results are kept that nobody earned")
        earned |= kept
        dealt = (key for key in attempts if key not in kept and store.unfinished_record(key))
        if max(Counter(attempts[key].challenge for key in dealt).values(), default=0) > 1:
            raise LossError("a match was dealt afresh while it was still being played")
        stars = {(attempts[key].challenge, star) for key in earned for star in earned[key]}
        if JourneyProgress(attempts, person).stars != len(stars):
            raise LossError("the stars do not add up to the results")
        if notices := store.take_notices():
            raise LossError(f"a file was damaged: {notices}")
        return len(kept)
    finally:
        store.close()


def survive_rewards(kills: int, seed: str, scratch: Path) -> tuple[int, int]:
    """The results that were kept, and the kills that fell while one was being kept."""
    rng, home, copy = Random(seed), scratch / "journey", scratch / "copy"
    home.mkdir()
    earned: dict[str, tuple[int, ...]] = {}
    results = interrupted = 0
    for _ in range(kills):
        lines = run_and_kill(home, rng, "travel")
        for match_id, stars in (json.loads(line) for line in lines if line != SHOWN):
            if earned.setdefault(match_id, tuple(stars)) != tuple(stars):
                raise LossError(f"match {match_id} was decided twice, differently")
        interrupted += lines[-1:] not in ([], [SHOWN])
        results = check_stars(shutil.copytree(home, copy), earned)
        shutil.rmtree(copy)
    return results, interrupted


def everything_in(home: Path) -> object:
    """Every record, and each person's statistics and career, once any migration has finished."""
    with closing(Store(home)) as store:
        history, people = store.history, [profile.id for profile in store.profiles.all()]
        records = [history.record_of(game.id) for game in history.games(Filter(), limit=-1)]
        counted = [(history.statistics(person), history.career(person)) for person in people]
        return records, counted, store.take_notices()


def survive_migrations(kills: int, seed: str, scratch: Path) -> int:
    """The kills that fell before the migration's end. Half are followed by another, unmended."""
    rng, old, home, copy = Random(seed), scratch / "old", scratch / "migrating", scratch / "copy"
    with closing(Store(old)) as store:
        fill_history(store, OLD_GAMES)
    as_version_1(old)
    expected, interrupted = everything_in(shutil.copytree(old, scratch / "undisturbed")), 0
    for _ in range(kills):
        if not home.exists():
            shutil.copytree(old, home)
        finished = SHOWN in run_and_kill(home, rng, "migrate")
        interrupted += not finished
        if everything_in(shutil.copytree(home, copy)) != expected:
            raise LossError("the history differs from one that was migrated undisturbed")
        shutil.rmtree(copy)
        if finished or rng.random() < 0.5:
            shutil.rmtree(home)
    return interrupted


def main() -> int:
    parser = argparse.ArgumentParser(description="Kill the game and check that nothing is lost.")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--travel", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--migrate", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.migrate:
        migrate_until_killed(args.migrate)
    if args.travel:
        travel_until_killed(args.travel, Random(args.seed))
    if args.play:
        play_until_killed(args.play, Random(args.seed))
    scratch = Path(tempfile.mkdtemp(prefix="tienlen-kills-"))
    try:
        report = survive(args.kills, args.seed, scratch)
        results, interrupted = survive_rewards(args.kills, args.seed, scratch)
        migrations = survive_migrations(args.kills, args.seed, scratch)
    except LossError as loss:
        print(f"Lost: {loss}. The files are in {scratch}", file=sys.stderr)
        return 1
    shutil.rmtree(scratch)
    print(
        f"{args.kills} kills, {report.kills_in_a_save} of them during a save: "
        f"{report.saves} saves and {report.games} finished games, nothing lost"
    )
    print(
        f"{args.kills} kills on the journey, {interrupted} of them during a reward: "
        f"{results} results, none lost or doubled"
    )
    print(f"{args.kills} kills on an old history, {migrations} during its migration: nothing lost")
    return 0


if __name__ == "__main__":
    sys.exit(main())
