"""What stands in place of a hand between people: a folding screen that names the next one."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.events import Event, Happening
from game.engine.view import ONLOOKER
from game.i18n.events import tell_event
from game.i18n.language import _, ngettext
from game.i18n.spoken import sentences
from game.scenes.names import for_everyone
from game.session.messages import HINTED, Act
from game.session.pauses import ChopWindow
from game.session.window_seats import WindowSeats
from game.ui import art, paint, text
from game.ui.avatars import name_within, seat_picture
from game.ui.board.board import Board
from game.ui.layout import centred, inset
from game.ui.scene import Scene
from game.ui.surface_cache import cached
from game.ui.theme import (
    EGGSHELL,
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    INK,
    PANEL,
    RED,
    RED_BRIGHT,
    WELL,
    Theme,
    mix,
)
from game.ui.tween import Tween
from game.ui.widgets import Button, Column, Decoration, Heading, Label, Row, Scroll, Spacer, clipped
from game.ui.widgets.base import ENTER_KEYS

SLIDE_SECONDS = 0.3
_LEAF = 76  # the width of a side leaf, in design units
_OWN_MOVES = (Happening.LED, Happening.PLAYED, Happening.PASSED)


class Curtain:
    """It hides nothing. While it is down, the window has only the onlooker's screen."""

    def __init__(self, scene: Scene, board: Board, seats: WindowSeats) -> None:
        self._scene, self._board, self._seats = scene, board, seats
        self._slide = Tween(1, 0, SLIDE_SECONDS)
        self._timer, self._was_down = Decoration(self._draw_timer).sized(height=6), False

    @property
    def is_down(self) -> bool:
        seats, chop_window = self._seats, self._seats.update.chop_window
        asking = chop_window and chop_window.people & set(seats.people)
        down = seats.curtain is not None or (asking and seats.on_show == ONLOOKER)
        return bool(down) and not self._board.dealing

    @property
    def has_landed(self) -> bool:
        return self.is_down and self._slide.done

    @property
    def is_falling(self) -> bool:
        return self.is_down and not self._slide.done

    @property
    def has_started(self) -> bool:
        """Until then it waits for the table's moment to play out."""
        return self._slide.value < 1

    @property
    def default_action(self) -> str:
        """The id of the button that Enter stands for."""
        return "carry-on" if self._seats.curtain is None else "lift"

    def summons(self) -> str:
        """What it says to the table, and nothing while it is up."""
        if not self.is_down:
            return ""
        if (seat := self._seats.curtain) is not None:
            return " ".join((_("Hand the laptop to"), self._board.seats[seat].name))
        return _("Who plays next?") if self._seats.view.rules.cheating else _("Does anyone chop?")

    def key(self, key: int) -> bool:
        seats = self._seats
        if not self.is_down or key not in (*ENTER_KEYS, pygame.K_SPACE, pygame.K_p):
            return False
        if key == pygame.K_p:
            seats.pass_unseen()
        elif seats.curtain is None:
            seats.carry_on()
        else:
            seats.lift()
        return True

    def update(self, dt: float) -> None:
        was_down, self._was_down = self._was_down, self.is_down
        if not self.is_down and not was_down:
            return
        if not self.is_down:
            self._slide = Tween(1, 0, SLIDE_SECONDS)
        if not self.is_down or self._slide.step(dt):
            # The message line goes and comes back with the curtain, so its room is included.
            self._scene.invalidate(self._area().union(self._board.geometry.message()))
        elif self._seats.curtain is None:
            self._scene.invalidate(self._timer.rect)

    def draw(self, surface: Surface) -> None:
        if not self.has_started:
            return
        room, drop = self._rect(), round(self._area().h * self._slide.value)
        if surface.get_clip().colliderect(self._area()):
            # The bare table shows round the screen, in place of the seat's plate and cards.
            with clipped(surface, room.move(0, drop)):
                self._board.scenery.draw_surface(surface, self._board.geometry.window)
            _draw_screen(surface, self._middle().move(0, drop), self._scene.theme)

    def add_widgets(self) -> None:
        if not self.has_landed:
            return
        theme, seats = self._scene.theme, self._seats
        room = inset(self._middle(), theme.px(20), theme.px(14)).move(0, theme.px(4))
        if (seat := seats.curtain) is not None:
            summons, news = self._summons(seat).grow(1.7), self._news(seat).grow()
            self._scene.add(Row(summons, news, gap=12, align="stretch"), room)
        elif chop_window := seats.update.chop_window:
            choices = self._chop_choices(chop_window).grow(1.15)
            self._scene.add(Row(self._chop_question().grow(0.85), choices, gap=16), room)

    def _middle(self) -> Rect:
        """The screen's wide leaf, which carries the words."""
        rect, px = self._rect(), self._scene.theme.px
        middle = centred(rect, min(rect.w - 2 * px(_LEAF + 4), px(820)), rect.h)
        return middle.move_to(top=rect.y + px(4), h=rect.h - px(4))

    def _area(self) -> Rect:
        """With the crest and the shadow."""
        return self._rect().union(self._rect().move(0, -self._scene.theme.px(24)))

    def _rect(self) -> Rect:
        geometry = self._board.geometry
        top = geometry.window.bottom - geometry.px(173)
        return Rect(geometry.window.x, top, geometry.window.w, geometry.window.bottom - top)

    def _summons(self, seat: int) -> Column:
        scene, seats, player = self._scene, self._seats, self._board.seats[seat]
        theme = scene.theme
        buttons = [Button("lift", _("Show my cards"), seats.lift, "primary", "eye").grow()]
        if seats.may_pass_unseen and seats.update.offered_sam is not None:
            buttons.append(Button("pass", _("No Sâm"), seats.pass_unseen))
        elif seats.may_pass_unseen and seats.view.rules.pass_locks:
            buttons.append(Button("pass", _("Pass without looking"), seats.pass_unseen))
        elif seats.may_pass_unseen:
            sit_out = Button(
                "pass-trick", _("Sit it out"), partial(seats.pass_unseen, Act.PASS_TRICK)
            )
            sit_out.named(sentences(sit_out.text, _("Pass for the rest of this trick")))
            buttons += [Button("pass", _("Pass"), seats.pass_unseen), sit_out]
        large = theme.title.sized(theme.text_px(28))
        name = Label(name_within(player.name, large, theme.px(300)), large, elide=True)
        words = Column(
            Label(for_everyone(scene.app, lambda: _("Hand the laptop to")), lines=1), name, gap=0
        )
        face = Decoration(partial(self._draw_sitter, seat)).sized(124, 88)
        return Column(Row(face, words.grow(), gap=8).grow(), Row(*buttons), gap=4)

    def _draw_sitter(self, seat: int, surface: Surface, rect: Rect) -> None:
        """Their portrait, before a fan of card backs."""
        app = self._scene.app
        side = min(rect.h, rect.w * 5 // 7)
        fan = _fan(app.settings.card_back, side)
        surface.blit(fan, fan.get_rect(center=rect.center))
        face = seat_picture(app, self._board.seats[seat], side * 3 // 4)
        surface.blit(face, face.get_rect(midbottom=(rect.centerx, rect.centery + side // 2)))

    def _news(self, seat: int) -> Column:
        update = self._seats.update
        events = since_last_move(update.story, seat)
        lines = [tell_event(event, self._board.names, update.view.rules) for event in events]
        # Nobody else was looking when the hint was taken.
        hinted = Counter(who for who, word in update.remarks if word == HINTED and who != seat)
        for who, count in hinted.items():
            words = ngettext(
                "{name} has taken {n} hint in this game.",
                "{name} has taken {n} hints in this game.",
                count,
            )
            lines.insert(0, words.format(name=self._board.names[who], n=count))
        if minded := [self._board.names[who] for who in update.progress.stood_in_for]:
            words = _("A bot has played for {names} in this game.")
            lines.insert(0, words.format(names=", ".join(minded)))
        elif update.progress.assisted and all(word != HINTED for _who, word in update.remarks):
            lines.insert(0, _("This game has had help, such as a hint."))
        labels = (Label(line, size=13.5) for line in lines or [_("Nothing yet")])
        heading = Heading(_("Since you last looked"), "strong", GOLD_LIGHT)
        news = Scroll(f"news-{len(update.story)}", *labels, gap=0)
        return Column(heading, news, gap=2, padding=(12, 6), ground=_draw_inlay)

    def _chop_question(self) -> Column:
        """It is put to everyone who could chop, jump or call, whatever they hold."""
        if self._seats.view.rules.cheating:
            heading = for_everyone(self._scene.app, lambda: _("Who plays next?"))
            advice = _(
                "Press your name to take the laptop, on your turn or to jump in. "
                "If the last play looked out of turn, call it out."
            )
        else:
            heading = for_everyone(self._scene.app, lambda: _("Does anyone chop?"))
            advice = _(
                "A big bomb may chop out of turn. Press your name to look at your cards. "
                "Everyone is asked, whatever they hold."
            )
        return Column(
            Heading(heading), Label(advice, size=13, lines=4), Spacer(), self._timer, gap=0
        )

    def _chop_choices(self, chop_window: ChopWindow) -> Column:
        seats, theme, view = self._seats, self._scene.theme, self._seats.view
        names = [text.shorten(name, theme.strong, theme.px(96)) for name in self._board.names]
        # They stand in seat order, since the order of play would show whose turn it is.
        takers = [
            Button(f"step-in-{seat}", names[seat], partial(seats.step_in, seat), icon="eye").grow()
            for seat in sorted(set(chop_window.takers) & set(seats.people))
        ]
        calls = _("{name} calls")
        callers = [
            Button(
                f"call-{seat}", calls.format(name=names[seat]), partial(seats.send, Act.CALL, seat)
            )
            .irreversible(len(view.moves))
            .grow()
            for seat in sorted(set(chop_window.callers) & set(seats.people))
        ]
        onward = _("Carry on")
        if view.turn is not None and not view.rules.cheating:
            onward = _("Nobody chops: on to {name}").format(name=names[view.turn])
        carry_on = Button("carry-on", onward, seats.carry_on, "primary")
        return Column(*(Row(*row) for row in (takers, callers) if row), carry_on, gap=5)

    def _draw_timer(self, surface: Surface, rect: Rect) -> None:
        paint.rounded(surface, rect, INK, rect.h)
        left = Rect(rect.x, rect.y, round(rect.w * self._seats.chop_window_left), rect.h)
        paint.rounded(surface, left, EGGSHELL, rect.h)


def _draw_screen(surface: Surface, middle: Rect, theme: Theme) -> None:
    """Three lacquer leaves, which stand on the table and run off the foot of the window."""
    px, whole = theme.px, middle.move_to(h=middle.h + theme.xl)
    paint.shadow(surface, whole.inflate(2 * px(_LEAF), 0).move(0, -px(8)), 0, px(10), 150)
    crest = art.festive("crest", px(240))
    surface.blit(crest, crest.get_rect(midbottom=(middle.centerx, middle.y + px(2))))
    paint.rounded(surface, whole, RED_BRIGHT, 0, INK, theme.hairline, mix(RED, INK, 0.5))
    paint.rounded(surface, inset(whole, px(2)), None, 0, GOLD, px(1.6))
    paint.rounded(surface, inset(whole, px(9)), mix(RED, INK, 0.3), px(5), GOLD_DARK, px(1), PANEL)
    left, top = art.festive("leaf", px(_LEAF)), middle.bottom - px(_LEAF * 180 / 76)
    surface.blit(left, (middle.x - left.width, top))
    surface.blit(_mirrored(left), (middle.right, top))


def _draw_inlay(surface: Surface, rect: Rect, theme: Theme) -> None:
    paint.rounded(surface, rect, (*WELL, 190), theme.radius, (*GOLD, 90), theme.hairline)


@cached(megabytes=0.3)
def _mirrored(picture: Surface) -> Surface:
    return pygame.transform.flip(picture, True, False)


@cached(megabytes=0.2)
def _fan(back: str, height: int) -> Surface:
    picture = Surface((height * 7 // 5, height), pygame.SRCALPHA)
    card, pivot = art.card_back(back, height * 2 // 5), Vector2(picture.width / 2, height * 0.7)
    for turn in range(-72, 73, 24):
        turned = pygame.transform.rotozoom(card, -turn, 1)
        picture.blit(turned, turned.get_rect(center=pivot + Vector2(0, -height * 0.4).rotate(turn)))
    return picture


def since_last_move(events: Sequence[Event], seat: int) -> Sequence[Event]:
    own = (n for n, event in enumerate(events) if event.seat == seat and event.kind in _OWN_MOVES)
    return events[max(own, default=-1) + 1 :]
