"""A seat's view worked out from only what that seat was told, as in the bot protocol."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from game.engine.cards import TWOS, Cards, format_cards, highest, in_order, lowest
from game.engine.flow import start
from game.engine.moves import Kind, Move, seats_after
from game.engine.record import MAX_PLAYERS, MIN_PLAYERS
from game.engine.replay import RecordError, advance
from game.engine.rules import Rules, stray_cards
from game.engine.state import Tribute, exchanged
from game.engine.view import View, legal_plays, may_chop, view_of


def view_from_moves(
    rules: Rules,
    seat: int,
    hand: Cards,
    dealt: Sequence[int],
    leader: int | None,
    moves: Sequence[Move],
) -> View:
    """The view of a seat that is asked to move, chop or call Sâm, or `RecordError` if it cannot be.

    The unseen hands are filled with stand-ins, and the engine replays the moves. The one hidden
    fact that changes the flow is who is stuck with only 2s, so each possibility is tried.
    """
    if any(move.jump or move.kind in (Kind.PEEK, Kind.CALL) for move in moves):
        raise RecordError("the bot protocol does not carry peeks, jumps or calls")
    played = _cards_played(rules, seat, hand, dealt, leader, moves)
    plain = replace(rules, instant=frozenset())  # stand-in hands must not win instantly
    views, faults = [], []
    for hands in _stand_in_deals(rules, seat, hand, dealt, played):
        try:
            views.append(_replayed(plain, seat, hands, leader, moves)._replace(rules=rules))
        except RecordError as fault:
            faults.append(fault)
    if not views:
        raise max(faults, key=lambda fault: fault.move or 0)
    if playing := [view for view in views if seat in view.active and not view.over]:
        return _most_likely(playing)
    raise RecordError("the game is over" if views[0].over else f"seat {seat} is out of the game")


def view_for_tribute(
    rules: Rules, seat: int, hand: Cards, dealt: Sequence[int], leader: int | None, gave: Cards = 0
) -> View:
    """The view of the seat that is asked for a card to give back to `leader`.

    `hand` includes the card received. `dealt` may count the hands with it moved, or as dealt.
    """
    sizes = list(dealt)
    seated = {seat, leader or 0} <= set(range(len(sizes))) and len(sizes) >= MIN_PLAYERS
    if not (rules.pays_tribute and seated and seat != leader and hand.bit_count() > 1):
        raise RecordError(f"no tribute can be due to seat {seat} in this game")
    payer = seats_after(seat, len(sizes))[0] if leader is None else leader
    if hand.bit_count() == sizes[seat]:
        sizes[seat], sizes[payer] = sizes[seat] - 1, sizes[payer] + 1
    card = gave if gave & hand and gave.bit_count() == 1 else 1 << highest(hand, rules.suits)
    played = _cards_played(rules, seat, hand ^ card, sizes, payer, ())
    sizes[seat], sizes[payer] = sizes[seat] + 1, sizes[payer] - 1
    hands = next(_stand_in_deals(rules, seat, hand, sizes, played))
    tribute = Tribute(payer, seat, card)
    return view_of(start(rules, exchanged(hands, tribute), payer, tribute), seat)


def _most_likely(views: list[View]) -> View:
    """Among views that differ in who is stuck, fewest first, the one that the request is about."""
    asked = next((view for view in views if view.turn == view.seat or legal_plays(view)), views[0])
    # The same request may be a turn after a stuck seat, or a chop offer: only a pass suits both.
    unsure = asked.turn == asked.seat and not asked.leading and may_chop(views[0])
    return views[0] if unsure else asked


def _cards_played(
    rules: Rules,
    seat: int,
    hand: Cards,
    dealt: Sequence[int],
    leader: int | None,
    moves: Sequence[Move],
) -> list[Cards]:
    players, deck, most = len(dealt), rules.description.deck, rules.description.largest_hand
    sized = all(1 <= size <= most for size in dealt) and sum(dealt) <= deck.bit_count()
    if not (MIN_PLAYERS <= players <= MAX_PLAYERS and sized):
        raise RecordError(f"dealt must be 2 to 4 hand sizes of 1 to {most}, from one deck")
    for named in (seat, leader or 0, *(move.seat for move in moves)):
        if not 0 <= named < players:
            raise RecordError(f"there is no seat {named} among {players} players")
    played = [0] * players
    for move in moves:
        if move.kind is Kind.PLAY:
            if twice := move.cards & (hand | sum(played)):
                raise RecordError(f"{format_cards(twice)} appears twice")
            played[move.seat] |= move.cards
    if stray := stray_cards(hand | sum(played), rules):
        raise RecordError(stray)
    for other, size in enumerate(dealt):
        if played[other].bit_count() > size:
            raise RecordError(f"seat {other} has played more than the {size} cards it was dealt")
    if (held := (hand | played[seat]).bit_count()) != dealt[seat]:
        raise RecordError(f"seat {seat} was dealt {dealt[seat]} cards, but {held} are shown")
    return played


def _stand_in_deals(
    rules: Rules, seat: int, hand: Cards, dealt: Sequence[int], played: list[Cards]
) -> Iterator[list[Cards]]:
    """Deals that fit the counts, those with the fewest stuck seats first."""
    left = [size - cards.bit_count() for size, cards in zip(dealt, played, strict=True)]
    others = [other for other in range(len(dealt)) if other != seat and left[other]]
    unseen = rules.description.deck ^ hand ^ sum(played)
    for count in range(1 if rules.finish_on_two else len(others) + 1):
        for stuck in combinations(others, count):
            if sum(left[other] for other in stuck) > (unseen & TWOS).bit_count():
                continue
            hands, spare = list(played), in_order(unseen, rules.suits)
            hands[seat] |= hand
            for other in stuck:
                hands[other] |= sum(1 << spare.pop() for _ in range(left[other]))
            free = [other for other in others if other not in stuck]
            # A low card each first, so that no other seat is stuck by accident.
            rest = [other for other in free for _ in range(left[other] - 1)]
            for other in free + rest:
                hands[other] |= 1 << spare.pop(0)
            yield hands


def _replayed(
    rules: Rules, seat: int, hands: list[Cards], leader: int | None, moves: Sequence[Move]
) -> View:
    opener = moves[0].seat if moves else seat
    state = start(rules, hands, opener if leader is None else leader)
    if leader is None and state.turn == opener and rules.description.opens_with_lowest:
        # Stand-ins may be lower than the real opening card, so the opener's own lowest stands.
        own = moves[0].cards if moves and opener != seat else hands[opener]
        state = state._replace(opening_card=1 << lowest(own, rules.suits) if own else 0)
    for move in moves:
        state, _ = advance(state, move)
    # Covering depends on a hidden hand, and the moves do not tell of it.
    return view_of(state, seat)._replace(leader=leader, coverer=None)
