"""Why a move is worth making, and what to do after it, as codes with their facts.

`game.i18n` turns these into sentences. A reason is true of its move and false of the move that it
is set `against`.
"""

from enum import StrEnum
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.moves import Move
from game.engine.shapes import Play
from game.engine.themes import Theme


class Why(StrEnum):
    # The end of the game.
    GOES_OUT = "goes-out"
    OUT_NEXT = "out-next"  # nobody can beat it, and `play` is the rest of the hand
    RUNS_OUT = "runs-out"  # the first of plays that nobody can beat, until the hand is empty
    SETS_UP = "sets-up"  # it leaves only `cards`, a single that should win its trick, and `play`
    WINS_SOONER = "wins-sooner"  # for certain in `number` plays; the other takes `instead`
    LEAVES_TWOS = "leaves-twos"  # the rest is 2s, which these rules do not let finish
    NOT_STUCK = "not-stuck"  # the other leaves only the 2s in `cards`
    STOPS_SAM = "stops-sam"  # it beats a play of the caller, `seat`
    # Who it stops, and what it saves. `seat` is a rival that is nearly out, with `number` cards.
    SHUTS_OUT = "shuts-out"  # too few to answer
    BLOCKS = "blocks"  # the highest single, against a last card
    HINDERS = "hinders"  # against a last card: `number` unseen cards beat it, and not `instead`
    DENIES = "denies"  # it beats that rival's play, where the other passes
    THAWS = "thaws"  # the first play of a hand that could be frozen
    DUMPS_TWO = "dumps-two"  # `cards` are 2s or a bomb that would rot
    CUTS_LOSS = "cuts-loss"  # where cards are counted, it sheds `instead` more than the other
    UNDER_TEN = "under-ten"  # it leaves `instead` cards, where ten or more double the loss
    PLAYS_SAFE = "plays-safe"  # it scores more, though its `chance` of winning is the smaller
    # 2s and bombs.
    CHOPS = "chops"  # `cards` are chopped
    BAITS = "baits"  # a high single, keeping the bomb `cards` for the `number` unseen 2s
    AWAITS_TWO = "awaits-two"  # it keeps the bomb `cards`, and `number` 2s are unseen
    KEEPS_BOMB = "keeps-bomb"
    AVOIDS_CHOP = "avoids-chop"  # someone can chop the other, with this `chance`
    TWO_FIRST = "two-first"  # it sheds a 2, which these rules do not let finish
    TOO_SOON = "too-soon"  # it keeps the 2s in `cards`; after the other, `number` plays are left
    KEEPS_TWOS = "keeps-twos"
    # What it keeps: `cards`, which the other spends or breaks.
    KEEPS_COMBINATION = "keeps-combination"  # they are `play`
    KEEPS_TOP = "keeps-top"  # a card that no unseen card outranks
    KEEPS_CARDS = "keeps-cards"  # a card that `number` of the `instead` unseen cards outrank
    KEEPS_WINNER = "keeps-winner"  # a combination that nobody can beat, with this `chance`
    WAY_BACK = "way-back"  # a lead, keeping `cards` of its shape that nobody can beat
    LOW_FIRST = "low-first"  # a lead, keeping higher `cards` of its shape
    WAITS = "waits"  # a pass, where someone can beat the other with this `chance`
    # Winning the trick. `chance` is that nobody can beat it, and `other_chance` the other's.
    UNBEATABLE = "unbeatable"
    TAKES_LEAD = "takes-lead"  # against a pass
    HOLDS_OFTENER = "holds-oftener"
    FEW_BEAT_IT = "few-beat-it"  # a single, and `cards` are the only higher ones unseen
    FEWER_BEAT_IT = "fewer-beat-it"  # `number` unseen cards outrank it, and `instead` the other
    # What it sheds.
    FEWER_PLAYS = "fewer-plays"  # the rest takes `number` plays; after the other, `instead`
    STRAY = "stray"  # a single in no combination, outranked by `number` of `instead` unseen cards
    LESS_RUBBISH = "less-rubbish"  # the other leaves the low `cards` in no combination
    SPARE_CARD = "spare-card"  # taken from a longer combination, which leaves `play`
    LOWEST_OUT = "lowest-out"  # it holds the hand's lowest card, `cards`
    SHEDS_MANY = "sheds-many"  # `number` cards
    CHEAPEST = "cheapest"  # the lowest answer
    # No fact tells the two apart.
    CLOSE = "close"
    DOES_BETTER = "does-better"
    DOES_WORSE = "does-worse"
    # There is nothing to choose.
    NO_ANSWER = "no-answer"
    LEAVES_PLAYS = "leaves-plays"  # the rest can go in `number` plays
    # Before play. A call succeeds with this `chance`, and pays if that is over `other_chance`.
    CALLS_SAM = "calls-sam"
    NO_SAM = "no-sam"
    GIVES_SPARE = "gives-spare"  # the card that the hand misses least


class Motive(NamedTuple):
    why: Why
    cards: Cards = 0
    play: Play | None = None
    seat: int = 0
    number: int = 0
    instead: int = 0
    chance: float = 0.0
    other_chance: float = 0.0
    against: Move | None = None
    theme: Theme | None = None
    split: Cards = 0
    """A combination that the move breaks up, and the other does not."""
    then: Cards = 0
    """What to lead if the move wins its trick."""
    close: bool = False
    """Whether the other move is about as good, all the same."""
    freezer: tuple[int, int] | None = None
    """For a pass that risks a freeze, the rival who is nearest to going out, and their cards."""


class Role(StrEnum):
    """What a group of cards is for."""

    NOW = "now"
    SURE = "sure"  # nobody can beat it
    WINNER = "winner"  # it should win its trick
    BOMB = "bomb"  # kept to chop with
    FOLLOWS = "follows"  # it can go on someone's lower play
    NEEDS_LEAD = "needs-lead"
    LAST = "last"


class Step(NamedTuple):
    cards: Cards
    role: Role
    chance: float
    """That nobody can beat it, were it played now."""


class Danger(StrEnum):
    CHOP = "chop"  # someone can chop `cards`
    CHOP_LATER = "chop-later"  # the same, were they led from the hand that is left
    LAST_CARD = "last-card"  # the last card of `seat` beats `cards`


class Risk(NamedTuple):
    danger: Danger
    cards: Cards
    chance: float
    seat: int = 0
    ranks: tuple[int, ...] = ()
    """Those of which all four are unseen, where they would chop."""


class Plan(NamedTuple):
    """The whole hand, in the order in which to play it."""

    steps: tuple[Step, ...] = ()
    risk: Risk | None = None
