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
from game.engine.view import ONLOOKER, View, legal_plays, may_jump, may_peek
from game.i18n.language import current_language
from game.session.bots import Choice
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
    Intent,
    Progress,
    Remark,
    Reply,
    Update,
)
from game.session.mode import Mode
from game.session.worker import Jobs

_SKIP_SECONDS = 60.0
"""The time that passes in each step while skipping: longer than any pause between moves."""


class Host:
    """Seats `send` intents and read their `update_for`. Time passes only in `advance`."""

    # These last for a match, a game and a position.
    match: Match
    _stand_ins: dict[int, str]
    _remarks: list[Remark]
    _passing: dict[int, Act]
    _no_sam: set[int]
    _clock: Clock
    _suggestions: dict[int, Move]
    _undo_asked_by: int | None
    _prompting: bool
    _done: bool

    def __init__(self, mode: Mode, worker: Jobs, preferences: Preferences) -> None:
        self.mode, self._worker, self._preferences = mode, worker, preferences
        self.held = False
        """Stops the clock, as while the cards are being dealt."""
        self.closed = False
        self.away: tuple[int, ...] = ()
        self._updates: dict[int, Update] = {}
        self._told: object = None
        self._revision = self._deals = self._rewinds = 0
        self._peeks = Counter[int]()
        self._coach = Coaching(worker)
        self._open(mode.record, mode.results)

    # What a seat is told.

    def update_for(self, seat: int) -> Update:
        """It is the same object for as long as nothing has changed."""
        if seat not in self._updates:
            self._updates[seat] = self._describe(seat)
        return self._updates[seat]

    def refusal(self, seat: int, cards: Cards) -> Refusal | None:
        """What the rules would say to this seat's playing these cards now."""
        return self.match.refusal(_play_of(self.update_for(seat).view, cards))

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people are playing now."""
        return tuple(seat for seat in self.match.people if seat not in self._stand_ins)

    @property
    def chop_window_left(self) -> float:
        """The share of the chop window's time that remains."""
        return self._clock.chop_window_left

    def finished_record(self) -> Record | None:
        """The match so far, while it has no secrets."""
        return self.match.record if self.update_for(ONLOOKER).view.over else None

    def _describe(self, seat: int) -> Update:
        match, clock, view = self.match, self._clock, self.match.view(seat)
        game, saved, stopped = match.game, self.mode.saved, self._done or self._prompting
        asked = None if stopped else clock.ask(seat)
        if self._undo_asked_by is not None:
            asked = Ask.UNDO if seat in self.people and seat != self._undo_asked_by else None
        progress = Progress(
            seats=match.seats,
            goal=match.record.goal,
            number=match.record.games_dealt,
            dealer=match.dealer,
            shuffled=saved and bool(game.salt or match.record.occasion),
            fingerprint=fingerprint(game.dealt, game.salt) if game.salt else "",
            totals_before=match.totals_before,
            sheet=match.sheet,
            finished=match.finished,
            luck=game.luck if view.over else (),
            saved=saved,
            rated=self.mode.rated,
            fixed=self.mode.fixed,
            cloth=self.mode.cloth,
            aims=self.mode.aims(),
        )
        return Update(
            revision=self._revision + self._peeks[seat],  # a peek must not show, even as a number
            view=view,
            progress=progress,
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
            may_hint=self._may_hint,
            hints=self._coach.hints.get(seat),
            suggestion=self._suggestions.get(seat),
            undoer=match.last_decider if self._may_undo else None,
            undo_asked_by=self._undo_asked_by,
            may_redo=match.can_redo,
            prompt=self.mode.prompt(view),
            done=self._done,
            ending=self._ending,
        )

    @property
    def _may_hint(self) -> bool:
        return self.mode.hints and (self._preferences.allow_hints or len(self.match.people) < 2)

    @property
    def _may_undo(self) -> bool:
        return self.mode.saved and not self.mode.rated and self.match.can_undo

    # What a seat can do.

    def send(self, intent: Intent) -> Reply:
        """An intent that is stale, repeated or out of place changes nothing."""
        seated = intent.seat in self.people
        if self.closed or not (seated or intent.seat == ONLOOKER):
            return None
        update = self.update_for(intent.seat)
        if intent.revision != update.revision:
            return None
        reply = None
        if update.asked is Ask.SAM and intent.act in (Act.AGREE, Act.DECLINE, Act.PASS):
            reply = self._offer((sam_move if intent.act is Act.AGREE else pass_move)(intent.seat))
        elif intent.act in (Act.STEP_IN, Act.AGREE, Act.DECLINE):
            self._take_answer(intent.seat, intent.act)
        elif intent.act in (Act.UNDO, Act.REDO, Act.PROCEED, Act.SKIP, Act.NEXT):
            self._take_request(intent.seat, intent.act)
        elif seated and intent.act in (Act.KEEP_TURN, Act.HINT, Act.ARRANGE, Act.REACT):
            self._take_aside(intent, update)
        elif seated and not (self._done or self._prompting) and self._undo_asked_by is None:
            reply = self._take_move(intent, update)
        self._updates.clear()
        return reply

    def _take_move(self, intent: Intent, update: Update) -> Reply:
        seat, act, view, on_turn = intent.seat, intent.act, update.view, update.asked is Ask.TURN
        if act is Act.PLAY and (on_turn or update.asked is Ask.TRIBUTE or seat != view.turn):
            return self._offer(_play_of(view, intent.cards)._replace(last=intent.last))
        if act is Act.CALL:
            return self._offer(Move(seat, Kind.CALL))
        if act is Act.PEEK and may_peek(view) and intent.target in set(view.active) - {seat}:
            # A peek closes the chop window, which others on it would see.
            watched = update.chop_window and update.chop_window.people
            return None if watched else self._offer(self.match.peek_at(seat, intent.target))
        if act in (Act.PASS, Act.PASS_TRICK):
            if not view.leading and (act is Act.PASS_TRICK or not on_turn):
                self._passing[seat] = act
            return self._offer(pass_move(seat)) if on_turn else None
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
            self._make([Choice(move)])
        return None

    def _take_answer(self, seat: int, act: Act) -> None:
        if self._undo_asked_by is None:
            if act is not Act.AGREE:
                clock = self._clock
                self._make(clock.step_in(seat) if act is Act.STEP_IN else clock.decline(seat))
        elif act is Act.DECLINE:
            self._undo_asked_by = None
        elif act is Act.AGREE and seat != self._undo_asked_by:
            self._take_request(ONLOOKER, Act.UNDO)

    def _take_aside(self, intent: Intent, update: Update) -> None:
        """What a person does beside the game, which leaves the position as it is."""
        if intent.act is Act.KEEP_TURN:
            self._passing.pop(intent.seat, None)
        elif intent.act is Act.ARRANGE:
            self.match.arrange(intent.seat, intent.groups)
        elif intent.act is Act.REACT and intent.word in REACTIONS:
            self._remark(intent.seat, intent.word)
        elif intent.act is Act.HINT and update.asked not in (None, Ask.UNDO):
            self._hint(update)

    def _hint(self, update: Update) -> None:
        view = update.view
        if not self._may_hint or update.hints is not None or update.suggestion:
            return
        if move := self.mode.suggestion(view):
            self._suggestions[view.seat] = move
        elif update.asked not in (Ask.SAM, Ask.TRIBUTE) and not legal_plays(view):
            self._suggestions[view.seat] = pass_move(view.seat)  # which is no help to anyone
        else:
            self.match.mark_assisted()
            self._remark(view.seat, HINTED)
            self._coach.ask(view, update.asked is Ask.SAM)

    def _take_request(self, seat: int, act: Act) -> None:
        match, alone = self.match, seat == ONLOOKER or len(self.people) == 1
        if act is Act.UNDO and self._may_undo:
            if alone:
                match.undo()
                self._rewind()
            elif self._undo_asked_by is None:
                self._undo_asked_by = seat
        elif act is Act.REDO and alone and match.can_redo:
            match.redo()
            self._rewind()
        elif act is Act.PROCEED and self._prompting:
            self.mode.proceed()
            self._begin()
        elif act is Act.SKIP and self.mode.saved:
            self._skipping = not self._clock.people_in
        elif act is Act.NEXT:
            self.play_on()

    # What the table decides together.

    def play_on(self, seats: Sequence[Seat] | None = None) -> None:
        """Go on from a game that is done, in these seats if anyone has come, gone or moved."""
        if not self._done or (seats and self.mode.fixed):
            return
        if record := self.mode.following(self.match):
            self._open(record._replace(seats=tuple(seats or record.seats)))
        elif self.finished_record() and not self.match.finished:
            self._stand_ins = {} if seats else self._stand_ins
            self.match.deal_next(seats)
            self._start_game()

    def end_match(self) -> None:
        """Stop at the game that has just finished."""
        if self.finished_record() and not self.mode.fixed:
            self.match.end()
            self._begin()

    def stand_in(self, seat: int, level: str | None) -> None:
        """Have a bot play a person's seat or, with no level, give it back."""
        self._stand_ins.pop(seat, None)
        if level and seat in self.match.people and not self.mode.rated:
            self._stand_ins[seat] = level
        self._begin()

    # From one position to the next.

    def advance(self, dt: float) -> None:
        if self.closed:
            return
        arrived = self._coach.poll()
        if not (self.held or self._done or self._prompting) and self._undo_asked_by is None:
            self._make(self._clock.advance(_SKIP_SECONDS if self._skipping else dt))
        clock = self._clock
        told: tuple[object, ...] = (
            clock.chop_window,
            clock.swept,
            clock.waiting_for,
            self._may_hint,
            self.away,
        )
        told += (current_language(),)  # in which a mode speaks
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
        self._deals += 1
        self._rewind(told=not self.match.game.moves)
        self._worker.warm_up()

    def _rewind(self, told: bool = False) -> None:
        """Start from a position that no move led to. Only a fresh deal's events are `told`."""
        self._rewinds += 1
        self._old_news = 0 if told else len(self.match.events)
        self._passing, self._no_sam, self._skipping = {}, set(), False
        self._begin(self.match.events[self._old_news :])

    def _make(self, choices: Sequence[Choice]) -> None:
        events: list[Event] = []
        for move, level in choices:
            if self._declines_sam(move):
                self._no_sam.add(move.seat)
                self._remark(move.seat, NO_SAM)
                continue
            own = self.match.seats[move.seat].bot
            outcome = self.match.make(move, None if level == own else level)
            if isinstance(outcome, Refusal):
                raise RuntimeError(f"{move} was checked, yet refused: {outcome.reason}")
            if level != self._stand_ins.get(move.seat, own):
                self._remark(move.seat, STOOD_IN)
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
        self._remarked = len(self._remarks)
        self._suggestions, self._undo_asked_by = {}, None
        match, mode, preferences = self.match, self.mode, self._preferences
        match.undo_skips_forced = len(match.people) < 2 or preferences.skip_beaten
        view = match.view(match.people[0] if len(match.people) == 1 else ONLOOKER)
        if view.leading:
            self._passing.clear()
        self._prompting = bool((prompt := mode.prompt(view)) and prompt.waiting)
        self._done = mode.is_done(view) and not self._prompting
        self._ending = mode.finish(match) if self._done else None
        passing = self._passing if mode.saved else None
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

    def _remark(self, seat: int, word: str) -> None:
        """Each is made once in a position, however often it is sent."""
        if Remark(seat, word) not in self._remarks[self._remarked :]:
            self._remarks.append(Remark(seat, word))


def _play_of(view: View, cards: Cards) -> Move:
    """Out of turn at the cheating table, whatever is not a chop is a jump."""
    jump = may_jump(view) and all(play.cards != cards for play in legal_plays(view))
    return play_move(view.seat, cards, jump=jump)
