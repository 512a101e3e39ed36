"""The one door to everything the game keeps on disk."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.storage.guarded_file import Document
from game.storage.home import Home, default_folder, present
from game.storage.journey import JourneyLog
from game.storage.notices import Notice, Subject
from game.storage.settings import Settings, settings_from_json

if TYPE_CHECKING:
    from game.engine.record import Goal, Record, Seat
    from game.engine.record_json import Checked
    from game.engine.rules import Rules
    from game.storage.autosave import Autosave
    from game.storage.careers import Career
    from game.storage.crash import CrashFiles
    from game.storage.history import History, UnfinishedMatch
    from game.storage.house_rules import HouseRules
    from game.storage.last_table import LastTable, Table
    from game.storage.practice import Practice
    from game.storage.profiles import Profile, Profiles
    from game.storage.progress import Progress, ProgressFile

_PERSONAL = ("language", "text_size", "sort_mode")


class Store:
    """Trouble with the disk never raises: it becomes a notice, and play goes on.

    Opening reads the settings alone. Everything else is read on first use.
    """

    def __init__(self, home: Path | None = None) -> None:
        self.folder = home or default_folder()
        self._home = Home(self.folder)
        self._settings = Document(
            self._home, "settings.json", Subject.SETTINGS, settings_from_json, vars
        )
        self.settings: Settings = replace(self._settings.value)

    def close(self) -> None:
        """Finish writing, and give up this copy's slot."""
        try:
            self._home.wait()
            self._home.save()
            self._home.wait()
        finally:
            self._home.release()

    def take_notices(self) -> list[Notice]:
        notices = self._home.notices
        return [notices.pop(0) for _ in range(len(notices))]

    def is_saving(self) -> bool:
        """Whether everything is on disk. Whatever the disk has refused is tried again first."""
        return self._home.save()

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
        """A second copy keeps its changes to itself, rather than undo those of the first."""
        settings = replace(self.settings)
        if settings != self._settings.value and not self._home.is_second_copy:
            self._settings.change(lambda _: settings)

    def last_table(self) -> Table | None:
        return self._rule_files[1].value

    def remember_table(self, rules: Rules, seats: Sequence[Seat], goal: Goal) -> None:
        """If the person who was playing has no seat at it, the first who has takes over."""
        before, seated = self.person, self._people_among(seats)
        self._rule_files[1].remember(rules, tuple(seats), goal)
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

    @cached_property
    def profiles(self) -> Profiles:
        from game.storage.profiles import Profiles

        return Profiles(self._home, self._settle_progress)

    @property
    def house_rules(self) -> HouseRules:
        return self._rule_files[0]

    @property
    def progress(self) -> Progress:
        """Of the person who is playing."""
        person = self.person
        return self.progress_of(person.id if person else "")

    def progress_of(self, profile_id: str) -> Progress:
        return self._learning[0].of(profile_id)

    @property
    def practice(self) -> Practice:
        return self._learning[1]

    def unseen_games(self, profile_id: str, most: int | None = None) -> dict[int, bytes]:
        """Those of `Career.recent`, or of its first `most`, not yet looked through for practice."""
        career, seen = self.career(profile_id), self.practice.of(profile_id).seen
        recent = career.recent if career else {}
        return {game: recent[game] for game in list(recent)[:most] if game not in seen}

    @cached_property
    def journey(self) -> JourneyLog:
        return JourneyLog(self._home)

    def has_match(self) -> bool:
        """Whether there seems to be a match to continue, without reading it."""
        if "_autosave" in vars(self):
            return self.current_match() is not None
        path = self._home.match_path
        kept = self._home.slot == 1 and present(self.folder / "last-good" / path.name)
        return (present(path) or kept) and not present(path.with_suffix(".finished"))

    def current_match(self) -> Record | None:
        match = self.current_checked()
        return match.record if match else None

    def current_checked(self) -> Checked | None:
        """The match to continue, with results that spare `Match` from replaying its games."""
        return self._autosave.current()

    def save_match(self, record: Record) -> None:
        """Call after every move, before it is shown. A new `id` shelves the match before."""
        self._autosave.save(record)

    def finish_match(self) -> None:
        """The match is over, and is no longer offered for continuing."""
        self._autosave.finish()

    @property
    def history(self) -> History:
        """Up to date with the last move saved."""
        return self._autosave.history()

    def history_progress(self) -> float | None:
        """None if `history` will answer at once. Otherwise ask again next frame: it is working."""
        return self._autosave.history_progress()

    def career(self, player: str) -> Career | None:
        """Never waits, and follows each stored game by a moment.

        It is None until it has been read, and while a long history has yet to be counted.
        """
        return self._autosave.career(player)

    def unfinished_matches(self) -> list[UnfinishedMatch]:
        """The match in progress, if there is one, and then those that were shelved."""
        return self._autosave.unfinished()

    def unfinished_record(self, match_id: str) -> Record | None:
        current = self.current_match()
        if current and current.id == match_id:
            return current
        return self.history.unfinished_record(match_id)

    def discard_match(self, match_id: str) -> None:
        """Stop offering an unfinished match. Its finished games stay in history.

        A match of the journey stays until it is decided, or a poor deal could be thrown in.
        """
        if self.journey.is_open(match_id):
            return
        current = self.current_match()
        if current and current.id == match_id:
            self.finish_match()
        self.history.discard(match_id)

    def export(self, record: Record) -> Path:
        """Write a record where the player will find it. Unlike the rest, this raises OSError."""
        return self._autosave.export(record)

    def write_crash(self, error: BaseException) -> CrashFiles | None:
        """Write a log, with the match as last saved."""
        from game.storage.crash import write_crash

        record = self._autosave.data if "_autosave" in vars(self) else b""
        return write_crash(self.folder, error, record)

    def _settle_progress(self) -> None:
        self._learning[0].settle()

    def _people_among(self, seats: Sequence[Seat]) -> list[Profile]:
        return [profile for seat in seats if (profile := self.profiles.get(seat.profile))]

    @cached_property
    def _learning(self) -> tuple[ProgressFile, Practice]:
        from game.storage import practice, progress

        return progress.ProgressFile(self._home, self.profiles), practice.Practice(self._home)

    @cached_property
    def _autosave(self) -> Autosave:
        from game.storage.autosave import Autosave

        return Autosave(self._home)

    @cached_property
    def _rule_files(self) -> tuple[HouseRules, LastTable]:
        """Both need the engine, which the menu does without."""
        from game.storage import house_rules, last_table

        return house_rules.HouseRules(self._home), last_table.LastTable(self._home)
