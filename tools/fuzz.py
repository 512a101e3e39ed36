"""Feeds one of the game's parsers with atheris. Anything but its own refusal is a fault."""

import argparse
import json
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["game"]):
    from game.ai.levels import choose
    from game.ai.protocol import request_of, view_from_request
    from game.engine.cards import CardError, format_cards, parse_cards
    from game.engine.codes import CodeError, write_code
    from game.engine.deal_code import Deal, deal_code, read_deal_code
    from game.engine.record import Record, Seat
    from game.engine.record_json import record_from_json, record_to_json
    from game.engine.replay import RecordError, steps
    from game.engine.rule_code import rules_from_code, rules_to_code
    from game.engine.rules import PRESETS, RulesError, parse_rules
    from game.engine.view import view_of
    from game.i18n.verdicts import state_record_error
    from game.modes.quick import QuickGame
    from game.phones.mailbox import to_bytes
    from game.phones.room import Room
    from game.phones.table import PhoneTable
    from game.session.host import Host
    from game.session.messages import Act
    from game.session.window_seats import WindowSeats
    from game.session.worker import InlineWorker
    from game.storage.json_file import FileError, parse_json
    from game.storage.record_file import record_bytes
    from game.storage.settings import Settings
    from game.storage.store import Store

from game.ai.arena.rules import random_rules
from tools.sample_games import cut_short, sample_match

Parser = Callable[[bytes], None]
_REQUESTS_AT_A_TABLE = 300


def _records() -> Iterator[Record]:
    """Part-played games under every preset, and under some other rules."""
    rng = Random(1)
    for rules in (*PRESETS.values(), *(random_rules(rng) for _ in range(24))):
        seats = tuple(Seat(name) for name in "ABCD"[: rng.randint(2, 4)])
        yield cut_short(sample_match(rules, seats, 1, rng), rng.randrange(12))


def cards(data: bytes) -> None:
    with suppress(CardError):
        found = parse_cards(data.decode(errors="replace"))
        assert parse_cards(format_cards(found)) == found


def codes(data: bytes) -> None:
    """Each input is also tried behind a correct check, which chance would seldom find."""
    texts, length = [data.decode(errors="replace")], len(data)
    number = sum((byte & 31) << 5 * place for place, byte in enumerate(reversed(data)))
    texts += [write_code(number, length)]
    texts += [
        write_code(number >> 5 * (length - body), body)
        + write_code(number % 32 ** (length - body), length - body)
        for body in (22, 27)
        if length > body
    ]
    for text in texts:
        with suppress(CodeError):
            rules = rules_from_code(text)
            assert rules_from_code(rules_to_code(rules)) == rules
        with suppress(CodeError):
            deal = read_deal_code(text)
            assert read_deal_code(deal_code(deal)) == deal
    with suppress(RulesError):
        parse_rules(texts[0])


def records(data: bytes) -> None:
    try:
        record = record_from_json(parse_json(data))
    except FileError:
        return
    except RecordError as error:
        state_record_error(error)
        return
    saved = record_bytes(record)
    assert record_bytes(record_from_json(parse_json(saved))) == saved


def bot_requests(data: bytes) -> None:
    try:
        request = parse_json(data.decode(errors="replace"))
        view = view_from_request(request)
    except FileError:
        return
    except RecordError as error:
        state_record_error(error)
        return
    assert isinstance(request, dict)
    choose("hard", view, 1, sam=request.get("ask") == "sam")


class PhoneRequests:
    """What a seated phone sends, from the JSON on. The server's own limits have tests."""

    def __init__(self, store: Store) -> None:
        self._store, self._records, self._sent = store, list(_records()), 0

    def __call__(self, data: bytes) -> None:
        try:
            request = json.loads(data)
        except (ValueError, RecursionError):
            return
        if not isinstance(request, dict):
            return
        tables, left = divmod(self._sent, _REQUESTS_AT_A_TABLE)
        self._sent += 1
        if not left:
            record = self._records[tables % len(self._records)]
            self._host = Host(QuickGame(self._store, record), InlineWorker(), Settings())
            self._table = PhoneTable(Room(), self._store, self._host, WindowSeats(self._host))
            self._table.room.guests.players.update({name: name for name in self._table.players})
        device = self._table.players[self._sent % len(self._table.players)]
        request.setdefault("at", self._table.screen(device)["at"])
        with suppress(ValueError):  # which the room answers with 400
            to_bytes(self._table.take(device, request))
        self._host.advance(0.5)


def _samples(parser: str) -> Iterator[str]:
    for record in _records():
        rules, game = record.rules, record.games[0]
        hand = format_cards(game.hands[0])
        if parser == "cards":
            yield from (hand, hand.lower().replace("s", "♠").replace(" ", ", "))
        elif parser == "codes":
            yield from (rules_to_code(rules), f"{rules.preset},scoring=count,instant=none")
            with suppress(ValueError):
                yield deal_code(Deal(rules, game.hands, game.leader, 0))
        elif parser == "records":
            yield json.dumps(record_to_json(record))
        elif parser == "bot":
            *_, (state, _events) = steps(rules, game)
            yield json.dumps(request_of(view_of(state, state.turn or 0)))
        else:
            facts = {"cards": hand[:5], "groups": hand, "target": 1, "word": "wow", "last": True}
            yield from (json.dumps({"act": act, **facts}) for act in (*Act, "name", "sort"))


def main() -> None:
    parsers: dict[str, Parser] = {
        "cards": cards,
        "codes": codes,
        "records": records,
        "bot": bot_requests,
    }
    parser = argparse.ArgumentParser(prog="python3 run.py fuzz", description=__doc__)
    parser.add_argument("parser", choices=(*parsers, "phone"))
    parser.add_argument("--seconds", type=int, default=600)
    args = parser.parse_args()
    corpus = Path("build", "fuzz", args.parser)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, sample in enumerate(_samples(args.parser)):
        (corpus / f"sample-{number}").write_text(sample, "utf-8")
    flags = [f"-max_total_time={args.seconds}", "-timeout=10", f"-artifact_prefix={corpus}-"]
    with tempfile.TemporaryDirectory() as home, closing(Store(Path(home))) as store:
        atheris.Setup(
            [sys.argv[0], *flags, str(corpus)], parsers.get(args.parser) or PhoneRequests(store)
        )
        atheris.Fuzz()


if __name__ == "__main__":
    main()
