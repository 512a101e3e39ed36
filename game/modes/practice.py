"""An exercise: one decision from the person's own game, put to them again."""

from game.ai.coach.reasons import motive_for
from game.cast import short_names
from game.engine.cards import Cards
from game.engine.moves import Move, pass_move
from game.engine.record_json import record_from_json
from game.engine.replay import final_state
from game.engine.view import View, legal_moves, view_of
from game.i18n.dates import today
from game.i18n.glance import rules_title
from game.i18n.language import _, ngettext
from game.i18n.learn.reasons import explain_hint
from game.i18n.plays import cards_text
from game.modes.seating import learner, with_names
from game.places import OwnMistakes, Place
from game.session.match import Match
from game.session.messages import Ending, NextAction, Prompt
from game.session.mode import Mode
from game.storage.json_file import parse_json
from game.storage.practice import Exercise, Workbook
from game.storage.store import Store


def _waiting(book: Workbook, drill: OwnMistakes | None) -> list[Exercise]:
    if drill is None:
        return book.due(today())
    return [exercise for exercise in book.about(drill.theme) if exercise.id not in drill.done]


def next_exercise(store: Store, drill: OwnMistakes | None = None) -> "PracticeMode | None":
    """The person's first that is due, or in the drill. One that makes no sense is dropped."""
    person = learner(store).profile
    for exercise in _waiting(store.practice.of(person), drill):
        try:
            return PracticeMode(store, exercise, drill)
        except ValueError:
            store.practice.drop(person, exercise.id)
    return None


class PracticeMode(Mode):
    """The first answer is the one that counts, but the person tries until they have a good move."""

    def __init__(self, store: Store, exercise: Exercise, drill: OwnMistakes | None = None) -> None:
        record, person = record_from_json(parse_json(exercise.record)), learner(store)
        (game,) = record.games
        state = final_state(record.rules, game)
        self._view = view = view_of(state, state.turn or 0)
        self._moves = {move.cards: move for move in legal_moves(view)}
        if not (exercise.good and {exercise.played, *exercise.good} <= self._moves.keys()):
            raise ValueError("the exercise does not fit its game")
        # Nobody else moves, so other people's seats go to bots, and no curtain is needed.
        seats = [s._replace(bot=s.bot or "normal", profile="") for s in with_names(record).seats]
        seats[view.seat] = person
        super().__init__(record._replace(seats=tuple(seats)))
        self.exercise, self._practice, self._person = exercise, store.practice, person.profile
        self._missed = False
        self._rest = drill and drill._replace(done=drill.done | {exercise.id})

    def prompt(self, view: View) -> Prompt:
        title = " · ".join((_("Practice"), rules_title(view.rules)))
        task = _("This is from one of your games. You missed a better move here: find it.")
        if not self._missed:
            task += " " + _("A hint counts as a miss.")
        return Prompt(title, _("Well played!") if self.is_done(view) else task, tracker=True)

    def objection(self, view: View, move: Move) -> str | None:
        if move.cards in self.exercise.good:
            return None
        self._miss()
        if move.cards == self.exercise.played:
            return _("That is what you did in the game. There is something better.")
        return _("There is something better. Try again, or take a hint.")

    def suggestion(self, view: View) -> Move | None:
        self._miss()
        return self._moves[self.exercise.good[0]]

    def reason_for(self, view: View, suggestion: Move) -> str:
        return self._reason(view, suggestion, advised=True)

    def _reason(self, view: View, suggestion: Move, *, advised: bool = False) -> str:
        """Set against the move that was made in the game."""
        motive = motive_for(view, suggestion, self._moves[self.exercise.played], self.exercise.loss)
        return explain_hint(
            suggestion, motive, view.rules, short_names(self.record.seats), advised=advised
        )

    def reply(self, view: View) -> Move | None:
        """No bot need think. Whoever let a chop go by in the game lets it go again."""
        return legal_moves(view)[-1] if view.seat == view.turn else pass_move(view.seat)

    def is_done(self, view: View) -> bool:
        return len(view.moves) > len(self._view.moves)

    def finish(self, match: Match) -> Ending:
        self._practice.answer(self._person, self.exercise.id, today(), right=not self._missed)
        ways = [NextAction("leave", _("Stop for now"), Place.AWAY_FROM_TABLE)]
        if _waiting(self._practice.of(self._person), self._rest):
            ways.append(NextAction("next", _("Next exercise"), self._rest or Place.NEXT_EXERCISE))
        else:
            ways = [ways[0]._replace(label=_("Done for today"))]
        title = _("That is better") if self._missed else _("Right at the first try")
        words = self._lesson(match.game.moves[-1].cards), self._outlook()
        return Ending(tuple(ways), title, "\n\n".join(words))

    def _miss(self) -> None:
        """It is kept at once, so that leaving the table does not undo it."""
        self._missed = True
        self._practice.answer(self._person, self.exercise.id, today(), right=False)

    def _lesson(self, chosen: Cards) -> str:
        exercise = self.exercise
        then = _("In the game: {then}. Now: {now}.").format(
            then=self._name(exercise.played), now=self._name(chosen)
        )
        parts = [then, self._reason(self._view, self._moves[chosen])]
        if chosen != exercise.good[0]:
            other = _("The coach’s first choice was {best}, and yours is about as good.")
            parts.append(other.format(best=self._name(exercise.good[0])))
        return " ".join(parts)

    def _outlook(self) -> str:
        kept = self._practice.of(self._person).exercises
        due = next((each.due for each in kept if each.id == self.exercise.id), None)
        if due is None:
            return _("You have learnt this one. It will not come back.")
        days = (due - today()).days
        return ngettext("It comes back in a day.", "It comes back in {n} days.", days).format(
            n=days
        )

    def _name(self, cards: Cards) -> str:
        return cards_text(cards, self._view.rules) or _("a pass")
