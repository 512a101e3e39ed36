"""Converting the games of versions 1 and 2 into match files.

It only adds to the match files until its last step, so after a kill it simply starts again.
"""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from game.engine.daily import day_of
from game.engine.record import Game, Stakes
from game.engine.replay import RecordError
from game.storage.careers import Badges
from game.storage.document import load
from game.storage.folder import CURRENT, LAST_GOOD, DataFolder, Report, present
from game.storage.match_file import TICK, Forfeit, KeptGame, MatchFile, Stamp, parse_match
from game.storage.matches import Matches, daily_id
from game.storage.notices import Notice, Subject, Trouble
from game.storage.old_history import OldHistory, deal_key
from game.storage.profiles import Profile, Profiles
from game.storage.standings import player_of, points_if_left

_DATABASE, _TWIN = "history.sqlite", f"{LAST_GOOD}/history.sqlite"
_OUTGOING = "outgoing"  # matches that another had replaced, and that the database had yet to take


class Upgrade:
    def __init__(
        self, folder: DataFolder, matches: Matches, profiles: Profiles, badges: Badges
    ) -> None:
        self._folder, self._matches, self._profiles, self._badges = (
            folder,
            matches,
            profiles,
            badges,
        )
        self._old = OldHistory()
        self._files: dict[str, MatchFile] = {}
        self._begun: list[MatchFile] = []
        """The finished games of matches whose whole record was kept too."""

    def run(self, report: Report) -> None:
        """Raises OSError if the disk is full or another program has the database."""
        folder, names = self._folder, self._folder.old_files()
        self._files = dict(self._read_files(names))
        damaged, sound = [], True
        for name in filter(names.__contains__, (_DATABASE, _TWIN)):
            if sound := self._old.read(folder.path / name, self._take_finished, report):
                break
            damaged.append(name)  # The twin makes up for what this one has lost.
        self._take_the_rest()
        if not folder.is_ours:
            return
        if not folder.flush():
            raise OSError
        folder.remove(_TWIN)  # First, or after a kill it would be taken for the database.
        for name in damaged[:1]:
            trouble = Trouble.RESTORED if sound else Trouble.DAMAGED
            folder.notify(Notice(trouble, Subject.HISTORY, folder.set_aside(name)))
        for name in [*names, *(f"{LAST_GOOD}/{name}" for name in names)]:
            shutil.rmtree(folder.path / name, ignore_errors=True)
            folder.remove(name)

    def _read_files(self, names: Sequence[str]) -> Iterator[tuple[str, MatchFile]]:
        """In the order in which version 2 would have taken them in."""
        folder = self._folder
        for name in [*sorted(folder.names(_OUTGOING)), *names, CURRENT]:
            parse = partial(parse_match, modified=folder.modified(name), replay=True)
            match = load(folder, name, Subject.MATCH, parse) if name.endswith(".json") else None
            if match and match.record.games and match.is_plain:
                # A mark may be left over from another match, so it never hides a game in play.
                marked = present((folder.path / name).with_suffix(".finished"))
                ended = ".finished" in name or (marked and match.is_over(match.record.games[-1]))
                yield name, match._replace(closed=ended)

    def _take_finished(self, match: MatchFile) -> None:
        whole = [*self._files.values(), *(waiting for waiting, _counted in self._old.waiting)]
        if any(each.record.id == match.record.id for each in whole):
            self._begun.append(match._replace(saved=0))
        else:
            self._matches.take_in(match, copy=False)

    def _take_the_rest(self) -> None:
        old, take_in = self._old, self._matches.take_in
        stamps = {_played(kept.game): kept.stamp for match in self._begun for kept in match.games}
        for match, counted in old.waiting:
            take_in(
                self._converted(match, stamps, None if counted else int(match.saved) + 1 - TICK)
            )
        for name, match in self._files.items():
            times = (old.next_time(stamp.played) for stamp in match.stamps)
            timed = match._replace(stamps=tuple(map(Stamp, times)))
            left = timed.stamps[-1].played if name.startswith(_OUTGOING) else None
            take_in(converted := self._converted(timed, stamps, left))
            if name == CURRENT:
                self._matches.make_current(converted.record.id)
        for match in self._begun:  # They add only what their own records lack.
            with suppress(RecordError):
                take_in(match)
        whole = [*self._files.values(), *(match for match, _counted in old.waiting)]
        for deal in old.owed.keys() - {deal_key(k.game) for match in whole for k in match.games}:
            table, forfeits = old.owed[deal]  # Its match was discarded.
            take_in(
                MatchFile(
                    table._replace(id=f"left-{deal.hex()}"), (), 0, True, (*forfeits.values(),)
                )
            )
        for player, name, earned in old.earned:
            self._badges.add(player, {name: earned})
        for key, seat in old.people.items():
            if key not in self._profiles.value:  # They were deleted, and can now be brought back.
                self._profiles.update(Profile(key, seat.name, seat.avatar, "", removed=True))

    def _converted(
        self, match: MatchFile, stamps: dict[object, Stamp], left: float | None
    ) -> MatchFile:
        """It goes on as a casual match, unless a loss hangs on its last game.

        `left` is when it was left, if version 2 had yet to hold that against its people.
        """
        record, stamp = match.record._replace(stakes=Stakes.CASUAL), self._old.stamp
        *games, last = [
            KeptGame(
                seats, game, stamps.get(_played(game)) or stamp(seats, game.assisted, at.played)
            )
            for seats, game, at in match.games
        ]
        if not match.is_over(last.game):
            _table, owed = self._old.owed.get(deal_key(last.game), (None, {}))
            match = match._replace(forfeits=tuple(owed.values() or _charges(match, last, left)))
            if day_of(record.occasion) and not games and last.seats[0].profile:
                record = record._replace(id=daily_id(record.occasion, last.seats[0].profile))
            if match.forfeits and not last.game.assisted:
                record = record._replace(stakes=Stakes.RATED)
            else:
                last = last._replace(stamp=Stamp(last.stamp.played))
        return match._replace(record=record).with_games([*games, last])


def _charges(match: MatchFile, last: KeptGame, left: float | None) -> Iterator[Forfeit]:
    """Version 2 charged someone alone with bots from the deal, and others once they had moved."""
    seats, game, stamp = last
    people = [n for n, seat in enumerate(game.played_by(seats)) if player_of(seat)]
    for seat in people:
        if left and (len(people) == 1 or any(move.seat == seat for move in game.moves)):
            points = points_if_left(match.alone(last), seat)
            yield Forfeit(seat, points, game.luck, stamp._replace(played=left))


def _played(game: Game) -> object:
    return game.hands, game.salt, game.moves
