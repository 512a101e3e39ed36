import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools.compile_kernel import PACKAGE, has_compiler

ROOT = Path(__file__).parents[2]
ASK = "from game.ai.kernel import twice as m; print(m.twice(4), m.__file__.endswith('.py'))"


@pytest.fixture
def checkout(tmp_path):
    """The real loader and compile tool, around a kernel that is quick to compile."""
    (tmp_path / PACKAGE).mkdir(parents=True)
    (tmp_path / "tools").mkdir()
    packages = ("tools", "game", "game/ai", PACKAGE)
    for file in ("tools/compile_kernel.py", *(f"{name}/__init__.py" for name in packages)):
        shutil.copy(ROOT / file, tmp_path / file)
    (tmp_path / PACKAGE / "one.py").write_text("def same(n: int) -> int:\n    return n\n")
    source = "from game.ai.kernel.one import same\ndef twice(n: int) -> int: return 2 * same(n)\n"
    (tmp_path / PACKAGE / "twice.py").write_text(source)
    return tmp_path


def python(folder, *arguments, **variables):
    environment = os.environ | {"PYTHONPATH": str(folder), "TIENLEN_KERNEL": ""} | variables
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, check=False
    )


@pytest.mark.skipif(not has_compiler(), reason="needs a C compiler")
def test_a_compiled_kernel_is_used_only_while_it_matches_its_source(checkout):
    pytest.importorskip("mypyc")
    assert python(checkout, "-m", "tools.compile_kernel", MYPYC_OPT_LEVEL="0").returncode == 0
    assert not (checkout / "build").exists()
    assert python(checkout, "-c", ASK).stdout == "8 False\n"
    assert python(checkout, "-c", ASK, TIENLEN_KERNEL="python").stdout == "8 True\n"
    (checkout / PACKAGE / "one.py").write_text("def same(n: int) -> int:\n    return n + 1\n")
    assert python(checkout, "-c", ASK).stdout == "10 True\n"


def test_a_failed_build_says_so_and_leaves_plain_python(checkout):
    (checkout / PACKAGE / "broken.py").write_text("def (:\n")
    attempt = python(checkout, "-m", "tools.compile_kernel")
    assert attempt.returncode == 1
    assert "did not compile" in attempt.stderr
    assert python(checkout, "-c", ASK).stdout == "8 True\n"
