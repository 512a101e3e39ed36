"""Whatever shows or offers part of an evening follows it as it changes."""

import re

import pytest

from game.engine.rules import PRESETS
from game.engine.state import Charge
from game.engine.typed import Mark, TypedGame
from game.evening.knockout import switched
from game.evening.lineup import with_real_cards, with_tables
from game.evening.model import Rotation
from game.modes.evening_words import deal_label
from game.modes.score_pad.entry import Entry
from game.modes.score_pad.pad import ScorePad
from game.places import DealPage, Place, Replay, Review
from game.scenes.evening import podium
from game.scenes.evening.podium import EveningCeremony
from game.scenes.evening.standings import StandingsScene
from game.scenes.history.entries import as_it_counts, entry_row
from game.ui.theme import GOLD_DARK, MUTED
from tests.evening.family import gather, play_out, scan
from tests.evening.test_hosting import let_in
from tests.evening.test_knockout import decided, seat_for
from tests.evening.test_model import evening_of, picture, played
from tests.evening.test_score_pad import tap


def with_real_tables(driver, on_phones, on_laptop, tables, knockout=False):
    room, phones = gather(driver, on_phones, on_laptop)
    room.live.change(lambda evening: switched(with_tables(evening, tables), knockout))
    for number in range(tables):
        room.live.change(lambda evening, n=number: with_real_cards(evening, n, True))
    return room.live, phones


def crowned(driver):
    """Whom the podium names, once it has been skipped to its end."""
    driver.step()
    assert isinstance(driver.scene, EveningCeremony)
    driver.click((1, 1))
    return driver.scene._everyone[0].name


def after_a_final(driver):
    live, _phones = with_real_tables(driver, 0, 4, 1, knockout=True)
    pad = ScorePad(driver.app.store, live, 0)
    tap(pad, "face-3 face-2 face-1 save")
    assert crowned(driver) == "Lan"
    return live, pad


def test_a_podium_that_is_up_follows_a_correction_of_the_final(driver):
    live, pad = after_a_final(driver)
    shown = driver.scene
    live.change_guest(live.evening.present[0], here=False)
    driver.step()
    assert driver.scene is shown, "someone going home changes no place"
    tap(pad, "page-games game-0 face-3 face-2 face-3 face-1 save")
    assert crowned(driver) == "Minh"
    tap(pad, "game-0 strike")
    driver.step()
    assert isinstance(driver.scene, StandingsScene)
    tap(pad, "game-0 strike")
    assert crowned(driver) == "Minh"


def test_a_corrected_champion_gets_the_podium_and_so_does_the_end(driver):
    _live, pad = after_a_final(driver)
    driver.click("onward")
    driver.click("games")
    tap(pad, "page-games game-0 face-3 face-2 face-3 face-1 save")
    driver.click("back")
    assert crowned(driver) == "Minh"
    for control in ("onward", "end", "yes"):
        driver.click(control)
    assert crowned(driver) == "Minh"
    for control in ("onward", "reopen"):
        driver.click(control)
    assert isinstance(driver.scene, StandingsScene)


@pytest.mark.parametrize("people", [1, 4])
def test_history_neither_shows_nor_discards_a_game_on_an_evenings_table(driver, people):
    live, store = gather(driver, 0, people)[0].live, driver.app.store
    live.deal()
    play_out(live.tables[0].host)
    live.deal()
    play_out(live.tables[0].host, 2)
    record = live.tables[0].host.match.record
    driver.go(Place.MENU)
    store.history.unfinished()
    driver.go(Place.HISTORY)
    history = driver.scene
    assert any("Family evening · Game 1" in text for text in driver.texts())
    driver.choose("kind", "unfinished")
    assert any("Family evening · Game 2" in text for text in driver.texts())
    assert [bool(history.find(name)) for name in ("resume", "export", "discard")] == [1, 0, 0]
    copy = record._replace(id="")
    for destination in (Replay(copy, 0), Review(copy, 0), DealPage(copy, 0)):
        driver.go(destination)
        assert driver.scene is history
    store.discard_match(record.id)
    assert store.is_open(record.id)


def open_tab(phone):
    return next(key["label"] for key in phone.screen["pad"]["tabs"] if key["on"])


