"""The page, in real Chromium and WebKit."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.engine.cards import format_cards, parse_cards
from game.engine.record import Goal, Length, Seat
from game.engine.record_json import record_to_json
from game.engine.rules import parse_rules
from game.i18n.rulebook.description import describe
from game.modes.quick import QuickGame
from game.places import Place
from game.scenes.table.scene import TableScene
from game.session.messages import AimLine, Aims, Prompt
from tests.phones.browsers import NARROW, SIDEWAYS, take_a_turn
from tests.phones.devices import Device, open_table, until
from tests.session.records import dealing, written
from tools.packaging.screen import virtual_screen

# For what needs Playwright's hold on the network, or would show nothing new in a second engine.
chromium_only = pytest.mark.parametrize("engine", ["chromium"])
# Presses a button in the first moment that it shows, as a stray thumb would.
POUNCE = """selector => {
    window.pounced = false;
    const watcher = new MutationObserver(() => {
        const node = document.querySelector(selector);
        if (!node) return;
        watcher.disconnect();
        node.click();
        window.pounced = true;
    });
    watcher.observe(document.body, {childList: true, subtree: true});
}"""


def sit_down(driver, phone, record, **options):
    """The first seat is in a browser, and the other people are on bare devices."""
    link, *others = open_table(driver, record).values()
    devices = [Device(driver, each) for each in others]
    for device in devices:
        device.join()
    own = phone(driver, link, **options)
    own.wait_for("#table")
    return own, *devices


@chromium_only
def test_an_evening_from_the_menu_to_the_next_game(driver, lobby, phone):
    name = "<img src=x onerror=alert(1)>"
    scanned = phone(driver, lobby.room.link(""), NARROW)
    scanned.page.evaluate(POUNCE, "[data-action=stand]")
    scanned.sit_as(name)
    scanned.press("guide")
    scanned.wait_to_read("#sheet-body", "Get rid of all your cards")
    scanned.tap("#close-sheet")
    assert scanned.page.evaluate("pounced")
    scanned.wait_for("body.awake")
    scanned.tap("[name=awake]")
    scanned.wait_for("body:not(.awake)")
    assert [lobby.live.seat_for(each).name for each in lobby.live.evening.present] == [name]
    code = lobby.room.guests.invitations[""].code
    typed = phone(driver, f"http://{lobby.room.address}/{code}", SIDEWAYS, "vi-VN")
    typed.wait_to_read("h1", "Vào bàn chơi")
    typed.page.fill("[name=name]", "Ánh")
    typed.press("join")
    until(driver, lambda: driver.find("admit"))
    driver.run(1)
    driver.click("admit")
    typed.wait_to_read(".places", name)
    assert not typed.has("img[src=x]")
    lobby.live.set(rules=parse_rules("classic,instant=none"), bots="")
    with dealing("3S 5C 5D 9H", "4S 8C 8D KS AH"):
        driver.click("deal")
    phones = {0: scanned, 1: typed}
    take_a_turn(driver, phones)

    hand = format_cards(driver.match.view(0).hand).split()
    scanned.page.reload()
    until(driver, lambda: scanned.cards() == hand)
    typed.context.set_offline(True)
    typed.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    typed.wait_to_read("#trouble", "Đang kết nối lại")
    assert not typed.has("#moves :enabled")
    typed.context.set_offline(False)

    while take_a_turn(driver, phones):
        pass
    scanned.wait_to_read("#result-title", "wins the game")
    assert not scanned.has("img[src=x]")
    driver.run(20, dt=1)
    scanned.press("next")
    scanned.wait_to_read("#caption", "Game 2")
    assert (len(scanned.cards()), scanned.has("#result")) == (13, False)
    assert isinstance(driver.scene, TableScene)


def test_a_hand_is_selected_refused_arranged_played_once_and_taken_away(driver, phone):
    record = written(["3S 5C 9D 9H KS", "4S 8S 8C QD"], [(1, "8S 8C")], who="pb", leader=1)
    lan = phone(driver, open_table(driver, record)[0])
    lan.wait_for("[data-action=pass]:enabled")
    assert lan.page.evaluate("() => document.title").startswith("Your turn")
    assert lan.has('button[aria-label="king of spades"][aria-pressed=false]')
    assert lan.cards(".dimmed") == ["3S", "5C", "KS"]
    x, y = lan.middle('[data-card="KS"]')
    lan.stroke([(x, y), (x + 9, y)])
    lan.wait_to_read("#message", "You need a pair")
    assert lan.cards("[aria-pressed=true]") == ["KS"]
    lan.press("deselect")
    until(driver, lambda: not lan.cards("[aria-pressed=true]"))

    lan.drag("3S", (x + 20, y))
    lan.drag("5C", (x, y - 200))
    until(driver, lambda: lan.cards() == ["9D", "9H", "KS", "3S", "5C"])
    lan.page.evaluate("""() => document.querySelector('[data-card="KS"]')
        .dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowLeft", shiftKey: true}))""")
    until(driver, lambda: driver.match.game.held and driver.match.game.held[0][0][1] == 40)
    assert [len(group) for group in driver.match.game.held[0]] == [4, 1]

    lan.select("9D 9H")
    lan.wait_to_read("#message[data-tone=good]", "Pair of 9s")
    for _ in range(2):
        lan.tap("[data-action=play]")
    lan.wait_to_read("[role=log]", "Lan plays 9♦ 9♥")
    assert (len(driver.match.game.moves), lan.has("#moves :enabled")) == (2, False)

    lan.tap("#pile")
    assert lan.texts(".trick .who") == ["Bà Tư Pair of 8s", "Lan Pair of 9s"]
    lan.tap("#close-sheet")
    lan.tap("#open-tracker")
    states = "s => [...document.querySelectorAll(s)].map(node => node.dataset.state)"
    nines = lan.page.evaluate(states, '.tracker [aria-label^="9 of"]')
    assert nines == ["played", "played", "unseen", "unseen"]

    driver.go(Place.PHONES)
    driver.click("phone-0")
    lan.wait_to_read(".problem", "not at the table")
    assert (lan.cards(), lan.has("#sheet"), lan.texts("#news p")) == ([], False, [])


