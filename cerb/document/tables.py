"""One table, filled in. For the picker it has every row and column that some book has."""

from dataclasses import replace

from cerb.document.markup import convert
from cerb.document.parts import CellView, ColumnView, RowView, TableView
from cerb.document.scope import Scope
from cerb.document.text import NOTHING, Rich
from cerb.rules.model.data import Column, Row, Table
from cerb.rules.select.beneath import changed_by
from cerb.rules.select.figures import printed_cell
from cerb.rules.select.lookups import RowData
from cerb.rules.select.view import View

_SHORT_CELL = 7  # letters


def read_table(scope: Scope, table: Table) -> TableView:
    """The table in a scope whose books all have it."""
    inside = scope.everywhere(table.when)
    printed = (column for column in table.columns.values() if not column.hidden)
    columns = [(column, where) for column in printed if (where := inside.within(column.when))]
    if scope.view:
        scope.view.rows(table)  # so that a trace knows of the rows themselves
    shown = tuple(column for column, _ in columns)
    rows = [
        _row(where, table, row, shown)
        for row in table.rows.values()
        if (where := inside.within(row.when))
    ]
    judged = [row for row in rows if row.gate.shown] or rows
    heads = tuple(
        ColumnView(
            column.id,
            where.passage(column.title, inline=True),
            bool(position or column.roll) and all(_is_short(r.cells[position]) for r in judged),
            where.gate,
        )
        for position, (column, where) in enumerate(columns)
    )
    heading = inside.passage(table.title, inline=True)
    return TableView(table.id, heading, table.wide, heads, tuple(rows), scope.gate)


def _row(scope: Scope, table: Table, row: Row, columns: tuple[Column, ...]) -> RowView:
    if scope.given or not scope.view:
        return RowView(row.id, tuple(_cell(scope, table, row, c) for c in columns), scope.gate)
    data = RowData(scope.view, table, row)

    def read() -> RowView:
        return RowView(row.id, tuple([read_cell(data, c) for c in columns]), scope.gate)

    return scope.view.recalled((row, columns), read)


def _is_short(cell: CellView) -> bool:
    return len(cell.text.plain) <= _SHORT_CELL


def _cell(scope: Scope, table: Table, row: Row, column: Column) -> CellView:
    def read(view: View) -> tuple[Rich, bool]:
        cell = read_cell(RowData(view, table, row), column)
        return cell.text, cell.marked

    now, others = scope.within(column.when).choice(read, (NOTHING, False))
    cell = CellView(*now)
    return replace(cell, cases=tuple((w, CellView(*o)) for w, o in others)) if others else cell


def read_cell(row: RowData, column: Column) -> CellView:
    """A cell, marked if a layer changed it. `marks` sees to what options change."""
    view = row.view
    if not view.rules.layers:
        return CellView(cell_text(view, column, view.cell(row.table, row.row, column.id)))
    with view.tracing() as trace:
        figure = view.cell(row.table, row.row, column.id)

    def read(other: View) -> Rich:
        return cell_text(other, column, other.cell(row.table, row.row, column.id))

    return CellView(cell_text(view, column, figure), bool(changed_by(view, trace, read)))


def cell_text(view: View, column: Column, figure: object) -> Rich:
    return convert(view, printed_cell(view, column, figure), inline=True)
