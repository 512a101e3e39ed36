"""`tienlen judge`, and the `--rules` argument that every subcommand shares."""

import json
from dataclasses import replace

import pytest

from game.cli.errors import BadInput
from game.cli.main import main
from game.cli.rules_argument import read_rules
from game.engine.rule_code import rules_to_code
from game.engine.rules import PRESETS

COUNTING = replace(PRESETS["southern"], scoring="count")
CODE = rules_to_code(COUNTING)
FOUR_TWOS = "2S 2C 2D 2H 3S 5C 7D 9H JS KC 4D 6H 8S"


@pytest.mark.parametrize(
    ("arguments", "code", "output"),
    [
        (["3S 4S 5D"], 0, "yes: 3S 4S 5D is a run of three, and may be led"),
        (["--table", "", "t♥\ufe0f,", "10d"], 0, "yes: 10D 10H is a pair, and may be led"),
        (["--table", "3S 4S 5D", "6C 6D"], 1, "no: 6C 6D cannot answer a run of three"),
        (["--table", "KS", "9S 9C 9D 9H"], 0, "and beats KS (bombs=anything)"),
        (["--rules", "southern", "--table", "KS", "9S 9C 9D 9H"], 1, "(bombs=ladder)"),
        (["--rules", '{"bombs": "quad"}', "--table", "2S", "9S 9C 9D 9H"], 0, "(bombs=quad)"),
        (["--rules", "northern", "2H"], 0, "may be led"),
        (["--dealt", FOUR_TWOS], 0, "four-twos"),
        (["--rules", "classic,instant=none", "--dealt", FOUR_TWOS], 1, "none"),
        (["--dealt", "2S 2C 2D 2H"], 1, "none"),
    ],
)
def test_rulings(capsys, arguments, code, output):
    assert main(["judge", *arguments]) == code
    [line] = capsys.readouterr().out.splitlines()
    assert line.endswith(output)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["1S"], "'1S' is not a card"),
        (["3S 3S"], "3S is listed twice"),
        ([" "], "no cards given"),
        (["--table", "9C", "9D", "9S", "9H"], 'quotes, as in --table "9C 9D" "9S 9H"'),
        (["--rules", "southern scoring=count", "3S"], "needs a comma"),
        (["--rules", "southern,northern", "3S"], 'one preset can be given, not "northern"'),
        (["--rules", "southern,extra", "3S"], "did you mean extras?"),
        (["--rules", "classic,instant=dragon,six-pairs", "3S"], "joined with +"),
        (["--rules", '{"preset": southern}', "3S"], "not valid JSON"),
        (["--table", "3S 9H", "KS"], "3S 9H is not a play"),
        (["--table", "3S", "3S"], "3S cannot be both"),
        (["--table", "3S", "--dealt", "4S"], "not allowed with"),
        (["--rules", "sothern", "3S"], "did you mean southern?"),
    ],
)
def test_bad_input_is_one_line(capsys, arguments, cause):
    assert main(["judge", *arguments]) == 2
    out, err = capsys.readouterr()
    [line] = err.splitlines()
    assert cause in line
    assert out == ""


@pytest.mark.parametrize(
    "text",
    ["southern,scoring=count", " Southern, scoring = count ", CODE, CODE.lower().replace("-", " ")],
)
def test_rules_may_be_typed_or_a_code(text):
    assert read_rules(text) == COUNTING


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_rules_may_be_a_file(tmp_path, encoding):
    file = tmp_path / "luật nhà, v=2"
    file.write_text(json.dumps({"preset": "southern", "scoring": "count"}, indent=1), encoding)
    assert read_rules(str(file)) == COUNTING


def test_a_preset_wins_over_a_file_of_the_same_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "northern").write_text('{"preset": "classic"}')
    assert read_rules("northern") == PRESETS["northern"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("big2", "did you mean big-two?"),
        ("classic,scorng=count", "did you mean scoring?"),
        ("classic,cover=1", "cover must be true or false"),
        ("big-two,bombs=quad", "poker shapes contain no bombs"),
        ("", "no rules given"),
        ("nowhere.json", "nowhere.json: there is no such file"),
        (CODE[:-1], "house-rules code: it has 8 letters and digits, not 9"),
        (CODE[1] + CODE[0] + CODE[2:], "house-rules code: a letter or digit is mistyped"),
        ("x" * 100_000, "unknown preset"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_rules_are_refused_by_name(text, cause):
    with pytest.raises(BadInput) as caught:
        read_rules(text)
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"interupt": true}', "did you mean interrupt?"),
        ('{"cover": true, "cover": false}', "duplicate key"),
        (" " * 70_000, "larger than the limit of 64 KiB"),
    ],
    ids=["misspelt", "duplicate", "large"],
)
def test_a_bad_rules_file_is_named_with_its_fault(tmp_path, content, cause):
    file = tmp_path / "ours.json"
    file.write_text(content)
    with pytest.raises(BadInput, match=r"ours\.json: ") as caught:
        read_rules(str(file))
    assert cause in str(caught.value)
