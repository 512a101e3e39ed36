"""Keeps a screen reader's tree in step with the scene, and does what the reader asks."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, groupby

import pygame
from pygame import Event, Rect

from game.i18n.language import _
from game.i18n.spoken import sentences, spoken
from game.ui.reader.node import Node
from game.ui.reader.system import ROOT, Command, SystemNode
from game.ui.widgets.base import ENTER_KEYS
from game.ui.window import TITLE, Window

_FEW_OPTIONS = 6  # These are all named before the chosen one, since they may be pages.
_READ_PAGE, _STEPS = pygame.K_F2, {pygame.K_F3: -1, pygame.K_F4: 1}


class ScreenReader:
    """It exists only while a reader is on."""

    def __init__(self, window: Window, describe: Callable[[], Node]) -> None:
        self._window, self._link, self._describe = window, window.reader_link, describe
        self._numbers = count(ROOT + 1)
        self._page = ""
        self._ids: dict[str, int] = {}
        self._nodes: dict[int, Node] = {}  # in reading order
        self._sent: dict[int, SystemNode] = {}
        self._unsaid: list[tuple[str, bool]] = []
        self._heard: dict[int, str] = {}  # the names of the live nodes
        self._said: tuple[int, str] | None = None
        self._echo = ""  # the announcement again, as the description of the focus
        self._focus = self._keyboard = ROOT
        self._reading: int | None = None  # a node with the reader's focus, but not the keyboard's
        self._place: tuple[bool, Rect] | None = None

    def say(self, text: str, private: bool = False) -> None:
        """Announce `text`. If it is `private`, it is never carried over to another page."""
        if text:
            self._unsaid.append((text, private))

    def obey(self, command: Command) -> None:
        self._publish()  # An earlier command may have taken the node away.
        if node := self._nodes.get(command.target):
            self._act(node, command)

    def key(self, event: Event) -> bool:
        """Take a key that reads the page, since Tab reaches only its controls."""
        if event.key not in (_READ_PAGE, *_STEPS):
            return self._is_press_on_text(event.key)
        self._publish()
        nodes = self._without_other_options()
        if event.key == _READ_PAGE:
            # An announced group is named after what it holds, which is read next.
            said = (node for node in nodes.values() if not (node.live and node.children))
            rows = {row for node in nodes.values() if node.all_items for row in node.children}
            parts = _read_out([node for node in said if node not in rows])
            self.say(sentences(*(words for words, _same in groupby(parts))), private=True)
            return True
        stops = [number for number, node in nodes.items() if not node.children]
        order, step = list(self._nodes), _STEPS[event.key]
        here = order.index(self._focus)
        ahead = [n for n in stops if (order.index(n) - here) * step > 0][::step]
        if ahead:
            self.obey(Command("focus", ahead[0]))
        else:
            self.say(_("End of the page") if step > 0 else _("Start of the page"))
        return True

    def follow(self, changed: bool) -> None:
        """Called after each step. `changed` is whether anything was pressed or drawn."""
        if changed or self._unsaid:
            self._publish(announcing=True)
        if (
            place := (self._window.focused, Rect(self._window.corner, self._window.size))
        ) != self._place:
            self._place = place
            self._link.follow_window(*place)

    def _is_press_on_text(self, key: int) -> bool:
        """Enter on a line of text must not press whichever button was read before it."""
        node = self._nodes.get(self._reading or ROOT)
        if node and not node.focus and key in (*ENTER_KEYS, pygame.K_SPACE):
            if node.click and node.enabled:
                node.click()
            else:
                self.say(_("This is only text. Tab goes to the buttons."))
            return True
        self._reading = None
        return False

    def _without_other_options(self) -> dict[int, Node]:
        """A choice is read as its chosen option, since the arrow keys reach the others."""
        choices = (node for node in self._nodes.values() if node.role in ("choice", "tabs"))
        others = {option for choice in choices for option in choice.children if not option.checked}
        return {number: node for number, node in self._nodes.items() if node not in others}

    def _act(self, node: Node, command: Command) -> None:
        verb, number, amount = command
        if verb == "focus":
            self._reading = number
            if node.focus:
                node.focus()
        elif verb == "click":
            if node.click and node.enabled:
                node.click()
        elif node.set_level and isinstance(node.value, float):
            node.set_level(amount if verb == "set" else node.value + amount)

    def _publish(self, announcing: bool = False) -> None:
        earlier, self._unsaid = self._unsaid, []
        page = self._describe()  # It may have more to say.
        if page.key != self._page:  # What was said on one page may be a secret on the next.
            self._page, self._said, self._ids = page.key, None, {}
            earlier = [(text, private) for text, private in earlier if not private]
        self._unsaid[:0] = earlier
        self._nodes, known, self._ids = {}, self._ids, {}
        entries: dict[int, SystemNode] = {}
        top = self._enter(page, "", known, entries)
        before, self._focus = self._focus, self._find_focus(top)
        self._listen_to_live_nodes()
        moved, echoing = self._focus != before, not self._link.hears_announcements()
        if moved:
            self._echo = ""
        # A move of the focus would cut an announcement short, but an echo is read out with it.
        if announcing and self._unsaid and (echoing or not moved):
            self._announce(echoing)
        if self._echo:
            entries[self._focus] = entries[self._focus]._replace(description=self._echo)
        entries[ROOT] = SystemNode("window", TITLE, (top, self._said[0]) if self._said else (top,))
        if self._said:
            entries[self._said[0]] = SystemNode("announcement", self._said[1])
        changed = {n: entry for n, entry in entries.items() if entry != self._sent.get(n)}
        self._sent = entries
        if changed or moved:
            self._link.show(changed, self._focus)

    def _enter(
        self, node: Node, position: str, known: dict[str, int], entries: dict[int, SystemNode]
    ) -> int:
        """Give the node and its children their numbers, which they keep while they exist."""
        key = f"{node.role}:{node.key or position}:{node.deed}:{node.enabled}"
        while key in self._ids:
            key += "+"
        self._ids[key] = number = known.get(key) or next(self._numbers)
        self._nodes[number] = node
        children = [
            self._enter(child, f"{key}/{index}", known, entries)
            for index, child in enumerate(node.children)
        ]
        entries[number] = SystemNode(
            node.role,
            spoken(node.name),
            tuple(children),
            spoken(_description(node)),
            (*node.rect.topleft, *node.rect.bottomright) if node.rect else None,
            node.enabled,
            node.checked,
            node.value,
            node.selection,
            clickable=node.enabled and node.click is not None,
            focusable=node.focus is not None,
        )
        return number

    def _find_focus(self, page: int) -> int:
        keyboard = next((number for number, node in self._nodes.items() if node.focused), page)
        if keyboard != self._keyboard or self._reading not in self._nodes:
            self._reading = None
        self._keyboard = keyboard
        return self._reading or keyboard

    def _listen_to_live_nodes(self) -> None:
        names = {number: node.name for number, node in self._nodes.items() if node.live}
        for number, name in names.items():
            if name != self._heard.get(number):
                self.say(name, private=True)
        self._heard = names

    def _announce(self, echoing: bool) -> None:
        parts, self._unsaid = dict.fromkeys(text for text, _private in self._unsaid), []
        text = spoken(sentences(*parts))
        self._said = next(self._numbers), text  # A new node is announced even if its words are not.
        if echoing:
            self._echo = text if text != self._echo else text + " "


def _read_out(nodes: list[Node]) -> Iterator[str]:
    """A button also says whether it is chosen and, where there are several, whose it is."""
    options = {option for node in nodes if node.role == "choice" for option in node.children}
    names = Counter(node.name for node in nodes)
    for node in nodes:
        words = [_in_full(node)]
        if node.role == "button" and node.description:
            words += [node.description] * (names[node.name] > 1 or node.description in names)
        if node.checked and node.role in ("radio", "button") and node not in options:
            words.append(_("Selected"))
        yield ", ".join(words)


def _in_full(node: Node) -> str:
    if node.all_items:
        return sentences(node.name, node.all_items())
    if node.role in ("tabs", "choice") and 1 < len(node.children) <= _FEW_OPTIONS:
        return f"{node.name}: " + ", ".join(option.name for option in node.children)
    if node.enabled or node.children:  # A choice leaves it to its chosen option.
        return _with_value(node)
    return ", ".join((_with_value(node), _("Unavailable")))


def _with_value(node: Node) -> str:
    if node.role == "toggle":
        return f"{node.name}: " + (_("Yes") if node.checked else _("No"))
    return f"{node.name}: {node.value}" if node.role == "field" else node.name


def _description(node: Node) -> str:
    """On Linux, AccessKit does not pass on that a button is disabled."""
    if node.enabled or sys.platform != "linux":
        return node.description
    return sentences(_("Unavailable"), node.description)
