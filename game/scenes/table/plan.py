"""A hint's plan: the hand in groups, in the order in which to play them, and the risk."""

from game.session.presenter.screen import ShownPlan, ShownStep, cards_of
from game.ui.scene import Scene
from game.ui.theme import BAD, EGGSHELL, GOLD_LIGHT, GOOD, MUTED
from game.ui.widgets import CardRow, Child, Column, Label, Row, Widget

_INKS = {"now": GOLD_LIGHT, "sure": GOOD, "winner": GOOD, "bomb": GOOD, "needs-lead": MUTED}
_GAP = 7


def plan_rows(scene: Scene, plan: ShownPlan, width: int, card_size: float) -> list[Child]:
    """The steps run on from one row to the next, like words."""
    rows: list[list[Widget]] = [[]]
    for step in (_step(each, card_size) for each in plan.steps):
        row = Row(*rows[-1], step, gap=_GAP)
        row.attach(scene)
        if rows[-1] and row.wanted_width() > width:
            rows.append([])
        rows[-1].append(step)
    steps = Column(*(Row(*row, gap=_GAP, justify="start") for row in rows), gap=1)
    return [
        plan.title and Label(plan.title, "caption", GOLD_LIGHT, lines=1, size=11),
        steps,
        plan.risk and Label(plan.risk, "caption", BAD, size=12),
    ]


def _step(step: ShownStep, card_size: float) -> Widget:
    cards = CardRow(cards_of(step.cards), card_size, overlap=True)
    label = Label(step.label, "caption", _INKS.get(step.role, EGGSHELL), lines=1, size=10.5)
    return Column(cards, label, gap=0, align="start").read_as(step.text)