def test_results_are_explained_kept_for_a_slow_reader_and_add_up_to_the_match(driver, phone):
    """Minh wins the first game by 6 and Lan the second by 1, so the match is Minh's."""
    rules = "southern,scoring=count,instant=none"
    first = written(["4S 9D 2H", "3S 5C"], [(1, "3S"), (0, "4S")], rules, "pp")
    record = first._replace(goal=Goal(Length.GAMES, 2))
    lan, minh = sit_down(driver, phone, record)
    minh.press("play", "5C")
    lan.wait_for("#result")
    rows = ["Minh First +6 Total +6", "Lan Last −6 Total −6"]
    assert shown_rows(lan, "#result") == rows
    lines = ["−2 Cards left · 2 cards, to Minh", "−4 Rot · 2♥, to Minh"]
    assert lan.texts("#result [aria-current=true] .lines li") == lines

    with dealing("9S", "3S 4S"):
        minh.press("next")
    lan.wait_for(".reading #result")
    assert (shown_rows(lan, "#result"), lan.cards()) == (rows, ["9S"])
    lan.tap("#result [aria-current=true] [data-term=Rot]")
    lan.wait_to_read("#term", "Losers pay the winner for the 2s and bombs that they still hold")
    lan.tap("#close-term")

    minh.press("play", "3S")
    lan.play("9S")
    lan.wait_for(".standings")
    assert lan.text("#result-title") == "Minh wins the match"
    assert shown_rows(lan, "#result") == [
        *("Minh First +5", "Lan Last −5"),
        *("Lan First +1 Total −5", "Minh Last −1 Total +5"),
    ]
    assert not lan.page.evaluate("() => document.querySelector('.petal')")
    assert lan.texts("#own .score, #others .score") == ["Total −5", "Total +5"]
    assert lan.texts(".count") == ["1"], "the loser's last card would look like a first place"

    lan.tap("#close-result")
    lan.tap("#open-scores")
    assert lan.texts("#sheet tr") == ["Game Lan Minh", "1 −6 +6", "2 +1 −1", "Total −5 +5"]
    lan.tap('[data-game="1"]')
    lan.wait_to_read("#sheet-title", "Game 1 · Minh wins the game")
    assert shown_rows(lan, "#sheet") == rows
    assert lan.texts("#sheet [aria-current=true] .lines li") == lines


