"""What a match can ask of a person, and how each aim stands. The person always has seat 0."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from game.engine.cards import TWOS, Cards, parse_cards
from game.engine.events import Event, Happening
from game.engine.view import View
from game.i18n.language import _, ngettext
from game.i18n.names import place_name
from game.i18n.numbers import points_text

SEAT = 0
_LOW_CARDS = parse_cards(" ".join(rank + suit for rank in "34567" for suit in "SCDH"))


class Played(NamedTuple):
    """What the person has done in one game. The places and scores are empty until it is over."""

    plays: tuple[Cards, ...] = ()
    tricks: int = 0
    twos_beaten: int = 0
    went_out_on: Cards = 0
    left: Cards = 0
    places: tuple[int, ...] = ()
    scores: tuple[int, ...] = ()
    luck: int | None = None
    assisted: bool = False
    failed_call: bool = False
    """They called Sâm, and were stopped."""
    before_hint: "Played | None" = None
    """The game as it stood at its first hint."""


def played(view: View, events: Sequence[Event], luck: Sequence[int], assisted: bool) -> Played:
    """From the person's own view, so that no aim can tell them of a hidden card."""
    own = [event for event in events if event.seat == SEAT]
    laid = [event for event in own if event.kind in (Happening.LED, Happening.PLAYED)]
    plays = tuple(event.play.cards for event in laid if event.play)
    game = Played(
        plays,
        sum(event.kind is Happening.TRICK_WON and event.other == SEAT for event in own),
        sum(bool(event.beaten and not event.beaten.cards & ~TWOS) for event in laid),
        plays[-1] if plays and not view.hand else 0,
        assisted=assisted,
        failed_call=any(event.kind is Happening.SAM_FAILED for event in own),
    )
    if not (result := view.result):
        return game
    # No hand is unluckier than one that was beaten before it could be played.
    never_played = view.instant_win and result.winner != SEAT
    return game._replace(
        left=0 if view.instant_win else view.hand,
        places=view.earned_places,
        scores=result.scores,
        luck=0 if never_played else luck[SEAT] if luck else None,
    )


class Aim(NamedTuple):
    kind: str
    number: int = 0
    rival: str = ""
    """The name of the opponent whom it concerns. That is the one in the last seat."""


class Manner(Enum):
    """How an aim's figure is held against its number."""

    GAMES = auto()  # it counts games, and must reach the number
    REACH = auto()  # it must reach the number, at any moment
    LIMIT = auto()  # it must never pass the number
    POINTS = auto()  # the totals at the end decide


Games = Sequence[Played]


class AimKind(NamedTuple):
    manner: Manner
    words: Callable[[int], str]
    """For that number, which goes in as {n}."""
    figure: Callable[[Games], int]
    """For `POINTS`, of the games summed into one."""
    shown: slice | None = slice(None)
    """The games whose figure is shown as the match goes on. None for a feat, done or not."""


def _games_where(test: Callable[[tuple[int, ...]], bool]) -> Callable[[Games], int]:
    return lambda games: sum(test(game.places) for game in games if game.places)


def _best(figure: Callable[[Played], int]) -> Callable[[Games], int]:
    return lambda games: max(map(figure, games), default=0)


def _total(figure: Callable[[Played], int]) -> Callable[[Games], int]:
    return lambda games: sum(map(figure, games))


def _streak(games: Games) -> int:
    runs = groupby(game.places[:1] == (1,) for game in games)
    return max((len(list(run)) for won, run in runs if won), default=0)


def _rank(games: Games) -> int:
    return 1 + sum(score > games[0].scores[SEAT] for score in games[0].scores)


