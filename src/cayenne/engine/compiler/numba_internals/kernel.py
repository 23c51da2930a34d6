"""Numba's dispatcher, made to compile no more than it must."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from numba.core import compiler, registry, typed_passes, typing, untyped_passes
from numba.core.compiler_lock import global_compiler_lock
from numba.core.runtime import rtsys
from numba.core.types.misc import unliteral

from cayenne.engine.compiler.numba_internals import libraries
from cayenne.engine.compiler.numba_internals.caching import cache_for
from cayenne.engine.compiler.numba_internals.shortcuts import typing_context

# They are for comprehensions, and for arithmetic on whole arrays. Kernels use loops.
_NEEDLESS_PASSES = untyped_passes.InlineClosureLikes, typed_passes.NopythonRewrites


class _Compiler(compiler.Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        [pipeline] = super().define_pipelines()
        pipeline.passes = [each for each in pipeline.passes if each[0] not in _NEEDLESS_PASSES]
        return [pipeline]


@contextmanager
def _collecting_no_garbage() -> Iterator[None]:
    """Compiling makes millions of objects, and nearly all of them last to its end."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Kernel(registry.CPUDispatcher):  # type: ignore[misc]
    """Kernels call each other's bodies. Only a call from Python makes a wrapper, and is cached."""

    def __init__(self, function: Callable[..., Any], *, lean: bool, inline: bool) -> None:
        super().__init__(function, targetoptions={"nopython": True})
        self._options = {"_nrt": not lean, "forceinline": inline, "error_model": "numpy"}
        self._bodies: dict[tuple[Any, ...], Any] = {}
        self._compiler._compile_core = self._wrapped

    def cache_under(self, stamp: bytes) -> None:
        self._cache = cache_for(self.py_func, stamp)

    def body(self, kinds: tuple[Any, ...]) -> Any:
        """What Numba makes of it for arguments of these types."""
        with global_compiler_lock, _collecting_no_garbage():
            if kinds not in self._bodies:
                self._bodies[kinds] = self._compile_body(kinds)
            return self._bodies[kinds]

    def _compile_body(self, kinds: tuple[Any, ...]) -> Any:
        flags = self.targetdescr.options.parse_as_flags(compiler.Flags(), self._options)
        flags.enable_pyobject = False
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        library = (libraries.Inlined if flags.forceinline else libraries.Called)(self.__name__)
        pipeline = _Compiler(typing_context(), self.targetctx, library, kinds, None, flags, {})
        body = pipeline.compile_extra(self.py_func)
        self.targetctx.insert_user_function(library, body.fndesc, [library])
        return body

    def get_call_template(self, kinds: Any, keywords: Any) -> Any:
        """Type a call from a kernel. Numba would compile it anew for each constant argument."""
        parameters, kinds = self._compiler.fold_argument_types(kinds, keywords)
        signature = self.body(tuple(map(unliteral, kinds))).signature
        template = typing.make_concrete_template(self.__name__, self.__name__, [signature])
        return template, parameters, kinds, {}

    def get_overload(self, kinds: Any) -> Any:
        """What such a call was registered under."""
        return self.body(tuple(kinds)).library

    def _wrapped(self, kinds: Any, _returns: Any) -> Any:
        body, library = self.body(tuple(kinds)), libraries.Wrapper(self.__name__)
        context, function, environment = body.target_context, body.fndesc, body.environment
        library.add_linking_library(body.library)
        library.add_linking_library(rtsys.library)
        with context.push_code_library(library):
            context.create_cpython_wrapper(library, function, environment, None, release_gil=True)
        return body._replace(
            library=library,
            entry_point=context.get_executable(library, function, environment),
            type_annotation="",
            reload_init=[partial(libraries.load, code) for code in library.needs],
        )
