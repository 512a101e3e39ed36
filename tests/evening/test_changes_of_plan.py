"""Names, numbers and seats hold when the host changes something, or else the change is told."""

import json

from game.engine.replay import steps
from game.engine.rules import PRESETS, parse_rules
from game.evening.lineup import next_lineup, swapped, with_tables
from game.i18n.glance import COUNTING
from game.modes.evening_words import game_name, standing_rows
from game.modes.score_pad.entry import entry_in
from game.modes.score_pad.pad import ScorePad
from game.places import Place
from tests.evening.family import gather, play_out
from tests.evening.test_knockout import knockout_of, seat_for
from tests.evening.test_model import played
from tests.evening.test_score_pad import tap


def as_stored(driver, evening):
    file = driver.app.store.evenings.latest_file
    return file.parse(json.loads(json.dumps(file.dump(evening))))


def test_a_game_keeps_the_name_of_its_rules_when_others_are_chosen(driver):
    room, phones = gather(driver, 5)
    live, rules = room.live, PRESETS["southern"]
    driver.app.store.house_rules.save("Nhà ngoại", rules)
    live.set(rules=rules, rules_picked_as="Nhà ngoại")
    live.deal()
    live.set(rules=PRESETS["northern"], rules_picked_as="")
    assert phones["Bà Nội"].screen["rules"] == "Nhà ngoại"
    if live.evening.underway:  # It may have been an instant win.
        bench = phones["Khoa"].screen
        assert bench["title"] == "Nhà ngoại"
        assert bench["rules"][0].endswith("the next deal: Northern.")
    play_out(live.tables[0].host)
    live.deal()
    assert as_stored(driver, live.evening).games[0].dealt_as == "Nhà ngoại"
    driver.go(Place.HISTORY)
    driver.run_until(lambda: any("Game 1 · Nhà ngoại" in text for text in driver.texts()))


def test_swaps_outlast_the_knockout_switch_and_an_option_that_undoes_them_says_so(driver):
    room, _phones = gather(driver, 0, 5)
    live, (first, *_others, last) = room.live, room.live.evening.present
    live.change(lambda evening: swapped(evening, first, last))
    picked, room.tab = next_lineup(live.evening), "tables"
    for control in ("options", "knockout", "close"):
        driver.click(control)
    assert live.evening.knockout
    assert next_lineup(live.evening) == picked
    assert "Tap two people to swap them." in driver.texts()
    driver.click("options")
    driver.choose("tables", 2)
    driver.step()
    assert "Seats have changed, and any swaps are undone." in driver.texts()


def test_nobody_is_still_in_once_the_evening_has_ended():
    def reached(evening):
        return {row.reached for row in standing_rows(evening._replace(ended=True), seat_for)}

    final = played(played(knockout_of("abcdefgh"), "aceg", "bdfh"), "abcd")
    assert reached(final.corrected(-1, struck=True)) == {"Finalist", "Out in round 1"}
    early = with_tables(knockout_of("abcdefghijkl"), 3)
    early = played(early, *map("".join, next_lineup(early).tables))
    assert reached(early) == {"Not knocked out", "Out in round 1"}


def test_a_phone_that_the_host_removes_is_told_so(driver):
    room, phones = gather(driver, 1, 1)
    room.live.change_guest(room.live.evening.present[0], device="")
    driver.step()
    assert phones["Bà Nội"].join()["question"] == "The host has removed this phone"
    assert not phones["Bà Nội"].is_let_in


def test_new_rules_that_count_cards_take_them_from_the_record(driver):
    live = gather(driver, 0, 4)[0].live
    live.deal()
    play_out(live.tables[0].host)
    record = driver.app.store.matches.checked(live.evening.games[0].match).record
    states = (state for state, _events in steps(record.rules, record.games[-1]))
    hands = next(state.hands for state in states if not all(state.hands))
    live.set(rules=parse_rules("southern,instant=none,scoring=count"))
    tap(ScorePad(driver.app.store, live), "game-0 new-rules save")
    entry = entry_in(live.evening.games[0])
    for seat in set(entry.losers) - set(entry.frozen):
        assert entry.typed.left[seat] == hands[seat].bit_count()


def test_the_room_does_not_call_listed_rules_house_rules(driver):
    gather(driver, 0, 2)[0].live.set(rules=COUNTING)
    driver.step()
    assert driver.find("rules").text == "Southern, counting cards"
    driver.scene.widest = 700  # too narrow for the name
    driver.scene.refresh()
    driver.step()
    assert driver.find("rules").text == "Rules"


def test_a_round_that_is_thrown_in_uses_up_no_number(driver):
    room, phones = gather(driver, 2)
    live = room.live
    live.deal()
    live.abandon(0)
    live.deal()
    assert phones["Bà Nội"].screen["title"] == "Game 1"
    play_out(live.tables[0].host)
    evening = as_stored(driver, live.evening)
    assert game_name(evening, evening.games[0]) == "Game 1"
    tap(ScorePad(driver.app.store, live), "game-0 strike")
    assert phones["Bà Nội"].screen["result"]["title"] == "This game was struck out"
    live.deal()
    assert phones["Bà Nội"].screen["title"] == "Game 2"
