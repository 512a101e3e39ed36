"""The rating page: the rank, the ladder of ranks, and the rating's course among the bots."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.characters import ratings
from game.engine.record import LEVELS, Seat
from game.i18n.language import N_, _, ngettext
from game.i18n.names import level_name
from game.i18n.numbers import number_text, points_text
from game.i18n.spoken import sentences
from game.i18n.standing import rank_name, rank_text
from game.places import DailyPage, Destination, Journey, League, Place
from game.scenes.history.charts import Plot, Series, round_ticks
from game.scenes.history.page import face_down
from game.scenes.standing.badges import rank_medal
from game.standing.rating import RANKS, Rating
from game.storage.history import RatedGames
from game.ui import paint, text
from game.ui.avatars import seat_face
from game.ui.dialog import Dialog, close_action
from game.ui.layout import FILL, centred, columns
from game.ui.paintings import Illustration, cloth
from game.ui.scene import Shell
from game.ui.theme import (
    EGGSHELL,
    GOLD,
    GOLD_LIGHT,
    GOOD,
    MUTED,
    PANEL,
    Theme,
    mix,
    points_colour,
)
from game.ui.widgets import (
    Canvas,
    Column,
    Grid,
    Heading,
    IconButton,
    Label,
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

    changes: Sequence[tuple[int, int]]
    """The rating after each game, and how far the game moved it."""
    doors: Mapping[str, str]
    """Those behind which the next game is rated, each with a note."""
    unfinished: Collection[int]
    """The numbers of the games that count as lost only until they are finished."""
    daily: str
    """The game that the door to today's deal names first."""


def rating_page(
    app: Shell,
    seat: Seat | None,
    course: Sequence[Rating],
    first: FirstGames,
    games: RatedGames,
    can_leave: bool,
) -> Widget:
    """`course` runs from before the first game to now. It is a chart once there is a rank."""
    now, theme = course[-1], app.theme
    how = Dialog(app, _("Rating"), "\n\n".join(_how_it_works()), [close_action()])
    counted = Row(
        Label(_counted(now, games), "caption").grow(),
        IconButton("how", "info", partial(app.push, how), _("How the rating works")),
    )
    if now.rank is None:
        body = [
            _first_games(app, first.changes, first.unfinished).grow(),
            _rated_doors(app, first, can_leave),
        ]
    else:
        values = [round(rating.value) for rating in course]
        name = _("Lowest {low}, highest {high}, now {now}")
        name = name.format(low=min(values), high=max(values), now=values[-1])
        title = Label(_("Your rating after each rated game"), "caption", GOLD_LIGHT, lines=1)
        body = [title, Canvas(partial(_draw_chart, theme, course), name).grow()]
    ladder = Row(*(_rung(theme, rank, now.rank) for rank in range(len(RANKS))), gap=0)
    ladder.named(_("The ranks, and the rating that each takes"))
    top = Row(
        _summary(app, seat, now).sized(260), Panel(*body, counted, padding=(16, 12)).grow(), gap=12
    )
    return Column(top.grow(), Panel(ladder, padding=(12, 10)), gap=12)


