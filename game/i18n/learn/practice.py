"""Practice in words."""

from game.i18n.language import ngettext


def exercises_due_text(due: int) -> str:
    return ngettext("{n} exercise for today", "{n} exercises for today", due).format(n=due)
