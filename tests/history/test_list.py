"""The history scene, driven by real events."""

import sqlite3
import time
from contextlib import closing

import pygame
import pytest

from game.engine.record import Goal, Length, Seat
from game.engine.record_json import check_record, record_to_json
from game.engine.rules import PRESETS
from game.i18n.dates import when_text
from game.i18n.language import speaking
from game.i18n.numbers import points_text
from game.journey.stops import challenges
from game.places import Place
from game.scenes.notices import file_error_text, notice_text
from game.storage import index
from game.storage.history import Filter
from game.storage.json_file import Fault, FileError
from game.storage.notices import Notice, Subject, Trouble
from game.storage.store import Store
from tests.league.playing import enter
from tests.storage.conftest import match, one_game, read_record
from tools.sample_games import cut_short, fill_history


def open_history(driver, *records, kind=None):
    for record in records:
        driver.app.store.save_match(record)
    driver.app.store.history.unfinished()
    driver.go(Place.HISTORY)
    if kind:
        driver.choose("kind", kind)
    return driver.scene


def on_top(driver):
    return type(driver.scene).__name__


def test_an_empty_history_invites_a_game(driver):
    open_history(driver)
    assert "No games yet" in driver.texts()
    driver.click("remedy")
    assert on_top(driver) == "SetupScene"


def test_filters_narrow_the_list_and_the_keyboard_reaches_its_end(driver):
    fill_history(driver.app.store, 45)
    scene, minh = open_history(driver, kind="games"), driver.app.store.profiles.all()[1].id
    total = scene.count
    driver.click(driver.find("entries").row_rect(0).center)
    driver.key(pygame.K_END)
    assert scene.selected == total - 1
    driver.click("filter")
    driver.choose("player", minh)
    driver.choose("won", True)
    assert 0 < scene.count < total
    assert (scene.selected, driver.find("entries").offset) == (0, 0)
    assert {text for text in driver.texts() if " won" in text or " came " in text} == {"Minh won"}
    driver.choose("rules", PRESETS["northern"])
    driver.choose("rated", False)
    assert "No such games" in driver.texts()
    driver.click("remedy")
    assert scene.count == total
    driver.choose("won", True)
    driver.click("filter")
    assert (scene.count, driver.scene.find("won")) == (total, None)


def test_a_game_is_shown_again_where_it_was_played(driver):
    store = driver.app.store
    driver.app.change_settings(table="jade")
    season = enter(store, 1)
    seats = [Seat("Lan", profile=season.person), *(Seat(name, "easy") for name in "BCD")]
    cafe = next(each.id for each in challenges().values() if each.stop == "cafe")
    for number, (occasion, place) in enumerate(
        (("", "jade"), (f"journey:{cafe}", "cafe"), ("league:1:1", "teahouse"))
    ):
        played = match(1, number, seats)._replace(goal=Goal(Length.GAMES, 1), occasion=occasion)
        assert open_history(driver, played).entry(0).id == played.id
        driver.click("watch")
        assert driver.scene.playback.board.scenery.name == place
        driver.key(pygame.K_ESCAPE)
        driver.key(pygame.K_ESCAPE)


def test_a_match_names_its_winner_and_opens_to_its_games(driver):
    records = [match(3, seed)._replace(goal=Goal(Length.GAMES, 3)) for seed in range(12)]
    scene = open_history(driver, *records, cut_short(match(2, seed=20), 3))
    driver.key(pygame.K_END)
    offset, oldest = driver.find("entries").offset, scene.entry(12)
    winner = max(oldest.standings, key=lambda standing: standing.points).seat.name
    assert (oldest.id, f"{winner} won" in driver.texts()) == (records[0].id, True)
    driver.key(pygame.K_RETURN)
    assert [scene.entry(n).number for n in range(scene.count)] == [1, 2, 3]
    driver.key(pygame.K_RETURN)
    assert on_top(driver) == "ReplayScene"
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_ESCAPE)
    assert (scene.count, scene.selected, driver.find("entries").offset) == (13, 12, offset)
    driver.key(pygame.K_HOME)
    assert sum(text.endswith(" leads") for text in driver.texts()) == 1
    driver.click("resume")
    assert on_top(driver) == "TableScene"


