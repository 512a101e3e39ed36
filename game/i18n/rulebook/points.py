"""The part of the description that says who pays what. The amounts come from the engine."""

from collections.abc import Iterator

from game.engine.rules import Rules, acts
from game.engine.scoring import place_points
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.i18n.options import PRICES, amount_paid, option_title, rule_sentence
from game.i18n.rulebook.example import Entry
from game.i18n.rulebook.pictures import option_entry
from game.i18n.scores import rot_name


def scoring_entries(rules: Rules) -> Iterator[Entry]:
    system = option_entry("scoring", rules, pictured=rules.scoring in ("count", "big-two"))
    if rules.scoring == "places":
        options = ("scoring", "points_first", "points_second")
        system = system._replace(figures=place_figures(rules), options=options)
    yield system
    if rules.scoring == "places" and not rules.finish_on_two:
        yield Entry(_("The first player to be stuck comes last."))
    if rules.patterns and rules.scoring != "flat":
        yield _after_instant_win(rules)
    if rules.scoring == "sam":
        yield from _sam(rules)
    elif rules.pays_extras:
        yield from _extras(rules)
    if rules.cover:
        yield option_entry("cover", rules, term=_("Covering"))


def place_figures(rules: Rules) -> tuple[tuple[str, str], ...]:
    return tuple(
        (_("{n} players").format(n=n), "  ".join(map(points_text, place_points(rules, n))))
        for n in (4, 3, 2)
    )


def _after_instant_win(rules: Rules) -> Entry:
    if rules.scoring in ("places", "count"):
        option = "points_instant" if rules.scoring == "places" else "per_card_instant"
        return option_entry(option, rules)
    if rules.scoring == "sam":
        text = _("After an instant win each loser pays the winner {amount}.")
        return Entry(text.format(amount=rules.points_sam_call), options=("points_sam_call",))
    return Entry(_("Every loser has played no card, so pays 3 a card."), term=_("Instant win"))


def _sam(rules: Rules) -> Iterator[Entry]:
    yield option_entry("points_sam_two", rules, pictured=True, term=rot_name(rules))
    frozen = _("If you have played nothing when someone goes out, you pay {n} instead of 1 a card.")
    frozen = frozen.format(n=rules.points_sam_frozen)
    yield Entry(frozen, term=_("Frozen"), options=("points_sam_frozen",))
    chop = _(
        "Four of a kind on a 2 or on a four. The last player chopped in a trick pays the last "
        "chopper {n}."
    ).format(n=rules.points_sam_chop)
    yield option_entry("points_sam_chop", rules, pictured=True, term=_("Chop"))._replace(
        text=f"{chop} {rule_sentence('sam_chop_doubles', rules)}",
        options=("points_sam_chop", "sam_chop_doubles"),
    )
    if rules.offers_sam:
        made = _("A caller who goes out takes {n} from each player.").format(
            n=rules.points_sam_call
        )
        alone = _("Nothing else is paid in that game but fines.")
        failed = option_entry("sam_loss", rules, term=_("Báo Sâm"))
        yield failed._replace(
            text=f"{made} {failed.text} {alone}", options=("sam_loss", "points_sam_call")
        )


def _extras(rules: Rules) -> Iterator[Entry]:
    if priced := [option for option in PRICES if acts(option, rules)]:
        amounts = (amount_paid(option, getattr(rules, option), rules) for option in priced)
        figures = tuple(zip(map(option_title, priced), map(str, amounts), strict=True))
        yield Entry(_("What 2s and bombs are worth:"), options=("extras", *priced), figures=figures)
    if rules.pays_chops:
        yield option_entry("chops", rules, pictured=True, term=_("Chop"))
    if rules.pays_rot:
        rotting = option_entry("rot", rules, pictured=True, term=rot_name(rules))
        if rules.scoring == "count":
            yield rotting._replace(
                text=_("Losers pay the winner for the 2s and bombs that they still hold.")
            )
        else:
            yield rotting._replace(
                text=_(
                    "Anyone left holding 2s or bombs pays for them, to the player one place above."
                )
            )
    if rules.freezes:
        option = "points_frozen" if rules.scoring == "places" else "per_card_frozen"
        sentences = [rule_sentence("freeze", rules), rule_sentence(option, rules)]
        if rules.pays_rot:
            sentences.append(_("Their rot goes to the winner too."))
        if rules.scoring == "places":
            places = _("Places are then not paid, but third pays second {n} if neither is frozen.")
            sentences.append(places.format(n=rules.points_second))
        yield Entry(" ".join(sentences), term=_("Frozen"), options=("freeze", option))
