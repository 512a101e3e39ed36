"""Picks a varied set from the endgames that were found."""

from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest

from tools.puzzles.describing import Find

_BAND = 300
"""Of ratings."""
HARDEST = 2300


def varied(finds: Iterable[Find]) -> Iterator[Find]:
    """One of each trick. The ideas and the bands of rating take turns."""
    groups: dict[object, list[Find]] = {}
    for find in {find.trick: find for find in finds if find.rating <= HARDEST}.values():
        groups.setdefault((find.idea, find.rating // _BAND), []).append(find)
    return filter(None, chain.from_iterable(zip_longest(*groups.values())))
