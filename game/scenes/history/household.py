"""The household's leaderboard, and the count of each player's memorable moments."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.cast import AVATARS
from game.engine.cards import cards_in, parse_cards
from game.engine.record import Seat
from game.i18n.language import N_, _, ngettext
from game.i18n.numbers import number_text, percent_text, points_text
from game.scenes.history.page import next_step, remedy
from game.scenes.names import seat_name
from game.storage.standings import Fact
from game.storage.statistics import Statistics
from game.ui import art, layout, paint
from game.ui.avatars import COLOURS, ringed, seat_face
from game.ui.paintings import cloth
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD, GOLD_DARK, GOLD_LIGHT, INK, WELL, Theme
from game.ui.widgets import (
    CardRow,
    Column,
    Decoration,
    Grid,
    Heading,
    Icon,
    Label,
    Layers,
    Panel,
    Row,
    Spacer,
    Tabs,
    VirtualList,
    Widget,
)
from game.ui.widgets.picture import lay_card

_MEDALS = (GOLD, (205, 208, 214), (205, 140, 88))
_COLUMNS: dict[str, tuple[str, Callable[[Statistics], float]]] = {
    "games": (N_("Games"), lambda stats: stats.begun),
    "wins": (N_("Wins"), lambda stats: stats.total.wins),
    "rate": (N_("Win rate"), lambda stats: stats.win_rate),
    "points": (N_("Points"), lambda stats: stats.total.points),
    "streak": (N_("Best streak"), lambda stats: stats.total.best_streak),
    "chops": (N_("Chops"), lambda stats: stats.facts.get(Fact.CHOP, 0)),
}
_MOMENTS = (
    (Fact.CHOP, N_("Chops made"), N_("Beating a 2 with a bomb")),
    (Fact.CHOPPED, N_("Times chopped"), N_("Having a 2 beaten by a bomb")),
    (Fact.INSTANT_WIN, N_("Instant wins"), N_("Winning as the cards are dealt")),
    (Fact.FROZEN, N_("Frozen hands"), N_("Losing without playing a card")),
    (Fact.ROTTEN_TWO, N_("Rotten 2s"), N_("Paying for an unplayed 2")),
)
"""Each says what it is, until it has happened."""


class Contender(NamedTuple):
    player: str
    seat: Seat
    stats: Statistics


def leaderboard(
    app: Shell,
    everyone: Sequence[Contender],
    player: str,
    order: str,
    on_order: Callable[[str], object],
    on_player: Callable[[str], object],
    on_evening: Callable[[], object] | None,
) -> Widget:
    """A click on a column ranks by it, and a click on a row chooses that player."""
    measure = _COLUMNS[order][1]
    listed = [each for each in everyone if each.stats.total.games]
    listed.sort(key=lambda each: -measure(each.stats))
    scores = [measure(each.stats) for each in listed]
    names = [(key, _(name)) for key, (name, _measure) in _COLUMNS.items()]
    heads = Tabs("order", _("Rank by"), names, order, on_order)

    # A small household has the room for larger faces.
    height = max(52, {3: 88, 4: 66}.get(len(listed), 0) / app.theme.text_scale)
    face = height - 14

    def row(index: int) -> Widget:
        _player, seat, stats = listed[index]
        medal = _medal(app.theme, scores.index(scores[index]) + 1)
        name = Label(seat_name(app, seat), "strong", elide=True).grow()
        cells: list[Widget] = [
            Row(medal, seat_face(app, seat, face), name, gap=12, padding=(12, 0))
        ]
        for key, heading in names:
            style = app.theme.strong.tinted(GOLD_LIGHT) if key == order else app.theme.body
            figure = Label(_figure(key, stats), style, align="center", elide=True)
            cells.append(figure.named(f"{heading} {figure.text}"))
        # Each figure is as wide as its heading, and the name takes what is left of them.
        spans, whole = heads.cells(), rows.row_rect(index)
        widths = [spans[0].x - whole.x, *(span.w for span in spans)]
        rest = Spacer().grow(max(1, whole.right - spans[-1].right))
        return Row(*(c.grow(w) for c, w in zip(cells, widths, strict=True)), rest, gap=0)

    def choose(index: int) -> None:
        on_player(listed[index].player)

    chosen = next((n for n, each in enumerate(listed) if each.player == player), None)
    rows = VirtualList(
        "leaderboard", _("Leaderboard"), len(listed), height, row, choose, choose, chosen
    )
    invitation = None
    if len(listed) < len(_MEDALS):
        advice = _("Everyone who plays at this computer gets a place here.") * (len(listed) < 2)
        button = on_evening and remedy(_("Family evening"), on_evening)
        invitation = next_step(_household(), _("Bring the family"), advice, button)
        rows.grow(0)
    return Panel(Row(Spacer(), heads.grow(2.2), Spacer(14), gap=0), rows, invitation, padding=12)


def _household() -> Widget:
    """The portraits that people choose from, gathered on a table."""

    def draw(surface: Surface, rect: Rect) -> None:
        down = 2 if rect.w < 3 * rect.h else 1
        side = min(rect.w // 4, rect.h // down)
        room = layout.centred(rect, 4 * side, down * side)
        cells = (cell for line in layout.rows(room, down) for cell in layout.columns(line, 4))
        for cell, avatar, colour in zip(cells, AVATARS, COLOURS.values(), strict=False):
            face = ringed(avatar, colour, max(8, side * 9 // 10))
            surface.blit(face, face.get_rect(center=cell.center))

    return Column(Decoration(draw).grow(), padding=10, ground=cloth("deck"))


def moments(app: Shell, stats: Statistics, to_finish: int) -> Widget:
    """`to_finish` of the abandoned games can still be finished."""

    def cards(names: str) -> Widget:
        return CardRow(cards_in(parse_cards(names)), 72, "right")

    def moment(name: str, meaning: str, times: int, picture: Widget, note: str = "") -> Widget:
        figure = Label(number_text(times), "display", EGGSHELL, elide=True)
        note = note or (_how_often(times, stats.begun) if times else meaning)
        how_often = Label(note, "caption", lines=1)
        middle = Row(figure.grow(), picture, padding=(14, 4), ground=cloth("deck")).grow()
        middle.read_as(ngettext("{n} time", "{n} times", times).format(n=number_text(times)))
        return Panel(Heading(name), middle, how_often, gap=4, padding=10)

    backs = Decoration(partial(_draw_backs, app.settings.card_back)).sized(height=72)
    pictures = (
        cards("9S 9C 9D 9H").grow(),
        cards("2H"),
        cards("2S 2C 2D 2H").grow(),
        backs.grow(),
        cards("2S 2D"),
    )
    counted = (
        moment(_(name), _(meaning), stats.facts.get(fact, 0), picture)
        for (fact, name, meaning), picture in zip(_MOMENTS, pictures, strict=True)
    )
    left = _("Abandoned games"), _("Rated games left unfinished")
    for_now = _("For now: {n} can still be finished")
    note = for_now.format(n=number_text(to_finish)) if to_finish else ""
    return Grid(*counted, moment(*left, stats.abandoned, Icon("quit", 54), note), across=3, gap=12)


def _how_often(times: int, games: int) -> str:
    every = max(1, round(games / times))
    sentence = ngettext("About one in every game", "About one in every {n} games", every)
    return sentence.format(n=number_text(every))


def _figure(column: str, stats: Statistics) -> str:
    value = _COLUMNS[column][1](stats)
    if column == "rate":
        return percent_text(value)
    return points_text(int(value)) if column == "points" else number_text(int(value))


def _medal(theme: Theme, place: int) -> Widget:
    def draw(surface: Surface, rect: Rect) -> None:
        paint.disc(surface, rect.center, rect.w / 2, _MEDALS[place - 1] if medal else WELL)
        paint.ring(surface, rect.center, rect.w / 2, GOLD_DARK, theme.hairline)

    medal = place <= len(_MEDALS)
    figure = Label(str(place), "strong", INK if medal else EGGSHELL, align="center", lines=1)
    return Layers(Decoration(draw), figure).sized(28, 28)


def _draw_backs(design: str, surface: Surface, rect: Rect) -> None:
    back = art.card_back(design, max(5, rect.h * 5 // 7))
    for number in reversed(range(6)):
        left = rect.right - back.width - number * max(0, rect.w - back.width) // 5
        lay_card(surface, back, left, rect.y)
