"""The achievements page: every badge, and a closer look at one."""

from datetime import datetime
from functools import partial

from game.i18n.dates import date_text
from game.i18n.language import _
from game.places import WatchStored
from game.scenes.standing.badges import badge
from game.standing.achievements import Achievement, achievements
from game.storage.careers import Career
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT
from game.ui.widgets import (
    Button,
    Column,
    Grid,
    Heading,
    Label,
    Layers,
    Panel,
    Picture,
    ProgressBar,
    Row,
    Scroll,
    Spacer,
    Tile,
    Widget,
)


class Cabinet:
    def __init__(self, app: Shell, profile: str, chosen: str = "") -> None:
        self._app, self._profile, self._chosen = app, profile, chosen

    def content(self, career: Career) -> Widget:
        every = achievements()
        latest = max(career.earned, key=career.earned.__getitem__, default=next(iter(every)))
        chosen = every[self._chosen or latest]
        count = _("{done} of {total} earned").format(done=len(career.earned), total=len(every))
        tiles = (self._tile(each, career, each is chosen) for each in every.values())
        shelves = Scroll("badges", Grid(*tiles, across=7, gap=6))
        left = Panel(Heading(count, "strong", GOLD_LIGHT), shelves, padding=(16, 12))
        return Row(left.grow(), self._close_up(chosen, career).sized(260), gap=12)

    def _tile(self, achievement: Achievement, career: Career, chosen: bool) -> Tile:
        name, earned = _(achievement.name), achievement.id in career.earned
        steps = 0 if earned else career.steps.get(achievement.id, 0)
        bar = steps > 0 and ProgressBar(steps / achievement.times, name)
        medal = Picture(partial(badge, achievement, earned=earned), 72)
        picture = Layers(medal, Column(bar, justify="end", padding=(6, 0)))
        choose = partial(setattr, self, "_chosen", achievement.id)
        tile = Tile(achievement.id, choose, picture, padding=(4, 6), selected=chosen, tooltip=name)
        return tile.named(name if earned else ", ".join((name, _("Not yet"))))

    def _close_up(self, achievement: Achievement, career: Career) -> Widget:
        name, earned = _(achievement.name), career.earned.get(achievement.id)
        status = _("Not yet")
        foot: Widget = Spacer(0)
        if earned:
            day = datetime.fromtimestamp(earned.played).astimezone().date()
            status = _("Earned on {date}").format(date=date_text(day))
            watch = partial(self._app.go, WatchStored(*earned.game, self._profile))
            foot = Button("watch", _("Watch that game"), watch, icon="eye")
        elif achievement.times > 1:
            steps = career.steps.get(achievement.id, 0)
            status = _("{done} of {total}").format(done=steps, total=achievement.times)
            foot = ProgressBar(steps / achievement.times, name)
        return Panel(
            Picture(partial(badge, achievement, earned=bool(earned)), 170).grow(),
            Heading(name, align="center"),
            Label(_(achievement.about), align="center", lines=4),
            Label(status, "caption", align="center", lines=1),
            foot.sized(height=38),
        )
