import hashlib
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pygame
import pytest

from game.cli.main import COMMANDS
from game.ui.fonts import OWN_FILES
from tools.packaging import contents, downloads
from tools.packaging.licences import third_party_notices
from tools.packaging.smoke import smoke_test
from tools.packaging.toolchains import PackagingError, Toolchain

PLATFORM_MODULES = ("_winapi", "fcntl", "msvcrt", "winreg")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about the Linux package")


@pytest.fixture
def built(tmp_path):
    folder = tmp_path / "tienlen"
    (folder / "_internal").mkdir(parents=True)
    (folder / "_internal" / "lib.so").write_bytes(b"\x7fELF\0GLIBC_2.9\0GLIBC_2.17\0GLIBCXX_3.4")
    (folder / "tienlen").write_text(
        "#!/bin/sh\necho 'tienlen 1 (plain Python kernel)' GLIBC_2.99\n"
    )
    (folder / "tienlen").chmod(0o755)
    return folder


def test_every_subcommand_is_frozen_and_the_kernel_only_as_binaries():
    modules = set(contents.game_modules())
    assert {f"game.cli.{command}" for command in COMMANDS} | {"game.ai.kernel"} <= modules
    assert contents.kernel_modules()
    assert modules.isdisjoint(contents.kernel_modules())


def test_nothing_that_the_game_imports_is_left_out():
    """Also the imports inside functions, and what the standard library imports in its turn."""
    code = "".join(path.read_text("utf-8") for path in (contents.ROOT / "game").rglob("*.py"))
    lazy = set(re.findall(r"^ +(?:import|from) ([\w.]+)(?: import .+)?$", code, re.MULTILINE))
    needed = {*contents.game_modules(), *lazy} - {"mypy_extensions", *PLATFORM_MODULES}
    script = f"""
import sys
sys.modules.update(dict.fromkeys({contents.UNUSED_MODULES!r}))
for name in {sorted(needed)!r}:
    __import__(name)
"""
    subprocess.run([sys.executable, "-c", script], cwd=contents.ROOT, check=True)


def test_every_font_weight_that_is_drawn_is_packaged():
    shipped = {font.name for source, _ in contents.data_files() for font in Path(source).rglob("*")}
    assert set(OWN_FILES.values()) <= shipped


def test_pygames_own_font_is_left_out():
    assert not contents.is_shipped(f"pygame/{pygame.font.get_default_font()}", "")
    assert contents.is_shipped(f"game/assets/fonts/{OWN_FILES['bold']}", "")


@linux_only
def test_the_notices_cover_what_is_shipped_and_offer_the_source_of_its_lgpl_parts():
    pytest.importorskip("PyInstaller")
    package = Path(pygame.__file__).parent
    found = map(str, [*package.glob("*.so"), *package.with_name("pygame_ce.libs").iterdir()])
    binaries = [path for path in found if contents.is_shipped(path, path)]
    notices = third_party_notices(binaries, ["game.app", "pygame.font", "jinja2.utils", "psutil"])
    preface, *parts = re.split(r"^={79}\n(.+)\n={79}$", notices, flags=re.MULTILINE)
    texts = dict(zip(parts[::2], parts[1::2], strict=True))
    assert {"Be Vietnam Pro", "Jinja2", "psutil", "LGPL-2.1"} <= texts.keys()
    assert "Permission is hereby granted" in texts["libxmp"]
    offered = re.findall(r"^    ([\w-]+).*: https://", preface, re.MULTILINE)
    assert offered == ["pygame-ce", "ALSA", "FluidSynth", "mpg123", "libsndfile"]
    with pytest.raises(LookupError, match=r"libnew\.so has no licence"):
        third_party_notices([str(package / "libnew.so")], [])


def test_the_oldest_glibc_is_the_newest_that_a_binary_names(built):
    assert downloads.oldest_glibc(built) == "2.17"


@linux_only
def test_archives_hold_one_folder_and_checksums_list_them(built, tmp_path):
    tar, portable = downloads.make_tar(built, tmp_path), downloads.make_zip(built, tmp_path)
    with tarfile.open(tar) as archive:
        assert archive.getmember("tienlen/tienlen").mode & 0o111
    with zipfile.ZipFile(portable) as archive:
        assert archive.namelist() == ["tienlen/_internal/lib.so", "tienlen/tienlen"]
    downloads.write_checksums(tmp_path)
    assert (tmp_path / "SHA256SUMS").read_text().splitlines() == [
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}" for path in (tar, portable)
    ]


@linux_only
def test_the_smoke_test_refuses_a_build_without_the_compiled_kernel(built):
    with pytest.raises(PackagingError, match="compiled kernel is missing"):
        smoke_test(Toolchain("linux", sys.executable), built, "tienlen", "tienlen")


@linux_only
def test_the_menu_entry_points_at_the_folder_and_can_be_removed(tmp_path):
    folder = shutil.copytree(contents.FILES, tmp_path / "Trò chơi 100% $5")
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path / "data")}
    entry = tmp_path / "data" / "applications" / "tienlen.desktop"
    subprocess.run(["sh", folder / "add-to-menu.sh"], env=environment, check=True)
    lines = entry.read_text("utf-8").splitlines()
    assert [line for line in lines if line.startswith(("Exec", "Icon"))] == [
        rf'Exec="{tmp_path}/Trò chơi 100%% \\$5/tienlen" %f',
        f"Icon={folder}/tienlen.png",
    ]
    subprocess.run(["sh", folder / "add-to-menu.sh", "--remove"], env=environment, check=True)
    assert not entry.exists()
