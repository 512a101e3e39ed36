"""A match in progress. Each change is made to the record and saved before anyone is shown it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random, SystemRandom
from typing import NamedTuple

from game.engine.cards import cards_in, mask_of
from game.engine.dealing import (
    deal,
    dealt_first,
    give_back,
    next_game,
    next_game_reseated,
    occasion_seed,
)
from game.engine.events import Event
from game.engine.flow import apply, opening_events
from game.engine.legality import check
from game.engine.moves import Kind, Move
from game.engine.record import Game, Goal, Groups, Length, Record, Seat, Sitting
from game.engine.refusals import Refusal
from game.engine.replay import advance, final_state, first_state
from game.engine.rules import Rules
from game.engine.score_sheet import ScoreSheet, score_sheet
from game.engine.scoring import Result, result_of
from game.engine.view import View, legal_plays, view_of

Save = Callable[[Record], None]


def randomness() -> Random:
    """Where deals and every other chance at the table come from: the operating system."""
    return SystemRandom()


def token() -> str:
    """128 random bits, for a match's id or a deal's salt."""
    return f"{randomness().getrandbits(128):032x}"


class _UndoPoint(NamedTuple):
    """A person's move, as a place that undo can go back to."""

    moves_before: int
    seat: int
    forced: bool


@lru_cache(maxsize=1024)
def _shared(move: Move) -> Move:
    """Most moves recur, so a long match holds one of each rather than thousands."""
    return move


