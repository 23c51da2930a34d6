"""Vector instructions for the networks. `instructions` says what each does, and spells it out."""

from cayenne.engine.compiler.jit import intrinsic

zeros = intrinsic("zeros")
dot = intrinsic("dot")
short_zeros = intrinsic("short_zeros")
add_multiple = intrinsic("add_multiple")
add_shorts = intrinsic("add_shorts")
nonzero_bits = intrinsic("nonzero_bits")
add_scaled = intrinsic("add_scaled")
add_to_rows = intrinsic("add_to_rows")
pool = intrinsic("pool")
raise_peaks = intrinsic("raise_peaks")
highest = intrinsic("highest")
to_bytes = intrinsic("to_bytes")
unpack_bits = intrinsic("unpack_bits")
compress = intrinsic("compress")
