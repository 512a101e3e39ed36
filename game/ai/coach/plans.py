"""The hand as the coach would play it: its groups, what each is for, their order and the risk."""

from collections import defaultdict
from functools import cache

from game.ai.coach.groups import needs_lead, split_hand
from game.ai.coach.odds import Odds
from game.ai.kernel.deals import Rng
from game.ai.kernel.playout import Player, advance, going_out
from game.ai.position import from_kernel, rng_for, to_kernel
from game.ai.values import player_for
from game.engine.beating import beats, bomb_level, can_be_chopped
from game.engine.cards import TWO, TWOS, Cards, of_rank
from game.engine.legality import finishes_on_two
from game.engine.motives import Danger, Plan, Risk, Role, Step
from game.engine.moves import Move, in_turn_after
from game.engine.shapes import Play, classify

LIKELY = 0.55
"""From this chance on, a group should win its trick."""
_WORK, _MOST_PLAYOUTS = 30_000, 40
_LOST = 0.2
"""What a playout counts for if the seat is not the next one out. A plan is a way to win."""
_PLAY_COST, _BOMB_WORTH, _OUTWEIGHS_ALL = 0.5, 2.0, 100.0
_RISK_NOW, _RISK_LATER = 0.02, 0.08
"""The least chance that is worth a word, for the move itself and for a 2 that stays in hand."""


def plan_for(odds: Odds, move: Move, effort: float, whole: Cards = 0, plays: int = 0) -> Plan:
    """The plan agrees with the hint's reason, which may speak of a group that must stay `whole`,
    or say that the rest of the hand goes in so few `plays`.

    With an `effort` too small for playouts, the groups are simply the fewest.
    """
    view = odds.view
    left = view.hand ^ move.cards
    groups = sure_way_out(odds, left)
    if not groups or 0 < plays < len(groups):
        groups = _likely_way(odds, move, effort, whole, fewest=plays > 0)
    steps = [_step(odds, play, last=play is groups[-1]) for play in groups]
    if move.cards:
        steps.insert(0, Step(move.cards, Role.NOW, odds.holds(move.cards)))
    return Plan(tuple(steps), _risk(odds, move, groups))


def plan_of_call(odds: Odds, plays: list[Cards]) -> Plan:
    """A caller of Sâm leads throughout."""
    steps = [Step(cards, Role.WINNER, odds.holds(cards, led=True)) for cards in plays]
    steps = [step._replace(role=Role.SURE) if step.chance == 1 else step for step in steps]
    return Plan((*steps[:-1], *(last._replace(role=Role.LAST) for last in steps[-1:])))


def sure_way_out(odds: Odds, hand: Cards) -> list[Play]:
    """Leads that nobody can beat, and then any last play. Empty if there is no such way."""
    rules = odds.view.rules
    is_sure = cache(lambda cards: odds.is_sure(cards, led=True))
    groups = split_hand(hand, rules, lambda cards: 1.0 if is_sure(cards) else 100.0)
    groups.sort(key=lambda play: (not is_sure(play.cards), not play.cards & TWOS))
    if not groups or finishes_on_two(groups[-1].cards, groups[-1].cards, rules):
        return []
    return groups if all(is_sure(play.cards) for play in groups[:-1]) else []


def _likely_way(odds: Odds, move: Move, effort: float, whole: Cards, *, fewest: bool) -> list[Play]:
    rules, habits = odds.view.rules, _habits(odds, move, int(_WORK * effort))

    def cost(cards: Cards) -> float:
        play = classify(cards, rules)
        bomb = _BOMB_WORTH if play and bomb_level(play, rules) and not cards & TWOS else 0.0
        each = _OUTWEIGHS_ALL if fewest else _PLAY_COST
        return each - cards.bit_count() * habits.get(cards, 0.0) - bomb

    rest = split_hand(odds.view.hand ^ move.cards ^ whole, rules, cost, habits)
    groups = _in_order(odds, move, [*rest, *filter(None, [classify(whole, rules)])])
    if groups and finishes_on_two(groups[-1].cards, groups[-1].cards, rules):
        last = next((play for play in reversed(groups) if not play.cards & TWOS), groups[-1])
        groups.sort(key=lambda play: play is last)
    return groups


