"""The rating page: the rank, the ladder of ranks, and the rating's course among the bots."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.characters import ratings
from game.engine.record import LEVELS
from game.i18n.language import N_, _, ngettext
from game.i18n.names import level_name
from game.i18n.numbers import number_text, points_text
from game.i18n.standing import rank_name, rank_text
from game.places import Destination, Journey, League, Place
from game.scenes.history.charts import Plot, Series, round_ticks
from game.scenes.standing.badges import rank_medal
from game.standing.rating import RANKS, Rating
from game.ui import paint, text
from game.ui.dialog import Dialog, close_action
from game.ui.layout import FILL, centred, columns
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.theme import (
    EGGSHELL,
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    GOOD,
    MUTED,
    PANEL,
    WELL,
    Theme,
    mix,
    points_colour,
)
from game.ui.widgets import (
    Canvas,
    Column,
    Decoration,
    Heading,
    IconButton,
    Label,
    Layers,
    Panel,
    Picture,
    Row,
    Tile,
    Widget,
    clipped,
)

_DOORS: dict[str, tuple[str, Destination]] = {
    "daily": (N_("Today’s deal"), Place.DAILY),
    "league": (N_("The League"), League()),
    "journey": (N_("The journey"), Journey()),
}
_FOR_A_RANK = RANKS[0][1]


class FirstGames(NamedTuple):
    """What stands in for the chart until there is a rank."""

    changes: Sequence[int]
    doors: Sequence[str]
    """Those behind which the next game is rated."""


def rating_page(
    app: Shell,
    course: Sequence[Rating],
    first: FirstGames,
    abandoned: int,
    won_on_the_deal: int,
    can_leave: bool,
) -> Widget:
    """`course` runs from before the first game to now. It is a chart once there is a rank."""
    now, theme = course[-1], app.theme
    how = Dialog(app, _("Rating"), "\n\n".join(_how_it_works()), [close_action()])
    counted = Row(
        Label(_counted(now, abandoned, won_on_the_deal), "caption").grow(),
        IconButton("how", "info", partial(app.push, how), _("How the rating works")),
    )
    if now.rank is None:
        body = [
            _first_games(theme, first.changes),
            _rated_doors(app, first.doors, can_leave).grow(),
        ]
    else:
        values = [round(rating.value) for rating in course]
        name = _("Lowest {low}, highest {high}, now {now}")
        name = name.format(low=min(values), high=max(values), now=values[-1])
        body = [Canvas(partial(_draw_chart, theme, course), name).grow()]
    ladder = Row(*(_rung(theme, rank, now.rank).grow() for rank in range(len(RANKS))), gap=0)
    top = Row(_summary(now).sized(260), Panel(*body, counted, padding=(16, 12)).grow(), gap=12)
    return Column(top.grow(), Panel(ladder, padding=(12, 10)), gap=12)


def _first_games(theme: Theme, moved: Sequence[int]) -> Widget:
    """A place for each game that a rank asks for, with how far the game moved the rating."""

    def place(number: int, change: int | None) -> Widget:
        words, ink = str(number), MUTED
        if change is not None:
            words, ink = points_text(change), points_colour(change)

        def draw(surface: Surface, rect: Rect) -> None:
            radius, is_played = min(rect.size) // 2, change is not None
            edge = ink if is_played else GOLD if number == len(moved) + 1 else GOLD_DARK
            paint.disc(surface, rect.center, radius, mix(WELL, ink, 0.16 * is_played))
            paint.ring(surface, rect.center, radius, edge, theme.px(2 if is_played else 1))

        figure = Label(words, theme.strong.sized(theme.px(15)), ink, align="center", lines=1)
        return Layers(Decoration(draw), Column(figure, justify="center")).grow()

    changes = dict(enumerate(moved, 1))
    places = (place(number, changes.get(number)) for number in range(1, _FOR_A_RANK + 1))
    heading = _("Your first {n} rated games").format(n=_FOR_A_RANK)
    said = ", ".join(map(points_text, changes.values())) or _("No rated games")
    return Column(Heading(heading), Row(*places, gap=4).sized(height=44).read_as(said), gap=4)


def _rated_doors(app: Shell, doors: Sequence[str], can_leave: bool) -> Widget:
    def door(name: str) -> Widget:
        title, to = _DOORS[name]
        picture = Illustration(f"menu/{name}").grow()
        words = Label(_(title), "strong", GOLD_LIGHT, align="center", lines=1)
        if not can_leave:
            return Column(picture, words, gap=2).grow()
        return Tile(name, partial(app.go, to), picture, words, gap=2, padding=4).grow()

    return Column(Label(_("Play your next rated game here:")), Row(*map(door, doors)).grow(), gap=4)


def _summary(now: Rating) -> Widget:
    value, words = "–", _("Finish a rated game, and your rating appears here.")
    if now.games:
        value = str(round(now.value))
        words = _("Give or take {margin}. The more you play, the surer it gets.")
    figure = Label(value, "display", EGGSHELL, align="center", lines=1)
    return Panel(
        Picture(partial(rank_medal, now.rank or 0, earned=now.rank is not None), 150).grow(),
        Heading(rank_text(now), align="center"),
        figure.named(_("Rating {value}").format(value=value)),
        Label(words.format(margin=now.margin), "caption", align="center", lines=3),
        gap=4,
    )


def _how_it_works() -> list[str]:
    return [
        _("The League and today’s deal rate you against others who held the same cards."),
        _("The journey and tables with Rated switched on allow for how good your hand was."),
    ]


def _counted(now: Rating, abandoned: int, won_on_the_deal: int) -> str:
    counted = ngettext("{n} rated game.", "{n} rated games.", now.games)
    instant = ngettext(
        "{n} more was won on the deal, and moved nothing.",
        "{n} more were won on the deal, and moved nothing.",
        won_on_the_deal,
    )
    left = ngettext(
        "{n} that you left counts as lost.", "{n} that you left count as lost.", abandoned
    )
    left += " " + _("If one is still in History, finishing it takes the loss back.")
    notes = [counted.format(n=number_text(now.games))]
    notes += [instant.format(n=number_text(won_on_the_deal))] * (won_on_the_deal > 0)
    notes += [left.format(n=number_text(abandoned))] * bool(abandoned)
    if now.rank is not None:
        notes.append(_("The band shows where your true strength probably lies."))
    return " ".join(notes)


def _rung(theme: Theme, rank: int, own: int | None) -> Widget:
    """A rank's medal, its name and what it takes."""
    least, games = RANKS[rank]
    terms = str(least or f"< {RANKS[1][0]}")
    if games > RANKS[0][1]:
        terms += " · " + ngettext("{n} game", "{n} games", games).format(n=games)
    medal = partial(rank_medal, rank, earned=own is not None and rank <= own)
    style = theme.caption._replace(weight="semibold", colour=GOLD_LIGHT if rank == own else MUTED)
    return Column(
        Picture(medal, 58 if rank == own else 46).sized(height=56),
        Label(rank_name(rank), style, align="center", lines=1),
        Label(terms, "caption", align="center", lines=1),
        gap=0,
    )


