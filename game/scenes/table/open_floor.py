"""At a shared screen: the question put to everyone who could chop, jump or call."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.engine.moves import Kind, Move
from game.i18n.language import _
from game.session.floor import Floor
from game.session.turns import Turns
from game.ui import paint, text
from game.ui.layout import FILL, centred, columns, rows
from game.ui.scene import Scene
from game.ui.theme import EGGSHELL, INK
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Canvas, Label


def add_floor(scene: Scene, room: Rect, names: Sequence[str], turns: Turns, floor: Floor) -> Rect:
    """Returns the timer's place, which needs drawing at every step."""
    theme, cheating = scene.theme, turns.match.rules.cheating
    words, choices = columns(room, [0.85, 1.15], theme.l)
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

    if not cheating:
        choices = centred(choices, choices.w, theme.px(104))
    taking, *middle, foot = rows(choices, 3 if cheating else 2, theme.s)
    # In seat order: the order of play would show whose turn it is.
    for seat, place in _places(floor.takers, taking, theme.s):
        name = text.shorten(names[seat], theme.strong, place.w - theme.px(44))
        scene.add(Button(f"step-in-{seat}", place, name, partial(turns.step_in, seat), icon="eye"))
    for seat, place in _places(floor.callers, middle[0], theme.s) if middle else ():
        spare = place.w - text.width(_("{name} calls").format(name=""), theme.strong) - theme.m
        label = _("{name} calls").format(name=text.shorten(names[seat], theme.strong, spare))
        scene.add(Button(f"call-{seat}", place, label, partial(turns.offer, Move(seat, Kind.CALL))))
    onward, turn = _("Carry on"), turns.view.turn
    if turn is not None and not cheating:
        name = text.shorten(names[turn], theme.strong, theme.px(160))
        onward = _("Nobody chops: on to {name}").format(name=name)
    scene.add(Button("carry-on", foot, onward, turns.carry_on, "primary"))
    return timer


def _places(seats: Sequence[int], line: Rect, gap: int) -> list[tuple[int, Rect]]:
    return list(zip(sorted(seats), columns(line, max(1, len(seats)), gap), strict=False))


def _draw_timer(turns: Turns, surface: Surface, rect: Rect) -> None:
    paint.rounded(surface, rect, INK, rect.h)
    left = Rect(rect.x, rect.y, round(rect.w * turns.floor_left), rect.h)
    paint.rounded(surface, left, EGGSHELL, rect.h)
