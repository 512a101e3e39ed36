"""Where the art, sounds, translations and fonts are, however the game was installed."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# Wheels and frozen builds carry the assets inside the package; a checkout has them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
FONTS = ASSETS / "fonts"
