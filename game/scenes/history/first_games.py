"""What stands in for the charts while there are too few games to draw them."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n.language import _
from game.i18n.numbers import points_text
from game.i18n.spoken import sentences
from game.scenes.ceremony.small import draw_on_stage
from game.scenes.history.entries import own_seat, podium_steps, standing_note
from game.scenes.history.page import face_down
from game.storage.history import PastGame
from game.ui import paint
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT, MUTED, points_colour
from game.ui.widgets import Button, Canvas, Column, Heading, Label, Layers, Panel, Row, Widget

GAMES_FOR_A_CHART = 5


def as_latest_game(podium: Widget) -> Widget:
    """The picture, with a tag in its corner."""
    words = Label(_("The latest game"), "strong", GOLD_LIGHT, lines=1, size=13)
    tag = Column(words, padding=(10, 3), ground=paint.plate)
    return Layers(podium, Column(tag, padding=8, align="start"))


def first_games(
    app: Shell, games: Sequence[PastGame], player: str, play: Callable[[], object] | None
) -> Widget:
    """The latest of `games`, which comes first, stands on a podium beside a line for each."""
    steps = podium_steps(app, games[0].standings)

    def line(number: int) -> Widget:
        name = _("Game {n}").format(n=number)
        if number > len(games):
            ground = partial(paint.slot, is_next=number == len(games) + 1)
            words = Label(name, ink=MUTED, lines=1, size=13).grow()
            slot = Row(words, face_down(app, 18), padding=(10, 0), ground=ground)
            return slot.read_as(", ".join((name, _("Not yet")))).grow()
        standings = games[-number].standings
        own = standings[own_seat(standings, player)]
        return Row(
            Label(name, lines=1, size=13),
            Label(
                standing_note(own, len(standings)), "strong", align="right", elide=True, size=13
            ).grow(),
            Label(points_text(own.points), "strong", points_colour(own.points), lines=1, size=13),
            padding=(10, 0),
            ground=paint.plate,
        ).grow()

    told = sentences(*(f"{step.name} {step.figure}" for step in steps))
    return Row(
        as_latest_game(Canvas(partial(draw_on_stage, app, steps), told)).grow(2),
        Panel(
            Heading(
                _("Charts begin at {n} games").format(n=GAMES_FOR_A_CHART), "strong", elide=True
            ),
            *map(line, range(1, GAMES_FOR_A_CHART + 1)),
            play and Button("remedy", _("Play a game"), play, "primary", "play"),
            gap=4,
            padding=12,
        ).grow(),
        gap=12,
    )
