from itertools import pairwise

import pygame
import pytest
from pygame import Rect, Vector2

from game.engine.cards import parse_cards
from game.engine.record import Seat
from game.ui import art
from game.ui.board.geometry import Geometry, Spot
from game.ui.board.sprite import Sprite
from game.ui.board.tableau import CardPlace
from game.ui.theme import Theme
from tests.session.records import dealt, written
from tests.table.playing import move_at_once, play_cards, wait_for_turn

SIZES = [(960, 600), (1920, 1080), (3840, 2160), (3440, 1000), (960, 1400)]


def outline(spot):
    half = Vector2(spot.width / 2, spot.width * 0.7)
    corners = [
        Vector2(half.x * x, half.y * y).rotate(-spot.angle) + spot[:2]
        for x in (-1, 1)
        for y in (-1, 1)
    ]
    xs, ys = zip(*corners, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("groups", [[18], [2] * 9, [13], [1]])
def test_every_index_shows_and_every_card_is_in_the_window(size, groups):
    window = Rect((0, 0), size)
    geometry = Geometry(window, Theme(size), 4, 0, clockwise=True)
    spots = geometry.hand(groups)
    for left, right in pairwise(spots):
        assert right.x - left.x >= left.width * art.INDEX_STRIP
    others = [spot for seat in (1, 2, 3) for spot in geometry.held_by(seat, 18, face_up=True)]
    assert all(window.contains(outline(spot)) for spot in spots + others)
    assert spots[0].width >= min(size[0] / 10, size[1] / 6)


@pytest.mark.parametrize("size", [(960, 600), (2560, 1080)])
def test_no_button_covers_a_card(make_driver, size):
    rules = "classic,deal=all,cheating=true,last_card=declare"
    driver = make_driver(record=dealt(rules, "pbb"), size=size, text_size=1.25)
    geometry = driver.scene.board.geometry
    spots = [spot.moved(0, -rise) for spot in geometry.hand([18]) for rise in (0, geometry.lift)]
    spots += [place.spot for place in driver.scene.board.sprites.places.values()]
    assert len(driver.scene.controls.all) == 14
    for control in driver.scene.controls.all:
        assert control.rect.collidelist([outline(spot) for spot in spots]) == -1


@pytest.mark.parametrize("clockwise", [True, False])
def test_direction_decides_the_side_of_the_next_seat(clockwise):
    geometry = Geometry(Rect(0, 0, 960, 600), Theme((960, 600)), 4, 2, clockwise)
    assert geometry.sides[3] == ("left" if clockwise else "right")


@pytest.mark.parametrize("dt", [1 / 60, 0.0137, 1 / 977, 0.5, 1e6])
def test_a_sprite_ends_exactly_in_its_place_at_any_frame_time(dt):
    sprite = Sprite(None, CardPlace(Spot(0, 0, 40), 0))
    sprite.turn_over(5, delay=0.1)
    sprite.head_for(CardPlace(Spot(701.3, 299.9, 90, 3.0), 0))
    for _ in range(int(2 / dt) + 1):
        sprite.step(0.0)
        sprite.step(dt)
    assert not sprite.moving
    assert (*sprite.position, sprite.width, sprite.angle) == (701.3, 299.9, 90, 3.0)


def test_nothing_is_drawn_at_rest_and_no_stale_pixel_is_left(make_driver):
    driver = make_driver(
        record=written(["3S 3C 3D 3H 9S 9H KD", "4S 5S 2H"], [(1, "2H")], leader=1)
    )
    play_cards(driver, "3S 3C 3D 3H")
    driver.move((5, 300))
    driver.run(6, 0.04)
    assert not driver.step()
    pieced = driver.screenshot()
    driver.app.invalidate()
    assert pygame.image.tobytes(pieced, "RGB") == pygame.image.tobytes(driver.screenshot(), "RGB")


@pytest.mark.parametrize("reduced", [False, True])
def test_reduce_motion_removes_shake_and_petals(make_driver, reduced):
    record = written(["3S 3C 3D 3H 9S 9H", "4S 5S 2H"], [(1, "2H")], leader=1)
    driver = make_driver(record=record, reduce_motion=reduced)
    play_cards(driver, "3S 3C 3D 3H")
    driver.step()
    assert bool(driver.scene.board.shake) != reduced
    assert bool(driver.scene.effects.particles) != reduced


def test_turn_passes_counts_and_last_cards_are_told_in_words(make_driver):
    hands = ["5S 6S 7S 8S 9S", "3S KD", "4C 4D 4H"]
    driver = make_driver(record=written(hands, [(1, "3S"), (2, "pass")]))
    assert {"Your turn", "Passed", "Last card", "Bà Tư: Single 3♠", "5", "1", "3"} <= set(
        driver.texts()
    )


def test_the_hand_takes_input_while_cards_are_still_flying(make_driver):
    driver = make_driver(record=written(["3S 9S 9H", "4S 5S"]))
    play_cards(driver, "3S")
    driver.key(pygame.K_SPACE)
    assert driver.scene.board.sprites.moving
    assert driver.scene.hand.selected == parse_cards("9S")


@pytest.mark.parametrize("size", SIZES)
def test_raised_cards_stay_clear_of_their_owners_plate(size):
    geometry = Geometry(Rect((0, 0), size), Theme(size), 4, 0, clockwise=True)
    raised = [outline(spot.moved(0, -geometry.lift)) for spot in geometry.hand([18])]
    assert geometry.plate(0).collidelist(raised) == -1


def test_a_chop_shows_on_both_plates_at_once(make_driver):
    record = written(["3S 3C 3D 3H 9S 9H", "4S 5S 2H"], [(1, "2H")], "southern", leader=1)
    driver = make_driver(record=record, reduce_motion=True)
    assert not {"+2", "−2"} & set(driver.texts())
    play_cards(driver, "3S 3C 3D 3H")
    assert {"+2", "−2"} <= set(driver.texts())


def test_the_final_banner_hides_no_hand_and_its_petals_wait_for_it(make_driver):
    record = written(["3S 3C 3D 3H", "4S 5S 2H"], [(1, "2H")], leader=1)
    driver = make_driver(record=record)
    play_cards(driver, "3S 3C 3D 3H")
    table = driver.scene
    driver.run_until(lambda: table.effects.banners.queue[0].headline == "You win!")
    assert not table.effects.particles
    driver.run(0.3)
    assert table.effects.particles
    ribbon = table.effects.banners.room
    shown = [outline(place.spot) for place in table.board.sprites.places.values()]
    assert ribbon.inflate(0, -ribbon.h // 3).collidelist(shown) == -1


@pytest.mark.parametrize("who", ["pbb", "ppb"])
def test_a_game_drawn_piece_by_piece_leaves_no_stale_pixel(make_driver, who):
    hands = ["3S 3C 3D 3H 9S 9H KD", "4S 5S 2H QD", "6S 7D 8C JH"]
    driver = make_driver(record=written(hands, [(2, "6S")], "southern", who, leader=2))
    for _ in range(3):
        wait_for_turn(driver)
        for key in (pygame.K_RIGHT, pygame.K_h, pygame.K_RETURN):
            driver.key(key)
            driver.run(0.4, 0.1)
            pieced = pygame.image.tobytes(driver.screenshot(), "RGB")
            driver.app.invalidate()
            assert pieced == pygame.image.tobytes(driver.screenshot(), "RGB")


def test_a_settled_table_leaves_no_stale_pixel(make_driver):
    driver = make_driver(record=written(["3S", "4S 5S", "6S 7D", "8C JH"]), reduce_motion=True)
    driver.run(0.3)
    move_at_once(driver, parse_cards("3S"))
    driver.run(6, 0.5)
    pieced = pygame.image.tobytes(driver.screenshot(), "RGB")
    driver.app.invalidate()
    assert pieced == pygame.image.tobytes(driver.screenshot(), "RGB")


def test_a_dropping_medal_stays_within_what_is_redrawn(make_driver):
    driver = make_driver(record=written(["3S", "4S 5S"]))
    driver.run(0.3)
    move_at_once(driver, parse_cards("3S"))
    driver.step(0)  # at its largest
    plates, picture = driver.scene.board.plates, pygame.Surface(driver.app.size, pygame.SRCALPHA)
    plates.draw(picture)
    for area in plates.areas:
        picture.fill(0, area.clip(picture.get_rect()))
    assert not picture.get_bounding_rect()


def test_long_names_in_one_family_can_be_told_apart(make_driver):
    record = written(["3S 9S", "4S 5S"], [(0, "3S")], who="pp")
    seats = Seat("Nguyễn Thị Ánh Tuyết"), Seat("Nguyễn Thị Ánh Hồng")
    driver = make_driver(record=record._replace(seats=seats))
    endings = {text.split("Ánh ")[-1] for text in driver.texts() if "Ánh " in text}
    assert endings == {"Tuyết", "Hồng", "Tuyết: Single 3♠"}


def test_a_crowded_corner_keeps_the_unusual_rules_and_points_to_the_rest(make_driver):
    rules = "southern,cheating=true,last_card=declare,finish_on_two=false,cover=true,instant=none"
    texts = make_driver(record=dealt(rules)).texts()
    assert any(text.endswith("out of turn") for text in texts)
    assert not any("Low to high" in text for text in texts)
    assert "… and more in the menu (Esc)" in texts


def test_a_picked_card_rises_further_in_larger_text():
    window = Rect(0, 0, 960, 600)
    usual, large = (Geometry(window, Theme(window.size, n), 4, 0, True) for n in (1, 1.25))
    assert large.lift >= 1.5 * usual.lift
