"""Tweens, layout, dirty rectangles and the surface cache: the parts that need no window."""

from itertools import cycle, pairwise, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import SRCALPHA, Rect, Surface

from game.ui import paint, theme, tween
from game.ui.layout import FILL, columns
from game.ui.stage import merged
from game.ui.surface_cache import cached, drawn_within, return_free_memory
from tests.inspection import contrast

EASES = [tween.ease_out, tween.ease_in_out, tween.ease_out_back]
FRAME_TIMES = [[1 / 60], [0.1 / 3, 0.0, 1e-12], [1e9], [-1.0, 0.007]]


@pytest.mark.parametrize("frames", FRAME_TIMES)
def test_animations_land_exactly_whatever_the_frame_times(frames):
    tweens = [tween.Tween(0.1, 0.7, 0.3, ease, delay=0.1) for ease in EASES]
    chaser = 0.1
    for _, dt in zip(range(400), cycle(frames)):
        chaser = tween.approach(chaser, 0.7, 10, dt)
        for one in tweens:
            one.step(dt)
    assert chaser == 0.7
    assert all(one.value == 0.7 and not one.step(1) for one in tweens)


def test_an_approach_goes_only_part_of_the_way_in_a_frame():
    assert 0.1 < tween.approach(0.1, 0.7, 10, 1 / 60) < 0.3


def test_a_tween_of_no_length_is_already_there():
    assert tween.Tween(0, 5, 0).value == 5


def test_a_retargeted_tween_does_not_jump():
    slide = tween.Tween(0, 10, 1, lambda t: t)
    slide.step(0.5)
    slide.retarget(0)
    assert slide.value == 5
    slide.step(0.5)
    assert slide.value == 2.5


@pytest.mark.parametrize("width", [100, 101, 997])
def test_columns_fill_their_room_with_exact_gaps(width):
    cells = columns(Rect(7, 0, width, 10), [FILL, 30, 2.0, FILL], gap=3)
    assert (cells[0].x, cells[1].w, cells[-1].right) == (7, 30, 7 + width)
    assert [b.x - a.right for a, b in pairwise(cells)] == [3, 3, 3]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.builds(Rect, *[st.integers(-200, 4000)] * 2, *[st.integers(1, 400)] * 2)))
def test_dirty_rects_are_merged_into_a_few_that_cover_them(rects):
    window = Rect(0, 0, 3800, 3800)
    result = merged(rects, window)
    assert len(result) <= 8
    assert not any(a.contains(b) for a, b in permutations(result, 2))
    for rect in filter(window.colliderect, rects):
        assert any(cover.contains(window.clip(rect)) for cover in result)


def test_dirty_rects_that_lie_apart_are_redrawn_apart():
    corners = [Rect(0, 0, 10, 10), Rect(360, 360, 10, 10)]
    assert merged(corners, Rect(0, 0, 380, 380)) == corners


def test_a_row_and_a_column_that_cross_are_not_redrawn_as_one_square():
    cross = [Rect(0, 400, 1000, 100), Rect(400, 0, 100, 1000)]
    assert merged(cross, Rect(0, 0, 1000, 1000)) == cross


def test_the_cache_drops_what_was_used_longest_ago():
    @cached(megabytes=0.1)
    def square(_name):
        return Surface((100, 100), 0, 32)

    kept, dropped = square("kept"), square("dropped")
    for number in range(100):
        assert square("kept") is kept
        square(number)
    assert square("dropped") is not dropped


def test_a_picture_that_a_whole_game_did_without_is_dropped():
    @cached(megabytes=1)
    def square(_name):
        return Surface((10, 10))

    kept, dropped = square("kept"), square("dropped")
    for _game in range(2):
        return_free_memory()
        assert square("kept") is kept
    assert square("dropped") is not dropped


def test_every_text_colour_reads_on_a_panel():
    inks = (theme.EGGSHELL, theme.MUTED, theme.GOLD, theme.GOOD, theme.BAD, *theme.PLAYER_COLOURS)
    assert min(contrast(ink, theme.PANEL_LIGHT) for ink in inks) >= 4.5


def test_rounding_a_picture_off_needs_no_cache_and_so_suits_a_thread():
    picture = Surface((90, 90), SRCALPHA)
    picture.fill("white")
    assert drawn_within(-1, lambda: paint.round_off(picture, 41))
    assert (picture.get_at((0, 0)).a, picture.get_at((45, 45)).a) == (0, 255)
