"""The four divisions, and who plays in them."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.characters import Character, character_named, roster
from game.i18n.language import N_
from game.standing.par import FIELD_SIZE


class Division(NamedTuple):
    name: str
    strength: int
    """Its members are the characters whose ratings are nearest to this."""
    opponents: str
    """The level of the three plain bots, whom every member meets."""
    up: int
    down: int
    cloth: str
    """The ground of its pages."""
    place: str
    """The stop at which its matches are played."""
    emblem: str
    picture: str
    """Of a place on the journey."""

    def moves(self, field: int) -> tuple[int, int]:
        """How many go up and how many down, beside a field of that size."""
        up, down = (-(-count * (field + 1) // (FIELD_SIZE + 1)) for count in (self.up, self.down))
        return up, down


DIVISIONS = (
    Division(N_("The neighbourhood"), 900, "normal", 2, 0, "mat", "cafe", "seed", "kitchen"),
    Division(N_("The district"), 975, "normal", 2, 3, "tiles", "teahouse", "lotus", "cafe"),
    Division(N_("The province"), 1020, "hard", 1, 2, "indigo", "hall", "bird", "hall"),
    Division(N_("The nation"), 1200, "hard", 0, 2, "brocade", "lake", "drum", "tet"),
)
PLACED_FROM = (0.0, 0.5, 0.62)
"""The share of the placement's league points that each division asks for. The top is earned."""


def member(key: str) -> Character:
    character = character_named(key)
    if character is None:
        raise KeyError(key)
    return character


def members_of(
    division: int, size: int, staying: Iterable[str] = (), gone: Collection[str] = ()
) -> tuple[str, ...]:
    """Keys, weakest first: those `staying`, and the best fits among the rest who are not `gone`."""
    is_top, strength = division == len(DIVISIONS) - 1, DIVISIONS[division].strength

    def form(character: Character) -> Character:
        return character.at_full_strength if is_top and character.champion else character

    chosen = {each.id: each for each in map(form, map(member, staying))}
    left = {member(key).id for key in gone}
    others = (
        form(each)
        for each in roster().values()
        if each.id not in left and (is_top or each.level != "expert")
    )
    for each in sorted(others, key=lambda other: abs(other.rating - strength)):
        if len(chosen) < size:
            chosen.setdefault(each.id, each)
    return tuple(each.key for each in sorted(chosen.values(), key=lambda each: each.rating))
