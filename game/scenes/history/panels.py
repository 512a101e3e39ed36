"""The charts of the statistics scene, each on a titled panel."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from pygame import Rect, Surface

from game.engine.record import LEVELS, Seat
from game.i18n.language import _, ngettext, pgettext
from game.i18n.names import level_name, place_name
from game.i18n.numbers import number_text, percent_text, points_text
from game.scenes.history import charts
from game.scenes.history.charts import Line, Plot
from game.scenes.names import rules_name, seat_name
from game.storage.statistics import SHORTEST_STRETCH, Statistics, Tally
from game.storage.tallies import LAST, PEOPLE, Running
from game.ui import text
from game.ui.avatars import seat_picture
from game.ui.layout import FILL, Stack, centred, columns, inset, rows
from game.ui.scene import Scene, Shell
from game.ui.theme import BAD, GOLD, GOOD, MUTED, PANEL, PLAYER_COLOURS, Theme, mix
from game.ui.widgets.labels import Canvas, Label, Panel
from game.ui.widgets.scrolling import ScrollArea

_LUCK = PLAYER_COLOURS[3]
_ENOUGH_GAMES = 2 * SHORTEST_STRETCH
_GAP_SPREAD = 0.5
"""In one game, results minus cards has a standard deviation of about this much at most."""


def add_points(scene: Scene, rect: Rect, stats: Statistics) -> None:
    values = [point[1] for point in stats.points]
    ticks, line = charts.round_ticks(min(values), max(values), 5), Line(stats.points, GOLD)

    def draw(surface: Surface, room: Rect) -> None:
        plot = Plot(room, scene.theme, stats.total.games, ticks, points_text)
        plot.shade(surface, line, GOOD, BAD)
        plot.draw_grid(surface, baseline=0)
        plot.draw_line(surface, line)

    note = _("The running total after each game")
    scene.add(Canvas(_titled(scene, rect, _("Points over time"), note), draw))


def add_places(scene: Scene, rect: Rect, stats: Statistics) -> None:
    keys = ("1", "2", "3", LAST)
    counts = {place_name(n, 4): stats.places.get(key, 0) for n, key in enumerate(keys, start=1)}
    room = _titled(scene, rect, pgettext("chart", "Places"), _("How the games ended"))
    scene.add(
        Canvas(room, lambda surface, at: charts.draw_columns(surface, at, scene.theme, counts))
    )


def add_wins_by_rules(scene: Scene, rect: Rect, stats: Statistics) -> None:
    tallies = [(rules_name(scene.app, rules), tally) for rules, tally in stats.by_rules.items()]
    note = _("The white mark is an even share of the wins")
    _add_win_rates(scene, "by-rules", _titled(scene, rect, _("Wins by rules"), note), tallies)


def add_wins_by_level(scene: Scene, rect: Rect, stats: Statistics) -> None:
    names = {level: level_name(level) for level in LEVELS} | {PEOPLE: _("Other people")}
    tallies = [(name, stats.by_level[key]) for key, name in names.items() if key in stats.by_level]
    note = _("Games with at least one such opponent")
    _add_win_rates(scene, "by-level", _titled(scene, rect, _("Wins by opponent"), note), tallies)


def add_rivals(
    scene: Scene, rect: Rect, stats: Statistics, me: Seat, players: Mapping[str, Seat]
) -> None:
    theme = scene.theme
    room = _titled(scene, rect, _("Head to head"), _("Who finished ahead in the games they shared"))
    rivals = [(players[key], tally) for key, tally in stats.rivals.items() if key in players]
    if not rivals:
        advice = _("Put a second person at the table, and the rivalry starts here.")
        scene.add(Label(room, advice, theme.body, "center", wrap=True))
        return
    area = scene.add(ScrollArea("rivals", room))
    stack = Stack(area.content(theme), theme.l)
    for rival, tally in rivals:
        draw = partial(_draw_rivalry, app=scene.app, seats=(me, rival), tally=tally)
        area.add(Canvas(stack.take(theme.text_px(62)), draw))


def add_form(scene: Scene, rect: Rect, stats: Statistics) -> None:
    theme = scene.theme
    note = _("Results that stay above the cards are skill; 50% is average for both")
    room = _titled(scene, rect, _("Luck and skill over time"), note)
    if len(stats.form) < 2:
        advice = _("This chart appears after {n} games.").format(n=_ENOUGH_GAMES)
        scene.add(Label(room, advice, theme.body, "center", wrap=True))
        return
    luck = Line([(form.games, 100 * form.luck) for form in stats.form], _LUCK, hollow=True)
    finish = Line([(form.games, 100 * form.finish) for form in stats.form], GOLD)

    def draw(surface: Surface, area: Rect) -> None:
        plot = Plot(area, theme, stats.total.games, range(0, 101, 25), "{}%".format)
        plot.draw_grid(surface, baseline=50)
        plot.draw_line(surface, luck)
        plot.draw_line(surface, finish)

    scene.add(Canvas(room, draw))


def add_verdict(scene: Scene, rect: Rect, total: Running) -> None:
    """The key to `add_form`'s chart, with each line's average and what their gap means."""
    theme = scene.theme
    cards, results, verdict = rows(scene.add(Panel(rect)).inner(theme), [1.0, 1.0, 1.15], theme.s)
    if total.rated:
        luck, finish = (percent_text(part / total.rated) for part in (total.luck, total.finish))
        dealt = _("On average, better than {share} of hands").format(share=luck)
        ahead = _("On average, ahead of {share} of opponents").format(share=finish)
        keys = (
            (cards, _("Cards dealt"), dealt, Line((), _LUCK, hollow=True)),
            (results, _("Results"), ahead, Line((), GOLD)),
        )
        for place, name, detail, line in keys:
            scene.add(Canvas(place, partial(_draw_key, theme, name, detail, line)))
    style = theme.strong.tinted(theme.heading.colour)
    scene.add(Label(verdict, verdict_text(total), style, wrap=True))


def verdict_text(total: Running) -> str:
    """A gap within two standard errors is not called skill, or the lack of it."""
    if total.rated < _ENOUGH_GAMES:
        return _("It takes a few more games to tell luck from skill.")
    gap = (total.finish - total.luck) / total.rated
    if abs(gap) < 2 * _GAP_SPREAD / math.sqrt(total.rated):
        return _("So far, any gap between the cards and the results could be chance.")
    if gap > 0:
        return _("The results are better than the cards. That is skill.")
    return _("The cards could have done better. Reviewing a game shows how.")


def _titled(scene: Scene, rect: Rect, title: str, note: str) -> Rect:
    theme = scene.theme
    heights = [theme.heading.line_height, theme.caption.line_height, theme.s, FILL]
    top, under, _gap, room = rows(scene.add(Panel(rect)).inner(theme), heights)
    scene.add(Label(top, title, theme.heading))
    scene.add(Label(under, note, theme.caption))
    return room


def _add_win_rates(
    scene: Scene, key: str, rect: Rect, tallies: Sequence[tuple[str, Tally]]
) -> None:
    theme = scene.theme
    area = scene.add(ScrollArea(key, rect.inflate(2 * theme.xs, 0)))
    stack = Stack(area.content(theme), theme.px(17))
    for name, tally in tallies:
        area.add(Canvas(stack.take(theme.text_px(39)), partial(_draw_win_rate, theme, name, tally)))


def _draw_win_rate(theme: Theme, name: str, tally: Tally, surface: Surface, rect: Rect) -> None:
    top, bottom = rows(rect, [theme.body.line_height, FILL])
    count = _("{wins} of {games}").format(
        wins=number_text(tally.wins), games=number_text(tally.games)
    )
    sizes = [FILL, text.width(count, theme.caption), theme.text_px(46)]
    label, of, share = columns(top, sizes, theme.xs)
    text.draw_text(surface, name, theme.body, label, elide=True)
    text.draw_text(surface, count, theme.caption, of)
    text.draw_text(surface, percent_text(tally.wins / tally.games), theme.strong, share, "right")
    bar = centred(bottom, bottom.w, theme.px(10))
    charts.draw_bar(surface, bar, [(tally.wins / tally.games, GOLD)])
    charts.draw_par(surface, bar, theme, tally.par / tally.games)


def _draw_rivalry(
    surface: Surface, rect: Rect, app: Shell, seats: tuple[Seat, Seat], tally: Tally
) -> None:
    theme, side = app.theme, app.theme.px(52)
    left, middle, right = columns(rect, [side, FILL, side], theme.m)
    top, track, foot = rows(middle, [FILL, theme.px(12), theme.caption.line_height], theme.px(2))
    score = f"{number_text(tally.wins)} – {number_text(tally.losses)}"
    mine, centre, theirs = columns(top, [FILL, text.width(score, theme.heading), FILL], theme.m)
    for seat, face in zip(seats, (left, right), strict=True):
        surface.blit(seat_picture(app, seat, side), centred(face, side, side))
    text.draw_text(surface, seat_name(app, seats[0]), theme.strong, mine, elide=True)
    text.draw_text(surface, score, theme.heading, centre)
    text.draw_text(surface, seat_name(app, seats[1]), theme.strong, theirs, "right", elide=True)
    ties = tally.games - tally.wins - tally.losses
    parts = ((tally.wins, GOLD), (ties, mix(MUTED, PANEL, 0.5)), (tally.losses, _LUCK))
    charts.draw_bar(surface, track, [(count / tally.games, colour) for count, colour in parts])
    note = ngettext("{n} game", "{n} games", tally.games).format(n=number_text(tally.games))
    if ties:
        note += " · " + _("{n} tied").format(n=number_text(ties))
    text.draw_text(surface, note, theme.caption, foot, "center")


def _draw_key(
    theme: Theme, name: str, detail: str, line: Line, surface: Surface, rect: Rect
) -> None:
    top, bottom = rows(inset(rect, 0, theme.xs), [theme.heading.line_height, FILL])
    marker, label = columns(top, [theme.m, FILL], theme.s)
    charts.draw_marker(surface, marker.center, theme, line)
    text.draw_text(surface, name, theme.heading.tinted(line.colour), label)
    text.draw_text(surface, detail, theme.body, bottom, valign="top", wrap=True)
