"""An evening as it runs: its tables, the deal, and each result going onto the one score."""

import time
from collections.abc import Callable, Collection, Sequence

from game.engine.dealing import game_following
from game.engine.record import MIN_PLAYERS, STAND_IN_LEVEL, Game, Goal, Length, Record, Seat
from game.engine.view import ONLOOKER
from game.evening.knockout import undecided
from game.evening.lineup import dealt, next_lineup, this_lineup, thrown_in
from game.evening.model import Evening, Lineup, ScoredGame
from game.i18n.language import _
from game.modes import seating
from game.modes.evening_results import counted_points, explained, totals_of
from game.modes.evening_words import amendment, deal_label, table_name
from game.modes.knockout_words import is_just_decided, round_name
from game.modes.quick import QuickGame
from game.modes.score_pad.entry import entry_in
from game.places import Place
from game.session.host import Host
from game.session.match import Match, randomness, token
from game.session.messages import Ending, MatchProgress, NextAction
from game.session.presenter.screen import Aids, GameResult
from game.session.table import Table
from game.session.window_seats import WindowSeats
from game.session.worker import Jobs
from game.storage.store import Store

_ONE_GAME = Goal(Length.GAMES, 1)


def open_evening(store: Store) -> Evening:
    """The one in progress, or else a new one under the last one's rules."""
    if evening := store.evenings.in_progress():
        return evening
    evening = Evening(token()[:16], time.time(), seating.remembered_table(store).rules)
    if latest := store.evenings.latest:
        evening = evening._replace(
            rules=latest.rules,
            rules_picked_as=latest.rules_picked_as,
            rotation=latest.rotation,
            bots=latest.bots,
            door=latest.door._replace(secret="", code=""),
        )
    store.evenings.begin(evening)
    return evening


