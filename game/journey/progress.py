"""How far one person has come. Nothing is counted up: it all follows from their attempts."""

from functools import cached_property
from itertools import takewhile

from game.journey.stops import (
    Challenge,
    Part,
    Prize,
    Stop,
    challenges,
    main_stops,
    prizes,
    stop_named,
    stop_of,
    stops,
)
from game.journey.verdict import Terms, eased
from game.storage.journey import Attempt, Attempts

POOR_LUCK = 40
"""Hands that average less than this were a run of bad cards, as about a quarter of runs are."""
MOST_BAD_RUNS = 3
"""Help stops growing here, so that losing is never a way to win."""


def had_bad_cards(attempt: Attempt) -> bool:
    """A match in which the person's own call of Sâm was stopped is never blamed on the cards."""
    poor = attempt.luck is not None and attempt.luck < POOR_LUCK
    return attempt.stars == () and poor and not attempt.failed_calls


class JourneyProgress:
    def __init__(self, attempts: Attempts, person: str, knows_southern: bool = False) -> None:
        """Attempts at matches that this version does not have are left out."""
        self.person, self.knows_southern = person, knows_southern
        self.attempts = {
            key: attempt
            for key, attempt in attempts.items()
            if attempt.person == person and attempt.challenge in challenges()
        }

    def before(self, match_id: str) -> "JourneyProgress":
        """As things stood before that attempt was decided."""
        earlier = takewhile(lambda item: item[0] != match_id, self.attempts.items())
        return JourneyProgress(dict(earlier), self.person, self.knows_southern)

    def after(self, match_id: str) -> "JourneyProgress":
        so_far = self.before(match_id).attempts | {match_id: self.attempts[match_id]}
        return JourneyProgress(so_far, self.person, self.knows_southern)

    def stars_in(self, challenge: Challenge) -> frozenset[int]:
        """A star is kept from whichever attempt won it."""
        won = {star for each in self._tries.get(challenge.id, ()) for star in each.stars or ()}
        return frozenset(won.intersection(range(len(challenge.aims))))

    def stars_at(self, stop: Stop) -> int:
        return sum(len(self.stars_in(challenge)) for challenge in stop.challenges)

    @cached_property
    def stars(self) -> int:
        return sum(map(self.stars_at, stops()))

    def has_beaten(self, stop: Stop) -> bool:
        """Whether its champion is beaten."""
        return bool(self.stars_in(stop.title_match))

    @property
    def is_champion(self) -> bool:
        return self.has_beaten(stops()[-1])

    def is_open(self, stop: Stop) -> bool:
        """Whether the person has reached that stop."""
        if not stop.after or self.stars_at(stop):
            return True
        if stop.part is Part.FINAL:
            return all(map(self.has_beaten, main_stops()))
        before = stop_named(stop.after)
        return before.part is Part.BEGINNING or self.has_beaten(before)

    def may_play(self, challenge: Challenge) -> bool:
        """A champion may be challenged at any time. Only Tết's rounds must be won in order."""
        stop = stop_of(challenge)
        if challenge.id in self._tries:
            return True
        if challenge == stop.title_match and stop.part is not Part.FINAL:
            return True
        waiting = self.waiting_at(stop)
        return self.is_open(stop) and (challenge == waiting or self.has_beaten(stop))

    def waiting_at(self, stop: Stop) -> Challenge | None:
        """The first of its matches that is not won."""
        return next((each for each in stop.challenges if not self.stars_in(each)), None)

    @cached_property
    def here(self) -> Stop:
        """The open stop at which the person last played or, if it is beaten, the way on from it."""
        visits = [(stop_of(challenges()[a.challenge]), a) for a in reversed(self.attempts.values())]
        if visits and visits[0][1].stars is None:  # Its match is waiting, even at a stop ahead.
            return visits[0][0]
        last = next((stop for stop, _attempt in visits if self.is_open(stop)), None)
        if last is None:
            return main_stops()[0] if self.knows_southern else stops()[0]
        further = [s for s in stops() if s.after == last.id and s.part is last.part is Part.SIDE]
        ahead = (last, *further, *main_stops())
        return next((stop for stop in ahead if not self.has_beaten(stop)), stops()[-1])

    @property
    def is_next_rated(self) -> bool:
        """Of the match that waits `here`. One with hints on offer is casual."""
        waiting = self.waiting_at(self.here)
        return not (waiting and self.terms(waiting).hints)

    @property
    def reached(self) -> int:
        """`here`, counted from 0."""
        return stops().index(self.here)

    @property
    def met(self) -> frozenset[str]:
        """The ids of the characters in the matches that were tried, or wait at an open stop."""
        waiting = map(self.waiting_at, filter(self.is_open, stops()))
        known = [*filter(None, waiting), *(challenges()[name] for name in self._tries)]
        return frozenset(rival.id for challenge in known for rival in challenge.rivals)

    def has_opened(self, prize: Prize) -> bool:
        return self.is_champion if prize.stars is None else prize.stars <= self.stars

    @property
    def opened(self) -> list[Prize]:
        return list(filter(self.has_opened, prizes()))

    @property
    def next_prize(self) -> Prize | None:
        """The next that stars will open."""
        return next((prize for prize in prizes() if (prize.stars or 0) > self.stars), None)

    @property
    def unshown(self) -> str | None:
        """The first decided attempt whose result the person has yet to see."""
        waiting = (key for key, a in self.attempts.items() if a.stars is not None and not a.shown)
        return next(waiting, None)

    def open_attempts(self, challenge: Challenge) -> list[str]:
        """The ids of the attempts at it that are undecided. A kill may have left one undealt."""
        attempts = self.attempts.items()
        return [key for key, a in attempts if a.challenge == challenge.id and a.stars is None]

    def terms(self, challenge: Challenge) -> Terms:
        """For the next attempt. Help lasts until the match is won."""
        if self.stars_in(challenge):
            return Terms(challenge)
        losses = [each for each in self._tries.get(challenge.id, ()) if each.stars == ()]
        hints = challenge.hints_after is not None and len(losses) >= challenge.hints_after
        return eased(challenge, min(MOST_BAD_RUNS, sum(map(had_bad_cards, losses))), hints)

    @cached_property
    def _tries(self) -> dict[str, list[Attempt]]:
        tries: dict[str, list[Attempt]] = {}
        for attempt in self.attempts.values():
            tries.setdefault(attempt.challenge, []).append(attempt)
        return tries


def most_stars(stop: Stop | None = None) -> int:
    """At that stop, or on the whole journey."""
    return sum(len(each.aims) for each in (stop.challenges if stop else challenges().values()))
