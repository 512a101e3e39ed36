"""The endgame puzzles: positions in which the right first move makes sure of a goal."""

import json
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from game.ai.coach.solver import Goal
from game.assets_path import ASSETS
from game.engine.record import Record
from game.engine.record_json import record_from_json
from game.engine.themes import Theme

PUZZLE_FILES = {
    "classic": ASSETS / "puzzles" / "puzzles.json",
    "southern": ASSETS / "puzzles" / "southern.json",
}
SOLVING_SEAT = 0


class Idea(StrEnum):
    """What the winning first move has to see."""

    KEEP_THE_LEAD = "keep-the-lead"  # nothing unseen beats it
    COUNT_THEIR_CARDS = "count-their-cards"  # unseen cards would, but no hand is large enough
    SPLIT = "split"  # it takes part of a larger combination
    LOW_FIRST = "low-first"  # a lead that can be beaten, with the means to get back in
    GO_HIGH = "go-high"  # an answer where a cheaper one was possible
    LURE = "lure"  # an answer that can be beaten in its turn
    WAIT = "wait"  # a pass, though there was an answer
    BOMB = "bomb"  # the hand holds one, and its timing decides


class Puzzle(NamedTuple):
    id: str
    goal: Goal
    idea: Idea
    themes: tuple[Theme, ...]
    """The main one first."""
    rating: int
    written: dict[str, Any]
    """The game so far in the record format, read only when the puzzle is opened."""

    @property
    def preset(self) -> str:
        return str(self.written["rules"]["preset"])

    def record(self) -> Record:
        return record_from_json(self.written)


@cache
def all_puzzles(preset: str = "classic") -> tuple[Puzzle, ...]:
    """Every puzzle of that game, easiest first."""
    entries = json.loads(PUZZLE_FILES[preset].read_text(encoding="utf-8"))["puzzles"]
    return tuple(
        Puzzle(
            entry["id"],
            Goal(entry["goal"]),
            Idea(entry["idea"]),
            tuple(map(Theme, entry["themes"])),
            entry["rating"],
            entry["record"],
        )
        for entry in entries
    )


def puzzle_named(name: str) -> Puzzle:
    return next(each for preset in PUZZLE_FILES for each in all_puzzles(preset) if each.id == name)
