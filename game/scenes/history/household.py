"""What a household boasts of and teases about: the leaderboard, and each player's moments."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.cards import cards_in, parse_cards
from game.engine.record import Seat
from game.i18n.language import N_, _, ngettext
from game.i18n.numbers import number_text, percent_text, points_text
from game.scenes.names import seat_name
from game.storage.standings import Fact
from game.storage.statistics import Statistics
from game.ui import art, paint
from game.ui.avatars import seat_picture
from game.ui.icons import icon
from game.ui.layout import FILL, centred, columns, grid, inset, rows
from game.ui.scene import Scene
from game.ui.text import draw_text
from game.ui.theme import EGGSHELL, GOLD, GOLD_DARK, GOLD_LIGHT, INK, MUTED, WELL, Theme
from game.ui.widgets.choices import Tabs
from game.ui.widgets.labels import Canvas, CardRow, Label, Panel, Picture, lay_card
from game.ui.widgets.scrolling import VirtualList

_MEDALS = (GOLD, (205, 208, 214), (205, 140, 88))
_COLUMNS: dict[str, tuple[str, Callable[[Statistics], float]]] = {
    "games": (N_("Games"), lambda stats: stats.begun),
    "wins": (N_("Wins"), lambda stats: stats.total.wins),
    "rate": (N_("Win rate"), lambda stats: stats.win_rate),
    "points": (N_("Points"), lambda stats: stats.total.points),
    "streak": (N_("Best streak"), lambda stats: stats.total.best_streak),
    "chops": (N_("Chops"), lambda stats: stats.facts.get(Fact.CHOP, 0)),
}


class Row(NamedTuple):
    player: str
    seat: Seat
    stats: Statistics


def add_leaderboard(
    scene: Scene,
    rect: Rect,
    everyone: Sequence[Row],
    player: str,
    order: str,
    on_order: Callable[[str], object],
    on_player: Callable[[str], object],
) -> None:
    """A click on a column ranks by it, and a click on a row chooses that player."""
    theme, measure = scene.theme, _COLUMNS[order][1]
    listed = [row for row in everyone if row.stats.total.games]
    listed.sort(key=lambda row: -measure(row.stats))
    scores = [measure(row.stats) for row in listed]
    inner = inset(scene.add(Panel(rect)).rect, theme.m)
    head, room = rows(inner, [theme.control, FILL], theme.s)
    names = [(key, _(name)) for key, (name, _measure) in _COLUMNS.items()]
    figures = columns(head, [FILL, head.w * 2 // 3, theme.px(14)])[1]
    heads = scene.add(Tabs("order", figures, names, order, on_order))

    def draw(surface: Surface, at: Rect, index: int) -> None:
        row, left = listed[index], Rect(at.x, at.y, figures.x - at.x, at.h)
        sizes = [theme.px(28), theme.px(38), FILL]
        medal, face, name = columns(inset(left, theme.m, 0), sizes, theme.m)
        _draw_medal(surface, medal, theme, scores.index(scores[index]) + 1)
        surface.blit(seat_picture(scene.app, row.seat, face.w), centred(face, face.w, face.w))
        draw_text(surface, seat_name(scene.app, row.seat), theme.strong, name, elide=True)
        for key, cell in zip(_COLUMNS, heads.cells(), strict=True):
            style = theme.strong.tinted(GOLD_LIGHT) if key == order else theme.body
            place = Rect(cell.x, at.y, cell.w, at.h)
            draw_text(surface, _figure(key, row.stats), style, place, "center", elide=True)

    def choose(index: int) -> None:
        on_player(listed[index].player)

    chosen = next((n for n, row in enumerate(listed) if row.player == player), None)
    height = theme.text_px(52)
    scene.add(VirtualList("leaderboard", room, len(listed), height, draw, choose, choose, chosen))


def add_moments(scene: Scene, rect: Rect, stats: Statistics) -> None:
    theme, facts = scene.theme, stats.facts
    moments = (
        (_("Chops made"), facts.get(Fact.CHOP, 0), "9S 9C 9D 9H"),
        (_("Times chopped"), facts.get(Fact.CHOPPED, 0), "2H"),
        (_("Instant wins"), facts.get(Fact.INSTANT_WIN, 0), "2S 2C 2D 2H"),
        (_("Frozen hands"), facts.get(Fact.FROZEN, 0), "backs"),
        (_("Rotten 2s"), facts.get(Fact.ROTTEN_TWO, 0), "2S 2D"),
        (_("Abandoned games"), stats.abandoned, "door"),
    )
    for (name, times, shown), cell in zip(moments, grid(rect, 3, 2, theme.m), strict=True):
        inner = inset(scene.add(Panel(cell)).rect, theme.l, theme.m)
        lines = [theme.heading.line_height, FILL, theme.caption.line_height]
        top, middle, foot = rows(inner, lines, theme.xs)
        figure, picture = columns(middle, [1.0, 1.0], theme.s)
        picture = centred(picture, picture.w, min(picture.h, theme.px(72)))
        scene.add(Label(top, name, theme.heading))
        style = theme.display.tinted(EGGSHELL if times else MUTED)
        scene.add(Label(figure, number_text(times), style, elide=True))
        scene.add(Label(foot, _how_often(times, stats.begun), theme.caption))
        if shown == "backs":
            scene.add(Canvas(picture, partial(_draw_backs, scene.app.settings.card_back)))
        elif shown == "door":
            door = icon("quit", picture.h * 3 // 4, GOLD)
            scene.add(Picture(columns(picture, [FILL, door.width])[1], door))
        else:
            scene.add(CardRow(picture, cards_in(parse_cards(shown)), "right"))


def _how_often(times: int, games: int) -> str:
    if not times:
        return _("Not yet")
    every = max(1, round(games / times))
    sentence = ngettext("About one in every game", "About one in every {n} games", every)
    return sentence.format(n=number_text(every))


def _figure(column: str, stats: Statistics) -> str:
    value = _COLUMNS[column][1](stats)
    if column == "rate":
        return percent_text(value)
    return points_text(int(value)) if column == "points" else number_text(int(value))


def _draw_medal(surface: Surface, rect: Rect, theme: Theme, place: int) -> None:
    medal = place <= len(_MEDALS)
    paint.disc(surface, rect.center, rect.w / 2, _MEDALS[place - 1] if medal else WELL)
    paint.ring(surface, rect.center, rect.w / 2, GOLD_DARK, theme.hairline)
    style = theme.strong.sized(theme.px(15)).tinted(INK if medal else EGGSHELL)
    draw_text(surface, str(place), style, rect, "center")


def _draw_backs(design: str, surface: Surface, rect: Rect) -> None:
    back = art.card_back(design, max(5, rect.h * 5 // 7))
    for number in reversed(range(6)):
        left = rect.right - back.width - number * max(0, rect.w - back.width) // 5
        lay_card(surface, back, left, rect.y)
