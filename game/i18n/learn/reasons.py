"""Hints in words."""

from collections.abc import Mapping, Sequence

from game.engine.cards import TWOS, Cards
from game.engine.motives import Motive, Why
from game.engine.moves import Kind, Move
from game.engine.rules import Rules
from game.engine.shapes import Shape, classify
from game.engine.view import View
from game.i18n.language import N_, _, ngettext
from game.i18n.learn.chances import chance_text, odds_text
from game.i18n.learn.grades import expected_points_text
from game.i18n.plays import capitalised, cards_text, shape_phrase

_SENTENCES = {
    Why.GOES_OUT: N_("With {move} you go out."),
    Why.OUT_NEXT: N_("Nobody can beat {move} now, and then you go out with {shape}."),
    Why.RUNS_OUT: N_("Nobody can beat {move} now, and you can keep the lead until you are out."),
    Why.SETS_UP: N_("After {move}, {cards} should win you the lead, and you go out with {shape}."),
    Why.WINS_SOONER: N_(
        "With {move} you go out for certain in {n} plays. With {other} it takes {instead}."
    ),
    Why.LEAVES_TWOS: N_(
        "After {move} you hold only 2s: you cannot go out, but you hold fewer cards."
    ),
    Why.NOT_STUCK: N_("After {other} you would hold only {cards}, and you cannot go out on a 2."),
    Why.STOPS_SAM: N_("{name} called Sâm, so answering with {move} wins you the game."),
    Why.SHUTS_OUT: N_(
        "{name} has only {held} left: too few to answer {move}, but enough for {other}."
    ),
    Why.BLOCKS: N_("{name} has one card left, and {move} is the highest single you can play."),
    Why.HINDERS: N_(
        "{name} has one card left. Unseen cards that beat {move}: {n}, against {instead} after "
        "{other}."
    ),
    Why.DENIES: N_(
        "{name} has only {held} left, so answer with {move} and do not leave them the lead."
    ),
    Why.THAWS: N_("{name} is down to {held}. Once you have played {move}, you cannot be frozen."),
    Why.DUMPS_TWO: N_("{name} is down to {held}, and {cards} could rot in your hand."),
    Why.CUTS_LOSS: N_(
        "{name} is down to {held}, and you pay for each card left. With {move} you shed {instead}"
        " more."
    ),
    Why.UNDER_TEN: N_(
        "{name} is down to {held}, and ten cards left double your loss. With {move} you keep only"
        " {instead}."
    ),
    Why.PLAYS_SAFE: N_(
        "You win more often with {other}, {other_percent} to {percent}, but score more on average"
        " with {move}."
    ),
    Why.CHOPS: N_("Your bomb chops {cards}."),
    Why.BAITS: N_("Playing {move} may draw out a 2 for your bomb to chop, with {twos} unseen."),
    Why.AWAITS_TWO: N_(
        "Keep {cards} for a chop, with {twos} unseen. After {other} you have no bomb."
    ),
    Why.KEEPS_BOMB: N_("Keep {cards} for a better moment. After {other} you have no bomb."),
    Why.AVOIDS_CHOP: N_("Keep {other} back: someone can chop it {odds}."),
    Why.TWO_FIRST: N_("You cannot go out on a 2, so spend {move} while you can."),
    Why.TOO_SOON: N_("It is too soon for {cards}: you would still need {plays} to go out."),
    Why.KEEPS_TWOS: N_("Save {cards}. A 2 can win you the lead when it matters more."),
    Why.KEEPS_COMBINATION: N_("Keep {cards} together: {other} would break them up."),
    Why.KEEPS_TOP: N_("Save {cards} to win the lead later: no unseen card outranks it."),
    Why.KEEPS_CARDS: N_(
        "Save {cards} to win the lead later: it beats all but {n} of the {instead} unseen cards."
    ),
    Why.KEEPS_WINNER: N_("Save {cards} for later: that holds its trick {odds}."),
    Why.WAY_BACK: N_("If someone beats {move} you still hold {cards}, which nobody can beat."),
    Why.LOW_FIRST: N_("If someone beats {move}, you still have {cards} to answer with."),
    Why.WAITS: N_("Wait for a better moment: someone can beat {other} {odds}."),
    Why.UNBEATABLE: N_("Nobody can beat {move} now, so the next lead is yours."),
    Why.TAKES_LEAD: N_("Go for the lead: with {move} you hold the trick {odds}."),
    Why.HOLDS_OFTENER: N_("With {move} you hold the trick {odds}, and with {other} {other_odds}."),
    Why.FEW_BEAT_IT: N_("Of the cards you have not seen, only {cards} can outrank {move}."),
    Why.FEWER_BEAT_IT: N_(
        "Of the unseen cards, {n} can outrank {move}, but {instead} can outrank {other}."
    ),
    Why.FEWER_PLAYS: N_(
        "After {move} the rest of your hand takes {plays}. After {other} it would take {instead}."
    ),
    Why.STRAY: N_(
        "Shed {move} while you can: it fits nothing, and {n} of the {instead} unseen cards "
        "outrank it."
    ),
    Why.LESS_RUBBISH: N_("Choosing {other} instead would leave {cards} as rubbish."),
    Why.SPARE_CARD: N_("Your run {cards} can spare {move}, and still be {shape}."),
    Why.LOWEST_OUT: N_("You get rid of your lowest card, {cards}, the hardest one to play later."),
    Why.SHEDS_MANY: N_("With {move} you get rid of {held} at once."),
    Why.CHEAPEST: N_("Your cheapest answer is {move}, and it keeps you in the trick."),
    Why.CLOSE: N_("It is close: {move} and {other} are worth about the same."),
    Why.DOES_BETTER: N_("Games tend to end better after {move} than after {other}."),
    Why.DOES_WORSE: N_("Games tend to end worse after {move} than after {other}."),
    Why.NO_ANSWER: N_("You have no answer to this play, so pass."),
    Why.CALLS_SAM: N_("A call succeeds with this hand in {percent} of deals."),
    Why.NO_SAM: N_("A call succeeds with this hand in {percent} of deals."),
    Why.GIVES_SPARE: N_("Of all your cards, you will miss {move} least."),
}
_ADVISED = {
    Why.STRAY: N_("It fits nothing, and {n} of the {instead} unseen cards outrank it."),
    Why.FEWER_PLAYS: N_("That leaves {plays} to go out, against {instead} after {other}."),
    Why.LOWEST_OUT: N_("It is your lowest card, the hardest one to play later."),
    Why.CHEAPEST: N_("It is your cheapest answer, and keeps you in the trick."),
    Why.DUMPS_TWO: N_("{name} is down to {held}, and {move} could rot in your hand."),
}
"""Shorter, for straight after the advice."""
_BOMB_NOT_YET = {
    Why.AWAITS_TWO: N_(
        "Playing {cards} now spends your only bomb. Later it can win you the lead, or chop, with "
        "{twos} unseen."
    ),
    Why.KEEPS_BOMB: N_("Playing {cards} now spends your only bomb. Later it can win you the lead."),
}
"""For when the other move is the bomb itself."""
_TWOS = {1: N_("one 2"), 2: N_("two 2s"), 3: N_("three 2s"), 4: N_("four 2s")}
_HOPELESS, _LONG_RUN = 0.05, 6
_OWN_LONG_RUN = 4
"""The move has just been written out in full."""


