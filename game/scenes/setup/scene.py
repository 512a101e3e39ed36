"""Setting up a table: who plays, by which rules, and for how long."""

from collections.abc import Sequence
from functools import partial

from game.characters import Character
from game.engine.record import Goal, Length
from game.engine.rules import Rules
from game.i18n.glance import rules_summary
from game.i18n.language import _, ngettext
from game.modes.acquaintance import acquaintance
from game.modes.seating import remembered_table, seating_problem, with_character
from game.places import NewMatch
from game.scenes.names import rules_name
from game.scenes.rules.picker import RulesPicker
from game.scenes.rules.places import picture_of
from game.scenes.setup.agreements import Agreements, skip_toggle
from game.scenes.setup.seat_cards import SeatCards, deal_button
from game.storage.store import Store
from game.ui.page import Page
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.theme import BAD, EGGSHELL
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Grid,
    Label,
    Panel,
    Row,
    Segmented,
    Stepper,
    Toggle,
    Widget,
    captioned,
)

_TARGETS = {
    Length.GAMES: (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 50),
    Length.POINTS: (3, 5, 10, 15, 20, 30, 50, 75, 100, 150, 200, 500),
}
_GOALS = {
    "one": Goal(Length.GAMES, 1),
    "games": Goal(Length.GAMES, 5),
    "open": Goal(),
}
_USUAL_POINTS = {"flat": 10, "places": 10, "count": 50, "big-two": 100, "sam": 100}
"""A game under one scoring system is worth many times a game under another."""


class SetupScene(Page):
    """Opens on the last table, so that the same again is one click."""

    default_focus = "deal"
    widest, tallest = 1000, 540

    def __init__(self, app: Shell, store: Store, guest: Character | None = None) -> None:
        super().__init__(app)
        self.rules, last, self.goal = remembered_table(store)
        seats = with_character(last, guest, None) if guest else last
        self._cards = SeatCards(self, store.profiles, seats, partial(acquaintance, store))
        self._saved_rules = store.house_rules
        self._picked_as = ""  # A preset may have been picked by the family's name.
        acquaintance(store)  # Starts reading the history, which choosing a rival needs.

    def title(self) -> str:
        return _("New game")

    def tools(self) -> Sequence[Child]:
        def switch(on: bool) -> None:
            self.app.change_settings(rated=on)

        note = _("No hints or undo, and leaving counts as last.")
        return [Toggle("rated", _("Rated"), self.app.settings.rated, switch, note=note)]

    def content(self) -> Widget:
        terms = Grid(self._rules_panel(), self._length_panel(), across=2, gap=12)
        return Column(self._cards.row().grow(), terms, self._foot(), gap=10)

    def _rules_panel(self) -> Widget:
        name = Label(rules_name(self.app, self.rules, self._picked_as), "heading", elide=True)
        change = Button("rules", _("Change"), self._pick_rules, icon="edit")
        summary = Label(rules_summary(self.rules), "caption", EGGSHELL, lines=2)
        place = Illustration(picture_of(self.rules)).sized(84)
        top = Row(place, captioned(_("Rules"), name).grow(), change, gap=10)
        return Panel(top.grow(), summary, gap=4, padding=(16, 10))

    def _length_panel(self) -> Widget:
        goal, name = self.goal, _("Match length")
        kind = "one" if goal == _GOALS["one"] else goal.length.value
        kinds = [
            ("one", _("One game")),
            ("games", _("Several")),
            ("points", _("To a score")),
            ("open", _("No limit")),
        ]
        notes = {
            "one": _("A single deal decides it."),
            "games": _("The highest total wins the match."),
            "points": _("The first to reach it wins the match."),
            "open": _("Play game after game with a running score, and stop when you like."),
        }
        target = None
        if kind in ("games", "points"):
            targets = sorted({*_TARGETS[goal.length], goal.target})
            goals = [(goal._replace(target=n), _target_text(goal.length, n)) for n in targets]
            target = Stepper("target", dict(kinds)[kind], goals, goal, self._set_goal).sized(160)
        note = Label(notes[kind], "caption", EGGSHELL, lines=2)
        return Panel(
            captioned(name, Segmented("length", name, kinds, kind, self._set_length)),
            Row(target, note.grow(), gap=12).sized(height=38),
            padding=(20, 12),
        )

    def _foot(self) -> Widget:
        seats = self._cards.seats
        left: Widget = Label(_("No bot ever sees a hidden card."), lines=1)
        if problem := seating_problem(seats):
            left = Label(problem, "strong", BAD, align="right").announced()
        elif sum(seat.bot is None for seat in seats) > 1:
            more = Button(
                "agree", _("Hints and timing"), lambda: self.app.push(Agreements(self.app))
            )
            left = Row(skip_toggle(self.app).grow(), more, gap=20)
        return Row(left.grow(), deal_button(self.theme, self._deal, enabled=not problem), gap=20)

    def _set_length(self, kind: str) -> None:
        self.goal = _GOALS.get(kind, Goal(Length.POINTS, _USUAL_POINTS[self.rules.scoring]))

    def _set_goal(self, goal: Goal) -> None:
        self.goal = goal

    def _pick_rules(self) -> None:
        def take(rules: Rules) -> None:
            self.rules, self._picked_as = rules, picker.name or ""
            self.refresh()

        picker = RulesPicker(self.app, self._saved_rules, self.rules, take, self._picked_as)
        self.app.push(picker)

    def _deal(self) -> None:
        self.app.go(
            NewMatch(self.rules, tuple(self._cards.seats), self.goal, self.app.settings.rated)
        )


def _target_text(length: Length, target: int) -> str:
    if length is Length.GAMES:
        return ngettext("{n} game", "{n} games", target).format(n=target)
    return ngettext("{n} point", "{n} points", target).format(n=target)
