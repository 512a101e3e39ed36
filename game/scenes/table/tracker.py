"""The card tracker: the whole deck by rank and suit, showing what has been played."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import SRCALPHA, Rect, Surface

from game.engine.cards import DECK_SIZE, NO_SUITS, RANKS, SUITS, Cards, of_rank, parse_cards
from game.i18n.language import _, current_language
from game.session.presenter.screen import TrackedRank
from game.ui import art, paint
from game.ui.icons import icon
from game.ui.layout import FILL, columns, inset, rows
from game.ui.text import draw_text, width
from game.ui.theme import EGGSHELL, GOLD, GOLD_DARK, INK, MUTED, RED_BRIGHT, Style, Theme, mix

_PLAYED = mix(INK, MUTED, 0.3)


def draw_tracker(
    surface: Surface,
    rect: Rect,
    tracker: Sequence[TrackedRank],
    suits: str,
    theme: Theme,
    four_colour: bool = False,
) -> None:
    """Cards still out are bright tiles, the seat's own are outlined, and played ones are dots."""
    unseen = sum(parse_cards(rank.unseen) for rank in tracker)
    own = sum(parse_cards(rank.own) for rank in tracker)
    facts = unseen, own, suits.replace(NO_SUITS, SUITS), len(tracker) > len(RANKS)
    surface.blit(_picture(*facts, rect.size, theme, four_colour, current_language()), rect)


@lru_cache(maxsize=1)
def _picture(
    unseen: Cards,
    hand: Cards,
    suits: str,
    jokers: bool,
    size: tuple[int, int],
    theme: Theme,
    four_colour: bool,
    language: str,  # only a key for the cache
) -> Surface:
    surface = Surface(size, SRCALPHA)
    plate = surface.get_rect()
    paint.rounded(surface, plate, (*INK, 246), theme.radius, GOLD_DARK, theme.hairline)
    line = plate.h // 6
    heads, cells, key = rows(inset(plate, theme.s, theme.px(3)), [line, FILL, line])
    small = Style(min(theme.caption.size, round(line / 1.45)), "semibold")
    ranks = (*RANKS, "★") if jokers else RANKS
    for rank, head in enumerate(columns(heads, len(ranks))):
        ink = EGGSHELL if unseen & of_rank(rank) else mix(INK, MUTED, 0.68)
        draw_text(surface, ranks[rank], small.tinted(ink), head, "center")
    for letter, row in zip(reversed(suits), rows(cells, 4), strict=True):
        suit = SUITS.index(letter)
        for rank, cell in enumerate(columns(row, len(ranks))[: len(RANKS)]):
            card = 1 << 4 * rank + suit
            tile = inset(cell, theme.hairline)
            _draw_mark(surface, tile, theme, bool(card & unseen), bool(card & hand))
            if card & (unseen | hand):
                ink = art.suit_colour(suit, four_colour) if card & unseen else GOLD
                pip = art.suit_icon(suit, round(min(tile.size) * 0.8), ink)
                surface.blit(pip, pip.get_rect(center=tile.center))
    places = rows(columns(cells, len(ranks))[-1], 4)[1::-1] if jokers else []
    for joker, (cell, colour) in enumerate(zip(places, (INK, RED_BRIGHT), strict=False), DECK_SIZE):
        out, held = bool(unseen >> joker & 1), bool(hand >> joker & 1)
        _draw_mark(surface, inset(cell, theme.hairline), theme, out, held)
        if out or held:
            star = icon("star", round(cell.h * 0.7), colour if out else GOLD)
            surface.blit(star, star.get_rect(center=cell.center))
    _draw_key(surface, key, theme, small._replace(weight="regular", colour=MUTED))
    return surface


def _draw_mark(surface: Surface, tile: Rect, theme: Theme, unseen: bool, held: bool) -> None:
    if unseen:
        paint.rounded(surface, tile, EGGSHELL, theme.px(2.5))
    elif held:
        paint.rounded(surface, tile, None, theme.px(2.5), GOLD_DARK, theme.hairline)
    else:
        paint.disc(surface, tile.center, theme.px(2), _PLAYED)


def _draw_key(surface: Surface, rect: Rect, theme: Theme, style: Style) -> None:
    entries = ((_("Not seen"), True, False), (_("Yours"), False, True), (_("Played"), False, False))
    wanted = sum(width(label, style) + style.size for label, *_marks in entries)
    style = style.sized(min(style.size, style.size * (rect.w - 5 * theme.s) // wanted))
    side = round(style.size * 0.8)
    widths = [side + theme.xs + width(label, style) for label, *_marks in entries]
    places = columns(rect, [FILL, *widths, FILL], theme.s)[1:-1]
    for (label, unseen, held), place in zip(entries, places, strict=True):
        mark, words = columns(place, [side, FILL], theme.xs)
        _draw_mark(surface, inset(mark, 0, (mark.h - side) // 2), theme, unseen, held)
        draw_text(surface, label, style, words)
