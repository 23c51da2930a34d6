"""Club evenings and duplicate, as values. Nothing here does input or output."""
