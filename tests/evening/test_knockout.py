"""A knock-out: who goes through, what lasts, and what everyone is told."""

from collections import Counter

import pygame

from game.engine.record import Seat
from game.evening.knockout import bracket_of, switched
from game.evening.lineup import with_tables
from game.evening.model import Knockout
from game.evening.standing import standing
from game.modes.evening_words import deal_label, news_for, standing_note, standing_rows, verdict
from game.modes.score_pad.pad import ScorePad
from game.places import Place
from game.scenes.evening.standings import StandingsScene
from tests.evening.family import gather, play_out
from tests.evening.test_model import evening_of, picture, played


def seat_for(person):
    return Seat(person, profile=person)


def knockout_of(people, tables=2, **fields):
    return evening_of(people, people, tables, knockout=Knockout(), **fields)


def ranks(evening):
    return [(row.player.name, row.place, row.reached) for row in standing_rows(evening, seat_for)]


def decided():
    return played(played(knockout_of("abcdef"), "ace", "bdf", points=(30, 1, -1)), "dcba")


def test_it_is_won_in_its_final():
    assert picture(played(knockout_of("abcdef"), "ace", "bdf")) == "acbd ---- | ef"
    assert ranks(decided()) == [
        *(("d", 1, "Champion"), ("c", 2, "Runner-up")),
        *(("b", 3, "Third in the final"), ("a", 4, "Fourth in the final")),
        *(("e", 5, "Out in round 1"), ("f", 5, "Out in round 1")),
    ]


def test_its_result_outlasts_more_games_and_the_switch():
    evening = decided()
    medals = ranks(evening)[:4]
    assert deal_label(evening, seat_for) == "Play on for fun"
    assert picture(evening) == "acb- efd- | "
    evening = played(evening, "abc", "efd", points=(90, 0, 0))
    assert (ranks(evening)[:4], verdict(evening, seat_for)) == (medals, "d wins the evening")
    evening = switched(evening, False)
    assert "knock-out" not in standing_note(evening)
    evening = played(evening)
    assert (standing(evening)[0].person, ranks(evening)[0][2]) == ("e", "")
    assert ranks(switched(evening, True))[:4] == medals


def test_it_can_be_set_aside_for_a_game_between_rounds():
    evening = played(knockout_of("abcdef"), "ace", "bdf")
    evening = switched(played(switched(evening, False)), True)
    assert set(picture(evening).partition("|")[2].strip()) == {"e", "f"}


def tied(evening):
    """One round of Classic, in which each table's three losers hold as many cards."""
    evening = played(evening, "aceg", "bdfh", points=(3, -1, -1, -1))
    return evening.corrected(0, places=(1, 2, 2, 2)).corrected(1, places=(1, 2, 2, 2))


def test_a_tie_goes_by_points_a_game_and_says_so():
    evening = tied(knockout_of("abcdefgh").with_guest("g", head_start=1))
    assert news_for(evening, "g", seat_for)[0] == "You are through to the final"
    assert news_for(evening, "c", seat_for) == (
        "You are out of the knock-out",
        "g tied with c, and goes through on points a game.",
    )
    assert news_for(evening, "d", seat_for)[1].endswith("and goes through by lot.")
    assert news_for(evening, "a", seat_for) == ("You are through to the final", "")


def test_a_lot_favours_no_seat():
    evening = tied(knockout_of("abcdefgh"))
    draws = (bracket_of(evening._replace(id=f"evening-{n}")).alive for n in range(150))
    through = Counter(person for alive in draws for person in alive)
    assert all(35 < through[person] < 65 for person in "cdefgh")


def test_a_correction_changes_who_is_through_only_until_the_next_deal():
    evening = played(knockout_of("abcdef"), "ace", "bdf")
    assert "e" in bracket_of(evening.corrected(0, places=(3, 2, 1))).alive
    assert "e" in bracket_of(played(evening).corrected(0, places=(3, 2, 1))).out


def test_nobody_reaches_the_final_from_the_bench():
    evening = played(knockout_of("abcdefgh", tables=1), "abcd")
    assert picture(evening) == "efgh | abcd"
    assert picture(played(evening, "efgh")) == "efab | cdgh"


