"""Short codes that people read aloud, copy and mistype.

The alphabet is Crockford's base 32. Two check characters make a code a Reed-Solomon word over
GF(32), so in a code of up to 31 characters any one or two wrong characters are caught, and with
them any swap.
"""

import unicodedata
from enum import Enum

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CHECK_LENGTH = 2
MAX_TYPED = 240
_LOOK_ALIKES = str.maketrans("OILU", "011V")
# Spaces, every kind of dash, and the invisible marks that chat programs paste.
_IGNORED_CATEGORIES = ("Zs", "Zl", "Zp", "Cc", "Cf", "Pd", "Pc")
_MINUS_SIGN = "\N{MINUS SIGN}"
_FIELD_POLYNOMIAL = 0b100101


class CodeFault(Enum):
    """Why some text is not a code."""

    CHARACTER = "character"
    LENGTH = "length"
    CHECK = "check"
    VERSION = "version"
    CONTENT = "content"


class CodeError(ValueError):
    """Text that is not a code. `detail` is the offending character or rule, if there is one."""

    def __init__(self, fault: CodeFault, message: str, detail: str = "") -> None:
        super().__init__(message)
        self.fault = fault
        self.detail = detail


def write_code(number: int, length: int, group: int = 4) -> str:
    """Spell `number` in `length` characters and the check characters, dashed into groups."""
    if not 0 <= number < 32**length:
        raise ValueError(f"{number} does not fit in {length} characters")
    digits = [number >> 5 * place & 31 for place in reversed(range(length))]
    text = "".join(ALPHABET[digit] for digit in digits + _check(digits))
    return "-".join(text[start : start + group] for start in range(0, len(text), group))


def read_code(text: str, length: int) -> int:
    """The number that `write_code` spelled in `length` characters. Raises `CodeError`."""
    if len(text) > MAX_TYPED:
        raise CodeError(CodeFault.LENGTH, "it is far too long")
    characters = plain_code(text)
    for character in characters:
        if character not in ALPHABET:
            raise CodeError(CodeFault.CHARACTER, f"no code contains {character!r}", character)
    if len(characters) != length + CHECK_LENGTH:
        raise CodeError(
            CodeFault.LENGTH,
            f"it has {len(characters)} letters and digits, not {length + CHECK_LENGTH}",
        )
    digits = [ALPHABET.index(character) for character in characters]
    if digits[length:] != _check(digits[:length]):
        raise CodeError(CodeFault.CHECK, "a letter or digit is mistyped")
    return sum(digit << 5 * place for place, digit in enumerate(reversed(digits[:length])))


def plain_code(text: str) -> str:
    """`text` without what does not matter in a code: case, spaces, dashes and look-alikes."""
    kept = (
        character
        for character in unicodedata.normalize("NFKC", text)
        if unicodedata.category(character) not in _IGNORED_CATEGORIES and character != _MINUS_SIGN
    )
    return "".join(kept).upper().translate(_LOOK_ALIKES)


def _check(digits: list[int]) -> list[int]:
    """The remainder on division by (x + 1)(x + 2), seeded so that all zeros is not a code."""
    high, low = 1, 0
    for digit in digits:
        carry = digit ^ high
        high, low = low ^ carry ^ _doubled(carry), _doubled(carry)
    return [high, low]


def _doubled(element: int) -> int:
    element <<= 1
    return element ^ _FIELD_POLYNOMIAL if element & 32 else element
