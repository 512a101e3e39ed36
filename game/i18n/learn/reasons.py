"""Hints in words."""

from collections.abc import Sequence

from game.engine.motives import Motive, Why
from game.engine.rules import Rules
from game.i18n.language import N_, _, ngettext
from game.i18n.plays import cards_text, shape_phrase

_SENTENCES = {
    Why.GOES_OUT: N_("This plays all your cards, so you go out."),
    Why.OUT_NEXT: N_("Nobody can beat this now, and then you go out with {shape}."),
    Why.RUNS_OUT: N_("Nobody can beat this now, and you can keep the lead until you are out."),
    Why.UNBEATABLE: N_("Nobody can beat this now, so the next lead is yours."),
    Why.CHOPS: N_("Your bomb chops {cards}."),
    Why.SHUTS_OUT: N_("{name} has only {held} left, too few to answer this."),
    Why.BLOCKS: N_("{name} has one card left, and this is the highest single you can play."),
    Why.THAWS: N_("{name} has only {held} left. Play now, so that you cannot be frozen."),
    Why.DUMPS_TWO: N_("{name} has only {held} left, and a 2 caught in your hand costs points."),
    Why.WAY_BACK: N_("If this is beaten you still hold {cards}, which nobody can beat."),
    Why.FEW_BEAT_IT: N_("Of the cards you have not seen, only {cards} can outrank this."),
    Why.STRAY: N_("This card fits none of your combinations, so playing it breaks nothing."),
    Why.SHEDS_MANY: N_("This gets rid of {held} at once."),
    Why.CHEAPEST: N_("This is your cheapest answer, and it keeps you in the trick."),
    Why.LOWEST_OUT: N_("You have the lead, so use it to get rid of your lowest card, {cards}."),
    Why.FEWER_PLAYS: N_("This keeps your hand tidier. Plays still to make: {n}, not {instead}."),
    Why.LEAVES_TWOS: N_("This leaves you only 2s: you cannot go out, but you hold fewer cards."),
    Why.NO_ANSWER: N_("You have no answer to this play, so pass."),
    Why.KEEPS_BOMB: N_("Only a bomb would answer this. Keep it for a better moment."),
    Why.KEEPS_TWOS: N_("Any answer would cost you a 2. Pass, and keep it to win the lead later."),
    Why.KEEPS_COMBINATION: N_(
        "Your cheapest answer would break up {shape}. Pass to keep it whole."
    ),
    Why.KEEPS_CARDS: N_("Answering would cost at least {cards}. Pass, and save that for later."),
}


def explain_hint(motive: Motive, rules: Rules, names: Sequence[str]) -> str:
    """One sentence on why the move is worth making. `names` has one name for each seat."""
    number = motive.number
    if motive.why is Why.LEAVES_PLAYS:
        return ngettext(
            "After this, the rest of your hand can go in {n} play.",
            "After this, the rest of your hand can go in {n} plays.",
            number,
        ).format(n=number)
    return _(_SENTENCES[motive.why]).format(
        cards=cards_text(motive.cards, rules),
        shape=shape_phrase(motive.play) if motive.play else "",
        name=names[motive.seat],
        n=number,
        instead=motive.instead,
        held=ngettext("{n} card", "{n} cards", number).format(n=number),
    )


def hint_heading(rank: int, count: int, chance: float) -> str:
    """Which of `count` choices this is, counted from 0, and its chance of winning."""
    which = _("Choice {rank} of {count}").format(rank=rank + 1, count=count)
    heading = which if rank else _("Best move")
    # With no chance left the game is for places or points, and 0% would say nothing.
    return f"{heading} · {chance_text(chance)}" if chance else heading


def chance_text(chance: float) -> str:
    return _("{chance} to win").format(chance=percent(chance))


def percent(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"
