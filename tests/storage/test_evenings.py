"""The two files of evenings."""

import os
import shutil
import time

import pytest

from game.engine.record import Seat
from game.evening.lineup import next_lineup
from game.evening.model import ScoredGame
from game.evening.standing import standing
from game.storage.backup import write_backup
from game.storage.profiles import Profile
from game.storage.restore import restore
from tests.storage.conftest import FIXTURES, troubles


@pytest.fixture
def store(home, launch):
    home.mkdir()
    for name in ("evening", "evenings"):
        shutil.copy(FIXTURES / f"{name}-1.json", home / f"{name}.json")
    return launch()


def points(evening):
    return {row.person: row.points for row in standing(evening)}


def test_format_1_keeps_opening(store):
    latest, earlier = store.evenings.all()
    assert points(latest) == points(earlier) == {"b": 3, "a": 1, "d": -1, "c": -3, "e": 5}
    assert next_lineup(latest) == ((("c", "b", "e", "d"),), ("a",))
    assert (latest.guest("a").device, latest.door.code, earlier.door.code) == ("5f1d", "1234", "")
    assert troubles(store) == []


def test_a_backups_evenings_join_those_here_and_a_second_restore_adds_nothing(
    store, launch, tmp_path
):
    write_backup(store.data, backup := tmp_path / "backup.zip")
    other = launch(tmp_path / "other")
    other.evenings.begin(store.evenings.latest._replace(id="ours", began=2e9))
    for _ in range(2):
        restore(other, backup)
        assert [each.id for each in other.evenings.all()] == ["ours", "an-evening", "earlier"]
    assert other.evenings.latest.id == "ours"


def test_two_people_who_are_merged_have_one_score(store):
    for person in "be":
        store.profiles.update(Profile(person, person, "cat", "sky"))
    store.merge_people("b", into="e")
    assert points(store.evenings.latest) == {"e": 8, "a": 1, "d": -1, "c": -3}


def test_two_at_one_table_who_are_merged_are_dealt_one_hand_next_time(store):
    gone, kept = (seat.profile for seat in store.evenings.latest.tables[0].seats[:2])
    for person in (gone, kept):
        store.profiles.update(Profile(person, person, "cat", "sky"))
    store.merge_people(gone, into=kept)
    lineup = next_lineup(evening := store.evenings.latest)
    assert sorted([*lineup.seated, *lineup.bench]) == sorted(evening.present)
    assert {row.games for row in standing(evening) if row.person == kept} == {1}


def test_a_restore_brings_corrections_and_takes_none_back(store, launch, tmp_path):
    other, first = launch(tmp_path / "other"), store.evenings.latest

    def carried(evening):
        store.evenings.save(evening)
        write_backup(store.data, tmp_path / "backup.zip")
        restore(other, tmp_path / "backup.zip")
        return other.evenings.latest.games

    carried(first)
    assert carried(first.corrected(0, struck=True))[0].struck
    games = carried(longer := first._replace(games=first.games * 2))
    assert (games[0].struck, len(games)) == (True, len(longer.games))
    store.evenings.save(longer._replace(games=first.games * 3))
    store.evenings.begin(first._replace(id="the-next"))
    assert len(carried(store.evenings.latest)) == len(first.games) * 3


def test_an_evening_played_on_at_two_computers_keeps_every_game(store, launch, tmp_path):
    other, start = launch(tmp_path / "other"), store.evenings.latest

    def played(evening, people, scores):
        evening = evening._replace(round=evening.round + 1)
        for person in people:
            evening = evening.with_guest(person)
        seats = tuple(Seat(person, profile=person) for person in people)
        match = f"{evening.id}-{evening.round}-1"
        return evening.with_game(ScoredGame(seats, scores, (1, 2), start.rules, match=match))

    ours = played(start, "az", (10, -10))
    theirs = played(played(start, "bc", (20, -20)), "bd", (40, -40))
    store.evenings.save(ours)
    other.evenings.save(theirs)
    expected = {"a": 11, "z": -10, "b": 63, "c": -23, "d": -41, "e": 5}
    for _ in range(2):
        for source, target in ((other, store), (store, other)):
            write_backup(source.data, tmp_path / "backup.zip")
            restore(target, tmp_path / "backup.zip")
            assert points(target.evenings.latest) == expected
            assert target.evenings.latest.round == theirs.round
    disputed = ours.games[-1].match
    assert store.evenings.scored(disputed).points == (10, -10)
    assert other.evenings.scored(disputed).points == (20, -20)

    store.evenings.save(store.evenings.latest.corrected(len(start.games), points=(5, -5)))
    write_backup(store.data, tmp_path / "backup.zip")
    restore(other, tmp_path / "backup.zip")
    assert points(other.evenings.latest) == expected | {"a": 6, "z": -5}


@pytest.mark.parametrize("hours", [2, 30])
def test_a_restore_does_not_take_up_an_evening_of_long_ago(store, launch, tmp_path, hours):
    os.utime(store.folder / "evening.json", (time.time() - hours * 3600,) * 2)
    write_backup(store.data, tmp_path / "backup.zip")
    restore(other := launch(tmp_path / "other"), tmp_path / "backup.zip")
    assert bool(other.evenings.in_progress()) == (hours == 2)


def test_a_damaged_evening_is_set_aside_and_its_last_good_copy_takes_over(store, launch, home):
    store.evenings.save(evening := store.evenings.latest._replace(bots=""))
    store.close()
    (home / "evening.json").write_text('{"id": "x", "tables": [{"seats": 3}]}')
    store = launch()
    assert (store.evenings.latest, troubles(store)) == (evening, [("RESTORED", "EVENINGS")])
