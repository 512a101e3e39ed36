"""A podium: lacquer steps in a row, with someone standing behind each."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.record import Seat
from game.ui import art, paint, puppet, text
from game.ui.avatars import avatar_of, name_within
from game.ui.board.plates import medal_picture
from game.ui.display import Display
from game.ui.puppet import Arm, Puppet
from game.ui.surface_cache import cached, drawn_within
from game.ui.theme import EGGSHELL, GOLD, GOLD_LIGHT, INK, Colour, Style
from game.ui.widgets import clipped

Manner = Literal["cheer", "wave", "clap", "calm"]
MOST_STEPS = 5
STEP_WIDTH, PODIUM_HEIGHT = 150, 344
_STEP_HEIGHTS = (158, 130, 110, 94)
_MANNERS: tuple[Manner, ...] = ("cheer", "wave", "clap", "clap")

_PREPARING_SECONDS = 0.001

_REST, _RAISED = Arm(54, 180, 172, "rest"), Arm(-42, 292, 292, "fist")
_CLAP = Arm(72, 222, 262, "open", 0.8)
_ARMS: dict[Manner, tuple[Arm, Arm]] = {
    "cheer": (_RAISED, _RAISED),
    "wave": (Arm(20, 276, 286, "open", 0.85), _REST),
    "clap": (_CLAP, _CLAP),
    "calm": (_REST, _REST),
}
_FIGURE = Rect(-100, -72, 200, 182)  # in the units of a figure's drawing, from between its eyes
_ELBOWS = 92  # how far below the eyes the top of the step comes


class Step(NamedTuple):
    player: Seat
    level: int
    """1 is the highest. It is the number on the medal, unless there is an `emblem`."""
    name: str
    figure: str
    ink: Colour = GOLD_LIGHT
    emblem: str = ""
    manner: Manner | None = None
    """If not the one that goes with the level. Nobody on a podium is sad."""

    @property
    def crowned(self) -> bool:
        return self.level == 1 and not self.emblem


def outwards(steps: Sequence[Step]) -> list[int]:
    """The numbers of the steps from left to right: the first in the middle, as on any podium."""
    return sorted(range(len(steps)), key=lambda n: -n if n % 2 else n)


class Podium:
    """It stands on the foot of `room`, as large as fits there, with the steps in this order."""

    def __init__(self, app: Display, steps: Sequence[Step], room: Rect) -> None:
        self._app, self.steps, self._room = app, steps, room
        self._unit = unit = min(room.h / PODIUM_HEIGHT, room.w / (STEP_WIDTH * len(steps) + 30))
        wide = round(STEP_WIDTH * unit)
        # The winners stand in the middle of the stage, if that leaves room for the others.
        winners = [n for n, step in enumerate(steps) if step.crowned]
        middle = (winners[0] + winners[-1] + 1) / 2 if winners else len(steps) / 2
        row = Rect(room.centerx - middle * wide, room.y, wide * len(steps), room.h)
        row.clamp_ip(room.inflate(-round(30 * unit), 0))
        heights = (round(_STEP_HEIGHTS[min(step.level, 4) - 1] * unit) for step in steps)
        self.places = [
            Rect(row.x + n * wide, room.bottom - high, wide, high) for n, high in enumerate(heights)
        ]

    def reach(self, number: int) -> Rect:
        """All that is drawn for one step."""
        place = self.places[number]
        whole = Rect(place.x, self._room.y, place.w, self._room.h)
        return whole.inflate(round(70 * self._unit), round(60 * self._unit)).union(
            self.glory(number)
        )

    def glory(self, number: int) -> Rect:
        side, place = round(340 * self._unit), self.places[number]
        return Rect(0, 0, side, side).move_to(center=(place.centerx, place.y - 80 * self._unit))

    def draw_glory(self, surface: Surface, number: int, share: float = 1) -> None:
        """The light behind a winner, at that share of its strength."""
        place = self.glory(number)
        picture = art.festive("glory", place.w)
        if share < 1:
            picture = picture.copy()
            picture.set_alpha(round(255 * share))
        surface.blit(picture, place)

    def draw_glories(self, surface: Surface, share: float = 1) -> None:
        for number, step in enumerate(self.steps):
            if step.crowned:
                self.draw_glory(surface, number, share)

    def prepare(self, numbers: Iterable[int]) -> None:
        """Spend a little of this frame on the pictures that those steps will need."""

        def make() -> None:
            for number in numbers:
                self._person(self.steps[number])
                art.festive("glory", self.glory(number).w)

        drawn_within(_PREPARING_SECONDS, make)

    def draw(self, surface: Surface, risen: Sequence[float] | None = None) -> None:
        """`risen` is how far each person has come up from behind their step, from 0 to 1."""
        risen = risen or [1.0] * len(self.steps)
        shown = (n for n in range(len(risen)) if self.reach(n).colliderect(surface.get_clip()))
        order = sorted(shown, key=lambda n: -self.steps[n].level)
        for number in order:
            self._draw_step(surface, self.steps[number], self.places[number], risen[number])

    def _draw_step(self, surface: Surface, step: Step, place: Rect, risen: float) -> None:
        unit = self._unit
        surface.blit(art.festive(f"step-{min(step.level, 4)}", place.w), place)
        self._draw_person(surface, step, place, risen)
        self._draw_badge(surface, step, place)
        if risen > 0 or step.emblem:
            words = Rect(0, place.bottom - 67 * unit, 116 * unit, 24 * unit)
            words.centerx = place.centerx
            style = Style(round(16 * unit), "semibold", EGGSHELL)
            name = step.name if step.emblem else name_within(step.name, style, words.w)
            if not step.figure:
                words.h *= 2
            text.draw_text(surface, name, style, words, "center", wrap=not step.figure, elide=True)
            large = Style(round((20 if len(step.figure) < 9 else 13) * unit), "bold", step.ink)
            if step.figure:
                words.y += words.h
                text.draw_text(surface, step.figure, large, words, "center", elide=True)

    def _draw_badge(self, surface: Surface, step: Step, place: Rect) -> None:
        unit = self._unit
        side = round((46, 38, 30, 24)[min(step.level, 4) - 1] * unit)
        centre = place.centerx, place.y + (place.h - 62 * unit) / 2
        if step.emblem:
            paint.disc(surface, centre, side * 0.66, INK)
            paint.ring(surface, centre, side * 0.66, GOLD, max(1, round(1.4 * unit)))
            badge = art.ornament(step.emblem, round(side * (0.6 if step.emblem == "seed" else 1)))
        else:
            badge = _medal(step.level, side)
        surface.blit(badge, badge.get_rect(center=centre))

    def _draw_person(self, surface: Surface, step: Step, place: Rect, risen: float) -> None:
        unit = self._unit
        top = place.y - round((_ELBOWS - _FIGURE.y) * unit * risen)
        if risen > 0:
            picture = self._person(step)
            with clipped(surface, Rect(0, 0, surface.width, place.y + round(unit))):
                surface.blit(picture, picture.get_rect(midtop=(place.centerx, top)))
        if step.crowned:  # It waits on the step, and the winner comes up under it.
            crown, foot = (
                art.festive("crown", round(66 * unit)),
                min(place.y + 3 * unit, top + 36 * unit),
            )
            surface.blit(crown, crown.get_rect(midbottom=(place.centerx, foot)))

    def _person(self, step: Step) -> Surface:
        manner = step.manner or _MANNERS[min(step.level, 4) - 1]
        return _figure(Puppet(avatar_of(self._app, step.player), round(self._unit, 2)), manner)


@cached(megabytes=0.1)
def _medal(place: int, side: int) -> Surface:
    return medal_picture(place, side).copy()


@cached(megabytes=1)
def _figure(who: Puppet, manner: Manner) -> Surface:
    whole, mood = who.place(pygame.FRect(_FIGURE)), "neutral" if manner == "calm" else "happy"
    parts = [
        (puppet.body(who), puppet.BODY),
        (puppet.head(who, f"head-{mood}", 0), puppet.HEAD),
        (puppet.eyes(who, mood, 0), puppet.EYES),
    ]
    if who.has("behind"):
        parts.insert(0, (puppet.head(who, "behind", 0), puppet.HEAD))
    for arm, side in zip(_ARMS[manner], (-1, 1), strict=True):
        parts.append((puppet.arm(who, arm, side), arm.box(side)))
    picture = Surface(whole.size, pygame.SRCALPHA)
    for part, box in parts:
        picture.blit(part, who.place(box).move(-whole.x, -whole.y))
    return picture
