"""Who a bot is: a level, a style and an identity. Importing this loads no bot."""

from dataclasses import dataclass
from typing import NamedTuple

from game.characters import Character, character_at
from game.engine.record import Seat

HABITS = (
    *("hoards_twos", "hoards_aces", "loves_bombs", "holds_back", "plays_high"),
    *("leads_long", "leads_pairs", "leads_high"),
)


@dataclass(frozen=True, slots=True)
class Style:
    """How a bot departs from its level. No style passes up a certain win that the bot can see.

    All but `memory`, `slips` and `indulgence` are habits, from -1 to 1: the share of its
    chances at which the bot gives in to the habit or, below 0, to its opposite.
    """

    hoards_twos: float = 0.0
    """Keeps its 2s until its last few cards; or answers with one."""
    loves_bombs: float = 0.0
    """Answers with a bomb whenever it can; or never does."""
    holds_back: float = 0.0
    """Passes while everyone has plenty of cards; or never passes by choice."""
    leads_long: float = 0.0
    """Leads its longest combination; or leads singles."""
    memory: float | None = None
    """The share of earlier tricks' cards that it remembers. By default none for Easy, else all."""
    slips: float = 0.0
    """The share of its moves made as the level below would, which fills the steps between them."""
    plays_high: float = 0.0
    """Answers with the highest play that is no 2 and no bomb; or with the lowest."""
    hoards_aces: float = 0.0
    """Keeps its aces until its last few cards; or answers with one."""
    leads_pairs: float = 0.0
    """Leads a pair whenever it has one; or never does."""
    leads_high: float = 0.0
    """Leads from the top of its hand, 2s and bombs aside; or from the bottom."""
    indulgence: float = 1.0
    """The most that it gives up for a habit, in swings, as far as it can tell. At 1, anything."""

    def __post_init__(self) -> None:
        for name in self.__slots__:
            value, least = getattr(self, name) or 0, -1 if name in HABITS else 0
            if not (isinstance(value, int | float) and least <= value <= 1):
                raise ValueError(f"{name} must be a number from {least} to 1, not {value!r}")

    @property
    def is_quiet(self) -> bool:
        """Whether it has habits, and grabbing a trick with a big card would not go with them."""
        bold = max(self.plays_high, self.loves_bombs, -self.hoards_twos, -self.hoards_aces) > 0
        return not bold and any(getattr(self, habit) for habit in HABITS)


class BotSpec(NamedTuple):
    level: str
    style: Style = Style()
    identity: str = ""
    """A character's id. Two bots that differ only in this choose differently among equal moves."""


def spec_of(seat: Seat) -> BotSpec | None:
    """None for a person. A character that this version does not have plays as its plain level."""
    if seat.bot and (character := character_at(seat)):
        return spec_of_character(character)._replace(level=seat.bot)
    return BotSpec(seat.bot, identity=seat.character) if seat.bot else None


def spec_of_character(character: Character) -> BotSpec:
    return BotSpec(character.level, Style(**character.style), character.id)