KINDS = {
    "wins": AimKind(
        Manner.GAMES,
        lambda n: _("Win a game") if n == 1 else _("Win {n} games"),
        _games_where(lambda places: places[SEAT] == 1),
    ),
    "top-two": AimKind(
        Manner.GAMES,
        lambda n: ngettext(
            "Come first or second in {n} game", "Come first or second in {n} games", n
        ),
        _games_where(lambda places: places[SEAT] <= 2),
    ),
    "outplay": AimKind(
        Manner.GAMES,
        lambda n: ngettext(
            "Finish above {name} in {n} game", "Finish above {name} in {n} games", n
        ),
        _games_where(lambda places: places[SEAT] < places[-1]),
    ),
    "streak": AimKind(Manner.REACH, lambda n: _("Win {n} games in a row"), _streak),
    "long-play": AimKind(
        Manner.REACH,
        lambda n: _("Play {n} or more cards at once"),
        _best(lambda game: max(map(int.bit_count, game.plays), default=0)),
        None,
    ),
    "long-finish": AimKind(
        Manner.REACH,
        lambda n: _("Go out with {n} or more cards at once"),
        _best(lambda game: game.went_out_on.bit_count()),
        None,
    ),
    "low-finish": AimKind(
        Manner.REACH,
        lambda n: _("Go out on a single card below 8"),
        _best(lambda game: game.went_out_on.bit_count() == 1 and game.went_out_on & _LOW_CARDS > 0),
    ),
    "five-cards": AimKind(
        Manner.REACH,
        lambda n: ngettext("Play {n} five-card hand", "Play {n} five-card hands", n),
        _total(lambda game: sum(cards.bit_count() == 5 for cards in game.plays)),
    ),
    "tricks": AimKind(
        Manner.REACH,
        lambda n: _("Take {n} tricks in one game"),
        _best(lambda game: game.tricks),
        slice(-1, None),
    ),
    "beat-two": AimKind(
        Manner.REACH, lambda n: _("Beat someone’s 2"), _best(lambda game: game.twos_beaten)
    ),
    "big-game": AimKind(
        Manner.REACH,
        lambda n: _("Score {n} or more in one game"),
        _best(lambda game: max((0, *game.scores[:1]))),
        None,
    ),
    "cards-left": AimKind(
        Manner.LIMIT,
        lambda n: _("Be left with {n} cards or fewer in all"),
        _total(lambda game: game.left.bit_count()),
    ),
    "never-last": AimKind(
        Manner.LIMIT,
        lambda n: _("Never come last"),
        _games_where(lambda places: places[SEAT] == max(places)),
    ),
    "no-twos-left": AimKind(
        Manner.LIMIT,
        lambda n: _("Never be left holding a 2"),
        _total(lambda game: (game.left & TWOS).bit_count()),
    ),
    "points": AimKind(
        Manner.POINTS,
        lambda n: _("End on {points} points or more"),
        lambda games: games[0].scores[SEAT],
    ),
    "ahead": AimKind(
        Manner.POINTS,
        lambda n: _("End with more points than {name}"),
        lambda games: games[0].scores[SEAT] - games[0].scores[-1],
    ),
    "rank": AimKind(
        Manner.POINTS,
        lambda n: _("End with the most points") if n == 1 else _("End in the top {n} on points"),
        _rank,
    ),
}


class AimStatus(NamedTuple):
    """How one aim stands."""

    met: bool | None
    """None while it may still go either way."""
    figure: str = ""


def aim_words(aim: Aim) -> str:
    words = KINDS[aim.kind].words(aim.number)
    return words.format(n=aim.number, name=aim.rival, points=points_text(aim.number))


def standing_of(aim: Aim, games: Games, length: int, head_start: int = 0) -> AimStatus:
    """In a match of `length` games, of which the last of `games` may be in progress."""
    kind, number = KINDS[aim.kind], aim.number
    finished = [game.scores for game in games if game.scores]
    to_come = length - len(finished)
    if kind.manner is Manner.POINTS:
        if not finished:
            return AimStatus(None)
        totals = [sum(scores) for scores in zip(*finished, strict=True)]
        totals[SEAT] += head_start
        figure = kind.figure([Played(scores=tuple(totals))])
        if aim.kind == "rank":
            return AimStatus(None if to_come else figure <= number, place_name(figure, len(totals)))
        return AimStatus(None if to_come else figure >= number, points_text(figure))
    figure, met = int(kind.figure(games)), None
    if kind.manner is Manner.LIMIT:
        met = False if figure > number else None if to_come else True
    elif figure >= number:
        return AimStatus(True)
    elif not to_come or (kind.manner is Manner.GAMES and figure + to_come < number):
        met = False
    if kind.shown is None or number < 2:
        return AimStatus(met)
    return AimStatus(met, f"{kind.figure(games[kind.shown])}/{number}")