def _draw_chart(theme: Theme, course: Sequence[Rating], surface: Surface, rect: Rect) -> None:
    """The rating after each game, its margin as a band, and the bots' levels for comparison."""
    levels = {level_name(level): ratings()[level] for level in LEVELS}
    now = course[-1]
    values = [*levels.values(), *(round(rating.value) for rating in course)]
    values += [round(now.value) + sign * min(now.margin, 150) for sign in (-1, 1)]
    names = max(text.width(name, theme.caption) for name in levels)
    room = columns(rect, [FILL, names - theme.s])[0]
    plot = Plot(room, theme, max(now.games, 5), round_ticks(min(values), max(values)), str)
    edges = [[(r.games, r.value + sign * r.margin) for r in course] for sign in (1, -1)]
    with clipped(surface, plot.area):
        band = [plot.at(point) for point in edges[0] + edges[1][::-1]]
        pygame.draw.polygon(surface, mix(PANEL, GOLD, 0.2), band)
    plot.draw_grid(surface, baseline=-1)
    _draw_levels(surface, plot, theme, levels)
    plot.draw_line(surface, Series([(r.games, r.value) for r in course], GOLD))


def _draw_levels(surface: Surface, plot: Plot, theme: Theme, levels: dict[str, int]) -> None:
    style, area, free = theme.caption.tinted(GOOD), plot.area, plot.area.bottom + theme.l
    for name, value in sorted(levels.items(), key=lambda level: level[1]):
        y = round(plot.at((0, value))[1])
        for x in range(area.x, area.right, theme.px(10)):
            paint.rounded(surface, Rect(x, y, theme.px(5), theme.hairline), (*GOOD, 130), 0)
        label = centred(Rect(0, y, 0, 0), text.width(name, style), style.line_height)
        label.bottomleft = area.right + theme.s, min(label.bottom, free)  # clear of the one below
        text.draw_text(surface, name, style, label)
        free = label.y + theme.xs
