"""The current language, and the gettext functions that translate into it.

English is the message id. Another language is a line in `LANGUAGES` and a folder of catalogues
under `assets/locale`, which `python -m tools.catalogues` maintains.
"""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from game.assets_path import ASSETS

ENGLISH = "en"
# Each language goes by its own name, so that a reader can find it whichever one is showing.
LANGUAGES = {ENGLISH: "English", "vi": "Tiếng Việt"}

_current = ENGLISH


def current_language() -> str:
    """The code of the language in use."""
    return _current


def set_language(code: str | None) -> None:
    """Switch to `code`. None, or a language the game lacks, follows the system."""
    global _current  # noqa: PLW0603 - one language for the whole process, as in gettext
    if code is None or code not in LANGUAGES:
        from game.i18n.system_language import preferred_languages

        code = next((tag for tag in preferred_languages() if tag in LANGUAGES), ENGLISH)
    _current = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language for the length of a `with` block."""
    before = _current
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


def _(message: str) -> str:
    """Translate `message`."""
    if _current == ENGLISH or not message:  # gettext keeps its header under the empty id
        return message
    return _catalogues(_current).gettext(message)


def N_(message: str) -> str:  # noqa: N802 - the name that gettext tools look for
    """Mark a constant for translation; pass it to `_` when it is shown."""
    return message


def ngettext(singular: str, plural: str, count: int) -> str:
    """Translate the form of a message that suits `count`."""
    if _current == ENGLISH:
        return singular if count == 1 else plural
    return _catalogues(_current).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """Translate a message whose English has several meanings, told apart by `context`."""
    if _current == ENGLISH:
        return message
    return _catalogues(_current).pgettext(context, message)


@cache
def _catalogues(code: str) -> gettext.NullTranslations:
    chain = gettext.NullTranslations()
    for path in sorted((ASSETS / "locale" / code).glob("*.mo")):
        with path.open("rb") as file:
            chain.add_fallback(gettext.GNUTranslations(file))
    return chain
