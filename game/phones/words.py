"""The page's own words, which it fetches once for each language."""

from game.engine.cards import DECK, JOKERS, card_name, cards_in
from game.guard import GUARD_SECONDS
from game.i18n.language import LANGUAGES, _
from game.i18n.spoken import spoken_card
from game.phones.mailbox import Json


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
        "which": _("Is one of these you?"),
        "noneOfThese": _("No, I am someone new"),
        "here": _("Here already"),
        "sure": _("Yes, that is me"),
        "ownCode": _("If not, scan the code under your own name."),
        "waiting": _("The host will deal when everyone is here."),
        "stand": _("That is not me"),
        "toLaptop": _("Play on the laptop instead"),
        "toPhone": _("Play on this phone"),
        "yourLast": _("Your last game"),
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
        "newGroup": _("Drop here for a new group"),
        "react": _("Say something"),
        "menu": _("Menu"),
        "close": _("Close"),
        "result": _("Result"),
        "total": _("Total"),
        "scores": _("Scores"),
        "game": _("Game"),
        "tapGame": _("Tap a game to see why each point was won or lost."),
        "noGames": _("No game has finished yet."),
        "met": _("Achieved"),
        "missed": _("Missed"),
        "trick": _("This trick"),
        "lastTrick": _("The last trick"),
        "noTrick": _("Nobody has led this trick yet."),
        "tracker": _("Tracker"),
        "unseen": _("Not seen"),
        "held": _("Yours"),
        "played": _("Played"),
        "story": _("Latest moves"),
        "guide": _("How to play"),
        "primer": _("Basics"),
        "rules": _("Rules"),
        "terms": _("Words"),
        "houseRule": _("House rule"),
        "allowed": _("Allowed"),
        "notAllowed": _("Not allowed"),
        "elsewhere": _("The table is open in another tab. Tap here to play in this one."),
        "language": _("Language"),
        "sound": _("Sound on my turn"),
        "awake": _("Keep the screen on"),
        "large": _("Large text and card indices"),
        "fourColour": _("Four-colour deck"),
    }
    cards = {card_name(card): spoken_card(card) for card in cards_in(DECK | JOKERS)}
    return {"words": words, "cards": cards, "languages": LANGUAGES, "guardSeconds": GUARD_SECONDS}