def test_a_phones_pad_turns_to_its_owners_table(driver):
    live, phones = with_real_tables(driver, 7, 0, 2, knockout=True)
    first, second = ([phones[seat.name] for seat in live.awaited_at(n)] for n in range(2))
    assert {open_tab(phone) for phone in first} == {"Table 1"}
    assert {open_tab(phone) for phone in second} == {"Table 2"}
    first[0].send("pad", name="page-1", tap="look")
    assert open_tab(first[0]) == "Table 2"
    for phone, taps in ((first[1], "face-0 face-1 face-2 save"), (second[0], "face-0 face-1 save")):
        for name in taps.split():
            assert phone.send("pad", name=name, tap=name) == {}
    assert {open_tab(phone) for phone in phones.values()} == {"Table 1"}, "only the final is left"
    assert second[0].screen["pad"]["message"].startswith("Saved")


def test_people_at_two_real_tables_can_be_said_to_have_changed_places(driver):
    live, _phones = with_real_tables(driver, 0, 8, 2)
    one, two = (ScorePad(driver.app.store, live, number) for number in range(2))
    (a, *rest), (b, *others) = live.awaited_at(0), live.awaited_at(1)
    tap(one, "face-0 face-1 face-2 swap seat-0 other-0 save")
    assert (live.evening.games[0].seats, live.awaited_at(1)) == ((b, *rest), (a, *others))
    tap(one, "page-games game-0 swap seat-0")
    tap(two, "face-0 face-1 face-2 save")
    tap(one, "other-0 save")
    assert [game.seats for game in live.evening.games] == [(a, *rest), (b, *others)]
    assert [table.seats for table in live.evening.tables] == [(a, *rest), (b, *others)]


def test_nobody_who_holds_a_dealt_hand_played_at_a_real_table(driver):
    live = gather(driver, 0, 8)[0].live
    live.change(lambda evening: with_real_cards(with_tables(evening, 2), 1, True))
    live.deal()
    pad = ScorePad(driver.app.store, live, 1)
    assert not pad.tap("swap")
    tap(pad, "face-0 face-1 face-2 save page-games game-0")
    assert not pad.tap("swap")


def test_rules_that_change_during_a_game_are_said_to_wait(driver):
    room, _phones = gather(driver, 0, 2)
    room.live.deal()
    driver.click("rules")
    driver.click("northern")
    driver.click("use")
    assert room.live.evening.rules == PRESETS["northern"]
    assert "The new rules begin with the next deal." in driver.texts()


@pytest.mark.parametrize(
    ("rotation", "expected"), [(Rotation.LAST, "acef | dbg"), (Rotation.WINNER, "bceg | dfa")]
)
def test_a_table_that_is_taken_away_queues_by_its_result(rotation, expected):
    evening = played(evening_of("abcdefg", "abcdefg", 2, rotation=rotation), "aceg", "fdb")
    assert picture(with_tables(evening, 1)) == expected


def test_someone_who_goes_home_is_told_goodbye_and_does_not_get_up_again(driver):
    room, phones = gather(driver, 2, 1)
    live, phone = room.live, phones["Bà Nội"]
    live.deal()
    play_out(live.tables[0].host)
    live.change_guest(live.evening.present[0], here=False)
    driver.step()
    assert deal_label(live.evening, live.seat_for) == "Next game"
    assert phone.join()["question"] == "Goodbye, Bà Nội"
    assert phone.send("join", secret=live.evening.door.secret, sure=True) == {}
    phone.pick("Bà Nội")
    assert "would like to join" in let_in(driver)
    assert phone.screen["evening"]["own"] == "Bà Nội"


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("same", [False, True])
def test_a_removed_player_comes_back_only_if_the_phone_picks_them(driver, same, late):
    live, profiles = gather(driver, 0, 2)[0].live, driver.app.store.profiles
    old = profiles.add("Minh", "cat", "sky")
    profiles.remove(old.id)
    if late:
        live.deal()
    phone = scan(driver)
    assert "Minh" not in [person["name"] for person in phone.screen["people"]]
    phone.send("sit", name="Minh")
    assert [person["name"] for person in phone.screen["people"]] == ["Minh"]
    assert not profiles.get(old.id)
    phone.pick("Minh") if same else phone.send("sit", name="Minh", new=True)
    if late:
        assert not profiles.get(old.id)
        let_in(driver)
    assert phone.screen["evening"]["own"] == "Minh"
    assert (bool(profiles.get(old.id)), live.evening.present[-1] == old.id) == (same, same)


