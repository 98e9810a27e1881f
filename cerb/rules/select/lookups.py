"""Tables and rows as expressions see them under a selection."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cerb.diagnostics import CerbError, Diagnostic, Place
from cerb.rules.expr.kinds import Lookup, misuse, one_or_more, show
from cerb.rules.expr.library import named
from cerb.rules.model.data import Column, Row, Table
from cerb.rules.model.varying import BOOK, Condition, spell

if TYPE_CHECKING:
    from cerb.rules.select.view import View


def left_out(what: str, when: Condition, declared: Place | None, advice: str = "") -> CerbError:
    hint = f"Give this the same 'when', or add a variant that does without it. {advice}".strip()
    if when:
        hint = f"It exists only with 'when: {spell(when)}'. {hint}"
    message = f"This refers to {what}, which some selections leave out."
    return CerbError(Diagnostic("left-out", message, None, hint, declared))


@dataclass(unsafe_hash=True)  # never changed, but a frozen one is slow to make
class TableData(Lookup):
    view: View
    table: Table

    def __str__(self) -> str:
        return f"the table {self.table.id}"

    def field(self, key: str) -> RowData:
        row: Row = named(f"row in '{self.table.id}' called", key, self.table.rows)
        if not self.view.holds(row.when):
            raise left_out(f"the row '{self.table.id}.{key}'", row.when, row.place)
        return RowData(self.view, self.table, row)

    def has(self, key: Any) -> bool:
        row = self.table.rows.get(key.row.id if isinstance(key, RowData) else show(key))
        return row is not None and self.view.holds(row.when)

    def members(self) -> tuple[RowData, ...]:
        return tuple(self.view.rows(self.table))


@dataclass(unsafe_hash=True)  # never changed, but a frozen one is slow to make
class RowData(Lookup):
    view: View
    table: Table
    row: Row

    def __str__(self) -> str:
        return f"the row {self.table.id}.{self.row.id}"

    def field(self, key: str) -> Any:
        if key == "id" and key not in self.table.columns:
            return str(self.row.id)
        column: Column = named(f"column in '{self.table.id}' called", key, self.table.columns)
        if not self.view.holds(column.when):
            raise left_out(f"the column '{key}' of '{self.table.id}'", column.when, column.place)
        return self.view.cell(self.table, self.row, key)

    def has(self, key: Any) -> bool:
        return key in self.table.columns and self.view.holds(self.table.columns[key].when)

    def get(self, column: str) -> Any:
        """A cell, or None if the table has no such column in this selection."""
        return self.field(column) if self.has(column) else None

    def members(self) -> tuple[Any, ...]:
        raise misuse(f"{str(self).capitalize()} is no list.", "Name one of its columns.")

    def referred(self, key: str) -> Any:
        names = self.field(key)
        if not (column := self.table.columns.get(key)) or not column.refers:
            return super().referred(key)
        rows = tuple(referred_row(self.view, column, name) for name in one_or_more(names))
        return rows if isinstance(names, tuple) else next(iter(rows), None)

    @property
    def name(self) -> str:
        """The row's first cell, as Markdown."""
        return show(self.view.cell(self.table, self.row, next(iter(self.table.columns))))


def referred_row(view: View, column: Column, name: Any) -> RowData:
    """The row that a cell of a `refers` column names."""
    tables = [view.rules.tables[table] for table in column.refers if table in view.rules.tables]
    homes = [(table, table.rows[str(name)]) for table in tables if str(name) in table.rows]
    for table, row in homes:
        if view.holds(table.when + row.when):
            return RowData(view, table, row)
    for table, row in homes:
        # Whoever adds to an open table can't be asked to add to all that may stand in for it.
        if table.open and row.rank > BOOK and view.holds(row.when):
            return RowData(view, table, row)
    if not homes:
        kind = f"row in {' or '.join(map(repr, map(str, column.refers)))} called"
        named(kind, str(name), {row: row for table in tables for row in table.rows}, "unknown-row")
    table, row = homes[0]
    raise left_out(f"the row '{table.id}.{row.id}'", table.when + row.when, row.place)
