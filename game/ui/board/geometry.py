"""Where everything lies on the table. A function of the size and the seats, with no drawing."""

import math
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from pygame import Rect, Vector2

from game.engine.cards import Card, Cards
from game.ui.art import LARGE_INDEX_STRIP
from game.ui.theme import Theme

CARD_SHAPE = 7 / 5
INDEX_STEP = 0.29
"""The share of a card's width that must show for its rank and suit to be read."""
_APART, _LEAST_SIZE = 1.12, 0.95
_SIDES = {2: ("top",), 3: ("left", "right"), 4: ("left", "top", "right")}
_TOWARDS = {"bottom": (0, 1), "left": (-1, 0), "top": (0, -1), "right": (1, 0)}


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
    ) -> None:
        """A `shared_display` never shows a hand, so everything else is drawn larger."""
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
        self.margin, self.lift = self.px(10), self.px(24)
        self.column = self.px(132)
        """The width kept clear on each side of the hand, for its owner's plate and buttons."""
        self._hand_room = min(self.rect.w - 2 * (self.column + self.px(26)), self.px(800))
        self._zoom = min(1.3, (1 + 0.55 * (theme.text_scale - 1)) * (1.2 if large else 1))
        self._index_step = LARGE_INDEX_STRIP if large_index else INDEX_STEP
        widest = int(self._hand_room / (1 + (most_cards - 1) * self._index_step))
        self.hand_width = min(self.px(106 * self._zoom), widest)
        self.pile_width = self.px(112 if shared_display else 86 * math.sqrt(self._zoom))
        # Larger cards run off the bottom, as a real hand does, rather than crowd the table.
        self.hand_top = rect.bottom - self.px(128 if shared_display else 172)
        self.centre = Vector2(
            rect.centerx, (rect.top + self.hand_top) / 2 + self.px(50 if shared_display else 26)
        )
        self.carry_step = self.hand_width * (self._index_step + 0.03)
        self.play_line = self.hand_top - self.lift
        """Cards let go above this are played; below it they are arranged."""

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def plate(self, seat: int) -> Rect:
        """The seat's portrait and name. It shrinks less than the cards do, since it holds text."""
        unit = max(self.unit, self.theme.unit * 0.8) * (1.25 if self.shared_display else 1)
        plate = Rect(0, 0, round((72 + 120 * self.theme.text_scale) * unit), round(72 * unit))
        side, room = self.sides[seat], self.rect.inflate(-2 * self.margin, -2 * self.margin)
        if side == "top":
            plate.midtop = room.centerx, room.top - self.px(4)
        elif side == "bottom" and self.shared_display:
            plate.bottomright = room.centerx, room.bottom - self.px(6)
        elif side == "bottom":
            plate.size = self.column, round((78 + 42 * self.theme.text_scale) * unit)
            plate.bottomleft = room.bottomleft
        else:
            plate.top = round(self.centre.y) - self.px(96 if self.shared_display else 76)
            plate.left = room.left if side == "left" else room.right - plate.w
        return plate

    def portrait(self, seat: int) -> Rect:
        return portrait_in(self.plate(seat))

    def caption(self) -> Rect:
        """The line under the pile."""
        room = self.message()
        return Rect(room.topleft, (room.w, self.theme.text_px(34 if self.shared_display else 26)))

    def message(self) -> Rect:
        """Between the pile and the raised cards, where no card ever lies."""
        top = round(self.centre.y + self.pile_width * CARD_SHAPE / 2) + self.px(10)
        width = min(self.rect.w - 2 * (self.column + self.px(36)), self.px(640))
        bottom = self.hand_top + self.px(6) if self.shared_display else self.play_line - self.px(4)
        return Rect(self.rect.centerx - width // 2, top, width, bottom - top)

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
        return _fan(self.rect.centerx, y, [x - middle for x in offsets], width, self.px(4200))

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
        """Any seat's cards. Opponents hold theirs small, wider apart when they are on show."""
        side = self.sides[seat]
        if side == "bottom" and not self.shared_display:
            return self.hand([count])
        plate = self.plate(seat)
        width = self.px(
            (50 if face_up else 42) * (1.15 if self.shared_display else math.sqrt(self._zoom))
        )
        step = min(width * (0.36 if face_up else 0.24), self.px(230) / max(1, count - 1))
        half = step * (count - 1) / 2
        reach = half + width * 0.62 + self.margin
        x = min(max(plate.centerx, self.rect.left + reach), self.rect.right - reach)
        y = plate.bottom + self.px(9) + width * CARD_SHAPE / 2
        if side == "bottom":
            x, y = plate.right + reach, plate.centery
        offsets = [index * step - half for index in range(count)]
        return _fan(x, y, offsets, width, self.px(1500 if face_up else 330))

    def laid(self, seat: int, cards: Cards, on_top: bool) -> list[Spot]:
        """A play on the pile, a little askew. Beaten plays slip back towards whoever made them."""
        count, width, rng = cards.bit_count(), self.pile_width, Random(cards)
        step = min(width * 0.42, (self.px(420) - width) / max(1, count - 1))
        centre, turn = Vector2(self.centre), rng.uniform(-4, 4)
        if not on_top:
            towards = Vector2(_TOWARDS[self.sides[seat]])
            centre += (towards.x * self.px(58), towards.y * self.px(6))
            centre += (rng.uniform(-1, 1) * self.px(22), -self.px(rng.uniform(12, 22)))
            turn, step = rng.choice((-1, 1)) * rng.uniform(6, 15), step * 0.75
        slant = min(1, 4 / count)  # a long play lies straighter, or its indices would be hidden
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


def portrait_in(plate: Rect) -> Rect:
    """At the left of a plate, or on top of one that stands beside a hand."""
    if plate.w > 2 * plate.h:
        return Rect(plate.topleft, (plate.h, plate.h))
    side = round(min(plate.w * 0.58, plate.h * 0.62))
    return Rect(plate.centerx - side // 2, plate.y, side, side)


def _fan(x: float, y: float, offsets: Sequence[float], width: int, radius: int) -> list[Spot]:
    return [
        Spot(x + dx, y + dx * dx / (2 * radius), width, round(-2 * math.degrees(dx / radius)) / 2)
        for dx in offsets
    ]
