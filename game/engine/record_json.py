"""The record format: parsed JSON to a checked `Record`, and back."""

import unicodedata
from typing import Any, NamedTuple, TypeGuard

from game.engine.cards import CardError, Cards, card_name, format_cards, parse_cards
from game.engine.dealing import needs_redeal
from game.engine.flow import start
from game.engine.move_json import (
    NotationError,
    cards_from_json,
    move_from_json,
    move_to_json,
    whole_number,
)
from game.engine.moves import Move
from game.engine.record import (
    FORMAT,
    LEVELS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    Game,
    Goal,
    Groups,
    Length,
    Record,
    Seat,
    Sitting,
    Stakes,
)
from game.engine.replay import RecordError, advance
from game.engine.rules import Rules, RulesError, quoted, rules_from_json, rules_to_json, stray_cards
from game.engine.score_sheet import ScoreSheet, score_sheet
from game.engine.scoring import Result, result_of
from game.engine.state import Tribute

MAX_TEXT = 200
"""Names and labels are cut to this many characters."""


class Checked(NamedTuple):
    record: Record
    results: tuple[Result | None, ...]
    """Each game's result, or None if it is unfinished."""

    @property
    def sheet(self) -> ScoreSheet:
        return score_sheet(self.sittings)

    @property
    def sittings(self) -> tuple[Sitting, ...]:
        """The earlier ones, and then the present one."""
        record = self.record
        return (*record.earlier, Sitting(record.seats, record.games, self.results))


def record_to_json(record: Record) -> dict[str, Any]:
    return header_to_json(record) | {"games": [game_to_json(game) for game in record.games]}


def header_to_json(record: Record) -> dict[str, Any]:
    """Everything but the present sitting's games."""
    seats = seats_to_json(record.seats)
    header = {"format": FORMAT, "rules": rules_to_json(record.rules), "seats": seats}
    if record.goal.length is not Length.OPEN:
        header["goal"] = {record.goal.length.value: record.goal.target}
    earlier = [
        {"seats": seats_to_json(sitting.seats), "games": list(map(game_to_json, sitting.games))}
        for sitting in record.earlier
    ]
    stakes = "" if record.stakes is Stakes.CASUAL else record.stakes.value
    labels = {"id": record.id, "occasion": record.occasion, "stakes": stakes}
    return header | _given(labels | {"earlier": earlier})


def seats_to_json(seats: tuple[Seat, ...]) -> list[dict[str, Any]] | None:
    """A record with no games may have no seats, and an empty list of them would be refused."""
    return [{"name": seat.name} | _given(seat._asdict()) for seat in seats] or None


def groups_to_text(groups: Groups) -> str:
    """Such as "9H 3S | 5C 6C 7C"."""
    return " | ".join(" ".join(map(card_name, group)) for group in groups)


def groups_from_text(text: str) -> Groups:
    """Raises `CardError`."""
    parse_cards(text.replace("|", " "))  # no card twice, and of a bounded length
    groups = (group.split() for group in text.split("|"))
    return tuple(tuple(parse_cards(n).bit_length() - 1 for n in names) for names in groups if names)


def game_to_json(game: Game) -> dict[str, Any]:
    notes = {"assisted": game.assisted, "salt": game.salt, "luck": list(game.luck)}
    notes["stand_ins"] = [[number + 1, level] for number, level in game.stand_ins]
    notes["unaided_moves"] = game.unaided_moves
    notes["held"] = list(map(groups_to_text, game.held))
    if game.tribute:
        payer, payee, gave, back = game.tribute
        cards = {"gave": format_cards(gave), "back": back and format_cards(back)}
        notes["tribute"] = {"from": payer, "to": payee} | cards
    return {
        "hands": [format_cards(hand) for hand in game.hands],
        "leader": game.leader,
        "moves": [move_to_json(move) for move in game.moves],
    } | _given(notes)


def record_from_json(data: object) -> Record:
    return check_record(data).record


def check_record(data: object, *, replay: bool = True) -> Checked:
    """Read a record and replay it. The first fault, in the order of play, raises `RecordError`.

    Without `replay` it is ten times quicker, but no move is checked and every result is None.
    """
    if not isinstance(data, dict):
        raise RecordError(f"a record must be a JSON object, not {quoted(data)}")
    try:
        _check_format(data)
        rules = rules_from_json(data.get("rules", {}))
    except (NotationError, RulesError) as error:
        raise RecordError(str(error)) from None
    earlier = _earlier(data.get("earlier"), rules, replay)
    seats, games, results = _sitting(data, rules, replay)
    labels = _text(data.get("id")), _text(data.get("occasion"))
    stakes = next((each for each in Stakes if each == data.get("stakes")), Stakes.CASUAL)
    goal = _goal(data.get("goal"))
    return Checked(Record(rules, seats, games, goal, *labels, earlier, stakes), results)


def _earlier(data: object, rules: Rules, replay: bool) -> tuple[Sitting, ...]:
    """Other programs may use the key for something else, so what is not a sitting is ignored."""
    entries = data if isinstance(data, list) else []
    try:
        return tuple(
            _sitting(e, rules, replay) for e in entries if isinstance(e, dict) and "games" in e
        )
    except RecordError as error:
        raise RecordError(f"in an earlier sitting, {error}") from None


