"""A match of the journey, whose result is kept once under its record's id."""

from game.ai.readiness import is_weakened
from game.engine.record import Goal, Length, Record, Seat, Stakes
from game.engine.scoring import Result
from game.i18n.language import _
from game.i18n.scores import game_of_match
from game.journey.aims import SEAT, Played, aim_words, played
from game.journey.progress import JourneyProgress
from game.journey.stops import Challenge, challenges, stop_of
from game.journey.verdict import Terms, before_hint, replayed, safe_from_hints, verdict_of
from game.journey.words import help_words, hint_cost_words, hint_words
from game.modes.quick import QuickGame
from game.places import Journey
from game.session.match import Match, token
from game.session.messages import AimLine, Aims, Ending, MatchProgress, NextAction
from game.storage.store import Store

OCCASION = "journey:"


class JourneyMatch(QuickGame):
    fixed = True

    def __init__(
        self, store: Store, record: Record, results: tuple[Result | None, ...] | None = None
    ) -> None:
        super().__init__(store, record, results)
        self._terms = _terms_of(store, record.id)
        self.place = stop_of(self._terms.challenge).id
        self._games: list[Played] = []
        self._verdict = verdict_of(self._terms, ())

    def changed(self, match: Match) -> None:
        """The record is saved first, so that `settle` can do the rest after a kill."""
        record, game = match.record, match.game
        self.store.save_match(record, weakened=is_weakened())
        earlier = self._games[:-1]
        earlier += [replayed(record.rules, each) for each in record.games[len(earlier) : -1]]
        latest = played(match.view(SEAT), match.events, game.luck, game.assisted)
        self._games = [*earlier, latest._replace(before_hint=before_hint(record.rules, game))]
        self._verdict = verdict = verdict_of(self._terms, self._games)
        if verdict.stars is None:
            return
        self.store.journey.decide(record.id, verdict.stars, verdict.luck, verdict.failed_calls)
        if match.finished:
            self.store.matches.close(record.id)
        else:
            match.end()

    def in_context(self, match: Match, progress: MatchProgress) -> MatchProgress:
        """The record's own length is cut short once the match is decided."""
        return progress._replace(title=self._game_title())

    def _game_title(self) -> str:
        games, number = self._terms.challenge.games, len(self._games)
        return (
            _("Spare game") if number > games else game_of_match(number, Goal(Length.GAMES, games))
        )

    def aims(self) -> Aims:
        challenge, title = self._terms.challenge, self._game_title()
        hinted, standings = any(game.assisted for game in self._games), self._verdict.aims
        lines = tuple(
            AimLine(
                aim_words(aim), standing.figure, standing.met, hinted and n > 0 and not standing.met
            )
            for n, (aim, standing) in enumerate(zip(challenge.aims, standings, strict=True))
        )
        safe = safe_from_hints(self._terms, self._games)
        others = zip(lines[1:], safe, strict=True)
        at_stake = [line.words for line, kept in others if line.met is not False and not kept]
        cost = (
            hint_cost_words(at_stake)
            if self._terms.hints
            else hint_words(self._terms) * bool(at_stake)
        )
        notes = _(challenge.bend), help_words(self._terms), hint_words(self._terms) * hinted
        note = "\n".join(filter(None, notes))
        return Aims(f"{title} · {_(challenge.title)}", lines, note, cost)

    def finish(self, match: Match) -> Ending | None:
        if self._verdict.stars is None:
            return super().finish(match)
        label = _("Your stars") if self._verdict.stars else _("Continue")
        return Ending((NextAction("next", label, Journey(match.seats[SEAT].profile)),))

    def following(self, match: Match) -> Record | None:
        return None


def progress_of(store: Store, person: str) -> JourneyProgress:
    """Someone whose usual game is Southern knows it."""
    table = store.last_table()
    knows_southern = bool(table and table.rules.preset == "southern")
    return JourneyProgress(store.journey.attempts, person, knows_southern)


def is_attempt(store: Store, record: Record) -> bool:
    """Only a record that the log knows by its id counts, and a copy is given another id."""
    attempt = (
        store.journey.attempts.get(record.id) if record.occasion.startswith(OCCASION) else None
    )
    return bool(attempt and attempt.challenge in challenges())


def record_for(store: Store, person: Seat, challenge: Challenge) -> Record:
    """A match that was begun is played to its end, so that a poor deal cannot be thrown in."""
    progress = JourneyProgress(store.journey.attempts, person.profile)
    for match in filter(None, map(store.matches.checked, progress.open_attempts(challenge))):
        return match.record
    terms, match_id = progress.terms(challenge), token()
    store.journey.begin(match_id, person.profile, challenge.id)
    seats = (person, *(rival.seat for rival in challenge.rivals))
    goal, stakes = (
        Goal(Length.GAMES, terms.most_games),
        Stakes.CASUAL if terms.hints else Stakes.RATED,
    )
    return Record(challenge.rules, seats, (), goal, match_id, OCCASION + challenge.id, (), stakes)


def settle(store: Store, person: str) -> None:
    """Keep the result of any match whose last move was saved just before a kill."""
    progress = JourneyProgress(store.journey.attempts, person)
    begun = (
        key for challenge in challenges().values() for key in progress.open_attempts(challenge)
    )
    for record, _results in filter(None, map(store.matches.checked, begun)):
        games = [replayed(record.rules, game) for game in record.games]
        verdict = verdict_of(_terms_of(store, record.id), games)
        if verdict.stars is not None:
            store.journey.decide(record.id, verdict.stars, verdict.luck, verdict.failed_calls)
            store.discard_match(record.id)


def _terms_of(store: Store, match_id: str) -> Terms:
    attempts = store.journey.attempts
    person, challenge, *_result = attempts[match_id]
    return JourneyProgress(attempts, person).before(match_id).terms(challenges()[challenge])
