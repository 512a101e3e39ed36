"""A hint's plan: the next few plays, each on a mat of its own, then the rest and the risk."""

from collections.abc import Iterator, Sequence
from itertools import product

from pygame import Rect, Surface

from game.engine.motives import Role
from game.i18n.language import _, ngettext
from game.i18n.plays import card_text
from game.session.presenter.screen import ShownPlan, ShownStep, cards_of
from game.ui import paint
from game.ui.scene import Scene
from game.ui.theme import EGGSHELL, GOLD, GOLD_LIGHT, GOOD, INK, JADE, MUTED, Theme, mix
from game.ui.widgets import CardRow, Child, Column, Heading, Icon, Label, Row, Widget

_MOST_SHOWN = 3
_CARDS = (58, 50, 44, 38, 30)  # heights, in design units
_PADDING = 11
_WINNERS = (Role.SURE, Role.WINNER, Role.BOMB)


def plan_note(scene: Scene, plan: ShownPlan, room: Rect) -> Column:
    """The fullest note that fits. The risk is always on it."""
    # The move itself is raised in the hand and named in the message.
    steps = [step for step in plan.steps if step.role != Role.NOW]
    width = room.w - 2 * scene.theme.px(_PADDING)

    def how_many(size: int) -> int:
        for count in range(min(_MOST_SHOWN, len(steps)), 1, -1):
            mats = _mats(steps[:count], size)
            mats.attach(scene)
            if mats.wanted_width() <= width:
                return count
        return 1

    count = how_many(_CARDS[2])
    told = " ".join(step.text for step in plan.steps)
    first = " ".join(step.text for step in plan.steps if step not in steps[count:])
    for (has_title, has_rest), size in _layouts(bool(plan.risk)):
        if how_many(size) < count:
            continue
        note = Column(
            has_title and Heading(plan.title, "caption", GOLD_LIGHT, elide=True),
            _mats(steps[:count], size).read_as(first if has_rest else told),
            has_rest and _rest(scene, steps[count:], width),
            plan.risk and Label(plan.risk, "caption", GOLD_LIGHT, size=11.5),
            gap=4,
            padding=(_PADDING, 7),
            ground=paint.note,
        )
        note.attach(scene)
        if note.wanted_height(room.w) <= room.h:
            break
    return note


def _layouts(has_risk: bool) -> Iterator[tuple[tuple[bool, bool], int]]:
    """The later plays and then the title make room for a risk, before the cards get small."""
    if has_risk:
        yield from product([(True, True), (True, False)], _CARDS[:3])
    yield from product([(not has_risk, not has_risk)], _CARDS)


def _mats(steps: Sequence[ShownStep], size: float) -> Row:
    children: list[Child] = []
    for step in steps:
        children += [Icon("next", 11), _mat(step, size).grow()]
    return Row(*children[1:], gap=1)


def _mat(step: ShownStep, size: float) -> Widget:
    ink = GOOD if step.role in _WINNERS else EGGSHELL
    return Column(
        CardRow(cards_of(step.cards), size, "center", overlap=True),
        Label(step.label, "caption", ink, align="center", lines=1, size=11),
        gap=2,
        padding=(4, 4),
        ground=_draw_mat,
    )


def _rest(scene: Scene, steps: Sequence[ShownStep], width: int) -> Widget | None:
    """The later plays in one line, or only their number if that is too long."""
    if not steps:
        return None
    plays = "  ›  ".join(" ".join(map(card_text, cards_of(step.cards))) for step in steps)
    count = ngettext("Then {n} more play", "Then {n} more plays", len(steps))
    for words in (_("Then {plays}").format(plays=plays), count.format(n=len(steps))):
        line = Row(Label(words, "caption", MUTED, lines=1, size=12))
        line.attach(scene)
        if line.wanted_width() <= width:
            break
    return line.read_as(" ".join(step.text for step in steps))


def _draw_mat(surface: Surface, rect: Rect, theme: Theme) -> None:
    top, bottom = mix(JADE, INK, 0.3), mix(JADE, INK, 0.62)
    paint.rounded(surface, rect, top, theme.px(6), (*GOLD, 60), theme.hairline, to=bottom)
