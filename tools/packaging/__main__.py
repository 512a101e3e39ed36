"""Builds the downloads for this system into dist/, after playing a game in the built program."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game.cli.streams import prepare_streams
from tools.compile_kernel import CompileError
from tools.packaging import downloads, toolchains
from tools.packaging.contents import KERNEL_VARIABLE, ROOT, WINDOWS_PROGRAM
from tools.packaging.cross_kernel import cross_compile
from tools.packaging.smoke import smoke_test, smoke_test_installed
from tools.packaging.toolchains import PackagingError, Toolchain, run

DIST = ROOT / "dist"
SIZE_LIMIT = 40_000_000


def say(message: str) -> None:
    print(message, flush=True)


def freeze(toolchain: Toolchain, into: Path) -> None:
    """Compile the kernel for the target, then run PyInstaller."""
    with tempfile.TemporaryDirectory(prefix="tienlen-package-") as scratch:
        kernel = Path(scratch, "kernel")
        say("Compiling the kernel...")
        if toolchain.launcher:
            cross_compile(toolchain.python.parent, kernel)
        else:
            toolchain.run_module("tools.compile_kernel", "--into", kernel)
        say("Running PyInstaller...")
        places = ["--distpath", str(into), "--workpath", scratch]
        # Uncompressed modules load sooner, and the download is compressed as a whole anyway.
        variables = {KERNEL_VARIABLE: str(kernel), "PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}
        toolchain.freeze("build/spec.spec", *places, **variables)


def package(toolchain: Toolchain) -> list[Path]:
    """Build and test the program, and only then make its downloads."""
    for outdated in DIST.glob(f"tienlen-*-{toolchain.system}-*"):
        outdated.unlink()
    into = DIST / "windows" if toolchain.launcher else DIST
    freeze(toolchain, into)
    folder = into / "tienlen"
    say("Playing a game in the built program...")
    if toolchain.system == "windows":
        smoke_test(toolchain, folder, f"{WINDOWS_PROGRAM}.exe", "tienlen.exe")
        return [downloads.make_zip(folder, DIST), downloads.make_installer(folder, DIST)]
    if toolchain.system == "macos":
        shutil.rmtree(folder)
        app, program = into / "Tien Len.app", "Contents/MacOS/tienlen"
        smoke_test(toolchain, app, program, program)
        return [downloads.make_app_zip(app, DIST)]
    downloads.strip_python(folder)
    smoke_test(toolchain, folder, "tienlen", "tienlen")
    say(f"It needs glibc {downloads.oldest_glibc(folder)} or later.")
    return [downloads.make_tar(folder, DIST)]


def package_for_pip() -> list[Path]:
    """Install a wheel, and then the last commit by its git URL, and test both elsewhere."""
    for outdated in DIST.glob("tienlen-*.whl"):
        outdated.unlink()
    with tempfile.TemporaryDirectory(prefix="tienlen-pip-") as scratch:
        say("Building the wheel...")
        run([sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", scratch, ROOT])
        (wheel,) = Path(scratch).glob("*.whl")
        for name, source in {"wheel": str(wheel), "git": f"git+{ROOT.as_uri()}"}.items():
            say(f"Installing {source}, and playing a game in it...")
            run([sys.executable, "-m", "venv", venv := Path(scratch, name)])
            programs = venv / ("Scripts" if sys.platform == "win32" else "bin")
            run([programs / "pip", "install", source])
            smoke_test_installed(programs / "tienlen")
        DIST.mkdir(exist_ok=True)
        return [Path(shutil.copy(wheel, DIST))]


def main() -> int:
    prepare_streams()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    parser = argparse.ArgumentParser(prog="run.py package", description=__doc__)
    parser.add_argument("--windows", action="store_true", help="build for Windows, using Wine")
    parser.add_argument("--wheel", action="store_true", help="build a wheel, for pip")
    options = parser.parse_args()
    try:
        if options.wheel:
            made = package_for_pip()
        elif options.windows and sys.platform != "win32":
            with toolchains.wine() as toolchain:
                made = package(toolchain)
        else:
            made = package(toolchains.native())
    except (CompileError, PackagingError, subprocess.SubprocessError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    finally:
        if DIST.is_dir():
            downloads.write_checksums(DIST)
    for path in made:
        say(f"{path.stat().st_size / 1e6:5.1f} MB  {path.relative_to(ROOT)}")
    if any(path.stat().st_size > SIZE_LIMIT for path in made):
        print(f"A download is over {SIZE_LIMIT / 1e6:.0f} MB.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
