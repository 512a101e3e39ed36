"""An ordinary match: every move is saved, and games follow one another to the goal."""

from game.ai.readiness import is_weakened
from game.engine.record import Record, Stakes
from game.engine.scoring import Result
from game.i18n.language import _
from game.modes.seating import with_names
from game.session.match import Match, token
from game.session.messages import Ending, NextAction
from game.session.mode import Mode
from game.storage.store import Store


class QuickGame(Mode):
    saved = True

    def __init__(
        self, store: Store, record: Record, results: tuple[Result | None, ...] | None = None
    ) -> None:
        """A record with no id becomes a new match."""
        super().__init__(with_names(record)._replace(id=record.id or token()), results)
        self.store, self.rated = store, record.stakes is Stakes.RATED

    def changed(self, match: Match) -> None:
        self.store.save_match(match.record, closed=match.finished, weakened=is_weakened())

    def finish(self, match: Match) -> Ending | None:
        return Ending((NextAction("next", _("Rematch") if match.finished else _("Next game")),))

    def following(self, match: Match) -> Record | None:
        if not match.finished:
            return None
        stakes = Stakes.RATED if self.rated else Stakes.CASUAL
        return Record(match.rules, match.seats, (), self.record.goal, token(), stakes=stakes)
