"""The arithmetic of seasons, from results written out here."""

import pytest

from game.league import words
from game.league.career import current, next_season, rivalry
from game.league.divisions import DIVISIONS, member, members_of
from game.league.season import (
    Trophy,
    awards,
    champion,
    is_over,
    knock_out,
    next_division,
    own_tie,
    placing_points,
    position,
    rises_in_table,
    table,
    trophies,
)
from game.storage.league import PLACEMENT
from tests.league.playing import SOUTHERN, season_in


def ranked(place, size=11):
    """A deal in which the person takes that place, and each member beats those before them."""
    return (2 * (size - place + 1) + 1, *range(2, 2 * size + 1, 2))


def won_by(*players):
    return tuple(int(player in players) for player in range(12))


def test_a_loss_that_is_the_smallest_in_the_room_takes_every_point():
    assert awards((-3, -5, -5, -9)) == (6, 3, 3, 0)
    assert awards((3, 3, 3, 3)) == (3, 3, 3, 3)
    assert "first in the room" in words.luck_or_skill(-3, 4, 4, [-5, -5, -9])
    assert "nobody scored less" in words.luck_or_skill(3, 1, 4, [3, 3, 3])


def test_a_shared_place_in_the_room_says_so():
    assert [words.place_in_room(own, [3, -1, -1]) for own in (1, -1)] == ["2nd", "Joint 2nd"]


def test_a_dead_heat_is_a_joint_place_until_the_last_deal():
    shown = [words.place_in_table(season_in(1, [won_by(1, 2)] * deals)) for deals in (1, 30)]
    assert shown == ["Joint 3rd", "3rd"]
    assert words.place_in_table(season_in(1, [ranked(5)])) == "5th"


def test_after_a_dead_heat_at_the_top_nobody_rises_and_those_left_behind_fall():
    second = won_by(1, 2)
    season = season_in(1, [(0,) * len(second), second])
    rises = [rises_in_table(season, 2)[player] for player in range(len(second))]
    assert rises[1:3] == [0, 0]
    assert {rises[0], *rises[3:]} == {-2}


def test_the_tally_of_a_deal_leaves_out_what_nobody_did():
    assert words.room_tally(-1, [3, 3, -1]) == "With your cards, 2 scored more, 1 scored the same"


def test_the_rival_greets_only_before_the_first_deal():
    seasons = [season_in(1, [ranked(12)] * deals)._replace(rival=11) for deals in (0, 1)]
    said = [words.rival_says(each, rivalry((each,), each.members[10])) for each in seasons]
    assert ["newcomer" in line for line in said] == [True, False]


def test_the_person_wins_a_dead_heat():
    assert [position(season_in(0, [won_by()] * deals)) for deals in (0, 1)] == [1, 1]


def test_the_table_goes_by_league_points_and_then_by_points_scored():
    season = season_in(1, [(9, 1, 0, 0, 0, 0), (1, 2, 0, 0, 0, 0)], size=5)
    assert table(season)[:2] == [(0, 18, 10), (1, 18, 3)]
    season = season._replace(deals=(*season.deals, (-40, 1, 0, 0, 0, 0)))
    assert (position(season), position(season, after=2)) == (2, 1)


@pytest.mark.parametrize("division", range(len(DIVISIONS)))
@pytest.mark.parametrize("size", [5, 11])
def test_the_first_goes_up_and_the_last_down_where_there_is_room(division, size):
    places = 1, size // 2 + 1, size + 1
    after = [next_division(season_in(division, [ranked(n, size)] * 30, size)) for n in places]
    assert after == [min(3, division + 1), division, max(0, division - 1)]


def test_placement_takes_six_deals_and_never_reaches_the_top():
    assert not is_over(season_in(PLACEMENT, [ranked(1)] * 5))
    placed = [season_in(PLACEMENT, [ranked(place)] * 6) for place in (12, 6, 1)]
    assert list(map(next_division, placed)) == [0, 1, 2]
    assert is_over(placed[2])
    assert not trophies(placed[2])


