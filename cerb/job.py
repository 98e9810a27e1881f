"""What a renderer is given."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from cerb.book.compose import compose
from cerb.book.model import Book
from cerb.cache import Cache
from cerb.select.layers import Selection
from cerb.settings import Settings

Progress = Callable[[str], None]


@dataclass
class Job:
    selection: Selection
    settings: Settings
    cache: Cache
    progress: Progress

    @cached_property
    def book(self) -> Book:
        return compose(self.selection, self.settings.sidebars)
