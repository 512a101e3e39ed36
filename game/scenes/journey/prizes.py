"""What stars open: card backs, tables and portraits."""

from functools import partial

from pygame import Rect, Surface

from game.i18n.language import N_, _, ngettext
from game.journey.progress import JourneyProgress, most_stars
from game.journey.stops import Prize, prizes
from game.scenes.journey.traveller import Traveller
from game.ui import art, paint, text
from game.ui.layout import FILL, Stack, centred, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.stars import draw_locked, draw_star_count, star_count_width
from game.ui.theme import GOLD, GOLD_DARK, GOLD_LIGHT, WELL, Theme
from game.ui.widgets.buttons import Tile
from game.ui.widgets.labels import Canvas
from game.ui.widgets.scrolling import ScrollArea

KINDS = {"card_back": N_("Card back"), "table": N_("Table"), "avatar": N_("Portrait")}
_ACROSS = 7


class PrizesScene(Page):
    def __init__(self, app: Shell, traveller: Traveller) -> None:
        super().__init__(app)
        self._traveller = traveller

    def title(self) -> str:
        return _("Prizes")

    def build_page(self, body: Rect) -> None:
        theme, stars = self.theme, self._traveller.progress.stars
        count = f"{stars} / {most_stars()}"
        place = columns(self.header, [FILL, star_count_width(count, theme.heading)])[1]
        self.add(Canvas(place, partial(draw_star_count, count=count, style=theme.heading)))
        area = self.add(ScrollArea("prizes", body))
        stack, every = Stack(area.content(theme), theme.s), prizes()
        for first in range(0, len(every), _ACROSS):
            cells = columns(stack.take(theme.px(160)), _ACROSS, theme.s)
            for prize, cell in zip(every[first:], cells, strict=False):
                locked, used = prize.stars > stars, self._traveller.uses(self.app, prize)
                use = partial(self._traveller.use, self.app, prize)
                draw = partial(self._draw, prize, locked, used)
                area.add(Tile(f"prize-{prize.id}", cell, use, draw, used, enabled=not locked))

    def _draw(self, prize: Prize, locked: bool, used: bool, surface: Surface, rect: Rect) -> None:
        theme = self.theme
        heights = [FILL, theme.strong.line_height, theme.caption.line_height]
        top, name, below = rows(inset(rect, theme.px(6), theme.s), heights)
        shown = draw_prize(surface, inset(top, theme.xs), prize)
        if locked:
            draw_locked(surface, shown, theme, prize.stars)
        text.draw_text(
            surface, _(prize.name), theme.strong.sized(theme.text_px(13.5)), name, "center"
        )
        note = theme.caption.tinted(GOLD_LIGHT) if used else theme.caption
        text.draw_text(
            surface, "✓ " + _("In use") if used else _(KINDS[prize.kind]), note, below, "center"
        )


def draw_prize(surface: Surface, room: Rect, prize: Prize) -> Rect:
    """Says where."""
    if prize.kind == "card_back":
        picture = art.card_back(prize.id, room.h * 5 // 7)
    elif prize.kind == "table":
        patch = Rect(0, 0, room.w, min(room.h, room.w * 4 // 5))
        table = art.table_swatch(prize.id, (patch.w * 3 // 2, patch.h * 3 // 2))
        picture = table.subsurface(centred(table.get_rect(), *patch.size))  # the lit part
    else:
        picture = art.portrait(prize.id, min(room.size))
    place = centred(room, *picture.size)
    surface.blit(picture, place)
    if prize.kind == "table":
        paint.rounded(surface, place.inflate(2, 2), None, 3, GOLD_DARK, max(2, place.h // 36))
    return place


def draw_next_prize(surface: Surface, rect: Rect, theme: Theme, progress: JourneyProgress) -> None:
    """It, and how near it is."""
    prize = progress.next_prize
    assert prize
    room = inset(rect, theme.s, theme.px(6))
    picture, rest = columns(room, [room.h, FILL], theme.px(10))
    draw_prize(surface, picture, prize)
    heights = [theme.caption.line_height, theme.px(7)]
    words, bar = rows(centred(rest, rest.w, sum(heights) + theme.xs), heights, theme.xs)
    short = prize.stars - progress.stars
    told = ngettext("{n} more star: {prize}", "{n} more stars: {prize}", short)
    style = theme.body.sized(theme.text_px(13))
    text.draw_text(surface, told.format(n=short, prize=_(prize.name)), style, words)
    last = max((each.stars for each in progress.opened), default=0)
    paint.rounded(surface, bar, WELL, bar.h)
    bar.w = bar.w * (progress.stars - last) // (prize.stars - last)
    paint.rounded(surface, bar, GOLD, bar.h)
