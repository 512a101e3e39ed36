"""How good a dealt hand was, in words."""

from game.i18n.language import _


def luck_text(percentile: int) -> str:
    return _("Better than {percentile}% of hands").format(percentile=percentile)
