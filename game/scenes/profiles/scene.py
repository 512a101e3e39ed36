"""The list of players, to edit one or to pick one for a seat."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.i18n.language import _
from game.scenes.profiles.editor import ProfileEditor
from game.storage.profiles import Profile, Profiles
from game.ui.avatars import COLOURS, ringed
from game.ui.icons import icon
from game.ui.layout import FILL, Stack, centred, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.text import draw_text
from game.ui.theme import GOLD, MUTED
from game.ui.widgets.buttons import Tile
from game.ui.widgets.labels import Label, Panel
from game.ui.widgets.scrolling import ScrollArea

_ACROSS = 4


class ProfilesScene(Page):
    """A tile for each person. A click edits them or, given `on_pick`, chooses them."""

    widest = 860

    def __init__(
        self, app: Shell, profiles: Profiles, on_pick: Callable[[Profile], object] | None = None
    ) -> None:
        super().__init__(app)
        self._profiles, self._on_pick = profiles, on_pick

    def title(self) -> str:
        return _("Who is playing?") if self._on_pick else _("Players")

    def build_page(self, body: Rect) -> None:
        theme, people = self.theme, [*self._profiles.all(), None]
        body.h = min(body.h, theme.px(74) + -(-len(people) // _ACROSS) * theme.px(172))
        note, room = rows(self.add(Panel(body)).inner(theme), [theme.px(32), FILL], theme.s)
        words = _("Each player has a name, a picture and a colour, and statistics of their own.")
        self.add(Label(inset(note, theme.xs, 0), words, theme.body.tinted(MUTED)))
        area = self.add(ScrollArea("people", room))
        stack, cells = Stack(area.content(theme), theme.m), list[Rect]()
        for index, profile in enumerate(people):
            cells = cells or columns(stack.take(theme.px(160)), _ACROSS, theme.m)
            name, draw = f"profile-{index}" if profile else "add", partial(self._draw, profile)
            area.add(Tile(name, cells.pop(0), partial(self._open, profile), draw))

    def _draw(self, profile: Profile | None, surface: Surface, rect: Rect) -> None:
        theme = self.theme
        face, name = rows(inset(rect, theme.m, theme.px(16)), [theme.px(92), FILL], theme.s)
        if profile:
            picture = ringed(profile.avatar, COLOURS.get(profile.colour, GOLD), face.h)
        else:
            picture = icon("plus", theme.px(48), GOLD)
        surface.blit(picture, centred(face, *picture.size))
        words = profile.name if profile else _("New player")
        draw_text(surface, words, theme.strong, name, "center", elide=profile is not None)
        if profile and not self._on_pick:
            surface.blit(icon("edit", theme.px(16), MUTED), (rect.right - theme.px(26), face.y))

    def _open(self, profile: Profile | None) -> None:
        if profile and self._on_pick:
            self._pick(profile)
        else:
            self.app.push(ProfileEditor(self.app, self._profiles, profile, self._pick))

    def _pick(self, profile: Profile) -> None:
        if self._on_pick:
            self._on_pick(profile)
            self.app.pop()
