"""What the presets, instant wins, bot levels, places and nameless players are called."""

from game.i18n.language import N_, _, pgettext

_PRESETS = {
    "classic": (
        N_("Classic"),
        N_("The simple game, also called 13: bombs beat anything, and the first one out wins."),
    ),
    "southern": (
        N_("Southern"),
        N_("Miền Nam: bombs chop only 2s and bombs, chops are paid for, and all play for places."),
    ),
    "northern": (
        N_("Northern"),
        N_("Miền Bắc: you must follow suit, cannot finish on a 2, and pay for each card left."),
    ),
    "viet-cong": (
        N_("American (VC)"),
        N_("As played in the United States: each extra 2 takes a much longer bomb to chop."),
    ),
    "big-two": (
        N_("Big Two"),
        N_("The Chinese cousin: poker hands instead of runs, no bombs, and spades are high."),
    ),
    "taiwan": (
        N_("Taiwanese Big Two"),
        N_("No flushes or triples, but a four or a straight flush is a bomb. Pay for each card."),
    ),
    "zheng": (
        N_("Zheng Shangyou"),
        N_("Struggling Upstream, from China: two jokers, equal suits, and all play for places."),
    ),
    "sam": (
        N_("Sâm Lốc"),
        N_("Ten cards and equal suits. Call Sâm if you dare to play them all unbeaten."),
    ),
}
_PATTERNS = {
    "suited-dragon": (N_("Suited dragon"), N_("3 to ace, all in one suit")),
    "thirteen-ranks": (N_("Thirteen ranks"), N_("One card of every rank")),
    "dragon": (N_("Dragon"), N_("3 to ace, in any suits")),
    "four-twos": (N_("Four 2s"), N_("Every 2 in the deck")),
    "five-pair-run": (N_("Five pairs in a row"), N_("Five pairs of neighbouring ranks, no 2s")),
    "three-triples": (N_("Three triples"), N_("Three of a kind in any three ranks")),
    "six-pairs": (N_("Six pairs"), N_("Any six pairs; four of a kind counts as two")),
    "one-colour": (N_("One colour"), N_("All red, or all black")),
    "four-triples": (N_("Four triples"), N_("Three of a kind in any four ranks")),
    "twelve-colour": (N_("Twelve of a colour"), N_("Twelve red cards, or twelve black")),
    "four-threes": (N_("Four 3s"), N_("Every 3 in the deck")),
    "three-spades-pairs": (N_("Three pairs from 3♠"), N_("Pairs of 3s, 4s and 5s, with the 3♠")),
    "ten-run": (N_("Run of ten"), N_("Ten ranks in a row, with no 2")),
    "five-pairs": (N_("Five pairs"), N_("Any five pairs; four of a kind counts as two")),
}
_TAGLINES = {
    "classic": N_("The simplest; start here"),
    "southern": N_("Miền Nam, for places"),
    "counting": N_("Counting cards (đếm lá)"),
    "northern": N_("Miền Bắc, follow suit"),
    "viet-cong": N_("Longer bombs"),
    "big-two": N_("Poker hands"),
    "taiwan": N_("Poker hands and bombs"),
    "zheng": N_("With two jokers"),
    "sam": N_("Ten cards each"),
}
_LEVELS = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard"), "expert": N_("Expert")}
_PLACES = (N_("First"), N_("Second"), N_("Third"))


def preset_name(preset: str) -> str:
    return _(_PRESETS[preset][0])


def preset_summary(preset: str) -> str:
    """A sentence on how the preset differs from the others."""
    return _(_PRESETS[preset][1])


def preset_tagline(preset: str) -> str:
    """Three or four words to know it by in a list."""
    return _(_TAGLINES[preset])


def pattern_name(pattern: str) -> str:
    return _(_PATTERNS[pattern][0])


def pattern_summary(pattern: str) -> str:
    """What a hand must hold to win with the pattern."""
    return _(_PATTERNS[pattern][1])


def level_name(level: str) -> str:
    return _(_LEVELS[level])


def numbered_player(number: int) -> str:
    """The name of someone who has given none, counted from 1."""
    return _("Player {n}").format(n=number)


def place_name(place: int, players: int) -> str:
    """The place, counted from 1. The bottom one is "Last" at any size of table."""
    return pgettext("place", "Last") if place == players else _(_PLACES[place - 1])
