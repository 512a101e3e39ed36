"""Telex, the usual way to type Vietnamese on a plain keyboard: "Nguyeenx" gives "Nguyễn"."""

import re
from unicodedata import normalize

_TONES = {"s": "\u0301", "f": "\u0300", "r": "\u0309", "x": "\u0303", "j": "\u0323", "z": ""}
# What a key does to the letters of a syllable. The first that leaves a syllable is taken.
_MARKS = {
    "a": {"a": "â", "ă": "â"},
    "e": {"e": "ê"},
    "o": {"ươ": "uô", "o": "ô"},
    "d": {"d": "đ"},
    "w": {"uo": "ươ", "uô": "ươ", "u": "ư", "o": "ơ", "ô": "ơ", "a": "ă", "â": "ă"},
}
_UNMARKS = {"a": "â", "e": "ê", "o": "ô", "d": "đ", "w": "ăơư"}
_PLAIN = dict(zip("ăâêôơưđ", "aaeooud", strict=True))
# Consonants, vowels and ending, in a syllable that may be unfinished or still lack marks.
_SYLLABLE = (
    "(ngh|ng|nh|ch|gh|gi(?=[aăâeêoôơuư])|kh|ph|qu|th|tr|[bcdđghklmnprstvx]|)"
    "([aâ][uy]?|a[io]|ă|e[ou]?|êu?|i[au]?|[iy][eê]u?|y|[oôơ]i?|oa[ioy]?|oă|oeo?|oo"
    "|[uư][aiu]?|u[aâ]y?|u[eê]|[uư][oôơ][iu]?|uy[aeêu]?|)"
    "(ch|ng|nh|[cmnpt]|)"
)


def type_telex(text: str, key: str) -> str:
    """`text` after `key` is typed at its end. A mark's key, typed again, is a plain letter."""
    head = re.sub(r"[^\W\d_]+$", "", text)
    word = normalize("NFD", text[len(head) :])
    tone = next((mark for mark in word if mark in _TONES.values()), "")
    cased = normalize("NFC", word.replace(tone, ""))
    before = re.fullmatch(_SYLLABLE, cased.lower())
    if not (word and before and key.isascii() and key.isalpha()):
        return text + key
    letters, tone = _change(before, tone, key.lower())
    letters = re.sub("(uơ|ưo)(?=.)", "ươ", re.sub("^(t?h)ươ$", r"\1uơ", letters))  # thuở, thương
    pairs = zip(letters, cased + key, strict=False)
    spelt = "".join(new.upper() if old.isupper() else new for new, old in pairs)
    place = _tone_place(re.fullmatch(_SYLLABLE, letters) or before)
    return head + normalize("NFC", spelt[:place] + tone + spelt[place:])


def _change(syllable: re.Match[str], tone: str, key: str) -> tuple[str, str]:
    """The letters and the tone that `key` leaves."""
    letters, vowels = syllable[0], syllable[2]
    if key in _TONES and vowels:
        return (letters + key, "") if tone == _TONES[key] else (letters, _TONES[key])
    for plain, marked in _MARKS.get(key, {}).items():
        if plain in letters and re.fullmatch(
            _SYLLABLE, changed := letters.replace(plain, marked, 1)
        ):
            return changed, tone
    if key == "w" and not vowels:
        return letters + "ư", tone
    return "".join(_PLAIN[c] if c in _UNMARKS.get(key, "") else c for c in letters) + key, tone


def _tone_place(syllable: re.Match[str]) -> int:
    """The index after the vowel that carries the tone: Hòa, Hoàng, Hoài, Hường."""
    vowels, ending = syllable[2], syllable[3]
    marked = [n for n, vowel in enumerate(vowels) if vowel in _PLAIN]
    plain = len(vowels) - 1 if ending else max(len(vowels) - 2, 0)
    return syllable.start(2) + max(marked, default=plain) + 1
