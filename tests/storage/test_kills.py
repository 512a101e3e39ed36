import pytest

from tests.storage.conftest import match
from tools.kills import LossError, check, describe, survive
from tools.sample_games import cut_short


def test_a_few_kills_lose_nothing(tmp_path):
    assert survive(3, "tests", tmp_path).saves > 0


def test_the_check_notices_a_lost_move(launch, home):
    record = match()
    launch().save_match(cut_short(record, 4))
    launch().close()
    with pytest.raises(LossError, match="last shown"):
        check(home, {record.id: describe(cut_short(record, 5))}, None)
