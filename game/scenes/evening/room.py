"""The evening's own page: the code to join, who is here, every table, and the next deal."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.engine.rules import Rules
from game.i18n.glance import LISTED
from game.i18n.language import _
from game.modes.evening import LiveEvening
from game.modes.evening_words import (
    changes_text,
    deal_label,
    missing_results_text,
    new_rules_text,
    standing_rows,
    verdict,
)
from game.modes.knockout_words import current_round_name
from game.phones.evening import PhoneEvening
from game.places import Place
from game.scenes.evening.invitation import Invitation
from game.scenes.evening.options import OptionsScene
from game.scenes.evening.people import People
from game.scenes.evening.podium import draw_small_podium
from game.scenes.evening.short_standings import is_short, short_standings
from game.scenes.evening.tables import Tables
from game.scenes.names import for_everyone, rules_name
from game.scenes.rules.picker import RulesPicker
from game.ui.dialog import Action, Dialog, confirm
from game.ui.layout import columns
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT, MUTED
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Decoration,
    Heading,
    Label,
    Panel,
    Row,
    Segmented,
    Widget,
)

_LONGEST_RULES_NAME = 18  # letters. A longer one is shown only where there is room to spare.
_STRIPS = 3


class _MissingResult(Dialog):
    """It goes once a phone saves the result, and is asked again of any table that is left."""

    def __init__(
        self,
        app: Shell,
        live: LiveEvening,
        actions: Sequence[Action],
        ask_again: Callable[[list[int]], object],
    ) -> None:
        super().__init__(app, _("A result is missing"), missing_results_text(live.evening), actions)
        self._live, self._awaited, self._ask_again = live, live.evening.awaited, ask_again

    def update(self, dt: float) -> None:
        if (awaited := self._live.evening.awaited) != self._awaited:
            self.app.pop()
            if awaited:
                self._ask_again(awaited)


class RoomScene(Page):
    """It is the big screen while several tables play."""

    default_focus: str | None = "deal"
    widest = 1240

    def __init__(self, app: Shell, phones: PhoneEvening, follow: Callable[[int], object]) -> None:
        """`follow` opens the table with that number."""
        super().__init__(app)
        self.phones, self._follow = phones, follow
        self.live: LiveEvening = phones.live
        self.tab = "tables" if self.live.evening.round else "people"
        self.closed = False
        self._invitation, self._people = Invitation(self, phones), People(self, phones)
        self._tables = Tables(self, phones, follow)
        self._built_for: object = None
        self.unpainted: list[Rect] = []
        """The parts of the window that still show the room as it was."""
        self._arrived = len(self.live.evening.present)

    def title(self) -> str:
        name = for_everyone(self.app, partial(current_round_name, self.live.evening))
        return name or _("Family evening")

    def enter(self) -> None:
        self.app.share_screen(self.live.evening.present)

    def close(self) -> None:
        self.closed = True
        self.app.share_screen(())

    def back(self) -> None:
        self.ask_to_leave(_("Main menu"), self.app.pop)

    def ask_to_leave(self, label: str, leave: Callable[[], object]) -> None:
        """Whatever closes the room stops every phone, so it asks first if there are any."""
        if self.closed or self.live.evening.ended or not self.phones.room.guests.players:
            leave()
            return
        words = _(
            "Every game and saved score is kept. The phones wait, and come back by themselves "
            "when you open the evening again."
        )
        confirm(self.app, _("Take a break?"), words, label, leave)

    def update(self, dt: float) -> None:
        present = self.live.evening.present
        self.app.share_screen(present)
        if self._situation() != self._built_for:
            self._rebuild_in_steps()
        else:
            if self.unpainted:
                self.invalidate(self.unpainted.pop(0))
            if self.tab == "tables":
                self._tables.follow_play()
        before, self._arrived = self._arrived, len(present)
        if self._arrived > before:
            self.app.sound.play("turn")

    def tools(self) -> Sequence[Child]:
        here = _("Who is here ({n})").format(n=len(self.live.evening.present))
        tabs = [("people", here), ("tables", _("Tables"))]
        code = partial(self.app.go, Place.PHONES)
        return [
            not self._shows_code and Button("code", _("Join code"), code, icon="phone"),
            Segmented("tab", _("Show"), tabs, self.tab, partial(setattr, self, "tab")).sized(340),
        ]

    def content(self) -> Widget:
        self._built_for = self._situation()
        side = self._invitation.panel() if self._shows_code else self._standings()
        main = self._people.panel() if self.tab == "people" else self._tables.panel()
        share = 0.35 if self._shows_code else 0.42
        return Column(Row(side.grow(share), main.grow(), gap=12).grow(), self._foot(), gap=12)

    def _rebuild_in_steps(self) -> None:
        """To lay out a full room and paint it takes longer than a frame, and tables play on."""
        self.controls.rebuild()
        self.unpainted = list(columns(self.rect, _STRIPS, 0))

    @property
    def _shows_code(self) -> bool:
        return self.tab == "people" or not self.live.evening.round

    def _situation(self) -> object:
        return self.live.evening, self.phones.away(), self._invitation.situation()

    def _standings(self) -> Widget:
        live, everything = self.live, partial(self.app.go, Place.STANDINGS)
        rows = standing_rows(live.evening, live.seat_for)
        roomy = is_short(len(rows), self.theme) and any(row.place for row in rows)
        return Panel(
            Heading(verdict(live.evening, live.seat_for), "strong", GOLD_LIGHT, elide=True),
            roomy and Decoration(partial(draw_small_podium, self.app, rows)).grow(),
            short_standings(self.app, live.evening, live.seat_for).grow(float(not roomy)),
            Button("standings", _("Standings"), everything, icon="trophy"),
            gap=6,
            padding=12,
        )

    def _foot(self) -> Widget:
        app, live, evening = self.app, self.live, self.live.evening
        name, problem = rules_name(app, evening.rules, evening.rules_picked_as), live.problem
        kind = _("Rules") if evening.rules in LISTED.values() else _("House rules")
        label = _("Next game") if evening.in_play else deal_label(evening, live.seat_for)
        moves = for_everyone(app, lambda: live.problem or changes_text(evening, live.seat_for))
        deal = Button("deal", label, self._deal, "primary", "play", enabled=not problem)
        held_up = bool(problem and evening.awaited and not evening.in_play)
        scoring = held_up or all(table.real for table in evening.tables)
        note = "" if moves in label and not scoring else moves
        awaited = (n for n, table in enumerate(evening.tables) if table.real and live.awaited_at(n))
        pad = partial(self._keep_score, next(awaited, 0))
        words = label if live.has_stopped else _("Keep score")
        enter = Button("deal", words, pad, "primary", "edit", enabled=held_up or not problem)
        tip, ink = (
            ": ".join((_("The rules for the next deal"), name)),
            MUTED if problem else GOLD_LIGHT,
        )
        rules = partial(Button, "rules", on_click=self._pick_rules, icon="book", tooltip=tip)
        foot = Row(
            rules(name),
            Button(
                "options", _("Options"), lambda: app.push(OptionsScene(app, live)), icon="settings"
            ),
            len(evening.tables) == 1 and self._tables.real_cards_switch(0, self._keep_score),
            Label(note, "caption", ink, align="right", lines=2, elide=not problem).grow(),
            scoring and enter.sized(190, 46),
            not scoring
            and deal.irreversible(evening.round).sized(None if len(label) > 14 else 190, 46),
            gap=10,
        )
        foot.attach(self)
        if len(name) > _LONGEST_RULES_NAME and foot.wanted_width() > self.page_rect.w:
            foot.children = [rules(kind).named(name), *foot.children[1:]]
        return foot

    def _keep_score(self, number: int) -> None:
        self.tab = "tables"
        self._tables.open_pad(number)

    def _pick_rules(self) -> None:
        def take(rules: Rules) -> None:
            if rules != live.evening.rules_in_force and (when := new_rules_text(live.evening)):
                self.app.toast(when)
            live.set(rules=rules, rules_picked_as=picker.name or "")

        live = self.live
        saved, rules = live.store.house_rules, live.evening.rules
        picker = RulesPicker(self.app, saved, rules, take, live.evening.rules_picked_as)
        self.app.push(picker)

    def _deal(self) -> None:
        """The window goes to the only table, or to the one that is played on it."""
        if awaited := self.live.evening.awaited:
            self._ask_about(awaited)
            return
        self.live.deal()
        self.tab, tables = "tables", self.live.tables
        here = [number for number, table in tables.items() if table.window_seats.people]
        if wanted := here or (list(tables) if self._has_one_table() else []):
            self._follow(wanted[0])
        elif self._has_one_table() and (awaited := self.live.evening.awaited):
            self._keep_score(awaited[0])

    def _ask_about(self, awaited: list[int]) -> None:
        def deal_anyway() -> None:
            for number in awaited:
                self.live.abandon(number)
            self._deal()

        actions = [
            Action("no", _("Cancel")),
            Action("throw-in", _("Throw in and deal"), deal_anyway),
            Action("score", _("Keep score"), partial(self._keep_score, awaited[0]), "primary"),
        ]
        self.app.push(_MissingResult(self.app, self.live, actions, self._ask_about))

    def _has_one_table(self) -> bool:
        """As a final has, however many the evening began with."""
        return sum(bool(table.seats) for table in self.live.evening.tables) == 1
