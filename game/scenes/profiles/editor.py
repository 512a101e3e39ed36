"""Making, changing or removing one person's profile."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from game.cast import AVATARS, BOT_NAMES
from game.i18n.language import LANGUAGES, _
from game.journey.stops import prizes
from game.modes.seating import profile_named, unused_avatar, unused_colour
from game.scenes.settings import TEXT_SIZES
from game.storage.profiles import NAME_LIMIT, Profile, Profiles, clean_name
from game.ui import art, paint
from game.ui.avatars import COLOURS, ringed
from game.ui.dialog import Modal, confirm
from game.ui.icons import icon
from game.ui.layout import FILL, Stack, centred, columns, grid, inset, rows
from game.ui.scene import Shell
from game.ui.stars import draw_locked
from game.ui.theme import BAD, GOLD, INK
from game.ui.widgets.buttons import Button, Tile, button_width
from game.ui.widgets.choices import Stepper
from game.ui.widgets.field import NameField
from game.ui.widgets.labels import Label, Picture


class ProfileEditor(Modal):
    """Nothing is stored until Save."""

    default_focus = "name"

    def __init__(
        self,
        app: Shell,
        profiles: Profiles,
        profile: Profile | None,
        on_saved: Callable[[Profile], object],
    ) -> None:
        super().__init__(app)
        self._profiles, self._profile, self._on_saved = profiles, profile, on_saved
        self.name = profile.name if profile else ""
        self.avatar = profile.avatar if profile else unused_avatar(profiles)
        self.colour = profile.colour if profile else unused_colour(profiles)
        self.language = profile.language if profile else ""
        self.text_size = profile.text_size if profile else 0

    def modal_size(self) -> tuple[int, int]:
        return self.theme.text_px(700), self.theme.px(560)

    def build_modal(self, inner: Rect) -> None:
        theme = self.theme
        body, foot = rows(inner, [FILL, theme.control], theme.m)
        stack = Stack(body, theme.xs)
        face, right = columns(stack.take(theme.px(112)), [theme.px(104), FILL], theme.l)
        self.add(Picture(face, ringed(self.avatar, COLOURS.get(self.colour, GOLD), face.w)))
        heading, field, note = rows(right, [theme.px(40), theme.control, FILL], theme.xs)
        self.add(
            Label(heading, _("Edit player") if self._profile else _("New player"), theme.heading)
        )
        rename = partial(setattr, self, "name")
        self.add(NameField("name", field, self.name, rename, _("Name"), NAME_LIMIT, self._save))
        if self._name_is_taken():
            self.add(Label(note, _("Another player has that name."), theme.caption.tinted(BAD)))
        self._build_pictures(stack.take(theme.px(24)), stack.take(theme.px(136)))
        stack.skip(theme.xs)
        self.add(Label(stack.take(theme.px(24)), _("Colour"), theme.caption))
        cells = columns(stack.take(theme.px(48)), len(COLOURS), theme.s)
        for cell, colour in zip(cells, COLOURS, strict=True):
            choose, draw = (
                partial(setattr, self, "colour", colour),
                partial(self._draw_colour, colour),
            )
            self.add(Tile(f"colour-{colour}", cell, choose, draw, colour == self.colour))
        stack.skip(theme.xs)
        self._build_reading(stack.take(theme.px(66)))
        self._build_buttons(foot)

    def _build_pictures(self, heading: Rect, room: Rect) -> None:
        theme, stars = self.theme, self.app.stars(self._profile.id if self._profile else "")
        won = {prize.id: prize.stars for prize in prizes() if prize.kind == "avatar"}
        locks = {avatar: needed for avatar, needed in won.items() if needed > stars}
        self.add(Label(heading, _("Picture"), theme.caption))
        if locks:
            note = _("Stars from the journey open more. You have {n}.").format(n=stars)
            self.add(Label(heading, note, theme.caption, "right"))

        def draw(avatar: str, surface: Surface, rect: Rect) -> None:
            picture = art.portrait(avatar, round(min(rect.size) * 0.86))
            surface.blit(picture, centred(rect, *picture.size))
            if avatar in locks:
                draw_locked(surface, inset(rect, theme.px(2)), theme, locks[avatar])

        avatars = (*BOT_NAMES, *AVATARS, *won)
        cells = grid(room, -(-len(avatars) // 2), 2, theme.xs)
        for cell, avatar in zip(cells, avatars, strict=False):
            choose, face = partial(setattr, self, "avatar", avatar), partial(draw, avatar)
            chosen = avatar == self.avatar
            self.add(Tile(f"avatar-{avatar}", cell, choose, face, chosen, avatar not in locks))

    def _build_reading(self, room: Rect) -> None:
        theme, usual = self.theme, _("As in Settings")
        choices: dict[str, tuple[str, list[tuple[object, str]]]] = {
            "language": (_("Language on my turn"), [("", usual), *LANGUAGES.items()]),
            "text_size": (
                _("Text size on my turn"),
                [(0, usual), *((s, _(n)) for s, n in TEXT_SIZES)],
            ),
        }
        for cell, (field, (label, options)) in zip(
            columns(room, 2, theme.m), choices.items(), strict=True
        ):
            caption, place = rows(cell, [theme.px(24), FILL], theme.xs)
            self.add(Label(caption, label, theme.caption))
            self.add(
                Stepper(field, place, options, getattr(self, field), partial(setattr, self, field))
            )

    def _build_buttons(self, foot: Rect) -> None:
        theme, wide = self.theme, self.theme.px(120)
        sizes = [button_width(theme, _("Delete"), icon=True), FILL, wide, wide]
        delete, _gap, cancel, save = columns(foot, sizes, theme.m)
        if self._profile:
            ask = partial(self._ask_to_delete, self._profile)
            self.add(Button("delete", delete, _("Delete"), ask, icon="trash"))
        self.add(Button("cancel", cancel, _("Cancel"), self.back))
        self.add(Button("save", save, _("Save"), self._save, "primary", enabled=self._can_save()))

    def _draw_colour(self, colour: str, surface: Surface, rect: Rect) -> None:
        paint.disc(surface, rect.center, rect.h * 0.32, COLOURS[colour])
        if colour == self.colour:
            tick = icon("check", self.theme.px(18), INK)
            surface.blit(tick, centred(rect, *tick.size))

    def _name_is_taken(self) -> bool:
        return profile_named(self._profiles, self.name) not in (None, self._profile)

    def _can_save(self) -> bool:
        return bool(clean_name(self.name)) and not self._name_is_taken()

    def _save(self) -> None:
        if not self._can_save():
            return
        profiles = self._profiles
        profile = self._profile or profiles.add(self.name, self.avatar, self.colour)
        fields = ("name", "avatar", "colour", "language", "text_size")
        saved = profiles.update(replace(profile, **{name: getattr(self, name) for name in fields}))
        self.app.pop()
        self._on_saved(saved)

    def _ask_to_delete(self, profile: Profile) -> None:
        def delete() -> None:
            self._profiles.remove(profile.id)
            self.app.pop()

        title = _("Delete {name}?").format(name=profile.name)
        words = _("Their games stay in the history, under the name they played with.")
        confirm(self.app, title, words, _("Delete"), delete, danger=True)
