"""A review's grades in words."""

from game.i18n.language import N_, _

_GRADES = {
    "best": (N_("Best move"), "★"),
    "good": (N_("Good move"), "✓"),
    "inaccuracy": (N_("Inaccuracy"), "?!"),
    "mistake": (N_("Mistake"), "?"),
    "blunder": (N_("Blunder"), "??"),
}


def grade_name(grade: str) -> str:
    return _(_GRADES[grade][0])


def grade_sign(grade: str) -> str:
    """As in chess, so that a grade is never told by its colour alone."""
    return _GRADES[grade][1]


def expected_points_text(points: float) -> str:
    """To one decimal place."""
    whole, tenths = divmod(round(abs(points) * 10), 10)
    sign = "" if whole == tenths == 0 else "+" if points > 0 else "−"
    return _("{sign}{whole}.{tenths} pts").format(sign=sign, whole=whole, tenths=tenths)
