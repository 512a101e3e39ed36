"""PyInstaller's recipe for all three systems; `python3 run.py package` runs it."""

import shutil
import sys
from pathlib import Path

import PyInstaller

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from game import __version__
from tools.packaging import contents
from tools.packaging.licences import third_party_notices

NAME = "Tiến Lên"
COPYRIGHT = "© The Tiến Lên contributors. MIT licence."
BRAND = ROOT / "assets" / "brand"

analysis = Analysis(
    [str(contents.FILES / "frozen_start.py")],
    pathex=[str(ROOT), str(Path(PyInstaller.__file__).parent / "hooks" / "rthooks")],
    binaries=contents.kernel_binaries(),
    datas=list(contents.data_files()),
    hiddenimports=[*contents.game_modules(), *contents.kernel_imports(), "pyi_rth_multiprocessing"],
    excludes=contents.UNUSED_MODULES + contents.kernel_modules(),
)
binaries = [entry for entry in analysis.binaries if contents.is_shipped(*entry[:2])]
if sys.platform == "win32":
    # pygame loads its libraries from its own folder, and has no use for the copies above it.
    own = {Path(entry[0]).name for entry in binaries if Path(entry[0]).parent.name == "pygame"}
    binaries = [entry for entry in binaries if entry[0] not in own]
# These include a link for each library kept in a subfolder; those left out must lose theirs.
datas = [entry for entry in analysis.datas if contents.is_shipped(*entry[:2])]
modules = PYZ(analysis.pure)
# These hooks import a good deal at every launch; frozen_start.py runs the one that is ever needed.
SLOW_HOOKS = ("pyi_rth_inspect", "pyi_rth_multiprocessing", "pyi_rth_pkgutil")
scripts = [entry for entry in analysis.scripts if entry[0] not in SLOW_HOOKS]

notices = Path(workpath, "THIRD-PARTY-LICENCES.txt")
natives, names = [entry[1] for entry in binaries], [entry[0] for entry in analysis.pure]
notices.write_text(third_party_notices(natives, names), "utf-8")
licence = Path(shutil.copy(ROOT / "LICENSE", Path(workpath, "LICENSE.txt")))


def program(name, **options):
    utf8 = [("X utf8", None, "OPTION")]
    return EXE(modules, scripts, utf8, name=name, exclude_binaries=True, upx=False, **options)


def windows_program(name, description, console):
    from PyInstaller.utils.win32 import versioninfo as info

    number = (*map(int, __version__.split(".")), 0)
    strings = {
        "CompanyName": "The Tiến Lên contributors",
        "FileDescription": description,
        "FileVersion": __version__,
        "InternalName": name,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{name}.exe",
        "ProductName": NAME,
        "ProductVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    version = info.VSVersionInfo(
        info.FixedFileInfo(number, number),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )
    manifest = (contents.FILES / "windows.manifest").read_text("utf-8")
    icon = str(BRAND / "icon.ico")
    return program(name, console=console, icon=icon, version=version, manifest=manifest)


if sys.platform == "darwin":
    papers = [(path.name, str(path), "DATA") for path in (licence, notices)]
    BUNDLE(
        COLLECT(program("tienlen", console=False), binaries, datas, papers, name="tienlen"),
        name="Tien Len.app",
        icon=str(BRAND / "icon.icns"),
        bundle_identifier="org.tienlen.game",
        version=__version__,
        info_plist={
            "CFBundleName": NAME,
            "CFBundleDisplayName": NAME,
            "CFBundleVersion": __version__,
            "CFBundleDevelopmentRegion": "en",
            "CFBundleLocalizations": ["en", "vi"],
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": "11.0",
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
            "NSPrincipalClass": "NSApplication",
        },
    )
else:
    if sys.platform == "win32":
        programs = [
            windows_program(contents.WINDOWS_PROGRAM, NAME, console=False),
            windows_program("tienlen", f"{NAME} command line", console=True),
        ]
        beside = {}
    else:
        programs = [program("tienlen")]
        beside = {name: contents.FILES / name for name in ("tienlen.desktop", "add-to-menu.sh")}
        beside["tienlen.png"] = BRAND / "icon.png"
    folder = Path(COLLECT(*programs, binaries, datas, name="tienlen").name)
    for name, source in {licence.name: licence, notices.name: notices, **beside}.items():
        shutil.copy(source, folder / name)
