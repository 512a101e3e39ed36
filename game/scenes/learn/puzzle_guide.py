"""Sets a puzzle at the table, defends it, and refutes each move that could lose."""

from functools import partial

from game.ai.coach.puzzles import SOLVING_SEAT, Idea, Puzzle, all_puzzles
from game.ai.coach.solver import Solver
from game.engine.moves import Move
from game.engine.record import Record
from game.engine.replay import final_state
from game.engine.view import View, legal_moves, view_of
from game.i18n.language import N_, _, ngettext
from game.i18n.plays import cards_text
from game.scenes.learn.ending import Ending
from game.scenes.learn.seating import against_bots, learner, named_seats
from game.scenes.table.guide import Guide
from game.scenes.table.launch import close_table, open_guided
from game.ui.board.identities import short_names
from game.ui.dialog import Action
from game.ui.scene import AppLike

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


def open_puzzle(app: AppLike, puzzle: Puzzle) -> None:
    record = puzzle.record()
    record = record._replace(seats=against_bots(learner(app), SOLVING_SEAT, ["expert"] * 3))
    open_guided(app, record, PuzzleGuide(puzzle, record))


def next_puzzle(app: AppLike, after: Puzzle | None = None) -> Puzzle | None:
    """The first that is unsolved, looking onward from `after` and then from the start."""
    puzzles, solved = all_puzzles(), app.store.progress.puzzles
    start = puzzles.index(after) + 1 if after else 0
    return next((p for p in puzzles[start:] + puzzles[:start] if p.id not in solved), None)


class PuzzleGuide(Guide):
    """Any move that still wins for certain is accepted, not only the solver's own."""

    shows_tracker = True

    def __init__(self, puzzle: Puzzle, record: Record) -> None:
        game = record.games[0]
        self.puzzle, self.tries = puzzle, 1
        self._start, self._dealt = len(game.moves), game.hands[SOLVING_SEAT]
        self._names = short_names(named_seats(record))
        self._solver = Solver(view_of(final_state(record.rules, game), SOLVING_SEAT))

    def title(self) -> str:
        return _("Puzzle {number}").format(number=all_puzzles().index(self.puzzle) + 1)

    def prompt(self, view: View) -> str:
        if view.over:
            return _("Well played!")
        if len(view.moves) == self._start:
            task = _("Only one move is sure to win, whoever holds what. Find it.")
        else:
            task = _("Right so far. Now finish it.")
        unseen = cards_text(view.unseen, view.rules)
        return task + " " + _("Between them they hold {cards}.").format(cards=unseen)

    def objection(self, view: View, move: Move) -> str | None:
        position = self._solver.after(view, move)
        if self._solver.wins(position):
            return None
        self.tries += 1
        line = self._solver.refutation(position)
        if not line:
            return _("That can lose: if they all pass, the rest of your hand can be stopped.")
        seat = line[-1].seat
        cards = sum(reply.cards for reply in line if reply.seat == seat)
        if cards.bit_count() == view.counts[seat]:
            sentence = _("That can lose: {name} may hold {cards}, and go out.")
        else:
            seat, cards = line[0].seat, line[0].cards
            sentence = _("That can lose: if {name} plays {cards}, you have no sure win.")
        return sentence.format(name=self._names[seat], cards=cards_text(cards, view.rules))

    def reply(self, view: View) -> Move | None:
        """The defence that holds out longest. It is the puzzle's, not a bot's, so it sees all."""
        solving = view._replace(seat=SOLVING_SEAT, hand=self._dealt ^ view.played[SOLVING_SEAT])
        solver = self._solver
        return max(legal_moves(view), key=lambda move: solver.length(solver.after(solving, move)))

    def suggestion(self, view: View) -> Move | None:
        if len(legal_moves(view)) > 1:
            self.tries += 1
        return self._solver.best_move(view)

    def finish(self, app: AppLike, view: View) -> None:
        app.store.progress.solve_puzzle(self.puzzle.id, self.tries)
        title = _("Solved at the first try")
        if self.tries > 1:
            title = ngettext("Solved in {n} try", "Solved in {n} tries", self.tries)
        actions = [Action("leave", _("All puzzles"), partial(close_table, app))]
        if following := next_puzzle(app, self.puzzle):
            onward = partial(open_puzzle, app, following)
            actions.append(Action("next", _("Next puzzle"), onward, "primary"))
        app.push(Ending(app, title.format(n=self.tries), _(_MORALS[self.puzzle.idea]), actions))
