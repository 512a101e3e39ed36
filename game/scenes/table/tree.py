"""The table as a screen reader finds it. All but the widgets comes from the seat's screen."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.engine.cards import Card
from game.i18n.language import _
from game.i18n.plays import card_text
from game.i18n.spoken import sentences
from game.scenes.table import readout
from game.session.presenter.screen import SeatScreen, ShownHand, cards_of
from game.ui.board.geometry import CARD_SHAPE, Geometry
from game.ui.reader.node import Node


def arranged(
    screen: SeatScreen, geometry: Geometry, cards: Node, widgets: Sequence[Node]
) -> list[Node]:
    """What a player needs soonest comes first: the state of play, the hand, then the buttons."""
    nodes = []
    if message := sentences(screen.message.text, screen.message.detail):
        nodes.append(Node("text", message, key="message", rect=geometry.message()))
    if result := screen.result:
        rows = [Node("text", readout.result_row(row)) for row in result.rows]
        nodes.append(Node("group", sentences(result.title, result.reason), rows, "result"))
    else:
        nodes.append(Node("text", readout.to_beat(screen), key="to-beat"))
    plates = [
        Node("text", readout.player(plate), rect=geometry.plate(plate.seat))
        for plate in readout.plates(screen)
    ]
    players = Node("group", _("Players"), plates, "players")
    for widget in widgets:
        if (widget.role, widget.name) == ("image", _("Card tracker")):
            widget.role, widget.name = "text", readout.unseen(screen)
    # A note that reaches across the middle of the window is still read in one piece.
    below = [node for node in widgets if not node.panel or node.panel.top > geometry.centre.y]
    above = [node for node in widgets if node not in below]
    return [*nodes, *[cards] * bool(cards.children), *below, players, *above]


def focus_on(page: Node, cursor: Card | None, default: str | None) -> None:
    """While no control has the keys, they go to the hand, or else to the action that Enter does."""
    nodes = {node.key: node for node in page.walk()}
    if node := nodes.get(f"card-{cursor}") or nodes.get("hand") or nodes.get(default or "hand"):
        node.focused = True


def hand(
    shown: ShownHand,
    geometry: Geometry,
    toggle: Callable[[Card], object],
    point_at: Callable[[Card], object],
) -> Node:
    """A toggle button for each card."""
    groups = [cards_of(group) for group in shown.groups]
    selected, dimmed, marked = map(cards_of, (shown.selected, shown.dimmed, shown.marked))
    spots = iter(geometry.hand([len(group) for group in groups]))

    def button(card: Card) -> Node:
        spot = next(spots)
        notes = _("no use now") * (card in dimmed), _("highlighted") * (card in marked)
        return Node(
            "button",
            ", ".join(filter(None, (card_text(card), *notes))),
            key=f"card-{card}",
            rect=Rect(0, 0, spot.width, spot.width * CARD_SHAPE).move_to(center=(spot.x, spot.y)),
            checked=card in selected,
            click=partial(toggle, card),
            focus=partial(point_at, card),
        )

    sets = [
        Node("group", _("Group {n}").format(n=number), list(map(button, group)))
        for number, group in enumerate(groups, 1)
    ]
    return Node("group", _("Your hand"), sets[0].children if len(sets) == 1 else sets, "hand")
