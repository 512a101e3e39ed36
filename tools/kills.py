"""Kill the game at random moments and check that nothing is lost or counted twice.

    python -m tools.kills [--kills 150] [--seed N]

A child process plays through the real session and store as fast as it can: moves, undo, redo,
new matches and resumed ones. It reports each save before making it and after. After each kill a
copy of its folder is checked, so that the next child still has to do its own recovery.

As many kills again fall on a child that plays the journey, each as a match's stars are being kept,
on one that is converting a folder from version 2, and on one that is restoring a backup.
"""

import argparse
import json
import os
import shutil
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

from game.engine.record import Goal, Length, Record, Seat, Stakes
from game.engine.replay import final_state
from game.engine.rules import PRESETS
from game.engine.view import legal_moves
from game.journey.progress import JourneyProgress
from game.journey.stops import stops
from game.modes import journey
from game.session.match import Match, token
from game.storage import index
from game.storage.backup import write_backup
from game.storage.history import Filter
from game.storage.record_file import record_bytes
from game.storage.restore import restore
from game.storage.store import Store
from tools.sample_games import fill_history

SEATS = (Seat("Lan", profile="lan"), Seat("Minh", profile="minh"), Seat("Bà Tư", "easy"))
GAMES_A_MATCH = 3
LAUNCH_SECONDS = 0.25
MOST_OUTPUT = 30_000  # bytes: about 300 saves, however fast the machine is
OLD_FOLDER = Path(__file__).parents[1] / "tests" / "fixtures" / "home-2-busy"
BACKUP = "backup.zip"
SHOWN = "shown"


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
        if rng.random() < 0.5 and (shelved := store.history.unfinished()[1:]):
            record = store.unfinished_record(rng.choice(shelved).id)
            assert record
            return Match(record, save)
        rules, stakes = rng.choice(list(PRESETS.values())), rng.choice(list(Stakes))
        goal = Goal(Length.GAMES, GAMES_A_MATCH)
        return Match(Record(rules, SEATS, (), goal, token(), stakes=stakes), save)

    current = store.current_match()
    match = Match(current, save) if current and rng.random() < 0.8 else another_match()
    while True:
        roll, turn = rng.random(), match.view(0).turn
        if match.finished:
            store.matches.close(match.record.id)
            match = another_match()
        elif roll < 0.01:
            match = another_match()
        elif turn is None:
            match.deal_next()
        elif roll < 0.03 and match.can_undo and match.record.stakes is not Stakes.RATED:
            match.undo()
        elif roll < 0.4 and match.can_redo:
            match.redo()
        else:
            match.make(max(legal_moves(match.view(turn)), key=lambda m: m.cards.bit_count()))
        if roll > 0.9:
            store.settings.effects_volume = rng.random()
            store.save_settings()
            store.career("lan")  # which has the index catch up in the background
            time.sleep(rng.uniform(0, 0.01))


def travel_until_killed(home: Path, rng: Random) -> NoReturn:
    store = Store(home)
    decide = store.journey.decide

    def announced(match_id: str, stars: tuple[int, ...], luck: int | None, calls: int) -> None:
        """The pauses widen the gaps on either side of the write, for a kill to fall into."""
        if store.journey.is_open(match_id):
            print(json.dumps([match_id, stars]), flush=True)
            time.sleep(rng.uniform(0, 0.01))
            decide(match_id, stars, luck, calls)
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


def merge(home: Path) -> None:
    """Convert whatever an earlier version left, restore any backup beside it, and index both."""
    with closing(Store(home)) as store:
        if (backup := home.parent / BACKUP).exists():
            restore(store, backup)
        store.history.players()


def merge_until_killed(home: Path) -> NoReturn:
    vars(index)["BATCH"] = 6  # as many commits as a long history takes
    print("merging", flush=True)
    merge(home)
    print(SHOWN, flush=True)
    while True:
        time.sleep(1)


