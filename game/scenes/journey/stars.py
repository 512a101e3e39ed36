"""The end of a match: its stars, one at a time, and then what they have opened."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Rect, Surface, Vector2

from game.i18n.language import _
from game.journey.aims import aim_words
from game.journey.stops import Prize, Stop, challenges, stop_of
from game.journey.words import loss_words
from game.places import JourneyTable
from game.scenes.journey.ending import EndingScene
from game.scenes.journey.pictures import stop_painting
from game.scenes.journey.prizes import KINDS, next_prize, prize_picture, use_button
from game.scenes.journey.stop import StopScene
from game.scenes.journey.traveller import Traveller
from game.ui import art, paint
from game.ui.avatars import seat_face
from game.ui.board.particles import Petal, Ripple
from game.ui.festive import fountain
from game.ui.flourish import Flourish
from game.ui.layout import centred
from game.ui.scene import Scene, Shell
from game.ui.stars import star_picture
from game.ui.theme import EGGSHELL, GOLD_LIGHT, MUTED
from game.ui.tween import Tween, ease_in_out, ease_out_back
from game.ui.widgets import (
    Button,
    Column,
    Decoration,
    Heading,
    Label,
    Panel,
    Row,
    Spacer,
    Widget,
    with_note,
)

_FIRST_STAR, _EACH_STAR = 0.45, 0.6


def result_scene(app: Shell, traveller: Traveller, match_id: str) -> Scene:
    progress = traveller.progress
    if progress.after(match_id).is_champion and not progress.before(match_id).is_champion:
        return EndingScene(app, traveller, match_id)
    return StarsScene(app, traveller, match_id)


class StarsScene(Scene):
    music = False
    default_focus = "onward"

    def __init__(self, app: Shell, traveller: Traveller, match_id: str) -> None:
        super().__init__(app)
        self._traveller, self._match_id = traveller, match_id
        progress = traveller.progress
        self._attempt = progress.attempts[match_id]
        self._before, self._after = progress.before(match_id), progress.after(match_id)
        self._challenge = challenges()[self._attempt.challenge]
        self._stop = stop_of(self._challenge)
        stars = [n for n in range(len(self._challenge.aims)) if n in (self._attempt.stars or ())]
        self._pops = {
            star: Tween(0, 1, 0.4, ease_out_back, _FIRST_STAR + _EACH_STAR * number)
            for number, star in enumerate(stars)
        }
        self._wait = Tween(0, 1, _FIRST_STAR + _EACH_STAR * len(stars))
        self._stars: list[Widget] = []
        self._particles = Flourish()
        self._rung: set[int] = set()
        self._told = False
        self._unveiled = Tween(0, 1, 0.35, ease_in_out)
        self._below = Rect()

    @property
    def _ends_the_stop(self) -> bool:
        first_win = self._pops and not self._before.stars_in(self._challenge)
        return bool(first_win) and self._challenge == self._stop.title_match

    def build(self) -> None:
        theme, numbers = self.theme, range(len(self._challenge.aims))
        self._stars = [Decoration(partial(self._draw_star, n)).sized(height=96) for n in numbers]
        aims = Row(*(self._aim(number).grow() for number in numbers), gap=12)
        below = Column(self._news().grow(), self._buttons(), gap=12) if self._told else Spacer()
        page = Column(
            Heading(self._title(), theme.display.sized(theme.px(40)), align="center"),
            Label(f"{_(self._stop.name)} · {_(self._challenge.title)}", align="center", lines=1),
            aims.grow(),
            below.grow(1.38),
            gap=10,
        )
        self.add(page, centred(self.rect, theme.px(800), theme.px(568)))
        self._below = Rect(0, aims.rect.bottom, self.rect.w, self.rect.h - aims.rect.bottom)

    def update(self, dt: float) -> None:
        dt = 60 if self.app.settings.reduce_motion else dt
        for star, pop in self._pops.items():
            if pop.step(dt):
                self._stars[star].invalidate()
            if pop.value and star not in self._rung:
                self._rung.add(star)
                self._ring(star)
                self.rebuild_widgets()
        if self._wait.step(dt) and self._wait.done:
            self._tell()
        veil = self._veil()
        if self._told and self._unveiled.step(dt):
            self.invalidate(Rect(veil.topleft, (veil.w, self._veil().y - veil.y)))
        self._particles.step(self, dt)

    def skip(self, event: Event) -> bool:
        if self._told:
            return False
        for tween in (*self._pops.values(), self._wait):
            tween.finish()
        self._rung.update(self._pops)
        self.invalidate()
        self._tell()
        return True

    def draw(self, surface: Surface) -> None:
        art.draw_backdrop(surface, self._stop.table)

    def draw_over(self, surface: Surface) -> None:
        veil = self._veil()
        surface.blit(art.backdrop(self._stop.table, surface.size), veil, veil)
        self._particles.draw(surface)

    def _veil(self) -> Rect:
        """The part of the backdrop that covers the news. It slides down after the last star."""
        below, gone = self._below, round(self._below.h * self._unveiled.value)
        return Rect(below.x, below.y + gone, below.w, below.h - gone)

    def _title(self) -> str:
        if not self._pops:
            return _("Not this time")
        if self._challenge.bend:
            return _("You beat {name}!").format(name=self._challenge.rivals[-1].name)
        return _("Match won!")

    def _ring(self, star: int) -> None:
        theme = self.theme
        self.app.sound.play("medal")
        centre = Vector2(self._stars[star].rect.center)
        self._particles.append(Ripple(centre, (theme.px(40), theme.px(96)), GOLD_LIGHT, 0.6, 0))
        for turn in range(0, 360, 36):
            spark, speed = star_picture(theme.px(14), True), Vector2(theme.px(320), 0).rotate(turn)
            self._particles.append(Petal(spark, centre, speed, 0.7, theme.px(200)))

    def _tell(self) -> None:
        self._told = True
        self._traveller.log.mark_shown(self._match_id)
        self.controls.rebuild()  # No redraw yet: `update` redraws what the veil uncovers.
        if self._pops:
            self.app.sound.play("instant_win" if self._ends_the_stop else "win")
        if self._ends_the_stop:
            self._particles += fountain(self.theme.unit, Vector2(self.rect.center))

    def _aim(self, number: int) -> Widget:
        had, shines = number in self._before.stars_in(self._challenge), number in self._rung
        note = _("Won before") if had else _("A new star") if shines else ""
        words, ink = aim_words(self._challenge.aims[number]), EGGSHELL if note else MUTED
        return Column(
            Spacer(6),
            self._stars[number],
            Label(words, "strong", ink, align="center").grow(),
            Label(note, "caption", GOLD_LIGHT, align="center", lines=1).named(note or _("Not won")),
            gap=0,
            padding=(12, 6),
            ground=partial(paint.plate, selected=shines),
        )

    def _draw_star(self, number: int, surface: Surface, rect: Rect) -> None:
        side, pop = self.theme.px(92), self._pops.get(number)
        had = number in self._before.stars_in(self._challenge)
        surface.blit(star_picture(side, had or None), centred(rect, side, side))
        if pop and pop.value:
            star = star_picture(side, True)
            if not pop.done:
                star = pygame.transform.rotozoom(star, 50 * (1 - pop.value), pop.value)
            surface.blit(star, star.get_rect(center=rect.center))

    def _news(self) -> Widget:
        """What the rival says or the stop's picture, and beside it a prize or the way ahead."""
        before, after = self._before, self._after
        if not self._pops:
            left = self._speech(loss_words(self._attempt, before, after), "neutral")
        elif self._ends_the_stop:
            left = self._speech(_(self._stop.farewell), "happy")
        else:
            left = _framed(self._stop)
        right = None
        if opened := [prize for prize in after.opened if prize not in before.opened]:
            right = self._prize(opened[-1])
        elif self._ends_the_stop or not self._pops:
            right = _framed(after.here if self._pops else self._stop)
        elif after.next_prize:
            near = next_prize(after, after.next_prize, 64)
            right = Panel(Heading(_("Next prize"), align="center"), near, justify="center")
        return Row(left.grow(1.6), right and right.grow(), gap=12)

    def _speech(self, words: str, mood: str) -> Widget:
        face = seat_face(self.app, self._challenge.rivals[-1].seat, 112, mood)
        return Panel(Row(face, Label(words, size=16).announced().grow(), gap=20).grow())

    def _prize(self, prize: Prize) -> Widget:
        about = Column(with_note(_(prize.name), _(KINDS[prize.kind])), use_button(self.app, prize))
        return Panel(
            Heading(_("You have opened"), align="center"),
            Row(prize_picture(prize), about.grow(), gap=12).grow(),
        )

    def _buttons(self) -> Widget:
        challenge = self._challenge
        again = partial(self._open_stop, JourneyTable(challenge.id))
        onward: Callable[[], object]
        if not self._pops:
            label, onward = _("Try again"), again
        elif self._ends_the_stop:
            label, onward = _("The map") if self._after.is_champion else _("Travel on"), self.back
        else:
            label, onward = _("Next match"), self._open_stop
        stars_left = bool(self._pops) and len(self._after.stars_in(challenge)) < len(challenge.aims)
        return Row(
            not self._ends_the_stop and Button("map", _("The map"), self.back, icon="globe"),
            stars_left and Button("again", _("Play again"), again, icon="redo"),
            Spacer(),
            Button("onward", label, onward, "primary", "play").sized(230, 44),
            align="stretch",
        )

    def _open_stop(self, table: JourneyTable | None = None) -> None:
        """A `table` opens over the stop, so that leaving it goes back there."""
        self.back()
        self.app.push(StopScene(self.app, self._traveller, self._stop, table and self._challenge))
        if table:
            self.app.go(table)


def _framed(stop: Stop) -> Widget:
    return Panel(stop_painting(stop.picture).grow(), padding=7)
