"""A second device for PyTorch, whose sums are the processor's.

It is as strict as a GPU about where a tensor is: one of its own cannot meet one of the processor's,
or become an array, until it has been copied across.
"""

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only

PLACE = torch.device("meta")


class _Elsewhere(torch.Tensor):
    __torch_function__ = torch._C._disabled_torch_function_impl

    def __new__(cls, real):
        layout = {"strides": real.stride(), "storage_offset": real.storage_offset()}
        tensor = cls._make_wrapper_subclass(
            cls, real.shape, dtype=real.dtype, device=PLACE, **layout
        )
        tensor.real_one = real
        return tensor

    @classmethod
    def __torch_dispatch__(cls, *_):
        raise AssertionError("used outside PretendGpu")


class PretendGpu(TorchDispatchMode):
    """While this is entered, `PLACE` is such a device."""

    def __torch_dispatch__(self, operation, _types, args=(), kwargs=None):
        kwargs = dict(kwargs or {})
        tensors = [each for each in tree_leaves((args, kwargs)) if torch.is_tensor(each)]
        there = [each for each in tensors if isinstance(each, _Elsewhere)]
        here = [each for each in tensors if not isinstance(each, _Elsewhere) and each.dim()]
        if there and here and operation is not torch.ops.aten.copy_.default:
            raise RuntimeError(f"{operation} was given tensors on two devices")
        goes_there = kwargs["device"] == PLACE if kwargs.get("device") else bool(there)
        if kwargs.get("device"):
            kwargs["device"] = torch.device("cpu")
        real_args, kwargs = tree_map_only(_Elsewhere, lambda each: each.real_one, (args, kwargs))
        result = operation(*real_args, **kwargs)
        if args and result is real_args[0]:
            return args[0]
        return tree_map_only(torch.Tensor, _Elsewhere, result) if goes_there else result
