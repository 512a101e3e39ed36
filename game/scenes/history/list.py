"""The lists of past matches, of their games, and of matches that can be resumed."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, Literal

from pygame import Rect, Surface

from game.engine.record import Record
from game.i18n.dates import when_text
from game.i18n.language import _, ngettext
from game.i18n.numbers import number_text
from game.places import DealPage, Destination, PlayOn, Replay, Review
from game.scenes.desktop import copy_text, open_outside
from game.scenes.history.entries import (
    Entry,
    draw_row,
    draw_standing,
    entry_details,
    games_text,
    own_seat,
    ranked,
)
from game.scenes.history.page import HistoryPage
from game.scenes.names import rules_name, seat_name
from game.storage.history import Filter, PastGame, PastMatch, UnfinishedMatch
from game.storage.standings import Standing
from game.storage.store import Store
from game.ui.dialog import Action, Dialog, close_action, confirm
from game.ui.layout import FILL, Stack, columns, inset, rows
from game.ui.scene import Shell
from game.ui.widgets.buttons import Button, IconButton
from game.ui.widgets.choices import Segmented, Stepper
from game.ui.widgets.labels import Canvas, Divider, Label, Panel
from game.ui.widgets.scrolling import ScrollArea, VirtualList

_PAGE = 40
Kind = Literal["matches", "games", "unfinished"]
Deed = Callable[[Record, int], Destination | None]
"""What a button does with an entry's record and the seat that it is told from."""


