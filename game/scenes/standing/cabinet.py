"""The achievements page: every badge, and a closer look at one."""

from datetime import datetime
from functools import partial

from pygame import Rect, Surface

from game.i18n.dates import date_text
from game.i18n.language import _
from game.places import WatchStored
from game.scenes.learn.drawings import draw_progress
from game.scenes.standing.badges import badge
from game.standing.achievements import Achievement, achievements
from game.storage.careers import Career
from game.ui.layout import FILL, Stack, centred, columns, inset, rows
from game.ui.scene import Scene
from game.ui.theme import GOLD_LIGHT, MUTED
from game.ui.widgets.buttons import Button, Tile
from game.ui.widgets.labels import Canvas, Label, Panel, Picture
from game.ui.widgets.scrolling import ScrollArea

_ACROSS = 7


class Cabinet:
    def __init__(self, scene: Scene, profile: str, chosen: str = "") -> None:
        self._scene, self._profile, self._chosen = scene, profile, chosen

    def build(self, body: Rect, career: Career) -> None:
        scene, theme, every = self._scene, self._scene.theme, achievements()
        latest = max(career.earned, key=career.earned.__getitem__, default=next(iter(every)))
        chosen = every[self._chosen or latest]
        shelves, side = columns(body, [FILL, theme.text_px(250)], theme.m)
        room = inset(scene.add(Panel(shelves)).rect, theme.m)
        top, room = rows(room, [theme.strong.line_height, FILL], theme.xs)
        count = _("{done} of {total} earned").format(done=len(career.earned), total=len(every))
        scene.add(Label(inset(top, theme.xs, 0), count, theme.strong.tinted(GOLD_LIGHT)))
        area = scene.add(ScrollArea("badges", room))
        stack, cells = Stack(area.content(theme), theme.px(6)), list[Rect]()
        for each in every.values():
            cells = cells or columns(stack.take(theme.px(84)), _ACROSS, theme.px(6))
            choose = partial(setattr, self, "_chosen", each.id)
            tile = Tile(each.id, cells.pop(0), choose, partial(self._draw, each, career))
            tile.selected, tile.tooltip = each is chosen, _(each.name)
            area.add(tile)
        self._add_close_up(scene.add(Panel(side)).inner(theme), chosen, career)

    def _draw(self, achievement: Achievement, career: Career, surface: Surface, rect: Rect) -> None:
        theme, earned = self._scene.theme, achievement.id in career.earned
        side = min(rect.size) - theme.m
        surface.blit(badge(achievement, side, earned), centred(rect, side, side))
        if (steps := career.steps.get(achievement.id)) and not earned:
            foot = rows(inset(rect, theme.m, theme.xs), [FILL, theme.px(6)])[1]
            draw_progress(surface, foot, theme, steps / achievement.times)

    def _add_close_up(self, room: Rect, achievement: Achievement, career: Career) -> None:
        scene, theme, earned = self._scene, self._scene.theme, career.earned.get(achievement.id)
        heights = [FILL, theme.heading.line_height, 4 * theme.body.line_height]
        heights += [theme.caption.line_height, theme.control]
        medal, name, about, status, foot = rows(room, heights, theme.s)
        scene.add(Picture(medal, badge(achievement, min(medal.h, theme.px(170)), bool(earned))))
        scene.add(Label(name, _(achievement.name), theme.heading, "center"))
        scene.add(Label(about, _(achievement.about), theme.body, "center", "top", wrap=True))
        steps, words = career.steps.get(achievement.id, 0), _("Not yet")
        if earned:
            day = datetime.fromtimestamp(earned.played).astimezone().date()
            words = _("Earned on {date}").format(date=date_text(day))
            watch = partial(scene.app.go, WatchStored(earned.game, self._profile))
            scene.add(Button("watch", foot, _("Watch that game"), watch, icon="eye"))
        elif achievement.times > 1:
            words = _("{done} of {total}").format(done=steps, total=achievement.times)
            share = steps / achievement.times
            scene.add(Canvas(foot, lambda on, at: draw_progress(on, at, theme, share)))
        scene.add(Label(status, words, theme.caption.tinted(MUTED), "center"))
