"""The end of a match: its stars, one at a time, and then what they have opened."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Rect, Surface, Vector2

from game.i18n.language import _
from game.journey.aims import aim_words
from game.journey.stops import Prize, Stop, challenges, stop_of, stops
from game.journey.words import loss_words
from game.places import JourneyTable
from game.scenes.journey.pictures import stop_picture
from game.scenes.journey.prizes import KINDS, draw_next_prize, draw_prize
from game.scenes.journey.stop import StopScene
from game.scenes.journey.traveller import Traveller
from game.ui import art, text
from game.ui.avatars import seat_picture
from game.ui.board.particles import Particle, Petal, Ripple, confetti
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.scene import Scene, Shell
from game.ui.stars import star_picture
from game.ui.theme import EGGSHELL, GOLD_LIGHT, GOOD, MUTED
from game.ui.tween import Tween, ease_in_out, ease_out_back
from game.ui.widgets.buttons import Button, button_width, draw_plate
from game.ui.widgets.labels import Canvas, Label, Panel, Picture

_FIRST_STAR, _EACH_STAR = 0.45, 0.6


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
        self._cells: list[Rect] = []
        self._particles: list[Particle] = []
        self._rung: set[int] = set()
        self._told = False
        self._unveiled = Tween(0, 1, 0.35, ease_in_out)
        self._below = Rect()

    @property
    def _ends_the_stop(self) -> bool:
        first_win = self._pops and not self._before.stars_in(self._challenge)
        return bool(first_win) and self._challenge == self._stop.challenges[-1]

    def build(self) -> None:
        theme, challenge = self.theme, self._challenge
        room = centred(self.rect, theme.px(800), theme.px(568))
        sizes = [theme.px(58), theme.px(24), theme.px(186), FILL, theme.px(46)]
        title, under, stars, middle, foot = rows(room, sizes, theme.s)
        self.add(Label(title, self._title(), theme.display.sized(theme.px(40)), "center"))
        self.add(Label(under, f"{_(self._stop.name)} · {_(challenge.title)}", theme.body, "center"))
        self._cells = columns(stars, len(challenge.aims), theme.m)
        for number, cell in enumerate(self._cells):
            self.add(Canvas(cell, partial(self._draw_aim, number)))
        self._build_news(inset(middle, 0, theme.xs))
        self._below = Rect(0, stars.bottom, self.rect.w, self.rect.h - stars.bottom)
        if self._told:
            self._build_ways(foot)

    def update(self, dt: float) -> None:
        dt = 60 if self.app.settings.reduce_motion else dt
        for star, pop in self._pops.items():
            if pop.step(dt):
                self.invalidate(self._cells[star])
            if pop.value and star not in self._rung:
                self._rung.add(star)
                self._ring(star)
        if self._wait.step(dt) and self._wait.done:
            self._tell()
        veil = self._veil()
        if self._told and self._unveiled.step(dt):
            self.invalidate(Rect(veil.topleft, (veil.w, self._veil().y - veil.y)))
        for particle in self._particles:
            self.invalidate(particle.rect)
            particle.step(dt)
            self.invalidate(particle.rect)
        self._particles = [particle for particle in self._particles if particle.age < particle.life]

    def handle(self, event: Event) -> bool:
        """A click or a key hurries the stars."""
        if self._told or event.type not in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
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
        for particle in self._particles:
            particle.draw(surface)

    def _veil(self) -> Rect:
        """The cloth lies over the news until the stars are out, and is then drawn down."""
        below, gone = self._below, round(self._below.h * self._unveiled.value)
        return Rect(below.x, below.y + gone, below.w, below.h - gone)

    def _title(self) -> str:
        if not self._pops:
            return _("Not this time")
        if self._ends_the_stop and self._after.next_challenge is None:
            return _("You are the champion of Tết!")
        if self._challenge.bend:
            return _("You beat {name}!").format(name=self._challenge.rivals[-1].name)
        return _("Match won!")

    def _ring(self, star: int) -> None:
        theme = self.theme
        self.app.sound.play("medal")
        centre = Vector2(self._star_room(self._cells[star]).center)
        self._particles.append(Ripple(centre, (theme.px(40), theme.px(96)), GOLD_LIGHT, 0.6, 0))
        for turn in range(0, 360, 36):
            spark, speed = star_picture(theme.px(14), True), Vector2(theme.px(320), 0).rotate(turn)
            self._particles.append(Petal(spark, centre, speed, 0.7, theme.px(200)))

    def _tell(self) -> None:
        self._told = True
        self._traveller.log.mark_shown(self._match_id)
        self.controls.rebuild()  # The veil uncovers what is new.
        if self._pops:
            self.app.sound.play("instant_win" if self._ends_the_stop else "win")
        if self._ends_the_stop:
            self._particles += confetti(self.theme, Vector2(self.rect.center))

    def _star_room(self, cell: Rect) -> Rect:
        return Rect(cell.x, cell.y + self.theme.s, cell.w, self.theme.px(104))

    def _draw_aim(self, number: int, surface: Surface, cell: Rect) -> None:
        theme, pop, room = self.theme, self._pops.get(number), self._star_room(cell)
        had, shines = number in self._before.stars_in(self._challenge), bool(pop and pop.value)
        draw_plate(surface, cell, theme, selected=shines)
        side = theme.px(92)
        surface.blit(star_picture(side, had or None), centred(room, side, side))
        if pop and shines:
            star = star_picture(side, True)
            if not pop.done:
                star = pygame.transform.rotozoom(star, 50 * (1 - pop.value), pop.value)
            surface.blit(star, star.get_rect(center=room.center))
        below = Rect(room.bottomleft, (cell.w, cell.bottom - room.bottom))
        words, note = rows(inset(below, theme.m, theme.px(6)), [FILL, theme.caption.line_height])
        told = aim_words(self._challenge.aims[number])
        text.draw_text(
            surface,
            told,
            theme.strong.tinted(EGGSHELL if shines or had else MUTED),
            words,
            "center",
            wrap=True,
        )
        if had or shines:
            remark = _("Won before") if had else _("A new star")
            text.draw_text(surface, remark, theme.caption.tinted(GOLD_LIGHT), note, "center")

    def _build_news(self, room: Rect) -> None:
        theme, after = self.theme, self._after
        left, right = columns(room, [1.6, FILL], theme.m)
        if not self._pops:
            self._build_words(left, loss_words(self._attempt, self._before, after), "neutral")
        elif self._ends_the_stop:
            self._build_words(left, _(self._stop.farewell), "happy")
        else:
            self._build_picture(left if self._before.next_prize else room, self._stop)
        if opened := [prize for prize in after.opened if prize not in self._before.opened]:
            self._build_prize(self.add(Panel(right)).inner(theme), opened[-1])
        elif self._ends_the_stop or not self._pops:
            self._build_picture(right, stops()[after.reached] if self._pops else self._stop)
        elif self._before.next_prize:
            inner = self.add(Panel(right)).inner(theme)
            heading, bar = rows(centred(inner, inner.w, theme.px(120)), [FILL, theme.px(84)])
            self.add(Label(heading, _("Next prize"), theme.heading, "center"))
            draw = partial(draw_next_prize, theme=theme, progress=after)
            self.add(Canvas(bar.inflate(2 * theme.s, 0), draw))

    def _build_words(self, room: Rect, words: str, mood: str) -> None:
        theme, rival = self.theme, self._challenge.rivals[-1]
        face, said = columns(self.add(Panel(room)).inner(theme), [theme.px(112), FILL], theme.l)
        self.add(Picture(face, seat_picture(self.app, rival.seat, face.w, mood)))
        self.add(Label(said, words, theme.body.sized(theme.text_px(16)), wrap=True))

    def _build_picture(self, room: Rect, stop: Stop) -> None:
        inner = inset(self.add(Panel(room)).rect, self.theme.px(7))
        self.add(Picture(inner, stop_picture(stop.picture, inner.size, self.theme.radius)))

    def _build_prize(self, inner: Rect, prize: Prize) -> None:
        theme, traveller = self.theme, self._traveller
        heading, rest = rows(inner, [theme.heading.line_height, FILL], theme.s)
        self.add(Label(heading, _("You have opened"), theme.heading, "center"))
        picture, right = columns(rest, [theme.px(104), FILL], theme.m)
        self.add(Canvas(picture, partial(draw_prize, prize=prize)))
        heights = [theme.strong.line_height, theme.caption.line_height + theme.s, theme.control]
        name, kind, button = rows(centred(right, right.w, sum(heights)), heights)
        self.add(Label(name, _(prize.name), theme.strong))
        self.add(Label(kind, _(KINDS[prize.kind]), theme.caption, valign="top"))
        if traveller.uses(self.app, prize):
            self.add(Label(button, "✓ " + _("In use"), theme.strong.tinted(GOOD)))
        elif self._told:
            self.add(Button("use", button, _("Use it"), partial(traveller.use, self.app, prize)))

    def _build_ways(self, foot: Rect) -> None:
        theme, challenge = self.theme, self._challenge
        again = partial(self._then, partial(self.app.go, JourneyTable(challenge.id)))
        to_stop = partial(self._then, lambda: None)
        ways = [("map", _("The map"), self.back, "globe")]
        if not self._pops:
            ways.append(("onward", _("Try again"), again, "play"))
        else:
            if len(self._after.stars_in(challenge)) < len(challenge.aims):
                ways.append(("again", _("Play again"), again, "redo"))
            if self._ends_the_stop:
                label = _("Travel on") if self._after.next_challenge else _("The map")
                ways = [*ways[1:], ("onward", label, self.back, "play")]
            else:
                ways.append(("onward", _("Next match"), to_stop, "play"))
        widths = [button_width(theme, way[1], icon=True) for way in ways[:-1]]
        *places, _gap, last = columns(foot, [*widths, FILL, theme.text_px(220)], theme.s)
        for (name, label, action, picture), place in zip(ways, [*places, last], strict=True):
            self.add(
                Button(
                    name, place, label, action, "primary" if place is last else "normal", picture
                )
            )

    def _then(self, deed: Callable[[], object]) -> None:
        """By way of the stop, which leaving the table then goes back to."""
        self.back()
        self.app.push(StopScene(self.app, self._traveller, self._stop))
        deed()
