"""Compiles the kernel for Windows on Linux: mypyc writes the C, and MinGW builds it."""

import json
import sys
from pathlib import Path

from tools.compile_kernel import run_step, workshop
from tools.packaging.toolchains import MINGW, PYTHON

_DESCRIBE = """\
import json, pathlib, setup
modules = [(module.name, module.sources, module.include_dirs) for module in setup.modules]
pathlib.Path("modules.json").write_text(json.dumps(modules))
"""


def cross_compile(windows_python: Path, target: Path) -> None:
    """Build into `target` for the Python installed in that folder."""
    target.mkdir(parents=True)
    library = windows_python / f"python{PYTHON.replace('.', '')}.dll"
    flags = ["-O3", "-fwrapv", "-shared", "-s", "-static-libgcc", "-DMS_WIN64", "-DNDEBUG"]
    with workshop() as folder:
        run_step([sys.executable, "-c", _DESCRIBE], folder)
        for name, sources, includes in json.loads((folder / "modules.json").read_text("utf-8")):
            headers = [f"-I{path}" for path in (windows_python / "include", *includes)]
            output = target / f"{name.rpartition('.')[2]}.pyd"
            run_step([MINGW, *flags, *headers, *sources, str(library), f"-o{output}"], folder)
