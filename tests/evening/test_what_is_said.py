"""What the room, the pad and the phones say stays true where an evening's features meet."""

import json

from game.engine.rule_code import rules_to_code
from game.engine.rules import parse_rules
from game.evening.knockout import bracket_of, switched
from game.evening.lineup import with_real_cards, with_tables
from game.evening.model import EveningTable, Rotation, ScoredGame
from game.modes.evening_words import news_for, verdict, whereabouts
from game.modes.knockout_words import tie_breaks
from game.modes.score_pad.pad import ScorePad
from game.places import Place
from game.scenes.evening.people import GuestScene
from tests.evening.family import RULES, gather, play_out, scan
from tests.evening.test_corrections import with_real_tables
from tests.evening.test_hosting import let_in
from tests.evening.test_knockout import knockout_of, seat_for, tied
from tests.evening.test_model import evening_of, played, seats_of
from tests.evening.test_score_pad import tap
from tools.sample_games import fill_history

NEW_RULES = parse_rules("southern,instant=none,points_first=12")


def beside_a_dealt_table(driver, knockout=False):
    """Bà Nội is at the first table, which is dealt, and the second has real cards."""
    room, phones = gather(driver, 6)
    room.live.change(lambda e: with_real_cards(switched(with_tables(e, 2), knockout), 1, True))
    room.live.deal()
    return room, phones, phones[room.live.evening.tables[1].seats[0].name]


def test_a_round_keeps_its_rules_at_a_table_of_real_cards(driver):
    room, _phones, phone = beside_a_dealt_table(driver)
    live, pad = room.live, ScorePad(driver.app.store, room.live, 1)
    tap(pad, "face-0")
    live.set(rules=NEW_RULES)
    assert phone.screen["code"] == rules_to_code(RULES)
    assert phone.screen["rules"][0] == (
        "These are this round’s rules. New ones begin with the next deal: "
        "Southern with house rules."
    )
    tap(pad, "face-1 save page-games game-0 strike page-1 face-1 face-0 save")
    assert [game.rules for game in live.evening.games] == [RULES, RULES]
    file = driver.app.store.evenings.latest_file
    assert file.parse(json.loads(json.dumps(file.dump(live.evening)))).dealt_under == RULES
    play_out(live.tables[0].host)
    assert phone.screen["code"] == rules_to_code(NEW_RULES)
    live.deal()
    tap(pad, "face-0 face-1 save")
    assert live.evening.games[-1].rules == NEW_RULES


def test_with_only_real_cards_new_rules_take_a_blank_entry_and_offer_to_take_a_begun_one(driver):
    live, _phones = with_real_tables(driver, 0, 3, 1)
    begun, blank = (ScorePad(driver.app.store, live, 0) for _ in range(2))
    tap(begun, "face-0")
    live.set(rules=NEW_RULES)
    assert "new-rules" in [key.name for key in begun.screen.keys]
    assert begun.is_unsaved
    tap(blank, "face-0 face-1 save")
    assert live.evening.games[0].rules == NEW_RULES


def test_an_adjustment_breaks_a_tie_as_the_standing_would():
    evening = tied(knockout_of("abcdefgh").with_guest("g", head_start=1))
    evening = evening.with_game(ScoredGame(seats_of("c"), (20,), (), RULES))
    assert "c" in bracket_of(evening).alive
    assert tie_breaks(evening, str).startswith("Tied, and through on points a game: c.")
    assert "changed" not in tie_breaks(evening, str)
    aside = played(switched(evening, False))
    later = switched(aside.with_game(ScoredGame(seats_of("g"), (90,), (), RULES)), True)
    assert "c" in bracket_of(later).alive
    assert news_for(later, "g", seat_for)[1].endswith("Those figures have changed since.")


def test_a_phone_says_what_disowning_it_will_do(driver):
    room, phones = gather(driver, 1, 3)
    phone = phones["Bà Nội"]
    assert "is marked as not here" in phone.screen["disowning"]
    phone.send("device", phone=False)
    room.live.deal()
    assert "Bà Nội stays without this phone" in phone.screen["disowning"]
    phone.send("stand")
    assert len(room.live.evening.present) == 4


def test_a_disowned_phone_is_not_known_by_that_name_again(make_driver, tmp_path):
    driver = make_driver(tmp_path)
    room, phones = gather(driver, 1, 1)
    room.live.deal()
    play_out(room.live.tables[0].host)
    room.live.end()
    driver.close()
    phone = phones["Bà Nội"]
    for reopened in (False, True):
        phone.driver = driver = make_driver(tmp_path)
        driver.go(Place.EVENING)
        room = driver.app.router.evening.scene
        phone.secret = room.phones.room.link("").partition("#")[2]
        if not reopened:
            room.live.bring_back_everyone()
            phone.send("device", phone=False)
            room.live.deal()
            phone.send("stand")
            room.phones.room.guests.remove(room.phones.room.guests.devices[0])
        phone.join()
        assert phone.screen["screen"] == "choose"
        driver.close()


def test_the_host_is_warned_of_cards_only_if_there_are_some(driver):
    room, _phones = gather(driver, 0, 5)
    room.live.deal()
    for person, words in (
        (room.live.evening.bench[0], "will play as them"),
        (room.live.evening.tables[0].seats[0].profile, "will get their cards"),
    ):
        scan(driver).pick(room.live.seat_for(person).name)
        assert words in let_in(driver)


