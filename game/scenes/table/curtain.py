"""What stands in place of a hand at a shared screen: a cloth that names the next person."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from game.engine.events import Event, Happening
from game.engine.view import ONLOOKER
from game.i18n.events import tell_event
from game.i18n.language import _
from game.session.messages import Act
from game.session.pauses import ChopWindow
from game.session.window_seats import WindowSeats
from game.ui import art, paint, text
from game.ui.avatars import name_within, seat_picture
from game.ui.board.board import Board
from game.ui.layout import FILL, Stack, centred, columns, inset, rows
from game.ui.scene import Scene
from game.ui.theme import EGGSHELL, GOLD, GOLD_DARK, GOLD_LIGHT, INK, RED, mix
from game.ui.tween import Tween
from game.ui.widgets.base import ENTER_KEYS
from game.ui.widgets.buttons import Button, button_width
from game.ui.widgets.labels import Canvas, Label, Picture
from game.ui.widgets.scrolling import ScrollArea

SLIDE_SECONDS = 0.3
_OWN_MOVES = (Happening.LED, Happening.PLAYED, Happening.PASSED)


class Curtain:
    """Only for show: while it is down the screen has an onlooker's view, with no hand to hide."""

    def __init__(self, scene: Scene, board: Board, window_seats: WindowSeats) -> None:
        self._scene, self._board, self._window_seats = scene, board, window_seats
        self._slide = Tween(1, 0, SLIDE_SECONDS)
        self._timer, self._was_down = Rect(), False

    @property
    def is_down(self) -> bool:
        window_seats, chop_window = self._window_seats, self._window_seats.update.chop_window
        asking = chop_window and chop_window.people & set(window_seats.people)
        down = window_seats.curtain is not None or (asking and window_seats.on_show == ONLOOKER)
        return bool(down) and not self._board.dealing

    @property
    def has_landed(self) -> bool:
        return self.is_down and self._slide.done

    @property
    def is_falling(self) -> bool:
        return self.is_down and not self._slide.done

    def key(self, key: int) -> bool:
        window_seats = self._window_seats
        if not self.is_down or key not in (*ENTER_KEYS, pygame.K_SPACE, pygame.K_p):
            return False
        if key == pygame.K_p:
            window_seats.pass_unseen()
        elif window_seats.curtain is None:
            window_seats.carry_on()
        else:
            window_seats.lift()
        return True

    def update(self, dt: float) -> None:
        was_down, self._was_down = self._was_down, self.is_down
        if not self.is_down and not was_down:
            return
        if not self.is_down:
            self._slide = Tween(1, 0, SLIDE_SECONDS)
        if not self.is_down or self._slide.step(dt):
            # The message line goes and comes back with the curtain, so its room is included.
            self._scene.invalidate(self._rect().union(self._board.geometry.message()))
        elif self._window_seats.curtain is None:
            self._scene.invalidate(self._timer)

    def draw(self, surface: Surface) -> None:
        theme, rect = self._scene.theme, self._rect()
        rect.y += round(rect.h * self._slide.value)
        cloth = Rect(rect.x - theme.m, rect.y, rect.w + 2 * theme.m, rect.h + theme.m)
        paint.shadow(surface, cloth.move(0, -theme.s), 0, theme.px(10), 140)
        paint.rounded(surface, cloth, RED, 0, GOLD, theme.px(2), mix(RED, INK, 0.62))
        surface.fill(GOLD_DARK, (rect.x, rect.y + theme.px(5), rect.w, theme.hairline))
        lotus = art.ornament("lotus", theme.px(36))
        surface.blit(lotus, lotus.get_rect(midbottom=(rect.centerx, rect.y + theme.px(2))))

    def add_widgets(self) -> None:
        if not self.has_landed:
            return
        theme, window_seats, rect = self._scene.theme, self._window_seats, self._rect()
        room = inset(centred(rect, min(rect.w, theme.px(1040)), rect.h), theme.l, theme.px(16))
        if window_seats.curtain is not None:
            left, right = columns(room, [1.75, 1.0], theme.l)
            self._add_summons(left, window_seats.curtain)
            self._add_news(right, window_seats.curtain)
        elif chop_window := window_seats.update.chop_window:
            self._timer = _add_chop_window(
                self._scene, room, self._board.names, window_seats, chop_window
            )

    def _rect(self) -> Rect:
        geometry = self._board.geometry
        top = geometry.hand_top - geometry.px(1)
        return Rect(geometry.window.x, top, geometry.window.w, geometry.window.bottom - top)

    def _add_summons(self, room: Rect, seat: int) -> None:
        scene, theme, player = self._scene, self._scene.theme, self._board.seats[seat]
        window_seats, large = self._window_seats, theme.title.sized(theme.text_px(30))
        top, foot = rows(room, [FILL, theme.px(46)], theme.xs)
        face, words = columns(top, [top.h, FILL], theme.m)
        scene.add(Picture(face, seat_picture(scene.app, player, face.w)))
        above, name = rows(words, [theme.body.line_height, FILL])
        scene.add(Label(above, _("Hand the laptop to"), theme.body))
        scene.add(Label(name, name_within(player.name, large, name.w), large, elide=True))
        passes = {}
        if window_seats.may_pass_unseen:
            passes[Act.PASS] = _("Pass") if window_seats.update.offered_sam is None else _("No Sâm")
            if not window_seats.view.rules.pass_locks and window_seats.update.offered_sam is None:
                passes[Act.PASS_TRICK] = _("Sit it out")
        widths = [button_width(theme, label) for label in passes.values()]
        foot.w = min(foot.w, theme.text_px(260) + sum(widths))
        lift, *places = columns(foot, [FILL, *widths], theme.s)
        buttons = [Button("lift", lift, _("Show my cards"), window_seats.lift, "primary", "eye")]
        for (act, label), place in zip(passes.items(), places, strict=True):
            tip = _("Without looking") if act is Act.PASS else _("Pass for the rest of this trick")
            buttons.append(
                Button(act, place, label, partial(window_seats.pass_unseen, act), tooltip=tip)
            )
        for button in buttons:
            scene.add(button).enabled = window_seats.can_lift

    def _add_news(self, room: Rect, seat: int) -> None:
        scene, theme, update = self._scene, self._scene.theme, self._window_seats.update
        heading, log = rows(room, [theme.strong.line_height, FILL], theme.xs)
        area = scene.add(ScrollArea(f"news-{len(update.story)}", log))
        stack, style = Stack(area.content(theme)), theme.body.sized(theme.text_px(13.5))
        heading.x = stack.rect.x
        scene.add(Label(heading, _("Since you last looked"), theme.strong.tinted(GOLD_LIGHT)))
        events = since_last_move(update.story, seat)
        lines = [tell_event(event, self._board.names, update.view.rules) for event in events]
        for line in lines or [_("Nothing yet")]:
            place = stack.take(text.height(line, style, stack.rect.w))
            area.add(Label(place, line, style, valign="top", wrap=True))


