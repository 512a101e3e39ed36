"""Which cards a view puts on the table, and where each should be."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.engine.cards import Card, Cards, cards_in, in_order
from game.engine.record import Groups
from game.engine.shapes import laid_out
from game.engine.view import View
from game.ui.board.geometry import Geometry, Spot
from game.ui.theme import GOLD, Colour

SUGGESTED: Colour = (60, 190, 255)


class Back(NamedTuple):
    """A face-down card. It has no identity, so nothing drawn from it can give one away."""

    seat: int
    number: int


Key = Card | Back


class CardPlace(NamedTuple):
    spot: Spot
    seat: int
    on_pile: bool = False
    dimmed: bool = False
    marked: Colour | None = None
    height: float = 0.0
    """How far the card is off the table, from 0 to 1, for its shadow."""
    carried: bool = False
    fanned: bool = False
    """It is in an opponent's hand, and moves with it."""


Tableau = dict[Key, CardPlace]
"""Where every card should be, in drawing order."""


class Holding(NamedTuple):
    """How the person at the bottom is holding their cards."""

    groups: Groups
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
    edge: int | None = None
    """The group whose edge the pointer is on."""


Marks = Mapping[Cards, Colour]
"""Cards to pick out wherever they lie, each set in its own colour."""


def tableau(
    geometry: Geometry,
    view: View,
    hands: Sequence[Cards] | None,
    holding: Holding | None,
    swept: bool,
    marks: Marks,
) -> Tableau:
    places: Tableau = {}
    for seat in range(view.players):
        if seat != geometry.bottom:
            places |= _hand(geometry, view, seat, hands, seat in view.passed and not swept)
    if not swept:
        places |= _pile(geometry, view)
    if holding and not view.instant_win:
        places |= _held(geometry, holding)
    else:
        places |= _hand(geometry, view, geometry.bottom, hands)
    for cards, colour in marks.items():
        for card in filter(places.__contains__, cards_in(cards)):
            spot = places[card].spot
            # A hand that won on the deal lies on the pile, with no room above it.
            laid = view.instant_win and view.instant_win.seat == places[card].seat
            raised = spot if laid else spot.moved(0, -spot.width * 0.16)
            places[card] = places[card]._replace(spot=raised, marked=colour, dimmed=False)
    return places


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
    fanned = seat != geometry.bottom and not faces
    return {
        key: CardPlace(spot, seat, dimmed=passed and not faces, fanned=fanned)
        for key, spot in zip(keys, spots, strict=True)
    }


def _pile(geometry: Geometry, view: View) -> Tableau:
    places: Tableau = {}
    for laid in view.pile:
        on_top = laid is view.pile[-1]
        cards = laid_out(laid.play, view.rules)
        spots = geometry.laid(laid.seat, laid.play.cards, on_top)
        top = view.pile[-1].play
        if laid in view.pile[-2:-1] and laid.play.size != top.size:
            # What a bomb has beaten is pushed clear of it, so that everyone sees what was lost.
            edge = geometry.laid(view.pile[-1].seat, top.cards, on_top=True)[0].x
            aside = min(0, edge - spots[-1].x - spots[-1].width * 0.45)
            aside = max(aside, min(0, geometry.pile_room.x - spots[0].x + spots[0].width * 0.55))
            spots = [spot.moved(aside, 0) for spot in spots]
        for card, spot in zip(cards, spots, strict=True):
            places[card] = CardPlace(spot, laid.seat, on_pile=True, dimmed=not on_top)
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
        dimmed = bool(holding.dimmed >> card & 1) and not selected
        rise = 1.0 if selected else 0.4 if card == holding.hovered else 0.3 * marked
        places[card] = CardPlace(
            spot.moved(0, (0.45 * dimmed - rise) * geometry.lift)._replace(angle=angles[card]),
            seat,
            dimmed=dimmed,
            marked=GOLD if selected else SUGGESTED if marked else None,
            height=rise * 0.35,
        )
    for index, card in enumerate(carried):
        x = holding.grip[0] + geometry.carry_step * (index - (len(carried) - 1) / 2)
        spot = Spot(x, holding.grip[1], geometry.hand_width)
        places[card] = CardPlace(spot, seat, height=1.0, carried=True)
    return places
