"""Which cards a view puts on the table, and where each should be."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import Card, Cards, in_order
from game.engine.view import View
from game.ui.board.geometry import Geometry, Spot


class Back(NamedTuple):
    """A face-down card. It has no identity, so nothing drawn from it can give one away."""

    seat: int
    number: int


Key = Card | Back


class Place(NamedTuple):
    spot: Spot
    seat: int
    on_pile: bool = False
    dimmed: bool = False
    marked: bool = False
    height: float = 0.0
    """How far the card is off the table, from 0 to 1, for its shadow."""
    carried: bool = False


Tableau = dict[Key, Place]
"""In drawing order."""


class Holding(NamedTuple):
    """How the person at the bottom is holding their cards."""

    groups: tuple[tuple[Card, ...], ...]
    selected: Cards = 0
    dimmed: Cards = 0
    marked: Cards = 0
    hovered: Card | None = None
    cursor: Card | None = None
    carried: tuple[Card, ...] = ()
    grip: tuple[float, float] = (0, 0)
    """The centre of the carried cards."""
    gap: int | None = None
    """Where among the others the carried cards would go."""


def tableau(
    geometry: Geometry,
    view: View,
    hands: Sequence[Cards] | None,
    holding: Holding | None,
    swept: bool,
) -> Tableau:
    places: Tableau = {}
    for seat in range(view.players):
        if seat != geometry.bottom:
            places |= _hand(geometry, view, seat, hands, seat in view.passed and not swept)
    if not swept:
        places |= _pile(geometry, view)
    if holding and not view.instant_win:
        return places | _held(geometry, holding)
    return places | _hand(geometry, view, geometry.bottom, hands)


def _hand(
    geometry: Geometry, view: View, seat: int, hands: Sequence[Cards] | None, passed: bool = False
) -> Tableau:
    on_show = hands[seat] if hands else view.hand if seat == view.seat else view.known[seat]
    faces = in_order(on_show, view.rules.suits)
    backs = [Back(seat, number) for number in range(view.counts[seat] - len(faces))]
    if view.instant_win and view.instant_win.seat == seat and not backs:
        spots = geometry.laid(seat, on_show, on_top=True)
    else:
        spots = geometry.held_by(seat, view.counts[seat], face_up=bool(faces))
    keys: list[Key] = [*backs, *faces]
    dimmed = passed and not faces
    return {key: Place(spot, seat, dimmed=dimmed) for key, spot in zip(keys, spots, strict=True)}


def _pile(geometry: Geometry, view: View) -> Tableau:
    places: Tableau = {}
    for laid in view.pile:
        on_top = laid is view.pile[-1]
        cards = in_order(laid.play.cards, view.rules.suits)
        spots = geometry.laid(laid.seat, laid.play.cards, on_top)
        for card, spot in zip(cards, spots, strict=True):
            places[card] = Place(spot, laid.seat, on_pile=True, dimmed=not on_top)
    return places


def _held(geometry: Geometry, holding: Holding) -> Tableau:
    seat, carried = geometry.bottom, holding.carried
    order = [card for group in holding.groups for card in group]
    spots = geometry.hand(list(map(len, holding.groups)))
    # Making room for a dragged card does not turn its neighbours: that would mean new pictures.
    angles = {card: spot.angle for card, spot in zip(order, spots, strict=True)}
    if holding.gap is not None:
        order = [card for card in order if card not in carried]
        order[holding.gap : holding.gap] = carried
    places: Tableau = {}
    for card, spot in zip(order, spots, strict=True):
        if card in carried:
            continue
        selected, marked = bool(holding.selected >> card & 1), bool(holding.marked >> card & 1)
        rise = 1.0 if selected else 0.4 if card == holding.hovered else 0.3 * marked
        places[card] = Place(
            spot.moved(0, -rise * geometry.lift)._replace(angle=angles[card]),
            seat,
            dimmed=bool(holding.dimmed >> card & 1) and not selected,
            marked=selected or marked,
            height=rise * 0.35,
        )
    for index, card in enumerate(carried):
        x = holding.grip[0] + geometry.carry_step * (index - (len(carried) - 1) / 2)
        spot = Spot(x, holding.grip[1], geometry.hand_width)
        places[card] = Place(spot, seat, height=1.0, carried=True)
    return places
