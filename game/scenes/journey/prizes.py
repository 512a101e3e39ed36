"""What stars open: card backs and tables."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.i18n.language import N_, _, ngettext
from game.journey.progress import JourneyProgress, most_stars
from game.journey.stops import Prize, prizes
from game.scenes.journey.traveller import Traveller
from game.ui import art, paint
from game.ui.layout import centred
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.stars import locked, star_picture
from game.ui.surface_cache import cached
from game.ui.theme import GOLD_DARK, GOLD_LIGHT, GOOD
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Grid,
    Label,
    Picture,
    ProgressBar,
    Row,
    Scroll,
    Spacer,
    Tile,
    Widget,
)

KINDS = {"card_back": N_("Card back"), "table": N_("Table")}
_ACROSS = 7


class PrizesScene(Page):
    def __init__(self, app: Shell, traveller: Traveller) -> None:
        super().__init__(app)
        self._traveller = traveller

    def title(self) -> str:
        return _("Prizes")

    def tools(self) -> Sequence[Child]:
        return [star_total(self._traveller.progress)]

    def content(self) -> Widget:
        return Scroll("prizes", Grid(*map(self._tile, prizes()), across=_ACROSS))

    def _tile(self, prize: Prize) -> Tile:
        opened, used = self._traveller.progress.has_opened(prize), _is_in_use(self.app, prize)
        picture = prize_picture(prize) if opened else locked(prize_picture(prize), prize.stars)
        note, ink = ("✓ " + _("In use"), GOLD_LIGHT) if used else (_(KINDS[prize.kind]), None)
        return Tile(
            f"prize-{prize.id}",
            partial(_use, self.app, prize),
            picture.sized(height=84),
            Spacer(6),
            Label(_(prize.name), "strong", align="center", lines=1, size=13.5),
            Label(note, "caption", ink, align="center", lines=1),
            padding=(6, 9),
            selected=used,
            enabled=opened,
        )


def stars_won_text(won: int, most: int) -> str:
    return _("{won} of {most} stars").format(won=won, most=most)


def star_total(progress: JourneyProgress) -> Widget:
    won, most = progress.stars, most_stars()
    count = Label(f"{won} / {most}", "heading", lines=1).named(stars_won_text(won, most))
    return Row(Picture(partial(star_picture, met=True), 24), count)


def prize_picture(prize: Prize) -> Picture:
    if prize.kind == "card_back":
        return Picture(partial(art.card_back, prize.id), 92, aspect=7 / 5)
    return Picture(partial(_table_patch, prize.id), 104, aspect=4 / 5)


def use_button(app: Shell, prize: Prize) -> Widget:
    if _is_in_use(app, prize):
        return Label("✓ " + _("In use"), "strong", GOOD, align="center").sized(height=38)
    return Button("use", _("Use it"), partial(_use, app, prize))


def _is_in_use(app: Shell, prize: Prize) -> bool:
    return bool(getattr(app.settings, prize.kind) == prize.id)


def _use(app: Shell, prize: Prize) -> None:
    app.change_settings(**{prize.kind: prize.id})


def next_prize(progress: JourneyProgress, prize: Prize, size: float) -> Widget:
    """The prize's picture, `size` across, beside the stars that are still needed for it."""
    short = (prize.stars or 0) - progress.stars
    words = ngettext("{n} more star wins a prize", "{n} more stars win a prize", short)
    what = Label(f"{_(KINDS[prize.kind])}: {_(prize.name)}", "caption", GOLD_LIGHT, size=12)
    since = progress.stars - max((each.stars or 0 for each in progress.opened), default=0)
    bar = ProgressBar(since / (since + short), _("Next prize"), 7)
    needed = Column(Column(Label(words.format(n=short), size=13), what, gap=-2), bar, gap=3)
    row = Row(prize_picture(prize).sized(size, size), needed.grow(), gap=10)
    return row.read_as(f"{words.format(n=short)}, {what.name}")


@cached(megabytes=0.5)
def _table_patch(table: str, width: int) -> Surface:
    """The lit middle of the cloth, in a frame."""
    frame = Rect(0, 0, width, width * 4 // 5)
    cloth = art.table_swatch(table, (frame.w * 3 // 2, frame.h * 3 // 2))
    patch = cloth.subsurface(centred(cloth.get_rect(), *frame.size)).copy()
    paint.rounded(patch, frame, None, 0, GOLD_DARK, max(2, frame.h // 36))
    return patch