class LiveEvening:
    """Every change goes through `change`, which saves it before anyone is shown it."""

    def __init__(self, store: Store, worker: Jobs, evening: Evening) -> None:
        self.store, self.evening, self._worker = store, evening, worker
        self.tables: dict[int, Table] = {}
        """By number, those that were dealt cards in this round."""
        self.arranging = False
        """Whether the host has the seats open, so that no phone may deal."""
        self.opened_in = evening.round
        """That round was dealt before a break, so its shuffle has been seen."""
        self._asked_by: int | None = None
        for person in evening.present:
            if not store.profiles.get(person):  # They were removed under Players.
                self.change_guest(person, here=False)
        self._open_tables()

    def change(self, edit: Callable[[Evening], Evening]) -> None:
        if (evening := edit(self.evening)) != self.evening:
            self.evening = evening
            self.store.evenings.save(evening)
            self.refresh()

    def set(self, **fields: object) -> None:
        self.change(lambda evening: evening._replace(**fields))  # type: ignore[arg-type]

    def change_guest(self, person: str, **fields: object) -> None:
        self.change(lambda evening: evening.with_guest(person, **fields))

    def refresh(self) -> None:
        """Have every table word its screens again, as after a change to someone's aids."""
        for table in self.tables.values():
            table.host.refresh()

    def arrange(self, arranging: bool) -> None:
        if arranging != self.arranging:
            self.arranging, self._asked_by = arranging, None
            self.refresh()

    # People

    def seat_for(self, person: str) -> Seat:
        return seat_in(self.store, self.evening, person)

    def last_time(self) -> Evening | None:
        """The latest other evening, with only those of its people who are still players."""
        for evening in self.store.evenings.all():
            guests = tuple(guest for guest in evening.guests if self.store.profiles.get(guest.id))
            played = {person for game in evening.games for person in game.finishers}
            guests = tuple(guest for guest in guests if guest.here or guest.id in played)
            if evening.id != self.evening.id and guests:
                return evening._replace(guests=guests)
        return None

    def bring_back_everyone(self) -> None:
        """Last time's people, each on the device that they had."""

        def invite(evening: Evening) -> Evening:
            for guest in last.guests if last else ():
                taken = any(each.device == guest.device for each in evening.guests)
                if guest.id not in evening.present:
                    device = "" if taken else guest.device
                    evening = evening.with_guest(
                        guest.id, on_phone=guest.on_phone, device=device, address=""
                    )
            return evening

        last = self.last_time()
        self.change(invite)

    def host_of(self, person: str) -> tuple[Host, int] | None:
        """The table that dealt them a hand in this round, and their seat at it."""
        number, seat = self.evening.seat_of(person) or (-1, 0)
        dealt_to = number in self.tables and self._match_at(number)
        return (self.tables[number].host, seat) if dealt_to else None

    def holds_cards(self, person: str) -> bool:
        """Whether a game in play has a hand of theirs, even one that a bot is finishing."""
        number, _seat = self.evening.seat_of(person) or (None, 0)
        return number in self.evening.in_play

    def is_minded(self, person: str) -> bool:
        """Whether a bot is playing their hand."""
        host, seat = self.host_of(person) or (None, 0)
        return bool(host and seat not in host.people and self.holds_cards(person))

    def move_hand(self, person: str, to_phone: bool) -> str:
        """Returns why they cannot play there now, or nothing."""
        problem = "" if to_phone else self.laptop_problem(person)
        if not problem:
            self.change_guest(person, on_phone=to_phone)
        return problem

    def laptop_problem(self, person: str) -> str:
        """Why the laptop cannot take their hand. It shows one table, and the other would wait."""
        in_play, (own, _seat) = self.evening.in_play, self.evening.seat_of(person) or (None, 0)
        here = {guest.id for guest in self.evening.guests if guest.here and not guest.on_phone}
        for number in in_play if own in in_play else ():
            host = self.tables[number].host
            if number != own and any(host.match.seats[n].profile in here for n in host.people):
                words = _("{table} has the laptop until its game is over.")
                return words.format(table=table_name(number))
        return ""

    # The next round

    def next_seats(self) -> list[tuple[Seat, ...]]:
        """For each table, with bots in the gaps of any that is dealt to."""
        evening, tables = self.evening, []
        everyone = [self.seat_for(person) for person in evening.present]
        for table, people in zip(evening.tables, next_lineup(evening).tables, strict=True):
            seats: list[Seat] = []
            for person in people:
                if person:
                    seats.append(self.seat_for(person))
                elif evening.bots and any(people) and not table.real:
                    seats.append(_bot_beside([*everyone, *seats], seats, evening.bots))
            tables.append(tuple(seats))
            everyone += (seat for seat in seats if seat.bot)
        return tables

    def awaited_at(self, number: int) -> tuple[Seat, ...]:
        """Those at a table with real cards whose result is still to be typed in."""
        if self.deals_itself:
            return () if self.problem or self.has_stopped else self.next_seats()[number]
        seats = self.evening.tables[number].seats
        return () if self.evening.result_at(number) or any(seat.bot for seat in seats) else seats

    @property
    def scored_lineup(self) -> Lineup:
        """The seats of the round that the score pad is on."""
        ahead = self.deals_itself or not self.evening.round
        return (next_lineup if ahead else this_lineup)(self.evening)

    @property
    def real_tables(self) -> list[int]:
        """Those at which people sit down to real cards in that round."""
        evening = self.evening
        real = [n for n, table in enumerate(evening.tables) if table.real and not evening.ended]
        return [number for number in real if any(self.scored_lineup.tables[number])]

    @property
    def problem(self) -> str:
        """Why the next round cannot be dealt, or nothing."""
        evening, bracket = self.evening, undecided(self.evening)
        if evening.in_play:
            return _("The next deal waits until every table has finished.")
        if evening.awaited and bracket and evening.round in bracket.rounds:
            words = _("The knock-out waits for a result: {tables}.")
            return words.format(tables=", ".join(map(table_name, evening.awaited)))
        sizes = [len(seats) for seats in self.next_seats() if seats]
        if not sizes or min(sizes) < MIN_PLAYERS:
            return _("It takes at least two to play.")
        return ""

    @property
    def deals_from_table(self) -> bool:
        """Whether anyone at the table may call for the next deal, without the host."""
        evening = self.evening
        waiting = evening.rotation == "host" and next_lineup(evening).bench and not evening.picked
        held = self.arranging or evening.ended or waiting or is_just_decided(evening)
        return len(evening.tables) == 1 and not (evening.tables[0].real or held or self.problem)

    def deal(self, asked_by: int = ONLOOKER) -> None:
        """A result that is awaited has to be typed in or thrown in first."""
        if self.problem or self.evening.awaited:
            return
        seats = self.next_seats()
        self.change(lambda evening: dealt(evening, seats))
        self._open_tables(asked_by)

    def add_game(self, game: ScoredGame, leavers: Collection[str] = ()) -> None:
        """A result that was typed in for those `awaited_at` its table, or an adjustment.

        `leavers` went home while it was being typed, so its round is seated with them.
        """
        if game.places and self.deals_itself:
            self.change(lambda evening: evening.with_presence(leavers, here=True))
            self.deal()
            self.change(lambda evening: evening.with_presence(leavers, here=False))
        self.change(lambda evening: evening.with_game(game))

    def abandon(self, number: int) -> None:
        """Throw in a table's unfinished game. It scores nothing."""
        if number in self.evening.in_play:
            tables = list(self.evening.tables)
            match, tables[number] = tables[number].match, tables[number]._replace(match="")
            self.tables.pop(number).close()
            self.set(tables=tuple(tables))
            self.store.discard_match(match)
        elif number in self.evening.awaited:
            self.change(lambda evening: thrown_in(evening, number))

    def end(self) -> None:
        for number in self.evening.in_play:
            self.abandon(number)
        self.set(ended=True)

    def ask_for_deal(self, seat: int) -> None:
        """It is dealt at the next `follow`, since a table cannot be replaced from within."""
        self._asked_by = seat

    # Time

    def follow(self) -> None:
        """Deal if someone has asked, and tell each table where its people's hands are."""
        asked_by, self._asked_by = self._asked_by, None
        if asked_by is not None and self.deals_from_table:
            self.deal(asked_by)
        guests = {guest.id: guest for guest in self.evening.guests}
        for table in self.tables.values():
            host = table.host
            ids = [seat.profile for seat in host.match.seats]
            people = {seat: guests.get(ids[seat]) for seat in host.people}
            gone = {seat for seat, guest in people.items() if not (guest and guest.here)}
            gone |= {seat for seat in people if ids[seat] in ids[:seat]}  # Two were merged.
            for seat in gone:
                host.stand_in(seat, self.evening.bots or STAND_IN_LEVEL)
            on_phones = {seat for seat, guest in people.items() if guest and guest.on_phone}
            table.window_seats.elsewhere = on_phones | gone

    def advance(self, dt: float) -> None:
        for table in list(self.tables.values()):
            table.advance(dt)

    def close(self) -> None:
        for table in self.tables.values():
            table.close()
        self.tables.clear()

    @property
    def deals_itself(self) -> bool:
        """With only real cards, nobody presses Deal: the next result begins the next round."""
        return all(table.real for table in self.evening.tables) and not self.evening.underway

    @property
    def has_stopped(self) -> bool:
        """After a final no round begins by itself, until someone has seated the next."""
        return self.deals_itself and is_just_decided(self.evening) and not self.evening.picked

    def play_on(self) -> None:
        """With real cards, this does what a deal does for an evening that has stopped or ended."""
        self.set(ended=False)
        if self.has_stopped:
            self.set(picked=next_lineup(self.evening))

    def _open_tables(self, asked_by: int = ONLOOKER) -> None:
        """A table keeps its host from game to game, so that people can read on in a result."""
        for number in [n for n in self.tables if not self._match_at(n)]:
            self.tables.pop(number).close()
        for number, table in enumerate(self.evening.tables):
            if not table.match:
                continue
            kept = self.store.matches.checked(table.match)
            if not (kept or number in self.evening.in_play):
                continue
            record = kept.record if kept else self._dealt(number)
            if number in self.tables:
                self.tables[number].host.begin(record, asked_by)
            else:
                mode = EveningGame(self, number, record)
                self.tables[number] = Table(mode, self._worker, self.store.settings, EveningSeats)
        self.follow()

    def _match_at(self, number: int) -> str:
        tables = self.evening.tables
        return tables[number].match if number < len(tables) else ""

    def _dealt(self, number: int) -> Record:
        """With no game before it at that table, the record is empty and its match deals."""
        table, game = self.evening.tables[number], self._game_after_last(number)
        games = (game,) if game else ()
        return Record(self.evening.rules_in_force, table.seats, games, _ONE_GAME, table.match)

    def _game_after_last(self, number: int) -> Game | None:
        """A result that was typed in or corrected gives the lead just as a played one does.

        One that was struck out gives nothing.
        """
        evening, before = self.evening, self.tables.get(number)
        rules, seats = evening.rules_in_force, evening.tables[number].seats
        last = evening.result_at(number, evening.round - 1)
        if last and (entry := entry_in(last)):
            if last.rules.shapes != rules.shapes:
                return None
            ends = last.seats[entry.ranking[0]], last.seats[entry.ranking[-1]]
            return game_following(rules, seats, ends, entry.is_instant_win, randomness(), token())
        match = before.host.match if before else None
        if last and match and (match.record.id, match.rules.shapes) == (last.match, rules.shapes):
            return match.game_after(rules, seats)
        return None


