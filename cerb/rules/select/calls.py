"""Calls of formulas that are remembered. A table of odds makes the same few again and again."""

from collections.abc import Hashable
from fractions import Fraction
from typing import Any, NamedTuple

from cerb.diagnostics import Text
from cerb.rules.select.trace import Trace

_PLAIN = (int, Fraction, str, Text)  # True equals 1, and a translated cell its original


class Call(NamedTuple):
    """A number that a formula gave, what it read for that, and the steps that it took."""

    result: int | Fraction
    trace: Trace
    steps: int


def are_plain(args: tuple[Any, ...]) -> bool:
    """Whether any arguments that equal these would give the same number."""
    return all(are_plain(arg) if type(arg) is tuple else type(arg) in _PLAIN for arg in args)


Calls = dict[Hashable, list[Call]]
