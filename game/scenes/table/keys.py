"""The keys that work on a hand."""

import pygame
from pygame import Event

from game.scenes.table.player import Player
from game.ui.widgets.base import ENTER_KEYS, SIDEWAYS


def hand_key(player: Player, event: Event, offer_plays: bool) -> bool:
    hand = player.hand
    if event.key in SIDEWAYS:
        step = SIDEWAYS[event.key]
        if event.mod & pygame.KMOD_SHIFT and hand.cursor is not None:
            hand.move([hand.cursor], max(0, hand.cards.index(hand.cursor) + step))
        else:
            hand.step_cursor(step)
    elif event.key in (pygame.K_SPACE, pygame.K_UP):
        if hand.cursor is None:
            hand.step_cursor(1)
        if hand.cursor is not None:
            hand.toggle(hand.cursor, offer_plays)
    elif event.key in (pygame.K_BACKSPACE, pygame.K_DOWN):
        hand.selected = 0
    elif event.key in ENTER_KEYS:
        player.confirm()
    elif event.key == pygame.K_l and hand.view.rules.last_card == "declare":
        player.toggle_last_card()
    else:
        actions = {
            pygame.K_p: player.pass_turn,
            pygame.K_h: player.hint,
            pygame.K_s: player.sort,
            pygame.K_c: player.call,
        }
        if event.key not in actions:
            return False
        actions[event.key]()
    return True
