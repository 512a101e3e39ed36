"""What a phone is sent, and all that it can do."""

import json
import re

import pygame
import pytest

from game.engine.cards import card_name, cards_in, format_cards, parse_cards
from game.engine.moves import Kind
from game.engine.record import Goal, Length
from game.engine.rules import PRESETS
from game.engine.view import legal_plays
from game.i18n.language import current_language
from game.i18n.plays import card_text
from game.phones import mailbox
from game.storage.history import Filter
from tests.phones.devices import seat_everyone, until
from tests.session.records import HANDS, dealt, redealt, written

CHOPPER = ["2H 3C", "4S 4C", "9S 9C 10S 10C JS JC QS QD KH", "3S 3D 5C 6D 7H 8S KS AD"]


def answers(device):
    return [each["label"] for each in (device.screen["question"] or {}).get("answers", ())]


@pytest.fixture(autouse=True)
def _no_hurry(monkeypatch):
    """These devices act faster than any thumb, and poll only when they want to look."""
    monkeypatch.setattr(mailbox, "DEVICE_RATE", (10_000, 0))
    monkeypatch.setattr(mailbox, "AWAY_SECONDS", 600)


@pytest.mark.parametrize("rules", ["classic", "southern", "classic,cheating=true"])
def test_the_bytes_are_the_same_however_the_unseen_cards_lie(driver, rules):
    record = written(HANDS, [(1, "2H")], rules, "pppp", leader=1)
    sent = []
    for each in (record, redealt(record, 0, 1)):
        devices, heard = seat_everyone(driver, each), []
        for seat in (2, 3):
            heard += [devices[0].raw_screen(), devices[0].tag]
            driver.run(5, dt=1)
            heard += [devices[0].select(HANDS[3] + " 3S"), devices[0].send("explain", game=1)]
            assert devices[seat].press("pass") == {}
        sent.append([*heard, devices[0].screen])
    assert sent[0] == sent[1]
    # The tracker lists every card that the seat has not seen, but not whose it is.
    shown = [json.loads(sent[0][0]), *sent[0][2::4], sent[0][-1]]
    text = str([screen | {"tracker": None} for screen in shown])
    words = set(re.findall(r"[0-9JQKA]+[SCDH♠♣♦♥]", text))
    hidden = cards_in(sum(record.games[0].hands[1:]) & ~parse_cards("2H"))
    assert "3S" in words
    assert not words & {*map(card_name, hidden), *map(card_text, hidden)}


def test_a_phone_is_told_a_players_name_and_portrait_and_nothing_else(driver, guest):
    lan = guest("Lan")
    driver.click("deal")
    assert {tuple(plate["player"]) for plate in lan.screen["plates"]} == {
        ("name", "portrait", "colour")
    }
    assert driver.match.seats[0].profile.encode() not in lan.raw_screen()


def test_at_the_cheating_table_nothing_says_who_is_due_to_answer(driver):
    record = written(HANDS, [(1, "4S")], "classic,cheating=true", "pppp", leader=1)
    lan = seat_everyone(driver, record)[0]
    for _with_the_chop_window_open_and_then_closed in range(2):
        screen = lan.screen
        assert {(plate["on_turn"], plate["tag"]) for plate in screen["plates"]} == {(False, "")}
        told = {key: screen[key] for key in screen.keys() - {"plates", "names", "sheet", "actions"}}
        assert "Ánh" not in str(told)
        driver.run(6, dt=1)


def test_a_peek_asks_whose_hand_and_shows_on_one_phone_alone(driver):
    devices = seat_everyone(driver, written(HANDS, rules="classic,cheating=true", who="pppp"))
    driver.match.rng.randrange = lambda _sides: 1
    lan, before = devices[0], devices[1].raw_screen()
    lan.press("peek")
    assert answers(lan) == ["Minh", "Ánh", "Khoa", "Cancel"]
    lan.press("peek-1")
    seen = lan.screen["plates"][1]["known"]
    assert len(set(seen.split()) & set(HANDS[1].split())) == 2
    assert (lan.screen["question"], devices[1].raw_screen()) == (None, before)


def test_a_jump_can_be_made_and_called(driver):
    record = written(HANDS, [(0, "3S")], "classic,cheating=true", "pppp")
    devices = seat_everyone(driver, record)
    assert devices[3].action("play")["label"] == "Jump in"
    devices[3].press("play", "5S")
    devices[2].press("call")
    assert devices[0].screen["news"][-1]["headline"] == "Caught jumping in"


