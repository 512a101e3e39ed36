"""A match of the journey is played once, by its person, and its stars are kept once."""

import json
import shutil
from dataclasses import replace

import pytest

from game.engine.record import Seat
from game.engine.view import ONLOOKER
from game.journey.aims import Aim
from game.journey.progress import JourneyProgress
from game.journey.stops import challenges
from game.modes import journey
from game.places import Journey, JourneyTable, Place, PlayOn
from game.scenes.journey.stars import StarsScene
from game.session.messages import Act, Ask
from game.storage.history import Filter
from game.storage.notices import Trouble
from tests.journey.travelling import attempt, play_out, step
from tests.session.table import Table
from tests.storage.conftest import FIXTURES, match, read_record, troubles

LAN = Seat("Lan", profile="lan")
FIRST = challenges()["kitchen-1"]


class Killed(Exception):
    pass


def sit(store, challenge=FIRST, record=None):
    record = record or journey.record_for(store, LAN, challenge)
    return Table(None, mode=journey.JourneyMatch(store, record))


def progress(store):
    return JourneyProgress(store.journey.attempts, "lan")


def after_own_move(store, challenge=FIRST):
    table = sit(store, challenge)
    while not any(move.seat == 0 for move in table.moves) or table.match.view(0).over:
        step(table.match)
    table.host.stand_in(0, None)  # which has the host catch up
    return table


def test_a_result_is_kept_with_its_games_and_opens_the_next_match(launch):
    table = sit(launch())
    play_out(table.match, win=True)
    store = launch()
    assert 0 in progress(store).stars_in(FIRST)
    assert progress(store).waiting_at(progress(store).here).id == "kitchen-2"
    assert progress(store).met == {"be-ti", "anh-teo", "chu-ba", "ong-sau"}
    assert not store.has_match()
    (stored,) = store.history.matches(Filter())
    assert (stored.id, stored.games) == (table.match.record.id, len(table.match.record.games))


def test_nothing_can_be_undone(launch):
    table = after_own_move(launch())
    before = table.moves
    assert table.match.can_undo
    assert table.host.update_for(0).undoer is None
    for seat in (0, ONLOOKER):
        table.send(seat, Act.UNDO)
    assert table.moves == before


def test_no_bot_can_stand_in(launch):
    table = after_own_move(launch())
    table.host.stand_in(0, "expert")
    while table.seconds_to_next_move(5) is not None:
        pass
    assert table.host.people == (0,)
    assert not table.match.game.stand_ins


def test_seats_cannot_change_and_the_match_cannot_be_ended_while_ahead(launch):
    store = launch()
    table = sit(store, challenges()["market-1"])
    while not table.match.view(0).over:
        step(table.match, win=True)
    table.host.stand_in(0, None)
    before = table.match.record
    table.send(ONLOOKER, Act.END)
    table.host.play_on([LAN, Seat("Nobody", "easy")])
    assert table.match.record == before
    assert store.journey.is_open(before.id)
    table.host.play_on()
    assert len(table.match.record.games) == 2


def test_hints_are_refused_until_they_are_earned(launch):
    store, challenge = launch(), challenges()["market-1"]
    table = sit(store, challenge)
    while table.host.update_for(0).asked is not Ask.TURN:
        table.wait(2)
        table.host.play_on()
    table.send(0, Act.HINT)
    update = table.host.update_for(0)
    assert (update.may_hint, update.hints, update.suggestion) == (False, None, None)
    assert table.host.mode.rated
    play_out(table.match, win=False)
    attempt(store, "lan", challenge.id, ())
    helped = after_own_move(store, challenge).host
    assert (helped.update_for(0).may_hint, helped.mode.rated) == (True, False)
    assert helped.update_for(0).undoer is None


@pytest.mark.parametrize("hint_first", [False, True])
def test_a_hint_keeps_a_star_that_was_lit_earlier_in_its_game(launch, monkeypatch, hint_first):
    aims = (FIRST.aims[0], Aim("long-play", 2), Aim("long-play", 13))
    monkeypatch.setitem(challenges(), FIRST.id, FIRST._replace(aims=aims))
    table = sit(launch())
    if hint_first:
        table.match.mark_assisted()
    while not any(move.seat == 0 and move.cards.bit_count() > 1 for move in table.moves):
        step(table.match)
    assert not table.match.view(0).over
    assert "2 or more" not in table.host.mode.aims().hint_cost
    table.match.mark_assisted()
    for each in (table, sit(launch())):
        each.host.mode.changed(each.match)
        lines = each.host.mode.aims().lines
        assert [line.forfeit for line in lines] == [False, hint_first, True]


@pytest.mark.parametrize("shelved", [False, True])
def test_a_restart_or_a_discard_brings_back_the_same_deal(launch, shelved):
    record = after_own_move(launch()).match.record
    store = launch()
    if shelved:
        store.save_match(match())
    store.discard_match(record.id)
    assert journey.record_for(launch(), LAN, FIRST) == record


def test_an_old_save_put_back_cannot_turn_a_loss_into_a_win(launch, home, tmp_path):
    table = after_own_move(launch(), challenges()["market-1"])
    shutil.copy(home / "current.json", tmp_path / "old.json")
    play_out(table.match, win=False)
    lost = launch().journey.attempts
    launch().close()
    shutil.copy(tmp_path / "old.json", home / "current.json")
    store = launch()
    record = read_record(tmp_path / "old.json")
    play_out(sit(store, record=record).match, win=True)
    assert launch().journey.attempts == lost
    assert progress(launch()).stars == 0


