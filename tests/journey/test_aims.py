"""Aims, verdicts, and the help that bad cards earn."""

import pytest

from game.engine.cards import parse_cards
from game.engine.events import Event, Happening
from game.engine.flow import start
from game.engine.record_json import record_from_json
from game.engine.rules import PRESETS
from game.engine.view import view_of
from game.journey.aims import Aim, Played, played, standing_of
from game.journey.progress import MOST_BAD_RUNS, POOR_LUCK, JourneyProgress
from game.journey.stops import challenges
from game.journey.verdict import Terms, replayed, verdict_of
from game.journey.words import loss_words
from game.storage.journey import Attempt
from tests.frozen import three_frozen

WON = Played(places=(1, 2, 3), scores=(2, 0, -2), luck=80)
SECOND = Played(places=(2, 1, 3), scores=(0, 2, -2), luck=50)
LAST = Played(left=parse_cards("3S 4S 2H"), places=(3, 2, 1), scores=(-2, 0, 2), luck=20)


def challenge(*aims, games=3):
    return challenges()["kitchen-2"]._replace(aims=aims, games=games, head_start=2, hints_after=2)


@pytest.mark.parametrize(
    ("aim", "games", "met", "figure"),
    [
        (Aim("wins", 2), [WON], None, "1/2"),
        (Aim("wins", 2), [WON, WON], True, ""),
        (Aim("wins", 2), [LAST, SECOND], False, "0/2"),
        (Aim("wins", 2), [LAST, WON, Played()], None, "1/2"),
        (Aim("top-two", 2), [SECOND, LAST, WON], True, ""),
        (Aim("outplay", 2), [SECOND, LAST, LAST], False, "1/2"),
        (Aim("streak", 2), [WON, LAST, WON], False, "1/2"),
        (Aim("streak", 2), [LAST, WON, WON], True, ""),
        (Aim("big-game", 2), [LAST, WON], True, ""),
        (Aim("tricks", 4), [WON._replace(tricks=3), Played(tricks=1)], None, "1/4"),
        (Aim("never-last"), [WON, SECOND], None, ""),
        (Aim("never-last"), [WON, SECOND, WON], True, ""),
        (Aim("never-last"), [LAST], False, ""),
        (Aim("no-twos-left"), [LAST], False, ""),
        (Aim("cards-left", 3), [LAST, WON, WON], True, "3/3"),
        (Aim("cards-left", 5), [LAST, LAST], False, "6/5"),
        (Aim("points", 0), [WON, LAST], None, "0"),
        (Aim("points", 0), [WON, LAST, SECOND], True, "0"),
        (Aim("ahead", 1), [WON, LAST, LAST], False, "−4"),
        (Aim("ahead", 1), [WON, LAST, SECOND], True, "+2"),
        (Aim("rank", 1), [WON, LAST, SECOND], False, "Second"),
        (Aim("rank", 2), [WON, LAST, SECOND], True, "Second"),
    ],
)
def test_an_aim_stands_as_the_games_have_it(aim, games, met, figure):
    assert standing_of(aim, games, 3) == (met, figure)


def game_of(hands, moves, **rules):
    games = [{"hands": hands, "leader": 1, "moves": [[int(m[0]), m[2:]] for m in moves]}]
    seats = [{"name": "Lan"}, {"name": "Bà Tư", "bot": "easy"}]
    data = {"format": 1, "rules": {"preset": "classic"} | rules, "seats": seats, "games": games}
    record = record_from_json(data)
    return replayed(record.rules, record.games[0])


def test_feats_are_read_from_the_persons_own_play():
    moves = ["1 2S", "0 2H", "1 pass", "0 5S 6S 7D 8C 9H", "1 pass", "0 4D"]
    game = game_of(["2H 5S 6S 7D 8C 9H 4D", "2S 3C KD"], moves)
    done = ("beat-two", 1), ("long-play", 5), ("five-cards", 1), ("tricks", 2), ("low-finish", 1)
    assert all(standing_of(Aim(*aim), [game], 1).met for aim in done)
    undone = ("long-play", 6), ("long-finish", 2), ("tricks", 3), ("five-cards", 2)
    assert all(standing_of(Aim(*aim), [game], 1).met is False for aim in undone)
    lost = game_of(["3C 4D", "5S 6S 7D 8C 9H 4S"], ["1 5S 6S 7D 8C 9H", "0 pass", "1 4S"])
    assert not any(standing_of(Aim(*aim), [lost], 1).met for aim in done)


def test_a_hand_that_was_frozen_with_two_others_did_not_come_second():
    record = three_frozen()
    game = replayed(record.rules, record.games[0])
    assert game.places == (4, 1, 4, 4)
    assert standing_of(Aim("top-two", 1), [game], 1).met is False