def explain_hint(
    move: Move, motive: Motive, rules: Rules, names: Sequence[str], *, advised: bool = False
) -> str:
    """Why the move is worth making, in a sentence or two. `names` has one name for each seat.

    It names the cards that it means, because a review shows it beside two moves. Where the
    move has just been `advised`, it only points back at it.
    """
    own = _briefly(move.cards, rules, _OWN_LONG_RUN) or _("a pass")
    other = _briefly(motive.against.cards, rules) or _("a pass") if motive.against else ""
    if advised and move.cards:
        own = _("this card") if move.cards.bit_count() == 1 else _("this")
    is_own = advised and motive.cards in (0, move.cards)
    said = [_reason(motive, rules, names, own, other, _ADVISED if is_own else {})]
    if motive.split:
        whole = _briefly(motive.split, rules, _OWN_LONG_RUN if advised else _LONG_RUN)
        said.insert(0, _("It splits {cards}.").format(cards=whole))
    if motive.then:
        said.append(_("With the lead, play {cards}.").format(cards=_briefly(motive.then, rules)))
    if motive.why in (Why.CALLS_SAM, Why.NO_SAM) and motive.other_chance:
        said.append(
            _("Calling pays from {chance} up.").format(chance=chance_text(motive.other_chance))
        )
    if motive.freezer:
        seat, count = motive.freezer
        risk = _("A pass risks freezing: {name} is down to {held}.")
        said.append(risk.format(name=names[seat], held=_held(count)))
    if motive.close and not motive.then:
        named = other in said[-1]
        close = _("It is close, though.") if named else _("{other} is about as good.")
        said.append(capitalised(close.format(other=other)))
    return " ".join(said)


