"""Exceptions that go in a circle."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from cerb.diagnostics import Diagnostic, place_of
from cerb.model.rules import Rules


def exception_circles(rules: Rules) -> Iterator[Diagnostic]:
    overrules = {
        clause.id: targets
        for clause in rules.clauses.values()
        if (targets := {t: t for v in clause.wordings.all() for t in v.result.exception_to})
    }
    while True:
        try:
            TopologicalSorter(overrules).prepare()
            return
        except CycleError as error:
            circle = error.args[1][::-1]
        # Each circle is reported at one link, which is then cut so that the next one shows.
        back = place_of(overrules[circle[-2]][circle[-1]])
        yield Diagnostic(
            "exception-circle",
            f"Each of these is an exception to the next: {' -> '.join(circle)}.",
            place_of(overrules[circle[0]].pop(circle[1])),
            "Decide which rule prevails, and remove the other 'exception_to'.",
            back,
        )
