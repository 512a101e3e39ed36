"""Where a match is played. A table is the id of one of the journey's stops, or a cloth's name."""

_FIRST, _EVENINGS = "kitchen", "tet"


def table_for(chosen: str, fixed: str = "", in_evening: bool = False) -> str:
    """The place that a journey or League match has `fixed`, or else the one that was `chosen`.

    Until one is chosen, a family evening is in the courtyard and other games are in the kitchen.
    """
    return fixed or chosen or (_EVENINGS if in_evening else _FIRST)
