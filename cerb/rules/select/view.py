"""The rules as one selection sees them: which wording wins, and what each figure is."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sized
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

from cerb import limits
from cerb.diagnostics import CerbError, Diagnostic, fault, place_of
from cerb.language import speaking
from cerb.rules.expr.evaluate import Walker
from cerb.rules.expr.kinds import Budget, Function, Lookup, misuse, require_short, show
from cerb.rules.expr.library import Library, named
from cerb.rules.expr.syntax import parse
from cerb.rules.model.clauses import Clause, Target, Wording, ways_in
from cerb.rules.model.data import Column, Figure, Formula, Row, Table, Value
from cerb.rules.model.faq import Faq
from cerb.rules.model.naming import Name, Renaming
from cerb.rules.model.rules import Rules
from cerb.rules.model.translated import language_of
from cerb.rules.model.varying import Condition, Variant, Varying
from cerb.rules.pieces import EXPRESSION
from cerb.rules.select.calls import Call, Calls, are_plain
from cerb.rules.select.lookups import RowData, TableData, left_out
from cerb.rules.select.mentions import renamed
from cerb.rules.select.ties import same_result, tie
from cerb.rules.select.trace import Trace

T = TypeVar("T")
Names = Mapping[str, Any]
Worked = tuple[Any, Trace]

# A figure is the same in every selection that answers its questions alike, so views share them.
_WORKED_OUT: WeakKeyDictionary[Rules, dict[Varying[Figure], list[Worked]]] = WeakKeyDictionary()
_CALLED: WeakKeyDictionary[Rules, Calls] = WeakKeyDictionary()
_SHARED_PER_FIGURE = 32


class View:
    """Everything asks `is_on` and nothing else, which lets `explore` follow every branch."""

    def __init__(self, rules: Rules, is_on: Callable[[str], bool]) -> None:
        self.rules, self._is_on = rules, is_on
        self.library = Library(Budget(), rules.dice)
        self.memory: dict[Hashable, list[Worked]] = {}
        self.wider_book: Callable[[Target], View | None] | None = None  # see `home_of`
        self.is_one_book = False  # else `is_on` may branch
        self._trace = Trace()
        self._known: dict[Varying[Figure], Worked] = {}
        self._known_elsewhere = _WORKED_OUT.setdefault(rules, {})
        self._calls = _CALLED.setdefault(rules, {})
        self._working_on: list[str] = []

    @classmethod
    def of(cls, rules: Rules, on: frozenset[str]) -> View:
        view = cls(rules, on.__contains__)
        view.is_one_book = True
        return view

    @contextmanager
    def tracing(self) -> Iterator[Trace]:
        """Record what is read inside the block."""
        outer, self._trace = self._trace, Trace()
        try:
            yield self._trace
        finally:
            outer.absorb(self._trace)
            self._trace = outer

    def is_on(self, option: str) -> bool:
        on = self._trace.asked[option] = self._is_on(option)
        return on

    def meets(self, when: Condition) -> bool:
        return not when or all(self.is_on(option) == on for option, on in when)

    def holds(self, when: Condition) -> bool:
        """Whether something with this `when` exists. Unlike `meets`, it is traced."""
        if not when:
            return True
        holds = self._trace.gates[when] = self.meets(when)
        return holds

    def winner(self, varying: Varying[T]) -> Variant[T]:
        best = self._contest(varying) if varying.variants else varying.base
        self._trace.winners[varying] = best
        return best

    def _ranked(self, varying: Varying[T]) -> list[Variant[T]]:
        return self.rules.graph.ranked(varying)

    def _contest(self, varying: Varying[T], below: int | None = None) -> Variant[T]:
        graph, ranked = self.rules.graph, self._ranked(varying)
        if below is not None:
            ranked = [variant for variant in ranked if variant.rank < below]
        unbeaten: list[Variant[T]] = []
        for position, variant in enumerate(ranked):
            if unbeaten and all(same_result(unbeaten[0], rest) for rest in ranked[position:]):
                break
            if any(graph.beats(leader, variant) for leader in unbeaten):
                continue
            if not self.meets(variant.when):
                continue
            if unbeaten and not same_result(unbeaten[0], variant):
                clash = tie(varying, unbeaten[0], variant)
                waived = ((waiver.code, waiver.about) for waiver in self.rules.waivers)
                if (clash.code, clash.subject) not in waived:
                    raise CerbError(clash)
            unbeaten.append(variant)
        return unbeaten[0] if unbeaten else varying.base

    def wording(self, clause: Clause) -> Wording | None:
        """The clause's wording, or None if this selection leaves the clause out."""
        if not (self.meets(clause.section.when) and self.holds(clause.when)):
            return None
        if removal := next(filter(self.meets, clause.unless), None):
            for switch in removal:  # on record, as a way to get the rule back
                self.holds((switch.flipped(),))
        if removal is not None:
            return None
        winner = self.winner(clause.wordings)
        return None if winner.result.remove else self._completed(clause, winner)

    def _completed(self, clause: Clause, variant: Variant[Wording]) -> Wording:
        """A layer's wording, with what it keeps of the one that it replaces."""
        if not variant.result.kept:
            return variant.result
        below = self._contest(clause.wordings, below=variant.rank)
        below = clause.wordings.base if below.result.remove else below
        return _combined(variant.result, self._completed(clause, below))

    def has_rule(self, clause: Clause) -> bool:
        """Like `wording`, but asks as little as it can, and earns no sidebar."""
        if not self.meets(clause.scope) or any(map(self.meets, clause.unless)):
            return False
        removable = any(variant.result.remove for variant in clause.wordings.all())
        return not (removable and self._contest(clause.wordings).result.remove)

    def has(self, target: Target) -> bool:
        """A section or chapter is there while it has a rule left, or if it is an intro alone."""
        if isinstance(target, Clause):
            return self.has_rule(target)
        ways = ways_in(target)
        return any(self.has_rule(w) if isinstance(w, Clause) else self.meets(w) for w in ways)

    def home_of(self, target: Target) -> View | None:
        """The view that a pointer's target is printed under; None if the book lacks it.

        A book with sidebars prints more than any one selection has, and answers for itself.
        """
        if self.wider_book:
            return self.wider_book(target)
        return self if self.has(target) else None

    def untraced(self) -> View:
        """For what is only quoted: a house rule that changes that earns no sidebar or mark here."""
        view = View(self.rules, self.is_on)
        view.wider_book = self.wider_book
        return view

    def answers(self, faq: Faq) -> bool:
        """Whether this selection has the entry: its `when` holds, and one of its rules is left."""
        return self.meets(faq.when) and (not faq.about or any(map(self.has, self.rules.about(faq))))

    def rows(self, table: Table, among: Collection[Row] | None = None) -> list[RowData]:
        """The rows that this selection has: of the whole table, or among some of its rows."""
        among = table.rows.values() if among is None else among
        self.library.budget.spend(len(among) if self._working_on else 0)
        rows = [row for row in among if self.holds(row.when)]
        self._trace.rows[table] = rows
        return [RowData(self, table, row) for row in rows]

    def columns(self, table: Table) -> list[Column]:
        return [column for column in table.columns.values() if self.holds(column.when)]

    def cell(self, table: Table, row: Row, column: str) -> Any:
        return self._figure(row.cells[column], self.names_in(table, row, table.columns[column]))

    def names_in(self, table: Table, row: Row, column: Column) -> Names:
        """What a cell's formula calls its own row, and the row that its column is for."""
        names = {"row": RowData(self, table, row)}
        if column.of:
            source = self.rules.tables[column.for_each]
            names["column"] = RowData(self, source, source.rows[column.of])
        return names

    def name_of(self, renaming: Renaming) -> Name:
        """It isn't traced: a rule that only uses a name isn't changed by a new one."""
        if renaming.settled:
            return renaming.settled
        return self._contest(renaming.names).result

    def renamed(self, words: str) -> str:
        """Plain text, with the names that this selection has for terms and rows."""
        return renamed(self.rules.naming, words, self.name_of)

    def value(self, value: Value) -> Any:
        if not self.holds(value.when):
            raise left_out(f"the value '{value.id}'", value.when, value.place)
        if not value.args:
            return self._figure(value.figures, {})

        def call(*args: Any) -> Any:
            if len(args) != len(value.args):
                raise misuse(f"'{value.id}' takes ({', '.join(value.args)}).", "Give just those.")
            return self._called(value.figures, dict(zip(value.args, args, strict=True)))

        return Function(value.id, call)

    def _called(self, figures: Varying[Figure], names: Names) -> Any:
        """A call that is remembered still costs its steps, and is no way round a circle."""
        if not are_plain(args := tuple(names.values())):
            return self._work_out(figures, names)
        budget, calls = self.library.budget, self._calls.setdefault((figures, args), [])
        for call in calls:
            is_circle = any(read.name in self._working_on for read in call.trace.winners)
            if not is_circle and self._answers_alike(call.trace):
                budget.spend(call.steps)
                self._trace.absorb(call.trace)
                return call.result
        spent, known = budget.spent, len(self._known)
        with self.tracing() as trace:
            result = self._work_out(figures, names)
        is_typical = len(self._known) == known  # else it paid for figures that the next won't
        if is_typical and type(result) in (int, Fraction) and _may_share(calls, result, trace):
            calls.append(Call(result, trace, budget.spent - spent))
        return result

    @staticmethod
    def _is_stated(figures: Varying[Figure]) -> bool:
        figure = figures.base.result
        if isinstance(figure, str):
            return not figures.variants and "{{" not in figure
        return not (figures.variants or isinstance(figure, Formula | tuple))

    def _figure(self, figures: Varying[Figure], names: Names) -> Any:
        if self._is_stated(figures):
            result = self.winner(figures).result
        else:
            if figures not in self._known:
                shared = self._known_elsewhere.setdefault(figures, [])
                self._known[figures] = self._recall(shared, lambda: self._work_out(figures, names))
            result, trace = self._known[figures]
            self._trace.absorb(trace)
        self._trace.figures[figures] = result
        return result

    def recalled(self, key: Hashable, work: Callable[[], T]) -> T:
        """Do some work, unless a view with the same `memory` did, and got the same answers."""
        result, trace = self._recall(self.memory.setdefault(key, []), work)
        self._trace.absorb(trace)
        return cast(T, result)

    def _recall(self, shared: list[Worked], work: Callable[[], Any]) -> Worked:
        for worked in shared:
            if self._answers_alike(worked[1]):
                return worked
        with self.tracing() as trace:
            result = work()
        if _may_share(shared, result, trace):
            shared.append((result, trace))
        return result, trace

    def _answers_alike(self, trace: Trace) -> bool:
        """In the order first asked, so this asks nothing that working it out wouldn't."""
        return all(self._is_on(option) == on for option, on in trace.asked.items())

    def _work_out(self, figures: Varying[Figure], names: Names) -> Any:
        winner = self.winner(figures)
        if figures.name in self._working_on:
            circle = self._working_on[self._working_on.index(figures.name) :]
            message = f"Figures depend on each other: {' -> '.join([*circle, figures.name])}."
            raise fault("bad-expression", message, winner.place, "State one of them outright.")
        if len(self._working_on) > limits.FORMULA_DEPTH:
            message = f"Formulas call each other more than {limits.FORMULA_DEPTH} deep."
            raise fault("over-limit", message, winner.place, "State some figures outright.")
        self._start_on(figures.name)
        try:
            if not self.rules.is_translation:
                return self.resolve(winner.result, names)
            figure = winner.result.source if isinstance(winner.result, Formula) else winner.result
            with speaking(language_of(figure, self.rules.language)):
                return self.resolve(winner.result, names)
        finally:
            self._working_on.pop()

    def _start_on(self, name: str) -> None:
        if not self._working_on:
            self.library.budget.renew()
        self._working_on.append(name)

    def resolve(self, figure: Figure, names: Names) -> Any:
        """A figure with its formula worked out, or its text filled in."""
        if isinstance(figure, Formula):
            return self.evaluate(figure.source, names)
        if isinstance(figure, tuple):
            return tuple(self.resolve(item, names) for item in figure)
        return self.fill(figure, names) if isinstance(figure, str) else figure

    def evaluate(self, source: str, names: Names | None = None) -> Any:
        """The result of an expression. `names` are its locals, such as `row`."""

        def look_up(name: str) -> Any:
            if names and name in names:
                return names[name]
            if table := self.rules.tables.get(name):
                if not self.holds(table.when):
                    raise left_out(f"the table '{name}'", table.when, table.place)
                return TableData(self, table)
            if value := self.rules.values.get(name):
                return self.value(value)
            return named("value or table", name, {**self.rules.values, **self.rules.tables})

        with placed(source):
            if self._working_on:
                return self._walk(source, look_up, names)
            self._start_on("")
            try:
                return self._walk(source, look_up, names)
            finally:
                self._working_on.pop()

    def _walk(self, source: str, look_up: Callable[[str], Any], names: Names | None) -> Any:
        return Walker(look_up, self.library).visit(parse(source))

    def fill(self, text: str, names: Names | None = None) -> str:
        """Markdown, with each `{{ expression }}` replaced by its result."""
        if "{{" not in text:
            return text
        parts, length = EXPRESSION.split(text), 0
        for position in range(1, len(parts), 2):
            with placed(text, f"{{{{{parts[position]}}}}}"):
                parts[position] = show(self.evaluate(parts[position].strip(), names))
                require_short(length := length + len(parts[position]))
        return "".join(parts)