def _in_order(odds: Odds, move: Move, groups: list[Play]) -> list[Play]:
    """From the weakest up, with a group that needs the lead after each of the strongest.

    The weakest of those goes last, since a last play does not have to win its trick.
    """
    groups = sorted(groups, key=lambda play: (round(odds.holds(play.cards, led=True), 1), play.top))
    waiting = [play for play in groups if _waits_for_lead(odds, play)]
    others = [play for play in groups if play not in waiting]
    wins_lead = move.cards and odds.holds(move.cards) >= LIKELY
    order = [waiting.pop()] if wins_lead and len(waiting) > 1 else []
    for number, play in enumerate(others):
        order.append(play)
        if len(waiting) >= len(others) - number:
            order.append(waiting.pop())
    return order + waiting[::-1]


def _waits_for_lead(odds: Odds, play: Play) -> bool:
    """A long run may well hold its trick, but seldom gets to answer one."""
    return needs_lead(odds.view, play) and not bomb_level(play, odds.view.rules)


def _habits(odds: Odds, move: Move, work: int) -> dict[Cards, float]:
    """For each play, the share of some playouts in which the network went on to make it."""
    if work < _WORK // 10:
        return {}
    player, rng = player_for(odds.decision.game), rng_for(odds.view, 0, "plan")
    weights, total = defaultdict[Cards, float](float), 0.0
    for _ in range(_MOST_PLAYOUTS):
        plays, went_out = _play_out(odds, player, move, rng)
        weight = 1.0 if went_out else _LOST
        for cards in plays:
            weights[cards] += weight
        total += weight
        if player.work > work:
            break
    return {cards: weight / total for cards, weight in weights.items()}


def _play_out(odds: Odds, player: Player, move: Move, rng: Rng) -> tuple[list[Cards], bool]:
    """The seat's plays after this move in one deal, and whether it was the next to go out."""
    view, game = odds.view, odds.decision.dealer.deal(rng)
    own, plays = game.seats[view.seat], []
    advance(game, to_kernel(move.cards, view.rules))
    while not game.over and own.active:
        moves, held = going_out(game, game.moves(False)), own.hand
        advance(game, moves[0] if len(moves) == 1 else player.choose(game, moves))
        if held != own.hand:
            plays.append(from_kernel(held ^ own.hand, view.rules))
    return plays, not own.hand and own.place == len(view.out)


def _step(odds: Odds, play: Play, *, last: bool) -> Step:
    view, chance = odds.view, odds.holds(play.cards, led=True)
    if bomb_level(play, view.rules) and view.unseen & TWOS:
        role = Role.BOMB
    elif chance >= LIKELY:
        role = Role.SURE if chance == 1 else Role.WINNER
    elif last:
        role = Role.LAST
    else:
        role = Role.NEEDS_LEAD if needs_lead(view, play) else Role.FOLLOWS
    return Step(play.cards, role, chance)


def _risk(odds: Odds, move: Move, groups: list[Play]) -> Risk | None:
    view, play = odds.view, classify(move.cards, odds.view.rules)
    if not groups:
        return None
    if play and can_be_chopped(play, view.rules) and odds.chopped(play.cards) >= _RISK_NOW:
        return Risk(Danger.CHOP, play.cards, odds.chopped(play.cards), ranks=_quads(odds, play))
    for seat in in_turn_after(view.active, view.seat) if play and play.size == 1 else ():
        if seat != view.seat and view.counts[seat] == 1 and odds.beaten_by(seat, move.cards):
            return Risk(Danger.LAST_CARD, move.cards, odds.beaten_by(seat, move.cards), seat)
    for twos in (group for group in groups if not group.cards & ~TWOS):
        if (chance := odds.chopped(twos.cards, led=True)) >= _RISK_LATER:
            return Risk(Danger.CHOP_LATER, twos.cards, chance, ranks=_quads(odds, twos))
    return None


def _quads(odds: Odds, play: Play) -> tuple[int, ...]:
    view = odds.view
    if max(rival.size for rival in odds.prover.rivals) < 4:
        return ()
    unseen = (rank for rank in range(TWO) if not of_rank(rank) & ~view.unseen)
    quads = ((rank, classify(of_rank(rank), view.rules)) for rank in unseen)
    return tuple(rank for rank, quad in quads if quad and beats(quad, play, view.rules))
