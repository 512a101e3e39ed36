"""The buttons on each side of the hand, which stand clear of every card, and their keys."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Rect

from game.engine.moves import Kind
from game.engine.view import may_call, may_peek
from game.i18n.language import _
from game.scenes.table.player import Player
from game.session.messages import Act, Ask
from game.ui import text
from game.ui.board.board import Board
from game.ui.dialog import Action, Dialog
from game.ui.scene import Scene, Shell
from game.ui.widgets.base import ENTER_KEYS, SIDEWAYS
from game.ui.widgets.buttons import Button

_ACTIONS: dict[int, Callable[[Player], None]] = {
    pygame.K_p: Player.pass_turn,
    pygame.K_h: Player.hint,
    pygame.K_s: Player.sort,
    pygame.K_g: Player.group,
    pygame.K_c: Player.call,
}


class Column:
    """Stacks buttons upwards from a bottom corner. The left one starts above the player's plate."""

    def __init__(self, scene: Scene, board: Board, right: bool) -> None:
        self._scene, self._geometry = scene, (geometry := board.geometry)
        room = geometry.rect.inflate(-2 * geometry.margin, -2 * geometry.margin)
        self._x, self._bottom = room.right - geometry.column if right else room.left, room.bottom
        if not (right or geometry.shared_display):
            self._bottom = geometry.plate(geometry.bottom).top - geometry.px(8)

    def skip(self, units: int) -> Rect:
        height = self._geometry.px(units)
        place = Rect(self._x, self._bottom - height, self._geometry.column, height)
        self._bottom = place.top - self._geometry.px(6)
        return place

    def add(
        self,
        name: str,
        label: str,
        act: Callable[[], object],
        icon: str | None = None,
        units: int = 34,
    ) -> Button:
        return self._scene.add(Button(name, self.skip(units), label, act, icon=icon))

    def add_main(self, name: str, label: str, act: Callable[[], object]) -> Button:
        button = self.add(name, label, act, units=54)
        button.kind = "primary"
        if text.width(label, self._scene.theme.heading) < button.rect.w * 0.85:
            button.style = self._scene.theme.heading
        return button


def add_hand_buttons(scene: Scene, board: Board, player: Player) -> None:
    hand, view, update = player.hand, player.hand.view, player.update
    left, right = Column(scene, board, right=False), Column(scene, board, right=True)
    left.add("sort", _("Sort"), player.sort, "sort")
    whole = len(hand.groups) > 1 and hand.selected in (sum(1 << c for c in g) for g in hand.groups)
    left.add("group", _("Ungroup") if whole else _("Group"), player.group, "cards")
    if update.asked is Ask.SAM:
        sam = right.add_main("sam", _("Báo Sâm!"), player.call_sam)
        sam.kind = "primary" if player.hinted is Kind.SAM else "danger"
        decline = right.add("pass", _("No Sâm"), player.pass_turn, units=42)
        decline.kind = "normal" if player.hinted is Kind.SAM else "primary"
    else:
        _add_play_and_pass(right, player)
    if update.may_hint:
        right.add("hint", _("Hint"), player.hint, "hint").enabled = player.has_choice
    if not view.rules.pass_locks and update.progress.saved:
        sit_out = left.add("pass-trick", _("Sit it out"), partial(player.pass_turn, Act.PASS_TRICK))
        sit_out.enabled = not (view.leading or update.passing or update.asked is Ask.STEP_IN)
        sit_out.tooltip = _("Pass for the rest of this trick")
    if view.rules.last_card == "declare":
        last = right.add("last-card", _("Last card!"), player.toggle_last_card)
        last.selected, last.icon = hand.calling_last, "check" if hand.calling_last else None
    if view.rules.cheating:
        right.add("call", _("Call it out"), player.call).enabled = may_call(view)
        peek = partial(_ask_whom_to_peek_at, scene.app, board, player)
        right.add("peek", _("Peek"), peek, "eye").enabled = may_peek(view)


def _add_play_and_pass(column: Column, player: Player) -> None:
    hand, asked = player.hand, player.update.asked
    label = _("Give back") if asked is Ask.TRIBUTE else _("Play")
    if player.completion:
        label = _("Complete")
    elif player.would_jump or (asked is Ask.STEP_IN and hand.answers):
        label = _("Jump in") if player.would_jump else _("Chop")
    # Unlike Enter, a button that says Play never passes.
    play = column.add_main("play", label, lambda: player.play(hand.selected))
    play.enabled = (
        player.would_jump or asked in (Ask.TURN, Ask.TRIBUTE) or bool(asked and hand.answers)
    )
    passing = column.add(
        "pass", _("Let it go") if asked is Ask.STEP_IN else _("Pass"), player.pass_turn, units=42
    )
    due = asked is Ask.STEP_IN or (asked is Ask.TURN and not hand.view.leading)
    passing.enabled = due or player.may_pass_early
    if player.update.passing:
        passing.selected, passing.icon = True, "check"
    if due and (player.hinted is Kind.PASS or not (hand.answers or player.would_jump)):
        passing.kind = "primary"
    if passing.kind == "primary" or not hand.ready:
        play.kind = "normal"


def hand_key(app: Shell, board: Board, player: Player, event: Event) -> None:
    hand = player.hand
    if event.key in SIDEWAYS:
        step = SIDEWAYS[event.key]
        if event.mod & pygame.KMOD_SHIFT and hand.cursor is not None:
            place = max(0, hand.cards.index(hand.cursor) + step)
            hand.move([hand.cursor], place, "left" if step > 0 else "right")
        else:
            hand.step_cursor(step)
    elif event.key in (pygame.K_SPACE, pygame.K_UP):
        if hand.cursor is None:
            hand.step_cursor(1)
        whole = event.mod & pygame.KMOD_SHIFT
        group = next((group for group in hand.groups if hand.cursor in group), ())
        hand.take(sum(1 << card for card in group if whole or card == hand.cursor))
    elif event.key in (pygame.K_BACKSPACE, pygame.K_DOWN):
        hand.selected = 0
    elif event.key in ENTER_KEYS:
        player.confirm()
    elif event.key == pygame.K_l and hand.view.rules.last_card == "declare":
        player.toggle_last_card()
    elif event.key == pygame.K_k:
        _ask_whom_to_peek_at(app, board, player)
    elif action := _ACTIONS.get(event.key):
        action(player)


def _ask_whom_to_peek_at(app: Shell, board: Board, player: Player) -> None:
    view = player.hand.view
    if not may_peek(view):
        return
    others = [seat for seat in view.active if seat != view.seat]
    names = [text.shorten(name, app.theme.strong, app.theme.px(160)) for name in board.names]
    actions = [Action(f"peek-{seat}", names[seat], partial(player.peek, seat)) for seat in others]
    risk = _("You see two of their cards. One time in three you are noticed, and pay them 2.")
    app.push(Dialog(app, _("Peek at whose hand?"), risk, [Action("no", _("Cancel")), *actions]))
