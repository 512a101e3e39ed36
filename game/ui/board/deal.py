"""The shuffle, the cut and the deal, as places for face-down cards at each moment."""

from collections.abc import Sequence

from game.ui.board.geometry import Geometry, Spot
from game.ui.board.tableau import Back, CardPlace, Key, Tableau

SPLIT, RIFFLE, SQUARED, CUT, CROSS, JOIN, DEAL = 0.1, 0.42, 0.95, 1.12, 1.34, 1.5, 1.72
CARD_SECONDS, LANDING_SECONDS = 0.03, 0.3
_UNDEALT = -1


class DealAnimation:
    def __init__(self, counts: Sequence[int], dealer: int, deck_size: int) -> None:
        self._counts, self._size, self._time = counts, deck_size, 0.0
        seats = [(dealer + step) % len(counts) for step in range(1, len(counts) + 1)]
        dealt = [Back(seat, n) for n in range(max(counts)) for seat in seats if n < counts[seat]]
        self.order = dealt + [Back(_UNDEALT, n) for n in range(deck_size - len(dealt))]
        """From the top of the deck down: a card to each seat in turn, the dealer last."""
        self._end = DEAL + len(dealt) * CARD_SECONDS
        each_round = range(0, len(dealt), 2)
        self._cues = [(RIFFLE - 0.1, "shuffle"), (CUT, "cut")]
        self._cues += [(DEAL + number * CARD_SECONDS, "deal") for number in each_round]

    @property
    def done(self) -> bool:
        return self._time >= self._end + LANDING_SECONDS

    def step(self, dt: float) -> set[str]:
        """Move on, and return the sounds that fall due."""
        before, self._time = self._time, self._time + dt
        return {sound for time, sound in self._cues if before < time <= self._time}

    def places(self, geometry: Geometry) -> Tableau:
        fans = [geometry.held_by(seat, count) for seat, count in enumerate(self._counts)]
        deck: list[tuple[float, Key, CardPlace]] = []
        dealt: Tableau = {}
        for depth, back in enumerate(self.order):
            if back.seat != _UNDEALT and self._time >= DEAL + depth * CARD_SECONDS:
                spot, fanned = fans[back.seat][back.number], back.seat != geometry.bottom
                dealt[back] = CardPlace(spot, back.seat, fanned=fanned)
            else:
                level, spot = self._in_deck(geometry, self._size - 1 - depth)
                # What is left over is swept away like a pile.
                deck.append(
                    (level, back, CardPlace(spot, back.seat, on_pile=back.seat == _UNDEALT))
                )
        return {key: place for _level, key, place in sorted(deck)} | dealt

    def _in_deck(self, geometry: Geometry, level: int) -> tuple[float, Spot]:
        """Where the card that ends `level` from the bottom is now, and how high it lies."""
        time, width, half = self._time, geometry.pile_width, self._size // 2
        side, angle, height = 0.0, 0.0, float(level)
        if SPLIT <= time < RIFFLE + (SQUARED - RIFFLE - 0.1) * level / self._size:
            side = 0.78 if level % 2 else -0.78
            angle = 16.0 if level % 2 else -16.0
        elif SPLIT <= time < SQUARED:
            side, angle = (0.16, 4.0) if level % 2 else (-0.16, -4.0)
        elif CUT <= time < JOIN:
            side = 0.6 if level < half else -0.6
        if SQUARED <= time < CROSS:
            height = (level + half) % self._size
        rise = height * width * 0.003
        x, y = geometry.centre.x + side * width + rise * 0.4, geometry.centre.y - rise
        return height, Spot(x, y, width, angle)
