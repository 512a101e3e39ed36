"""Keeping the score of real cards, on the laptop and on a phone."""

import pygame
import pytest
from hypothesis import given, settings

from game.engine.record import Game, Seat
from game.engine.rules import PRESETS, parse_rules
from game.engine.scoring import result_of
from game.engine.typed import as_typed
from game.evening.lineup import with_real_cards, with_tables
from game.evening.standing import standing
from game.modes.score_pad.adjustment_form import AdjustmentForm
from game.modes.score_pad.entry import Entry, entry_in
from game.modes.score_pad.game_form import GameForm
from game.modes.score_pad.pad import ScorePad
from game.places import Place
from game.scenes.evening.podium import about_evening
from tests.engine.strategies import eventful_game
from tests.engine.test_typed import HOUSE_RULES, seeded
from tests.evening.family import gather, play_out
from tests.reader.listener import Listener

SEATS = tuple(map(Seat, ("An", "Bình", "Chi", "Dũng")))


def tapped(form, names):
    for name in names.split():
        form = form.screen()[1].by_name[name]
    return form


def blank(rules, players=4):
    return GameForm(Entry.blank(SEATS[:players], parse_rules(rules)))


def tap(pad, names):
    for name in names.split():
        assert pad.tap(name), name


def totals(evening):
    by_person = {row.person: row.points for row in standing(evening)}
    return [by_person[guest.id] for guest in evening.guests]


def type_in(end):
    """By the pad's own keys, as someone who had watched the game would."""
    typed = as_typed(end.rules, Game(end.dealt, end.leader, end.moves))
    form = GameForm(Entry.blank(SEATS[: end.players], end.rules))
    for seat in typed.order:
        form = tapped(form, f"face-{seat}")
    for seat, count in enumerate(typed.left):
        form = tapped(form, f"face-{seat} left-{count}" if count else "")
    for mark in typed.marks:
        if mark in form.entry.marks and mark.charge == "frozen":  # by its whole hand
            continue
        form = tapped(form, f"add-{mark.charge}")
        if form.adding:
            names = [f"seat-{mark.seat}", *[f"other-{mark.other}"] * (mark.other is not None)]
            names += [*(f"prize-{prize}" for prize in mark.prizes), *["add"] * bool(mark.prizes)]
            form = tapped(form, " ".join(names))
    return form


@settings(seeded, max_examples=40)
@given(eventful_game(HOUSE_RULES))
def test_any_game_can_be_tapped_in_and_read_back(end):
    form = type_in(end)
    assert form.game, form.screen()[0].problem
    assert form.game.points == result_of(end).scores
    assert entry_in(form.game) == form.entry


@pytest.mark.parametrize("preset", PRESETS)
def test_an_ordinary_game_takes_four_taps_at_most_before_save(preset):
    counting = PRESETS[preset].scoring in ("count", "big-two", "sam")
    form = tapped(
        blank(preset), "face-2 " + ("left-5 left-1 left-7" if counting else "face-1 face-0")
    )
    assert form.game.places == (3, 2, 1, 4)


def test_the_pad_says_why():
    chop = "add-chop other-3 seat-1 prize-red-two prize-quad add"
    form = tapped(blank("southern"), f"face-0 face-1 face-2 {chop} add-rot prize-black-two add")
    last = form.screen()[0].rows[-1]
    assert (last.player.name, last.standing, last.points) == ("Dũng", "Last", 3)
    assert list(last.lines) == [
        (-2, "Came last"),
        (6, "Stacked chop · red 2 + four of a kind, from Bình"),
        (-1, "Rot · black 2, to Chi"),
    ]


