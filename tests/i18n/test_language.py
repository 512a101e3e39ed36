"""Choosing a language, and following the system's."""

import plistlib
import sys

import pytest

from game.i18n.language import _, current_language, set_language, speaking
from game.i18n.system_language import macos_tags


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not go by the environment")
@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({}, "en"),
        ({"LANG": "vi_VN.UTF-8"}, "vi"),
        ({"LANG": "vi_VN.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "fr:vi:en"}, "vi"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
    ],
)
def test_no_choice_follows_the_system(monkeypatch, environment, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    with speaking("en"):
        set_language(None)
        assert current_language() == expected


def test_macos_preferences_are_read_and_may_be_missing_or_damaged(tmp_path):
    assert macos_tags(tmp_path) == []
    file = tmp_path / ".GlobalPreferences.plist"
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["vi-VN", "en"]}, fmt=plistlib.FMT_BINARY))
    assert macos_tags(tmp_path) == ["vi-VN", "en"]
    file.write_bytes(b"<?xml version='1.0'?><plist><dict>")
    assert macos_tags(tmp_path) == []


def test_the_language_switches_at_once_and_back():
    with speaking("en"):
        with speaking("vi"):
            assert _("Southern") == "Miền Nam"
            assert _("") == ""
        assert _("Southern") == "Southern"
