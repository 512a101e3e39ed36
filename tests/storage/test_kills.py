import pytest

from tests.storage.conftest import match
from tools import kills
from tools.kills import LossError, check, check_stars, describe, survive, survive_rewards
from tools.sample_games import cut_short


def test_a_few_kills_lose_nothing(tmp_path):
    assert survive(3, "tests", tmp_path).saves > 0


def test_the_check_notices_a_lost_move(launch, home):
    record = match()
    launch().save_match(cut_short(record, 4))
    launch().close()
    with pytest.raises(LossError, match="last shown"):
        check(home, {record.id: describe(cut_short(record, 5))}, None)


def test_a_few_kills_during_rewards_lose_no_star(tmp_path):
    results, _interrupted = survive_rewards(3, "tests", tmp_path)
    assert results > 0


@pytest.mark.parametrize("restoring", [False, True])
def test_a_kill_while_converting_or_restoring_changes_nothing(tmp_path, restoring):
    assert kills.survive_merges(2, "tests", tmp_path, restoring=restoring) > 0


def test_the_check_notices_a_lost_reward(launch, home):
    launch().journey.begin("won", "lan", "kitchen-1")
    launch().close()
    with pytest.raises(LossError, match="lost or changed"):
        check_stars(home, {"won": (0,)})
