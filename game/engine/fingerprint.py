"""A deal's fingerprint: shown before play, checked after, and useless without the salt."""

from collections.abc import Sequence
from hashlib import sha256

from game.engine.cards import Cards, format_cards

DIGITS = 16


def sealed_text(hands: Sequence[Cards], salt: str) -> str:
    """What the fingerprint is taken of, so that any SHA-256 tool can check it."""
    return "/".join([salt, *map(format_cards, hands)])


def fingerprint(hands: Sequence[Cards], salt: str) -> str:
    """The start of the sealed text's SHA-256 digest, in groups of four hexadecimal digits."""
    digest = sha256(sealed_text(hands, salt).encode()).hexdigest().upper()
    return " ".join(digest[start : start + 4] for start in range(0, DIGITS, 4))
