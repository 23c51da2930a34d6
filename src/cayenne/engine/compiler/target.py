"""The machine that kernels are compiled for."""

import os

from cayenne.engine.compiler import IN_BROWSER

#: Set in the process that builds the kernels for WebAssembly.
WASM_SETTING = "CAYENNE_BUILDING_WASM"
IS_WASM = IN_BROWSER or WASM_SETTING in os.environ

#: What the build writes, and the browser finds in this folder.
CODE_FILE, MANIFEST_FILE = "kernels.wasm", "kernels.json"


def _processor_features() -> set[str]:
    if IS_WASM:
        return set()
    from cayenne.engine.compiler.numba_internals import processor_features

    return processor_features()


_FEATURES = _processor_features()
HAS_VNNI = {"+avx512vnni", "+avx512bw"} <= _FEATURES
HAS_BMI2 = "+bmi2" in _FEATURES

#: Outputs worked on at once.
TILE = 64
#: Inputs taken at once.
GROUP = 4 if HAS_VNNI else 1
#: Inputs, like weights, fit in a signed byte.
LARGEST_INPUT = 127
