"""Everywhere that a player can be sent. A screen or a mode names one, and the router opens it."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:  # The menu is up before the engine is loaded.
    from game.engine.deal_code import Deal
    from game.engine.record import Goal, Record, Seat
    from game.engine.record_json import Checked
    from game.engine.rules import Rules
    from game.engine.scoring import Result
    from game.engine.themes import Theme


class Place(Enum):
    MENU = auto()
    AWAY_FROM_TABLE = auto()  # back to wherever the table was opened from
    LAST_TABLE = auto()
    CONTINUE = auto()
    SETUP = auto()
    EVENING = auto()  # the one in progress, or a new one
    PHONES = auto()  # handing the open table's seats to phones, or the evening's code
    STANDINGS = auto()  # of the evening in progress
    EVENINGS = auto()  # the past ones
    SEATS = auto()  # for the next game of the match in play
    LEARN = auto()
    LESSONS = auto()
    NEXT_LESSON = auto()
    COURSE = auto()
    PUZZLES = auto()
    DAILY = auto()
    PRACTICE = auto()
    NEXT_EXERCISE = auto()
    DEAL_CODE = auto()
    RULES = auto()
    STANDING = auto()  # the record of whoever is playing, of which the next two are parts
    HISTORY = auto()
    STATISTICS = auto()
    PLAYERS = auto()
    CHARACTERS = auto()
    SETTINGS = auto()
    TABLE_SETTINGS = auto()
    ABOUT = auto()
    BACKUPS = auto()


class NewMatch(NamedTuple):
    rules: Rules
    seats: tuple[Seat, ...]
    goal: Goal
    rated: bool = False


class Welcome(NamedTuple):
    """Sets up a newcomer's first table, without dealing."""

    name: str
    preset: str


class Person(NamedTuple):
    """Back to the menu, as that person."""

    profile: str


class AtTheMenu(NamedTuple):
    """Back to the menu for something that no table may stay open through."""

    then: Callable[[], object]


class RemovePerson(NamedTuple):
    profile: str


class MergePerson(NamedTuple):
    profile: str


class OfferBack(NamedTuple):
    """Asks whether a newcomer is this person, who was removed."""

    profile: str
    then: Callable[[bool], object]
    """Is told whether they were brought back."""


class CharacterCard(NamedTuple):
    id: str


class InviteCharacter(NamedTuple):
    """A new game to set up, with that character at the table."""

    id: str


class PlayOn(NamedTuple):
    """A new match from a record's last move. It is never rated."""

    record: Record
    results: tuple[Result | None, ...] | None = None
    """Those of its games, if they are known."""


class Resume(NamedTuple):
    match_id: str


class OpenRecord(NamedTuple):
    """A record from a file, which may be someone else's."""

    match: Checked


Announce = Callable[[int, str], object]
"""Is told a seat, and the link that claims it."""


class PlayOnPhones(NamedTuple):
    """From a record's last move, with every person's seat waiting for a phone."""

    record: Record
    announce: Announce


class EveningOnPhones(NamedTuple):
    """The evening, for a program that needs the link in its code."""

    announce: Callable[[str], object]


class PlayHand(NamedTuple):
    """A new match that begins with the deal of a record's last game, played from that seat."""

    record: Record
    seat: int


class TryAgain(NamedTuple):
    """Practice at a record's last game from that seat, after so many of its moves."""

    record: Record
    seat: int
    moves: int


class FriendsDeal(NamedTuple):
    deal: Deal
    seat: int


class TodaysDeal(NamedTuple):
    preset: str


class TodaysField(NamedTuple):
    """How the field played a daily deal that the person has finished."""

    match_id: str
    slowly: bool = True
    person: str = ""
    """Whose, if not that of whoever is playing."""


class DailyPage(NamedTuple):
    """The page of today's deal, open at one of its games."""

    preset: str


class League(NamedTuple):
    """The season in play, and over it any results that have not been seen."""

    person: str = ""
    """Whose, if not that of whoever is playing."""


class LeagueTable(NamedTuple):
    """The season's next deal."""


DuplicatePlace = League | LeagueTable | TodaysField


class LessonTable(NamedTuple):
    id: str
    aside: bool = False
    """It was taken on the way to something else, and leads only back there."""


class StrategyTable(NamedTuple):
    """The strategy course's lesson on a theme."""

    theme: Theme


class PuzzleTable(NamedTuple):
    id: str
    theme: Theme | None = None
    """The puzzles that follow keep to it."""


class OwnMistakes(NamedTuple):
    """The next of a person's exercises on a theme, due or not."""

    theme: Theme
    done: frozenset[str] = frozenset()


class ThemePage(NamedTuple):
    """A theme's lesson, its puzzles and the person's own mistakes."""

    theme: Theme


LearningPlace = LessonTable | StrategyTable | PuzzleTable | OwnMistakes | ThemePage


class Journey(NamedTuple):
    """The map, and over it any result that has not been seen."""

    person: str = ""
    """Whose, if not that of whoever is playing."""


class JourneyTable(NamedTuple):
    challenge: str


class Replay(NamedTuple):
    """Of a record's last game, as are the two below."""

    record: Record
    seat: int


class Review(NamedTuple):
    record: Record
    seat: int | None = None
    """Without one, a game of several people starts by asking whose moves to grade."""


class Watch(NamedTuple):
    """A game that shows a seat's mistake being punished, from move `start` on."""

    punished: Record
    seat: int
    start: int
    words: str
    better: Record | None = None
    """The same deal with a better move in its place."""
    table: str = ""
    """Where the real game was played, if not at the chosen table."""


class WatchStored(NamedTuple):
    """A game in history, from that person's seat."""

    match_id: str
    number: int
    profile: str


RecordPart = Literal["rating", "achievements", "statistics", "rivals", "history"]


class StandingPage(NamedTuple):
    """A part of someone's record. Given an achievement or an unfinished match, it opens on that."""

    profile: str = ""
    achievement: str = ""
    part: RecordPart = "rating"
    unfinished: str = ""


class DealPage(NamedTuple):
    record: Record
    seat: int


class RulesPage(NamedTuple):
    rules: Rules


class RuleSheet(NamedTuple):
    rules: Rules
    large_print: bool = False


class DroppedFile(NamedTuple):
    path: str


Destination = (
    Place
    | NewMatch
    | DailyPage
    | Welcome
    | Person
    | AtTheMenu
    | RemovePerson
    | MergePerson
    | OfferBack
    | CharacterCard
    | InviteCharacter
    | PlayOn
    | Resume
    | OpenRecord
    | PlayOnPhones
    | EveningOnPhones
    | PlayHand
    | TryAgain
    | FriendsDeal
    | TodaysDeal
    | DuplicatePlace
    | LearningPlace
    | Journey
    | JourneyTable
    | Replay
    | Review
    | Watch
    | WatchStored
    | StandingPage
    | DealPage
    | RulesPage
    | RuleSheet
    | DroppedFile
)


def record_shown(to: Destination) -> Record | None:
    """The record whose cards a destination would give away."""
    if isinstance(to, PlayOn | PlayOnPhones | PlayHand | TryAgain | Replay | Review | DealPage):
        return to.record
    return to.match.record if isinstance(to, OpenRecord) else None


def closes_tables(to: Destination) -> bool:
    """Whether it takes the place of whatever is open. Learn's tables are known only once made."""
    pages = Person | AtTheMenu | DuplicatePlace | Journey
    tables = NewMatch | PlayOn | PlayOnPhones | PlayHand | FriendsDeal | TodaysDeal | JourneyTable
    return to in (Place.MENU, Place.LAST_TABLE) or isinstance(to, pages | tables)
