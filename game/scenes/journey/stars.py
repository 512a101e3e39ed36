"""The end of a match: its stars, one at a time, and then what they have opened."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Surface, Vector2

from game.i18n.language import _
from game.i18n.numbers import points_text
from game.journey.aims import aim_words
from game.journey.stops import Prize, challenges, stop_of
from game.journey.words import forfeit_words, loss_words
from game.places import JourneyTable, Review
from game.scenes.ceremony.podium import RISE_SECONDS
from game.scenes.ceremony.stage import CLIMAX, DRUM_ROLL, FLOOR, Ceremony
from game.scenes.ceremony.steps import Podium, Step, outwards
from game.scenes.journey.ending import EndingScene
from game.scenes.journey.prizes import KINDS, next_prize, prize_picture, use_button
from game.scenes.journey.stop import StopScene
from game.scenes.journey.traveller import Traveller
from game.ui import paint
from game.ui.avatars import seat_face
from game.ui.board.particles import Ripple
from game.ui.layout import centred
from game.ui.occasion import Beat
from game.ui.scene import Scene, Shell
from game.ui.stars import forfeit_picture, star_picture
from game.ui.theme import EGGSHELL, GOLD_LIGHT, INK, MUTED, Style, points_colour
from game.ui.tween import ease_out, ease_out_back
from game.ui.widgets import (
    Button,
    Column,
    Decoration,
    Label,
    Panel,
    Row,
    Spacer,
    Widget,
)

_EACH_STAR, _POP_SECONDS = 0.45, 0.4
_WON, _NOT_WON = 60, 38  # the sides of a star, in design units


def result_scene(app: Shell, traveller: Traveller, match_id: str) -> Scene:
    progress = traveller.progress
    if progress.after(match_id).is_champion and not progress.before(match_id).is_champion:
        return EndingScene(app, traveller, match_id)
    return StarsScene(app, traveller, match_id)


class StarsScene(Ceremony):
    """The opponents wait at their stop while the stars are counted, and then the winner rises."""

    default_focus = "onward"

    def __init__(self, app: Shell, traveller: Traveller, match_id: str) -> None:
        super().__init__(app)
        self._traveller, self._match_id = traveller, match_id
        progress = traveller.progress
        self._attempt = progress.attempts[match_id]
        self._before, self._after = progress.before(match_id), progress.after(match_id)
        self._challenge = challenges()[self._attempt.challenge]
        self._stop = stop_of(self._challenge)
        self._won = [
            n for n in range(len(self._challenge.aims)) if n in (self._attempt.stars or ())
        ]
        self._played = played = traveller.played(match_id)
        games, results = (played.record.games, played.results) if played else ((), ())
        self._hinted = bool(self._won) and any(game.assisted for game in games)
        scores = zip(*(result.scores for result in results if result), strict=True)
        self._totals = dict(enumerate(map(sum, scores)))
        self._stars: list[Widget] = []
        self._pops: dict[int, float] = {}
        self._risen, self._marked = 0.0, False
        self.painting, self.festive = self._stop.id, bool(self._won)
        where = f"{_(self._stop.name)} · {_(self._challenge.title)}"
        stars = (
            Beat(f"star-{n}", _EACH_STAR, "medal", self._star_words(n), partial(self._ring, n))
            for n in self._won
        )
        # The roll is only a breath, since this comes after every match.
        roll = Beat(DRUM_ROLL.name, 0.3 if self._won else 0.05)
        self.begin([Beat("opening", 0.3), *stars, roll, self.climax(self._headline(), where)])

    @property
    def _ends_the_stop(self) -> bool:
        first_win = self._won and not self._before.stars_in(self._challenge)
        return bool(first_win) and self._challenge == self._stop.title_match

    def build(self) -> None:
        room = self.area(20, FLOOR - 326, 560, 326)
        waiting, self._applauding = (Podium(self.app, self._steps(c), room) for c in (False, True))
        self._podium = self._applauding if self.reached(CLIMAX) else waiting
        super().build()
        numbers = range(len(self._challenge.aims))
        self._stars = [Decoration(partial(self._draw_star, n)).sized(56, 56) for n in numbers]
        aims = Panel(*(self._aim(number).grow() for number in numbers), gap=5, padding=12)
        self.add(aims, self.area(584, FLOOR - 280, 352, 280))
        if self.over:
            self.add(self._news(), self.area(24, FLOOR + 12, 912, 86))
            self.add(self._buttons(), self.area(24, 548, 912, 44))

    def animate(self) -> None:
        super().animate()
        self.prepare()
        steps, pops = (
            range(len(self._podium.steps)),
            [self._pop(n) for n in range(len(self._stars))],
        )
        if not self.reached(CLIMAX):
            self._applauding.prepare(steps)
        for number, pop in enumerate(pops):
            if pop != self._pops.get(number, 0):
                self.invalidate(self._stars[number].rect.scale_by(1.6))
        if (risen := self.since(CLIMAX, RISE_SECONDS)) != self._risen:
            for number in (n for n in steps if self._podium.steps[n].crowned):
                self.invalidate(self._podium.reach(number))
        self._pops, self._risen = dict(enumerate(pops)), risen
        if self.over and not self._marked:
            self._marked = True
            self._traveller.log.mark_shown(self._match_id)

    def draw_scenery(self, surface: Surface) -> None:
        for place in self._podium.places:
            foot = place.move_to(h=self.theme.l, centery=place.bottom - self.theme.xs)
            paint.shadow(surface, foot.inflate(self.theme.s, 0), foot.h, self.theme.px(9), 170)
        share = self.since(CLIMAX, RISE_SECONDS)
        if share:
            self._podium.draw_glories(surface, ease_out(share))
        risen = ease_out_back(share) if share else 0
        self._podium.draw(surface, [risen if step.crowned else 1 for step in self._podium.steps])

    def _steps(self, at_climax: bool) -> list[Step]:
        """A match is won by its aim and not by a place, so only a winner's step has a number."""
        won, seats = (
            bool(self._won),
            (self._traveller.seat, *(r.seat for r in self._challenge.rivals)),
        )

        def step(number: int) -> Step:
            seat, total = seats[number], self._totals.get(number)
            figure = "" if total is None else points_text(total)
            plain = Step(seat, 3, seat.name, figure, points_colour(total or 0), "lotus", "calm")
            if won and not number:
                return plain._replace(level=1, emblem="", manner=None)
            if won:
                return plain._replace(manner="clap" if at_climax else "calm")
            is_ahead = number and (total or 0) > self._totals.get(0, 0)
            return plain._replace(level=2, manner=None) if is_ahead else plain

        steps = sorted(map(step, (0, *range(len(seats) - 1, 0, -1))), key=lambda each: each.level)
        return [steps[number] for number in outwards(steps)]

    def _headline(self) -> str:
        if not self._won:
            return _("Not this time")
        if self._challenge.bend:
            return _("You beat {name}!").format(name=self._challenge.rivals[-1].name)
        return _("Match won!")

    def _star_words(self, number: int) -> str:
        note = _("Won before") if self._had(number) else _("A new star")
        return f"{note}: {aim_words(self._challenge.aims[number])}"

    def _ring(self, star: int) -> None:
        self.prepare()
        centre, px = Vector2(self._stars[star].rect.center), self.theme.px
        self.particles.append(Ripple(centre, (px(40), px(110)), GOLD_LIGHT, 0.6, 0))

    def _style(self, size: float, strong: bool = False) -> Style:
        """The stage does not grow with the text size, so its text grows only a little."""
        style = self.theme.strong if strong else self.theme.body
        return style.sized(self.theme.px(size * (0.6 + 0.4 * self.theme.text_scale)))

    def _pop(self, number: int) -> float:
        return self.since(f"star-{number}", _POP_SECONDS) if number in self._won else 0

    def _had(self, number: int) -> bool:
        return number in self._before.stars_in(self._challenge)

    def _aim(self, number: int) -> Widget:
        had, shines = self._had(number), number in self._won and self.reached(f"star-{number}")
        note = _("Won before") if had else _("A new star") if shines else ""
        if number not in self._won and not had:
            note = forfeit_words() if self._hinted else _("Not won")
            if not self._won and number:
                note = _("Counts only in a match that is won")
        words = Column(
            Label(
                aim_words(self._challenge.aims[number]),
                self._style(15, strong=True),
                EGGSHELL if had or shines else MUTED,
            ),
            note and Label(note, self._style(13), GOLD_LIGHT if had or shines else MUTED, lines=1),
            gap=0,
            justify="center",
        )
        ground = partial(paint.plate, selected=shines)
        return Row(self._stars[number], words.grow(), gap=6, padding=(6, 4), ground=ground)

    def _draw_star(self, number: int, surface: Surface, rect: Rect) -> None:
        had, px = self._had(number), self.theme.px
        pop = self._pop(number)
        side = px(_WON if had else _NOT_WON)
        if self._hinted and number not in self._won and not had:
            surface.blit(forfeit_picture(side), centred(rect, side, side))
        elif pop < 1:
            surface.blit(star_picture(side, had or None), centred(rect, side, side))
        if pop:
            star, size = star_picture(px(_WON), True), ease_out_back(pop)
            if pop < 1:
                star = pygame.transform.rotozoom(star, 50 * (1 - size), size)
            surface.blit(star, star.get_rect(center=rect.center))

    def _news(self) -> Widget:
        """What the rival says, and beside it a prize or the next one."""
        before, after, said, prize = self._before, self._after, None, None
        if not self._won:
            said = self._speech(loss_words(self._attempt, before, after), "neutral")
        elif self._ends_the_stop:
            said = self._speech(_(self._stop.farewell), "happy")
        if opened := [prize for prize in after.opened if prize not in before.opened]:
            prize = self._prize(opened[-1])
        elif after.next_prize and not said:
            title = Label(_("Next prize"), self._style(15, strong=True), GOLD_LIGHT)
            ahead = Row(title, next_prize(after, after.next_prize, 48).grow(), gap=16)
            prize = Panel(ahead.grow(), padding=(14, 6))
        if prize:
            prize.named(prize.words()).announced()
        return Row(
            said and said.grow(1.2),
            prize and prize.grow(most=440),
            gap=20,
            justify="center",
        )

    def _speech(self, words: str, mood: str) -> Widget:
        face = seat_face(self.app, self._challenge.rivals[-1].seat, 64, mood)
        said = Label(words, self._style(14.5), INK).announced()
        return Row(face, said.grow(), gap=12, padding=(12, 6), ground=paint.paper)

    def _prize(self, prize: Prize) -> Widget:
        about = Column(
            Label(_("You have opened"), self._style(13), GOLD_LIGHT, lines=1),
            Label(_(prize.name), self._style(16, strong=True), lines=1),
            Label(_(KINDS[prize.kind]), self._style(13), MUTED, lines=1),
            gap=0,
            justify="center",
        )
        row = Row(
            prize_picture(prize).sized(60, 66), about.grow(), use_button(self.app, prize), gap=12
        )
        return Panel(row.grow(), padding=(14, 6))

    def _buttons(self) -> Widget:
        challenge = self._challenge
        again = partial(self._open_stop, JourneyTable(challenge.id))
        onward: Callable[[], object]
        if not self._won:
            label, onward = _("Try again"), again
        elif self._ends_the_stop:
            label, onward = _("The map") if self._after.is_champion else _("Travel on"), self.back
        else:
            label, onward = _("Next match"), self._open_stop
        review = None
        if self._played and not self._won:
            look = partial(self.app.go, Review(self._played.record, 0))
            review = Button("review", _("Review"), look, icon="chart")
        stars_left = bool(self._won) and len(self._after.stars_in(challenge)) < len(challenge.aims)
        return Row(
            not self._ends_the_stop and Button("map", _("The map"), self.back, icon="globe"),
            review,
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
