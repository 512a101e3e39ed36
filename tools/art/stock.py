"""The blank card that every face and back is printed on."""

from game.ui.art import CARD_RADIUS, LAYER, TURNED
from tools.art.svg import at, box, document, gradient

WIDTH, HEIGHT = 250, 350
RADIUS = WIDTH * CARD_RADIUS


def card(*parts: str, watermark: str = "") -> str:
    """The paper is a layer of its own, so that the game can draw it once for many cards."""
    paper = gradient("down", "#FFFDF7", "#FAF3E3")
    blank = box((1, 1, WIDTH - 2, HEIGHT - 2), RADIUS - 1, paper, "#94846A", 2)
    return document(WIDTH, HEIGHT, LAYER, blank, watermark, LAYER, *parts, LAYER)


def centred(*parts: str) -> str:
    return at(WIDTH / 2, HEIGHT / 2, *parts)


def two_headed(half: str) -> str:
    """Like `both_ends`, but marked so that the game draws it once and turns the picture."""
    return LAYER + half + LAYER + TURNED + at(WIDTH, HEIGHT, half, turn=180) + LAYER


def both_ends(*parts: str) -> str:
    """The parts, and the same again upside down at the other end of the card."""
    return "".join(parts) + at(WIDTH, HEIGHT, *parts, turn=180)
