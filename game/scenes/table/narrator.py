"""Tells a screen reader what has changed at the table, and answers the keys that ask about it."""

import pygame

from game.engine.cards import Card, cards_in, parse_cards
from game.i18n.language import _
from game.i18n.spoken import sentences
from game.scenes.table import readout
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
    return _(
        "Left and Right move through your cards, Space selects, Enter plays and P passes. "
        "A reads your hand, B the play to beat, R this trick, N the card counts and O the scores. "
        "H asks for a hint, S sorts, Down clears your selection, and F1 repeats this."
    )


class Narrator:
    """It compares each screen with the one before, so it can say nothing that a screen does not."""

    def __init__(self, app: Shell) -> None:
        self._app = app
        self._before: SeatScreen | None = None
        self._deal: int | None = None
        self._summoned = ""

    def key(self, key: int, screen: SeatScreen) -> bool:
        if key == pygame.K_F1:
            self._app.announce(keys_help())
        elif key in _READOUTS:
            self._app.announce(_READOUTS[key](screen), private=True)
        return key == pygame.K_F1 or key in _READOUTS

    def repeat(self, screen: SeatScreen) -> None:
        """A press was refused. The message says why, even if it has not changed."""
        self._app.announce(sentences(screen.message.text, screen.message.detail), private=True)

    def follow(self, screen: SeatScreen, deal: int, summoned: str, cursor: Card | None) -> None:
        """`summoned` is what the curtain says, while it is down."""
        say, before = self._app.announce, self._before
        if before is None:
            say(_("Press F1 to hear the keys."))
        if before is None or deal != self._deal:
            say(sentences(screen.title, screen.rating, readout.aims(screen)))
            # A game that is taken up part of the way through is not told again from its start.
            resumed = before is None and screen.to_beat
            told = screen.news if resumed else ()
            before = screen._replace(news=told, remarks=(), result=None, message=Message())
            if resumed:
                say(readout.to_beat(screen))
        self._tell_news(before, screen)
        self._tell_changes(before, screen)
        if screen.result and not before.result:
            outcomes = map(readout.outcome, screen.result.rows)
            say(screen.result.title)  # By itself, it is dropped if the news has just said so.
            say(sentences(screen.result.reason, *outcomes))
        if summoned and summoned != self._summoned:
            say(summoned)
        picked = cards_in(parse_cards(before.hand.selected) ^ parse_cards(screen.hand.selected))
        # The reader itself speaks for the card under the cursor, but not for a hint's cards.
        if picked not in ([], [cursor]) and _is_same_position(before, screen):
            say(readout.selection(screen), private=True)
        if not summoned and _is_worth_saying(before, screen):
            self.repeat(screen)
        if screen.plan and screen.plan != before.plan:
            say(readout.plan(screen), private=True)
        self._before, self._deal, self._summoned = screen, deal, summoned

    def _tell_news(self, before: SeatScreen, screen: SeatScreen) -> None:
        say, told = self._app.announce, _next_number(before)
        if _next_number(screen) < told:
            say(sentences(_("Taken back"), readout.to_beat(screen)))
        for news in screen.news:
            if news.number >= told:
                say(news.text)
        remarked = before.remarks[-1].number if before.remarks else -1
        for remark in screen.remarks:
            if remark.number > remarked and remark.seat != screen.seat:
                say(f"{screen.plates[remark.seat].player.name}: {remark.text}")

    def _tell_changes(self, before: SeatScreen, screen: SeatScreen) -> None:
        """What only a picture shows: an aim that is decided, and cards that a peek turns over."""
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
