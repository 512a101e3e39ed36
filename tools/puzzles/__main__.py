"""Write assets/puzzles/puzzles.json. The same seed and number of games give the same file."""

import argparse
import json
from collections import Counter
from random import Random
from typing import Any

from game.ai.coach.puzzles import PUZZLE_FILE, Difficulty
from game.engine.deal_code import Deal, deal_code
from game.engine.record import FORMAT
from game.engine.record_json import game_to_json
from game.engine.rules import rules_to_json
from tools.puzzles.choosing import choose
from tools.puzzles.finding import RULES, Find, finds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="casual games to search")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    found = list(finds(Random(args.seed), args.games))
    lines = []
    for difficulty in Difficulty:
        chosen = choose(found, difficulty)
        print(difficulty, len(chosen), dict(Counter(find.idea.value for find in chosen)))
        lines += [json.dumps(_entry(find, difficulty), separators=(",", ":")) for find in chosen]
    body = ",\n".join(lines)
    PUZZLE_FILE.write_text(f'{{"format": 1, "puzzles": [\n{body}\n]}}\n', encoding="utf-8")


def _entry(find: Find, difficulty: Difficulty) -> dict[str, Any]:
    """Named for its deal, so that saved progress never passes to a different puzzle."""
    name = deal_code(Deal(RULES, find.game.hands))[-9:]
    record = {"format": FORMAT, "rules": rules_to_json(RULES), "games": [game_to_json(find.game)]}
    return {"id": name, "difficulty": difficulty, "idea": find.idea, "record": record}


if __name__ == "__main__":
    main()
