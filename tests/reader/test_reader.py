"""What a screen reader finds on a page, hears from it and can do to it."""

import sys

import pygame
import pytest

from game.places import Place, Review
from game.ui.dialog import confirm
from game.ui.page import Page
from game.ui.widgets import (
    Button,
    CardRow,
    Column,
    Icon,
    Label,
    Row,
    Segmented,
    Slider,
    TextField,
    Toggle,
    VirtualList,
)
from tests.reader.listener import Listener
from tests.session.records import written


class Sample(Page):
    def __init__(self, app):
        super().__init__(app)
        self.state = {"note": "", "hints": False, "pace": 1, "volume": 0.5, "name": "Lan"}
        self.opened = []

    def title(self):
        return "Sample"

    def content(self):
        def held(key):
            return self.state[key], lambda value: self.state.update({key: value})

        return Column(
            Row(Icon("star"), Label("To beat"), CardRow([31, 32], 30)),
            Label(self.state["note"]).announced(),
            Toggle("hints", "Hints", *held("hints")),
            Row(
                Label("Pace"), Segmented("pace", "Pace", [(1, "Slow"), (2, "Fast")], *held("pace"))
            ),
            Slider("volume", "Volume", *held("volume")),
            TextField("name", *held("name"), "Name"),
            Button("never", "Never", lambda: self.opened.append("never"), enabled=False),
            VirtualList(
                "games", "Games", 900, 90, lambda n: Label(f"Game {n}"), self.opened.append
            ),
        )


@pytest.fixture
def page(driver):
    return driver.push(Sample(driver.app))


@pytest.fixture
def reader(driver, page):
    return Listener(driver)


def test_a_page_is_offered_in_reading_order_with_its_cards_in_words(reader):
    assert reader.outline().splitlines()[:15] == [
        "window: Tiến Lên",
        " page*: Sample",
        "  button: Back",
        "  heading: Sample",
        "  text: To beat, 10 of hearts, jack of spades",
        "  toggle: Hints",
        "  choice: Pace",
        "   radio✓: Slow",
        "   radio: Fast",
        "  slider: Volume",
        "  field: Name",
        "  button-: Never" + " (Unavailable.)" * (sys.platform == "linux"),
        "  list: Games",
        "   item: Game 0 (1 of 900)",
        "   item: Game 1 (2 of 900)",
    ]
    assert len(reader.names("item")) < 10


def test_every_kind_of_control_obeys_a_reader(driver, page, reader):
    for name in ("Hints", "Fast", "Never", "Game 1"):
        reader.click(name)
    reader.ask("set", reader.number("Volume"), 0.2)
    reader.ask("raise", reader.number("Volume"), 0.05)
    reader.ask("focus", reader.number("Name"))
    driver.type("h")
    assert page.state == {"note": "", "hints": True, "pace": 2, "volume": 0.25, "name": "Lanh"}
    assert page.opened == [1]
    assert (reader.focused.value, reader.focused.selection) == ("Lanh", (4, 4))
    assert reader.find("Hints").checked
    assert reader.find("Fast").checked


def test_the_focus_follows_the_keyboard_and_nodes_outlive_a_rebuild(driver, reader):
    before, heard = set(reader.entries), []
    for key in (pygame.K_TAB, pygame.K_TAB, pygame.K_TAB, pygame.K_RIGHT):
        driver.key(key)
        heard.append(reader.focused.name)
    assert heard == ["Back", "Hints", "Slow", "Fast"]
    assert set(reader.entries) == before


def test_keys_reach_the_words_between_the_controls(driver, reader):
    heard = []
    for _ in range(4):
        driver.key(pygame.K_F4)
        heard.append(reader.focused.name)
    assert heard == ["Back", "Sample", "To beat, 10 of hearts, jack of spades", "Hints"]
    driver.key(pygame.K_SPACE)
    assert reader.focused.checked
    for _ in range(4):
        driver.key(pygame.K_F3)
    assert (reader.focused.name, reader.heard()) == ("Back", "Start of the page.")
    driver.key(pygame.K_F2)
    choice = "Pace: Slow, Fast. Slow."
    page = f"To beat, 10 of hearts, jack of spades. Hints: Yes. {choice} Volume. Name: Lan."
    assert page in reader.heard()


