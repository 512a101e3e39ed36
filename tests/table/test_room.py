"""Everything at the table has its own room, even in the smallest window and the largest text."""

from itertools import chain, combinations
from unittest.mock import patch

import pygame
import pytest
from pygame import Rect

from game.places import Place
from game.ui import festive, text
from game.ui.board.geometry import Geometry
from game.ui.board.poses import GESTURES, REST, mood_while
from game.ui.theme import Theme
from game.ui.widgets import CardRow
from tests.table.test_board import SIZES, outline
from tools.contact_sheet.catalogue import all_shots, staged

LONGEST = "Nghiêng nghiêng chiếc nón, thương quá người ơi!!"
SHOTS = [
    "table/table-answering",
    "table/table-hint-plan",
    "table/table-instant-win",
    "table/table-all-revealed",
    "table/table-onlookers",
    "learn/puzzle-refuted",
    "journey/table",
]


def overlaps(things):
    """The pairs of different names whose rectangles touch."""
    return [
        (one, other)
        for (one, a), (other, b) in combinations(things, 2)
        if a.colliderect(b) and one != other
    ]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("text_size", [1, 1.25])
def test_no_two_rooms_overlap(size, players, text_size):
    window = Rect((0, 0), size)
    table = Geometry(window, Theme(size, text_size), players, 0, True, large=True, crowded=True)
    rooms = [(name, getattr(table, name)()) for name in ("tools", "title", "message")]
    rooms += [(side, table.wing(side)) for side in ("left", "right")]
    rooms.append(("pile", table.pile_room))
    for seat in range(players):
        rooms += [(f"plate {seat}", table.plate(seat)), (f"speech {seat}", table.speech(seat))]
        if seat:
            rooms += [(f"face {seat}", table.portrait(seat)), (f"gain {seat}", table.gain(seat))]
    assert overlaps(rooms) == []
    assert all(window.contains(room) for _name, room in rooms)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("players", "count"), [(2, 13), (3, 18), (4, 13), (4, 1)])
@pytest.mark.parametrize("text_size", [1, 1.25])
def test_revealed_hands_are_clear_of_plates_shoulders_and_each_other(
    size, players, count, text_size
):
    table = Geometry(Rect((0, 0), size), Theme(size, text_size), players, 0, True, revealed=True)
    rooms = [("pile", table.pile_room), *((side, table.wing(side)) for side in ("left", "right"))]
    for seat in range(1, players):
        cards = [outline(spot) for spot in table.held_by(seat, count, face_up=True)]
        rooms += [(f"cards {seat}", card) for card in cards]
        rooms += [(f"plate {seat}", table.plate(seat)), (f"gain {seat}", table.gain(seat))]
        shoulders = table.eyes(seat).y + REST.joints(1)[0].y * table.figure_scale
        assert min(card.top for card in cards) > shoulders
    assert overlaps(rooms) == []


def test_no_arm_reaches_under_its_plate():
    table = Geometry(Rect(0, 0, 960, 600), Theme((960, 600), 1.25), 4, 0, True)
    for _seconds, pose in chain(*GESTURES.values()):
        wrist = (pose.free.joints(1)[2] + (0, pose.sink)) * table.figure_scale + table.eyes(2)
        assert wrist.y < table.plate(2).top


@pytest.mark.parametrize("seed", range(8))
def test_no_envelope_falls_across_a_face(seed):
    table = Geometry(Rect(0, 0, 960, 600), Theme((960, 600)), 4, 0, True)
    faces = [table.portrait(seat) for seat in (1, 2, 3)]
    for envelope in festive.shower(1, table.rect, 1.4, ("envelope",), faces, seed):
        while envelope.age < envelope.life:
            envelope.step(1 / 30)
            assert envelope.rect.scale_by(0.7).collidelist(faces) < 0


def test_a_loser_does_not_smile_while_speaking():
    assert [mood_while(stance, "happy") for stance in ("slump", "sigh", "wait")] == [
        "sad",
        "neutral",
        "happy",
    ]


def test_a_toast_leaves_the_opening_instruction_alone():
    with staged(all_shots()["table/table-opening"], (960, 600), "en", 1.0) as driver:
        driver.app.change_settings(show_order=True)
        driver.app.toast("The unfinished match is kept under History.")
        driver.run(0.4)
        [(_words, toast)] = driver.app.toasts.places
        assert not toast.colliderect(driver.scene.board.geometry.message())