def since_last_move(events: Sequence[Event], seat: int) -> Sequence[Event]:
    own = (n for n, event in enumerate(events) if event.seat == seat and event.kind in _OWN_MOVES)
    return events[max(own, default=-1) + 1 :]


def _add_chop_window(
    scene: Scene,
    room: Rect,
    names: Sequence[str],
    window_seats: WindowSeats,
    chop_window: ChopWindow,
) -> Rect:
    """The question put to everyone who could chop, jump or call. Returns the timer's place."""
    theme, cheating = scene.theme, window_seats.view.rules.cheating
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
    scene.add(Canvas(timer, partial(_draw_timer, window_seats)))

    if not cheating:
        choices = centred(choices, choices.w, theme.px(104))
    taking, *middle, foot = rows(choices, 3 if cheating else 2, theme.s)
    # In seat order: the order of play would show whose turn it is.
    for seat, place in _places(chop_window.takers, taking, theme.s):
        name = text.shorten(names[seat], theme.strong, place.w - theme.px(44))
        scene.add(
            Button(f"step-in-{seat}", place, name, partial(window_seats.step_in, seat), icon="eye")
        )
    for seat, place in _places(chop_window.callers, middle[0], theme.s) if middle else ():
        spare = place.w - text.width(_("{name} calls").format(name=""), theme.strong) - theme.m
        label = _("{name} calls").format(name=text.shorten(names[seat], theme.strong, spare))
        scene.add(Button(f"call-{seat}", place, label, partial(window_seats.send, Act.CALL, seat)))
    onward, turn = _("Carry on"), window_seats.view.turn
    if turn is not None and not cheating:
        name = text.shorten(names[turn], theme.strong, theme.px(160))
        onward = _("Nobody chops: on to {name}").format(name=name)
    scene.add(Button("carry-on", foot, onward, window_seats.carry_on, "primary"))
    return timer


def _places(seats: Sequence[int], line: Rect, gap: int) -> list[tuple[int, Rect]]:
    return list(zip(sorted(seats), columns(line, max(1, len(seats)), gap), strict=False))


def _draw_timer(window_seats: WindowSeats, surface: Surface, rect: Rect) -> None:
    paint.rounded(surface, rect, INK, rect.h)
    left = Rect(rect.x, rect.y, round(rect.w * window_seats.chop_window_left), rect.h)
    paint.rounded(surface, left, EGGSHELL, rect.h)