def test_what_cannot_have_happened_cannot_be_saved():
    form = tapped(blank("southern"), "add-frozen seat-0 face-0 face-1 face-2")
    assert form.game is None
    assert form.screen()[0].problem.startswith("“Frozen: An” does not fit")
    assert tapped(form, "remove-0").game.points == (2, 1, -1, -2)
    too_few = tapped(blank("northern", 2), "face-0 left-3 add-rot prize-quad add")
    assert too_few.game is None
    assert tapped(too_few, "face-1 left-4").game.points == (12, -12)


@pytest.mark.parametrize("typed", [{}, {"order": [9]}, {"order": 3}, {"order": [0], "left": "x"}])
def test_a_damaged_entry_is_not_read(typed):
    game = tapped(blank("classic"), "face-0").game
    assert (
        entry_in(game._replace(typed={k: v for k, v in game.typed.items() if typed} | typed))
        is None
    )


def test_an_evening_of_real_cards_in_the_window(driver):
    room, _phones = gather(driver, 0, 5)
    store, live = driver.app.store, room.live
    driver.click("real-0")
    for name in ("face-3", "face-1", "face-0", "save"):  # The pad has opened by itself.
        driver.click(name)
    assert totals(live.evening) == [-1, 1, -2, 2, 0]
    pad = driver.scene.pad
    assert pad.screen.message.endswith("Minh\xa0−2. Khoa in for Minh")
    driver.click("face-0")
    driver.click("back")
    driver.click("no")  # It asked before dropping the entry.
    tap(pad, "undo plain face-2 face-1 undo face-0 face-1 save")
    assert totals(live.evening) == [1, 2, -2, 2, 3]
    tap(pad, "page-adjust person-2 by+5 by-1 save")
    tap(pad, "game-0 face-1 face-0 face-1 save game-1 strike")
    assert totals(store.evenings.latest) == [1, -1, 2, 2, 0]
    assert [key.label for key in pad.screen.groups[0].keys] == [
        "Adjustment",
        "Game 2 · Struck out",
        "Game 1 · Real cards · Corrected",
    ]
    tap(pad, "game-1 strike page-0")
    assert totals(live.evening) == [3, 0, 2, 2, 3]
    assert next(key for key in pad.screen.keys if key.name == "plain").on
    assert store.current_match() is None  # No match was played, so there is nothing to rate.

    live.end()
    driver.go(Place.MENU)
    store.evenings.begin(live.evening._replace(id="next", began=live.evening.began + 9, games=()))
    driver.go(Place.HISTORY)
    driver.click("remedy")
    driver.scene.find("evenings").on_activate(0)
    driver.click("games")
    for name in ("game-2", "strike"):
        driver.click(name)
    assert totals(store.evenings.get(live.evening.id)) == [3, 0, -2, 2, 3]


def test_the_pad_asks_aloud_and_keeps_the_keyboard_on_what_comes_next(driver):
    live = gather(driver, 0, 3)[0].live
    live.change(lambda evening: evening._replace(rules=parse_rules("southern,scoring=count")))
    driver.click("real-0")
    reader, pad = Listener(driver), driver.scene.pad
    winner, second, third = (key.label for key in pad.screen.groups[0].keys)

    def press(label):
        driver.scene.focus_on(next(key.name for key in pad.screen.keys if key.label == label))
        driver.run(0.6)
        driver.key(pygame.K_SPACE)
        driver.run(0.1)
        return reader.heard()

    assert f"How many cards has {second} left?" in press(winner)
    assert f"3. How many cards has {third} left?" in press("3")
    assert f"{winner} +7" in press("4")
    assert reader.focused.name == "Save"
    press("Save")
    assert driver.scene.controls.focus.id == "face-0"


def test_a_dealt_game_can_be_priced_again_under_corrected_rules(driver):
    live = gather(driver, 0, 4)[0].live
    live.deal()
    play_out(live.tables[0].host)
    driver.run_until(lambda: live.evening.games, dt=0.5)
    before, pad = live.evening.games[0], ScorePad(driver.app.store, live)
    tap(pad, "game-0")
    assert sorted(row.points for row in pad.screen.rows) == sorted(before.points)
    live.set(rules=parse_rules("southern,instant=none,points_first=12"))
    tap(pad, "new-rules save")
    (after,) = live.evening.games
    gained = [new - old for new, old in zip(after.points, before.points, strict=True)]
    assert gained == [{1: 10, 4: -10}.get(place, 0) for place in before.places]
    assert (after.match, after.places) == (before.match, before.places)


