"""Keeping the garbage collector's pauses out of play, and handing freed memory back."""

import ctypes
import gc
import platform
import sys

# The collector's thresholds, youngest first. Small young collections are short, and a full collection comes
# unasked only when one scene has never stood still for about as long as two hundred games take.
_THRESHOLDS = 700, 2, 4000
_FULL_COLLECTION_DUE = 20  # The number of collections of the middle generation after which a full one is due.
_GLIBC = ctypes.CDLL(None) if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Let every thread reuse the memory that another has freed. Call this before any thread starts."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def settle() -> None:
    """Exempt all that is loaded from collection, and put off full collections until `tidy` is called."""
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
    hand_back()


def tidy() -> None:
    """Make a full collection if one is due. Call this only while the screen stands still."""
    if gc.get_count()[2] >= _FULL_COLLECTION_DUE:
        gc.collect()


def hand_back() -> None:
    """Return freed memory to the system. glibc would keep the holes that pictures leave: some 40 MB."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
