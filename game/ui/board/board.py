"""Shows any view in a rectangle, and animates the change from one view to the next."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface, Vector2

from game.cast import short_names, told_apart
from game.engine.cards import DECK, Cards, in_order
from game.engine.record import Seat
from game.engine.view import View
from game.ui.board import plates
from game.ui.board.deal import Deal
from game.ui.board.geometry import CARD_SHAPE, Geometry, Spot
from game.ui.board.pictures import Deck, prepare_face
from game.ui.board.seating import Seating
from game.ui.board.sprites import Sprites
from game.ui.board.tableau import Holding, Tableau, tableau
from game.ui.display import Display
from game.ui.theme import GOLD_LIGHT, INK


class Board:
    def __init__(self, app: Display, rect: Rect, seats: Sequence[Seat]) -> None:
        self.app, self.seats = app, told_apart(seats)
        self.names = short_names(self.seats)
        self.sprites = Sprites()
        self.seating = Seating(app)
        self.shake = Vector2()
        self.geometry = Geometry(rect, app.theme, len(seats), 0, clockwise=True)
        self._rect = Rect(rect)
        self._dirty: list[Rect] = []
        self._view: View | None = None
        self._hands: Sequence[Cards] | None = None
        self._holding: Holding | None = None
        self._swept = False
        self._deal: Deal | None = None
        self._ready: tuple[Deck | None, Cards] = None, 0
        self._caption = ""

    @property
    def dealing(self) -> bool:
        return self._deal is not None

    @property
    def prepared(self) -> bool:
        """Whether every face has been drawn, so that a still table has nothing left to do."""
        return self._ready == (self._deck(), DECK)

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
        show_turn: bool = True,
    ) -> None:
        """`hands` lays every seat's cards face up, and `raised` lifts some of the bottom hand.

        Unless `swept` says otherwise, a finished trick is cleared once its winner is to lead.
        """
        self._dirty += self._labelled_areas()
        self._view, self._hands = view, hands or view.shown
        self._swept = view.leading if swept is None else swept
        own = self._hands[bottom] if self._hands else view.hand if view.seat == bottom else 0
        if holding is None and own:
            holding = Holding((tuple(in_order(own, view.rules.suits)),), selected=raised)
        self._holding = holding
        # While the cards are being dealt, the plates must not tell how the deal turns out.
        empty = (0,) * view.players
        public = view._replace(turn=0, result=None, stuck=(), counts=empty) if self._deal else view
        turn = view.turn if show_turn and not self._deal else None
        self.seating.plates = [
            plates.plate_of(
                public, seat, player, totals[seat] if totals else None, seat == turn, self._swept
            )
            for seat, player in enumerate(self.seats)
        ]
        self._caption = plates.caption_of(view, self.names, self._swept)
        self._lay_out(bottom)

    def hold(self, holding: Holding) -> None:
        """Change only how the bottom hand is held."""
        before, self._holding = self._holding, holding
        if holding != before:
            if holding.cursor is not None or (before and before.cursor is not None):
                self._dirty.append(self._hand_area())
            self._chase()

    def deal(self, counts: Sequence[int], dealer: int) -> None:
        """Shuffle, cut and deal before the view is shown."""
        self._deal, self.sprites = Deal(counts, dealer), Sprites()
        self._dirty.append(self._rect)

    def skip_deal(self) -> None:
        self._deal = None
        self._chase()
        self.sprites.settle()

    def resize(self, rect: Rect) -> None:
        if rect != self._rect or self.app.theme is not self.geometry.theme:
            self._rect = Rect(rect)
            self._lay_out(self.geometry.bottom)
            self.settle()

    def settle(self) -> None:
        """Put every card in its place at once."""
        self.sprites.settle()
        self.seating.settle()
        self._dirty.append(self._rect)

    def advance_deal(self, dt: float) -> None:
        if self._deal is None:
            return
        for sound in self._deal.step(dt * self.app.settings.speed):
            self.app.sound.play(sound)
        self._deal = None if self._deal.done else self._deal
        self._chase()
        self._prepare_a_face(self._view.hand if self._view else 0)

    def update(self, dt: float) -> list[Rect]:
        """Move on by `dt` seconds, and return the areas to draw again."""
        dt *= self.app.settings.speed
        dirty = self.sprites.update(dt, self._deck(), self.shake) + self.seating.update(dt)
        dirty, self._dirty = dirty + self._dirty, []
        if not dirty:
            self._prepare_a_face(DECK)
        return dirty

    def draw(self, surface: Surface) -> None:
        if self._dirty:
            # Drawn before any update, as under a dialog or straight after a resize.
            for area in self.sprites.update(0.0, self._deck(), self.shake):
                self.app.invalidate(area)
        theme, clip = self.app.theme, surface.get_clip()
        if self._caption and clip.colliderect(room := self.geometry.caption()):
            plates.draw_caption(surface, theme, room, self._caption)
        self.sprites.draw(surface, carried=False)
        self.seating.draw(surface)

    def draw_carried(self, surface: Surface) -> None:
        """What passes over everything else: the cards under the pointer, and the keys' cursor."""
        self.sprites.draw(surface, carried=True)
        cursor = self._holding.cursor if self._holding and not self._deal else None
        if cursor is not None:
            self._draw_cursor(surface, self.sprites.places[cursor].spot)

    def _draw_cursor(self, surface: Surface, spot: Spot) -> None:
        size = self.geometry.px(8)
        above = Vector2(-0.35, -CARD_SHAPE / 2).rotate(-spot.angle) * spot.width - (0, size * 1.3)
        for colour, reach in ((INK, size * 1.5), (GOLD_LIGHT, size)):
            corners = [above + spot[:2] + Vector2(0, reach).rotate(turn) for turn in (0, 120, 240)]
            pygame.draw.polygon(surface, colour, corners)
            pygame.draw.aalines(surface, colour, True, corners)

    def _prepare_a_face(self, wanted: Cards) -> None:
        """Drawing a face takes most of a frame, so it is done ahead, one at a time."""
        deck = self._deck()
        ready = self._ready[1] if self._ready[0] == deck else 0
        if unready := wanted & ~ready:
            prepare_face(deck, unready.bit_length() - 1)
            self._ready = deck, ready | 1 << unready.bit_length() - 1

    def _deck(self) -> Deck:
        settings = self.app.settings
        return Deck(settings.card_back, settings.four_colour, self.geometry.hand_width)

    def _lay_out(self, bottom: int) -> None:
        clockwise = self._view is None or self._view.rules.direction == "clockwise"
        self.geometry = Geometry(self._rect, self.app.theme, len(self.seats), bottom, clockwise)
        if self._view:
            self.seating.head_for(self.geometry)
        self._dirty += self._labelled_areas()
        self._chase()

    def _labelled_areas(self) -> list[Rect]:
        areas = self.seating.areas
        if self._holding and self._holding.cursor is not None:
            areas.append(self._hand_area())
        return [*areas, self.geometry.caption()]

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
            places = tableau(geometry, view, self._hands, self._holding, self._swept)
        taker = view.pile[0].seat if view.pile and not view.leading else view.turn
        exit_point = geometry.plate(taker).center if view.pile and taker is not None else None
        x, y = exit_point or geometry.centre
        self.sprites.chase(places, Spot(x, y, geometry.px(16), 40))