def test_two_phones_cannot_enter_one_game_twice(driver):
    room, phones = gather(driver, 2, 2)
    live, (one, other) = room.live, phones.values()
    assert one.screen["pad"] is None
    assert one.send("pad", name="face-0", tap="early") == {"stale": True}
    live.change(lambda evening: with_real_cards(evening, 0, True))
    for phone in (one, other):
        for name in ("face-0", "face-0", "face-1", "face-2"):  # The first is sent again.
            assert phone.send("pad", name=name, tap=name) == {}
    assert [row["points"] for row in one.screen["pad"]["rows"]] == [2, 1, -1, -2]
    assert live.evening.present[0] not in one.raw_screen().decode()
    assert one.send("pad", name="save", tap="save") == {}
    assert other.send("pad", name="save", tap="save") == {"stale": True}
    assert totals(live.evening) == [2, 1, -1, -2]
    first, second = one.screen["pad"], other.screen["pad"]
    assert second["message"] == first["message"].replace(
        "Saved:", "Someone else saved this game first:"
    )
    assert (first["saved"], second["saved"]) == (True, False)
    assert one.request("/send", {"act": "pad", "name": ["save"]})[0] == 400


def test_the_scorekeeper_says_who_really_played(driver):
    live = gather(driver, 0, 6)[0].live
    live.change(lambda evening: with_real_cards(evening, 0, True))
    pad = ScorePad(driver.app.store, live, 0)
    tap(pad, "face-0 face-1 face-2 swap seat-0 other-1 save")
    assert totals(live.evening) == [0, 1, -1, -2, 0, 2]
    assert [seat.name for seat in live.awaited_at(0)][::3] == ["Bé Bi", "Khoa"]
    tap(pad, "page-games game-0 swap seat-1 other-0 save")
    assert totals(live.evening) == [1, 0, -1, -2, 0, 2]


def test_a_real_table_beside_a_dealt_one_is_entered_once_a_round(driver):
    live = gather(driver, 0, 8)[0].live
    live.change(lambda evening: with_real_cards(with_tables(evening, 2), 1, True))
    pad = ScorePad(driver.app.store, live, 1)
    assert not pad.tap("face-0")
    live.deal()
    tap(pad, "face-0 face-1 face-2 save")
    assert live.evening.result_at(1).seats == live.evening.tables[1].seats
    assert not pad.tap("face-0")


def test_a_phone_shows_the_last_game_that_counts_and_no_table_for_real_cards(driver):
    room, phones = gather(driver, 1, 3)
    live, phone = room.live, phones["Bà Nội"]

    def last_game():
        screen = phone.screen
        points = {row["player"]["name"]: row["points"] for row in screen["evening"]["rows"]}
        rows = sorted(screen["result"]["rows"], key=lambda row: row["seat"])
        assert all(row["total"] == points[row["player"]["name"]] and row["lines"] for row in rows)
        return screen["result"]["number"], tuple(row["points"] for row in rows)

    live.deal()
    play_out(live.tables[0].host)
    driver.run_until(lambda: live.evening.games, dt=0.5)
    live.change(lambda evening: with_real_cards(evening, 0, True))
    played, pad = live.evening.games[0].points, ScorePad(driver.app.store, live)
    assert (last_game(), phone.screen["watch"], phone.screen["tables"]) == ((1, played), None, [])
    live.set(rules=parse_rules("southern,instant=none,points_first=12"))
    tap(pad, "game-0 new-rules save")
    assert last_game() == (1, live.evening.games[0].points) != (1, played)
    tap(pad, "page-0 face-0 face-1 face-2 save")
    assert last_game() == (2, (12, 1, -1, -12))
    tap(pad, "page-games game-1 strike")
    assert last_game() == (1, live.evening.games[0].points)


