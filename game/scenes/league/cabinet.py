"""The trophies that a person has won in the League, and the record of each season."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime
from functools import partial

from game.i18n.dates import date_text
from game.i18n.language import _
from game.league import words
from game.league.career import season_count
from game.league.divisions import DIVISIONS
from game.league.season import Trophy, is_over, next_division, position, trophies
from game.scenes.league.trophies import cup
from game.scenes.league.visit import Visit
from game.scenes.names import rules_name
from game.storage.league import PLACEMENT, TOP_DIVISION, Season
from game.ui import paint
from game.ui.page import Page
from game.ui.paintings import WholeIllustration, cloth
from game.ui.scene import Scene, Shell
from game.ui.theme import GOLD_LIGHT, MUTED
from game.ui.widgets import (
    Column,
    Heading,
    Label,
    Panel,
    Row,
    VirtualList,
    Widget,
    with_note,
)


class CabinetScene(Page):
    tallest = 620

    def __init__(self, app: Shell, visit: Visit, record_of: Callable[[Season], Scene]) -> None:
        super().__init__(app)
        self._visit, self._record_of = visit, record_of

    def title(self) -> str:
        return _("Trophies")

    def content(self) -> Widget:
        self._past = [season for season in reversed(self._visit.seasons) if is_over(season)]
        won = Counter(trophy for season in self._past for trophy in trophies(season))
        shelves = [(_("The Tết cup"), [Trophy(TOP_DIVISION, place, True) for place in (1, 2)])] + [
            (words.division_name(division), [Trophy(division, place) for place in (1, 2, 3)])
            for division in reversed(range(len(DIVISIONS)))
        ]
        tet, *divisions = (_shelf(name, cups, won) for name, cups in shelves)
        terms = _("End a season in the top three")
        how = Label(terms, "caption", GOLD_LIGHT, align="center", lines=1)
        cabinet = Panel(tet, how, *divisions, gap=5, padding=14)
        note = Label(_("Each season that you finish is kept here."), ink=MUTED, size=14)
        to_come = map(_season_to_come, (1, 2, 3))
        seasons: Widget = Column(WholeIllustration("menu/league"), note, *to_come, gap=6).grow()
        if self._past:
            seasons = VirtualList(
                "seasons", _("Seasons"), len(self._past), 54, self._row, self._open
            )
        return Row(cabinet.grow(1.12), Panel(Heading(_("Seasons")), seasons).grow(), gap=14)

    def _row(self, number: int) -> Widget:
        season = self._past[number]
        name, place = words.division_name(season.division), words.ordinal(position(season))
        if season.division == PLACEMENT:
            name, place = f"{name} · {words.division_name(next_division(season))}", ""
        else:
            count = season_count(self._visit.seasons, season)
            name = _("Season {n}").format(n=count) + f" · {name}"
        begun = date_text(datetime.fromtimestamp(season.begun).astimezone().date())
        return Row(
            with_note(name, f"{rules_name(self.app, season.rules)} · {begun}", elide=True).grow(),
            *(cup(each, 32).named(words.trophy_name(each)) for each in trophies(season)),
            Label(place, "heading", align="right", lines=1),
            padding=(8, 0),
        )

    def _open(self, number: int) -> None:
        self.app.push(self._record_of(self._past[number]))


def _season_to_come(number: int) -> Widget:
    name = Label(_("Season {n}").format(n=number), "strong", MUTED, lines=1)
    return Row(name.grow(), padding=(12, 2), ground=partial(paint.slot, is_next=number == 1)).grow()


def _shelf(name: str, cups: list[Trophy], won: Counter[Trophy]) -> Widget:
    def stand(trophy: Trophy) -> Widget:
        times = won[trophy]
        picture = cup(trophy, 46, bool(times))
        if times:
            picture.named(words.trophy_name(trophy))
        medal = words.medal_name(trophy) + f" ×{times}" * (times > 1)
        ink = GOLD_LIGHT if times else MUTED
        label = Label(medal, "caption", ink, align="center", lines=1, size=11.5)
        return Column(picture, label, gap=1, align="center", justify="center").sized(76)

    how = cups[0].is_tet and Label(_("Reach the knock-out’s final"), "caption", size=11.5)
    title = Column(Label(name, "strong", lines=1, size=14), how, gap=0)
    return Row(
        title.grow(), *map(stand, cups), gap=0, padding=(10, 2), ground=cloth("indigo")
    ).grow()
