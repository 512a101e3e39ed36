"""The keys that work on a hand."""

import pygame
from pygame import Event

from game.scenes.table.buttons import ask_whom_to_peek_at
from game.scenes.table.player import Player
from game.ui.board.board import Board
from game.ui.widgets.base import ENTER_KEYS, SIDEWAYS

_ACTIONS = {
    pygame.K_p: Player.pass_turn,
    pygame.K_h: Player.hint,
    pygame.K_s: Player.sort,
    pygame.K_c: Player.call,
}


def hand_key(board: Board, player: Player, event: Event) -> None:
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
            hand.toggle(hand.cursor, board.app.settings.offer_plays)
    elif event.key in (pygame.K_BACKSPACE, pygame.K_DOWN):
        hand.selected = 0
    elif event.key in ENTER_KEYS:
        player.confirm()
    elif event.key == pygame.K_l and hand.view.rules.last_card == "declare":
        player.toggle_last_card()
    elif event.key == pygame.K_k:
        ask_whom_to_peek_at(board, player)
    elif action := _ACTIONS.get(event.key):
        action(player)
