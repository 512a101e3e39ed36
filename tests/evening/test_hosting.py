"""An evening in the window, with phones on the real server."""

from dataclasses import replace

import pygame
import pytest

from game.engine.rules import parse_rules
from game.engine.typed import TypedGame
from game.engine.view import ONLOOKER
from game.evening.lineup import with_tables
from game.modes.score_pad.entry import Entry
from game.phones import mailbox
from game.places import DroppedFile, EveningOnPhones, Place
from game.scenes.evening.podium import PICTURE_WIDTH
from game.scenes.evening.room import RoomScene
from game.scenes.phones.knock import KnockDialog
from game.scenes.table.scene import TableScene
from game.ui.dialog import Dialog
from tests.evening.family import gather, play_out, scan
from tests.phones.devices import Device


def names_at(driver):
    return [seat.name for seat in driver.match.seats]


def let_in(driver, answer="admit"):
    driver.run_until(lambda: isinstance(driver.scene, KnockDialog), dt=0.3)
    words = driver.scene.text
    driver.click(answer)
    return words


def test_returning_people_are_three_clicks_from_a_card_and_their_phones_know_them(
    make_driver, tmp_path
):
    driver = make_driver(tmp_path)
    room, phones = gather(driver, 2, on_laptop=4)
    driver.click("deal")
    play_out(driver.app.router.host)
    room.live.end()
    driver.close()
    driver = make_driver(tmp_path)
    for control in ("evening", "again", "deal"):
        driver.click(control)
    assert isinstance(driver.scene, TableScene)
    assert len(driver.app.router.evening.live.evening.present) == 6
    grandmother = phones["Bà Nội"]
    grandmother.driver = driver
    assert len(grandmother.hand[0].split()) == 13
    assert [len(each.games) for each in driver.app.store.evenings.all()] == [0, 1]


def test_a_first_run_prints_the_link_and_makes_no_stray_player(driver):
    links = []
    driver.click("evening")
    driver.go(EveningOnPhones(links.append))
    lan = Device(driver, links[0])
    assert (lan.join(), lan.screen["people"]) == ({}, [])
    assert lan.send("sit", name="  Ba\u0300 Tư\u202e ") == {}  # a bot's name, too
    assert [person["name"] for person in lan.screen["people"]] == ["Bà Tư"]
    assert [profile.name for profile in driver.app.store.profiles.all()] == ["Bà Tư"]
    driver.click("deal")
    assert names_at(driver).count("Bà Tư") == 1


def test_a_typed_name_is_asked_about_and_neither_splits_nor_merges_anyone(driver):
    profiles = driver.app.store.profiles
    for name in ("Nguyễn Thị Ánh", "Minh", "Lê Minh"):
        profiles.add(name, "cat", "sky")
    room = driver.go(Place.EVENING).phones.room
    anh = Device(driver, f"http://{room.address}/")
    anh.send("join", code=room.guests.invitations[""].code, name="Nguyen Thi Anh")
    let_in(driver)
    assert [person["name"] for person in anh.screen["people"]] == ["Nguyễn Thị Ánh"]
    anh.pick("Nguyễn Thị Ánh")
    assert anh.screen["evening"]["own"] == "Nguyễn Thị Ánh"
    minh = scan(driver)
    minh.send("sit", name="minh")
    assert [person["name"] for person in minh.screen["people"]] == ["Minh", "Lê Minh"]
    assert "tell you apart" in minh.send("sit", name="minh", new=True)["text"]
    minh.send("sit", name="Minh nhỏ", new=True)
    assert len(profiles.all()) == 4


