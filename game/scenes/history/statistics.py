"""Each player's record, in figures and charts."""

from functools import cache, partial
from itertools import zip_longest

from pygame import Rect, Surface

from game.i18n.language import _
from game.i18n.numbers import number_text, percent_text, points_text
from game.places import Place
from game.scenes.history import household, panels
from game.scenes.history.first_games import GAMES_FOR_A_CHART, first_games
from game.scenes.history.page import empty_state, remedy
from game.scenes.history.record_page import RecordPage
from game.storage.history import Filter, PastGame
from game.storage.statistics import RECENT_GAMES, Statistics
from game.ui import paint
from game.ui.avatars import seat_face
from game.ui.icons import icon
from game.ui.layout import columns, rows
from game.ui.theme import (
    EGGSHELL,
    GOLD,
    GOLD_DARK,
    INK,
    WELL,
    Colour,
    points_colour,
)
from game.ui.widgets import (
    Canvas,
    Column,
    Grid,
    Label,
    Panel,
    Row,
    Tabs,
    Toggle,
    Widget,
    big_figure,
)


class StatisticsScene(RecordPage):
    part = "statistics"
    rated_only, tab, order = False, "progress", "wins"

    @property
    def stats(self) -> Statistics:
        return self._statistics(self.player, self.rated_only)

    def load(self) -> None:
        super().load()
        self._statistics = cache(self.history.statistics)

    def loaded_content(self) -> Widget:
        if not self._statistics(self.player, False).begun:
            advice = _("Finish a game, and each player’s wins, points and luck are charted here.")
            return self.invitation(advice)
        if not self.stats.total.games:
            advice = _(
                "The League, today’s deal and the journey are rated, and so is any table where "
                "you switch Rated on under New game."
            )
            if self.rated_only:
                every = remedy(_("Show all games"), partial(setattr, self, "rated_only", False))
                return empty_state(_("No rated games"), advice, every)
            return empty_state(
                _("No finished games"), _("Finish the game that waits under History.")
            )
        pages = [
            ("progress", _("Points and places")),
            ("wins", _("Wins")),
            ("luck", _("Luck and skill")),
            ("moments", _("Moments")),
            ("leaderboard", _("Leaderboard")),
        ]
        tabs = Tabs("tab", _("Statistics"), pages, self.tab, partial(setattr, self, "tab"))
        rated = Toggle("rated", _("Rated"), self.rated_only, partial(setattr, self, "rated_only"))
        choices = Panel(Row(tabs.grow(), rated, gap=20), padding=(16, 2))
        return Column(self._summary(), choices, self._charts().grow())

    def _summary(self) -> Widget:
        def figure(name: str, value: str, ink: Colour = EGGSHELL) -> Widget:
            return big_figure(name, value, "title", ink)

        stats, total = self.stats, self.stats.total
        wins = _("{wins} of {games}").format(wins=sum(stats.recent), games=len(stats.recent))
        count = _("Games begun") if stats.abandoned else _("Games played")
        latest = Label(
            _("Latest: {wins} won").format(wins=sum(stats.recent)),
            "caption",
            align="center",
            lines=1,
        )
        figures = Row(
            seat_face(self.app, self.players[self.player], 60),
            figure(count, number_text(stats.begun)),
            figure(_("Games won"), percent_text(stats.win_rate), GOLD),
            figure(_("Total points"), points_text(total.points), points_colour(total.points)),
            figure(_("Winning streak"), number_text(total.streak)),
            figure(_("Best streak"), number_text(total.best_streak)),
            Column(Canvas(self._draw_recent, wins).sized(104).grow(), latest, gap=2)
            .read_as(_("Latest games won: {wins}").format(wins=wins))
            .grow(),
        )
        return Panel(figures, padding=(20, 10))

    def _draw_recent(self, surface: Surface, rect: Rect) -> None:
        theme = self.theme
        cells = (cell for row in rows(rect, 2) for cell in columns(row, RECENT_GAMES // 2))
        for won, cell in zip_longest(self.stats.recent, cells):
            radius = theme.px(2 if won is None else 8)  # A dot keeps the place of a game to come.
            paint.disc(surface, cell.center, radius, GOLD if won else WELL)
            paint.ring(surface, cell.center, radius, GOLD if won else GOLD_DARK, theme.hairline)
            if won is not None:
                mark = icon("check" if won else "close", theme.px(11), INK if won else EGGSHELL)
                surface.blit(mark, mark.get_rect(center=cell.center))

    def _charts(self) -> Widget:
        app, theme, stats = self.app, self.theme, self.stats
        match self.tab:
            case "progress" if stats.total.games < GAMES_FOR_A_CHART and (games := self._games()):
                return first_games(
                    app, games, self.player, None if self.over_table else self.set_up
                )
            case "progress":
                pair = panels.points_panel(theme, stats), panels.places_panel(theme, stats)
            case "luck":
                pair = (
                    panels.form_panel(theme, stats),
                    panels.verdict_panel(theme, stats.overall_form),
                )
            case "wins":
                rules, levels = (
                    panels.wins_by_rules_panel(app, stats),
                    panels.wins_by_level_panel(app, stats),
                )
                return Grid(rules, levels, across=2, gap=12)
            case "moments":
                to_finish = len(self.history.career(self.player).unfinished)
                return household.moments(app, stats, to_finish)
            case _:
                return self._leaderboard()
        return Row(pair[0].grow(2), pair[1].grow(), gap=12)

    def _games(self) -> list[PastGame]:
        wanted = Filter(self.player, rated=self.rated_only or None)
        return self.history.games(wanted, limit=GAMES_FOR_A_CHART)

    def _leaderboard(self) -> Widget:
        everyone = [
            household.Contender(key, seat, self._statistics(key, self.rated_only))
            for key, seat in self.players.items()
        ]
        rank_by = partial(setattr, self, "order")
        choose = partial(setattr, self, "player")
        evening = None if self.over_table else partial(self.app.go, Place.EVENING)
        return household.leaderboard(
            self.app, everyone, self.player, self.order, rank_by, choose, evening
        )
