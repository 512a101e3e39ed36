"""The printable sheet stands alone, keeps a player's text as text, and fits two pages."""

import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest

from game.cli.main import main
from game.engine.rules import PRESETS
from game.i18n.language import speaking
from game.i18n.rulebook.description import describe
from game.i18n.rulebook.sheet import render_sheet
from tools.contact_sheet.shots.rules import WORDIEST

CHROMIUM = shutil.which("chromium")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.ids, self.links, self.text = set(), set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.tags.add(tag)
        self.ids.add(found.get("id"))
        self.links += [found[name] for name in ("href", "src") if name in found]
        self.text += found["aria-label"] if "suit" in found.get("class", "") else ""

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("language", ["en", "vi"])
def test_the_command_writes_every_rule_in_the_language_asked(tmp_path, language):
    out = tmp_path / "luật.html"
    assert main(["sheet", "--rules", "northern", "--lang", language, str(out)]) == 0
    html = out.read_text("utf-8")
    text = Page(html).text
    assert f'<html lang="{language}">' in html
    with speaking(language):
        for section in describe(PRESETS["northern"]):
            assert all(entry.text in text for entry in section.entries)


def test_the_sheet_needs_nothing_outside_itself():
    html = render_sheet(WORDIEST)
    page = Page(html)
    assert "#card-2H" in page.links
    assert all(link.startswith("data:") or link[1:] in page.ids for link in page.links)
    assert set(re.findall(r"url\((\w+)", html)) == {"data"}


def test_large_print_has_the_same_rules_in_larger_type(tmp_path):
    out = tmp_path / "large.html"
    assert main(["sheet", "--rules", "zheng", "--large-print", str(out)]) == 0
    html = out.read_text("utf-8")
    assert "font-size: 18pt" in html
    assert "font-size: 18pt" not in render_sheet(PRESETS["zheng"])
    assert all(e.text in Page(html).text for s in describe(PRESETS["zheng"]) for e in s.entries)


def test_a_name_stays_text():
    name = '<script>alert(1)</script> {{ 7*7 }} & "co"'
    page = Page(render_sheet(PRESETS["classic"], name))
    assert "script" not in page.tags
    assert name in page.text


def test_a_place_that_cannot_be_written_is_one_line(tmp_path, capsys):
    assert main(["sheet", str(tmp_path / "missing" / "out.html")]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_a_rules_file_given_without_its_flag_is_not_overwritten(tmp_path):
    ours = tmp_path / "ours.json"
    ours.write_text('{"preset": "southern"}')
    assert main(["sheet", str(ours)]) == 2
    assert ours.read_text() == '{"preset": "southern"}'


@pytest.mark.skipif(not CHROMIUM, reason="printing to PDF needs chromium")
def test_the_wordiest_sheet_prints_on_two_pages(tmp_path):
    """Letter is the tighter of the two papers, and English the longer language."""
    html = render_sheet(WORDIEST, "W" * 40).replace("@page {", "@page { size: letter;")
    source, pdf = tmp_path / "sheet.html", tmp_path / "sheet.pdf"
    source.write_text(html, "utf-8")
    quiet = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"]
    places = [f"--user-data-dir={tmp_path / 'profile'}", f"--print-to-pdf={pdf}", str(source)]
    subprocess.run([CHROMIUM, *quiet, *places], check=True, capture_output=True, timeout=120)
    assert len(re.findall(rb"/Type\s*/Page\b", pdf.read_bytes())) == 2
