"""Retrains every file in assets/weights by self-play, on one core."""

import argparse
import sys
import time
from pathlib import Path

import numpy as np

from game.ai import weights
from game.ai.kernel import is_compiled
from game.ai.kernel.layers import Units
from tools.train.clues import learn_clues
from tools.train.learner import Learner, whole_numbers
from tools.train.selfplay import play
from tools.train.tables import Tables

_BATCH = 48
"""Games between two steps of the optimiser."""
_WARM_UP = 5000
_CHECKPOINT_SECONDS = 60


def train(learner: Learner, tables: Tables, seconds: float, rate: float, checkpoint: Path) -> None:
    """The rate rises for a moment, holds for 30% of the time, then falls to nearly nothing."""
    began, games, saved = time.process_time(), 0, 0.0
    while (spent := time.process_time() - began) < seconds:
        for number in range(_BATCH):
            play(learner, tables.next_game(), with_forced_moves=number % 4 == 0)
        games += _BATCH
        learner.update(rate * min(1, games / _WARM_UP, max(0.01, (1 - spent / seconds) / 0.7)))
        if spent - saved >= _CHECKPOINT_SECONDS:
            saved = spent
            _save(learner, checkpoint)
            print(f"{spent / 60:.0f} min, {games:,} games: {learner.progress()}", flush=True)
    _save(learner, checkpoint)
    print(f"Trained on {games:,} games", flush=True)


def _save(learner: Learner, checkpoint: Path) -> None:
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    partial = checkpoint.with_suffix(".partial.npy")
    np.save(partial, learner.weights)
    partial.replace(checkpoint)


def _resume(learner: Learner, checkpoint: Path) -> None:
    try:
        learner.weights[:] = np.load(checkpoint)
    except (OSError, ValueError, EOFError) as error:
        sys.exit(f"Cannot resume from {checkpoint}: {error}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    add = parser.add_argument
    add("--minutes", type=float, default=20, help="of self-play (default: %(default)s)")
    add("--rate", type=float, default=0.001, help="peak learning rate (default: %(default)s)")
    add(
        "--clue-games", type=int, default=120_000, help="to learn clues from (default: %(default)s)"
    )
    add("--seed", type=int, default=1)
    add("--checkpoint", type=Path, default=Path("build/train/checkpoint.npy"))
    add("--resume", action="store_true", help="start from the checkpoint, not from nothing")
    add("--out", type=Path, default=weights.FOLDER, help="folder for the finished weights")
    args = parser.parse_args()
    if not is_compiled():
        sys.exit("Training needs the compiled kernel: run python -m tools.compile_kernel first.")
    learner = Learner(args.seed)
    if args.resume:
        _resume(learner, args.checkpoint)
    args.out.mkdir(parents=True, exist_ok=True)
    train(learner, Tables(args.seed), args.minutes * 60, args.rate, args.checkpoint)
    learner.export(args.out)
    quick = learner.fields["quick"]
    rows = [[Units(whole_numbers(row, weights.QUICK_SCALE)) for row in family] for family in quick]
    learn_clues(rows, args.clue_games, args.seed, args.out)
    print(f"The weights are in {args.out}")


if __name__ == "__main__":
    main()
