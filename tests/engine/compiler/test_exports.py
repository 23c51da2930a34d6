"""Outside the lab, which no browser runs, Python calls only the kernels that are exported."""

import ast
import importlib
from pathlib import Path

from numba.extending import is_jitted

import cayenne
from cayenne.engine.compiler.native import EXPORTS

PACKAGE = Path(cayenne.__file__).parent


def value_of(node, names):
    if isinstance(node, ast.Attribute):
        return getattr(value_of(node.value, names), node.attr, None)
    return names.get(node.id) if isinstance(node, ast.Name) else None


def kernels_used_by_python(source, names):
    """The kernels that a module names anywhere but within a kernel."""
    names, tree, used = dict(names), ast.parse(source), set()
    # A second name for a kernel counts where it is used.
    waiting = [node for node in tree.body if not isinstance(getattr(node, "value", 0), ast.Name)]
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and "cayenne.engine" in str(node.module):
            # The import may be within a function.
            exec(ast.unparse(node), names)
    while waiting:
        node = waiting.pop()
        if is_jitted(value := value_of(node, names)):
            used.add(f"{value.__module__}.{value.__name__}")
        if not (isinstance(node, ast.FunctionDef) and is_jitted(names.get(node.name))):
            waiting.extend(ast.iter_child_nodes(node))
    return used


def test_python_calls_only_exported_kernels():
    used = set()
    for path in PACKAGE.rglob("*.py"):
        parts, source = path.relative_to(PACKAGE).with_suffix("").parts, path.read_text("utf-8")
        if "cayenne.engine" in source and not {"lab", "compiler"} & set(parts):
            module = importlib.import_module(
                ".".join(("cayenne", *parts)).removesuffix(".__init__")
            )
            used |= kernels_used_by_python(source, vars(module))
    assert "cayenne.engine.solver.search.zero_window.run" in used
    assert used - set(EXPORTS) == set()


def test_a_call_to_any_other_kernel_would_be_noticed():
    source = """
def choices(position):
    from cayenne.engine.play import position as stepper
    return stepper.play_forced(position)
"""
    assert kernels_used_by_python(source, {}) - set(EXPORTS) == {
        "cayenne.engine.play.position.play_forced"
    }
