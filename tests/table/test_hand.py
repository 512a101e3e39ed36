import pygame
import pytest

from game.engine.cards import card_name, format_cards, parse_cards
from game.engine.moves import Kind
from tests.session.records import written
from tests.table.playing import card_point, middle, moves_made, play_cards, select, wait_for_turn

MINE = "3S 5C 6D 7H 8S 9H 9S JS JH"
THEIRS = "9C 9D 4S KS KD 2H"


@pytest.fixture
def leading(make_driver):
    return make_driver(record=written([MINE, THEIRS], leader=0))


@pytest.fixture
def answering(make_driver):
    return make_driver(record=written([MINE, THEIRS], [(1, "9C 9D")], leader=1))


def selected(driver):
    return driver.scene.hand.selected


def order(driver):
    return " ".join(map(card_name, driver.scene.hand.cards))


def resting_places(driver):
    driver.move((5, 300))
    driver.run(1, 0.1)
    assert not driver.scene.board.sprites.moving
    return driver.scene.board.sprites.places


def test_the_selection_is_named_as_it_is_made(leading):
    select(leading, "6D 7H 8S 9H")
    assert "Run 6-7-8-9" in leading.texts()


def test_dragging_one_card_of_the_selection_plays_it_all(leading):
    select(leading, "5C 6D 7H")
    leading.drag(card_point(leading, "6D"), middle(leading))
    assert format_cards(moves_made(leading)[0].cards) == "5C 6D 7H"


def test_a_refused_play_says_why_and_springs_back(make_driver):
    driver = make_driver(record=written([MINE, THEIRS], [(1, "KS KD")], leader=1))
    select(driver, "9S 9H")
    before = resting_places(driver)
    driver.drag(card_point(driver, "9S"), middle(driver))
    assert "You need a pair higher than K♠ K♦" in driver.texts()
    assert len(moves_made(driver)) == 1
    assert resting_places(driver) == before


def test_a_click_with_a_tremble_is_a_click(leading):
    x, y = card_point(leading, "7H")
    leading.drag((x, y), (x + 3, y - 3))
    assert selected(leading) == parse_cards("7H")


def test_dragging_sideways_arranges_the_hand_and_sort_tidies_it(leading):
    tidy = order(leading)
    leading.drag(card_point(leading, "3S"), card_point(leading, "7H"))
    assert order(leading).startswith("5C 6D 7H 3S 8S")
    assert not moves_made(leading)
    leading.click("sort")
    assert order(leading) == tidy
    leading.click("sort")
    assert order(leading) == "3S 8S 9S JS 5C 6D 7H 9H JH"
    leading.click("sort")
    groups = [" ".join(map(card_name, group)) for group in leading.scene.hand.groups]
    assert groups == ["3S", "5C 6D 7H 8S", "9S 9H", "JS JH"]
    seen = set()
    while order(leading) != "JH JS 9H 9S 8S 7H 6D 5C 3S":
        assert leading.scene.hand.groups not in seen
        seen.add(leading.scene.hand.groups)
        leading.click("sort")
    assert len(seen) > 1


def test_neighbours_make_room_for_a_dragged_card(leading):
    (five,) = [card for card in leading.scene.hand.cards if card_name(card) == "5C"]
    before = leading.scene.board.sprites.places[five].spot.x
    leading.press(card_point(leading, "3S"))
    leading.move(card_point(leading, "7H"), held=True)
    assert leading.scene.board.sprites.places[five].spot.x < before


def test_letting_go_outside_the_window_plays_nothing(leading):
    before = resting_places(leading)
    leading.drag(card_point(leading, "3S"), (400, -30))
    assert not moves_made(leading)
    assert resting_places(leading) == before


def test_hovering_changes_neither_order_nor_hit_areas(leading):
    geometry, hand = leading.scene.board.geometry, leading.scene.hand
    points = [(x, y) for x in range(150, 810, 9) for y in (425, 440, 520, 585)]

    def hits():
        return [geometry.card_at(point, hand.groups, hand.selected) for point in points]

    before, layers = hits(), list(resting_places(leading))
    leading.move(card_point(leading, "7H"))
    leading.run(0.5)
    assert leading.scene.board.sprites.places != resting_places(leading)
    leading.move(card_point(leading, "7H"))
    assert (hits(), list(leading.scene.board.sprites.places)) == (before, layers)


def test_a_sweep_selects_and_a_right_click_clears(leading):
    x, _ = card_point(leading, "5C")
    leading.press((x, 415))
    leading.move(card_point(leading, "5C"), held=True)
    leading.move(card_point(leading, "8S"), held=True)
    leading.release(card_point(leading, "8S"))
    assert selected(leading) == parse_cards("5C 6D 7H 8S")
    leading.click(middle(leading), button=pygame.BUTTON_RIGHT)
    assert not selected(leading)


def test_a_double_click_plays_the_selection(leading):
    select(leading, "JS JH")
    leading.run(0.6)
    leading.double_click(card_point(leading, "JS"))
    assert format_cards(moves_made(leading)[0].cards) == "JS JH"


