"""Finds what tells a move apart from another, and its theme, from one seat's view alone."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, permutations
from operator import le

from game.ai.coach.groups import needs_lead, split_hand
from game.ai.coach.odds import Odds
from game.ai.coach.plans import LIKELY, sure_way_out
from game.ai.levels import choose
from game.ai.position import to_kernel
from game.engine.beating import beats, bomb_level, is_chop
from game.engine.cards import (
    ACE,
    JOKERS,
    TWOS,
    Cards,
    cards_in,
    highest,
    lowest,
    of_rank,
    rank_counts,
    rank_of,
)
from game.engine.description import Shape
from game.engine.legality import finishes_on_two, is_stuck
from game.engine.motives import Motive, Why
from game.engine.moves import Move, in_turn_after, pass_move
from game.engine.plays import plays_in
from game.engine.scoring import DOUBLED_FROM
from game.engine.shapes import Play, classify
from game.engine.themes import Theme
from game.engine.view import View, announced, legal_plays

NEARLY_OUT, SOON_OUT, HALFWAY_OUT = 3, 5, 8
FEW = 3
MANY = 4
CLOSE = 0.006
"""In swings. Moves nearer than this are called about as good, whatever tells them apart."""
_PLAINLY_CLOSE = 0.025
"""Short of a mistake, so that a gap with no reason behind it is still called close."""
_HIGH, _LOW = 0.3, 0.4
"""A card is high if at most the first share of the unseen outranks it, and low from the second."""
_GOOD_CHANCE, _SOME_CHANCE, _REAL_RISK = 0.45, 0.2, 0.12

_THEMES = {
    Theme.COUNTING: "goes-out out-next runs-out wins-sooner unbeatable few-beat-it keeps-top",
    Theme.TWOS: "leaves-twos not-stuck two-first too-soon keeps-twos",
    Theme.BLOCK: "shuts-out blocks hinders denies",
    Theme.FREEZE: "thaws",
    Theme.ROT: "dumps-two",
    Theme.SECOND: "cuts-loss under-ten plays-safe",
    Theme.CHOP: "chops baits awaits-two keeps-bomb avoids-chop",
    Theme.COMBINATIONS: "keeps-combination fewer-plays sheds-many",
    Theme.WAY_BACK: "sets-up keeps-cards keeps-winner way-back low-first waits cheapest",
    Theme.LEAD: "takes-lead holds-oftener fewer-beat-it",
    Theme.RUBBISH: "stray less-rubbish lowest-out gives-spare",
    Theme.SPLIT: "spare-card",
    Theme.SAM: "stops-sam calls-sam no-sam",
}
THEME_OF = {Why(why): theme for theme, whys in _THEMES.items() for why in whys.split()}
"""Unless the move spends a high card, splits a combination or plays for a place: see `_filed`."""
_WINS_TRICK = (Why.UNBEATABLE, Why.TAKES_LEAD, Why.HOLDS_OFTENER, Why.FEW_BEAT_IT)
_GETS_OUT = (Why.GOES_OUT, Why.OUT_NEXT, Why.RUNS_OUT, Why.WINS_SOONER)
_EVERYDAY = (Theme.LEAD, Theme.WAY_BACK, Theme.RUBBISH, Theme.COUNTING)


def motive_for(
    view: View, move: Move, against: Move | None = None, lead: float = 1.0, odds: Odds | None = None
) -> Motive:
    """The most telling fact that holds for a legal move, and not for the one it is set against.

    That is by default the obvious move. `lead` is how much better the search found it, in swings.
    """
    odds = odds or Odds(view)
    ours, against = _Outcome(odds, move), against or _alternative(view, move)
    if against is None:
        why = Why.LEAVES_PLAYS if ours.left else Why.GOES_OUT
        return Motive(why, number=len(ours.plan)) if ours.play else Motive(Why.NO_ANSWER)
    theirs = _Outcome(odds, against)
    finders = _ending, _urgent, _twos_and_bombs, _telling, _shedding, _slight
    motive = next(chain.from_iterable(find(ours, theirs) for find in finders), None)
    freezer = _nearest_out(view) if theirs.play and not ours.play and _may_freeze(view) else None
    if motive is None:
        measured = Why.DOES_BETTER if lead > 0 else Why.DOES_WORSE
        why = Why.CLOSE if abs(lead) < _PLAINLY_CLOSE else measured
        return Motive(why, against=against, freezer=freezer)
    close = abs(lead) < CLOSE and motive.why not in _GETS_OUT
    return _filed(motive._replace(against=against, close=close, freezer=freezer), ours, theirs)


def motive_for_gift(view: View, move: Move, against: Move) -> Motive:
    """The same for two cards that might be given back for a tribute."""
    ours, theirs = (_Outcome(Odds(view), each) for each in (move, against))
    motives = chain(_keeps_bomb(ours, theirs), _keeps_twos(ours, theirs))
    motives = chain(motives, _keeps_combination(ours, theirs), _keeps_high(ours, theirs))
    motive = next(chain(motives, _leaves_less(ours, theirs)), Motive(Why.GIVES_SPARE))
    return motive._replace(against=against, theme=THEME_OF[motive.why])


def obvious_move(view: View) -> Move:
    """The lowest answer, or the longest lead with the lowest card."""
    return choose("greedy", view, 0)


def _alternative(view: View, other_than: Move) -> Move | None:
    """The obvious move, or else the next cheapest thing. None if the move is forced."""
    moves = [obvious_move(view), *(announced(view, play.cards) for play in legal_plays(view))]
    if not view.leading or view.turn != view.seat:
        moves.insert(1, pass_move(view.seat))
    return next((move for move in moves if move.cards != other_than.cards), None)


class _Outcome:
    """What a move does to the hand and the table."""

    def __init__(self, odds: Odds, move: Move) -> None:
        self.odds, self.cards = odds, move.cards
        self.view = view = odds.view
        self.rules, self.left = view.rules, view.hand ^ move.cards
        self.play, self.size = classify(move.cards, view.rules), move.cards.bit_count()
        self.answering = not view.leading or view.turn != view.seat
        self.stuck = is_stuck(self.left, view.rules)
        self.twos = move.cards & TWOS
        table = view.pile[-1].play if self.answering else None
        self.chops = bool(self.play and table and is_chop(self.play, table, view.rules))

    @cached_property
    def plan(self) -> list[Play]:
        return split_hand(self.left, self.rules)

    @cached_property
    def kept(self) -> list[Play]:
        """Every play that the rest of the hand can make."""
        return list(plays_in(self.left, self.rules))

    @property
    def chance(self) -> float:
        """That nobody can beat it."""
        return self.odds.holds(self.cards) if self.play else 0.0

    @property
    def bomb(self) -> Play | None:
        return next((play for play in self.kept[::-1] if bomb_level(play, self.rules)), None)

    @property
    def rubbish(self) -> Cards:
        """The low cards that it leaves in no combination."""
        loose = self.left
        for play in self.kept:
            loose &= ~play.cards if play.size > 1 else loose
        return sum(1 << card for card in cards_in(loose) if _share_above(self.view, card) >= _LOW)

    def can_make(self, play: Play) -> bool:
        """Whether the rest of the hand has that play, in any suits."""
        return any(_kind(kept) == _kind(play) for kept in self.kept)

    def sure_win(self) -> int:
        """The fewest plays in which it goes out whatever happens, or 0."""
        cards = to_kernel(self.cards, self.rules)
        return self.odds.prover.plays_to_win(cards) if cards else 0

    def outranked_by(self) -> Cards:
        """The unseen cards that beat a single: this one or, after a pass, the table's."""
        single = self.play or self.view.pile[-1].play
        return _outranking(self.view, single.top) if single.size == 1 else 0

    def higher_alike(self) -> Cards:
        """For a lead, the highest play of its shape that stays in the hand and beats it."""
        if self.answering or self.view.opening_card or not self.play:
            return 0
        alike = (p for p in self.kept if (p.size, p.shape) == (self.size, self.play.shape))
        higher = [play.cards for play in alike if beats(play, self.play, self.rules)]
        return (
            higher[-1] if higher and not finishes_on_two(self.left, higher[-1], self.rules) else 0
        )

    def way_back(self) -> Cards:
        """The same, where the lead can be beaten and the higher play cannot."""
        higher = self.higher_alike()
        return higher if higher and self.odds.is_sure(higher) and self.chance < 1 else 0

    def is_stray(self) -> bool:
        plays = plays_in(self.view.hand, self.rules)
        return self.size == 1 and not any(
            play.cards & self.cards for play in plays if play.size > 1
        )


