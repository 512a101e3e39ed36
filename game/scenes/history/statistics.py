"""Each player's record, in figures and charts."""

from functools import cache

from pygame import Rect, Surface

from game.engine.record import Seat
from game.i18n.language import _
from game.i18n.numbers import number_text, percent_text, points_text
from game.scenes.history import household, panels
from game.scenes.history.page import HistoryPage
from game.scenes.names import seat_name
from game.storage.statistics import NO_GAMES, RECENT_GAMES
from game.storage.store import Store
from game.ui import paint
from game.ui.avatars import seat_picture
from game.ui.icons import icon
from game.ui.layout import FILL, columns, grid, inset, rows
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD, GOLD_DARK, INK, WELL, points_colour
from game.ui.widgets.choices import Segmented, Stepper, Tabs
from game.ui.widgets.labels import Canvas, Label, Panel, Picture


class StatisticsScene(HistoryPage):
    """Games with a hint or an undo are never mixed with the rest."""

    def __init__(self, app: Shell, store: Store) -> None:
        super().__init__(app, store)
        self.player, self.stats, self.assisted = "", NO_GAMES, False
        self.tab, self.order = "progress", "wins"

    def load(self) -> None:
        self._statistics = cache(self.history.statistics)
        self.players = self.history.players()
        self._choose_player(self.player or next(iter(self.players), ""))

    def title(self) -> str:
        return _("Statistics")

    def build_loaded(self, body: Rect) -> None:
        theme = self.theme
        if not self.players:
            advice = _("Finish a game, and each player’s wins, points and luck are charted here.")
            self.add_invitation(body, advice)
            return
        self._add_choices()
        if not self.stats.total.games:
            heading = _("No assisted games") if self.assisted else _("No unassisted games")
            advice = _(
                "A game counts as assisted when someone takes a hint or an undo, "
                "or has seen the deal before. Such games are kept apart from the rest."
            )
            self.add_empty_state(body, heading, advice)
            return
        summary, tabs, room = rows(body, [theme.text_px(84), theme.control, FILL], theme.s)
        self._add_summary(summary)
        pages = [
            ("progress", _("Points and places")),
            ("wins", _("Wins")),
            ("rivals", _("Head to head")),
            ("luck", _("Luck and skill")),
            ("moments", _("Moments")),
            ("leaderboard", _("Leaderboard")),
        ]
        self.add(Tabs("tab", tabs, pages, self.tab, self._open_tab))
        self._add_charts(room, self.players[self.player])

    def _add_choices(self) -> None:
        theme = self.theme
        who, kind = columns(self.header, [FILL, theme.px(240), theme.text_px(280)], theme.m)[1:]
        names = [(key, seat_name(self.app, seat)) for key, seat in self.players.items()]
        kinds = [(False, _("Unassisted")), (True, _("Assisted"))]
        self.add(Stepper("player", who, names, self.player, self._choose_player))
        self.add(Segmented("assisted", kind, kinds, self.assisted, self._choose_kind))

    def _add_summary(self, rect: Rect) -> None:
        theme, total = self.theme, self.stats.total
        inner = inset(self.add(Panel(rect)).rect, theme.l, theme.m)
        face, *cells, recent = columns(inner, [inner.h, *[FILL] * 5, theme.px(128)], theme.m)
        self.add(Picture(face, seat_picture(self.app, self.players[self.player], face.h)))
        figures = (
            (_("Games played"), number_text(self.stats.begun), EGGSHELL),
            (_("Games won"), percent_text(self.stats.win_rate), GOLD),
            (_("Total points"), points_text(total.points), points_colour(total.points)),
            (_("Winning streak"), number_text(total.streak), EGGSHELL),
            (_("Best streak"), number_text(total.best_streak), EGGSHELL),
        )
        heights = [FILL, theme.caption.line_height]
        for (label, value, colour), cell in zip(figures, cells, strict=True):
            top, bottom = rows(cell, heights)
            self.add(Label(top, value, theme.title.tinted(colour), "center", elide=True))
            self.add(Label(bottom, label, theme.caption, "center"))
        dots, bottom = rows(recent, heights)
        self.add(Canvas(dots, self._draw_recent))
        self.add(Label(bottom, _("Latest games"), theme.caption, "center"))

    def _draw_recent(self, surface: Surface, rect: Rect) -> None:
        theme = self.theme
        cells = grid(inset(rect, theme.m, 0), RECENT_GAMES // 2, 2)
        for won, cell in zip(self.stats.recent, cells, strict=False):
            radius = theme.px(8)
            paint.disc(surface, cell.center, radius, GOLD if won else WELL)
            paint.ring(surface, cell.center, radius, GOLD if won else GOLD_DARK, theme.hairline)
            if won:
                tick = icon("check", theme.px(11), INK)
                surface.blit(tick, tick.get_rect(center=cell.center))

    def _add_charts(self, room: Rect, me: Seat) -> None:
        gap, stats = self.theme.m, self.stats
        wide, narrow = columns(room, [2.1, 1.0], gap)
        if self.tab == "progress":
            panels.add_points(self, wide, stats)
            panels.add_places(self, narrow, stats)
        elif self.tab == "wins":
            left, right = columns(room, 2, gap)
            panels.add_wins_by_rules(self, left, stats)
            panels.add_wins_by_level(self, right, stats)
        elif self.tab == "rivals":
            panels.add_rivals(self, room, stats, me, self.players)
        elif self.tab == "moments":
            household.add_moments(self, room, stats)
        elif self.tab == "leaderboard":
            everyone = [
                household.Row(key, seat, self._statistics(key, self.assisted))
                for key, seat in self.players.items()
            ]
            household.add_leaderboard(
                self, room, everyone, self.player, self.order, self._order_by, self._choose_player
            )
        else:
            panels.add_form(self, wide, stats)
            panels.add_verdict(self, narrow, stats.total)

    def _choose_player(self, player: str) -> None:
        """Someone whose games are all of one kind is shown those."""
        self.player = player
        self._choose_kind(self.assisted)
        if not self.stats.total.games:
            self._choose_kind(not self.assisted)

    def _choose_kind(self, assisted: bool) -> None:
        self.assisted = assisted
        self.stats = self._statistics(self.player, assisted)

    def _open_tab(self, tab: str) -> None:
        self.tab = tab

    def _order_by(self, column: str) -> None:
        self.order = column