class EveningGame(QuickGame):
    """Each game is a match of its own, so rules and seats are free to change after it."""

    def __init__(self, live: LiveEvening, number: int, record: Record) -> None:
        super().__init__(live.store, record)
        self.live, self._number = live, number
        self._totals: tuple[object, tuple[int, ...]] = None, ()

    def finish(self, match: Match) -> Ending | None:
        live, view = self.live, match.view(ONLOOKER)
        result = view.result
        assert result
        game = ScoredGame(match.seats, result.scores, view.places, match.rules, self._number)
        game = game._replace(match=match.record.id, frozen=tuple(view.frozen))
        game = game._replace(dealt_as=live.evening.dealt_as)
        live.change(lambda evening: evening.with_game(game))
        if live.deals_from_table:
            return Ending((NextAction("next", deal_label(live.evening, live.seat_for)),))
        if is_just_decided(live.evening):
            return Ending((NextAction("next", _("Podium"), Place.STANDINGS),))
        several = len(live.evening.tables) > 1
        return Ending(
            (NextAction("next", _("All tables") if several else _("Seats"), Place.EVENING),)
        )

    def hands_on(self, seat: int) -> bool:
        self.live.ask_for_deal(seat)
        return True

    def allows_hints(self, seat: Seat) -> bool | None:
        profile = self.store.profiles.get(seat.profile)
        return bool(profile and profile.hints)

    def aids(self, seat: Seat, usual: Aids) -> Aids:
        profile = self.store.profiles.get(seat.profile)
        helped = not profile or profile.card_help
        return usual._replace(dim=helped, complete=helped, newcomer=False)

    def in_context(self, match: Match, progress: MatchProgress) -> MatchProgress:
        """Plates and results count the whole evening, and not this one game."""
        evening = self.live.evening
        if self._totals[0] != (key := (evening, match.record.id)):
            others = tuple(game for game in evening.games if game.match != match.record.id)
            self._totals = key, totals_of(evening._replace(games=others), match.seats)
        game = next((game for game in evening.games if game.match == match.record.id), None)
        if game and amendment(game):
            progress = progress._replace(amended=amendment(game), counted=counted_points(game))
        return progress._replace(
            goal=Goal(),
            number=evening.number_of(evening.round),
            totals_before=self._totals[1],
            in_evening=True,
            shuffled=progress.shuffled and evening.round != self.live.opened_in,
            title=round_name(evening, evening.round),
            edition=evening.edition,
            rules_picked_as=evening.picked_as_of(match.record.id),
        )

    def as_it_counts(self, result: GameResult) -> GameResult:
        evening = self.live.evening
        # An earlier deal that counts in its place has the same table and round.
        here = (g for g in reversed(evening.games) if g.match and g.table == self._number)
        game = next((g for g in here if evening.number_of(g.round) == result.number), None)
        if not game:
            return result
        if game.edits:
            return explained(self.store, evening, game)
        totals = totals_of(evening, game.seats)
        rows = (r if r.total is None else r._replace(total=totals[r.seat]) for r in result.rows)
        return result._replace(rows=tuple(rows))


class EveningSeats(WindowSeats):
    """The window only visits an evening's table, and the whole room can see its screen."""

    @property
    def audience(self) -> Sequence[str]:
        mode = self._host.mode
        return mode.live.evening.present if isinstance(mode, EveningGame) else ()

    @property
    def shared(self) -> bool:
        return super().shared or len(self.audience) > 1

    def close(self) -> None:
        self.cover()
        self.pause(False)
        self.hold(False)


def seat_in(store: Store, evening: Evening, person: str) -> Seat:
    """The person as they are now or, if this computer has never known them, as they played."""
    if profile := store.profiles.known(person):
        return seating.seat_for(profile)
    seats = (seat for game in evening.games for seat in game.seats if seat.profile == person)
    return next(seats, Seat(_("Guest"), profile=person))


def _bot_beside(everyone: Sequence[Seat], table: Sequence[Seat], level: str) -> Seat:
    """With a name and a face that nobody in the room has, while there is one to spare."""
    others = everyone if seating.free_bots(everyone, level) else table
    return seating.new_bot(others, level)
