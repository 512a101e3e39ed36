"""Run a duplicate tournament: every deal is played with each bot in each seat."""

import argparse
import contextlib
import json
import math
import os
import shutil
import sys
import time
from pathlib import Path

from game.ai.arena.table import BUILT_IN, CHARACTER, words_of
from game.ai.arena.tournament import (
    Dealt,
    Mean,
    Standings,
    Tournament,
    WorkerDied,
    play_tournament,
    unwinding_on_signals,
)
from game.ai.weights import WeightsError
from game.cli.characters import read_character
from game.cli.errors import BadInput, complain
from game.cli.numbers import add_effort_argument, effort_of, within
from game.cli.rules_argument import add_rules_argument
from game.engine.record import MAX_PLAYERS, MIN_PLAYERS
from game.engine.rules import Rules, quoted

_PROGRAM = "tienlen arena"
_FORFEITS_TOLD = 20
_INTERRUPTED = 130


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rules_argument(parser)
    add = parser.add_argument
    add("--deals", type=within(int, 1, 10**7), default=100, metavar="N", help="default: 100")
    add(
        "--players",
        type=within(int, MIN_PLAYERS, MAX_PLAYERS),
        metavar="N",
        help="fill the table up to N seats with the last bot",
    )
    add("--seed", type=int, metavar="N", help="repeat the same deals and choices")
    add_effort_argument(parser)
    add(
        "--timeout",
        type=within(float, 0.01, 3600),
        default=10.0,
        metavar="S",
        help="seconds that an outside bot may take over a move (default: 10)",
    )
    add("--jobs", type=within(int, 1, 60), metavar="N", help="processes (default: one a core)")
    add("--json", action="store_true", help="print the results as one line of JSON")
    add(
        "bots",
        nargs="+",
        metavar="BOT",
        help=f"one for each seat: {', '.join(BUILT_IN)}, {CHARACTER}ID, or a command in quotes",
    )


def run(args: argparse.Namespace) -> int:
    if args.rules.cheating:
        raise BadInput("the bot protocol does not carry cheating; add cheating=false to the rules")
    seed = int.from_bytes(os.urandom(4)) if args.seed is None else args.seed
    bots = _seating(args.bots, args.players)
    tournament = Tournament(args.rules, bots, args.deals, seed, effort_of(args), args.timeout)
    standings, progress, status = Standings(bots), _Progress(tournament), 0
    try:
        deals = play_tournament(tournament, args.jobs or _cores())
        with unwinding_on_signals(), contextlib.closing(deals):
            for dealt in deals:
                standings.add_deal(dealt.showings)
                progress.note(dealt)
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except (WorkerDied, WeightsError) as error:
        raise BadInput(str(error)) from None
    finally:
        progress.clear()
    if progress.done:
        played = tournament._replace(deals=progress.done)
        print(_as_json(played, standings) if args.json else _as_text(played, standings))
    return status


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(usable or 1, 60)


def _seating(named: list[str], players: int | None) -> tuple[str, ...]:
    bots = [_checked(bot) for bot in named]
    if players and len(bots) > players:
        raise BadInput(f"{len(bots)} bots do not fit {players} seats")
    bots += bots[-1:] * ((players or 0) - len(bots))
    if not MIN_PLAYERS <= len(bots) <= MAX_PLAYERS:
        raise BadInput(f"name {MIN_PLAYERS} to {MAX_PLAYERS} bots, one a seat, not {len(bots)}")
    return tuple(bots)


def _checked(bot: str) -> str:
    if bot.strip().lower() in BUILT_IN:
        return bot.strip().lower()
    if bot.strip().lower().startswith(CHARACTER):
        return CHARACTER + read_character(bot.partition(":")[2]).key
    try:
        words = words_of(bot)
    except ValueError as error:
        raise BadInput(f"cannot read the command {quoted(bot)}: {str(error).lower()}") from None
    if words and shutil.which(words[0]):
        return bot
    if words and Path(words[0]).is_file():
        advice = 'make it executable and give its path, or name its interpreter: "python3 bot.py"'
        raise BadInput(f"{quoted(words[0])} cannot be run as it is; {advice}")
    from difflib import get_close_matches

    near = get_close_matches(bot[:40].lower(), BUILT_IN, n=1)
    advice = f"did you mean {near[0]}?" if near else f"the levels are {', '.join(BUILT_IN)}"
    raise BadInput(f"{quoted(bot)} is neither a level nor a program that can be run; {advice}")