def test_the_order_of_the_logs_keys_changes_nothing(launch, home):
    store = launch()
    for stars in ((), (), (0,)):
        attempt(store, "lan", FIRST.id, stars)
    store.journey.begin("never dealt", "lan", FIRST.id)
    record, before = after_own_move(store).match.record, list(store.journey.attempts.items())
    store.close()
    log = json.loads((home / "journey.json").read_bytes())
    (home / "journey.json").write_text(
        json.dumps({**log, "attempts": dict(reversed(log["attempts"].items()))})
    )
    assert list(launch().journey.attempts.items()) == before
    assert journey.record_for(launch(), LAN, FIRST) == record


@pytest.mark.parametrize("then", ["map", "continue", "another match"])
@pytest.mark.parametrize("kept", [False, True], ids=["before", "after"])
@pytest.mark.parametrize(
    ("name", "games"), [("kitchen-1", 2), ("market-1", 3)], ids=["cut short", "played out"]
)
def test_a_kill_on_either_side_of_a_reward_gives_it_once(
    launch, monkeypatch, name, games, kept, then
):
    store, earned = launch(), []
    table, decide = sit(store, challenges()[name]), store.journey.decide

    def die(match_id, stars, *rest):
        earned.append(stars)
        if kept:
            decide(match_id, stars, *rest)
        raise Killed

    monkeypatch.setattr(store.journey, "decide", die)
    with pytest.raises(Killed):
        play_out(table.match, win=True)
    assert len(table.match.record.games) == games
    store = launch()
    if then == "continue":
        assert sit(store, record=store.current_match()).match.finished
    elif then == "another match":
        store.save_match(match())
    for _ in range(2):
        journey.settle(store, "lan")
    (only,) = launch().journey.attempts.values()
    assert [only.stars] == earned
    assert not only.shown
    assert progress(launch()).stars == len(earned[0]) > 0


def test_a_dropped_copy_shows_no_live_cards_and_wins_nothing(driver, tmp_path):
    store = driver.app.store
    driver.go(JourneyTable(FIRST.id))
    while driver.match.view(0).over:
        driver.match.deal_next()
    record, person = driver.match.record, driver.match.seats[0].profile
    copy = store.export(record)
    driver.go(Place.MENU)
    driver.drop(copy)
    assert any("in a match that counts" in text for text in driver.texts())
    assert store.current_match().id == record.id

    driver.go(Place.CONTINUE)
    play_out(driver.match, win=False)
    lost = dict(store.journey.attempts)
    with_its_id = tmp_path / "edited.json"
    with_its_id.write_text(json.dumps(json.loads(copy.read_bytes()) | {"id": record.id}))
    for path in (copy, with_its_id):
        driver.drop(path)
        assert driver.match.game.dealt == record.games[-1].dealt
        assert (driver.match.record.occasion, driver.mode.fixed) == ("", False)
        play_out(driver.match, win=True)
    assert store.journey.attempts == lost
    assert JourneyProgress(lost, person).stars == 0


def test_history_offers_only_to_resume(driver):
    driver.go(JourneyTable(FIRST.id))
    record = driver.match.record
    driver.go(PlayOn(match()))
    driver.go(Place.MENU)
    driver.go(Place.HISTORY)
    driver.choose("kind", "unfinished")
    assert driver.find("export")
    entries = driver.find("entries").rect
    driver.click((entries.centerx, entries.y + 90))
    assert (driver.find("export"), driver.find("discard")) == (None, None)
    assert "The journey · Classic · Game 1" in driver.texts()
    driver.click("resume")
    assert driver.match.record.id == record.id
    assert driver.mode.fixed


def test_stars_that_were_never_seen_wait_for_their_own_person(make_driver, tmp_path):
    driver = make_driver(tmp_path)
    driver.go(JourneyTable(FIRST.id))
    lan = driver.app.store.person
    play_out(driver.match, win=True)
    driver.close()
    driver = make_driver(tmp_path)
    store = driver.app.store
    minh = store.profiles.update(replace(lan, id="minh", name="Minh"))
    assert not isinstance(driver.go(Journey(minh.id)), StarsScene)
    assert "0 / 84" in driver.texts()
    assert isinstance(driver.go(Journey(lan.id)), StarsScene)
    driver.run(4)
    assert not isinstance(driver.go(Journey()), StarsScene)


def test_the_log_in_format_1_is_read(launch, home):
    home.mkdir()
    shutil.copy(FIXTURES / "journey-1.json", home / "journey.json")
    store = launch()
    assert (progress(store).stars, progress(store).here.id) == (2, "kitchen")
    assert progress(store).terms(challenges()["kitchen-2"]).spare_games == 1
    assert progress(store).open_attempts(challenges()["kitchen-2"]) == ["c3"]
    assert troubles(store) == []


@pytest.mark.parametrize("entry", [[], {"person": "lan", "challenge": "x", "stars": ["0"]}])
def test_a_damaged_log_gives_way_to_its_last_good_copy(launch, home, entry):
    attempt(launch(), "lan", FIRST.id, (0, 2))
    launch().close()
    (home / "journey.json").write_text(json.dumps({"attempts": {"a": entry}}))
    store = launch()
    assert progress(store).stars == 2
    assert [notice.trouble for notice in store.take_notices()] == [Trouble.RESTORED]
