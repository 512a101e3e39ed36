"""The printable rule sheet: one HTML file that carries its own pictures and font."""

import base64
import re
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from game.assets_path import ASSETS, FONTS
from game.engine.cards import SUIT_SYMBOLS, SUITS
from game.engine.rule_code import rules_to_code
from game.engine.rules import Rules
from game.i18n.glance import rules_title
from game.i18n.language import _, current_language
from game.i18n.options import changed_options
from game.i18n.rulebook.description import describe
from game.i18n.rulebook.example import FACE_DOWN, Section

# The font travels with the sheet so that it fills the same two pages on any computer.
_FONTS = {400: "BeVietnamPro-Regular.ttf", 600: "BeVietnamPro-SemiBold.ttf"}
_LINES_ON_TWO_PAGES = 185
_SUIT_LETTERS = dict(zip(SUIT_SYMBOLS, SUITS, strict=True))


def render_sheet(rules: Rules, name: str | None = None, large_print: bool = False) -> str:
    """The sheet in the current language. `name` is what the player calls these rules."""
    sections = describe(rules)
    examples = [e for section in sections for entry in section.entries for e in entry.examples]
    cards = sorted({card for e in examples for card in f"{e.cards} {e.table}".split()})
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["split_at_suits"] = re.compile(f"([{SUIT_SYMBOLS}])").split
    template = environment.from_string((ASSETS / "sheet" / "sheet.html.j2").read_text("utf-8"))
    return template.render(
        language=current_language(),
        title=name or rules_title(rules),
        code=rules_to_code(rules),
        sections=sections,
        rules=rules,
        large_print=large_print,
        zoom=1 if large_print else _zoom(sections),
        has_house_rules=bool(changed_options(rules)),
        words={
            "code": _("Rules code"),
            "house_rule": _("House rule"),
            True: _("Allowed"),
            False: _("Not allowed"),
        },
        suit_letters=_SUIT_LETTERS,
        suits={suit: _outline(ASSETS / "cards" / "suits" / f"{suit}.svg") for suit in SUITS},
        cards={card: _encoded(_picture_of(card, large_print)) for card in cards},
        fonts={weight: _encoded(FONTS / file) for weight, file in _FONTS.items()},
    )


def _zoom(sections: list[Section]) -> float:
    """Shrink a sheet with very many house rules, so that it still fills no more than two pages."""
    entries = [entry for section in sections for entry in section.entries]
    lines = sum(1.5 + len(e.text) // 52 + 2.7 * bool(e.examples or e.figures) for e in entries)
    return min(1, round((_LINES_ON_TWO_PAGES / lines) ** 0.6, 2))


def _picture_of(card: str, large_print: bool) -> Path:
    face = f"{'bold' if large_print else 'small'}/{card}.svg"
    return ASSETS / "cards" / ("backs/drum.svg" if card == FACE_DOWN else face)


def _encoded(path: Path) -> str:
    return base64.b64encode(path.read_bytes()).decode()


def _outline(path: Path) -> list[str]:
    """The path data of a suit's shape, which is drawn round the origin."""
    return re.findall(r' d="([^"]+)"', path.read_text("utf-8"))
