"""Grades the endgames that were found, and picks a varied set of each grade."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from game.ai.coach.puzzles import Difficulty, Idea
from tools.puzzles.finding import Find

PER_DIFFICULTY = 24


def difficulty_of(find: Find) -> Difficulty:
    """By how many moves the win takes: two, three, or more."""
    return {2: Difficulty.EASY, 3: Difficulty.MEDIUM}.get(find.length, Difficulty.HARD)


def choose(finds: Sequence[Find], difficulty: Difficulty) -> list[Find]:
    """The ideas take turns, and no two puzzles share a game or a likeness. Easiest first."""
    graded = [find for find in finds if difficulty_of(find) is difficulty]
    by_idea = ([find for find in graded if find.idea is idea] for idea in Idea)
    in_turn = chain.from_iterable(zip_longest(*map(_distinct, by_idea)))
    chosen = _distinct([find for find in in_turn if find])[:PER_DIFFICULTY]
    return sorted(chosen, key=lambda find: (find.length, find.options))


def _distinct(finds: list[Find]) -> list[Find]:
    kept, seen = [], set[object]()
    for find in finds:
        if seen.isdisjoint((find.likeness, find.source)):
            seen |= {find.likeness, find.source}
            kept.append(find)
    return kept
