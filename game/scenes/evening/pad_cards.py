"""The score pad's player cards: each person's total, and what the entry will make of it."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect, Surface

from game.engine.record import MAX_PLAYERS, Seat
from game.i18n.language import _
from game.i18n.names import place_name
from game.i18n.numbers import points_text
from game.modes.score_pad.screen import Key, KeyGroup, PadScreen
from game.ui import art, paint
from game.ui.avatars import seat_face, seat_picture
from game.ui.display import Display
from game.ui.layout import centred
from game.ui.paintings import cloth
from game.ui.theme import EGGSHELL, GOLD_LIGHT, Theme, points_colour
from game.ui.widgets import Column, Grid, Label, Row, Spacer, Tile, Widget

_LEAST_FACE, _MOST_FACE, _WIDEST = 56, 150, 250


class _Card(Tile):
    """Everyone who has a place is chosen, so `lit` says whose plate shows it."""

    lit = asked = False

    def draw(self, surface: Surface) -> None:
        theme = self.theme
        paint.plate(surface, self.rect, theme, 0.0 if self.pressed else self.glow, self.lit)
        if self.asked:
            paint.rounded(surface, self.rect, None, theme.radius, EGGSHELL, theme.px(2))
        self._content.draw(surface)


def player_cards(
    app: Display,
    screen: PadScreen,
    group: KeyGroup,
    totals: Mapping[str, int],
    tap: Callable[[Key], object],
) -> Widget:
    count, is_game = len(group.keys), group.kind == "faces"
    counting = any(each.kind == "numbers" for each in screen.groups)
    gains = {row.player: row.points for row in screen.rows}

    def card(key: Key, player: Seat) -> Widget:
        won = is_game and key.note == place_name(1, count)
        lit, gain = (won if is_game else bool(key.on)), gains.get(player, 0)
        mood = "happy" if won or gain > 0 else "sad" if gain < 0 else "neutral"
        words = _total_text(totals.get(player.profile), gain)
        ink = points_colour(gain) if gain else GOLD_LIGHT
        if count <= MAX_PLAYERS:
            table = "brocade" if lit else "indigo" if key.note else "jade"
            portrait = partial(_draw_portrait, app, player, mood, table, won)
            size = 18 if count == 2 else 14
            parts: list[Widget] = [
                Column(Spacer(_LEAST_FACE), padding=4, ground=portrait).grow(),
                Label(key.label, "strong", align="center", elide=True, size=size),
                Label(words, "strong", ink, align="center", elide=True, size=size),
            ]
            if is_game:
                parts.insert(2, Label(key.note, "caption", align="center", lines=1))
        else:
            large = count <= 6
            about = Column(
                Label(key.label, "strong", elide=True, size=15 if large else 13),
                Label(words, "strong", ink, elide=True, size=15 if large else 12),
                gap=0,
            )
            face = seat_face(app, player, 64 if large else 44 if count <= 12 else 30, mood)
            parts = [Row(face, about.grow(), gap=6)]
        tile = _Card(
            key.name, partial(tap, key), *parts, padding=5, selected=key.on, enabled=key.enabled
        )
        tile.lit, tile.asked = lit, is_game and counting and bool(key.on) and not won
        return tile

    cards = [card(key, key.player) for key in group.keys if key.player]
    if count > MAX_PLAYERS:
        return Grid(*cards, across=3 if count <= 12 else 4, gap=6)
    return Row(*(each.grow(most=_WIDEST) for each in cards), justify="center", align="stretch")


def _total_text(total: int | None, gain: int) -> str:
    """A bot has no total."""
    if total is None:
        return points_text(gain) if gain else ""
    if gain:
        return f"{points_text(total)} → {points_text(total + gain)}"
    return " ".join((_("Total"), points_text(total)))


def _draw_portrait(
    app: Display,
    player: Seat,
    mood: str,
    table: str,
    crowned: bool,
    surface: Surface,
    rect: Rect,
    theme: Theme,
) -> None:
    cloth(table)(surface, rect, theme)
    side = min(min(rect.size) - theme.px(12), theme.px(_MOST_FACE))
    if side > 16:
        place = centred(rect, side, side)
        surface.blit(seat_picture(app, player, side, mood), place)
        if crowned:
            crown = art.ornament("crown", side * 2 // 5)
            at = crown.get_rect(center=(place.centerx, place.y - side // 16))
            surface.blit(crown, at.clamp(rect))
