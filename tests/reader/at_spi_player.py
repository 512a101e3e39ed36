"""Plays one game knowing only what AT-SPI tells it, and prints all that it met as JSON.

It runs under the system's Python, which has pyatspi, and imports nothing of the game.
"""

import json
import time
from contextlib import suppress

import pyatspi
from gi.repository import GLib

PATIENCE = 45
heard, last_seen = [], []


def walk(node):
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def look():
    """Each node with its role and name. A node may go while it is being asked."""
    while GLib.MainContext.default().iteration(False):
        pass
    try:
        desktop = pyatspi.Registry.getDesktop(0)
        nodes = [(node.getRoleName(), node.name, node) for node in walk(desktop)]
    except GLib.Error:
        return []
    last_seen[:] = [name for _role, name, _node in nodes]
    return nodes


def wait_for(condition):
    limit = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < limit, f"gave up at {last_seen}, having heard {heard}"
        time.sleep(0.05)
    return found


def has(node, state):
    node.clearCache()
    return node.getState().contains(state)


def button(name):
    """The button of that name, if it can be pressed."""
    found = (node for role, label, node in look() if (role, label) == ("push button", name))
    with suppress(GLib.Error):
        return next((node for node in found if "Action" in node.get_interfaces()), None)


def press(node):
    node.queryAction().doAction(0)


def hand():
    return {name: node for role, name, node in look() if role == "toggle button" and " of " in name}


def take_a_turn():
    """Lay the first card that will do by itself, or else pass."""
    cards, told = hand(), len(heard)
    if name := next((name for name in cards if "no use" not in name), None):
        press(cards[name])
        wait_for(lambda: has(cards[name], pyatspi.STATE_PRESSED))
        press(wait_for(lambda: button("Play")))
        wait_for(lambda: len(hand()) < len(cards))
    else:
        press(wait_for(lambda: button("Pass")))
        wait_for(lambda: look() and any("Lan passes" in text for text in heard[told:]))


def main():
    pyatspi.Registry.registerEventListener(
        lambda e: heard.append(e.any_data), "object:announcement"
    )
    press(wait_for(lambda: button("Continue")))
    first_hand = list(wait_for(hand))
    while wait_for(lambda: "turn" if button("Play") else button("Next game")) == "turn":
        take_a_turn()
    wait_for(lambda: look() and any("Total" in text for text in heard))
    at_table = list(heard)
    press(wait_for(lambda: button("More…")))
    press(wait_for(lambda: button("Review")))
    wait_for(lambda: button("Back"))
    print(json.dumps({"hand": first_hand, "heard": at_table, "last": last_seen}))


main()
