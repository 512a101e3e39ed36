"""The router's part for duplicate deals: the League's pages and tables, and today's field."""

from collections.abc import Callable

from game import places
from game.engine.daily import day_of
from game.engine.record import Record
from game.i18n.language import _
from game.league.career import current
from game.league.season import is_over
from game.modes import daily, league
from game.modes.duplicate import own_game
from game.modes.seating import enrolled_learner
from game.scenes.league.join import JoinScene
from game.scenes.league.reveal import RevealScene
from game.scenes.league.season import LeagueReveal, LeagueScene
from game.scenes.league.visit import Visit
from game.session.fields import Fields
from game.session.mode import Mode
from game.session.worker import Jobs
from game.storage.store import Store
from game.ui.scene import Shell
from game.ui.stage import Stage


class LeagueRoutes:
    def __init__(
        self,
        app: Shell,
        stage: Stage,
        store: Store,
        worker: Jobs,
        play: Callable[[Record], object],
    ) -> None:
        self._app, self._stage, self._store, self._play = app, stage, store, play
        self._worker, self.fields = worker, Fields(store, worker.another())

    def mode_for(self, record: Record) -> Mode | None:
        """None unless the record is of a duplicate deal."""
        if day_of(record.occasion):
            return daily.DailyDeal(self._store, record, self.fields)
        season = self._store.league.awaited().get(record.id)
        return season and league.LeagueDeal(self._store, record, self.fields, season)

    def go(self, to: places.DuplicatePlace) -> None:
        """No table is open."""
        app, store = self._app, self._store
        seat = enrolled_learner(store)
        visit = Visit(store, store.profiles.value[seat.profile], self._worker, self.fields)
        if isinstance(to, places.TodaysField):
            app.go(places.Place.DAILY)
            if own := own_game(store, to.match_id):
                members = daily.members_for(store, to.match_id)
                app.push(RevealScene(app, visit, own, members, to.slowly))
            return
        season = current(visit.seasons)
        if season is None:
            self._stage.change(1, JoinScene(app, visit))
            return
        waiting = None if is_over(season) else own_game(store, season.match_id())
        if isinstance(to, places.LeagueTable) and not (waiting or is_over(season)):
            self._play(league.record_for(store, visit.person, season))
            return
        self._stage.change(1, home := LeagueScene(app, visit, season))
        if waiting:
            home.open_deal(len(season.deals))
        for other in (each for each in visit.seasons if each.key != season.key):
            if not is_over(other) and (own := own_game(store, other.match_id())):
                note = _("Another season, from before a merge")
                app.push(LeagueReveal(app, visit, other, len(other.deals), own, note))
