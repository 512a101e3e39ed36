"""Which matches are open, and where the person is."""

import json

from game.journey.progress import JourneyProgress
from game.journey.stops import challenges, prizes, stop_named, stops
from game.scenes.journey.road import route
from game.storage.journey import Attempt


def after(*results):
    """Each is a match's id, with a minus before it for a loss."""
    attempts = {
        str(n): Attempt("lan", name.lstrip("-"), () if name[0] == "-" else (0,))
        for n, name in enumerate(results)
    }
    return JourneyProgress(attempts, "lan")


def playable(progress):
    return {name for name, each in challenges().items() if progress.may_play(each)}


CHAMPIONS = {f"{stop.id}-3" for stop in stops()[:-1]}


def test_at_first_both_starts_and_every_champion_are_open_but_not_tet():
    assert playable(after()) == {"kitchen-1", "market-1", *CHAMPIONS}


def test_tet_is_reached_on_tien_len_alone_in_any_order():
    wins = ["overseas-3", "market-3", "quarter-3", "cafe-3"]
    assert {challenges()[name].rules.preset for name in wins} == {
        "southern",
        "northern",
        "viet-cong",
    }
    for left_out in wins:
        progress = after(*sorted(CHAMPIONS - {left_out}))
        assert "tet-1" not in playable(progress)
        assert progress.here.title_match.id == left_out
    assert {name for name in playable(after(*wins)) if name.startswith("tet")} == {"tet-1"}
    assert after(*wins).here.id == "tet"


def test_beating_a_champion_opens_their_stop_and_the_roads_from_it():
    opened = playable(after("cafe-3")) - playable(after())
    assert opened == {"cafe-1", "cafe-2", "teahouse-1", "quarter-1"}


def test_the_marker_follows_a_side_road_to_its_end_and_comes_back():
    main = "market-3", "cafe-3"
    assert after(*main).here.id == "quarter"
    assert after(*main, "-teahouse-1").here.id == "teahouse"
    assert after(*main, "teahouse-3").here.id == "hall"
    assert after(*main, "teahouse-3", "hall-3").here.id == "quarter"
    assert after("kitchen-1", "-overseas-3").here.id == "kitchen"
    steps = route(stop_named("hall"), stop_named("quarter"))
    passed = [s.id for step in steps for s in stops() if step.distance_to(s.road[-1]) < 0.01]
    assert list(dict.fromkeys(passed)) == ["hall", "teahouse", "cafe", "quarter"]


def test_a_journey_along_the_single_road_of_version_2_loses_nothing():
    names = list(challenges())
    for done in range(len(names)):
        progress = after(*names[:done], "-" + names[done])
        assert progress.stars == done
        assert playable(progress) >= set(names[: done + 1])
        assert playable(after(*names[:done])) >= set(names[: done + 1])
        assert progress.here.id == challenges()[names[done]].stop


def test_a_champion_of_version_2_has_the_deck_and_the_achievement(launch, home):
    won = {"person": "lan", "stars": [0, 2], "luck": 50, "shown": True}
    attempts = {f"m{n}": won | {"challenge": name} for n, name in enumerate(challenges())}
    home.mkdir()
    (home / "journey.json").write_text(json.dumps({"format": 1, "attempts": attempts}))
    store = launch()
    progress = JourneyProgress(store.journey.attempts, "lan")
    assert progress.stars == 2 * len(attempts)
    assert progress.has_opened(prizes()[-1])
    assert set(store.history.careers.read("lan").earned) == {"tet"}
    assert not store.history.careers.read("minh").earned


def test_the_marker_waits_where_a_challenge_is_unfinished():
    progress = JourneyProgress({"begun": Attempt("lan", "cafe-3")}, "lan")
    assert not progress.is_open(progress.here)
    assert progress.here.id == "cafe"
