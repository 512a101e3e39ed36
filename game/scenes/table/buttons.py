"""The buttons on each side of the hand, which stand clear of every card, and their keys."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice, repeat

import pygame
from pygame import Event, Rect

from game.engine.view import may_call, may_peek
from game.i18n.language import _
from game.scenes.table.player import Player
from game.ui import text
from game.ui.board.board import Board
from game.ui.dialog import Action, Dialog
from game.ui.scene import Scene, Shell
from game.ui.widgets.base import ENTER_KEYS, SIDEWAYS
from game.ui.widgets.buttons import Button


def _column(board: Board, right: bool, *heights: int) -> Iterator[Rect]:
    """Places from the bottom corner upwards, the first ones with these heights in units."""
    geometry = board.geometry
    room = geometry.rect.inflate(-2 * geometry.margin, -2 * geometry.margin)
    x, bottom = room.right - geometry.column if right else room.left, room.bottom
    for height in map(geometry.px, chain(heights, repeat(36))):
        yield Rect(x, bottom - height, geometry.column, height)
        bottom -= height + geometry.px(7)


def add_continue(scene: Scene, board: Board, proceed: Callable[[], object]) -> None:
    scene.add(Button("continue", next(_column(board, True, 54)), _("Continue"), proceed, "primary"))


def add_skip(scene: Scene, board: Board, skip: Callable[[], None]) -> None:
    """For when only bots are left. It is not where Play was, or a double-click would reach it."""
    _play, place = islice(_column(board, True, 54, 42), 2)
    scene.add(
        Button(
            "skip",
            place,
            _("Skip"),
            skip,
            "primary",
            "last",
            tooltip=_("Go to the result") + " (Enter)",
        )
    )


def add_hand_buttons(scene: Scene, board: Board, player: Player) -> None:
    hand, view = player.hand, player.hand.view
    left, right = _column(board, False, 42, 42), _column(board, True, 54, 42)
    waiting = view.seat != view.turn

    hint = scene.add(Button("hint", next(left), _("Hint"), player.hint, icon="hint"))
    hint.enabled = not waiting or bool(hand.answers)
    scene.add(Button("sort", next(left), _("Sort"), player.sort, icon="sort"))

    label = _("Jump in") if player.would_jump else _("Chop") if waiting and hand.answers else ""
    play = Button("play", next(right), label or _("Play"), partial(_play_selection, player))
    play.enabled, play.style = not waiting or bool(label), scene.theme.heading
    stepping_in = waiting and player.has_choice
    passing = Button(
        "pass", next(right), _("Let it go") if stepping_in else _("Pass"), player.pass_turn
    )
    passing.enabled = stepping_in or not (waiting or view.leading)
    if passing.enabled and (player.should_pass or not (hand.answers or player.would_jump)):
        passing.kind = "primary"
    elif hand.ready:
        play.kind = "primary"
    scene.add(play)
    scene.add(passing)

    if view.rules.last_card == "declare":
        last = scene.add(Button("last-card", next(right), _("Last card!"), player.toggle_last_card))
        last.selected, last.icon = hand.calling_last, "check" if hand.calling_last else None
    if view.rules.cheating:
        scene.add(
            Button("call", next(right), _("Call it out"), player.call, enabled=may_call(view))
        )
        peek = partial(ask_whom_to_peek_at, scene.app, board, player)
        scene.add(Button("peek", next(right), _("Peek"), peek, icon="eye", enabled=may_peek(view)))


def ask_whom_to_peek_at(app: Shell, board: Board, player: Player) -> None:
    view = player.hand.view
    if not may_peek(view):
        return
    others = [seat for seat in view.active if seat != view.seat]
    theme = board.app.theme
    names = [text.shorten(name, theme.strong, theme.px(160)) for name in board.names]
    actions = [Action(f"peek-{seat}", names[seat], partial(player.peek, seat)) for seat in others]
    risk = _("You see two of their cards. One time in three you are noticed, and pay them 2.")
    cancel = Action("no", _("Cancel"))
    app.push(Dialog(app, _("Peek at whose hand?"), risk, [cancel, *actions]))


def _play_selection(player: Player) -> None:
    # Unlike Enter, a button that says Play never passes.
    if player.should_pass:
        player.play(0)
    else:
        player.confirm()


_ACTIONS = {
    pygame.K_p: Player.pass_turn,
    pygame.K_h: Player.hint,
    pygame.K_s: Player.sort,
    pygame.K_c: Player.call,
}


def hand_key(app: Shell, board: Board, player: Player, event: Event) -> None:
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
        ask_whom_to_peek_at(app, board, player)
    elif action := _ACTIONS.get(event.key):
        action(player)
