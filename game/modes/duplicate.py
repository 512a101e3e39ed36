"""One rated deal that a field plays too: the League's, or today's."""

from typing import NamedTuple

from game.ai.field import member_rating, outcome
from game.engine.record import Game, Record
from game.engine.replay import final_state
from game.league.divisions import member
from game.modes.quick import QuickGame
from game.session.fields import SEAT, Fields
from game.session.match import Match
from game.storage.store import Store


class OwnGame(NamedTuple):
    """The person's finished game of a duplicate deal."""

    record: Record
    points: int
    place: int


class DuplicateDeal(QuickGame):
    fixed = True

    def __init__(
        self, store: Store, record: Record, fields: Fields, members: tuple[str, ...]
    ) -> None:
        super().__init__(store, record)
        self._fields, self._members = fields, members

    def changed(self, match: Match) -> None:
        super().changed(match)
        ratings = tuple(member_rating(member(key).seat, match.rules) for key in self._members)
        self.store.matches.expect_field(match.record.id, ratings)
        self._fields.start(match.record, self._members)
        if match.finished:
            self._fields.keep()

    def following(self, match: Match) -> Record | None:
        return None


def had_help(game: Game) -> bool:
    """A hint, an undo or a stand-in."""
    return game.assisted or bool(game.stand_ins)


def own_game(store: Store, match_id: str) -> OwnGame | None:
    match = store.matches.checked(match_id)
    if not (match and match.results and match.results[-1]):
        return None
    record = match.record
    return OwnGame(record, *outcome(final_state(record.rules, record.games[-1]), SEAT))
