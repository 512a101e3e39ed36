"""The part of the description that says who pays what. The amounts come from the engine."""

from collections.abc import Iterator

from game.engine.cards import parse_cards
from game.engine.extras import rot, worth
from game.engine.rules import Rules
from game.engine.scoring import FORFEIT_POINTS, PLACE_POINTS
from game.i18n.bombs import bombs_of
from game.i18n.glance import winning_patterns
from game.i18n.language import _
from game.i18n.options import changed_options
from game.i18n.plays import capitalised, shape_phrase
from game.i18n.rulebook.example import Claim, Entry, Example
from game.i18n.rulebook.pictures import FOUR_NINES, option_entry, option_example
from game.i18n.scores import signed


def scoring_entries(rules: Rules) -> Iterator[Entry]:
    system = option_entry("scoring", rules, pictured=rules.scoring in ("count", "big-two"))
    yield system._replace(figures=_places()) if rules.scoring == "places" else system
    if rules.scoring == "places" and not rules.finish_on_two:
        yield Entry(_("The first player to be stuck comes last."))
    if winning_patterns(rules) and rules.scoring != "flat":
        yield Entry(_after_instant_win(rules), term=_("Instant win"))
    if rules.pays_extras:
        yield from _extras(rules)
    elif rules.scoring in ("places", "count") and "extras" in changed_options(rules):
        yield option_entry("extras", rules)
    if rules.cover:
        yield option_entry("cover", rules, term=_("Covering"))


def _places() -> tuple[tuple[str, str], ...]:
    return tuple(
        (_("{n} players").format(n=players), "  ".join(map(signed, points)))
        for players, points in reversed(PLACE_POINTS.items())
    )


def _after_instant_win(rules: Rules) -> str:
    if rules.scoring == "places":
        return _("Each loser pays the winner {points}.").format(points=FORFEIT_POINTS)
    if rules.scoring == "count":
        return _("Each loser pays the winner 2 a card.")
    return _("Every loser has played no card, so pays 3 a card.")


def _extras(rules: Rules) -> Iterator[Entry]:
    black, red = (rot(parse_cards(two), rules)[0] for two in ("2S", "2H"))
    bombs = bombs_of(rules)
    values = [(_("Black 2"), black), (_("Red 2"), red)]
    values += [(capitalised(shape_phrase(bomb)), worth(bomb, rules)) for bomb in bombs[:2]]
    values += [(_("Stronger bombs"), worth(bomb, rules)) for bomb in bombs[2:3]]
    yield Entry(
        _("Chops and rot are paid at these values."),
        house_rule="extras" in changed_options(rules),
        figures=tuple((name, str(points)) for name, points in values),
    )
    if bombs:
        chop = _(
            "A bomb on 2s or on a bomb. The last player chopped in a trick pays the last chopper "
            "for everything chopped in it, unless that play took them out."
        )
        yield Entry(chop, (Example(Claim.CHOP, FOUR_NINES, "2H", points=red),), _("Chop"))
    if rules.scoring == "count":
        rotting = _("Losers pay the winner for the 2s and bombs that they still hold.")
        frozen = _(
            "If you have played nothing when the first player goes out, "
            "you pay 2 a card instead of 1, plus rot."
        )
    else:
        rotting = _("Anyone left holding 2s or bombs pays for them, to the player one place above.")
        frozen = _(
            "If you have played nothing when the first player goes out, you stop and pay the "
            "winner {points} plus rot. Places are then not paid, except that third pays second 1."
        ).format(points=FORFEIT_POINTS)
    yield Entry(rotting, (option_example("extras", rules),), _("Rot"))
    yield Entry(frozen, term=_("Frozen"))
