"""Where restoring and merging meet the journey, the League, the small files and the rating."""

import json
import shutil
from datetime import date, timedelta
from itertools import permutations
from random import Random

import pytest

from game.engine.record import Goal, Length, Seat
from game.engine.replay import final_state
from game.engine.rules import PRESETS
from game.evening.model import Evening, Guest, ScoredGame
from game.scenes.standing.change import RatingLine
from game.storage.backup import write_backup
from game.storage.careers import Earned
from game.storage.gatherings import Gathering
from game.storage.history import Filter
from game.storage.matches import GameKey, daily_id
from game.storage.practice import Exercise
from game.storage.profiles import Profile
from game.storage.progress import DailyResult
from game.storage.restore import restore
from tests.league.playing import season_in
from tests.storage.conftest import FIXTURES, lans, match, rated_match, troubles
from tests.storage.test_two_computers import ONE_GAME, kept_in, play, played_on

DAY = date(2027, 1, 31)
ATTEMPT = "j" * 32
EVENING = Evening("e" * 12, 1.0, PRESETS["southern"])


@pytest.fixture
def pair(launch, tmp_path):
    return launch(), launch(tmp_path / "other")


def carry(source, target):
    write_backup(source.data, path := source.folder.parent / "carried.zip")
    return restore(target, path)


def swap(*stores):
    return [carry(*each) for each in permutations(stores, 2)]


def state(store):
    return [each.value for each in store.documents()], {m.record.id: m for m in kept_in(store)}


def check_rating_page(store):
    """Each of its counts is what History lists, or a closed match's game that was left."""
    history = store.history
    for person in history.players():
        rated = history.games(Filter(person, rated=True), limit=1000)
        records = [history.record_of(game.id) for game in rated]
        instant = sum(final_state(r.rules, r.games[0]).instant_win is not None for r in records)
        waiting = sum(
            each.rated and each.in_play and person in {seat.player for seat in each.standings}
            for each in history.unfinished()
        )
        lost = sum(left_for_good(store.matches.read(name), person) for name in store.matches.ids())
        counted = len(rated) - instant + waiting + lost
        assert history.rated_games(person) == (counted, instant, waiting, lost), person


def left_for_good(kept, person):
    seats = kept.record.seats
    if kept.forfeits or not kept.stamps:
        own = (each for each in kept.forfeits if seats[each.seat].profile == person)
        return kept.closed and any(each.stamp.ratings for each in own)
    is_left = kept.closed and kept.stamps[-1].ratings and not kept.is_over(kept.record.games[-1])
    return bool(is_left) and person in {seat.profile for seat in seats}


def potter(store, rng):
    """Change one of the small files, with so few names that the two computers often collide."""
    person, n = "lan", rng.randrange(3)
    rules, progress = list(PRESETS.values())[rng.randrange(4)], store.progress_of(person)
    book, seasons = store.practice.of(person), store.league.of(person)
    match rng.randrange(9):
        case 0 | 1:
            store.house_rules.save("Ours", rules)
        case 2:
            progress.finish_lesson(str(n))
            progress.solve_puzzle(str(n), rng.randrange(1, 4), DAY)
            progress.finish_daily(DAY + timedelta(n), DailyResult(1, rng.randrange(9)))
        case 3:
            store.practice.add(person, n, [Exercise(str(n), "{}", 1, (2,), n, DAY)])
        case 4 if book.exercises:
            asked = rng.choice(book.exercises)
            store.practice.answer(person, asked.id, asked.due, right=rng.random() < 0.7)
        case 5 if store.journey.is_open(str(n)):
            store.journey.decide(str(n), (0,) * rng.randrange(2), 50)
        case 5 if str(n) not in store.journey.value:
            store.journey.begin(str(n), person, "kitchen-1")
        case 6:
            season = seasons[-1] if seasons else season_in(0, person=person, number=2)
            store.league.add_deal(season, len(season.deals), (n,) + (0,) * 11)
        case 7:
            store.gatherings.remember(str(n), Gathering("", {person: str(rng.random())}))
            store.remember_table(rules, match().seats, Goal())
        case 8:
            store.profiles.add(f"Guest {rng.random()}", "cat", "gold")


