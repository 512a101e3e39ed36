"""A host with no window, and the means to act at it."""

from random import Random

from game.engine.cards import parse_cards
from game.session import table
from game.session.messages import Intent
from game.session.mode import Mode
from game.session.worker import InlineWorker
from game.storage.settings import Settings


class Listening(Mode):
    saved = True

    def __init__(self, record, script=None):
        super().__init__(record)
        self.records, self._script = [], script

    def changed(self, match):
        self.records.append(match.record)

    def reply(self, view):
        return self._script and self._script(view)


class Table(table.Table):
    def __init__(self, record, worker=None, script=None, mode=None, **settings):
        self.worker, mode = worker or InlineWorker(), mode or Listening(record, script)
        super().__init__(mode, self.worker, Settings(**settings))
        self.match.rng = Random(3)

    @property
    def match(self):
        return self.host.match

    @property
    def moves(self):
        return self.match.game.moves

    def send(self, seat, act, cards="", **facts):
        revision = self.host.update_for(seat).revision
        return self.host.send(Intent(seat, revision, act, parse_cards(cards), **facts))

    def wait(self, seconds):
        self.worker.poll()
        self.advance(seconds)
        self.window_seats.follow()
        self.window_seats.advance(seconds)

    def seconds_to_next_move(self, limit=20):
        before = len(self.moves)
        for tick in range(limit * 10):
            self.wait(0.1)
            if len(self.moves) > before:
                return tick / 10
        return None
