"""A move as it is written in records and in the bot protocol."""

from functools import lru_cache
from typing import Any

from game.engine.cards import CardError, Cards, format_cards, parse_cards
from game.engine.moves import Kind, Move
from game.engine.rules import quoted


class NotationError(ValueError):
    """Something that is not written the way the record format asks."""


_WORDS = {"pass": Kind.PASS, "peek": Kind.PEEK, "call": Kind.CALL, "sam": Kind.SAM}


def move_to_json(move: Move) -> list[Any]:
    if move.kind is Kind.PEEK:
        peek = {"at": move.target, "saw": format_cards(move.cards), "noticed": move.noticed}
        return [move.seat, "peek", peek]
    if move.kind is not Kind.PLAY:
        return [move.seat, move.kind.value]
    notes = {name: True for name, given in (("last", move.last), ("jump", move.jump)) if given}
    written = [move.seat, format_cards(move.cards)]
    return [*written, notes] if notes else written


def move_from_json(data: object) -> Move:
    if not isinstance(data, list) or not 2 <= len(data) <= 3 or not isinstance(data[1], str):
        raise NotationError('a move must look like [0, "5S 5H"] or [0, "pass"]')
    seat = whole_number(data[0], "a move's seat")
    if len(data) == 2:
        return _plain_move(seat, data[1])
    notes = data[2]
    if _WORDS.get(data[1].strip().lower()) is Kind.PEEK:
        return _peek(seat, notes)
    move = _plain_move(seat, data[1])
    if move.kind is not Kind.PLAY:
        raise NotationError(f"a {move.kind} takes no third element")
    if not (
        isinstance(notes, dict)
        and notes
        and all(name in ("last", "jump") and given is True for name, given in notes.items())
    ):
        raise NotationError('a play\'s third element may hold only "last": true and "jump": true')
    return move._replace(last="last" in notes, jump="jump" in notes)


@lru_cache(maxsize=1024)
def _plain_move(seat: int, text: str) -> Move:
    """Most moves are passes, singles and pairs, which come round again and again."""
    kind = _WORDS.get(text.strip().lower(), Kind.PLAY)
    if kind is Kind.PEEK:
        return _peek(seat, None)
    return Move(seat, kind, cards_from_json(text) if kind is Kind.PLAY else 0)


def cards_from_json(data: object) -> Cards:
    if not isinstance(data, str):
        raise NotationError(f'cards must be one string, as in "3S 10H", not {quoted(data)}')
    try:
        return parse_cards(data)
    except CardError as error:
        raise NotationError(str(error)) from None


def whole_number(data: object, what: str) -> int:
    if type(data) is int and abs(data) <= 10**9:
        return data
    if type(data) is float and data.is_integer():  # some programs write every number as 1.0
        return whole_number(int(data), what)
    shown = "one that large" if type(data) is int else quoted(data)
    raise NotationError(f"{what} must be a whole number, not {shown}")


def _peek(seat: int, notes: object) -> Move:
    if (
        not isinstance(notes, dict)
        or set(notes) != {"at", "saw", "noticed"}
        or not isinstance(notes["noticed"], bool)
    ):
        raise NotationError('a peek needs {"at": SEAT, "saw": CARDS, "noticed": true or false}')
    target = whole_number(notes["at"], "the seat peeked at")
    saw = cards_from_json(notes["saw"])
    return Move(seat, Kind.PEEK, saw, target=target, noticed=notes["noticed"])
