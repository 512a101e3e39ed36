"""Merging a backup into the data folder. It removes nothing, and a second time adds nothing."""

import shutil
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.engine.daily import day_of, occasion_of
from game.engine.record import Record
from game.engine.replay import RecordError
from game.storage.backup import back_up_automatically, unpack
from game.storage.folder import MATCHES, Report
from game.storage.json_file import Fault, FileError
from game.storage.match_file import MatchFile, as_offshoot, parent_id, stem_of
from game.storage.matches import daily_id, is_league, order_of_tries
from game.storage.notices import Trouble
from game.storage.owed import owed_matches, waiting_matches
from game.storage.profiles import Profile, Profiles, may_be_same, takes_the_name
from game.storage.store import Store


class Restored(NamedTuple):
    matches: int
    """Those that were new, or had gone further."""
    people: list[Profile]
    namesakes: list[tuple[Profile, Profile]]
    """Someone from the backup, and someone here who may be the same person."""
    skipped: int
    """Files in it that were whole, and yet made no sense."""
    spare_deals: int = 0
    """League deals that were begun in both places, of which one is now an ordinary rated game."""
    split: int = 0
    """Other matches that went separate ways, and are now two."""
    better_known: frozenset[str] = frozenset()
    """The namesakes from the backup who have over twice the games of the one here."""
    second_tries: int = 0
    """League deals whose cards were played out in both places, of which one is now casual."""
    to_finish: int = 0
    """The `spare_deals` whose ordinary game is unfinished."""
    merged_there: frozenset[tuple[str, str]] = frozenset()
    """The ids of the namesakes who are one person in the backup."""
    house_rules: tuple[str, ...] = ()
    """The names of those that were added."""

    def newcomers(self, profiles: Profiles) -> list[Profile]:
        """The `people` as they are now, without any who have been merged with someone here."""
        new = [person.id for person in self.people]
        asked_about = {person.id for pair in self.namesakes for person in pair}
        known = set(map(profiles.resolve, asked_about.difference(new)))
        now = dict.fromkeys(map(profiles.resolve, new))
        return [profiles.value[person] for person in now if person not in known]

    def gone_and_kept(self, theirs: Profile, ours: Profile) -> tuple[Profile, Profile]:
        """Namesakes go on under the name and picture here, unless that one has hardly played."""
        return (ours, theirs) if theirs.id in self.better_known else (theirs, ours)


def restore(store: Store, path: Path, report: Report = float) -> Restored:
    """Raises `FileError` before changing anything, and OSError if the disk refuses.

    The backup is unpacked and opened as a data folder of its own, which converts an old one.
    """
    scratch = store.folder / "unpacked"
    shutil.rmtree(scratch, ignore_errors=True)
    try:
        unpack(path, scratch, lambda share: report(share / 5))
        with closing(Store(scratch, is_scratch=True)) as other:
            return _merge(store, other, lambda share: report(0.2 + 0.8 * share))
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _merge(store: Store, other: Store, report: Report) -> Restored:
    other.upgrade()
    current, documents = other.matches.current(), other.documents()
    for document in documents:
        document.value  # noqa: B018 - reading it finds out whether it can be read
    if other.data.old_files():
        raise OSError
    if any(notice.trouble is Trouble.NEWER for notice in other.data.notices):
        raise FileError(Fault.NEWER)

    # People come first, so that a kill leaves no game without its player.
    store.upgrade()
    store.progress_file.settle()
    here, playing = dict(store.profiles.value), store.person
    owed = [] if store.matches.current() else _owed_here(store)
    strays, rules_here = _set_seasons_apart(store, other), store.house_rules.all()
    for ours, theirs in zip(store.documents(), documents, strict=True):
        ours.take_in(theirs)
    store.reload_settings()
    if playing and playing != store.person:
        store.choose_person(playing.id)
    own = current and store.matches.read(current.record.id)
    if current and own and own.saved >= current.saved:  # Continue has nothing new to offer.
        current = None
    was_playing, changed, illegal = store.matches.current(), 0, 0
    ids, offshoots = store.matches.ids(), store.matches.offshoots()
    # The index has the games here, until the backup's come in. Those are counted on the way.
    namesakes = _namesakes(store, other)
    games = Counter({own.id: store.history.games_begun(own.id) for _new, own in namesakes})
    names = sorted(other.data.names(MATCHES), key=len)  # A match comes before its offshoots.
    for done, name in enumerate(names):
        report(done / len(names))
        try:
            if match := other.matches.load(name):
                if match.record.id in strays and match.stamps:
                    match = as_offshoot(match)
                changed += store.matches.take_in(match, copy=False)
                seats = (seat for kept in match.games for seat in kept.seats)
                games.update(store.profiles.resolve(seat.profile) for seat in seats)
        except RecordError:
            illegal += 1
    retired = store.matches.retire_second_tries()
    _share_out_daily_results(store, other)
    _take_daily_results(store, other, [record for record in retired if record.id in ids])
    if not was_playing and (changed or current):
        _choose_continue(store, owed, current)
    if not store.data.flush():
        raise OSError
    if changed:  # It stands in for their last good copies.
        back_up_automatically(store.data)
    store.look_again()

    known = frozenset(
        new.id for new, own in namesakes if takes_the_name(games[new.id], games[own.id])
    )
    everyone = store.profiles.with_removed()
    merged = [  # They were merged over there, which may have been a mistake.
        (gone, kept)
        for gone in everyone
        if (kept := store.profiles.known(other.profiles.resolve(gone.id))) and kept != gone
    ]
    people = [profile for profile in everyone if profile.id not in here]
    stems = set(map(stem_of, ids))
    parted = (each for each in store.matches.offshoots() - offshoots if stem_of(each) in stems)
    new = list(filter(None, map(store.matches.read, parted)))
    deals = [match for match in new if is_league(parent_id(match.record.id))]
    spare = [match for match in deals if any(stamp.ratings for stamp in match.stamps)]
    skipped, split = len(other.data.notices) + illegal, len(new) - len(deals)
    return Restored(
        changed,
        people,
        namesakes + merged,
        skipped,
        len(spare),
        split,
        known,
        second_tries=len(deals) - len(spare),
        to_finish=sum(not (m.closed or m.is_over(m.record.games[-1])) for m in spare),
        merged_there=frozenset((gone.id, kept.id) for gone, kept in merged),
        house_rules=tuple(name for name in store.house_rules.all() if name not in rules_here),
    )


