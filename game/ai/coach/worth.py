"""What each theme's rule of thumb is worth, as `python -m tools.course` measured it."""

import json
from functools import cache
from typing import NamedTuple

from game.assets_path import ASSETS
from game.engine.themes import Theme

WORTH_FILE = ASSETS / "lessons" / "worth.json"


class Worth(NamedTuple):
    points: float
    """Gained in an average game."""
    error: float
    """One standard error."""

    @property
    def is_shown(self) -> bool:
        """Whether the gain is more than luck."""
        return self.points > 2 * self.error


def preset_for(theme: Theme) -> str:
    """Southern, unless the idea belongs elsewhere. Blocking pays where only the winner scores."""
    return {Theme.SAM: "sam", Theme.BLOCK: "classic"}.get(theme, "southern")


@cache
def measured() -> dict[Theme, Worth]:
    themes = json.loads(WORTH_FILE.read_bytes())["themes"]
    return {Theme(name): Worth(*figures) for name, figures in themes.items()}
