"""Each character's card and lines. A voice is written for each language, not translated."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.characters import FOLDER, Character, bot_rating, character_at, level_shown
from game.engine.record import Seat
from game.i18n.language import ENGLISH, _, current_language
from game.i18n.names import level_name


class CharacterWords(NamedTuple):
    role: str
    hint: str
    """All that is told of them before they are met."""
    story: str
    habit: str
    """Their way of playing in a few words."""
    play: str
    """The same at length, with how to make use of it."""
    says: Mapping[str, list[str]]
    """By `Cue`."""


def words_of(character: Character) -> CharacterWords:
    voices = voices_of(character.id)
    return voices.get(current_language(), voices[ENGLISH])


def rating_text(character: Character) -> str:
    return _("Rated {n}").format(n=character.rating)


def strength_of(seat: Seat, in_words: bool = False) -> str:
    """What a name plate says of a bot: its level, and a character's rating."""
    if not seat.bot:
        return ""
    level = level_name(level_shown(seat))
    if not character_at(seat):
        return level
    rating = _("Rated {n}") if in_words else "{n}"
    return f"{level} · {rating.format(n=bot_rating(seat))}"


@cache
def voices_of(character_id: str) -> Mapping[str, CharacterWords]:
    voices = tomllib.loads((FOLDER / "voices" / f"{character_id}.toml").read_text("utf-8-sig"))
    return {language: CharacterWords(**words) for language, words in voices.items()}
