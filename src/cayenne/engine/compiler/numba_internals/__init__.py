"""All that Cayenne takes from Numba beyond its documented interface.

`pyproject.toml` bounds Numba to the versions that this was run on, and `test_numba_internals.py`
fails where a later one has moved something. Other people's use of Numba is left as it is.
"""

from numba.core import codegen, config

from cayenne.engine.compiler.numba_internals.kernel import Kernel
from cayenne.engine.compiler.numba_internals.recording import declare, recording

__all__ = ["Kernel", "declare", "processor_features", "recording"]


def processor_features() -> set[str]:
    """Those that Numba compiles for, as LLVM spells them."""
    features = config.CPU_FEATURES
    return set((codegen.get_host_cpu_features() if features is None else features).split(","))
