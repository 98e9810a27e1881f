"""A record of what some part of the book read. Sidebars and house-rule marks come from it."""

from __future__ import annotations

from typing import Any

from cerb.model.data import Row, Table
from cerb.model.varying import Condition, Variant, Varying


class Trace:
    __slots__ = ("asked", "figures", "gates", "rows", "winners")

    def __init__(self) -> None:
        self.asked: dict[str, bool] = {}  # each option asked about, in order
        self.gates: dict[Condition, bool] = {}  # each `when` asked, and whether it held
        self.winners: dict[Varying[Any], Variant[Any]] = {}
        self.rows: dict[Table, list[Row]] = {}  # each table read as a list
        self.figures: dict[Varying[Any], Any] = {}  # each value and cell, worked out

    def absorb(self, other: Trace) -> None:
        self.asked.update(other.asked)
        self.rows.update(other.rows)
        self.gates.update(other.gates)
        self.winners.update(other.winners)
        self.figures.update(other.figures)

    def deciders(self) -> set[str]:
        """The options that had a say in the result."""
        conditions = [*self.gates, *(winner.when for winner in self.winners.values())]
        return {option for condition in conditions for option, _ in condition}

    def has_own(self) -> bool:
        """Whether a group's own wording, figure or row was read."""
        own_rows = (row.own for rows in self.rows.values() for row in rows)
        return any(own_rows) or any(winner.own for winner in self.winners.values())
