"""One season after another: which is in play, who comes along to the next, and the rival."""

from typing import NamedTuple

from game.engine.rules import Rules
from game.league.divisions import member, members_of
from game.league.season import ME, is_over, is_seeded, move_at, next_division, position, table
from game.storage.league import PLACEMENT, Season, Seasons


class Rivalry(NamedTuple):
    """The person against one character, over every deal in which both held the same cards."""

    won: int = 0
    lost: int = 0
    run: int = 0
    """The latest deals that the person won in a row or, below 0, lost. A tie breaks no run."""
    last_met: tuple[int, int] | None = None
    """The person's place and the character's, in the last whole season that they shared."""


def counts(seasons: Seasons, season: Season) -> bool:
    """A placement counts only if it came first: after that, the person has a division."""
    return season.division != PLACEMENT or all(first.key == season.key for first in seasons[:1])


def current(seasons: Seasons) -> Season | None:
    """The first that is unfinished, so that merging two people skips none; or else the last."""
    seasons = tuple(each for each in seasons if counts(seasons, each))
    return next((each for each in seasons if not is_over(each)), seasons[-1] if seasons else None)


def coming_division(seasons: Seasons) -> int:
    """Where the next deal will be played. After a merge, a season may be waiting to be finished."""
    season = current(seasons)
    assert season
    return next_division(season) if is_over(season) else season.division


def season_count(seasons: Seasons, season: Season) -> int:
    """Its number as the person counts, leaving placement out."""
    upto = [each.key for each in seasons].index(season.key) + 1
    return sum(each.division != PLACEMENT for each in seasons[:upto])


def first_season(person: str, rules: Rules, field: tuple[str, ...], placed: bool) -> Season:
    """`field` is the standard one, whose size a division takes too."""
    members = field if placed else members_of(0, len(field))
    return Season(person, 1, PLACEMENT if placed else 0, rules, members, _rival_among(members, ()))


def next_season(seasons: Seasons, person: str, rules: Rules, size: int) -> Season:
    """Those who went up or down with the person come along, and those who went elsewhere do not."""
    last = current(seasons)
    assert last
    division = next_division(last)
    own, staying, gone = division - last.division, list[str](), list[str]()
    for place, line in enumerate(table(last) if last.division != PLACEMENT else (), 1):
        if line.player != ME and (
            move := move_at(last, place) * (not is_seeded(last, line.player))
        ):
            (staying if move == own else gone).append(last.members[line.player - 1])
        elif line.player == last.rival and not own:
            staying.append(last.members[line.player - 1])
    members, number = members_of(division, size, staying, gone), max(s.number for s in seasons) + 1
    return Season(person, number, division, rules, members, _rival_among(members, seasons))


def rivalry(seasons: Seasons, character: str) -> Rivalry:
    won = lost = run = 0
    last_met = None
    for season in seasons:
        if (player := _player_of(season.members, character)) is None:
            continue
        for deal in season.deals:
            if deal[ME] > deal[player]:
                won, run = won + 1, max(0, run) + 1
            elif deal[ME] < deal[player]:
                lost, run = lost + 1, min(0, run) - 1
        if season.division != PLACEMENT and is_over(season):
            last_met = position(season), position(season, player)
    return Rivalry(won, lost, run, last_met)


def _rival_among(members: tuple[str, ...], seasons: Seasons) -> int:
    """The latest rival who is here, or else whoever finished nearest, or else a middling member."""
    past = [each for each in reversed(seasons) if each.division != PLACEMENT]
    known = [each.members[each.rival - 1] for each in past]
    for last in past[:1]:
        own, lines = position(last), enumerate(table(last), 1)
        nearest = sorted(lines, key=lambda placed: abs(placed[0] - own))[1:]
        known += [last.members[line.player - 1] for _place, line in nearest]
    here = (_player_of(members, member(key).id) for key in known)
    return next(filter(None, here), len(members) * 2 // 3)


def _player_of(members: tuple[str, ...], character: str) -> int | None:
    return next((n for n, key in enumerate(members, 1) if member(key).id == character), None)
