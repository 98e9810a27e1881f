"""The functions, filters and tests that an expression may use, and nothing else."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache, partial, reduce
from typing import Any

from cerb import limits
from cerb.diagnostics import CerbError, unknown
from cerb.rules.expr import dice
from cerb.rules.expr.kinds import (
    Budget,
    Lookup,
    Roll,
    describe,
    items,
    misuse,
    number,
    one_or_more,
    show,
    too_much,
    truth,
    whole,
)
from cerb.rules.expr.operators import apply
from cerb.rules.expr.wording import WORD_FILTERS, rounded
from cerb.rules.model.translated import original_of

Tool = Callable[..., Any]
_COMPARISONS = {
    "eq": ("eq", "==", "equalto"),
    "ne": ("ne", "!="),
    "lt": ("lt", "<", "lessthan"),
    "lteq": ("le", "<="),
    "gt": ("gt", ">", "greaterthan"),
    "gteq": ("ge", ">="),
    "in": ("in",),
}


def field(thing: Any, key: Any) -> Any:
    if isinstance(thing, Lookup):
        return thing.field(show(original_of(key)))
    if isinstance(thing, tuple) and isinstance(key, int) and -len(thing) <= key < len(thing):
        return thing[key]
    raise misuse(f"{describe(thing)} has no {describe(key)}.", "Only tables and rows have fields.")


def pluck(thing: Any, attribute: Any) -> Any:
    """The field that a filter's `attribute` names, or else the thing itself."""
    return thing if attribute is None else reduce(field, show(attribute).split("."), thing)


def _range(*bounds: Any) -> tuple[int, ...]:
    numbers = range(*map(whole, bounds))
    if numbers[limits.LIST_LENGTH :]:
        raise too_much(f"A list has more than {limits.LIST_LENGTH:,} items.")
    return tuple(numbers)


def named(kind: str, name: Any, known: Mapping[str, Any], code: str = "unknown-value") -> Any:
    if name not in known:
        raise CerbError(unknown(kind, show(name), known, code))
    return known[name]


class Library:
    """What the tools below work with: one budget, and one project's dice."""

    def __init__(self, budget: Budget, faces_of: Mapping[str, tuple[str, ...]]) -> None:
        self.budget, self.faces_of = budget, faces_of

    def count(self, die: Any, how_many: Any, wanted: Any) -> Roll:
        faces = one_or_more(wanted)
        if isinstance(die, Roll):
            among = set(faces)
            hit = dice.where(self.budget, die, lambda side: int(side in among))
        else:
            hit = _hit(die, named("die", die, self.faces_of), faces)
        return dice.repeated(self.budget, hit, how_many)

    def within(self, roll: Any, cell: Any) -> Any:
        test = dice.outcome_range(cell)
        return dice.where(self.budget, roll, test) if isinstance(roll, Roll) else test(number(roll))

    def extreme(self, *things: Any, which: str, attribute: Any = None) -> Any:
        if not (candidates := items(things[0]) if len(things) == 1 else things):
            raise misuse(f"An empty list has no {which}.")
        if attribute is not None:
            choose = max if which == "max" else min
            return choose(candidates, key=lambda thing: number(pluck(thing, attribute)))
        return reduce(partial(apply, self.budget, which), candidates)

    def sum(self, things: Any, attribute: Any = None, start: Any = 0) -> Any:
        figures = (pluck(thing, attribute) for thing in items(things))
        return reduce(partial(apply, self.budget, "+"), figures, start)

    def map(self, things: Any, *args: Any, attribute: Any = None, default: Any = None) -> Any:
        if attribute is not None:
            found = (pluck(thing, attribute) for thing in items(things))
            return tuple(default if thing is None else thing for thing in found)
        name, *rest = args or ("",)
        return tuple(self.use(named("filter", name, FILTERS), t, *rest) for t in items(things))

    def pick(self, things: Any, attribute: Any, *test: Any, keep: bool) -> tuple[Any, ...]:
        def passes(thing: Any) -> bool:
            if not test:
                return truth(thing)
            return truth(self.use(named("test", test[0], TESTS), thing, *test[1:]))

        return tuple(t for t in items(things) if passes(pluck(t, attribute)) == keep)

    def use(self, tool: Tool, *args: Any, **named_args: Any) -> Any:
        """Call a tool, paying for what goes in and what comes out."""
        self.budget.spend(1 + sum(map(_size, args)))
        result = tool(self, *args, **named_args)
        self.budget.spend(_size(result))
        return result


