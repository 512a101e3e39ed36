"""The lists of past matches, of their games, and of matches that can be resumed."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, Literal

from game.engine.record import MAX_PLAYERS, Record
from game.i18n.dates import when_text
from game.i18n.language import N_, _, ngettext
from game.i18n.numbers import number_text
from game.modes.opening import spoiler
from game.modes.played_at import known_place
from game.places import DealPage, Destination, Place, Replay, Resume, Review
from game.scenes.ceremony.small import draw_on_stage
from game.scenes.desktop import tell_where_saved
from game.scenes.history.entries import (
    Entry,
    as_it_counts,
    column_names,
    correction,
    entry_details,
    entry_row,
    games_text,
    is_struck,
    match_id_of,
    own_seat,
    podium_steps,
    ranked,
    rules_name_of,
    standing_row,
)
from game.scenes.history.first_games import as_latest_game
from game.scenes.history.page import empty_state, next_step, remedy
from game.scenes.history.record_page import RecordPage
from game.scenes.names import rules_name, seat_name
from game.storage.history import Filter, PastGame, PastMatch, UnfinishedMatch
from game.storage.store import Store
from game.ui import paint
from game.ui.dialog import Dialog, close_action, confirm
from game.ui.paintings import Illustration, table_picture
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Decoration,
    Grid,
    Heading,
    IconButton,
    Kind,
    Label,
    Layers,
    Panel,
    Row,
    Scroll,
    Spacer,
    Stepper,
    Tabs,
    VirtualList,
    Widget,
    corner,
)

_PAGE, _TOTALS_ACROSS, _FEW, _ABOVE_PODIUM = 40, 5, 5, 2
_WHAT_IS_KEPT = N_("Every game you finish is kept here, to watch again, review or share.")
Listing = Literal["matches", "games", "unfinished"]
EntryAction = Callable[[Record, int], Destination | None]
"""What a button does with an entry's record and the seat whose result it shows."""


