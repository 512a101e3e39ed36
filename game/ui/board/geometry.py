"""Where everything lies on the table. A function of the size and the seats, with no drawing."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pygame import Rect, Vector2

from game.engine.cards import Card, Cards
from game.ui.theme import Theme

CARD_SHAPE = 7 / 5
INDEX_STEP = 0.29
"""The share of a card's width that must show for its rank and suit to be read."""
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
        self, rect: Rect, theme: Theme, players: int, bottom: int, clockwise: bool
    ) -> None:
        self.theme, self.players, self.bottom = theme, players, bottom
        self.unit = min(rect.w / 860, rect.h / 600, theme.unit)
        # On a very wide screen the players stay within sight of each other.
        self.window = Rect(rect)
        self.rect = rect.inflate(min(0, self.px(1180) - rect.w), 0)
        others = _SIDES[players] if clockwise else _SIDES[players][::-1]
        self.sides = {(bottom + n) % players: side for n, side in enumerate(("bottom", *others))}
        self.hand_width, self.pile_width = self.px(106), self.px(86)
        self.lift = self.px(24)
        self.hand_top = rect.bottom - self.px(168)
        self.centre = Vector2(rect.centerx, (rect.top + self.hand_top) / 2 + self.px(22))
        self.margin = self.px(10)
        self.carry_step = self.hand_width * 0.32
        self.play_line = self.hand_top - self.lift
        """Cards let go above this are played; below it they are arranged."""
        self.column = self.px(132)
        """The width kept clear for buttons on each side of the hand."""

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def plate(self, seat: int) -> Rect:
        """The seat's name plate. It shrinks less than the cards do, since it holds text."""
        unit = max(self.unit, self.theme.unit * 0.86)
        plate = Rect(0, 0, round(184 * unit), round(52 * unit))
        side, room = self.sides[seat], self.rect.inflate(-2 * self.margin, -2 * self.margin)
        if side == "top":
            plate.midtop = room.midtop
        elif side == "bottom":
            plate.bottomleft = room.left, self.hand_top - self.px(32)
        else:
            plate.top = round(self.centre.y) - self.px(66)
            plate.left = room.left if side == "left" else room.right - plate.w
        return plate

    def caption(self) -> Rect:
        """The line under the pile."""
        top = round(self.centre.y + self.pile_width * CARD_SHAPE / 2) + self.px(10)
        width = self.rect.w - 2 * (self.plate(self.bottom).w + self.px(50))
        return Rect(self.rect.centerx - width // 2, top, width, self.theme.text_px(26))

    def message(self) -> Rect:
        """The room above the raised cards. Only the longest messages reach the caption."""
        top, side = self.caption().top, self.plate(self.bottom).w + self.px(20)
        width = min(self.rect.w - 2 * side, self.px(640))
        return Rect(self.rect.centerx - width // 2, top, width, self.play_line - self.px(5) - top)

    def hand(self, groups: Sequence[int]) -> list[Spot]:
        """The fan along the bottom, for groups of these sizes."""
        count, width = sum(groups), self.hand_width
        beside = self.column + self.margin + self.px(16)
        room = min(self.rect.w - 2 * beside, self.px(760)) - width
        between, gaps = max(1, count - 1), max(1, len(groups) - 1)
        gap = min(width * 0.24, max(0.0, room - between * width * INDEX_STEP) / gaps)
        step = min(width * 0.5, (room - gap * (len(groups) - 1)) / between)
        in_group = (number for number, size in enumerate(groups) for _card in range(size))
        offsets = [index * step + number * gap for index, number in enumerate(in_group)]
        middle, y = (offsets or [0])[-1] / 2, self.hand_top + width * CARD_SHAPE / 2
        return _fan(self.rect.centerx, y, [x - middle for x in offsets], width, self.px(4200))

    def held_by(self, seat: int, count: int, face_up: bool = False) -> list[Spot]:
        """Any seat's cards. Opponents hold theirs small, wider apart when they are on show."""
        side = self.sides[seat]
        if side == "bottom":
            return self.hand([count])
        plate, width = self.plate(seat), self.px(50 if face_up else 42)
        step = width * (0.34 if face_up else 0.24)
        step = min(step, self.px(220) / max(1, count - 1))
        half = step * (count - 1) / 2
        reach = half + width * 0.62 + self.margin
        x = min(max(plate.centerx, self.rect.left + reach), self.rect.right - reach)
        y = plate.bottom + self.px(14) + width * CARD_SHAPE / 2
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


def _fan(x: float, y: float, offsets: Sequence[float], width: int, radius: int) -> list[Spot]:
    return [
        Spot(x + dx, y + dx * dx / (2 * radius), width, round(-2 * math.degrees(dx / radius)) / 2)
        for dx in offsets
    ]
