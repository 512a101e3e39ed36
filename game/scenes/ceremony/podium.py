"""The one podium. It fills from the last place up, and names its winners only when they appear."""

from collections.abc import Sequence
from itertools import groupby

from pygame import Surface

from game.i18n.language import _
from game.i18n.spoken import sentences
from game.league.words import ordinal
from game.scenes.ceremony.stage import CLIMAX, DRUM_ROLL, FLOOR, Ceremony
from game.scenes.ceremony.steps import MOST_STEPS, PODIUM_HEIGHT, Podium, Step, outwards
from game.ui.avatars import name_within, seat_face
from game.ui.occasion import Beat
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT
from game.ui.tween import ease_out, ease_out_back
from game.ui.widgets import Canvas, Child, Column, Grid, Label, Row, Widget

RISE_SECONDS = 0.45
_ACROSS = 7


class PodiumCeremony(Ceremony):
    def __init__(self, app: Shell, everyone: Sequence[Step], title: str, note: str = "") -> None:
        """`everyone` is best first. Those for whom there is no step are listed below the rest."""
        super().__init__(app)
        self._everyone, top = everyone, on_steps(everyone)
        self._rest = everyone[len(top) :]
        self._steps = [top[number] for number in outwards(top)]
        self._risen = [0.0] * len(top)
        places = [list(tied) for _level, tied in groupby(top, key=lambda step: step.level)]
        winners, *others = places
        self._beat_of = {step.level: f"place-{step.level}" for step in top}
        self._beat_of[winners[0].level] = CLIMAX
        beats = [
            Beat(self._beat_of[tied[0].level], 0.75, "medal", _told(tied))
            for tied in reversed(others)
        ]
        opening = Beat("opening", 0.7, words=_told(self._rest[::-1]))
        self.begin([opening, *beats, DRUM_ROLL, self.climax(title, note, _told(winners))])

    def story(self) -> Widget | None:
        """What stands below the podium, if everyone is on it."""
        return None

    def buttons(self) -> Sequence[Child]:
        raise NotImplementedError

    def build(self) -> None:
        room = self.area(90, FLOOR - PODIUM_HEIGHT, 780, PODIUM_HEIGHT)
        self._podium = Podium(self.app, self._steps, room)
        super().build()
        shown = (step for step in self._everyone if self.reached(self._beat(step)))
        self.add(Canvas(lambda _surface, _rect: None, _told(list(shown)) or _("Podium")), room)
        if below := self._others() if self._rest else self.over and self.story():
            self.add(below, self.area(24, FLOOR + 16, 912, 86))
        if self.over:
            self.add(Row(*self.buttons(), gap=10), self.area(24, 548, 912, 44))

    def animate(self) -> None:
        super().animate()
        self.prepare()
        self._podium.prepare(sorted(range(len(self._steps)), key=lambda n: -self._steps[n].level))
        risen = [self.since(self._beat(step), RISE_SECONDS) for step in self._steps]
        for number, (before, now) in enumerate(zip(self._risen, risen, strict=True)):
            if now != before:
                self.invalidate(self._podium.reach(number))
        self._risen = risen

    def draw_scenery(self, surface: Surface) -> None:
        for step, place in zip(self._steps, self._podium.places, strict=True):
            if step.crowned:
                self.draw_spotlight(surface, place)
        if self.reached(CLIMAX):
            self._podium.draw_glories(surface, ease_out(self.since(CLIMAX, RISE_SECONDS)))
        self._podium.draw(surface, [ease_out_back(share) if share else 0 for share in self._risen])

    def _beat(self, step: Step) -> str:
        return self._beat_of.get(step.level, "opening")

    def _others(self) -> Widget:
        # The room does not grow with the text size, so neither does this text.
        small = self.theme.caption.sized(self.theme.px(12))
        strong = small._replace(weight="semibold", colour=GOLD_LIGHT)

        def entry(step: Step) -> Widget:
            words = Column(
                Label(name_within(step.name, strong, self.theme.px(76)), strong, elide=True),
                Label(f"{step.level} · {step.figure}", small, elide=True),
                gap=0,
            )
            return Row(seat_face(self.app, step.player, 36, "happy"), words.grow(), gap=4)

        entries = [entry(step) for step in self._rest]
        if (extra := len(entries) - 2 * _ACROSS) > 0:
            entries[-extra - 1 :] = [Label(_("and {n} more").format(n=extra + 1), small, lines=2)]
        if len(entries) < _ACROSS:
            return Row(*(each.grow(most=150) for each in entries), justify="center")
        return Grid(*entries, across=-(-len(entries) // 2), gap=2)


def on_steps(everyone: Sequence[Step]) -> Sequence[Step]:
    """All of a small party, and otherwise the first three places."""
    if len(everyone) <= MOST_STEPS:
        return everyone
    return [step for step in everyone if step.level <= 3][:MOST_STEPS]


def _told(steps: Sequence[Step]) -> str:
    return sentences(*(f"{ordinal(step.level)}: {step.name}, {step.figure}" for step in steps))
