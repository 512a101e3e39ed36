"""One card on its way to its place. It holds no game state, and can arrive at once."""

import math

from pygame import Rect, Surface, Vector2

from game.engine.cards import Card
from game.ui.board.pictures import Deck, Look, lifted_shadow, picture
from game.ui.board.tableau import CardPlace
from game.ui.tween import approach

STIFFNESS, DAMPING = 17.0, 0.74
"""A spring that overshoots by about 3%, and settles in a third of a second."""
FLIP_SECONDS, ARC, MOST_LEAN = 0.2, 0.3, 14.0
_SLIDE = 0.35


class Sprite:
    def __init__(self, card: Card | None, place: CardPlace) -> None:
        self.card, self.place = card, place
        self.delay = 0.0
        self.leaving = False
        self.position, self.velocity = Vector2(place.spot[:2]), Vector2()
        self.width, self.angle, self.height = float(place.spot.width), place.spot.angle, 0.0
        self.flip = 1.0
        """From 0, face down, to 1, as it should lie."""
        self.moving = True
        self.look: Look | None = None
        self.area = Rect()
        self._picture: Surface | None = None
        self._shadow: tuple[Surface, Rect] | None = None
        self._rect = Rect()

    def turn_over(self, card: Card, delay: float) -> None:
        self.card, self.flip, self.delay, self.moving = card, 0.0, delay, True

    def head_for(self, place: CardPlace) -> None:
        if place == self.place:
            return
        way = Vector2(place.spot[:2]) - self.position
        in_hand = place.carried or (place.fanned and self.place.fanned)
        if not in_hand and way.length() > 2 * self.width and not self.velocity:
            self.velocity = way.rotate(-90 if way.x > 0 else 90) * STIFFNESS * ARC
        self.place, self.moving = place, True

    def arrive(self) -> None:
        spot = self.place.spot
        self.position, self.velocity = Vector2(spot[:2]), Vector2()
        self.width, self.angle, self.height = spot.width, spot.angle, self.place.height
        self.flip, self.delay, self.moving = 1.0, 0.0, False

    def step(self, dt: float) -> None:
        waited = min(dt, self.delay)
        self.delay -= waited
        dt -= waited
        spot, target = self.place.spot, Vector2(self.place.spot[:2])
        angle, height = spot.angle, self.place.height
        if self.place.carried:
            # It stays under the pointer, and only its lean lags behind.
            if dt > 0:
                self.velocity = self.velocity.lerp((target - self.position) / dt, min(1, 16 * dt))
            self.position = target
            angle = max(-MOST_LEAN, min(MOST_LEAN, -1.6 * self.velocity.x / spot.width))
        else:
            self._spring(target, dt)
            # A card that only makes room for its neighbour slides, and any other flies.
            way = self.position.distance_to(target) / spot.width - _SLIDE
            height = max(height, min(0.7, way / 2))
        self.angle = approach(self.angle, angle, 16, dt, snap=0.3)
        self.width = approach(self.width, spot.width, 14, dt, snap=0.6)
        self.height = approach(self.height, height, 20, dt, snap=0.02)
        self.flip = min(1.0, self.flip + dt / FLIP_SECONDS)
        still = self.position.distance_to(target) < 0.4 and self.velocity.length() < 8
        shaped = abs(self.angle - spot.angle) < 0.3 and self.width == spot.width
        if still and shaped and self.flip == 1 and abs(self.height - self.place.height) < 0.02:
            self.arrive()

    def wanted_look(self, deck: Deck) -> Look:
        """In motion the steps are coarse, so that a picture serves for several frames."""
        place, card = self.place, self.card if self.flip > 0.5 else None
        look = Look(deck, card, place.spot.width, place.dimmed, place.marked, place.spot.angle)
        if (self.width, self.angle, self.flip) == (look.width, look.angle, 1):
            return look
        width = self.look.width if self.leaving and self.look else look.width
        coarse = 4 if card is None else 2 if place.carried else 1
        return look._replace(
            width=width,
            angle=round(self.angle / coarse) * coarse,
            zoom=max(0.1, round(self.width / width * 12) / 12),
            squeeze=max(0.1, round(abs(math.cos(self.flip * math.pi)) * 6) / 6),
            at_rest=False,
        )

    def repaint(self, look: Look) -> int:
        """Make the picture, and return how many pixels that took."""
        self.look, self._picture = look, picture(look)
        return self._picture.get_width() * self._picture.get_height()

    def locate(self, offset: Vector2) -> Rect:
        """Fix where it is drawn this frame, and return all that it covers."""
        if self._picture is None or self.look is None:
            return self.area
        centre = self.position + offset
        self._rect = self._picture.get_rect(center=(round(centre.x), round(centre.y)))
        self.area, self._shadow = self._rect, None
        if self.height > 0.05 and self.look.card is not None and self.look.zoom == 1 == self.flip:
            shadow = lifted_shadow(self.look.width, round(self.angle / 4) * 4)
            fall = Vector2(0.07, 0.16) * self.width * self.height
            self._shadow = shadow, shadow.get_rect(center=self._rect.center).move(fall)
            self.area = self._rect.union(self._shadow[1])
        return self.area

    def draw_shadow(self, surface: Surface) -> None:
        if self._shadow:
            surface.blit(*self._shadow)

    def draw(self, surface: Surface) -> None:
        if self._picture:
            surface.blit(self._picture, self._rect)

    def _spring(self, target: Vector2, dt: float) -> None:
        """The exact solution, so that no frame time can make it unstable."""
        drag, beat = DAMPING * STIFFNESS, STIFFNESS * math.sqrt(1 - DAMPING**2)
        fade, cos, sin = math.exp(-drag * dt), math.cos(beat * dt), math.sin(beat * dt) / beat
        away, speed = self.position - target, self.velocity
        self.position = target + (away * cos + (speed + away * drag) * sin) * fade
        self.velocity = (speed * cos - (away * STIFFNESS**2 + speed * drag) * sin) * fade
