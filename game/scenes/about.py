"""The version, which kernel the bots think with, where data is kept, and licences."""

from pathlib import Path

from pygame import Rect

from game import __version__
from game.ai.kernel import is_compiled
from game.i18n.language import _
from game.ui import art, text
from game.ui.layout import FILL, Stack, columns
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import MUTED, Style
from game.ui.widgets.labels import Divider, Label, Panel, Picture
from game.ui.widgets.scrolling import ScrollArea

_LICENCES = (
    ("Be Vietnam Pro", "SIL Open Font License 1.1"),
    ("pygame-ce", "GNU LGPL 2.1"),
    ("SDL", "zlib"),
    ("Python", "PSF License"),
    ("Jinja, MarkupSafe", "BSD 3-Clause"),
    ("Segno", "BSD 3-Clause"),
    ("platformdirs, ifaddr", "MIT"),
    ("wakepy, Jeepney", "MIT"),
    ("AccessKit", "MIT, BSD 3-Clause"),
    ("Waitress", "ZPL 2.1"),
)


class AboutScene(Page):
    """The game's own facts on the left, and what it is built with on the right."""

    widest = 900

    def __init__(self, app: Shell, data_folder: Path) -> None:
        super().__init__(app)
        self._data_folder = data_folder

    def title(self) -> str:
        return _("About")

    def build_page(self, body: Rect) -> None:
        theme = self.theme
        left, right = columns(body, [1.25, FILL], theme.m)
        self._build_game(self.add(ScrollArea("game", self.add(Panel(left)).inner(theme))))
        self._build_licences(self.add(ScrollArea("licences", self.add(Panel(right)).inner(theme))))

    def _build_game(self, area: ScrollArea) -> None:
        theme = self.theme
        stack, title = Stack(area.content(theme), theme.xs), art.title(theme.px(260))
        area.add(Picture(stack.take(title.height), title))
        version = _("Version {version}").format(version=__version__)
        area.add(Label(stack.take(theme.body.line_height), version, theme.strong, "center"))
        area.add(Picture(stack.take(theme.px(36)), art.ornament("divider", theme.px(200))))
        if is_compiled():
            kernel = _("Compiled. Expert thinks at full strength.")
        else:
            kernel = _("Plain Python. Expert looks at fewer deals, so it plays less well.")
        facts = (
            (_("Search kernel"), kernel),
            (
                _("Fair play"),
                _("Deals come from your system’s randomness. No bot sees a hidden card."),
            ),
            (_("Your data is kept in"), str(self._data_folder)),
        )
        for heading, words in facts:
            stack.skip(theme.s)
            _paragraph(area, stack, heading, theme.caption)
            _paragraph(area, stack, words, theme.body)

    def _build_licences(self, area: ScrollArea) -> None:
        theme = self.theme
        stack = Stack(area.content(theme), theme.s)
        _paragraph(area, stack, _("Licences"), theme.heading)
        own = _("Tiến Lên is free software under the MIT licence, its art and sound included.")
        _paragraph(area, stack, own, theme.body)
        _paragraph(area, stack, _("It is made with:"), theme.body.tinted(MUTED))
        for name, licence in _LICENCES:
            area.add(Divider(stack.take(theme.hairline)))
            left, right = columns(stack.take(theme.px(36)), 2, theme.s)
            area.add(Label(left, name, theme.strong))
            area.add(Label(right, licence, theme.caption, "right"))
        rest = _("A download lists every part, and where its source is, in {file}.")
        _paragraph(area, stack, rest.format(file="THIRD-PARTY-LICENCES.txt"), theme.caption)


def _paragraph(area: ScrollArea, stack: Stack, words: str, style: Style) -> None:
    area.add(Label(stack.take(text.height(words, style, stack.rect.w)), words, style, wrap=True))
