"""Coming to the table, being handed on, and coming back."""

import pygame
import pytest

from game.engine.record import Seat
from game.phones import mailbox
from game.phones.addresses import Address
from game.phones.limits import CODE_RATE, MAX_DEVICES
from game.phones.table import Where
from game.places import Place, PlayOn
from game.scenes.phones.joining import PATIENCE_SECONDS
from game.scenes.phones.knock import KnockDialog
from game.scenes.phones.seats import SeatsScene
from game.scenes.table.scene import TableScene
from tests.phones.devices import Device, open_table, seat_everyone, until
from tests.session.records import written

RECORD = written(["3S 6S 9D", "4S 7S QD"], who="pp")


def table_of(driver):
    return driver.app.router.hosting.table


def link_for(driver, seat):
    return table_of(driver).room.link(table_of(driver).players[seat])


def test_joining_needs_the_secret_and_has_a_limit(driver, lobby, guest, monkeypatch):
    stranger = Device(driver, f"http://{lobby.room.address}/")
    for secret in ("", None, "é", lobby.room.guests.invitations[""].code):
        assert stranger.send("join", secret=secret)["tone"] == "bad"
    assert not stranger.is_let_in
    seated, *_others = (
        guest("Lan"),
        *(guest(source=f"127.0.0.{n + 1}") for n in range(1, MAX_DEVICES)),
    )
    late = Device(driver, lobby.room.link(""))
    assert "full" in late.join()["text"]
    monkeypatch.setattr(mailbox, "AWAY_SECONDS", 0)
    assert late.join() == {}
    assert seated.is_let_in


@pytest.mark.parametrize("answer", ["admit", "turn-away"])
def test_the_host_decides_on_whoever_types_the_code(driver, lobby, answer):
    lan = Device(driver, f"http://{lobby.room.address}/")
    code = lobby.room.guests.invitations[""].code
    assert lan.send("join", code=" ".join(code), name="Lan") == {}
    assert lan.screen == {"screen": "knocking"}
    assert lan.request("/send", {"act": "sit", "name": "Lan"})[0] == 403
    driver.click(driver.find(answer).rect.center)
    assert isinstance(driver.scene, KnockDialog), "a click that was already on its way answered"
    driver.run(1)
    driver.click(answer)
    assert lan.is_let_in == (answer == "admit") == bool(lobby.live.evening.present)
    assert driver.scene.phones is lobby


def test_codes_cannot_be_guessed_quickly_and_guessing_stops_no_scan(driver, lobby, guest):
    code = lobby.room.guests.invitations[""].code
    guesser = Device(driver, f"http://{lobby.room.address}/")
    for _ in range(CODE_RATE[0]):
        assert "not the code" in guesser.send("join", code="x")["text"]
    assert "Too many" in guesser.send("join", code=code)["text"]
    assert guest("Lan").screen["screen"] == "lobby"


def test_the_lobby_waits_for_an_address_that_cannot_be_had_yet(driver, monkeypatch):
    with Address("127.0.0.1", 0).bind() as taken:
        taken.listen()
        monkeypatch.setenv("TIENLEN_LISTEN", address := f"127.0.0.1:{taken.getsockname()[1]}")
        driver.go(Place.EVENING)
        assert any("cannot reach" in text for text in driver.texts())
    driver.run(3, dt=1)
    assert address in driver.texts()


def test_an_empty_lobby_says_what_to_try(driver, lobby):
    assert not any("firewall" in text for text in driver.texts())
    driver.run(PATIENCE_SECONDS + 1, dt=5)
    driver.step(5)
    assert any("firewall" in text for text in driver.texts())


def test_play_starts_once_each_link_is_claimed_by_one_device(driver):
    links = open_table(driver, written(["4S 6S", "3S 7S", "5S 8S"], who="pbp"))
    lan, thief, anh = (Device(driver, links[seat]) for seat in (0, 0, 2))
    assert [lan.join(), lan.join()] == [{}, {}]
    assert thief.join()["tone"] == "bad"
    driver.run(6, dt=1)
    assert (driver.match.game.moves, type(driver.scene)) == ((), SeatsScene)
    assert lan.screen["message"]["text"] == "Waiting for Ánh to join"
    anh.join()
    until(driver, lambda: driver.match.game.moves, dt=0.5)
    assert isinstance(driver.scene, TableScene)


def test_a_code_on_the_screen_asks_whose_phone_it_is_before_it_shows_a_hand(driver):
    open_table(driver, RECORD)
    table = table_of(driver)
    neighbour = Device(driver, table.room.link(table.players[1], on_screen=True))
    assert neighbour.join() == {"question": "Are you Minh?"}
    assert not neighbour.is_let_in
    assert neighbour.send("join", secret=neighbour.secret, sure=True) == {}
    assert neighbour.hand == ["4S 7S QD"]


