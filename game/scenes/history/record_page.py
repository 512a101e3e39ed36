"""The frame of the one place that holds a person's rating, achievements, statistics and games."""

from collections.abc import Sequence

from game.engine.record import Seat
from game.i18n.language import N_, _
from game.modes.seating import seat_for
from game.places import RecordPart, StandingPage
from game.scenes.history.page import HistoryPage
from game.scenes.names import seat_name
from game.storage.store import Store
from game.ui.reader.node import Node
from game.ui.scene import Shell
from game.ui.widgets import Child, Segmented, Stepper, Widget

_PARTS: dict[RecordPart, str] = {
    "rating": N_("Rating"),
    "achievements": N_("Achievements"),
    "statistics": N_("Statistics"),
    "rivals": N_("Head to head"),
    "history": N_("History"),
}


class RecordPage(HistoryPage):
    """Each part is a scene of its own, which takes the place of the part before."""

    part: RecordPart
    over_table = False
    """History is then left out, since it could discard the match that is being played."""

    def __init__(self, app: Shell, store: Store, player: str = "") -> None:
        """It is about whoever is playing, unless another `player` is named."""
        super().__init__(app, store)
        self.player = player or (store.person.id if store.person else "")
        self.players: dict[str, Seat] = {}

    def load(self) -> None:
        profiles, played = self.store.profiles, self.history.players()
        removed = {person.id for person in profiles.removed()}
        self.players = {person.id: seat_for(person) for person in profiles.all()}
        self.players |= {key: seat for key, seat in played.items() if key not in removed}
        if self.player not in self.players:
            self.player = next(iter(self.players), "")

    def title(self) -> str:
        seat = self.players.get(self.player)
        return seat_name(self.app, seat) if seat else _("Your record")

    def describe(self) -> Node:
        """Its heading may be a choice of player, so it is named after the part on show."""
        page = super().describe()
        page.name = ", ".join(dict.fromkeys((_(_PARTS[self.part]), self.title())))
        return page

    def heading(self) -> Widget:
        if len(self.players) < 2:
            return super().heading()
        names = [(key, seat_name(self.app, seat)) for key, seat in self.players.items()]
        return Stepper("player", _("Player"), names, self.player, self.choose_player).sized(200)

    def tools(self) -> Sequence[Child]:
        left_out = {"history"} - {self.part} if self.over_table else set()
        parts = [(part, _(name)) for part, name in _PARTS.items() if part not in left_out]
        return [Segmented("part", _("Your record"), parts, self.part, self._turn_to).sized(600)]

    def choose_player(self, player: str) -> None:
        self.player = player
        self.load()

    def _turn_to(self, part: RecordPart) -> None:
        self.app.go(StandingPage(self.player, part=part))