def _filed(motive: Motive, ours: _Outcome, theirs: _Outcome) -> Motive:
    """With its theme, and what the move has to split or goes on to lead."""
    theme, view = THEME_OF[motive.why], ours.view
    if motive.why is Why.DENIES and motive.number > 1:
        theme = Theme.LEAD  # There is no last card to block.
    if motive.why in (*_GETS_OUT, Why.SETS_UP):
        return motive._replace(theme=Theme.SECOND if view.out else theme)
    if motive.why in _WINS_TRICK:
        weak = [play for play in ours.plan if needs_lead(view, play) and not play.cards & TWOS]
        weak = [play for play in weak if not bomb_level(play, ours.rules)]
        if weak and ours.answering:
            motive = motive._replace(then=max(weak, key=lambda p: (p.size, -p.top)).cards)
        if ours.twos.bit_count() > theirs.twos.bit_count():
            return motive._replace(theme=Theme.TWOS)
    if theme is Theme.COMBINATIONS and not theirs.play:
        theme = Theme.RUBBISH  # The pass broke nothing. It only let a spare play stay in hand.
    if motive.why is Why.LESS_RUBBISH and not motive.cards & ours.cards:
        theme = Theme.COMBINATIONS  # It sheds none: the other move makes some.
    elif theme in (Theme.RUBBISH, Theme.WAY_BACK) and ours.play:
        theme = _theme_of_spending(theme, ours, theirs)
    split = _split_by(ours, theirs) if theme in (*_EVERYDAY, Theme.BLOCK, Theme.FREEZE) else 0
    return motive._replace(
        theme=Theme.SPLIT if split and theme in _EVERYDAY else theme, split=split
    )


