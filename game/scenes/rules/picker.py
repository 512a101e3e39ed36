"""Choosing the rules: first the game, or a saved set or a code, and then any changes to it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from game.engine.rule_code import rules_to_code
from game.engine.rules import PRESETS, Rules
from game.i18n.glance import COUNTING, LISTED, rules_summary, rules_title
from game.i18n.language import _
from game.i18n.names import preset_name, preset_tagline
from game.scenes.code_row import code_row
from game.scenes.desktop import copy_text
from game.scenes.rules.editor import RulesEditor
from game.scenes.rules.family import FamilyQuestions
from game.scenes.rules.glance_list import glance_list
from game.scenes.rules.places import picture_of
from game.scenes.rules.prompts import CodePrompt, NamePrompt
from game.scenes.rules.reference import RulesReference
from game.storage.house_rules import HouseRules
from game.storage.profiles import NAME_LIMIT
from game.ui.dialog import Action, Dialog, confirm
from game.ui.page import Page
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD_LIGHT, MUTED
from game.ui.widgets import (
    Button,
    Child,
    Divider,
    Grid,
    Heading,
    IconButton,
    Label,
    Panel,
    Row,
    Scroll,
    Tile,
    Widget,
    captioned,
)


class _Offer(NamedTuple):
    """A tile in the list. Only a saved set has a `name`."""

    id: str
    title: str
    detail: str
    rules: Rules
    name: str | None = None


class RulesPicker(Page):
    """A list on the left and the chosen rules on the right. It closes before calling `on_done`."""

    default_focus = "use"

    def __init__(
        self,
        app: Shell,
        saved: HouseRules,
        rules: Rules,
        on_done: Callable[[Rules], object],
        picked_as: str = "",
    ) -> None:
        super().__init__(app)
        self.on_done, self.saved = on_done, saved
        self.rules = self.opened_with = rules
        self.name: str | None = None  # of the saved set that is chosen
        self.draft: Rules | None = None  # rules that are neither a preset nor saved
        self._show_choice = False
        self._adopt(rules, saved.name_of(rules, picked_as))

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

    def tools(self) -> Sequence[Child]:
        return [Button("enter-code", _("Enter a code"), self._ask_code, icon="paste")]

    def content(self) -> Widget:
        games, own = (Grid(*map(self._tile, offers), across=3, gap=6) for offers in self._offers())
        family = Button("family", _("How does your family play?"), self._ask_family, icon="people")
        saved = bool(own.children) and captioned(_("Your rules"), own)
        choices = Panel(Scroll("choices", games, saved), family, padding=14)
        return Row(choices.grow(1.45), self._details().grow(), gap=12)

    def update(self, dt: float) -> None:
        """Scroll to a choice that was made for the player, once it has been laid out."""
        if self._show_choice:
            self._show_choice = False
            self.prepare()
            tile = next(c for c in self.controls.all if isinstance(c, Tile) and c.selected)
            if tile.area:
                tile.area.reveal(tile.rect)

    def _offers(self) -> tuple[list[_Offer], list[_Offer]]:
        """The games, and the player's own rules."""
        games = [
            _Offer(key, preset_name(rules.preset), preset_tagline(key), rules)
            for key, rules in LISTED.items()
        ]
        saved = sorted(self.saved.all().items(), key=lambda item: item[0].casefold())
        own = [_Offer(f"saved-{n}", n, preset_name(rules.preset), rules, n) for n, rules in saved]
        if self.draft:
            own.insert(
                0, _Offer("draft", _("Your changes"), preset_name(self.draft.preset), self.draft)
            )
        return games, own

    def _tile(self, offer: _Offer) -> Tile:
        chosen = (offer.rules, offer.name) == (self.rules, self.name)
        ink, typed = GOLD_LIGHT if chosen else EGGSHELL, offer.name is not None
        return Tile(
            offer.id,
            partial(self._choose, offer.rules, offer.name),
            Illustration(picture_of(offer.rules)).grow(),
            Label(offer.title, "strong", ink, align="center", lines=1, elide=typed),
            Label(offer.detail, "caption", EGGSHELL if chosen else MUTED, align="center", lines=1),
            padding=4,
            selected=chosen,
        ).sized(height=138)

    def _details(self) -> Widget:
        saved = self.name is not None
        unsaved = not saved and self.rules in (self.draft, COUNTING)
        # A draft's whole title does not fit beside Save, and its summary names the game.
        title = _("Your changes") if self.rules == self.draft else rules_title(self.rules)
        heading = Row(
            Heading(self.name or title, elide=True).grow(),
            saved and IconButton("rename", "edit", self._ask_name, _("Rename")),
            saved and IconButton("delete", "trash", self._ask_delete, _("Delete")),
            unsaved and Button("save", _("Save"), self._ask_name),
        )
        code = code_row("copy-code", rules_to_code(self.rules), self._copy_code, _("Copy"))
        return Panel(
            heading.sized(height=38),
            Label(rules_summary(self.rules), "caption"),
            Divider(),
            glance_list(self.rules),
            Row(Label(_("Rules code"), "caption"), code.grow()),
            Row(
                Button("edit", _("Change them"), self._edit, icon="settings").grow(),
                Button("read", _("Read or print"), self._read, icon="book").grow(),
            ),
            Button("use", _("Use these rules"), self._use, "primary", "check").sized(height=42),
            gap=7,
            padding=(18, 14),
        )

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