@lru_cache(maxsize=256)
def _hit(die: str, sides: tuple[str, ...], faces: tuple[Any, ...]) -> Roll:
    """One roll of the die, which counts 1 if it shows any of the faces."""
    for face in faces:
        named(f"face on the {die} die called", face, dict.fromkeys(sides))
    return dice.fair([int(side in faces) for side in sides])


def _size(thing: Any) -> int:
    if isinstance(thing, str):
        return len(thing) // 100
    if isinstance(thing, Roll):
        return len(thing.odds)
    return len(thing) if isinstance(thing, tuple) else 0


def _plain(tool: Tool) -> Tool:
    return lambda _, *args, **named_args: tool(*args, **named_args)


def _comparison(symbol: str) -> Tool:
    return lambda library, left, right: apply(library.budget, symbol, left, right)


def _unique(things: Any, attribute: Any = None) -> tuple[Any, ...]:
    first: dict[Any, Any] = {}
    for thing in items(things):
        first.setdefault(pluck(thing, attribute), thing)
    return tuple(first.values())


def _sort(things: Any, reverse: Any = False, attribute: Any = None) -> tuple[Any, ...]:
    return tuple(sorted(items(things), key=lambda t: pluck(t, attribute), reverse=bool(reverse)))


def _referred(row: Any, column: Any) -> Any:
    if not isinstance(row, Lookup):
        raise misuse(f"Expected a row, found {describe(row)}.")
    return row.referred(show(column))


def _length(thing: Any) -> int:
    return len(thing) if isinstance(thing, str) else len(() if thing is None else items(thing))


def _round(thing: Any, precision: Any = 0, method: Any = "common") -> Any:
    ways = {"common": rounded, "floor": math.floor, "ceil": math.ceil}
    scale = 10 ** min(max(whole(precision), 0), 20)
    return Fraction(named("way to round", method, ways)(number(thing) * scale), scale)


_EXTREMES: dict[str, Tool] = {w: partial(Library.extreme, which=w) for w in ("max", "min")}
FUNCTIONS: dict[str, Tool] = {
    **_EXTREMES,
    "d": lambda library, *args: dice.numbered(library.budget, *args),
    "count": Library.count,
    "within": Library.within,
    "chance": _plain(dice.chance),
    "mean": _plain(dice.mean),
    "highest": lambda _, roll: dice.as_roll(roll).odds[-1][0],
    "lowest": lambda _, roll: dice.as_roll(roll).odds[0][0],
    "tally": lambda _, shown, wanted: sum(map(set(one_or_more(wanted)).__contains__, items(shown))),
    "range": _plain(_range),
}
FILTERS: dict[str, Tool] = {
    **_EXTREMES,
    **{name: _plain(tool) for name, tool in WORD_FILTERS.items()},
    "length": _plain(_length),
    "count": _plain(_length),
    "sum": Library.sum,
    "map": Library.map,
    "select": lambda library, things, *test: library.pick(things, None, *test, keep=True),
    "reject": lambda library, things, *test: library.pick(things, None, *test, keep=False),
    "selectattr": partial(Library.pick, keep=True),
    "rejectattr": partial(Library.pick, keep=False),
    "first": lambda _, things: next(iter(items(things)), None),
    "last": lambda _, things: next(reversed(items(things)), None),
    "list": lambda _, things: (
        things.members() if isinstance(things, Lookup) else one_or_more(things)
    ),
    "referred": _plain(_referred),
    "unique": _plain(_unique),
    "sort": _plain(_sort),
    "reverse": lambda _, things: items(things)[::-1],
    "all": lambda _, things: all(map(truth, items(things))),
    "any": lambda _, things: any(map(truth, items(things))),
    "abs": lambda _, thing: abs(number(thing)),
    "int": lambda _, thing: int(number(thing)),
    "floor": lambda _, thing: math.floor(number(thing)),
    "ceil": lambda _, thing: math.ceil(number(thing)),
    "round": _plain(_round),
    "default": lambda _, thing, other="", falsy=False: (
        other if thing is None or (falsy and not thing) else thing
    ),
}
TESTS: dict[str, Tool] = {
    **{name: _comparison(symbol) for symbol, names in _COMPARISONS.items() for name in names},
    "none": lambda _, thing: thing is None,
    "defined": lambda _, thing: thing is not None,
    "number": lambda _, thing: isinstance(thing, int | Fraction) and not isinstance(thing, bool),
    "string": lambda _, thing: isinstance(thing, str),
    "true": lambda _, thing: thing is True,
    "false": lambda _, thing: thing is False,
    "even": lambda _, thing: whole(thing) % 2 == 0,
    "odd": lambda _, thing: whole(thing) % 2 == 1,
    "divisibleby": lambda library, thing, by: apply(library.budget, "%", thing, by) == 0,
}
