"""Write one game's puzzles in assets/puzzles. The same arguments give the same file."""

import argparse
import json
from collections import Counter
from random import Random
from typing import Any

from game.ai.coach.puzzles import PUZZLE_FILES, Difficulty
from game.engine.deal_code import Deal, deal_code
from game.engine.record import FORMAT
from game.engine.record_json import game_to_json
from game.engine.rules import PRESETS, Rules, rules_to_json
from tools.puzzles.choosing import choose
from tools.puzzles.finding import Find, finds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("preset", nargs="?", choices=PUZZLE_FILES, default="classic")
    parser.add_argument("--games", type=int, default=5000, help="casual games to search")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rules = PRESETS[args.preset]
    found = list(finds(rules, Random(args.seed), args.games))
    lines = []
    for difficulty in Difficulty:
        chosen = choose(found, difficulty)
        print(difficulty, len(chosen), dict(Counter(find.idea.value for find in chosen)))
        lines += [
            json.dumps(_entry(rules, find, difficulty), separators=(",", ":")) for find in chosen
        ]
    body = ",\n".join(lines)
    PUZZLE_FILES[args.preset].write_text(
        f'{{"format": 1, "puzzles": [\n{body}\n]}}\n', encoding="utf-8"
    )


def _entry(rules: Rules, find: Find, difficulty: Difficulty) -> dict[str, Any]:
    """Named for its deal, so that saved progress never passes to a different puzzle."""
    name = deal_code(Deal(rules, find.game.hands))[-9:]
    record = {"format": FORMAT, "rules": rules_to_json(rules), "games": [game_to_json(find.game)]}
    return {"id": name, "difficulty": difficulty, "idea": find.idea, "record": record}


if __name__ == "__main__":
    main()
