"""Dates and times in words."""

import time
from datetime import date, datetime, timedelta

from game.i18n.language import N_, _

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)


def today() -> date:
    return datetime.now().astimezone().date()


def date_text(day: date) -> str:
    month = _(_MONTHS[day.month - 1])
    return _("{day} {month} {year}").format(day=day.day, month=month, year=day.year)


def when_text(played: int) -> str:
    """Such as "Today, 14:05", in local time."""
    moment = time.localtime(played)
    day = date(*moment[:3])
    recent = {today(): _("Today"), today() - timedelta(days=1): _("Yesterday")}
    if day not in recent:
        return date_text(day)
    return f"{recent[day]}, {time.strftime('%H:%M', moment)}"
