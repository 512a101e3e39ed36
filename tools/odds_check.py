"""Check the chances that hints and reasons give against the cards that bots really held."""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from game.ai.coach.groups import split_hand
from game.ai.coach.odds import Evidence, Odds, Threat
from game.engine.cards import TWOS
from game.engine.moves import play_move
from game.engine.rules import PRESETS
from game.engine.state import State
from game.engine.view import legal_plays, view_of
from tests.learn.truth import able_to_beat
from tools.review_check import print_calibration, sample_games

RULES = ("southern", "classic", "southern", "northern", "sam", "southern", "big-two")
PLAYERS = (4, 4, 3, 4, 2)
BANDS = (0, 0.05, 0.12, 0.2, 0.3, 0.45, 0.6, 0.75, 0.9, 1)


class Case(NamedTuple):
    chance: float
    happened: bool
    evidence: Evidence


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.odds_check", description=__doc__)
    parser.add_argument("--games", type=int, default=2100)
    parser.add_argument("--share", type=float, default=0.1, help="of turns")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fit", action="store_true", help="print new WEIGHTS instead")
    args = parser.parse_args()
    rng, cases = Random(args.seed), defaultdict[Threat, list[Case]](list)
    for number in range(args.games):
        levels = rng.choices(("normal", "hard", "hard"), k=PLAYERS[number % len(PLAYERS)])
        ((_game, states),) = sample_games(PRESETS[RULES[number % len(RULES)]], levels, 1, rng)
        for state in (state for state in states[:-1] if rng.random() < args.share):
            for threat, case in _cases(state, rng):
                cases[threat].append(case)
    for threat, own in sorted(cases.items()):
        if args.fit:
            print(f"Threat.{threat.name}: {_fit(own)},")
        else:
            print_calibration(f"Someone can {threat}", [case[:2] for case in own], BANDS)


def _cases(state: State, rng: Random) -> Iterator[tuple[Threat, Case]]:
    """A move that could be made now and, on a lead, two groups of the hand and any 2."""
    view = view_of(state, state.turn or 0)
    odds, plays = Odds(view), [play.cards for play in legal_plays(view)]
    groups = [play.cards for play in split_hand(view.hand, view.rules) if play.cards in plays]
    twos = [cards for cards in plays if not cards & ~TWOS][:1]
    chosen = {*rng.sample(plays, min(1, len(plays))), *rng.sample(groups, min(2, len(groups)))}
    for cards in (chosen | set(twos)) - {view.hand}:
        able = able_to_beat(state, play_move(view.seat, cards))
        if cards in twos and (found := odds.evidence(cards, bombs=True)):
            yield found[0], Case(odds.chopped(cards), any(able.values()), found[1])
        if found := odds.evidence(cards, bombs=False):
            yield found[0], Case(1 - odds.holds(cards), bool(able), found[1])


def _fit(cases: Sequence[Case]) -> tuple[float, ...]:
    """Logistic regression, by Newton's method."""
    import numpy as np

    facts = np.array([case.evidence for case in cases])
    happened, weights = np.array([case.happened for case in cases]), np.zeros(len(Evidence._fields))
    for _ in range(25):
        chances = 1 / (1 + np.exp(-facts @ weights))
        curvature = facts.T * (chances * (1 - chances)) @ facts
        weights += np.linalg.solve(curvature, facts.T @ (happened - chances))
    return tuple(round(float(weight), 2) for weight in weights)


if __name__ == "__main__":
    main()