def shared(store):
    """What two computers must agree on, whichever result each keeps where both have one."""
    progress, book = store.progress_of("lan"), store.practice.of("lan")
    return (
        set(store.profiles.value),
        set(store.house_rules.all().values()),
        (progress.lessons, set(progress.puzzles), progress.daily_days),
        (set(book.exercises), book.learnt),
        {key: each.stars is None for key, each in store.journey.value.items()},
        [(season.key, len(season.deals)) for season in store.league.of("lan")],
        store.history.count(Filter()),
        store.history.rated_games("lan").counted,
    )


@pytest.mark.parametrize("seed", range(4))
def test_after_one_swap_both_agree_and_another_changes_nothing(pair, seed):
    rng, dealt = Random(seed), {}
    for _ in range(80):
        one, other = rng.sample(pair, 2)
        luck = rng.random()
        if luck < 0.06:
            carry(one, other)
        elif luck < 0.09 and kept_in(one):
            one.discard_match(rng.choice(sorted(one.matches.ids())))
        elif luck < 0.22:
            play(one, rng, dealt, alike=False)
        else:
            potter(one, rng)
    swap(*pair)
    assert shared(pair[0]) == shared(pair[1])
    settled = list(map(state, pair))
    swap(*pair)
    assert list(map(state, pair)) == settled
    for store in pair:
        check_rating_page(store)
        assert troubles(store) == []


def test_an_old_folders_rating_pages_add_up_through_every_merge(launch, home):
    shutil.copytree(FIXTURES / "home-2-busy", home)
    store = launch()
    check_rating_page(store)
    people = {person.name: person.id for person in store.profiles.with_removed()}
    lan = next(key for name, key in people.items() if name.startswith("Lan"))
    assert store.history.rated_games(lan)[2:] == (0, 1)
    store.merge_people(people["Bà Ngoại"], into=people["Minh"])
    check_rating_page(store)
    games = store.history.rated_games(people["Minh"])
    assert (games.won_on_the_deal, games.to_finish, games.lost_for_good) == (1, 2, 0)
    store.merge_people(people["Minh"], into=lan)
    check_rating_page(store)


@pytest.mark.parametrize("same_first_game", [False, True])
@pytest.mark.parametrize("carried_half_way", [False, True])
def test_a_journey_result_goes_with_the_copy_that_reached_it(
    pair, same_first_game, carried_half_way
):
    here, there = pair
    whole = rated_match(3)._replace(
        id=ATTEMPT, occasion="journey:kitchen-1", goal=Goal(Length.GAMES, 3)
    )
    first, second, own_second = whole.games
    begun = whole._replace(games=(first._replace(moves=()),))
    own_first = first if same_first_game else played_on(begun, Random(1))
    here.journey.begin(ATTEMPT, "lan", "kitchen-1")
    here.save_match(begun)
    carry(here, there)
    here.save_match(whole._replace(games=(own_first, own_second._replace(moves=()))))
    there.save_match(whole._replace(games=(first, second._replace(moves=()))))
    if carried_half_way:
        carry(there, here)
    there.save_match(whole._replace(games=(first, second)), closed=True)
    there.journey.decide(ATTEMPT, (0,), 50)
    for _ in range(2):
        swap(there, here)
        for store in pair:
            assert store.matches.read(ATTEMPT).record.games == (first, second)
            assert store.journey.attempts[ATTEMPT].stars == (0,)
            assert (len(kept_in(store)), len(store.history.unfinished())) == (2, 1)
            assert store.history.rated_games("lan") == (3, 0, 1, 0)
        rated = [k.game.moves for m in kept_in(here) for k in m.games if k.stamp.ratings]
        assert own_first.moves in rated  # No copy takes back a game that was finished here.


def league_deal(season, number, seed):
    record = rated_match(seed=seed)
    return record._replace(id=season.match_id(number), occasion="league:1:1", goal=ONE_GAME)


def test_the_deals_of_another_season_with_the_same_number_stay_out_of_this_one(pair):
    here, there = pair
    here.league.begin(ours := season_in(0, person="lan"))
    there.league.begin(theirs := season_in(-1, [(0,) * 12], person="lan"))
    there.save_match(league_deal(theirs, 0, 0), closed=True)
    for _ in range(2):
        swap(there, here)
        assert (here.league.of("lan"), here.matches.read(ours.match_id())) == ((ours,), None)
        assert [each.history.rated_games("lan").counted for each in pair] == [1, 1]
        assert [len(kept_in(each)) for each in pair] == [1, 1]