def _reason(
    motive: Motive,
    rules: Rules,
    names: Sequence[str],
    own: str,
    other: str,
    instead: Mapping[Why, str],
) -> str:
    number = motive.number
    if motive.why is Why.NO_SAM and motive.chance < _HOPELESS:
        return _("A call would seldom succeed with this hand.")
    if motive.why is Why.LEAVES_PLAYS:
        return ngettext(
            "After {move}, the rest of your hand can go in {n} play.",
            "After {move}, the rest of your hand can go in {n} plays.",
            number,
        ).format(move=own, n=number)
    if motive.against and motive.against.cards == motive.cards:
        instead = {**instead, **_BOMB_NOT_YET}
    return _(instead.get(motive.why, _SENTENCES[motive.why])).format(
        cards=_briefly(motive.cards, rules),
        shape=shape_phrase(motive.play) if motive.play else "",
        move=own,
        other=other,
        name=names[motive.seat],
        n=number,
        instead=motive.instead,
        plays=ngettext("{n} play", "{n} plays", number).format(n=number),
        held=_held(number),
        twos=_(_TWOS.get(number, "")),
        odds=odds_text(motive.chance),
        other_odds=odds_text(motive.other_chance),
        percent=chance_text(motive.chance),
        other_percent=chance_text(motive.other_chance),
    )


def _held(count: int) -> str:
    return ngettext("{n} card", "{n} cards", count).format(n=count)


def _briefly(cards: Cards, rules: Rules, long: int = _LONG_RUN) -> str:
    """A long run by its ends, so that the sentence fits above a hand."""
    play, words = classify(cards, rules), cards_text(cards, rules)
    if play and play.shape is Shape.RUN and play.size >= long and not cards & TWOS:
        low, *_between, high = words.split()
        return _("{low} to {high}").format(low=low, high=high)
    return words


def advice_text(move: Move, view: View, *, sam: bool = False) -> str:
    """The move, as a sentence that tells the seat to make it."""
    cards = cards_text(move.cards, view.rules)
    if sam:
        return _("Call Sâm.") if move.kind is Kind.SAM else _("Do not call.")
    if view.tribute_due:
        return _("Give back {cards}.").format(cards=cards)
    if not cards:
        return _("Pass.") if view.turn == view.seat else _("Let it go.")
    return _("Play {cards}.").format(cards=cards)


def hint_heading(rank: int, count: int, view: View, chance: float, points: float | None) -> str:
    """Which of `count` choices this is, counted from 0, and what it is worth."""
    which = _("Choice {rank} of {count}").format(rank=rank + 1, count=count)
    parts = [which if rank else _("Best move"), stake_text(view, chance) * bool(chance or view.out)]
    if points is not None and view.rules.scoring != "flat":
        parts.append(expected_points_text(points))
    return " · ".join(filter(None, parts))


def stake_text(view: View, chance: float) -> str:
    """The chance of winning or, once someone is out, the place that is left to play for."""
    if not view.out:
        return _("{chance} to win").format(chance=chance_text(chance))
    return _("playing for second") if len(view.out) == 1 else _("playing for third")
