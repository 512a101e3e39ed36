"""What a phone is sent, and all that it can do."""

import re

import pytest

from game.engine.cards import card_name, cards_in, format_cards, parse_cards
from game.engine.moves import Kind
from game.engine.record import Goal, Length
from game.engine.rules import PRESETS
from game.engine.view import legal_plays
from game.i18n.language import current_language
from game.i18n.plays import card_text
from game.phones import mailbox
from game.session.messages import Remark
from game.storage.history import Filter
from tests.phones.devices import seat_everyone, until
from tests.session.records import HANDS, dealt, redealt, written

CHOPPER = ["2H 3C", "4S 4C", "9S 9C 10S 10C JS JC QS QD KH", "3S 3D 5C 6D 7H 8S KS AD"]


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
            heard += [devices[0].raw_screen(), devices[0].send("name", cards=HANDS[3] + " 3S")]
            assert devices[seat].move("pass") == {}
        sent.append([*heard, devices[0].raw_screen()])
    assert sent[0] == sent[1]
    hidden = cards_in(sum(record.games[0].hands[1:]) & ~parse_cards("2H"))
    words = set(re.findall(r"[0-9JQKA]+[SCDH♠♣♦♥]", b" ".join(sent[0][::4]).decode()))
    assert "3S" in words
    assert not words & {*map(card_name, hidden), *map(card_text, hidden)}


def test_at_the_cheating_table_nothing_says_who_is_due_to_answer(driver):
    record = written(HANDS, [(1, "4S")], "classic,cheating=true", "pppp", leader=1)
    lan = seat_everyone(driver, record)[0]
    for _with_the_chop_window_open_and_then_closed in range(2):
        screen = lan.screen
        assert {(other["turn"], other["tag"]) for other in screen["others"]} == {(False, "")}
        told = {key: screen[key] for key in screen.keys() - {"others", "sheet"}}
        assert "Ánh" not in str(told)
        driver.run(6, dt=1)


def test_a_peek_shows_on_one_phone_and_changes_no_other(driver):
    devices = seat_everyone(driver, written(HANDS, rules="classic,cheating=true", who="pppp"))
    driver.match.rng.randrange = lambda _sides: 1
    before = devices[1].raw_screen()
    devices[0].move("peek", target=1)
    seen = next(other["known"] for other in devices[0].screen["others"] if other["seat"] == 1)
    assert len(set(seen.split()) & set(HANDS[1].split())) == 2
    assert devices[1].raw_screen() == before


def test_a_jump_can_be_made_and_called(driver):
    record = written(HANDS, [(0, "3S")], "classic,cheating=true", "pppp")
    devices = seat_everyone(driver, record)
    assert devices[3].screen["buttons"]["play"]["label"] == "Jump in"
    devices[3].move("play", "5S")
    assert "call" in devices[2].offers()
    devices[2].move("call")
    assert devices[0].screen["news"][-1]["headline"] == "Caught jumping in"


def test_a_phone_moves_only_for_its_own_seat_and_only_once(driver):
    lan, minh = seat_everyone(driver, written(["3S 6S 9D", "4S 7S QD"], who="pp")).values()
    assert (lan.offers(), minh.offers()) == (["play"], [])
    assert minh.move("play", "3S", seat=0)["tone"] == "bad"
    move = {"act": "play", "cards": "3S", "at": lan.screen["at"]}
    taps = [lan.start("/send", move) for _ in range(2)]
    until(driver, lambda: all(tap.done() for tap in taps))
    minh.move("pass")
    assert lan.send(**move | {"cards": "6S"}) == {"stale": True}
    assert [move.kind for move in driver.match.game.moves] == [Kind.PLAY, Kind.PASS]


def test_each_phone_has_its_own_language(driver):
    record = written(["3S 9S 9C", "4S 4C 7S"], [(0, "9S 9C")], who="pp", leader=0)
    lan, minh = seat_everyone(driver, record).values()
    minh.language = "vi"
    assert [each.screen["buttons"]["play"]["label"] for each in (lan, minh)] == ["Play", "Đánh"]
    assert minh.send("name", cards="4S 4C")["text"] == "Đôi 4"
    assert "9♠ 9♣" in minh.move("play", "4S 4C")["text"]
    assert current_language() == "en"
    minh.move("pass")
    lan.language = "vi"
    lan.move("play", "3S")
    assert driver.app.router.host.update_for(0).ending.ways[-1].label == "Next game"


