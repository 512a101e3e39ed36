"""What a listener is told comes whole, once and in order."""

import re

import pygame
import pytest

from game.ai.coach.grades import Grade
from game.ai.coach.puzzles import SOLVING_SEAT, all_puzzles
from game.ai.coach.solver import Solver
from game.engine.cards import parse_cards
from game.engine.moves import Kind, Move, pass_move
from game.engine.record import Goal, Seat
from game.engine.rules import PRESETS
from game.engine.view import legal_moves
from game.league.words import league_points
from game.modes.seating import enrolled_learner
from game.places import JourneyTable, League, NewMatch, Place, PuzzleTable, StandingPage
from game.scenes.menu.scene import MenuScene
from game.scenes.review.graph import Graph
from game.ui.page import Page
from game.ui.theme import MINIMUM_SIZE
from game.ui.widgets import Button, Column, Label, VirtualList
from tests.journey.travelling import play_out
from tests.reader.listener import Listener
from tests.reader.test_table import said_after
from tests.session.records import dealt, written
from tests.table.playing import wait_for_turn
from tools.contact_sheet.catalogue import all_shots, staged

TWO_TRICKS = [(0, "3S"), (1, "pass"), (0, "5C"), (1, "pass")]


def test_a_game_under_way_opens_with_its_position_even_on_a_lead(make_driver):
    driver = make_driver(record=written(["3S 5C 9D KS", "4S 8S"], TWO_TRICKS))
    heard = Listener(driver).heard()
    assert "Lan, 2 cards, Your turn. Bà Tư, 2 cards. Your lead" in heard
    assert "3 of spades" not in heard


def test_a_pass_that_is_made_twice_between_two_looks_is_told_twice(make_driver):
    driver = make_driver(record=written(["3S 5C 9D KS", "4S 8S"], who="pp"))
    reader = Listener(driver)
    reader.heard()
    for seat, cards in TWO_TRICKS:
        driver.match.make(Move(seat, Kind.PLAY, parse_cards(cards)) if seat == 0 else pass_move(1))
    driver.scene.window_seats._host._begin(())
    assert reader.heard().count("passes") == 2


def test_group_says_what_it_did(make_driver):
    driver = make_driver(record=written(["3S 5C 9D KS", "4S 8S"]))
    reader = Listener(driver)
    wait_for_turn(driver)
    for done in ("Grouped", "Ungrouped"):
        for card in ("3 of spades", "9 of diamonds"):
            reader.click(next(name for name in reader.names("button") if name.startswith(card)))
        heard = said_after(driver, reader, pygame.K_g)
        assert heard.startswith(f"{done}: 3 of spades, 9 of diamonds.")


def test_a_reaction_follows_its_cause(make_driver):
    driver = make_driver(record=written(["3S 5C 9D KS", "4S 8S"]))
    reader = Listener(driver)
    wait_for_turn(driver)
    driver.key(pygame.K_SPACE)
    reader.heard()
    driver.scene._moments._react("Bà Tư: Oh!")
    driver.key(pygame.K_RETURN)
    assert "Lan leads 3 of spades. Bà Tư: Oh!" in reader.heard()


def test_a_journey_match_has_one_title_its_aims_together_and_a_rated_opponent(driver):
    enrolled_learner(driver.app.store)
    driver.go(JourneyTable("kitchen-1"))
    reader = Listener(driver)
    wait_for_turn(driver)
    names = reader.names("text")
    assert any(name.startswith("Bé Tí, ") and ", Rated " in name for name in names)
    order = [line.strip() for line in reader.outline().splitlines()]
    first = order.index("text: Win a game")
    assert order[first + 2].startswith("text: Win 2 games")
    play_out(driver.match, win=True)
    driver.run(0.2)
    assert said_after(driver, reader, pygame.K_o).count("Game ") == 1
    assert driver.scene.screen.title.endswith("of 3")


def test_the_rules_note_is_read_in_one_piece_without_its_bullets(make_driver):
    driver = make_driver(record=dealt("southern", "pbbb", leader=0))
    reader = Listener(driver)
    wait_for_turn(driver)
    before, note = reader.outline().split("heading: Rules")
    assert "group: Players" in before
    assert "text: After a pass, you sit out the trick" in note
    assert "text: Instant wins" in note


