from itertools import combinations

import numpy as np
import pygame
import pytest

from game.engine.cards import RANKS
from game.ui import art
from tests.art.pixels import coloured, contrast, linear, luminance, patches, rgb

COURTS = range(4 * RANKS.index("J"), 4 * RANKS.index("A"))
PIPS = {rank: int(name) for rank, name in enumerate(RANKS) if name.isdigit()}


def strip_in_grey(card, width, four_colour=False):
    """The dark pixels of the corner that shows in a crowded hand."""
    face = art.card_face(card, width, four_colour)
    bottom = 0.385 if width >= art.DETAILED_WIDTH else 0.51
    corner = rgb(face)[2 : round(width * art.INDEX_STRIP) - 1, 2 : round(face.height * bottom)]
    return luminance(corner) < 0.45


def unlike(first, second):
    return (first ^ second).sum() / (first | second).sum()


def test_a_card_has_its_exact_size_at_every_width():
    for width in (*range(8, 140), 333, 600):
        assert art.card_face(48, width).size == art.card_size(width)


def test_cards_are_solid_with_clear_corners():
    backs = [art.card_back(name, 100) for name in art.BACKS]
    for picture in [art.card_face(card, 100) for card in range(54)] + backs:
        alpha = pygame.surfarray.array_alpha(picture)
        assert alpha[0, 0] == alpha[-1, -1] == 0
        assert alpha[4:-4, 4:-4].min() == 255


@pytest.mark.parametrize("width", [60, 200])
def test_the_rank_stands_above_the_suit_and_both_fit_the_strip(width):
    for card in range(52):
        face = art.card_face(card, width)
        ink = coloured(face, art.suit_colour(card % 4, False))
        strip = width * art.INDEX_STRIP
        marks = [r for r in patches(ink, width // 6) if r.x < strip * 0.8 and r.y < width * 0.5]
        *rank, suit = sorted(marks, key=lambda mark: mark.y)
        assert len(rank) == len(RANKS[card // 4])
        assert all(mark.right <= strip for mark in marks)
        assert all(mark.bottom <= suit.y and mark.height > width * 0.2 for mark in rank)
        assert suit.height > width * 0.15


@pytest.mark.parametrize(("width", "four_colour"), [(40, False), (100, False), (100, True)])
def test_any_two_cards_differ_in_the_strip_without_colour(width, four_colour):
    strips = [strip_in_grey(card, width, four_colour) for card in range(52)]
    split = round(strips[0].shape[1] * 0.6)
    for first, second in combinations(range(52), 2):
        a, b = strips[first], strips[second]
        if first // 4 != second // 4:
            assert unlike(a[:, :split], b[:, :split]) > 0.12, (first, second)
        if first % 4 != second % 4:
            assert unlike(a[:, split:], b[:, split:]) > 0.12, (first, second)


@pytest.mark.parametrize(("width", "large_index"), [(40, False), (100, False), (100, True)])
def test_a_joker_is_told_from_every_other_card_by_its_corner_alone(width, large_index):
    def corner(card):
        face = rgb(art.card_face(card, width, True, large_index))
        return luminance(face[2 : round(width * art.INDEX_STRIP), 2 : round(width * 0.8)]) < 0.45

    for joker in (52, 53):
        assert all(unlike(corner(joker), corner(card)) > 0.12 for card in range(joker))


def test_a_large_index_is_half_as_tall_again_and_fits_its_strip():
    def marks(card, large):
        ink = coloured(art.card_face(card, 200, False, large), art.suit_colour(card % 4, False))
        return [mark for mark in patches(ink, 30) if mark.x < 50 and mark.y < 140]

    for card in range(52):
        usual, large = (min(marks(card, large), key=lambda r: r.y) for large in (False, True))
        assert large.height > 1.5 * usual.height
        assert all(mark.right <= 200 * art.LARGE_INDEX_STRIP for mark in marks(card, True))


def test_the_pips_of_seven_to_ten_keep_clear_of_the_index():
    for card in range(4 * RANKS.index("7"), COURTS.start):
        ink = coloured(art.card_face(card, 250), art.suit_colour(card % 4, False))
        assert ink[:64, :140].any()
        assert ink[81:, :140].any()
        assert not ink[64:81, :140].any()


def test_a_number_card_has_that_many_pips():
    for rank, count in PIPS.items():
        for suit in range(4):
            ink = coloured(art.card_face(rank * 4 + suit, 150), art.suit_colour(suit, False))
            assert len(patches(ink[40:-40], 100)) == count


def test_the_courts_are_twelve_different_double_headed_pictures():
    pictures = [rgb(art.card_face(card, 100)) for card in COURTS]
    for picture in pictures:
        assert np.abs(picture - picture[::-1, ::-1]).mean() < 8
    for first, second in combinations(pictures, 2):
        assert np.abs(first - second)[30:92, 8:68].mean() > 20


def test_the_backs_differ_and_an_unknown_one_is_the_first():
    backs = [art.card_back(name, 100) for name in art.BACKS]
    assert all(np.abs(rgb(a) - rgb(b)).mean() > 20 for a, b in combinations(backs, 2))
    assert np.array_equal(rgb(art.card_back("../../nothing", 100)), rgb(backs[0]))


@pytest.mark.parametrize("four_colour", [False, True])
def test_each_suit_is_printed_in_its_ink_and_stands_out(four_colour):
    for suit in range(4):
        face, ink = art.card_face(suit, 100, four_colour), art.suit_colour(suit, four_colour)
        assert face.get_at((50, 70))[:3] == face.get_at((14, 43))[:3] == ink
        assert contrast(ink, face.get_at((14, 130))[:3]) >= 4.5


def test_blue_diamonds_do_not_keep_a_red_ground():
    for card in (*COURTS[2::4], 50):
        place = (86, 8) if card in COURTS else (50, 53)
        plain, reprinted = (art.card_face(card, 100, four).get_at(place) for four in (False, True))
        assert plain.r > plain.b
        assert reprinted.b > reprinted.r


@pytest.mark.parametrize("red_share", [0.11, 0.29], ids=["protanopia", "deuteranopia"])
def test_four_colours_stay_apart_when_red_and_green_merge(red_share):
    def seen(suit):
        red, green, blue = linear(art.suit_colour(suit, True))
        return np.cbrt([red_share * red + (1 - red_share) * green, blue])

    assert all(np.linalg.norm(seen(a) - seen(b)) > 0.25 for a, b in combinations(range(4), 2))
