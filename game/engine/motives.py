"""Why a move is worth making, as a code with its facts. `game.i18n` turns these into sentences."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.shapes import Play


class Why(StrEnum):
    # Plays.
    GOES_OUT = "goes-out"
    OUT_NEXT = "out-next"  # nobody can beat it, and `play` is the rest of the hand
    RUNS_OUT = "runs-out"  # the first of plays that nobody can beat, until the hand is empty
    UNBEATABLE = "unbeatable"
    CHOPS = "chops"  # `cards` are chopped
    SHUTS_OUT = "shuts-out"  # `seat` holds `number` cards, too few to answer
    BLOCKS = "blocks"  # the highest single, and `seat` holds one card
    THAWS = "thaws"  # the first play of a hand that could be frozen; `seat` holds `number` cards
    DUMPS_TWO = "dumps-two"  # 2s that would rot; `seat` holds `number` cards
    WAY_BACK = "way-back"  # a lead, keeping `cards` of its shape that nobody can beat
    FEW_BEAT_IT = "few-beat-it"  # a single, and `cards` are the only higher ones unseen
    STRAY = "stray"  # a single that fits no combination
    SHEDS_MANY = "sheds-many"  # `number` cards
    CHEAPEST = "cheapest"  # the lowest answer
    LOWEST_OUT = "lowest-out"  # a lead that holds the hand's lowest card, `cards`
    LEAVES_PLAYS = "leaves-plays"  # the rest can go in `number` plays
    FEWER_PLAYS = "fewer-plays"  # the rest takes `number` plays; after the move made, `instead`
    LEAVES_TWOS = "leaves-twos"  # the rest is 2s, which these rules do not let finish
    # Passes.
    NO_ANSWER = "no-answer"
    KEEPS_BOMB = "keeps-bomb"  # every answer is a bomb
    KEEPS_TWOS = "keeps-twos"  # every answer takes a 2
    KEEPS_COMBINATION = "keeps-combination"  # the cheapest answer would break `play`
    KEEPS_CARDS = "keeps-cards"  # `cards` are the cheapest answer


class Motive(NamedTuple):
    why: Why
    cards: Cards = 0
    play: Play | None = None
    seat: int = 0
    number: int = 0
    instead: int = 0
