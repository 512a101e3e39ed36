"""Counts, totals and shares as each language writes them."""

from game.i18n.language import pgettext


def number_text(number: int) -> str:
    """With the language's separator between thousands."""
    return f"{number:,}".replace(",", pgettext("thousands", ",")).replace("-", "\N{MINUS SIGN}")


def points_text(points: int) -> str:
    return ("+" if points > 0 else "") + number_text(points)


def percent_text(share: float) -> str:
    return f"{round(100 * share)}%"
