"""Numba kernels over bitboards. Importing a module from here imports Numba, so do it late."""
