"""The household, seated in a row at the kitchen table."""

from collections.abc import Sequence
from functools import partial

from pygame import SRCALPHA, Rect, Surface, Vector2

from game.ui import art, paint, puppet
from game.ui.board.geometry import far_edge
from game.ui.puppet import Arm, Puppet
from game.ui.surface_cache import cached
from game.ui.theme import GOLD_DARK, Theme
from game.ui.widgets import Column, Decoration, Row, Spacer, Widget, clipped

_TALLER = 1.25  # The place is this much taller than the page, which crops the table.
_WAIST = 86  # how far below a figure's eyes the table's edge comes
_REST, _WAVE = Arm(54, 180, 172, "rest"), Arm(20, 276, 286, "open", 0.85)


class Seated(Row):
    def __init__(self, seats: Sequence[tuple[str, bool, Widget]], foot: float = 30) -> None:
        """Each is an avatar (none for an empty seat), whether they wave, and their card.

        `foot` is how much of the table shows below the cards.
        """

        def sitter(avatar: str, waves: bool) -> Widget:
            return Decoration(partial(self._draw_sitter, avatar, waves))

        places = (
            Column(sitter(avatar, waves).grow(), card, Spacer(foot)).grow(most=260)
            for avatar, waves, card in seats
        )
        super().__init__(
            *places, gap=10, padding=(12, 24), justify="center", align="stretch", ground=_draw_room
        )

    def edge_at(self, x: int) -> float:
        """The height of the table's far edge."""
        return far_edge(self.rect.move_to(h=self.rect.h * _TALLER), x)

    def _draw_sitter(self, avatar: str, waves: bool, surface: Surface, rect: Rect) -> None:
        edge = self.edge_at(rect.centerx)
        scale = round(min(rect.w / 165, (edge - rect.y) / 165), 2)
        if avatar:
            draw_sitter(surface, Puppet(avatar, scale), Vector2(rect.centerx, edge), waves)


def draw_sitter(surface: Surface, who: Puppet, edge: Vector2, waves: bool = False) -> None:
    """`edge` is the point of the table's far edge at which they sit."""
    if who.scale <= 0.1:
        return
    eyes, mood = edge - (0, _WAIST * who.scale), "happy" if waves else "neutral"
    with clipped(surface, surface.get_rect(h=edge.y)):
        if who.has("behind"):
            surface.blit(puppet.head(who, "behind", 0), who.place(puppet.HEAD).move(eyes))
        surface.blit(puppet.body(who), who.place(puppet.BODY).move(eyes))
    surface.blit(puppet.head(who, f"head-{mood}", 0), who.place(puppet.HEAD).move(eyes))
    surface.blit(puppet.eyes(who, mood, 0), who.place(puppet.EYES).move(eyes))
    for arm, side in ((_WAVE if waves else _REST, -1), (_REST, 1)):
        surface.blit(puppet.arm(who, arm, side), who.place(arm.box(side)).move(eyes))


def _draw_room(surface: Surface, rect: Rect, theme: Theme) -> None:
    if min(rect.size) > 0:
        surface.blit(_room(rect.size, theme.radius), rect)
        paint.rounded(surface, rect, None, theme.radius, GOLD_DARK, theme.hairline)


@cached(0, in_thread=True)
def _room(size: tuple[int, int], radius: int) -> Surface:
    picture = Surface(size, SRCALPHA)
    picture.blit(art.place("kitchen", (size[0], round(size[1] * _TALLER))))
    paint.round_off(picture, radius)
    return picture
