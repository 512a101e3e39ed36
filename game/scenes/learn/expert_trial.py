"""Expert playing a person's cards in the worker, a move at a time so that progress shows."""

from game.ai.coach.review import play_on
from game.engine.record import Game, Record, Seat
from game.engine.replay import final_state
from game.i18n.names import level_name
from game.session.worker import Job, Jobs

DEADLINE = 30.0
STAND_IN = "hard"
"""The level that plays for any other person at the table."""


class ExpertTrial:
    def __init__(self, worker: Jobs, record: Record, game: Game, seat: int) -> None:
        seats = [sitter._replace(bot=sitter.bot or STAND_IN) for sitter in record.seats]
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
