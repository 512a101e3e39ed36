"""A hint's plan in words."""

from collections.abc import Sequence

from game.engine.motives import Danger, Risk, Role, Step
from game.engine.rules import Rules
from game.i18n.language import N_, _
from game.i18n.learn.chances import odds_text
from game.i18n.plays import cards_text, ranks_text

_ROLES = {
    Role.NOW: (N_("Now"), N_("Play {cards} now.")),
    Role.SURE: (N_("Sure"), N_("Nobody can beat {cards}.")),
    Role.WINNER: (N_("Likely wins"), N_("{cards} should win its trick, {odds}.")),
    Role.BOMB: (N_("Chop"), N_("Keep {cards} to chop with.")),
    Role.FOLLOWS: (N_("Later on"), N_("{cards} can follow someone’s lower play.")),
    Role.NEEDS_LEAD: (N_("When you lead"), N_("{cards} needs the lead.")),
    Role.LAST: (N_("To finish"), N_("Go out with {cards}.")),
}
_SOONEST = (N_("Soon"), N_("After that"))


def step_labels(steps: Sequence[Step]) -> list[str]:
    """A word or two for each, to stand under the cards. A play with no other job says when."""
    to_come = [step for step in steps if step.role is not Role.NOW]
    soon = zip(to_come, _SOONEST, strict=False)
    when = {step: word for step, word in soon if step.role is Role.FOLLOWS}
    return [_(when.get(step, _ROLES[step.role][0])) for step in steps]


def step_text(step: Step, rules: Rules) -> str:
    cards = cards_text(step.cards, rules)
    return _(_ROLES[step.role][1]).format(cards=cards, odds=odds_text(step.chance))


def risk_text(risk: Risk, rules: Rules, names: Sequence[str]) -> str:
    facts = {"cards": cards_text(risk.cards, rules), "odds": odds_text(risk.chance)}
    if risk.danger is Danger.LAST_CARD:
        return _("{name}’s last card beats {cards} {odds}.").format(name=names[risk.seat], **facts)
    words = _("Someone can chop {cards} with a bomb {odds}.").format(**facts)
    if risk.danger is Danger.CHOP_LATER:
        words = _("Led later, {cards} can be chopped (beaten by a bomb) {odds}.").format(**facts)
    if len(risk.ranks) == 1:
        words += " " + _("All four {ranks} are unseen.").format(ranks=ranks_text(risk.ranks[0]))
    return words
