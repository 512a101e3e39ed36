"""“How does your family play?”: a few questions asked with cards, for those who know no names."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.engine.rules import Rules
from game.i18n.glance import rules_title
from game.i18n.language import _
from game.i18n.rulebook.example import Claim, Example
from game.scenes.rules.glance_list import glance_list
from game.scenes.rules.picture import ExampleCards
from game.scenes.rules.places import picture_of
from game.scenes.rules.questions import MOST_QUESTIONS, Answer, Question, next_question, rules_for
from game.ui import paint
from game.ui.page import Page
from game.ui.paintings import Illustration, cloth
from game.ui.scene import Shell
from game.ui.theme import GOLD, GOLD_DARK, MUTED
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Decoration,
    Divider,
    Heading,
    Label,
    Panel,
    Row,
    Spacer,
    Tile,
    Widget,
)


class FamilyQuestions(Page):
    """Back takes the last answer back, and leaves only from the first question."""

    widest = 912

    def __init__(self, app: Shell, on_done: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self.on_done = on_done
        self.given: list[tuple[Question, Answer]] = []

    def title(self) -> str:
        return _("How does your family play?")

    def back(self) -> None:
        if self.given:
            self.given.pop()
            self.refresh()
        else:
            self.app.pop()

    def tools(self) -> Sequence[Child]:
        dots = Decoration(self._draw_progress).sized(20 * MOST_QUESTIONS)
        return [dots] if next_question(self.given) else []

    def content(self) -> Widget:
        question = next_question(self.given)
        self.default_focus = None if question else "accept"
        return self._question(question) if question else self._outcome(rules_for(self.given))

    def _draw_progress(self, surface: Surface, rect: Rect) -> None:
        theme = self.theme
        for number in range(MOST_QUESTIONS):
            centre = (rect.right - theme.s - (MOST_QUESTIONS - 1 - number) * theme.l, rect.centery)
            if number <= len(self.given):
                paint.disc(surface, centre, theme.px(6), GOLD)
            else:
                paint.ring(surface, centre, theme.px(6), GOLD_DARK, theme.px(1.5))

    def _question(self, question: Question) -> Widget:
        progress = _("Question {number} of at most {most}").format(
            number=len(self.given) + 1, most=MOST_QUESTIONS
        )
        tiles = [self._answer(question, number).grow() for number in range(len(question.answers))]
        pictured = any(answer.cards for answer in question.answers)
        answers = Row(*tiles, gap=12).sized(220 * len(tiles), 132 if pictured else 88)
        cards = ExampleCards(Example(Claim.NOTHING, question.cards, question.table), 170)
        return Panel(
            Label(progress, "caption", align="center"),
            Label(_(question.text), "heading", align="center", size=22).announced(),
            Column(cards.grow(), padding=10, ground=cloth("jade")).grow(),
            Column(answers, align="center", justify="center").sized(height=132),
        )

    def _answer(self, question: Question, number: int) -> Tile:
        answer = question.answers[number]
        words = _(answer.text).format(n=answer.n)
        return Tile(
            f"answer-{number}",
            partial(self.given.append, (question, answer)),
            answer.cards and ExampleCards(Example(Claim.NOTHING, answer.cards), 56),
            Label(
                words, "heading" if answer.text in ("Yes", "No") else "strong", align="center"
            ).grow(),
            gap=8,
            padding=10,
        )

    def _outcome(self, rules: Rules) -> Widget:
        rest = _("Whatever was not asked follows the nearest game, and you can change all of it.")
        name = Column(
            Illustration(picture_of(rules)).grow(most=250),
            Spacer(4),
            Label(_("Your family plays"), ink=MUTED, align="center"),
            Heading(rules_title(rules), "title", align="center").announced(),
            Label(rest, "caption", align="center"),
            justify="center",
        )
        glance = Column(glance_list(rules).grow(0), justify="center")
        buttons = Row(
            Button("again", _("Start again"), self.given.clear, icon="undo").sized(230, 42),
            Button(
                "accept", _("That’s us"), partial(self._accept, rules), "primary", "check"
            ).sized(230, 42),
            gap=12,
            justify="center",
        )
        top = Row(name.grow(), Divider(upright=True), glance.grow(1.15), gap=20, padding=(0, 20))
        return Panel(top.grow(), buttons)

    def _accept(self, rules: Rules) -> None:
        self.app.pop()
        self.on_done(rules)