def test_a_second_click_a_quarter_of_a_second_later_deselects(leading):
    leading.click(card_point(leading, "JS"))
    leading.run(0.25)
    leading.click(card_point(leading, "JS"), clicks=2)
    assert not selected(leading)
    assert not moves_made(leading)


def test_double_click_can_be_turned_off(leading):
    leading.app.change_settings(double_click=False)
    leading.double_click(card_point(leading, "JS"))
    assert not selected(leading)
    assert not moves_made(leading)


def groups(driver):
    return [" ".join(map(card_name, group)) for group in driver.scene.hand.groups]


def test_groups_stand_apart_and_are_taken_by_their_edge(leading):
    select(leading, "5C 6D 7H")
    leading.click("group")
    assert groups(leading) == ["3S 8S 9S 9H JS JH", "5C 6D 7H"]
    geometry = leading.scene.board.geometry
    before, after = geometry.hand([6, 3])[5:7]
    assert after.x - before.x > before.width
    leading.click(geometry.edges([6, 3])[1].center)
    assert selected(leading) == parse_cards("5C 6D 7H")
    leading.click("group")
    assert len(groups(leading)) == 1


def test_groups_survive_a_play_an_undo_and_a_restart(make_driver, tmp_path):
    driver = make_driver(tmp_path, record=written([MINE, THEIRS], leader=0))
    for cards in ("JS JH", "5C 6D 7H"):
        select(driver, cards)
        driver.key(pygame.K_g)
    arranged = groups(driver)
    play_cards(driver, "JS")
    assert groups(driver) == ["3S 8S 9S 9H", "JH", "5C 6D 7H"]
    driver.key(pygame.K_z)
    assert groups(driver) == arranged
    driver.close()
    again = make_driver(tmp_path)
    again.click("continue")
    assert groups(again) == arranged


def test_cards_can_be_chosen_and_a_pass_left_while_others_think(make_driver):
    hands = [MINE, THEIRS, "4C 5D 10C"]
    driver = make_driver(record=written(hands, [(1, "4S")], leader=1))
    assert driver.scene.window_seats.view.turn == 2
    select(driver, "JS")
    driver.click("pass")
    driver.run_until(lambda: len(moves_made(driver)) > 2)
    assert moves_made(driver)[2][:2] == (0, Kind.PASS)


def test_auto_pass_is_offered_once_and_nothing_contradicts_it(make_driver):
    hands, moves = ["4S 6D 9H", "2H 2D 2C 5S"], [(1, "2H"), (0, "pass"), (1, "2D"), (0, "pass")]
    assert not make_driver(record=written(hands, moves[:1], leader=1)).find("auto-pass")
    driver = make_driver(record=written(hands, [*moves, (1, "2C")], leader=1))
    assert not any("then Play" in text for text in driver.texts())
    driver.click("no-auto-pass")
    assert not driver.find("auto-pass")
    assert not driver.app.settings.auto_pass
    assert not any("then Play" in text for text in driver.texts())


def test_a_play_that_leaves_only_a_two_is_warned_of(make_driver):
    driver = make_driver(record=written(["3S 2H", "9C 9D 4S"], rules="northern"))
    play_cards(driver, "3S")
    assert "This play leaves you stuck" in driver.texts()
    driver.click("no")
    assert not moves_made(driver)


def test_answering_suggests_the_cheapest_play_and_dims_the_rest(answering):
    places = answering.scene.board.sprites.places
    bright = [card for card in answering.scene.hand.cards if not places[card].dimmed]
    assert " ".join(map(card_name, bright)) == "9S 9H JS JH"
    answering.click(card_point(answering, "9S"))
    assert selected(answering) == parse_cards("9S")
    answering.click("play")
    assert (selected(answering), len(moves_made(answering))) == (parse_cards("9S 9H"), 1)


def test_the_keyboard_alone_plays(leading):
    for key in (pygame.K_LEFT, pygame.K_SPACE, pygame.K_LEFT, pygame.K_SPACE, pygame.K_RETURN):
        leading.key(key)
    assert format_cards(moves_made(leading)[0].cards) == "JS JH"
    wait_for_turn(leading)
    leading.key(pygame.K_p)
    assert moves_made(leading)[-1][:2] == (0, Kind.PASS)


def test_enter_before_the_hint_arrives_makes_it_even_if_it_is_a_pass(make_driver):
    driver = make_driver(record=written(["3S 4C", THEIRS], [(1, "2H")], leader=1))
    for key in (pygame.K_h, pygame.K_RETURN):
        driver.post(pygame.KEYDOWN, key=key, mod=0)
    driver.run(0.2)
    assert moves_made(driver)[1][:2] == (0, Kind.PASS)
    assert not driver.match.game.assisted


def test_enter_before_a_hint_arrives_plays_it_and_marks_the_game(leading):
    for key in (pygame.K_h, pygame.K_RETURN):
        leading.post(pygame.KEYDOWN, key=key, mod=0)
    leading.run(0.2)
    assert moves_made(leading)[0][:2] == (0, Kind.PLAY)
    assert leading.match.game.assisted


