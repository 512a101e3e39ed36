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
