"""What stands in the top corners: the tracker, the match, the rules, a lesson's words."""

from functools import partial

from pygame import Rect, Surface

from game.engine.cards import JOKERS, NO_SUITS, RANKS, SUIT_SYMBOLS, SUITS
from game.engine.rules import Rules
from game.engine.view import View
from game.i18n.glance import at_a_glance
from game.i18n.language import _
from game.scenes.names import rules_name
from game.scenes.table.aims import add_aims
from game.scenes.table.toolbar import TOOL_UNITS
from game.scenes.table.tracker import draw_tracker
from game.session.messages import Progress, Prompt, Update
from game.session.words import match_progress
from game.ui import paint, text
from game.ui.board.board import Board
from game.ui.layout import FILL, columns, inset, rows
from game.ui.scene import Scene
from game.ui.theme import EGGSHELL, GOLD, GOLD_DARK, GOLD_LIGHT, INK, RED, Style, Theme
from game.ui.widgets.buttons import Button, IconButton
from game.ui.widgets.labels import Canvas, Label

_WIDTH = 304


def add_corners(scene: Scene, board: Board, update: Update) -> None:
    view, prompt, progress, settings = (
        update.view,
        update.prompt,
        update.progress,
        scene.app.settings,
    )
    if prompt.tracker if prompt else settings.tracker and not view.over:
        _add_tracker(scene, board, view)
    elif settings.show_order and not view.over:
        _add_order(scene, board, view.rules)
    if prompt:
        _add_prompt(scene, board, prompt)
    elif progress.aims:
        add_aims(scene, _right_corner(board), progress.aims, partial(_draw_ground, scene.theme))
    elif progress.saved:
        opening = progress.number == 1 and len(view.moves) < view.players and not view.over
        _add_match_title(scene, board, progress, view.rules, opening)


def _add_tracker(scene: Scene, board: Board, view: View) -> None:
    place, four_colour = left_corner(board, 108), scene.app.settings.four_colour
    scene.add(Canvas(place, lambda s, rect: draw_tracker(s, rect, view, scene.theme, four_colour)))


def _add_order(scene: Scene, board: Board, rules: Rules) -> None:
    """Which cards beat which, until a newcomer no longer needs telling."""
    theme, place = scene.theme, left_corner(board, 84)
    scene.add(Canvas(place, partial(_draw_ground, theme)))
    title, ranks, suits = rows(inset(place, theme.m, theme.xs), 3)
    close = Rect(title.right - theme.px(20), title.y, theme.px(28), theme.px(28))
    title.w -= close.w
    scene.add(Label(title, _("From lowest to highest"), theme.caption.tinted(GOLD_LIGHT)))
    order = [*RANKS, *["★"] * bool(rules.description.deck & JOKERS)]
    scene.add(Label(ranks, "  ".join(order), theme.strong))
    line = _("Suits do not count")
    if rules.suits != NO_SUITS:
        symbols = "  ".join(SUIT_SYMBOLS[SUITS.index(suit)] for suit in rules.suits)
        line = _("Within a rank: {suits}").format(suits=symbols)
    scene.add(Label(suits, line, theme.body))
    dismiss = partial(scene.app.change_settings, show_order=False)
    scene.add(IconButton("no-order", close, "close", dismiss, _("I know the order"), "quiet"))


def _draw_ground(theme: Theme, surface: Surface, rect: Rect) -> None:
    paint.rounded(surface, rect, (*INK, 215), theme.radius, (*GOLD, 70), theme.hairline)


def _add_match_title(
    scene: Scene, board: Board, progress: Progress, rules: Rules, with_rules: bool
) -> None:
    """The game's number and the rules' name, and at the start of a match the rules themselves."""
    theme, room = scene.theme, _right_corner(board)
    title = f"{match_progress(progress)} · {rules_name(scene.app, rules)}"
    style, small = (
        theme.caption.tinted(EGGSHELL),
        theme.caption.tinted(EGGSHELL).sized(theme.text_px(12)),
    )
    space = inset(room, theme.m, theme.px(6))
    space.h -= style.line_height
    lines = _main_rules(rules, small, space) if with_rules else []
    words = "\n".join(lines)
    needed = text.height(words, small, space.w) + theme.xs if lines else 0
    room.h = min(room.h, style.line_height + theme.m + needed)
    if not lines:
        wide = min(room.w, text.width(title, style) + 2 * theme.m)
        room = Rect(room.right - wide, room.y, wide, room.h)

    scene.add(Canvas(room, partial(_draw_ground, theme)))
    top, rest = rows(inset(room, theme.m, theme.px(6)), [style.line_height, FILL])
    heading = style._replace(weight="semibold", colour=GOLD_LIGHT) if lines else style
    scene.add(Label(top.inflate(theme.xs, 0) if not lines else top, title, heading, elide=True))
    if lines:
        scene.add(Label(rest, words, small, wrap=True, elide=True))


def _main_rules(rules: Rules, style: Style, room: Rect) -> list[str]:
    """A line for each rule, as far as they fit. Those that every table shares give way first."""

    def overflows(lines: list[str]) -> bool:
        return text.height("\n".join(lines), style, room.w) > room.h

    every, more = at_a_glance(rules), [_("… and more in the menu (Esc)")]
    lines = list(every)
    for usual in reversed(at_a_glance(Rules())):
        if usual in lines and overflows(lines):
            lines.remove(usual)
    if lines == every and not overflows(lines):
        return lines
    if not overflows(lines):
        return lines if overflows(lines + more) else lines + more
    while lines and overflows(lines + more):
        lines.pop()
    return lines + more


def _add_prompt(scene: Scene, board: Board, prompt: Prompt) -> None:
    """A lesson speaks from a sheet of paper, so that it stands apart from the table."""
    theme, room = scene.theme, _right_corner(board)
    room = Rect(room.right - theme.px(316), room.y, theme.px(316), room.h)
    heading, body = theme.strong.tinted(RED), theme.body.tinted(INK).sized(theme.text_px(14.5))
    needed = text.height(prompt.words, body, room.w - 2 * theme.m)
    room.h = min(room.h, heading.line_height + needed + theme.px(20))

    def draw_paper(surface: Surface, rect: Rect) -> None:
        paint.shadow(surface, rect, theme.radius, theme.s)
        paint.rounded(surface, rect, EGGSHELL, theme.radius, GOLD_DARK, theme.px(2))

    scene.add(Canvas(room, draw_paper))
    top, rest = rows(inset(room, theme.m, theme.s), [heading.line_height, FILL])
    if (way := prompt.way) and way.destination:
        small = theme.strong.sized(theme.px(13))
        top, place = columns(top, [FILL, text.width(way.label, small) + theme.px(44)], theme.xs)
        going = partial(scene.app.go, way.destination)
        place = place.inflate(0, theme.xs).move(theme.xs, -theme.px(2))
        scene.add(Button(way.id, place, way.label, going, icon="play", style=small))
    scene.add(Label(top, prompt.title, heading))
    scene.add(Label(rest, prompt.words, body, valign="top", wrap=True))


def left_corner(board: Board, units: int) -> Rect:
    geometry = board.geometry
    left, top = geometry.rect.x + geometry.margin, geometry.margin + geometry.px(TOOL_UNITS + 7)
    return Rect(left, top, geometry.px(_WIDTH), geometry.px(units))


def _right_corner(board: Board) -> Rect:
    geometry = board.geometry
    width, bottom = geometry.px(_WIDTH), round(geometry.centre.y) - geometry.px(74)
    left = geometry.rect.right - geometry.margin - width
    return Rect(left, geometry.margin, width, bottom - geometry.margin)
