"""What goes into a frozen build and what stays out. build/spec.spec reads it."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from game.ai import kernel
from game.assets_path import ASSETS
from tools.compile_kernel import GROUP, PACKAGE, compile_kernel

ROOT = Path(__file__).parents[2]
FILES = Path(__file__).with_name("files")
# Names a folder of kernel modules that were compiled for the target beforehand.
KERNEL_VARIABLE = "TIENLEN_PACKAGE_KERNEL"
WINDOWS_PROGRAM = "Tien Len"

# Reached by imports that never run. Without OpenSSL, hashlib uses Python's own hashes.
UNUSED_MODULES = [
    *("numpy", "PIL", "OpenGL", "babel", "psutil", "typing_extensions"),
    *("setuptools", "pkg_resources", "distutils", "mypy_extensions", "tkinter", "unittest"),
    *("ssl", "_ssl", "_hashlib", "ftplib", "xmlrpc", "asyncio"),
    *("bz2", "_bz2", "lzma", "_lzma", "tarfile", "readline", "curses", "pydoc", "doctest", "pdb"),
    *("pygame.freetype", "pygame._freetype", "pygame.ftfont", "pygame.midi", "pygame.pypm"),
]
# Every system has these, and a copy of ours could clash with its graphics and sound drivers.
_SYSTEM_LIBRARY = re.compile(
    r"(libstdc\+\+|libgcc_s|libglib-2\.0|libgthread-2\.0|libpcre.*|libX.*)\.so"
    r"|api-ms-win-|ucrtbase\.dll"
)


def game_modules() -> list[str]:
    """Every module of the game, since subcommands and scenes are imported by name."""
    sources = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    names = {".".join(source.parts).removesuffix(".__init__") for source in sources}
    return sorted(names - {"game.__main__", *kernel_modules()})


def kernel_modules() -> list[str]:
    """The modules that are shipped compiled, and not as Python."""
    package = GROUP.rpartition(".")[0]
    return [f"{package}.{source.stem}" for source in kernel.sources()]


def kernel_imports() -> list[str]:
    """The standard modules that the kernel needs, which PyInstaller cannot see in binaries."""
    code = "".join(source.read_text("utf-8") for source in kernel.sources())
    named = set(re.findall(r"^\s*(?:from|import) (\w+)", code, re.MULTILINE))
    return sorted(named & sys.stdlib_module_names)


def kernel_binaries() -> list[tuple[str, str]]:
    folder = Path(os.environ.get(KERNEL_VARIABLE) or compile_kernel())
    return [(str(module), str(PACKAGE)) for module in sorted(folder.iterdir())]


def data_files() -> Iterator[tuple[str, str]]:
    """The assets, and data kept beside the code."""
    yield str(ASSETS), "game/assets"
    for path in (ROOT / "game").rglob("*.*"):
        if path.suffix != ".py" and not {"__pycache__", "_compiled"} & set(path.parts):
            yield str(path), str(path.parent.relative_to(ROOT))


def is_shipped(name: str, source: str) -> bool:
    """Whether a file that PyInstaller found belongs in the package."""
    file = Path(name).name
    # pygame's own font is never drawn, and is under the GPL.
    if _SYSTEM_LIBRARY.match(file) or "portmidi" in file or file == "freesansbold.ttf":
        return False
    if file in ("icon.icns", "icon.ico", "icon.png"):  # Only the build itself uses these.
        return False
    # A conda Python brings all that it needs; this machine's own would need its newer glibc.
    is_conda = Path(sys.prefix, "conda-meta").is_dir()
    return not (is_conda and source.startswith(("/lib", "/usr/lib")))
