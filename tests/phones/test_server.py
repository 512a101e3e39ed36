"""The server's guards, tried on the app's own port."""

import gzip
import json
import re
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress

import psutil
import pytest
import wakepy

from game.assets_path import ASSETS
from game.phones import limits, mailbox
from game.places import Place
from tests.phones.devices import PATIENCE, Device, seat_everyone, until
from tests.session.records import written

RECORD = written(["3S 6S 9D", "4S 7S QD"], who="pp")


@pytest.fixture
def lan(driver):
    return seat_everyone(driver, RECORD)[0]


def listening():
    own = psutil.Process().net_connections()
    return [tuple(each.laddr) for each in own if each.status == psutil.CONN_LISTEN]


def connect(driver):
    return socket.create_connection(driver.app.router.hosting.room.address, PATIENCE)


def is_closed(connection):
    with suppress(ConnectionError):
        return connection.recv(1) == b""
    return True


@pytest.mark.parametrize("leave", ["room", "table", "quit", "dropped file"])
def test_it_listens_only_from_when_the_host_asks_until_the_table_closes(driver, leave):
    driver.go(Place.LAST_TABLE)
    driver.go(Place.MENU)
    assert not listening()
    room = driver.go(Place.EVENING).phones.room
    assert listening() == [("127.0.0.1", room.address.port)]
    assert [mode.name for mode in wakepy.global_modes()] == ["keep.presenting"]
    if leave == "table":
        for control in ("person-0", "deal"):
            driver.click(control)
        assert listening()
    if leave == "quit":
        driver.close()
    else:
        driver.go(Place.CONTINUE if leave == "dropped file" else Place.MENU)
    assert not wakepy.global_modes()
    assert not listening()
    assert not [thread for thread in threading.enumerate() if thread.name == "phones"]


def test_the_server_is_not_loaded_until_it_is_needed():
    script = "import sys, game.router; assert not {'waitress', 'segno', 'ifaddr'} & {*sys.modules}"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_waiting_phone_is_told_that_the_table_has_closed(driver, lan):
    lan.raw_screen()
    waiting = lan.start("/poll", {"seen": lan.tag})
    line = next(iter(driver.app.router.hosting.room.mailbox._lines.values()))
    until(driver, lambda: line.polls == 2)
    driver.go(Place.MENU)
    assert waiting.result()[0] == 410


def test_a_device_holds_one_thread_however_often_it_polls(driver, lan):
    lan.raw_screen()
    polls = [lan.start("/poll", {"seen": lan.tag}) for _ in range(20)]
    until(driver, lambda: sum(poll.done() for poll in polls) >= 19)
    assert sum(poll.done() and poll.result()[0] == 409 for poll in polls) == 19


def test_a_poll_with_no_news_ends_empty(lan, monkeypatch):
    lan.raw_screen()
    monkeypatch.setattr(mailbox, "POLL_SECONDS", 0.05)
    assert lan.request("/poll", {"seen": lan.tag}) == (204, b"")


def test_requests_from_elsewhere_or_without_a_seat_are_refused(driver, lan):
    move = {"act": "press", "name": "play", "cards": "3S", "at": lan.screen["at"]}
    for headers in (
        {"Host": "tienlen.example"},
        {"Host": "tienlen.example", "Origin": "http://tienlen.example"},
        {"Origin": "http://tienlen.example"},
        {"Origin": "null"},
        {"Origin": None},
        {"Authorization": None},
        {"Authorization": f"Bearer {lan.secret}"},
        {"Authorization": "Bearer " + "0" * 32},
    ):
        assert lan.request("/send", move, **headers)[0] == 403, headers
        assert lan.request("/poll", {}, **headers)[0] == 403, headers
    assert lan.request("/", Host="tienlen.example")[0] == 403
    assert not driver.match.game.moves
    assert lan.request("/send", move)[0] == 200
    assert len(driver.match.game.moves) == 1


def test_only_the_pages_own_files_are_served(lan):
    for path in ("/weights/value.bin", "/cards/../../pyproject.toml", "/%2e%2e/run.py", "/cards"):
        assert lan.request(path)[0] == 404
    assert [lan.request("/poll")[0], lan.request("/", {})[0]] == [405, 405]
    packed = lan.request("/cards/10D.svg", **{"Accept-Encoding": "gzip"})[1]
    assert gzip.decompress(packed) == lan.request("/cards/10D.svg")[1]
    assert b"#1552D8" in lan.request("/four-colour/cards/10D.svg")[1]


