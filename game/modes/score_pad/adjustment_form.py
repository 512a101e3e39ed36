"""The pad's page for giving or taking points outside any game."""

from typing import NamedTuple

from game.cast import short_names
from game.engine.record import Seat
from game.engine.rules import Rules
from game.evening.model import ScoredGame
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.modes.score_pad.screen import Key, KeyGroup, PadRow, PadScreen, Taps

_STEPS = (-10, -5, -1, 1, 5, 10)


class AdjustmentForm(NamedTuple):
    people: tuple[Seat, ...]
    points: tuple[int, ...]
    rules: Rules
    chosen: int | None = None

    @property
    def game(self) -> ScoredGame | None:
        changed = [pair for pair in zip(self.people, self.points, strict=True) if pair[1]]
        seats, points = zip(*changed, strict=True) if changed else ((), ())
        return ScoredGame(seats, points, (), self.rules) if changed else None

    def screen(self) -> tuple[PadScreen, Taps["AdjustmentForm"]]:
        taps, names = Taps[AdjustmentForm](), short_names(self.people)
        faces = (
            taps.offer(
                Key(f"person-{number}", names[number], "", person, number == self.chosen),
                self._replace(chosen=number),
            )
            for number, person in enumerate(self.people)
        )

        def step(by: int) -> Key:
            points = tuple(old + by * (n == self.chosen) for n, old in enumerate(self.points))
            key = Key(f"by{by:+}", points_text(by), enabled=self.chosen is not None)
            return taps.offer(key, self._replace(points=points))

        note = _("It changes their points, and does not count as a game played.")
        groups = (
            KeyGroup("people", _("Whose points?"), tuple(faces)),
            KeyGroup("numbers", _("By how many?"), tuple(map(step, _STEPS)), note),
        )
        pairs = zip(self.people, self.points, strict=True)
        rows = tuple(PadRow(person, "", points) for person, points in pairs if points)
        return PadScreen(groups=groups, rows=rows, is_adjustment=True), taps
