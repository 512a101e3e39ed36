#!/usr/bin/env python3
"""Sets up Tiến Lên in .venv when needed, then runs it.

python3 run.py [ARGUMENTS]          play, or run a `tienlen` subcommand
python3 run.py compile              compile the bots' search now, and wait for it
python3 run.py test [ARGUMENTS]     run the tests, with pytest's arguments
python3 run.py check                run the linters and the type checker
python3 run.py bench [TOPIC...]     measure speed and memory
python3 run.py soak [ARGUMENTS]     drive the game with random input
python3 run.py fuzz PARSER          feed a parser with atheris, on Linux
python3 run.py package [--windows]  build the downloads into dist/
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Tien Len needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

import tomllib

from game.ai import kernel

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# One line for each thing set up so far: the interpreter, a requirement, a kernel build.
STAMP = VENV / "ready.txt"
BUILD = ROOT / "build"
# Each task's module, and the extras of pyproject.toml that it needs.
TASKS = {
    "test": ("pytest", ["test", "tools"]),
    "check": ("tools.check", ["lint", "test", "tools", "package"]),
    "bench": ("benchmarks", ["test", "package"]),
    "soak": ("tools.soak", ["test"]),
    "fuzz": ("tools.fuzz", ["test", "fuzz"]),
    "package": ("tools.packaging", ["kernel", "package"]),
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def done() -> "list[str]":
    return STAMP.read_text("utf-8").splitlines() if STAMP.exists() and PYTHON.exists() else []


def note(*steps: str) -> None:
    with STAMP.open("a", encoding="utf-8") as stamp:
        stamp.writelines(f"\n{step}" for step in steps)


@contextmanager
def alone(job: str) -> "Iterator[None]":
    """Wait for any other run.py that is doing this job. SQLite's lock ends with its process."""
    import sqlite3

    BUILD.mkdir(exist_ok=True)
    with closing(sqlite3.connect(BUILD / f"{job}.lock", timeout=0.5)) as lock:
        while not lock.in_transaction:  # In short waits, between which Ctrl-C is heard.
            try:
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise OSError(error) from None
        yield


def set_up(extras: "list[str]") -> bool:
    """Install whatever the game and these extras still lack, and say whether that worked."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    optional = [need for extra in extras for need in project["optional-dependencies"][extra]]
    needs = {*project["dependencies"], *optional}
    interpreter = f"Python {sys.version_info[:2]} {sysconfig.get_platform()} in {VENV}"
    if {interpreter, *needs} <= set(done()):
        return True
    with alone("install"):
        if interpreter not in done():
            make_environment()
            note(interpreter)
        return install(sorted(needs - set(done())))


def make_environment() -> None:
    say("Making a Python environment in .venv (first run only)...")
    shutil.rmtree(VENV, ignore_errors=True)
    VENV.mkdir(exist_ok=True)
    if subprocess.call([sys.executable, "-m", "venv", VENV], stdout=subprocess.DEVNULL):
        sys.exit("Python could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv")


def install(missing: "list[str]") -> bool:
    if missing:
        say(f"Installing {', '.join(missing)}...")
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call([*pip, "--retries=2", *missing], stdout=sys.stderr):
            return False
        note(*missing)
    return True


def failure() -> str:
    return f"kernel {kernel.compiled_folder().name} did not compile"


def should_compile() -> bool:
    """Each version of the kernel is tried once; the game also runs without it."""
    if kernel.compiled_folder().is_dir() or failure() in done():
        return False
    from tools.compile_kernel import has_compiler

    return has_compiler()


def compile_kernel() -> None:
    say("Compiling the bots' search (once; up to a minute)...")
    command = [str(PYTHON), "-m", "tools.compile_kernel"]
    # A code below 0 means that it was killed, which is no reason not to try again.
    if set_up(["kernel"]) and subprocess.call(command, cwd=ROOT, stdout=sys.stderr) > 0:
        note(failure())


def compile_now() -> int:
    with alone("kernel"):
        try:
            if should_compile():
                compile_kernel()
        finally:
            kernel.COMING.unlink(missing_ok=True)
    if kernel.compiled_folder().is_dir():
        return 0
    say("The bots will search in plain Python: see docs/packaging.md.")
    return 1


def compile_behind() -> None:
    """In a process that gives way to the game, and finishes even if the game is closed."""
    say("The bots' search is being compiled behind the game (once; see build/kernel.log).")
    kernel.COMING.parent.mkdir(exist_ok=True)
    kernel.COMING.touch()
    command = [sys.executable, __file__, "compile"]
    with (BUILD / "kernel.log").open("ab") as log:
        start = partial(subprocess.Popen, command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        if sys.platform == "win32":
            start(
                creationflags=subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
            )
        else:
            os.setpriority(os.PRIO_PROCESS, start(process_group=0).pid, 10)


def opens_the_window(arguments: "list[str]") -> bool:
    from game.cli.main import COMMANDS

    return not {*arguments[:1]} & {*TASKS, *COMMANDS, "--version"}


def main(arguments: "list[str]") -> int:
    if arguments in (["-h"], ["--help"]):
        print(__doc__.replace("Tiến Lên", "Tien Len"))
        return 0
    if arguments == ["compile"]:
        return compile_now()
    asked = list(arguments)
    task = arguments.pop(0) if arguments and arguments[0] in TASKS else ""
    module, extras = TASKS.get(task, ("game", []))
    browsers = ("chromium", "chromium-headless-shell")
    if task in ("test", "bench") and any(map(shutil.which, browsers)):
        extras = [*extras, "browser"]  # It is large, and of no use without one.
    if task == "test":
        # One more than the cores, since tests also wait for disks, windows and browsers.
        arguments[:0] = [f"--numprocesses={min((os.cpu_count() or 1) + 1, 5)}"]
    if not set_up(extras):
        sys.exit("The libraries could not be installed. Check your connection, then try again.")
    if task != "package" and should_compile():  # A package compiles a kernel of its own.
        (compile_behind if opens_the_window(asked) else compile_now)()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # It would make every start a first start.
    # The game keeps the caller's folder, which its file arguments are relative to.
    os.environ["PYTHONPATH"] = str(ROOT)
    if task:
        os.chdir(ROOT)
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Could not set up the game in {ROOT}: {error}")