def shown_rows(phone, place):
    return list(
        map(
            " ".join,
            zip(*(phone.texts(f"{place} {part}") for part in (".who", ".points")), strict=True),
        )
    )


def test_a_question_outranks_a_selection_and_a_menu_and_takes_no_stray_press(driver, phone):
    record = written(["4S 7S", "3S 6S"], [(1, "3S")], who="pp")
    lan, minh = sit_down(driver, phone, record)
    lan.page.evaluate(POUNCE, "[data-action=agree]")
    # The table stands still, so that one screen brings both the selection and the question.
    lan.page.touchscreen.tap(*lan.middle('[data-card="4S"]'))
    lan.page.touchscreen.tap(*lan.middle("#open-menu"))
    assert lan.text("#sheet-title") == "Game 1 · Casual"
    asking = minh.start("/send", {"act": "press", "name": "undo"})
    until(driver, asking.done)
    lan.wait_to_read("#question", "Minh asks to take back")
    assert not lan.has("#sheet, #moves :enabled")
    lan.press("refuse")
    lan.wait_for("[data-action=play]:enabled")
    assert lan.page.evaluate("() => pounced")
    assert (len(driver.match.game.moves), lan.cards("[aria-pressed=true]")) == (1, ["4S"])


def test_the_whole_rule_sheet_is_on_the_phone_and_a_name_is_not_a_term(driver, phone):
    record = written(["3S 7S", "4S 6S"], [(0, "3S")], "southern,points_red_two=3", "pp")
    record = record._replace(seats=(Seat("Lan"), Seat("Chop")))
    lan, _chop = sit_down(driver, phone, record)
    lan.tap("#open-guide")
    lan.tap("[data-tab=rules]")
    lan.wait_for("#sheet [data-term=Trick]")
    entries = [entry for section in describe(record.rules) for entry in section.entries]
    sheet = [f"{entry.term}. {entry.text}".removeprefix(". ") for entry in entries]
    assert lan.texts("#sheet .entry > p") == sheet
    assert "Red 2 3" in lan.texts("#sheet .house")[0]
    assert lan.text("#message") == "Chop is to play"
    assert not lan.page.evaluate("() => document.querySelector('#message [data-term]')")
    zooming = """() => [...document.querySelectorAll("#sheet *, #table *")]
        .filter(node => getComputedStyle(node).touchAction === "auto").length"""
    assert lan.page.evaluate(zooming) == 0
    root = "() => getComputedStyle(document.documentElement).overscrollBehaviorY"
    assert lan.page.evaluate(root) == "none"


@chromium_only
def test_a_chop_offer_closes_the_menu_and_calls_and_two_presses_make_the_chop(driver, phone):
    bomb = "9S 9C 10S 10C JS JC QS QD"
    record = written([f"5D {bomb}", "3S 2H", "4S 4C"], rules="southern", who="ppp", leader=1)
    lan, minh, _anh = sit_down(driver, phone, record)
    lan.page.evaluate("navigator.vibrate = () => { window.buzzed = true }; 0")
    lan.select("5D")
    lan.tap("#open-menu")
    minh.press("play", "2H")
    lan.wait_to_read("#question", "You can chop out of turn")
    assert (lan.has("body.called"), lan.page.evaluate("window.buzzed")) == (True, True)
    lan.press("play")
    until(driver, lambda: lan.cards("[aria-pressed=true]") == bomb.split())
    driver.run(20, dt=1)
    lan.press("play")
    lan.wait_to_read("#banner", "Chop")


