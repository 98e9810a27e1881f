"""Keeping down what a very long book takes."""

import ctypes
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_LARGE_BLOCK = 128 * 1024  # bytes


def return_large_blocks() -> None:
    """Have glibc give each large block back once it is freed, from now on.

    Left to itself it soon keeps them, and each of Typst's tables leaves a hole whenever it doubles.
    """
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
