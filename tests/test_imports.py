"""The shape of the source: no import circle."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def modules_in(root):
    paths = {
        ".".join(p.relative_to(root).with_suffix("").parts): p for p in root.glob("game/**/*.py")
    }
    return {name.removesuffix(".__init__"): ast.parse(p.read_bytes()) for name, p in paths.items()}


def imports_in(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]


def import_order(modules):
    """Raises `CycleError`. Imports that are late, or only for types, count like any other."""

    def targets(node):
        for alias in node.names:
            whole = (
                f"{node.module}.{alias.name}" if isinstance(node, ast.ImportFrom) else alias.name
            )
            yield whole if whole in modules else getattr(node, "module", None)

    graph = {
        name: {target for node in imports_in(tree) for target in targets(node)} & set(modules)
        for name, tree in modules.items()
    }
    return list(TopologicalSorter(graph).static_order())


@pytest.fixture(scope="module")
def modules():
    return modules_in(ROOT)


def test_there_is_no_import_circle(modules):
    order = import_order(modules)
    assert order.index("game.engine.cards") < order.index("game.app")


def test_a_circle_through_a_late_import_and_one_for_types_is_found(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/a.py").write_text("def f():\n    from game import b")
    (tmp_path / "game/b.py").write_text("if TYPE_CHECKING:\n    from game.a import f")
    with pytest.raises(CycleError):
        import_order(modules_in(tmp_path))