def test_a_lone_persons_hint_has_large_cards_a_whole_pile_and_nothing_else():
    with staged(all_shots()["table/table-long-plan"], (960, 600), "vi", 1.25) as driver:
        table = driver.scene
        widgets = chain(*(widget.walk() for widget in table.controls.widgets))
        assert min(each.rect.h for each in widgets if isinstance(each, CardRow)) >= 38
        assert not driver.find("no-order")
        assert 0 not in table.effects.speech.bubbles
        geometry = table.board.geometry
        assert geometry.wing("left").collidelist([w.rect for w in table.controls.widgets]) < 0
        [laid] = geometry.laid(1, table.window_seats.view.pile[-1].play.cards, on_top=True)
        assert laid.width == geometry.pile_width
        assert table.board.caption_lift is None


def test_a_toast_keeps_off_a_pages_buttons(driver):
    driver.go(Place.MENU)
    driver.app.toast("The unfinished match is kept under History.")
    for place in (Place.MENU, Place.SETUP):
        driver.go(place)
        driver.run(0.4, 0.2)
        [(_words, toast)] = driver.app.toasts.places
        assert driver.scene.rect.contains(toast)
        assert [c.id for c in driver.scene.controls.all if c.rect.colliderect(toast)] == []


def test_a_second_try_ends_below_the_pile_with_no_banner_under_it():
    with staged(all_shots()["moments/retried"], (960, 600), "en", 1.0) as driver:
        table, [panel] = driver.app.stage.scenes[-2], driver.scene.controls.widgets
        assert not table.effects.banners.queue
        assert not panel.rect.colliderect(table.board.geometry.pile_room)


def test_passing_on_ones_own_lead_is_refused_with_its_reason():
    with staged(all_shots()["table/table-opening"], (960, 600), "en", 1.0) as driver:
        driver.key(pygame.K_p)
        assert driver.scene.screen.message.text == "You lead, so you cannot pass"


def test_the_curtains_buttons_are_never_unavailable_and_have_no_tooltips():
    with staged(all_shots()["table/table-curtain"], (960, 600), "en", 1.0) as driver:
        seats = driver.scene.window_seats
        driver.click("pass")
        driver.run_until(lambda: seats.curtain == 1 and driver.find("lift"), dt=0.05)
        assert not seats.can_lift
        assert all(driver.find(name).enabled for name in ("lift", "pass"))
        assert not driver.find("pass").tooltip
        driver.find("lift").activate()
        assert driver.scene.hand is None


def test_a_row_of_suits_is_not_broken():
    style = Theme((960, 600)).body
    room = text.width("K A 2, then ♠ ♣ ♦", style)
    assert text.wrap("K A 2, then ♠ ♣ ♦ ♥", style, room) == ["K A 2,", "then ♠ ♣ ♦ ♥"]


@pytest.mark.parametrize("shot", SHOTS)
def test_nothing_covers_a_face_a_plate_or_a_button(shot):
    with staged(all_shots()[shot], (960, 600), "vi", 1.25) as driver:
        table, app = driver.scene, driver.app
        geometry, speech = table.board.geometry, table.effects.speech
        for seat in geometry.sides:
            speech.say(seat, LONGEST, "happy")
        app.toast(f"{LONGEST} {LONGEST}")
        driver.step(0.3)
        opponents = [seat for seat in geometry.sides if seat != geometry.bottom]
        faces = [(f"face {seat}", geometry.portrait(seat)) for seat in opponents]
        buttons = [(c.id, c.rect) for c in table.controls.all if c in table.controls.widgets]
        kept = (
            faces + buttons + [(f"plate {seat}", geometry.plate(seat)) for seat in geometry.sides]
        )
        assert overlaps(kept) == []
        notes = [widget for widget in table.controls.widgets if widget not in table.controls.all]
        others = [(f"note {n}", note.rect) for n, note in enumerate(notes)]
        bubbles = [(f"bubble {seat}", rect) for seat, rect in speech.places().items()]
        others += [(f"gain {seat}", geometry.gain(seat)) for seat in opponents]
        assert overlaps(kept + others + bubbles) == []
        toasts = [("toast", rect) for _words, rect in app.toasts.places]
        assert toasts
        assert overlaps(kept + toasts) == []
        cards = [("card", outline(place.spot)) for place in table.board.sprites.places.values()]
        assert overlaps(faces + buttons + bubbles + cards) == []
        if shot == SHOTS[0]:  # Every shot is checked for these elsewhere, but without bubbles.
            assert driver.faults() == []


