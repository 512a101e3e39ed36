"""How soon a rating settles with par, beside the same games rated without it."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean, linear_regression, stdev

from game.characters import ratings, roster
from game.engine.rules import Rules
from game.standing.par import STANDARD_FIELD, field_rating
from game.standing.rating import Entrant, Rating, merit
from tools.league.pool import LEVELS, Deal, Table
from tools.rating_check import MARKS, NORMAL, Game, course, settled, true_strength

CAREERS = 200


def tables(pool: Sequence[Deal], rules: Rules, rng: Random) -> Iterator[Table]:
    """The pool is of games against three Normals."""
    pool = [deal for deal in pool if not deal.instant]
    head = "Player", "Strength", "Ends at, with par", "Games to settle with par", "Without", "Saved"
    yield [head, *(_settling(pool, rules, level, rng) for level in LEVELS)]
    yield _noise(pool)


def _settling(pool: Sequence[Deal], rules: Rules, level: str, rng: Random) -> Sequence[object]:
    games, fields = [_game(deal, level) for deal in pool], [_field(deal, rules) for deal in pool]
    # Normal's own games on these deals measure how lucky the seat was, which is no one's skill.
    luck = true_strength([_game(deal, "normal") for deal in pool]) - NORMAL.value
    raw = true_strength(games)
    picks = [rng.choices(range(len(pool)), k=MARKS[-1]) for _ in range(CAREERS)]
    drawn = [[games[n] for n in career] for career in picks]
    with_par = course(drawn, rules, raw - luck, True, [[fields[n] for n in c] for c in picks])
    sooner, later = settled(with_par.error), settled(course(drawn, rules, raw, True).error)
    ends = round(raw - luck), round(with_par.mean[-1])
    return level.title(), *ends, sooner, later, f"{1 - sooner / later:.0%}".replace("-", "−")


def _game(deal: Deal, player: str) -> Game:
    seats = zip(deal.scores[player], deal.luck, strict=True)
    return tuple(Entrant(NORMAL, points, luck / 100) for points, luck in seats)


def _field(deal: Deal, rules: Rules) -> Game:
    strengths = (field_rating(roster()[key].rating, rules) for key in STANDARD_FIELD)
    members = zip(strengths, STANDARD_FIELD, strict=True)
    return tuple(Entrant(Rating(rating, 0), deal.scores[key][0]) for rating, key in members)


def _noise(pool: Sequence[Deal]) -> Table:
    """For each way to score a game, its spread over how much it rises with a player's rating."""
    players = list(pool[0].scores)
    hands = [merit(d.luck[0] / 100) - fmean(merit(n / 100) for n in d.luck[1:]) for d in pool]

    def ahead(own: int, others: Sequence[int]) -> float:
        return fmean((own > other) - (own < other) for other in others)

    def points(player: str) -> list[float]:
        return [deal.scores[player][0] for deal in pool]

    def at_the_table(player: str) -> list[float]:
        duels = [ahead(deal.scores[player][0], deal.scores[player][1:]) for deal in pool]
        worth = linear_regression(hands, duels).slope
        return [duel - worth * hand for duel, hand in zip(duels, hands, strict=True)]

    def against(compare: Callable[[int, Sequence[int]], float], player: str) -> list[float]:
        field = [key for key in STANDARD_FIELD if key != player]
        return [compare(d.scores[player][0], [d.scores[key][0] for key in field]) for d in pool]

    def spread(score: Callable[[str], list[float]]) -> int:
        scores, strengths = list(map(score, players)), [ratings()[each] for each in players]
        rise = linear_regression(strengths, list(map(fmean, scores))).slope
        return round(fmean(map(stdev, scores)) / rise)

    ways: dict[str, Callable[[str], list[float]]] = {
        "Its points": points,
        "Duels at the table, allowing for the hand (the rating without par)": at_the_table,
        "Its points less par": lambda player: against(lambda own, f: own - fmean(f), player),
        "Duels with the field (the rating with par)": lambda player: against(ahead, player),
    }
    rows = [(name, spread(score)) for name, score in ways.items()]
    head = "A game is scored by", "Its error, in rating points", "Games needed, against the first"
    return [head, *((name, error, f"{(error / rows[0][1]) ** 2:.0%}") for name, error in rows)]