def test_every_file_that_the_page_names_is_served(lan):
    code = (
        path for path in (ASSETS / "phone").iterdir() if path.suffix in (".html", ".css", ".js")
    )
    source = "".join(path.read_text("utf-8") for path in code)
    named = set(re.findall(r'"\.?(/[\w/-]+\.\w+)"', source))
    assert {"/main.js", "/hand.js", "/brand/title.svg"} < named
    assert [path for path in named if lan.exchange(path)[0] != 200] == []


def test_malformed_requests_are_refused_and_cost_no_move(driver, lan):
    at = lan.screen["at"]
    odd = [None, True, -1, 10**30, 1.5, "", "3S 3S", "\ud800", ["3S"], {"3S": 1}]
    for body in (b"", b"[]", b"{", b"\xff\xfe\x00", b"[" * 1000, b"9" * 1000, {}, {"act": [1]}):
        assert lan.request("/send", body)[0] == 400, body
    assert lan.request("/send", b" " * (limits.MAX_BODY_BYTES + 1))[0] == 413
    assert lan.request("/send", {}, Cookie="a" * limits.MAX_HEADER_BYTES)[0] == 431
    for act, field in (
        ("press", "cards"),
        ("press", "name"),
        ("explain", "game"),
        ("arrange", "groups"),
    ):
        for value in odd:
            status, body = lan.request("/send", {"act": act, "at": at, field: value})
            assert status == 200 or (status == 400 and json.loads(body)["error"])
    assert not driver.match.game.moves
    assert lan.send("press", name="play", cards="3S", at=at) == {}


def test_a_flood_uses_up_only_its_own_allowance(driver, monkeypatch):
    monkeypatch.setattr(mailbox, "DEVICE_RATE", (8, 0))
    monkeypatch.setattr(mailbox, "STRANGER_RATE", (5, 0))
    lan, minh = seat_everyone(driver, RECORD).values()
    stranger = Device(driver, f"http://{lan.address}/")
    assert [stranger.request("/poll", {})[0] for _ in range(5)] == [403] * 3 + [429] * 2
    assert [minh.request("/poll", {})[0] for _ in range(9)][-2:] == [200, 429]
    assert lan.press("play", "3S") == {}


def test_idle_connections_cannot_keep_a_phone_out(driver, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 600)
    lan = seat_everyone(driver, RECORD)[0]
    with ExitStack() as stack:
        idle = [stack.enter_context(connect(driver)) for _ in range(3 * limits.MAX_CONNECTIONS)]
        assert lan.press("play", "3S") == {}
        idle[0].settimeout(1)
        assert is_closed(idle[0])


def test_answers_that_are_never_read_hold_no_thread(driver, lan):
    request = f"GET /fonts/BeVietnamPro-Bold.ttf HTTP/1.1\r\nHost: {lan.address}\r\n\r\n".encode()
    with connect(driver) as greedy:
        greedy.sendall(request * 100)
        assert lan.press("play", "3S") == {}
        received = 0
        with suppress(ConnectionError):
            while received < 10**6 and (more := greedy.recv(2**16)):
                received += len(more)
        assert received < 10**6


def test_a_request_that_trickles_in_is_cut_off(driver, lan, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.1)
    with connect(driver) as slow:
        slow.sendall(b"POST /send HTTP/1.1\r\nCookie: ")
        slow.settimeout(0.02)

        def trickle():
            with suppress(TimeoutError):
                with suppress(ConnectionError):
                    slow.sendall(b"a")
                return is_closed(slow)

        until(driver, trickle)
    assert lan.press("play", "3S") == {}


def test_a_move_sent_while_the_window_is_stalled_is_made_once(driver, lan, monkeypatch):
    move = {"act": "press", "name": "play", "cards": "3S", "at": lan.screen["at"]}
    monkeypatch.setattr(mailbox, "_REPLY_SECONDS", 0.01)
    assert [lan.exchange("/send", move)[0] for _ in range(2)] == [503, 503]
    driver.step()
    assert len(driver.match.game.moves) == 1


def test_a_tap_wakes_a_window_that_is_resting(driver, lan):
    answer = lan.start("/send", {"act": "select"})
    resting = threading.Thread(target=driver.app.router.sleep, args=[1000 * PATIENCE], daemon=True)
    resting.start()
    resting.join(PATIENCE)
    assert not resting.is_alive()
    until(driver, answer.done)
