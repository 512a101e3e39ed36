"""A puzzle in words: its name, what it asks, and what it teaches."""

from game.ai.coach.puzzles import Idea, Puzzle, all_puzzles
from game.ai.coach.solver import Goal
from game.i18n.language import N_, _
from game.i18n.learn.themes import theme_advice, theme_name

_GOALS = {
    Goal.FIRST: (
        N_("Win for sure"),
        N_("Only one move is sure to win, whoever holds what. Find it."),
    ),
    Goal.SECOND: (
        N_("Save second place"),
        N_("First place has gone. Only one move makes sure of second."),
    ),
    Goal.ROT: (
        N_("Escape rot"),
        N_("Only one move is sure to rid you of every 2 and bomb in time, unchopped."),
    ),
    Goal.FREEZE: (
        N_("Avoid freezing"),
        N_("You have not played a card. Get in, and make sure of at least second place."),
    ),
}
_MORALS = {
    Idea.KEEP_THE_LEAD: N_("Play what nobody can beat first. Your last play need not win."),
    Idea.COUNT_THEIR_CARDS: N_("Higher cards were out, but nobody held enough cards to use them."),
    Idea.SPLIT: N_("Sometimes a combination is worth more in pieces."),
    Idea.LOW_FIRST: N_("A weak lead is safe while you hold the means to win the lead back."),
    Idea.GO_HIGH: N_("The cheapest answer is not always right. Shut them out while you can."),
    Idea.LURE: N_("You could afford to be beaten, because you kept an answer to their answer."),
    Idea.WAIT: N_("Having an answer does not mean that you should play it."),
    Idea.BOMB: N_("A bomb wins the lead only once, so plan the ending around it."),
}


def puzzle_number(puzzle: Puzzle) -> int:
    return all_puzzles(puzzle.preset).index(puzzle) + 1


def puzzle_name(puzzle: Puzzle) -> str:
    return _("Puzzle {number}").format(number=puzzle_number(puzzle))


def goal_name(goal: Goal) -> str:
    return _(_GOALS[goal][0])


def goal_task(goal: Goal) -> str:
    return _(_GOALS[goal][1])


def themes_text(puzzle: Puzzle) -> str:
    return " · ".join(map(theme_name, puzzle.themes))


def moral_of(puzzle: Puzzle) -> str:
    if puzzle.goal in (Goal.ROT, Goal.FREEZE):
        return theme_advice(puzzle.themes[0])
    return _(_MORALS[puzzle.idea])
