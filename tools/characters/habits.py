"""Shows that each character has the habits on its card, and exits 1 if one does not show.

A character and its plain level take two seats each, in the game of its stop. A habit is the share
of its chances at which a bot does something, counted from the engine's view of the game. It must
also be there for an onlooker to see, in four games of five.
"""

import argparse
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import inf, sqrt
from multiprocessing import Pool
from typing import NamedTuple

from game.ai.arena.table import CHARACTER, Bot, Table
from game.ai.arena.tournament import dealt_for
from game.ai.guards import certain_wins
from game.characters import Character, roster
from game.cli.characters import read_character
from game.engine.beating import bomb_level
from game.engine.cards import ACE, TWOS, Cards, cards_in, of_rank, rank_of
from game.engine.events import Event
from game.engine.moves import Kind, Move
from game.engine.record import Game
from game.engine.replay import steps
from game.engine.rules import parse_rules
from game.engine.state import State
from game.engine.view import View, legal_plays
from game.session.tells import MOVES, shows_habit

_EFFORT = 0.02
"""Expert's. A short search goes more by the network in pricing a habit, but is far quicker."""
_Z, _MOST_GAMES = 1.96, 0.8


def _spends(rank: Cards, view: View, move: Move) -> bool | None:
    chance = view.table and (view.hand & ~(rank | TWOS)).bit_count() > 3
    chance = chance and any(play.cards & rank for play in legal_plays(view))
    return bool(move.cards & rank) if chance else None


def _bombs(view: View, move: Move) -> bool | None:
    bombs = [play.cards for play in legal_plays(view) if bomb_level(play, view.rules)]
    return move.cards in bombs if bombs and view.table else None


def _passes(view: View, move: Move) -> bool | None:
    return move.kind is Kind.PASS if view.table and legal_plays(view) else None


def _passes_early(view: View, move: Move) -> bool | None:
    return _passes(view, move) if min(view.counts) >= 7 else None


def _leads_longest(view: View, move: Move) -> bool | None:
    longest = max(play.size for play in legal_plays(view)) if view.leading else 0
    return move.cards.bit_count() == longest if 1 < longest < view.hand.bit_count() else None


def _leads_a_single(view: View, move: Move) -> bool | None:
    return None if _leads_longest(view, move) is None else move.cards.bit_count() == 1


def _leads_a_pair(view: View, move: Move) -> bool | None:
    chance = view.leading and any(play.size == 2 for play in legal_plays(view))
    return move.cards.bit_count() == 2 if chance and view.hand.bit_count() > 2 else None


def _leads_from(end: Callable[[Iterable[int]], int], view: View, move: Move) -> bool | None:
    ranks = {rank_of(card) for card in cards_in(view.hand & ~TWOS)}
    return bool(move.cards & of_rank(end(ranks))) if view.leading and len(ranks) > 1 else None


def _takes_a_certain_win(view: View, move: Move) -> bool | None:
    """Only one that takes counting: it is not certain to a player who forgets earlier tricks."""
    if view.hand.bit_count() > 8 or not (wins := certain_wins(view)):
        return None
    on_show = sum(laid.play.cards for laid in view.pile)
    if certain_wins(view._replace(played=tuple(cards & on_show for cards in view.played))):
        return None
    choices = len(legal_plays(view))
    return move.cards in [win.cards for win in wins] if len(wins) < choices else None


def _answers_with(extreme: Callable[[Iterable[int]], int], view: View, move: Move) -> bool | None:
    plays = (p for p in legal_plays(view) if not (p.cards & TWOS or bomb_level(p, view.rules)))
    powers = {play.cards: play.power for play in plays} if view.table else {}
    choice = len(set(powers.values())) > 1
    return powers.get(move.cards) == extreme(powers.values()) if choice else None


class Sign(NamedTuple):
    """Something that an onlooker could count, and whether the habit makes it more common."""

    words: str
    seen: Callable[[View, Move], bool | None]
    """None where there was no chance of it."""
    more: bool


def sign_of(habit: str, value: float) -> Sign:
    up = value > 0
    return {
        "hoards_twos": Sign("Answers with a 2 early", partial(_spends, TWOS), not up),
        "hoards_aces": Sign("Answers with an ace early", partial(_spends, of_rank(ACE)), not up),
        "leads_pairs": Sign("Leads a pair", _leads_a_pair, up),
        "leads_high": Sign(
            f"Leads its {'highest' if up else 'lowest'}",
            partial(_leads_from, max if up else min),
            True,
        ),
        "loves_bombs": Sign("Answers with a bomb", _bombs, up),
        "holds_back": Sign("Passes early by choice", _passes_early, True)
        if up
        else Sign("Passes by choice", _passes, False),
        "leads_long": Sign("Leads its longest play", _leads_longest, True)
        if up
        else Sign("Leads a single", _leads_a_single, True),
        "memory": Sign("Takes a win that needs counting", _takes_a_certain_win, value > 0.5),
        "plays_high": Sign("Answers with its highest", partial(_answers_with, max), True)
        if up
        else Sign("Answers with its lowest", partial(_answers_with, min), True),
    }[habit]


