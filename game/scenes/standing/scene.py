"""A person's rating and their achievements, and the way to each part of their record."""

from game.i18n.language import _
from game.i18n.names import preset_name
from game.modes.daily import rated_tries
from game.modes.journey import progress_of
from game.places import StandingPage
from game.scenes.history.list import HistoryScene
from game.scenes.history.record_page import RecordPage
from game.scenes.history.rivals import RivalsScene
from game.scenes.history.statistics import StatisticsScene
from game.scenes.standing.cabinet import AchievementsScene
from game.scenes.standing.rating import FirstGames, rating_page
from game.storage.store import Store
from game.ui.scene import Shell
from game.ui.widgets import Widget


class RatingScene(RecordPage):
    part = "rating"

    def load(self) -> None:
        super().load()
        self._chart = self.history.rating_chart(self.player)
        changes = [(round(c.after.value), c.moved) for c in self.history.first_changes(self.player)]
        left, daily = self.history.still_to_finish(self.player), rated_tries(self.store)
        self._first = FirstGames(
            changes, _rated_doors(self.store, daily), left, next(iter(daily), "")
        )
        self._games = self.history.rated_games(self.player)

    def loaded_content(self) -> Widget:
        return rating_page(
            self.app,
            self.players.get(self.player),
            self._chart,
            self._first,
            self._games,
            can_leave=not self.over_table,
        )


def _rated_doors(store: Store, daily: list[str]) -> dict[str, str]:
    """Where the next game of whoever is playing would be rated, each with a note."""
    person, doors = store.person.id if store.person else "", {}
    if games := [preset_name(preset) for preset in daily]:
        doors["daily"] = _("{game} is still to play").format(game=games[0])
        if len(games) > 1:
            doors["daily"] = ", ".join(games)
    doors["league"] = _("Every deal")
    if progress_of(store, person).is_next_rated:
        doors["journey"] = _("Your next match")
    return doors


def record_page(app: Shell, store: Store, to: StandingPage) -> RecordPage:
    if to.achievement or to.part == "achievements":
        return AchievementsScene(app, store, to.profile, to.achievement)
    if to.unfinished or to.part == "history":
        return HistoryScene(app, store, to.profile, to.unfinished)
    pages: tuple[type[RecordPage], ...] = RatingScene, StatisticsScene, RivalsScene
    return next(page for page in pages if page.part == to.part)(app, store, to.profile)
