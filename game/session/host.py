"""The one referee of a table. It alone has the hidden cards, the clock and the bots."""

from collections import Counter
from collections.abc import Sequence

from game.engine.cards import Cards
from game.engine.events import Event
from game.engine.fingerprint import fingerprint
from game.engine.moves import Kind, Move, pass_move, play_move, sam_move
from game.engine.record import Record, Seat
from game.engine.refusals import Refusal
from game.engine.scoring import Result
from game.engine.view import ONLOOKER, View, legal_plays, may_jump
from game.i18n.language import current_language
from game.session.bots import ChosenMove
from game.session.clock import Clock, Preferences
from game.session.coaching import Coaching
from game.session.match import Match
from game.session.messages import (
    HINTED,
    NO_SAM,
    REACTIONS,
    STOOD_IN,
    Act,
    Ask,
    Ending,
    FinishedGame,
    Intent,
    MatchProgress,
    Remark,
    Reply,
    Update,
)
from game.session.mode import Mode
from game.session.past_games import finished_game
from game.session.presenter.actions import is_listed
from game.session.worker import Jobs

_SKIP_SECONDS = 60.0
"""The time that passes in each step while skipping: longer than any pause between moves."""
REACTION_SECONDS = 1.0
"""A seat can repeat a reaction after this long."""


