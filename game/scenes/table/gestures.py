"""Reads the pointer over a hand: hover, click, double-click, sweep and drag."""

from collections.abc import Callable

import pygame
from pygame import Event, Vector2

from game.engine.cards import Card, Cards, mask_of
from game.scenes.table.hand import Hand
from game.session.arrangement import Side
from game.ui.board.board import Board
from game.ui.board.tableau import Holding

DRAG_UNITS = 8
"""A press that wanders less than this is still a click."""
TREMBLE_UNITS = 4
DOUBLE_CLICK_SECONDS = 0.2
"""From letting go to pressing again. Any slower, and the person has changed their mind."""


class Gestures:
    """A press on a card carries it. A press on the table, or with Shift, sweeps cards up."""

    def __init__(self, board: Board, hand: Hand, play: Callable[[Cards], None]) -> None:
        self.hand = hand
        self._board, self._play = board, play
        self._hovered: Card | None = None
        self._before_click: Cards = 0
        self._clicked: Card | None = None
        self._clicked_at, self._clicked_when = Vector2(), 0.0
        self._edge: int | None = None
        self.cancel()

    def cancel(self) -> None:
        """Let go of whatever is held. The cards spring back."""
        self._pressed_at: Vector2 | None = None
        self._pressed: Card | None = None
        self._pressed_group: tuple[Card, ...] = ()
        self._sweeping = self._double = False
        self._sweep_start: Card | None = None
        self._before_sweep: Cards = 0
        self._carried: tuple[Card, ...] = ()
        self._grip = self._pointer = Vector2()

    def follow(self) -> None:
        """The hand may have changed under the pointer."""
        held = (self._pressed, self._sweep_start, *self._carried, *self._pressed_group)
        if any(card is not None and card not in self.hand.cards for card in held):
            self.cancel()

    @property
    def offered(self) -> Cards:
        """The cards that letting go would play. Those held over the hand are only being moved."""
        return mask_of(self._carried) if self._gap() is None else 0

    def holding(self) -> Holding:
        hand, grip = self.hand, self._pointer + self._grip
        keyboard = self._board.app.keyboard and hand.cursor in hand.cards
        return Holding(
            hand.groups,
            hand.selected,
            hovered=hand.cursor if keyboard else self._hovered,
            cursor=hand.cursor if keyboard else None,
            carried=self._carried,
            grip=(grip.x, grip.y),
            gap=self._gap(),
            edge=self._edge,
        )

    def handle(self, event: Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            self._move(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press(event.pos, event.clicks)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.cancel()
            self.hand.player.select(0)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(event.pos)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.cancel()
        elif event.type == pygame.WINDOWLEAVE:
            self._hovered = self._edge = None
        else:
            return False
        return True

    def _card_at(self, position: tuple[int, int]) -> Card | None:
        if self._edge_at(position) is not None:
            return None
        return self._board.geometry.card_at(position, self.hand.groups, self.hand.selected)

    def _edge_at(self, position: tuple[int, int]) -> int | None:
        sizes = list(map(len, self.hand.groups))
        edges = self._board.geometry.edges(sizes) if len(sizes) > 1 else []
        return next((n for n, edge in enumerate(edges) if edge.collidepoint(position)), None)

    def _press(self, position: tuple[int, int], clicks: int) -> None:
        self.cancel()
        self._pressed_at, self._pressed = Vector2(position), self._card_at(position)
        if (edge := self._edge_at(position)) is not None:
            self._pressed_group = self.hand.groups[edge]
            return
        self._sweeping = self._pressed is None or bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        self._sweep_start, self._before_sweep = self._pressed, self.hand.selected
        # The system also counts a quick click on the next card as a double. The first click may
        # have moved its card from under the pointer, so staying put is enough.
        stayed = self._clicked_at.distance_to(position) < self._board.geometry.px(TREMBLE_UNITS)
        same = stayed or self._pressed == self._clicked
        app = self._board.app
        quick = app.settings.double_click and app.time - self._clicked_when <= DOUBLE_CLICK_SECONDS
        self._double = clicks == 2 and quick and same and self._clicked in self.hand.cards

    def _move(self, position: tuple[int, int]) -> None:
        self._pointer = Vector2(position)
        if self._pressed_at is None:
            self._hovered, self._edge = self._card_at(position), self._edge_at(position)
            return
        near = self._pressed_at.distance_to(position) < self._board.geometry.px(DRAG_UNITS)
        if near or self._carried:
            return
        self._double = False
        if self._sweeping:
            self._sweep(position)
        elif group := self._pressed_group:
            self._pick_up(group[0], mask_of(group), self._pressed_at)
        elif (card := self._pressed) is not None:
            chosen = self.hand.selected if self.hand.selected >> card & 1 else 1 << card
            self._pick_up(card, chosen, self._pressed_at)

    def _sweep(self, position: tuple[int, int]) -> None:
        self._pressed = None
        reached = self._board.geometry.card_at(position, self.hand.groups, 0)
        if reached is None:
            return
        if self._sweep_start is None:
            self._sweep_start = reached
        cards = self.hand.cards
        first, last = sorted((cards.index(self._sweep_start), cards.index(reached)))
        self.hand.player.select(self._before_sweep ^ mask_of(cards[first : last + 1]))

    def _pick_up(self, card: Card, chosen: Cards, pressed_at: Vector2) -> None:
        hand, geometry, self._edge = self.hand, self._board.geometry, None
        self._carried = tuple(held for held in hand.cards if chosen >> held & 1)
        spot = geometry.hand(list(map(len, hand.groups)))[hand.cards.index(card)]
        along = (len(self._carried) - 1) / 2 - self._carried.index(card)
        rise = geometry.lift * (1 if hand.selected >> card & 1 else 0.4)
        self._grip = Vector2(spot.x + along * geometry.carry_step, spot.y - rise) - pressed_at

    def _gap(self) -> int | None:
        geometry, x, y = self._board.geometry, *self._pointer
        if not self._carried or y < geometry.play_line or not geometry.window.collidepoint(x, y):
            return None
        spots, count = geometry.hand(list(map(len, self.hand.groups))), len(self._carried)
        middles = [(a.x + b.x) / 2 for a, b in zip(spots, spots[count - 1 :], strict=False)]
        return min(range(len(middles)), key=lambda at: abs(middles[at] - x - self._grip.x))

    def _side(self, gap: int) -> Side:
        """Cards join the nearer neighbour. Drawn well clear of the hand, they stand apart."""
        hand, geometry = self.hand, self._board.geometry
        spots, x = geometry.hand(list(map(len, hand.groups))), self._pointer.x + self._grip.x
        left, right = spots[gap].x, spots[gap + len(self._carried) - 1].x
        whole = len(self._carried) > 1 and self._carried in hand.groups
        if whole or abs(x - (left + right) / 2) > 0.6 * geometry.hand_width:
            return "apart"
        return "left" if x < (left + right) / 2 else "right"

    def _release(self, position: tuple[int, int]) -> None:
        self._move(position)
        carried, gap, card, double = self._carried, self._gap(), self._pressed, self._double
        clicked, self._clicked, group = self._clicked, None, self._pressed_group
        side = "left" if gap is None else self._side(gap)
        self.cancel()
        self._hovered = None if carried else self._card_at(position)
        if gap is not None:
            self.hand.player.move(carried, gap, side)
            self._board.app.sound.play("slide")
        elif carried:
            if self._board.geometry.window.collidepoint(position):
                self._play(mask_of(carried))
        elif double and clicked is not None:
            if self._before_click >> clicked & 1:
                self.hand.player.select(self._before_click)
            self._play(self.hand.selected)
        elif group:
            self.hand.player.toggle(mask_of(group))
        elif card is not None:
            self._before_click, self._clicked = self.hand.selected, card
            self._clicked_at, self._clicked_when = Vector2(position), self._board.app.time
            self.hand.player.toggle(1 << card)