def test_placement_names_the_points_that_the_next_division_asks():
    assert placing_points(season_in(PLACEMENT)) == [0, 66, 82]
    aims = [words.placement_aim(season_in(PLACEMENT, [ranked(1)] * deals)) for deals in (2, 3, 6)]
    assert aims == [
        ("The district takes 66", "You have 44"),
        ("The province takes 82", "You have 66"),
        ("The province takes 82", "You have 132"),
    ]


def test_the_top_division_holds_every_champion_at_full_strength():
    champions = [member(key) for key in members_of(3, 11) if member(key).champion]
    assert [each.level for each in champions] == ["expert"] * 9


@pytest.mark.parametrize(("place", "division", "champions"), [(5, 3, 9), (12, 2, 0)])
def test_a_champion_who_finishes_at_the_foot_stays_in_the_nation(place, division, champions):
    last = season_in(3, [ranked(place)] * 30)
    last = last._replace(members=last.members[::-1])
    assert member(last.members[0]).champion
    following = next_season((last,), "p", SOUTHERN, 11)
    searching = sum(member(key).level == "expert" for key in following.members)
    assert (following.division, searching) == (division, champions)


def test_the_knock_out_is_played_for_as_long_as_the_person_is_in_it():
    season = season_in(3, [ranked(4)] * 30)
    assert own_tie(season).players == (11, 0)
    level = season._replace(deals=season.deals + (won_by(9),) * 6)
    assert is_over(level)  # A level tie goes to the higher in the table.
    assert champion(level) == 9
    through = season._replace(deals=season.deals + (won_by(),) * 5 + (won_by(0),))
    assert own_tie(through).players == (10, 0)
    final = through._replace(deals=through.deals + (won_by(0),) * 4 + (won_by(10),) * 2)
    assert words.tie_score(knock_out(final)[-1]) == "4–2"
    assert trophies(final) == [Trophy(3, 1, is_tet=True)]


def test_a_season_ends_at_once_for_someone_who_missed_the_knock_out():
    season = season_in(3, [ranked(5)] * 30)
    assert is_over(season)
    assert champion(season) == 11


def test_whoever_goes_up_too_comes_along_and_the_rival_remembers():
    last = season_in(1, [ranked(1)] * 30)._replace(rival=11)
    following = next_season((last,), "p", SOUTHERN, 11)
    assert (following.number, following.division) == (2, 2)
    assert following.members[following.rival - 1] == last.members[10]
    history = rivalry((last, following), last.members[10])
    assert history == (30, 0, 30, (1, 2))
    assert "you were 1st and I was 2nd" in words.rival_says(following, history)


def test_someone_who_stays_keeps_their_rival_and_loses_those_who_moved():
    last = season_in(1, [ranked(6)] * 30)._replace(rival=6)
    following = next_season((last,), "p", SOUTHERN, 11)
    assert len(set(following.members)) == 11
    assert following.members[following.rival - 1] == last.members[5]
    assert not {last.members[0], last.members[10]} & set(following.members)


def test_an_unfinished_season_comes_before_any_later_one():
    poor, fresh = season_in(1, [ranked(12)] * 9), season_in(0, person="q", number=2)
    assert current((poor, fresh)) == poor


def test_a_placement_counts_only_if_it_came_first():
    placing, season = season_in(PLACEMENT, [ranked(1)] * 3), season_in(0, person="other")
    assert current((placing, season)) == placing
    assert current((season, placing)) == season
    climbed = season_in(2, [ranked(1)] * 30)
    placed = season_in(PLACEMENT, [ranked(12)] * 6, person="other")
    assert next_season((climbed, placed), "me", placed.rules, 11).division == 3


def test_a_second_placement_that_a_merge_brought_is_passed_over():
    placed = season_in(PLACEMENT, [ranked(1)] * 6)
    begun = season_in(PLACEMENT, [ranked(9)])._replace(person="other")
    assert current((placed, begun)) == placed
    assert next_season((placed, begun), "me", placed.rules, 11).division == next_division(placed)


def test_a_rival_who_shares_the_place_does_not_claim_to_be_behind():
    season = season_in(0, [(0,) * 12])
    history = rivalry((season,), season.members[season.rival - 1])
    assert words.rival_says(season, history) == "We are level, for now."
