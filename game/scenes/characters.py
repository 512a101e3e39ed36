"""Everyone on the journey, and the card of the one who is chosen."""

from collections.abc import Callable, Collection
from functools import partial

import pygame
from pygame import Rect, Surface

from game.characters import Character, ratings, roster
from game.engine.record import LEVELS
from game.engine.rules import parse_rules
from game.i18n.characters import rating_text, words_of
from game.i18n.glance import rules_title
from game.i18n.language import _, ngettext
from game.i18n.names import level_name
from game.modes.acquaintance import Acquaintance
from game.session.talk import Rivalry
from game.ui import art, paint, text
from game.ui.avatars import ringed
from game.ui.layout import FILL, Stack, centred, columns, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.surface_cache import cached
from game.ui.theme import EGGSHELL, GOLD, GOLD_DARK, GOLD_LIGHT, INK, Style
from game.ui.widgets.buttons import Button, Tile
from game.ui.widgets.labels import Divider, Label, Panel, Picture
from game.ui.widgets.scrolling import ScrollArea

_ACROSS, _DOWN = 6, 4
_LAMPLIGHT = (150, 92, 52)
_ABOUT_EQUAL = 20
"""Points of rating, within which a character plays about as well as a level."""


class CharactersScene(Page):
    """Those not yet met are shadows, with a hint of where to find them."""

    default_focus = "seat"

    def __init__(
        self,
        app: Shell,
        known: Callable[[], Acquaintance],
        seat: Callable[[Character], object],
        chosen: str = "",
        seated: Collection[str] = (),
    ) -> None:
        super().__init__(app)
        self._ask, self._known, self._seat, self._seated = known, known(), seat, seated
        self.chosen = roster().get(chosen, self._known.met[0])

    def title(self) -> str:
        return _("Characters")

    def update(self, dt: float) -> None:
        if (known := self._ask()) != self._known:  # The history is read on another thread.
            self._known = known
            self.refresh()

    def build_page(self, body: Rect) -> None:
        theme = self.theme
        body.h = min(body.h, theme.px(560))
        count = _("{met} of {all} met").format(met=len(self._known.met), all=len(roster()))
        self.add(Label(self.header, count, theme.body, "right"))
        people, card = columns(body, [FILL, theme.px(388)], theme.m)
        self._build_people(people)
        self._build_card(self.add(Panel(card)).inner(theme))

    def _build_people(self, room: Rect) -> None:
        theme, area = self.theme, self.add(ScrollArea("people", room))
        stack, cells = Stack(area.content(theme), theme.px(6)), list[Rect]()
        tall = (stack.rect.h - (_DOWN - 1) * stack.gap) // _DOWN
        for each in roster().values():
            cells = cells or columns(stack.take(tall), _ACROSS, stack.gap)
            choose, draw = partial(setattr, self, "chosen", each), partial(self._draw_tile, each)
            area.add(Tile(each.id, cells.pop(0), choose, draw, each == self.chosen))

    def _draw_tile(self, character: Character, surface: Surface, rect: Rect) -> None:
        theme, met = self.theme, character in self._known.met
        sizes = [theme.px(68), theme.caption.line_height, theme.caption.line_height]
        face, name, rating = rows(centred(rect, rect.w - theme.xs, sum(sizes) + theme.xs), sizes, 2)
        picture = self._face(character, face.h, "neutral")
        surface.blit(picture, centred(face if met else rect, *picture.size))
        if met:
            strong = theme.caption._replace(weight="semibold", colour=EGGSHELL)
            text.draw_text(surface, character.name, strong, name, "center")
            text.draw_text(surface, str(character.rating), theme.caption, rating, "center")
        if character.champion:
            crown = art.ornament("crown", theme.px(18), GOLD if met else GOLD_DARK)
            surface.blit(crown, crown.get_rect(topright=rect.topright).move(-theme.xs, theme.xs))

    def _face(self, character: Character, size: int, mood: str) -> Surface:
        if character in self._known.met:
            return ringed(character.portrait, GOLD, size, mood)
        return _shadow(character.portrait, size)

    def _build_card(self, room: Rect) -> None:
        theme, character, words = self.theme, self.chosen, words_of(self.chosen)
        met = character in self._known.met
        top, middle, foot = rows(room, [theme.px(104), FILL, theme.px(44)], theme.s)
        face, heading = columns(top, [top.h, FILL], theme.m)
        self.add(Picture(face, self._face(character, face.h, "happy")))
        name, role, plays, rating = rows(heading, [theme.px(38), 1.2, FILL, FILL])
        self.add(Label(name, character.name if met else _("Not met yet"), theme.title))
        area = self.add(ScrollArea(f"card-{character.id}", middle))
        stack = Stack(area.content(theme))
        body = theme.body.sized(min(theme.text_px(15), theme.px(17)))

        def write(words: str, style: Style = body) -> None:
            place = stack.take(text.height(words, style, stack.rect.w))
            area.add(Label(place, words, style, valign="top", wrap=True))

        def section(heading: str, words: str) -> None:
            area.add(Divider(stack.take(theme.px(15))))
            write(heading, theme.strong.tinted(GOLD_LIGHT))
            write(words)

        game = _("Plays {game}").format(game=rules_title(parse_rules(character.rules)))
        self.add(Label(plays if met else role, game, theme.caption))
        if not met:
            write(words.hint)
            section(_("Where to meet"), _("On the journey. After that, at any table you like."))
            return
        self.add(Label(role, words.role, theme.body))
        strength = f"{rating_text(character)} · {_among_levels(character.rating)}"
        self.add(Label(rating, strength, theme.caption))
        write(words.story)
        section(words.habit, words.play)
        if self._known.rivalries is not None:
            section(_("Your record"), _record(self._known.rivalries.get(character.id)))
        free = character.id not in self._seated
        label = _("Give {name} a seat") if free else _("{name} has a seat")
        label, seat = label.format(name=character.name), partial(self._seat, character)
        self.add(Button("seat", foot, label, seat, "primary", "cards", enabled=free))


def _among_levels(rating: int) -> str:
    nearest = min(LEVELS, key=lambda level: abs(ratings()[level] - rating))
    gap = rating - ratings()[nearest]
    words = _("above {level}") if gap > 0 else _("below {level}")
    words = _("about {level}") if abs(gap) <= _ABOUT_EQUAL else words
    return words.format(level=level_name(nearest))


def _record(rivalry: Rivalry | None) -> str:
    if not rivalry:
        return _("You have not finished a game together yet.")
    words = ngettext(
        "{n} game: ahead in {ahead}, behind in {behind}",
        "{n} games: ahead in {ahead}, behind in {behind}",
        rivalry.games,
    )
    return words.format(n=rivalry.games, ahead=rivalry.yours, behind=rivalry.mine)


@cached(megabytes=1)
def _shadow(portrait: str, size: int) -> Surface:
    picture, middle = Surface((size, size), pygame.SRCALPHA), (size / 2, size / 2)
    paint.disc(picture, middle, size / 2 - 1, _LAMPLIGHT)
    picture.blit(art.silhouette(portrait, size - 2, INK), (1, 1))
    paint.ring(picture, middle, size / 2, GOLD_DARK, max(2, size // 24))
    mark = text.render("?", Style(size // 3, "bold", GOLD))
    picture.blit(mark, mark.get_rect(center=middle))
    return picture
