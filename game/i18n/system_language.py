"""Which languages the person has told their operating system they read."""

import os
import sys
from pathlib import Path
from xml.parsers.expat import ExpatError


def preferred_languages() -> list[str]:
    """Bare codes such as "vi", most wanted first."""
    tags: list[str] = []
    if sys.platform == "win32":
        tags = _windows_tags()
    elif sys.platform == "darwin":
        tags = macos_tags(Path.home() / "Library" / "Preferences")
    return [_bare(tag) for tag in tags + _environment_tags()]


def macos_tags(preferences: Path) -> list[str]:
    """The list in System Settings. A program opened from the Finder has no LANG to read."""
    import plistlib  # slow to import, and only macOS needs it

    try:
        settings = plistlib.loads((preferences / ".GlobalPreferences.plist").read_bytes())
        return [str(tag) for tag in settings["AppleLanguages"]]
    except (OSError, ValueError, KeyError, TypeError, ExpatError):
        return []


if sys.platform == "win32":
    import ctypes
    import locale

    def _windows_tags() -> list[str]:
        identifier = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return [locale.windows_locale.get(identifier, "")]


def _environment_tags() -> list[str]:
    """LANGUAGE's list, then the first locale variable that is set, as gettext reads them."""
    locales = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    tags = [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, locales), "")]
    return [tag for tag in tags if tag]


def _bare(tag: str) -> str:
    for separator in "_-.@":
        tag = tag.partition(separator)[0]
    return tag.lower()
