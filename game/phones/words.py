"""The page's own words, and cards as a screen reader should say them."""

from game.engine.cards import RANKS, Card, is_joker, rank_of, suit_of
from game.i18n.language import LANGUAGES, N_, _, pgettext
from game.i18n.plays import card_text
from game.phones.mailbox import Json
from game.session.messages import REACTIONS
from game.session.words import REMARKS

_SUITS = (
    N_("{rank} of spades"),
    N_("{rank} of clubs"),
    N_("{rank} of diamonds"),
    N_("{rank} of hearts"),
)


def spoken_card(card: Card) -> str:
    if is_joker(card):
        return card_text(card)
    names = {
        "J": pgettext("card", "jack"),
        "Q": pgettext("card", "queen"),
        "K": pgettext("card", "king"),
        "A": pgettext("card", "ace"),
    }
    rank = RANKS[rank_of(card)]
    return _(_SUITS[suit_of(card)]).format(rank=names.get(rank, rank))


def page_words() -> Json:
    """By the keys that the page asks for."""
    words = {
        "connecting": _("Finding the table…"),
        "door": _("Join the table"),
        "code": _("The code on the big screen"),
        "name": _("Your name"),
        "join": _("Join"),
        "knocking": _("Waiting for the host to let you in"),
        "turnedAway": _("This device is not at the table. Ask the host for a seat."),
        "choose": _("Who is playing?"),
        "newcomer": _("Someone new"),
        "portrait": _("Portrait"),
        "sit": _("Sit down"),
        "lobby": _("You are at the table"),
        "waiting": _("The host will deal when everyone is here."),
        "stand": _("That is not me"),
        "free": _("Free seat"),
        "resting": _("You are sitting this game out"),
        "lost": _("Reconnecting…"),
        "closed": _("The table has closed. You will be back in your seat if it opens again."),
        "late": _("The table has moved on. Look again."),
        "unsent": _("That did not reach the table. Try again."),
        "yourTurn": _("Your turn"),
        "hand": _("Your hand"),
        "handHelp": _("Shift and an arrow key move a card."),
        "others": _("The other players"),
        "pile": _("The play to beat"),
        "sort": _("Sort"),
        "group": _("Group"),
        "newGroup": _("Drop here for a new group"),
        "deselect": _("Deselect"),
        "last": _("Last card!"),
        "thinking": _("Thinking…"),
        "react": _("Say something"),
        "menu": _("Menu"),
        "close": _("Close"),
        "result": _("Result"),
        "total": _("Total"),
        "scores": _("Scores"),
        "story": _("Latest moves"),
        "rules": _("Rules"),
        "language": _("Language"),
        "sound": _("Sound on my turn"),
        "large": _("Large text and card indices"),
        "fourColour": _("Four-colour deck"),
    }
    reactions = {word: _(REMARKS[word]) for word in REACTIONS}
    return {"words": words, "reactions": reactions, "languages": LANGUAGES}
