"""What happened at the table, by the players' names, so that it reads the same to everyone."""

from collections.abc import Sequence

from game.engine.beating import bomb_level
from game.engine.events import Event, Happening
from game.engine.rules import Rules
from game.i18n.language import N_, _, pgettext
from game.i18n.names import pattern_name
from game.i18n.plays import cards_text, shape_phrase

_SENTENCES = {
    Happening.LED: N_("{name} leads {cards}"),
    Happening.PLAYED: N_("{name} plays {cards}"),
    Happening.PASSED: N_("{name} passes"),
    Happening.CHOPPED: N_("{name} chops {other}’s {beaten} with {shape}"),
    Happening.CHOPPED_IN: N_("{name} chops out of turn, and everyone is back in the trick"),
    Happening.TRICK_WON: N_("{name} takes the trick and leads"),
    Happening.LAST_CARD: N_("{name} has one card left"),
    Happening.FORGOT_LAST_CARD: N_("{name} forgot to call “Last card!” and pays everyone {points}"),
    Happening.STUCK: N_("{name} is stuck with only 2s, and nobody may finish on a 2"),
    Happening.FROZEN: N_("{name} is frozen, having played no card"),
    Happening.COVERED: N_("{name} held back a higher card, let {other} out, and covers all losses"),
    Happening.INSTANT_WIN: N_("{name} wins on the deal: {pattern}"),
    Happening.PEEK_NOTICED: N_("{name} is caught peeking at {other}’s cards and pays {points}"),
    Happening.JUMP_CAUGHT: N_(
        "{other} catches {name} playing out of turn: {name} takes back {cards} and pays {points}"
    ),
    Happening.WRONG_CALL: N_("{name} wrongly accuses {other} and pays {points}"),
    Happening.GAME_OVER: N_("{name} wins the game"),
    Happening.COVERED_FROZEN: N_(
        "{name} passed with an answer, let {other} freeze everyone, and covers all losses"
    ),
    Happening.SAM_CALLED: N_("{name} calls Sâm, and must play every card unbeaten"),
    Happening.SAM_WON: N_("{name} makes the call good, and everyone pays {points}"),
    Happening.SAM_FAILED: N_("{other} breaks {name}’s Sâm with {cards}"),
    Happening.TRIBUTE_PAID: N_("{name} pays {other} tribute: {cards}"),
    Happening.TRIBUTE_RETURNED: N_("{name} gives {other} a card back"),
}
_GOING_OUT = (
    N_("{name} goes out first"),
    N_("{name} goes out second"),
    N_("{name} goes out third"),
)
_HEADLINES = {
    Happening.CHOPPED: N_("Chop!"),
    Happening.CHOPPED_IN: N_("Chop out of turn!"),
    Happening.LAST_CARD: N_("Last card!"),
    Happening.FORGOT_LAST_CARD: N_("Last card not called"),
    Happening.WENT_OUT: N_("Out!"),
    Happening.STUCK: N_("Stuck on 2s"),
    Happening.FROZEN: N_("Frozen!"),
    Happening.COVERED: N_("Covering"),
    Happening.INSTANT_WIN: N_("Instant win!"),
    Happening.PEEK_NOTICED: N_("Caught peeking"),
    Happening.JUMP_CAUGHT: N_("Caught jumping in"),
    Happening.WRONG_CALL: N_("Wrong call"),
    Happening.COVERED_FROZEN: N_("Covering"),
    Happening.SAM_CALLED: N_("Báo Sâm!"),
    Happening.SAM_WON: N_("Sâm made!"),
    Happening.SAM_FAILED: N_("Sâm broken!"),
    Happening.TRIBUTE_PAID: N_("Tribute"),
}


def tell_event(event: Event, names: Sequence[str], rules: Rules) -> str:
    """One sentence, such as "Lan chops Minh’s 2♥ with four of a kind"."""
    play, beaten = event.play, event.beaten
    return _sentence(event, rules).format(
        name=names[event.seat],
        other=event.other is not None and names[event.other],
        cards=play and cards_text(play.cards, rules),
        shape=play and shape_phrase(play),
        beaten=beaten
        and (shape_phrase(beaten) if beaten.size > 3 else cards_text(beaten.cards, rules)),
        pattern=event.pattern and pattern_name(event.pattern),
        points=event.points,
    )


def event_headline(event: Event, rules: Rules) -> str:
    """A word or two for a banner, such as "Chop!"; empty for an ordinary move."""
    if event.kind is Happening.CHOPPED and event.beaten and bomb_level(event.beaten, rules):
        return _("Over-chop!")
    if event.kind is Happening.WENT_OUT and rules.preset == "southern":
        return pgettext("southern", "Out!")
    return _(_HEADLINES.get(event.kind, ""))


def _sentence(event: Event, rules: Rules) -> str:
    kind = event.kind
    if kind is Happening.WENT_OUT:
        return _(_GOING_OUT[event.place - 1])
    if kind is Happening.CHOPPED and event.points:
        return _("{name} chops {other}’s {beaten} with {shape}: +{points}")
    if kind is Happening.SAM_FAILED and not event.play:
        return _("{name} cannot finish the Sâm, so {other} wins")
    if kind is Happening.TRICK_WON and event.other != event.seat:
        return _("{other} is out, so the lead passes to {name}")
    if kind is Happening.PLAYED and event.play and bomb_level(event.play, rules):
        return _("{name} plays a bomb: {cards}")
    return _(_SENTENCES[kind])
