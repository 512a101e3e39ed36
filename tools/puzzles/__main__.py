"""Add puzzles to assets/puzzles until each goal has its share, or prove all that are there."""

import argparse
import json
from collections import Counter
from random import Random
from typing import Any

from game.ai.coach.puzzles import PUZZLE_FILES, all_puzzles
from game.ai.coach.solver import Goal
from game.engine.deal_code import Deal, deal_code
from game.engine.record import FORMAT, Game
from game.engine.record_json import game_to_json
from game.engine.rules import PRESETS, Rules
from tools.puzzles.choosing import varied
from tools.puzzles.describing import Find, described
from tools.puzzles.finding import finds
from tools.puzzles.history import game_leading_to
from tools.puzzles.proving import engine_agrees, layout_count, position

_WANTED = {
    # How many puzzles, and how many positions are tried for them.
    "classic": {Goal.FIRST: (72, 10_000)},
    "southern": {
        Goal.FIRST: (166, 10_000),
        Goal.SECOND: (95, 8_000),
        Goal.ROT: (40, 30_000),
        Goal.FREEZE: (20, 1_200),
    },
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("task", choices=("add", "prove"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--layouts", type=int, default=30, help="the engine proves those with at most so many too"
    )
    args = parser.parse_args()
    for preset in PUZZLE_FILES:
        if args.task == "add":
            _add(preset, args.seed)
        else:
            _prove(preset, args.layouts)


def _add(preset: str, seed: int) -> None:
    """No puzzle is ever dropped or renamed, so that those who solved it keep it."""
    rules = PRESETS[preset]
    kept = {}
    for puzzle in all_puzzles(preset):
        find = described(position(puzzle), puzzle.goal)
        if find is None:
            raise SystemExit(f"{puzzle.id} has no solution, or too many")
        kept[find.trick] = _entry(rules, find, puzzle.record().games[0]) | {"id": puzzle.id}
    for goal, (wanted, tries) in _WANTED[preset].items():
        rng = Random(f"{seed} {goal}")
        missing = wanted - sum(entry["goal"] == goal for entry in kept.values())
        for find in varied(finds(rules, goal, rng, tries if missing > 0 else 0)):
            if missing and find.trick not in kept and (game := game_leading_to(find.position, rng)):
                kept[find.trick] = _entry(rules, find, game)
                missing -= 1
        print(f"{preset} {goal}: {wanted - missing} of {wanted}", flush=True)
    entries = sorted(kept.values(), key=lambda entry: (entry["rating"], entry["id"]))
    body = ",\n".join(json.dumps(entry, separators=(",", ":")) for entry in entries)
    PUZZLE_FILES[preset].write_text(f'{{"format": 2, "puzzles": [\n{body}\n]}}\n', encoding="utf-8")


def _entry(rules: Rules, find: Find, game: Game) -> dict[str, Any]:
    """Named for its deal, so that saved progress never passes to a different puzzle."""
    return {
        "id": deal_code(Deal(rules, game.hands))[-9:],
        "goal": find.goal,
        "idea": find.idea,
        "themes": find.themes,
        "rating": find.rating,
        "record": {
            "format": FORMAT,
            "rules": {"preset": rules.preset},
            "games": [game_to_json(game)],
        },
    }


def _prove(preset: str, most_layouts: int) -> None:
    tricks: dict[object, str] = {}
    by_engine = Counter[str]()
    for puzzle in all_puzzles(preset):
        state = position(puzzle)
        find = described(state, puzzle.goal)
        if find is None:
            raise SystemExit(f"{puzzle.id} has no solution, or too many")
        if (find.idea, find.themes, find.rating) != (puzzle.idea, puzzle.themes, puzzle.rating):
            raise SystemExit(f"{puzzle.id} has another idea, other themes or another rating")
        if tricks.setdefault(find.trick, puzzle.id) != puzzle.id:
            raise SystemExit(f"{puzzle.id} is the same trick as {tricks[find.trick]}")
        if layout_count(state) <= most_layouts:
            if not engine_agrees(state, puzzle.goal):
                raise SystemExit(f"the engine and the solver disagree about {puzzle.id}")
            by_engine[puzzle.goal.value] += 1
    print(f"{preset}: {len(tricks)} proved; by the engine too: {dict(by_engine)}", flush=True)


if __name__ == "__main__":
    main()
