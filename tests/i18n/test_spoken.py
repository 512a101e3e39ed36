import pytest

from game.engine.cards import RED_JOKER
from game.i18n.spoken import sentences, spoken, spoken_card


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Lan plays 10♥ J♠", "Lan plays 10 of hearts, jack of spades"),
        ("Add A♦, or pass", "Add ace of diamonds, or pass"),
        ("Suits go ♠ ♣ ♦ ♥", "Suits go spades, clubs, diamonds, hearts"),
        ("Game 2 · Classic", "Game 2, Classic"),
    ],
)
def test_cards_and_symbols_are_put_into_words(written, said):
    assert spoken(written) == said


def test_a_card_is_named_in_full():
    assert [spoken_card(card) for card in (0, RED_JOKER)] == ["3 of spades", "red joker"]


def test_sentences_are_each_ended_once():
    assert sentences("Chop!", "", "Your turn") == "Chop! Your turn."
