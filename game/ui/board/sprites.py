"""All the cards on the table, each moving towards the place that a tableau gives it."""

from collections.abc import Mapping

from pygame import Rect, Surface, Vector2

from game.engine.cards import Card
from game.ui.board.geometry import Spot
from game.ui.board.pictures import Deck, Look
from game.ui.board.sprite import Sprite
from game.ui.board.tableau import Back, CardPlace, Key, Tableau

REPAINT_BUDGET = 280_000
"""The most pixels rotated in a 60th of a second. Other cards keep their picture a frame longer."""
STAGGER = 0.028


class Sprites:
    def __init__(self) -> None:
        self._sprites: dict[Key, Sprite] = {}
        self._dirty: list[Rect] = []
        self._behind: list[Sprite] = []
        self._offsets: tuple[Vector2, Mapping[int, Vector2]] = Vector2(), {}

    @property
    def moving(self) -> bool:
        return bool(self._behind) or any(sprite.moving for sprite in self._sprites.values())

    @property
    def places(self) -> Tableau:
        return {key: sprite.place for key, sprite in self._sprites.items() if not sprite.leaving}

    @property
    def faces(self) -> list[Card]:
        """Every card whose face may be on screen."""
        return [key for key in self._sprites if not isinstance(key, Back)]

    def chase(self, places: Tableau, exit_spot: Spot) -> None:
        """Cards that leave the pile are swept to `exit_spot`. Any others go at once."""
        gone = {key: sprite for key, sprite in self._sprites.items() if key not in places}
        sprites: dict[Key, Sprite] = {}
        leaving: dict[Key, Sprite] = {}
        for key, sprite in gone.items():
            self._dirty.append(sprite.area)
            if sprite.place.on_pile:
                sprite.leaving = True
                sprite.head_for(sprite.place._replace(spot=exit_spot))
                leaving[key] = sprite
        turned = [0] * 4
        for key, place in places.items():
            sprite = self._sprites.get(key) or _enter(key, place, gone, turned)
            sprite.leaving = False
            sprite.head_for(place)
            sprites[key] = sprite
        self._sprites = sprites | leaving

    def settle(self) -> None:
        self._dirty += [sprite.area for sprite in self._sprites.values()]
        self._sprites = {key: s for key, s in self._sprites.items() if not s.leaving}
        self._behind = []
        for sprite in self._sprites.values():
            sprite.arrive()
            sprite.look = None

    def update(
        self, dt: float, deck: Deck, shake: Vector2, fans: Mapping[int, Vector2]
    ) -> list[Rect]:
        """Move on by `dt`, and return the areas to draw again.

        `fans` says, by seat, how far its owner has moved a fan of cards.
        """
        (shaken, held), self._offsets = self._offsets, (shake, fans)
        changed = list(self._behind)
        for key, sprite in list(self._sprites.items()):
            stale, seat = sprite.look is None or sprite.look.deck != deck, sprite.place.seat
            moved = shaken != shake or (sprite.place.fanned and held.get(seat) != fans[seat])
            if (sprite.moving or stale or moved) and sprite not in changed:
                changed.append(sprite)
            if sprite.moving:
                sprite.step(dt)
            if sprite.leaving and sprite.width < 1.5 * sprite.place.spot.width:
                del self._sprites[key]
        budget, self._behind = REPAINT_BUDGET * min(1, 60 * dt or 1), []
        dirty, self._dirty = self._dirty, []
        whole: dict[int, list[Rect]] = {}
        for sprite in changed:
            look = sprite.wanted_look(deck)
            if look != sprite.look:
                if budget > 0 or sprite.look is None:
                    budget -= _repaint(sprite, look)
                else:
                    self._behind.append(sprite)
            seat, fanned = sprite.place.seat, sprite.place.fanned
            areas = [sprite.area, sprite.locate(shake + fans[seat] if fanned else shake)]
            if fanned and not sprite.moving:  # A fan is redrawn as one.
                whole.setdefault(seat, []).extend(filter(None, areas))
            else:
                dirty += areas
        return dirty + [areas[0].unionall(areas) for areas in whole.values() if areas]

    def draw(self, surface: Surface, carried: bool) -> None:
        """Draw the cards that are being carried, or all the others."""
        clip = surface.get_clip()
        shown = [
            sprite
            for sprite in self._sprites.values()
            if sprite.place.carried == carried and sprite.area.colliderect(clip)
        ]
        for sprite in shown if carried else ():
            sprite.draw_shadow(surface)
        for sprite in shown:
            if not carried:
                sprite.draw_shadow(surface)
            sprite.draw(surface)


def _repaint(sprite: Sprite, look: Look) -> int:
    """Returns the cost: backs share their pictures, and a new face may have to be drawn."""
    new_face = sprite.look is not None and sprite.look.card != look.card
    pixels = sprite.repaint(look)
    return pixels // 3 if look.card is None else 2 * pixels if new_face else pixels


def _enter(key: Key, place: CardPlace, gone: dict[Key, Sprite], turned: list[int]) -> Sprite:
    """A new face is one of its seat's backs turning over, if one has just gone."""
    if isinstance(key, Back):
        return Sprite(None, place)
    back = next((k for k in gone if isinstance(k, Back) and k.seat == place.seat), None)
    if back is None:
        return Sprite(key, place)
    sprite = gone.pop(back)
    sprite.turn_over(key, STAGGER * turned[place.seat])
    turned[place.seat] += 1
    return sprite
