"""The one door to everything the game keeps on disk."""

from __future__ import annotations

import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

from game.storage.document import Document, automatic_backups
from game.storage.folder import (
    BACKUPS,
    CURRENT,
    LAST_GOOD,
    DataFolder,
    Report,
    default_folder,
    export_folder,
    present,
    unused_name,
)
from game.storage.journey import JourneyLog
from game.storage.notices import Notice, Subject, Trouble
from game.storage.profiles import Profile, Profiles
from game.storage.settings import Settings, SettingsFile

if TYPE_CHECKING:  # The menu is up before the engine is loaded.
    from game.engine.record import Goal, Record, Seat
    from game.engine.record_json import Checked
    from game.engine.rules import Rules
    from game.storage.careers import Career
    from game.storage.crash import CrashFiles
    from game.storage.evenings import Evenings
    from game.storage.gatherings import Gatherings
    from game.storage.history import History
    from game.storage.house_rules import HouseRules
    from game.storage.last_table import LastTable, Table
    from game.storage.league import LeagueFile
    from game.storage.matches import GameKey, Matches
    from game.storage.practice import Practice
    from game.storage.progress import Progress, ProgressFile

_PERSONAL = ("language", "text_size", "sort_mode", "large_cards")
_LONG_UPGRADE = 500_000  # bytes of database: a few hundred games
_LONG_MERGE = 20  # daily deals
_BACKUP_INTERVAL = 20 * 3600  # seconds: so that someone who plays each evening gets one a day