def _theme_of_spending(theme: Theme, ours: _Outcome, theirs: _Outcome) -> Theme:
    """A 2 or a high card is no rubbish, and playing it rather than passing keeps nothing back."""
    if ours.twos.bit_count() > theirs.twos.bit_count():
        return Theme.TWOS
    if _share_above(ours.view, lowest(ours.cards, ours.rules.suits)) >= _LOW:
        return theme
    return Theme.WAY_BACK if theirs.play else Theme.LEAD


def _split_by(ours: _Outcome, theirs: _Outcome) -> Cards:
    for play in filter(None, (theirs.play, *theirs.plan)):
        is_part = ours.cards and not ours.cards & ~play.cards and ours.size < play.size
        if is_part and play.cards & ~TWOS and not ours.can_make(play):
            return play.cards
    return 0


def _ending(ours: _Outcome, theirs: _Outcome) -> Iterator[Motive]:
    view = ours.view
    if not ours.left:
        yield Motive(Why.GOES_OUT)
    if view.caller is not None and view.caller != view.seat and ours.play and not theirs.play:
        yield Motive(Why.STOPS_SAM, seat=view.caller)
    length, other = ours.sure_win(), theirs.sure_win()
    if length and not other:
        rest = classify(ours.left, ours.rules) if length == 2 else None
        yield Motive(Why.OUT_NEXT if rest else Why.RUNS_OUT, play=rest)
    if ours.chops and not theirs.chops:
        yield Motive(Why.CHOPS, view.pile[-1].play.cards)
    if 0 < length < other:
        yield Motive(Why.WINS_SOONER, number=length, instead=other)
    if theirs.stuck and not ours.stuck:
        yield Motive(Why.NOT_STUCK, theirs.left)
    if ours.stuck and not theirs.stuck:
        yield Motive(Why.LEAVES_TWOS)


def _nearest_out(view: View) -> tuple[int, int]:
    """The next of the rivals with the fewest cards, and how many those are."""
    rivals = [seat for seat in in_turn_after(view.active, view.seat) if seat != view.seat]
    seat = min(rivals, key=view.counts.__getitem__)
    return seat, view.counts[seat]


def _may_freeze(view: View) -> bool:
    """Whether the seat has yet to play, with a rival well on the way out."""
    unplayed = view.rules.freezes and not view.played[view.seat]
    return unplayed and _nearest_out(view)[1] <= HALFWAY_OUT