class HistoryScene(RecordPage):
    """Only the rows in view are fetched, so any number of games opens at once."""

    default_focus, part = "entries", "history"

    def __init__(self, app: Shell, store: Store, player: str = "", unfinished: str = "") -> None:
        """It lists everyone's games. `player` is kept for the other parts of the record."""
        super().__init__(app, store, player)
        self.filter = Filter()
        self._is_filtering = False
        self.selected = 0
        self.kind: Listing = "matches"
        self.opened: PastMatch | None = None
        self._games: list[PastGame] = []
        self._left_at = 0, 0  # the selection and the scrolling, before a match was opened
        self._scroll_to: int | None = None
        self._page = lru_cache(maxsize=4)(self._fetch)
        self._visited, self._opens_on = False, unfinished

    def load(self) -> None:
        self._unfinished = self.history.unfinished()
        self._players = self.history.players()
        self._rule_sets = self.history.rule_sets()
        self._any = bool(self.history.games(Filter(), limit=1))
        wanted = [n for n, match in enumerate(self._unfinished) if match.id == self._opens_on]
        if not self._visited and self._unfinished and (wanted or not self._any):
            self.kind, self.selected = "unfinished", sum(wanted)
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

    def tools(self) -> Sequence[Child]:
        if match := self.opened:
            about = f"{when_text(match.played)} · {rules_name_of(self.app, self.store, match)}"
            return [Label(about, elide=True)]
        return super().tools()

    def loaded_content(self) -> Widget:
        self.selected = max(0, min(self.selected, self.count - 1))
        if self.opened:
            return Column(self._totals(self.opened), self._entries().grow())
        if not (self._any or self._unfinished):
            return self._nothing_kept()
        can_filter = self._any and self.kind != "unfinished"
        evenings = partial(self.app.go, Place.EVENINGS)
        past = bool(self.store.evenings.latest)  # The tabs leave room for one word beside them.
        top = Row(
            self._tabs().grow(),
            past and Button("evenings", _("Evenings"), evenings),
            Button(
                "filter",
                "" if past else _("Filter"),
                self._toggle_filters,
                tooltip=_("Filter") if past else "",
                icon="search",
                selected=self._is_filtering,
                enabled=can_filter,
            ),
        )
        return self._entries(top, can_filter and self._is_filtering and self._filters())

    def prepare(self) -> None:
        super().prepare()
        if self._scroll_to is not None and isinstance(entries := self.find("entries"), VirtualList):
            entries.scroll_to(self._scroll_to)
        self._scroll_to = None

    def _tabs(self) -> Widget:
        matches, games, waiting = self._found.values()
        played = ngettext("{n} match", "{n} matches", matches).format(n=number_text(matches))
        options: list[tuple[Listing, str]] = [
            ("matches", played),
            ("games", games_text(games)),
            ("unfinished", _("{n} unfinished").format(n=number_text(waiting))),
        ]
        return Tabs("kind", _("Show"), options, self.kind, self._show)

    def _totals(self, match: PastMatch) -> Widget:
        seats = [
            Column(seat, padding=(10, 6), ground=paint.plate) for seat in self._standings(match)
        ]
        across = max(3, len(seats) if len(seats) <= _TOTALS_ACROSS else -(-len(seats) // 2))
        return Grid(*seats, across=across)

    def _standings(self, entry: Entry) -> list[Widget]:
        standings = ranked(as_it_counts(self.store, entry).standings)
        counts = not is_struck(self.store, entry)
        return [standing_row(self.app, each, len(standings), counts) for each in standings]

    def _filters(self) -> Widget:
        def stepper(field: str, name: str, *options: tuple[Any, str]) -> Widget:
            value = getattr(self.filter, field)
            return Stepper(field, name, options, value, partial(self._narrow, field)).grow()

        players = [(key, seat_name(self.app, seat)) for key, seat in self._players.items()]
        rule_sets = [(rules, rules_name(self.app, rules)) for rules in self._rule_sets]
        results = (None, _("Any result")), (True, _("Wins")), (False, _("Losses"))
        kinds = (None, _("Any game")), (True, _("Rated")), (False, _("Casual"))
        return Grid(
            stepper("player", _("Player"), (None, _("Everyone")), *players),
            stepper("rules", _("Rules"), (None, _("Any rules")), *rule_sets),
            stepper("won", _("Result"), *results),
            stepper("rated", _("Kind of game"), *kinds),
            across=2,
            gap=6,
        )

    def _nothing_kept(self) -> Widget:
        evenings = partial(self.app.go, Place.EVENINGS)
        if any(evening.games for evening in self.store.evenings.all()):
            advice = _("Games of real cards are kept with their evening.")
            page = empty_state(_("No replays yet"), advice, remedy(_("Evenings"), evenings))
        else:
            page = self.invitation(_(_WHAT_IS_KEPT))
        past = self.store.evenings.latest and Button(
            "evenings", _("Evenings"), evenings, icon="people"
        )
        return Layers(page, corner(past))

    def _nothing_listed(self) -> Widget:
        way_on, show_all = None, partial(self._set_filter, Filter())
        if self.kind == "unfinished":
            heading = _("No unfinished matches")
            advice = _("When you leave a match before its end, it waits for you here.")
        elif not self._any:
            heading, advice = _("No games yet"), _(_WHAT_IS_KEPT)
            way_on = remedy(_("Play a game"), self.set_up)
        elif self.kind == "games":
            heading, way_on = _("No such games"), remedy(_("Show all games"), show_all)
            advice = _("None of the games played so far fits all of these filters.")
        else:
            heading, way_on = _("No such matches"), remedy(_("Show all matches"), show_all)
            advice = _("None of the matches played so far fits all of these filters.")
        words = Heading(heading, align="center"), Label(advice, align="center")
        return Column(*words, way_on, padding=(40, 0), align="center", justify="center").grow()

    def _entries(self, *above: Child) -> Widget:
        name, chosen = self.title(), self.selected
        rows = VirtualList(
            "entries", name, self.count, 55, self._row, self._open, self._select, chosen
        )
        entry = self.entry(chosen) if self.count else None
        listed = [rows if self.count else self._nothing_listed()]
        few = int(_FEW / self.app.theme.text_scale)  # Rows grow with the text.
        podium = None
        if 0 < self.count <= few and not (self.opened or self._is_filtering):
            play = Button("play", _("Play a game"), self.set_up, icon="cards")
            advice = _(_WHAT_IS_KEPT) if self.count < few - 1 else ""
            listed = [rows.grow(0), next_step("waiting", _("One more?"), advice, play)]
            if podium := self._podium(entry) if self.count <= _ABOVE_PODIUM else None:
                more = Row(Heading(_("One more?"), "strong"), play, gap=14, justify="center")
                listed[1:] = podium.grow(), more
        if self.count:
            listed.insert(0, column_names(self.app))
        listing = Panel(*above, *listed, padding=12)
        side = self._details(entry, podium is None) if entry else Illustration("menu/waiting")
        return Row(listing.grow(), side.sized(300), gap=12)

    def _row(self, index: int) -> Widget:
        if not (entry := self.entry(index)):
            return Spacer()
        entry, player = as_it_counts(self.store, entry), self.filter.player
        is_alone = sum(not (each.stood_in_for or each.seat).bot for each in entry.standings) == 1
        by_winner = self.opened or (isinstance(entry, PastMatch) and not is_alone)
        if isinstance(entry, PastGame) and not (player or is_alone):
            by_winner = by_winner or any(each.stood_in_for for each in entry.standings)
        if isinstance(entry, UnfinishedMatch) and self.store.person:  # Its row names no one seat.
            player = player or self.store.person.id
        me = entry.standings[own_seat(entry.standings, player)]
        return entry_row(
            self.app, self.store, entry, None if by_winner else me, self._going_on(entry)
        )

    def _podium(self, entry: Entry | None) -> Widget | None:
        """The result as a picture, if there is one yet."""
        if not isinstance(entry, PastGame | PastMatch) or is_struck(self.store, entry):
            return None
        if isinstance(entry, PastMatch) and self._going_on(entry):  # Nobody has won it yet.
            latest = max(self.history.games_in(entry.id), key=lambda g: g.number, default=None)
            podium = self._podium(latest)
            return podium and as_latest_game(podium)
        steps = podium_steps(self.app, as_it_counts(self.store, entry).standings)
        return Decoration(partial(draw_on_stage, self.app, steps))

    def _details(self, entry: Entry, pictured: bool) -> Widget:
        mark, about = correction(self.store, entry), entry_details(self.app, self.store, entry)
        table = known_place(self.store, match_id_of(entry))
        title = Column(
            Heading(when_text(entry.played)),
            Label(about, "caption", elide=True),
            mark and Label(mark, "strong", GOLD_LIGHT, lines=1),
            gap=-2,
        )
        seats = self._standings(entry)
        listed: list[Widget] = [Scroll("standings", *seats, gap=2).grow(0 if pictured else 1)]
        if not pictured and len(seats) <= MAX_PLAYERS:  # They share the picture's room.
            plate = partial(Column, padding=(8, 0), justify="center", ground=paint.plate)
            listed = [*(plate(seat).grow(9, most=96) for seat in seats), Spacer().grow(0.01)]
        return Panel(
            pictured and (table_picture(table) if table else Illustration("menu/daily")).grow(),
            title,
            *listed,
            *(button and button.sized(height=35) for button in self._buttons(entry)),
            gap=5,
            padding=(16, 12),
        )

    def _buttons(self, entry: Entry) -> Sequence[Child]:
        def button(
            name: str, label: str, icon: str, action: EntryAction, main: bool = False
        ) -> Button:
            kind: Kind = "primary" if main else "normal"
            return Button(name, label, partial(self._do, action), kind, icon)

        def resume(kind: Kind) -> Button:
            return Button(
                "resume", _("Resume"), partial(self.app.go, Resume(str(entry.id))), kind, "play"
            )

        export = _("Export as a record")
        if isinstance(entry, UnfinishedMatch):
            if self.store.must_be_finished(entry.id):
                # Exporting would show the cards in play, and discarding would give a new deal.
                words = _("The journey, the League and today’s deal are played to their end.")
                return [Label(words, "caption", align="center"), resume("primary")]
            if entry.id in self.store.evenings.on_the_tables:
                words = _("Resume its evening to finish this game, or to throw it in.")
                return [Label(words, "caption", align="center"), resume("primary")]
            words, kept = (
                _("Its last game counts as lost until you finish it."),
                self.store.matches.read(entry.id),
            )
            secret = entry.rated or not kept or bool(spoiler(self.store, kept.record))
            return [
                entry.rated and entry.in_play and Label(words, "caption", align="center"),
                resume("primary"),
                not secret and button("export", export, "export", self._export),
                Button("discard", _("Discard"), partial(self._ask_to_discard, entry), icon="trash"),
            ]
        if isinstance(entry, PastMatch) and self._opens(entry):
            show = partial(self._open_match, entry)
            return [
                Button("games", _("Show its games"), show, "primary", "history"),
                self._going_on(entry) and resume("normal"),
            ]
        return [
            Row(
                button("watch", _("Watch again"), "play", self._watch, main=True).grow(),
                IconButton("export", "export", partial(self._do, self._export), export),
            ),
            button("review", _("Review"), "search", self._review),
            button("deal", _("Same deal again"), "cards", DealPage),
        ]

    def _going_on(self, entry: Entry) -> bool:
        return isinstance(entry, PastMatch) and any(m.id == entry.id for m in self._unfinished)

    def _opens(self, match: PastMatch) -> bool:
        """A match of one game is simply that game."""
        return match.games > 1 or self._going_on(match)

    def _fetch(self, kind: Listing, page: int) -> Sequence[Entry]:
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

    def _toggle_filters(self) -> None:
        """Putting them away clears them, so that no list is cut short by what cannot be seen."""
        self._is_filtering = not self._is_filtering
        if not self._is_filtering and self.filter != Filter():
            self._set_filter(Filter())

    def _set_filter(self, wanted: Filter) -> None:
        self.filter = wanted
        self._search()
        self._to_the_top()

    def _show(self, kind: Listing) -> None:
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
        elif isinstance(entry, UnfinishedMatch):
            self.app.go(Resume(entry.id))
        else:
            self._do(self._watch)

    def _open_match(self, match: PastMatch) -> None:
        if isinstance(entries := self.find("entries"), VirtualList):
            self._left_at = self.selected, entries.offset
        self.opened, self._games = match, self.history.games_in(match.id)
        self._to_the_top()
        self.focus_on("entries")
        if not self._games:
            self.back()
            self.enter()

    def _do(self, action: EntryAction) -> None:
        entry, record = self.entry(self.selected), None
        if isinstance(entry, PastGame):
            record = self.history.record_of(entry.id)
        elif isinstance(entry, PastMatch) and not self._opens(entry):
            record = self.history.record_of(entry.last_game)
        elif entry:
            record = self.store.unfinished_record(entry.id)
        if entry and record:
            if destination := action(record, own_seat(entry.standings, self.filter.player)):
                self.app.go(destination)
        else:
            self.app.toast(_("That game is no longer in the history."))
            self.enter()

    def _watch(self, record: Record, seat: int) -> Replay:
        return Replay(self._with_match_id(record), seat)

    def _review(self, record: Record, seat: int) -> Review:
        return Review(self._with_match_id(record), None if self.filter.player is None else seat)

    def _with_match_id(self, record: Record) -> Record:
        """A game that is read alone has no id, and an evening's place is found by it."""
        entry = self.entry(self.selected)
        return record._replace(id=match_id_of(entry)) if entry else record

    def _export(self, record: Record, _seat: int) -> None:
        app = self.app
        if why_not := spoiler(self.store, record):
            app.toast(why_not)
            return
        try:
            path = self.store.export(record)
        except OSError as error:
            message = _("The record could not be written: {reason}.").format(reason=error.strerror)
            app.push(Dialog(app, _("Not exported"), message, [close_action()]))
            return
        advice = _("Send this file to a friend. Dropping it on the game’s window opens it.")
        tell_where_saved(app, _("Record exported"), path, advice)

    def _ask_to_discard(self, match: UnfinishedMatch) -> None:
        def discard() -> None:
            self.store.discard_match(match.id)
            self.enter()

        message = _("It cannot be resumed afterwards. Its finished games stay in the history.")
        if match.rated and match.in_play:
            message += " " + _("The game that you left will count as lost for good.")
        confirm(self.app, _("Discard this match?"), message, _("Discard"), discard, danger=True)