def test_no_pad_is_kept_for_a_table_that_a_final_leaves_empty(driver):
    room, phones, _phone = beside_a_dealt_table(driver, knockout=True)
    live, pad = room.live, ScorePad(driver.app.store, room.live, 1)
    tap(pad, "face-0 face-1 save")
    waiting = live.evening.tables[1].seats[0].profile
    assert whereabouts(live.evening, waiting) == "Waiting for the other tables"
    play_out(live.tables[0].host)
    assert pad.screen.groups[0].title == "There is nothing to type in until the next deal."
    live.deal()
    assert [key.label for key in pad.screen.tabs] == ["All games", "Adjust"]
    assert phones[live.seat_for(live.evening.bench[0]).name].screen["pad"] is None
    play_out(live.tables[0].host)
    finalist = phones[live.evening.tables[0].seats[0].name]
    driver.run_until(lambda: finalist.screen["message"]["text"] == "The knock-out is over.", dt=1)


def test_the_curtain_names_whom_a_bot_has_played_for(driver):
    room, _phones = gather(driver, 0, 4)
    driver.click("deal")
    host = room.live.tables[0].host
    first = host.match.view(0).turn
    host.stand_in(first, "easy")
    driver.run_until(
        lambda: host.match.game.moves and driver.scene.window_seats.curtain is not None, dt=0.5
    )
    assert host.update_for(0).progress.stood_in_for == (first,)
    driver.run_until(lambda: any("A bot has played for" in text for text in driver.texts()), dt=0.5)
    assert not any("such as a hint" in text for text in driver.texts())


def test_a_game_is_shuffled_only_once(driver):
    gather(driver, 0, 4)
    driver.click("deal")
    assert driver.scene.board.dealing
    driver.app.router.evening.show_room()
    driver.run(1, dt=0.5)
    driver.click("follow-0")
    assert not driver.scene.board.dealing
    driver.go(Place.MENU)
    assert not driver.go(Place.EVENING).board.dealing


def test_a_pad_stops_saying_what_another_has_undone(driver):
    live, _phones = with_real_tables(driver, 0, 3, 1)
    one, other = (ScorePad(driver.app.store, live, 0) for _ in range(2))
    tap(one, "face-0 face-1 save page-games game-0 strike")
    assert one.screen.message == "Struck out: Game 1."
    assert verdict(live.evening, live.seat_for) == "Nobody is top tonight."
    tap(other, "page-games game-0 strike")
    assert one.screen.message == ""


def test_keep_score_plays_on_after_the_end(driver):
    live, _phones = with_real_tables(driver, 0, 3, 1)
    live.end()
    driver.step()
    driver.click("deal")
    assert driver.scene.find("face-0")
    assert not live.evening.ended


def test_a_leavers_card_does_not_bring_them_back(driver):
    room, _phones = gather(driver, 4)
    room.live.deal()
    leaver = room.live.evening.present[0]
    room.live.change_guest(leaver, here=False)
    driver.app.push(GuestScene(driver.app, room.phones, leaver))
    driver.click("forget")
    assert (room.live.evening.guest(leaver).device, len(room.live.evening.present)) == ("", 3)


def test_nobody_is_promised_the_next_seat_that_the_host_will_pick():
    evening = played(evening_of("abcde", rotation=Rotation.HOST), "abcd")
    assert whereabouts(evening, "e") == "You are number 1 on the bench"


def test_a_latecomer_is_not_said_to_be_knocked_out(driver):
    room, _phones = gather(driver, 0, 5)
    live, late = room.live, room.live.evening.present[-1]
    live.change(lambda evening: switched(evening.with_presence([late], here=False), True))
    live.deal()
    live.change_guest(late)
    room.tab = "tables"
    driver.run(0.2)
    assert "Not in the knock-out" in driver.texts()


def test_two_who_are_merged_have_got_as_far_as_the_better(driver):
    room, _phones = gather(driver, 0, 5)
    live, store = room.live, driver.app.store
    live.change(lambda evening: switched(evening, True))
    live.deal()
    play_out(live.tables[0].host)
    live.deal()
    bracket = bracket_of(live.evening)
    (beaten,), finalist = bracket.out, bracket.alive[0]
    store.merge_people(beaten, into=finalist)
    assert bracket_of(store.evenings.latest).alive.count(finalist) == 1


def test_history_names_its_way_to_the_evenings(driver):
    gather(driver, 0, 2)
    fill_history(driver.app.store, 1)
    driver.go(Place.HISTORY)
    driver.wait_for_storage()
    assert "Evenings" in driver.texts()
    assert not driver.faults()


def test_someone_who_is_back_is_told_that_a_bot_has_their_hand(driver):
    room, phones = gather(driver, 1, 3)
    phone, live = phones["Bà Nội"], room.live
    phone.send("device", phone=False)
    live.deal()
    assert phone.screen["status"] == "You are playing on the laptop"
    for here in (False, True):
        live.change_guest(live.evening.guests[0].id, here=here)
        live.follow()
    assert phone.screen["status"] == "A bot is playing your hand"


def test_the_switch_does_not_drop_an_awaited_result_unasked(driver):
    room, _phones, _phone = beside_a_dealt_table(driver, knockout=True)
    room.tab = "tables"
    driver.run(0.2)
    driver.click("real-1")
    assert (room.live.evening.awaited, "Throw this game in?" in driver.texts()) == ([1], True)
    driver.run(1)
    driver.click("yes")
    assert room.live.evening.tables[1] == EveningTable()


def test_the_room_gives_each_their_own_points_from_a_game_that_was_seated_differently(driver):
    room, _phones = gather(driver, 0, 4)
    live = room.live
    live.deal()
    play_out(live.tables[0].host)
    seats = live.evening.tables[0].seats
    live.change(lambda e: e.corrected(0, seats=seats[::-1], points=(7, 0, 0, -7)))
    assert room._tables._about(0, 0, seats[0])[0].endswith("−7")
