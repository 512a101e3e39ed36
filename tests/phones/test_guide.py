"""The glossary and the page on how to play."""

import pytest

from game.engine.rules import PRESETS, parse_rules
from game.i18n.glossary import glossary
from game.i18n.language import LANGUAGES, speaking
from game.i18n.primer import primer
from game.i18n.scores import rot_name

COMMON = {"Trick", "Lead", "Pass", "Go out", "Shape", "2s", "Last card", "Four of a kind"}


def terms(rules):
    return {term.name: term for term in glossary(parse_rules(rules))}


@pytest.mark.parametrize(
    ("rules", "used", "unused"),
    [
        ("classic", {"Run", "Bomb", "Chop"}, {"Rot", "Frozen", "Báo Sâm", "Flush", "Peek"}),
        ("southern", {"Chop", "Rot", "Frozen", "Instant win", "Dragon"}, {"Stuck", "Tribute"}),
        ("southern,rot=false", {"Frozen"}, {"Rot"}),
        ("northern", {"Stuck", "Follow suit"}, {"Pairs in a row"}),
        ("big-two", {"Straight", "Flush", "Full house", "Penalty"}, {"Bomb", "Chop", "Run"}),
        ("zheng,tribute=true", {"Rocket", "Tribute"}, {"Rot"}),
        ("sam", {"Báo Sâm", "Rot", "Frozen"}, {"Pairs in a row"}),
        ("classic,cheating=true", {"Peek", "Jump in", "Call out"}, {"Covering"}),
    ],
)
def test_the_glossary_has_the_terms_that_the_rules_use(rules, used, unused):
    assert terms(rules).keys() >= COMMON | used
    assert terms(rules).keys().isdisjoint(unused)


def test_a_term_gives_this_tables_own_amounts():
    said = " ".join(entry.text for entry in terms("southern,points_frozen=7")["Frozen"].entries)
    assert "A frozen player pays the winner 7." in said


@pytest.mark.parametrize("preset", PRESETS)
def test_a_translation_keeps_every_term_with_its_rules(preset):
    """A term finds its entries on the sheet by name, so the two translations must agree."""
    rules, found = PRESETS[preset], []
    for language in LANGUAGES:
        with speaking(language):
            words = glossary(rules)
            found.append([len(term.entries) for term in words])
            forms = [form.casefold() for term in words for form in term.forms]
            assert len(forms) == len(set(forms))
            assert (rot_name(rules).casefold() in forms) == rules.pays_rot
    assert found[0] == found[1]


def test_the_primer_gives_the_aim_the_plays_and_what_costs_points():
    sections = dict(primer(PRESETS["southern"]))
    assert sections["The aim"][0].text.startswith("Get rid of all your cards")
    plays = [entry.term for entry in sections["What may be played"]]
    assert plays == ["Single, pair, triple", "Four of a kind", "Run", "Pairs in a row"]
    points = " ".join(entry.text for entry in sections["Winning and losing points"])
    assert all(word in points for word in ("place", "chopped", "rot", "frozen"))
    assert len(dict(primer(PRESETS["classic"]))["Winning and losing points"]) == 1