def test_the_chance_slider_has_a_figure_at_every_move():
    curve = {0: 0.25, 4: 0.5}
    names = [Graph(curve, {0: Grade.BEST}, at, 6, print, False).name for at in (2, 4, 5)]
    assert [name.split(": ")[1] for name in names] == ["25% at the deal", "50%", "50% after move 4"]


def test_saving_a_player_and_bringing_one_back_say_whom(driver):
    profiles = driver.app.store.profiles
    enrolled_learner(driver.app.store)
    profiles.remove(profiles.add("Minh", "cat", "jade").id)
    driver.go(Place.PLAYERS)
    reader = Listener(driver)
    assert reader.find("Bring back").description == "Minh"
    reader.click("Bring back")
    assert "Minh is back." in reader.heard()
    reader.click("New player")
    driver.type("Mai")
    reader.click("Save")
    playing = driver.app.store.person.name
    assert f"Mai is saved. {playing} is playing." in reader.heard() + reader.heard()


def shown(name):
    return staged(all_shots()[name], MINIMUM_SIZE, "en", 1.0)


def test_a_record_is_named_after_its_part_and_history_names_the_opponents():
    with shown("history/games") as driver:
        reader = Listener(driver)
        assert all(". Against " in row for row in reader.names("item"))
        assert reader.names("item")
        for part in ("Head to head", "Rating"):
            reader.click(part)
            assert reader.names("page")[0].startswith(f"{part}, ")


def test_a_league_row_is_read_once():
    with shown("league/season") as driver:
        page = said_after(driver, Listener(driver), pygame.K_F2)
    table = page[page.index("1st, ") : page.index("2nd, ")]
    assert table.count(table.split(", ")[1]) == 1
    assert "in the last deal" in table


def test_ratings_at_a_shared_table_are_called_ratings():
    with shown("standing/rewards-family") as driver:
        assert len(re.findall(r", Rating \d+, [+−0]", Listener(driver).heard())) > 1


def test_the_whole_page_has_rows_out_of_view_and_says_what_is_unavailable(driver):
    class Lists(Page):
        def title(self):
            return "Lists"

        def content(self):
            def rows(name, count):
                return VirtualList(name, name, count, 60, lambda n: Label(f"{name} {n}"), print)

            off = Button("off", "Try again", print, enabled=False)
            return Column(rows("Short", 11).grow(), rows("Long", 100).grow(), off)

    driver.app.push(Lists(driver.app))
    page = said_after(driver, Listener(driver), pygame.K_F2)
    assert re.findall(r"Short (\d+)", page) == [str(n) for n in range(11)]
    assert page.endswith("Long 59. The list has 40 more rows. Try again, Unavailable.")


def test_a_wrong_move_in_a_puzzle_tells_of_its_new_button(driver):
    driver.go(PuzzleTable(all_puzzles()[0].id))
    reader = Listener(driver)
    wait_for_turn(driver)
    assert "Watch" not in reader.heard()
    view = driver.match.view(SOLVING_SEAT)
    solver = Solver(view, driver.mode.puzzle.goal)
    wrong = next(move for move in legal_moves(view) if not solver.wins(solver.after(view, move)))
    driver.scene.player.select(wrong.cards)
    driver.run(0.6, dt=0.3)
    driver.scene.press("play" if wrong.cards else "pass")
    assert (reader.heard() + reader.heard()).count("a new button: Watch how it loses") == 1


def test_the_menu_says_at_once_which_game_continues_and_whose(make_driver, tmp_path):
    first = make_driver(tmp_path)
    store = first.app.store
    lan, tam = (store.profiles.add(name, "cat", "gold") for name in ("Lan", "Tâm"))
    seats = (Seat("Lan", profile=lan.id), Seat("Linh", "easy"))
    first.go(NewMatch(PRESETS["classic"], seats, Goal(), False))
    first.app.change_settings(person=tam.id)
    first.close()
    menu = MenuScene((app := make_driver(tmp_path).app), app.store)
    menu.enter()
    menu.prepare()
    focus = next(node for node in menu.describe().walk() if node.focused)
    assert (focus.name, focus.description) == ("Continue", "Lan’s match · Game 1 · Classic · Linh")


def test_the_league_names_its_game_as_a_preset_on_the_button_that_begins_it(driver):
    driver.app.store.profiles.add("Lan", "cat", "gold")
    driver.app.store.house_rules.save("Nhà ngoại", PRESETS["southern"])
    driver.go(League())
    assert Listener(driver).focused.description == "Game: Southern"


