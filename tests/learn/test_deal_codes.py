import json
from collections import Counter
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.cards import DECK, cards_in, format_cards, parse_cards
from game.engine.codes import ALPHABET, CodeError, CodeFault, write_code
from game.engine.daily import (
    daily_hands,
    daily_shuffles,
    day_of,
    is_daily_deal,
    longest_streak,
    occasion_of,
    streak,
)
from game.engine.deal_code import Deal, deal_code, read_deal_code
from game.engine.dealing import deal, needs_redeal
from game.engine.fingerprint import fingerprint
from game.engine.instant import instant_winner
from game.engine.rule_code import rules_to_code
from game.engine.rules import PRESETS, parse_rules
from tests.engine.strategies import any_rules, clumped_hands
from tools.daily_check import field_of

FIXTURE = json.loads((Path(__file__).parents[1] / "fixtures" / "deals-1.json").read_text("utf-8"))
LATER = json.loads((Path(__file__).parents[1] / "fixtures" / "deals-2.json").read_text("utf-8"))
CLASSIC = PRESETS["classic"]
HANDS = deal(CLASSIC, 4, Random(1))
CODE = deal_code(Deal(CLASSIC, HANDS))


@settings(max_examples=40, deadline=None, derandomize=True)
@given(any_rules() | st.sampled_from(list(PRESETS.values())), st.integers(2, 4), st.integers())
def test_any_deal_survives_its_code(rules, players, seed):
    rng = Random(seed)
    for hands in (deal(rules, players, rng), tuple(clumped_hands(players, rng, rules))):
        sent = Deal(rules, hands, rng.choice([None, *range(players)]), rng.randrange(players))
        if not needs_redeal(rules, hands):
            assert read_deal_code(deal_code(sent)) == sent


@pytest.mark.parametrize("entry", FIXTURE["codes"] + LATER, ids=lambda entry: entry["code"][:4])
def test_codes_already_sent_still_mean_the_same(entry):
    hands = tuple(map(parse_cards, entry["hands"]))
    sent = Deal(parse_rules(entry["rules"]), hands, entry["leader"], entry["seat"])
    assert deal_code(sent) == entry["code"]
    assert read_deal_code(entry["code"]) == sent


def test_a_code_is_short_and_read_as_people_type_it():
    assert len(CODE.replace("-", "")) == 24
    typed = " " + CODE.lower().replace("-", " – ").replace("0", "o").replace("1", "l") + "\n"
    assert read_deal_code(typed).hands == HANDS


def test_every_single_slip_is_caught():
    plain = CODE.replace("-", "")
    for place, right in enumerate(plain):
        for wrong in ALPHABET.replace(right, ""):
            with pytest.raises(CodeError):
                read_deal_code(plain[:place] + wrong + plain[place + 1 :])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", CodeFault.LENGTH),
        (CODE[:-1], CodeFault.LENGTH),
        ("7" * 100_000, CodeFault.LENGTH),
        (CODE[:-1] + "!", CodeFault.CHARACTER),
        (deal_code(Deal(parse_rules("classic,cover=true"), HANDS))[:29], CodeFault.LENGTH),
        (write_code(3 * 32**21, 22), CodeFault.VERSION),
        (write_code(20 * 32**26, 27) + "-ABC", CodeFault.VERSION),
        (LATER[0]["code"][:-11] + rules_to_code(CLASSIC), CodeFault.CONTENT),
        (write_code(2 * 32**21 - 2, 22), CodeFault.CONTENT),
        (write_code(2 * 32**26, 27), CodeFault.CONTENT),
        (deal_code(Deal(CLASSIC, HANDS[:2], seat=3)), CodeFault.CONTENT),
    ],
    ids=range(11),
)
def test_what_is_not_a_deal_is_refused_with_its_fault(text, fault):
    with pytest.raises(CodeError) as refused:
        read_deal_code(text)
    assert refused.value.fault is fault


def test_the_fingerprint_is_plain_sha_256_of_salt_and_hands():
    hands = (parse_cards("3S 10H"), parse_cards("2H"))
    digest = sha256(b"pepper/3S 10H/2H").hexdigest().upper()
    assert fingerprint(hands, "pepper").replace(" ", "") == digest[:16]
    assert fingerprint(hands, "pepper") != fingerprint(hands[::-1], "pepper")


def test_daily_shuffles_never_change_and_a_game_begun_with_the_first_still_counts():
    for written, hands in FIXTURE["daily"].items():
        first = next(daily_shuffles(day := date.fromisoformat(written)))
        assert list(map(format_cards, first)) == hands
        assert is_daily_deal(first, day, "classic")
        assert not is_daily_deal(first, day + timedelta(1), "classic")


def test_daily_deals_never_change():
    day = date(2027, 1, 31)
    assert list(map(format_cards, daily_hands(day))) == [
        "3D 6H 7C 7H 8H 9H 10C JS QD QH 2C 2D 2H",
        "3S 4C 4H 6S 9S 9C 10S 10D JC JD QS KS KH",
        "4S 4D 5D 5H 7S 7D 8C 9D JH KC KD AS 2S",
        "3C 3H 5S 5C 6C 6D 8S 8D 10H QC AC AD AH",
    ]
    assert daily_hands(day, "southern") == next(daily_shuffles(day, "southern"))


def test_play_decides_a_classic_deal_whose_first_shuffle_ties_the_field():
    day = date(2026, 12, 31)
    assert {game.points for game in field_of(day, "classic", first_shuffle=True)} == {-1}
    assert {game.points for game in field_of(day, "classic", first_shuffle=False)} == {-1, 3}


def test_daily_deals_differ_and_are_never_won_as_dealt():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(400)]
    deals = {*map(daily_hands, days[:30]), *(next(daily_shuffles(day)) for day in days[30:])}
    assert len(deals) == 400
    assert all(
        sum(hands) == DECK and not instant_winner(hands, PRESETS["classic"]) for hands in deals
    )


def test_an_occasion_names_its_day():
    assert day_of(occasion_of(date(2027, 1, 31))) == date(2027, 1, 31)
    assert [day_of(text) for text in ("", "daily:", "daily:2027-02-30")] == [None] * 3


def test_a_streak_waits_for_today_but_not_for_yesterday():
    played = {date(2027, 1, day) for day in (1, 2, 3, 4, 7, 8)}
    assert [streak(played, date(2027, 1, day)) for day in (8, 9, 10)] == [2, 2, 0]
    assert (longest_streak(played), longest_streak(set())) == (4, 0)


def chi_square(counts, cells):
    expected = sum(counts.values()) / cells
    return sum(count**2 for count in counts.values()) / expected - expected * cells


def test_the_shuffle_favours_no_card_no_seat_and_no_pair_of_cards():
    rng = Random(2027)
    holders, pairs = Counter(), Counter()
    for _ in range(4000):
        hands = deal(CLASSIC, 4, rng)
        holder = {card: seat for seat, hand in enumerate(hands) for card in cards_in(hand)}
        holders.update(holder.items())
        pairs.update(card for card in range(51) if holder[card] == holder[card + 1])
    # Both bounds are the 0.1% and 99.9% points, for 153 and 51 degrees of freedom.
    assert 104 < chi_square(holders, 52 * 4) * 51 / 52 < 213
    together = 12 / 51
    spread = 4000 * together * (1 - together)
    assert 25 < sum((pairs[card] - 4000 * together) ** 2 for card in range(51)) / spread < 88
