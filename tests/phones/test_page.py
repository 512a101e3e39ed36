"""The page, in real Chromium at the sizes of phones."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.engine.cards import format_cards
from game.engine.record import Seat
from game.engine.record_json import record_to_json
from game.engine.rules import parse_rules
from game.places import Place
from game.scenes.table.scene import TableScene
from tests.phones.browsers import CHROMIUM, NARROW, SIDEWAYS, Phone, chromium, take_a_turn
from tests.phones.devices import open_table, until
from tests.session.records import dealt, written
from tools.packaging.screen import virtual_screen

pytestmark = pytest.mark.skipif(
    not (CHROMIUM and find_spec("playwright")),
    reason="needs Chromium on the PATH, and Playwright",
)
MISFITS = """() => {
    const hit = (node, box) => node.contains(
        document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    return [...document.querySelectorAll("#table button")].filter(node => {
        const box = node.getBoundingClientRect();
        const inside = box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
        const named = node.innerText || node.ariaLabel;
        return node.checkVisibility() && !(inside && named && hit(node, box));
    }).map(node => node.outerHTML);
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    phones = []

    def make(*arguments, **options):
        # The layout is the same, and painting is most of what these tests cost.
        phones.append(Phone(browser, *arguments, device_scale_factor=0.25, **options))
        return phones[-1]

    yield make
    for each in phones:
        each.close()
    assert [error for each in phones for error in each.errors] == []


def test_an_evening_from_the_menu_to_the_next_game(driver, lobby, phone):
    name = "<img src=x onerror=alert(1)>"
    scanned = phone(driver, lobby.room.link(""), NARROW)
    scanned.sit_as(name)
    typed = phone(driver, f"http://{lobby.room.address}/", SIDEWAYS, "vi-VN")
    typed.wait_to_read("h1", "Vào bàn chơi")
    typed.page.fill("[name=code]", lobby.room.guests.invitations[""].code)
    typed.page.fill("[name=name]", "Ánh")
    typed.tap("form > button")
    until(driver, lambda: driver.find("admit"))
    driver.run(1)
    driver.click("admit")
    typed.wait_to_read(".places", name)
    assert not typed.has("img[src=x]")
    lobby.rules = parse_rules("classic,instant=none")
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
    scanned.wait_to_read("#sheet-title", "wins the game")
    driver.run(20, dt=1)
    scanned.tap("#sheet [data-action=next]")
    typed.wait_to_read("#caption", "Ván 2")
    assert (len(typed.cards()), typed.has("#sheet")) == (13, False)
    assert isinstance(driver.scene, TableScene)


def test_a_hand_is_selected_refused_arranged_played_once_and_taken_away(driver, phone):
    record = written(["3S 5C 9D 9H KS", "4S 8S 8C QD"], [(1, "8S 8C")], who="pb", leader=1)
    lan = phone(driver, open_table(driver, record)[0])
    lan.wait_for("[data-action=pass]:enabled")
    assert lan.page.title().startswith("Your turn")
    assert lan.page.get_by_role("button", name="king of spades", pressed=False).count() == 1
    lan.select("KS")
    lan.wait_to_read("#message", "You need a pair")
    lan.press("deselect")

    x, y = lan.middle('[data-card="KS"]')
    lan.drag("3S", (x + 20, y))
    lan.drag("5C", (x, y - 200))
    until(driver, lambda: lan.cards() == ["9D", "9H", "KS", "3S", "5C"])
    lan.page.press('[data-card="KS"]', "Shift+ArrowLeft")
    until(driver, lambda: driver.match.game.held and driver.match.game.held[0][0][1] == 40)
    assert [len(group) for group in driver.match.game.held[0]] == [4, 1]

    lan.select("9D 9H")
    lan.wait_to_read("#message[data-tone=good]", "Pair of 9s")
    for _ in range(2):
        lan.tap("[data-action=play]")
    lan.wait_to_read("[role=log]", "Lan plays 9♦ 9♥")
    assert (len(driver.match.game.moves), lan.has("#moves :enabled")) == (2, False)

    driver.go(Place.PHONES)
    driver.click("phone-0")
    lan.wait_to_read(".problem", "not at the table")
    assert not lan.cards()


def test_the_longest_hand_can_be_reached_at_every_size_and_nothing_comes_from_outside(
    driver, phone
):
    record = dealt("zheng", "ppp", leader=0)
    record = record._replace(seats=(Seat("W" * 40), *[Seat("Nguyễn Thị Ánh Tuyết", "easy")] * 2))
    link = open_table(driver, record)[0]
    lan = phone(driver, link, locale="vi")
    lan.wait_for("[data-action=play]:enabled")
    lan.select(" ".join(lan.cards()[:2]))
    for large in (False, True):
        for width, height in (NARROW, (390, 664), (568, 300), SIDEWAYS, (1024, 700)):
            lan.page.set_viewport_size({"width": width, "height": height})
            lan.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
            assert lan.page.evaluate(MISFITS) == [], (width, height, large)
        if not large:
            lan.tap("#open-menu")
            lan.tap("[name=large]")
            lan.tap(".large #close-sheet")
    loaded = lan.page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert {name.split("/")[2] for name in loaded} == {link.split("/")[2]}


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
        minh.wait_to_read("#sheet-title", "Lan wins the game")