def test_a_phone_moves_only_for_its_own_seat_and_only_once(driver):
    lan, minh = seat_everyone(driver, written(["3S 6S 9D", "4S 7S QD"], who="pp")).values()
    assert (lan.offers(), minh.offers()) == (["play"], [])
    move = {"act": "press", "name": "play", "cards": "3S", "at": lan.screen["at"]}
    minh.send(**move | {"seat": 0})
    assert not driver.match.game.moves
    taps = [lan.start("/send", move) for _ in range(2)]
    until(driver, lambda: all(tap.done() for tap in taps))
    minh.press("pass")
    assert lan.send(**move | {"cards": "6S"}) == {"stale": True}
    assert [move.kind for move in driver.match.game.moves] == [Kind.PLAY, Kind.PASS]


def test_a_tap_that_is_sent_twice_counts_once(driver):
    lan = seat_everyone(driver, written(HANDS, rules="classic,last_card=declare"))[0]
    for _ in range(2):
        lan.send("press", name="last-card", tap="a1")
    assert (lan.action("last-card")["on"], lan.screen["tap"]) == (True, "a1")


def test_each_phone_has_its_own_language(driver):
    record = written(["3S 9S 9C", "4S 4C 7S"], [(0, "9S 9C")], who="pp", leader=0)
    lan, minh = seat_everyone(driver, record).values()
    minh.language = "vi"
    assert [each.action("play")["label"] for each in (lan, minh)] == ["Play", "Đánh"]
    assert minh.select("4S 4C")["message"]["text"] == "Đôi 4"
    assert current_language() == "en"
    minh.press("pass")
    lan.press("play", "3S")
    assert [each.action("next")["label"] for each in (lan, minh)] == ["Next game", "Ván tiếp"]
    assert driver.app.router.host.update_for(0).ending.ways[-1].label == "Next game"


def test_chop_picks_the_bomb_and_holds_the_table_whatever_was_raised(driver):
    devices = seat_everyone(driver, written(CHOPPER, [(0, "2H")], "southern", "pppp", leader=0))
    anh = devices[2]
    assert [devices[seat].screen["calling"] for seat in (2, 3)] == [True, False]
    assert anh.select("KH")["question"]["title"] == "You can chop out of turn"
    anh.press("play", "KH")
    bomb = anh.screen["hand"]["selected"]
    assert bomb == "9S 9C 10S 10C JS JC QS QD"
    driver.run(20, dt=1)
    assert "play" not in devices[1].offers()
    anh.press("play", bomb)
    assert driver.match.game.moves[-1].seat == 2


def test_a_phone_that_steps_in_and_goes_away_does_not_stall_the_rest(driver, monkeypatch):
    devices = seat_everyone(driver, written(CHOPPER, [(0, "2H")], "southern", "pppp", leader=0))
    devices[2].press("play")
    driver.run(6, dt=1)
    assert "pass" not in devices[1].offers()
    monkeypatch.setattr(mailbox, "AWAY_SECONDS", 0)
    driver.run(6, dt=1)
    assert "pass" in devices[1].offers()


def test_a_play_that_leaves_only_twos_is_confirmed(driver):
    lan = seat_everyone(driver, written(["3S 2H", "4S 7S"], rules="northern", who="pp"))[0]
    for answer, moves in (("cancel", 0), ("play-anyway", 1)):
        lan.press("play", "3S")
        assert lan.screen["question"]["title"] == "This play leaves you stuck"
        assert not driver.match.game.moves
        lan.press(answer, "3S")
        assert (lan.screen["question"], len(driver.match.game.moves)) == (None, moves)


@pytest.mark.parametrize(("answer", "hand"), [("agree", "3S 6S"), ("refuse", "6S")])
def test_the_answer_to_an_undo_is_told(driver, answer, hand):
    lan, minh = seat_everyone(driver, written(["3S 6S", "4S 7S"], [(0, "3S")], who="pp")).values()
    lan.press("undo")
    assert (answers(lan), answers(minh)) == (["Cancel"], ["Agree", "Refuse"])
    minh.press(answer)
    assert lan.screen["message"]["text"].startswith(f"Minh {answer}")
    assert lan.hand == [hand]


