"""Keeping the garbage collector's pauses out of play, and handing freed memory back."""

import ctypes
import gc
import platform

# The collector's thresholds, youngest first. Small young collections are short, and a full collection comes
# unasked only when one scene has never stood still for about as long as two hundred games take.
_THRESHOLDS = 700, 2, 4000
_FULL_COLLECTION_DUE = 20  # The number of collections of the middle generation after which a full one is due.


def settle() -> None:
    """Exempt all that is loaded from collection, and put off full collections until `tidy` is called."""
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)


def tidy() -> None:
    """Make a full collection if one is due. Call this only while the screen stands still."""
    if gc.get_count()[2] >= _FULL_COLLECTION_DUE:
        gc.collect()
        if platform.libc_ver()[0] == "glibc":
            # glibc keeps the holes that freed pictures leave, which grow to some 40 MB over an evening.
            ctypes.CDLL(None).malloc_trim(0)
