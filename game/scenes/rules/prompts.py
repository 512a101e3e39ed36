"""Asking for one line of text: a name for some rules, or a code to read them from."""

from collections.abc import Callable, Collection, Sequence

from game.engine.codes import MAX_TYPED, CodeError
from game.engine.rule_code import rules_from_code, rules_to_code
from game.engine.rules import PRESETS, Rules
from game.i18n.language import _
from game.i18n.refusals import explain_code_error
from game.storage.profiles import NAME_LIMIT, clean_name
from game.ui import clipboard
from game.ui.dialog import Modal, button_row
from game.ui.scene import Shell
from game.ui.theme import BAD
from game.ui.widgets import Button, Child, Column, Heading, Label, NameField, Row, TextField


class _FieldDialog(Modal):
    """A field with a line of advice under it, which a complaint replaces."""

    width = 480
    limit: int
    field_kind = TextField

    def __init__(self, app: Shell, title: str, advice: str, action: str, typed: str) -> None:
        super().__init__(app)
        self.title, self.advice, self.action, self.typed = title, advice, action, typed
        self.complaint = ""
        self.focus_on("text")

    def submit(self) -> None:
        """Act on what was typed, or set `complaint`."""
        raise NotImplementedError

    def beside_field(self) -> Child:
        return None

    def content(self) -> Sequence[Child]:
        field = self.field_kind("text", self.typed, self.retype, "", self.limit, self._submit)
        note = (
            Label(self.complaint, ink=BAD).announced()
            if self.complaint
            else Label(self.advice, "caption")
        )
        return [
            Heading(self.title),
            Row(field.named(self.title).grow(), self.beside_field()),
            Column(note).sized(height=48),
            button_row(
                Button("cancel", _("Cancel"), self.back),
                Button("accept", self.action, self._submit, "primary"),
            ),
        ]

    def retype(self, typed: str) -> None:
        self.typed, self.complaint = typed, ""

    def _submit(self) -> None:
        self.refresh()
        self.submit()
        if self.complaint:
            self.app.sound.play("refuse")
            self.focus_on("text")


class NamePrompt(_FieldDialog):
    """Asks for a name that no other saved rule set has."""

    limit = NAME_LIMIT
    field_kind = NameField

    def __init__(
        self, app: Shell, name: str, taken: Collection[str], on_name: Callable[[str], object]
    ) -> None:
        advice = _("Such as “Grandma’s rules” or “Tết at home”.")
        super().__init__(app, _("Name these rules"), advice, _("Save"), name)
        self.old_name, self.taken, self.on_name = name, taken, on_name

    def submit(self) -> None:
        name = clean_name(self.typed)
        if not name:
            self.complaint = _("Type a name first.")
        elif name != self.old_name and name in self.taken:
            self.complaint = _("You already have rules with that name.")
        else:
            self.app.pop()
            self.on_name(name)


class CodePrompt(_FieldDialog):
    """Asks for a house-rules code, typed or pasted."""

    limit = MAX_TYPED

    def __init__(self, app: Shell, on_rules: Callable[[Rules], object]) -> None:
        advice = _("Letters and digits, like {code}. Case, spaces and dashes do not matter.")
        advice = advice.format(code=rules_to_code(PRESETS["southern"]))
        super().__init__(app, _("Enter a rules code"), advice, _("Open"), "")
        self.on_rules = on_rules

    def beside_field(self) -> Child:
        return Button("paste", _("Paste"), self._paste, icon="paste")

    def submit(self) -> None:
        try:
            rules = rules_from_code(self.typed)
        except CodeError as error:
            self.complaint = explain_code_error(error)
            return
        self.app.pop()
        self.on_rules(rules)

    def _paste(self) -> None:
        pasted = clipboard.paste_line(MAX_TYPED)
        if pasted:
            self.retype("".join(filter(str.isprintable, pasted)))
        else:
            self.complaint = _("There is no text on the clipboard.")
