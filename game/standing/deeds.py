"""What a seat did in a finished game, under the names that achievements use for it."""

from collections.abc import Sequence

from game.characters import character_at, level_shown
from game.engine.beating import bomb_level
from game.engine.cards import JOKERS, TWOS, format_cards, rank_of
from game.engine.events import Event, Happening
from game.engine.record import Record
from game.engine.shapes import Shape
from game.engine.state import State

Deeds = dict[str, str | int | set[str] | None]
"""A set matches any of its members, and None matches nothing."""


def deeds_of(alone: Record, end: State, events: Sequence[Event], seat: int) -> Deeds:
    """`alone` holds that game only."""
    return _setting(alone, end, seat) | _ending(end, events, seat) | _play(end, events, seat)


def _setting(alone: Record, end: State, seat: int) -> Deeds:
    (game,), hand = alone.games, end.dealt[seat]
    others = [other for n, other in enumerate(game.played_by(alone.seats)) if n != seat]
    levels = {level_shown(other) if other.bot else "people" for other in others}
    return {
        "preset": alone.rules.preset,
        "occasion": alone.occasion.partition(":")[0],
        "players": end.players,
        "opponents": levels.pop() if len(levels) == 1 else "mixed",
        "characters": {found.id for other in others if (found := character_at(other))},
        "luck": game.luck[seat] if game.luck else None,
        "twos_held": (hand & (TWOS | JOKERS)).bit_count(),
        "highest_held": 3 + rank_of(hand.bit_length() - 1),
    }


def _ending(end: State, events: Sequence[Event], seat: int) -> Deeds:
    went_out = end.winner == seat and seat in end.out
    last = next((e.play for e in reversed(events) if e.seat == seat and e.kind in _PLAYS), None)
    last = last if went_out else None
    losers = [n for n in range(end.players) if n != seat] if went_out else []
    instant = end.instant_win
    # In some games the others play on for their places, so the end is too late to count them.
    turns = [event.seat for event in events if event.kind in _PLAYS]
    while turns and turns[-1] != seat:
        turns.pop()
    return {
        "won": end.winner == seat,
        "went_out": went_out,
        "instant": instant is not None,
        "instant_win": instant.pattern if instant and instant.seat == seat else None,
        "last_play": last and format_cards(last.cards),
        "last_size": last and last.size,
        "last_is_bomb": last and bomb_level(last, end.rules) > 0,
        "shut_out": sum(n not in turns for n in losers),
        "twos_left": sum((end.hands[n] & TWOS).bit_count() for n in losers),
        "sam_won": end.caller == seat == end.winner,
        "sam_stopped": end.caller not in (None, seat) and end.winner == seat,
    }


_PLAYS = (Happening.LED, Happening.PLAYED)


def _play(end: State, events: Sequence[Event], seat: int) -> Deeds:
    plays = [e.play for e in events if e.seat == seat and e.kind in _PLAYS and e.play]
    chops = [e for e in events if e.kind is Happening.CHOPPED and e.other != e.seat]
    chopped = [chop.beaten for chop in chops if chop.seat == seat and chop.beaten]
    bombs = [play for play in chopped if bomb_level(play, end.rules)]
    own = [event.kind for event in events if event.seat == seat]
    return {
        "shapes": {play.shape.value for play in plays},
        "longest_run": max((play.size for play in plays if play.shape is Shape.RUN), default=0),
        "passes": own.count(Happening.PASSED),
        "twos_chopped": max(((p.cards & TWOS).bit_count() for p in chopped), default=0),
        "bombs_chopped": len(bombs),
        "chops_out_of_turn": own.count(Happening.CHOPPED_IN),
        "times_chopped": sum(chop.other == seat for chop in chops),
        "held_at_last_card": _held_at_last_card(end, events, seat),
    }


def _held_at_last_card(end: State, events: Sequence[Event], seat: int) -> int:
    """The seat's cards when an opponent first came down to one."""
    held = [hand.bit_count() for hand in end.dealt]
    for event in events:
        if event.play and event.kind in (*_PLAYS, Happening.JUMP_CAUGHT):
            held[event.seat] += event.play.size * (-1 if event.kind in _PLAYS else 1)
            if held[event.seat] == 1 and event.seat != seat:
                return held[seat]
    return 0