def test_the_picture_heads_its_figures_and_keeps_each_label_on_one_line(driver, monkeypatch):
    drawn, draw = {}, podium.text.draw_text

    def note(surface, words, style, rect, *more, **options):
        drawn[words] = podium.text.shorten(words, style, rect.w)
        return draw(surface, words, style, rect, *more, **options)

    monkeypatch.setattr(podium.text, "draw_text", note)
    podium.podium_picture(driver.app, decided(), seat_for)
    for words in ("Points", "A game", "Fourth in the final · 2 games"):
        assert drawn[words] == words


def test_the_pad_names_a_game_that_is_struck_out_and_moves_on_with_the_round(driver):
    live, _phones = with_real_tables(driver, 0, 4, 1)
    store = driver.app.store
    own, other = ScorePad(store, live, 0, live.evening.present[0]), ScorePad(store, live, 0)
    tap(own, "face-0 face-1 face-2 save page-games game-0 strike")
    assert (own.screen.message, own.screen.saved) == ("Struck out: Game 1.", False)
    tap(own, "game-0 strike")
    assert own.screen.message == "Counted again: Game 1."
    tap(own, "game-0 face-0 face-1 face-0 face-2 save")
    assert own.screen.message.startswith("Saved:")
    tap(other, "face-0 face-1 face-2 save")
    assert [key.name for key in own.screen.tabs if key.on] == ["page-0"]
    assert own.screen.message == ""


@pytest.mark.parametrize("struck", [False, True])
def test_history_marks_a_dealt_game_whose_score_has_changed(driver, struck):
    live = gather(driver, 0, 7)[0].live
    live.deal()
    play_out(live.tables[0].host)
    points = (77,) * 4
    change = {"struck": True} if struck else {"points": points, "typed": {"corrected": True}}
    live.change(lambda evening: evening.corrected(0, **change))
    driver.go(Place.MENU)
    driver.go(Place.HISTORY)
    driver.wait_for_storage()
    for shown in (driver.scene._row(0), driver.scene._details(driver.scene.entry(0), True)):
        assert ("Struck out" if struck else "Corrected") in words_in(shown)
        figures = [w for w in shown.walk() if re.fullmatch(r"[+−]\d+", getattr(w, "text", ""))]
        assert figures
        assert all(w._ink == MUTED if struck else w.text == "+77" for w in figures)
    assert not driver.faults()
    driver.click("evenings")
    assert "and 4 more" in words_in(driver.scene._row(0)), "three faces stand for seven people"


@pytest.mark.parametrize("instant", [False, True])
def test_history_takes_every_place_of_a_corrected_game_from_the_correction(driver, instant):
    live = gather(driver, 0, 4)[0].live
    live.deal()
    play_out(live.tables[0].host)
    played = live.evening.games[0]
    order = tuple(sorted(range(4), key=played.places.__getitem__, reverse=True))
    marks = (Mark(Charge.INSTANT_WIN),) * instant
    typed = TypedGame(order[:1] if instant else order, (0,) * 4, marks)
    game = Entry(played.seats, PRESETS["southern"], typed).scored()
    fields = "points", "places", "rules", "typed", "frozen"
    live.change(lambda evening: evening.corrected(0, **{f: getattr(game, f) for f in fields}))
    driver.go(Place.MENU)
    driver.go(Place.HISTORY)
    driver.wait_for_storage()
    store, entry = driver.app.store, driver.scene.entry(0)
    places = ["First", "Second", "Third", "Last"]
    shown = [
        words for words in words_in(driver.scene._details(entry, pictured=True)) if words in places
    ]
    assert shown == (places[:1] if instant else places)
    entry = as_it_counts(store, entry)
    row = entry_row(driver.app, store, entry, entry.standings[order[-1]], False)
    assert ("lost to an instant win" if instant else "came last") in " ".join(words_in(row))


def words_in(row):
    return [getattr(widget, "text", "") for widget in row.walk()]


def test_a_line_parts_the_columns_of_the_picture(driver):
    evening = played(evening_of("abcd"), "abcd")
    drawn = podium.podium_picture(driver.app, evening, seat_for)
    middle, y = drawn.width // 2, drawn.height - 115
    assert drawn.get_at((middle, y))[:3] == GOLD_DARK
    assert len({drawn.get_at((middle + x, y))[:3] for x in (*range(-60, 0), *range(4, 60))}) == 1
