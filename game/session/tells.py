"""What an onlooker can see of a character's habits, and of a player who is making use of them.

Everything here goes by the public events and the number of cards in each hand.
"""

from collections.abc import Sequence

from game.engine.beating import bomb_level
from game.engine.cards import ACE, RANKS, TWOS, of_rank, rank_of
from game.engine.events import Event, Happening
from game.engine.rules import Rules

MOVES = (Happening.LED, Happening.PLAYED, Happening.PASSED)
_FEW_CARDS, _PLENTY_OF_CARDS, _LONG_PLAY, _LEAP = 5, 6, 3, 4
_SMALL, _JACK, _QUEEN = map(RANKS.index, "7JQ")
_BIG_CARDS = of_rank(ACE) | TWOS


def shows_habit(
    habit: str, value: float, story: Sequence[Event], counts: Sequence[int], rules: Rules
) -> bool:
    """Whether the story's last move looks like this habit of a `Style`."""
    *earlier, move = (event for event in story if event.kind in MOVES)
    up, left, play = value > 0, counts[move.seat], move.play
    if not play:
        table = next(event.play for event in reversed(earlier) if event.play)
        small = table.size <= 2 and rank_of(table.top) < _QUEEN
        return habit == "holds_back" and up and small and min(counts) >= _PLENTY_OF_CARDS
    led, rank = move.kind is Happening.LED, rank_of(play.top)
    own = [event.kind for event in earlier if event.seat == move.seat]
    gap = rank - rank_of(move.beaten.top) if move.beaten else -1
    in_season = left <= _FEW_CARDS if up else left >= _PLENTY_OF_CARDS
    return {
        "hoards_twos": bool(play.cards & TWOS) and in_season,
        "hoards_aces": bool(play.cards & of_rank(ACE)) and in_season,
        "loves_bombs": up and not led and bomb_level(play, rules) > 0,
        "holds_back": not (up or led) and own[-1:] == [Happening.PLAYED],
        "leads_long": led and (play.size >= _LONG_PLAY if up else play.size == 1 and left > 1),
        "leads_pairs": led and up and play.size == 2,
        "leads_high": led and (rank >= _QUEEN and left > 1 if up else rank <= _SMALL),
        "plays_high": not play.cards & TWOS and (gap >= _LEAP if up else 0 <= gap <= 1),
        "memory": led and value > 0.5 and 0 < left <= _FEW_CARDS,
    }.get(habit, False)


def tip_paid_off(
    tip: str, person: int, character: int, story: Sequence[Event], counts: Sequence[int]
) -> bool:
    """Whether the story ends with the person getting something by following the tip."""
    starts = [at for at, event in enumerate(story) if event.kind is Happening.LED]
    trick = [event for event in story[starts[-1] :] if event.kind in MOVES] if starts else []
    own = [event.play for event in trick if event.seat == person and event.play]
    if not own or not counts[character]:
        return False
    play, led, left = own[-1], trick[0].seat == person, counts[person]
    if tip == "lead-small":
        # The small card went by, or drew a big one.
        last = trick[-1]
        gave_way = last.seat == character and (not last.play or rank_of(last.play.top) >= _QUEEN)
        small = play.size == 1 and rank_of(play.top) < _JACK
        return gave_way and small and led
    took_it = any(e.kind is Happening.TRICK_WON and e.seat == person for e in story[starts[-1] :])
    gone = sum(event.play.cards for event in story if event.kind in MOVES and event.play)
    answered, late = len(own) > led, left <= _FEW_CARDS
    return took_it and {
        "lead-combinations": led and play.size > 1,
        "keep-twos": late and bool(play.cards & TWOS),
        "keep-big": late and rank_of(play.top) >= ACE,
        "spend-aces": answered and not late and rank_of(play.top) == ACE,
        "spend-twos": answered and not late and bool(play.cards & TWOS),
        "outlast": answered and rank_of(play.top) < ACE and (gone & _BIG_CARDS).bit_count() >= 6,
        "block": counts[character] <= _PLENTY_OF_CARDS
        and any(e.seat == person and e.other == character for e in trick),
        "fight": len(own) - led > 1,
    }.get(tip, False)