def run_and_kill(home: Path, rng: Random, task: str = "play", seconds: float = 0) -> list[str]:
    """The whole lines that the child wrote before it died."""
    command = [sys.executable, "-m", "tools.kills", f"--{task}={home}", f"--seed={rng.random()}"]
    with tempfile.TemporaryFile() as log:
        with subprocess.Popen(command, stdout=log, cwd=Path(__file__).parents[1]) as child:
            wanted, delay = 1 + int(MOST_OUTPUT * rng.random() ** 2), 0.01
            if seconds:
                wanted, delay = 1, seconds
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
        ids = [match.id for match in store.history.unfinished()]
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
        tallied = history.statistics("lan").total.games
        if tallied != stored.total():
            raise LossError(f"statistics count {tallied} games of {stored.total()}")
        if sum(match.games for match in history.matches(Filter(), limit=-1)) != tallied:
            raise LossError("the matches do not add up to the games")
        if notices := store.take_notices():
            raise LossError(f"a file was damaged: {notices}")
        return tallied
    finally:
        store.close()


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
        added_up = everything_in(copy)
        (copy / index.FILE).unlink()
        if everything_in(copy) != added_up:
            raise LossError("the index differs from one that is built afresh")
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
    """Every record, and all that each person has."""
    with closing(Store(home)) as store:
        history, current = store.history, store.current_match()
        games = [(game, history.record_of(game.id)) for game in history.games(Filter(), limit=-1)]
        waiting = [store.unfinished_record(match.id) for match in history.unfinished()]
        people = [
            (seat, history.career(key), history.statistics(key).total, store.progress_file.of(key))
            for key, seat in history.players().items()
        ]
        small = store.profiles.value, store.journey.attempts, store.house_rules.all()
        return games, current, waiting, people, small, store.take_notices()


def survive_merges(kills: int, seed: str, scratch: Path, *, restoring: bool) -> int:
    """The kills that fell before the end. Half are followed by another, with nothing mended."""
    rng, within = Random(seed), scratch / ("restoring" if restoring else "converting")
    start, home, copy = within / "start", within / "home", within / "copy"
    if restoring:
        with closing(Store(start)) as store:
            fill_history(store, 12)
        with closing(Store(shutil.copytree(OLD_FOLDER, within / "other"))) as other:
            other.upgrade()
            write_backup(other.data, within / BACKUP)
    else:
        shutil.copytree(OLD_FOLDER, start)

    def once_finished(folder: Path) -> object:
        merge(shutil.copytree(folder, copy))
        found = everything_in(copy)
        shutil.rmtree(copy)
        return found

    began = time.perf_counter()
    expected, interrupted = once_finished(start), 0
    seconds = time.perf_counter() - began
    for _ in range(kills):
        if not home.exists():
            shutil.copytree(start, home)
        finished = SHOWN in run_and_kill(home, rng, "merge", seconds * 0.6)
        interrupted += not finished
        if once_finished(home) != expected:
            raise LossError("the folder differs from one that was left undisturbed")
        if finished or rng.random() < 0.5:
            shutil.rmtree(home)
    return interrupted


def main() -> int:
    parser = argparse.ArgumentParser(description="Kill the game and check that nothing is lost.")
    parser.add_argument("--kills", type=int, default=150)
    parser.add_argument("--seed", default="1")
    for task in ("play", "travel", "merge"):
        parser.add_argument(f"--{task}", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.merge:
        merge_until_killed(args.merge)
    if args.travel:
        travel_until_killed(args.travel, Random(args.seed))
    if args.play:
        play_until_killed(args.play, Random(args.seed))
    kills, scratch = args.kills, Path(tempfile.mkdtemp(prefix="tienlen-kills-"))
    try:
        report = survive(kills, args.seed, scratch)
        print(
            f"{kills} kills in play, {report.kills_in_a_save} of them during a save: "
            f"{report.saves} saves and {report.games} finished games, nothing lost"
        )
        results, interrupted = survive_rewards(kills, args.seed, scratch)
        print(
            f"{kills} kills on the journey, {interrupted} of them during a reward: "
            f"{results} results, none lost or doubled"
        )
        for what, restoring in (("converting an old folder", False), ("restoring a backup", True)):
            interrupted = survive_merges(kills, args.seed, scratch, restoring=restoring)
            print(f"{kills} kills on {what}, {interrupted} before its end: nothing lost or doubled")
    except LossError as loss:
        print(f"Lost: {loss}. The files are in {scratch}", file=sys.stderr)
        return 1
    shutil.rmtree(scratch)
    return 0


if __name__ == "__main__":
    sys.exit(main())
