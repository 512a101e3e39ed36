"""Where the art, sounds, translations and fonts are, however the game was installed."""

from importlib.machinery import PathFinder
from pathlib import Path

FONT_PACKAGE = "fontpkg_be_vietnam_pro"

_PACKAGE = Path(__file__).parent
# Wheels and frozen builds carry the assets inside the package; a checkout has them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def font_folder() -> Path:
    """The folder of Be Vietnam Pro's .ttf files."""
    spec = PathFinder.find_spec(FONT_PACKAGE)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError("fontpkg-be-vietnam-pro is not installed", name=FONT_PACKAGE)
    return Path(next(iter(spec.submodule_search_locations))) / "files"
