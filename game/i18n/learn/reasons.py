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
    Why.WINS_SOONER: N_("This wins for certain in {n} plays. With {other} it takes {instead}."),
    Why.LEAVES_TWOS: N_("This leaves you only 2s: you cannot go out, but you hold fewer cards."),
    Why.NOT_STUCK: N_("After {other} you would hold only {cards}, and you cannot go out on a 2."),
    Why.STOPS_SAM: N_("{name} called Sâm, so any answer wins you the game."),
    Why.CHOPS: N_("Your bomb chops {cards}."),
    Why.SHUTS_OUT: N_(
        "{name} has only {held} left: too few to answer this, but enough for {other}."
    ),
    Why.BLOCKS: N_("{name} has one card left, and this is the highest single you can play."),
    Why.HINDERS: N_(
        "{name} has one card left. Unseen cards that could go out: {n}, not {instead}."
    ),
    Why.THAWS: N_("{name} has only {held} left. Play now, so that you cannot be frozen."),
    Why.DUMPS_TWO: N_("{name} has only {held} left, and a 2 caught in your hand costs points."),
    Why.TWO_FIRST: N_("You cannot go out on a 2, so spend it while you can."),
    Why.KEEPS_BOMB: N_("This keeps your bomb for a better moment. After {other} you have none."),
    Why.KEEPS_COMBINATION: N_("This keeps {cards} together, and {other} would break them up."),
    Why.KEEPS_TWOS: N_("This saves {cards}. A 2 can win you the lead when it matters more."),
    Why.KEEPS_CARDS: N_("This saves {cards} for later, when few cards will beat that."),
    Why.WAY_BACK: N_("If this is beaten you still hold {cards}, which nobody can beat."),
    Why.UNBEATABLE: N_("Nobody can beat this now, so the next lead is yours. Not so with {other}."),
    Why.FEW_BEAT_IT: N_("Of the cards you have not seen, only {cards} can outrank this."),
    Why.FEWER_BEAT_IT: N_("{n} unseen cards outrank this, but {instead} outrank {other}."),
    Why.FEWER_PLAYS: N_(
        "The rest of your hand then takes {plays}. After {other} it would take {instead}."
    ),
    Why.STRAY: N_("This card fits none of your combinations, so shed it while you can."),
    Why.LOWEST_OUT: N_(
        "This gets rid of your lowest card, {cards}, the hardest one to play later."
    ),
    Why.SHEDS_MANY: N_("This gets rid of {held} at once."),
    Why.CHEAPEST: N_("This is your cheapest answer, and it keeps you in the trick."),
    Why.CLOSE: N_("It is close: this and {other} are worth about the same."),
    Why.DOES_BETTER: N_("No one reason stands out, but this tends to end better than {other}."),
    Why.DOES_WORSE: N_("This tends to end worse than {other}."),
    Why.NO_ANSWER: N_("You have no answer to this play, so pass."),
    Why.CALLS_SAM: N_("Call Sâm: it succeeds in about {n} deals out of 100."),
    Why.NO_SAM: N_("Play an ordinary game. A call succeeds in about {n} deals out of 100."),
    Why.GIVES_SPARE: N_("This is the card that your hand will miss least."),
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
        other=cards_text(motive.against.cards, rules) or _("a pass") if motive.against else "",
        name=names[motive.seat],
        n=number,
        instead=motive.instead,
        plays=ngettext("{n} play", "{n} plays", number).format(n=number),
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
