"""Asking for one line of text: a name for some rules, or a code to read them from."""

from collections.abc import Callable, Collection

from pygame import Rect

from game.engine.codes import MAX_TYPED, CodeError
from game.engine.rule_code import rules_from_code, rules_to_code
from game.engine.rules import PRESETS, Rules
from game.i18n.language import _
from game.i18n.refusals import explain_code_error
from game.storage.profiles import NAME_LIMIT, clean_name
from game.ui import clipboard
from game.ui.dialog import Modal
from game.ui.layout import FILL, columns, rows
from game.ui.scene import Shell
from game.ui.theme import BAD
from game.ui.widgets.buttons import Button, button_width
from game.ui.widgets.field import NameField, TextField
from game.ui.widgets.labels import Label


class _Prompt(Modal):
    """A field with a line of advice under it, which a complaint replaces."""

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

    def build_beside_field(self, line: Rect) -> Rect:
        """Add anything that shares the field's line, and return the room that is left."""
        return line

    def modal_size(self) -> tuple[int, int]:
        theme = self.theme
        words = theme.heading.line_height + 2 * theme.body.line_height
        return theme.text_px(480), words + 2 * theme.control + theme.px(62)

    def build_modal(self, inner: Rect) -> None:
        theme = self.theme
        sizes = [theme.heading.line_height, theme.control, FILL, theme.control]
        top, line, note, foot = rows(inner, sizes, theme.s)
        self.add(Label(top, self.title, theme.heading))
        field = self.build_beside_field(line)
        self.add(
            self.field_kind("text", field, self.typed, self.retype, "", self.limit, self._submit)
        )
        style = theme.body.tinted(BAD) if self.complaint else theme.caption
        self.add(Label(note, self.complaint or self.advice, style, valign="top", wrap=True))
        widths = [max(theme.px(104), button_width(theme, t)) for t in (_("Cancel"), self.action)]
        cancel, accept = columns(foot, [FILL, *widths], theme.m)[1:]
        self.add(Button("cancel", cancel, _("Cancel"), self.back))
        self.add(Button("accept", accept, self.action, self._submit, "primary"))

    def retype(self, typed: str) -> None:
        self.typed, self.complaint = typed, ""

    def _submit(self) -> None:
        self.refresh()
        self.submit()
        if self.complaint:
            self.app.sound.play("refuse")
            self.focus_on("text")


class NamePrompt(_Prompt):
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


class CodePrompt(_Prompt):
    """Asks for a house-rules code, typed or pasted."""

    limit = MAX_TYPED

    def __init__(self, app: Shell, on_rules: Callable[[Rules], object]) -> None:
        advice = _("Letters and digits, like {code}. Case, spaces and dashes do not matter.")
        advice = advice.format(code=rules_to_code(PRESETS["southern"]))
        super().__init__(app, _("Enter a rules code"), advice, _("Open"), "")
        self.on_rules = on_rules

    def build_beside_field(self, line: Rect) -> Rect:
        label = _("Paste")
        field, button = columns(line, [FILL, button_width(self.theme, label, True)], self.theme.s)
        self.add(Button("paste", button, label, self._paste, icon="paste"))
        return field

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
