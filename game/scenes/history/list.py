"""The list of past games and of matches that can be resumed."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from pygame import Rect, Surface

from game.engine.record import Record
from game.i18n.dates import when_text
from game.i18n.language import _, ngettext
from game.i18n.numbers import number_text
from game.places import DealPage, Destination, PlayOn, Replay, Review
from game.scenes.desktop import copy_text, open_outside
from game.scenes.history.empty import add_empty_state, invitation
from game.scenes.history.entries import Entry, draw_row, draw_standings, entry_details, own_seat
from game.scenes.names import rules_name, seat_name
from game.storage.history import Filter, PastGame, UnfinishedMatch
from game.storage.store import Store
from game.ui.dialog import Action, Dialog, close_action, confirm
from game.ui.layout import FILL, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.widgets.buttons import Button, IconButton
from game.ui.widgets.choices import Segmented, Stepper
from game.ui.widgets.labels import Canvas, Divider, Label, Panel
from game.ui.widgets.scrolling import VirtualList

_PAGE = 40
Deed = Callable[[Record, int], Destination | None]
"""What a button does with an entry's record and the seat that it is told from."""


class HistoryScene(Page):
    """Only the rows in view are fetched, so any number of games opens at once."""

    default_focus = "entries"

    def __init__(self, app: Shell, store: Store) -> None:
        super().__init__(app)
        self._store = store
        self.filter = Filter()
        self.selected = 0
        self.showing_unfinished = False
        self._page = lru_cache(maxsize=4)(self._fetch)
        self._visited = False

    def enter(self) -> None:
        self._history = self._store.history
        self._unfinished = self._store.unfinished_matches()
        self._players = self._history.players()
        self._rule_sets = self._history.rule_sets()
        self._total = self._history.count(Filter())
        if not self._visited:
            self.showing_unfinished = bool(self._unfinished) and not self._total
        self._visited = True
        self._search()

    def title(self) -> str:
        return _("History")

    @property
    def count(self) -> int:
        return len(self._unfinished) if self.showing_unfinished else self._found

    def entry(self, index: int) -> Entry | None:
        if self.showing_unfinished:
            return self._unfinished[index]
        page = self._page(index // _PAGE)
        return page[index % _PAGE] if index % _PAGE < len(page) else None

    def build_page(self, body: Rect) -> None:
        theme = self.theme
        if self._total or self._unfinished:
            self._add_tabs()
        if self._total and not self.showing_unfinished:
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

    def _add_tabs(self) -> None:
        found = self._found
        finished = ngettext("{n} game", "{n} games", found).format(n=number_text(found))
        waiting = _("{n} unfinished").format(n=number_text(len(self._unfinished)))
        place = columns(self.header, [FILL, self.theme.text_px(340)])[1]
        options = [(False, finished), (True, waiting)]
        self.add(Segmented("kind", place, options, self.showing_unfinished, self._show))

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
        if self.showing_unfinished:
            advice = _("When you leave a match before its end, it waits for you here.")
            add_empty_state(self, rect, _("No unfinished matches"), advice)
        elif self._total:
            advice = _("None of the games played so far fits all of these filters.")
            remedy = _("Show all games"), partial(self._set_filter, Filter())
            add_empty_state(self, rect, _("No such games"), advice, remedy)
        else:
            advice = _("Every game you finish is kept here, to watch again, review or share.")
            add_empty_state(self, rect, _("No games yet"), advice, invitation(self.app))

    def _add_details(self, rect: Rect, entry: Entry) -> None:
        theme, app = self.theme, self.app
        inner = self.add(Panel(rect)).inner(theme)
        heights = [theme.heading.line_height, theme.caption.line_height, theme.m]
        when, what, line, rest = rows(inner, [*heights, FILL])
        self.add(Label(when, when_text(entry.played), theme.heading))
        self.add(Label(what, entry_details(app, entry), theme.caption, elide=True))
        self.add(Divider(line))
        seats, *buttons = rows(rest, [FILL, *[theme.control] * 3], theme.s)
        self.add(Canvas(seats, lambda surface, room: draw_standings(surface, room, app, entry)))
        if isinstance(entry, PastGame):
            first, export = columns(buttons[0], [FILL, theme.control], theme.s)
            self._add_button("watch", first, _("Watch again"), "play", Replay, main=True)
            tip, deed = _("Export as a record"), partial(self._do, self._export)
            self.add(IconButton("export", export, "export", deed, tip))
            self._add_button("review", buttons[1], _("Review"), "search", self._review)
            self._add_button("deal", buttons[2], _("Same deal again"), "cards", DealPage)
        else:
            self._add_button("resume", buttons[0], _("Resume"), "play", _resume, main=True)
            self._add_button("export", buttons[1], _("Export as a record"), "export", self._export)
            discard = partial(self._ask_to_discard, entry)
            self.add(Button("discard", buttons[2], _("Discard"), discard, icon="trash"))

    def _add_button(
        self, name: str, rect: Rect, label: str, icon: str, deed: Deed, *, main: bool = False
    ) -> None:
        on_click = partial(self._do, deed)
        self.add(Button(name, rect, label, on_click, "primary" if main else "normal", icon))

    def _draw(self, surface: Surface, rect: Rect, index: int) -> None:
        if entry := self.entry(index):
            draw_row(surface, rect, self.app, entry, self.filter.player)

    def _fetch(self, page: int) -> list[PastGame]:
        return self._history.games(self.filter, page * _PAGE, _PAGE)

    def _search(self) -> None:
        self._page.cache_clear()
        self._found = self._history.count(self.filter)

    def _narrow(self, field: str, value: Any) -> None:
        self._set_filter(self.filter._replace(**{field: value}))

    def _set_filter(self, wanted: Filter) -> None:
        self.filter = wanted
        self._search()
        self._to_the_top()

    def _show(self, unfinished: bool) -> None:
        self.showing_unfinished = unfinished
        self._to_the_top()

    def _to_the_top(self) -> None:
        self.selected = 0
        if isinstance(entries := self.find("entries"), VirtualList):
            entries.scroll_to(0)

    def _select(self, index: int) -> None:
        self.selected = index

    def _open(self, index: int) -> None:
        self.selected = index
        self._do(_resume if self.showing_unfinished else Replay)

    def _do(self, deed: Deed) -> None:
        entry, record = self.entry(self.selected), None
        if isinstance(entry, PastGame):
            record = self._history.record_of(entry.id)
        elif entry:
            record = self._store.unfinished_record(entry.id)
        if entry and record:
            if destination := deed(record, own_seat(entry.standings, self.filter.player)):
                self.app.go(destination)
        else:
            self.app.toast(_("That game is no longer in the history."))
            self.enter()

    def _review(self, record: Record, seat: int) -> Review:
        return Review(record, None if self.filter.player is None else seat)

    def _export(self, record: Record, _seat: int) -> None:
        app = self.app
        try:
            path = self._store.export(record)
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
            self._store.discard_match(match.id)
            self.enter()
            self.refresh()

        message = _("It cannot be resumed afterwards. Its finished games stay in the history.")
        confirm(self.app, _("Discard this match?"), message, _("Discard"), discard, danger=True)


def _resume(record: Record, _seat: int) -> PlayOn:
    return PlayOn(record, resume=True)
