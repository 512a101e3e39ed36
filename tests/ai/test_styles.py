"""Each part of a style changes how every level plays."""

from random import Random

import pytest

from game.ai.kernel.deals import Rng
from game.ai.levels import LEVELS, choose
from game.ai.position import Decision
from game.ai.search import expert_move
from game.ai.spec import BotSpec, Style, spec_of
from game.engine.cards import DECK, TWOS, format_cards, parse_cards
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.record import Seat
from game.engine.rules import PRESETS
from game.engine.view import view_of
from tests.ai.games import position

EFFORT = 0.002
RIVAL = "4S 4H 6H 7H 9H 10H JH QH KD AD"
ANSWERING = [RIVAL, "3C 5S 5C 5D 5H 8S 8D JC AS 2C"]


def cards(level, view, seed=0, **style):
    return choose(BotSpec(level, Style(**style)), view, seed, EFFORT).cards


@pytest.mark.parametrize("level", LEVELS)
class TestEveryLevel:
    def test_hoards_or_spends_its_twos(self, level):
        view = position("southern", ANSWERING, [[0, "KD"]])
        assert not cards(level, view, hoards_twos=1) & TWOS
        assert cards(level, view, hoards_twos=-1) & TWOS

    def test_bombs_whatever_it_can_or_nothing(self, level):
        view = position("classic", ANSWERING, [[0, "4S"]])
        assert format_cards(cards(level, view, loves_bombs=1)) == "5S 5C 5D 5H"
        prize = position("southern", [RIVAL + " 2H", ANSWERING[1]], [[0, "2H"]])
        assert cards(level, prize)
        assert not cards(level, prize, loves_bombs=-1)

    def test_holds_back_or_never_passes(self, level):
        assert not cards(level, position("classic", ANSWERING, [[0, "4S"]]), holds_back=1)
        assert cards(level, position("classic", ANSWERING, [[0, "4S 4H"]]), holds_back=-1)

    def test_leads_long_or_short(self, level):
        view = position("classic", ANSWERING)
        assert format_cards(cards(level, view, leads_long=1)) == "9H 10H JH QH KD AD"
        assert cards(level, view, leads_long=-1).bit_count() == 1

    def test_answers_high_or_low(self, level):
        view = position("classic", ANSWERING, [[0, "7H"]])
        assert format_cards(cards(level, view, plays_high=1)) == "AS"
        assert format_cards(cards(level, view, plays_high=-1)) == "8S"

    def test_hoards_or_spends_its_aces(self, level):
        view = position("southern", ANSWERING, [[0, "QH"]])
        assert format_cards(cards(level, view, hoards_aces=1)) != "AS"
        assert format_cards(cards(level, view, hoards_aces=-1)) == "AS"

    def test_leads_pairs_or_from_one_end(self, level):
        view = position("classic", ANSWERING)
        assert format_cards(cards(level, view, leads_pairs=1)) == "4S 4H"
        assert cards(level, view, leads_high=1) & parse_cards("AD")
        assert cards(level, view, leads_high=-1) & parse_cards("4S 4H")

    def test_a_quiet_character_does_not_slip_into_grabbing(self, level):
        view = position("southern", ANSWERING, [[0, "4S"]])
        made = {cards(level, view, seed, leads_long=-1, slips=1) for seed in range(8)}
        assert not any(each & TWOS for each in made)

    def test_a_habit_shows_in_its_share_of_chances(self, level):
        view = position("classic", ANSWERING, [[0, "4S"]])
        passes = sum(not cards(level, view, seed, holds_back=0.3) for seed in range(60))
        assert 8 < passes < 30

    def test_only_a_bot_that_counts_knows_that_its_nine_is_high(self, level):
        view = position("classic", ["3S 9H", "4D 5D 7C"])
        counted = view._replace(played=(0, DECK & ~parse_cards("3S 9H 4D 5D 7C")))
        nine = parse_cards("9H")
        assert {cards(level, counted, seed, memory=1) for seed in range(4)} == {nine}
        assert {cards(level, counted, seed, memory=0) for seed in range(4)} != {nine}

    def test_no_habit_passes_up_a_certain_win(self, level):
        view = position("southern", ["3S 4S 5S 6S 2H", "9D KD AD"], [[0, "3S"], [1, "AD"]])
        assert cards(level, view, hoards_twos=1, holds_back=1) == parse_cards("2H")


@pytest.mark.parametrize(("level", "below"), [("normal", "easy"), ("hard", "normal")])
def test_a_slip_is_a_move_of_the_level_below(level, below):
    rng, rules = Random(3), PRESETS["northern"]
    views = [view_of(start(rules, deal(rules, 4, rng), 0), 0) for _ in range(12)]
    for view in views:
        assert cards(level, view, slips=1) in {cards(below, view, seed) for seed in range(20)}
    assert any(cards(level, view, slips=1) != cards(level, view) for view in views)


def test_a_habit_is_indulged_only_as_far_as_it_is_cheap():
    view = position("southern", ANSWERING, [[0, "4S"]])
    assert cards("hard", view, hoards_twos=-1) & TWOS
    assert cards("hard", view, hoards_twos=-1, indulgence=0) == cards("hard", view)
    assert not cards("hard", view) & TWOS


@pytest.mark.parametrize("style", [{"slips": -0.1}, {"hoards_twos": 2}, {"memory": "all"}])
def test_a_style_out_of_range_is_refused_by_name(style):
    with pytest.raises(ValueError, match=next(iter(style))):
        Style(**style)


def test_a_seat_gives_its_spec():
    assert spec_of(Seat("Lan")) is None
    assert spec_of(Seat("Tư", "hard", character="tu")) == BotSpec("hard", identity="tu")


@pytest.mark.parametrize(("indulgence", "gives_in"), [(0.9, True), (0.01, False)])
def test_the_search_gives_up_no_more_than_the_indulgence_for_a_liked_move(indulgence, gives_in):
    decision = Decision(position("southern", ANSWERING, [[0, "4S"]]))
    two = parse_cards("2C")
    made = expert_move(decision, decision.moves, Rng(1), 0.05, [two], indulgence)
    assert (made == two) == gives_in
