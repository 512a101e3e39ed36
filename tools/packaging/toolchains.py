"""The Pythons that a package can be built with. Fetched ones are kept in build/toolchains."""

import os
import platform
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tools.packaging.contents import FILES, ROOT

TOOLCHAINS = ROOT / "build" / "toolchains"
# mypyc writes C for the Python that runs it, so a cross-compiled kernel needs the same version.
PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
OLD_GLIBC = "2.17"
MINGW = "x86_64-w64-mingw32-gcc"
Word = str | Path


class PackagingError(Exception):
    """Something is missing or went wrong; the message says what."""


@dataclass(frozen=True)
class Toolchain:
    """A Python with PyInstaller and the game's libraries, and how to run what it builds."""

    system: str
    python: Path
    launcher: tuple[str, ...] = ()
    variables: dict[str, str] = field(default_factory=dict)

    def run_module(self, *arguments: Word, **variables: str) -> None:
        run([*self.launcher, self.python, "-m", *arguments], self.variables | variables)

    def freeze(self, *arguments: Word, **variables: str) -> None:
        """Run PyInstaller, which looks for a conda Python's libraries along the path."""
        if self.launcher:
            folders = (self.python.parent, self.python.parent / "Library" / "bin")
            variables["WINEPATH"] = ";".join(f"Z:{path}".replace("/", "\\") for path in folders)
        self.run_module("PyInstaller", "--noconfirm", *arguments, **variables)


def run(command: Sequence[Word], variables: dict[str, str] | None = None) -> str:
    """Run a step quietly and return its output, or fail with it."""
    step = subprocess.run(
        command,
        cwd=ROOT,
        env=os.environ | (variables or {}),
        input=b"",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    output = step.stdout.decode(errors="replace")
    if step.returncode:
        raise PackagingError(f"{output[-6000:]}\nThis step failed: {' '.join(map(str, command))}")
    return output


def require(purpose: str, *programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        raise PackagingError(f"{purpose} needs {', '.join(missing)}: see docs/packaging.md.")


def native() -> Toolchain:
    """This Python; on Linux, one for an old glibc if micromamba is there to fetch it."""
    if sys.platform == "linux" and platform.machine() == "x86_64" and shutil.which("micromamba"):
        return _old_glibc()
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    return Toolchain(system, Path(sys.executable))


@contextmanager
def wine() -> Iterator[Toolchain]:
    """A Windows Python, run by Wine in a prefix of its own."""
    require("Building for Windows", "micromamba", "wine", "wineserver", MINGW, "makensis")
    folder = TOOLCHAINS / "windows"
    # pip reads markers for this machine, so what PyInstaller needs on Windows is named here.
    libraries = [*_requirements("package"), "pefile", "pywin32-ctypes"]
    with _made_once(folder, libraries) as is_new:
        if is_new:
            _create(folder, "--platform=win-64")
            shutil.rmtree(folder / "lib", ignore_errors=True)  # Wine would take it for Lib.
            target = ["--platform=win_amd64", "--only-binary=:all:", "--upgrade", "--no-compile"]
            site = folder / "Lib" / "site-packages"
            run([sys.executable, "-m", "pip", "install", *target, "--target", site, *libraries])
    variables = {
        "WINEPREFIX": str(TOOLCHAINS / "wine"),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d",
        "LC_ALL": "C.UTF-8",
    }
    try:
        _complete_wine(variables)
        yield Toolchain("windows", folder / "python.exe", ("wine",), variables)
    finally:
        subprocess.run(["wineserver", "-k"], env=os.environ | variables, check=False)


def _complete_wine(variables: dict[str, str]) -> None:
    """AccessKit needs a library that Windows 10 has and Wine 8 lacks. It is never shipped."""
    library = Path(variables["WINEPREFIX"], "drive_c/windows/system32/bcryptprimitives.dll")
    if not library.parent.exists():
        run(["wine", "wineboot"], variables)
    if not library.exists():
        run([MINGW, "-shared", "-o", library, FILES / "bcryptprimitives.c"])


def _old_glibc() -> Toolchain:
    folder = TOOLCHAINS / "linux"
    python = folder / "bin" / "python"
    libraries = _requirements("kernel", "package")
    with _made_once(folder, libraries) as is_new:
        if is_new:
            _create(folder, "pip", "gcc_linux-64", f"sysroot_linux-64={OLD_GLIBC}")
            run([python, "-m", "pip", "install", *libraries])
    compiler = str(folder / "bin" / "x86_64-conda-linux-gnu-gcc")
    return Toolchain("linux", python, variables={"CC": compiler, "LDSHARED": f"{compiler} -shared"})


def _create(folder: Path, *arguments: str) -> None:
    command = ["micromamba", "create", "--yes", "--quiet", "--override-channels", "-cconda-forge"]
    # The package cache stays beside the toolchains: the licences are read from it.
    variables = {"CONDA_OVERRIDE_WIN": "10", "CONDA_PKGS_DIRS": str(TOOLCHAINS / "packages")}
    run([*command, "--prefix", folder, f"python={PYTHON}", *arguments], variables)


@contextmanager
def _made_once(folder: Path, libraries: list[str]) -> Iterator[bool]:
    """Says whether the folder must be made afresh, and marks it ready once that has worked."""
    stamp, wanted = folder / "ready.txt", "\n".join([str(folder), PYTHON, *libraries])
    is_new = not stamp.exists() or stamp.read_text("utf-8") != wanted
    if is_new:
        print(f"Fetching a toolchain into {folder}...", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
    yield is_new
    stamp.write_text(wanted, "utf-8")


def _requirements(*extras: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    optional = project["optional-dependencies"]
    return [*project["dependencies"], *(need for extra in extras for need in optional[extra])]
