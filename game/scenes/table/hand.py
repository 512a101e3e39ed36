"""The hand on show, as the pointer and the keys work on it."""

import pygame
from pygame import Event

from game.engine.cards import Card, Cards, mask_of
from game.engine.record import Groups
from game.session.player import Player
from game.ui.widgets.base import SIDEWAYS


class Hand:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.cursor: Card | None = None
        """The card that the keys are on."""

    @property
    def groups(self) -> Groups:
        return self.player.selection.groups

    @property
    def cards(self) -> list[Card]:
        return [card for group in self.groups for card in group]

    @property
    def selected(self) -> Cards:
        return self.player.selection.cards

    def key(self, event: Event) -> bool:
        """Take a key that moves the cursor or changes the selection."""
        cards, shift = self.cards, event.mod & pygame.KMOD_SHIFT
        cursor = self.cursor if self.cursor in cards else None
        if event.key in SIDEWAYS:
            step = SIDEWAYS[event.key]
            if cursor is None:
                self.cursor = cards[0 if step > 0 else -1]
            elif shift:
                place = max(0, cards.index(cursor) + step)
                self.player.move([cursor], place, "left" if step > 0 else "right")
            else:
                self.cursor = cards[(cards.index(cursor) + step) % len(cards)]
        elif event.key in (pygame.K_SPACE, pygame.K_UP):
            self.cursor = cursor = cards[0] if cursor is None else cursor
            group = next(group for group in self.groups if cursor in group)
            self.player.toggle(mask_of(group if shift else [cursor]))
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DOWN):
            self.player.select(0)
        else:
            return False
        return True
