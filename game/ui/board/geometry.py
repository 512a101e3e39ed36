"""Where everything lies on the table. A function of the size and the seats, with no drawing.

From the top down: the opponents behind the far edge, their plates on it, the pile between two
wings for notes, the message, and the hand between two columns for its plate and buttons.
"""

import math
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import Literal, NamedTuple

from pygame import Rect, Vector2

from game.engine.cards import Card, Cards
from game.ui.art import LARGE_INDEX_STRIP
from game.ui.theme import Theme

CARD_SHAPE = 7 / 5
INDEX_STEP = 0.29
"""The share of a card's width that must show for its rank and suit to be read."""
_APART, _LEAST_SIZE = 1.12, 0.95
_SIDES = {2: ("top",), 3: ("left", "right"), 4: ("left", "top", "right")}
_ACROSS = {"bottom": 0, "left": -1, "top": 0, "right": 1}
FIGURE_SCALE, EYES_ABOVE_EDGE = 1.16, 103
"""Design units to each unit of a figure's drawing, and the height of its eyes in the latter."""


class Spot(NamedTuple):
    """A card's centre and width in pixels, and its turn in degrees, anticlockwise."""

    x: float
    y: float
    width: int
    angle: float = 0.0

    def moved(self, dx: float, dy: float) -> "Spot":
        return self._replace(x=self.x + dx, y=self.y + dy)

    def holds(self, point: tuple[int, int], headroom: float = 0.0) -> bool:
        inside = (Vector2(point) - (self.x, self.y)).rotate(self.angle)
        half = self.width * CARD_SHAPE / 2
        return abs(inside.x) <= self.width / 2 and -half - headroom <= inside.y <= half


def far_edge(rect: Rect, x: float) -> float:
    """The height of the table's far edge at `x`: a shallow arc, a third of the way down."""
    return rect.y + rect.h / 3 + 0.08 * (x - rect.centerx) ** 2 / rect.h