def test_toasts_and_changing_words_are_announced(driver, page, reader):
    for _ in range(2):
        driver.app.toast("Saved")
        assert reader.heard() == "Saved."
    page.state["note"] = "That name is taken."
    for wanted in ("That name is taken.", ""):
        page.refresh()
        assert reader.heard() == wanted


def test_an_old_orca_is_told_through_the_focus(driver, page):
    reader = Listener(driver, hears_announcements=False)
    driver.key(pygame.K_TAB)
    driver.app.toast("Saved")
    driver.step()
    assert (reader.focused.name, reader.focused.description) == ("Back", "Saved.")
    driver.key(pygame.K_TAB)
    assert not reader.find("Back").description


def test_a_press_meant_for_one_irreversible_deed_cannot_do_another(driver, reader):
    class Seats(Page):
        names = ("Lan", "Minh")

        def title(self):
            return "Seats"

        def content(self):
            return Button("remove", "Remove", self.remove).irreversible(self.names[0])

        def remove(self):
            self.names = self.names[1:]

    page = driver.push(Seats(driver.app))
    first = reader.number("Remove")
    for _ in range(2):
        reader.ask("click", first)
    assert page.names == ("Minh",)


def test_a_dialog_hides_the_page_and_what_was_said_there(driver, page, reader):
    stale = reader.number("Hints")
    driver.app.announce("Said", private=True)
    driver.step()
    driver.app.announce("Still unsaid", private=True)
    confirm(driver.app, "Leave?", "The match is saved.", "Leave", lambda: None)
    reader.ask("click", stale)
    assert reader.heard() == "Said."
    assert reader.names()[1:] == ["Leave?", "Leave?", "The match is saved.", "Cancel", "Leave"]
    assert (reader.focused.name, page.state["hints"]) == ("Leave", False)


def test_a_review_says_each_verdict_and_the_position_behind_it(driver):
    moves = [(0, "3S"), (1, "4S"), (0, "pass"), (1, "8C")]
    driver.go(Review(written(["3S 5C", "4S 8C"], moves), 0))
    reader = Listener(driver)
    driver.run_until(lambda: driver.scene.analysis.done)
    heard = reader.heard()
    assert heard.count("Move 3 of 4. Blunder, You played, Pass") == 1
    assert "Count what is out. With 5 of clubs you go out" in heard
    assert "Better, 5 of clubs" in heard
    assert (
        "To beat: Bà Tư, 4 of spades. Lan, Your turn, 1 card: 5 of clubs. Bà Tư, Last card, 1 card."
        in reader.names()
    )
    driver.key(pygame.K_F2)
    page = reader.heard()
    assert (page.count("You played"), page.count("Key moment")) == (1, 1)
    reader.click("Watch what it costs")
    driver.run_until(lambda: "What it can cost" in reader.names())
    playback, heard = driver.scene.playback, reader.heard()
    start = playback.position
    driver.run(5, dt=0.25)  # The introduction is still being spoken.
    assert playback.position == start
    driver.run_until(lambda: not playback.playing, dt=0.25)
    heard += reader.heard()
    assert heard.count("a strong bot plays every hand") == 1
    assert "Lan passes" in heard


def test_set_up_says_who_is_left_and_a_name_replaces_its_suggestion(driver):
    driver.go(Place.SETUP)
    reader = Listener(driver)
    me, second, third, last = (seat.name for seat in driver.scene._cards.seats)
    reader.click(f"Remove {third}")
    assert f"At the table: {me}, {second}, {last}" in reader.heard()
    reader.click("Person")
    reader.ask("focus", reader.number("Name"))
    driver.type("Mai")
    assert reader.focused.value == "Mai"


def test_nothing_is_built_without_a_reader_and_nothing_is_sent_at_rest(driver, page, monkeypatch):
    reader = Listener(driver)
    driver.run(1)
    assert reader.updates == 1
    reader.ask("off")
    monkeypatch.setattr(page, "describe", pytest.fail)
    driver.app.toast("Unheard")
    driver.click("hints")
    driver.key(pygame.K_F4)
    monkeypatch.undo()
    reader.ask("on")
    assert (reader.find("Hints").checked, reader.heard()) == (True, "")
