"""Work on other cores. Typst works outside Python's lock, so threads are enough for it.

Where there are no threads, as in a browser, each piece of work waits until its result is wanted.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import Protocol, TypeVar

T = TypeVar("T")
_MOST_THREADS = 4  # beyond that, they would only queue for Python's lock


class Starter(Protocol):
    def __call__(self, work: Callable[[], T]) -> Callable[[], T]:
        """Start the work, and give what waits for its result."""


@contextmanager
def in_threads() -> Iterator[Starter]:
    """Leaving waits for the work that has begun, and cancels the rest."""
    pool = ThreadPoolExecutor(min((os.cpu_count() or 1) + 1, _MOST_THREADS))

    def start(work: Callable[[], T]) -> Callable[[], T]:
        try:
            return pool.submit(copy_context().run, work).result  # the context has the language
        except RuntimeError:
            return work

    try:
        yield start
    finally:
        pool.shutdown(cancel_futures=True)


def side_by_side(works: Iterable[Callable[[], T]]) -> list[T]:
    """Their results, in order. Of several errors, the first in that order is raised."""
    with in_threads() as start:
        return [result() for result in [start(work) for work in works]]
