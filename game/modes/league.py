"""A deal of the League. Its match has an id that nothing but the person, season and deal decide."""

import time
from dataclasses import replace

from game.ai.field import standard_field
from game.engine.record import Goal, Length, Record, Stakes
from game.engine.rules import Rules
from game.i18n.glance import LISTED, rules_title
from game.i18n.language import _
from game.league.career import counts, current, first_season, next_season
from game.league.divisions import member
from game.league.season import division_of, is_over, own_tie
from game.league.words import deal_name, division_name, place_in_table, placement_aim, tie_score
from game.modes.duplicate import DuplicateDeal
from game.modes.seating import against_bots, seat_for
from game.places import League
from game.session.fields import SEAT, Fields
from game.session.match import Match
from game.session.messages import AimLine, Aims, Ending, NextAction
from game.storage.league import PLACEMENT, Season
from game.storage.profiles import Profile
from game.storage.store import Store


class LeagueDeal(DuplicateDeal):
    def __init__(self, store: Store, record: Record, fields: Fields, season: Season) -> None:
        super().__init__(store, record, fields, season.members)
        self._season, self.place = season, division_of(season).place
        self._is_over = False

    def aims(self) -> Aims:
        season, played = self._season, len(self._season.deals)
        game = rules_title(season.rules) if season.rules in LISTED.values() else _("House rules")
        heading = ""
        if tie := own_tie(season):
            name = member(season.members[max(tie.players) - 1]).name
            line = AimLine(_("Score more than {name}").format(name=name), tie_score(tie), None)
        elif season.division == PLACEMENT and counts(self.store.league.of(season.person), season):
            line = AimLine(*placement_aim(season), None)
        else:
            place = place_in_table(season) if played else ""
            line = AimLine(division_name(season.division), place, None)
            heading = _("The League")
        others = _("{n} others are playing your cards.").format(n=len(season.members))
        note = f"{game} · {others}"
        if self._is_over:
            note = _("Did the others do better with your cards?")
        return Aims(deal_name(season, played), (line,), note, heading=heading)

    def finish(self, match: Match) -> Ending | None:
        self._is_over = True
        return Ending((NextAction("next", _("Compare"), League(self._season.person)),))


def record_for(store: Store, person: Profile, season: Season) -> Record:
    """A deal that was begun is played to its end, so that poor cards cannot be thrown in."""
    if match := store.matches.checked(season.match_id()):
        return match.record
    seats = against_bots(seat_for(person), SEAT, [division_of(season).opponents] * 3)
    occasion = f"league:{season.number}:{len(season.deals) + 1}"
    goal = Goal(Length.GAMES, 1)
    return Record(season.rules, seats, (), goal, season.match_id(), occasion, (), Stakes.RATED)


def begin_season(store: Store, person: str, rules: Rules, placed: bool = False) -> None:
    """Unless one is in play. The field cannot cheat, so nobody may."""
    seasons, field = store.league.of(person), standard_field()
    if (latest := current(seasons)) and not is_over(latest):
        return
    rules = replace(rules, cheating=False)
    if seasons:
        season = next_season(seasons, person, rules, len(field))
    else:
        season = first_season(person, rules, field, placed)
    # Seasons go by this time, so it must not run backwards when the clock is put back.
    begun = max([round(time.time()), *(each.begun + 1 for each in seasons)])
    store.league.begin(season._replace(begun=begun))
