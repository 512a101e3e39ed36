"""Compiles the search kernel with mypyc: `python -m tools.compile_kernel`."""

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
from mypyc.build import mypycify
from setuptools import setup

modules = mypycify({sources!r}, opt_level="3", debug_level="0", group_name={group!r})
# Fused multiply-adds round differently, and a seeded bot must play alike on every machine.
for module in modules:
    if "-O3" in module.extra_compile_args:
        module.extra_compile_args = [*module.extra_compile_args, "-ffp-contract=off"]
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
        return not subprocess.run(
            ["xcode-select", "-p"], capture_output=True, check=False
        ).returncode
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
        for source in kernel.sources():
            shutil.copy(source, folder / PACKAGE)
        sources = [(PACKAGE / source.name).as_posix() for source in kernel.sources()]
        (folder / "setup.py").write_text(_SETUP.format(sources=sources, group=GROUP), "utf-8")
        yield folder


def run_step(command: list[str], folder: Path) -> None:
    """Run one step of a build quietly, keeping its output for the error."""
    step = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    if step.returncode:
        raise CompileError((step.stdout + step.stderr).decode(errors="replace").strip())


def publish(built: Path, target: Path) -> None:
    """Put built modules in place in one step, so that no reader sees half of them."""
    target.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as name:
        staged = Path(shutil.copytree(built, Path(name) / target.name))
        if not target.is_dir():  # Another build may have finished first.
            staged.rename(target)


def compile_kernel() -> Path:
    """Compile the kernel unless that is already done, and return the folder of its modules."""
    target = kernel.compiled_folder()
    if not target.is_dir():
        with workshop() as folder:
            run_step([sys.executable, "setup.py", "build_ext", "-j2", "--build-lib=out"], folder)
            _remove_outdated_builds()
            publish(folder / "out" / PACKAGE, target)
    return target


def _remove_outdated_builds() -> None:
    edited = max(source.stat().st_mtime for source in kernel.sources())
    for build in kernel.compiled_folder().parent.glob("[!.]*"):
        if build.stat().st_mtime < edited:
            shutil.rmtree(build, ignore_errors=True)


def main() -> int:
    try:
        print(f"The compiled kernel is in {compile_kernel()}")
    except CompileError as error:
        print(f"{error}\nThe kernel did not compile.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
