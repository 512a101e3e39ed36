"""A puzzle: it is defended to the last, and each move that could lose is refuted."""

from game.ai.coach.odds import Odds
from game.ai.coach.punishment import punish_try
from game.ai.coach.puzzles import SOLVING_SEAT, Idea, Puzzle
from game.ai.coach.reasons import motive_for
from game.ai.coach.solver import Failure, Goal, Solver, position_of
from game.engine.moves import Move
from game.engine.replay import final_state
from game.engine.themes import Theme
from game.engine.view import View, legal_moves, view_of
from game.i18n.dates import today
from game.i18n.glance import rules_title
from game.i18n.language import N_, _, ngettext
from game.i18n.learn.reasons import explain_hint
from game.i18n.learn.themes import theme_name
from game.i18n.numbers import points_text
from game.i18n.plays import cards_text
from game.modes.puzzle_choice import next_puzzle, puzzle_rating
from game.modes.puzzle_words import goal_task, moral_of, puzzle_name, themes_text
from game.modes.seating import against_bots, learner
from game.places import Place, PuzzleTable, Watch
from game.session.match import Match
from game.session.messages import Ending, NextAction, Prompt, Solved
from game.session.mode import Mode
from game.storage.store import Store

_FAILURES: dict[Failure | None, str] = {
    Failure.CHOPPED: N_("That can cost you: a bomb may be waiting to chop."),
    Failure.ROTTED: N_("That can cost you: the game may end with a 2 or a bomb in your hand."),
    Failure.FROZEN: N_("That can freeze you: someone may go out before you have another chance."),
}
_SHUTTING_OUT = (Idea.KEEP_THE_LEAD, Idea.COUNT_THEIR_CARDS, Idea.GO_HIGH)
"""The ideas whose moral is to play what nobody can beat."""


