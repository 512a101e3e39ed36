"""Everyone on the journey, and the card of the one who is chosen."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

import pygame
from pygame import Surface

from game.characters import Character, nearest_level, ratings, roster
from game.engine.rules import parse_rules
from game.i18n.characters import rating_text, words_of
from game.i18n.glance import rules_title
from game.i18n.language import _, ngettext
from game.i18n.names import level_name, preset_name
from game.journey.stops import stops
from game.modes.acquaintance import Acquaintance
from game.session.talk import Rivalry
from game.ui import art, paint
from game.ui.avatars import ringed
from game.ui.page import Page
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.surface_cache import cached
from game.ui.theme import EGGSHELL, GOLD, GOLD_DARK, GOLD_LIGHT, INK
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Divider,
    Grid,
    Heading,
    Label,
    Layers,
    Panel,
    Picture,
    Row,
    Scroll,
    Tile,
    Widget,
    corner,
)

_LAMPLIGHT = (214, 150, 78)
_ABOUT_EQUAL = 20
"""Points of rating, within which a character plays about as well as a level."""


class CharactersScene(Page):
    """Characters not yet met are silhouettes, with a hint of where to find them."""

    default_focus = "seat"
    tallest = 560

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

    def tools(self) -> Sequence[Child]:
        return [Label(_("{met} of {all} met").format(met=len(self._known.met), all=len(roster())))]

    def content(self) -> Widget:
        people = Scroll("people", Grid(*map(self._tile, roster().values()), across=6, gap=6).grow())
        return Row(people.named(self.title()), self._card(self.chosen).sized(360), gap=12)

    def _tile(self, character: Character) -> Tile:
        met, strong = character in self._known.met, self.theme.caption._replace(weight="semibold")
        game = preset_name(parse_rules(character.rules).preset)
        who = Column(
            self._face(character, 68, "neutral"),
            met and Label(character.name, strong, EGGSHELL, align="center", lines=1),
            met and Label(str(character.rating), "caption", align="center", lines=1),
            not met and Label(game, "caption", align="center", elide=True, lines=2, size=10.5),
            gap=0,
            justify="center",
        )
        crown = partial(art.ornament, "crown", colour=GOLD if met else GOLD_DARK)
        layers = Layers(who, character.champion and corner(Picture(crown, 18, aspect=None)))
        choose, chosen = partial(setattr, self, "chosen", character), character == self.chosen
        tile = Tile(character.id, choose, layers.grow(), padding=3, selected=chosen)
        return tile if met else tile.named(_("Not met yet"))

    def _face(self, character: Character, size: float, mood: str) -> Widget:
        if character in self._known.met:
            return Picture(partial(ringed, character.portrait, GOLD, mood=mood), size)
        return Picture(partial(_shadow, character.portrait), size)

    def _card(self, character: Character) -> Widget:
        met, words = character in self._known.met, words_of(character)
        game = _("Plays {game}").format(game=rules_title(parse_rules(character.rules)))
        strength = f"{rating_text(character)} · {_among_levels(character.rating)}"
        heading = Column(
            Heading(character.name if met else _("Not met yet"), "title"),
            met and Label(words.role, lines=1),
            Label(game, "caption", lines=1),
            met and Label(strength, "caption", lines=1),
            gap=0,
        )
        sections = {
            _("Where to meet"): _(
                "On the journey, or at a table that Play sets. After that, at any table you like."
            )
        }
        if met:
            sections = {words.habit: words.play}
            if self._known.rivalries is not None:
                sections[_("Head to head")] = _record(self._known.rivalries.get(character.id))
        prose = partial(Label, size=13.5 if self.theme.text_scale > 1 else None)
        story: list[Widget] = [prose(words.story if met else words.hint)]
        for title, told in sections.items():
            story += [Divider(), Column(Heading(title, "strong", GOLD_LIGHT), prose(told), gap=0)]
        return Panel(
            Row(self._face(character, 104, "happy"), heading.grow(), gap=12),
            Scroll(f"card-{character.id}", *story, gap=4).grow(float(met)),
            not met and Illustration(_home_of(character)).grow(),
            met and self._seat_button(character).sized(height=44),
            gap=10,
        )

    def _seat_button(self, character: Character) -> Button:
        free = character.id not in self._seated
        label = _("Give {name} a seat") if free else _("{name} has a seat")
        label, seat = label.format(name=character.name), partial(self._seat, character)
        return Button("seat", label, seat, "primary", "cards", enabled=free)


def _home_of(character: Character) -> str:
    """The picture of the first stop at which they play."""
    homes = (stop for stop in stops() if any(character in c.rivals for c in stop.challenges))
    return f"journey/pictures/{next(homes, stops()[-1]).picture}"


def _among_levels(rating: int) -> str:
    nearest = nearest_level(rating)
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
    return picture