@pytest.mark.parametrize("rules", ["southern,instant=none", "zheng,tribute=true"])
def test_the_lead_and_tribute_follow_a_game_of_real_cards(driver, rules):
    live = gather(driver, 0, 4)[0].live
    live.set(rules=parse_rules(rules))
    live.change(lambda evening: with_real_cards(evening, 0, True))
    tap(ScorePad(driver.app.store, live, 0), "plain face-2 face-0 face-3 save")
    live.change(lambda evening: with_real_cards(evening, 0, False))
    live.deal()
    game = live.tables[0].host.match.game
    if live.evening.rules.pays_tribute:
        assert (game.tribute.payer, game.tribute.payee) == (1, 2)
    else:
        assert game.leader == 2


def test_an_adjustment_shows_its_result_and_is_not_lost_with_the_window(driver):
    gather(driver, 0, 4)
    driver.click("real-0")
    scene = driver.scene
    tap(scene.pad, "face-0 face-1 face-2 save page-adjust person-1 by+10")
    driver.step()
    assert "+1 → +11" in scene.find("person-1").name
    assert scene.find("standing")
    pygame.event.post(pygame.Event(pygame.QUIT))
    driver.step()
    driver.click("no")
    assert driver.scene is scene
    tap(scene.pad, "save game-1 person-1 by+1")  # A correction starts from the total without it.
    driver.step()
    assert "+1 → +12" in scene.find("person-1").name


def test_only_the_page_that_gives_points_is_an_adjustment():
    rules = PRESETS["southern"]
    assert AdjustmentForm(SEATS, (0,) * len(SEATS), rules).screen()[0].is_adjustment
    assert not blank("southern").screen([], False)[0].is_adjustment


def test_every_pad_says_who_comes_in_for_whom(driver):
    live = gather(driver, 0, 5)[0].live
    live.change(lambda evening: with_real_cards(evening, 0, True))
    saving, other = (ScorePad(driver.app.store, live, 0) for _pad in range(2))
    assert other.screen.message == ""
    tap(saving, "face-3 face-1 face-0 save")
    assert other.screen.message == "Khoa in for Minh"
    tap(other, "face-0")
    assert other.screen.message == ""


def test_the_podium_beside_past_evenings_is_that_of_the_marked_row(driver):
    live, store = gather(driver, 0, 4)[0].live, driver.app.store
    live.change(lambda evening: with_real_cards(evening, 0, True))
    tap(ScorePad(store, live, 0), "face-3 face-1 face-0 save")
    live.end()
    older = live.evening
    newer = older._replace(id="next", began=older.began + 9 * 86400)
    store.evenings.begin(newer)
    driver.go(Place.MENU)
    driver.go(Place.EVENINGS)
    for key, evening in ((pygame.K_END, older), (pygame.K_HOME, newer)):
        driver.key(key)
        driver.step()
        shown = [widget.name for widget in driver.scene.controls.walk()]
        assert [each for each in (older, newer) if about_evening(each) in shown] == [evening]


def test_the_room_names_its_rules_wherever_the_name_fits(driver):
    room = gather(driver, 0, 4)[0]
    room.live.set(rules=parse_rules("southern,scoring=count"))
    driver.resize((1280, 720))
    driver.run(0.3)
    assert driver.find("rules").text == "Southern, counting cards"
    assert driver.faults() == []


def test_the_room_says_who_is_to_play(driver):
    room = gather(driver, 4)[0]
    room.live.deal()
    room.tab = "tables"
    driver.run(0.2)
    [seat] = [c for c in room.controls.all if c.name.endswith(", To play")]
    assert seat.selected
