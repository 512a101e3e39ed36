"""How soon a rating settles with par, beside the same games rated without it."""

from collections.abc import Sequence
from math import log, sqrt
from random import Random

from game.characters import roster
from game.engine.rules import Rules
from game.standing.par import STANDARD_FIELD
from game.standing.rating import PER_POINT, Entrant, Rating
from tools.league.pool import LEVELS, Deal
from tools.rating_check import MARKS, NORMAL, Game, course, settled, true_strength


def report(pool: Sequence[Deal], rules: Rules, careers: int, rng: Random) -> None:
    """The pool is of games against three Normals."""
    pool = [deal for deal in pool if not deal.instant]
    # Normal's own games on these deals measure how lucky the seat was, which is no one's skill.
    luck = true_strength([_game(deal, "normal") for deal in pool]) - NORMAL.value
    fields = [_field(deal) for deal in pool]
    for level in LEVELS:
        games = [_game(deal, level) for deal in pool]
        truth, raw = true_strength(games) - luck, true_strength(games)
        picks = [rng.choices(range(len(pool)), k=MARKS[-1]) for _ in range(careers)]
        drawn = [[games[n] for n in career] for career in picks]
        with_par = course(drawn, rules, truth, True, [[fields[n] for n in c] for c in picks])
        without = course(drawn, rules, raw, True)
        print(f"{level}: true strength {truth:.0f}")
        ways = ("with par", truth, with_par), ("without", raw, without)
        for name, aim, (mean, error, covered) in ways:
            # The two are rated against different bots, and so need not end at the same figure.
            wander = [
                sqrt(miss**2 - (at - aim) ** 2 + (at - mean[-1]) ** 2)
                for at, miss in zip(mean, error, strict=True)
            ]
            print(
                f"  {name:9} error {' '.join(f'{error[n - 1]:3.0f}' for n in MARKS)}"
                f" | near the truth from game {settled(error):3}"
                f" | ends at {mean[-1]:4.0f}, and is near that from game {settled(wander):3}"
                f" | inside its margin {sum(covered) / len(covered):.0%}"
            )
    print(f"these games fit SAME_CARDS = {_sharper(pool):.2f}")


def _game(deal: Deal, player: str) -> Game:
    seats = zip(deal.scores[player], deal.luck, strict=True)
    return tuple(Entrant(NORMAL, points, luck / 100) for points, luck in seats)


def _field(deal: Deal) -> Game:
    return tuple(Entrant(Rating(roster()[k].rating, 0), deal.scores[k][0]) for k in STANDARD_FIELD)


def _sharper(pool: Sequence[Deal]) -> float:
    """The slope of the log odds between a level and a member, over the gap in their strengths."""
    players = (*LEVELS, *STANDARD_FIELD)
    strength = {key: true_strength([_game(deal, key) for deal in pool]) for key in players}
    across = squares = 0.0
    for level in LEVELS:
        for key in STANDARD_FIELD:
            leads = [deal.scores[level][0] - deal.scores[key][0] for deal in pool]
            odds = (sum(lead > 0 for lead in leads) + 0.5) / (sum(lead < 0 for lead in leads) + 0.5)
            gap = PER_POINT * (strength[level] - strength[key])
            across, squares = across + log(odds) * gap, squares + gap * gap
    return across / squares
