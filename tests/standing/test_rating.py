"""The rating: its arithmetic, and how it follows from the stored games."""

import json
import shutil
from math import exp
from random import Random
from statistics import fmean

import pytest

from game.characters import bot_rating, level_shown, roster
from game.engine.record import Seat
from game.engine.rules import PRESETS
from game.standing.rating import EVERY_PLACE, PER_POINT, Entrant, Rating, merit, rated
from game.storage.history import Filter
from tests.storage.conftest import FIXTURES, SEATS, lans, one_game, rated_match, troubles
from tools.rating_check import course
from tools.sample_games import cut_short

CLASSIC, SOUTHERN = PRESETS["classic"], PRESETS["southern"]
NORMAL, ME = Rating(1000, 0), Rating(1000, 50, 40)


def gain(points, luck=None, opponent=NORMAL):
    return rated(Entrant(ME, points, luck), [Entrant(opponent, 0, 0.5)], SOUTHERN).value - ME.value


def test_poor_cards_make_a_win_worth_more_and_a_loss_cost_less():
    assert gain(1, 0.05) > gain(1, 0.5) > gain(1, 0.99) > 0
    assert 0 > gain(-1, 0.0) > gain(-1, 0.5) > gain(-1, 0.95)


def test_a_strong_opponent_is_worth_more_and_a_doubtful_one_less():
    assert gain(1, opponent=Rating(1150, 0)) > gain(1) > gain(1, opponent=Rating(1000, 150))


def test_in_classic_winning_one_game_in_four_holds_a_rating_among_equals():
    won = rated(Entrant(ME, 3), [Entrant(NORMAL, -1)] * 3, CLASSIC)
    lost = rated(Entrant(ME, -1), [Entrant(NORMAL, points) for points in (3, -1, -1)], CLASSIC)
    assert won.value - 1000 == pytest.approx(3 * (1000 - lost.value)) != 0


@pytest.mark.parametrize("wins", [1, 3, 8])
def test_among_equals_who_share_the_cards_the_gains_and_losses_cancel(wins):
    scores, settled = [3] * wins + [-1] * (12 - wins), Rating(1000, 20, 200)

    def change(n):
        field = [Entrant(NORMAL, points) for points in scores[:n] + scores[n + 1 :]]
        return rated(Entrant(settled, scores[n]), [], CLASSIC, field).value - settled.value

    assert abs(fmean(map(change, range(12)))) < 0.02 * change(0)


def test_equal_points_move_no_rating():
    assert gain(0, opponent=Rating(1300, 0)) == 0


def test_it_settles_on_the_truth_and_sooner_with_the_luck_taken_out():
    """Duels drawn from the model itself; `tools.rating_check` uses real games."""
    rng, truth = Random(1), 1120

    def duel():
        mine, theirs = rng.randrange(100) / 100, rng.randrange(100) / 100
        lead = EVERY_PLACE.sharper * PER_POINT * (truth - 1000)
        lead += EVERY_PLACE.cards * (merit(mine) - merit(theirs))
        won = rng.random() < 1 / (1 + exp(-lead))
        return Entrant(NORMAL, won, mine), Entrant(NORMAL, not won, theirs)

    lives = [[duel() for _ in range(100)] for _ in range(120)]
    fair, raw = (course(lives, SOUTHERN, truth, with_luck) for with_luck in (True, False))
    assert abs(fair.mean[-1] - truth) < 12
    assert fmean(fair.error) < fmean(raw.error)
    assert 0.9 < fmean(fair.covered) < 0.99


@pytest.mark.parametrize(
    ("value", "games", "rank"),
    [(1300, 9, None), (500, 10, 0), (919.6, 10, 2), (1300, 10, 3), (1300, 99, 5), (1300, 100, 6)],
)
def test_a_rank_takes_both_a_rating_and_games(value, games, rank):
    assert Rating(value, 50, games).rank == rank


def rating(store, player="lan"):
    return store.history.career(player).rating


def test_assisted_games_and_instant_wins_are_not_rated(launch):
    store, won = launch(), lans("a")
    store.save_match(won.with_last_game(won.games[0]._replace(assisted=True)))
    seats = [{"name": "Lan", "profile": "lan"}, {"name": "Linh", "bot": "easy"}]
    hands = ["3C", "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2S"]
    store.save_match(one_game(hands, [], "theirs", seats))
    store.save_match(one_game(hands[::-1], [], "mine", seats))
    assert (store.history.count(Filter()), rating(store)) == (3, None)
    store.save_match(lans("b"))
    assert rating(store).value > 1000


def test_only_a_rated_table_moves_a_rating_and_help_cannot_spare_it_a_loss(launch):
    store = launch()
    for stakes in ("casual", "opened"):
        store.save_match(lans(stakes, stakes=stakes))
    assert (store.history.count(Filter()), rating(store)) == (2, None)
    store.save_match(left := lans("left", moves=0))
    store.save_match(left.with_last_game(left.games[0]._replace(assisted=True)))
    assert rating(store).value < 1000
    store.save_match(lans("b"))
    store.save_match(lans("left"))
    assert [r.value > 1000 for r in store.history.rating_chart("lan")] == [False, True, True]


def _seen(store):
    return rating(store).value


