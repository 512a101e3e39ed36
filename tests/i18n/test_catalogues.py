"""Every message is translated, and what the game loads is what the catalogues say."""

import io
from collections import defaultdict

import pytest
from babel.messages.catalog import Message
from babel.messages.mofile import read_mo

from tools import catalogues
from tools.catalogues import english, fault, messages, read_catalogue, translations

every_catalogue = pytest.mark.parametrize(
    ("language", "area"),
    [(language, area) for language in catalogues.TRANSLATED for area in catalogues.AREAS],
)


def entries(catalogue):
    return {(message.context, english(message)) for message in messages(catalogue)}


@every_catalogue
def test_the_catalogue_holds_exactly_the_messages_in_the_source(language, area):
    assert entries(read_catalogue(language, area)) == entries(catalogues.extract(language, area))


@every_catalogue
def test_every_message_is_translated_with_the_same_placeholders(language, area):
    faults = {english(m): fault(m) for m in messages(read_catalogue(language, area)) if fault(m)}
    assert faults == {}


@pytest.mark.parametrize("area", catalogues.AREAS)
def test_no_message_escapes_extraction(area):
    assert catalogues.hidden_messages(area) == []


def test_a_message_inside_an_f_string_is_found(tmp_path, monkeypatch):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/app.py").write_text("""title = f"{_('Paused')}!" """)
    monkeypatch.setattr(catalogues, "ROOT", tmp_path)
    (found,) = catalogues.hidden_messages("shell")
    assert found.startswith("game/app.py:1:")


@every_catalogue
def test_the_compiled_catalogue_is_up_to_date(language, area):
    def texts(data):
        return {
            (m.context, english(m)): translations(m) for m in messages(read_mo(io.BytesIO(data)))
        }

    on_disk = catalogues.catalogue_path(language, area).with_suffix(".mo").read_bytes()
    assert texts(on_disk) == texts(catalogues.compiled(read_catalogue(language, area)))


@pytest.mark.parametrize("language", catalogues.TRANSLATED)
def test_areas_agree_on_the_messages_they_share(language):
    """Only one translation can win at run time: a second meaning needs `pgettext`."""
    versions = defaultdict(dict)
    for area in catalogues.AREAS:
        for message in messages(read_catalogue(language, area)):
            versions[message.context, english(message)][translations(message)] = area
    assert {key: found for key, found in versions.items() if len(found) > 1} == {}


@pytest.mark.parametrize(
    ("translation", "expected"),
    [
        ("Đến lượt {name}", None),
        ("", "not translated"),
        ("Đến lượt {ten}", "placeholders differ"),
        ("Đến lượt {name", "placeholders differ"),
        ("Đe\u0302\u0301n {name}", "not in composed form (NFC)"),
    ],
)
def test_faults_in_a_translation_are_named(translation, expected):
    assert fault(Message("{name}'s turn", translation)) == expected


def test_updating_fills_gaps_and_drops_dead_entries(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "ROOT", tmp_path)
    source = tmp_path / "game" / "menu.py"
    source.parent.mkdir()
    source.write_text('_("Quit"); N_("Back"); ngettext("{n} card", "{n} cards", 2)')
    gaps = catalogues.update("vi", "shell", catalogues.read_fills("Quit => Thoát\nBack => Lùi"))
    [(tag, text)] = [gap.split(" ", 1) for gap in gaps]
    assert text == "{n} card"

    source.write_text('_("Quit"); ngettext("{n} card", "{n} cards", 2)')
    assert catalogues.update("vi", "shell", {tag: "{n} lá"}) == []
    assert {english(m): translations(m) for m in messages(read_catalogue("vi", "shell"))} == {
        "Quit": ("Thoát",),
        "{n} card": ("{n} lá",),
    }


def test_a_message_that_moves_to_another_area_keeps_its_translation(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "ROOT", tmp_path)
    monkeypatch.setattr("sys.argv", ["catalogues"])
    source = tmp_path / "game" / "session" / "words.py"
    source.parent.mkdir(parents=True)
    source.write_text('_("Quit")')
    catalogues.update("vi", "table", {"Quit": "Thoát"})
    source.rename(tmp_path / "game" / "words.py")
    assert catalogues.main() == 0
    assert [translations(m) for m in messages(read_catalogue("vi", "shell"))] == [("Thoát",)]
