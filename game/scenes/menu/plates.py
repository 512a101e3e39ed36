"""The menu's right half: the person who is playing, and their reasons to come back."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect, Surface

from game.i18n.language import _
from game.places import Journey, Person, Place, Standing
from game.scenes.journey.pictures import stop_picture
from game.ui.avatars import COLOURS, ringed
from game.ui.icons import icon
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.scene import Scene
from game.ui.text import draw_text
from game.ui.theme import GOLD, GOLD_LIGHT, Theme
from game.ui.widgets.buttons import IconButton, Tile

if TYPE_CHECKING:
    from game.storage.careers import Career
    from game.storage.profiles import Profile

_MOST_OTHERS = 3


class News(NamedTuple):
    """It is empty for the first frame, which does without the files that it comes from."""

    match: str = ""
    person: Profile | None = None
    others: tuple[Profile, ...] = ()
    career: Career | None = None
    rank: str = ""
    journey: str = ""
    picture: str = ""
    """Of the stop that the person has reached."""
    # Each of these is how things stand, and the streak.
    daily: tuple[str, str] = ("", "")
    puzzles: tuple[str, str] = ("", "")
    practice: tuple[str, str] = ("", "")


def add_person(scene: Scene, row: Rect, news: News) -> None:
    """The person, and a click for each of the first few others to take their place."""
    theme, go, others = scene.theme, scene.app.go, news.others[:_MOST_OTHERS]
    if news.person is None:
        return
    own, *faces, more = columns(row, [FILL, *[row.h] * (len(others) + 1)], theme.px(6))
    draw = partial(_draw_person, theme, news.person, news.rank)
    scene.add(Tile("me", own, partial(go, Standing(news.person.id)), draw))
    for number, (other, place) in enumerate(zip(others, faces, strict=True)):
        tile = Tile(
            f"be-{number}", place, partial(go, Person(other.id)), partial(_draw_face, other)
        )
        scene.add(tile).tooltip = _("Play as {name}").format(name=other.name)
    picture = "people" if news.others[_MOST_OTHERS:] else "plus"
    note = _("Play as someone else")
    scene.add(IconButton("someone-else", more, picture, partial(go, Place.WHO), note, "quiet"))


def add_plates(scene: Scene, room: Rect, news: News) -> int:
    """At the foot of `room`. Says where they begin."""
    theme, go = scene.theme, scene.app.go
    plates = (
        ("daily", _("Today’s deal"), "calendar", news.daily, Place.DAILY),
        ("puzzles", _("Puzzles"), "puzzle", news.puzzles, Place.PUZZLES),
        ("practice", _("Practice"), "target", news.practice, Place.PRACTICE),
    )
    _above, journey, foot = rows(room, [FILL, theme.px(78), theme.text_px(68)], theme.s)
    if news == News():  # They come in with the fan, after the first frame.
        return journey.y
    scene.add(Tile("journey", journey, partial(go, Journey()), partial(_draw_journey, theme, news)))
    for (name, title, picture, lines, to), place in zip(
        plates, columns(foot, len(plates), theme.s), strict=True
    ):
        draw = partial(_draw_plate, theme, title, picture, lines)
        scene.add(Tile(name, place, partial(go, to), draw))
    return journey.y


def _draw_journey(theme: Theme, news: News, surface: Surface, rect: Rect) -> None:
    sizes = [theme.px(112), FILL, theme.px(26)]
    picture, words, arrow = columns(inset(rect, theme.xs), sizes, theme.m)
    if news.picture:
        surface.blit(stop_picture(news.picture, picture.size, theme.px(6)), picture)
    heights = [theme.heading.line_height, theme.caption.line_height]
    title, below = rows(centred(words, words.w, sum(heights)), heights)
    draw_text(surface, _("The journey"), theme.heading, title)
    draw_text(surface, news.journey, theme.caption, below)
    onward = icon("next", theme.px(16), GOLD)
    surface.blit(onward, onward.get_rect(center=arrow.center))


def _draw_face(person: Profile, surface: Surface, rect: Rect) -> None:
    side = rect.h * 4 // 5
    face = ringed(person.avatar, COLOURS.get(person.colour, GOLD), side)
    surface.blit(face, centred(rect, side, side))


def _draw_person(theme: Theme, person: Profile, rank: str, surface: Surface, rect: Rect) -> None:
    face, words, arrow = columns(rect, [rect.h, FILL, theme.px(26)], theme.xs)
    _draw_face(person, surface, face)
    heights = [theme.strong.line_height, theme.caption.line_height]
    name, below = rows(centred(words, words.w, sum(heights)), heights)
    draw_text(surface, person.name, theme.strong, name, elide=True)
    draw_text(
        surface, rank or _("Your standing"), theme.caption.tinted(GOLD_LIGHT), below, elide=True
    )
    onward = icon("next", theme.px(16), GOLD)
    surface.blit(onward, onward.get_rect(center=arrow.center))


def _draw_plate(
    theme: Theme, title: str, picture: str, lines: tuple[str, str], surface: Surface, rect: Rect
) -> None:
    small, side = theme.caption, theme.px(19)
    heights = [theme.strong.line_height, small.line_height, small.line_height * bool(lines[1])]
    room = inset(rect, theme.px(10), 0)
    top, status, streak = rows(centred(room, room.w, sum(heights)), heights)
    left, heading = columns(top, [side, FILL], theme.px(6))
    surface.blit(icon(picture, side, GOLD), centred(left, side, side))
    draw_text(surface, title, theme.strong, heading)
    draw_text(surface, lines[0], small, status)
    if lines[1]:
        draw_text(surface, lines[1], small.tinted(GOLD_LIGHT), streak)
