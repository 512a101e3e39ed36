"""The record format: parsed JSON to a checked `Record`, and back."""

import unicodedata
from typing import Any, NamedTuple

from game.engine.cards import Cards, format_cards
from game.engine.dealing import needs_redeal
from game.engine.flow import start
from game.engine.move_json import (
    NotationError,
    cards_from_json,
    move_from_json,
    move_to_json,
    whole_number,
)
from game.engine.record import (
    FORMAT,
    LEVELS,
    MAX_HAND,
    MAX_PLAYERS,
    MIN_PLAYERS,
    Game,
    Goal,
    Length,
    Record,
    Seat,
)
from game.engine.replay import RecordError, advance
from game.engine.rules import Rules, RulesError, quoted, rules_from_json, rules_to_json
from game.engine.scoring import Result, result_of

MAX_TEXT = 200
"""Names and labels are cut to this many characters."""


class Checked(NamedTuple):
    record: Record
    results: tuple[Result | None, ...]
    """Each game's result, or None if it is unfinished."""


def record_to_json(record: Record) -> dict[str, Any]:
    return header_to_json(record) | {"games": [game_to_json(game) for game in record.games]}


def header_to_json(record: Record) -> dict[str, Any]:
    """Everything but the games."""
    seats = [{"name": seat.name} | _given(seat._asdict()) for seat in record.seats]
    header = {"format": FORMAT, "rules": rules_to_json(record.rules), "seats": seats}
    if record.goal.length is not Length.OPEN:
        header["goal"] = {record.goal.length.value: record.goal.target}
    return header | _given({"id": record.id, "occasion": record.occasion})


def game_to_json(game: Game) -> dict[str, Any]:
    return {
        "hands": [format_cards(hand) for hand in game.hands],
        "leader": game.leader,
        "moves": [move_to_json(move) for move in game.moves],
    } | _given({"assisted": game.assisted, "salt": game.salt, "luck": list(game.luck)})


def record_from_json(data: object) -> Record:
    return check_record(data).record


def check_record(data: object) -> Checked:
    """Read a record and replay it. The first fault, in the order of play, raises `RecordError`."""
    if not isinstance(data, dict):
        raise RecordError(f"a record must be a JSON object, not {quoted(data)}")
    try:
        _check_format(data)
        rules = rules_from_json(data.get("rules", {}))
        seats = _seats(data.get("seats"))
    except (NotationError, RulesError) as error:
        raise RecordError(str(error)) from None
    entries = data.get("games")
    if not isinstance(entries, list):
        raise RecordError('a record needs a list of "games"')
    games, results = [], []
    for number, entry in enumerate(entries, start=1):
        game, result = _game(entry, number, rules, len(seats))
        games.append(game)
        results.append(result)
        seats = seats or tuple(Seat("") for _ in game.hands)
    labels = _text(data.get("id")), _text(data.get("occasion"))
    record = Record(rules, seats, tuple(games), _goal(data.get("goal")), *labels)
    return Checked(record, tuple(results))


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _text(data: object) -> str:
    if not isinstance(data, str):
        return ""
    # JSON can spell half a surrogate pair, which no file or database could store again.
    return unicodedata.normalize("NFC", data[:MAX_TEXT].encode(errors="replace").decode())


def _check_format(data: dict[str, Any]) -> None:
    if "format" not in data:
        raise NotationError(f'not a Tiến Lên record: it has no "format": {FORMAT}')
    version = whole_number(data["format"], "format")
    if version > FORMAT:
        raise NotationError(f"format {version} is newer than this game reads (format {FORMAT})")
    if version < 1:
        raise NotationError(f"there is no format {version}")


def _seats(data: object) -> tuple[Seat, ...]:
    if data is None:
        return ()
    if not isinstance(data, list) or not MIN_PLAYERS <= len(data) <= MAX_PLAYERS:
        raise NotationError(f"seats must be a list of {MIN_PLAYERS} to {MAX_PLAYERS} players")
    return tuple(map(_seat, data))


def _seat(data: object) -> Seat:
    if not isinstance(data, dict) or not isinstance(data.get("name", ""), str):
        raise NotationError('a seat must look like {"name": "Lan"}')
    bot = data.get("bot")
    if bot is not None and bot not in LEVELS:
        raise NotationError(f"unknown bot {quoted(bot)}; choose from {', '.join(LEVELS)}")
    return Seat(_text(data.get("name")), bot, _text(data.get("profile")), _text(data.get("avatar")))


def _goal(data: object) -> Goal:
    """Other programs may use the key for something else, so what is not a goal is ignored."""
    for length in (Length.GAMES, Length.POINTS):
        target = data.get(length.value) if isinstance(data, dict) else None
        if type(target) is int and 0 < target <= 10**9:
            return Goal(length, target)
    return Goal()


def _game(data: object, number: int, rules: Rules, players: int) -> tuple[Game, Result | None]:
    if not isinstance(data, dict):
        raise RecordError(f'a game must be an object with "hands", not {quoted(data)}', number)
    try:
        hands = _hands(data.get("hands"), rules, players)
        leader = _leader(data.get("leader"), len(hands))
    except NotationError as error:
        raise RecordError(str(error), number) from None
    entries = data.get("moves")
    if not isinstance(entries, list | None):
        raise RecordError(f"moves must be a list, not {quoted(entries)}", number)
    state = start(rules, hands, leader)
    try:
        for entry in entries or ():
            state, _ = advance(state, move_from_json(entry), number)
    except NotationError as error:
        raise RecordError(str(error), number, len(state.moves) + 1) from None
    assisted, salt = data.get("assisted") is True, _text(data.get("salt"))
    luck = _luck(data.get("luck"), len(hands))
    return Game(hands, leader, state.moves, assisted, salt, luck), result_of(state)


def _hands(data: object, rules: Rules, players: int) -> tuple[Cards, ...]:
    if not isinstance(data, list) or not MIN_PLAYERS <= len(data) <= MAX_PLAYERS:
        raise NotationError(f"a deal needs a list of {MIN_PLAYERS} to {MAX_PLAYERS} hands")
    if players and len(data) != players:
        raise NotationError(f"{len(data)} hands were dealt to {players} seats")
    hands, dealt = tuple(map(cards_from_json, data)), 0
    for seat, hand in enumerate(hands):
        if not 1 <= hand.bit_count() <= MAX_HAND:
            raise NotationError(f"seat {seat} has {hand.bit_count()} cards, not 1 to {MAX_HAND}")
        if hand & dealt:
            raise NotationError(f"{format_cards(hand & dealt)} is dealt twice")
        dealt |= hand
    if needs_redeal(rules, hands):
        raise NotationError("a hand holds all four 2s, which four_twos_redeal deals again")
    return hands


def _leader(data: object, players: int) -> int | None:
    if data is None:
        return None
    leader = whole_number(data, "the leader")
    if not 0 <= leader < players:
        raise NotationError(f"the leader must be null or a seat from 0 to {players - 1}")
    return leader


def _luck(data: object, players: int) -> tuple[int, ...]:
    if not isinstance(data, list) or len(data) != players:
        return ()
    return tuple(data) if all(type(item) is int and 0 <= item <= 100 for item in data) else ()
