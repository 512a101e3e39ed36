"""What rules and seats are called, going by what the player has saved."""

from collections.abc import Callable

from game.engine.record import Seat
from game.engine.rules import Rules
from game.i18n.glance import rules_title
from game.i18n.language import _, speaking
from game.ui.display import Display
from game.ui.scene import Shell


def rules_name(app: Display, rules: Rules, picked_as: str = "") -> str:
    return app.saved_name(rules, picked_as) or rules_title(rules)


def seat_name(app: Display, seat: Seat) -> str:
    """A profile goes by its present name, whatever it was called then."""
    profile = app.person(seat.profile)
    return (profile.name if profile else " ".join(seat.name.split())) or _("Guest")


def for_everyone(app: Shell, words: Callable[[], str], between: str = " · ") -> str:
    """In each language that is read by those who share the screen."""
    versions = []
    for language in app.languages():
        with speaking(language):
            versions.append(words())
    return between.join(dict.fromkeys(versions))
