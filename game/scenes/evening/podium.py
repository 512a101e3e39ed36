"""The evening's podium, drawn in the window or as a picture to keep."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.evening.model import Evening
from game.i18n.dates import when_text
from game.i18n.language import ngettext
from game.i18n.numbers import points_text
from game.modes.evening_words import SeatFor, StandingRow, standing_note, standing_rows, verdict
from game.ui import art, paint, text
from game.ui.avatars import name_within, seat_picture
from game.ui.board.plates import METALS, medal_picture
from game.ui.display import Display
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.theme import EGGSHELL, GOLD_LIGHT, PANEL, PANEL_LIGHT, Theme, mix, points_colour

PICTURE_SIZE = (1600, 1000)
_STEP_UNITS = (176, 140, 112)


def about_evening(evening: Evening) -> str:
    games = sum(bool(game.places) for game in evening.counted)
    return f"{when_text(int(evening.began))} · " + ngettext("{n} game", "{n} games", games).format(
        n=games
    )


def draw_podium(
    app: Display, surface: Surface, stage: Rect, standing: Sequence[StandingRow], theme: Theme
) -> None:
    """Everyone who shares one of the first three places stands on it, up to five people."""
    top = [row for row in standing if 0 < row.place <= len(METALS)][:5]
    if not top:
        return
    top[:2] = top[1::-1]  # silver, gold, bronze
    wide = min(stage.w, len(top) * theme.px(150))
    for row, cell in zip(
        top, columns(centred(stage, wide, stage.h), len(top), theme.xs), strict=True
    ):
        step, metal = (
            Rect(cell.x, 0, cell.w, theme.px(_STEP_UNITS[row.place - 1])),
            METALS[row.place - 1],
        )
        step.bottom = cell.bottom
        paint.rounded(
            surface, step, mix(PANEL_LIGHT, metal, 0.16), theme.radius, metal, theme.px(2), PANEL
        )
        style, side = (
            theme.heading.tinted(EGGSHELL),
            min(cell.w - theme.m, theme.px(124 if row.place == 1 else 96)),
        )
        name = Rect(cell.x, step.y - style.line_height - theme.xs, cell.w, style.line_height)
        text.draw_text(
            surface, name_within(row.player.name, style, name.w), style, name, "center", elide=True
        )
        face = seat_picture(app, row.player, side, "happy")
        surface.blit(face, face.get_rect(midbottom=name.midtop))
        if row.place == 1:
            crown = art.ornament("crown", side // 2)
            surface.blit(crown, crown.get_rect(midbottom=(cell.centerx, name.y - side + theme.s)))
        medal = medal_picture(row.place, theme.px(40))
        above, figure, _rest = rows(
            inset(step, theme.xs, theme.s), [theme.px(48), theme.px(40), FILL]
        )
        surface.blit(medal, medal.get_rect(center=above.center))
        text.draw_text(surface, row.average, theme.heading, figure, "center")


def podium_picture(app: Display, evening: Evening, seat_for: SeatFor) -> Surface:
    """With everyone in the standing, at one size whatever the window's."""
    picture, theme, standing = (
        Surface(PICTURE_SIZE),
        Theme(PICTURE_SIZE),
        standing_rows(evening, seat_for),
    )
    art.draw_backdrop(picture)
    top, under, body = rows(
        inset(picture.get_rect(), theme.xl, theme.l), [theme.px(48), theme.px(34), FILL]
    )
    text.draw_text(picture, verdict(evening, seat_for), theme.title, top, "center", elide=True)
    text.draw_text(
        picture, f"Tiến Lên · {about_evening(evening)}", theme.body, under, "center", "top"
    )
    stage, panel = columns(body, 2, theme.l)
    draw_podium(app, picture, stage, standing, theme)
    paint.panel(picture, panel, theme)
    listing, note = rows(inset(panel, theme.l, theme.m), [FILL, theme.px(36)])
    text.draw_text(picture, standing_note(evening), theme.caption, note, wrap=True)
    tall = min(theme.px(52), listing.h // max(1, len(standing)))
    for number, row in enumerate(standing):
        line = Rect(listing.x, listing.y + number * tall, listing.w, tall)
        widths = [theme.px(22), theme.px(44), FILL, theme.px(100), theme.px(44), theme.px(56)]
        place, face, name, games, points, average = columns(line, widths, theme.xs)
        text.draw_text(
            picture, str(row.place or "–"), theme.strong.tinted(GOLD_LIGHT), place, "center"
        )
        portrait = seat_picture(app, row.player, min(face.w, tall - theme.px(2)))
        picture.blit(portrait, portrait.get_rect(center=face.center))
        text.draw_text(
            picture,
            name_within(row.player.name, theme.strong, name.w),
            theme.strong,
            name,
            elide=True,
        )
        text.draw_text(picture, row.games, theme.caption, games, "right", wrap=True)
        text.draw_text(
            picture,
            points_text(row.points),
            theme.body.tinted(points_colour(row.points)),
            points,
            "right",
        )
        text.draw_text(picture, row.average, theme.strong, average, "right")
    return picture