def _first_games(
    app: Shell, played: Sequence[tuple[int, int]], unfinished: Collection[int]
) -> Widget:
    """A place for each game that a rank asks for, with the rating that the game left."""

    def place(number: int) -> Widget:
        line = partial(Label, align="center", lines=1)
        name = line(_("Game {n}").format(n=number), "caption", size=11.5)
        if number > len(played):
            ground = partial(paint.slot, is_next=number == len(played) + 1 and not unfinished)
            card = face_down(app, 34).grow()
            return Column(name, card, gap=1, padding=(2, 4), ground=ground)
        value, moved = played[number - 1]
        if number in unfinished:
            return Column(
                name,
                line(_("Unfinished"), "strong", GOLD_LIGHT, size=13),
                line(_("{points} for now").format(points=points_text(moved)), "caption", size=11.5),
                gap=-4,
                justify="center",
                ground=partial(paint.slot, is_next=True),
            )
        change = points_text(moved) if moved else _("no change")
        return Column(
            name,
            line(str(value), "strong", EGGSHELL, size=17),
            line(change, "caption", points_colour(moved), size=11.5),
            gap=-4,
            justify="center",
            ground=paint.plate,
        )

    def in_words(number: int) -> str:
        value, moved = played[number - 1]
        change = points_text(moved) if moved else _("no change")
        result = _("Rating {value}").format(value=value), change
        if number in unfinished:
            result = _("Unfinished"), _("{points} for now").format(points=points_text(moved))
        return ", ".join((_("Game {n}").format(n=number), *result))

    places = Grid(*map(place, range(1, _FOR_A_RANK + 1)), across=_FOR_A_RANK // 2, gap=6)
    heading = _("Your first {n} rated games").format(n=_FOR_A_RANK)
    start = _("Everyone starts at {value}, and the first games move it most.")
    said = sentences(*map(in_words, range(1, len(played) + 1))) or _("No rated games")
    return Column(
        Heading(heading),
        Label(start.format(value=round(Rating().value)), "caption", EGGSHELL, lines=1),
        places.read_as(said).grow(),
        gap=4,
    )


def _rated_doors(app: Shell, first: FirstGames, can_leave: bool) -> Widget:
    doors = first.doors

    def door(name: str) -> Widget:
        title, to = _DOORS[name]
        to = DailyPage(first.daily) if to is Place.DAILY else to
        words = Column(
            Label(_(title), "strong", GOLD_LIGHT, lines=1, size=14),
            Label(doors[name], "caption", lines=1, size=11.5),
            gap=0,
        )
        roomy = len(doors) < len(_DOORS) or app.theme.text_scale == 1
        row = Row(roomy and Illustration(f"menu/{name}").sized(52, 46), words.grow())
        if not can_leave:
            return row.grow()
        return Tile(name, partial(app.go, to), row, padding=(8, 5)).grow()

    return Column(Label(_("Play your next rated game here:")), Row(*map(door, doors)), gap=4)


def _summary(app: Shell, seat: Seat | None, now: Rating) -> Widget:
    value, words = str(round(now.value)), _("Finish a rated game, and your rating appears here.")
    if now.games:
        words = _("Give or take {margin}. The more you play, the surer it gets.")
    figure = Label(value, "display", EGGSHELL, align="center", lines=1)
    picture: Widget = Picture(partial(rank_medal, now.rank or 0), 150)
    if now.rank is None:
        face = seat_face(app, seat, 130, "happy") if seat else face_down(app, 80)
        picture = Column(face.grow(), padding=10, ground=cloth("brocade"))
    return Panel(
        picture.grow(),
        Heading(rank_text(now), align="center"),
        bool(now.games) and figure.named(_("Rating {value}").format(value=value)),
        Label(words.format(margin=now.margin), "caption", align="center", lines=3),
        gap=4,
    )


def _how_it_works() -> list[str]:
    return [
        _("The League and today’s deal rate you against others who held the same cards."),
        _("The journey and tables with Rated switched on allow for how good your hand was."),
    ]


def _counted(now: Rating, games: RatedGames) -> str:
    counted = ngettext("{n} rated game.", "{n} rated games.", now.games)
    instant = ngettext(
        "{n} more was won on the deal, and moved nothing.",
        "{n} more were won on the deal, and moved nothing.",
        games.won_on_the_deal,
    )
    left = ngettext(
        "{n} that you left counts as lost until you finish it.",
        "{n} that you left count as lost until you finish them.",
        games.to_finish,
    )
    lost = ngettext(
        "{n} that you left counts as lost for good.",
        "{n} that you left count as lost for good.",
        games.lost_for_good,
    )
    notes = [counted.format(n=number_text(now.games))]
    odd = (instant, games.won_on_the_deal), (left, games.to_finish), (lost, games.lost_for_good)
    notes += [words.format(n=number_text(n)) for words, n in odd if n > 0]
    if now.rank is not None:
        notes.append(_("The band shows where your true strength probably lies."))
    return " ".join(notes)


def _rung(theme: Theme, rank: int, own: int | None) -> Widget:
    """A rank's medal, its name and what it takes. Before a first rank, any may be the one."""
    least, games = RANKS[rank]
    terms, share = str(least or f"< {RANKS[1][0]}"), 1.0
    if games > RANKS[0][1]:
        terms += " · " + ngettext("{n} game", "{n} games", games).format(n=games)
        share = 1.45
    medal = partial(rank_medal, rank, earned=own is None or rank <= own)
    style = theme.caption._replace(weight="semibold", colour=GOLD_LIGHT if rank == own else MUTED)
    return (
        Column(
            Picture(medal, 58 if rank == own else 46).sized(height=56),
            Label(rank_name(rank), style, align="center", lines=1),
            Label(terms, "caption", align="center", lines=1),
            gap=0,
        )
        .read_as(f"{rank_name(rank)}: {terms}")
        .grow(share)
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
