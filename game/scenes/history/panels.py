"""The charts of the statistics scene, each on a titled panel."""

import math

from pygame import Rect, Surface

from game.engine.record import LEVELS
from game.i18n.language import _, pgettext
from game.i18n.names import level_name, place_name
from game.i18n.numbers import number_text, percent_text, points_text
from game.scenes.history import charts
from game.scenes.history.charts import Plot, Series
from game.scenes.names import rules_name
from game.storage.rows import PEOPLE
from game.storage.standings import LAST, UNPLACED
from game.storage.statistics import SHORTEST_STRETCH, Form, Statistics, Tally
from game.ui.scene import Shell
from game.ui.theme import (
    BAD,
    GOLD,
    GOLD_LIGHT,
    GOOD,
    PLAYER_COLOURS,
    Theme,
)
from game.ui.widgets import (
    Canvas,
    Column,
    Decoration,
    Heading,
    Label,
    Panel,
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
    ticks, line = charts.round_ticks(min(values), max(values), 5), Series(stats.points, GOLD)

    def draw(surface: Surface, room: Rect) -> None:
        plot = Plot(room, theme, stats.total.games, ticks, points_text)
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
        note = _("Not counting {n} lost to an instant win").format(n=unplaced)
    return _titled(pgettext("chart", "Places"), note, chart)


def wins_by_rules_panel(app: Shell, stats: Statistics) -> Widget:
    rates = (_win_rate(app.theme, rules_name(app, r), tally) for r, tally in stats.by_rules.items())
    note = _("The white mark is an even share of the wins")
    return _titled(_("Wins by rules"), note, Scroll("by-rules", *rates, gap=16))


def wins_by_level_panel(theme: Theme, stats: Statistics) -> Widget:
    names = {level: level_name(level) for level in LEVELS} | {PEOPLE: _("Other people")}
    tallies = stats.by_level
    rates = (_win_rate(theme, name, tallies[key]) for key, name in names.items() if key in tallies)
    note = _("Games with at least one such opponent")
    return _titled(_("Wins by opponent"), note, Scroll("by-level", *rates, gap=16))


def form_panel(theme: Theme, stats: Statistics) -> Widget:
    title = _("Luck and skill over time")
    note = _("Results that stay above the cards are skill; 50% is average for both")
    if len(stats.form) < 2:
        advice = _("This chart appears after {n} games.").format(n=_ENOUGH_GAMES)
        return _titled(title, note, Label(advice, align="center"))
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
    return Panel(Scroll("verdict", *keys, Spacer(), verdict, Spacer(), gap=12))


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


def _titled(title: str, note: str, body: Widget) -> Widget:
    return Panel(Column(Heading(title), Label(note, "caption"), gap=0), body.grow())


def _win_rate(theme: Theme, name: str, tally: Tally) -> Widget:
    def draw(surface: Surface, bar: Rect) -> None:
        charts.draw_bar(surface, bar, [(tally.wins / tally.games, GOLD)])
        charts.draw_par(surface, bar, theme, tally.par / tally.games)

    wins, games = number_text(tally.wins), number_text(tally.games)
    words = Row(
        Label(name, elide=True).grow(),
        Label(_("{wins} of {games}").format(wins=wins, games=games), "caption", lines=1),
        Label(percent_text(tally.wins / tally.games), "strong", align="right", lines=1).sized(46),
    )
    return Column(words, Decoration(draw).sized(height=10), gap=5)
