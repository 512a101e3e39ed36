"""Learns the weights of the clues by which Expert reads the other hands.

The quick network plays against plain players. At moments in each game the true deal is set against
one with a few cards swapped, and a logistic model learns to tell which is which.
"""

from array import array
from pathlib import Path

import numpy as np

from game.ai.kernel.beliefs import CLUES, ClueList, History, find_clues, swap_cards
from game.ai.kernel.deals import Dealer, Rng
from game.ai.kernel.game import Game
from game.ai.kernel.layers import Units
from game.ai.kernel.playout import Player
from game.ai.trials import NAT
from game.ai.weights import FAMILIES, family_of, write_weights
from tools.train.learner import Floats, whole_numbers
from tools.train.tables import Tables

_SLIP = 25
"""One move in this many is random, so that no choice is ever taken as proof."""


class _Examples:
    """Rows of clues for and against, of which each should add up to more than nothing."""

    def __init__(self) -> None:
        self.clues, self.signs, self.ends = array("h"), array("b"), array("i", [0])

    def add(self, favoured: list[int], rejected: list[int]) -> None:
        if favoured != rejected:
            self.clues.extend(favoured + rejected)
            self.signs.frombytes(b"\x01" * len(favoured) + b"\xff" * len(rejected))
            self.ends.append(len(self.clues))

    def fit(self, batch: int = 1000, steps: int = 2500) -> Floats:
        """Logistic regression by Adagrad."""
        clues, signs, ends = np.array(self.clues), np.array(self.signs), np.array(self.ends)
        weights, squares = np.zeros(CLUES), np.ones(CLUES)
        batches = max(1, (len(ends) - 1) // batch)
        for step in range(steps):
            edges = ends[step % batches * batch :][: batch + 1]
            seen, sign = clues[edges[0] : edges[-1]], signs[edges[0] : edges[-1]]
            margins = np.add.reduceat(weights[seen] * sign, edges[:-1] - edges[0])
            pulls = np.repeat(1 / (1 + np.exp(margins)), np.diff(edges)) * sign
            slope = np.bincount(seen, pulls, CLUES) - 2 * weights / batches
            squares += slope * slope
            weights += 0.4 * (1 - step / steps) * slope / np.sqrt(squares)
        return weights.astype(np.float32)


def learn_clues(quick_rows: list[list[Units]], games: int, seed: int, folder: Path) -> None:
    tables = Tables(seed)
    examples = [[_Examples() for _ in range(3)] for _ in FAMILIES]
    players = [Player(rows) for rows in quick_rows]
    for number in range(games):
        game = tables.next_game()
        family = family_of(game.ruleset)
        _watch(game, players[family], number % 4 == 0, examples[family], tables.rng)
    for name, (skilled, plain, manner) in zip(FAMILIES, examples, strict=True):
        fitted = np.concatenate([skilled.fit(), plain.fit(), manner.fit()])
        write_weights(folder, f"clues-{name}", whole_numbers(fitted, NAT))


def _watch(game: Game, player: Player, plain: bool, examples: list[_Examples], rng: Rng) -> None:
    history = History(game.players)
    while not game.over:
        if rng.below(12) == 0:
            _compare(game, history, examples[plain], rng)
            # Plain games are a quarter of all, and the two manners must be seen equally often.
            if plain or rng.below(3) == 0:
                shown = _clues(game, history, game.after(game.turn), 0)
                examples[2].add(*((shown, []) if plain else ([], shown)))
        if rng.below(_SLIP) == 0:
            moves = game.moves(False)
            cards = moves[rng.below(len(moves))]
        else:
            cards = player.choose(game, plain)
        history.play(game, game.turn, cards)


def _compare(game: Game, history: History, examples: _Examples, rng: Rng) -> None:
    pool = game.unplayed & ~game.seats[game.turn].hand
    dealer = Dealer(game, game.turn, [0] * game.players, pool)
    for _ in range(2):
        other = game.copy()
        true, false = [], []
        for number in swap_cards(dealer, other, rng):
            true += _clues(game, history, number, game.seats[number].hand)
            false += _clues(game, history, number, other.seats[number].hand)
        examples.add(true, false)


def _clues(game: Game, history: History, number: int, hand: int) -> list[int]:
    found = ClueList()
    find_clues(found, game.ruleset, history.choices[number], hand)
    return found.clues
