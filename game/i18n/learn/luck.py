"""How good a dealt hand was, in words."""

from game.i18n.language import _


def luck_text(percentile: int) -> str:
    if percentile == 0:
        return _("Among the weakest of hands")
    if percentile == 100:
        return _("Among the strongest of hands")
    return _("Better than {percentile}% of hands").format(percentile=percentile)
