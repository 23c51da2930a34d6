"""How much of LLVM's work each piece of code gets.

Left to itself, Numba copies every callee into its caller, then optimises the whole and makes
machine code of it, at each level of calls. Here that is done once for each kernel.
"""

from functools import cache
from typing import Any

from llvmlite import binding as llvm
from llvmlite import ir
from numba.core import codegen, registry


class Inlined(codegen.JITCodeLibrary):  # type: ignore[misc]
    """Code that is only tidied, since its callers take it in."""

    def __init__(self, name: str) -> None:
        super().__init__(registry.cpu_target.target_context.codegen(), name)
        self.enable_object_caching()
        #: The machine code that this needs, callees first, as `load` takes it.
        self.needs: dict[Any, None] = {}

    def add_linking_library(self, library: Any) -> None:
        super().add_linking_library(library)
        self.needs |= getattr(library, "needs", {})
        # These hold addresses in this process, so Numba must know not to cache them.
        self._dynamic_globals += library._dynamic_globals

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        passes = llvm.ModulePassManager()
        passes.add_always_inliner_pass()
        passes.add_sroa_pass()
        passes.add_simplify_cfg_pass()
        passes.add_instruction_combine_pass()
        passes.add_simplify_cfg_pass()
        passes.add_global_dead_code_eliminate_pass()
        passes.run(self._final_module, self._codegen._pass_builder())

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def _make_machine_code(self) -> None:
        super()._finalize_final_module()


class Called(Inlined):
    """Optimised machine code, which all its callers share."""

    def _optimize_final_module(self) -> None:
        passes, builder = self._codegen._module_pass_manager()
        passes.run(self._final_module, builder)

    def _finalize_final_module(self) -> None:
        self._make_machine_code()
        # Callers link in this module, and so get nothing to compile again.
        self._shared_module = llvm.parse_assembly(str(self._codegen._create_empty_module("")))
        self.needs[self.serialize_using_object_code()] = None


class Wrapper(Inlined):
    """What unpacks Python's arguments. It is long and has no loops, so it is not optimised."""

    def add_ir_module(self, module: ir.Module) -> None:
        for function in module.functions:
            if function.blocks:
                function.attributes.add("noinline")
                function.attributes.add("optnone")
        super().add_ir_module(module)

    def _finalize_final_module(self) -> None:
        self._make_machine_code()


@cache
def load(code: Any) -> Any:
    """Bring a callee's cached machine code into this process, once."""
    return registry.cpu_target.target_context.codegen().unserialize_library(code)
