"""Work on other cores. Typst works outside Python's lock, so threads are enough for it.

Where there are no threads, as in a browser, each piece of work waits until its result is wanted.
"""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import Protocol, TypeVar

T = TypeVar("T")
_MOST_THREADS = 4  # beyond that, they would only queue for Python's lock


class Starter(Protocol):
    def __call__(self, work: Callable[[], T]) -> Callable[[], T]:
        """Start the work, and give what waits for its result."""


def when_wanted(work: Callable[[], T]) -> Callable[[], T]:
    """The `Starter` that uses no thread."""
    return work


def spare_threads() -> int:
    """How many suit small documents."""
    return min(os.cpu_count() or 1, _MOST_THREADS)


@contextmanager
def in_threads(count: int) -> Iterator[Starter]:
    """Leaving waits for the work that has begun, and cancels the rest."""
    pool = ThreadPoolExecutor(count)

    def start(work: Callable[[], T]) -> Callable[[], T]:
        try:
            return pool.submit(copy_context().run, work).result  # the context has the language
        except RuntimeError:
            return work

    try:
        yield start
    finally:
        pool.shutdown(cancel_futures=True)
