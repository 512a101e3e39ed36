"""Shows any view in a rectangle, and animates the change from one view to the next."""

from collections.abc import Sequence

from pygame import Rect, Surface, Vector2

from game.cast import short_names, told_apart
from game.engine.cards import Cards, in_order
from game.engine.events import Event
from game.engine.record import Seat
from game.engine.view import View
from game.i18n.plates import Plate, plates_of
from game.i18n.plays import name_play
from game.journey.tables import table_for
from game.ui import paint, text
from game.ui.board.deal import DealAnimation
from game.ui.board.figures import Figures
from game.ui.board.geometry import CARD_SHAPE, Geometry, Spot
from game.ui.board.pictures import Deck, prepare_face
from game.ui.board.plates import Plates
from game.ui.board.scenery import Scenery
from game.ui.board.sprites import Sprites
from game.ui.board.tableau import Holding, Marks, Tableau, tableau
from game.ui.display import Display
from game.ui.theme import GOLD, GOLD_DARK, GOLD_LIGHT, INK


class Board:
    def __init__(
        self, app: Display, rect: Rect, seats: Sequence[Seat], framed: bool = False
    ) -> None:
        """A `framed` board is part of a page, with no buttons or messages on it."""
        self._framed = framed
        self.app, self.seats = app, told_apart(seats)
        self.names = short_names(self.seats)
        self.sprites = Sprites()
        self.plates = Plates(app, totals=not framed)
        self.figures = Figures(app, len(seats))
        self.scenery = Scenery(table_for(app.settings.table))
        self.crowded = False
        """Keeps the message clear of a long note on the right."""
        self.shared_display = False
        """Lays the table out to be read from across a room, with no hand on it."""
        self.caption_lift: int | None = 0
        """How far the pile's caption makes way for a message. None hides it."""
        self.shake = Vector2()
        self.geometry = Geometry(rect, app.theme, len(seats), 0, clockwise=True)
        self._rect = Rect(rect)
        self._dirty: list[Rect] = []
        self._view: View | None = None
        self._hands: Sequence[Cards] | None = None
        self._holding: Holding | None = None
        self._marks: Marks = {}
        self._swept = False
        self._fanned: set[int] = set()
        self._deal: DealAnimation | None = None
        self._ready: tuple[Deck | None, Cards] = None, 0
        self._caption, self._squeeze = "", 0
        self._drawn = False
        """Until the first `draw`, no pictures are made, so that a fade can spread the work."""

    @property
    def dealing(self) -> bool:
        return self._deal is not None

    @property
    def prepared(self) -> bool:
        """Whether every face has been drawn, so that a still table has nothing left to do."""
        return self._ready == (self.deck(), self._faces)

    @property
    def _faces(self) -> Cards:
        return self._view.rules.description.deck if self._view else 0

    def show(
        self,
        view: View,
        bottom: int,
        hands: Sequence[Cards] | None = None,
        raised: Cards = 0,
        totals: Sequence[int] | None = None,
        *,
        holding: Holding | None = None,
        swept: bool | None = None,
        plates: Sequence[Plate] = (),
        marks: Marks | None = None,
        story: Sequence[Event] = (),
    ) -> None:
        """`hands` lays every seat's cards face up, and `raised` lifts some of the bottom hand.

        Unless `swept` says otherwise, a finished trick is cleared once its winner is to lead.
        The opponents act out the `story`, which is the game's public events so far.
        """
        self._dirty += self._labelled_areas()
        if not self._view or view.pile != self._view.pile:
            self._squeeze = 0
        self._view, self._hands = view, hands or view.shown
        self._swept = view.leading if swept is None else swept
        own = self._hands[bottom] if self._hands else view.hand if view.seat == bottom else 0
        if holding is None and own:
            holding = Holding((tuple(in_order(own, view.rules.suits)),), selected=raised)
        self._holding, self._marks = None if self.shared_display else holding, marks or {}
        totals = totals or (0,) * view.players
        if self._deal:  # The plates must not tell how the deal turns out.
            plates = [Plate(seat, player) for seat, player in enumerate(self.seats)]
            story = ()
        self.plates.show(
            plates or plates_of(view, self.seats, totals, view.turn, self._swept), totals
        )
        self.figures.show(story, self.plates.plates)
        self._caption = ""
        if view.pile and not self._swept:
            self._caption = f"{self.names[view.pile[-1].seat]}: {name_play(view.pile[-1].play)}"
        self._lay_out(bottom)

    def count(self, totals: Sequence[int]) -> None:
        """Change only the scores on the plates."""
        self.plates.show(self.plates.plates, totals)

    def hold(self, holding: Holding) -> None:
        """Change only how the bottom hand is held."""
        before, self._holding = self._holding, holding
        if holding != before:
            if _hand_markings(holding) != _hand_markings(before):
                self._dirty.append(self._hand_area())
            self._chase()

    def deal(self, view: View, dealer: int) -> None:
        """Shuffle, cut and deal before the view is shown."""
        self._deal = DealAnimation(view.dealt, dealer, view.rules.description.deck.bit_count())
        self.sprites = Sprites()
        self._dirty.append(self._rect)

    def skip_deal(self) -> None:
        self._deal = None
        self._chase()
        self.sprites.settle()

    def resize(self, rect: Rect) -> None:
        if rect != self._rect or self.app.theme is not self.geometry.theme:
            self._rect, self._squeeze = Rect(rect), 0
            self._lay_out(self.geometry.bottom)
            self.settle()

    def crowd(self, crowded: bool) -> None:
        if crowded != self.crowded:
            self.crowded = crowded
            self._dirty.append(self.geometry.message().inflate(self.app.theme.l, self.app.theme.l))
            self._lay_out(self.geometry.bottom)

    def make_way(self, height: int) -> None:
        """Shrink the pile from its foot. It stays so until the next play, rather than fidget."""
        height = min(height, self.geometry.most_lift)
        if height > self._squeeze and self._view and not self._view.over:
            self._squeeze = height
            self._lay_out(self.geometry.bottom)

    def settle(self) -> None:
        """Put every card in its place at once."""
        self.sprites.settle()
        self.plates.settle()
        self.figures.settle()
        self._dirty.append(self._rect)

    def advance_deal(self, dt: float) -> None:
        if self._deal is None:
            return
        for sound in self._deal.step(dt * self.app.settings.speed):
            self.app.sound.play(sound)
        self._deal = None if self._deal.done else self._deal
        self._chase()
        self._prepare_a_face(self._view.hand if self._view and self._drawn else 0)

    def update(self, dt: float, busy: bool = False) -> list[Rect]:
        """Move on by `dt` seconds, and return the areas to draw again.

        A `busy` frame has other things moving in it, and no time to spare for later pictures.
        """
        if not self._drawn:
            return [self._rect]
        dirty = self._move(dt) + self.plates.update(dt * self.app.settings.speed)
        dirty, self._dirty = dirty + self._dirty, []
        if not (dirty or busy):
            self._prepare_a_face(self._faces)
        return dirty

    def breathe(self, dt: float) -> list[Rect]:
        """The opponents' small signs of life, which are all that moves at a table at rest."""
        self.figures.breathe(dt)
        return self._pose(0.0)

    def _pose(self, dt: float) -> list[Rect]:
        return self.figures.update(dt, self.geometry, self._fanned, self.plates.moods)

    def draw_table(self, surface: Surface) -> None:
        """Draw the place, with the opponents sitting between its two layers."""
        if self._dirty:
            # Drawn before any update, as under a dialog or straight after a resize.
            for area in self._move(0.0):
                self.app.invalidate(area)
        self.scenery.draw_behind(surface, self._rect)
        self.figures.draw(surface, "body")
        self.scenery.draw_surface(surface, self._rect)
        self.figures.draw(surface, "arms")

    def draw(self, surface: Surface) -> None:
        """Draw what lies on the table. `draw_table` comes first."""
        self.sprites.draw(surface, carried=False)
        self.figures.draw(surface, "grip")
        if self._caption and self.caption_lift is not None:
            self._draw_caption(surface, self.geometry.caption().move(0, -self.caption_lift))
        if self._holding and len(self._holding.groups) > 1 and not self._deal:
            self._draw_edges(surface, self._holding)
        self.plates.draw(surface)
        self._drawn = True

    def draw_carried(self, surface: Surface) -> None:
        """What passes over everything else: the cards under the pointer, and the keys' cursor."""
        self.sprites.draw(surface, carried=True)
        cursor = self._holding.cursor if self._holding and not self._deal else None
        if cursor is not None:
            self._draw_cursor(surface, self.sprites.places[cursor].spot)

    def _move(self, dt: float) -> list[Rect]:
        dirty = self._pose(dt)
        dt *= self.app.settings.speed
        return dirty + self.sprites.update(dt, self.deck(), self.shake, self.figures.fans)

    def _draw_caption(self, surface: Surface, room: Rect) -> None:
        theme = self.app.theme
        if surface.get_clip().colliderect(room):
            style = theme.strong.sized(theme.text_px(19 if self.shared_display else 13))
            pill = room.inflate(min(0, text.width(self._caption, style) + 2 * theme.m - room.w), 0)
            paint.rounded(surface, pill, (*INK, 232), pill.h, (*GOLD, 70), theme.hairline)
            words = pill.inflate(-theme.m, 0)
            text.draw_text(surface, self._caption, style, words, "center", elide=True)

    def _draw_edges(self, surface: Surface, holding: Holding) -> None:
        px = self.geometry.px
        for number, edge in enumerate(self.geometry.edges(list(map(len, holding.groups)))):
            lit = number == holding.edge
            bar = Rect(edge.x + px(3), edge.bottom - px(15), edge.w - px(6), px(10))
            top, foot = (GOLD_LIGHT, GOLD) if lit else (GOLD, GOLD_DARK)
            paint.rounded(surface, bar.inflate(0, px(4) * lit), top, bar.h, INK, px(1), foot)

    def _draw_cursor(self, surface: Surface, spot: Spot) -> None:
        size = self.geometry.px(8)
        above = Vector2(-0.35, -CARD_SHAPE / 2).rotate(-spot.angle) * spot.width - (0, size * 1.3)
        above.y = max(above.y, self.geometry.play_line - size / 4 - spot.y)  # below the message
        for colour, reach in ((INK, size * 1.5), (GOLD_LIGHT, size)):
            corners = [above + spot[:2] + Vector2(0, reach).rotate(turn) for turn in (0, 120, 240)]
            paint.polygon(surface, corners, colour)

    def _prepare_a_face(self, wanted: Cards) -> None:
        """Drawing a face takes most of a frame, so it is done ahead, one at a time."""
        deck = self.deck()
        ready = self._ready[1] if self._ready[0] == deck else 0
        if unready := wanted & ~ready:
            prepare_face(deck, unready.bit_length() - 1)
            self._ready = deck, ready | 1 << unready.bit_length() - 1

    def deck(self) -> Deck:
        settings = self.app.settings
        width = self.geometry.hand_width
        return Deck(settings.card_back, settings.four_colour, width, settings.large_index)

    def _lay_out(self, bottom: int) -> None:
        clockwise = self._view is None or self._view.rules.direction == "clockwise"
        self.geometry = Geometry(
            self._rect,
            self.app.theme,
            len(self.seats),
            bottom,
            clockwise,
            self.app.settings.large_cards,
            max((13, *self._view.dealt)) if self._view else 13,
            self.shared_display,
            self.app.settings.large_index,
            self.crowded,
            self._framed,
            any(self._hands or ()) and not self._deal,
            self._squeeze,
        )
        if self._view:
            self.plates.head_for(self.geometry)
        self._dirty += self._labelled_areas()
        self._chase()

    def _labelled_areas(self) -> list[Rect]:
        caption = self.geometry.caption()
        caption.union_ip(caption.move(0, -self.geometry.most_lift))
        return [caption, self._hand_area()] if _hand_markings(self._holding) else [caption]

    def _hand_area(self) -> Rect:
        top = self.geometry.play_line - self.geometry.px(28)
        return Rect(self._rect.x, top, self._rect.w, self._rect.bottom - top)

    def _chase(self) -> None:
        geometry, view = self.geometry, self._view
        if view is None:
            return
        places: Tableau
        if self._deal:
            places = self._deal.places(geometry)
        else:
            places = tableau(geometry, view, self._hands, self._holding, self._swept, self._marks)
        self._fanned = {place.seat for place in places.values() if place.fanned}
        taker = view.pile[0].seat if view.pile and not view.leading else view.turn
        exit_point = geometry.plate(taker).center if view.pile and taker is not None else None
        x, y = exit_point or geometry.centre
        self.sprites.chase(places, Spot(x, y, geometry.px(16), 40))


def _hand_markings(holding: Holding | None) -> object:
    """What is drawn round a hand besides its cards, if anything is."""
    if holding is None or (holding.cursor is None and len(holding.groups) < 2):
        return None
    return holding.cursor, holding.groups, holding.edge
