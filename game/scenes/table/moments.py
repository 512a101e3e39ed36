"""How each public happening is heard and seen."""

from collections.abc import Sequence
from itertools import count

from game.engine.beating import bomb_level
from game.engine.events import Event, Happening
from game.engine.rules import Rules
from game.i18n.events import event_headline, tell_event
from game.i18n.language import N_, _
from game.ui.board.board import Board
from game.ui.board.effects import Effects

_SOUNDS = {
    Happening.LED: "slap",
    Happening.PLAYED: "slap",
    Happening.PASSED: "pass",
    Happening.LAST_CARD: "last_card",
    Happening.INSTANT_WIN: "instant_win",
    Happening.FORGOT_LAST_CARD: "refuse",
    Happening.PEEK_NOTICED: "refuse",
    Happening.JUMP_CAUGHT: "refuse",
    Happening.WRONG_CALL: "refuse",
}
_TOLD_WITH = {Happening.CHOPPED: Happening.CHOPPED_IN, Happening.WENT_OUT: Happening.GAME_OVER}
"""When both happen at once, the second one's banner serves for the first."""
_CHOPPED = (N_("Ouch! Well played."), N_("Oh, my poor cards!"), N_("You got me!"))
_LAST_CARD = (N_("Just one left!"), N_("Nearly there…"))
_WON = (N_("Good game, everyone!"), N_("Lucky me!"), N_("That was close!"))
_LOST = (N_("Well played!"), N_("Nicely done!"), N_("One more game?"))


class Moments:
    def __init__(self, board: Board, effects: Effects, rules: Rules) -> None:
        self._board, self._effects, self._rules = board, effects, rules
        self._turn = count()

    def show(self, events: Sequence[Event]) -> None:
        by_kind = {event.kind: event for event in events}
        for event in events:
            if sound := _SOUNDS.get(event.kind):
                self._board.app.sound.play(sound)
            if _TOLD_WITH.get(event.kind) not in by_kind:
                told = (
                    by_kind.get(Happening.CHOPPED) if event.kind is Happening.CHOPPED_IN else None
                )
                self._announce(event_headline(event, self._rules), told or event)
            if event.kind is Happening.PLAYED:
                self._answer(event)
            elif event.kind is Happening.LAST_CARD:
                self._say(event.seat, _LAST_CARD, "happy")
            elif event.kind is Happening.GAME_OVER:
                self._victory(event, Happening.INSTANT_WIN in by_kind)

    def _announce(self, headline: str, event: Event) -> None:
        if headline:
            self._effects.announce(headline, tell_event(event, self._board.names, self._rules))

    def _answer(self, event: Event) -> None:
        if event.play and event.other is not None and bomb_level(event.play, self._rules):
            centre = self._board.geometry.centre
            self._board.app.sound.play("chop")
            self._effects.shake()
            self._effects.burst("star", (centre.x, centre.y), 22, 520)
            self._say(event.other, _CHOPPED, "surprised")

    def _victory(self, event: Event, instant: bool) -> None:
        board, winner = self._board, event.seat
        people = [seat for seat, player in enumerate(board.seats) if not player.bot]
        if not instant:
            board.app.sound.play("win" if winner in people else "lose")
            self._announce(_("You win!") if people == [winner] else _("Game over"), event)
        if winner in people or instant:
            centre = board.geometry.centre
            self._effects.burst("coin" if instant else "blossom", (centre.x, centre.y), 56, 1000)
        self._say(winner, _WON, "happy")
        if winner in people:
            self._say((winner + 1) % len(board.seats), _LOST, "happy")

    def _say(self, seat: int, lines: Sequence[str], mood: str) -> None:
        if self._board.seats[seat].bot:
            self._effects.say(seat, _(lines[next(self._turn) % len(lines)]), mood)