@chromium_only
def test_a_modes_prompt_and_aims_are_shown(driver, phone, monkeypatch):
    prompt = Prompt("Your first lead", "Start low.", parse_cards("3S"))
    lines = AimLine("Win", "0 of 1", None), AimLine("Never pass", "", False)
    monkeypatch.setattr(QuickGame, "prompt", lambda _mode, _view: prompt)
    monkeypatch.setattr(QuickGame, "aims", lambda _mode: Aims("At the market", lines))
    (lan,) = sit_down(driver, phone, written(["3S 6S", "4S 7S"], leader=0))
    assert (lan.texts("#prompt"), lan.cards(".marked")) == (["Your first lead Start low."], ["3S"])
    lan.tap("#open-scores")
    assert lan.texts("#sheet h3, .aims li") == ["At the market", "Win 0 of 1", "Never pass"]
    assert lan.has(".aims li:last-child [aria-label=Missed]")


@chromium_only
def test_a_lost_script_is_fetched_again_and_two_tabs_do_not_fight(driver, phone):
    link = open_table(driver, written(["3S 6S", "4S 7S"]))[0]
    lan = phone(driver, link)
    lan.wait_for("[data-card]")
    lan.page.route("**/hand.js", lambda route: route.abort(), times=1)
    with lan.page.expect_event("requestfailed", lambda request: request.url.endswith("hand.js")):
        lan.page.reload()
    lan.page.wait_for_selector("[data-card]")

    other = lan.context.new_page()
    other.goto(link)
    lan.wait_to_read("#trouble", "open in another tab")
    other.wait_for_selector("[data-card]")
    assert not lan.has("#moves :enabled")
    lan.tap("#trouble")
    until(driver, lambda: "another tab" in other.inner_text("#trouble"))
    lan.play("3S")


@chromium_only
def test_the_call_is_heard_through_an_iphones_silent_switch(driver, phone):
    lan = phone(driver, open_table(driver, written(["3S 6S", "4S 7S"]))[0])
    lan.page.evaluate("navigator.audioSession = {type: 'auto'}")
    lan.select("3S")
    until(driver, lambda: lan.page.evaluate("navigator.audioSession.type") == "playback")


@chromium_only
@pytest.mark.window
@pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
def test_the_real_game_is_killed_and_continued_and_the_phones_play_on(phone, tmp_path):
    record = written(["3S 9S KH", "4S 5C"], who="pp")
    (tmp_path / "deal.json").write_text(json.dumps(record_to_json(record)))
    elsewhere = SimpleNamespace(step=lambda _dt: time.sleep(0.02), scene="another process")
    with ExitStack() as stack:
        environment = os.environ | stack.enter_context(virtual_screen("960x600"))
        environment |= {"TIENLEN_HOME": str(tmp_path), "SDL_VIDEODRIVER": "x11"}

        def start(*arguments):
            command, root = [sys.executable, "-m", "game", *arguments], Path(__file__).parents[2]
            game = subprocess.Popen(command, env=environment, cwd=root, stdout=subprocess.PIPE)
            stack.enter_context(game)
            stack.callback(game.kill)
            return game

        game = start(tmp_path / "deal.json", "--phones", "--listen", "127.0.0.1:0")
        lines = [json.loads(game.stdout.readline()) for _ in range(2)]
        assert [line["seat"] for line in lines] == [0, 1]
        lan, minh = (phone(elsewhere, line["url"]) for line in lines)
        lan.play("3S")
        minh.play("4S")
        game.kill()
        lan.wait_to_read("#trouble", "Reconnecting")
        start()

        def press_continue():
            subprocess.run(
                ["xdotool", "mousemove", "9", "9", "key", "Return"], env=environment, check=True
            )
            time.sleep(0.5)
            return not lan.text("#trouble")

        until(elsewhere, press_continue)
        lan.play("9S")
        minh.press("pass")
        lan.play("KH")
        minh.wait_to_read("#result-title", "Lan wins the game")
