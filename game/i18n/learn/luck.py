"""How good a dealt hand was, in words."""

from game.i18n.language import _


def luck_text(percentile: int) -> str:
    if percentile == 0:
        return _("Dealt one of the weakest hands")
    if percentile == 100:
        return _("Dealt one of the strongest hands")
    return _("Dealt stronger cards than {percentile}% of all hands").format(percentile=percentile)
