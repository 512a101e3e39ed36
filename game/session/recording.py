"""A game that is no longer being played, and so has no secrets: to step through, or to retry."""

from game.ai.coach.review import play_on
from game.engine.cards import Cards
from game.engine.record import REPLAYING_LEVEL, Game, Record, Seat
from game.engine.replay import final_state, steps
from game.engine.scoring import result_of
from game.engine.view import View, view_of
from game.i18n.names import level_name
from game.session.worker import Job, Jobs

DEADLINE = 30.0


class Recording:
    """A record's last game. Position 0 is the deal, and position n follows move n."""

    def __init__(self, record: Record) -> None:
        self.game = record.games[-1]
        played = list(steps(record.rules, self.game))
        self._states = [state for state, _ in played]
        self.events = [events for _, events in played]
        self.result = result_of(self._states[-1])

    def view(self, position: int, seat: int) -> View:
        return view_of(self._states[position], seat)

    def hands(self, position: int) -> tuple[Cards, ...]:
        return self._states[position].hands


class ExpertTrial:
    """Expert playing a person's cards in the worker, a move at a time so that progress shows."""

    def __init__(self, worker: Jobs, record: Record, game: Game, seat: int) -> None:
        seats = [sitter._replace(bot=sitter.bot or REPLAYING_LEVEL) for sitter in record.seats]
        seats[seat] = Seat(level_name("expert"), "expert")
        self.record = Record(record.rules, tuple(seats), (Game(game.hands, game.leader),))
        self.progress, self.done, self.failed = 0.0, False, False
        self._worker = worker
        self._job = self._ask()

    def poll(self) -> bool:
        """Collect what the worker has played. True if there was anything."""
        if self.done or self.failed or not self._job.done:
            return False
        if self._job.result is None:
            self.failed = True
            return True
        self.record = self.record.with_last_game(self._job.result)
        state = final_state(self.record.rules, self._job.result)
        self.progress = 1 - sum(map(int.bit_count, state.hands)) / sum(
            map(int.bit_count, state.dealt)
        )
        self.done = state.over
        if not self.done:
            self._job = self._ask()
        return True

    def _ask(self) -> Job[Game]:
        record, levels = self.record, [seat.bot for seat in self.record.seats]
        return self._worker.submit(
            play_on, record.rules, record.games[0], levels, deadline=DEADLINE
        )
