"""The name given to `tienlen sheet`. The page itself is tested with the rules."""

import pytest

from game.cli.main import main


@pytest.mark.parametrize(
    ("name", "cause"),
    [("southern", "--rules southern rules.html"), ("vi", "--lang vi"), ("luat.PDF", "is HTML")],
)
def test_a_name_meant_for_something_else_is_refused(tmp_path, monkeypatch, capsys, name, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["sheet", name]) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / name).exists()


@pytest.mark.parametrize("name", ["notes.txt", "index.html"])
def test_only_a_rule_sheet_is_replaced(tmp_path, name):
    (mine := tmp_path / name).write_text("<!DOCTYPE html><title>Mine</title>")
    assert (main(["sheet", str(mine)]), mine.read_text().endswith("Mine</title>")) == (2, True)
    assert [main(["sheet", str(tmp_path / "sheet.html")]) for _ in range(2)] == [0, 0]
