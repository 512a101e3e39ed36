"""Card pictures with their shadows, turned and scaled."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine.cards import Card
from game.ui import art, paint
from game.ui.surface_cache import cached
from game.ui.theme import Colour

_SHADE = (190, 186, 182)
_FADE, _HAZE = (128, 128, 128), (104, 111, 110)
"""A dimmed face is made paler, which keeps its colours clean. A dimmed back is made darker."""
_ROUGH_FROM = 240
"""Pixels this fine look smooth on a moving card without filtering, which takes ten times longer."""


class Deck(NamedTuple):
    back: str
    four_colour: bool
    widest: int
    large_index: bool = False

    @property
    def master_width(self) -> int:
        """Each face is drawn once, this wide. Turning blurs a small card unless it shrinks too."""
        return max(self.widest, min(170, round(1.5 * self.widest)))


class Look(NamedTuple):
    """Everything that decides a card's pixels."""

    deck: Deck
    card: Card | None
    width: int
    dimmed: bool = False
    marked: Colour | None = None
    angle: float = 0.0
    zoom: float = 1.0
    squeeze: float = 1.0
    """The share of its width that shows, part way through a flip."""
    at_rest: bool = True


def picture(look: Look) -> Surface:
    return _shared_picture(look) if look.card is None else _turned(look)


@cached(megabytes=1.0)
def lifted_shadow(width: int, angle: int) -> Surface:
    return pygame.transform.rotate(_shadow(width, width // 8, 84), angle)


def prepare_face(deck: Deck, card: Card) -> None:
    art.card_face(card, deck.master_width, deck.four_colour, deck.large_index)


def _turned(look: Look) -> Surface:
    deck, width = look.deck, look.width
    make: Callable[[Deck, Card | None, int, bool, Colour | None], Surface] = _kept_upright
    if look.at_rest and look.angle and look.card is not None and width >= art.DETAILED_WIDTH:
        width, make = min(deck.master_width, round(1.6 * width)), _upright
    flat = make(deck, look.card, width, look.dimmed, look.marked)
    if not look.at_rest and width >= _ROUGH_FROM:
        stretch = look.zoom * look.squeeze, look.zoom
        flat = flat if stretch == (1, 1) else pygame.transform.scale_by(flat, stretch)
        return pygame.transform.rotate(flat, look.angle)
    if look.squeeze < 1:
        flat = pygame.transform.scale_by(flat, (look.squeeze, 1))
    if look.angle or look.zoom != 1:
        return pygame.transform.rotozoom(flat, look.angle, look.zoom * look.width / width)
    return flat


def _face(deck: Deck, card: Card | None, width: int) -> Surface:
    if card is None:
        return art.card_back(deck.back, width)
    if width < art.DETAILED_WIDTH:
        return art.card_face(card, width, deck.four_colour, deck.large_index)
    face = art.card_face(card, deck.master_width, deck.four_colour, deck.large_index)
    size = art.card_size(width)
    return face if size == face.get_size() else pygame.transform.smoothscale(face, size)


def _upright(
    deck: Deck, card: Card | None, width: int, dimmed: bool, marked: Colour | None
) -> Surface:
    face = _face(deck, card, width)
    if dimmed:
        face, wash = face.copy(), Surface(face.get_size(), pygame.SRCALPHA)
        wash.fill(_SHADE if card is None else _FADE)
        face.blit(wash, special_flags=pygame.BLEND_RGB_MULT)
        if card is not None:
            wash.fill(_HAZE)
            face.blit(wash, special_flags=pygame.BLEND_RGB_ADD)
    # Backs lie in thick stacks, where shadows add up.
    result = _shadow(width, max(2, width // 22), 110 if card is not None else 44).copy()
    place = face.get_rect(center=result.get_rect().center)
    result.blit(face, place)
    if marked:
        edge = max(3, width // 30)
        radius = round(width * art.CARD_RADIUS) + edge // 2
        paint.rounded(result, place.inflate(edge, edge), None, radius, marked, edge)
    return result


_shared_picture = cached(megabytes=2.0)(_turned)
_kept_upright = cached(megabytes=1.5)(_upright)


@cached(megabytes=0.8)
def _shadow(width: int, blur: int, alpha: int) -> Surface:
    """Centred on the card, with room all round for the blur."""
    card = pygame.Rect((0, 0), art.card_size(width))
    margin = blur + blur // 2 + 1
    result = Surface(card.inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
    paint.shadow(result, card.move(margin, margin), round(width * art.CARD_RADIUS), blur, alpha)
    return result
