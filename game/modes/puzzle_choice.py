"""A person's puzzle rating, and the puzzle that suits them next."""

from bisect import bisect_left, bisect_right
from math import exp

from game.ai.coach.puzzles import PUZZLE_FILES, SOLVING_SEAT, Puzzle, all_puzzles
from game.engine.cards import Card, cards_in
from game.engine.replay import final_state
from game.engine.themes import Theme
from game.standing.rating import PER_POINT
from game.storage.progress import Progress

_NEWCOMER, _DEVIATION = 900, 160
_HIGHEST = 3000
_COMFORT = 100
"""A puzzle this far below someone's rating is solved about two times in three."""
_REPEAT = 120
"""In rating: how much worse a puzzle suits for having the last one's theme, or its idea."""
_STAR_RATINGS = 900, 1100, 1300, 1500
HARDEST = len(_STAR_RATINGS) + 1


def difficulty(puzzle: Puzzle) -> int:
    """In stars, from 1 to `HARDEST`."""
    return 1 + bisect_right(_STAR_RATINGS, puzzle.rating)


def puzzle_rating(progress: Progress) -> int:
    """The likeliest rating, given every first try. Their order is not needed, and is not kept."""
    tried = progress.first_tries
    results = [
        (puzzle.rating, tried[puzzle.id])
        for preset in PUZZLE_FILES
        for puzzle in all_puzzles(preset)
        if puzzle.id in tried
    ]

    def is_high_enough(rating: int) -> bool:
        surprise = sum(won - 1 / (1 + exp(PER_POINT * (hard - rating))) for hard, won in results)
        return PER_POINT * surprise <= (rating - _NEWCOMER) / _DEVIATION**2

    return bisect_left(range(_HIGHEST), True, key=is_high_enough)


def puzzles_about(preset: str, theme: Theme | None) -> list[Puzzle]:
    return [puzzle for puzzle in all_puzzles(preset) if theme in (None, *puzzle.themes)]


def game_for(theme: Theme, preset: str) -> str:
    """That game if it has puzzles on the theme, and otherwise Southern."""
    return preset if puzzles_about(preset, theme) else "southern"


def next_puzzle(
    progress: Progress, preset: str, theme: Theme | None = None, after: Puzzle | None = None
) -> Puzzle | None:
    """The unsolved one nearest the person's level. One that was left unsolved waits its turn."""
    level = puzzle_rating(progress) - _COMFORT
    solved, tried = progress.puzzles, progress.first_tries

    def misfit(puzzle: Puzzle) -> tuple[bool, int]:
        repeats = (
            (puzzle.themes[0] is after.themes[0]) + (puzzle.idea is after.idea) if after else 0
        )
        return puzzle.id in tried, abs(puzzle.rating - level) + _REPEAT * repeats

    unsolved = (puzzle for puzzle in puzzles_about(preset, theme) if puzzle.id not in solved)
    return min(unsolved, key=misfit, default=None)


def hand_in(puzzle: Puzzle) -> list[Card]:
    """What the solver holds when it begins."""
    record = puzzle.record()
    return list(cards_in(final_state(record.rules, record.games[0]).hands[SOLVING_SEAT]))
