"""The small parts that rules, entries and sheets are made of.

A field made with `fact()` is not for printing: it says where the words came from. Every other
field is shown, and `walk` goes through just those.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from functools import cache
from typing import Any

from cerb.document.gates import ALWAYS, Gate
from cerb.document.text import NOTHING, Rich, wrapped
from cerb.rules.model.diagram import Diagram
from cerb.rules.model.options import Option, are_expansions

NOT_WORDS = ("anchor", "icon", "icons", "emblem", "image", "kind", "colour", "template")
"""Shown fields that hold a name for the renderer, and no words for the reader."""


def fact(default: Any = MISSING, compare: bool = True) -> Any:
    """A field that renderers may consult, but that holds no words of its own."""
    return field(default=default, compare=compare, metadata={"fact": True})


@cache
def shown_fields(kind: type) -> tuple[str, ...]:
    """The names of a part's fields that aren't facts."""
    declared = fields(kind) if is_dataclass(kind) else ()
    return tuple(f.name for f in declared if "fact" not in f.metadata)


def shown_values(part: object) -> list[Any]:
    """What those fields hold. Anything that is no part has none."""
    kind: type = type(part)
    return [getattr(part, name) for name in shown_fields(kind)]


def walk(part: object) -> Iterator[object]:
    """The part and all that it shows, in the order of their fields."""
    yield part
    if isinstance(part, tuple | list):
        for item in part:
            yield from walk(item)
    elif not isinstance(part, Rich):
        for value in shown_values(part):
            yield from walk(value)


class Titled:
    """For parts that have a `heading`."""

    __slots__ = ()
    heading: Rich

    @property
    def title(self) -> str:
        """The heading as plain text, for bookmarks, running heads and links."""
        return self.heading.name


@dataclass(frozen=True, slots=True)
class RuleLink:
    id: str
    number: str
    title: str

    @property
    def ref(self) -> Rich:
        """Its number, as a reference."""
        return wrapped("ref", self.number, f"rule-{self.id}")


@dataclass(frozen=True, slots=True)
class Badge:
    """An edition that has a wording."""

    label: str
    name: str = fact()
    gate: Gate = fact(ALWAYS)


@dataclass(frozen=True, slots=True)
class Note:
    """A labelled line or paragraph that goes with something else. Its kind only sets its look."""

    kind: str
    text: Rich
    label: str = ""
    gate: Gate = fact(ALWAYS)
    for_choosing: bool = fact(False)  # it speaks of house rules that a seamless book doesn't have
    options: tuple[Option, ...] = fact(())  # those that a mark or an optional part is for

    @property
    def is_for_expansions(self) -> bool:
        return are_expansions(self.options)


@dataclass(frozen=True, slots=True)
class Picture:
    caption: Rich
    diagram: Diagram = fact()
    gate: Gate = fact(ALWAYS)


@dataclass(frozen=True, slots=True)
class Change:
    """A labelled figure, or some odds, before and after."""

    label: str
    before: Rich
    after: Rich
    gate: Gate = fact(ALWAYS)  # the picker's books of which it is true


@dataclass(frozen=True, slots=True)
class CellView:
    text: Rich
    marked: bool = field(default=False, compare=False)  # a chosen house rule changed it
    was: Rich | None = fact(None)  # in a sidebar, what it replaces; `text` then tells of both
    cases: tuple[tuple[str, CellView], ...] = fact((), compare=False)  # for the picker


@dataclass(frozen=True, slots=True)
class ColumnView(Titled):
    id: str = fact()
    heading: Rich = NOTHING
    numeric: bool = field(default=False, compare=False)  # short figures, best centred
    gate: Gate = fact(ALWAYS)


@dataclass(frozen=True, slots=True)
class RowView:
    id: str = fact()
    cells: tuple[CellView, ...] = ()  # the first names the row
    gate: Gate = fact(ALWAYS)


@dataclass(frozen=True, slots=True)
class TableView(Titled):
    id: str = fact()
    heading: Rich = NOTHING
    wide: bool = False
    columns: tuple[ColumnView, ...] = ()
    rows: tuple[RowView, ...] = ()
    gate: Gate = fact(ALWAYS)
