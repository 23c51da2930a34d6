"""Keeping compiled kernels on disk."""

import hashlib
import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from numba.core import caching


class _CheckedFiles(caching.IndexDataCacheFile):  # type: ignore[misc]
    """A kernel's files, where one that is damaged counts as missing."""

    def save(self, key: Any, data: Any) -> None:
        code = self._dump(data)
        # A full disk only means compiling again next time.
        with suppress(OSError):
            super().save(key, (self._digest(code), code))

    def load(self, key: Any) -> Any:
        # Unpickling damaged bytes can raise anything, and damaged machine code would crash.
        with suppress(Exception):
            digest, code = super().load(key)
            if digest == self._digest(code):
                return pickle.loads(code)
        return None

    def _load_index(self) -> Any:
        with suppress(Exception):
            return super()._load_index()
        return {}

    def _digest(self, code: bytes) -> bytes:
        # The index is saved first, so it may name a file that an older source left.
        return hashlib.blake2b(self._source_stamp + code).digest()


def cache_for(function: Callable[..., Any], stamp: bytes) -> Any:
    """It gives back only what was saved whole, and under the same stamp."""
    try:
        cache = caching.FunctionCache(function)
    except RuntimeError as error:
        if "no locator available" not in str(error):
            raise
        # As in a read-only install. Each process then compiles afresh.
        return caching.NullCache()
    cache._cache_file = _CheckedFiles(cache.cache_path, cache._impl.filename_base, stamp)
    return cache