@pytest.mark.parametrize("left", ["a", "ab", "ba"])
def test_finishing_a_game_that_was_left_changes_no_rating_that_was_shown(launch, home, left):
    def begun(name):
        hands, seats = ["3S 5S", "4S 4C"], [seat._asdict() for seat in lans(name).seats]
        return one_game(hands, [[0, "5S"], [1, "pass"], [0, "3S"]], name, seats, "rated")

    store, seen, games = launch(), [1000], {name: begun(name) for name in left}
    for name in sorted(left):
        store.save_match(cut_short(games[name], 0))
        seen.append(_seen(store))
    store.save_match(lans("between"))
    seen.append(_seen(store))
    for name in left:
        store.matches.take_up(name)
        store.save_match(cut_short(games[name], 1))
        assert _seen(store) == seen[-1]
        store.save_match(games[name])
        before, after, replaces_loss = store.history.career("lan").latest.change
        assert (after.value, replaces_loss) == (_seen(store), True)
        assert before.value > seen[-1]  # The refund is no part of the game's change.
        seen.append(after.value)
    first = store.history.first_changes("lan")
    assert [change.moved > 0 for change in first] == [True] * (len(left) + 1)
    store.close()
    (home / "index.sqlite").unlink()
    assert [each.value for each in launch().history.rating_chart("lan")] == seen

    never_left = launch(home.parent / "other")  # Leaving gained nothing.
    for record in (lans("between"), *games.values()):
        never_left.save_match(record)
    assert rating(never_left)[::2] == (seen[-1], len(left) + 1)
    assert never_left.history.first_changes("lan")[-1][:2] == first[-1][:2]


def test_a_game_keeps_the_rating_that_its_bots_had_on_the_day(launch, home, monkeypatch):
    store = launch()
    store.save_match(lans("a"))
    before = rating(store)
    store.close()
    (home / "index.sqlite").unlink()
    monkeypatch.setattr("game.storage.matches.bot_rating", lambda seat: 1500)
    assert rating(launch()) == before


def test_leaving_after_going_out_first_is_a_win_and_leaving_classic_is_an_ordinary_loss(
    launch,
):
    seats = [{"name": "Lan", "profile": "lan"}, *[{"name": n, "bot": "normal"} for n in "ABC"]]
    left = one_game(["3S", "4S 4C", "5S 5C", "6S 6C"], [[0, "3S"]], "out", seats)
    store = launch()
    store.save_match(left._replace(rules=SOUTHERN))
    store.save_match(
        cut_short(left, 0)._replace(id="next", rules=CLASSIC, seats=SEATS[1:] + left.seats[2:])
    )
    store.save_match(lans("c", moves=0))
    assert rating(store).value > 1000
    loser, winner = Entrant(Rating(), -1), Entrant(Rating(bot_rating(SEATS[2]), 0), 3)
    lost = rated(loser, [winner, *[Entrant(NORMAL, -1)] * 2], CLASSIC)
    assert rating(store, "minh") == lost


def test_people_are_rated_against_each_other(launch):
    store = launch()
    record = one_game(["3S", "4S"], [[0, "3S"]], seats=[seat._asdict() for seat in SEATS[:2]])
    store.save_match(record)
    assert rating(store).value - 1000 == pytest.approx(1000 - rating(store, "minh").value)
    assert rating(store).value > 1000


def test_a_character_is_rated_as_themselves_and_the_record_against_them_is_kept(launch):
    store, won = launch(), lans("a")
    child = Seat("Bé Tí", "easy", character="be-ti")
    store.save_match(won._replace(seats=(won.seats[0], child)))
    store.save_match(lans("b")._replace(seats=(Seat("Minh", profile="minh"), won.seats[1])))
    assert 1000 < rating(store).value < rating(store, "minh").value
    assert store.history.career("lan").against == {"be-ti": (1, 1, 0, 0)}


def test_a_career_is_had_without_waiting_and_follows_each_game(launch):
    store = launch()
    for games in (1, 2):
        store.save_match(rated_match(games))
        store.data.wait()
        store.career("lan")
        store.data.wait()
        career = store.career("lan")
        assert career.latest.number == career.rating.games == games


def test_stats_counts_release_1_s_games(launch, home, command):
    shutil.copytree(FIXTURES / "home-1-busy", home)
    code, out, err = command("stats", "--json")
    found = json.loads((FIXTURES / "home-1-busy.json").read_bytes())["totals"]
    players = {player["name"]: player for player in json.loads(out)["players"]}
    assert (code, err, set(players)) == (0, "", {row["name"] for row in found})
    for name, player in players.items():
        for key in ("games", "wins"):
            assert player[key] == sum(row[key] for row in found if row["name"] == name)
    assert type(players["Lan"]["rating"]) is int
    assert "Bà Ngoại Hường" in command("stats")[1]
    assert troubles(launch()) == []


def test_stats_lists_those_who_have_finished_nothing_while_the_game_runs(launch, command):
    assert command("stats", "--json") == (0, '{"players": []}\n', "")
    store = launch()
    store.profiles.add("Hà", "cat", "gold")
    store.save_match(lans("left", moves=0))
    code, out, err = command("stats", "--json")
    new, quitter = ([*player.values()][:5] for player in json.loads(out)["players"])
    assert (code, err, new, quitter[:4]) == (0, "", ["Hà", 0, 0, 0, None], ["Lan", 0, 0, 1])
    assert quitter[4] < 1000


def test_statistics_count_a_character_at_the_level_on_their_plate(launch):
    store, won = launch(), lans("a")
    seat = next(c.seat for c in roster().values() if level_shown(c.seat) != c.level)
    store.save_match(won._replace(seats=(won.seats[0], seat)))
    assert list(store.history.statistics("lan").by_level) == [level_shown(seat)]
