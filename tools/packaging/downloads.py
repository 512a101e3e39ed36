"""Turns a built folder into the files that players download."""

import hashlib
import platform
import re
import shutil
import tarfile
import tempfile
import zipfile
from pathlib import Path

from game import __version__
from game.assets_path import ASSETS
from tools.packaging.contents import FILES
from tools.packaging.toolchains import require, run

CHECKSUMS = "SHA256SUMS"
_GLIBC_VERSION = re.compile(rb"\0GLIBC_(\d+)\.(\d+)")


def download_name(system: str) -> str:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    return f"tienlen-{__version__}-{system}-{machine}"


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def strip_python(folder: Path) -> None:
    """Drop debugging symbols from Python's own libraries, where they are most of the size."""
    if shutil.which("strip"):
        libraries = [*folder.rglob("libpython*.so*"), *folder.rglob("lib-dynload/*.so")]
        run(["strip", "--strip-unneeded", *libraries])


def oldest_glibc(folder: Path) -> str:
    """The newest glibc version that any binary in the folder asks for."""
    binaries = (data for data in map(Path.read_bytes, files_in(folder)) if data[:4] == b"\x7fELF")
    versions = (version for data in binaries for version in _GLIBC_VERSION.findall(data))
    return "{}.{}".format(*max(((int(a), int(b)) for a, b in versions), default=(2, 0)))


def make_tar(folder: Path, dist: Path) -> Path:
    def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        entry.uid = entry.gid = 0
        entry.uname = entry.gname = ""
        return entry

    path = dist / f"{download_name('linux')}.tar.xz"
    with tarfile.open(path, "w:xz") as archive:
        archive.add(folder, folder.name, filter=without_owner)
    return path


def make_zip(folder: Path, dist: Path) -> Path:
    path = dist / f"{download_name('windows')}.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in files_in(folder):
            archive.write(file, file.relative_to(folder.parent))
    return path


def make_app_zip(app: Path, dist: Path) -> Path:
    path = dist / f"{download_name('macos')}.zip"
    run(["ditto", "-c", "-k", "--keepParent", app, path])  # Keeps the links and the signature.
    return path


def make_installer(folder: Path, dist: Path) -> Path:
    require("The Windows installer", "makensis")
    path = dist / f"{download_name('windows')}-setup.exe"
    with tempfile.TemporaryDirectory() as scratch:
        values = {
            "VERSION": __version__,
            "FOLDER": folder,
            "ICON": ASSETS / "brand" / "icon.ico",
            "PICTURE": _draw_side_picture(Path(scratch, "side.bmp")),
            "SIZE_KB": sum(file.stat().st_size for file in files_in(folder)) // 1024,
            "OUTPUT": path,
        }
        defines = [f"-D{name}={value}" for name, value in values.items()]
        script = FILES / "installer.nsi"
        run(["makensis", "-V2", "-INPUTCHARSET", "UTF8", *defines, script], {"LC_ALL": "C.UTF-8"})
    return path


def _draw_side_picture(path: Path) -> Path:
    """The installer's side panel, at twice its 164x314 so that it is sharp on dense screens."""
    import pygame

    from game.ui import art

    picture = pygame.Surface((328, 628), depth=24)
    picture.blit(art.backdrop("lacquer", picture.size))
    for image, middle in ((art.icon(200), 230), (art.title(280), 420)):
        picture.blit(image, image.get_rect(center=(164, middle)))
    pygame.image.save(picture, path)
    return path


def write_checksums(dist: Path) -> None:
    """List every download in the folder, in the form that `sha256sum -c` reads."""
    downloads = sorted(path for path in dist.glob("tienlen-*") if path.is_file())
    lines = (
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in downloads
    )
    (dist / CHECKSUMS).write_bytes("".join(lines).encode())
