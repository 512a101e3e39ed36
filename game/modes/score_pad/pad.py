"""One device's score pad: the page that it has open, what is typed on it, and saving that."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, Protocol

from game.cast import short_names
from game.engine.record import Seat
from game.engine.typed import TypedGame, as_typed, dealt_sizes, left_at_the_win
from game.evening.knockout import round_told_again
from game.evening.lineup import next_lineup, playing_twice, reseated, traded
from game.evening.model import Evening, ScoredGame
from game.evening.tally import tally
from game.i18n.language import N_, _, current_language
from game.modes.evening import LiveEvening, seat_in
from game.modes.evening_words import (
    changes_text,
    game_name,
    game_title,
    name_of,
    points_in,
    table_name,
    verdict,
)
from game.modes.knockout_words import current_round_name, is_just_decided, who_is_through
from game.modes.score_pad.adjustment_form import AdjustmentForm
from game.modes.score_pad.entry import Entry, entry_in
from game.modes.score_pad.game_form import GameForm
from game.modes.score_pad.screen import Key, KeyGroup, PadScreen, Taps
from game.storage.store import Store

Form = GameForm | AdjustmentForm
_Does = Taps[Callable[[], object]]
GAMES, ADJUST = "games", "adjust"
_GAMES_AT_ONCE = 20
_FOLLOWS = "follows"
"""Among what was typed, the key of a struck-out game that this one may be a second telling of."""
_SAVED = N_("Saved: {points}.")
_STRUCK, _COUNTED = N_("Struck out: {game}."), N_("Counted again: {game}.")
_STRUCK_LATEST = N_("Struck out: {game}. It changes no seat, and gives nobody the lead.")
_COUNTED_INSTEAD = N_("Counted again: {game}. The other result is struck out.")
_TWICE = N_("Already at another table in that round: {names}. Change who played first.")
_DEALT_AGAIN = N_("That round has been dealt again. Finish the new game or throw it in first.")
_SAVED_ELSEWHERE = N_("Someone else saved this game first: {points}.")
_STRUCK_ELSEWHERE = N_("Someone else has just struck out this game.")
_CHANGED_ELSEWHERE = N_("This game or its seats have just been changed elsewhere.")


class _News(NamedTuple):
    """What the pad has to say until the next tap."""

    words: str
    game: int | None = None
    names: str = ""


class _Seating(NamedTuple):
    """Where the evening has got to. The pad turns its own pages when this changes."""

    round: int
    """The one that the next result belongs to."""
    own: int | None
    """The table of the pad's owner."""
    in_use: list[int]
    """Every table at which people sit down to real cards."""


class Score(Protocol):
    """An evening that can be changed, whether or not it is still being played."""

    @property
    def evening(self) -> Evening: ...

    def change(self, edit: Callable[[Evening], Evening]) -> None: ...