def _owed_here(store: Store) -> list[str]:
    """What Continue offers once the match played last is over."""
    career = store.history.career(store.person.id) if store.person else None
    return owed_matches(career, waiting_matches(store, datetime.now().astimezone().date()))


def _choose_continue(store: Store, owed: Sequence[str], theirs: MatchFile | None) -> None:
    """What was `owed` here becomes current, since one from the backup may be owed, and be later."""
    if left := next(filter(store.is_open, owed), None):
        if not store.evenings.under_way():  # An evening comes before whatever is owed.
            store.matches.make_current(left)
    elif theirs and store.is_open(theirs.record.id):
        store.matches.make_current(theirs.record.id)


def _set_seasons_apart(store: Store, other: Store) -> set[str]:
    """Keep a season's points and its games together, and give the ids of deals that are in none.

    A deal that was finished here counts even if its results have yet to be shown, so the backup's
    points from there on are left out. Its later games come in, and show their results in turn.
    """
    here, strays = {season.key: season for season in store.league.awaited().values()}, set[str]()
    for theirs in other.league.awaited().values():
        ours = here.get(theirs.key, theirs)
        if not ours.is_same(theirs):
            strays.update(map(theirs.match_id, range(len(theirs.deals) + 1)))
            continue
        for deal in range(len(ours.deals), len(theirs.deals)):
            own, rival = (each.matches.read(ours.match_id(deal)) for each in (store, other))
            if own and own.closed and not (rival and _last_moves(own) == _last_moves(rival)):
                other.league.cut_short(theirs, deal)
                break
    return strays


def _share_out_daily_results(store: Store, other: Store) -> None:
    """A result that merged people share in the backup goes to the one whose try it was."""
    for key, achieved in other.progress_file.value.items():
        people = other.progress_file.sharers(key)
        if len(set(map(store.profiles.resolve, people))) == 1:
            continue
        for (day, preset), result in achieved.daily.items():
            tries = {p: other.matches.read(daily_id(occasion_of(day, preset), p)) for p in people}
            order = [(order_of_tries(m), p) for p, m in tries.items() if m and m.stamps]
            if order and day not in (own := store.progress_of(min(order)[1])).daily_in(preset):
                own.replace_daily(day, result, preset)


def _take_daily_results(store: Store, other: Store, retired: Sequence[Record]) -> None:
    """Those tries from here have given way to the backup's, which the daily page must show."""
    for record in retired:
        person, day, preset = record.seats[0].profile, day_of(record.occasion), record.rules.preset
        if day and (result := other.progress_of(person).daily_in(preset).get(day)):
            store.progress_of(person).replace_daily(day, result, preset)


def _last_moves(match: MatchFile) -> list[object]:
    return [(game.dealt, game.moves) for game in match.record.games[-1:]]


def _namesakes(store: Store, other: Store) -> list[tuple[Profile, Profile]]:
    present, from_there = store.profiles.all(), other.profiles.value
    return [
        (theirs, ours)
        for theirs in present
        for ours in present
        if theirs.id in from_there
        and ours.id not in from_there
        and may_be_same(theirs.name, ours.name)
    ]