def test_a_match_at_which_many_people_sat_shows_them_all(make_driver):
    driver = make_driver(language="vi", text_size=1.25)
    before, after = (match(3, seats=list(map(Seat, names))) for names in ("ABCD", "EFGA"))
    open_history(driver, after._replace(earlier=check_record(record_to_json(before)).sittings))
    assert set("ABCDEFG") <= set(driver.texts())
    assert driver.faults() == []
    driver.click("games")
    assert driver.faults() == []


def test_a_match_of_one_game_is_that_game_and_a_frozen_player_is_called_so(driver):
    driver.app.store.save_match(one_game(["3S", "4S", "5S", "6S"], [[0, "3S"]]), closed=True)
    open_history(driver)
    assert driver.texts().count("Frozen") == 3
    assert driver.find("watch")
    driver.choose("kind", "games")
    driver.click("filter")
    driver.choose("player", "guest:C")
    assert "C was frozen" in driver.texts()


def test_damage_that_is_found_while_history_is_open_is_not_shown_as_no_games(driver):
    scene = open_history(driver, match(), kind="games")
    with closing(sqlite3.connect(driver.app.store.folder / index.FILE)) as other:
        other.execute("DROP TABLE games")
    driver.click("filter")
    driver.choose("player", "lan")
    driver.run_until(lambda: scene.ready and scene.history.is_ready)
    assert scene.count == 1


def test_the_index_is_rebuilt_behind_a_progress_bar(make_driver, tmp_path, monkeypatch):
    with closing(Store(tmp_path)) as store:
        for seed in range(9):
            store.save_match(match(2, seed))
    monkeypatch.setattr(index, "BATCH", 2)
    driver, seen = make_driver(home=tmp_path), set()
    driver.go(Place.HISTORY)
    while not driver.scene.ready:
        driver.app.store.data.wait()  # for the batch in hand
        driver.step(0.5)
        seen |= set(driver.texts())
    assert "Bringing your games up to date" in seen
    assert len([text for text in seen if text.endswith("%")]) >= 2
    assert driver.scene.count == 9


def test_the_chosen_game_is_exported_as_a_record(driver):
    record = match(3)
    open_history(driver, record, kind="games")
    driver.click(driver.find("entries").row_rect(1).center)
    driver.click("export")
    (path,) = (driver.app.store.folder / "exports").iterdir()
    assert read_record(path) == record._replace(games=record.games[1:2], id="")
    assert any(path.name in text for text in driver.texts())


def test_an_export_that_fails_says_so(driver):
    open_history(driver, match(), kind="games")
    (driver.app.store.folder / "exports").touch()
    driver.click("export")
    assert "Not exported" in driver.texts()


def test_a_shelved_match_is_resumed_and_the_other_is_shelved_in_turn(driver):
    old, new = cut_short(match(), 3), cut_short(match(seed=1), 3)
    scene = open_history(driver, old, new)
    assert scene.kind == "unfinished"
    driver.double_click(driver.find("entries").row_rect(1).center)
    assert on_top(driver) == "TableScene"
    assert driver.app.store.current_match().games[0].moves == old.games[0].moves
    assert [waiting.id for waiting in driver.app.store.history.unfinished()] == [old.id, new.id]


def test_discarding_asks_first_and_keeps_the_finished_games(driver):
    scene = open_history(driver, cut_short(match(2), 3))
    driver.choose("kind", "unfinished")
    for answer, left in (("no", 1), ("yes", 0)):
        driver.click("discard")
        driver.click(answer)
        assert scene.count == left
    assert "No unfinished matches" in driver.texts()
    assert driver.app.store.history.count(Filter()) == 1


