"""Setting up a table: who plays, by which rules, and for how long."""

from functools import partial

from pygame import Rect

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
from game.scenes.setup.agreements import Agreements, skip_toggle
from game.scenes.setup.seat_cards import SeatCards
from game.storage.store import Store
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import BAD, EGGSHELL
from game.ui.widgets.buttons import Button, button_width
from game.ui.widgets.choices import Segmented, Stepper
from game.ui.widgets.labels import Label, Panel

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
    widest = 1000

    def __init__(self, app: Shell, store: Store, guest: Character | None = None) -> None:
        super().__init__(app)
        self.rules, last, self.goal = remembered_table(store)
        seats = with_character(last, guest, None) if guest else last
        self._cards = SeatCards(self, store.profiles, seats, partial(acquaintance, store))
        self._saved_rules = store.house_rules
        acquaintance(store)  # Asking has the history read, in time for the first choice.

    def title(self) -> str:
        return _("New game")

    def build_page(self, body: Rect) -> None:
        theme = self.theme
        body.h = min(body.h, theme.px(540))
        seats, middle, foot = rows(body, [FILL, theme.px(150), theme.px(50)], theme.m)
        if any(seat.bot for seat in self._cards.seats):
            promise = _("No bot ever sees a hidden card.")
            self.add(Label(self.header, promise, theme.body, "right"))
        self._cards.build(seats)
        rules, length = columns(middle, 2, theme.m)
        self._build_rules(self.add(Panel(rules)).inner(theme))
        self._build_length(self.add(Panel(length)).inner(theme))
        self._build_foot(foot)

    def _build_rules(self, room: Rect) -> None:
        theme, label = self.theme, _("Change")
        heading, line, note = rows(room, [theme.px(22), theme.px(38), FILL], theme.xs)
        self.add(Label(heading, _("Rules"), theme.caption))
        name, button = columns(line, [FILL, button_width(theme, label, icon=True)], theme.m)
        title = rules_name(self.app, self.rules)
        self.add(Label(name, title, theme.heading, elide=True))
        self.add(Button("rules", button, label, self._pick_rules, icon="edit"))
        summary = rules_summary(self.rules)
        self.add(Label(note, summary, theme.caption.tinted(EGGSHELL), wrap=True))

    def _build_length(self, room: Rect) -> None:
        theme, goal = self.theme, self.goal
        heading, line, note = rows(room, [theme.px(22), theme.px(38), FILL], theme.xs)
        self.add(Label(heading, _("Match length"), theme.caption))
        kind = "one" if goal == _GOALS["one"] else goal.length.value
        kinds = [
            ("one", _("One game")),
            ("games", _("Several")),
            ("points", _("To a score")),
            ("open", _("No limit")),
        ]
        self.add(Segmented("length", line, kinds, kind, self._set_length))
        if kind in ("games", "points"):
            place, note = columns(note, [theme.px(170), FILL], theme.m)
            targets = sorted({*_TARGETS[goal.length], goal.target})
            goals = [(goal._replace(target=n), _target_text(goal.length, n)) for n in targets]
            place = centred(place, place.w, theme.px(36))
            self.add(Stepper("target", place, goals, goal, self._set_goal))
        notes = {
            "one": _("A single deal decides it."),
            "games": _("The highest total wins the match."),
            "points": _("The first to reach it wins the match."),
            "open": _("Play game after game with a running score, and stop when you like."),
        }
        self.add(Label(note, notes[kind], theme.caption.tinted(EGGSHELL), wrap=True))

    def _build_foot(self, foot: Rect) -> None:
        theme, seats = self.theme, self._cards.seats
        left, right = columns(foot, [FILL, (foot.w - 3 * theme.m) // 4], theme.xl)
        problem = seating_problem(seats)
        if problem:
            self.add(Label(left, problem, theme.strong.tinted(BAD), "right"))
        elif sum(seat.bot is None for seat in seats) > 1:
            self._build_agreement(inset(left, theme.s, 0))
        style = theme.heading.sized(theme.px(20))
        deal = Button("deal", right, _("Deal"), self._deal, "primary", "cards", style=style)
        self.add(deal).enabled = not problem

    def _build_agreement(self, room: Rect) -> None:
        theme, label = self.theme, _("Hints and timing")
        skip, more = columns(room, [FILL, button_width(theme, label)], theme.l)
        self.add(skip_toggle(self, skip))
        more = centred(more, more.w, theme.control)
        self.add(Button("agree", more, label, lambda: self.app.push(Agreements(self.app))))

    def _set_length(self, kind: str) -> None:
        self.goal = _GOALS.get(kind, Goal(Length.POINTS, _USUAL_POINTS[self.rules.scoring]))

    def _set_goal(self, goal: Goal) -> None:
        self.goal = goal

    def _pick_rules(self) -> None:
        def take(rules: Rules) -> None:
            self.rules = rules
            self.refresh()

        self.app.push(RulesPicker(self.app, self._saved_rules, self.rules, take))

    def _deal(self) -> None:
        self.app.pop()
        self.app.go(NewMatch(self.rules, tuple(self._cards.seats), self.goal))


def _target_text(length: Length, target: int) -> str:
    if length is Length.GAMES:
        return ngettext("{n} game", "{n} games", target).format(n=target)
    return ngettext("{n} point", "{n} points", target).format(n=target)
