"""What rules and seats are called, going by what the player has saved."""

from game.engine.record import Seat
from game.engine.rules import Rules
from game.i18n.glance import rules_title
from game.i18n.language import _
from game.ui.scene import AppLike


def rules_name(app: AppLike, rules: Rules) -> str:
    return app.store.house_rules.name_of(rules) or rules_title(rules)


def seat_name(app: AppLike, seat: Seat) -> str:
    """A profile goes by its present name, whatever it was called then."""
    profile = app.store.profiles.get(seat.profile)
    return (profile.name if profile else " ".join(seat.name.split())) or _("Guest")
