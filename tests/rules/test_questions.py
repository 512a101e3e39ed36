"""“How does your family play?” is short, reaches every preset, and means what its cards show."""

from functools import cache

from game.engine.rules import PRESETS
from game.i18n.rulebook.example import Claim, Example
from game.scenes.rules.questions import QUESTIONS, next_question, rules_for
from tests.rules.proof import is_true

# For each question that the engine can settle: the claim it asks about, and the answer for yes.
CLAIMS = {
    "low": (Claim.LEAD, 0),
    "short": (Claim.LEAD, 0),
    "two-pairs": (Claim.LEAD, 0),
    "two-triples": (Claim.LEAD, 0),
    "triples": (Claim.LEAD, 0),
    "wheel": (Claim.ANSWER, 0),
    "full-house": (Claim.LEAD, 0),
    "flushes": (Claim.LEAD, 0),
    "tribute": (Claim.TRIBUTE, 0),
    "spade": (Claim.OUT_DOUBLES, 0),
    "poker": (Claim.LEAD, 0),
    "suits": (Claim.ANSWER, 0),
    "flush": (Claim.ANSWER, 0),
    "follow": (Claim.ANSWER, 0),
    "anything": (Claim.ANSWER, 0),
    "pass": (Claim.AFTER_PASS, 1),
    "finish": (Claim.LAST_PLAY, 0),
    "opener": (Claim.WINNER_OPENS, 0),
}


def paths(given=()):
    question = next_question(given)
    if question is None:
        yield given
        return
    for answer in question.answers:
        yield from paths((*given, (question, answer)))


@cache
def outcomes():
    return [(given, rules_for(given)) for given in paths()]


def test_no_path_is_longer_than_ten_questions():
    assert max(len(given) for given, _ in outcomes()) == 10


def test_every_preset_can_be_reached_exactly():
    assert set(PRESETS.values()) <= {rules for _, rules in outcomes()}


def test_every_question_is_asked_on_some_path():
    asked = {question.id for given, _ in outcomes() for question, _answer in given}
    assert asked == {question.id for question in QUESTIONS}


def test_the_rules_agree_with_every_answer():
    for given, rules in outcomes():
        for _question, answer in given:
            assert all(getattr(rules, name) in values for name, values in answer.allows.items())


def test_the_engine_rules_on_the_cards_as_the_family_did():
    for given, rules in outcomes():
        for question, answer in given:
            if question.id.endswith("stakes"):
                assert is_true(Example(Claim.ROT, "2H", "", answer.n > 0, answer.n), rules)
            if question.id in CLAIMS:
                claim, yes = CLAIMS[question.id]
                said_yes = answer is question.answers[yes]
                assert is_true(Example(claim, question.cards, question.table, said_yes), rules)


def test_the_least_bomb_chosen_for_two_twos_is_the_least_that_chops_them():
    for given, rules in outcomes():
        for question, answer in given:
            if question.id == "twos":
                bombs = [Example(Claim.ANSWER, a.cards, question.cards) for a in question.answers]
                chopping = [bomb.cards for bomb in bombs if bomb.cards and is_true(bomb, rules)]
                assert next(iter(chopping), "") == answer.cards
