"""The charts of the statistics scene, each on a titled panel."""

import math
from itertools import islice

from pygame import Rect, Surface

from game.engine.record import LEVELS
from game.i18n.glance import LISTED
from game.i18n.language import _, pgettext
from game.i18n.names import level_name, place_name
from game.i18n.numbers import number_text, percent_text, points_text
from game.modes.seating import new_bot
from game.scenes.history import charts
from game.scenes.history.charts import Plot, Series
from game.scenes.names import rules_name
from game.scenes.rules.places import picture_of
from game.storage.rows import PEOPLE
from game.storage.standings import LAST, UNPLACED
from game.storage.statistics import SHORTEST_STRETCH, Form, Statistics, Tally
from game.ui.avatars import seat_face
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.theme import (
    BAD,
    GOLD,
    GOLD_LIGHT,
    GOOD,
    MUTED,
    PLAYER_COLOURS,
    Theme,
)
from game.ui.widgets import (
    Canvas,
    Column,
    Decoration,
    Heading,
    Icon,
    Label,
    Panel,
    ProgressBar,
    Row,
    Scroll,
    Spacer,
    Widget,
)

_LUCK = PLAYER_COLOURS[3]
_ENOUGH_GAMES = 2 * SHORTEST_STRETCH
_GAP_SPREAD = 0.5
"""In one game, results minus cards has a standard deviation of about this much at most."""


def points_panel(theme: Theme, stats: Statistics) -> Widget:
    values = [point[1] for point in stats.points]
    # The axes have a least reach, or one point in one game would fill the chart.
    ticks = charts.round_ticks(min(*values, -2), max(*values, 2), 5)
    line, games = Series(stats.points, GOLD), max(stats.total.games, _ENOUGH_GAMES)

    def draw(surface: Surface, room: Rect) -> None:
        plot = Plot(room, theme, games, ticks, points_text)
        plot.shade(surface, line, GOOD, BAD)
        plot.draw_grid(surface, baseline=0)
        plot.draw_line(surface, line)

    low, high, now = (points_text(round(n)) for n in (min(values), max(values), values[-1]))
    name = _("Lowest {low}, highest {high}, now {now}").format(low=low, high=high, now=now)
    return _titled(
        _("Points over time"), _("The running total after each game"), Canvas(draw, name)
    )


def places_panel(theme: Theme, stats: Statistics) -> Widget:
    keys = ("1", "2", "3", LAST)
    counts = {place_name(n, 4): stats.places.get(key, 0) for n, key in enumerate(keys, start=1)}
    chart = charts.column_chart(theme, counts)
    note = _("How the games ended")
    if unplaced := stats.places.get(UNPLACED):
        note = _("Not counting {n} ended by an instant win or Sâm").format(n=unplaced)
    return _titled(pgettext("chart", "Places"), note, chart)


def wins_by_rules_panel(app: Shell, stats: Statistics) -> Widget:
    """A short list is made up with games that are still to be tried."""
    untried = (rules for rules in LISTED.values() if rules not in stats.by_rules)
    listed = [*stats.by_rules, *islice(untried, max(0, len(LEVELS) - len(stats.by_rules)))]
    rates = (
        _win_rate(
            app.theme,
            Illustration(picture_of(rules)).sized(66, 44),
            rules_name(app, rules),
            stats.by_rules.get(rules),
        )
        for rules in listed
    )
    note = _("The white mark is an even share of the wins")
    return _titled(_("Wins by rules"), note, Scroll("by-rules", *rates, gap=6))


def wins_by_level_panel(app: Shell, stats: Statistics) -> Widget:
    theme, tallies = app.theme, stats.by_level
    rates = [
        _win_rate(theme, _face_of(app, key), level_name(key), tallies.get(key)) for key in LEVELS
    ]
    if PEOPLE in tallies:
        people = Icon("people", 28).sized(44)
        rates.append(_win_rate(theme, people, _("Other people"), tallies[PEOPLE]))
    note = _("Games with at least one such opponent")
    return _titled(_("Wins by opponent"), note, Scroll("by-level", *rates, gap=6))