def _urgent(ours: _Outcome, theirs: _Outcome) -> Iterator[Motive]:
    """What is owed to a rival who will soon be out."""
    view, rules = ours.view, ours.rules
    seat, count = _nearest_out(view)
    if not ours.play:
        return
    if _may_freeze(view) and not theirs.play:
        yield Motive(Why.THAWS, seat=seat, number=count)
    rocket = count > 1 and view.unseen & JOKERS == JOKERS
    if not ours.answering and theirs.size <= count < min(ours.size, MANY) and not rocket:
        yield Motive(Why.SHUTS_OUT, seat=seat, number=count)
    locked_out = ours.answering and rules.pass_locks and seat in view.passed
    risk, other = ours.outranked_by().bit_count(), theirs.outranked_by().bit_count()
    if count == 1 and ours.size == 1 and risk < other and not locked_out and view.owner != seat:
        if ours.play.power == max(play.power for play in legal_plays(view) if play.size == 1):
            yield Motive(Why.BLOCKS, seat=seat)
        yield Motive(Why.HINDERS, seat=seat, number=risk, instead=other)
    if rules.pays_rot and count <= (SOON_OUT if view.out else NEARLY_OUT):
        if ours.twos and not theirs.twos:
            yield Motive(Why.DUMPS_TWO, ours.twos, seat=seat, number=count)
        bombs_rot = rules.scoring != "sam" and bomb_level(ours.play, rules)
        if bombs_rot and theirs.bomb and not ours.bomb:
            yield Motive(Why.DUMPS_TWO, ours.cards, seat=seat, number=count)
    yield from _sets_up(ours, theirs)
    owner = view.owner
    if owner is not None and 0 < view.counts[owner] <= NEARLY_OUT and not theirs.play:
        yield Motive(Why.DENIES, seat=owner, number=view.counts[owner])
    if count <= SOON_OUT:
        yield from _under_ten(ours, theirs)
    counted = rules.scoring in ("count", "big-two", "sam")
    if counted and count <= NEARLY_OUT and ours.size > theirs.size + 1:
        yield Motive(Why.CUTS_LOSS, seat=seat, number=count, instead=ours.size - theirs.size)


def _sets_up(ours: _Outcome, theirs: _Outcome) -> Iterator[Motive]:
    """Against a pass: what is left is a card to win the lead with, and one play to go out on."""
    if theirs.play or len(ours.plan) != 2 or len(theirs.plan) <= 2:
        return
    for winner, last in permutations(sorted(ours.plan, key=lambda play: -play.top)):
        finishes = not finishes_on_two(last.cards, last.cards, ours.rules)
        if winner.size == 1 and finishes and ours.odds.holds(winner.cards, led=True) >= LIKELY:
            yield Motive(Why.SETS_UP, winner.cards, last, number=2)


def _under_ten(ours: _Outcome, theirs: _Outcome) -> Iterator[Motive]:
    """For a seat that has fallen behind, where a big hand pays double."""
    doubles = ours.rules.scoring == "big-two" or ours.rules.switched_on("double_at_ten")
    (seat, count), left = _nearest_out(ours.view), ours.left.bit_count()
    if doubles and max(count, left) < DOUBLED_FROM <= theirs.left.bit_count():
        yield Motive(Why.UNDER_TEN, seat=seat, number=count, instead=left)


def _twos_and_bombs(ours: _Outcome, theirs: _Outcome) -> Iterator[Motive]:
    yield from _keeps_bomb(ours, theirs)
    view, bomb = ours.view, _bomb_for_twos(ours)
    baits = [each.size == 1 and each.cards & of_rank(ACE) for each in (ours, theirs)]
    if bomb and baits[0] and not baits[1]:
        yield Motive(Why.BAITS, bomb, number=(view.unseen & TWOS).bit_count())
    exposed = theirs.twos and not theirs.cards & ~TWOS and not ours.twos and ours.rules.pays_chops
    if exposed and (chance := ours.odds.chopped(theirs.cards)) >= _REAL_RISK:
        yield Motive(Why.AVOIDS_CHOP, chance=chance)
    if ours.twos and not theirs.twos and not ours.rules.finish_on_two:
        yield Motive(Why.TWO_FIRST)
    yield from _keeps_twos(ours, theirs)


