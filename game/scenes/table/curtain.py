"""What stands in place of a hand at a shared screen: the curtain, and the open floor."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.engine.events import Event, Happening
from game.engine.moves import Kind, Move
from game.i18n.events import tell_event
from game.i18n.language import _
from game.session.floor import Floor
from game.session.turns import Turns
from game.ui import art, paint, text
from game.ui.avatars import seat_picture
from game.ui.board.board import Board
from game.ui.layout import FILL, Stack, centred, columns, inset, rows
from game.ui.scene import Scene
from game.ui.theme import EGGSHELL, GOLD, GOLD_DARK, GOLD_LIGHT, INK, RED, Theme, mix
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Canvas, Label, Picture
from game.ui.widgets.scrolling import ScrollArea

_OWN_MOVES = (Happening.LED, Happening.PLAYED, Happening.PASSED)


def curtain_rect(board: Board) -> Rect:
    geometry = board.geometry
    top = geometry.hand_top - geometry.px(2)
    return Rect(geometry.window.x, top, geometry.window.w, geometry.window.bottom - top)


def draw_cloth(surface: Surface, theme: Theme, rect: Rect) -> None:
    cloth = rect.inflate(2 * theme.m, 0)
    cloth.h += theme.m
    paint.shadow(surface, cloth.move(0, -theme.s), 0, theme.px(10), 140)
    paint.rounded(surface, cloth, RED, 0, GOLD, theme.px(2), mix(RED, INK, 0.62))
    surface.fill(GOLD_DARK, (rect.x, rect.y + theme.px(5), rect.w, theme.hairline))
    lotus = art.ornament("lotus", theme.px(36))
    surface.blit(lotus, lotus.get_rect(midbottom=(rect.centerx, rect.y + theme.px(2))))


def add_curtain(scene: Scene, board: Board, turns: Turns, seat: int) -> None:
    theme = scene.theme
    left, right = columns(_room(board), [FILL, FILL], theme.xl)
    face, words = columns(left, [theme.px(104), FILL], theme.l)
    scene.add(Picture(face, seat_picture(scene.app, board.seats[seat], face.w)))
    above, name, button = rows(words, [theme.body.line_height, FILL, theme.px(46)], theme.xs)
    scene.add(Label(above, _("Pass the laptop to"), theme.body))
    scene.add(Label(name, board.seats[seat].name, theme.title, elide=True))
    button.w = min(button.w, theme.px(260))
    lift = Button("lift", button, _("Show my cards"), turns.lift, "primary", "eye")
    scene.add(lift).enabled = turns.can_lift

    heading, log = rows(right, [theme.strong.line_height, FILL], theme.xs)
    scene.add(Label(heading, _("Since you last looked"), theme.strong.tinted(GOLD_LIGHT)))
    events = since_last_move(turns.match.events, seat)
    lines = [tell_event(event, board.names, turns.match.rules) for event in events]
    area = scene.add(ScrollArea(f"news-{len(turns.match.events)}", log))
    stack, style = Stack(area.content(theme)), theme.body.sized(theme.text_px(13.5))
    for line in lines or [_("Nothing yet")]:
        place = stack.take(text.height(line, style, stack.rect.w))
        area.add(Label(place, line, style, valign="top", wrap=True))


def since_last_move(events: Sequence[Event], seat: int) -> Sequence[Event]:
    own = (n for n, event in enumerate(events) if event.seat == seat and event.kind in _OWN_MOVES)
    return events[max(own, default=-1) + 1 :]


def add_floor(scene: Scene, board: Board, turns: Turns, floor: Floor) -> Rect:
    """Everyone who could step in is offered it, whatever they hold. Returns the timer's place."""
    theme, cheating = scene.theme, turns.match.rules.cheating
    words, choices = columns(_room(board), [0.8, 1.2], theme.l)
    title, body, timer = rows(words, [theme.heading.line_height, FILL, theme.px(6)], theme.xs)
    if cheating:
        heading = _("Who plays next?")
        advice = _(
            "Press your name to take the laptop, on your turn or to jump in. "
            "If the last play looked out of turn, call it out."
        )
    else:
        heading = _("Does anyone chop?")
        advice = _(
            "A big bomb may chop out of turn. Press your name to look at your cards. "
            "Everyone is asked, whatever they hold."
        )
    scene.add(Label(title, heading, theme.heading))
    scene.add(Label(body, advice, theme.body.sized(theme.text_px(14)), valign="top", wrap=True))
    scene.add(Canvas(timer, partial(_draw_timer, turns)))

    def call(seat: int) -> None:
        turns.offer(Move(seat, Kind.CALL))

    offers: list[tuple[str, Sequence[int], str, Callable[[int], None]]] = [
        ("step-in", floor.takers, "{name}", turns.step_in),
        ("call", floor.callers, _("{name} calls"), call),
    ]
    *lines, foot = rows(choices, 3, theme.s)
    for line, (control, seats, label, action) in zip(lines, offers, strict=True):
        for seat, place in zip(seats, columns(line, max(2, len(seats)), theme.s), strict=False):
            words_on = text.shorten(label.format(name=board.names[seat]), theme.strong, place.w)
            scene.add(Button(f"{control}-{seat}", place, words_on, partial(action, seat)))
    carry_on = Button("carry-on", columns(foot, 2, theme.s)[1], _("Carry on"), turns.carry_on)
    scene.add(carry_on).kind = "primary"
    return timer


def _room(board: Board) -> Rect:
    theme, rect = board.app.theme, curtain_rect(board)
    return inset(centred(rect, theme.px(920), rect.h), theme.m, theme.px(18))


def _draw_timer(turns: Turns, surface: Surface, rect: Rect) -> None:
    paint.rounded(surface, rect, INK, rect.h)
    left = Rect(rect.x, rect.y, round(rect.w * turns.floor_left), rect.h)
    paint.rounded(surface, left, EGGSHELL, rect.h)
