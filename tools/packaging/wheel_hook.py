"""Hatchling's build hook: puts the compiled kernel in the wheel wherever it can be compiled."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT))  # Hatchling loads this file on its own, outside its package.

from game.ai.kernel import compiled_folder  # noqa: E402
from tools.compile_kernel import CompileError, compile_into, has_compiler  # noqa: E402


class KernelHook(BuildHookInterface):  # type: ignore[type-arg]
    """Without a working compiler the wheel is plain Python, and the install still succeeds."""

    _scratch: Path | None = None

    def dependencies(self) -> list[str]:
        extras = self.metadata.config["project"]["optional-dependencies"]
        return list(extras["kernel"]) if has_compiler() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or not has_compiler():
            return
        self._scratch = Path(tempfile.mkdtemp(prefix="tienlen-wheel-"))
        built = self._scratch / "kernel"
        try:
            compile_into(built)
        except CompileError as error:
            self.app.display_warning(f"{error}\nThe kernel did not compile; it will run as Python.")
            return
        build_data["force_include"][str(built)] = compiled_folder().relative_to(ROOT).as_posix()
        build_data.update(infer_tag=True, pure_python=False)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)
