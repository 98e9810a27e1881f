"""Faults as data: what is wrong, where, and how to mend it."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from cerb.codes import CODES, Severity


@dataclass(eq=False)
class Source:
    """A file as it was when it was read."""

    path: Path
    text: str = field(default="", repr=False)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def cell_at(self, line: int, column: int) -> str:
        """In a spreadsheet's file, the row and column as the spreadsheet shows them."""
        return ""

    @property
    def name(self) -> str:
        """The path as the user would type it."""
        path, here = self.path.absolute(), Path.cwd()
        return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


class Place(NamedTuple):
    """A stretch of a file. Lines and columns count from 1."""

    source: Source
    line: int = 1
    column: int = 1
    end_line: int = 0
    end_column: int = 0

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"

    def contains(self, other: Place) -> bool:
        start, end = (self.line, self.column), (self.end_line, self.end_column)
        return other.source is self.source and start <= (other.line, other.column) < end

    def of(self, fragment: str) -> Place:
        """Where `fragment` starts within this stretch; failing that, the stretch itself."""
        for needle in (fragment, *fragment.split()[:1]):
            for number in range(self.line, max(self.line, self.end_line) + 1):
                start = self.column - 1 if number == self.line else 0
                if (found := self.source.line(number).find(needle, start)) >= 0:
                    return Place(self.source, number, found + 1)
        return self


class Text(str):
    """A string that remembers where it was written."""

    __slots__ = ("place",)
    place: Place

    @classmethod
    def at(cls, text: str, place: Place) -> Text:
        located = cls(text)
        located.place = place
        return located

    def reworded(self, words: str) -> Text:
        """Other words of the same kind, from the same place."""
        other = self.at(words, self.place)
        getattr(other, "__dict__", {}).update(getattr(self, "__dict__", {}))
        return other


def place_of(text: str, fragment: str = "") -> Place | None:
    """Where a string, or a fragment of it, was written, if it came from a file."""
    if not isinstance(text, Text):
        return None
    return text.place.of(fragment) if fragment else text.place


@dataclass(frozen=True)
class Diagnostic:
    """One fault. `selection` is the options on in a smallest book that shows it."""

    code: str
    message: str
    place: Place | None = None
    hint: str = ""
    related: Place | None = None
    subject: str = ""
    selection: tuple[str, ...] | None = None
    flags: str = ""

    @property
    def severity(self) -> Severity:
        return CODES[self.code].severity

    @property
    def file(self) -> str | None:
        return self.place.source.name if self.place else None

    @property
    def line(self) -> int | None:
        return self.place.line if self.place else None

    @property
    def column(self) -> int | None:
        return self.place.column if self.place else None

    @property
    def full_message(self) -> str:
        """The message, after the spreadsheet's cell if it is about one."""
        cell = self.place and self.place.source.cell_at(self.place.line, self.place.column)
        return f"{cell}: {self.message}" if cell else self.message

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        return f"{where}{self.severity}[{self.code}]: {self.full_message}"


class CerbError(Exception):
    """Faults in the rules, the selection or the build; see `diagnostics`."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(f"{fault} {fault.hint}".rstrip() for fault in self.diagnostics)


def fault(code: str, message: str, place: Place | None = None, hint: str = "") -> CerbError:
    """An error of one diagnostic, ready to raise."""
    return CerbError(Diagnostic(code, message, place, hint))


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known name that is most like this word, if any is much like it."""
    from difflib import get_close_matches

    word, names = word[:100].lower(), tuple(known)
    likely = _neighbours(word, names) if len(names) > 500 else names
    return next(iter(get_close_matches(word, likely, n=1)), None)


def _neighbours(word: str, names: tuple[str, ...]) -> set[str]:
    """The names that start or end most like the word: difflib is too slow to try thousands."""
    found: set[str] = set()
    for step in (1, -1):
        ordered = _in_order(names, step)
        at = bisect(ordered, word[::step])
        found.update(name[::step] for name in ordered[max(0, at - 50) : at + 50])
    return found


@lru_cache(maxsize=8)
def _in_order(names: tuple[str, ...], step: int) -> list[str]:
    return sorted(name[::step] for name in names)


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for a name that isn't among the known ones."""
    names = list(known)
    if match := closest(word, names):
        return f"Did you mean '{match}'?"
    if 0 < len(names) <= 16:
        return f"Use one of: {', '.join(names)}."
    return "Check the spelling, or declare it."


def unknown(kind: str, name: str, known: Iterable[str], code: str = "unknown-id") -> Diagnostic:
    message = f"There is no {kind} '{name}'."
    return Diagnostic(code, message, place_of(name), suggest(name, known), subject=name)
