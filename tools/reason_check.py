"""Review the games of weak bots, and check every reason against the engine."""

import argparse
from collections import Counter, defaultdict
from random import Random
from statistics import fmean

from game.ai.coach.grades import Judgement, accuracy
from game.ai.coach.review import PlayedDecision, Question, choices_in, judge_decision
from game.engine.rules import PRESETS
from game.i18n.learn.reasons import explain_hint
from game.i18n.plays import cards_text
from tests.learn.truth import MEASURED, OPENINGS, chances_in, tells_apart
from tools.review_check import print_calibration, sample_games

RULES = ("southern", "classic", "southern", "sam", "southern", "northern", "classic")
LEVELS = ("easy", "normal", "easy", "hard")
NAMES = ("An", "Bình", "Chi", "Dũng")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.reason_check", description=__doc__)
    parser.add_argument("--games", type=int, default=70)
    parser.add_argument("--effort", type=float, default=0.2, help="of the search")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each mistake with its reason")
    args = parser.parse_args()
    rng, tally = Random(args.seed), Counter[str]()
    themes, chances = Counter[str](), list[tuple[float, bool]]()
    accuracies = defaultdict[str, list[float]](list)
    for number in range(args.games):
        rules = PRESETS[RULES[number % len(RULES)]]
        ((game, states),) = sample_games(rules, LEVELS, 1, rng)
        for seat, level in enumerate(LEVELS):
            judged = [(c, judge_decision(c, args.effort)) for c in choices_in(rules, game, seat)]
            accuracies[level] += [accuracy([each for _, each in judged])] if judged else []
            for choice, each in judged:
                state, motive = states[choice.position], each.motive
                claims = motive.why not in MEASURED | OPENINGS
                untrue = claims and not tells_apart(state, each.best.move, motive)
                chances += chances_in(state, each.best.move, motive)
                tally.update(decisions=1, untrue=untrue, unexplained=motive.theme is None)
                if each.grade.is_serious:
                    themes[motive.theme or "none"] += 1
                    tally.update(mistakes=1, taught=bool(motive.theme and not untrue))
                if untrue or (args.show and each.grade.is_serious):
                    print("UNTRUE " * untrue + _described(choice, each), flush=True)
    print(f"{tally['decisions']} decisions: {tally['unexplained']} with no theme", end=", ")
    print(f"{tally['untrue']} with a reason that is untrue, or as true of the other move")
    print(f"{tally['mistakes']} mistakes and blunders: {tally['taught']} with a true reason")
    print("  " + ", ".join(f"{theme} {count}" for theme, count in themes.most_common()))
    print("Accuracy: " + ", ".join(f"{k} {fmean(own):.1%}" for k, own in accuracies.items()))
    print_calibration("The chances in reasons", chances, (0, 0.25, 0.5, 0.75, 1))


def _described(choice: PlayedDecision, judged: Judgement) -> str:
    view, motive = choice.view, judged.motive
    played, best = (cards_text(o.move.cards, view.rules) or o.move.kind for o in judged[:2])
    table = cards_text(view.table.cards, view.rules) if view.table else "lead"
    reason = explain_hint(judged.best.move, motive, view.rules, NAMES)
    question = "" if choice.question is Question.TURN else f" {choice.question}"
    return (
        f"{view.rules.preset}{question} {NAMES[view.seat]} {view.counts} "
        f"[{cards_text(view.hand, view.rules)}] on {table}: {played} -> {best}\n"
        f"    {judged.loss:.2f} {motive.theme}: {reason}"
    )


if __name__ == "__main__":
    main()
