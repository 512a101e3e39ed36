"""What the coach says agrees with the game, and with the rest of what it says."""

import pytest

from game.ai.coach.grades import Grade, Judgement, Option, costs_by_theme
from game.ai.coach.odds import Odds
from game.ai.coach.puzzles import SOLVING_SEAT, all_puzzles
from game.ai.coach.reasons import motive_for
from game.engine.cards import parse_cards
from game.engine.motives import Motive, Why
from game.engine.moves import pass_move, play_move
from game.engine.replay import advance, final_state
from game.engine.themes import Theme
from game.engine.view import view_of
from game.i18n.learn.chances import chance_text, odds_text
from game.i18n.learn.reasons import explain_hint
from game.i18n.learn.themes import evidence_text
from game.modes.puzzle import PuzzleMode
from game.standing.weak_spots import GameCosts
from game.storage.store import Store
from tests.ai.games import position


def test_passes_that_risk_one_freeze_are_not_added_up():
    def fault(points):
        passed, best = Option(pass_move(0), 0, -points), Option(pass_move(0), 0, 0)
        return Judgement(passed, best, Grade.BLUNDER, 1, Motive(Why.THAWS, theme=Theme.FREEZE))

    assert costs_by_theme(map(fault, (2, 6, 3))) == {Theme.FREEZE: 6}


@pytest.mark.parametrize(("rules", "warned"), [("southern", True), ("classic", False)])
def test_it_is_never_too_soon_when_a_rival_is_nearly_out(rules, warned):
    view = position(rules, ["AC AD KS 4H", "3C 5S 7D 9H JC KC 2S 2D"], [[0, "AC AD"]])
    words = explain_hint(pass_move(1), motive_for(view, pass_move(1)), view.rules, ["Vy", "Lan"])
    assert "too soon" not in words
    assert ("A pass risks freezing: Vy is down to 2 cards." in words) == warned


def test_a_hint_names_its_move_once():
    view = position("classic", ["3H 4S 4C 6D 7S", "5S 9C 9D KH"], [[0, "3H"]])
    move = play_move(1, parse_cards("5S"))
    assert "5♠" not in explain_hint(move, motive_for(view, move), view.rules, "AB", advised=True)


@pytest.mark.parametrize(
    ("hand", "why", "theme"),
    [("5C 5D 6D 7D 8D 2H", Why.SETS_UP, Theme.WAY_BACK), ("5D 7D 9C JS", Why.DENIES, Theme.LEAD)],
)
def test_three_cards_are_no_last_card_to_block(hand, why, theme):
    view = position("classic", ["3H 4S 10C QD", hand], [[0, "3H"]])
    motive = motive_for(view, play_move(1, parse_cards("5D")), pass_move(1))
    assert (motive.why, motive.theme) == (why, theme)


def test_small_and_large_chances():
    said = [chance_text(chance) for chance in (0, 0.009, 0.01, 0.995, 1)]
    assert said == ["under 1%", "under 1%", "1%", "over 99%", "100%"]


def test_a_chance_and_its_opposite_agree():
    assert odds_text(0.23) == "about 1 time in 4"
    assert odds_text(0.77) == "about 3 times in 4"


def test_the_top_2_wins_whenever_it_is_not_chopped():
    odds = Odds(position("southern", ["3S 7D 2H", "4C 5S 6D 8H 9C 10C QD KH"]))
    two = parse_cards("2H")
    assert 0 < odds.chopped(two) == pytest.approx(1 - odds.holds(two))


def test_a_rival_who_has_passed_on_a_lower_pair_is_less_likely_to_beat_one():
    def chance(opening):
        hands = ["3S 3C 4S 9S 9C 9D JS JC 5D", "3D 4C 5S 6D 7H 8S 10C QD"]
        view = position("classic", hands, [[0, opening], [1, "pass"]])
        return Odds(view).holds(parse_cards("JS JC"))

    assert chance("3S 3C") > chance("9S 9C 9D") + 0.05


def test_a_puzzles_hints_follow_its_moral_and_name_their_price(tmp_path):
    mode = PuzzleMode(Store(tmp_path), all_puzzles("southern")[0])
    state = final_state(mode.record.rules, mode.record.games[0])
    prompt = mode.prompt(view_of(state, SOLVING_SEAT))
    assert prompt.title == "Puzzle 1 · Southern"
    assert prompt.words.endswith("costs a try and rating.")
    first = mode.suggestion(view := view_of(state, SOLVING_SEAT))
    assert mode.reason_for(view, first).startswith("Play what nobody can beat first.")
    state, _ = advance(state, first)
    while state.turn != SOLVING_SEAT:
        state, _ = advance(state, pass_move(state.turn))
    second = mode.suggestion(view := view_of(state, SOLVING_SEAT))
    assert second.cards == parse_cards("JH")
    assert mode.reason_for(view, second).startswith("Nobody can beat this card now")


def test_weak_spots_say_what_they_rest_on():
    games = [GameCosts(0, 0, {})] * 20
    assert evidence_text(games[:12]) == "From your last 12 games. A trend needs 8 more."
    assert evidence_text(games) == "From your last 20 games."
