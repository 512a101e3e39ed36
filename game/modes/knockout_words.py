"""What every screen says of a knock-out: its rounds, who is through, and why."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from game.evening.knockout import TieBreak, bracket_of, final_is_next, stages, undecided
from game.evening.model import Evening
from game.evening.tally import tally
from game.i18n.language import N_, _

NameOf = Callable[[str], str]
_IN_THE_FINAL = (
    N_("Champion"),
    N_("Runner-up"),
    N_("Third in the final"),
    N_("Fourth in the final"),
)


def how_it_goes() -> str:
    return _(
        "The best two at each table go through, until four play the final. "
        "A tie goes by points a game, and then by lot."
    )


def round_name(evening: Evening, round_: int) -> str:
    """Nothing for a round that was no part of the knock-out."""
    knockout = evening.knockout
    if knockout and not any(game.places and game.round == round_ for game in evening.counted):
        round_ = knockout.in_place_of(round_)
    if not knockout or round_ not in knockout.rounds:
        return ""
    return _name(knockout.rounds.index(round_) + 1, round_ == knockout.final_round)


def next_round_name(evening: Evening) -> str:
    bracket = undecided(evening)
    return _name(len(bracket.rounds) + 1, final_is_next(evening)) if bracket else ""


def current_round_name(evening: Evening) -> str:
    """Of the round that is being played, or else of the next."""
    return round_name(evening, evening.round) if evening.underway else next_round_name(evening)


def is_just_decided(evening: Evening) -> bool:
    """Whether the latest game was the final."""
    bracket = bracket_of(evening)
    return bool(bracket and bracket.places and bracket.rounds[-1] == evening.round)


def reached(evening: Evening, person: str) -> str:
    """Beside a name in the standings, as the reason for its place."""
    bracket, knockout = bracket_of(evening), evening.knockout
    if not (knockout and bracket and bracket.rounds):
        return ""
    if person in bracket.places:
        return _(_IN_THE_FINAL[bracket.places[person] - 1])
    if person in bracket.alive and not bracket.places:
        if person not in evening.present:
            return _("Gone home")
        if evening.ended:
            return _("Finalist") if final_is_next(evening) else _("Not knocked out")
        return _("Still in")
    if person not in knockout.entrants:
        return _("Not entered")
    stage = stages(evening)[person]
    if knockout.final_round and stage == len(knockout.rounds):
        return _("Missed the final")
    return _("Out in round {n}").format(n=stage)


def fate(evening: Evening, person: str) -> str:
    """Said to one person, once a round has decided something for them."""
    bracket = undecided(evening)
    if not bracket:
        return ""
    if not bracket.rounds:
        return "" if evening.underway else _("A knock-out begins with the next deal")
    if person in bracket.out:
        return _("You are out of the knock-out")
    if person not in bracket.alive:
        return _("You are watching the knock-out")
    if not evening.underway and final_is_next(evening):
        return _("You are through to the final")
    games = (game for game in evening.counted if game.round == bracket.rounds[-1])
    played = any(person in game.finishers for game in games)
    return _("You are through to the next round") if played else ""


def who_is_through(evening: Evening, name_of: NameOf) -> str:
    """Once a round is over."""
    bracket = undecided(evening)
    if not (bracket and bracket.rounds) or evening.underway:
        return ""
    words = _("In the final: {names}") if final_is_next(evening) else _("Still in: {names}")
    return words.format(names=_listed((p for p in bracket.alive if p in evening.present), name_of))


def tie_breaks(evening: Evening, name_of: NameOf) -> str:
    """Who went through from a tie in the latest round, in few enough words for four tables."""
    bracket, sentences = undecided(evening), []
    ways = (
        _("Tied, and through on points a game: {names}."),
        _("Tied, and through by lot: {names}."),
    )
    by_lot = {t.through for t in bracket.ties if t.by_lot} if bracket else set()
    through = dict.fromkeys(tie.through for tie in bracket.ties) if bracket else {}
    for lot, words in enumerate(ways):
        if people := [person for person in through if (person in by_lot) == lot]:
            sentences.append(words.format(names=_listed(people, name_of)))
    return " ".join([*sentences, *_since(evening, bracket.ties if bracket else ())])


def own_tie_break(evening: Evening, name_of: NameOf, person: str) -> str:
    bracket, sentences = undecided(evening), []
    ties = [tie for tie in bracket.ties if person in (tie.through, tie.out)] if bracket else []
    for (through, by_lot), beaten in groupby(ties, lambda tie: (tie.through, tie.by_lot)):
        words = _("{name} tied with {others}, and goes through on points a game.")
        if by_lot:
            words = _("{name} tied with {others}, and goes through by lot.")
        others = _listed((tie.out for tie in beaten), name_of)
        sentences.append(words.format(name=name_of(through), others=others))
    return " ".join([*sentences, *_since(evening, ties)])


def _since(evening: Evening, ties: Sequence[TieBreak]) -> list[str]:
    """A later game can move the figures that broke a tie, and the standing shows the new ones."""
    now = {row.person: row.average for row in tally(evening)} if ties else {}
    leads = ((tie, now.get(tie.through, 0) - now.get(tie.out, 0)) for tie in ties)
    borne_out = all(lead == 0 if tie.by_lot else lead > 0 for tie, lead in leads)
    return [] if borne_out else [_("Those figures have changed since.")]


def _name(stage: int, final: bool) -> str:
    return _("The final") if final else _("Knock-out, round {n}").format(n=stage)


def _listed(people: Iterable[str], name_of: NameOf) -> str:
    return ", ".join(map(name_of, people))