class Store:
    """Trouble with the disk never raises: it becomes a notice, and play goes on.

    Opening reads the settings alone. Everything else is read on first use.
    """

    def __init__(self, home: Path | None = None, *, is_scratch: bool = False) -> None:
        """A scratch folder is about to be deleted, and so is never backed up."""
        self.folder = home or default_folder()
        self.data = DataFolder(self.folder)
        self.profiles = Profiles(self.data, lambda: self.progress_file.settle())  # noqa: PLW0108
        self.journey = JourneyLog(self.data, self.profiles)
        self._settings = SettingsFile(self.data)
        self.settings: Settings = replace(self._settings.value)
        self._backs_up = self.data.is_ours and not is_scratch
        self._upgrade_tried = False

    def close(self) -> None:
        """Finish writing, and let another program have the folder."""
        try:
            self.data.flush()
            self.data.wait()
        finally:
            if "_history" in vars(self):
                self._history.index.close()
            self.data.release()

    def take_notices(self) -> list[Notice]:
        notices = self.data.notices
        return [notices.pop(0) for _ in range(len(notices))]

    def is_saving(self) -> bool:
        """Whether everything is on disk. Whatever the disk has refused is tried again first."""
        return self.data.flush()

    def has_long_upgrade(self) -> bool:
        sizes = ((self.folder / name).lstat().st_size for name in self.data.old_files())
        return max(sizes, default=0) > _LONG_UPGRADE

    def upgrade(self, report: Report = float) -> None:
        """Convert what an earlier version left, if anything, after a backup of it."""
        if self._upgrade_tried:
            return
        self._upgrade_tried = True
        if not self.data.old_files():
            return
        from game.storage.backup import back_up_automatically, write_backup
        from game.storage.upgrade import Upgrade

        try:
            if self._backs_up:
                path = unused_name(self.folder / BACKUPS, "before-version-3", ".zip")
                write_backup(self.data, path)
            Upgrade(self.data, self.matches, self.profiles, self._history.careers.badges).run(
                report
            )
        except OSError as error:
            cause = error if error.args else None
            self.data.notify(Notice(Trouble.NOT_UPGRADED, Subject.HISTORY, self.folder, cause))
        else:
            if self._backs_up:
                back_up_automatically(self.data)

    def back_up_if_due(self) -> None:
        """In a thread that does not hold up quitting: a backup that is cut short is never used."""
        times = (
            self.data.modified(f"{BACKUPS}/{path.name}") for path in automatic_backups(self.data)
        )
        if (
            self._backs_up
            and self.profiles.value
            and abs(time.time() - next(times, 0)) > _BACKUP_INTERVAL
        ):
            from game.storage.backup import back_up_automatically

            Thread(target=back_up_automatically, args=[self.data], daemon=True).start()

    def documents(self) -> list[Document[Any]]:
        """Every small file, the people first."""
        learning = self.progress_file, self.practice, self.journey, self._history.careers.badges
        tables = self.house_rules, self._last_table, self.gatherings
        evenings = self.evenings.latest_file, self.evenings
        return [self.profiles, self._settings, *learning, self.league, *tables, *evenings]

    # Settings, and who is playing

    def settings_for(self, profile_id: str) -> Settings:
        """With whatever that person has chosen for themselves."""
        profile = self.profiles.get(profile_id) if profile_id else None
        own = {name: value for name in _PERSONAL if (value := getattr(profile, name, None))}
        return replace(self.settings, **own) if own else self.settings

    def change_settings(self, fields: Mapping[str, Any], profile_id: str, shared: bool) -> None:
        """A person keeps a choice to themselves if they share the screen, or made it before."""
        for name, value in fields.items():
            getattr(self.settings, name)  # a misspelt field must not pass unnoticed
            profile = self.profiles.get(profile_id) if profile_id and name in _PERSONAL else None
            if profile and (shared or getattr(profile, name)):
                self.profiles.update(replace(profile, **{name: value}))
            else:
                setattr(self.settings, name, value)

    def save_settings(self) -> None:
        self._settings.change(lambda _: replace(self.settings))

    def reload_settings(self) -> None:
        vars(self.settings).update(vars(self._settings.value))

    def last_table(self) -> Table | None:
        return self._last_table.value

    def remember_table(self, rules: Rules, seats: Sequence[Seat], goal: Goal) -> None:
        """If the person who was playing has no seat at it, the first who has takes over."""
        from game.storage.last_table import Table

        before, seated = self.person, self._people_among(seats)
        self._last_table.change(lambda _: Table(rules, tuple(seats), goal))
        person = seated[0] if seated and before not in seated else before
        if person and person != self.person:
            self.choose_person(person.id)

    @property
    def person(self) -> Profile | None:
        """Whoever is playing: as last chosen, or else the first person at the last table."""
        if chosen := self.profiles.get(self.settings.person):
            return chosen
        table = self.last_table()
        return next(
            iter(self._people_among(table.seats if table else ()) or self.profiles.all()), None
        )

    def choose_person(self, profile_id: str) -> None:
        self.settings.person = profile_id
        self.save_settings()

    def has_long_merge(self) -> bool:
        """Merging people reads every daily deal, to find any that both have tried."""
        from game.storage.matches import is_daily

        return sum(map(is_daily, self.matches.ids())) > _LONG_MERGE

    def merge_people(self, profile_id: str, into: str) -> None:
        self._agree_on_daily_results(*map(self.profiles.resolve, (profile_id, into)))
        self.profiles.merge(profile_id, into)
        self.matches.retire_second_tries()
        self.look_again()

    def _agree_on_daily_results(self, *people: str) -> None:
        """For a deal that both have played, each takes the result of the try that counts."""
        from game.engine.daily import occasion_of
        from game.storage.matches import daily_id, order_of_tries

        one, other = (self.progress_file.of(person).daily for person in people)
        agreed = {}
        for deal in one.keys() & other.keys():
            tries = (self.matches.read(daily_id(occasion_of(*deal), each)) for each in people)
            order = [order_of_tries(match) for match in tries if match and match.stamps]
            if len(order) == len(people):
                agreed[deal] = (one if order[0] < order[1] else other)[deal]
        for person in people if agreed else ():
            self.progress_file.edit(person, lambda was: was._replace(daily={**was.daily, **agreed}))

    # Learning

    @property
    def progress(self) -> Progress:
        """Of the person who is playing."""
        person = self.person
        return self.progress_of(person.id if person else "")

    def progress_of(self, profile_id: str) -> Progress:
        from game.storage.progress import Progress

        return Progress(self.progress_file, profile_id)

    def unseen_games(self, profile_id: str, most: int | None = None) -> dict[int, GameKey]:
        """Those of the latest ten, or `most`, that are not yet looked through for practice.

        Older ones make up for any that add nothing to the weak spots, such as a second try.
        """
        from game.standing.weak_spots import FEWEST_GAMES, games_needed

        career, book = self.career(profile_id), self.practice.of(profile_id)
        recent = career.recent if career else {}
        unseen = [game for game in list(recent)[:most] if game not in book.seen]
        latest = set(list(recent)[:FEWEST_GAMES]).intersection(unseen)
        return {game: recent[game] for game in unseen[: max(len(latest), games_needed(book.games))]}

    # Matches

    def has_match(self) -> bool:
        """Whether there seems to be a match to continue, without loading the engine."""
        if "_matches" in vars(self) or self.data.old_files():
            return self.matches.current() is not None
        try:
            return json.loads(self.data.read(CURRENT))["kept"]["closed"] is not True
        except (ValueError, LookupError, TypeError, RecursionError):  # Reading it will mend it.
            return present(self.folder / CURRENT) or present(self.folder / LAST_GOOD / CURRENT)

    def current_match(self) -> Record | None:
        match = self.matches.current()
        return match and self.unfinished_record(match.record.id)

    def unfinished_record(self, match_id: str) -> Record | None:
        match = self.resumed(match_id)
        return match and match.record

    def resumed(self, match_id: str) -> Checked | None:
        """A match that is still open, with results that spare `Match` from replaying its games."""
        return self.matches.checked(match_id) if self.is_open(match_id) else None

    def is_open(self, match_id: str) -> bool:
        match = self.matches.read(match_id)
        return bool(match and match.record.games and not match.closed)

    def save_match(self, record: Record, *, closed: bool = False, weakened: bool = False) -> None:
        """Call after every move, before it is shown. A `closed` match is not offered again."""
        if not record.id:
            raise ValueError("a match needs an id to be saved")
        self.matches.save(record, closed=closed, weakened=weakened)

    def discard_match(self, match_id: str) -> None:
        """Stop offering an unfinished match. Its games stay, and count as they did."""
        if not (self.must_be_finished(match_id) or match_id in self.evenings.on_the_tables):
            self.matches.close(match_id)

    def must_be_finished(self, match_id: str) -> bool:
        """Such a match cannot be discarded, or a poor deal could be thrown in."""
        from game.storage.matches import is_daily, is_league

        return self.journey.is_open(match_id) or is_league(match_id) or is_daily(match_id)

    def export(self, record: Record) -> Path:
        """Write a record where the player will find it. Unlike the rest, this raises OSError."""
        from game.engine.record import Stakes
        from game.storage.record_file import write_record

        path = unused_name(export_folder(self.folder), "tienlen", ".json")
        write_record(path, record._replace(id="", stakes=Stakes.CASUAL))
        return path

    def write_crash(self, error: BaseException) -> CrashFiles | None:
        """Write a log, with the match as last saved."""
        from game.storage.crash import write_crash

        return write_crash(self.data, error)

    # History

    @property
    def history(self) -> History:
        """Up to date with the last move saved, however long that takes."""
        while self.history_progress(patience=1) is not None:
            pass
        return self._history

    def history_progress(self, patience: float = 0) -> float | None:
        """None if `history` will answer at once. Otherwise ask again next frame: it is working."""
        self.upgrade()
        return self._history.progress(patience)

    def look_again(self) -> None:
        """Have history notice match files that were copied in since it last looked."""
        self._history.index.look_again()

    def career(self, player: str) -> Career | None:
        """Never waits, and follows each saved game by a moment. None until it has been read."""
        self.upgrade()
        return self._history.careers.of(player)

    def careers_read(self) -> int:
        """It goes up whenever `career` may have a new answer for someone who was asked about."""
        self.upgrade()
        return self._history.careers.follow()

    @property
    def matches(self) -> Matches:
        self.upgrade()
        return self._matches

    @cached_property
    def house_rules(self) -> HouseRules:
        from game.storage.house_rules import HouseRules

        return HouseRules(self.data)

    @cached_property
    def evenings(self) -> Evenings:
        from game.storage.evenings import Evenings

        return Evenings(self.data, self.profiles)

    @cached_property
    def gatherings(self) -> Gatherings:
        from game.storage.gatherings import Gatherings

        return Gatherings(self.data)

    @cached_property
    def league(self) -> LeagueFile:
        from game.storage.league import LeagueFile

        return LeagueFile(self.data, self.profiles)

    @cached_property
    def practice(self) -> Practice:
        from game.storage.practice import Practice

        return Practice(self.data, self.profiles)

    @cached_property
    def progress_file(self) -> ProgressFile:
        from game.storage.progress import ProgressFile

        return ProgressFile(self.data, self.profiles)

    @cached_property
    def _last_table(self) -> LastTable:
        from game.storage.last_table import LastTable

        return LastTable(self.data)

    @cached_property
    def _matches(self) -> Matches:
        from game.storage.matches import Matches

        return Matches(self.data, self.profiles)

    @cached_property
    def _history(self) -> History:
        from game.storage.history import History

        return History(self.data, self._matches, self.profiles, self.journey)

    def _people_among(self, seats: Sequence[Seat]) -> list[Profile]:
        return [profile for seat in seats if (profile := self.profiles.get(seat.profile))]
