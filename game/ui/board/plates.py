"""Each seat's name plate, and the caption under the pile."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.record import Seat
from game.engine.view import View
from game.i18n.language import _
from game.i18n.names import level_name, place_name
from game.i18n.plays import name_play
from game.i18n.scores import signed
from game.ui import paint, text
from game.ui.avatars import name_within, seat_picture
from game.ui.display import Display
from game.ui.theme import (
    EGGSHELL,
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    INK,
    JADE,
    MUTED,
    PANEL,
    PANEL_LIGHT,
    RED,
    RED_BRIGHT,
    Colour,
    Style,
    Theme,
)

SLATE: Colour = (70, 74, 86)


class Tag(NamedTuple):
    text: str
    ground: Colour
    ink: Colour = EGGSHELL


class Plate(NamedTuple):
    player: Seat
    held: int
    score: str
    on_turn: bool
    tags: tuple[Tag, ...]


def plate_of(
    view: View, seat: int, player: Seat, total: int | None, on_turn: bool, swept: bool
) -> Plate:
    tags = []
    if seat in view.out or (view.result and view.result.winner == seat):
        place = view.out.index(seat) + 1 if seat in view.out else 1
        tags.append(Tag(place_name(place, view.players), JADE))
    elif seat in view.stuck or seat in view.frozen:
        tags.append(Tag(_("Stuck") if seat in view.stuck else _("Frozen"), SLATE))
    elif not view.over:
        if on_turn:
            tags.append(Tag(_("Your turn") if seat == view.seat else _("To play"), GOLD, INK))
        elif seat in view.passed and not swept:
            tags.append(Tag(_("Passed"), SLATE))
        if view.counts[seat] == 1:
            tags.append(Tag(_("Last card"), RED_BRIGHT))
    return Plate(player, view.counts[seat], signed(total) if total else "", on_turn, tuple(tags))


def plate_reach(rect: Rect, theme: Theme) -> Rect:
    return rect.inflate(2 * theme.l, 2 * theme.l)


def draw_name_plate(surface: Surface, app: Display, rect: Rect, plate: Plate, mood: str) -> None:
    theme, radius = app.theme, rect.h // 2
    paint.shadow(surface, rect, radius, theme.px(8), 130)
    if plate.on_turn:
        paint.rounded(surface, rect.inflate(theme.s, theme.s), (*GOLD, 70), rect.h)
        paint.rounded(surface, rect, RED, radius, GOLD_LIGHT, theme.px(2.5), PANEL_LIGHT)
    else:
        paint.rounded(surface, rect, PANEL_LIGHT, radius, GOLD_DARK, theme.hairline, PANEL)
    face = seat_picture(app, plate.player, rect.h - theme.px(6), mood)
    surface.blit(face, face.get_rect(center=(rect.x + radius, rect.centery)))

    badge = Rect(0, 0, round(rect.h * 0.5), round(rect.h * 0.64))
    badge.midright = rect.right - round(rect.h * 0.27), rect.centery
    if plate.held:
        paint.rounded(surface, badge, EGGSHELL, theme.xs, GOLD_DARK, theme.hairline)
        number = Style(round(rect.h * 0.32), "bold", INK)
        text.draw_text(surface, str(plate.held), number, badge, "center")

    left = rect.x + rect.h + theme.xs
    room = Rect(left, rect.y + theme.xs, badge.x - left - theme.xs, rect.h - 2 * theme.xs)
    if plate.score or plate.player.bot:
        room.h = room.h * 11 // 20
        small = theme.caption.tinted(EGGSHELL if plate.on_turn else MUTED)
        lower = Rect(room.x, room.bottom - theme.px(2), room.w, room.h * 3 // 4)
        bold = Style(theme.text_px(13), "bold", GOLD_LIGHT)
        if plate.player.bot:
            level = Rect(lower)
            level.w = max(0, lower.w - text.width(plate.score, bold) - theme.xs)
            drawn = text.draw_text(surface, level_name(plate.player.bot), small, level, elide=True)
            lower.x = drawn.right + theme.xs
        text.draw_text(surface, plate.score, bold, lower, elide=True)
    name = name_within(plate.player.name, theme.strong, room.w)
    text.draw_text(surface, name, theme.strong, room, elide=True)
    _draw_tags(surface, theme, rect, plate.tags)


def _draw_tags(surface: Surface, theme: Theme, rect: Rect, tags: tuple[Tag, ...]) -> None:
    style = Style(theme.caption.size, "bold")
    widths = [text.width(tag.text, style) + theme.px(16) for tag in tags]
    x = rect.centerx - (sum(widths) + theme.xs * (len(tags) - 1)) // 2
    for tag, width in zip(tags, widths, strict=True):
        pill = Rect(x, rect.bottom - theme.px(6), width, style.line_height + theme.px(2))
        paint.rounded(surface, pill, tag.ground, pill.h, INK, theme.hairline)
        text.draw_text(surface, tag.text, style.tinted(tag.ink), pill, "center")
        x = pill.right + theme.xs


def caption_of(view: View, names: list[str], swept: bool) -> str:
    """The play to beat and who made it."""
    if swept or not view.pile:
        return ""
    seat, play = view.pile[-1]
    return f"{names[seat]}: {name_play(play)}"


def draw_caption(surface: Surface, theme: Theme, room: Rect, caption: str) -> None:
    style = theme.strong.sized(theme.text_px(14))
    pill = room.inflate(min(0, text.width(caption, style) + 2 * theme.m - room.w), 0)
    paint.rounded(surface, pill, (*INK, 215), pill.h, (*GOLD, 70), theme.hairline)
    text.draw_text(surface, caption, style, pill.inflate(-theme.m, 0), "center", elide=True)
