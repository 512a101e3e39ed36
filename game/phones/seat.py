"""One seat on a phone: passes the page's taps to its `Player`, and its screen to the page."""

from functools import partial

from game.cast import short_names
from game.engine.cards import NO_SUITS, SUITS
from game.engine.move_json import cards_from_json, whole_number
from game.engine.moves import seats_after
from game.engine.record_json import groups_from_text
from game.engine.rule_code import rules_to_code
from game.engine.rules import quoted
from game.i18n.language import _
from game.journey.tables import table_for
from game.modes.rules_names import rules_name_in
from game.phones.mailbox import Json
from game.phones.people import person
from game.session.host import Host
from game.session.messages import Update
from game.session.player import Player
from game.session.presenter.screen import (
    Aids,
    Message,
    SeatAction,
    SeatQuestion,
    SeatScreen,
    Slot,
    to_json,
)
from game.storage.store import Store

_CANCEL = "cancel"


def position(update: Update) -> str:
    """A press quotes this. Revisions start again when the program does, so one is not enough."""
    return f"{update.revision}.{update.progress.number}.{len(update.view.moves)}"


class PhoneSeat:
    def __init__(self, store: Store, host: Host, seat: int) -> None:
        self.player, self._store = Player(host, seat), store
        if profile := store.profiles.get(host.match.seats[seat].profile):
            self.player.aids = Aids(sort_mode=profile.sort_mode)
        self._to_json = partial(to_json, player=partial(person, store))
        self._tap = ""
        """The id of the page's latest tap. The screen repeats it, to show that it was taken in."""
        self._confirming = "", ""
        """The action that waits to be confirmed, and the position in which it was pressed."""

    def take(self, data: Json) -> Json:
        """Raises ValueError for what no page would send."""
        act, tap = data.get("act"), str(data.get("tap", ""))
        if act == "explain":
            result = self.player.result_of(whole_number(data.get("game"), "the game"))
            return {"result": self._to_json(result)}
        if act not in ("select", "arrange", "press"):
            raise ValueError(f"a phone cannot ask for {quoted(act)}")
        cards = cards_from_json(data.get("cards", ""))
        groups = groups_from_text(str(data.get("groups", "")))
        if tap and tap == self._tap:  # The page lost the reply, and has sent the tap again.
            return {}
        self._tap, self._confirming = tap, ("", "")
        self.player.select(cards)
        if act == "arrange":
            self.player.arrange(groups)
        return self._press(str(data.get("name")), data.get("at")) if act == "press" else {}

    def facts(self) -> object:
        return self.player.screen, self._tap, self._confirming, self._store.settings.table

    def screen(self) -> Json:
        screen, update = self._with_confirmation(), self.player.update
        rules, others = update.view.rules, seats_after(screen.seat, update.view.players)
        shown: Json = self._to_json(screen)
        return shown | {
            "screen": "table",
            "at": position(update),
            "tap": self._tap,
            "deal": f"{update.deal}.{update.progress.number}",
            "rewinds": update.rewinds,
            "earlier": bool(screen.result and not update.view.over),
            "names": short_names(update.progress.seats),
            "others": others[:: 1 if rules.direction == "clockwise" else -1],
            "rules": rules_name_in(self._store, rules, update.progress.rules_picked_as),
            "suits": rules.suits.replace(NO_SUITS, SUITS),
            "code": rules_to_code(rules),
            "cloth": table_for(
                self._store.settings.table, update.progress.place, update.progress.in_evening
            ),
        }

    def _press(self, name: str, at: object) -> Json:
        action, now = self.player.screen.action(name), position(self.player.update)
        if name == _CANCEL:
            return {}
        if at != now and (not action or action.irreversible):
            return {"stale": True}
        if action and action.enabled and action.confirm:
            self._confirming = name, now
        else:
            self.player.press(name)
        return {}

    def _with_confirmation(self) -> SeatScreen:
        """The player's screen, asking the question that a press called for while it applies."""
        screen, (name, at) = self.player.screen, self._confirming
        action = screen.action(name) if at == position(self.player.update) else None
        if not (action and action.enabled and action.confirm):
            return screen
        title, text, answers = action.confirm
        cancel = SeatAction(_CANCEL, _("Cancel"), Slot.ANSWER, primary=True)
        question = SeatQuestion(title, text, (*answers, cancel))
        return screen._replace(question=question, message=Message(title, text, "turn"))