def test_it_reaches_its_final_though_people_go_home():
    evening = played(knockout_of("abcdefgh", tables=1), "abcd")
    for person in "efg":
        evening = evening.with_guest(person, here=False)
    assert picture(evening) == "abh- | cd"
    assert [row.person for row in standing(played(evening, "hba"))] == list("hbacd")


def test_a_finalist_who_goes_home_is_not_still_in_until_they_are_back():
    evening = played(knockout_of("abcdef"), "ace", "bdf")
    gone = evening.with_guest("a", here=False)
    assert ranks(gone)[3] == ("a", 4, "Gone home")
    assert ranks(gone.with_guest("a")) == ranks(evening)


def test_those_who_missed_the_final_are_ranked_by_points_whatever_kept_them_away():
    evening = played(knockout_of("abcdef"), "ace", "bdf").with_guest("a", here=False)
    evening = played(evening, "bdc").corrected(2, seats=tuple(map(seat_for, "bde")))
    assert ranks(evening)[3:5] == [("a", 4, "Missed the final"), ("c", 5, "Missed the final")]


def test_with_real_cards_it_needs_no_deal_and_ends_on_the_podium(driver):
    room, _phones = gather(driver, 0, 5)
    room.live.set(knockout=Knockout())
    driver.step()
    driver.click("real-0")
    for key in ("face-0", "face-1", "face-2", "save"):
        driver.click(key)
    assert driver.scene.pad.screen.message.endswith(
        "In the final: Bà Nội, … Thị Ánh Tuyết, Minh, Khoa"
    )
    assert driver.find("code")
    for key in ("face-2", "face-1", "face-0", "save"):
        driver.click(key)
    driver.step()
    driver.key(pygame.K_SPACE)  # which skips the podium
    driver.click("onward")
    assert isinstance(driver.scene, StandingsScene)
    assert verdict(room.live.evening, room.live.seat_for) == "Minh wins the evening"
    pad = ScorePad(driver.app.store, room.live, 0)
    assert (pad.screen.groups[0].title, pad.tap("face-0")) == ("Minh wins the evening", False)
    driver.go(Place.EVENING)
    assert driver.find("deal").text == "Play on for fun"
    assert driver.faults() == []
    assert all(map(pad.tap, ("play-on", "face-0", "face-1", "face-2", "save", "face-0")))
    assert [game.round for game in room.live.evening.games] == [1, 2, 3]


def test_the_room_and_every_phone_announce_it(driver):
    room, phones = gather(driver, 6)
    live = room.live
    live.change(lambda evening: with_tables(evening, 2))
    for control in ("options", "knockout", "close"):
        driver.click(control)

    def news():
        return Counter(phone.screen["evening"]["news"] for phone in phones.values())

    def deal(label):
        assert driver.find("deal").name == label
        driver.click("deal")
        titles = {phone.screen["title"] for phone in phones.values() if "hand" in phone.screen}
        for table in live.tables.values():
            play_out(table.host)
        driver.step()
        return titles

    assert news() == {"A knock-out begins with the next deal": 6}
    assert deal("Deal the knock-out") == {"Knock-out, round 1"}
    assert news() == {"You are through to the final": 4, "You are out of the knock-out": 2}
    out = [live.seat_for(person).name for person in bracket_of(live.evening).out]
    assert room.title() == "The final"
    assert not any(char.isdigit() for char in driver.find("bench-0").name)
    assert not room.find("seat-1-0")
    assert deal("Deal the final") == {"The final"}
    champion = live.seat_for(standing(live.evening)[0].person).name
    assert champion not in out
    assert phones[champion].screen["evening"]["news"] == "You win the evening!"
    assert news()[verdict(live.evening, live.seat_for)] == 5
    driver.run_until(lambda: driver.scene.find("next"), dt=0.5)
    driver.click("next")
    driver.key(pygame.K_SPACE)  # which skips the podium
    driver.click("onward")
    assert isinstance(driver.scene, StandingsScene)
