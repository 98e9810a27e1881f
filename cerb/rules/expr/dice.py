"""Exact dice odds. icepool adds dice up, and is imported only when it must."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Any

from cerb import limits
from cerb.rules.expr.kinds import Budget, Number, Roll, describe, misuse, number, too_much, whole


def as_roll(thing: Any) -> Roll:
    return thing if isinstance(thing, Roll) else Roll(((number(thing), 1),))


def _die(roll: Roll) -> Any:
    import icepool

    return icepool.Die(dict(roll.odds))


def _roll(weights: Mapping[Any, int]) -> Roll:
    common = math.gcd(*weights.values())
    roll = Roll(tuple(sorted((outcome, weight // common) for outcome, weight in weights.items())))
    if roll.total.bit_length() > limits.NUMBER_BITS:
        raise too_much("The roll has too many dice in it.")
    return roll


def fair(faces: list[Any]) -> Roll:
    return Roll(tuple(sorted(Counter(faces).items())))


def numbered(budget: Budget, sides: Any, dice: Any = 1) -> Roll:
    if not 1 <= whole(sides) <= limits.PIPS:
        raise too_much(f"A die has 1 to {limits.PIPS:,} sides.")
    budget.spend(whole(sides))
    return repeated(budget, fair(list(range(1, whole(sides) + 1))), dice)


def repeated(budget: Budget, die: Roll, dice: Any) -> Roll:
    """The sum of so many such dice. Their number may itself be a roll."""
    dice = as_roll(dice)
    counts = [whole(outcome) for outcome, _ in dice.odds]
    if counts[0] < 0:
        raise misuse(f"{counts[0]} dice can't be rolled.", "Use max(dice, 0).")
    pips = counts[-1] * len(die.odds)
    if counts[-1] > limits.DICE or pips > limits.PIPS:
        raise too_much(f"A roll has at most {limits.DICE} dice, and {limits.PIPS:,} sides in all.")
    budget.spend(pips * pips // 16 + pips * len(counts))
    return _repeated(die, dice)


@lru_cache(maxsize=2048)
def _repeated(die: Roll, dice: Roll) -> Roll:
    return _roll(_die(Roll(tuple((int(n), weight) for n, weight in dice.odds))) @ _die(die))


def combine(budget: Budget, operation: Callable[[Any, Any], Any], left: Any, right: Any) -> Roll:
    """Apply an operation to two independent rolls, or to a roll and a number."""
    first, second = as_roll(left), as_roll(right)
    budget.spend(5 * len(first.odds) * len(second.odds))
    return _combine(operation, first, second)


@lru_cache(maxsize=4096)
def _combine(operation: Callable[[Any, Any], Any], first: Roll, second: Roll) -> Roll:
    weights: Counter[Any] = Counter()  # icepool is far slower over such small rolls
    for (left, left_weight), (right, right_weight) in product(first.odds, second.odds):
        weights[operation(left, right)] += left_weight * right_weight
    return _roll(weights)


def where(budget: Budget, roll: Any, test: Callable[[Any], int]) -> Roll:
    """The roll of whether an outcome passes the test."""
    weights: Counter[int] = Counter()
    for outcome, weight in as_roll(roll).odds:
        budget.spend(1)
        weights[test(outcome)] += weight
    return Roll(tuple(sorted(weights.items())))


def chance(event: Any) -> Number:
    if any(outcome not in (0, 1) for outcome, _ in as_roll(event).odds):
        raise misuse("chance() needs a comparison.", "Write it like chance(d(6) >= 5).")
    return mean(event)


def mean(thing: Any) -> Number:
    roll = as_roll(thing)
    return Fraction(sum(outcome * weight for outcome, weight in roll.odds), roll.total)


def outcome_range(cell: Any) -> Callable[[Any], bool]:
    """Read a roll table's cell: `3`, `1-2`, `5+`, or several of these."""
    spans = []
    for entry in cell if isinstance(cell, tuple) else str(cell).split(","):
        found = re.fullmatch(r"(-?\d{1,9})(?: *[-–] *(-?\d{1,9})|(\+))?", str(entry).strip())
        if not found:
            raise misuse(f"{describe(cell)} is no range of outcomes.", "Write 3, 1-2 or 5+.")
        spans.append((int(found[1]), float("inf") if found[3] else int(found[2] or found[1])))
    return lambda outcome: any(low <= outcome <= high for low, high in spans)