def test_a_latecomer_waits_on_the_bench_and_the_next_deal_says_for_whom(driver):
    room, phones = gather(driver, 4)
    driver.click("deal")
    late = scan(driver)
    late.send("sit", name="Hoa")
    assert late.screen == {"screen": "knocking"}
    assert "Hoa would like to join" in let_in(driver)
    play_out(driver.app.router.host, 1)
    screen = late.screen
    assert (screen["status"], screen["watch"]["top"] is None) == ("You are next in", False)
    play_out(driver.app.router.host)
    last = room.live.seat_for(room.live.evening.games[0].finishers[-1]).name
    someone = next(phone for name, phone in phones.items() if name != last)
    assert someone.action("next")["label"].startswith("Deal: Hoa in for ")
    driver.go(Place.EVENING)
    assert someone.action("next") is None, "the host has the seats open"
    room.live.set(rules=parse_rules("sam,instant=none"))
    driver.click("follow-0")
    someone.press("next")
    assert len(late.hand[0].split()) == 10
    assert (phones[last].screen["screen"], phones[last].screen["result"]["number"]) == ("bench", 1)
    points = {row["player"]["name"]: row["points"] for row in late.screen["evening"]["rows"]}
    assert all(plate["total"] == points[plate["player"]["name"]] for plate in late.screen["plates"])
    assert sorted(points.values()) == sorted([0, *room.live.evening.games[0].points])


def test_a_lost_phone_knocks_under_its_own_name(driver):
    _room, phones = gather(driver, 2)
    driver.click("deal")
    old, new = phones["Bà Nội"], scan(driver)
    hand = old.hand
    new.pick("Bà Nội")
    assert "will get their cards" in let_in(driver)
    assert (new.hand, old.is_let_in) == (hand, False)


@pytest.mark.parametrize("answer", ["admit", "turn-away"])
def test_a_token_from_a_second_address_must_knock(driver, answer, monkeypatch):
    _room, phones = gather(driver, 2)
    driver.click("deal")
    first = phones["Bà Nội"]
    second, hand = Device(driver, f"http://{first.address}/", source="127.0.0.99"), first.hand
    second.token = first.token
    assert not second.is_let_in
    assert (second.join(), second.screen) == ({}, {"screen": "knocking"})
    let_in(driver, answer)
    monkeypatch.setattr(mailbox, "AWAY_SECONDS", 0)  # Waiting for the first to sleep is no help.
    holder, other = (second, first) if answer == "admit" else (first, second)
    assert (holder.hand, other.is_let_in) == (hand, False)


@pytest.mark.parametrize("moved", [False, True])
def test_neither_silence_nor_a_restart_lets_a_token_in_from_elsewhere(
    make_driver, tmp_path, monkeypatch, moved
):
    driver = make_driver(tmp_path)
    phone = gather(driver, 1)[1]["Bà Nội"]
    driver.click("deal")
    hand, own, other = phone.hand, phone.source, ("127.0.0.99", 0)
    monkeypatch.setattr(mailbox, "AWAY_SECONDS", 0)
    phone.source = other
    assert not phone.is_let_in
    if moved:
        phone.join()
        let_in(driver)
        own, other = other, own
    driver.close()
    phone.driver = make_driver(tmp_path)
    phone.driver.click("continue")
    phone.source = other
    assert not phone.is_let_in
    phone.source = own
    assert phone.hand == hand


def test_a_token_that_scans_in_while_its_owner_is_out_of_the_room_takes_no_seat(driver):
    room, phones = gather(driver, 1)
    owner, person = phones["Bà Nội"], room.live.evening.present[0]
    room.live.change_guest(person, here=False)
    driver.step()
    other = Device(driver, room.phones.room.link(""), source="127.0.0.99")
    other.token = owner.token
    assert other.join() == {}
    room.live.change_guest(person)
    driver.step()
    assert (owner.is_let_in, other.is_let_in) == (True, False)


def test_a_locked_phone_keeps_its_person_before_the_first_deal(driver, monkeypatch):
    phone = gather(driver, 1)[1]["Bà Nội"]
    monkeypatch.setattr(mailbox, "AWAY_SECONDS", 0)
    other = scan(driver)
    other.pick("Bà Nội")
    assert (other.screen, phone.is_let_in) == ({"screen": "knocking"}, True)


