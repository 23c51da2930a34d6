"""Code that a browser runs calls only the kernels that are exported, and does without NumPy."""

import ast
import importlib
import re
from pathlib import Path

from numba.extending import is_jitted

import cayenne
from cayenne.engine.compiler import browser_arrays
from cayenne.engine.compiler.native import EXPORTS
from cayenne.offline.build.files import only, read_folder, without
from cayenne.offline.build.parts import NOT_FOR_BROWSERS

SOURCES = without(only(read_folder(Path(cayenne.__file__).parent), ["*.py"]), NOT_FOR_BROWSERS)
KERNEL_KINDS, NUMPY = {"kernel", "lean_kernel", "lean_inline"}, rb"numpy|\bnp\."


def value_of(node, names):
    if isinstance(node, ast.Attribute):
        return getattr(value_of(node.value, names), node.attr, None)
    return names.get(node.id) if isinstance(node, ast.Name) else None


def kernels_used_by_python(source, names):
    """The kernels that a module names anywhere but within a kernel."""
    names, tree, used = dict(names), ast.parse(source), set()
    # A second name for a kernel counts where it is used.
    alias = ast.Name | ast.IfExp
    waiting = [node for node in tree.body if not isinstance(getattr(node, "value", 0), alias)]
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
    for path, source in SOURCES.items():
        parts = path.removesuffix(".py").split("/")
        if b"cayenne.engine" in source and "compiler" not in parts:
            module = importlib.import_module(
                ".".join(("cayenne", *parts)).removesuffix(".__init__")
            )
            used |= kernels_used_by_python(source, vars(module))
    assert "cayenne.engine.solver.search.zero_window.run" in used
    assert used - set(EXPORTS) == set()


def numpy_needed(source):
    """What a module takes from NumPy outside its kernels, which a browser would not have."""
    waiting, needed = [ast.parse(source)], set()
    while waiting:
        match node := waiting.pop():
            case ast.Import() | ast.ImportFrom() if "numpy" in ast.unparse(node):
                needed.add("import")
            case ast.Attribute(ast.Name("np"), name) if not hasattr(browser_arrays, name):
                needed.add(name)
            case ast.FunctionDef(decorator_list=[*_, ast.Name(name)]) if name in KERNEL_KINDS:
                continue
        waiting.extend(ast.iter_child_nodes(node))
    return needed


def test_browser_code_needs_no_numpy():
    needs = {path: numpy_needed(code) for path, code in SOURCES.items() if re.search(NUMPY, code)}
    # That one chooses between NumPy and its stand-in.
    assert needs.pop("engine/arrays.py") == {"import"}
    assert {path: names for path, names in needs.items() if names} == {}


def test_a_use_of_numpy_would_be_noticed():
    source = """
@kernel
def inside(): np.sort(np.zeros(1))
def outside():
    from numpy.random import default_rng
    np.unique(np.zeros(1))
"""
    assert numpy_needed(source) == {"import", "unique"}


def test_a_call_to_any_other_kernel_would_be_noticed():
    source = """
def choices(position):
    from cayenne.engine.play import position as stepper
    return stepper.play_forced(position)
"""
    assert kernels_used_by_python(source, {}) - set(EXPORTS) == {
        "cayenne.engine.play.position.play_forced"
    }
