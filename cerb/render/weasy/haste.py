"""Two habits of CPython's that slow a layout down, and the ways round them."""

import gc
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_STACK_SLOTS = 2**16  # just over a power of two with the frame's own, so as much again is spare


def hastened(work: Callable[[], T]) -> T:
    """Layout makes millions of objects, and looking through them again and again is slow."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _on_a_roomy_stack(work)
    finally:
        if collecting:
            gc.enable()


def _on_a_roomy_stack(work: Callable[[], T]) -> T:
    """CPython takes its stack from the system 16 kB at a time, and gives each piece straight back.

    Layout recurses over such an edge some 100,000 times. This frame asks for one large piece.
    """
    return work()


_on_a_roomy_stack.__code__ = _on_a_roomy_stack.__code__.replace(co_stacksize=_STACK_SLOTS)
