"""Tells a screen reader what has changed at the table, and answers the keys that ask about it."""

from collections.abc import Sequence

import pygame

from game.engine.cards import Card, cards_in, parse_cards
from game.i18n.language import _
from game.i18n.spoken import sentences
from game.scenes.table import readout
from game.scenes.table.headphones import Headphones
from game.session.presenter.screen import Message, SeatScreen
from game.ui.scene import Shell

_READOUTS = {
    pygame.K_a: readout.hand,
    pygame.K_b: readout.to_beat,
    pygame.K_r: readout.trick,
    pygame.K_n: readout.counts,
    pygame.K_o: readout.scores,
}


def keys_help() -> str:
    keys = _(
        "Left and Right move through your cards, Space selects, Enter plays and P passes. "
        "A reads your hand, B the play to beat, R this trick, N the card counts and O the scores. "
        "H asks for a hint, S sorts, Down clears your selection, and F1 repeats this."
    )
    buttons = _("Tab goes round the buttons and back to your cards, and Esc goes straight back.")
    return sentences(keys, buttons)


class Narrator:
    """It compares each screen with the one before, so it can say nothing that a screen does not."""

    def __init__(self, app: Shell, headphones: Headphones) -> None:
        self._app, self._headphones = app, headphones
        self._reactions: list[str] = []
        self._withheld = ""
        self._before: SeatScreen | None = None
        self._deal: int | None = None
        self._summoned = self._offered = ""

    def key(self, key: int, screen: SeatScreen) -> bool:
        if key == pygame.K_F1:
            self._app.announce(keys_help())
        elif key in _READOUTS:
            notice = self._headphones.notice(in_full=True) if key == pygame.K_a else ""
            words = notice or _READOUTS[key](self._headphones.heard(screen))
            self._app.announce(words, private=True)
        return key == pygame.K_F1 or key in _READOUTS or self._headphones.key(key)

    def react(self, words: str) -> None:
        """A character's words wait until the move that drew them has been told."""
        if self._app.has_reader:
            self._reactions.append(words)

    def regrouped(self, selected: str, screen: SeatScreen) -> None:
        """Group was pressed on those cards."""
        if selected and not self._headphones.withheld:
            self._app.announce(readout.grouping(selected, screen), private=True)

    def answer(self, words: str) -> None:
        """A key has left nothing else to hear. Whoever holds a withheld hand is not answered."""
        if not self._headphones.withheld:
            self._app.announce(words, private=True)

    def repeat(self, screen: SeatScreen) -> None:
        """A press was refused, or changed nothing. The message says why, even if it is not new."""
        message = self._headphones.heard(screen).message
        self.answer(sentences(message.text, message.detail))

    def follow(self, screen: SeatScreen, deal: int, summoned: str, cursor: Card | None) -> None:
        """`summoned` is what the curtain says, while it is down."""
        say, before, screen = self._app.announce, self._before, self._headphones.heard(screen)
        if before is None:
            say(_("Press F1 to hear the keys."))
        if before is None or deal != self._deal:
            say(sentences(readout.title(screen), screen.rating, readout.aims(screen)))
            # A game that is taken up part of the way through is not told again from its start.
            resumed = bool(screen.trick or screen.last_trick) and not screen.result
            told = screen.news if resumed else ()
            before = screen._replace(news=told, remarks=(), result=None, message=Message())
            if resumed:
                say(readout.position(screen))
        news = self._tell_news(before, screen)
        self._tell_changes(before, screen)
        if screen.result and not before.result:
            outcomes = map(readout.outcome, screen.result.rows)
            title = screen.result.title * (screen.result.title not in news)
            say(sentences(title, screen.result.reason, *outcomes))
        say(sentences(*self._reactions))
        self._reactions.clear()
        if (withheld := self._headphones.withheld) != self._withheld:
            self._withheld = withheld
            say(self._headphones.notice(), private=True)
        if summoned and summoned != self._summoned:
            say(summoned)
        picked = cards_in(parse_cards(before.hand.selected) ^ parse_cards(screen.hand.selected))
        # The reader itself speaks for the card under the cursor, but not for a hint's cards.
        regrouped = before.hand.groups != screen.hand.groups
        if picked not in ([], [cursor]) and _is_same_position(before, screen) and not regrouped:
            say(readout.selection(screen), private=True)
        if not summoned and _is_worth_saying(before, screen):
            self.repeat(screen)
        if screen.plan and screen.plan != before.plan:
            say(readout.plan(screen), private=True)
        self._before, self._deal, self._summoned = screen, deal, summoned

    def offer(self, question: str, buttons: Sequence[str]) -> None:
        """Buttons that the game does not wait for take no focus, so they would go unnoticed."""
        where = ""
        if len(buttons) > 1:
            where = _("Tab reaches the answers: {answers}").format(answers=sentences(*buttons))
        elif buttons:
            where = _("Tab reaches a new button: {name}").format(name=buttons[0])
        words = "" if self._headphones.withheld else sentences(question, where)
        before, self._offered = self._offered, words
        if words != before:
            self.answer(words)

    def _tell_news(self, before: SeatScreen, screen: SeatScreen) -> list[str]:
        say, told = self._app.announce, _next_number(before)
        if _next_number(screen) < told:
            say(sentences(_("Taken back"), readout.to_beat(screen)))
        news = [item.text for item in screen.news if item.number >= told]
        say(sentences(*news))  # Said one by one, a second "Lan passes" would be dropped as an echo.
        remarked = before.remarks[-1].number if before.remarks else -1
        for remark in screen.remarks:
            if remark.number > remarked and remark.seat != screen.seat:
                say(f"{screen.plates[remark.seat].player.name}: {remark.text}")
        return news

    def _tell_changes(self, before: SeatScreen, screen: SeatScreen) -> None:
        """What only a picture shows: an aim that is decided, a switch, and cards seen by a peek."""
        off, on = before.action("last-card"), screen.action("last-card")
        if off and on and off.on != on.on and _is_same_position(before, screen):
            self.answer(f"{on.label} " + (_("Yes") if on.on else _("No")))
        lines = (each.aims.lines if each.aims else () for each in (before, screen))
        for was, now in zip(*lines, strict=False):
            if was.met != now.met:
                self._app.announce(readout.aim(now))
        for earlier, plate in zip(before.plates, screen.plates, strict=False):
            is_more = parse_cards(plate.known) & ~parse_cards(earlier.known)
            if is_more and before.seat == screen.seat and not screen.result:
                self._app.announce(f"{plate.player.name}: {readout.known(plate)}", private=True)


def _next_number(screen: SeatScreen) -> int:
    return screen.news[-1].number + 1 if screen.news else 0


def _is_same_position(before: SeatScreen, screen: SeatScreen) -> bool:
    return (before.seat, before.news) == (screen.seat, screen.news)


def _is_worth_saying(before: SeatScreen, screen: SeatScreen) -> bool:
    """Whose turn it is follows from the moves, so only the listener's own turn is announced."""
    moved = _next_number(before) != _next_number(screen)
    if screen.message.tone == "quiet" and moved:
        return False
    return screen.message != before.message or (moved and screen.calling)
