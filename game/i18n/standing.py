"""Ratings, ranks and practice in words."""

from game.i18n.language import N_, _, ngettext
from game.standing.rating import RANKS, Rating

_NAMES = (
    N_("Beginner"),
    N_("Apprentice"),
    N_("Regular"),
    N_("Steady hand"),
    N_("Sharp eye"),
    N_("Master"),
    N_("Legend"),
)


def rank_name(rank: int) -> str:
    return _(_NAMES[rank])


def rank_text(rating: Rating | None) -> str:
    """The rank, or how far off it is."""
    if rating and rating.rank is not None:
        return rank_name(rating.rank)
    left = RANKS[0][1] - (rating.games if rating else 0)
    return ngettext("{n} game to a rank", "{n} games to a rank", left).format(n=left)


def replaced_loss_text() -> str:
    return _("No extra loss for leaving")


def practice_text(due: int, begun: bool) -> str:
    if due:
        return ngettext("{n} for today", "{n} for today", due).format(n=due)
    return _("Nothing is waiting") if begun else _("From your own games")
