import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__
from game.cli.main import COMMANDS, main

ROOT = Path(__file__).parents[2]
JUDGE = ["judge", "--rules", "classic", "--table", "9♣ 9♦", "10♠ 10♥"]


def python(*arguments, variables=None, **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    environment = os.environ | (variables or {})
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, env=environment, timeout=60, check=False, **streams)


def refusal(capsys, *arguments):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert not out
    (line,) = err.splitlines()
    return line


def test_the_version_names_the_kernel(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out.startswith(f"tienlen {__version__} (")
    plain = python("-m", "game", "--version", variables={"TIENLEN_KERNEL": "python"})
    assert b"plain Python kernel" in plain.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["jugde", "3S"], "did you mean 'judge'?"),
        (["Replay"], "did you mean 'replay'?"),
        (["help"], "did you mean '--help'?"),
        (["zzz"], "the commands are judge, replay"),
        (["--colour"], "--colour"),
        (["a.json", "b.json"], "b.json"),
        (["replay"], "tienlen replay --help"),
        (["no\nsuch.json"], "no such.json"),
        (["."], "folder"),
    ],
)
def test_bad_input_gets_one_line(capsys, arguments, cause):
    assert cause in refusal(capsys, *arguments)


def test_an_illegal_record_is_refused_before_any_window(capsys, tmp_path):
    game = {"hands": ["3S 4S", "5S 6S"], "moves": [[1, "5S"]]}
    record = {"format": 1, "rules": {"preset": "classic"}, "games": [game]}
    (tmp_path / "ván.json").write_text(json.dumps(record))
    assert "game 1, move 1" in refusal(capsys, str(tmp_path / "ván.json"))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("display", ["", "unix/none"])
def test_no_display_gets_one_line(display, tmp_path):
    script = (
        "import os; os.environ.pop('SDL_VIDEODRIVER', 0); import game.cli.main as m; exit(m.main())"
    )
    variables = {"DISPLAY": display, "WAYLAND_DISPLAY": "", "TIENLEN_HOME": str(tmp_path)}
    done = python("-c", script, variables=variables)
    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    assert b"cannot open a window" in line


def test_subcommands_load_no_pygame():
    imports = "; ".join(f"import game.cli.{command}" for command in COMMANDS)
    assert python(
        "-c", f"import sys; {imports}; print('pygame' in sys.modules)"
    ).stdout.split() == [b"False"]


def test_output_is_utf8_on_a_console_that_is_not():
    done = python("-m", "game", "--help", variables={"PYTHONIOENCODING": "cp1252"})
    assert "Tiến Lên" in done.stdout.decode()


def test_commands_run_with_no_standard_streams():
    script = "import sys; sys.stdin = sys.stdout = sys.stderr = None; import game.__main__ as m"
    script += "; sys.exit(m.main())"
    assert python("-c", script, *JUDGE).returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe otherwise")
@pytest.mark.parametrize("arguments", [JUDGE, ["--help"]])
def test_a_closed_pipe_is_quiet(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = python("-m", "game", *arguments, stdout=writer, variables={"PYTHONUNBUFFERED": ""})
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_ctrl_c_is_quiet(monkeypatch, capsys):
    def interrupt(args):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.cli.judge.run", interrupt)
    assert main(JUDGE) == 130
    assert capsys.readouterr() == ("", "")
