"""How far one person has come. Nothing is counted up: it all follows from their attempts."""

from functools import cached_property
from itertools import takewhile

from game.journey.stops import Challenge, Prize, Stop, challenges, prizes, stops
from game.journey.verdict import Terms, eased
from game.storage.journey import Attempt, Attempts

POOR_LUCK = 40
"""Hands that average less than this were a run of bad cards, as about a quarter of runs are."""
MOST_BAD_RUNS = 3
"""Help stops growing here, so that losing is never a way to win."""


def had_bad_cards(attempt: Attempt) -> bool:
    return attempt.stars == () and attempt.luck is not None and attempt.luck < POOR_LUCK


class JourneyProgress:
    def __init__(self, attempts: Attempts, person: str) -> None:
        """Attempts at matches that this version does not have are left out."""
        self.person = person
        self.attempts = {
            key: attempt
            for key, attempt in attempts.items()
            if attempt.person == person and attempt.challenge in challenges()
        }

    def before(self, match_id: str) -> "JourneyProgress":
        """As things stood before that attempt was decided."""
        earlier = takewhile(lambda item: item[0] != match_id, self.attempts.items())
        return JourneyProgress(dict(earlier), self.person)

    def after(self, match_id: str) -> "JourneyProgress":
        earlier = self.before(match_id).attempts
        return JourneyProgress(earlier | {match_id: self.attempts[match_id]}, self.person)

    def stars_in(self, challenge: Challenge) -> frozenset[int]:
        """A star is kept from whichever attempt won it."""
        won = {star for each in self._tries.get(challenge.id, ()) for star in each.stars or ()}
        return frozenset(won.intersection(range(len(challenge.aims))))

    def stars_at(self, stop: Stop) -> int:
        return sum(len(self.stars_in(challenge)) for challenge in stop.challenges)

    @cached_property
    def stars(self) -> int:
        return sum(map(self.stars_at, stops()))

    @cached_property
    def next_challenge(self) -> Challenge | None:
        """None once the journey is finished."""
        return next((each for each in challenges().values() if not self.stars_in(each)), None)

    @property
    def reached(self) -> int:
        """The stop that the person is at, counted from 0."""
        waiting = self.next_challenge
        return [stop.id for stop in stops()].index(waiting.stop) if waiting else len(stops()) - 1

    def may_play(self, challenge: Challenge) -> bool:
        return challenge == self.next_challenge or challenge.id in self._tries

    @property
    def met(self) -> frozenset[str]:
        """The ids of the characters in every match that the person may play."""
        open_to_them = filter(self.may_play, challenges().values())
        return frozenset(rival.id for challenge in open_to_them for rival in challenge.rivals)

    @property
    def opened(self) -> list[Prize]:
        return [prize for prize in prizes() if prize.stars <= self.stars]

    @property
    def next_prize(self) -> Prize | None:
        return next((prize for prize in prizes() if prize.stars > self.stars), None)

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
