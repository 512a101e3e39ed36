"""What the characters say at the table, and when they keep quiet.

They go by the public events, the number of cards in each hand and the scores, so a line can tell
nobody anything about a hidden card.
"""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import product
from random import Random
from typing import NamedTuple

from game.characters import Character, character_at
from game.engine.beating import bomb_level
from game.engine.events import Event, Happening
from game.engine.rules import Rules
from game.engine.scoring import Result
from game.i18n.characters import words_of
from game.session.messages import MatchProgress, Update
from game.session.tells import MOVES, shows_habit, tip_paid_off

EVENING_SECONDS = 8 * 3600
MOST_IN_PLAY = 2
"""Lines in one game before its result, besides strangers saying who they are."""
STREAK, CLEAR_LEAD = 3, 2


class Cue(StrEnum):
    MEET = "meet"  # The person has never finished a game with them.
    HELLO = "hello"
    AHEAD = "ahead"  # They lead the person, by {mine} games to {yours}.
    BEHIND = "behind"
    HABIT = "habit"  # They have just played as their card says.
    FOUND_OUT = "found_out"  # A person has just profited by the tip on their card.
    CHOP = "chop"
    CHOPPED = "chopped"
    LAST_CARD = "last_card"
    WARN = "warn"  # A person has one card left.
    WON = "won"
    LOST = "lost"  # A person won.
    STREAK = "streak"  # A person won again, and again.
    STUNG = "stung"  # They alone lost the most.
    COMFORT = "comfort"  # A person alone lost the most.


_ODDS = {Cue.HABIT: 0.2, Cue.FOUND_OUT: 0.6, Cue.LAST_CARD: 0.15, Cue.WARN: 0.25}
_ODDS |= {Cue.WON: 0.5, Cue.LOST: 0.7, Cue.STUNG: 0.3, Cue.COMFORT: 0.3}
"""The chance that a character speaks on these cues. The others are rare, and always count."""
_MOODS = {Cue.CHOPPED: "surprised", Cue.WARN: "surprised", Cue.STREAK: "surprised"}
_MOODS |= {Cue.FOUND_OUT: "surprised"}
_MOODS |= {Cue.STUNG: "sad", Cue.COMFORT: "neutral", Cue.HABIT: "neutral", Cue.BEHIND: "neutral"}


class SpokenLine(NamedTuple):
    seat: int
    words: str
    mood: str
    cue: Cue


class Rivalry(NamedTuple):
    """A person's games with one character, and in how many each finished ahead of the other."""

    games: int
    yours: int
    mine: int


Rivalries = Callable[[str], Mapping[str, Rivalry] | None]
"""Gives a profile's rivalries by character, or None while they are still being read."""


class TableTalk:
    """Remembers what was said at every table, so that nobody repeats a line in one evening."""

    def __init__(self, rivalries: Rivalries, clock: Callable[[], float] = time.time) -> None:
        self.rivalries, self._clock = rivalries, clock
        self._said: dict[tuple[str, Cue, int], float] = {}

    def fresh_words(self, character: Character, cue: Cue, rng: Random) -> str:
        """A line that they have not said lately, or nothing once they have used them all."""
        lines, now = words_of(character).says.get(cue, []), self._clock()
        said = {key for key, when in self._said.items() if now - when < EVENING_SECONDS}
        fresh = [n for n in range(len(lines)) if (character.id, cue, n) not in said]
        if not fresh:
            return ""
        number = rng.choice(fresh)
        self._said[character.id, cue, number] = now
        return lines[number]


