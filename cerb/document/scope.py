"""Where the composer stands: in the book as it is, and in each other book that the picker offers.

Everything is composed through a `Scope`. Without a picker it has no other books to consider, so a
custom book can hold no trace of them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from cerb.document.cases import CaseFinder
from cerb.document.gates import ALWAYS, AnyOf, Gate, both, gate, spell
from cerb.document.markup import render
from cerb.document.stretches import has_stretches
from cerb.document.text import NOTHING, Rich
from cerb.rules.model.rules import Rules
from cerb.rules.model.varying import Condition
from cerb.rules.select.mentions import mentions
from cerb.rules.select.view import View, placed

T = TypeVar("T", bound=Hashable)


@dataclass(eq=False, slots=True)  # never changed, but a frozen one is slow to make
class Scope:
    rules: Rules
    view: View | None  # None: the book as it is lacks this part
    given: AnyOf = ()  # the picker's books that have it
    gate: Gate = ALWAYS  # against the part that it is in
    finder: CaseFinder | None = None  # only a picker needs one

    @classmethod
    def of(cls, view: View) -> Scope:
        """One selection alone."""
        return cls(view.rules, view)

    def __bool__(self) -> bool:
        """Whether any book has this part."""
        return bool(self.view or self.given)

    def cases(self, part: Callable[[View], T], inline: bool | None = None) -> dict[T, AnyOf]:
        """Each outcome that the part has in the picker's books, and when."""
        return self.finder.cases(part, self.given, inline) if self.finder and self.given else {}

    def within(self, when: Condition) -> Scope:
        """The scope of a part that has this `when`."""
        if not when:
            return Scope(self.rules, self.view, self.given, ALWAYS, self.finder)
        view = self.view if self.view and self.view.holds(when) else None
        given = tuple(filter(self.rules.graph.possible, both(self.given, (when,))))
        shown = gate(bool(view), (when,)) if self.given else Gate(bool(view))
        return Scope(self.rules, view, given, shown, self.finder)

    def everywhere(self, when: Condition) -> Scope:
        """The same part, for all books that meet `when`, wherever they print it."""
        return replace(self, given=(when,)) if self.given else self

    def items(self, part: Callable[[View], Iterable[T]]) -> list[tuple[T, Scope]]:
        """Each thing that the part lists in some book, with its scope. This book's come first."""
        standing = dict.fromkeys(part(self.view)) if self.view else {}
        if not self.given:
            return [(item, Scope(self.rules, self.view)) for item in standing]
        cases = self.cases(lambda view: tuple(part(view)))
        found = []
        for item in dict.fromkeys([*standing, *(item for items in cases for item in items)]):
            given = tuple(c for items, when in cases.items() if item in items for c in when)
            view = self.view if item in standing else None
            if cases and all(item in items for items in cases):
                found.append((item, Scope(self.rules, view, self.given, ALWAYS, self.finder)))
            else:
                shown = gate(bool(view), given)
                found.append((item, Scope(self.rules, view, given, shown, self.finder)))
        return found

    def choice(self, part: Callable[[View], T], blank: T) -> tuple[T, tuple[tuple[str, T], ...]]:
        """What a cell is in this book, and what else it can be, each with its condition."""
        return self._against(self.cases(part, inline=True), part, blank)

    def text(self, source: Callable[[View], str], inline: bool = False) -> Rich:
        """Markdown, filled in. `source` says which text a book has here."""
        cases: dict[Rich, AnyOf] = defaultdict(tuple)
        for text, given in self.cases(source).items():
            with placed(text):
                filled = partial(render, text=text, inline=inline)
                inside = Scope(self.rules, None, given, finder=self.finder)
                for outcome, when in inside.cases(filled, inline).items():
                    cases[outcome] += when
        now, others = self._against(cases, lambda v: render(v, source(v), inline=inline), NOTHING)
        return Rich(now.nodes, others) if others else now

    def passage(self, source: str, inline: bool = False) -> Rich:
        """Markdown that is the same in every book, but for its figures."""
        return self.text(lambda _: source, inline) if source else NOTHING

    def names(self, words: str) -> list[tuple[str, Scope]]:
        """What plain words become where a term or row in them is renamed."""
        if not mentions(self.rules.naming, words):
            return [(words, self)]
        return self.items(lambda view: [view.renamed(words)])

    def _against(
        self, cases: dict[T, AnyOf], part: Callable[[View], T], blank: T
    ) -> tuple[T, tuple[tuple[str, T], ...]]:
        whole = (outcome for outcome in cases if not has_stretches(outcome))
        now = part(self.view) if self.view else next(whole, blank)
        return now, tuple((spell(when), other) for other, when in cases.items() if other != now)
