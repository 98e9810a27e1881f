"""Figures as they print, in Markdown: table cells, and what rulings have corrected."""

from typing import Any, NamedTuple

from cerb.rules.expr.kinds import one_or_more, show
from cerb.rules.expr.wording import formatted
from cerb.rules.model.data import Column, Correction
from cerb.rules.model.rules import Rules
from cerb.rules.model.varying import Condition
from cerb.rules.select.lookups import RowData, referred_row
from cerb.rules.select.view import View


class Corrected(NamedTuple):
    """A figure as published, and as ruled."""

    row: str  # empty for a value
    label: str
    published: str
    ours: str


def printed_cell(view: View, column: Column, figure: Any) -> str:
    """A figure in its column's format; where that refers to rows, their names."""
    if column.refers and figure is not None:
        names = (referred_row(view, column, name).name for name in one_or_more(figure))
        figure = tuple(names) or None
    text = formatted(figure, column.format)
    return text.replace("-", "–") if column.roll else text


def needs_of(rules: Rules, fix: Correction) -> Condition:
    """When a selection has the figure."""
    if value := rules.values.get(fix.path):
        return value.when
    table_id, row_id, column_id = fix.path.split(".")
    table = rules.tables[table_id]
    return table.when + table.rows[row_id].when + table.columns[column_id].when


def corrected(view: View, fix: Correction) -> Corrected | None:
    """None if this selection doesn't have the figure."""
    if not view.meets(needs_of(view.rules, fix)):
        return None
    if value := view.rules.values.get(fix.path):
        both = (formatted(view.resolve(f, {}), value.format) for f in (fix.published, fix.ours))
        return Corrected("", value.label or value.id.replace("_", " "), *both)
    table_id, row_id, column_id = fix.path.split(".")
    table = view.rules.tables[table_id]
    row, column = RowData(view, table, table.rows[row_id]), table.columns[column_id]
    names = view.names_in(table, row.row, column)
    published, ours = (view.resolve(figure, names) for figure in (fix.published, fix.ours))
    was = _as_published(view, column, published)
    return Corrected(row.name, column.title, was, printed_cell(view, column, ours))


def _as_published(view: View, column: Column, figure: Any) -> str:
    """A published name may be no row's: that can be the very fault."""
    tables = [view.rules.tables[name] for name in column.refers if name in view.rules.tables]
    names = one_or_more(figure) if tables else ()
    if all(any(name in table.rows for table in tables) for name in names):
        return printed_cell(view, column, figure)
    return show(tuple(show(name).replace("_", " ") for name in names))
