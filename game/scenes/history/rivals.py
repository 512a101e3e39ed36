"""A person's record against everyone whom they have played: the household and the characters."""

from collections.abc import Callable
from functools import partial

from game.characters import roster
from game.engine.record import Seat
from game.i18n.language import _
from game.i18n.numbers import number_text
from game.places import CharacterCard, Journey, Place
from game.scenes.history import charts
from game.scenes.history.entries import games_text
from game.scenes.history.page import empty_state, next_step, remedy
from game.scenes.history.record_page import RecordPage
from game.scenes.names import seat_name
from game.storage.statistics import Tally
from game.ui.avatars import seat_face
from game.ui.text import Align
from game.ui.theme import GOLD, MUTED, PANEL, PLAYER_COLOURS, Colour, mix
from game.ui.widgets import (
    Button,
    Column,
    Decoration,
    Grid,
    Label,
    Panel,
    Row,
    Scroll,
    Tile,
    Toggle,
    Widget,
)

_ACROSS = 4


class RivalsScene(RecordPage):
    part = "rivals"
    rated_only = False

    def load(self) -> None:
        super().load()
        stats = self.history.statistics(self.player, self.rated_only)
        self._people, self._characters = stats.rivals, stats.characters

    def loaded_content(self) -> Widget:
        go, everyone = self.app.go, partial(self.app.go, Place.CHARACTERS)
        tiles = [
            self._rivalry(key, self.players[key], tally, partial(self.choose_player, key))
            for key, tally in self._people.items()
            if key in self.players
        ]
        tiles += [
            self._rivalry(key, roster()[key].seat, tally, partial(go, CharacterCard(key)))
            for key, tally in self._characters.items()
            if key in roster()
        ]
        if not (tiles or self.rated_only):
            advice = _("Finish a game against a character or another person, and it counts here.")
            return empty_state(_("No rivals yet"), advice, remedy(_("Characters"), everyone))
        top = Row(
            Label(_("How often each finished ahead of the other")).grow(),
            Toggle("rated", _("Rated"), self.rated_only, self._narrow),
            Button("characters", _("Characters"), everyone, icon="people"),
            gap=20,
        )
        if not tiles:
            return Column(Panel(top, Label(_("No rated games"), align="center"), gap=12))
        rivals = Scroll("rivals", Grid(*tiles, across=min(len(tiles), _ACROSS), gap=10))
        if len(tiles) > _ACROSS:
            return Column(Panel(top, rivals, gap=12))
        advice = _("Finish a game against a character or another person, and it counts here.")
        travel = not self.over_table and remedy(_("The journey"), partial(go, Journey()))
        more = next_step("journey", _("Meet more rivals"), advice, travel)
        return Panel(top, rivals.grow(0), more, gap=12)

    def _narrow(self, rated_only: bool) -> None:
        self.rated_only = rated_only
        self.load()

    def _rivalry(self, key: str, rival: Seat, tally: Tally, opening: Callable[[], object]) -> Tile:
        ties = tally.games - tally.wins - tally.losses
        colours = GOLD, mix(MUTED, PANEL, 0.5), PLAYER_COLOURS[3]
        counts = zip((tally.wins, ties, tally.losses), colours, strict=True)
        parts = [(count / tally.games, colour) for count, colour in counts]
        ahead, behind = number_text(tally.wins), number_text(tally.losses)
        note = games_text(tally.games)
        if ties:
            note += " · " + _("{n} tied").format(n=number_text(ties))
        person = self.store.person
        is_own = person is not None and person.id == self.player
        own = _("You") if is_own else seat_name(self.app, self.players[self.player])
        about = Column(
            Label(seat_name(self.app, rival), "heading", align="center", elide=True),
            Row(
                _side(own, ahead, colours[0], "left"),
                _side(_("Them"), behind, colours[2], "right"),
                gap=4,
            ),
            Decoration(partial(charts.draw_bar, parts=parts)).sized(height=8),
            Label(note, "caption", align="center", lines=1),
            gap=2,
        )
        mood = "sad" if tally.wins > tally.losses else "happy" if tally.losses else "neutral"
        face = seat_face(self.app, rival, 104, mood)
        return Tile(f"rival-{key}", opening, face, about, gap=4, padding=12)


def _side(who: str, games: str, ink: Colour, align: Align) -> Widget:
    """It stands over its own end of the bar, in that end's colour."""
    name = Label(who, "caption", ink, align=align, elide=True)
    figure = Label(games, "heading", ink, align=align, lines=1)
    parts = (figure, name.grow()) if align == "left" else (name.grow(), figure)
    return Row(*parts, gap=5).read_as(f"{who}: {games}").grow()