def _bomb_for_twos(ours: _Outcome) -> Cards:
    """A bomb that stays in the hand, and that would chop an unseen 2."""
    twos, bomb = ours.view.unseen & TWOS, ours.bomb
    two = classify(twos & -twos, ours.rules)
    return bomb.cards if bomb and two and beats(bomb, two, ours.rules) else 0


def _keeps_bomb(ours: _Outcome, theirs: _Outcome) -> Iterator[Motive]:
    if ours.bomb and not theirs.bomb:
        if _bomb_for_twos(ours):
            twos = (ours.view.unseen & TWOS).bit_count()
            yield Motive(Why.AWAITS_TWO, ours.bomb.cards, number=twos)
        yield Motive(Why.KEEPS_BOMB, ours.bomb.cards)


def _keeps_twos(ours: _Outcome, theirs: _Outcome) -> Iterator[Motive]:
    if theirs.twos.bit_count() > ours.twos.bit_count() and not ours.cards & JOKERS:
        early = len(theirs.plan) > FEW and _counts_plays(ours) and not ours.view.tribute_due
        early = early and _nearest_out(ours.view)[1] > SOON_OUT
        why = Why.TOO_SOON if early else Why.KEEPS_TWOS
        yield Motive(why, theirs.twos & ours.left, number=len(theirs.plan) * early)


def _telling(ours: _Outcome, theirs: _Outcome) -> Iterator[Motive]:
    """What it keeps whole, wins or saves, by a wide margin."""
    if len(ours.plan) + bool(ours.play) < len(theirs.plan) + bool(theirs.play):
        yield from _keeps_combination(ours, theirs)
    if ours.chance == 1 > theirs.chance and not ours.stuck:
        yield Motive(Why.UNBEATABLE)
    kept = ours.way_back()
    if kept and not theirs.way_back() and (theirs.size != ours.size or kept & theirs.cards):
        yield Motive(Why.WAY_BACK, kept)
    if ours.chance >= max(_GOOD_CHANCE, theirs.chance + _SOME_CHANCE):
        yield from _wins_trick(ours, theirs)
    if ours.is_stray() and not theirs.play:
        yield from _stray(ours, theirs)
    yield from _keeps_high(ours, theirs)


def _keeps_combination(ours: _Outcome, theirs: _Outcome) -> Iterator[Motive]:
    for play in sorted(ours.plan, key=lambda play: -play.size):
        # By rank, since the same run with another suit in it is played whole.
        is_played = all(map(le, rank_counts(play.cards), rank_counts(theirs.cards)))
        broken = play.cards & theirs.cards and (not is_played or play.cards & JOKERS & theirs.left)
        if broken and not theirs.can_make(play):
            alike = classify(ours.left & of_rank(rank_of(play.top)), ours.rules)
            whole = alike if alike and play.shape is Shape.PAIR else play  # of a triple, say
            yield Motive(Why.KEEPS_COMBINATION, whole.cards, whole)


def _wins_trick(ours: _Outcome, theirs: _Outcome) -> Iterator[Motive]:
    why = Why.HOLDS_OFTENER if theirs.play else Why.TAKES_LEAD
    yield Motive(why, chance=ours.chance, other_chance=theirs.chance)


def _keeps_high(ours: _Outcome, theirs: _Outcome) -> Iterator[Motive]:
    view, spent = ours.view, theirs.cards & ours.left
    if 1 < theirs.size < MANY and ours.cards < theirs.cards:
        yield from _keeps_winner(ours, theirs)
    card = highest(spent, ours.rules.suits) if spent else 0
    is_single = spent and any(play.cards == 1 << card for play in ours.plan)
    # By rank, since the same rank in another suit is no saving worth a word.
    if is_single and rank_of(card) > (ours.cards.bit_length() - 1) // 4:
        above = _outranking(view, card).bit_count()
        if not above:
            yield Motive(Why.KEEPS_TOP, 1 << card)
        if _share_above(view, card) <= _HIGH:
            yield Motive(Why.KEEPS_CARDS, 1 << card, number=above, instead=view.unseen.bit_count())


def _keeps_winner(ours: _Outcome, theirs: _Outcome) -> Iterator[Motive]:
    if theirs.size > 1 and not theirs.cards & ours.cards:
        chance = ours.odds.holds(theirs.cards, led=True)
        if chance >= max(_GOOD_CHANCE, ours.chance):
            yield Motive(Why.KEEPS_WINNER, theirs.cards, chance=chance)


