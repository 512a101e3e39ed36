"""The blank card that every face and back is printed on."""

from game.ui.art import CARD_RADIUS
from tools.art.svg import at, box, document, gradient

WIDTH, HEIGHT = 250, 350
RADIUS = WIDTH * CARD_RADIUS


def card(*parts: str) -> str:
    paper = gradient("down", "#FFFDF7", "#FAF3E3")
    blank = box((1, 1, WIDTH - 2, HEIGHT - 2), RADIUS - 1, paper, "#94846A", 2)
    return document(WIDTH, HEIGHT, blank, *parts)


def centred(*parts: str) -> str:
    return at(WIDTH / 2, HEIGHT / 2, *parts)


def both_ends(*parts: str) -> str:
    """The parts, and the same again upside down at the other end of the card."""
    return "".join(parts) + at(WIDTH, HEIGHT, *parts, turn=180)
