"""Each person's seasons in the League. Tables and trophies are worked out from these."""

from typing import NamedTuple

from game.characters import character_named
from game.engine.rule_code import rules_from_code, rules_to_code
from game.engine.rules import Rules
from game.standing.par import FIELD_SIZE, SMALL_FIELD_SIZE
from game.storage.document import Fields, field, list_field
from game.storage.matches import league_id
from game.storage.notices import Subject
from game.storage.profiles import PerPerson

PLACEMENT, TOP_DIVISION = -1, 3


class Season(NamedTuple):
    """Its players are numbered: 0 is the person, and the members follow."""

    person: str
    """Whoever began it. With `number`, this names its deals, even after people are merged."""
    number: int
    division: int
    """From 0, or `PLACEMENT` for the few deals that choose one."""
    rules: Rules
    members: tuple[str, ...]
    """The characters' keys."""
    rival: int = 1
    begun: float = 0
    deals: tuple[tuple[int, ...], ...] = ()
    """Each player's points with the same cards, for every deal whose results have been shown."""

    @property
    def key(self) -> tuple[str, int]:
        return self.person, self.number

    def is_same(self, other: "Season") -> bool:
        """Two computers may each have begun a season of one number, with other rules or members."""
        return self._replace(begun=0, deals=()) == other._replace(begun=0, deals=())

    def match_id(self, deal: int | None = None) -> str:
        """Deals count from 0. By default it is the first that has no result yet."""
        return league_id(*self.key, len(self.deals) if deal is None else deal)


Seasons = tuple[Season, ...]


class LeagueFile(PerPerson[Seasons]):
    name, subject, nothing = "league.json", Subject.LEAGUE, ()

    def begin(self, season: Season) -> None:
        self.edit(season.person, lambda seasons: self.combined(seasons, (season,)))

    def add_deal(self, season: Season, number: int, points: tuple[int, ...]) -> Season:
        """Deals count from 0. The first result stands, so a second call adds nothing."""
        if number == len(season.deals):
            self.begin(season._replace(deals=(*season.deals, points)))
        return self.latest(season)

    def cut_short(self, season: Season, deals: int) -> None:
        """For a backup's file, whose later results are not to be taken in."""
        short = season._replace(deals=season.deals[:deals])
        self.edit(season.person, lambda own: tuple(short if s == season else s for s in own))

    def awaited(self) -> dict[str, Season]:
        """Everyone's seasons, by the id of the match that each would take next."""
        return {season.match_id(): season for own in self.value.values() for season in own}

    def latest(self, season: Season) -> Season:
        """That season as it stands now."""
        return next((each for each in self.of(season.person) if each.key == season.key), season)

    def combined(self, ours: Seasons, theirs: Seasons) -> Seasons:
        """Another copy of a season can add later deals, and never change one."""
        both = {season.key: season for season in ours}
        for other in theirs:
            own = both.setdefault(other.key, other)
            if own.is_same(other):
                both[own.key] = own._replace(deals=own.deals + other.deals[len(own.deals) :])
        return tuple(sorted(both.values(), key=lambda season: (season.begun, season.key)))

    def merged(self, ours: dict[str, Seasons], theirs: dict[str, Seasons]) -> dict[str, Seasons]:
        """A season goes to whoever began it, whichever entry it is in. Their own copy stands."""
        both: dict[str, Seasons] = {}
        for entries in ours, theirs:
            listed = [(self.owner(key), season) for key in entries for season in entries[key]]
            for _key, season in sorted(listed, key=lambda e: e[0] != self.owner(e[1].person)):
                owner = self.owner(season.person)
                both[owner] = self.combined(both.get(owner, ()), (season,))
        return both

    def parse(self, fields: Fields) -> dict[str, Seasons]:
        players = field(fields, "players", dict, {})
        listed = {key: tuple(map(_season, field(players, key, list))) for key in players}
        return self.merged(listed, {})

    def dump(self, value: dict[str, Seasons]) -> Fields:
        return {"players": {key: list(map(_fields, seasons)) for key, seasons in value.items()}}


def _season(entry: object) -> Season:
    season = Season(
        field(entry, "person", str),
        field(entry, "number", int),
        field(entry, "division", int),
        rules_from_code(field(entry, "rules", str)),
        tuple(field(entry, "members", str).split()),
        field(entry, "rival", int),
        field(entry, "begun", float),
        tuple(tuple(map(int, deal.split())) for deal in list_field(entry, "deals", str)),
    )
    size = len(season.members)
    if not (
        PLACEMENT <= season.division <= TOP_DIVISION
        and SMALL_FIELD_SIZE <= size <= FIELD_SIZE
        and 0 < season.rival <= size
        and all(map(character_named, season.members))
        and all(len(deal) == size + 1 for deal in season.deals)
    ):
        raise ValueError("a season does not fit its division or its members")
    return season


def _fields(season: Season) -> Fields:
    return season._asdict() | {
        "rules": rules_to_code(season.rules),
        "members": " ".join(season.members),
        "deals": [" ".join(map(str, deal)) for deal in season.deals],
    }
