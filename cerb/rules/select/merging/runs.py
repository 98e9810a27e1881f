"""Running ordinary code for all selections: once for each combination of the answers it gets."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from cerb import limits
from cerb.diagnostics import CerbError, Diagnostic
from cerb.rules.expr.kinds import Function
from cerb.rules.model.data import Figure
from cerb.rules.model.rules import Rules
from cerb.rules.model.varying import BOOK, Varying
from cerb.rules.select.merging.decisions import Decisions, Node, TooLarge
from cerb.rules.select.merging.selections import Selections
from cerb.rules.select.trace import Trace
from cerb.rules.select.view import Names, View

Parts = tuple[Node, ...]
"""A diagram for each place in a list. Its results are `(item,)`, or `()` where it has none."""
_STEPS_PER_RUN = 6


@dataclass(frozen=True)
class Failure:
    """The result of a run that raised."""

    diagnostics: tuple[Diagnostic, ...]


class Answer(NamedTuple):
    """What a leaf holds: a result, and the highest layer that was read for it."""

    result: Any
    rank: int = BOOK


class _Waiting(Exception):
    """A run has come to a question with several answers."""

    def __init__(self, question: Node) -> None:
        self.question = question


def identity(result: Any) -> Hashable:
    """Equal for results that nothing can tell apart, which 1, 1.0 and yes are not."""
    if isinstance(result, tuple):
        return tuple(map(identity, result))
    if type(result) is int or isinstance(result, str):
        return result
    if isinstance(result, bool | Fraction):
        return None, type(result).__name__, str(result)
    return (Function, result.name) if isinstance(result, Function) else result


class Runner(View):
    """A view whose questions are diagrams. Each run follows one leaf of every one that it asks."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, self._ask_option)
        self.store = Decisions()
        self.selections = Selections(rules, self.store)
        self.lazy = False  # whether this run can take a list or text that is still in parts
        self._answers: dict[Node, Node] = {}
        self._inherited = 0  # steps that this run would have taken, had nothing been remembered
        self._remembered: dict[Hashable, tuple[Any, int]] = {}
        self._too_large: set[Hashable] = set()

    def _called(self, figures: Varying[Figure], names: Names) -> Any:
        return self._work_out(figures, names)  # a trace doesn't hold which diagrams were asked

    def constant(self, result: Any, rank: int = BOOK) -> Node:
        """The diagram of one result."""
        return self.store.leaf(Answer(result, rank), (identity(result), rank))

    def result(self, leaf: Node) -> Any:
        """What a leaf holds."""
        return self.store.values[leaf].result

    def results(self, node: Node) -> list[Any]:
        """Every result that a diagram has."""
        return [self.result(leaf) for leaf in self.store.survey(node).leaves]

    def changed(self, node: Node, change: Callable[[Any], Any]) -> Node:
        """A diagram with a function, which asks nothing, applied to each result."""
        return self.store.relabel(node, lambda leaf: self.constant(change(self.result(leaf))))

    def rank_of(self, trace: Trace) -> int:
        """All that is kept of what a run read."""
        return trace.rank()

    def _ask_option(self, option: str) -> bool:
        level = self.selections.level(option)
        return bool(self.ask(self.store.fork(level, self.constant(False), self.constant(True))))

    def ask(self, question: Node) -> Any:
        """The diagram's result in the selections that this run stands for."""
        self.store.allowed -= 1
        leaf = question if question in self.store.values else self._answers.get(question)
        if leaf is None:
            raise _Waiting(question)
        result, rank = self.store.values[leaf]
        self._trace.floor = max(self._trace.floor, rank)
        if isinstance(result, Failure):
            raise CerbError(*result.diagnostics)
        return result

    def once(self, key: Hashable, work: Callable[[], Any], reads_figures: bool = True) -> Any:
        """Remember work that asks nothing in this run. Its steps count every time."""
        if reads_figures:  # whether they go in a circle depends on which formulas led here
            key = key, *self._working_on
        if key in self._too_large:
            raise TooLarge
        if key in self._remembered:
            found, steps = self._remembered[key]
            self._inherit(steps)
            return found
        before, allowed = self._inherited, self.store.allowed
        try:
            found = work()
        except TooLarge:
            if allowed > limits.MERGING_STEPS // 2:
                self._too_large.add(key)
            raise
        self._remembered[key] = found, self._inherited - before
        return found

    def _inherit(self, steps: int) -> None:
        """The steps are those of the costliest selection, so too many prove no fault."""
        self._inherited += steps
        self.library.budget.spent += steps
        if self.library.budget.spent > self.library.budget.allowed:
            raise TooLarge

    def shared(self, key: Hashable, part: Callable[[], Any], lazy: bool = False) -> Any:
        """The result of a part, with all the ways in which it can come about taken as one."""
        return self.ask(self.once(key, lambda: self.merged(part, lazy)))

    def merged(self, part: Callable[[], Any], lazy: bool = False) -> Node:
        """The diagram of what a part gives or raises."""
        store, budget = self.store, self.library.budget
        outer = self.lazy, self._answers, self._inherited, self._trace, budget.spent, budget.allowed
        waiting: dict[Node, tuple[Node, dict[Node, Node]]] = {}
        most_steps = 0

        def run(answers: dict[Node, Node]) -> Node:
            nonlocal most_steps
            self.lazy, self._answers, self._inherited, self._trace = lazy, answers, 0, Trace()
            budget.spent, budget.allowed = 0, limits.STEPS
            try:
                leaf = self.constant(part(), self.rank_of(self._trace))
            except CerbError as error:
                leaf = self.constant(Failure(error.diagnostics), self.rank_of(self._trace))
            except _Waiting as stop:
                leaf = store.leaf(None, object())
                waiting[leaf] = stop.question, answers
            most_steps = max(most_steps, budget.spent)
            store.spend(_STEPS_PER_RUN + budget.spent - self._inherited)
            return leaf

        def after(leaf: Node, answer: Node) -> Node:
            return run({**waiting[leaf][1], question: answer})

        def go_on(leaf: Node, answer: Node) -> Node | None:
            if leaf not in waiting or waiting[leaf][0] != question:
                return leaf
            return after(leaf, answer) if answer in store.values else None

        try:
            node = run({})
            while waiting and (stopped := [n for n in store.survey(node).leaves if n in waiting]):
                question = waiting[stopped[0]][0]
                if node in store.values:
                    node = store.relabel(question, partial(after, node))
                else:
                    node = self.selections.pruned(store.combine(node, question, go_on))
        finally:
            self.lazy, self._answers, self._inherited, self._trace = outer[:4]
            budget.spent, budget.allowed = outer[4:]
        self._inherit(most_steps)
        return node

    def outcomes(self, part: Callable[[], Any], lazy: bool = False) -> Node:
        """`merged`, for a whole task: which layers were read no longer keeps results apart."""

        def unranked() -> Any:
            try:
                return part()
            finally:
                self._trace = Trace()

        self.library.budget.renew()
        return self.merged(unranked, lazy)

    def gather(
        self, key: Hashable, places: Iterable[Callable[[], tuple[Any, ...]]], lazy: bool = False
    ) -> Parts:
        """Work out each place of a list on its own. Raises as the first that fails would."""

        def work() -> tuple[Parts, Node]:
            found = [self.merged(place, lazy) for place in places]
            sound = (self.changed(n, lambda r: () if isinstance(r, Failure) else r) for n in found)
            return tuple(sound), self._side_effects(found)

        parts, side_effects = self.once(key, work)
        self.ask(side_effects)
        return tuple(part for part in parts if part != self.constant(()))

    def _side_effects(self, parts: list[Node]) -> Node:
        """The first failure among the parts, or else the highest layer that they read."""
        store, quiet = self.store, self.constant(None)

        def effect(position: int, leaf: Node) -> Node:
            result, rank = store.values[leaf]
            if isinstance(result, Failure):
                return self.constant((0, position, leaf))
            return self.constant((1, -rank, self.constant(None, rank))) if rank > BOOK else quiet

        def add(first: Any, leaf: Node) -> Any:
            return first if leaf == quiet else min(first, self.result(leaf))

        effects = [store.relabel(p, lambda leaf: effect(n, leaf)) for n, p in enumerate(parts)]  # noqa: B023
        return self.selections.pruned(
            store.fold(effects, add, (2, 0, quiet), lambda first: first[2])
        )
