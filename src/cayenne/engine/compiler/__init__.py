"""How kernels are compiled. Nothing here knows of cards.

Kernels are written with `jit` and `simd`. Behind those stands `native`, which has Numba compile a
kernel when it is first called, or under Pyodide `browser`, which calls what `wasm` built.
"""

import sys

IN_BROWSER = sys.platform == "emscripten"
