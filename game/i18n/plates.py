"""What each seat's name plate says, at a table or in a replay."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from game.engine.cards import Cards, card_name, in_order
from game.engine.record import Seat
from game.engine.rules import Rules
from game.engine.view import View
from game.i18n.language import _, ngettext
from game.i18n.names import pattern_name, place_name
from game.i18n.numbers import points_text

TagKind = Literal["idle", "turn", "last-card", "frozen", "place"]


class Plate(NamedTuple):
    seat: int
    player: Seat
    count: int = 0  # type: ignore[assignment]
    held: str = ""
    """The count in words."""
    total: int = 0
    score: str = ""
    """The total, with its sign."""
    on_turn: bool = False
    tag: str = ""
    kind: TagKind = "idle"
    badge: str = ""
    """It stays for the whole game, whatever the tag says."""
    medal: int = 0
    """The place of someone who has gone out or won."""
    playing: bool = False
    """Whether the count still matters. Afterwards it would be taken for a place."""
    mood: str = "neutral"
    known: str = ""
    """The cards that the viewer knows to be in this hand."""


def plates_of(
    view: View,
    players: Sequence[Seat],
    totals: Sequence[int],
    on_turn: int | None,
    swept: bool,
    away: Collection[int] = (),
    stand_ins: Collection[int] = (),
) -> tuple[Plate, ...]:
    """`swept` says that the finished trick has been cleared, and its passes with it."""

    def tag_of(seat: int) -> tuple[str, TagKind]:
        tags: tuple[tuple[object, str, TagKind], ...] = (
            (seat in view.frozen, _("Frozen"), "frozen"),
            (seat in view.stuck, _("Stuck"), "idle"),
            (view.over or seat in view.out, standing(view, seat), "place"),
            (seat in stand_ins, _("Bot playing"), "idle"),
            (seat in away and seat != view.seat, _("Away"), "idle"),
            (seat == on_turn, _("Your turn") if seat == view.seat else _("To play"), "turn"),
            (seat in view.passed and not swept, _("Passed"), "idle"),
            (view.counts[seat] == 1, _("Last card"), "last-card"),
        )
        return next(((text, kind) for applies, text, kind in tags if applies), ("", "idle"))

    def plate(seat: int, player: Seat) -> Plate:
        won, count = bool(view.result and view.result.winner == seat), view.counts[seat]
        medal = view.out.index(seat) + 1 if seat in view.out else int(won)
        lost = seat in (*view.frozen, *view.stuck) or (view.result and view.result.scores[seat] < 0)
        tag, kind = tag_of(seat)
        return Plate(
            seat=seat,
            player=player,
            count=count,
            held=ngettext("{n} card", "{n} cards", count).format(n=count),
            total=totals[seat],
            score=points_text(totals[seat]),
            on_turn=seat == on_turn,
            tag=tag,
            kind=kind,
            badge=_("Sâm") if seat == view.caller else "",
            medal=medal,
            playing=not view.over and seat in view.active,
            mood="happy" if medal == 1 else "sad" if lost else "neutral",
            known=written(view.known[seat], view.rules),
        )

    return tuple(plate(seat, player) for seat, player in enumerate(players))


def written(cards: Cards, rules: Rules) -> str:
    """The cards in a record's notation, weakest first by these rules."""
    return " ".join(map(card_name, in_order(cards, rules.suits)))


def standing(view: View, seat: int) -> str:
    """How the seat came out of the game. It is empty while the seat is still playing."""
    if not view.over:
        return place_name(view.out.index(seat) + 1, view.players) if seat in view.out else ""
    if view.unplaced(seat):
        return ""
    if view.instant_win:
        return pattern_name(view.instant_win.pattern)
    return (
        _("Frozen") if seat in view.frozen else place_name(view.earned_places[seat], view.players)
    )
