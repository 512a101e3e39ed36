import pytest

from tools.soak.episode import run_episode


@pytest.mark.parametrize("seed", [3, 5])
def test_a_short_soak_is_clean(seed):
    tally = run_episode(seed, events=1200)
    assert tally.scenes["TableScene"]
