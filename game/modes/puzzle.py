"""A puzzle: it is defended to the last, and each move that could lose is refuted."""

from game.ai.coach.punishment import punish_try
from game.ai.coach.puzzles import SOLVING_SEAT, Idea, Puzzle, all_puzzles
from game.ai.coach.solver import Solver
from game.engine.moves import Move
from game.engine.replay import final_state
from game.engine.view import View, legal_moves, view_of
from game.i18n.dates import today
from game.i18n.language import N_, _, ngettext
from game.i18n.plays import cards_text
from game.modes.seating import against_bots, learner
from game.places import Place, PuzzleTable, Watch
from game.session.match import Match
from game.session.messages import Ending, NextAction, Prompt
from game.session.mode import Mode
from game.storage.progress import Progress
from game.storage.store import Store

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


def next_puzzle(progress: Progress, preset: str, after: Puzzle | None = None) -> Puzzle | None:
    """The first that is unsolved, looking onward from `after` and then from the start."""
    puzzles, solved = all_puzzles(preset), progress.puzzles
    start = puzzles.index(after) + 1 if after else 0
    return next((p for p in puzzles[start:] + puzzles[:start] if p.id not in solved), None)


class PuzzleMode(Mode):
    """Any move that still wins for certain is accepted, not only the solver's own."""

    def __init__(self, store: Store, puzzle: Puzzle) -> None:
        seats = against_bots(learner(store), SOLVING_SEAT, ["expert"] * 3)
        super().__init__(record := puzzle.record()._replace(seats=seats))
        game = record.games[0]
        self.puzzle, self._progress = puzzle, store.progress
        self.tries = (
            1 if puzzle.id in store.progress.puzzles else 1 + store.progress.misses_in(puzzle.id)
        )
        self._start, self._dealt = len(game.moves), game.hands[SOLVING_SEAT]
        self._names = [seat.name for seat in seats]
        self._solver = Solver(view_of(final_state(record.rules, game), SOLVING_SEAT))
        self._refuted: Watch | None = None

    def prompt(self, view: View) -> Prompt:
        title = _("Puzzle {number}").format(
            number=all_puzzles(self.puzzle.preset).index(self.puzzle) + 1
        )
        if self.is_done(view):
            return Prompt(title, _("Well played!"), tracker=True)
        if len(view.moves) == self._start:
            task = _("Only one move is sure to win, whoever holds what. Find it.")
        else:
            task = _("Right so far. Now finish it.")
        unseen = _("Between them they hold {cards}.").format(
            cards=cards_text(view.unseen, view.rules)
        )
        refuted = self._refuted and self._refuted.start == len(view.moves)
        way = NextAction("watch", _("Watch how it loses"), self._refuted) if refuted else None
        return Prompt(title, f"{task} {unseen}", tracker=True, way=way)

    def is_done(self, view: View) -> bool:
        """In Southern the others would play on for their places."""
        return view.over or bool(view.out)

    def objection(self, view: View, move: Move) -> str | None:
        position = self._solver.after(view, move)
        if self._solver.wins(position):
            return None
        self._miss()
        shown = punish_try(self.record, self._solver, view, move)
        words = _("One way that the cards may lie, with the defence at its best.")
        self._refuted = Watch(shown.punished, view.seat, shown.start, words)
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
            self._miss()
        return self._solver.best_move(view)

    def _miss(self) -> None:
        self.tries += 1
        self._progress.miss_puzzle(self.puzzle.id)

    def finish(self, match: Match) -> Ending:
        self._progress.solve_puzzle(self.puzzle.id, self.tries, today())
        title = _("Solved at the first try")
        if self.tries > 1:
            title = ngettext("Solved in {n} try", "Solved in {n} tries", self.tries)
        ways = [NextAction("leave", _("All puzzles"), Place.AWAY_FROM_TABLE)]
        if following := next_puzzle(self._progress, self.puzzle.preset, self.puzzle):
            ways.append(NextAction("next", _("Next puzzle"), PuzzleTable(following.id)))
        return Ending(tuple(ways), title.format(n=self.tries), _(_MORALS[self.puzzle.idea]))
