from functools import partial

import pygame
import pytest
from pygame import Rect

from game.ui.dialog import confirm
from game.ui.theme import RED_BRIGHT
from game.ui.widgets import (
    Button,
    Column,
    Grid,
    Label,
    Scroll,
    Segmented,
    Slider,
    Stepper,
    Toggle,
    VirtualList,
)

ROW = Rect(100, 100, 300, 40)


@pytest.fixture
def clicks():
    return []


@pytest.fixture
def four_buttons(clicks):
    """a b, over c d; c is disabled."""

    def button(name):
        note = partial(clicks.append, name)
        return Button(name, name, note, enabled=name != "c", tooltip=f"About {name}")

    def build(scene):
        scene.add(Grid(*map(button, "abcd"), across=2, gap=10), Rect(100, 100, 400, 120))

    return build


def focus(driver):
    return driver.scene.controls.focus.id


def test_a_click_counts_if_it_ends_on_the_button_it_began_on(driver, bench, four_buttons, clicks):
    bench(four_buttons)
    x, y = driver.find("a").rect.center
    driver.drag((x, y), (x + 3, y + 3))
    driver.drag("a", "b")
    driver.drag("b", (-50, 2000))
    driver.click("c")
    driver.click("d", button=3)
    assert clicks == ["a"]


def test_a_press_outlives_a_rebuild_but_not_a_loss_of_focus(driver, bench, four_buttons, clicks):
    bench(four_buttons)
    driver.press("a")
    driver.scene.refresh()
    driver.release("a")
    driver.press("b")
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.release("b")
    assert clicks == ["a"]


def test_a_double_click_does_not_carry_into_the_next_scene(driver, bench, four_buttons, clicks):
    bench(lambda scene: scene.add(Button("open", "Open", lambda: bench(four_buttons)), ROW))
    driver.double_click((120, 120))
    assert clicks == []
    driver.click((120, 120))
    assert clicks == ["a"]


def test_tab_and_arrows_move_a_visible_focus(driver, bench, four_buttons, clicks):
    bench(four_buttons)
    before = driver.screenshot()
    path = []
    for key in (pygame.K_TAB, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_TAB):
        driver.key(key)
        path.append(focus(driver))
    assert path == ["a", "b", "d", "a"]
    ring = (driver.find("a").rect.centerx, driver.find("a").rect.y - 3)
    assert driver.screenshot().get_at(ring).g - before.get_at(ring).g > 150
    driver.key(pygame.K_TAB, pygame.KMOD_SHIFT)
    driver.key(pygame.K_SPACE)
    assert clicks == ["d"]


def test_a_scene_may_keep_the_arrows_until_tab_is_pressed(driver, bench, four_buttons):
    scene = bench(four_buttons, arrows_move_focus=False)
    keys = [pygame.K_RIGHT, pygame.K_TAB, pygame.K_RIGHT, pygame.K_ESCAPE, pygame.K_SPACE]
    for key in keys:
        driver.key(key)
    heard = [event.key for event in scene.events if event.type == pygame.KEYDOWN]
    assert heard == [pygame.K_RIGHT, pygame.K_SPACE]
    assert driver.scene is scene


@pytest.mark.parametrize(("key", "repeats"), [(pygame.K_LEFT, True), (pygame.K_RETURN, False)])
def test_a_held_arrow_repeats_and_a_held_enter_does_not(driver, bench, key, repeats):
    scene = bench(lambda scene: None)
    driver.post(pygame.KEYDOWN, key=key, mod=0)
    driver.run(1)
    assert (sum(event.type == pygame.KEYDOWN for event in scene.events) > 1) == repeats


def test_a_tooltip_waits_for_the_pointer_to_rest(driver, bench, four_buttons):
    bench(four_buttons)
    driver.move("c")
    assert "About c" not in driver.texts()
    driver.run(0.6)
    assert "About c" in driver.texts()


def test_a_press_puts_the_tooltip_away(driver, bench, four_buttons):
    bench(four_buttons)
    driver.click("a")
    driver.run(0.6)
    assert "About a" not in driver.texts()
    driver.move("b")
    driver.move("a")
    driver.run(0.6)
    assert "About a" in driver.texts()


@pytest.mark.parametrize("kind", [Segmented, Stepper])
def test_one_of_several_is_chosen_by_mouse_or_keys(driver, bench, kind):
    chosen, options = [1], [(1, "One"), (2, "Two"), (3, "Three")]
    bench(lambda scene: scene.add(kind("n", "N", options, chosen[-1], chosen.append), ROW))
    driver.choose("n", 2)
    for key in (pygame.K_TAB, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT):
        driver.key(key)
    assert chosen == [1, 2, 3, 2]


