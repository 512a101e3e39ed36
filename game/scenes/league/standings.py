"""A division's table, whose rows slide to their new places after a deal."""

from functools import partial

from pygame import Rect, Surface

from game.characters import character_at
from game.i18n.characters import words_of
from game.i18n.language import _, ngettext
from game.i18n.spoken import sentences
from game.league.season import (
    ME,
    QUALIFIERS,
    TableLine,
    awards,
    division_of,
    is_joint,
    is_seeded,
    move_at,
    rises_in_table,
    shown_places,
    table,
    table_deals,
)
from game.league.words import league_points, ordinal
from game.scenes.league.visit import Visit
from game.storage.league import PLACEMENT, TOP_DIVISION, Season
from game.ui import paint
from game.ui.avatars import seat_face
from game.ui.scene import Shell
from game.ui.theme import (
    BAD,
    EGGSHELL,
    GOLD,
    GOLD_LIGHT,
    GOOD,
    MUTED,
    PANEL_LIGHT,
    WELL,
    Colour,
    Theme,
)
from game.ui.tween import lerp
from game.ui.widgets import Column, Icon, Label, Row, Spacer

_FEW = 7  # So few rows have room for large faces.
_GAIN, _POINTS = 62, 48  # the widths of the two columns of figures


class Standings(Column):
    def __init__(self, app: Shell, visit: Visit, season: Season, moved: float) -> None:
        """`moved` is how far the rows have come from their places before the last deal."""
        self._app, self._visit, self._season, self._moved = app, visit, season, moved
        played, lines = min(len(season.deals), table_deals(season)), table(season)
        before = [line.player for line in table(season, played - 1 if played else 0)]
        self._came_from = [before.index(line.player) for line in lines]
        self._gains = awards(season.deals[played - 1]) if played else ()
        self._slots: list[Rect] = []
        self._places, self._rises = shown_places(season), rises_in_table(season, played)
        rows = (self._row(n, line, played).grow(most=80) for n, line in enumerate(lines, 1))
        super().__init__(*rows, gap=0)
        self.named(_("The league table"))

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self._slots = [row.rect.copy() for row in self.children]
        self.slide(self._moved)

    def slide(self, moved: float) -> None:
        for row, slot, start in zip(self.children, self._slots, self._came_from, strict=False):
            row.place(slot.move(0, round(lerp(self._slots[start].y - slot.y, 0, moved))))

    def _row(self, place: int, line: TableLine, played: int) -> Row:
        season, player = self._season, line.player
        seat, rise = self._visit.seat(season, player), self._rises[player]
        arrow = Icon("arrow_up" if rise > 0 else "arrow_down", 14, GOOD if rise > 0 else BAD)
        is_spared = is_seeded(season, player) and move_at(season, place)
        zone, ink = ("", None) if is_spared else zone_at(season, place)
        # Nobody has a place before the first deal, and in placement only the points matter.
        has_place = played > 0 and season.division != PLACEMENT
        tag = _("Your rival") if player == season.rival and season.division != PLACEMENT else ""
        gain = f"+{self._gains[player]}" if self._gains else ""
        shown = self._places[player]
        number = f"={shown}" if is_joint(self._places, player) else str(shown)
        is_roomy, character = len(self._came_from) <= _FEW, character_at(seat)
        habit = words_of(character).habit if character and is_roomy else ""
        who = Column(
            Label(seat.name, "strong" if player == ME or is_roomy else "body", elide=True, size=14),
            habit and Label(habit, "caption", elide=True),
            gap=0,
        )
        row = Row(
            has_place
            and Label(number, "strong", ink or MUTED, align="right", lines=1, size=14).sized(30),
            (arrow if rise else Spacer(14)).sized(14) if has_place else Spacer(0),
            seat_face(self._app, seat, 56 if is_roomy else 29),
            who.grow(),
            tag and Label(tag, "caption", GOLD_LIGHT, lines=1),
            gain and Label(gain, "caption", align="right", lines=1).sized(_GAIN),
            Label(str(line.points), "strong", EGGSHELL, align="right", lines=1, size=14).sized(
                _POINTS
            ),
            padding=(10, 0),
            ground=partial(_draw_ground, is_own=player == ME, is_even=place % 2 == 0, zone=ink),
        )
        points = league_points(line.points)
        name = f"{ordinal(shown)}, " * has_place + f"{seat.name}, {points}"
        latest = gain and _("{gain} in the last deal").format(gain=gain)
        return row.read_as(sentences(name, latest, tag, zone * has_place))


def headings(season: Season) -> Row:
    """What the table is played for, and the names of its columns."""
    aim, ink = "", zone_at(season, 1)[1]
    if season.division == TOP_DIVISION:
        aim = _("The first {n} play for the Tết cup").format(n=QUALIFIERS)
    elif season.division != PLACEMENT:
        up = division_of(season).moves(len(season.members))[0]
        aim = ngettext("The winner goes up", "The first {n} go up", up).format(n=up)
    name = partial(Label, style="caption", ink=EGGSHELL, align="right", lines=1)
    return Row(
        Label(aim, "strong", ink, lines=1, size=13).grow(),
        bool(season.deals) and name(_("Last deal")).sized(_GAIN),
        name(_("Points")).sized(_POINTS),
        padding=(10, 2),
        ground=_draw_band,
    )


def _draw_band(surface: Surface, rect: Rect, theme: Theme) -> None:
    paint.rounded(surface, rect, (*WELL, 220), theme.s)


def zone_at(season: Season, place: int) -> tuple[str, Colour | None]:
    """What that place in the table leads to, and the colour that marks it."""
    if season.division == TOP_DIVISION and place <= QUALIFIERS:
        return _("To the Tết knock-out"), GOLD
    move = move_at(season, place)
    return (_("Going up"), GOOD) if move > 0 else (_("Going down"), BAD) if move else ("", None)


def _draw_ground(
    surface: Surface, rect: Rect, theme: Theme, is_own: bool, is_even: bool, zone: Colour | None
) -> None:
    if is_own:
        paint.plate(surface, rect, theme, selected=True)
    elif is_even:
        paint.rounded(surface, rect, PANEL_LIGHT, theme.s)
    if zone:
        bar = Rect(rect.x + theme.xs, rect.y + theme.px(6), theme.xs, rect.h - 2 * theme.px(6))
        paint.rounded(surface, bar, zone, bar.w)