class Host:
    """Seats `send` intents and read their `update_for`. Time passes only in `advance`."""

    # These last for a match, a game and a position.
    match: Match
    _stand_ins: dict[int, str]
    _dealt_at: float
    _remarks: list[Remark]
    _passing: dict[int, Act]
    _no_sam: set[int]
    _clock: Clock
    _suggestions: dict[int, Move]
    _undo_asked_by: int | None
    _undo_answer: tuple[int, bool] | None
    _endings: dict[str, Ending | None]
    _prompting: bool
    _done: bool

    def __init__(self, mode: Mode, worker: Jobs, preferences: Preferences) -> None:
        self.mode, self._worker, self._preferences = mode, worker, preferences
        self.held = False
        """Stops the clock, as while the cards are being dealt."""
        self.closed = False
        self.away: tuple[int, ...] = ()
        self._awaited: tuple[int, ...] = ()
        self._paused = False
        self._updates: dict[tuple[int, str], Update] = {}
        self._time, self._dealt_by = 0.0, ONLOOKER
        self._reacted: dict[Remark, float] = {}
        self._told: object = None
        self._revision = self._deals = self._rewinds = 0
        self._peeks = Counter[int]()
        self._coach = Coaching(worker)
        self._open(mode.record, mode.results)

    # What a seat is told.

    def update_for(self, seat: int) -> Update:
        """In the current language. It is the same object for as long as nothing has changed."""
        key = seat, current_language()
        if key not in self._updates:
            self._updates[key] = self._describe(seat)
        return self._updates[key]

    def refusal(self, seat: int, cards: Cards) -> Refusal | None:
        """What the rules would say to this seat's playing these cards now."""
        return self.match.refusal(_play_of(self.update_for(seat).view, cards))

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people are playing now."""
        return tuple(seat for seat in self.match.people if seat not in self._stand_ins)

    @property
    def just_dealt(self) -> bool:
        """Whether no time has passed since this game's deal."""
        return self._time == self._dealt_at

    @property
    def chop_window_left(self) -> float:
        """The share of the chop window's time that remains."""
        return self._clock.chop_window_left

    def finished_record(self) -> Record | None:
        """The match so far, while it has no secrets."""
        return self.match.record if self.update_for(ONLOOKER).view.over else None

    def finished_game(self, number: int) -> FinishedGame | None:
        return finished_game(self.match.record, self.match.sheet, number)

    def _describe(self, seat: int) -> Update:
        match, clock, view = self.match, self._clock, self.match.view(seat)
        game, saved, stopped = match.game, self.mode.saved, self._done or self._prompting
        asked, suggestion = None if stopped else clock.ask(seat), self._suggestions.get(seat)
        if self._undo_asked_by is not None:
            asked = Ask.UNDO if seat in self.people and seat != self._undo_asked_by else None
        progress = MatchProgress(
            seats=match.seats,
            goal=match.record.goal,
            number=match.record.games_dealt,
            dealer=match.dealer,
            assisted=game.assisted,
            shuffled=saved and bool(game.salt or match.record.occasion),
            fingerprint=fingerprint(game.dealt, game.salt) if game.salt else "",
            totals_before=match.totals_before,
            sheet=match.sheet,
            finished=match.finished,
            luck=game.luck if view.over else (),
            saved=saved,
            rated=self.mode.rated,
            fixed=self.mode.fixed,
            place=self.mode.place,
            aims=self.mode.aims(),
            stood_in_for=match.stood_in_for,
        )
        return Update(
            revision=self._revision + self._peeks[seat],  # a peek must not show, even as a number
            view=view,
            progress=self.mode.in_context(match, progress),
            deal=self._deals,
            rewinds=self._rewinds,
            news=tuple(match.events[self._old_news :]),
            story=tuple(match.events),
            remarks=tuple(self._remarks),
            asked=asked,
            waiting_for=None if stopped else clock.waiting_for,
            offered_sam=None if stopped else clock.offered_sam,
            chop_window=clock.chop_window,
            swept=clock.swept,
            skipping=self._skipping,
            stand_ins=tuple(self._stand_ins),
            away=self.away,
            passing=seat in self._passing,
            groups=game.held[seat] if game.held and seat != ONLOOKER else (),
            may_hint=self._hints_for(seat),
            hints=self._coach.hints.get(seat),
            suggestion=suggestion,
            reason=self.mode.reason_for(view, suggestion) if suggestion else "",
            undoer=match.last_decider if self._may_undo else None,
            undo_asked_by=self._undo_asked_by,
            may_redo=match.can_redo,
            prompt=self.mode.prompt(view),
            done=self._done,
            ending=self._ending(),
            declined=seat in clock.declined,
            undo_answer=self._undo_answer,
            dealt_by=self._dealt_by,
            paused=self._paused,
            awaited=self._awaited,
        )

    def _ending(self) -> Ending | None:
        if self._done and current_language() not in self._endings:
            self._endings[current_language()] = self.mode.finish(self.match)
        return self._endings.get(current_language())

    @property
    def _may_hint(self) -> bool:
        offered = not self.mode.rated
        return offered and (self._preferences.allow_hints or len(self.match.people) < 2)

    def _hints_for(self, seat: int) -> bool:
        own = None if seat == ONLOOKER else self.mode.allows_hints(self.match.seats[seat])
        return self._may_hint if own is None else own

    @property
    def _may_undo(self) -> bool:
        return self.mode.saved and self.mode.forgiving and self.match.can_undo

    # What a seat can do.

    def send(self, intent: Intent) -> Reply:
        """An intent that is stale, or that is not among the seat's actions, changes nothing."""
        if self.closed or intent.seat not in (ONLOOKER, *self.match.people):
            return None
        update = self.update_for(intent.seat)
        if intent.revision != update.revision:
            return None
        if not is_listed(update, intent):
            return self.refusal(intent.seat, intent.cards) if intent.act is Act.PLAY else None
        reply = self._take(intent, update)
        self._updates.clear()
        return reply

    def _take(self, intent: Intent, update: Update) -> Reply:  # noqa: C901 - one case for each act
        seat, act, match = intent.seat, intent.act, self.match
        match act:
            case Act.PLAY:
                return self._offer(_play_of(update.view, intent.cards)._replace(last=intent.last))
            case Act.PASS | Act.PASS_TRICK:
                if act is Act.PASS_TRICK or update.asked is not Ask.TURN:
                    self._passing[seat] = act
                return self._offer(pass_move(seat)) if update.asked is Ask.TURN else None
            case Act.KEEP_TURN:
                del self._passing[seat]
            case Act.CALL:
                return self._offer(Move(seat, Kind.CALL))
            case Act.PEEK:
                return self._offer(match.peek_at(seat, intent.target))
            case Act.AGREE | Act.DECLINE if self._undo_asked_by is not None:
                self._answer_undo(seat, agreed=act is Act.AGREE)
            case Act.AGREE | Act.DECLINE if update.asked is Ask.SAM:
                return self._offer((sam_move if act is Act.AGREE else pass_move)(seat))
            case Act.DECLINE:
                self._make(self._clock.decline(seat))
            case Act.STEP_IN:
                self._make(self._clock.step_in(seat))
            case Act.HINT:
                self._hint(update)
            case Act.ARRANGE:
                match.arrange(seat, intent.groups)
            case Act.REACT:
                self._react(Remark(seat, intent.word))
            case Act.UNDO if seat != ONLOOKER and len(self.people) > 1:
                self._undo_asked_by, self._undo_answer = seat, None
            case Act.UNDO | Act.REDO:
                (match.undo if act is Act.UNDO else match.redo)()
                self._rewind()
            case Act.PROCEED:
                self.mode.proceed()
                self._begin()
            case Act.SKIP:
                self._skipping = True
            case Act.NEXT:
                self.play_on(asked_by=seat)
            case Act.END:
                match.end()
                self._begin()
            case Act.TAKE_BACK:
                self.stand_in(seat, None)
        return None

    def _offer(self, move: Move) -> Reply:
        """A person's move. A bot that was entitled to act first may do so instead."""
        view = self.match.view(move.seat)
        refusal = None if self._declines_sam(move) else self.match.refusal(move)
        if refused := refusal or self.mode.objection(view, move):
            return refused
        if first := self._clock.ahead_of(move):
            self._make([first])
            # A wrong call changes nothing on the table, so the person's move still stands.
            if len(self.people) == 1 and self.match.view(move.seat).pile == view.pile:
                return self._offer(move)
        elif move.kind is Kind.PEEK:
            self.match.make(move)  # The turn goes on, and the chop window does not open again.
            self._peeks[move.seat] += 1
            self._clock.chop_window = None
        else:
            self._make([ChosenMove(move)])
        return None

    def _answer_undo(self, seat: int, agreed: bool) -> None:
        withdrawn = seat == self._undo_asked_by
        if agreed:
            self.match.undo()
            self._rewind()
        self._undo_asked_by, self._undo_answer = None, None if withdrawn else (seat, agreed)

    def _react(self, remark: Remark) -> None:
        last = self._reacted.get(remark, -REACTION_SECONDS)
        if remark.word in REACTIONS and self._time - last >= REACTION_SECONDS:
            self._reacted[remark] = self._time
            self._remarks.append(remark)

    def _hint(self, update: Update) -> None:
        view = update.view
        if update.hints is not None or update.suggestion:
            return
        if move := self.mode.suggestion(view):
            self._suggestions[view.seat] = move
        elif update.asked not in (Ask.SAM, Ask.TRIBUTE) and not legal_plays(view):
            self._suggestions[view.seat] = pass_move(view.seat)  # which is no help to anyone
        else:
            self.match.mark_assisted()
            self._remarks.append(Remark(view.seat, HINTED))
            self._coach.ask(view, update.asked is Ask.SAM)

    # What the table decides together.

    def play_on(self, seats: Sequence[Seat] | None = None, asked_by: int = ONLOOKER) -> None:
        """Go on from a game that is done, in these seats if anyone has come, gone or moved."""
        if not self._done or (seats and self.mode.fixed) or self.mode.hands_on(asked_by):
            return
        self._dealt_by = asked_by
        if record := self.mode.following(self.match):
            self._open(record._replace(seats=tuple(seats or record.seats)))
        elif self.finished_record() and not self.match.finished:
            self._stand_ins = {} if seats else self._stand_ins
            self.match.deal_next(seats)
            self._start_game()

    def begin(self, record: Record, asked_by: int = ONLOOKER) -> None:
        """Play another match at this table."""
        self._dealt_by = asked_by
        self._open(record)

    def refresh(self) -> None:
        """Something that the mode reports has changed, though the position has not."""
        self._endings = {}
        self._updates.clear()

    def stand_in(self, seat: int, level: str | None) -> None:
        """Have a bot play a person's seat or, with no level, give it back."""
        self._stand_ins.pop(seat, None)
        if level and seat in self.match.people and self.mode.forgiving:
            self._stand_ins[seat] = level
        self._begin()

    def pause(self, paused: bool) -> None:
        """Stop the clock and every seat's moves, or let them go on."""
        self._paused = paused
        self._updates.clear()

    def note_absent(self, away: Sequence[int], awaited: Sequence[int] = ()) -> None:
        """Say whose devices have gone quiet, and which of them play must wait for."""
        if (tuple(away), tuple(awaited)) != (self.away, self._awaited):
            self.away, self._awaited = tuple(away), tuple(awaited)
            self._updates.clear()

    # From one position to the next.

    def advance(self, dt: float) -> None:
        if self.closed:
            return
        arrived = self._coach.poll()
        self._time += dt
        halted = self.held or self._paused or self._awaited or self._undo_asked_by is not None
        if not (halted or self._done or self._prompting):
            self._make(self._clock.advance(_SKIP_SECONDS if self._skipping else dt))
        clock = self._clock
        told = (
            clock.chop_window,
            clock.swept,
            clock.waiting_for,
            self._may_hint,
            self.away,
        )
        if arrived or told != self._told:
            self._told = told
            self._updates.clear()

    def close(self) -> None:
        self._clock.stop()
        self._coach.stop()
        self.closed = True

    def _open(self, record: Record, results: Sequence[Result | None] | None = None) -> None:
        self.match = Match(record, results=results)
        self.match.listen(lambda _record: self.mode.changed(self.match))
        self._stand_ins = {}
        self._start_game()

    def _start_game(self) -> None:
        self._coach.stop()
        if self.mode.saved:
            self._coach.rate_luck(self.match)
        self._remarks = []
        self._deals, self._dealt_at = self._deals + 1, self._time
        self._rewind(told=not self.match.game.moves)
        self._worker.warm_up()

    def _rewind(self, told: bool = False) -> None:
        """Start from a position that no move led to. Only a fresh deal's events are `told`."""
        self._rewinds += 1
        self._old_news = 0 if told else len(self.match.events)
        self._passing, self._no_sam, self._skipping = {}, set(), False
        self._begin(self.match.events[self._old_news :])

    def _make(self, choices: Sequence[ChosenMove]) -> None:
        events: list[Event] = []
        for move, level in choices:
            if self._declines_sam(move):
                self._no_sam.add(move.seat)
                self._remarks.append(Remark(move.seat, NO_SAM))
                continue
            own = self.match.seats[move.seat].bot
            outcome = self.match.make(move, None if level == own else level)
            if isinstance(outcome, Refusal):
                raise RuntimeError(f"{move} was checked, yet refused: {outcome.reason}")
            if level != self._stand_ins.get(move.seat, own):
                self._remarks.append(Remark(move.seat, STOOD_IN))
            if move.cards or self._passing.get(move.seat) is Act.PASS:
                self._passing.pop(move.seat, None)
            events += outcome
        if choices:
            self._begin(events)

    def _declines_sam(self, move: Move) -> bool:
        """Which is not a move, and so is not recorded."""
        return move.kind is Kind.PASS and move.seat == self._clock.offered_sam

    def _begin(self, events: Sequence[Event] = ()) -> None:
        if self._revision:
            self._clock.stop()
        self._coach.drop_hints()
        self._revision += 1
        self._updates.clear()
        self._suggestions, self._undo_asked_by, self._undo_answer = {}, None, None
        match, mode, preferences = self.match, self.mode, self._preferences
        match.undo_skips_forced = len(match.people) < 2 or preferences.skip_beaten
        view = match.view(match.people[0] if len(match.people) == 1 else ONLOOKER)
        if view.leading:
            self._passing.clear()
        self._prompting = bool((prompt := mode.prompt(view)) and prompt.waiting)
        self._done = mode.is_done(view) and not self._prompting
        self._endings = {}
        self._ending()  # The mode keeps the outcome now, whether or not anyone looks.
        passing = self._passing if mode.passes_for_people else None
        self._clock = Clock(
            match,
            self._stand_ins,
            self._worker,
            preferences,
            mode.reply,
            events,
            passing,
            self._no_sam,
        )
        self._skipping &= not self._clock.people_in


def _play_of(view: View, cards: Cards) -> Move:
    """Out of turn at the cheating table, whatever is not a chop is a jump."""
    jump = may_jump(view) and all(play.cards != cards for play in legal_plays(view))
    return play_move(view.seat, cards, jump=jump)