def test_a_hint_selects_a_move_and_asking_again_offers_another(leading):
    leading.key(pygame.K_h)
    leading.run_until(lambda: selected(leading))
    first = selected(leading)
    leading.step()  # the frame that shows it
    assert any("Best move" in text for text in leading.texts())
    leading.key(pygame.K_h)
    assert selected(leading) != first


def test_undo_goes_back_to_the_persons_decision_and_redo_returns(leading):
    play_cards(leading, "3S")
    wait_for_turn(leading)
    played = moves_made(leading)
    leading.click("undo")
    assert (moves_made(leading), order(leading)[:2]) == ((), "3S")
    assert leading.match.game.assisted
    leading.click("redo")
    assert moves_made(leading) == played


def test_undo_and_resize_in_mid_flight_leave_the_picture_true(make_driver):
    record = written([MINE, THEIRS], leader=0)
    driver = make_driver(record=record)
    play_cards(driver, "5C 6D 7H")
    driver.key(pygame.K_z)
    driver.resize((1100, 700))
    driver.resize((960, 600))
    moved = resting_places(driver)
    driver.close()
    assert moved == resting_places(make_driver(record=record))


def test_auto_pass_only_passes_a_hand_with_no_answer(make_driver):
    stuck = make_driver(record=written([MINE, THEIRS], [(1, "2H")], leader=1), auto_pass=True)
    stuck.run(1)
    assert moves_made(stuck)[1][:2] == (0, Kind.PASS)
    stuck.close()
    able = make_driver(record=written([MINE, THEIRS], [(1, "4S")], leader=1), auto_pass=True)
    able.run(3, 0.5)
    assert len(moves_made(able)) == 1


def test_a_forgotten_last_card_is_fined_and_a_called_one_is_not(make_driver):
    record = written(["3S 9H", THEIRS], rules="classic,last_card=declare")
    driver = make_driver(record=record)
    play_cards(driver, "3S")
    assert driver.scene.window_seats.view.fines
    driver.key(pygame.K_z)
    driver.click("last-card")
    play_cards(driver, "3S")
    assert moves_made(driver)[0].last
    assert not driver.scene.window_seats.view.fines


def test_the_last_trick_can_be_looked_at_again(make_driver):
    moves = [(1, "9C 9D"), (0, "JS JH"), (1, "pass"), (0, "3S")]
    driver = make_driver(record=written([MINE, THEIRS], moves, leader=1))
    driver.click("last-trick")
    assert {"Last trick", "This trick", "Lan", "Bà Tư"} <= set(driver.texts())


def test_quick_clicks_on_neighbouring_cards_are_not_a_double_click(leading):
    x, y = card_point(leading, "JH")
    leading.click((x - 20, y))
    leading.click((x, y), clicks=2)
    assert not moves_made(leading)
    assert selected(leading) == parse_cards("JS JH")


@pytest.mark.parametrize(
    ("table", "clicks"), [("4S 4C", "9D 9H"), ("3S 4S 5S", "5C 6D 7H"), ("4S", "9S 9C 9D 9H")]
)
def test_the_cards_that_are_clicked_are_the_cards_that_are_played(make_driver, table, clicks):
    nines = "9S 9C 9D 9H" if "9C" in clicks else "9S 9D 9H"
    hands = [f"5C 6D 7S 7H {nines} KH", "3S 4S 4C 5S AS"]
    driver = make_driver(record=written(hands, [(1, table)], leader=1))
    for card in clicks.split():
        driver.click(card_point(driver, card))
    driver.click("play")
    assert moves_made(driver)[1].cards == parse_cards(clicks)


def test_play_lights_up_only_for_a_legal_selection(leading):
    select(leading, "5C 6D")
    assert leading.find("play").kind == "normal"
    select(leading, "5C 6D 7H")
    assert leading.find("play").kind == "primary"


@pytest.mark.parametrize("taught", [False, True])
def test_someone_who_skipped_the_lessons_is_told_the_aim(make_driver, taught):
    driver = make_driver(record=written([MINE, THEIRS]), tutorial_offered=taught)
    assert any("get rid of your cards" in text for text in driver.texts()) != taught


def test_a_selection_without_the_opening_card_warns_before_it_is_played(make_driver):
    driver = make_driver(record=written([MINE, THEIRS]))
    select(driver, "JS JH")
    assert {"Pair of jacks"} < set(driver.texts())
    assert any("3♠" in text for text in driver.texts())


def test_arranging_a_card_is_not_taken_for_offering_it(answering):
    answering.press(card_point(answering, "3S"))
    answering.move(card_point(answering, "7H"), held=True)
    assert "Single 3♠" not in answering.texts()
    answering.move(middle(answering), held=True)
    assert "Single 3♠" in answering.texts()


@pytest.mark.parametrize(("card", "kind"), [("3S", "normal"), ("JS", "primary")])
def test_a_jump_is_judged_as_it_is_selected(make_driver, card, kind):
    hands = [MINE, THEIRS, "4C 5D"]
    driver = make_driver(record=written(hands, [(1, "4S")], "classic,cheating=true", leader=1))
    select(driver, card)
    assert driver.find("play").kind == kind
    assert any("higher than 4♠" in text for text in driver.texts()) == (kind == "normal")
