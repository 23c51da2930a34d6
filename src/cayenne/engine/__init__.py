"""Kernels over bitboards. Importing one imports Numba, so do it late.

`batch` and `solver` are public. `play` steps through deals, `neural` runs the networks over them,
`search` has the loops over sampled deals, and `compiler` makes machine code or WebAssembly.
"""
