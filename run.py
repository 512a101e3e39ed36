#!/usr/bin/env python3
"""Sets up Tiến Lên in .venv when needed, then runs it.

python3 run.py [ARGUMENTS]          play, or run a `tienlen` subcommand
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
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Tien Len needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

import tomllib

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# One line for each thing set up so far: the interpreter, a requirement, a kernel build.
STAMP = VENV / "ready.txt"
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
    STAMP.write_text("\n".join([*done(), *steps]), "utf-8")


def make_environment() -> None:
    interpreter = f"Python {sys.version_info[:2]} {sysconfig.get_platform()} in {VENV}"
    if interpreter in done():
        return
    say("Making a Python environment in .venv (first run only)...")
    shutil.rmtree(VENV, ignore_errors=True)
    VENV.mkdir(exist_ok=True)
    if subprocess.call([sys.executable, "-m", "venv", VENV], stdout=subprocess.DEVNULL):
        sys.exit("Python could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv")
    note(interpreter)


def install(extras: "list[str]") -> bool:
    """Install whatever the game and these extras still lack, and say whether that worked."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    optional = [need for extra in extras for need in project["optional-dependencies"][extra]]
    missing = sorted({*project["dependencies"], *optional} - set(done()))
    if missing:
        say(f"Installing {', '.join(missing)}...")
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call([*pip, "--retries=2", *missing], stdout=sys.stderr):
            return False
        note(*missing)
    return True


def compile_kernel() -> None:
    """Try once for each version of the kernel; the game also runs without it."""
    from game.ai.kernel import compiled_folder
    from tools.compile_kernel import has_compiler

    build = compiled_folder()
    failure = f"kernel {build.name} did not compile"
    if build.is_dir() or failure in done() or not has_compiler() or not install(["kernel"]):
        return
    say("Compiling the bots' search (once; up to a minute)...")
    if subprocess.call([PYTHON, "-m", "tools.compile_kernel"], cwd=ROOT, stdout=sys.stderr):
        say("The bots will search in plain Python instead.")
        note(failure)


def main(arguments: "list[str]") -> int:
    if arguments in (["-h"], ["--help"]):
        print(__doc__.replace("Tiến Lên", "Tien Len"))
        return 0
    task = arguments.pop(0) if arguments and arguments[0] in TASKS else ""
    module, extras = TASKS.get(task, ("game", []))
    browsers = ("chromium", "chromium-headless-shell")
    if task in ("test", "bench") and any(map(shutil.which, browsers)):
        extras = [*extras, "browser"]  # It is large, and of no use without one.
    if task == "test":
        # One more than the cores, since tests also wait for disks, windows and browsers.
        arguments[:0] = [f"--numprocesses={min((os.cpu_count() or 1) + 1, 5)}"]
    make_environment()
    if not install(extras):
        sys.exit("The libraries could not be installed. Check your connection, then try again.")
    compile_kernel()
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
