"""A match in progress. Each change is made to the record and saved before anyone is shown it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random, SystemRandom
from typing import NamedTuple
from zlib import crc32

from game.engine.cards import cards_in, mask_of
from game.engine.dealing import deal, dealer_of, next_leader
from game.engine.events import Event
from game.engine.flow import apply, opening_events, start
from game.engine.legality import check
from game.engine.moves import Kind, Move
from game.engine.record import Game, Record
from game.engine.refusals import Refusal
from game.engine.replay import advance, final_state, totals_of
from game.engine.scoring import result_of
from game.engine.view import View, legal_plays, view_of

Save = Callable[[Record], None]


def randomness() -> Random:
    """Where deals and every other chance at the table come from: the operating system."""
    return SystemRandom()


def token() -> str:
    """128 random bits, for a match's id or a deal's salt."""
    return f"{randomness().getrandbits(128):032x}"


class _Decision(NamedTuple):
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

    def __init__(self, record: Record, save: Save | None = None) -> None:
        self.rng = randomness()
        self.rules, self.seats = record.rules, record.seats
        self.people = tuple(seat for seat, player in enumerate(record.seats) if not player.bot)
        self.events: list[Event] = []
        """Everything public that has happened in this game."""
        self.undo_skips_forced = len(self.people) < 2
        """Off where skipping a pass would tell the others that its player had no answer."""
        self._save = save
        self._undone: list[tuple[Move, ...]] = []
        self._by_people: list[_Decision] = []
        self.record = record if record.games else record._replace(games=(self._dealt(None),))
        earlier = [result_of(final_state(self.rules, game)) for game in self.record.games[:-1]]
        self._games_before = sum(result is not None for result in earlier)
        self.totals_before = totals_of(earlier, len(self.seats))
        self._rebuild(self.game.moves)

    @property
    def game(self) -> Game:
        return self.record.games[-1]

    @property
    def dealer(self) -> int:
        return dealer_of(len(self.record.games) - 1, len(self.seats))

    @property
    def totals(self) -> tuple[int, ...]:
        result = result_of(self._state)
        if result is None:
            return self.totals_before
        return tuple(map(sum, zip(self.totals_before, result.scores, strict=True)))

    @property
    def finished(self) -> bool:
        return self._state.over and self.record.goal.reached(self._games_before + 1, self.totals)

    def view(self, seat: int) -> View:
        return view_of(self._state, seat)

    def view_after(self, move: Move) -> View:
        """What the mover would know after a legal move that is not yet made."""
        return view_of(advance(self._state, move)[0], move.seat)

    def refusal(self, move: Move) -> Refusal | None:
        verdict = check(self._state, move)
        return verdict if isinstance(verdict, Refusal) else None

    def make(self, move: Move) -> list[Event] | Refusal:
        outcome = self._step(move)
        if not isinstance(outcome, Refusal):
            self._undone.clear()
            self._commit(self.game._replace(moves=self._state.moves))
        return outcome

    def peek_at(self, seat: int, target: int) -> Move:
        """Roll a peek: the cards it shows, and whether it is noticed."""
        held = cards_in(self._state.hands[target])
        saw = mask_of(self.rng.sample(held, min(2, len(held))))
        return Move(seat, Kind.PEEK, saw, target=target, noticed=self.rng.randrange(3) == 0)

    def bot_seed(self) -> int:
        """On an occasion such as the daily deal, everyone meets the same play."""
        if self.record.occasion:
            return crc32(f"{self.record.occasion} {len(self.game.moves)}".encode())
        return self.rng.getrandbits(31)

    def deal_next(self) -> None:
        self.totals_before, self._games_before = self.totals, self._games_before + 1
        game = self._dealt(next_leader(self._state))
        self.record = self.record._replace(games=(*self.record.games, game))
        self._undone.clear()
        self._rebuild(())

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
        self._undone.append(self.game.moves)
        self._rebuild(self.game.moves[: self._decisions[-1].moves_before], assisted=True)

    def redo(self) -> None:
        self._rebuild(self._undone.pop())

    def mark_assisted(self) -> None:
        if not self.game.assisted:
            self._commit(self.game._replace(assisted=True))

    def note_luck(self, luck: tuple[int, ...]) -> None:
        self._commit(self.game._replace(luck=luck))

    @property
    def _decisions(self) -> list[_Decision]:
        return [made for made in self._by_people if not (made.forced and self.undo_skips_forced)]

    def _dealt(self, leader: int | None) -> Game:
        return Game(deal(self.rules, len(self.seats), self.rng), leader, salt=token())

    def _rebuild(self, moves: Sequence[Move], *, assisted: bool = False) -> None:
        game = self.game
        self._state = start(self.rules, game.hands, game.leader)
        self.events, self._by_people = opening_events(self._state), []
        for move in moves:
            self._step(move)
        self._commit(game._replace(moves=self._state.moves, assisted=game.assisted or assisted))

    def _step(self, move: Move) -> list[Event] | Refusal:
        outcome = apply(self._state, _shared(move))
        if isinstance(outcome, Refusal):
            return outcome
        if move.seat in self.people and move.kind is not Kind.PEEK:
            # A peek is secret, so it is taken back only together with its player's move.
            made = self._state.moves
            peeked = bool(made) and made[-1][:2] == (move.seat, Kind.PEEK)
            forced = move.kind is Kind.PASS and not legal_plays(self.view(move.seat))
            self._by_people.append(_Decision(len(made) - peeked, move.seat, forced))
        self._state, events = outcome
        self.events += events
        return events

    def _commit(self, game: Game) -> None:
        self.record = self.record.with_last_game(game)
        if self._save:
            self._save(self.record)
