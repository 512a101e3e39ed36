"""The themes in words, and what one has been costing a person."""

from collections.abc import Sequence

from game.engine.themes import Theme
from game.i18n.language import N_, _, ngettext
from game.standing.weak_spots import GameCosts, Trend, games_to_a_trend

_WORDS = {
    Theme.RUBBISH: (
        N_("Shed the rubbish first"),
        N_("Low cards that fit nothing are the hardest to play, so lose them while you can."),
    ),
    Theme.COMBINATIONS: (
        N_("Keep your combinations"),
        N_("A run or a pair goes in one play. Broken up, it leaves rubbish behind."),
    ),
    Theme.SPLIT: (
        N_("Split a run"),
        N_("Break a run or a pair when its cards do more for you apart."),
    ),
    Theme.LEAD: (
        N_("Fight for the lead"),
        N_("Play high enough to win the trick when you have cards that only a lead can shed."),
    ),
    Theme.WAY_BACK: (
        N_("Keep a way back to the lead"),
        N_("Spend your high cards last, so that you can win the lead again."),
    ),
    Theme.TWOS: (
        N_("When to spend a 2"),
        N_("A 2 buys one lead. Spend it when that lead is worth the most."),
    ),
    Theme.COUNTING: (
        N_("Count what is out"),
        N_("Once the higher cards have gone, yours cannot be beaten, and a win may be certain."),
    ),
    Theme.BLOCK: (
        N_("Block a last card"),
        N_("When someone is nearly out, lead what they cannot follow, or play your highest."),
    ),
    Theme.CHOP: (
        N_("Bait and chop"),
        N_("Keep a bomb for someone’s 2, and mind the bombs that may wait for yours."),
    ),
    Theme.ROT: (
        N_("Do not rot"),
        N_("Play your 2s and bombs before the game ends with them in your hand."),
    ),
    Theme.FREEZE: (
        N_("Do not freeze"),
        N_("Play at least one card before anyone goes out, even if it spoils your hand."),
    ),
    Theme.SECOND: (
        N_("Play for second"),
        N_("When first place is gone, play for the best place or the smallest loss that is left."),
    ),
    Theme.SAM: (
        N_("Call Sâm"),
        N_("Call only when every play but your last is very likely to hold."),
    ),
}
_TRENDS = {
    Trend.BETTER: N_("Improving"),
    Trend.WORSE: N_("Getting worse"),
    Trend.STEADY: N_("No clear change"),
    Trend.UNKNOWN: N_("Too soon to see a change"),
}


def theme_name(theme: Theme) -> str:
    return _(_WORDS[theme][0])


def theme_advice(theme: Theme) -> str:
    """The idea, in one line."""
    return _(_WORDS[theme][1])


def trend_name(trend: Trend) -> str:
    return _(_TRENDS[trend])


def evidence_text(games: Sequence[GameCosts]) -> str:
    """How many games the weak spots rest on, and how many more a trend needs."""
    words = _("From your last {n} games.").format(n=len(games))
    if more := games_to_a_trend(games):
        wait = ngettext("A trend needs {n} more.", "A trend needs {n} more.", more)
        words += " " + wait.format(n=more)
    return words


def cost_text(points: float) -> str:
    whole, hundredths = divmod(round(points * 100), 100)
    words = _("Costs you {whole}.{hundredths} points a game")
    return words.format(whole=whole, hundredths=f"{hundredths:02}")