class HistoryScene(HistoryPage):
    """Only the rows in view are fetched, so any number of games opens at once."""

    default_focus = "entries"

    def __init__(self, app: Shell, store: Store) -> None:
        super().__init__(app, store)
        self.filter = Filter()
        self.selected = 0
        self.kind: Kind = "matches"
        self.opened: PastMatch | None = None
        self._games: list[PastGame] = []
        self._left_at = 0, 0  # the selection and the scrolling, before a match was opened
        self._scroll_to: int | None = None
        self._page = lru_cache(maxsize=4)(self._fetch)
        self._visited = False

    def load(self) -> None:
        self._unfinished = self.store.unfinished_matches()
        self._players = self.history.players()
        self._rule_sets = self.history.rule_sets()
        self._any = bool(self.history.games(Filter(), limit=1))
        if not self._visited and self._unfinished and not self._any:
            self.kind = "unfinished"
        self._visited = True
        self._search()
        if self.opened:
            self._games = self.history.games_in(self.opened.id)
            if len(self._games) != self.opened.games:
                self.back()

    def title(self) -> str:
        if not self.opened:
            return _("History")
        games = self.opened.games
        return ngettext("Match of {n} game", "Match of {n} games", games).format(
            n=number_text(games)
        )

    def back(self) -> None:
        if self.opened:
            self.opened, (self.selected, self._scroll_to) = None, self._left_at
            self.focus_on("entries")
        else:
            super().back()

    @property
    def count(self) -> int:
        return len(self._games) if self.opened else self._found[self.kind]

    def entry(self, index: int) -> Entry | None:
        if self.opened:
            return self._games[index]
        if self.kind == "unfinished":
            return self._unfinished[index]
        page = self._page(self.kind, index // _PAGE)
        return page[index % _PAGE] if index % _PAGE < len(page) else None

    def build_loaded(self, body: Rect) -> None:
        theme = self.theme
        if self.opened:
            totals, body = rows(body, [theme.text_px(42) + 2 * theme.m, FILL], theme.m)
            self._add_totals(totals, self.opened)
        elif self._any or self._unfinished:
            self._add_tabs()
        if self._any and not self.opened and self.kind != "unfinished":
            filters, body = rows(body, [theme.control, FILL], theme.m)
            self._add_filters(filters)
        self.selected = max(0, min(self.selected, self.count - 1))
        if not self.count:
            self._add_empty_state(body)
            return
        left, right = columns(body, [FILL, theme.text_px(292)], theme.m)
        room = inset(self.add(Panel(left)).rect, theme.m)
        height, chosen = theme.text_px(55), self.selected
        self.add(
            VirtualList(
                "entries", room, self.count, height, self._draw, self._open, self._select, chosen
            )
        )
        if entry := self.entry(chosen):
            self._add_details(right, entry)

    def prepare(self) -> None:
        super().prepare()
        if self._scroll_to is not None and isinstance(entries := self.find("entries"), VirtualList):
            entries.scroll_to(self._scroll_to)
        self._scroll_to = None

    def _add_tabs(self) -> None:
        matches, games, waiting = self._found.values()
        options: list[tuple[Kind, str]] = [
            (
                "matches",
                ngettext("{n} match", "{n} matches", matches).format(n=number_text(matches)),
            ),
            ("games", games_text(games)),
            ("unfinished", _("{n} unfinished").format(n=number_text(waiting))),
        ]
        place = columns(self.header, [FILL, self.theme.text_px(470)])[1]
        self.add(Segmented("kind", place, options, self.kind, self._show))

    def _add_totals(self, rect: Rect, match: PastMatch) -> None:
        theme, order = self.theme, ranked(match.standings)[:5]
        about = f"{when_text(match.played)} · {rules_name(self.app, match.rules)}"
        self.add(Label(self.header, about, theme.body, "right", elide=True))
        inner = inset(self.add(Panel(rect)).rect, theme.l, theme.m)
        cells = columns(inner, max(3, len(order)), theme.xl)
        for standing, cell in zip(order, cells, strict=False):
            self.add(self._standing(cell, standing, match))
        for cell in cells[1 : len(order)]:
            self.add(Divider(Rect(cell.x - theme.xl // 2, cell.y, theme.hairline, cell.h)))

    def _standing(self, rect: Rect, standing: Standing, entry: Entry) -> Canvas:
        players = len(entry.standings)
        return Canvas(
            rect, partial(draw_standing, app=self.app, standing=standing, players=players)
        )

    def _add_filters(self, rect: Rect) -> None:
        players = [(key, seat_name(self.app, seat)) for key, seat in self._players.items()]
        rule_sets = [(rules, rules_name(self.app, rules)) for rules in self._rule_sets]
        choices: dict[str, list[tuple[Any, str]]] = {
            "player": [(None, _("Everyone")), *players],
            "rules": [(None, _("Any rules")), *rule_sets],
            "won": [(None, _("Any result")), (True, _("Wins")), (False, _("Losses"))],
            "assisted": [(None, _("Any game")), (False, _("Unassisted")), (True, _("Assisted"))],
        }
        places = columns(rect, len(choices), self.theme.m)
        for (field, options), place in zip(choices.items(), places, strict=True):
            value = getattr(self.filter, field)
            self.add(Stepper(field, place, options, value, partial(self._narrow, field)))

    def _add_empty_state(self, rect: Rect) -> None:
        if self.kind == "unfinished":
            advice = _("When you leave a match before its end, it waits for you here.")
            self.add_empty_state(rect, _("No unfinished matches"), advice)
        elif not self._any:
            advice = _("Every game you finish is kept here, to watch again, review or share.")
            self.add_invitation(rect, advice)
        elif self.kind == "games":
            advice = _("None of the games played so far fits all of these filters.")
            remedy = _("Show all games"), partial(self._set_filter, Filter())
            self.add_empty_state(rect, _("No such games"), advice, remedy)
        else:
            advice = _("None of the matches played so far fits all of these filters.")
            remedy = _("Show all matches"), partial(self._set_filter, Filter())
            self.add_empty_state(rect, _("No such matches"), advice, remedy)

    def _add_details(self, rect: Rect, entry: Entry) -> None:
        theme = self.theme
        inner = self.add(Panel(rect)).inner(theme)
        heights = [theme.heading.line_height, theme.caption.line_height, theme.m]
        when, what, line, rest = rows(inner, [*heights, FILL])
        self.add(Label(when, when_text(entry.played), theme.heading))
        about = entry_details(self.app, entry)
        if entry.id in self.store.journey.attempts:
            about = " · ".join((_("The journey"), about))
        self.add(Label(what, about, theme.caption, elide=True))
        self.add(Divider(line))
        if isinstance(entry, UnfinishedMatch) and self.store.journey.is_open(entry.id):
            # Its record would show the cards in play, and discarding it would throw in the deal.
            seats, note, button = rows(rest, [FILL, theme.control, theme.control], theme.s)
            words = _("A match of the journey is played to its end.")
            self.add(Label(note, words, theme.caption, "center", wrap=True))
            self._add_button("resume", button, _("Resume"), "play", _resume, main=True)
        elif isinstance(entry, UnfinishedMatch):
            seats, *buttons = rows(rest, [FILL, *[theme.control] * 3], theme.s)
            self._add_button("resume", buttons[0], _("Resume"), "play", _resume, main=True)
            self._add_button("export", buttons[1], _("Export as a record"), "export", self._export)
            discard = partial(self._ask_to_discard, entry)
            self.add(Button("discard", buttons[2], _("Discard"), discard, icon="trash"))
        elif isinstance(entry, PastMatch) and self._opens(entry):
            going_on = self._going_on(entry)
            seats, *buttons = rows(rest, [FILL, *[theme.control] * (1 + going_on)], theme.s)
            show = partial(self._open_match, entry)
            self.add(Button("games", buttons[0], _("Show its games"), show, "primary", "history"))
            if going_on:
                self._add_button("resume", buttons[1], _("Resume"), "play", _resume)
        else:
            seats, *buttons = rows(rest, [FILL, *[theme.control] * 3], theme.s)
            first, export = columns(buttons[0], [FILL, theme.control], theme.s)
            self._add_button("watch", first, _("Watch again"), "play", Replay, main=True)
            tip, deed = _("Export as a record"), partial(self._do, self._export)
            self.add(IconButton("export", export, "export", deed, tip))
            self._add_button("review", buttons[1], _("Review"), "search", self._review)
            self._add_button("deal", buttons[2], _("Same deal again"), "cards", DealPage)
        area = self.add(
            ScrollArea(
                "standings",
                Rect(
                    seats.x - theme.xs,
                    seats.y - theme.xs,
                    seats.w + theme.px(18),
                    seats.h + theme.s,
                ),
            )
        )
        stack = Stack(area.content(theme))
        height = min(theme.text_px(50), stack.rect.h // 4)
        for standing in ranked(entry.standings):
            area.add(self._standing(stack.take(height), standing, entry))

    def _add_button(
        self, name: str, rect: Rect, label: str, icon: str, deed: Deed, *, main: bool = False
    ) -> None:
        on_click = partial(self._do, deed)
        self.add(Button(name, rect, label, on_click, "primary" if main else "normal", icon))

    def _draw(self, surface: Surface, rect: Rect, index: int) -> None:
        if entry := self.entry(index):
            by_winner = self.opened or isinstance(entry, PastMatch)
            me = entry.standings[own_seat(entry.standings, self.filter.player)]
            draw_row(
                surface, rect, self.app, entry, None if by_winner else me, self._going_on(entry)
            )

    def _going_on(self, entry: Entry) -> bool:
        return isinstance(entry, PastMatch) and any(m.id == entry.id for m in self._unfinished)

    def _opens(self, match: PastMatch) -> bool:
        """A match of one game is simply that game."""
        return match.games > 1 or self._going_on(match)

    def _fetch(self, kind: Kind, page: int) -> Sequence[Entry]:
        fetch = self.history.games if kind == "games" else self.history.matches
        return fetch(self.filter, page * _PAGE, _PAGE)

    def _search(self) -> None:
        self._page.cache_clear()
        self._found = {
            "matches": self.history.count_matches(self.filter),
            "games": self.history.count(self.filter),
            "unfinished": len(self._unfinished),
        }

    def _narrow(self, field: str, value: Any) -> None:
        self._set_filter(self.filter._replace(**{field: value}))

    def _set_filter(self, wanted: Filter) -> None:
        self.filter = wanted
        self._search()
        self._to_the_top()

    def _show(self, kind: Kind) -> None:
        self.kind = kind
        self._to_the_top()

    def _to_the_top(self) -> None:
        self.selected = self._scroll_to = 0

    def _select(self, index: int) -> None:
        self.selected = index

    def _open(self, index: int) -> None:
        self.selected, entry = index, self.entry(index)
        if isinstance(entry, PastMatch) and self._opens(entry):
            self._open_match(entry)
        else:
            self._do(_resume if isinstance(entry, UnfinishedMatch) else Replay)

    def _open_match(self, match: PastMatch) -> None:
        if isinstance(entries := self.find("entries"), VirtualList):
            self._left_at = self.selected, entries.offset
        self.opened, self._games = match, self.history.games_in(match.id)
        self._to_the_top()
        self.focus_on("entries")
        if not self._games:
            self.back()
            self.enter()

    def _do(self, deed: Deed) -> None:
        entry, record = self.entry(self.selected), None
        if isinstance(entry, PastGame):
            record = self.history.record_of(entry.id)
        elif isinstance(entry, PastMatch) and not self._opens(entry):
            record = self.history.record_of(entry.last_game)
        elif entry:
            record = self.store.unfinished_record(entry.id)
        if entry and record:
            if destination := deed(record, own_seat(entry.standings, self.filter.player)):
                self.app.go(destination)
        else:
            if not self.history.trouble:
                self.app.toast(_("That game is no longer in the history."))
            self.enter()

    def _review(self, record: Record, seat: int) -> Review:
        return Review(record, None if self.filter.player is None else seat)

    def _export(self, record: Record, _seat: int) -> None:
        app = self.app
        try:
            path = self.store.export(record)
        except OSError as error:
            message = _("The record could not be written: {reason}.").format(reason=error.strerror)
            app.push(Dialog(app, _("Not exported"), message, [close_action()]))
            return
        advice = _("Send this file to a friend. Dropping it on the game’s window opens it.")
        actions = [
            Action("show", _("Open the folder"), partial(open_outside, path.parent)),
            Action("copy", _("Copy the path"), partial(copy_text, app, str(path)), closes=False),
            close_action(),
        ]
        where = _("{file}\nin {folder}").format(file=path.name, folder=path.parent)
        app.push(Dialog(app, _("Record exported"), f"{advice}\n\n{where}", actions))

    def _ask_to_discard(self, match: UnfinishedMatch) -> None:
        def discard() -> None:
            self.store.discard_match(match.id)
            self.enter()

        message = _("It cannot be resumed afterwards. Its finished games stay in the history.")
        confirm(self.app, _("Discard this match?"), message, _("Discard"), discard, danger=True)


def _resume(record: Record, _seat: int) -> PlayOn:
    return PlayOn(record, resume=True)
