"""Real cards beside a dealt table, and what bots and missing results do to the standing."""

from fractions import Fraction

from game.engine.record import Seat
from game.evening.knockout import bracket_of, switched
from game.evening.lineup import next_lineup, with_real_cards, with_tables
from game.evening.model import ScoredGame
from game.evening.standing import standing
from game.modes.evening_results import explained
from game.modes.evening_words import place_in, standing_note, standing_rows, verdict
from game.modes.score_pad.pad import ScorePad
from game.places import Journey, League, Place
from game.scenes.evening.podium import EveningCeremony
from game.scenes.evening.score_pad import ScorePadScene
from game.scenes.history.entries import entry_details
from game.scenes.table import readout
from game.storage.history import UnfinishedMatch
from game.ui.dialog import Dialog
from tests.evening.family import gather, play_out
from tests.evening.test_knockout import decided, seat_for
from tests.evening.test_model import RULES, evening_of, played, seats_of
from tests.evening.test_score_pad import tap


def with_a_result_missing(driver, knockout):
    """Table 1 has real cards and half a result, and the dealt table has finished."""
    room, phones = gather(driver, 7)
    live, room.tab = room.live, "tables"
    live.change(lambda e: switched(with_real_cards(with_tables(e, 2), 0, True), knockout))
    live.deal()
    pad = ScorePad(driver.app.store, live, 0)
    tap(pad, "face-0")
    play_out(live.tables[1].host)
    driver.run(1)
    return live, pad, phones


def test_a_knockout_waits_for_real_cards_up_to_its_final(driver):
    live, pad, _phones = with_a_result_missing(driver, knockout=True)
    live.deal()
    assert (live.evening.round, live.problem) == (1, "The knock-out waits for a result: Table 1.")
    assert "Deal round 2" not in driver.texts()
    reached = [row.reached for row in standing_rows(live.evening, live.seat_for)]
    assert reached == ["Still in"] * 6 + ["Out in round 1"]
    tap(pad, "face-1 face-2 save")
    assert live.evening.result_at(0, 1)
    driver.run(1)
    driver.click("deal")
    assert isinstance(driver.scene, ScorePadScene)
    assert (live.evening.knockout.final_round, bool(live.problem)) == (2, True)
    tap(pad, "face-0 face-1 face-2 save")
    assert pad.screen.groups[0].title == verdict(live.evening, live.seat_for)
    assert pad.screen.groups[0].title.endswith("wins the evening")


def test_a_game_of_real_cards_can_be_thrown_in(driver):
    live, _pad, _phones = with_a_result_missing(driver, knockout=True)
    driver.click("abandon-0")
    driver.click("yes")
    live.deal()
    assert (live.evening.round, len(bracket_of(live.evening).alive)) == (2, 6)


def test_dealing_over_a_missing_result_asks_first_and_misfiles_nothing(driver):
    live, pad, _phones = with_a_result_missing(driver, knockout=False)
    live.ask_for_deal(0)
    live.follow()
    live.deal()
    driver.click("deal")
    assert isinstance(driver.scene, Dialog)
    assert driver.faults() == []
    driver.click("no")
    assert (live.evening.round, bool(pad.screen), pad.is_unsaved) == (1, True, True)
    driver.run(1)
    driver.click("deal")
    driver.click("throw-in")
    assert (live.evening.round, bool(pad.screen), pad.is_unsaved) == (2, True, False)


def test_real_cards_move_nobody():
    evening = evening_of("abcdefg", phones="cdefg", tables=2)
    for each in (evening, played(evening, "abeg", "cdf")):
        assert next_lineup(with_real_cards(each, 0, True)).tables == next_lineup(each).tables


def test_a_short_record_is_made_up_with_the_mean_of_people_and_not_bots():
    evening, bot = evening_of("ab"), Seat("Tre", bot="normal")
    for person in "aaab":
        game = ScoredGame((*seats_of(person), bot), (-2, 2), (2, 1), RULES)
        evening = evening.with_game(game)
    assert [(row.made_up, row.average) for row in standing(evening)] == [
        (0, Fraction(-2)),
        (1, Fraction(-2)),
    ]


def test_a_bot_shows_no_total(driver):
    live = gather(driver, 0, 1)[0].live
    driver.click("deal")
    play_out(live.tables[0].host)
    driver.run(15, dt=0.5)
    screen = live.tables[0].window_seats.onlooker.screen
    assert all(bool(plate.score) != bool(plate.player.bot) for plate in screen.plates)
    assert all(("Total" in readout.player(p)) != bool(p.player.bot) for p in screen.plates)
    rows = explained(live.store, live.evening, live.evening.games[0]).rows
    for row in (*rows, *screen.result.rows):
        assert (row.total is None) == bool(row.player.bot)
    table = next(scene for scene in driver.app.stage.scenes if hasattr(scene, "board"))
    assert not any(plate.total for plate in table.board.plates.plates if plate.player.bot)


def test_the_podium_explains_a_star_only_if_it_shows_one(driver):
    evening = played(decided(), "acb", "efd")
    evening = evening._replace(games=(*evening.games, *evening.games[2:3] * 4))
    for on in (True, False):
        shown = switched(evening, on)
        assert "*" in standing_note(shown)
        assert ("*" in EveningCeremony(driver.app, shown, seat_for)._ranked_by) != on


def test_history_names_a_knockouts_round(driver):
    live = gather(driver, 0, 5)[0].live
    live.change(lambda evening: switched(evening, True))
    live.deal()
    (entry,) = live.store.history.unfinished()
    assert isinstance(entry, UnfinishedMatch)
    assert "Knock-out, round 1" in entry_details(driver.app, live.store, entry)


def test_ending_the_evening_names_a_result_that_is_missing(driver):
    with_a_result_missing(driver, knockout=False)
    driver.go(Place.STANDINGS)
    driver.click("end")
    assert "No result has been saved for: Table 1." in " ".join(driver.texts())


def test_nothing_closes_an_evening_with_phones_without_asking(driver):
    room, _phones = gather(driver, 2)
    driver.click("deal")
    for to in (Place.MENU, Place.LAST_TABLE, League(), Journey()):
        assert isinstance(driver.go(to), Dialog)
        driver.click("no")
        assert driver.app.router.evening.followed
    driver.go(Journey())
    driver.click("yes")
    assert (room.closed, type(driver.scene).__name__) == (True, "MapScene")


def test_a_bot_finishes_the_second_hand_of_two_who_were_merged(driver):
    live, store = gather(driver, 0, 2)[0].live, driver.app.store
    live.deal()
    one, two = live.evening.present
    driver.go(Place.MENU)
    store.merge_people(two, into=one)
    driver.go(Place.EVENING)
    plates = driver.app.router.evening.followed.window_seats.onlooker.screen.plates
    assert [plate.tag for plate in plates].count("Bot playing") == 1


def test_those_who_lose_to_an_instant_win_are_not_called_second():
    game = ScoredGame(seats_of("abc"), (2, -1, -1), (1, 2, 2), RULES)
    assert [place_in(game, seat) for seat in range(3)] == ["First", "", ""]


def test_the_question_about_a_missing_result_goes_when_the_result_arrives(driver):
    live, pad, _phones = with_a_result_missing(driver, knockout=False)
    room = driver.scene
    driver.click("deal")
    assert isinstance(driver.scene, Dialog)
    tap(pad, "face-1 face-2 save")
    driver.step()
    assert (driver.scene, live.evening.round) == (room, 1)