def test_two_seats_of_one_name_have_a_phone_each(driver):
    devices = seat_everyone(driver, RECORD._replace(seats=(Seat("Lan"), Seat("Lan"))))
    assert [device.hand for device in devices.values()] == [["3S 6S 9D"], ["4S 7S QD"]]


def test_a_phone_follows_its_player_to_another_seat_or_out_of_the_game(driver):
    lan, minh = seat_everyone(driver, written(["3S", "4S"], who="pp")).values()
    lan.press("play", "3S")
    driver.app.router.host.play_on([Seat("Ánh"), driver.match.seats[0]])
    assert (lan.screen["seat"], minh.screen) == (1, {"screen": "resting"})
    assert minh.send("press", name="play", cards="3S") == {}
    assert table_of(driver).whereabouts() == {0: Where.HERE, 1: Where.PHONE}


def test_the_table_sees_who_is_away(driver, monkeypatch):
    seat_everyone(driver, RECORD)
    assert driver.app.router.host.away == ()
    monkeypatch.setattr(mailbox, "AWAY_SECONDS", 0)
    driver.step(1)
    assert driver.app.router.host.away == (0, 1)


def test_a_seat_is_handed_to_a_bot_another_phone_and_the_computer(driver):
    lan = seat_everyone(driver, RECORD)[0]
    driver.go(Place.PHONES)
    driver.click("bot-0")
    assert lan.offers() == ["take-back"]
    until(driver, lambda: driver.match.game.moves, dt=0.5)
    lan.press("take-back")
    assert driver.app.router.host.people == (0, 1)
    driver.click("phone-0")
    assert not lan.is_let_in
    spare = Device(driver, link_for(driver, 0))
    spare.join()
    assert spare.hand == ["6S 9D"]
    driver.click("here-0")
    driver.click("done")
    assert not spare.is_let_in
    assert driver.scene.window_seats.people == [0]


def test_a_table_that_began_without_phones_can_have_one(driver):
    driver.go(PlayOn(RECORD))
    driver.go(Place.PHONES)
    assert table_of(driver).room.address is None
    driver.click("phone-1")
    minh = Device(driver, link_for(driver, 1))
    minh.join()
    driver.key(pygame.K_ESCAPE)
    assert (minh.hand, driver.scene.window_seats.people) == (["4S 7S QD"], [0])


def test_phones_come_back_to_a_continued_match_and_no_file_holds_a_token(make_driver, tmp_path):
    driver = make_driver(tmp_path)
    lan, minh = seat_everyone(driver, RECORD).values()
    first = {"name": "play", "cards": "3S", "at": lan.screen["at"]}
    lan.send("press", **first)
    minh.press("pass")
    lan.send("arrange", groups="9D | 6S")
    driver.app.store.export(driver.match.record)
    driver.close()
    for path in filter(lambda path: path.is_file(), tmp_path.rglob("*")):
        kept = [
            lan.token,
            lan.secret,
            *[mailbox.digest(lan.token.encode())] * (path.name != "phones.json"),
        ]
        assert not any(secret.encode() in path.read_bytes() for secret in kept), path
    lan.driver = driver = make_driver(tmp_path)
    driver.go(Place.CONTINUE)
    assert driver.app.router.host.away == (0, 1)
    assert (lan.hand, driver.scene.window_seats.people) == (["9D", "6S"], [])
    assert lan.send("press", **first | {"cards": "6S"}) == {"stale": True}
    assert lan.press("play", "6S") == {}


def test_seats_are_offered_again_if_the_old_port_is_taken(make_driver, tmp_path):
    driver = make_driver(tmp_path)
    seat_everyone(driver, written(["3S 6S", "4S 7S", "5S 8S"], who="ppp"))
    address = table_of(driver).room.address
    driver.close()
    with Address(*address).bind() as taken:
        taken.listen()
        driver = make_driver(tmp_path)
        assert isinstance(driver.go(Place.CONTINUE), SeatsScene)
    assert set(table_of(driver).whereabouts().values()) == {Where.OPEN}
    lan, minh = (Device(driver, link_for(driver, seat)) for seat in (0, 1))
    lan.join()
    assert lan.screen["message"]["text"] == "Waiting for Minh, Ánh to join"
    minh.join()
    assert [each.screen["message"]["text"] for each in (lan, minh)] == [
        "Waiting for Ánh to join"
    ] * 2


def test_a_table_at_rest_notices_a_hand_that_comes_back_to_the_computer(driver):
    seat_everyone(driver, RECORD)
    driver.run(10)
    for seat in (0, 1):
        table_of(driver).hand_to_computer(seat)
    driver.run(2)
    assert driver.find("lift")
