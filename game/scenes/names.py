"""What rules and seats are called, going by what the player has saved."""

from game.engine.record import Seat
from game.engine.rules import Rules
from game.i18n.glance import rules_title
from game.i18n.language import _
from game.ui.display import Display


def rules_name(app: Display, rules: Rules) -> str:
    return app.saved_name(rules) or rules_title(rules)


def seat_name(app: Display, seat: Seat) -> str:
    """A profile goes by its present name, whatever it was called then."""
    profile = app.person(seat.profile)
    return (profile.name if profile else " ".join(seat.name.split())) or _("Guest")
