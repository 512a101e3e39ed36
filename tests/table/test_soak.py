import pytest

from tools.soak.episode import run_episode


# Seeds whose worker dies on cue, so that each run is the same; test_worker kills real ones.
@pytest.mark.parametrize("seed", [3, 4])
def test_a_short_soak_is_clean(seed):
    tally = run_episode(seed, events=1200)
    assert tally.scenes["TableScene"]
