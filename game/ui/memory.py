"""Keeping the process as small as what it holds. Of the usual allocators only glibc's needs telling."""

import ctypes
import sys
from functools import cache

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE = 3 * 2**20


def release() -> None:
    """Hand freed memory back to the system."""
    if glibc := _glibc():
        glibc.malloc_trim(0)


@cache
def _glibc() -> ctypes.CDLL | None:
    if sys.platform != "linux" or not hasattr(library := ctypes.CDLL(None), "malloc_trim"):
        return None
    library.mallopt(_M_MMAP_THRESHOLD, _LARGE)  # Or it learns to hoard blocks as large as a screen.
    library.mallopt(_M_ARENA_MAX, 1)
    return library
