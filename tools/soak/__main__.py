"""Drives the real app with seeded random clicks, drags, keys, text, resizes and dropped files."""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

EPISODE_EVENTS = 5000


def main() -> int:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    parser = argparse.ArgumentParser(prog="python3 run.py soak", description=__doc__)
    parser.add_argument("--events", type=int, default=500_000, help="how many, in all")
    parser.add_argument(
        "--seed", type=int, default=1, help=f"the first; {EPISODE_EVENTS} events each"
    )
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes to use")
    arguments = parser.parse_args()
    from tools.soak.episode import Tally, run_episode

    seeds = range(arguments.seed, arguments.seed + max(1, -(-arguments.events // EPISODE_EVENTS)))
    tally, failed = Tally(), []
    with ProcessPoolExecutor(max(1, arguments.jobs), get_context("spawn")) as pool:
        episodes = {seed: pool.submit(run_episode, seed, EPISODE_EVENTS) for seed in seeds}
        for seed, episode in episodes.items():
            if fault := episode.exception():
                failed.append(seed)
                print(f"seed {seed}: {fault.__cause__ or fault}", flush=True)
                continue
            tally.add(episode.result())
            print(f"seed {seed}: {tally.counts['events']:,} events so far", flush=True)
    print("Events by screen:", _listed(tally.scenes))
    print("Events at the table, by preset:", _listed(tally.presets))
    print("In the seeds that passed:", _listed(tally.counts))
    print("Compared with the model:", _listed(tally.compared))
    print("Failing seeds:", failed or "none")
    return bool(failed)


def _listed(counts: Counter[str]) -> str:
    return "; ".join(f"{name} {count:,}" for name, count in counts.most_common())


if __name__ == "__main__":
    sys.exit(main())