class _Progress:
    """Tells of forfeits and of the deals done, on standard error."""

    def __init__(self, tournament: Tournament) -> None:
        self._rules: Rules = tournament.rules
        self._deals, self.done, self._forfeits = tournament.deals, 0, 0
        self._began = self._shown = time.monotonic()
        self._live, self._width = sys.stderr.isatty(), 0

    def note(self, dealt: Dealt) -> None:
        self.done += 1
        self._tell_forfeits(dealt)
        now = time.monotonic()
        if now - self._shown < (0.2 if self._live else 10):
            return
        self._shown = now
        left = (now - self._began) / self.done * (self._deals - self.done)
        line = f"{self.done:,} of {self._deals:,} deals, about {left:,.0f} s to go"
        self.clear()
        print(line, end="" if self._live else "\n", file=sys.stderr, flush=True)
        self._width = len(line) if self._live else 0

    def clear(self) -> None:
        if self._width:
            print("\r" + " " * self._width, end="\r", file=sys.stderr, flush=True)
        self._width = 0

    def _tell_forfeits(self, dealt: Dealt) -> None:
        for bot, _, _, _, fault in dealt.showings:
            if fault is None or self._forfeits > _FORFEITS_TOLD:
                continue
            self._forfeits += 1
            self.clear()
            if self._forfeits > _FORFEITS_TOLD:
                complain(_PROGRAM, "further forfeits are only counted")
                return
            cause = fault.cause
            if not isinstance(cause, str):
                from game.i18n.verdicts import state_refusal

                cause = f"moved illegally: {state_refusal(cause, self._rules)}"
            where = f"deal {dealt.number + 1}, seat {fault.seat}, move {fault.move}"
            complain(_PROGRAM, f"{bot} forfeits ({where}): it {cause}")


def _as_text(tournament: Tournament, standings: Standings) -> str:
    def shown(mean: Mean, scale: int, digits: int, sign: str = "") -> str:
        error = f"{mean.error * scale:.{digits}f}" if math.isfinite(mean.error) else "?"
        return f"{mean.value * scale:{sign}.{digits}f} ± {error}"

    rows = [("Bot", "Seats", "Wins %", "Points a game", "ms a move", "Slowest ms", "Forfeits")]
    for bot, each in standings.items():
        figures = shown(each.wins, 100, 1), shown(each.points, 1, 2, "+")
        times = shown(each.seconds, 1000, 2), f"{each.slowest * 1000:.1f}"
        rows.append((bot, str(tournament.bots.count(bot)), *figures, *times, str(each.forfeits)))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for name, *cells in rows
    ]
    games = tournament.deals * len(tournament.bots)
    deals = f"{tournament.deals:,} {'deal' if tournament.deals == 1 else 'deals'}"
    heading = f"{deals}, {games:,} games, seed {tournament.seed}; ± is one standard error"
    return "\n".join([heading, *lines])


def _as_json(tournament: Tournament, standings: Standings) -> str:
    def pair(name: str, mean: Mean) -> dict[str, float | None]:
        return {name: mean.value, f"{name}_error": mean.error if mean.count > 1 else None}

    bots = [
        {"bot": bot, "seats": tournament.bots.count(bot), "forfeits": each.forfeits}
        | pair("wins", each.wins)
        | pair("points", each.points)
        | pair("seconds", each.seconds)
        for bot, each in standings.items()
    ]
    return json.dumps({"deals": tournament.deals, "seed": tournament.seed, "bots": bots})
