"""How each public happening is heard and seen."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from game.engine.beating import bomb_level
from game.engine.events import Event, Happening
from game.engine.rules import Rules
from game.engine.scoring import Result
from game.engine.view import View
from game.i18n.events import event_headline, tell_event
from game.i18n.language import N_, _
from game.i18n.scores import signed
from game.session.turns import Turns
from game.ui.board.banners import Banner, Banners
from game.ui.board.board import Board
from game.ui.board.effects import Effects
from game.ui.scene import Shell

_SOUNDS = {
    Happening.LED: "slap",
    Happening.PLAYED: "slap",
    Happening.PASSED: "pass",
    Happening.LAST_CARD: "last_card",
    Happening.FORGOT_LAST_CARD: "refuse",
    Happening.PEEK_NOTICED: "refuse",
    Happening.JUMP_CAUGHT: "refuse",
    Happening.WRONG_CALL: "refuse",
}
_TOLD_WITH = {
    Happening.CHOPPED: Happening.CHOPPED_IN,
    Happening.WENT_OUT: Happening.GAME_OVER,
    Happening.INSTANT_WIN: Happening.GAME_OVER,
}
"""When both happen at once, the second one's banner serves for the first."""
_CHOPPED = (N_("Ouch! Well played."), N_("Oh, my poor cards!"), N_("You got me!"))
_CHOPPING = (N_("I was saving this!"), N_("Not so fast!"))
_LAST_CARD = (N_("Just one left!"), N_("Nearly there…"))
_WON = (N_("Good game, everyone!"), N_("Lucky me!"), N_("That was close!"))
_LOST = (N_("Well played!"), N_("Nicely done!"), N_("One more game?"))


def points_so_far(view: View) -> tuple[int, ...]:
    """Each seat's points in this game: its chops and fines and, at the end, its whole score."""
    if view.result:
        return view.result.scores
    points = [0] * view.players
    for payment in filter(None, (*view.chops, view.stake, *view.fines)):
        points[payment.payer] -= payment.points
        points[payment.payee] += payment.points
    return tuple(points)


class Moments:
    def __init__(self, board: Board, effects: Effects, rules: Rules) -> None:
        self._board, self._effects, self._rules = board, effects, rules
        self._people = [seat for seat, player in enumerate(board.seats) if not player.bot]
        self._turn = count()
        self._points: tuple[int, ...] = ()

    def show(self, events: Sequence[Event], view: View) -> None:
        """`view` is the table after the events."""
        before, self._points = self._points, points_so_far(view)
        by_kind = {event.kind: event for event in events}
        for event in events:
            if sound := _SOUNDS.get(event.kind):
                self._board.app.sound.play(sound)
            if _TOLD_WITH.get(event.kind) in by_kind:
                continue
            if event.kind is Happening.GAME_OVER and view.result:
                self._end(view.result, by_kind.get(Happening.INSTANT_WIN))
            elif event.kind is Happening.CHOPPED_IN:
                self._announce(event, by_kind.get(Happening.CHOPPED, event))
            elif event.kind is Happening.WENT_OUT and event.place == 1:
                self._announce(event, event, partial(self._cheer, event.seat))
            else:
                self._announce(event, event)
            if event.kind is Happening.PLAYED:
                self._answer(event)
            elif event.kind is Happening.LAST_CARD:
                self._say(event.seat, _LAST_CARD, "happy")
        if events and not view.over:
            for seat, (old, new) in enumerate(zip(before, self._points, strict=False)):
                if new != old:
                    self._effects.score(seat, new - old)

    def _announce(
        self, event: Event, told: Event, flourish: Callable[[], None] | None = None
    ) -> None:
        if headline := event_headline(event, self._rules):
            sentence = tell_event(told, self._board.names, self._rules)
            self._effects.banners.queue.append(Banner(headline, sentence, flourish=flourish))

    def _answer(self, event: Event) -> None:
        if event.play and event.other is not None and bomb_level(event.play, self._rules):
            self._board.app.sound.play("chop")
            self._effects.shake()
            self._effects.burst("star", 28)
            self._say(event.other, _CHOPPED, "surprised")
            self._say(event.seat, _CHOPPING, "happy")

    def _end(self, result: Result, instant: Event | None) -> None:
        names, winner = self._board.names, result.winner
        if instant:
            headline = event_headline(instant, self._rules)
            sentence = tell_event(instant, names, self._rules)
        else:
            won = _("You win!") if self._people == [winner] else _("{name} wins")
            headline = won.format(name=names[winner])
            scores = (f"{names[seat]} {signed(result.scores[seat])}" for seat in result.ranking)
            sentence = "  ·  ".join(scores)
        flourish = partial(self._celebrate, winner, instant is not None)
        self._effects.banners.queue.append(Banner(headline, sentence, True, flourish))

    def _cheer(self, seat: int) -> None:
        """For the first one out, while the others play on for places."""
        if seat in self._people:
            self._board.app.sound.play("win")
            self._effects.burst("blossom", 28)

    def _celebrate(self, winner: int, instant: bool) -> None:
        board, ours = self._board, winner in self._people
        board.app.sound.play("instant_win" if instant else "win" if ours else "lose")
        if ours or instant:
            self._effects.shower("coin" if instant else "blossom", 64)
        self._say(winner, _WON, "happy")
        if ours:
            self._say((winner + 1) % len(board.seats), _LOST, "happy")

    def _say(self, seat: int, lines: Sequence[str], mood: str) -> None:
        if self._board.seats[seat].bot:
            self._effects.say(seat, _(lines[next(self._turn) % len(lines)]), mood)


SECONDS, INSTANT_WIN_SECONDS = 2.4, 4.0
GUARD_SECONDS = 0.5
"""The click that made the last play must not also cut it short."""
DOUBLE_CLICK_SECONDS = 0.3
"""Nor may the second half of a click that does land on the result screen's buttons."""


class Finale:
    """Its clock starts once every banner has had its turn."""

    def __init__(self, app: Shell, turns: Turns, banners: Banners) -> None:
        self._app, self._turns, self._banners = app, turns, banners
        self._shown = 0.0

    @property
    def over(self) -> bool:
        return self._shown >= self._seconds

    def update(self, dt: float) -> None:
        if not self._banners.waiting:
            self._shown += dt * self._app.settings.speed

    def cut_short(self) -> None:
        if self._shown >= GUARD_SECONDS:
            last_moment = self._seconds - DOUBLE_CLICK_SECONDS * self._app.settings.speed
            self._shown = max(self._shown, last_moment)

    @property
    def _seconds(self) -> float:
        return INSTANT_WIN_SECONDS if self._turns.view.instant_win else SECONDS