class PuzzleMode(Mode):
    """Any move that still wins for certain is accepted, not only the solver's own."""

    def __init__(self, store: Store, puzzle: Puzzle, theme: Theme | None = None) -> None:
        seats = against_bots(learner(store), SOLVING_SEAT, ["expert"] * 3)
        super().__init__(record := puzzle.record()._replace(seats=seats))
        game = record.games[0]
        self.puzzle, self._progress = puzzle, store.progress
        self.tries = (
            1 if puzzle.id in store.progress.puzzles else 1 + store.progress.misses_in(puzzle.id)
        )
        self._start, self._dealt = len(game.moves), game.hands[SOLVING_SEAT]
        self._names = [seat.name for seat in seats]
        self._theme, self._rating = theme, puzzle_rating(store.progress)
        view = view_of(final_state(record.rules, game), SOLVING_SEAT)
        self._solver = Solver(view, puzzle.goal)
        self._refuted: Watch | None = None

    def prompt(self, view: View) -> Prompt:
        title = " · ".join((puzzle_name(self.puzzle), rules_title(view.rules)))
        if self.is_done(view):
            return Prompt(title, _("Well played!"), tracker=True)
        if len(view.moves) == self._start:
            task = goal_task(self.puzzle.goal)
        else:
            task = _("Right so far. Now finish it.")
        if len(view.active) == 2:
            unseen = _("Your last rival holds {cards}.")
        else:
            unseen = _("Between them they hold {cards}.")
        unseen = unseen.format(cards=cards_text(view.unseen, view.rules))
        refuted = self._refuted and self._refuted.start == len(view.moves)
        way = NextAction("watch", _("Watch how it loses"), self._refuted) if refuted else None
        if way:  # The button leaves no room for what the first prompt has already said.
            task = task if len(view.moves) == self._start else _("Try another move.")
            return Prompt(puzzle_name(self.puzzle), f"{task} {unseen}", tracker=True, way=way)
        price = _("A hint costs a try.")
        if self.puzzle.id not in self._progress.first_tries:
            price = _("A hint costs a try and rating.")
        return Prompt(title, f"{task} {unseen} {price}", tracker=True)

    def is_done(self, view: View) -> bool:
        """Once the goal is reached, though in Southern the game would go on."""
        return view.over or self._solver.has_won(position_of(self._solving(view)))

    def objection(self, view: View, move: Move) -> str | None:
        position = self._solver.after(view, move)
        if self._solver.wins(position):
            return None
        self._miss()
        shown = punish_try(self.record, self._solver, view, move)
        words = _("One way that the cards may lie, with the defence at its best.")
        self._refuted = Watch(shown.punished, view.seat, shown.start, words)
        line, failure = self._solver.refutation(position), self._solver.how_it_fails(position)
        if failure in _FAILURES:
            return _(_FAILURES[failure])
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
        solving, solver = self._solving(view), self._solver
        return max(legal_moves(view), key=lambda move: solver.length(solver.after(solving, move)))

    def _solving(self, view: View) -> View:
        return view._replace(seat=SOLVING_SEAT, hand=self._dealt ^ view.played[SOLVING_SEAT])

    def suggestion(self, view: View) -> Move | None:
        if len(legal_moves(view)) > 1:
            self._miss()
        solver, puzzle = self._solver, self.puzzle
        if puzzle.idea not in _SHUTTING_OUT or puzzle.goal in (Goal.ROT, Goal.FREEZE):
            return solver.best_move(view)
        odds = Odds(view)

        def as_the_moral_teaches(move: Move) -> tuple[bool, bool, int]:
            turns = solver.length(solver.after(view, move))
            return turns > 0, not (move.cards and odds.is_sure(move.cards)), turns

        return min(solver.winning_moves(view), key=as_the_moral_teaches, default=None)

    def reason_for(self, view: View, suggestion: Move) -> str:
        """At first the puzzle's idea, and then what sets the move apart from one that fails."""
        if len(view.moves) == self._start:
            return moral_of(self.puzzle)
        solver, moves = self._solver, legal_moves(view)
        failing = next((move for move in moves if not solver.wins(solver.after(view, move))), None)
        motive = motive_for(view, suggestion, failing)
        if motive.theme or not motive.against:  # Otherwise it would speak of trials, not of proof.
            return explain_hint(suggestion, motive, view.rules, self._names, advised=True)
        return _("You are then still sure of your goal, however the cards lie.")

    def _miss(self) -> None:
        self.tries += 1
        self._progress.miss_puzzle(self.puzzle.id)

    def finish(self, match: Match) -> Ending:
        self._progress.solve_puzzle(self.puzzle.id, self.tries, today())
        title = _("Solved at the first try")
        if self.tries > 1:
            title = ngettext("Solved in {n} try", "Solved in {n} tries", self.tries)
        ways = [NextAction("leave", _("Stop for now"), Place.AWAY_FROM_TABLE)]
        puzzle, theme = self.puzzle, self._theme
        if following := next_puzzle(self._progress, puzzle.preset, theme, puzzle):
            ways.append(NextAction("next", _("Next puzzle"), PuzzleTable(following.id, theme)))
        rating = puzzle_rating(self._progress)
        standing = _("This puzzle is rated {puzzle}. Your puzzle rating is {rating} ({change}).")
        change = points_text(rating - self._rating)
        only_first = _("Only your first try at a puzzle counts for the rating.")
        is_late = self.tries > 1 or rating == self._rating
        words = (
            moral_of(puzzle),
            _("Themes: {themes}.").format(themes=themes_text(puzzle)),
            standing.format(puzzle=puzzle.rating, rating=rating, change=change),
            *[only_first] * is_late,
        )
        why = (
            only_first
            if is_late
            else _("This puzzle is rated {puzzle}.").format(puzzle=puzzle.rating)
        )
        themes = tuple(map(theme_name, puzzle.themes))
        solved = Solved(moral_of(puzzle), themes, self._rating, rating, why)
        return Ending(tuple(ways), title.format(n=self.tries), "\n\n".join(words), solved=solved)