def test_pausing_the_window_pauses_the_phones_and_tells_them(driver):
    lan = seat_everyone(driver, written(["3S 6S", "4S 7S"], who="pb"))[0]
    driver.run(3)
    driver.key(pygame.K_ESCAPE)
    lan.press("play", "3S")
    assert (lan.screen["message"]["text"], lan.offers()) == ("The table is paused", [])
    assert not driver.match.game.moves
    driver.key(pygame.K_ESCAPE)
    lan.press("play", "3S")
    assert len(driver.match.game.moves) == 1


def test_hints_are_for_the_table_to_allow(driver):
    lan, minh = seat_everyone(driver, written(["3S 6S", "4S 7S"], who="pp")).values()
    driver.app.change_settings(allow_hints=False)
    lan.press("hint")
    assert (lan.action("hint"), lan.screen["hand"]["selected"]) == (None, "")
    driver.app.change_settings(allow_hints=True)
    lan.press("hint")
    assert [each.screen["hand"]["selected"] for each in (lan, minh)] == ["3S", ""]
    plan = lan.screen["plan"]
    assert (plan["move"], [step["cards"] for step in plan["steps"]]) == ("Play 3♠.", ["3S", "6S"])
    assert plan["reason"].startswith("After this card, the rest of your hand")
    assert minh.screen["plan"] is None


def test_sorting_arranging_and_reacting_never_go_stale(driver):
    lan, minh = seat_everyone(driver, written(["3S 4H 6S 6D", "4S 7S"], who="pp")).values()
    lan.send("press", name="sort")
    assert lan.hand == ["3S 6S", "6D", "4H"]
    lan.send("arrange", groups="6D 3S | 4H")
    lan.press("play", "3S")
    assert lan.hand == ["6D", "4H", "6S"]
    lan.send("arrange", groups="4S")
    assert sorted(" ".join(lan.hand).split()) == ["4H", "6D", "6S"]
    for word in ("wow", "<script>", "wow"):
        minh.send("press", name=f"react-{word}")
        driver.run(1)
    assert [(each["seat"], each["text"]) for each in lan.screen["remarks"]] == [(1, "Wow!")] * 2


@pytest.mark.parametrize("rules", [*PRESETS, "zheng,tribute=true"])
def test_a_match_is_played_with_only_the_buttons_on_offer(driver, rules):
    games = 2 if "tribute" in rules else 1
    record = written(["3S", "4S"], rules=rules, who="pp") if games == 2 else dealt(rules, "pp")
    devices = seat_everyone(driver, record._replace(goal=Goal(Length.GAMES, games)))
    host, labels = driver.app.router.host, set()
    while not host.match.finished:
        asked = until(driver, lambda: [s for s in devices if host.update_for(s).asked], dt=1)
        device, view = devices[asked[0]], host.update_for(asked[0]).view
        plays = sorted((play.cards for play in legal_plays(view)), key=int.bit_count)
        cards = format_cards(view.hand & -view.hand if view.tribute_due else max([0, *plays[-1:]]))
        screen = device.screen
        offered = {each["name"]: each["label"] for each in screen["actions"] if each["enabled"]}
        name = "no-sam" if "no-sam" in offered else "play" if cards else "pass"
        labels.add(offered[name])
        assert device.send("press", name=name, cards=cards, at=screen["at"]) == {}
        if host.update_for(view.seat).view == view and name == "play":
            device.press("play-anyway", cards)
        if host.finished_record() and not host.match.finished:
            assert device.press("next") == {}
    assert ("No Sâm" in labels, "Give back" in labels) == (rules == "sam", games == 2)
    assert devices[0].action("next")["label"] == "Rematch"
    assert len(devices[0].screen["result"]["rows"]) == 2
    assert driver.app.store.history.count(Filter()) == games


def test_a_card_that_is_given_back_in_tribute_is_marked(driver):
    record = written(["3S", "4S"], [(0, "3S")], "zheng,tribute=true", "pp")
    lan, minh = seat_everyone(driver, record).values()
    lan.press("next")
    card = lan.hand[0].split()[0]
    lan.press("play", card)
    assert minh.screen["hand"]["marked"] == card


def test_sam_is_called_from_a_phone_and_stays_on_the_plate(driver):
    lan, minh = seat_everyone(driver, written(["3S 4S", "5S 6C"], rules="sam", who="pp")).values()
    assert lan.select("3S")["question"]["title"] == "Will you call Sâm?"
    assert (lan.offers(), minh.offers()) == (["sam", "no-sam"], [])
    lan.press("no-sam")
    minh.press("sam")
    driver.run(30, dt=1)
    assert [plate["badge"] for plate in lan.screen["plates"]] == ["", "Sâm"]
