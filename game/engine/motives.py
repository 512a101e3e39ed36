"""Why a move is worth making, as a code with its facts. `game.i18n` turns these into sentences.

A reason is true of its move and false of the move that it is set `against`.
"""

from enum import StrEnum
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.moves import Move
from game.engine.shapes import Play


class Why(StrEnum):
    # The end of the game.
    GOES_OUT = "goes-out"
    OUT_NEXT = "out-next"  # nobody can beat it, and `play` is the rest of the hand
    RUNS_OUT = "runs-out"  # the first of plays that nobody can beat, until the hand is empty
    WINS_SOONER = "wins-sooner"  # for certain in `number` plays; the other takes `instead`
    LEAVES_TWOS = "leaves-twos"  # the rest is 2s, which these rules do not let finish
    NOT_STUCK = "not-stuck"  # the other leaves only the 2s in `cards`
    STOPS_SAM = "stops-sam"  # it beats a play of the caller, `seat`
    # Who it stops, and what it earns. `seat` is a rival that is nearly out.
    CHOPS = "chops"  # `cards` are chopped
    SHUTS_OUT = "shuts-out"  # `seat` holds `number` cards, too few to answer
    BLOCKS = "blocks"  # the highest single, and `seat` holds one card
    HINDERS = "hinders"  # `seat` holds one card; `number` unseen cards beat it, and not `instead`
    THAWS = "thaws"  # the first play of a hand that could be frozen; `seat` holds `number` cards
    DUMPS_TWO = "dumps-two"  # 2s that would rot; `seat` holds `number` cards
    TWO_FIRST = "two-first"  # it sheds a 2, which these rules do not let finish
    # What it keeps: `cards`, which the other spends or breaks.
    KEEPS_BOMB = "keeps-bomb"
    KEEPS_COMBINATION = "keeps-combination"  # they are `play`
    KEEPS_TWOS = "keeps-twos"
    KEEPS_CARDS = "keeps-cards"  # high ones
    WAY_BACK = "way-back"  # a lead, keeping `cards` of its shape that nobody can beat
    # What is still out.
    UNBEATABLE = "unbeatable"
    FEW_BEAT_IT = "few-beat-it"  # a single, and `cards` are the only higher ones unseen
    FEWER_BEAT_IT = "fewer-beat-it"  # `number` unseen cards outrank it, and `instead` the other
    # What it sheds.
    FEWER_PLAYS = "fewer-plays"  # the rest takes `number` plays; after the other, `instead`
    STRAY = "stray"  # a single that fits no combination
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
    # Before play.
    CALLS_SAM = "calls-sam"  # it would succeed `number` times in a hundred
    NO_SAM = "no-sam"  # the same
    GIVES_SPARE = "gives-spare"  # the card that the hand misses least


class Motive(NamedTuple):
    why: Why
    cards: Cards = 0
    play: Play | None = None
    seat: int = 0
    number: int = 0
    instead: int = 0
    against: Move | None = None
    highlight: Cards = 0
    """The cards that the reason points at, of those that the move leaves in the hand."""