def test_losing_to_an_instant_win_is_the_worst_luck_and_leaves_no_cards():
    hands = ["3S 3C 4S 5S 6S 7S 8S 9S 10S JS QD KD KH", "2S 2C 2D 2H 3H 4H 5D 6H 8H 9H JD QS AS"]
    game = game_of(hands, [])
    assert (game.luck, game.left, game.places[1]) == (0, 0, 1)


def test_a_match_ends_once_no_game_could_add_a_star():
    terms = Terms(challenge(Aim("wins", 2), Aim("never-last"), Aim("streak", 2)))
    assert verdict_of(terms, [LAST, LAST]).stars == ()
    assert verdict_of(terms, [WON, WON]).stars is None
    assert verdict_of(terms, [WON, WON, LAST]).stars == (0, 2)
    assert verdict_of(terms, [SECOND, SECOND]).stars == ()


def test_a_hint_leaves_only_the_first_star():
    terms = Terms(challenge(Aim("wins", 2), Aim("never-last"), Aim("streak", 2)))
    assert verdict_of(terms, [WON._replace(assisted=True), WON]).stars == (0,)


def test_a_hint_leaves_a_star_from_an_earlier_game():
    terms = Terms(challenge(Aim("wins", 2), Aim("wins", 1), Aim("streak", 2)))
    assert verdict_of(terms, [WON, WON._replace(assisted=True)]).stars == (0, 1)


def test_help_serves_the_first_aim_alone():
    spare = Terms(challenge(Aim("wins", 2), Aim("streak", 2), Aim("top-two", 2)), spare_games=2)
    assert verdict_of(spare, [LAST, LAST, WON]).stars is None
    assert verdict_of(spare, [LAST, LAST, WON, WON]).stars == (0,)
    assert verdict_of(spare, [WON, LAST, WON]).stars == (0, 2)
    level = challenge(Aim("points", 0), Aim("ahead", 1), Aim("rank", 1))
    assert verdict_of(Terms(level), [LAST, SECOND, SECOND]).stars == ()
    assert verdict_of(Terms(level, head_start=2), [LAST, WON, LAST]).stars == (0,)


def progress(*results, name="cafe-3"):
    attempts = {str(n): Attempt("lan", name, *result) for n, result in enumerate(results)}
    return JourneyProgress(attempts, "lan")


def test_only_bad_cards_earn_a_head_start_and_it_has_a_limit():
    cafe, bad, fair = challenges()["cafe-3"], ((), POOR_LUCK - 1), ((), POOR_LUCK)
    assert progress(fair, fair, ((), None), (None, None)).terms(cafe).head_start == 0
    assert progress(bad, fair, bad).terms(cafe).head_start == 2 * cafe.head_start
    assert progress(*[bad] * 9).terms(cafe).head_start == MOST_BAD_RUNS * cafe.head_start
    assert progress(bad, bad, ((0,), 10)).terms(cafe) == Terms(cafe)
    assert progress(bad, name="cafe-2").terms(challenges()["cafe-2"]).spare_games == 1


def test_hints_come_after_two_losses_but_never_at_tet():
    lost = ((), 70)
    assert not progress(lost).terms(challenges()["cafe-3"]).hints
    assert progress(lost, lost).terms(challenges()["cafe-3"]).hints
    assert not progress(*[lost] * 9, name="tet-4").terms(challenges()["tet-4"]).hints


def test_bad_cards_are_named_only_when_they_were_bad():
    def words(luck):
        journey = progress(((), luck))
        return loss_words(journey.attempts["0"], journey.before("0"), journey)

    assert "76% of hands are better" in words(24)
    assert "6 points ahead" in words(24)
    assert "cards were against you" not in words(60)


def test_a_match_lost_to_my_own_call_is_not_blamed_on_the_cards():
    events = [Event(Happening.SAM_FAILED, 0, other=1)]
    view = view_of(start(PRESETS["sam"], (parse_cards("3S 4D"), parse_cards("5S 6D")), 0), 0)
    stopped = LAST._replace(failed_call=played(view, events, (), False).failed_call, luck=10)
    verdict = verdict_of(Terms(challenges()["lake-1"]), [stopped] * 3)
    journey = progress((verdict.stars, verdict.luck, False, 0, verdict.failed_calls), name="lake-1")
    words = loss_words(journey.attempts["0"], journey.before("0"), journey)
    assert words.startswith("3 of your calls of Sâm were stopped.")
    assert "against you" not in words
    assert journey.terms(challenges()["lake-1"]).spare_games == 0


def test_a_star_is_kept_once_from_whichever_attempt_won_it():
    journey = progress(((0, 1), 50), ((), 50), ((0, 2), 50), ((0, 1, 7), 50))
    assert journey.stars == 3
    assert JourneyProgress(journey.attempts, "minh").stars == 0
    assert progress(((0,), 50), name="no-such-match").stars == 0