class Watched(Bot):
    def __init__(self, name: str, signs: list[Sign]) -> None:
        super().__init__(name, _EFFORT)
        self.seen: dict[Sign, list[bool]] = {sign: [] for sign in signs}

    def move(self, view: View, seed: int, sam: bool = False) -> Move:
        move = super().move(view, seed, sam)
        for sign, seen in self.seen.items():
            if not sam and (shown := sign.seen(view, move)) is not None:
                seen.append(shown)
        return move


class Share(NamedTuple):
    value: float
    pulls: list[float]
    """How far each deal moves it. The chances in one deal are related, so errors are over deals."""


def share_of(deals: list[list[bool]]) -> Share:
    chances = sum(map(len, deals))
    if not chances:
        return Share(0, [inf] * len(deals))
    value = sum(map(sum, deals)) / chances
    return Share(value, [(sum(seen) - value * len(seen)) / chances for seen in deals])


class Finding(NamedTuple):
    character: Character
    sign: Sign
    own: float
    plain: float
    margin: float
    """Half of the 95% interval of the difference."""

    @property
    def shows(self) -> bool:
        return (self.own - self.plain) * (1 if self.sign.more else -1) > self.margin


class Portrait(NamedTuple):
    findings: list[Finding]
    seen_in: float
    """Of the games in which they played a card, the share where an onlooker saw a habit."""


def seen_by_seat(character: Character, ended: State) -> dict[int, bool]:
    """For each seat that played, whether any move looked like one of the character's habits."""
    seen, story = dict[int, bool](), list[Event]()
    for state, events in steps(ended.rules, Game(ended.dealt, ended.leader, ended.moves)):
        story += events
        counts = [hand.bit_count() for hand in state.hands]
        for seat in (event.seat for event in events if event.kind in MOVES):
            seen[seat] = seen.get(seat, False) or any(
                shows_habit(*habit, story, counts, ended.rules)
                for habit in character.habits.items()
            )
    return {seat: shown for seat, shown in seen.items() if ended.has_played(seat)}


def measure(character: Character, deals: int, seed: int) -> Portrait:
    signs = [sign_of(*habit) for habit in character.habits.items()]
    rules, tables, seen = parse_rules(character.rules), [], list[bool]()
    for number in range(deals):
        pair = [Watched(name, signs) for name in (CHARACTER + character.key, character.level)]
        dealt, luck = dealt_for(rules, 4, f"{seed} {number}")
        for turn, bots in enumerate((pair * 2, pair[::-1] * 2)):
            seats = seen_by_seat(character, Table(dealt, bots, luck).play())
            seen += [shown for seat, shown in seats.items() if seat % 2 == turn]
        tables.append(pair)

    def findings() -> Iterator[Finding]:
        for sign in signs:
            own, plain = (share_of([pair[n].seen[sign] for pair in tables]) for n in (0, 1))
            error = sqrt(sum((a - b) ** 2 for a, b in zip(own.pulls, plain.pulls, strict=True)))
            yield Finding(character, sign, own.value, plain.value, _Z * error)

    return Portrait(list(findings()), sum(seen) / len(seen))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.characters.habits", description=__doc__)
    add = parser.add_argument
    add("characters", nargs="*", type=read_character, metavar="ID", help="default: all")
    add("--deals", type=int, default=200)
    add("--seed", type=int, default=1)
    add("--jobs", type=int, default=os.cpu_count() or 1)
    args = parser.parse_args()
    print("| Character | Habit | Theirs | Plain level | Difference | Seen in |")
    print("|---" * 6 + "|")
    missing = []
    with Pool(args.jobs) as pool:
        play = partial(measure, deals=args.deals, seed=args.seed)
        for findings, seen_in in pool.imap(play, args.characters or roster().values()):
            for each in findings:
                gap = f"{100 * (each.own - each.plain):+.0f} ± {100 * each.margin:.0f}"
                cells = each.character.name, each.sign.words, f"{each.own:.0%}", f"{each.plain:.0%}"
                print(
                    "|",
                    " | ".join((*cells, gap.replace("-", "−"), f"{seen_in:.0%}")),
                    "|",
                    flush=True,
                )
                missing += [] if each.shows else [f"{each.character.name}: {each.sign.words}"]
            if seen_in < _MOST_GAMES:
                missing.append(f"{findings[0].character.name}: in four games of five")
    for habit in missing:
        print(f"Not shown: {habit}", file=sys.stderr)
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
