"""What stands in place of a hand at a shared screen: a cloth that names the next person."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from game.engine.events import Event, Happening
from game.engine.view import ONLOOKER
from game.i18n.events import tell_event
from game.i18n.language import _, ngettext
from game.scenes.names import for_everyone
from game.session.messages import HINTED, Act
from game.session.pauses import ChopWindow
from game.session.window_seats import WindowSeats
from game.ui import art, paint, text
from game.ui.avatars import name_within, seat_face
from game.ui.board.board import Board
from game.ui.layout import centred, inset
from game.ui.scene import Scene
from game.ui.theme import EGGSHELL, GOLD, GOLD_DARK, GOLD_LIGHT, INK, RED, mix
from game.ui.tween import Tween
from game.ui.widgets import Button, Column, Decoration, Heading, Label, Row, Scroll, Spacer
from game.ui.widgets.base import ENTER_KEYS

SLIDE_SECONDS = 0.3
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
            self._scene.invalidate(self._rect().union(self._board.geometry.message()))
        elif self._seats.curtain is None:
            self._scene.invalidate(self._timer.rect)

    def draw(self, surface: Surface) -> None:
        if not self.has_started:
            return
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
        theme, seats, rect = self._scene.theme, self._seats, self._rect()
        room = inset(centred(rect, min(rect.w, theme.px(1040)), rect.h), theme.l, theme.px(14))
        if (seat := seats.curtain) is not None:
            summons = self._summons(seat).grow(1.75)
            self._scene.add(Row(summons, self._news(seat).grow(), gap=20), room)
        elif chop_window := seats.update.chop_window:
            choices = self._chop_choices(chop_window).grow(1.15)
            self._scene.add(Row(self._chop_question().grow(0.85), choices, gap=20), room)

    def _rect(self) -> Rect:
        geometry = self._board.geometry
        top = geometry.window.bottom - geometry.px(173)
        return Rect(geometry.window.x, top, geometry.window.w, geometry.window.bottom - top)

    def _summons(self, seat: int) -> Column:
        scene, seats, player = self._scene, self._seats, self._board.seats[seat]
        theme, unseen = scene.theme, _("Without looking")
        buttons = [Button("lift", _("Show my cards"), seats.lift, "primary", "eye")]
        if seats.may_pass_unseen and seats.update.offered_sam is not None:
            buttons.append(Button("pass", _("No Sâm"), seats.pass_unseen, tooltip=unseen))
        elif seats.may_pass_unseen:
            buttons.append(Button("pass", _("Pass"), seats.pass_unseen, tooltip=unseen))
            if not seats.view.rules.pass_locks:
                sit_out, tip = (
                    partial(seats.pass_unseen, Act.PASS_TRICK),
                    _("Pass for the rest of this trick"),
                )
                buttons.append(Button("pass-trick", _("Sit it out"), sit_out, tooltip=tip))
        for button in buttons:
            button.enabled = seats.can_lift
        large = theme.title.sized(theme.text_px(28))
        name = Label(name_within(player.name, large, theme.px(420)), large, elide=True)
        words = Column(
            Label(for_everyone(scene.app, lambda: _("Hand the laptop to")), lines=1), name, gap=0
        )
        who = Row(seat_face(scene.app, player, 88), words.grow(), gap=12)
        return Column(who.grow(), Row(*buttons), gap=4)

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
        if update.progress.assisted and all(word != HINTED for _who, word in update.remarks):
            lines.insert(0, _("This game has had help, such as a hint."))
        labels = (Label(line, size=13.5) for line in lines or [_("Nothing yet")])
        heading = Heading(_("Since you last looked"), "strong", GOLD_LIGHT)
        return Column(heading, Scroll(f"news-{len(update.story)}", *labels, gap=0), gap=4)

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


def since_last_move(events: Sequence[Event], seat: int) -> Sequence[Event]:
    own = (n for n, event in enumerate(events) if event.seat == seat and event.kind in _OWN_MOVES)
    return events[max(own, default=-1) + 1 :]
