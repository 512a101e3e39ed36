"""Where containers put their children, and what widgets call themselves."""

import pytest
from pygame import Rect, Surface

from game.ui.widgets import (
    Button,
    Column,
    Decoration,
    Grid,
    Heading,
    Icon,
    IconButton,
    Label,
    Layers,
    Panel,
    Row,
    Scroll,
    Segmented,
    Spacer,
    Tile,
    Toggle,
    corner,
)

ROOM = Rect(0, 0, 400, 200)
LONG = "Four pairs in a row may chop out of turn, and a bomb beats any 2."


def block(width=None, height=None):
    return Decoration(lambda surface, rect: None).sized(width, height)


@pytest.fixture
def laid_out(driver):
    """The rectangles of a container's children, once it has been placed."""

    def lay_out(container, room=ROOM):
        container.attach(driver.scene)
        container.place(room)
        return [tuple(child.rect) for child in container.children]

    return lay_out


def test_a_row_shares_what_is_left_among_those_that_grow(laid_out):
    row = Row(block(50, 20), False, block().grow(), None, block().grow(2), gap=10, padding=15)
    assert laid_out(row) == [(15, 90, 50, 20), (75, 15, 100, 170), (185, 15, 200, 170)]


def test_a_child_grows_no_further_than_its_limit(laid_out):
    assert [rect[2] for rect in laid_out(Row(block().grow(most=50), block().grow(), gap=0))] == [
        50,
        350,
    ]


def test_a_column_stretches_its_children_unless_they_have_a_width(laid_out):
    column = Column(block(height=30), block(100, 30), justify="end")
    assert laid_out(column) == [(0, 132, 400, 30), (150, 170, 100, 30)]


def test_wrapped_text_pushes_down_what_follows(laid_out):
    tops = [
        laid_out(Column(Label(LONG), block(), gap=0), Rect(0, 0, w, 200))[1][1] for w in (600, 300)
    ]
    assert tops == [21, 42]


def test_a_row_that_is_too_long_narrows_its_widest_text(laid_out):
    short, button = Label("Lan"), Button("go", "Go", print)
    laid_out(Row(Label(LONG, elide=True), short, button))
    assert (short.rect.w, button.rect.w) == (short.wanted_width(), button.wanted_width())
    assert button.rect.right == ROOM.right


def test_a_column_that_is_too_long_shortens_only_what_scrolls(laid_out):
    scroll = Scroll("all", block(height=500))
    column = Column(block(height=30), Panel(scroll, padding=0), block(height=30), gap=0)
    assert [rect[3] for rect in laid_out(column)] == [30, 140, 30]
    assert scroll.limit == 360


def test_a_grid_keeps_its_cells_equal_in_an_unfinished_row(laid_out):
    cells = [block(height=10), block(height=40), block(height=10)]
    grid = Grid(*cells, across=2, gap=10)
    assert laid_out(Column(grid)) == [(0, 0, 400, 90)]
    assert [(cell.rect.x, cell.rect.w) for cell in cells] == [(0, 195), (205, 195), (0, 195)]


def test_a_corner_keeps_its_widget_small(laid_out):
    pin = block(10, 10)
    assert laid_out(Layers(block(), corner(pin)))[0] == tuple(ROOM)
    assert pin.rect == (390, 0, 10, 10)


def test_spacing_follows_the_window_and_the_text_size(driver, laid_out):
    def left():
        return laid_out(Row(Spacer(16), block(10), gap=16))[1][0]

    assert left() == 32
    driver.app.change_settings(text_size=1.25)
    assert left() == 36
    driver.resize((1920, 1200))
    assert left() == 72


def test_widgets_say_what_they_are():
    widgets = [
        Heading("Rules"),
        Icon("star"),
        Row(),
        Row().named("Seat 1"),
        IconButton("back", "back", print, "Back"),
        Tile("lan", print, Row(Icon("star"), Label("Lan")), Label("12 games"), selected=True),
        Toggle("mute", "Mute", False, print),
        Segmented("speed", "Speed", [(1, "Slow"), (2, "Fast")], 2, print),
    ]
    assert [(w.role, w.name, w.value_text, w.checked) for w in widgets] == [
        ("heading", "Rules", None, None),
        ("decoration", "", None, None),
        ("layout", "", None, None),
        ("group", "Seat 1", None, None),
        ("button", "Back", None, None),
        ("radio", "Lan, 12 games", None, True),
        ("toggle", "Mute", None, False),
        ("choice", "Speed", "Fast", None),
    ]


def test_a_scroll_fades_only_towards_an_edge_that_hides_something(driver, laid_out):
    white = Decoration(lambda surface, rect: surface.fill("white", rect)).sized(height=600)
    scroll, surface = Scroll("tall", white), Surface(ROOM.size)
    laid_out(scroll)
    for offset, faded in ((0, [False, True]), (100, [True, True]), (400, [True, False])):
        scroll.scroll_to(offset)
        surface.fill("black")
        scroll.draw(surface)
        assert [surface.get_at((9, y)).r < 100 for y in (0, ROOM.h - 1)] == faded
        assert surface.get_at(ROOM.center).r == 255
