"""The line above the hand, and the question that can stand in its place."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.session.words import Message
from game.ui import paint, text
from game.ui.dialog import Action
from game.ui.layout import FILL, columns, inset, rows
from game.ui.scene import Scene
from game.ui.theme import BAD, EGGSHELL, GOLD, GOLD_LIGHT, GOOD, INK, MUTED, Theme
from game.ui.widgets.buttons import Button, button_width
from game.ui.widgets.labels import Canvas, Label

_INKS = {"plain": EGGSHELL, "turn": GOLD_LIGHT, "good": GOOD, "bad": BAD, "quiet": MUTED}


def draw_message(surface: Surface, theme: Theme, room: Rect, message: Message, zoom: float) -> None:
    """A plate that is no larger than its words, standing on the bottom of `room`."""
    if not message.text:
        return
    strong = theme.strong.tinted(_INKS[message.tone]).sized(theme.text_px(15 * zoom))
    small, widest = theme.caption.sized(theme.text_px(13)), room.w - 2 * theme.m
    wide, lines = text.width(message.text, strong), 1
    if wide > widest:
        wide, lines = wide // 2 + theme.text_px(50), 2
    below = small.line_height if message.detail else 0
    tall = min(lines * strong.line_height, room.h - theme.s - below)
    wide = max(wide, text.width(message.detail, small))
    plate = Rect(0, 0, min(wide, widest) + 2 * theme.m + theme.s, tall + below + theme.px(10))
    plate.midbottom = room.midbottom
    _draw_ground(theme, surface, plate)
    top = Rect(room.x + theme.m, plate.y + theme.px(5), widest, tall)
    text.draw_text(surface, message.text, strong, top, "center", wrap=True)
    if message.detail:
        text.draw_text(
            surface, message.detail, small, Rect(top.bottomleft, (widest, below)), "center"
        )


def add_question(scene: Scene, room: Rect, message: Message, answers: Sequence[Action]) -> None:
    """One that can be ignored: the game goes on round it."""
    theme = scene.theme
    plate = Rect(room.x, 0, room.w, min(room.h, theme.text_px(50)))
    plate.bottom = room.bottom
    scene.add(Canvas(plate, lambda surface, rect: _draw_ground(theme, surface, rect)))
    widths = [button_width(theme, answer.text) - theme.m for answer in answers]
    words, *places = columns(inset(plate, theme.m, theme.px(5)), [FILL, *widths], theme.s)
    top, below = rows(words, [1.15, 1.0]) if message.detail else (words, Rect())
    scene.add(Label(top, message.text, theme.strong.tinted(_INKS[message.tone]), elide=True))
    scene.add(Label(below, message.detail, theme.caption.tinted(EGGSHELL)))
    for answer, place in zip(answers, places, strict=True):
        assert answer.callback
        scene.add(Button(answer.id, inset(place, 0, theme.px(2)), answer.text, answer.callback))


def _draw_ground(theme: Theme, surface: Surface, plate: Rect) -> None:
    paint.rounded(surface, plate, (*INK, 232), theme.m, (*GOLD, 110), theme.hairline)
