"""What an expression can hold, and the guards that keep it small."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from cerb import limits
from cerb.diagnostics import CerbError, fault
from cerb.language.catalogue import plain_phrase
from cerb.language.conventions import conventions

Number = int | Fraction


class Lookup(ABC):
    """A table or a row: the only things with fields, so no Python attribute is in reach."""

    @abstractmethod
    def field(self, key: str) -> Any: ...

    @abstractmethod
    def has(self, key: Any) -> bool: ...

    @abstractmethod
    def members(self) -> tuple[Any, ...]: ...

    def referred(self, key: str) -> Any:
        """The row that a cell refers to."""
        raise misuse(f"'{key}' is no column with 'refers' of {self}.")


@dataclass(frozen=True)
class Function:
    name: str
    call: Callable[..., Any]


@dataclass(frozen=True)
class Roll:
    """A distribution: each outcome, in order, with its weight."""

    odds: tuple[tuple[Any, int], ...]

    @property
    def total(self) -> int:
        return sum(weight for _, weight in self.odds)


class Budget:
    """Counts the work of one expression, with all the formulas that it calls."""

    def __init__(self) -> None:
        self.spent = 0
        self.allowed = limits.STEPS

    def renew(self) -> None:
        self.allowed = self.spent + limits.STEPS

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.allowed:
            raise too_much(f"The expression takes more than {limits.STEPS:,} steps.")


def misuse(message: str, hint: str = "Compare with the format reference.") -> CerbError:
    return fault("bad-expression", message, hint=hint)


def too_much(message: str) -> CerbError:
    return fault("over-limit", message, hint="Use smaller figures, or fewer of them.")


_NUMBERS = (int, bool, Fraction)


def bounded(result: Any) -> Any:
    """The result in its simplest form, unless it has grown beyond the limits."""
    if type(result) in _NUMBERS:  # asking `isinstance` about a Fraction is slow
        bits = max(result.numerator.bit_length(), result.denominator.bit_length())
        if bits > limits.NUMBER_BITS:
            raise too_much(f"A number has more than {limits.NUMBER_BITS:,} bits.")
        if type(result) is Fraction and result.denominator == 1:
            return result.numerator
    elif isinstance(result, str):
        require_short(len(result))
    elif isinstance(result, tuple) and _too_many(result):
        raise too_much(f"A list has more than {limits.LIST_LENGTH:,} items.")
    return result


def _too_many(items: tuple[Any, ...]) -> bool:
    """Lists in lists count too, since they can double at every step."""
    pending, count = [items], 0
    while pending and count <= limits.LIST_LENGTH:
        inner = pending.pop()
        count += len(inner)
        pending += [item for item in inner if isinstance(item, tuple)]
    return count > limits.LIST_LENGTH


def require_short(length: int) -> None:
    if length > limits.TEXT_LENGTH:
        raise too_much(f"A text grows beyond {limits.TEXT_LENGTH:,} characters.")


def describe(thing: Any) -> str:
    """A result as an error message shows it."""
    if isinstance(thing, Roll):
        return "a roll"
    if isinstance(thing, Function):
        return f"the function {thing.name}"
    if isinstance(thing, tuple):
        return f"[{', '.join(map(describe, thing[:12]))}{', ...' * (len(thing) > 12)}]"
    if isinstance(thing, str):
        return repr(thing[:80])
    return str(thing).lower() if thing is None or isinstance(thing, bool) else str(thing)


def number(thing: Any) -> Number:
    if isinstance(thing, _NUMBERS):
        return thing
    hints = {Roll: "Use chance() or mean() of it.", type(None): "Give the cell a figure."}
    hint = hints.get(type(thing), "Write the figure in digits, with nothing after it.")
    raise misuse(f"Expected a number, found {describe(thing)}.", hint)


def whole(thing: Any) -> int:
    if number(thing).denominator != 1:
        raise misuse(f"Expected a whole number, found {thing}.", "Round it with '| floor'.")
    return int(thing)


def items(thing: Any) -> tuple[Any, ...]:
    if isinstance(thing, Lookup):
        return thing.members()
    if isinstance(thing, tuple):
        return thing
    raise misuse(f"Expected a list or a table, found {describe(thing)}.")


def one_or_more(thing: Any) -> tuple[Any, ...]:
    return () if thing is None else thing if isinstance(thing, tuple) else (thing,)


def truth(thing: Any) -> bool:
    if isinstance(thing, Roll):
        raise misuse("A roll is neither true nor false.", "Compare chance(...) with a number.")
    return bool(thing)


def show(thing: Any) -> str:
    """A result as the book prints it."""
    if type(thing) in (str, int):
        return str(thing)
    if thing is None:
        return "–"
    if isinstance(thing, bool):
        return plain_phrase("text.yes" if thing else "text.no")
    if isinstance(thing, tuple):
        return joined(conventions().comma, thing)
    if isinstance(thing, str | int | Fraction):
        return str(thing)
    raise misuse(f"{describe(thing).capitalize()} can't be printed.", "Print one figure of it.")


def joined(separator: str, things: tuple[Any, ...]) -> str:
    parts, length = [], 0
    for thing in things:
        parts.append(show(thing))
        length += len(parts[-1]) + len(separator)
        require_short(length)
    return separator.join(parts)