def _shedding(ours: _Outcome, theirs: _Outcome) -> Iterator[Motive]:
    """What the move gets rid of."""
    view = ours.view
    if not ours.play:
        return
    if ours.is_stray() and not theirs.is_stray():
        yield from _stray(ours, theirs)
    for play in (each for each in theirs.plan if not theirs.play and each.size > FEW):
        rest = classify(play.cards ^ ours.cards, ours.rules)
        if rest and not ours.cards & ~play.cards and rest.shape is play.shape is Shape.RUN:
            yield Motive(Why.SPARE_CARD, play.cards, rest)
    yield from _leaves_less(ours, theirs)
    card = 1 << lowest(view.hand, ours.rules.suits)
    if ours.cards & card and not theirs.cards & of_rank(rank_of(card.bit_length() - 1)):
        yield Motive(Why.LOWEST_OUT, card)
    if ours.size >= max(MANY, theirs.size + 1):
        yield Motive(Why.SHEDS_MANY, number=ours.size)


def _stray(ours: _Outcome, _theirs: _Outcome) -> Iterator[Motive]:
    view = ours.view
    if _share_above(view, ours.cards.bit_length() - 1) >= _LOW:
        above = ours.outranked_by().bit_count()
        yield Motive(Why.STRAY, number=above, instead=view.unseen.bit_count())


def _leaves_less(ours: _Outcome, theirs: _Outcome) -> Iterator[Motive]:
    fewer = len(ours.plan) < len(theirs.plan) and _counts_plays(ours)
    # A longer way out that is certain would be the plan, and contradict the count.
    if fewer and len(sure_way_out(ours.odds, ours.left)) <= len(ours.plan):
        yield Motive(Why.FEWER_PLAYS, number=len(ours.plan), instead=len(theirs.plan))
    if ours.rubbish.bit_count() < theirs.rubbish.bit_count():
        yield Motive(Why.LESS_RUBBISH, theirs.rubbish & ~ours.rubbish)


def _slight(ours: _Outcome, theirs: _Outcome) -> Iterator[Motive]:
    """Smaller differences, for when nothing else tells the moves apart."""
    view, rules = ours.view, ours.rules
    yield from _under_ten(ours, theirs)
    yield from _keeps_combination(ours, theirs)
    yield from _keeps_winner(ours, theirs)
    if not ours.play:
        if theirs.chance < 1 - _GOOD_CHANCE:
            yield Motive(Why.WAITS, chance=1 - theirs.chance)
        return
    risk, other = ours.outranked_by(), theirs.outranked_by()
    if ours.size == 1 and 0 < risk.bit_count() <= FEW and risk.bit_count() < other.bit_count():
        yield Motive(Why.FEW_BEAT_IT, risk)
    if ours.chance >= theirs.chance + _SOME_CHANCE:
        yield from _wins_trick(ours, theirs)
    higher = ours.higher_alike()
    if higher and (higher & theirs.cards or not theirs.higher_alike()):
        yield Motive(Why.LOW_FIRST, higher)
    if ours.size == 1 == theirs.size and 0 < risk.bit_count() < other.bit_count():
        yield Motive(Why.FEWER_BEAT_IT, number=risk.bit_count(), instead=other.bit_count())
    dearer = not theirs.play or beats(theirs.play, ours.play, rules)
    if ours.answering and dearer and ours.play.power == legal_plays(view)[0].power:
        yield Motive(Why.CHEAPEST)


def _counts_plays(ours: _Outcome) -> bool:
    """With five-card hands a plan may not be the shortest, so its length is not quoted."""
    return Shape.STRAIGHT not in ours.rules.description.shapes


def _kind(play: Play) -> tuple[Shape, int, int]:
    return play.shape, play.size, rank_of(play.top)


def _outranking(view: View, card: int) -> Cards:
    """The unseen cards that would beat it as a single."""
    singles = [classify(1 << each, view.rules) for each in (card, *cards_in(view.unseen))]
    own, *others = filter(None, singles)
    return sum(play.cards for play in others if beats(play, own, view.rules))


def _share_above(view: View, card: int) -> float:
    """By rank alone, so that a card is no higher for having few of its suit left to follow it."""
    above = view.unseen >> 4 * (rank_of(card) + 1)
    return above.bit_count() / max(1, view.unseen.bit_count())
