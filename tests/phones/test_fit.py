"""The page fits the smallest phones, in Vietnamese and in large text."""

import pytest

from game.engine.record import Goal, Length, Seat
from tests.phones.browsers import NARROW, SHALLOW, SIDEWAYS, UPRIGHT
from tests.phones.devices import Device, open_table, until
from tests.session.records import dealing, dealt, written

TABLET = 1024, 700
# The corner of a card that holds its rank and suit, as measured on the pictures.
INDEX = {False: (0.25, 0.52), True: (0.32, 0.85)}
MISFITS = """([across, down]) => {
    const found = [];
    const shows = (node, x, y) => node.contains(
        document.elementsFromPoint(x, y).find(each => !each.closest("#banner")));
    const visible = selector => [...document.querySelectorAll(selector)]
        .filter(node => node.checkVisibility({visibilityProperty: true}));
    for (const node of visible("#table button, .count, #message strong, #asked")) {
        const {left, right, top, bottom} = node.getBoundingClientRect();
        const name = node.innerText || node.ariaLabel;
        if (!name) found.push(`no name: ${node.outerHTML}`);
        if (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1)
            found.push(`off the screen: ${name}`);
        else if (!shows(node, (left + right) / 2, (top + bottom) / 2))
            found.push(`covered: ${name}`);
    }
    for (const node of visible("#talk, #message, #asked, .moves button, #tools button"))
        if (node.scrollHeight > node.clientHeight + 2
            || node.scrollWidth > node.clientWidth + 1)
            found.push(`cut by ${node.scrollHeight - node.clientHeight}: ${node.innerText}`);
    for (const bubble of visible(".bubble").map(node => node.getBoundingClientRect()))
        for (const count of visible(".count, #table .cards img, [data-card] img")
                .map(node => node.getBoundingClientRect()))
            if (bubble.left < count.right && count.left < bubble.right
                && bubble.top < count.bottom && count.top < bubble.bottom)
                found.push("a bubble covers a count or a card");
    for (const card of visible("[data-card]")) {
        const {left, top, width} = card.firstChild.getBoundingClientRect();
        for (const [x, y] of [[0.08, 0.06], [across, 0.06], [0.08, down], [across, down]])
            if (!shows(card, left + x * width, top + y * width))
                found.push(`hidden index: ${card.dataset.card}`);
    }
    return found;
}"""


def misfits(phone, large, sizes):
    found = {}
    for size in sizes:
        phone.resize(size)
        found[size] = phone.page.evaluate(MISFITS, INDEX[large])
    return {size: faults for size, faults in found.items() if faults}


def test_the_longest_hand_and_every_button_fit_and_nothing_comes_from_outside(driver, phone):
    record = dealt("classic,deal=all,cheating=true,last_card=declare,instant=none", "pbb", leader=0)
    record = record._replace(seats=(Seat("W" * 40), *[Seat("Nguyễn Thị Ánh Tuyết", "easy")] * 2))
    link = open_table(driver, record)[0]
    lan = phone(driver, link, locale="vi")
    lan.wait_for("[data-action=play]:enabled")
    lan.select(" ".join(lan.cards()[-6::3]))
    lan.wait_to_read("#message", "không")
    assert misfits(lan, False, (UPRIGHT, SIDEWAYS, SHALLOW, NARROW)) == {}
    lan.use_large_text()
    assert misfits(lan, True, (NARROW, TABLET, SHALLOW)) == {}
    lan.press("peek")
    lan.wait_for("#question")
    assert misfits(lan, True, (SHALLOW, NARROW)) == {}
    loaded = lan.page.evaluate("() => performance.getEntriesByType('resource').map(r => r.name)")
    assert {name.split("/")[2] for name in loaded} == {link.split("/")[2]}


RESULT = """() => {
    const box = selector => document.querySelector(selector).getBoundingClientRect();
    const [own, body] = [box("#result [aria-current=true] .who"), box("#result-body")];
    const crowded = [...document.querySelectorAll("#result .result > li")].some(row => {
        const [who, cards] = [".who", ".cards"].map(s => row.querySelector(s));
        return who.scrollWidth > who.clientWidth + 1 || (cards
            && cards.getBoundingClientRect().top < who.getBoundingClientRect().bottom
            && who.clientWidth < 70);
    });
    return [own.top >= body.top && own.bottom <= body.bottom, crowded, box("#result").height];
}"""


@pytest.mark.parametrize("engine", ["chromium"])
@pytest.mark.parametrize("size", [SHALLOW, NARROW])
def test_a_result_stays_readable_when_someone_else_deals(driver, phone, size):
    hands = ["3S", "4S 5D KD 2S", "3C 9D"]
    record = written(hands, [], "southern,scoring=count,instant=none", "ppp")
    links = open_table(driver, record._replace(goal=Goal(Length.GAMES, 2)))
    winner, other, minh = (
        Device(driver, links[0]),
        Device(driver, links[2]),
        phone(driver, links[1], size),
    )
    assert (winner.join(), other.join()) == ({}, {})
    minh.wait_for("[data-card]")
    winner.press("play", "3S")
    minh.wait_for("#result")
    before = minh.page.evaluate(RESULT)
    assert before[:2] == [True, False]
    with dealing("3S 4S", "5S 6S", "7S 8S"):
        winner.press("next")
    minh.wait_to_read("#ways-on", "On to game 2")
    assert minh.page.evaluate(RESULT)[:2] == [True, False]
    assert minh.page.evaluate(RESULT)[2] >= before[2] - 8
    winner.press("play", "3S")
    minh.wait_for("#result-call")
    minh.resize(size)
    assert minh.page.evaluate(RESULT)[:2] == [True, False]
    minh.press("pass")
    for device in (winner, other):
        device.press("react-laugh")
    until(driver, lambda: len(minh.texts(".bubble")) == 2)
    assert minh.page.evaluate(MISFITS, INDEX[False]) == []


@pytest.mark.parametrize("engine", ["chromium"])
@pytest.mark.parametrize("locale", ["en", "vi"])
def test_a_question_and_a_hint_leave_the_counts_in_sight(driver, phone, locale):
    lan = phone(driver, open_table(driver, dealt("sam", leader=0))[0], locale=locale)
    lan.wait_for("#question")
    lan.use_large_text()
    assert misfits(lan, True, (NARROW, SHALLOW, UPRIGHT)) == {}
    lan.press("sam")
    lan.wait_for("[data-action=play]:enabled")
    lan.press("hint")
    lan.wait_for("#plan")
    assert misfits(lan, True, (NARROW, SHALLOW)) == {}
    lan.page.click("#plan")
    lan.wait_for("#sheet .plan li")
