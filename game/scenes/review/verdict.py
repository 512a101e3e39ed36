"""What the review's side panel says: of one decision, and of the whole game."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.ai.coach.grades import Grade, Judgement, Option, accuracy, worst_by_theme
from game.ai.coach.review import PlayedDecision, Question
from game.i18n.language import _
from game.i18n.learn.chances import chance_text
from game.i18n.learn.grades import expected_points_text, grade_name
from game.i18n.learn.reasons import explain_hint, stake_text
from game.i18n.learn.review import (
    accuracy_text,
    chance_lost_text,
    cost_in_game_text,
    decision_text,
    work_on_text,
)
from game.i18n.learn.themes import theme_advice, theme_name
from game.i18n.spoken import sentences
from game.scenes.history.charts import draw_bar
from game.scenes.review.graph import GRADE_COLOURS, badge
from game.ui import paint
from game.ui.theme import GOLD_LIGHT, GOOD, WELL, Colour, Theme, mix
from game.ui.widgets import Column, Decoration, Grid, Heading, Label, Row, Scroll, Widget


def verdict(choice: PlayedDecision, judged: Judgement, names: Sequence[str], note: str) -> Widget:
    grade, theme = judged.grade, judged.motive.theme
    heading = Heading(grade_name(grade), ink=GRADE_COLOURS[grade])
    own = _("You played") if choice.question is Question.TURN else _("You chose")
    better = _("Slightly better") if grade is Grade.GOOD else _("Better")
    reason = explain_hint(judged.best.move, judged.motive, choice.view.rules, names)
    idea = [Label(theme_name(theme), "strong", GOLD_LIGHT, size=14)] if theme else []
    return Column(
        Row(badge(grade, 24), heading.grow(), note and Label(note, "caption", lines=1), gap=6),
        _option(choice, own, judged.played, GRADE_COLOURS[grade]),
        grade is not Grade.BEST and _option(choice, better, judged.best, GOOD),
        _passage("reason", [*idea, Label(reason, size=14)], gap=0),
        gap=5,
        padding=(2, 0),
    )


def _passage(ident: str, labels: Sequence[Label], gap: float) -> Widget:
    """A screen reader is told all of it, and not only its first line."""
    return Scroll(ident, *labels, gap=gap).named(sentences(*(label.name for label in labels)))


def _option(choice: PlayedDecision, caption: str, option: Option, ink: Colour) -> Widget:
    view = choice.view
    note, figure = _("to win"), chance_text(option.chance)
    if view.rules.scoring != "flat":
        # Here a move is graded by its points, which the chance alone would not explain.
        note, figure = stake_text(view, option.chance), expected_points_text(option.points)
    move = Column(
        Label(caption, "caption", lines=1),
        Label(decision_text(option.move, choice.question, view.rules), "strong", elide=True),
        gap=0,
    )
    worth = Column(Label(note, "caption"), Label(figure, "strong", ink), gap=0, align="end")
    plate = Row(move.grow(), worth, padding=(10, 2), ground=partial(_draw_plate, ink))
    return plate.read_as(f"{move.words()}: {figure}, {note}")


def _draw_plate(ink: Colour, surface: Surface, rect: Rect, theme: Theme) -> None:
    edge = mix(WELL, ink, 0.55)
    paint.rounded(surface, rect, mix(WELL, ink, 0.1), theme.radius, edge, theme.hairline)


def _tally(judged: Sequence[Judgement]) -> Widget:
    """The accuracy as a bar, and how often each grade was given."""
    counts = Counter(each.grade for each in judged)
    given = [grade for grade in Grade if counts[grade]]
    parts = [(accuracy(judged), GOOD)]
    key = (
        Row(
            badge(g, 18), Label(f"{counts[g]} × {grade_name(g).lower()}", "caption", lines=1), gap=4
        )
        for g in given
    )
    bar = Decoration(partial(draw_bar, parts=parts)).sized(height=10)
    return Column(bar, Grid(*key, across=2, gap=2), gap=6)


def summing_up(judged: Sequence[Judgement], in_points: bool) -> Widget:
    """A slip's cost is given in the same measure as the verdicts and the graph."""
    advice = [Label(_("No idea went wrong in this game. Well played!"), size=14)]
    if any(each.grade.is_fault for each in judged):
        advice = [Label(_("Your slips had no one idea in common."), size=14)]
    for theme, (played, best, *_rest) in list(worst_by_theme(judged).items())[:1]:
        cost = chance_lost_text(best.chance, played.chance)
        if in_points:
            cost = cost_in_game_text(best.points - played.points)
        advice = [
            Label(work_on_text(theme), "strong", GOLD_LIGHT, size=14),
            Label(theme_advice(theme), size=14),
            Label(cost, "caption"),
        ]
    return Column(
        Heading(accuracy_text(accuracy(judged))),
        _tally(judged),
        _passage("summary", advice, gap=2),
        gap=5,
        padding=(2, 0),
    )
