"""The menu's right half: the person who is playing, and their reasons to come back."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import Surface

from game.i18n.language import _
from game.places import Destination, Journey, League, Person, Place, StandingPage
from game.scenes.journey.pictures import stop_picture
from game.ui.avatars import person_face
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT
from game.ui.widgets import (
    Column,
    Icon,
    IconButton,
    Label,
    Picture,
    Row,
    Spacer,
    Tile,
    Widget,
)

if TYPE_CHECKING:
    from game.storage.careers import Career
    from game.storage.profiles import Profile

_MOST_OTHERS = 3
_HEIGHT = 154


class News(NamedTuple):
    """It is empty for the first frame, which is drawn before any of its files is read."""

    match: str = ""
    person: Profile | None = None
    others: tuple[Profile, ...] = ()
    career: Career | None = None
    rank: str = ""
    journey: str = ""
    picture: str = ""
    """Of the stop that the person has reached."""
    league: str = ""
    # Each of these is a status line and a streak line.
    daily: tuple[str, str] = ("", "")
    learn: tuple[str, str] = ("", "")


def person_row(app: Shell, news: News) -> Widget:
    """The person, and a click for each of the first few others to take their place."""
    if (person := news.person) is None:
        return Row()
    words = Column(
        Label(person.name, "strong", elide=True),
        Label(news.rank or _("Your standing"), "caption", GOLD_LIGHT, elide=True),
        gap=0,
    )
    own = Row(person_face(person, 42), words.grow(), Icon("next", 16))
    others = (
        Tile(
            f"be-{number}",
            partial(app.go, Person(other.id)),
            person_face(other, 42),
            padding=0,
            tooltip=_("Play as {name}").format(name=other.name),
        ).sized(50)
        for number, other in enumerate(news.others[:_MOST_OTHERS])
    )
    icon, note = "people" if news.others[_MOST_OTHERS:] else "plus", _("Play as someone else")
    return Row(
        Tile("me", partial(app.go, StandingPage(person.id)), own, padding=(6, 0)).grow(),
        *others,
        IconButton("someone-else", icon, partial(app.go, Place.WHO), note, "quiet"),
        gap=6,
    )


def plates(app: Shell, news: News) -> Widget:
    """The ways back in. They come after the first frame, and their room is kept for them."""
    if news == News():
        return Spacer(_HEIGHT)

    def plate(name: str, title: str, icon: str, lines: tuple[str, str], to: Destination) -> Tile:
        return Tile(
            name,
            partial(app.go, to),
            Row(Icon(icon, 19), Label(title, "strong", lines=1).grow(), gap=6),
            Label(lines[0], "caption", lines=1),
            lines[1] and Label(lines[1], "caption", GOLD_LIGHT, lines=1),
            padding=(8, 0),
        ).grow()

    def landscape(width: int) -> Surface:
        return stop_picture(news.picture, (width, width * 5 // 8), app.theme.px(6))

    journey = Row(
        news.picture and Picture(landscape, 88, aspect=5 / 8),
        Column(Label(_("The journey"), "heading"), Label(news.journey, "caption"), gap=0).grow(),
        Icon("next", 16),
        Spacer(0),
        gap=10,
    )
    daily = Row(
        plate("daily", _("Today’s deal"), "calendar", news.daily, Place.DAILY),
        plate("learn", _("Learn"), "learn", news.learn, Place.LEARN),
    )
    tile = Tile("journey", partial(app.go, Journey()), journey, padding=4)
    league = plate("league", _("The League"), "trophy", (news.league, ""), League())
    return Column(Row(tile.grow(2), league), daily.grow()).sized(height=_HEIGHT)
