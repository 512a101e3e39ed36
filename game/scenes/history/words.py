"""How dates, rules, players and numbers are written in the history scenes."""

import time
from datetime import date, timedelta

from game.engine.record import Seat
from game.engine.rules import Rules
from game.i18n.glance import rules_title
from game.i18n.language import N_, _, pgettext
from game.ui.scene import AppLike
from game.ui.theme import BAD, EGGSHELL, GOOD, Colour

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)


def date_text(day: date) -> str:
    month = _(_MONTHS[day.month - 1])
    return _("{day} {month} {year}").format(day=day.day, month=month, year=day.year)


def when_text(played: int) -> str:
    """Such as "Today, 14:05", in local time."""
    moment = time.localtime(played)
    day, today = date(*moment[:3]), date(*time.localtime()[:3])
    recent = {today: _("Today"), today - timedelta(days=1): _("Yesterday")}
    if day not in recent:
        return date_text(day)
    return f"{recent[day]}, {time.strftime('%H:%M', moment)}"


def rules_name(app: AppLike, rules: Rules) -> str:
    return app.store.house_rules.name_of(rules) or rules_title(rules)


def seat_name(app: AppLike, seat: Seat) -> str:
    """A profile goes by its present name, whatever it was called then."""
    profile = app.store.profiles.get(seat.profile)
    return (profile.name if profile else " ".join(seat.name.split())) or _("Guest")


def number_text(number: int) -> str:
    """With the language's separator between thousands."""
    return f"{number:,}".replace(",", pgettext("thousands", ",")).replace("-", "\N{MINUS SIGN}")


def points_text(points: int) -> str:
    return ("+" if points > 0 else "") + number_text(points)


def points_colour(points: int) -> Colour:
    return GOOD if points > 0 else BAD if points < 0 else EGGSHELL


def percent_text(share: float) -> str:
    return f"{round(100 * share)}%"
