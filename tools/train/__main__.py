"""Trains the networks in assets/weights by self-play, on one core. Run again, it carries on."""

import argparse
import os
import sys
import time
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # read as numpy loads

import numpy as np

from game.ai import weights
from game.ai.kernel import is_compiled
from tools.train.learner import Learner
from tools.train.selfplay import SelfPlay
from tools.train.tables import SHARES, TUNING_SHARES, games


class Stage(NamedTuple):
    families: list[str]
    minutes: float
    start: str = ""
    """The stage whose network this one begins with."""
    rate: float = 0.0005
    last_rate: float = 0.01
    """As a share of `rate`, which holds for a while and then falls to this."""
    fixed_facts: int = 0
    """In tuning, so many facts and the later layers stay as they are."""


WIDTH = 512
STAGES = {
    "common": Stage(["flat", "scored"], 25, rate=0.0012, last_rate=0.3),
    "flat": Stage(["flat"], 50, "common"),
    "scored": Stage(["scored"], 40, "common"),
    "suited": Stage(["suited"], 14, "common"),
    "poker": Stage(["poker"], 20, "common"),
    "zheng": Stage(["zheng"], 18, "common"),
    "sam": Stage(["sam"], 10, "common"),
}
_BEFORE_CHOP_FACTS = 2672
TUNINGS = {
    "scored": Stage(["scored"], 18, rate=0.0002),
    **{
        family: Stage([family], minutes, rate=0.002, fixed_facts=_BEFORE_CHOP_FACTS)
        for family, minutes in {"suited": 1, "poker": 1.5, "zheng": 1, "sam": 1}.items()
    },
}
"""These carry on from finished weights."""
_WARM_UP, _HOLD = 0.02, 0.2
_CHECKPOINT_SECONDS = 60


def train(learner: Learner, stage: Stage, checkpoint: Path, seed: int, tuning: bool) -> None:
    """Time is the processor's, so a busy machine trains as much."""
    spent, played = _restore(learner, checkpoint) if checkpoint.exists() else (0.0, 0)
    began, saved, misses = time.process_time() - spent, spent, []
    self_play = SelfPlay(learner, seed + played)
    shares = TUNING_SHARES if tuning else SHARES
    for game, player in games(stage.families, learner.layers, seed + played, shares=shares):
        self_play.play(game, player)
        played += 1
        if not self_play.has_batch:
            continue
        spent = time.process_time() - began
        done = spent / (60 * stage.minutes)
        if done >= 1:
            break
        falling = stage.last_rate + (1 - stage.last_rate) * (1 - done) / (1 - _HOLD)
        misses.append(self_play.learn(stage.rate * min(done / _WARM_UP, 1, falling)))
        if spent - saved >= _CHECKPOINT_SECONDS:
            _save(learner, checkpoint, spent, played)
            error = f"mean squared error {np.mean(misses):.5f}"
            print(f"{checkpoint.stem}: {spent / 60:.0f} min, {played:,} games, {error}", flush=True)
            saved, misses = spent, []
    _save(learner, checkpoint, spent, played)


def _save(learner: Learner, checkpoint: Path, spent: float, played: int) -> None:
    partial = checkpoint.with_suffix(".partial.npz")
    np.savez(partial, allow_pickle=False, spent=spent, played=played, **learner.state)
    partial.replace(checkpoint)


def _restore(learner: Learner, checkpoint: Path) -> tuple[float, int]:
    try:
        with np.load(checkpoint) as saved:
            learner.restore(saved)
            return float(saved["spent"]), int(saved["played"])
    except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
        sys.exit(f"Cannot carry on from {checkpoint}: {error}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    add = parser.add_argument
    add("--stage", action="append", choices=STAGES, help="only this one; may be repeated")
    add("--tune", type=Path, metavar="FOLDER", help="carry on from the finished weights there")
    add("--share", type=float, default=1.0, help="of each stage's time (default: 1)")
    add("--seed", type=int, default=1)
    add("--checkpoints", type=Path, default=Path("build/train"), help="default: %(default)s")
    add("--out", type=Path, default=weights.FOLDER, help="folder for the finished weights")
    args = parser.parse_args()
    if not is_compiled():
        sys.exit("Training needs the compiled kernel: run python -m tools.compile_kernel first.")
    for folder in (args.checkpoints, args.out):
        folder.mkdir(parents=True, exist_ok=True)
    stages = TUNINGS if args.tune else STAGES
    if unknown := set(args.stage or ()) - set(stages):
        parser.error(f"{unknown.pop()} has no tuning; choose from {', '.join(stages)}")
    for name in args.stage or stages:
        stage, learner = stages[name], Learner(WIDTH, args.seed)
        if args.tune:
            try:
                learner.adopt(weights.numbers_of(name, args.tune)[1], stage.fixed_facts)
            except weights.WeightsError as error:
                sys.exit(str(error))
        elif stage.start:
            _restore(learner, args.checkpoints / f"{stage.start}.npz")
        stage = stage._replace(minutes=stage.minutes * args.share)
        checkpoint = args.checkpoints / f"{name}{'-tuned' * bool(args.tune)}.npz"
        train(learner, stage, checkpoint, args.seed, bool(args.tune))
        if name in weights.FAMILIES:
            learner.export(args.out / f"{name}.bin")


if __name__ == "__main__":
    main()
