"""Play each rule of thumb's match, and print what it is worth."""

import argparse
import json

from game.ai.coach.worth import WORTH_FILE, preset_for
from game.engine.themes import Theme
from tools.course.match import worth

_RARE = {Theme.CHOP: 4}
"""Few hands hold a bomb, so its rule takes so many times the deals."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.course", description=__doc__)
    parser.add_argument("--deals", type=int, default=4000, help="each is played four times")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--write", action="store_true", help="keep the figures for the lessons")
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("--deals must be at least 2")
    figures = {}
    matches = {theme: (preset_for(theme), args.deals * _RARE.get(theme, 1)) for theme in Theme}
    for preset, deals in dict.fromkeys(matches.values()):
        themes = [theme for theme in Theme if matches[theme] == (preset, deals)]
        for theme, found in worth(preset, themes, deals, args.seed).items():
            verdict = "" if found.is_shown else "  not shown to be worth anything"
            print(
                f"{theme:13}{preset:9}{found.points:+.3f} ± {found.error:.3f}{verdict}", flush=True
            )
            figures[theme] = [round(figure, 3) for figure in found]
    if args.write:
        text = json.dumps({"deals": args.deals, "seed": args.seed, "themes": figures})
        WORTH_FILE.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