@lru_cache(maxsize=4096)
def _combined(wording: Wording, below: Wording) -> Wording:
    """Remembered, because wordings are compared by identity."""
    return replace(wording.over(below), remove=False)


def _may_share(shared: Sized, result: Any, trace: Trace) -> bool:
    read = (result, *trace.figures.values())
    return len(shared) < _SHARED_PER_FIGURE and not any(map(_belongs_to_a_view, read))


def _belongs_to_a_view(result: Any) -> bool:
    if isinstance(result, tuple):
        return any(map(_belongs_to_a_view, result))
    return isinstance(result, Lookup | Function)


class placed:  # a class, since `contextmanager` is too slow for every expression
    """Give faults that have no place yet the place of this text."""

    __slots__ = ("fragment", "text")

    def __init__(self, text: str, fragment: str = "") -> None:
        self.text, self.fragment = text, fragment

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, CerbError):
            faults = (_at(found, self.text, self.fragment) for found in error.diagnostics)
            raise CerbError(*faults) from None
        if isinstance(error, RecursionError):
            message = "Expressions are nested too deeply."
            place = place_of(self.text, self.fragment)
            raise fault("over-limit", message, place, "Simplify them.") from None


def _at(found: Diagnostic, text: str, fragment: str) -> Diagnostic:
    return found if found.place else replace(found, place=place_of(text, fragment))
