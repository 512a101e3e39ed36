"""The version, which kernel the bots think with, where data is kept, and licences."""

from pathlib import Path

from game import __version__
from game.ai import readiness
from game.i18n.language import _
from game.ui import art
from game.ui.page import Page
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.theme import MUTED
from game.ui.widgets import (
    Column,
    Divider,
    Heading,
    IconDisc,
    Label,
    Layers,
    Panel,
    Picture,
    Row,
    Scroll,
    Widget,
    captioned,
)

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

    def content(self) -> Widget:
        return Row(Panel(self._game()).grow(1.25), Panel(_licences()).grow(), gap=12)

    def _game(self) -> Widget:
        if not readiness.is_weakened():
            kernel = _("Compiled. Expert thinks at full strength.")
        elif readiness.in_use() is readiness.Kernel.COMING:
            kernel = _("Being compiled. Expert will be at full strength in a minute or so.")
        else:
            kernel = _("Plain Python. Expert looks at fewer deals, so it plays less well.")
        fair = _("Deals come from your system’s randomness. No bot sees a hidden card.")
        facts = (
            ("bot", _("The bots"), kernel),
            ("cards", _("Fair play"), fair),
            ("export", _("Your data is kept in"), str(self._data_folder)),
        )
        rows = (
            Row(IconDisc(mark), captioned(caption, Label(words, size=14)).grow(), gap=12)
            for mark, caption, words in facts
        )
        version = Label(
            _("Version {version}").format(version=__version__), "strong", align="center"
        )
        title = Column(Picture(art.title, 300, "Tiến Lên", aspect=None), padding=14)
        cover = Layers(Illustration("journey/pictures/market"), title)
        return Column(cover.grow(), version, Divider(), Scroll("game", *rows, gap=10).grow(0))


def _licences() -> Widget:
    def part(name: str, licence: str) -> Widget:
        return Column(Divider(), Row(Label(name, "strong").grow(), Label(licence, "caption")))

    rest = _("A download lists every part, and where its source is, in {file}.")
    return Scroll(
        "licences",
        Heading(_("Licences")),
        Label(_("Tiến Lên is free software under the MIT licence, its art and sound included.")),
        Label(_("It is made with:"), ink=MUTED),
        *(part(name, licence) for name, licence in _LICENCES),
        Label(rest.format(file="THIRD-PARTY-LICENCES.txt"), "caption"),
    )