def _sitting(data: dict[str, Any], rules: Rules, replay: bool) -> Sitting:
    try:
        seats = _seats(data.get("seats"))
    except NotationError as error:
        raise RecordError(str(error)) from None
    entries = data.get("games")
    if not isinstance(entries, list):
        raise RecordError('a record needs a list of "games"')
    games, results = [], []
    for number, entry in enumerate(entries, start=1):
        game, result = _game(entry, number, rules, len(seats), replay)
        games.append(game)
        results.append(result)
        seats = seats or tuple(Seat("") for _ in game.hands)
    return Sitting(seats, tuple(games), tuple(results))


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _text(data: object) -> str:
    if not isinstance(data, str):
        return ""
    # JSON can spell half a surrogate pair, which no file or database could store again.
    return unicodedata.normalize("NFC", data[:MAX_TEXT].encode(errors="replace").decode())


def _is_whole(data: object, low: int, high: int) -> TypeGuard[float]:
    return (type(data) is int or type(data) is float) and low <= data <= high and not data % 1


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
    bot = bot.strip().lower() if isinstance(bot, str) else bot
    if bot is not None and bot not in LEVELS:
        raise NotationError(f"unknown bot {quoted(bot)}; choose from {', '.join(LEVELS)}")
    labels = (_text(data.get(key)) for key in ("profile", "avatar", "character"))
    return Seat(_text(data.get("name")), bot, *labels)


def _goal(data: object) -> Goal:
    """Other programs may use the key for something else, so what is not a goal is ignored."""
    for length in (Length.GAMES, Length.POINTS):
        target = data.get(length.value) if isinstance(data, dict) else None
        if _is_whole(target, 1, 10**9):
            return Goal(length, int(target))
    return Goal()


def _game(
    data: object, number: int, rules: Rules, players: int, replay: bool
) -> tuple[Game, Result | None]:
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
    state = start(rules, hands, leader) if replay else None
    moves: list[Move] = []
    try:
        for entry in entries or ():
            moves.append(move_from_json(entry))
            if state:
                state, _ = advance(state, moves[-1], number)
    except NotationError as error:
        raise RecordError(str(error), number, len(moves) + 1) from None
    assisted, salt = data.get("assisted") is True, _text(data.get("salt"))
    luck = _luck(data.get("luck"), len(hands))
    stand_ins = _stand_ins(data.get("stand_ins"), len(moves))
    held = _held(data.get("held"), len(hands))
    game = Game(hands, leader, tuple(moves), assisted, salt, luck, stand_ins, held)
    if assisted and _is_whole(unaided := data.get("unaided_moves"), 1, len(moves)):
        game = game._replace(unaided_moves=int(unaided))
    if rules.pays_tribute:
        game = game._replace(tribute=_tribute(data.get("tribute"), game))
    return game, result_of(state) if state else None


def _hands(data: object, rules: Rules, players: int) -> tuple[Cards, ...]:
    if not isinstance(data, list) or not MIN_PLAYERS <= len(data) <= MAX_PLAYERS:
        raise NotationError(f"a deal needs a list of {MIN_PLAYERS} to {MAX_PLAYERS} hands")
    if players and len(data) != players:
        raise NotationError(f"{len(data)} hands were dealt to {players} seats")
    hands, dealt = tuple(map(cards_from_json, data)), 0
    most = rules.description.largest_hand
    for seat, hand in enumerate(hands):
        if not 1 <= hand.bit_count() <= most:
            raise NotationError(f"seat {seat} has {hand.bit_count()} cards, not 1 to {most}")
        if stray := stray_cards(hand, rules):
            raise NotationError(stray)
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


def _tribute(data: object, game: Game) -> Tribute | None:
    """Never a fault: one that makes no sense, or can no longer be finished, is dropped."""
    if not isinstance(data, dict):
        return None
    try:
        payer, payee = (whole_number(data.get(key), key) for key in ("from", "to"))
        gave = cards_from_json(data.get("gave"))
        back = None if data.get("back") is None else cards_from_json(data["back"])
    except NotationError:
        return None
    seated = payer != payee and {payer, payee} <= set(range(len(game.hands)))
    if not seated or gave.bit_count() != 1:
        return None
    sound = not game.moves and game.hands[payer] & gave if back is None else back.bit_count() == 1
    return Tribute(payer, payee, gave, back) if sound else None


def _luck(data: object, players: int) -> tuple[int, ...]:
    if not isinstance(data, list) or len(data) != players:
        return ()
    return tuple(map(int, data)) if all(_is_whole(item, 0, 100) for item in data) else ()


def _stand_ins(data: object, moves: int) -> tuple[tuple[int, str], ...]:
    levels = {}
    for entry in data if isinstance(data, list) else ():
        match entry:
            case [number, str(level)] if _is_whole(number, 1, moves) and level in LEVELS:
                levels[int(number) - 1] = level
    return tuple(levels.items())


def _held(data: object, players: int) -> tuple[Groups, ...]:
    if not isinstance(data, list) or len(data) != players:
        return ()
    try:
        return tuple(groups_from_text(str(text)) for text in data)
    except CardError:
        return ()