class Talk:
    """Decides who says what during one game."""

    def __init__(self, table_talk: TableTalk, progress: MatchProgress) -> None:
        self._table_talk, self._number = table_talk, progress.number
        self._cast = {n: c for n, seat in enumerate(progress.seats) if (c := character_at(seat))}
        self._people = {n: seat.profile for n, seat in enumerate(progress.seats) if not seat.bot}
        self._silent = set(self._cast)
        """Those who have yet to make a move."""
        self._spoken = 0
        for seat in self._cast:
            self._rivalry(seat)  # Start reading it now, so that it is ready by the first move.

    def in_play(self, update: Update, events: Sequence[Event]) -> SpokenLine | None:
        """A comment on the latest move, which made these events."""
        if update.done or not self._cast:
            return None
        rng = self._rng(update)
        for seat, cue in self._cues(update, events, rng):
            allowed = MOST_IN_PLAY if cue in (Cue.CHOP, Cue.CHOPPED, Cue.FOUND_OUT) else 1
            if (cue is Cue.MEET or self._spoken < allowed) and (line := self._say(seat, cue, rng)):
                self._spoken += 1
                return line
        return None

    def at_end(self, update: Update) -> SpokenLine | None:
        result, rng = update.view.result, self._rng(update)
        cues = self._last_cues(result, update, rng) if result else ()
        return next(filter(None, (self._say(seat, cue, rng) for seat, cue in cues)), None)

    def _rng(self, update: Update) -> Random:
        """A seed that depends only on public facts, yet differs from match to match."""
        played = [rivalry.games for seat in self._cast if (rivalry := self._rivalry(seat))]
        plays = [event.play.cards for event in update.story if event.play]
        return Random(f"{played} {self._number} {len(update.story)} {plays}")

    def _say(self, seat: int, cue: Cue, rng: Random) -> SpokenLine | None:
        if seat not in self._cast or rng.random() >= _ODDS.get(cue, 1):
            return None
        words = self._table_talk.fresh_words(self._cast[seat], cue, rng)
        if rivalry := self._rivalry(seat):
            words = words.format(mine=rivalry.mine, yours=rivalry.yours)
        return SpokenLine(seat, words, _MOODS.get(cue, "happy"), cue) if words else None

    def _rivalry(self, seat: int) -> Rivalry | None:
        """With several people at the table, nobody would know whose record was meant."""
        profile = next(iter(self._people.values())) if len(self._people) == 1 else ""
        rivalries = self._table_talk.rivalries(profile) if profile else None
        return None if rivalries is None else rivalries.get(self._cast[seat].id, Rivalry(0, 0, 0))

    def _cues(
        self, update: Update, events: Sequence[Event], rng: Random
    ) -> Iterator[tuple[int, Cue]]:
        """Who has something to say, the most important first."""
        counts, rules = update.view.counts, update.view.rules
        for event in events:
            if _is_chop(event, rules) and event.other is not None:
                yield from rng.sample([(event.seat, Cue.CHOP), (event.other, Cue.CHOPPED)], 2)
        for event in events:
            seat = event.seat
            if event.kind is Happening.LAST_CARD and seat in self._people:
                yield from ((n, Cue.WARN) for n in self._anyone(rng)[:1] if counts[n])
            elif event.kind is Happening.LAST_CARD:
                yield seat, Cue.LAST_CARD
            elif event.kind in MOVES and seat in self._silent:
                self._silent.remove(seat)
                # A game that is reopened has earlier moves, and they were greeted then.
                if _moves_by(seat, update.story) <= _moves_by(seat, events):
                    yield from self._greeting(seat, rng)
        if movers := [event.seat for event in events if event.kind in MOVES]:
            yield from self._tells(movers[-1], update)

    def _tells(self, mover: int, update: Update) -> Iterator[tuple[int, Cue]]:
        counts, story = update.view.counts, update.story
        for seat, person in product(self._cast, self._people):
            if tip_paid_off(self._cast[seat].tip, person, seat, story, counts):
                yield seat, Cue.FOUND_OUT
        if mover in self._cast and counts[mover]:
            spoken_of = list(self._cast[mover].habits.items())[:1]
            if any(shows_habit(*habit, story, counts, update.view.rules) for habit in spoken_of):
                yield mover, Cue.HABIT

    def _greeting(self, seat: int, rng: Random) -> Iterator[tuple[int, Cue]]:
        rivalry = self._rivalry(seat)
        if rivalry and not rivalry.games:
            yield seat, Cue.MEET
        elif self._people and self._number == 1 and rng.random() < 1 / (len(self._silent) + 1):
            lead = rivalry.mine - rivalry.yours if rivalry else 0
            if abs(lead) >= CLEAR_LEAD:
                yield seat, Cue.AHEAD if lead > 0 else Cue.BEHIND
            yield seat, Cue.HELLO

    def _last_cues(self, result: Result, update: Update, rng: Random) -> Iterator[tuple[int, Cue]]:
        sheet, winner, scores = update.progress.sheet, result.winner, result.scores
        anyone = self._anyone(rng)
        if winner in self._people:
            winners = [row.winner for row in sheet.rows[-STREAK:]]
            if winners == [sheet.seated[winner]] * STREAK:
                yield from ((seat, Cue.STREAK) for seat in anyone)
            if not update.view.instant_win:  # Nobody played well who won on the deal.
                yield from ((seat, Cue.LOST) for seat in anyone[:1])
        if scores.count(min(scores)) == 1 and len(scores) > 2:
            last = scores.index(min(scores))
            others = [(seat, Cue.COMFORT) for seat in anyone[:1]]
            yield from others if last in self._people else [(last, Cue.STUNG)]
        yield winner, Cue.WON

    def _anyone(self, rng: Random) -> list[int]:
        return rng.sample(list(self._cast), len(self._cast))


def _moves_by(seat: int, events: Sequence[Event]) -> int:
    return sum(event.kind in MOVES and event.seat == seat for event in events)


def _is_chop(event: Event, rules: Rules) -> bool:
    """Whether it is a chop, or a bomb on an ordinary play where the rules allow that."""
    answers = event.kind is Happening.PLAYED and event.play
    return event.kind is Happening.CHOPPED or bool(answers and bomb_level(answers, rules))
