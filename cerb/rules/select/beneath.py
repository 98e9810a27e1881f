"""Reading the rules as they were before a layer, to tell which layers really changed something."""

from collections.abc import Callable, Collection
from itertools import pairwise
from typing import TypeVar

from cerb.diagnostics import CerbError
from cerb.rules.model.clauses import Clause, Wording
from cerb.rules.model.data import Row, Table
from cerb.rules.model.layers import Layer
from cerb.rules.model.varying import BOOK, Condition, Variant, Varying
from cerb.rules.select.lookups import RowData
from cerb.rules.select.trace import Trace
from cerb.rules.select.view import View

T = TypeVar("T")


def changed_by(view: View, trace: Trace, read: Callable[[View], object]) -> tuple[Layer, ...]:
    """The layers without which what was traced would read otherwise.

    What comes with a layer's own option is that option's doing, and a renaming is nobody's.
    """
    read_from = trace.ranks() if view.rules.layers else ()
    layers = [layer for layer in view.rules.layers if layer.rank in read_from]
    if not (layers and view.is_one_book):
        return tuple(layers)
    ranks = [BOOK + 1, *(layer.rank for layer in layers[1:]), view.rules.layers[-1].rank + 1]
    readings = [_Beneath(view, rank).attempt(read) for rank in ranks]
    if readings[0] == readings[-1]:
        return ()
    steps = zip(layers, pairwise(readings), strict=True)
    return tuple(layer for layer, (before, after) in steps if before != after)


class _Beneath(View):
    """The same selection, less what the layers from `rank` up do without being asked."""

    def __init__(self, view: View, rank: int) -> None:
        super().__init__(view.rules, view._is_on)
        self._rank, self._known_elsewhere, self.is_one_book = rank, {}, True
        self._calls, self.wider_book = {}, view.wider_book
        self.name_of = View(view.rules, view._is_on).name_of  # type: ignore[method-assign]

    def attempt(self, read: Callable[[View], object]) -> object:
        try:
            return read(self)
        except CerbError:  # it needs something that isn't there yet
            return None

    def _lacks(self, rank: int, when: Condition, owner: int = BOOK) -> bool:
        """A part that is declared along with its `owner` is no change to that."""
        needed = (self.rules.options[option] for option, on in when if on)
        is_chosen = any(option.rank >= rank and not option.default for option in needed)
        return rank >= self._rank and rank > owner and not is_chosen

    def _lacks_row(self, table: Table, row: Row) -> bool:
        return self._lacks(row.rank, table.when + row.when, self.rules.rank_at(table.place))

    def _ranked(self, varying: Varying[T]) -> list[Variant[T]]:
        owner = varying.base.rank
        return [v for v in super()._ranked(varying) if not self._lacks(v.rank, v.when, owner)]

    def wording(self, clause: Clause) -> Wording | None:
        is_new = self._lacks(clause.wordings.base.rank, clause.scope)
        return None if is_new else super().wording(clause)

    def rows(self, table: Table, among: Collection[Row] | None = None) -> list[RowData]:
        return [row for row in super().rows(table, among) if not self._lacks_row(table, row.row)]

    def cell(self, table: Table, row: Row, column: str) -> object:
        has_new_default = self._lacks(row.cells[column].base.rank, (), row.rank)
        if has_new_default or self._lacks_row(table, row):
            return None
        return super().cell(table, row, column)
