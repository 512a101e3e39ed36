"""Choosing the rules: first the game, or a saved set or a code, and then any changes to it."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from pygame import Rect

from game.engine.rule_code import rules_to_code
from game.engine.rules import PRESETS, Rules
from game.i18n.glance import COUNTING, LISTED, rules_summary, rules_title
from game.i18n.language import N_, _
from game.i18n.names import preset_name, preset_tagline
from game.i18n.rulebook.example import FACE_DOWN, Claim, Example
from game.scenes.desktop import copy_text
from game.scenes.rules.editor import RulesEditor
from game.scenes.rules.family import FamilyQuestions
from game.scenes.rules.glance_list import build_glance
from game.scenes.rules.picture import ExamplePicture
from game.scenes.rules.prompts import CodePrompt, NamePrompt
from game.scenes.rules.reference import RulesReference
from game.storage.house_rules import HouseRules
from game.storage.profiles import NAME_LIMIT
from game.ui import text
from game.ui.dialog import Action, Dialog, confirm
from game.ui.layout import FILL, Stack, centred, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD_LIGHT, MUTED
from game.ui.widgets.buttons import Button, IconButton, Tile, button_width
from game.ui.widgets.labels import Divider, Label, Panel
from game.ui.widgets.scrolling import ScrollArea

# The list, under its headings, with the card that stands for each game.
_SHELVES = {
    N_("Tiến Lên"): {
        "classic": "3S",
        "southern": "2H",
        "counting": "2D",
        "northern": "KD",
        "viet-cong": "JC",
    },
    N_("Its relatives"): {"sam": "10H", "zheng": "RJ", "big-two": "2S", "taiwan": "3C"},
}


class _Offer(NamedTuple):
    """A tile in the list. Only a saved set has a `name`."""

    id: str
    title: str
    detail: str
    rules: Rules
    name: str | None = None
    emblem: str = FACE_DOWN


class RulesPicker(Page):
    """A list on the left and the chosen rules on the right. It closes before calling `on_done`."""

    default_focus = "use"

    def __init__(
        self, app: Shell, saved: HouseRules, rules: Rules, on_done: Callable[[Rules], object]
    ) -> None:
        super().__init__(app)
        self.on_done, self.saved = on_done, saved
        self.rules = self.opened_with = rules
        self.name: str | None = None  # of the saved set that is chosen
        self.draft: Rules | None = None  # rules that are neither a preset nor saved
        self._show_choice = False
        self._adopt(rules)

    def title(self) -> str:
        return _("Choose the rules")

    def back(self) -> None:
        if self.rules == self.opened_with:
            self._leave()
            return
        actions = [
            Action("discard", _("Keep the old ones"), self._leave),
            Action("use", _("Use these rules"), self._use, "primary"),
        ]
        name = self.name or rules_title(self.rules)
        question = _("You have picked “{name}” but are not using it yet.").format(name=name)
        self.app.push(Dialog(self.app, _("Use these rules?"), question, actions))

    def build_page(self, body: Rect) -> None:
        theme = self.theme
        left, right = columns(body, [1.3, 1.0], theme.m)
        choices, foot = rows(self.add(Panel(left)).inner(theme), [FILL, theme.control], theme.s)
        area = self.add(ScrollArea("choices", choices))
        self._build_list(area)
        foot.x, foot.w = area.content(theme).x, area.content(theme).w
        family, code = _("How does your family play?"), _("Enter a code")
        self.add(Button("family", foot, family, self._ask_family, icon="people"))
        place = columns(self.header, [FILL, button_width(theme, code, icon=True)])[1]
        self.add(Button("enter-code", place, code, self._ask_code, icon="paste"))
        self._build_details(self.add(Panel(right)).inner(theme))

    def update(self, dt: float) -> None:
        """Scroll to a choice that was made for the player, once it has been laid out."""
        if self._show_choice:
            self._show_choice = False
            self.prepare()
            tile = next(c for c in self.controls.all if isinstance(c, Tile) and c.selected)
            if tile.area:
                tile.area.reveal(tile.rect)

    def _build_list(self, area: ScrollArea) -> None:
        theme = self.theme
        stack = Stack(area.content(theme), theme.px(5))
        height = max(theme.px(50), theme.strong.line_height + theme.caption.line_height + theme.xs)
        for heading, offers in self._shelves().items():
            area.add(Label(stack.take(theme.caption.line_height), heading, theme.caption))
            for first in range(0, len(offers), 2):
                places = columns(stack.take(height), 2, stack.gap)
                for offer, place in zip(offers[first:], places, strict=False):
                    self._offer(area, place, offer)

    def _shelves(self) -> dict[str, list[_Offer]]:
        shelves = {
            _(heading): [
                _Offer(
                    key,
                    preset_name(LISTED[key].preset),
                    preset_tagline(key),
                    LISTED[key],
                    None,
                    card,
                )
                for key, card in emblems.items()
            ]
            for heading, emblems in _SHELVES.items()
        }
        saved = sorted(self.saved.all().items(), key=lambda item: item[0].casefold())
        own = [_Offer(f"saved-{n}", n, preset_name(rules.preset), rules, n) for n, rules in saved]
        if self.draft:
            own.insert(
                0, _Offer("draft", _("Your changes"), preset_name(self.draft.preset), self.draft)
            )
        return shelves | ({_("Your rules"): own} if own else {})

    def _offer(self, area: ScrollArea, tile: Rect, offer: _Offer) -> None:
        theme, card_height = self.theme, self.theme.px(40)
        chosen = (offer.rules, offer.name) == (self.rules, self.name)
        area.add(Tile(offer.id, tile, partial(self._choose, offer.rules, offer.name), None, chosen))
        left, right = columns(inset(tile, theme.s, 0), [theme.px(36), FILL])
        emblem = Example(Claim.NOTHING, offer.emblem)
        area.add(ExamplePicture(centred(left, left.w, card_height), emblem, card_height))
        tall = theme.strong.line_height + theme.caption.line_height
        top, bottom = rows(centred(right, right.w, tall), [FILL, theme.caption.line_height])
        heading = theme.strong.tinted(GOLD_LIGHT if chosen else EGGSHELL)
        area.add(Label(top, offer.title, heading, elide=offer.name is not None))
        area.add(Label(bottom, offer.detail, theme.caption.tinted(EGGSHELL if chosen else MUTED)))

    def _build_details(self, room: Rect) -> None:
        theme, line = self.theme, self.theme.control
        summary = rules_summary(self.rules)
        about = text.height(summary, theme.caption, room.w)
        top, note, rule, glance, code, tools, foot = rows(
            room, [line, about, theme.hairline, FILL, line, line, line + theme.xs], theme.s
        )
        self.add(Label(note.move(0, -theme.xs), summary, theme.caption, wrap=True))
        self._build_heading(top)
        self.add(Divider(rule))
        build_glance(self, glance, self.rules)

        caption = _("Rules code")
        sizes = [text.width(caption, theme.caption), FILL, code.h]
        label, letters, button = columns(code, sizes, theme.s)
        self.add(Label(label, caption, theme.caption))
        spelled, style = rules_to_code(self.rules), theme.strong.tinted(GOLD_LIGHT)
        if text.width(spelled, style) > letters.w:
            spelled, style = spelled.replace("-", " "), style.sized(theme.px(12))
        self.add(Label(letters, spelled, style, wrap=True, elide=True))
        self.add(IconButton("copy-code", button, "copy", self._copy_code, _("Copy")))

        edit, read = columns(tools, 2, theme.s)
        self.add(Button("edit", edit, _("Change them"), self._edit, icon="settings"))
        self.add(Button("read", read, _("Read or print"), self._read, icon="book"))
        self.add(Button("use", foot, _("Use these rules"), self._use, "primary", "check"))

    def _build_heading(self, line: Rect) -> None:
        theme = self.theme
        if self.name is not None:
            line, rename, delete = columns(line, [FILL, line.h, line.h], theme.s)
            self.add(IconButton("rename", rename, "edit", self._ask_name, _("Rename")))
            self.add(IconButton("delete", delete, "trash", self._ask_delete, _("Delete")))
        elif self.rules in (self.draft, COUNTING):
            line, save = columns(line, [FILL, button_width(theme, _("Save"))], theme.s)
            self.add(Button("save", save, _("Save"), self._ask_name))
        self.add(Label(line, self.name or rules_title(self.rules), theme.heading, elide=True))

    def _choose(self, rules: Rules, name: str | None) -> None:
        self.rules, self.name = rules, name

    def _adopt(self, rules: Rules, name: str | None = None, *, edited: bool = False) -> None:
        """Choose rules that came from elsewhere, as the saved set or preset they match, if any."""
        if self.draft != rules and not (edited and self.draft == self.rules):
            self._keep_draft()
        self._choose(rules, name or self.saved.name_of(rules))
        if self.name is None and rules not in LISTED.values():
            self.draft = rules
        else:
            self.draft = None
        self._show_choice = True
        self.refresh()

    def _keep_draft(self) -> None:
        """Save unnamed changes under a name of their own, before anything can take their place."""
        if self.draft is None:
            return
        ours = _("Our {name}").format(name=preset_name(self.draft.preset))[: NAME_LIMIT - 4]
        names = (f"{ours} {number}" if number > 1 else ours for number in count(1))
        name = next(name for name in names if name not in self.saved.all())
        self.saved.save(name, self.draft)
        self.draft = None
        self.app.toast(_("Your changes are saved as “{name}”.").format(name=name))

    def _leave(self) -> None:
        if self.draft != self.opened_with:
            self._keep_draft()
        self.app.pop()

    def _use(self) -> None:
        self._keep_draft()
        self.app.pop()
        self.on_done(self.rules)

    def _read(self) -> None:
        self.app.push(RulesReference(self.app, self.rules))

    def _ask_family(self) -> None:
        self.app.push(FamilyQuestions(self.app, self._adopt))

    def _ask_code(self) -> None:
        self.app.push(CodePrompt(self.app, self._adopt))

    def _copy_code(self) -> None:
        copy_text(self.app, rules_to_code(self.rules))

    def _edit(self) -> None:
        self.app.push(RulesEditor(self.app, self.rules, self._edited))

    def _edited(self, rules: Rules) -> None:
        if rules == self.rules:
            return
        name = self.name
        self._adopt(rules, edited=True)
        if name is not None:
            actions = [
                Action("no", _("Keep both")),
                Action("yes", _("Save"), partial(self._save, name), "primary"),
            ]
            question = _("Save these changes to “{name}”?").format(name=name)
            self.app.push(Dialog(self.app, _("Update your rules?"), question, actions))

    def _ask_name(self) -> None:
        self.app.push(NamePrompt(self.app, self.name or "", self.saved.all(), self._rename))

    def _rename(self, name: str) -> None:
        old = self.name
        self._save(name)
        if old is not None and old != name:
            self.saved.remove(old)

    def _save(self, name: str) -> None:
        self.saved.save(name, self.rules)
        self._adopt(self.rules, name)

    def _ask_delete(self) -> None:
        question = _("“{name}” will be removed from the list. Games played by it are kept.")
        question = question.format(name=self.name)
        confirm(self.app, _("Delete these rules?"), question, _("Delete"), self._delete, True)

    def _delete(self) -> None:
        if self.name is not None:
            self.saved.remove(self.name)
        self._adopt(PRESETS[self.rules.preset])
