"""“How does your family play?”: a few questions asked with cards, for those who know no names."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.engine.rules import Rules
from game.i18n.glance import rules_title
from game.i18n.language import _
from game.i18n.rulebook.example import Claim, Example
from game.scenes.rules.glance_list import build_glance
from game.scenes.rules.picture import ExamplePicture
from game.scenes.rules.questions import (
    MOST_QUESTIONS,
    Answer,
    Question,
    next_question,
    rules_for,
)
from game.ui import art, paint
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import GOLD, GOLD_DARK, MUTED
from game.ui.widgets.buttons import Button, Tile
from game.ui.widgets.labels import Canvas, Divider, Label, Panel, Picture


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

    def build_page(self, body: Rect) -> None:
        room = self.add(Panel(body)).inner(self.theme)
        question = next_question(self.given)
        self.default_focus = None if question else "accept"
        if question:
            self.add(Canvas(self.header, self._draw_progress))
            self._build_question(room, question)
        else:
            self._build_outcome(room, rules_for(self.given))

    def _draw_progress(self, surface: Surface, rect: Rect) -> None:
        theme = self.theme
        for number in range(MOST_QUESTIONS):
            centre = (rect.right - theme.s - (MOST_QUESTIONS - 1 - number) * theme.l, rect.centery)
            if number <= len(self.given):
                paint.disc(surface, centre, theme.px(6), GOLD)
            else:
                paint.ring(surface, centre, theme.px(6), GOLD_DARK, theme.px(1.5))

    def _build_question(self, room: Rect, question: Question) -> None:
        theme, card_height = self.theme, self.theme.px(150)
        heading = theme.heading.sized(theme.text_px(22))
        sizes = [theme.caption.line_height, heading.line_height, FILL, theme.px(140)]
        count, asked, stage, foot = rows(inset(room, 0, theme.s), sizes, theme.s)
        progress = _("Question {number} of at most {most}").format(
            number=len(self.given) + 1, most=MOST_QUESTIONS
        )
        self.add(Label(count, progress, theme.caption, "center"))
        self.add(Label(asked, _(question.text), heading, "center"))
        example = Example(Claim.NOTHING, question.cards, question.table)
        place = centred(stage, stage.w, card_height)
        self.add(ExamplePicture(place, example, card_height, "center"))

        answers = question.answers
        pictured = any(answer.cards for answer in answers)
        width = min(foot.w, len(answers) * theme.px(230))
        strip = centred(foot, width, foot.h if pictured else theme.px(88))
        for number, place in enumerate(columns(strip, len(answers), theme.m)):
            self._build_answer(f"answer-{number}", place, question, answers[number])

    def _build_answer(self, name: str, rect: Rect, question: Question, answer: Answer) -> None:
        theme = self.theme
        self.add(Tile(name, rect, partial(self.given.append, (question, answer))))
        room = inset(rect, theme.m)
        if answer.cards:
            cards, room = rows(room, [theme.px(56), FILL], theme.s)
            self.add(ExamplePicture(cards, Example(Claim.NOTHING, answer.cards), cards.h, "center"))
        style = theme.heading if answer.text in ("Yes", "No") else theme.strong
        self.add(Label(room, _(answer.text).format(n=answer.n), style, "center", wrap=True))

    def _build_outcome(self, room: Rect, rules: Rules) -> None:
        theme = self.theme
        top, foot = rows(room, [FILL, theme.control + theme.xs], theme.m)
        left, rule, right = columns(inset(top, 0, theme.l), [1.0, theme.hairline, 1.15], theme.l)
        heights = [FILL, theme.body.line_height, theme.title.line_height, theme.text_px(80)]
        emblem, lead, name, note = rows(inset(left, 0, theme.l), heights, theme.xs)
        self.add(Picture(emblem, art.ornament("lotus", theme.px(170))))
        self.add(Label(lead, _("Your family plays"), theme.body.tinted(MUTED), "center"))
        self.add(Label(name, rules_title(rules), theme.title, "center"))
        rest = _("Whatever was not asked follows the nearest game, and you can change all of it.")
        self.add(Label(inset(note, theme.l, 0), rest, theme.caption, "center", wrap=True))
        self.add(Divider(rule))
        build_glance(self, right, rules, centre=True)
        again, accept = columns(centred(foot, theme.text_px(460), foot.h), 2, theme.m)
        self.add(Button("again", again, _("Start again"), self.given.clear, icon="undo"))
        done = partial(self._accept, rules)
        self.add(Button("accept", accept, _("That’s us"), done, "primary", "check"))

    def _accept(self, rules: Rules) -> None:
        self.app.pop()
        self.on_done(rules)