def form_panel(theme: Theme, stats: Statistics) -> Widget:
    title = _("Luck and skill over time")
    note = _("Results that stay above the cards are skill; 50% is average for both")
    if len(stats.form) < 2:
        advice = _("This chart appears after {n} games.").format(n=_ENOUGH_GAMES)
        so_far = ProgressBar(stats.overall_form.games / _ENOUGH_GAMES, advice, thickness=10)
        waiting = Column(Illustration("menu/daily").grow(), Label(advice, align="center"), so_far)
        return _titled(title, note, waiting)
    luck = Series([(form.games, 100 * form.luck) for form in stats.form], _LUCK, hollow=True)
    finish = Series([(form.games, 100 * form.finish) for form in stats.form], GOLD)

    def draw(surface: Surface, area: Rect) -> None:
        plot = Plot(area, theme, stats.overall_form.games, range(0, 101, 25), "{}%".format)
        plot.draw_grid(surface, baseline=50)
        plot.draw_line(surface, luck)
        plot.draw_line(surface, finish)

    cards, results = percent_text(stats.form[-1].luck), percent_text(stats.form[-1].finish)
    name = _("Lately: cards {cards}, results {results}").format(cards=cards, results=results)
    return _titled(title, note, Canvas(draw, name))


def verdict_panel(theme: Theme, form: Form) -> Widget:
    """The key to `form_panel`'s chart, with each line's average and what their gap means."""

    def key(name: str, detail: str, average: float, line: Series) -> Widget:
        marker = Decoration(lambda on, at: charts.draw_marker(on, at.center, theme, line))
        words = Label(detail.format(share=percent_text(average)))
        return Column(Row(marker.sized(12), Heading(name, ink=line.colour)), words, gap=0)

    keys = []
    if form.games:
        dealt = _("On average, stronger than {share} of all the hands that can be dealt")
        ahead = _("On average, ahead of {share} of opponents")
        keys = [
            key(_("Cards dealt"), dealt, form.luck, Series((), _LUCK, hollow=True)),
            key(_("Results"), ahead, form.finish, Series((), GOLD)),
        ]
    verdict = Label(verdict_text(form), "strong", GOLD_LIGHT)
    return Panel(Scroll("verdict", *keys, Spacer(), verdict, Spacer(), gap=7))


def verdict_text(form: Form) -> str:
    """A gap within two standard errors is not called skill, or the lack of it."""
    if form.games < _ENOUGH_GAMES:
        return _("It takes a few more games to tell luck from skill.")
    gap, noise = form.finish - form.luck - form.edge, 2 * _GAP_SPREAD / math.sqrt(form.games)
    if abs(gap) < noise <= abs(form.finish - form.luck):
        return _("The results differ from the cards, but those opponents could account for it.")
    if abs(gap) < noise:
        return _("So far, any gap between the cards and the results could be chance.")
    if gap > 0:
        return _("The results are better than the cards and the opponents explain. That is skill.")
    return _("The cards could have done better. Reviewing a game shows how.")


def _face_of(app: Shell, level: str) -> Widget:
    return seat_face(app, new_bot((), level), 44).sized(44)


def _titled(title: str, note: str, body: Widget) -> Widget:
    return Panel(Column(Heading(title), Label(note, "caption"), gap=0), body.grow())


def _win_rate(theme: Theme, picture: Widget, name: str, tally: Tally | None) -> Widget:
    def draw(surface: Surface, bar: Rect) -> None:
        charts.draw_bar(surface, bar, [(tally.wins / tally.games, GOLD)] if tally else [])
        if tally:
            charts.draw_par(surface, bar, theme, tally.par / tally.games)

    figures: list[Widget] = [Label(_("Not played yet"), "caption", lines=1)]
    if tally:
        wins, games = number_text(tally.wins), number_text(tally.games)
        rate = percent_text(tally.wins / tally.games)
        figures = [
            Label(_("{wins} of {games}").format(wins=wins, games=games), "caption", lines=1),
            Label(rate, "strong", align="right", lines=1).sized(46),
        ]
    words = Row(Label(name, ink=None if tally else MUTED, elide=True).grow(), *figures)
    bar = Column(words, Decoration(draw).sized(height=10), gap=3)
    return Row(picture, bar.grow(), gap=12).grow(most=64)
