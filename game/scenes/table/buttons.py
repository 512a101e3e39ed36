"""The buttons on each side of the hand. They stand clear of every card."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.view import may_call, may_peek
from game.i18n.language import _
from game.scenes.table.player import Player
from game.ui.board.board import Board
from game.ui.dialog import Action, Dialog
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button


def column(board: Board, right: bool, *heights: int) -> Iterator[Rect]:
    """Places from the bottom corner upwards, the first ones with these heights in units."""
    geometry = board.geometry
    room = geometry.rect.inflate(-2 * geometry.margin, -2 * geometry.margin)
    bottom = room.bottom
    for units in (*heights, 36, 36, 36, 36):
        height = geometry.px(units)
        x = room.right - geometry.column if right else room.left
        yield Rect(x, bottom - height, geometry.column, height)
        bottom -= height + geometry.px(7)


def add_hand_buttons(scene: Scene, board: Board, player: Player) -> None:
    hand, view = player.hand, player.hand.view
    left, right = column(board, False, 42, 42), column(board, True, 54, 42)

    def add(
        control: str, at: Iterator[Rect], label: str, action: Callable[[], None], key: str
    ) -> Button:
        return scene.add(Button(control, next(at), label, action, tooltip=f"{label} ({key})"))

    hint = add("hint", left, _("Hint"), player.hint, "H")
    hint.icon, hint.enabled = "hint", view.seat == view.turn or bool(hand.answers)
    add("sort", left, _("Sort"), player.sort, "S").icon = "sort"

    waiting = view.seat != view.turn
    label = _("Jump in") if player.would_jump else _("Chop") if waiting and hand.answers else ""
    play = add("play", right, label or _("Play"), partial(_play_selection, player), "Enter")
    play.enabled = not waiting or bool(label)
    play.style = scene.theme.heading
    stepping_in = waiting and player.has_choice
    passing = add(
        "pass", right, _("Let it go") if stepping_in else _("Pass"), player.pass_turn, "P"
    )
    passing.enabled = stepping_in or not (waiting or view.leading)
    if passing.enabled and (player.should_pass or not (hand.answers or player.would_jump)):
        passing.kind = "primary"
    elif hand.selected and player.has_choice:
        play.kind = "primary"

    if view.rules.last_card == "declare":
        last = add("last-card", right, _("Last card!"), player.toggle_last_card, "L")
        last.selected, last.icon = hand.calling_last, "check" if hand.calling_last else None
    if view.rules.cheating:
        add("call", right, _("Call it out"), player.call, "C").enabled = may_call(view)
        peek = add("peek", right, _("Peek"), partial(ask_whom_to_peek_at, board, player), "K")
        peek.icon, peek.enabled = "eye", may_peek(view)


def ask_whom_to_peek_at(board: Board, player: Player) -> None:
    view = player.hand.view
    if not may_peek(view):
        return
    others = [seat for seat in view.active if seat != view.seat]
    actions = [Action(f"peek-{s}", board.names[s], partial(player.peek, s)) for s in others]
    risk = _("You see two of their cards. One time in three you are noticed, and pay them 2.")
    cancel = Action("no", _("Cancel"))
    board.app.push(Dialog(board.app, _("Peek at whose hand?"), risk, [cancel, *actions]))


def _play_selection(player: Player) -> None:
    # Unlike Enter, a button that says Play never passes.
    if player.should_pass:
        player.play(0)
    else:
        player.confirm()
