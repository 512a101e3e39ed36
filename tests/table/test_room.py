"""Everything at the table has its own room, even in the smallest window and the largest text."""

from itertools import combinations

import pytest
from pygame import Rect

from game.ui.board.geometry import Geometry
from game.ui.theme import Theme
from tests.table.test_board import SIZES, outline
from tools.contact_sheet.catalogue import all_shots, staged

LONGEST = "Nghiêng nghiêng chiếc nón, thương quá người ơi!!"
SHOTS = [
    "table/table-answering",
    "table/table-hint-plan",
    "table/table-instant-win",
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
