"""The achievements page: every badge with what it takes, and a closer look at one."""

from datetime import datetime
from functools import partial

from game.i18n.dates import date_text
from game.i18n.language import _
from game.places import WatchStored
from game.scenes.history.record_page import RecordPage
from game.scenes.standing.badges import badge
from game.standing.achievements import Achievement, achievements
from game.storage.careers import Career
from game.storage.store import Store
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD_LIGHT
from game.ui.widgets import (
    Button,
    Column,
    Grid,
    Heading,
    Label,
    Panel,
    Picture,
    ProgressBar,
    Row,
    Scroll,
    Spacer,
    Tile,
    Widget,
)


class AchievementsScene(RecordPage):
    part = "achievements"

    def __init__(self, app: Shell, store: Store, player: str = "", chosen: str = "") -> None:
        super().__init__(app, store, player)
        self._chosen = chosen

    def load(self) -> None:
        super().load()
        self.career = self.history.career(self.player)

    def loaded_content(self) -> Widget:
        """The latest to be earned come first, and then those that are nearest."""
        career, every = self.career, achievements()
        times = {name: earned.played for name, earned in career.earned.items()}
        listed = sorted(every.values(), key=lambda a: (-times.get(a.id, -1), -self._part_done(a)))
        chosen = every.get(self._chosen, listed[0])
        count = _("{done} of {total} earned").format(done=len(career.earned), total=len(every))
        tiles = (self._tile(each, each is chosen) for each in listed)
        shelves = Scroll("badges", Grid(*tiles, across=2, gap=6))
        note = Label(_("A game with a hint, an undo or a stand-in earns none."), "caption")
        left = Panel(Heading(count, "strong", GOLD_LIGHT), note, shelves, padding=(16, 12))
        return Row(left.grow(), self._close_up(chosen, career).sized(230), gap=12)

    def _part_done(self, achievement: Achievement) -> float:
        return self.career.steps.get(achievement.id, 0) / achievement.times

    def _tile(self, achievement: Achievement, chosen: bool) -> Tile:
        name, earned = _(achievement.name), achievement.id in self.career.earned
        share, ink = self._part_done(achievement), GOLD_LIGHT if earned else EGGSHELL
        about = Column(
            Label("✓ " * earned + name, "strong", ink, lines=1).named(name),
            Label(_(achievement.about), "caption"),
            share > 0 and ProgressBar(share, name),
            gap=1,
            justify="center",
        )
        medal = Picture(partial(badge, achievement, earned=earned), 64)
        choose = partial(setattr, self, "_chosen", achievement.id)
        row = Row(medal, about.grow(), gap=10)
        tile = Tile(achievement.id, choose, row, padding=(8, 6), selected=chosen)
        return tile.named(f"{name}, {_(achievement.about)}" + (" " + _("Not yet")) * (not earned))

    def _close_up(self, achievement: Achievement, career: Career) -> Widget:
        name, earned = _(achievement.name), career.earned.get(achievement.id)
        status = _("Not yet")
        foot: Widget = Spacer(0)
        if earned:
            day = datetime.fromtimestamp(earned.played).astimezone().date()
            status = _("Earned on {date}").format(date=date_text(day))
            watch = partial(self.app.go, WatchStored(*earned.game, self.player))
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