def test_the_laptop_takes_hands_from_one_table_at_a_time(driver):
    room, phones = gather(driver, 4)
    live = room.live
    live.change(lambda evening: with_tables(evening, 2))
    driver.click("deal")
    first, second = (phones[table.seats[0].name] for table in live.evening.tables)
    assert second.send("device", phone=False) == {}
    assert second.screen["watch"]["table"] == 1
    refusal = "Table 2 has the laptop until its game is over."
    assert first.send("device", phone=False)["text"] == refusal
    driver.click("seat-0-0")
    driver.choose("device", False)
    assert refusal in str(driver.app.toasts.messages)
    assert first.hand
    play_out(live.tables[1].host)
    assert first.send("device", phone=False) == {}


def test_a_phone_at_the_table_shows_a_result_as_it_was_corrected(driver):
    room, phones = gather(driver, 4)
    driver.click("deal")
    play_out(driver.app.router.host)
    game = room.live.evening.games[0]
    last = game.places.index(max(game.places))
    order = [last, *(seat for seat in range(4) if seat != last)]
    typed = Entry(game.seats, game.rules, TypedGame(tuple(order), (0,) * 4)).scored()
    told = {"points": typed.points, "places": typed.places, "typed": typed.typed}
    room.live.change(lambda evening: evening.corrected(0, **told))
    assert phones["Lan"].screen["result"]["winner"] == last


def test_any_phone_can_have_any_game_explained(driver):
    room, phones = gather(driver, 5)
    for _ in range(2):
        room.live.deal()
        play_out(room.live.tables[0].host)
    first = room.live.evening.games[0]
    room.live.change(lambda evening: evening.corrected(1, struck=True))
    for phone in phones.values():
        listed = [(game["number"], game["title"]) for game in phone.send("games")["games"]]
        assert listed == [(0, "Game 2 · Struck out"), (1, "Game 1")]
        rows = sorted(phone.send("explain", game=1)["result"]["rows"], key=lambda row: row["seat"])
        assert [(row["points"], row["total"]) for row in rows] == [(n, n) for n in first.points]
    assert phone.send("explain", game=3) == {"result": None}


def test_sixteen_phones_fill_four_tables_and_a_restart_brings_them_all_back(make_driver, tmp_path):
    driver = make_driver(tmp_path)
    room, phones = gather(driver, 16)
    assert "room for 16" in scan(driver).send("sit", name="Hoa")["text"]
    room.live.change(lambda evening: with_tables(evening, 4))
    driver.click("deal")
    assert isinstance(driver.scene, RoomScene)
    for table in room.live.tables.values():
        play_out(table.host, 2)
    driver.step()
    held = room.live.tables[3].host.match.view(0).counts
    names = [driver.find(f"seat-3-{n}").name.removesuffix(", To play") for n in range(4)]
    assert [name.split()[-2] for name in names] == list(map(str, held))
    assert sum(held) < 52
    hands, door = [phone.hand for phone in phones.values()], room.live.evening.door
    driver.close()
    driver = make_driver(tmp_path)
    driver.click("continue")
    for phone in phones.values():
        phone.driver = driver
    assert [phone.hand for phone in phones.values()] == hands
    assert driver.scene.live.evening.door == door
    driver.click("follow-2")
    assert driver.scene.screen.hand.groups == ()


def test_aids_belong_to_one_person_and_shared_screens_suit_everyone(driver):
    room, phones = gather(driver, 2)
    driver.click("edit-0")
    for control in ("hints", "large_cards", "card_help", "close"):
        driver.click(control)
    profiles = driver.app.store.profiles
    profiles.update(replace(profiles.all()[0], language="vi", text_size=1.25))
    room.live.change_guest(profiles.add("Hoa", "cat", "sky").id, on_phone=True)
    driver.click("deal")
    aids = [(bool(phone.action("hint")), phone.screen["large"]) for phone in phones.values()]
    assert aids == [(True, True), (False, False)]
    driver.key(pygame.K_SPACE)
    driver.step()
    assert driver.app.settings.text_size == 1.25
    assert driver.app.languages() == ["en", "vi"]
    said = driver.scene._for_all(driver.scene.screen)
    assert said.detail not in ("", said.text)
    driver.go(Place.MENU)
    driver.click("yes")
    assert driver.app.settings.text_size == 1


