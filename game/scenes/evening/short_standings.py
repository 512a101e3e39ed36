"""The standing in a narrow column, beside the tables or the score pad."""

from itertools import groupby

from game.cast import short_names
from game.evening.knockout import bracket_of
from game.evening.model import Evening
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.modes.evening_words import SeatFor, StandingRow, standing_rows
from game.ui.avatars import seat_face
from game.ui.display import Display
from game.ui.theme import GOLD_LIGHT, Theme
from game.ui.widgets import Label, Row, Scroll, Widget, with_note

_ROOMY = 8
"""More people than this get one line each on the big screen, so that all of them are in sight."""
_HALF_A_COLUMN = 10  # lines


def short_standings(app: Display, evening: Evening, seat_for: SeatFor) -> Widget:
    return Scroll("standing", *standing_lines(app, evening, seat_for), gap=2)


def is_short(people: int, theme: Theme) -> bool:
    """Whether their lines leave half of the column to a picture."""
    lines = people * (2 if people <= _ROOMY else 1)
    return lines * theme.text_scale**2 <= _HALF_A_COLUMN


def standing_lines(app: Display, evening: Evening, seat_for: SeatFor) -> list[Widget]:
    rows = standing_rows(evening, seat_for)

    def line(row: StandingRow) -> Widget:
        name, roomy = short_names([row.player])[0], len(rows) <= _ROOMY
        size = None if roomy else 12.5
        played = row.games.partition(" · ")[0]
        note = " ".join((played, "·", _("Total"), points_text(row.points)))
        about = with_note(name, note, elide=True)
        average = Label(row.average, "strong", align="right", lines=1, size=size)
        place = Label(
            str(row.place or "–"), "strong", GOLD_LIGHT, align="center", lines=1, size=size
        ).sized(22)
        face = seat_face(app, row.player, 30 if roomy else 18)
        return Row(
            place,
            face,
            (about if roomy else Label(name, elide=True, size=size)).grow(),
            not roomy and Label(played, "caption", lines=1, size=11),
            average.sized(None if roomy else 44),
            gap=6,
        )

    def stage(row: StandingRow) -> str:
        return _("By the final") if 0 < row.place <= finalists else row.reached

    bracket, lines = bracket_of(evening), list[Widget]()
    finalists = len(bracket.places) if bracket else 0
    # A knock-out's order is by points only among those who got as far, so it says how far that is.
    for heading, equals in groupby(rows, stage):
        heads = Label("" if lines else _("Points a game"), "caption", align="right", lines=1)
        lines.append(Row(Label(heading, "caption", GOLD_LIGHT, elide=True).grow(), heads))
        lines += (line(row).read_as(row.words) for row in equals)
    return lines
