import unicodedata
from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from game.ui import clipboard
from game.ui.theme import EGGSHELL
from game.ui.widgets import NameField, TextField, text_field


@pytest.fixture
def typed(driver, bench):
    """Each value that a focused field has reported, to a scene that trims them."""
    values = [""]
    room = Rect(100, 100, 200, 40)
    bench(lambda s: s.add(TextField("name", values[-1].strip(), values.append, "", 20), room))
    driver.click("name")
    return values


def compose(driver, draft):
    driver.post(pygame.TEXTEDITING, text=draft, start=len(draft), length=0)


def test_each_draft_of_a_word_replaces_the_last_and_a_cancelled_one_goes(driver, typed):
    driver.type("An ")
    for draft in ("V", "Vi", "Vie", "Viê", "Việt"):
        compose(driver, draft)
        driver.key(pygame.K_BACKSPACE)  # the input method's, while there is a draft
        assert driver.texts() == [f"An {draft}"]
    driver.post(pygame.TEXTINPUT, text="Việt")
    compose(driver, "x")
    compose(driver, "")
    driver.step()
    assert typed[-3:] == ["An Việt", "An Việtx", "An Việt"]


def test_an_empty_draft_leaves_the_selection_alone(driver, typed):
    driver.type("Lan")
    driver.double_click("name")
    compose(driver, "")
    driver.step()
    assert typed[-1] == "Lan"


@pytest.mark.parametrize("first", ["", "Ngọc "])
@pytest.mark.parametrize("ending", ["Save", "Enter", "Enter between clearing and committing"])
def test_a_word_still_being_composed_is_saved(driver, first, ending):
    driver.click("players")
    driver.click("add")
    driver.type(first)
    compose(driver, "Ánh")
    driver.step()
    if ending == "Save":
        driver.click("save")
    elif ending == "Enter":
        driver.key(pygame.K_RETURN)
    else:
        compose(driver, "")
        driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        driver.type("Ánh")
    assert [profile.name for profile in driver.app.store.profiles.all()] == [first + "Ánh"]


def test_backspace_then_replace_within_one_frame_doubles_nothing(driver, typed):
    driver.type("Nguye")
    for letter in "êễ":
        driver.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0)
        driver.post(pygame.TEXTINPUT, text=letter)
    driver.type("n Văn")
    driver.run(1)
    assert typed[-1] == "Nguyễn Văn"


def test_marks_typed_apart_join_their_letter(driver, typed):
    driver.type(unicodedata.normalize("NFD", "Tiến Lê"))
    assert typed[-1] == "Tiến Lê"
    driver.key(pygame.K_BACKSPACE)
    assert typed[-1] == "Tiến L"


def test_paste_replaces_the_selection_with_one_clean_bounded_line(driver, typed):
    driver.type("old")
    assert clipboard.copy(unicodedata.normalize("NFD", " Ánh\n\u200bTuyết" + "!" * 10_000))
    driver.key(pygame.K_a, pygame.KMOD_LCTRL)
    driver.key(pygame.K_v, pygame.KMOD_LCTRL)
    assert typed[-1] == "Ánh Tuyết".ljust(20, "!")


def test_editing_in_the_middle(driver, typed):
    driver.type("Lan Anh")
    driver.key(pygame.K_HOME)
    driver.key(pygame.K_DELETE)
    driver.key(pygame.K_RIGHT, pygame.KMOD_LSHIFT)
    driver.type("Vâ")
    assert typed[-1] == "Vân Anh"


def test_leaving_the_field_keeps_a_half_typed_word(driver, typed):
    compose(driver, "Mai")
    driver.click((700, 500))
    assert typed[-1] == "Mai"
    driver.click("name")
    driver.type(" Anh")
    assert typed[-1] == "Mai Anh"


def test_what_is_typed_shows_in_the_field(driver, typed):
    driver.type("Wm")
    shown = driver.screenshot().subsurface(driver.find("name").rect)
    assert pygame.mask.from_threshold(shown, EGGSHELL, (12, 12, 12)).count() > 20


def test_m_is_a_letter_in_a_field_and_the_mute_key_outside(driver, typed):
    driver.key(pygame.K_m)
    assert not driver.app.settings.muted
    driver.click((700, 500))
    driver.type("x")
    driver.key(pygame.K_m)
    assert typed == [""]
    assert driver.app.settings.muted


@pytest.fixture
def names(driver, bench):
    """Each value that a focused name field has reported, with Telex on."""
    values, room = [""], Rect(100, 100, 260, 40)
    driver.app.change_settings(telex="on")
    bench(lambda s: s.add(NameField("name", values[-1], values.append, "Name", 12), room))
    driver.click("name")
    return values


def test_telex_marks_the_word_before_the_caret_even_in_a_full_field(driver, names):
    driver.type("Le Thij Hanhjq")
    assert names[-1] == "Le Thị Hạnhq"
    driver.key(pygame.K_HOME)
    driver.key(pygame.K_RIGHT)
    driver.key(pygame.K_RIGHT)
    driver.type("ek")
    assert names[-1] == "Lê Thị Hạnhq"


def test_the_switch_in_the_field_turns_telex_off_and_on(driver, names):
    driver.type("Aa ")
    assert "Telex" in driver.texts()
    driver.click((335, 120))
    driver.type("Aa ")
    assert driver.app.settings.telex == "off"
    driver.key(pygame.K_t, pygame.KMOD_LCTRL)
    driver.type("Aa")
    assert names[-1] == "Â Aa Â"
    assert driver.faults() == []


def test_a_click_where_the_switch_will_be_only_gives_the_focus(driver, names):
    driver.click((700, 500))
    assert "Telex" not in driver.texts()
    driver.double_click((335, 120))
    assert driver.app.settings.telex == "on"
    driver.run(0.6)
    assert any("Vieejt" in words for words in driver.texts())


def test_telex_stands_aside_for_an_input_method(driver, names):
    compose(driver, "A")
    driver.type("Aas")
    assert names[-1] == "Aas"


@pytest.mark.parametrize(
    ("system", "language", "result"),
    [("linux", "vi", "Â"), ("linux", "en", "Aa"), ("win32", "vi", "Aa"), ("darwin", "vi", "Aa")],
)
def test_telex_starts_on_only_where_it_is_needed(
    driver, names, monkeypatch, system, language, result
):
    driver.app.change_settings(telex="", language=language)
    monkeypatch.setattr(text_field, "sys", SimpleNamespace(platform=system))
    driver.type("Aa")
    assert names[-1] == result


def test_a_code_is_never_given_marks(driver, typed):
    driver.app.change_settings(telex="on")
    driver.type("DD-AAS")
    assert typed[-1] == "DD-AAS"


def test_the_games_own_name_fields_take_telex(driver):
    driver.app.change_settings(telex="on")
    driver.click("players")
    driver.click("add")
    driver.type("Baf Tuw")
    assert driver.find("name").text == "Bà Tư"