class Match:
    """Holds the hidden state, and hands out only views of it."""

    def __init__(
        self,
        record: Record,
        save: Save | None = None,
        results: Sequence[Result | None] | None = None,
    ) -> None:
        """With the `results` of the record's games, they need not be played again."""
        self.rng = randomness()
        self.rules = record.rules
        self._seat(record.seats)
        self.events: list[Event] = []
        """Everything public that has happened in this game."""
        self.undo_skips_forced = len(self.people) < 2
        """Off where skipping a pass would tell the others that its player had no answer."""
        self._save = save
        self._undone: list[Game] = []
        self._by_people: list[_UndoPoint] = []
        self.record = record if record.games else record._replace(games=(self._dealt(),))
        before = self.record.games[:-1]
        if results is None:
            results = [result_of(final_state(self.rules, game)) for game in before]
        self._results = tuple(results[: len(before)])
        self._start_game()

    def listen(self, save: Save) -> None:
        """Have the record saved from now on, starting as it stands."""
        self._save = save
        save(self.record)

    @property
    def game(self) -> Game:
        return self.record.games[-1]

    @property
    def dealer(self) -> int:
        last = self._results[-1] if self._results else None
        first = dealt_first(
            self.rules, self.game, self.record.games_dealt - 1, last and last.winner
        )
        return (first - 1) % len(self.seats)

    @property
    def totals(self) -> tuple[int, ...]:
        return _by_seat(self.sheet)

    @property
    def sheet(self) -> ScoreSheet:
        return self._sheet_after or self._sheet_before

    @property
    def finished(self) -> bool:
        return self._state.over and self.record.goal.reached(len(self.sheet.rows), self.totals)

    def view(self, seat: int) -> View:
        return view_of(self._state, seat)

    def view_after(self, move: Move) -> View:
        """What the mover would know after a legal move that is not yet made."""
        return view_of(advance(self._state, move)[0], move.seat)

    def refusal(self, move: Move) -> Refusal | None:
        verdict = (
            give_back(self.game, move.cards) if self._returns(move) else check(self._state, move)
        )
        return verdict if isinstance(verdict, Refusal) else None

    def make(self, move: Move, stand_in: str | None = None) -> list[Event] | Refusal:
        """`stand_in` is the level of a bot that chose the move for the seat's own player.

        While tribute is due, the winner's play is the card that they give back.
        """
        if self._returns(move):
            paid, told = give_back(self.game, move.cards), len(self.events)
            if isinstance(paid, Refusal):
                return paid
            self._rebuild(paid)
            return self.events[told:]
        game, outcome = self.game, self._step(move, chosen=not stand_in)
        if not isinstance(outcome, Refusal):
            self._undone.clear()
            if stand_in:
                assisted = game.assisted or move.seat in self.people
                stand_ins = (*game.stand_ins, (len(game.moves), stand_in))
                game = game._replace(stand_ins=stand_ins, assisted=assisted)
            self._commit(game._replace(moves=self._state.moves))
        return outcome

    @property
    def stood_in_for(self) -> tuple[int, ...]:
        """The people for whom a bot has moved in this game."""
        seats = {
            move.seat for n, _level in self.game.stand_ins for move in self.game.moves[n : n + 1]
        }
        return tuple(seat for seat in self.people if seat in seats)

    def peek_at(self, seat: int, target: int) -> Move:
        """Roll a peek: the cards it shows, and whether it is noticed."""
        held = cards_in(self._state.hands[target])
        saw = mask_of(self.rng.sample(held, min(2, len(held))))
        return Move(seat, Kind.PEEK, saw, target=target, noticed=self.rng.randrange(3) == 0)

    def bot_seed(self) -> int:
        if self.record.occasion:
            return occasion_seed(self.record.occasion, len(self.game.moves))
        return self.rng.getrandbits(31)

    def deal_next(self, seats: Sequence[Seat] | None = None) -> None:
        """Other `seats` start a new sitting, in which everyone keeps their score."""
        record = self.record
        self._results += (result_of(self._state),)
        if seats and tuple(seats) != self.seats:
            sitting = Sitting(self.seats, record.games, self._results)
            record = record._replace(
                seats=tuple(seats), games=(), earlier=(*record.earlier, sitting)
            )
            game = self.game_after(self.rules, seats)
            self._results = ()
            self._seat(record.seats)
        else:
            game = next_game(self._state, self.rng, token())
        self.record = record._replace(games=(*record.games, game))
        self._undone.clear()
        self._start_game()

    def game_after(self, rules: Rules, seats: Sequence[Seat]) -> Game:
        """The deal that follows this finished game, if the seats or the rules change."""
        return next_game_reseated(self._state, rules, (self.seats, seats), self.rng, token())

    def end(self) -> None:
        """Make the games played so far the match's whole length."""
        self.record = self.record._replace(goal=Goal(Length.GAMES, len(self.sheet.rows)))
        self._commit(self.game)

    @property
    def can_undo(self) -> bool:
        return bool(self._decisions) and not self._state.over

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def last_decider(self) -> int:
        """The person whose move an undo would take back."""
        return self._decisions[-1].seat

    def undo(self) -> None:
        """Go back to the latest move that a person chose."""
        game, kept = self.game, self._decisions[-1].moves_before
        self._undone.append(game)
        stand_ins = tuple(entry for entry in game.stand_ins if entry[0] < kept)
        game = game._replace(assisted=True, unaided_moves=min(kept, game.unaided_moves))
        self._rebuild(game._replace(moves=game.moves[:kept], stand_ins=stand_ins))

    def redo(self) -> None:
        undone = self._undone.pop()
        self._rebuild(self.game._replace(moves=undone.moves, stand_ins=undone.stand_ins))

    def arrange(self, seat: int, groups: Groups) -> None:
        """Keep the order in which a seat holds its cards, played ones included."""
        held = list(self.game.held or [()] * len(self.seats))
        own = self._state.dealt[seat]
        groups = tuple(filter(None, (tuple(c for c in group if own >> c & 1) for group in groups)))
        if groups != held[seat] and not self._state.over:
            held[seat] = groups
            self._commit(self.game._replace(held=tuple(held)))

    def mark_assisted(self) -> None:
        if not self.game.assisted:
            self._commit(self.game._replace(assisted=True, unaided_moves=len(self.game.moves)))

    def note_luck(self, luck: tuple[int, ...]) -> None:
        self._commit(self.game._replace(luck=luck))

    @property
    def _decisions(self) -> list[_UndoPoint]:
        return [made for made in self._by_people if not (made.forced and self.undo_skips_forced)]

    def _dealt(self) -> Game:
        return Game(deal(self.rules, len(self.seats), self.rng), salt=token())

    def _returns(self, move: Move) -> bool:
        tribute = self.game.tribute
        return bool(tribute and tribute.back is None and move[:2] == (tribute.payee, Kind.PLAY))

    def _seat(self, seats: tuple[Seat, ...]) -> None:
        self.seats = seats
        self.people = tuple(number for number, seat in enumerate(seats) if not seat.bot)

    def _sheet_with(self, *results: Result | None) -> ScoreSheet:
        sitting = Sitting(self.seats, self.record.games, self._results + results)
        return score_sheet((*self.record.earlier, sitting))

    def _start_game(self) -> None:
        self._sheet_before = self._sheet_with()
        self.totals_before = _by_seat(self._sheet_before)
        self._rebuild(self.game)

    def _rebuild(self, game: Game) -> None:
        self._state = first_state(self.rules, game)
        self.events, self._by_people = opening_events(self._state), []
        stood_in = dict(game.stand_ins)
        for number, move in enumerate(game.moves):
            self._step(move, chosen=number not in stood_in)
        self._commit(game._replace(moves=self._state.moves))

    def _step(self, move: Move, chosen: bool) -> list[Event] | Refusal:
        outcome = apply(self._state, _shared(move))
        if isinstance(outcome, Refusal):
            return outcome
        if chosen and move.seat in self.people and move.kind is not Kind.PEEK:
            # A peek is secret, so it is taken back only together with its player's move.
            made = self._state.moves
            peeked = bool(made) and made[-1][:2] == (move.seat, Kind.PEEK)
            forced = move.kind is Kind.PASS and not legal_plays(self.view(move.seat))
            self._by_people.append(_UndoPoint(len(made) - peeked, move.seat, forced))
        self._state, events = outcome
        self.events += events
        return events

    def _commit(self, game: Game) -> None:
        result = result_of(self._state)
        self._sheet_after = self._sheet_with(result) if result else None
        self.record = self.record.with_last_game(game._replace(held=()) if result else game)
        if self._save:
            self._save(self.record)


def _by_seat(sheet: ScoreSheet) -> tuple[int, ...]:
    totals = sheet.totals
    return tuple(totals[player] for player in sheet.seated)
