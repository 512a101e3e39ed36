"""A hint's plan: the hand in groups, in the order in which to play them, and the risk."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from pygame import Rect, Surface

from game.session.presenter.screen import ShownPlan, ShownStep, cards_of
from game.ui.scene import Scene
from game.ui.theme import BAD, EGGSHELL, GOLD_LIGHT, GOOD, INK, MUTED, Colour, mix
from game.ui.widgets import CardRow, Child, Column, Decoration, Label, Row, Widget

_INKS = {"now": GOLD_LIGHT, "sure": GOOD, "winner": GOOD, "bomb": GOOD, "needs-lead": MUTED}
_GAP = 8


def plan_rows(scene: Scene, plan: ShownPlan, width: int, card_size: float) -> list[Child]:
    """The steps run on from one row to the next, like words."""

    def row_of(steps: Sequence[ShownStep]) -> Row:
        alike = (list(same) for _label, same in groupby(steps, lambda step: step.label))
        row = Row(*(_alike(each, card_size) for each in alike), gap=_GAP, justify="start")
        row.attach(scene)
        return row

    rows: list[list[ShownStep]] = [[]]
    for step in plan.steps:
        if rows[-1] and row_of([*rows[-1], step]).wanted_width() > width:
            rows.append([])
        rows[-1].append(step)
    steps = Column(*map(row_of, rows), gap=1)
    return [
        plan.title and Label(plan.title, "caption", GOLD_LIGHT, lines=1, size=11),
        steps,
        plan.risk and Label(plan.risk, "caption", BAD, size=12 if plan.title else 10.5),
    ]


def _alike(steps: Sequence[ShownStep], card_size: float) -> Widget:
    """Steps in a row that have the same part to play share one line and one word."""
    ink = _INKS.get(steps[0].role, EGGSHELL)
    plays = (CardRow(cards_of(step.cards), card_size, overlap=True) for step in steps)
    return Column(
        Row(*plays, gap=3, justify="center"),
        Decoration(partial(_underline, ink)).sized(height=3),
        Label(steps[0].label, "caption", ink, align="center", lines=1, size=10.5),
        gap=0,
    ).read_as(" ".join(step.text for step in steps))


def _underline(ink: Colour, surface: Surface, rect: Rect) -> None:
    surface.fill(mix(ink, INK, 0.4), rect.move_to(h=max(1, rect.h // 3), bottom=rect.bottom))
