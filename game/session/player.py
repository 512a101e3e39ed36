"""One person at one seat, on any device: keeps their selection, and carries out their presses."""

from collections.abc import Sequence

from game.engine.cards import Card, Cards, parse_cards
from game.engine.record import Groups
from game.engine.refusals import Reason, Refusal
from game.engine.view import ONLOOKER, View
from game.i18n.language import N_, _, current_language
from game.session.arrangement import Arrangement, Side
from game.session.host import Host
from game.session.messages import Act, Ask, Intent, Reply, Update
from game.session.presenter.actions import Options, hinted_moves
from game.session.presenter.present import present
from game.session.presenter.results import explain_game
from game.session.presenter.screen import (
    Aids,
    GameResult,
    Message,
    SeatAction,
    SeatScreen,
    Selection,
)
from game.session.presenter.wording import name_cards, refused, why_not

_SORTED = {
    "rank": N_("Sorted from low to high"),
    "descending": N_("Sorted from high to low"),
    "suit": N_("Sorted by suit"),
    "combination": N_("Sorted by combination"),
}


class Player:
    """It lasts across deals. If the person changes seats between games, set `seat`."""

    def __init__(self, host: Host, seat: int, keeps_results: bool = True) -> None:
        """With `keeps_results`, a result stays up when someone else deals the next game."""
        self.seat, self.aids = seat, Aids()
        self._host, self._keeps_results = host, keeps_results
        self._selection = Selection()
        self._seen: Update | None = None
        self._arrangement = Arrangement(0, host.match.rules, "rank")
        self._shown: tuple[object, SeatScreen] | None = None

    @property
    def update(self) -> Update:
        update = self._host.update_for(self.seat)
        if update is not self._seen:
            before, self._seen = self._seen, update
            self._follow(before, update)
        return update

    @property
    def selection(self) -> Selection:
        self.update  # noqa: B018 - the position may have changed under the selection
        return self._selection

    @property
    def screen(self) -> SeatScreen:
        """In the current language. It is the same object for as long as nothing has changed."""
        inputs = self.update, self._selection, current_language(), self._aids
        if self._shown is None or self._shown[0] != inputs:
            screen = present(*inputs)
            if screen.result:
                screen = screen._replace(result=self.as_it_counts(screen.result))
            self._shown = inputs, screen
        return self._shown[1]

    def as_it_counts(self, result: GameResult) -> GameResult:
        return self._host.mode.as_it_counts(result)

    @property
    def actions(self) -> tuple[SeatAction, ...]:
        """The screen's actions, without the cost of wording the rest of it."""
        return Options(self.update, self._selection, self._aids).actions()

    @property
    def _aids(self) -> Aids:
        if self.seat == ONLOOKER:
            return self.aids
        return self._host.mode.aids(self._host.match.seats[self.seat], self.aids)

    @property
    def awaits_hint(self) -> bool:
        return self.selection.hint is not None and not hinted_moves(self.update)

    def result_of(self, number: int) -> GameResult | None:
        """Of any finished game of the match, counted from 1."""
        game = self._host.finished_game(number)
        return game and explain_game(game)

    def name_cards(self, cards: Cards) -> Message:
        """What would be said of these cards, while they are held over the table."""
        return name_cards(self.update.view, cards, self._host.refusal(self.seat, cards))

    # The hand.

    def select(self, cards: Cards) -> None:
        cards &= self.update.view.hand
        if cards != self._selection.cards:
            self._raise(cards, hint=None, notice=None, reading=None)

    def toggle(self, cards: Cards) -> None:
        """Add these to the selection or, if they are all in it, take them out."""
        selected = self.selection.cards
        self.select(selected | cards if cards & ~selected else selected ^ cards)

    def arrange(self, groups: Groups) -> None:
        """Cards that are not in the hand are ignored, and any that are left out go last."""
        view = self.update.view
        held = [card for group in groups for card in group]
        if len(held) == len(set(held)):
            self._arrangement = Arrangement(view.hand, view.rules, self.aids.sort_mode, groups)
            self._keep_arrangement()

    def move(self, cards: Sequence[Card], index: int, side: Side = "left") -> None:
        """Put the cards at that place among the others in the hand."""
        hand = self.update.view.hand
        self._arrangement.move(hand, cards, index, side)
        self._keep_arrangement()

    # Presses.

    def press(self, name: str) -> bool:
        """Do the screen's action of that name. If it was not done, the message may say why."""
        action = self.screen.action(name)
        if action and action.enabled:
            return self._do(action)
        if name == "play":
            self.refuse(self._selection.cards)
        elif name == "pass" and self.update.asked is Ask.TURN and self.update.view.leading:
            self._answered(Refusal(Reason.LEADER_MUST_PLAY))
        elif self.seat != ONLOOKER:  # The onlooker's message is for the whole room.
            why = self.why_not(name)
            self._change(notice=Message(why, tone="quiet") if why else None)
        return False

    def why_not(self, name: str) -> str:
        """Why that action is not to be had. It is empty if the usual message says so."""
        return why_not(name, Options(self.update, self._selection, self._aids))

    def refuse(self, cards: Cards) -> None:
        """Say why these cards cannot be played now, unless that would hide a question."""
        question = self.screen.question
        if not (question and question.answers):
            self._answered(self._host.refusal(self.seat, cards))

    def _do(self, action: SeatAction) -> bool:
        selection = self._selection
        if action.irreversible or action.name == "hint":
            self._change(reading=None)
        match action.name:
            case "sort":
                self._sort()
            case "group":
                self._group()
            case "deselect":
                self.select(0)
            case "last-card":
                self._change(last_card=not selection.last_card)
            case "hint" | "take-hint" if not action.confirm:
                self._send(action)
                self._show_hint(0 if selection.hint is None else selection.hint + 1)
            case "next" if selection.reading:
                self._change(reading=None)
            case _:
                if action.selects:
                    self.select(parse_cards(action.selects))
                if not self._answered(self._send(action)):
                    return False
                self._change(notice=None)  # It answered an earlier press, and would hide this one.
                if action.act is Act.PLAY:
                    self._change(last_card=False)
                elif action.name == "pass":
                    self._raise(0, last_card=False, hint=None, notice=None)
        return True

    def _send(self, action: SeatAction) -> Reply:
        if action.act is None:
            return None
        cards, last = self._selection.cards, self._selection.last_card
        intent = Intent(self.seat, self.update.revision, action.act, cards, last, action.target)
        return self._host.send(intent._replace(word=action.name.removeprefix("react-")))

    def _answered(self, reply: Reply) -> bool:
        """Whether the host had no objection. If it had one, that becomes the message."""
        if isinstance(reply, str):
            self._change(notice=Message(reply, tone="bad"))
        elif reply:
            self._change(notice=refused(reply, self.update.view.rules))
        return not reply

    def _sort(self) -> None:
        mode, way, ways = self._arrangement.sort_next(self.update.view.hand, self.aids.sort_mode)
        self.aids = self.aids._replace(sort_mode=mode)
        which = _("Way {n} of {total}").format(n=way + 1, total=ways)
        self._keep_arrangement()
        self._change(notice=Message(_(_SORTED[mode]), which * (mode == "combination" and ways > 1)))

    def _group(self) -> None:
        if cards := self._selection.cards:
            self._arrangement.group(self.update.view.hand, cards)
            self.select(0)
            self._keep_arrangement()
        else:
            self._change(notice=Message(_("Select some cards, then Group sets them apart")))

    def _show_hint(self, number: int) -> None:
        """Select the hinted cards. Until the hints arrive, only remember that one is wanted."""
        if moves := hinted_moves(self.update):
            move = moves[number % len(moves)]
            self._raise(move.cards, last_card=move.last, hint=number, notice=None)
        else:
            self._change(hint=0, notice=None)

    # Keeping up with the table.

    def _follow(self, before: Update | None, update: Update) -> None:
        view = update.view
        if before is None or before.deal != update.deal:
            unread = before and before.view.over and update.dealt_by != self.seat
            self._selection = Selection(reading=before if unread and self._keeps_results else None)
            self._take_arrangement(view, update.groups)
            return
        if update.groups not in (before.groups, self._arrangement.kept):  # on another device
            self._take_arrangement(view, update.groups)
        if _situation(before) != _situation(update):
            reading = None if view.over else self._selection.reading
            groups = self._arrangement.groups(view.hand)
            cards = 0 if update.done else self._selection.cards & view.hand
            self._raise(cards, groups=groups, hint=None, notice=None, reading=reading)
        elif self._selection.hint is not None and update.hints and not before.hints:
            self._show_hint(0)

    def _take_arrangement(self, view: View, kept: Groups) -> None:
        self._arrangement = Arrangement(view.hand, view.rules, self.aids.sort_mode, kept)
        self._change(groups=self._arrangement.groups(view.hand))

    def _keep_arrangement(self) -> None:
        update = self.update
        self._change(groups=self._arrangement.groups(update.view.hand))
        kept = self._arrangement.kept
        self._host.send(Intent(self.seat, update.revision, Act.ARRANGE, groups=kept))

    def _raise(self, cards: Cards, **changes: object) -> None:
        refusal = self._host.refusal(self.seat, cards) if cards else None
        self._change(cards=cards, refusal=refusal, **changes)

    def _change(self, **changes: object) -> None:
        self._selection = self._selection._replace(**changes)  # type: ignore[arg-type]


def _situation(update: Update) -> object:
    """When this changes, an earlier hint or notice would hide what the table now says."""
    return update.revision, update.undo_asked_by, update.undo_answer
