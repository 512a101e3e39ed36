"""A review's decisions and its summing up, in words."""

from game.engine.moves import Kind, Move
from game.engine.rules import Rules
from game.engine.shapes import classify
from game.engine.themes import Theme
from game.i18n.language import _
from game.i18n.learn.chances import chance_text
from game.i18n.learn.themes import theme_name
from game.i18n.numbers import percent_text
from game.i18n.plays import cards_text, name_play

_MOST_WRITTEN = 5  # cards: a longer play goes by its name


def decision_text(move: Move, question: str, rules: Rules) -> str:
    """What was done. `question` is a `game.ai.coach.review.Question`."""
    cards = cards_text(move.cards, rules)
    if question == "sam":
        return _("Call Sâm") if move.kind is Kind.SAM else _("No call")
    if question == "tribute":
        return _("Give back {cards}").format(cards=cards)
    if move.cards.bit_count() > _MOST_WRITTEN and (play := classify(move.cards, rules)):
        return min(name_play(play), cards, key=len)
    return cards or (_("No chop") if question == "chop" else _("Pass"))


def accuracy_text(accuracy: float) -> str:
    return _("Accuracy {share}").format(share=percent_text(accuracy))


def work_on_text(theme: Theme) -> str:
    return _("Work on: {theme}").format(theme=theme_name(theme))


def chance_lost_text(better: float, played: float) -> str:
    words = _("Your worst slip of this kind cut your chance to win from {better} to {played}.")
    return words.format(better=chance_text(better), played=chance_text(played))


def cost_in_game_text(points: float) -> str:
    whole, tenths = divmod(max(1, round(points * 10)), 10)
    words = _("Your worst slip of this kind cost about {whole}.{tenths} points.")
    return words.format(whole=whole, tenths=tenths)
