"""Every outcome of some part of the book, over all valid selections.

The part is worked out again and again, branching at each option that it asks about, so the cost
depends on the options that can reach it and not on how many the book has.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from cerb import limits
from cerb.diagnostics import CerbError, Diagnostic
from cerb.rules.model.options import OptionGraph
from cerb.rules.model.rules import Rules
from cerb.rules.model.varying import Condition, Switch
from cerb.rules.select.view import View

T = TypeVar("T")


@dataclass(slots=True)
class Case(Generic[T]):
    """The outcome in every valid selection that meets `when`. No two cases overlap."""

    when: Condition
    outcome: T | CerbError


class TooManyCases(CerbError):
    """More combinations of options reach a part than can be followed."""

    def __init__(self, *_: object) -> None:
        message = "Too many combinations of options reach this to prove it for all of them."
        hint = "Split it into parts that each read fewer values, or narrow it with 'when'."
        super().__init__(Diagnostic("not-proved", message, hint=hint))


def explore(
    rules: Rules, part: Callable[[View], T], given: Condition = (), steps: int | None = None
) -> Iterator[Case[T]]:
    """Cover all valid selections that meet `given`, in at most so many expression steps."""
    pending = [given] if rules.graph.possible(given) else []
    cases = spent = 0
    while pending:
        branch = _Branch(rules.graph, pending.pop(), pending)
        view = View(rules, branch.is_on)
        outcome: T | CerbError
        try:
            outcome = part(view)
        except CerbError as error:
            if error.diagnostics[0].code == "over-limit":
                raise
            outcome = error
        yield Case(tuple(branch.path), outcome)
        cases, spent = cases + 1, spent + view.library.budget.spent
        if pending and (cases >= limits.COMBINATIONS or spent > (steps or spent)):
            raise TooManyCases


class Shortcut:
    """For exploring thousands of small parts. Most ask nothing that their condition leaves open,
    and one view serves all of those."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._views: dict[Condition, View] = {}

    def only_case(self, part: Callable[[View], T], given: Condition) -> Case[T] | None:
        """None if the part must be explored: it branches or fails, or no selection is `given`."""
        if not (view := self._views.get(given)):
            if not self.rules.graph.possible(given):
                return None
            branch = _Branch(self.rules.graph, given, [])
            view = self._views[given] = View(self.rules, branch.is_surely_on)
        try:
            return Case(given, part(view))
        except (_Open, CerbError):
            return None


class _Open(BaseException):
    """Either answer is possible. No part may catch this, as it may a fault."""


class _Branch:
    """Answers "off" wherever it has the choice, and leaves "on" for later."""

    def __init__(self, graph: OptionGraph, path: Condition, pending: list[Condition]) -> None:
        self.graph, self.path, self.pending = graph, list(path), pending
        self.on = graph.least(path) or frozenset()
        self.off = {option for option, on in path if not on}

    def is_on(self, option: str) -> bool:
        if option in self.on or option in self.off:
            return option in self.on
        if self._may_be_on(option):
            self.pending.append((*self.path, Switch(option)))
            self.path.append(Switch(option, on=False))
        self.off.add(option)
        return False

    def is_surely_on(self, option: str) -> bool:
        """The same, for a branch that is never to fork."""
        if option not in self.on and option not in self.off and self._may_be_on(option):
            raise _Open
        return option in self.on

    def _may_be_on(self, option: str) -> bool:
        brings, rules_out = self.graph.brings(option), self.graph.rules_out(option)
        return brings.isdisjoint(self.off) and rules_out.isdisjoint(self.on | brings)
