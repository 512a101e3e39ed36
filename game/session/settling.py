"""A game's result as it is counted out: who pays whom, a rule at a time."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.rules import Rules
from game.engine.scoring import Line, Result
from game.engine.state import Charge
from game.engine.view import View
from game.i18n.language import _
from game.i18n.scores import explain_line

_PENALTIES = (Charge.PENALTY, Charge.PENALTY_DOUBLED, Charge.PENALTY_TRIPLED)
_PAID_IN_PLAY = (
    Charge.CHOP,
    Charge.LAST_CARD_FINE,
    Charge.PEEK_FINE,
    Charge.JUMP_FINE,
    Charge.WRONG_CALL_FINE,
)


class Transfer(NamedTuple):
    payer: int
    payee: int
    points: int


class Payout(NamedTuple):
    """All that is paid under one rule or, where cards rot, for one hand."""

    charge: Charge
    rule: str
    transfers: tuple[Transfer, ...]
    cards: Cards
    """The cards in hand that it is paid for."""


def points_so_far(view: View) -> tuple[int, ...]:
    """Each seat's points in this game: its chops and fines and, at the end, its whole score."""
    if view.result:
        return view.result.scores
    payments = filter(None, (*view.chops, view.stake, *view.fines))
    return gains((Transfer(*payment[:3]) for payment in payments), view.players)


def gains(transfers: Iterable[Transfer], players: int) -> tuple[int, ...]:
    points = [0] * players
    for payer, payee, amount in transfers:
        points[payer] -= amount
        points[payee] += amount
    return tuple(points)


def rounds_of(result: Result, names: Sequence[str], rules: Rules) -> list[Payout]:
    """What is still to pay at the end. Chops and fines were counted as they happened."""
    rounds = []
    for charge, lines in _by_rule(result.lines):
        transfers = _by_place(lines) if charge is Charge.PLACE else _netted(lines)
        if transfers and charge not in _PAID_IN_PLAY:
            rule = (
                _("Penalties")
                if charge is Charge.PENALTY
                else explain_line(lines[0], names, rules).rule
            )
            cards = sum({line.cards for line in lines})
            rounds.append(Payout(charge, rule, transfers, cards))
    return rounds


def itemised(
    result: Result, seat: int, names: Sequence[str], rules: Rules
) -> list[tuple[int, str]]:
    """The seat's score, line by line. What several people paid it under one rule shares a line."""
    items = []
    for charge, lines in _by_rule(line for line in result.lines if line.seat == seat):
        if charge is Charge.PENALTY:
            items.append(_penalties(lines, seat, names, rules))
            continue
        income = [line for line in lines if line.points > 0 and line.other is not None]
        if len(income) > 1:
            lines = [line for line in lines if line not in income]  # noqa: PLW2901
            payers = ", ".join(f"{names[line.other or 0]} {line.points}" for line in income)
            rule = explain_line(income[0], names, rules).rule
            words = _("From {payers}").format(payers=payers)
            items.append((sum(line.points for line in income), f"{rule} · {words}"))
        for line in lines:
            told = explain_line(line, names, rules)
            # "Winner takes all" under a loser's name would read as a win.
            is_loser = charge is Charge.LOSS and line.points < 0
            items.append((line.points, told.detail if is_loser else str(told)))
    return items


def _penalties(lines: list[Line], seat: int, names: Sequence[str], rules: Rules) -> tuple[int, str]:
    """Everyone pays everyone their own penalty, so only each pair's difference changes hands."""
    own = next((line for line in lines if line.points < 0), None)
    words = _("No penalty")
    if own:
        rule = explain_line(own, names, rules).rule
        words = _("{rule} of {points}").format(rule=rule, points=-own.points)
    net = Counter[int]()
    for line in lines:
        net[line.other or 0] += line.points
    ways = (_("{points} from {name}"), _("{points} to {name}"))
    sums = (ways[n < 0].format(points=abs(n), name=names[other]) for other, n in net.items() if n)
    return sum(net.values()), " · ".join(filter(None, (words, ", ".join(sums))))


def _by_rule(lines: Iterable[Line]) -> list[tuple[Charge, list[Line]]]:
    """Each hand that rots stands alone, since it has its own cards and its own name."""
    grouped: dict[tuple[Charge, object], list[Line]] = {}
    for line in lines:
        charge = Charge.PENALTY if line.charge in _PENALTIES else line.charge
        hand = (line.cards, line.prizes) if charge is Charge.ROT else None
        grouped.setdefault((charge, hand), []).append(line)
    return [(charge, own) for (charge, _hand), own in grouped.items()]


def _netted(lines: list[Line]) -> tuple[Transfer, ...]:
    owed = Counter[tuple[int, int]]()
    for line in lines:
        owed[line.seat, line.other or 0] -= line.points
    return tuple(Transfer(*pair, points) for pair, points in owed.items() if points > 0)


def _by_place(lines: list[Line]) -> tuple[Transfer, ...]:
    """The last pays the first, and the third the second."""
    ranked = sorted(lines, key=lambda line: line.number)
    pairs = zip(ranked[: len(ranked) // 2], reversed(ranked), strict=False)
    return tuple(Transfer(low.seat, high.seat, high.points) for high, low in pairs if high.points)
