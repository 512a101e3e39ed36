"""One table: its host, the seats that are played at this computer, and its clock."""

from game.session.clock import Preferences
from game.session.host import Host
from game.session.mode import Mode
from game.session.window_seats import WindowSeats
from game.session.worker import Jobs


class Table:
    """A table needs no window and shares no state, so a process can run any number of them.

    Several may share one worker. Whoever owns the worker polls it.
    """

    def __init__(
        self,
        mode: Mode,
        worker: Jobs,
        preferences: Preferences,
        seats: type[WindowSeats] = WindowSeats,
    ) -> None:
        self.host = Host(mode, worker, preferences)
        self.window_seats = seats(self.host)

    @property
    def closed(self) -> bool:
        return self.host.closed

    def advance(self, dt: float) -> None:
        """Let `dt` seconds pass. Bots move and chop windows close only here."""
        self.host.advance(dt)

    def close(self) -> None:
        self.host.close()
