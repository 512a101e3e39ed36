"""`tienlen bot` and `tienlen arena`."""

import io
import json
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from hypothesis import given, settings

from game.ai.levels import choose
from game.ai.protocol import request_of, view_from_request
from game.cli.main import main
from game.engine.view import view_of
from tests.ai.games import honest_games

REQUEST = {
    "rules": {"preset": "classic"},
    "seat": 1,
    "hand": "4S 4C 9H",
    "dealt": [3, 3],
    "leader": None,
    "moves": [[0, "3S 3D"]],
}


@pytest.fixture
def ask(monkeypatch, capsys):
    def ask(*requests, level="hard"):
        lines = [each if isinstance(each, str) else json.dumps(each) for each in requests]
        monkeypatch.setattr(sys, "stdin", io.StringIO("\r\n".join(lines)))
        assert main(["bot", "--level", level, "--seed", "1", "--effort", "0.002"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return ask


@pytest.fixture
def arena(capsys):
    def arena(*arguments):
        assert main(["arena", "--seed", "1", "--jobs", "1", "--json", *arguments]) == 0
        printed = capsys.readouterr()
        return {bot["bot"]: bot for bot in json.loads(printed.out)["bots"]}, printed.err

    return arena


@pytest.fixture
def program(tmp_path):
    def program(source):
        (tmp_path / "my bot.py").write_text(source, "utf-8")
        return shlex.join([sys.executable, "-S", str(tmp_path / "my bot.py")]).replace("'", '"')

    return program


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_the_bot_answers_each_request(ask, level):
    assert ask(REQUEST, REQUEST, level=level) == [{"move": "4S 4C"}] * 2


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ("{", "not valid JSON"),
        ("", "empty"),
        ("[]", "must be a JSON object"),
        ("[" * 5000, "nested too deeply"),
        ("x" * 200_000, "longer than"),
        ({"seat": 1}, 'no "hand"'),
        (REQUEST | {"seat": "1"}, "seat must be a whole number"),
        (REQUEST | {"hand": "4S 4C 1X"}, "is not a card"),
        (REQUEST | {"dealt": 3}, "dealt must be a list"),
        (REQUEST | {"rules": {"preset": "clasic"}}, "did you mean classic"),
        (REQUEST | {"moves": [[0, "3S 5D"]]}, "move 1: 3S 5D"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_gets_an_error_and_the_bot_reads_on(ask, request_, cause):
    refusal, answer = ask(request_, REQUEST)
    assert cause in refusal["error"]
    assert answer == {"move": "4S 4C"}


@given(honest_games())
@settings(max_examples=20, deadline=None)
def test_a_request_carries_all_that_a_bot_needs(states):
    for state in states[:-1:5]:
        view = view_of(state, state.turn)
        if view.rules.finish_on_two:  # otherwise a request may not show who is stuck
            told = view_from_request(json.loads(json.dumps(request_of(view))))
            assert choose("hard", told, 1) == choose("hard", view, 1)


def test_the_arena_ranks_the_levels(arena):
    bots, _ = arena("--deals", "25", "--players", "3", "hard", "easy")
    hard, easy = bots["hard"], bots["easy"]
    assert hard["wins"] + 2 * easy["wins"] == pytest.approx(1)
    assert hard["points"] > 2 * hard["points_error"] > 0


SAM = {"rules": {"preset": "sam"}, "seat": 1, "dealt": [10, 10], "leader": 0, "ask": "sam"}
TRIBUTE = SAM | {"rules": {"preset": "zheng", "tribute": True}, "dealt": [3, 5], "ask": "tribute"}


def test_the_bot_answers_about_sam_and_tribute(ask):
    strong, poor = "3S 6H 7H 8C 9C 10D JH QH KS AD", "3S 3H 5S 6H 8C 8H 10D QH QS KS"
    replies = ask(
        SAM | {"hand": strong}, SAM | {"hand": poor}, TRIBUTE | {"hand": "4S 9C 9D 9H RJ"}
    )
    assert replies == [{"move": "sam"}, {"move": "pass"}, {"move": "4S"}]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ask": "why"}, '"ask" must be'),
        ({"ask": "sam"}, "before the first move"),
        ({"ask": "sam", "moves": []}, "no Báo Sâm"),
        ({"ask": "tribute", "moves": []}, "no tribute"),
    ],
)
def test_a_question_that_cannot_arise_is_refused(ask, change, cause):
    assert cause in ask(REQUEST | change)[0]["error"]


@pytest.mark.parametrize("rules", ["sam", "zheng,tribute=true"])
def test_an_outside_bot_is_asked_as_our_own_are(arena, rules):
    command = shlex.join([sys.executable, "-m", "game", "bot", "--level", "normal"])
    bots, complaints = arena("--rules", rules, "--deals", "2", command.replace("'", '"'), "easy")
    assert (sum(bot["forfeits"] for bot in bots.values()), complaints) == (0, "")


@pytest.mark.parametrize(
    ("rules", "answer", "cause"),
    [("sam", "3S", 'not "sam" or "pass"'), ("zheng,tribute=true", "pass", "moved illegally")],
)
def test_a_wrong_answer_before_play_forfeits(arena, program, rules, answer, cause):
    command = program(f"""while input(): print('{{"move": "{answer}"}}', flush=True)""")
    assert cause in arena("--rules", rules, "--deals", "1", command, "greedy")[1]


def test_results_do_not_depend_on_the_number_of_processes(arena):
    one, two = (arena("--deals", "5", "--jobs", n, "normal", "easy")[0] for n in ("1", "2"))
    assert one["normal"]["points"] == pytest.approx(two["normal"]["points"])


def test_the_table_of_results_shows_errors(capsys):
    assert main(["arena", "--deals", "3", "--jobs", "1", "normal", "greedy"]) == 0
    assert re.search(r"^greedy +1 +[\d.]+ ± [\d.]+ ", capsys.readouterr().out, re.MULTILINE)


def test_the_outside_bot_in_the_manual_plays(arena, program):
    manual = (Path(__file__).parents[2] / "docs" / "bots.md").read_text("utf-8")
    command = program(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    bots, complaints = arena("--deals", "4", command, "easy", "easy")
    assert (bots[command]["forfeits"], complaints) == (0, "")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("1 / 0", "stopped without answering: ZeroDivisionError"),
        ("import time; time.sleep(60)", "gave no answer in"),
        ("while input(): print('hello', flush=True)", 'answered "hello"'),
        ("""while input(): print('{"move": "3S 9D"}', flush=True)""", "moved illegally"),
    ],
)
def test_a_failing_bot_forfeits_and_the_tournament_goes_on(arena, program, source, cause):
    command, timeout = program(source), "0.1" if "sleep" in source else "30"
    bots, complaints = arena(
        "--rules", "northern", "--deals", "2", "--timeout", timeout, command, "easy"
    )
    assert (bots[command]["forfeits"], bots[command]["wins"]) == (4, 0)
    assert "forfeits (deal 1, seat 0" in complaints
    assert cause in complaints


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal to catch")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_hung_bot_ends_with_the_arena(program, tmp_path, jobs):
    note = tmp_path / "pid"
    source = f"import os, time; open({str(note)!r}, 'w').write(str(os.getpid())); time.sleep(60)"
    command = ["arena", "--jobs", jobs, "--timeout", "60", program(source), "easy"]
    with subprocess.Popen([sys.executable, "-m", "game", *command]) as arena:
        while arena.poll() is None and not (note.exists() and (pid := note.read_text())):
            time.sleep(0.02)
        arena.terminate()
    assert not psutil.pid_exists(int(pid))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hard"], "2 to 4 bots"),
        (["hard", "expret"], "did you mean expert"),
        (["hard", "'open"], "cannot read the command"),
        (["--deals", "0", "hard", "easy"], "from 1 to"),
        (["--players", "2", "easy", "easy", "easy"], "do not fit"),
        (["--rules", "classic,cheating=true", "hard", "easy"], "does not carry cheating"),
    ],
)
def test_a_bad_tournament_is_refused_in_one_line(capsys, arguments, cause):
    assert main(["arena", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