def test_a_chop_is_offered_in_private(driver):
    devices = seat_everyone(driver, written(CHOPPER, [(0, "2H")], "southern", "pppp", leader=0))
    assert [devices[seat].offers() for seat in (2, 3)] == [["play", "decline"], ["decline"]]
    assert "play" not in devices[1].offers()
    chop = devices[2].screen["buttons"]["chop"]
    devices[2].move("step-in")
    driver.run(20, dt=1)
    assert "play" not in devices[1].offers()
    assert devices[2].move("play", chop) == {}
    assert driver.match.game.moves[-1].seat == 2


def test_a_phone_that_steps_in_and_goes_away_does_not_stall_the_rest(driver, monkeypatch):
    devices = seat_everyone(driver, written(CHOPPER, [(0, "2H")], "southern", "pppp", leader=0))
    devices[2].move("step-in")
    monkeypatch.setattr(mailbox, "AWAY_SECONDS", 0)
    driver.run(6, dt=1)
    assert "pass" in devices[1].offers()


def test_an_undo_is_asked_for_and_agreed(driver):
    lan, minh = seat_everyone(driver, written(["3S 6S", "4S 7S"], [(0, "3S")], who="pp")).values()
    assert [button["act"] for button in lan.screen["buttons"]["more"]] == ["undo"]
    lan.move("undo")
    assert (lan.offers(), minh.offers()) == (["decline"], ["decline", "agree"])
    minh.move("agree")
    assert lan.screen["hand"] == ["3S 6S"]


def test_hints_are_for_the_table_to_allow(driver):
    lan, minh = seat_everyone(driver, written(["3S 6S", "4S 7S"], who="pp")).values()
    driver.app.change_settings(allow_hints=False)
    lan.move("hint")
    assert (lan.screen["buttons"]["hint"], lan.screen["hints"]) == (None, [])
    driver.app.change_settings(allow_hints=True)
    lan.move("hint")
    assert (lan.screen["hints"][0]["cards"], minh.screen["hints"]) == ("3S", [])


def test_sorting_arranging_and_reacting_never_go_stale(driver):
    lan, minh = seat_everyone(driver, written(["3S 4H 6S 6D", "4S 7S"], who="pp")).values()
    assert lan.send("sort")["text"] == "Sorted by suit"
    assert lan.screen["hand"] == ["3S 6S", "6D", "4H"]
    lan.send("arrange", groups="6D 3S | 4H")
    lan.move("play", "3S")
    assert lan.screen["hand"] == ["6D", "4H", "6S"]
    lan.send("arrange", groups="4S")
    assert b"4S" not in lan.raw_screen()
    minh.send("react", word="wow")
    minh.send("react", word="<script>")
    assert driver.app.router.host.update_for(0).remarks == (Remark(1, "wow"),)


@pytest.mark.parametrize("rules", [*PRESETS, "zheng,tribute=true"])
def test_a_match_is_played_with_only_the_buttons_on_offer(driver, rules):
    games = 2 if "tribute" in rules else 1
    record = written(["3S", "4S"], rules=rules, who="pp") if games == 2 else dealt(rules, "pp")
    devices = seat_everyone(driver, record._replace(goal=Goal(Length.GAMES, games)))
    host, labels = driver.app.router.host, set()
    assert len({devices[0].send("sort")["text"] for _ in range(4)}) > 2 or games == 2
    while not host.match.finished:
        asked = until(driver, lambda: [s for s in devices if host.update_for(s).asked], dt=1)
        device, view = devices[asked[0]], host.update_for(asked[0]).view
        plays = sorted((play.cards for play in legal_plays(view)), key=int.bit_count)
        cards = view.hand & -view.hand if view.tribute_due else plays[-1] if plays else 0
        screen = device.screen
        buttons = screen["buttons"]
        button = (buttons["answers"] or [buttons["play" if cards else "pass"]])[-1]
        assert button["enabled"]
        labels.add(button["label"])
        assert device.send(button["act"], cards=format_cards(cards), at=screen["at"]) == {}
        if host.finished_record() and not host.match.finished:
            assert device.move("next") == {}
    assert ("No Sâm" in labels, "Give back" in labels) == (rules == "sam", games == 2)
    devices[0].language = "vi"
    assert devices[0].screen["buttons"]["answers"][0]["label"] != "Rematch"
    assert len(devices[0].screen["result"]["rows"]) == 2
    assert driver.app.store.history.count(Filter()) == games


def test_sam_is_called_from_a_phone(driver):
    lan, minh = seat_everyone(driver, written(["3S 4S", "5S 6C"], rules="sam", who="pp")).values()
    assert (lan.offers(), minh.offers()) == (["agree", "decline"], [])
    lan.move("decline")
    minh.move("agree")
    assert lan.screen["news"][-1]["headline"] == "Báo Sâm!"