def test_a_league_deal_finished_here_counts_even_before_its_results_are_shown(pair):
    here, there = pair
    for seed, store in enumerate(pair):
        store.league.begin(season := season_in(0, person="lan"))
        store.save_match(league_deal(season, 0, seed), closed=True)
    there.league.add_deal(season, 0, (9,) + (0,) * 11)
    carry(there, here)
    assert here.league.of("lan") == (season,)


def test_a_merge_that_comes_in_a_backup_brings_the_daily_result_that_counts(pair):
    occasion, people = f"daily:{DAY}", []
    for points, store in enumerate(pair):
        people.append(person := store.profiles.add("Lan", "cat", "gold"))
        record = rated_match(
            seats=(Seat("Lan", None, person.id), Seat("Linh", "easy")), rules="classic"
        )
        record = record._replace(id=daily_id(occasion, person.id), occasion=occasion)
        dealt = record.with_last_game(record.games[0]._replace(moves=()))
        store.save_match(record.with_last_game(played_on(dealt, Random(points))), closed=True)
        store.progress.finish_daily(DAY, DailyResult(1, points))
    carry(*reversed(pair))
    pair[0].merge_people(people[1].id, into=people[0].id)
    swap(*pair)
    settled = list(map(state, pair))
    for store in pair:
        assert store.progress.daily_in("classic") == {DAY: DailyResult(1, 0)}
        assert store.history.rated_games(store.person.id).counted == 1
    swap(*pair)
    assert list(map(state, pair)) == settled


def test_an_achievement_leads_to_its_game_after_that_has_moved_to_another_match(pair):
    here, there = pair
    games = match(12).games
    won = next(game for game in games if final_state(match().rules, game).winner == 0)
    lost = next(game for game in games if final_state(match().rules, game).winner != 0)
    here.save_match(match()._replace(games=(lost,)))
    there.save_match(match()._replace(games=(won,)))
    earned = there.history.career("lan").earned
    carry(there, here)
    keys = {here.history.career("lan").earned[name].game for name in earned}
    assert [here.history.record_of(key).games[0].moves for key in keys] == [won.moves]


def test_of_two_copies_of_an_exercise_the_one_answered_later_stays(pair):
    for store in pair:
        store.practice.add("lan", 1, [Exercise("a", "{}", 1, (2,), 1, DAY, right=1)])
    pair[0].practice.answer("lan", "a", DAY, right=True)
    pair[1].practice.answer("lan", "a", DAY + timedelta(2), right=False)
    swap(*pair)
    assert [store.practice.of("lan").exercises[0].right for store in pair] == [0, 0]


def test_a_rise_that_came_from_finishing_a_left_game_is_not_put_down_to_later_games(launch):
    store = launch()
    lan = store.profiles.add("Lan", "cat", "gold")

    def save(name, moves):
        record = lans(name, moves)
        store.save_match(record._replace(seats=(Seat("Lan", None, lan.id), record.seats[1])))
        store.history.career(lan.id)

    line = RatingLine(store)
    save("left", 0)
    save("daily", 1)
    save("later", 1)
    line.follow("daily")
    assert "It is now" in line.words
    store.matches.take_up("left")
    save("left", 1)
    line.follow("daily")
    assert "with a loss for leaving undone" in line.words


