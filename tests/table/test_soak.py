import pytest

from tools.soak.episode import run_episode


# Odd seeds, whose worker dies on cue; test_worker kills real ones.
@pytest.mark.parametrize(
    ("seed", "count"), [(7, "moves"), (9, "at a journey's table"), (5, "from phones")]
)
def test_a_short_soak_is_clean(seed, count):
    assert run_episode(seed, events=600).counts[count]