def test_two_taps_swap_two_people_and_the_podium_can_be_kept(driver):
    gather(driver, 0, on_laptop=5)
    driver.choose("tab", "tables")
    for control in ("seat-0-0", "bench-0", "deal"):
        driver.click(control)
    assert names_at(driver)[0] == "Khoa"
    play_out(driver.app.router.host)
    driver.go(Place.STANDINGS)
    for control in ("end", "yes", (1, 1), "onward", "picture"):
        driver.click(control)
    (picture,) = (driver.app.store.folder / "exports").glob("*.png")
    assert pygame.image.load(picture).width == PICTURE_WIDTH
    title = driver.app.scenes[-2].title()
    assert title.endswith("wins the evening")
    driver.go(Place.MENU)
    driver.go(Place.HISTORY)
    driver.wait_for_storage()
    driver.click("evenings")
    driver.key(pygame.K_RETURN)
    assert driver.scene.title() == title


def test_tribute_and_the_lead_follow_people_to_other_seats(driver):
    room, _phones = gather(driver, 0, on_laptop=4)
    room.live.set(rules=parse_rules("zheng,tribute=true"))
    driver.click("deal")
    play_out(driver.app.router.host)
    winner, *_others, last = room.live.evening.games[0].finishers
    driver.go(Place.EVENING)
    for control in ("seat-0-0", "seat-0-3", "seat-0-1", "seat-0-2", "deal"):
        driver.click(control)
    tribute, seats = driver.match.game.tribute, driver.match.seats
    assert (seats[0].name, seats[tribute.payer].profile, seats[tribute.payee].profile) == (
        "Lan",
        last,
        winner,
    )


@pytest.mark.parametrize("cause", ["knock", "knock over a question", "file", "join code"])
def test_whatever_opens_over_a_hand_drops_the_curtain(driver, cause, tmp_path):
    gather(driver, 0, on_laptop=4)
    driver.click("deal")
    table = driver.scene
    driver.run_until(lambda: table.find("lift") and table.window_seats.can_lift, dt=0.3)
    driver.click("lift")
    seats, holder = table.window_seats, table.window_seats.on_show
    if "question" in cause:
        question = Dialog(driver.app, "Break up your four of a kind?", "", [])
        question.private = True
        driver.app.push(question)
    assert table.screen.hand.groups
    if "knock" in cause:
        scan(driver).send("sit", name="Hoa")
        driver.run_until(lambda: isinstance(driver.scene, KnockDialog), dt=0.3)
    else:
        driver.go(DroppedFile(str(tmp_path / "none.json")) if cause == "file" else Place.PHONES)
    assert driver.app.scenes[-2] is table
    assert (seats.on_show, seats.curtain, table.screen.hand.groups) == (ONLOOKER, holder, ())


@pytest.mark.parametrize("answer", ["admit", "turn-away"])
def test_the_tab_of_an_earlier_evening_may_knock_once_under_its_owners_name(driver, answer):
    room, phones = gather(driver, 1)
    phone = phones["Bà Nội"]
    driver.click("deal")
    play_out(driver.app.router.host)
    room.live.end()
    driver.go(Place.MENU)
    driver.step()
    driver.go(Place.EVENING)
    assert (phone.join()["question"], phone.is_let_in) == ("Are you Bà Nội?", False)
    assert phone.send("join", secret="old", sure=True) == {}
    assert "Bà Nội would like to join" in let_in(driver, answer)
    if answer == "admit":
        assert phone.screen["evening"]["own"] == "Bà Nội"
    else:
        assert "no longer open" in phone.send("join", secret="old", sure=True)["text"]
