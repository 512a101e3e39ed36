"""The bot protocol's request: all that one seat may know, as a JSON object."""

from typing import Any

from game.engine.cards import format_cards
from game.engine.move_json import (
    NotationError,
    cards_from_json,
    move_from_json,
    move_to_json,
    whole_number,
)
from game.engine.moves import Move
from game.engine.reconstruct import view_for_tribute, view_from_moves
from game.engine.replay import RecordError
from game.engine.rules import RulesError, quoted, rules_from_json, rules_to_json
from game.engine.view import View, may_call_sam

MAX_LINE = 64 * 1024
"""The longest request or reply, in characters. The longest game needs under 6,000."""


def request_of(view: View, sam: bool = False) -> dict[str, Any]:
    """With `sam`, the request offers Báo Sâm."""
    asked = {"ask": "sam"} if sam else {"ask": "tribute"} if view.tribute_due else {}
    return asked | {
        "rules": rules_to_json(view.rules),
        "seat": view.seat,
        "hand": format_cards(view.hand),
        "dealt": list(view.dealt),
        "leader": view.leader,
        "moves": [move_to_json(move) for move in view.moves],
    }


def view_from_request(request: object) -> View:
    """Raises `RecordError` for a request that is malformed or describes no possible game."""
    if not isinstance(request, dict):
        raise RecordError(f"a request must be a JSON object, not {quoted(request)}")
    if missing := [key for key in ("seat", "hand", "dealt") if key not in request]:
        raise RecordError(f'the request has no "{missing[0]}"')
    if (ask := request.get("ask")) not in (None, "sam", "tribute"):
        raise RecordError(f'"ask" must be "sam" or "tribute", not {quoted(ask)}')
    try:
        leader = request.get("leader")
        table = (
            rules_from_json(request.get("rules", {})),
            whole_number(request["seat"], "seat"),
            cards_from_json(request["hand"]),
            [whole_number(size, "a hand size") for size in _listed(request, "dealt")],
            None if leader is None else whole_number(leader, "leader"),
        )
        moves = [move_from_json(move) for move in _listed(request, "moves")]
    except (NotationError, RulesError) as error:
        raise RecordError(str(error)) from None
    if ask and moves:
        raise RecordError(f'"ask": "{ask}" comes before the first move')
    view = view_for_tribute(*table) if ask == "tribute" else view_from_moves(*table, moves)
    if ask == "sam" and not may_call_sam(view):
        raise RecordError("these rules have no Báo Sâm")
    return view


def reply_of(move: Move) -> dict[str, str]:
    return {"move": format_cards(move.cards) or move.kind.value}


def _listed(request: dict[str, object], key: str) -> list[object]:
    items = request.get(key)
    if not isinstance(items, list | None):
        raise NotationError(f"{key} must be a list, not {quoted(items)}")
    return items or []