class Geometry:
    def __init__(
        self,
        rect: Rect,
        theme: Theme,
        players: int,
        bottom: int,
        clockwise: bool,
        large: bool = False,
        most_cards: int = 13,
        shared_display: bool = False,
        large_index: bool = False,
        crowded: bool = False,
        framed: bool = False,
        revealed: bool = False,
        squeeze: int = 0,
    ) -> None:
        """A `shared_display` never shows a hand, so everything else is drawn larger.

        On a `crowded` table the right wing's note is a long one, and the message keeps clear.
        A `framed` one is part of a page, and leaves no room for buttons or messages.
        When every hand is `revealed`, the plates move forward, and the cards lie behind them.
        The pile gives up `squeeze` pixels at its foot to a tall message.
        """
        self.theme, self.players, self.bottom, self.shared_display = (
            theme,
            players,
            bottom,
            shared_display,
        )
        self.unit = min(rect.w / 860, rect.h / 600, theme.unit)
        # On a very wide screen the players stay within sight of each other.
        self.window = Rect(rect)
        self.rect = rect.inflate(min(0, self.px(1180) - rect.w), 0)
        others = _SIDES[players] if clockwise else _SIDES[players][::-1]
        self.sides = {(bottom + n) % players: side for n, side in enumerate(("bottom", *others))}
        self.margin = self.px(10)
        self.column = self.px(132)
        """The width kept clear on each side of the hand, for its owner's plate and buttons."""
        self._hand_room = min(self.rect.w - 2 * (self.column + self.px(26)), self.px(800))
        self._zoom = min(1.3, (1 + 0.55 * (theme.text_scale - 1)) * (1.2 if large else 1))
        self._index_step = LARGE_INDEX_STRIP if large_index else INDEX_STEP
        widest = int(self._hand_room / (1 + (most_cards - 1) * self._index_step))
        self.hand_width = min(self.px(106 * self._zoom), widest)
        # Larger cards run off the bottom, as a real hand does, rather than crowd the table.
        self.play_line = rect.bottom - self.px(108 if shared_display else 255 - 70 * self._zoom)
        """Cards let go above this are played; below it they are arranged."""
        self.lift = self.px(22 if shared_display else 22 + 85 * (self._zoom - 1))
        self.hand_top = self.play_line + self.lift
        self.carry_step = self.hand_width * (self._index_step + 0.03)
        self.crowded, self._framed, self._squeeze = crowded, framed, squeeze
        self._forward = self.px(24) if revealed else 0
        self.figure_scale = self.unit * FIGURE_SCALE
        """Pixels to each unit of a figure's drawing."""
        self.lettering = max(self.unit, theme.unit * 0.8) * (1.2 if shared_display else 1)
        """The plates' own unit. They shrink less than the cards do, since they hold text."""
        self._spacing = min(max(self.px(250), round(rect.w * 0.26)), self.px(290))
        self._plate_height = round((12 + 24 * theme.text_scale) * self.lettering)
        self._caption_height = theme.text_px(30 if shared_display else 22)
        words = 0 if framed else theme.px(11) + theme.text_px(42 if shared_display else 22)
        top = max(self.plate(seat).bottom for seat in self.sides if seat != bottom) + self.px(1)
        foot = self.play_line - self._caption_height - words - self.px(4)
        tallest = self.px(112 if shared_display else 86 * math.sqrt(self._zoom)) * CARD_SHAPE
        self.pile_room = Rect(0, top, self.px(344), min(round(tallest), foot - top))
        self.pile_room.center = rect.centerx, (top + foot + 1) // 2
        self.pile_width = int(self.pile_room.h / CARD_SHAPE)
        self.centre = Vector2(self.pile_room.center)

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def eyes(self, seat: int) -> Vector2:
        """Between the eyes of an opponent who sits upright."""
        apart = self._spacing * (0.72 if self.players == 3 else 1)
        x = round(self.rect.centerx + _ACROSS[self.sides[seat]] * apart)
        return Vector2(x, round(far_edge(self.window, x) - EYES_ABOVE_EDGE * self.figure_scale))

    def portrait(self, seat: int) -> Rect:
        """An opponent's head, or the round picture on the nearest plate."""
        if seat == self.bottom:
            return portrait_in(self.plate(seat))
        return self._on_figure(seat, -38, -38, 76, 76)

    def plate(self, seat: int) -> Rect:
        """The seat's name, count and points. The nearest one has a portrait standing on it."""
        wide = round((124 + 52 * self.theme.text_scale) * self.lettering)
        wide = min(wide, self._spacing - self.px(14 if self._framed else 60))
        plate = Rect(0, 0, wide, self._plate_height)
        if seat != self.bottom:
            x = self.eyes(seat).x
            return plate.move_to(midtop=(x, far_edge(self.window, x) - self.px(5) + self._forward))
        plate.h = 2 * plate.h
        if self.shared_display:
            return plate.move_to(bottomright=(self.rect.centerx, self.rect.bottom - self.margin))
        left, top = self.rect.x + self.margin, self.rect.bottom - plate.h
        return Rect(left, top - self.px(14 if self._framed else 84), self.column, plate.h)

    def gain(self, seat: int) -> Rect:
        """For the points that a seat has just won or lost."""
        plate, room = self.plate(seat), Rect(0, 0, self.px(56), self.px(36))
        if seat == self.bottom:
            return room.move_to(bottomright=(plate.right, plate.centery - self.px(2)))
        return room.move_to(midleft=(plate.right + self.px(2), plate.centery))

    def speech(self, seat: int) -> Rect:
        """An opponent speaks to the right of their head, and the nearest seat above its plate."""
        if seat == self.bottom:
            plate = self.plate(seat)
            if self.shared_display:
                return Rect(0, 0, self.px(220), plate.h).move_to(topright=plate.move(-8, 0).topleft)
            top = self.wing("left").bottom + self.px(2)
            return Rect(plate.x, top, self.px(154), plate.y - self.px(7) - top)
        head, room = self.portrait(seat), self._on_figure(seat, 45, -62, 0, 102)
        others = (self.portrait(each).x for each in self.sides if each != self.bottom)
        right = min((x for x in others if x > head.x), default=self.rect.right) - self.px(4)
        room.w = min(right - room.x, self.px(240))
        if room.colliderect(self.title()):
            return room.clip(room.move_to(top=self.title().bottom + self.px(2)))
        return room

    def tools(self) -> Rect:
        """The top left corner, for two rows of small buttons."""
        return Rect(self.rect.x + self.margin, self.margin, self.px(156), self.px(76))

    def title(self) -> Rect:
        """The top right corner, for the match's name."""
        room = Rect(0, 0, self.px(168), self.px(48))
        return room.move_to(topright=(self.rect.right - self.margin, self.margin))

    def overhead(self) -> Rect:
        """The wall between the two corners, for one line. A second would hide the faces."""
        left, right = self.tools().right + self.px(6), self.title().x - self.px(6)
        height = self.theme.body.line_height + 2 * self.theme.px(10)
        return Rect(left, self.px(2), right - left, height)

    def wing(self, side: Literal["left", "right"]) -> Rect:
        """The cloth beside the pile, where notes lie. The right one is the longer."""
        outer = self.rect.inflate(-2 * self.margin, 0)
        wide = min(self.pile_room.x - outer.x - self.px(6), self.px(330))
        top = self.pile_room.y + self.px(4)
        if side == "left":
            return Rect(outer.x, top, wide, self.pile_room.bottom + self._forward - top)
        return Rect(outer.right - wide, top, wide, self.play_line - self.px(4) - top)

    def caption(self) -> Rect:
        """The line under the pile. A tall message pushes it up, and the pile makes way."""
        return Rect(self.pile_room.x, self.message().y, self.pile_room.w, self._caption_height)

    @property
    def most_lift(self) -> int:
        """How far the caption may be pushed up, before the pile's cards would be too small."""
        return self.pile_room.h * 2 // 5

    def message(self) -> Rect:
        """Between the pile and the raised cards, where no card ever lies."""
        top = self.pile_room.bottom + self.px(2)
        width = min(self.rect.w - 2 * (self.column + self.px(36)), self.px(640))
        room = Rect(self.rect.centerx - width // 2, top, width, self.play_line - self.px(2) - top)
        if self.crowded:
            room.w = min(room.w, self.wing("right").x - self.px(12) - room.x)
        return room

    def hand(self, groups: Sequence[int]) -> list[Spot]:
        """The fan along the bottom, for groups of these sizes."""
        count, breaks = sum(groups), max(0, len(groups) - 1)
        # Cards shrink a little, if that lets the cloth show between the groups.
        apart = self._hand_room / (1 + breaks * _APART + (count - 1 - breaks) * self._index_step)
        width = min(self.hand_width, max(int(apart), round(self.hand_width * _LEAST_SIZE)))
        room, between = self._hand_room - width, max(1, count - 1)
        spare = max(0.0, room - between * width * self._index_step)
        gap = min(width * (_APART - self._index_step), spare / max(1, breaks))
        step = min(width * 0.5, (room - gap * breaks) / between)
        in_group = (number for number, size in enumerate(groups) for _card in range(size))
        offsets = [index * step + number * gap for index, number in enumerate(in_group)]
        middle, y = (offsets or [0])[-1] / 2, self.hand_top + width * CARD_SHAPE / 2
        return _fan(self.rect.centerx, y, [x - middle for x in offsets], width, self.px(6400))

    def edges(self, groups: Sequence[int]) -> list[Rect]:
        """The strip along the bottom of each group, by which it is taken as a whole."""
        spots = self.hand(groups)
        lefts = [spot.x - spot.width / 2 for spot in spots]
        starts = [round(lefts[first]) for first in accumulate(groups[:-1], initial=0)]
        rights = [round(lefts[last - 1]) + spots[0].width for last in accumulate(groups)]
        ends = [*map(min, rights, (start - self.px(6) for start in starts[1:])), rights[-1]]
        top = self.window.bottom - self.px(24)
        return [Rect(x, top, end - x, self.px(24)) for x, end in zip(starts, ends, strict=True)]

    def held_by(self, seat: int, count: int, face_up: bool = False) -> list[Spot]:
        """Any seat's cards. Opponents fan theirs in one hand, and spread them out to be seen."""
        if seat == self.bottom and not self.shared_display:
            return self.hand([count])
        if seat != self.bottom and not face_up:
            return self._fanned(seat, count)
        room = self._spacing * (1.4 if self.players < 4 else 1) - self.px(14)
        room, widest = (room, 52) if seat == self.bottom else (room - self.px(22), 42)
        width = min(self.px(widest), int(room / (1 + (count - 1) * self._index_step)))
        step = max(min(width * 0.42, room * 0.68 / max(1, count - 1)), width * self._index_step)
        half, plate = step * (count - 1) / 2, self.plate(seat)
        # They lie on the table's edge, clear of the plate and below their owner's shoulders.
        x, y = float(plate.centerx), plate.y - width * CARD_SHAPE / 2 - self.px(4)
        if seat == self.bottom:
            x, y = plate.right + self.margin + half + width * 0.6, plate.centery
        return _fan(x, y, [index * step - half for index in range(count)], width, self.px(2400))

    def grip(self, seat: int) -> Vector2:
        """Where an opponent's thumb holds the fan."""
        return self.eyes(seat) + Vector2(17 * self.card_side(seat), 85) * self.figure_scale

    def card_side(self, seat: int) -> int:
        """The hand with the cards is the one away from the pile: 1 on the right, -1 on the left."""
        return -1 if self.sides[seat] == "left" else 1

    def towards(self, seat: int, other: int) -> float:
        """Which way one seat turns to look at another, from -1 for left to 1 for right."""
        across = _ACROSS[self.sides[other]] - _ACROSS[self.sides[seat]]
        return across * 0.5 if other == self.bottom else max(-1, min(1, across))

    def laid(self, seat: int, cards: Cards, on_top: bool) -> list[Spot]:
        """A play on the pile, a little askew. Beaten plays slip back towards whoever made them."""
        count, rng = cards.bit_count(), Random(cards)
        widest = int((self.pile_room.h - self._squeeze) / CARD_SHAPE)
        width = min(widest, int(self.pile_room.w / (1 + (count - 1) * self._index_step)))
        step = (self.pile_room.w * 0.78 - width) / max(1, count - 1)
        step = min(width * 0.42, max(step, width * self._index_step))
        centre, turn = self.centre - (0, self._squeeze / 2), rng.uniform(-3, 3)
        if not on_top:
            turn, step = rng.choice((-1, 1)) * rng.uniform(5, 12), step * 0.75
            width = round(width * 0.88)
            spare = max(0, self.pile_room.w - width * 1.3 - step * (count - 1)) / 2
            aside = _ACROSS[self.sides[seat]] * 58 + rng.uniform(-24, 24)
            centre.x += min(max(aside * self.unit, -spare), spare)
        slant = min(1, 3 / count)  # a long play lies straighter, or its indices would be hidden
        along = Vector2(step, 0).rotate(-turn * slant)
        points = (centre + along * (index - (count - 1) / 2) for index in range(count))
        return [Spot(p.x, p.y, width, round((turn + rng.uniform(-2, 2)) * slant)) for p in points]

    def card_at(
        self, point: tuple[int, int], groups: Sequence[Sequence[Card]], raised: Cards
    ) -> Card | None:
        """Judged by where the cards rest, so that hovering never changes what is hit."""
        cards = [card for group in groups for card in group]
        spots = self.hand([len(group) for group in groups])
        for card, spot in reversed(list(zip(cards, spots, strict=True))):
            if spot.holds(point, self.lift if raised >> card & 1 else 0):
                return card
        return None

    def _fanned(self, seat: int, count: int) -> list[Spot]:
        width, grip = self.px(35), self.grip(seat)
        step = min(13, 104 / max(1, count - 1))
        # Angles go in steps of two degrees, so that the fans share their pictures.
        turns = [2 * round(step * (n - (count - 1) / 2) / 2) for n in range(count)]
        points = (grip + Vector2(0, -width * 0.66).rotate(turn) for turn in turns)
        return [Spot(p.x, p.y, width, -turn) for p, turn in zip(points, turns, strict=True)]

    def _on_figure(self, seat: int, *box: float) -> Rect:
        """A rectangle in the units of a figure's drawing, measured from between its eyes."""
        return Rect([round(side * self.figure_scale) for side in box]).move(self.eyes(seat))


def portrait_in(plate: Rect) -> Rect:
    """The nearest plate's upper half is left for this."""
    side = round(plate.h * 0.52)
    return Rect(plate.x + side // 8, plate.y, side, side)


def _fan(x: float, y: float, offsets: Sequence[float], width: int, radius: int) -> list[Spot]:
    return [
        Spot(x + dx, y + dx * dx / (2 * radius), width, round(-2 * math.degrees(dx / radius)) / 2)
        for dx in offsets
    ]