def merged_over_there(here, there):
    """Both know Lan and Bà. Over there Lan does a bit of everything, and is merged into Bà."""
    for store in here, there:
        for person in "lan", "ba":
            store.profiles.update(Profile(person, person, "cat", "gold"))
    here.league.begin(season_in(-1, [(1,) * 12], person="lan"))
    there.league.begin(season_in(-1, [(2,) * 12, (3,) * 12], person="lan"))
    there.journey.begin(ATTEMPT, "lan", "kitchen-1")
    there.progress_of("lan").finish_lesson("hers")
    there.save_match(match(12))
    there.save_match(lans(daily_id(f"daily:{DAY}", "lan")), closed=True)
    there.progress_of("lan").finish_daily(DAY, DailyResult(1, 5))
    there.practice.add("lan", 1, [Exercise("a", "{}", 1, (2,), 1, DAY)])
    there.history.careers.badges.add("lan", {"hat-trick": Earned(1, GameKey("gone", 1))})
    seats = Seat("lan", profile="lan"), Seat("ba", profile="ba")
    scored = ScoredGame(seats, (3, -3), (1, 2), PRESETS["southern"])
    there.evenings.begin(EVENING._replace(guests=(Guest("lan"), Guest("ba")), games=(scored,)))
    there.merge_people("lan", into="ba")
    there.league.begin(season_in(0, [(4,) * 12], person="ba"))
    there.journey.decide(ATTEMPT, (0,), 50)
    there.progress_of("ba").finish_lesson("shared")
    there.practice.add("ba", 2, [])
    there.history.career("ba")
    there.evenings.save(there.evenings.latest._replace(round=2))


def test_people_merged_over_there_and_kept_apart_here_get_nothing_of_each_others(pair, launch):
    here, there = pair
    merged_over_there(here, there)
    here.progress_of("ba").finish_lesson("own")
    assert carry(there, here).merged_there == {("lan", "ba")}
    here = launch()
    assert here.league.of("lan") == (season_in(-1, [(1,) * 12, (3,) * 12], person="lan"),)
    assert here.league.of("ba") == (season_in(0, [(4,) * 12], person="ba"),)
    assert here.journey.attempts[ATTEMPT].person == "lan"
    assert (here.progress_of("ba").lessons, here.progress_of("ba").daily_days) == ({"own"}, set())
    assert here.progress_of("lan").daily_in("classic") == {DAY: DailyResult(1, 5)}
    assert (here.practice.of("ba").exercises, here.history.career("ba").earned) == ((), {})
    assert here.history.career("lan").earned
    (evening,) = here.evenings.all()
    assert evening.games[0].points_by_person == {"lan": 3, "ba": -3}
    assert {guest.id for guest in evening.guests} == {"lan", "ba"}
    settled = state(here)
    carry(there, here)
    assert state(here) == settled

    here.merge_people("lan", into="ba")
    assert here.progress_of("ba").lessons == {"own", "hers", "shared"}
    assert (len(here.practice.of("ba").exercises), len(here.league.of("ba"))) == (1, 2)
    assert "hat-trick" in here.history.career("ba").earned
    assert here.evenings.all()[0].games[0].points_by_person == {"ba": 3}


def test_the_command_says_who_was_merged_and_which_house_rules_it_added(pair, launch, command):
    here, there = pair
    merged_over_there(here, there)
    there.house_rules.save("Ours", PRESETS["southern"])
    write_backup(there.data, path := there.folder.parent / "carried.zip")
    here.close()
    said = command("restore", path)[1]
    assert "lan and ba were merged on the other computer" in said
    assert "House rules added: Ours." in said
    assert [season.person for season in launch().league.of("ba")] == ["ba"]


def test_a_season_that_is_listed_under_two_people_reads_as_its_owners(launch, home):
    store = launch()
    store.league.begin(season := season_in(0, [(1,) * 12], person="lan"))
    store.close()
    fields = json.loads((home / "league.json").read_bytes())
    own = fields["players"]["lan"]
    fields["players"] = {"ba": [own[0] | {"deals": ["9 " * 12]}], "lan": own}
    (home / "league.json").write_text(json.dumps(fields))
    league = launch().league
    assert (league.of("ba"), league.of("lan")) == ((), (season,))


@pytest.mark.parametrize("is_finished", [False, True])
def test_only_an_unfinished_other_try_is_said_to_be_waiting(pair, is_finished):
    here, there = pair
    season = season_in(0, person="lan")
    here.save_match(league_deal(season, 0, 0), closed=True)
    theirs = league_deal(season, 0, 1)
    begun = theirs.with_last_game(theirs.games[0]._replace(moves=()))
    there.save_match(theirs if is_finished else begun, closed=is_finished)
    added = carry(there, here)
    assert (added.spare_deals, added.to_finish) == (1, not is_finished)