def test_a_slider_follows_a_drag_past_its_end(driver, bench):
    levels = [0.5]
    bench(lambda scene: scene.add(Slider("level", "Level", levels[-1], levels.append), ROW))
    driver.drag("level", (2000, 500))
    assert levels[-1] == 1.0
    driver.key(pygame.K_TAB)
    driver.key(pygame.K_LEFT)
    assert levels[-1] == 0.95


def long_page(clicks):
    def build(scene):
        rows = [
            Toggle(f"t{n}", f"Row {n}", False, lambda _on, n=n: clicks.append(n)) for n in range(12)
        ]
        end = Label("The end").sized(height=300)
        scene.add(Scroll("page", *rows, end, gap=12), Rect(100, 100, 400, 200))

    return build


def test_what_is_scrolled_away_cannot_be_clicked(driver, bench, clicks):
    bench(long_page(clicks))
    driver.click(driver.find("t5").rect.center)
    driver.wheel("page", -3)
    driver.click(driver.find("t5").rect.center)
    assert clicks == [5]
    assert driver.find("page").offset == 3 * 48  # kept through the rebuild


def test_a_trackpads_fractions_add_up_to_whole_notches(driver, bench, clicks):
    bench(long_page(clicks))
    driver.move("page")
    for count in range(1, 201):
        driver.post(pygame.MOUSEWHEEL, x=0, y=-(count % 100 == 0), precise_y=-0.01)
    driver.step()
    assert driver.find("page").offset == 2 * 48


def test_the_keyboard_scrolls_to_each_control_and_on_to_the_end(driver, bench, clicks):
    bench(long_page(clicks))
    for _ in range(20):
        driver.key(pygame.K_DOWN)
    assert focus(driver) == "t11"
    assert driver.find("page").offset == driver.find("page").limit


def test_a_list_of_any_length_makes_only_the_rows_in_view(driver, bench):
    made, opened = set(), []

    def row(index):
        made.add(index)
        return Label(str(index))

    def build(scene):
        scene.add(
            VirtualList("list", "List", 10**6, 50, row, opened.append), Rect(100, 100, 400, 200)
        )

    bench(build)
    driver.click((200, 170))
    driver.key(pygame.K_END)
    driver.key(pygame.K_RETURN)
    driver.drag((497, 290), (497, -100), steps=1)
    assert opened == [1, 10**6 - 1]
    assert driver.find("list").offset == 0
    assert {0, 10**6 - 1} <= made
    assert len(made) < 20


def test_enter_and_esc_both_decline_something_dangerous(driver, clicks):
    for key in (pygame.K_RETURN, pygame.K_ESCAPE):
        confirm(driver.app, "Delete?", "For good.", "Delete", lambda: clicks.append(1), danger=True)
        driver.key(key)
        assert len(driver.app.scenes) == 1
    assert clicks == []


def test_the_inspection_finds_each_kind_of_fault(driver, bench):
    def build(scene):
        scene.add(Label("Far too long", lines=1), Rect(0, 0, 40, 30))
        scene.add(Label("Faint", ink=RED_BRIGHT), Rect(0, 40, 200, 30))
        scene.add(Label("龍"), Rect(0, 80, 200, 30))
        scene.add(Button("under", "A", print), ROW)
        scene.add(Button("over", "B", print), ROW)
        scene.add(Slider("nameless", "", 0, print), Rect(500, 0, 200, 30))
        crowd = Column(*(Button(f"crowd-{n}", "C", print) for n in range(3)))
        scene.add(crowd, Rect(500, 100, 200, 90))
        one, other, stray = Label("One"), Label("Other"), Label("Stray")
        scene.add(Column(one, other, stray), Rect(500, 300, 200, 100))
        other.rect.y, stray.rect.y = one.rect.y + 5, 450
        lost = Button("lost", "D", print)
        scene.add(Scroll("page", lost), Rect(0, 300, 200, 100))
        lost.rect.x = 220

    bench(build)
    found = "\n".join(driver.faults())
    for fault in (
        "clipped: 'Far",
        "contrast",
        "no glyph",
        "'under' overlaps 'over'",
        "no name: Slider 'nameless'",
        "squeezed: Button 'crowd-0'",
        "Label 'One' overlaps Label 'Other'",
        "overflows: Label 'Stray'",
        "cannot reach 'lost'",
    ):
        assert fault in found
    bench(lambda scene: None)
    assert driver.faults() == ["no text is drawn"]
