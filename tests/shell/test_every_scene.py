"""Every shot of the contact sheet, looked over for text that cannot be read and lost controls."""

import pytest

from game.i18n.language import LANGUAGES, set_language
from game.ui.theme import MINIMUM_SIZE, TEXT_SCALES
from tests.reader.listener import Listener
from tools.contact_sheet.catalogue import all_shots, staged

SHOTS = all_shots()


@pytest.mark.parametrize("name", SHOTS)
def test_the_scene_has_no_faults_in_any_language_or_text_size_and_survives_a_tiny_window(name):
    faults = []
    with staged(SHOTS[name], MINIMUM_SIZE, "en", TEXT_SCALES[0]) as driver:
        for language in LANGUAGES:
            for scale in (TEXT_SCALES[0], TEXT_SCALES[-1]):
                driver.app.change_settings(language=language, text_size=scale)
                faults += [f"{language} at {scale}: {fault}" for fault in driver.faults()]
        assert all(Listener(driver).names())
        driver.resize((200, 120))
        assert driver.app.size == (480, 300)
        assert driver.texts()
    set_language("en")
    assert faults == []