def test_review_asks_whose_moves_and_same_deal_opens(driver):
    open_history(driver, match(), kind="games")
    driver.click("deal")
    assert on_top(driver) == "DealScene"
    driver.key(pygame.K_ESCAPE)
    driver.click("review")
    assert driver.find("seat-2") is None  # a bot
    driver.click("seat-1")
    assert on_top(driver) == "ReviewScene"


def test_long_names_break_no_layout_at_the_largest_text(make_driver):
    driver = make_driver(language="vi", text_size=1.25)
    seats = [Seat("W" * 200), Seat("Nguyễn\nThị " * 15), Seat("{name} %s"), Seat("M" * 99, "easy")]
    open_history(driver, match(10, seats=seats))
    assert driver.faults() == []
    driver.click("games")
    assert driver.faults() == []
    driver.click("watch")
    driver.click("last")
    assert driver.faults() == []
    driver.app.go(Place.MENU)
    driver.go(Place.STATISTICS)
    for tab in ("progress", "wins", "luck", "moments", "leaderboard"):
        driver.choose("tab", tab)
        assert driver.faults() == []
    driver.choose("part", "rivals")
    assert driver.faults() == []


@pytest.mark.parametrize(
    ("language", "day", "points"),
    [("en", "2 March 2024", "−12,345"), ("vi", "2 tháng 3, 2024", "−12.345")],
)
def test_dates_and_numbers_follow_the_language(language, day, points):
    with speaking(language):
        assert when_text(int(time.mktime((2024, 3, 2, 12, 0, 0, 0, 0, -1)))) == day
        assert points_text(-12345) == points


@pytest.mark.parametrize("language", ["en", "vi"])
def test_every_trouble_has_its_own_sentence(tmp_path, language):
    facts = dict.fromkeys(("reason", "limit", "line", "column", "key", "name"), 1)
    with speaking(language):
        by_trouble = {notice_text(Notice(kind, Subject.MATCH, tmp_path)) for kind in Trouble}
        by_subject = {notice_text(Notice(Trouble.NEWER, what, tmp_path)) for what in Subject}
        refusals = {file_error_text(FileError(fault, **facts)) for fault in Fault}
    assert list(map(len, (by_trouble, by_subject, refusals))) == [
        *map(len, (Trouble, Subject, Fault))
    ]


@pytest.mark.parametrize("people", [1, 2])
def test_a_game_in_which_another_person_holds_cards_is_not_exported(driver, people):
    record = cut_short(match(2), 3)
    seats = (Seat(f"Player {n}", None if n < people else "easy") for n in range(len(record.seats)))
    scene = open_history(driver, record._replace(seats=tuple(seats)), kind="unfinished")
    assert (bool(scene.find("export")), bool(scene.find("discard"))) == (people == 1, True)
    driver.choose("kind", "games")
    driver.click("export")
    (path,) = (driver.app.store.folder / "exports").iterdir()
    assert read_record(path).games == record.games[:1]


def test_an_unfinished_match_shows_the_persons_own_score_and_not_the_leaders(driver):
    record = cut_short(match(2, seed=20), 3)
    seats = [Seat(f"Bot {n}", "easy") for n in range(len(record.seats))]
    points = check_record(record_to_json(record)).results[0].scores
    last = min(range(len(seats)), key=points.__getitem__)
    seats[last] = Seat("An")
    open_history(driver, record._replace(seats=tuple(seats)))
    assert {"An is behind so far", "Points"} <= set(driver.texts())


@pytest.mark.parametrize(("text_size", "count"), [(1.0, 5), (1.12, 4), (1.25, 4), (1.25, 5)])
def test_the_invitation_under_a_short_list_is_whole_or_absent(driver, text_size, count):
    driver.app.change_settings(text_size=text_size)
    driver.resize((960, 600))
    fill_history(driver.app.store, count)
    open_history(driver, kind="games")
    assert driver.scene.count == count
    if (text_size, count) == (1.25, 5):
        assert "One more?" not in driver.texts()
    else:
        assert driver.find("play").rect.h >= driver.find("filter").rect.h
