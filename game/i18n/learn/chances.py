"""Chances in words, rounded so that a chance and its opposite always agree."""

from game.i18n.language import _
from game.i18n.numbers import percent_text

_ONE_IN = (3, 4, 5, 6, 8, 10, 15, 20, 30, 50)
_MIDDLING, _ALMOST_ALWAYS, _HARDLY_EVER = 0.36, 0.95, 0.015


def chance_text(chance: float) -> str:
    """As a percentage. It is never 0%, since a search that finds no win has proved nothing."""
    if chance < 0.01:
        return _("under 1%")
    return _("over 99%") if 0.99 < chance < 1 else percent_text(chance)


def odds_text(chance: float) -> str:
    """Such as "about 1 time in 5". It is no finer than the chance is known."""
    if chance in (0, 1):
        return _("every time") if chance else _("never")
    if chance >= _ALMOST_ALWAYS:
        return _("almost always")
    if chance < _HARDLY_EVER:
        return _("hardly ever")
    times, tries = _times_in(chance)
    if times == 1:
        return _("about 1 time in {n}").format(n=tries)
    return _("about {times} times in {n}").format(times=times, n=tries)


def _times_in(chance: float) -> tuple[int, int]:
    rarer = min(chance, 1 - chance)
    if rarer >= _MIDDLING:
        return round(10 * chance), 10
    tries = min(_ONE_IN, key=lambda each: abs(1 / each - rarer))
    return (1 if chance == rarer else tries - 1), tries
