"""The daily deal in words."""

from collections.abc import Sequence

from game.i18n.language import N_, _, ngettext
from game.i18n.names import place_name

WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))


def streak_text(days: int) -> str:
    return _("{n}-day streak").format(n=days)


def outcome_text(place: int, cards_left: int, preset: str) -> str:
    if place == 1:
        return _("Won!")
    if preset == "southern":
        return _("{place} at the table").format(place=place_name(place, 4))
    lost = ngettext("Lost with {n} card left", "Lost with {n} cards left", cards_left)
    return lost.format(n=cards_left)


def with_help_text(outcome: str) -> str:
    return _("{outcome} (with help)").format(outcome=outcome)


def shared_result(
    date: str, outcome: str, points: int, field: Sequence[int], streak: int, assisted: bool
) -> str:
    """A few lines to paste into a chat. They give away no card, and not the deal's par."""
    beaten, level = sum(other < points for other in field), field.count(points)
    squares = "🟩" * beaten + "🟨" * level + "⬜" * (len(field) - beaten - level)
    tally = _("With the same cards, I beat {n} of {total}").format(n=beaten, total=len(field))
    title = _("Tiến Lên: the deal of {date}").format(date=date)
    result = tally if field else outcome
    lines = title, with_help_text(result) if assisted else result, squares, streak_text(streak)
    return "\n".join(filter(None, lines))
