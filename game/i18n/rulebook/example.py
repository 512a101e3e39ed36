"""The parts of a description: entries, and pictures that make claims the engine can check."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from game.engine.cards import Card, parse_cards
from game.engine.rules import Rules
from game.i18n.language import N_, _, pgettext
from game.i18n.options import changed_options

FACE_DOWN = "?"


class Claim(Enum):
    """What an example says about its cards, when it `holds`."""

    NOTHING = auto()  # the cards are only shown, as in a question
    LEAD = auto()  # they may be led
    ANSWER = auto()  # they beat the table
    ORDER = auto()  # each beats the one before
    AFTER_BOMB = auto()  # the next player may play them on the table, a bomb just played
    AFTER_PASS = auto()  # they may be played on the table after passing in the same trick
    OUT_OF_TURN = auto()  # they may chop the table out of turn
    JUMP = auto()  # they may be sneaked onto the table out of turn
    LAST_PLAY = auto()  # they may empty a hand
    WINNER_OPENS = auto()  # the last winner may open with them, without the lowest card
    FINED = auto()  # being left with them, and saying nothing, is fined
    REDEAL = auto()  # being dealt them means a new deal
    WHOLE_DECK = auto()  # three players share all the cards
    CLOCKWISE = auto()
    INSTANT_WIN = auto()  # whatever lies face down, as a dealt hand they are `pattern`
    LOSS = auto()  # finishing last with them costs `points`, before any extras
    ROT = auto()  # being left with them costs `points` more
    CHOP = auto()  # chopping the table with them earns `points`
    COVER = auto()  # playing the table from under a king, and losing to them, is covering
    CHOP_AFTER_PASS = auto()  # they may chop the table from a seat that has passed
    FROZEN = auto()  # holding them all when the winner goes out costs `points`, before rot
    OUT_DOUBLES = auto()  # winning with them doubles the winnings
    HELD_DOUBLES = auto()  # losing with them doubles the loss
    INSTANT_PAYS = auto()  # dealt as a hand that holds `pattern`, they cost each loser `points`
    TRIBUTE = auto()  # the last game's loser hands them over
    PEEK = auto()  # seeing those that lie face up, and being noticed, costs `points`
    CAUGHT = auto()  # sneaking them onto the table, and being called out, costs `points`
    WRONG_CALL = auto()  # calling them out, when they were played in turn, costs `points`


# Claims about what may be played get a tick or a cross, and at most a note of the occasion.
_OCCASIONS = {
    Claim.LEAD: "",
    Claim.ANSWER: "",
    Claim.AFTER_BOMB: N_("Straight after that bomb"),
    Claim.AFTER_PASS: N_("After you have passed"),
    Claim.CHOP_AFTER_PASS: N_("After you have passed"),
    Claim.OUT_OF_TURN: N_("When it is not your turn"),
    Claim.JUMP: N_("Sneaked in out of turn"),
    Claim.LAST_PLAY: N_("As your last play"),
    Claim.WINNER_OPENS: N_("As the winner’s opening play"),
}
_OUTCOMES = {
    (Claim.ORDER, True): N_("Low to high"),
    (Claim.FINED, True): N_("One left and no call: a fine"),
    (Claim.FINED, False): N_("One left: announced for you"),
    (Claim.REDEAL, True): N_("Dealt again"),
    (Claim.REDEAL, False): N_("The deal stands"),
    (Claim.WHOLE_DECK, True): N_("17, 17 and 18 cards"),
    (Claim.WHOLE_DECK, False): N_("13, 13 and 13 cards"),
    (Claim.CLOCKWISE, True): N_("You, then your left, then opposite"),
    (Claim.CLOCKWISE, False): N_("You, then your right, then opposite"),
    (Claim.LOSS, True): N_("Last, holding these: pays {points}"),
    (Claim.ROT, True): N_("Left in hand: pays {points} more"),
    (Claim.ROT, False): N_("Left in hand: nothing more to pay"),
    (Claim.CHOP, True): N_("Earns {points}"),
    (Claim.CHOP, False): N_("Earns nothing"),
    (Claim.FROZEN, True): N_("Never played: pays {points}"),
    (Claim.INSTANT_PAYS, True): N_("Each loser pays {points}"),
    (Claim.OUT_DOUBLES, True): N_("Out on it: paid double"),
    (Claim.OUT_DOUBLES, False): N_("Out on it: paid as usual"),
    (Claim.HELD_DOUBLES, True): N_("Left in hand: pays double"),
    (Claim.HELD_DOUBLES, False): N_("Left in hand: nothing more to pay"),
    (Claim.TRIBUTE, True): N_("The loser’s best card goes to the winner"),
    (Claim.TRIBUTE, False): N_("The loser keeps it"),
    (Claim.PEEK, True): N_("Noticed: pays {points}"),
    (Claim.CAUGHT, True): N_("Called out: pays {points}"),
    (Claim.WRONG_CALL, True): N_("In turn: the caller pays {points}"),
    (Claim.COVER, True): N_("The 4 pays for all: it held a king"),
    (Claim.COVER, False): N_("The 4 pays only its own loss"),
}


class Example(NamedTuple):
    """`cards` and `table` are in plain notation, in the order in which they are drawn."""

    claim: Claim
    cards: str
    table: str = ""
    holds: bool = True
    points: int = 0
    pattern: str = ""

    @property
    def verdict(self) -> bool | None:
        """True for a tick, False for a cross, None for neither."""
        return self.holds if self.claim in _OCCASIONS else None

    @property
    def caption(self) -> str:
        text = _OCCASIONS.get(self.claim) or _OUTCOMES.get((self.claim, self.holds), "")
        return _(text).format(points=self.points)

    @property
    def joining_word(self) -> str:
        """Between an answer and the table: 9♥ on 7♠. Vietnamese has another word for a chop."""
        choppable = set(_rank_counts(self.table)) == {"2"} or _is_bomb_shaped(self.table)
        if choppable and _is_bomb_shaped(self.cards):
            return pgettext("a bomb played on 2s or on a bomb", "on")
        return pgettext("cards played on others", "on")


class Entry(NamedTuple):
    """One rule: an optional name, what it says, and pictures of it."""

    text: str
    examples: tuple[Example, ...] = ()
    term: str = ""
    options: tuple[str, ...] = ()
    """Those that it tells of."""
    figures: tuple[tuple[str, str], ...] = ()
    """A small table of points, as a heading and a value for each column."""

    def is_house_rule(self, rules: Rules) -> bool:
        """Whether it differs from the preset that the rules started from."""
        return not set(self.options).isdisjoint(changed_options(rules))


class Section(NamedTuple):
    title: str
    entries: list[Entry]


def faces(cards: str) -> list[Card | None]:
    """The cards to draw, with None for one that is face down."""
    return [
        None if name == FACE_DOWN else parse_cards(name).bit_length() - 1 for name in cards.split()
    ]


def _rank_counts(cards: str) -> Counter[str]:
    return Counter(name[:-1] for name in cards.split())


def _is_bomb_shaped(cards: str) -> bool:
    counts = list(_rank_counts(cards).values())
    return 4 in counts or (sum(counts) >= 6 and min(counts) > 1)
