"""What the review's side panel says: of one decision, and of the whole game."""

from collections.abc import Sequence

from game.ai.coach.grades import Grade, Judgement, Option, accuracy, costs_by_theme
from game.ai.coach.review import PlayedDecision, Question
from game.i18n.language import _
from game.i18n.learn.chances import chance_text
from game.i18n.learn.grades import expected_points_text, grade_name
from game.i18n.learn.reasons import explain_hint, stake_text
from game.i18n.learn.review import accuracy_text, cost_in_game_text, decision_text, work_on_text
from game.i18n.learn.themes import theme_advice, theme_name
from game.i18n.spoken import sentences
from game.scenes.review.graph import GRADE_COLOURS, badge
from game.ui.theme import EGGSHELL, GOLD_LIGHT, GOOD, Colour
from game.ui.widgets import Column, Heading, Label, Row, Scroll, Widget


def verdict(choice: PlayedDecision, judged: Judgement, names: Sequence[str], note: str) -> Widget:
    grade, theme = judged.grade, judged.motive.theme
    heading = Heading(grade_name(grade), ink=GRADE_COLOURS[grade])
    own = _("You played") if choice.question is Question.TURN else _("You chose")
    better = _("Slightly better") if grade is Grade.GOOD else _("Better")
    reason = explain_hint(judged.best.move, judged.motive, choice.view.rules, names)
    idea = [Label(note, "caption", GOLD_LIGHT)] if note else []
    idea += [Label(theme_name(theme), "strong", GOLD_LIGHT, size=14)] if theme else []
    return Column(
        Row(badge(grade, 24), heading.grow()),
        _option(choice, own, judged.played, EGGSHELL),
        grade is not Grade.BEST and _option(choice, better, judged.best, GOOD),
        _passage("reason", [*idea, Label(reason, size=14)], gap=0),
        gap=2,
        padding=(4, 0),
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
    return Row(move.grow(), worth).read_as(f"{move.words()}: {figure}, {note}")


def summing_up(judged: Sequence[Judgement]) -> Widget:
    advice = [Label(_("No idea went wrong in this game. Well played!"), size=14)]
    if any(each.grade.is_fault for each in judged):
        advice = [Label(_("Your slips had no one idea in common."), size=14)]
    for theme, points in list(costs_by_theme(judged).items())[:1]:
        advice = [
            Label(work_on_text(theme), "strong", GOLD_LIGHT, size=14),
            Label(theme_advice(theme), size=14),
            Label(cost_in_game_text(points), "caption"),
        ]
    return Column(
        Heading(accuracy_text(accuracy(judged))),
        _passage("summary", advice, gap=4),
        gap=2,
        padding=(4, 0),
    )
