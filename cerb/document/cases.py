"""Finding a part's outcomes in the picker's books: listed if they are few, and else merged."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import Any, TypeVar, cast

from cerb.diagnostics import CerbError
from cerb.document.gates import AnyOf, both, spell
from cerb.document.markup import convert
from cerb.document.phrases import say
from cerb.document.stretches import WHEN, filled, fits
from cerb.document.text import Node, Rich, wrapped
from cerb.rules.model.rules import Rules
from cerb.rules.select.explore import Shortcut, explore
from cerb.rules.select.merging.crowds import Crowds
from cerb.rules.select.merging.lookup_table import stated
from cerb.rules.select.view import View

T = TypeVar("T", bound=Hashable)

# Up to here cases are listed. Each case of a text repeats all its words.
FEW_TEXTS = 16
FEW_CASES = 128
_MOST_TEXTS = 512  # merged, where a stretch bears on the marks around it


class CaseFinder:
    """For one site. The conditions that it gives may refer to its `table`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._crowds, self._shortcut = Crowds(rules), Shortcut(rules)
        self.table = self._crowds.table
        plain = View.of(rules, frozenset())
        self._fits = {inline: partial(fits, plain, inline) for inline in (False, True)}

    def listed(
        self, part: Callable[[View], T], given: AnyOf, most: int = FEW_CASES
    ) -> dict[T, AnyOf] | None:
        """Each outcome and when, from ordinary views; None if there are too many cases."""
        found: dict[T, AnyOf] = defaultdict(tuple)
        for condition in given:
            if stated(condition) != condition:
                return None
            for count, case in enumerate(explore(self.rules, part, condition)):
                if isinstance(case.outcome, CerbError):
                    raise case.outcome
                # Each option that a case asks about leads to at least one more.
                if max(count, len(case.when) - len(condition)) >= most:
                    return None
                found[case.outcome] += (case.when,)
        return dict(found)

    def cases(
        self, part: Callable[[View], T], given: AnyOf, inline: bool | None = None
    ) -> dict[T, AnyOf]:
        """Each outcome and when. Given `inline`, as the part converts, texts may have stretches."""
        if len(given) == 1 and stated(given[0]) == given[0]:
            only = self._shortcut.only_case(part, given[0])
            if only:
                return {cast(T, only.outcome): given}
        found = self.listed(part, given, FEW_CASES if inline is None else FEW_TEXTS)
        if found is None:
            found = self._merged(part, given, inline)
        if found is None and inline is not None:
            found = self.listed(part, given)
        if found is None:
            found = self._approximate(part, given)
        return dict.fromkeys(found, given) if len(found) == 1 else found

    def _merged(
        self, part: Callable[[View], T], given: AnyOf, inline: bool | None
    ) -> dict[T, AnyOf] | None:
        merged = self._crowds.merged(part, given, None if inline is None else self._fits[inline])
        if merged is None or (inline is not None and len(merged.cases) > _MOST_TEXTS):
            return None
        slots = {
            slot: tuple(node for when, words in stretches for node in self._stretch(when, words))
            for slot, stretches in merged.slots.items()
        }
        found: dict[T, AnyOf] = defaultdict(tuple)
        for outcome, when in merged.cases.items():
            found[filled(outcome, slots)] += when
        return dict(found)

    def _stretch(self, when: AnyOf, markdown: str) -> Iterator[Node | str]:
        def read(view: View) -> Rich | None:
            try:
                return convert(view, markdown, inline=True)
            except CerbError:  # it cites what some books lack; they lack the stretch too
                return None

        readings = {
            text: where for text, where in self.cases(read, ((),)).items() if text is not None
        }
        for text, where in readings.items():
            condition = spell(when if len(readings) == 1 else both(when, where))
            yield from wrapped(WHEN, text, condition).nodes if condition else text.nodes

    def _approximate(self, part: Callable[[View], T], given: AnyOf) -> dict[T, AnyOf]:
        """Beyond the limits a page has one reading, and says that it may be another book's."""
        graph = self.rules.graph
        nearest = (graph.nearest(graph.defaults, c) for c in given if stated(c) == c)
        on = next((on for on in nearest if on is not None), None)
        return {} if on is None else {_with_warning(part(View.of(self.rules, on))): given}


def _with_warning(outcome: Any) -> Any:
    if isinstance(outcome, Rich):
        return outcome + " " + wrapped("quiet", say("text.not_followed"))
    return tuple(map(_with_warning, outcome)) if type(outcome) is tuple else outcome