def test_the_sam_badge_is_clear_of_the_points_won():
    with staged(all_shots()["table/table-sam-called"], (960, 600), "en", 1.25) as driver:
        drawn = []
        with patch.object(text, "observers", [drawn.append]):
            driver.app.invalidate()
            driver.step()
        [badge] = {tuple(each.area) for each in drawn if each.text == "Sâm"}
        assert not driver.scene.board.geometry.gain(0).colliderect(badge)


def test_the_pause_menu_does_not_peep_out_from_under_its_dialogs():
    with staged(all_shots()["table/agreements"], (960, 600), "en", 1.0) as driver:
        drawn = []
        with patch.object(text, "observers", [drawn.append]):
            driver.app.stage.picture_below(driver.app.window.surface)
        assert drawn
        assert not {"Paused", "Who is playing"} & {each.text for each in drawn}


def test_two_tricks_of_four_rounds_are_seen_without_scrolling():
    with staged(all_shots()["table/table-whole-trick"], (960, 600), "vi", 1.25) as driver:
        assert not driver.find("plays").limit


def test_a_plan_keeps_its_risk_and_its_large_cards_on_one_note():
    with staged(all_shots()["table/table-hint-plan"], (960, 600), "vi", 1.25) as driver:
        rows = [each for each in driver.scene.controls.walk() if isinstance(each, CardRow)]
        assert min(row.rect.h for row in rows) > 38
        risk, wing = driver.scene.screen.plan.risk, driver.scene.board.geometry.wing("right")
        [warning] = [each for each in driver.scene.controls.walk() if each.name == risk]
        assert wing.contains(warning.rect)


@pytest.mark.parametrize("language", ["en", "vi"])
def test_a_first_season_needs_no_scrolling(language):
    with staged(all_shots()["league/season-new"], (960, 600), language, 1.25) as driver:
        driver.step()
        assert not any(getattr(control, "limit", 0) for control in driver.scene.controls.all)


def test_a_solved_puzzle_says_why_the_rating_fell_and_covers_no_plate():
    with staged(all_shots()["learn/puzzle-solved"], (960, 600), "en", 1.25) as driver:
        assert "Only your first try at a puzzle counts for the rating." in driver.texts()
        [panel], geometry = driver.scene.controls.widgets, driver.app.scenes[-2].board.geometry
        assert panel.rect.collidelist([geometry.plate(seat) for seat in geometry.sides]) < 0


def test_a_drawn_match_has_a_story_below_its_podium():
    with staged(all_shots()["occasions/podium-tie"], (960, 600), "en", 1.0) as driver:
        assert driver.texts().count("Best game") == 2


def test_joining_the_league_needs_no_scrolling():
    with staged(all_shots()["league/join"], (960, 600), "vi", 1.25) as driver:
        assert not any(getattr(control, "limit", 0) for control in driver.scene.controls.all)
        assert driver.faults() == []


def test_no_note_lies_under_a_lessons_last_words():
    name = next(name for name in all_shots() if name.endswith("strategy-finished"))
    with staged(all_shots()[name], (960, 600), "en", 1.0) as driver:
        [panel], table = driver.scene.controls.widgets, driver.app.scenes[-2]
        assert panel.rect.collidelist([each.rect for each in table.controls.widgets]) < 0


@pytest.mark.parametrize("shot", ["characters/card", "journey/prizes", "table/pause-controls"])
def test_a_text_that_nearly_fits_is_not_sliced(shot):
    with staged(all_shots()[shot], (960, 600), "en", 1.25) as driver:
        driver.step()
        assert not any(getattr(control, "limit", 0) for control in driver.scene.controls.all)


def test_the_cabinet_says_once_what_a_seasons_cup_takes():
    with staged(all_shots()["league/season-new"], (960, 600), "en", 1.25) as driver:
        driver.click("cabinet")
        assert driver.texts().count("End a season in the top three") == 1
        assert driver.faults() == []


def test_an_exercises_hint_is_on_its_paper_and_the_tracker_gives_way():
    with staged(all_shots()["standing/exercise"], (960, 600), "en", 1.25) as driver:
        driver.app.change_settings(tracker=True)
        driver.step()
        table = driver.scene
        assert any(each.id == "tracked-cards" for each in table.controls.widgets)
        driver.key(pygame.K_h)
        assert not any(each.id == "tracked-cards" for each in table.controls.widgets)
        assert table.screen.message[:2] == ("Play 2♥.", "")
        assert table.screen.prompt.words == table.window_seats.update.reason
