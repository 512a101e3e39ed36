"""The ideas of good play. Reasons, exercises, lessons and puzzles are all filed under these."""

from enum import StrEnum


class Theme(StrEnum):
    """In the order in which to learn them. The values are stored, and printed by `review`."""

    RUBBISH = "rubbish"
    COMBINATIONS = "combinations"
    SPLIT = "split"
    LEAD = "lead"
    WAY_BACK = "way-back"
    TWOS = "twos"
    COUNTING = "counting"
    BLOCK = "block"
    CHOP = "chop"
    ROT = "rot"
    FREEZE = "freeze"
    SECOND = "second"
    SAM = "sam"
