from unittest.mock import patch

import pytest

from game.engine.record import Stakes
from game.evening.model import Evening
from game.storage import rows
from game.storage.matches import Matches
from tests.evening.family import gather, play_out
from tools.sample_games import fill_history
from tools.soak.checks import Fault
from tools.soak.episode import HAUNTS, run_episode
from tools.soak.haunts import Haunt
from tools.soak.model import Model


@pytest.mark.parametrize(
    ("haunt", "count"),
    [
        (Haunt.TABLE, "moves"),
        (Haunt.JOURNEY, "at a journey's table"),
        (Haunt.PHONES, "from phones"),
    ],
)
def test_a_short_soak_is_clean(haunt, count):
    # An odd seed, whose worker dies on cue; test_worker kills real ones.
    seed = next(n for n in range(1, 99, 2) if HAUNTS[n % len(HAUNTS)] is haunt)
    assert run_episode(seed, events=600).counts[count]


def test_the_model_catches_a_casual_game_that_is_rated(driver):
    store, save = driver.app.store, Matches.save
    model = Model(store)
    with model.watching(store):
        fill_history(store, 4)
        model.audit(store)
        with patch.object(
            Matches, "save", lambda m, r, **how: save(m, r._replace(stakes=Stakes.RATED), **how)
        ):
            store.save_match(store.current_match()._replace(id="again", stakes=Stakes.CASUAL))
    with pytest.raises(Fault, match="is rated on 6 games, and not 5"):
        model.audit(store)


def test_the_model_catches_points_that_go_to_the_wrong_seat(driver):
    store, add, outcome_of = driver.app.store, Evening.with_game, rows.outcome_of
    model, live = Model(store), gather(driver, 0, on_laptop=5)[0].live

    def turned(points):
        return (*points[1:], points[0])

    def wrong_outcome(alone):
        return outcome_of(alone._replace(seats=turned(alone.seats)))

    with model.watching(store):
        live.deal()
        play_out(live.tables[0].host)
        model.audit(store)
        live.deal()
        with patch.object(
            Evening, "with_game", lambda e, game: add(e, game._replace(points=turned(game.points)))
        ):
            play_out(live.tables[0].host)
        with pytest.raises(Fault, match="the evening scores"):
            model.audit(store)
        live.deal()
        with patch.object(rows, "outcome_of", wrong_outcome):
            play_out(live.tables[0].host)
            with pytest.raises(Fault, match="history gives"):
                model.audit(store)