@pytest.mark.parametrize(
    ("shot", "words"),
    [
        ("history/points", r"Best streak: \d+, Latest games won: \d+ of \d+"),
        ("history/points", r"First: \d+, \d+%"),
        ("standing/rating", r"The ranks, and the rating that each takes\. "),
        ("journey/stop-first", r"Aims\. In \d"),
        ("standing/first-games", r"Game 1, Rating \d+, [+−]\d+\. Game 2, .* Apprentice: 850"),
        ("evening/standings", r"1st, \w+, \d games?, Total \+\d, Points a game: \+"),
        ("history/games", r"Statistics, .* Show: 2 matches, 12 games, 2 unfinished\. 12 games"),
        ("history/moments", r"Chops made\. \d+ times?\. "),
    ],
)
def test_figures_are_read_after_what_they_are(shot, words):
    with shown(shot) as driver:
        assert re.search(words, said_after(driver, Listener(driver), pygame.K_F2))


def test_a_comparison_names_both_moves_before_its_verdict():
    with shown("league/parting") as driver:
        assert re.match(r"Your move: \w.*’s move: \w.* chose better", Listener(driver).heard())


def test_the_next_prize_is_named_once():
    with shown("journey/stars-hinted") as driver:
        assert Listener(driver).heard().count("Next prize") == 1


def test_one_league_point_is_singular():
    assert [league_points(n) for n in (1, 2)] == ["1 league point", "2 league points"]


def test_tab_after_a_game_moves_on_from_the_button_that_was_announced(make_driver):
    driver = make_driver(record=written(["3S", "4S 8S"]))
    reader = Listener(driver)
    wait_for_turn(driver)
    driver.key(pygame.K_SPACE)
    driver.key(pygame.K_RETURN)
    driver.run_until(lambda: driver.scene.find("review"))
    driver.key(pygame.K_TAB)
    assert reader.focused.name == "Review"


@pytest.mark.parametrize("errand", ["settings", "players", "rules", "me", "new"])
def test_the_menu_keeps_the_focus_unless_a_match_may_have_begun(make_driver, errand):
    driver = make_driver(record=written(["3S 5C", "4S 8S"]))
    driver.app.store.profiles.add("Tâm", "cat", "gold")
    menu = driver.go(Place.MENU)
    driver.run(0.2)
    menu.controls.set_focus(driver.find(errand))
    driver.key(pygame.K_RETURN)
    assert driver.scene is not menu
    driver.key(pygame.K_ESCAPE)
    assert menu.controls.focus.id == ("continue" if errand == "new" else errand)


def test_the_only_hint_keeps_its_plan_when_it_is_asked_for_again(make_driver):
    driver = make_driver(record=written(["3S 5C 9D KS", "4S 8S"]))
    reader = Listener(driver)
    wait_for_turn(driver)
    driver.key(pygame.K_h)
    driver.run_until(lambda: driver.scene.screen.plan)
    assert len(driver.scene.player.update.hints) == 1
    reader.heard()
    assert "Your next plays" in said_after(driver, reader, pygame.K_h)


def test_the_whole_page_says_whose_a_button_is_and_what_is_chosen(driver):
    profiles = driver.app.store.profiles
    for name in ("Tâm", "Hoa"):
        profiles.add(name, "cat", "gold")
    profiles.remove(profiles.add("Minh", "cat", "gold").id)
    driver.go(Place.PLAYERS)
    reader = Listener(driver)
    heard = said_after(driver, reader, pygame.K_F2)
    assert all(words in heard for words in ("Edit, Tâm.", "Edit, Hoa.", "Bring back, Minh."))
    driver.click("edit-0")
    driver.click("colour-jade")
    heard = said_after(driver, reader, pygame.K_F2)
    assert "Jade, Selected." in heard
    assert heard.count("Selected") == 2


@pytest.mark.parametrize("place", [Place.LEARN, StandingPage(part="achievements")])
def test_no_punctuation_follows_a_full_stop(driver, place):
    driver.app.store.profiles.add("Tâm", "cat", "gold")
    driver.go(place)
    driver.wait_for_storage()
    assert not re.search(r"\.[,:]", said_after(driver, Listener(driver), pygame.K_F2))
