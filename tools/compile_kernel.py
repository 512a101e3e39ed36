"""Compiles the search kernel with mypyc."""

import argparse
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.ai import kernel

PACKAGE = Path("game", "ai", "kernel")
# One shared library holds the code, so that calls between the modules are plain C calls.
GROUP = "game.ai.kernel.native"
_SETUP = """\
import os
from mypyc.build import mypycify
from setuptools import Extension, setup

level = os.environ.get("MYPYC_OPT_LEVEL", "3")
modules = mypycify({sources!r}, opt_level=level, debug_level="0", group_name={group!r})
# A newer compiler's warning must not cost a player the fast kernel.
flags = [flag for flag in modules[0].extra_compile_args if flag != "-Werror"]
if os.name != "nt":
    flags.append("-ffp-contract=off")  # a fused multiply and add would round otherwise than Python
modules += [Extension(source[:-2].replace("/", "."), [source]) for source in {written_in_c!r}]
for module in modules:
    module.extra_compile_args = flags
if __name__ == "__main__":
    setup(name="kernel", packages=[], ext_modules=modules)
"""


class CompileError(Exception):
    """mypyc or the C compiler failed; the message is their output."""


def has_compiler() -> bool:
    """Whether a C compiler and Python's headers seem to be installed."""
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        return False
    if sys.platform == "win32":
        return Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio").is_dir()
    if sys.platform == "darwin":  # Its `cc` exists even when it only offers to install one.
        return subprocess.call(["xcode-select", "-p"], stdout=subprocess.DEVNULL) == 0
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    return shutil.which(compiler.split()[0]) is not None


@contextmanager
def workshop() -> Iterator[Path]:
    """A scratch copy of the kernel alone, with a setup.py, since mypyc writes into ./build."""
    with tempfile.TemporaryDirectory(prefix="tienlen-kernel-") as name:
        folder = Path(name)
        (folder / PACKAGE).mkdir(parents=True)
        for package in (PACKAGE, *PACKAGE.parents[:-1]):
            (folder / package / "__init__.py").touch()
        sources: list[str] = []
        written_in_c: list[str] = []
        for source in kernel.sources():
            shutil.copy(source, folder / PACKAGE)
            if (twin := source.with_suffix(".c")).exists():
                shutil.copy(twin, folder / PACKAGE)
                written_in_c.append((PACKAGE / twin.name).as_posix())
            else:
                sources.append((PACKAGE / source.name).as_posix())
        setup = _SETUP.format(sources=sources, written_in_c=written_in_c, group=GROUP)
        (folder / "setup.py").write_text(setup, "utf-8")
        yield folder


def run_step(command: list[str], folder: Path) -> None:
    """Run one step of a build quietly, keeping its output for the error."""
    step = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    if step.returncode:
        raise CompileError((step.stdout + step.stderr).decode(errors="replace").strip())


def compile_into(target: Path) -> None:
    """Build for this Python. The folder appears in one step, so no reader sees half of it."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with workshop() as folder, tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as near:
        run_step([sys.executable, "setup.py", "build_ext", "--build-lib=out"], folder)
        staged = Path(shutil.copytree(folder / "out" / PACKAGE, Path(near, target.name)))
        if not target.is_dir():  # Another build may have finished first.
            staged.rename(target)


def compile_kernel() -> Path:
    """Compile the kernel unless that is already done, and return the folder of its modules."""
    target = kernel.compiled_folder()
    if not target.is_dir():
        _remove_outdated_builds()
        compile_into(target)
    return target


def _remove_outdated_builds() -> None:
    edited = max(source.stat().st_mtime for source in kernel.FOLDER.glob("*.*"))
    for build in kernel.compiled_folder().parent.glob("[!.]*"):
        if build.stat().st_mtime < edited:
            shutil.rmtree(build, ignore_errors=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.compile_kernel", description=__doc__)
    parser.add_argument("--into", type=Path, help="a new folder to build into, for packaging")
    target = parser.parse_args().into
    try:
        if target:
            compile_into(target)
        else:
            compile_kernel()
    except CompileError as error:
        print(f"{error}\nThe kernel did not compile.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
