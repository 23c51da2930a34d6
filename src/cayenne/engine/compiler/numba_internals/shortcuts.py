"""Quicker typing, with the same results.

Numba writes some built-in functions in Python, and compiles them for each set of types that it
meets. Their usual cases are spelt out here in LLVM's terms.
"""

import operator
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np
from numba.core import cgutils, types, typing
from numba.core.types import misc
from numba.core.typing import npydecl, templates
from numba.extending import lower_builtin

_TEMPLATES: dict[Any, Any] = {}


def _shortcut(function: Any, result: Callable[..., Any], lower: Callable[..., Any]) -> None:
    """`result` gives the type returned, or None to leave a case to Numba."""

    class Template(templates.AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, kinds: Any, keywords: Any) -> Any:
            returns = None if keywords else result(*kinds)
            return None if returns is None else returns(*kinds)

        def get_impl_key(self, _signature: Any) -> Any:
            return lower

    lower_builtin(lower, misc.VarArg(types.Any))(lower)
    _TEMPLATES[function] = Template


def _whole(kind: Any) -> Any:
    if isinstance(kind, types.Integer):
        return kind
    return types.intp if isinstance(kind, types.Boolean | types.Float) else None


def _cast(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return context.cast(builder, values[0], signature.args[0], signature.return_type)


def _common(*kinds: Any) -> Any:
    are_numbers = all(isinstance(kind, types.Integer | types.Float) for kind in kinds)
    return typing_context().unify_types(*kinds) if are_numbers and len(kinds) > 1 else None


def _extreme(comparison: Any, context: Any, builder: Any, signature: Any, values: Any) -> Any:
    from numba.cpython.builtins import do_minmax

    return do_minmax(context, builder, signature.args, values, comparison)


def _array(shape: Any, dtype: Any = types.float64) -> Any:
    item = dtype if dtype is types.float64 else npydecl.parse_dtype(dtype)
    dimensions = npydecl.parse_shape(shape)
    return None if None in (item, dimensions) else types.Array(item, dimensions, "C")


def _allocate(is_zeroed: bool, context: Any, builder: Any, signature: Any, values: Any) -> Any:
    from numba.np.arrayobj import _empty_nd_impl, _parse_empty_args

    array = _empty_nd_impl(
        context, builder, *_parse_empty_args(context, builder, signature, values)
    )
    if is_zeroed:
        cgutils.memset(builder, array.data, builder.mul(array.itemsize, array.nitems), 0)
    return array._getvalue()


_shortcut(int, _whole, _cast)
_shortcut(min, _common, partial(_extreme, operator.lt))
_shortcut(max, _common, partial(_extreme, operator.gt))
_shortcut(np.empty, _array, partial(_allocate, False))
_shortcut(np.zeros, _array, partial(_allocate, True))


class _Context(typing.Context):  # type: ignore[misc]
    def init(self) -> None:
        self._signatures: dict[Any, Any] = {}

    def resolve_value_type(self, value: Any) -> Any:
        kind = super().resolve_value_type(value)
        if isinstance(kind, types.Function) and kind.typing_key in _TEMPLATES:
            return types.Function((_TEMPLATES[kind.typing_key], *kind.templates))
        return kind

    def resolve_function_type(self, function: Any, kinds: Any, keywords: Any) -> Any:
        """Numba asks about each operator again on every pass over a kernel."""
        if keywords or not all(isinstance(kind, types.Type) for kind in kinds):
            return super().resolve_function_type(function, kinds, keywords)
        call = function, *kinds
        if call not in self._signatures:
            self._signatures[call] = super().resolve_function_type(function, kinds, keywords)
        return self._signatures[call]


typing_context = cache(_Context)