class ScorePad:
    def __init__(
        self, store: Store, score: Score, page: int | str = GAMES, owner: str = ""
    ) -> None:
        """`page` is the number of a table with real cards, `GAMES` or `ADJUST`.

        A phone's pad has an `owner`, and turns to whichever table they sit down at.
        """
        self._store, self._score, self._owner = store, score, owner
        self._live = score if isinstance(score, LiveEvening) else None
        self._shown: tuple[object, PadScreen, _Does] = None, PadScreen(), Taps()
        self._taps = 0
        self._news: _News | None = None
        self._seen, self._games_seen = self._seating(), score.evening.games
        if owner:  # A phone's pad has yet to find its table.
            self._seen = self._seen._replace(own=None, in_use=[])
        self._open(page)

    @property
    def facts(self) -> object:
        """It differs whenever the screen may."""
        return self._taps, self._score.evening, self._store.profiles.value

    @property
    def screen(self) -> PadScreen:
        if self._shown[0] != (key := (self.facts, current_language())):
            does = _Does()
            self._follow()
            self._shown = key, self._present(does), does
        return self._shown[1]

    @property
    def is_unsaved(self) -> bool:
        return len(self._forms) > 1

    @property
    def totals(self) -> dict[str, int]:
        """Each person's points without the entry on show, which may be one that is corrected."""
        evening = self._score.evening
        if self._correcting is not None:
            evening = evening.corrected(self._correcting, struck=True)
        starts = {guest.id: guest.head_start for guest in evening.guests}
        return starts | {row.person: row.points for row in tally(evening)}

    def tap(self, name: str) -> bool:
        """False for anything that is not an enabled key of the screen as it now is."""
        do = self._shown[2].by_name.get(name) if self.screen else None
        if do:
            self._taps, self._news = self._taps + 1, None
            do()
            self._seen = self._seen._replace(round=self._round_to_score())  # Its own doing.
            self._games_seen = self._score.evening.games
        return bool(do)

    # Pages

    def _open(self, page: int | str, correcting: int | None = None) -> None:
        self._page, self._correcting, self._listed = page, correcting, _GAMES_AT_ONCE
        self._news, self._games_before = None, len(self._score.evening.games)
        self._forms: list[Form] = list(filter(None, [self._first_form()]))
        """Each state that it has been in, so that any tap can be undone."""
        self._were_here = self._score.evening.present
        self._began_at = self._basis()

    def _leavers(self) -> set[str]:
        """Those who went home while a result was being typed. They still played that round."""
        if not (self.is_unsaved and self._is_between_rounds):
            return set()
        return set(self._were_here) - set(self._score.evening.present)

    def _basis(self) -> object:
        """What the open form is about. When that changes, the form no longer applies."""
        evening, page = self._score.evening, self._page
        if self._correcting is not None:
            return evening.games[self._correcting]
        if isinstance(page, int) and self._live:
            results = sum(bool(game.places) and game.table == page for game in evening.games)
            people = [seat.profile for seat in self._live.awaited_at(page)]
            if leavers := self._leavers():
                lineup = next_lineup(evening.with_presence(leavers, here=True))
                people = list(filter(None, lineup.tables[page]))
            return people, results, self._round_to_score()
        return [guest.id for guest in evening.guests] if page == ADJUST else None

    def _follow(self) -> None:
        """Another device may have entered the same game, or the host changed seats or rules."""
        self._drop_old_news()
        only_looking = self._page == GAMES and not self.is_unsaved
        if isinstance(self._page, int) and self._page not in self._real_tables():
            self._open(next(iter(self._seating().in_use), GAMES))
        elif self._basis() != self._began_at:
            news = self._overtaken() if self.is_unsaved else None
            self._open(self._page, self._correcting)
            self._news = news
        before, self._seen = self._seen, self._seating()
        round_, own, in_use = self._seen
        moved = (before.own, before.in_use) != (own, in_use)
        if isinstance(self._page, int) and not self.is_unsaved:
            # An entry that has been begun keeps its table and its rules. A blank one follows.
            wanted = (own if moved else None, self._page, own, *in_use)
            news = self._news
            self._open(next((n for n in wanted if n is not None and n in in_use), GAMES))
            self._news = news
        if round_ > before.round and self._page == GAMES and (only_looking or not self._forms):
            self._news = None
            if own is not None:
                self._open(own)

    def _drop_old_news(self) -> None:
        """What was said of a game is no longer so once another device has changed it."""
        before, now = self._games_seen, self._score.evening.games
        index, self._games_seen = self._news.game if self._news else None, now
        if before != now and (index is None or before[index] != now[index]):
            self._news = None

    def _overtaken(self) -> _News:
        """Why what was being typed no longer applies."""
        games, index = self._score.evening.games, self._correcting
        if index is not None:
            return _News(_STRUCK_ELSEWHERE if games[index].struck else _SAVED_ELSEWHERE, index)
        for index in reversed(range(self._games_before, len(games))):
            if games[index].places and games[index].table == self._page:
                return _News(_SAVED_ELSEWHERE, index)
        return _News(_CHANGED_ELSEWHERE)

    def _round_to_score(self) -> int:
        return self._score.evening.round + self._is_between_rounds

    @property
    def _is_between_rounds(self) -> bool:
        """Whether the next result that is typed in begins a round."""
        return bool(self._live and self._live.deals_itself)

    def _seating(self) -> _Seating:
        live, owner = self._live, self._owner
        in_use = live.real_tables if live else []
        own = (n for n in in_use if live and owner and owner in live.scored_lineup.tables[n])
        return _Seating(self._round_to_score(), next(own, None), in_use)

    def _real_tables(self) -> list[int]:
        evening = self._score.evening
        tables = evening.tables if self._live and not evening.ended else ()
        return [number for number, table in enumerate(tables) if table.real]

    def _first_form(self) -> Form | None:
        evening, page = self._score.evening, self._page
        game = None if self._correcting is None else evening.games[self._correcting]
        if game and game.places:
            return GameForm(self._entry_of(game))
        if game or page == ADJUST:
            given = game.points_by_person if game else {}
            people = dict.fromkeys((*(guest.id for guest in evening.guests), *given))
            seats = tuple(seat_in(self._store, evening, person) for person in people)
            return AdjustmentForm(seats, tuple(given.get(p, 0) for p in people), evening.rules)
        if isinstance(page, int) and self._live and (seats := self._live.awaited_at(page)):
            typed = [each.typed for each in evening.games if each.typed and not each.match]
            plain = bool(typed) and typed[-1].get("plain") is True
            return GameForm(Entry.blank(seats, evening.rules_in_force, plain))
        return None

    def _entry_of(self, game: ScoredGame) -> Entry:
        """As it was typed, or as it was played, or at least in its finishing order."""
        if entry := entry_in(game):
            return entry
        kept = self._store.matches.checked(game.match) if game.match else None
        typed = kept and as_typed(kept.record.rules, kept.record.games[-1])
        order = tuple(sorted(range(len(game.seats)), key=game.places.__getitem__))
        return Entry(game.seats, game.rules, typed or TypedGame(order, (0,) * len(order)))

    # The screen

    def _present(self, does: _Does) -> PadScreen:
        if self._forms:
            screen = self._form_page(self._forms[-1], does)
        elif self._page == GAMES:
            screen = self._list_page(does)
        else:
            assert self._live
            screen = PadScreen(groups=(KeyGroup("words", _why_idle(self._live), ()),))
            if self._live.has_stopped and not self._live.problem:
                more = Key("play-on", _("Play on for fun"), guarded=True)
                screen = screen._replace(actions=(does.offer(more, self._live.play_on),))
        wanted = *self._seen.in_use, self._page
        tables = [number for number in self._real_tables() if number in wanted]
        several = len(self._score.evening.tables) > 1
        pages: list[tuple[int | str, str]] = [
            *((number, table_name(number) if several else _("This game")) for number in tables),
            (GAMES, _("All games")),
            (ADJUST, _("Adjust")),
        ]
        tabs = []
        for page, label in pages:
            here = page == self._page
            stay = here and self._correcting is None
            key = Key(f"page-{page}", label, on=here)
            tabs.append(does.offer(key, (lambda: None) if stay else partial(self._open, page)))
        title = _("Score pad") if self._correcting is None else self._title(self._correcting)
        if isinstance(self._page, int):
            title = current_round_name(self._score.evening) or title
        saved = bool(self._news and self._news.words == _SAVED)
        return screen._replace(title=title, tabs=tuple(tabs), message=self._message(), saved=saved)

    def _message(self) -> str:
        if not self._news:
            live = self._live if isinstance(self._page, int) else None
            if live and self._is_between_rounds and len(self._forms) == 1:  # Whoever saved.
                return changes_text(live.evening, live.seat_for)
            return who_is_through(live.evening, partial(name_of, live.seat_for)) if live else ""
        evening, (words, index, names) = self._score.evening, self._news
        if index is None:
            return _(words)
        game = evening.games[index]
        said = _(words).format(points=points_in(game), game=game_name(evening, game), names=names)
        if isinstance(self._page, int) and self._live and self._forms:
            return f"{said} {changes_text(evening, self._live.seat_for)}".rstrip()
        return said

    def _form_page(self, form: Form, does: _Does) -> PadScreen:
        several = len(self._score.evening.tables) > 1
        screen, taps = (
            form.screen(self._others(form), several)
            if isinstance(form, GameForm)
            else form.screen()
        )
        for name, after in taps.by_name.items():
            does.by_name[name] = partial(self._type, after)
        if screen.actions:
            return screen
        changed, game, actions = self.is_unsaved, form.game, []
        if (index := self._correcting) is not None:
            evening = self._score.evening
            struck = evening.games[index].struck
            strike = Key("strike", _("Count it again") if struck else _("Strike out"))
            actions.append(does.offer(Key("cancel", _("Cancel")), partial(self._open, GAMES)))
            if other := _saved_in_place_of(evening, evening.games[index]):
                screen = screen._replace(groups=(self._either(index, other, does), *screen.groups))
            else:
                count = partial(self._count, index, _COUNTED)
                actions.append(
                    does.offer(strike, count if struck else partial(self._strike, index))
                )
        if isinstance(form, GameForm) and form.entry.rules != (rules := self._score.evening.rules):
            now = form.entry._replace(rules=rules, plain=False)
            key = does.offer(Key("new-rules", _("The new rules")), partial(self._reprice, now))
            *groups, sheets = screen.groups
            screen = screen._replace(groups=(*groups, sheets._replace(keys=(*sheets.keys, key))))
        actions.append(does.offer(Key("undo", _("Undo"), enabled=changed), self._forms.pop))
        save = Key("save", _("Save"), enabled=changed and bool(game), primary=True, guarded=True)
        actions.append(does.offer(save, partial(self._save, game)) if game else save)
        return screen._replace(actions=tuple(actions))

    def _either(self, index: int, other: ScoredGame, does: _Does) -> KeyGroup:
        """Both may count only if they are of different rounds."""
        evening, instead = self._score.evening, Key("instead", _("Count this one instead"))
        # It takes the other's round too, and with that its part in a knock-out.
        keys = [
            does.offer(instead, partial(self._count, index, _COUNTED_INSTEAD, round=other.round))
        ]
        if other.round != round_told_again(evening, evening.games[index]):
            both = Key("both", _("Count both"))
            keys.append(does.offer(both, partial(self._count, index, _COUNTED)))
        title = _("Another result was saved after this one was struck out")
        note = f"{game_name(evening, other)}: {points_in(other)}"
        return KeyGroup("words", title, tuple(keys), note)

    def _others(self, form: GameForm) -> list[Seat]:
        """Anyone who was dealt no hand in that round. A dealt game's seats are not in doubt."""
        evening, index = self._score.evening, self._correcting
        game = None if index is None else evening.games[index]
        if game and game.match:
            return []
        people = [guest.id for guest in sorted(evening.guests, key=lambda guest: not guest.here)]
        round_ = game.round if game else self._round_to_score()
        taken = [*form.entry.seats]
        # One that is struck out at another table may yet be counted again.
        own = game.table if game else self._page
        dealt = (g for g in evening.games if g.match and g.round == round_ and g.table != own)
        taken += (seat for each in dealt for seat in each.seats)
        if round_ == evening.round:
            taken += (seat for table in evening.tables if table.match for seat in table.seats)
        busy = {seat.profile for seat in taken}
        return [seat_in(self._store, evening, person) for person in people if person not in busy]

    def _list_page(self, does: _Does) -> PadScreen:
        games = self._score.evening.games
        keys = [
            does.offer(
                Key(f"game-{index}", self._title(index), points_in(games[index])),
                partial(self._open, GAMES, index),
            )
            for index in reversed(range(len(games))[-self._listed :])
        ]
        if len(games) > self._listed:
            more = partial(setattr, self, "_listed", self._listed + _GAMES_AT_ONCE)
            keys.append(does.offer(Key("earlier", _("Earlier games")), more))
        title = _("Tap a game to correct it or strike it out")
        return PadScreen(
            groups=(
                KeyGroup("games", title if games else _("No game has finished yet."), tuple(keys)),
            )
        )

    def _title(self, index: int) -> str:
        evening = self._score.evening
        return game_title(evening, evening.games[index])

    # Changes

    def _type(self, form: Form) -> None:
        if form != self._forms[-1]:
            self._forms.append(form)

    def _reprice(self, entry: Entry) -> None:
        """New rules may count cards that the old did not, and a dealt game's record has them."""
        index = self._correcting
        match = "" if index is None else self._score.evening.games[index].match
        kept = self._store.matches.checked(match) if match else None
        if kept and entry.asks_for_cards and (order := entry.typed.order):
            sizes = left_at_the_win(kept.record.rules, kept.record.games[-1], order[0])
            most = dealt_sizes(entry.rules, len(entry.seats))[-1]
            for seat in entry.untold if sizes.count(0) == 1 else ():
                if 0 < sizes[seat] <= most:
                    entry = entry.with_cards_left(seat, sizes[seat])
        self._type(GameForm(entry))

    def _save(self, game: ScoredGame) -> None:
        if self._correcting is not None:
            was = self._score.evening.games[self._correcting]
            fields = "seats", "points", "places", "rules", "frozen"
            typed = game.typed and {**(was.typed or {}), **game.typed, "corrected": True}
            self._count(
                self._correcting, _SAVED, typed=typed, **{f: getattr(game, f) for f in fields}
            )
            return
        page, first = self._page, self._forms[0]
        if isinstance(page, int) and self._live and isinstance(first, GameForm):
            slot = self._round_to_score() - 1, page
            earlier = [g for g in self._score.evening.games if g.places and g.slot == slot]
            if earlier and game.typed and all(each.struck for each in earlier):
                game = game._replace(typed={**game.typed, _FOLLOWS: earlier[-1].key})
            self._live.add_game(game._replace(table=page), self._leavers())
            self._score.change(lambda e: reseated(traded(e, first.entry.seats, e.games[-1])))
        else:
            self._score.change(lambda evening: evening.with_game(game))
        self._open(page if isinstance(page, int) else GAMES)
        self._news = _News(_SAVED, len(self._score.evening.games) - 1)

    def _count(self, index: int, words: str, **changes: Any) -> None:
        """Have an earlier game count, with these changes, unless someone would count twice."""
        evening = self._score.evening
        was = evening.games[index]
        changes.setdefault("round", round_told_again(evening, was))
        if was.round != changes["round"] == evening.round and was.table in evening.in_play:
            self._news = _News(_DEALT_AGAIN)
            return
        after = evening.corrected(index, struck=False, **changes)
        game = after.games[index]
        if game.places:
            replaced = evening.result_at(game.table, game.round) if was.struck else None
            after = reseated(traded(after, (replaced or was).seats, game))
        already = [] if was.struck else playing_twice(evening, was)  # as two who were merged are
        if twice := [seat for seat in playing_twice(after, game) if seat not in already]:
            self._news = _News(_TWICE, index, ", ".join(short_names(twice)))
            return
        self._score.change(lambda _evening: after)
        self._open(GAMES)
        self._news = _News(words, index)

    def _strike(self, index: int) -> None:
        self._score.change(lambda evening: evening.corrected(index, struck=True))
        self._open(GAMES)
        evening = self._score.evening
        game = evening.games[index]
        has_say = self._live and not evening.ended and game.match and game.round == evening.round
        self._news = _News(_STRUCK_LATEST if has_say else _STRUCK, index)


def _saved_in_place_of(evening: Evening, game: ScoredGame) -> ScoredGame | None:
    """The result that counts for a struck-out game, or that the pad asked for straight after it."""
    if not (game.struck and game.places):
        return None
    followers = (each for each in evening.counted if (each.typed or {}).get(_FOLLOWS) == game.key)
    return evening.result_at(game.table, round_told_again(evening, game)) or (
        None if game.match else next(followers, None)
    )


def _why_idle(live: LiveEvening) -> str:
    """Said of a table with real cards that has no result to give."""
    if is_just_decided(live.evening):
        return verdict(live.evening, live.seat_for)
    if live.problem:
        return live.problem
    if all(table.real for table in live.evening.tables):
        return _("The next round begins once every table’s result is in.")
    return _("There is nothing to type in until the next deal.")
