"""An option's renamings get one sidebar between them, and none where the names are only used."""

from collections import defaultdict
from functools import lru_cache
from itertools import chain

from cerb.document.citations import editions_of, options_of
from cerb.document.model import Sidebar
from cerb.document.parts import Change
from cerb.document.phrases import phrase
from cerb.document.text import rich
from cerb.rules.model.clauses import Clause, Wording
from cerb.rules.model.naming import Name, Renaming
from cerb.rules.model.rules import Rules
from cerb.rules.model.varying import Condition
from cerb.rules.select.view import View

Renamed = list[tuple[Renaming, Name]]


def add_renamings(sidebars: list[Sidebar], clause: Clause, view: View, on: frozenset[str]) -> None:
    """Add them to the option's sidebar at this rule, or else give it one."""
    rules = view.rules
    for when, renamed in renamings_by_rule(rules, on).get(clause.id, {}).items():
        options = options_of(rules, (o for o, wanted in when if wanted and o not in on))
        there = rules.graph.nearest(on, when)
        if there is None or not options:
            continue
        if box := next((box for box in sidebars if box.options == options), None):
            shown = {table.id for table in box.reading.tables}
            renamed = [
                (renaming, name) for renaming, name in renamed if renaming.table not in shown
            ]
        else:
            editions = editions_of(rules, (e for option in options for e in option.editions))
            sidebars.append(box := Sidebar(options, (), "adds", editions, there))
        box.figures += tuple(
            Change(phrase("sidebar.name"), rich(view.name_of(renaming).words), rich(name.words))
            for renaming, name in renamed
        )


@lru_cache(maxsize=4)
def renamings_by_rule(rules: Rules, on: frozenset[str]) -> dict[str, dict[Condition, Renamed]]:
    """Each condition's renamings, under the first rule that explains or lists one of them."""
    view = View.of(rules, on)
    homes: dict[str, dict[Condition, Renamed]] = defaultdict(dict)
    for when, renamed, candidates in _grouped(rules):
        places = (c.id for c in candidates if (w := view.wording(c)) and _tells_of(c, w, renamed))
        any_rule = (clause.id for clause in rules.in_order() if view.wording(clause))
        homes[next(chain(places, any_rule), "")][when] = renamed
    return homes


@lru_cache(maxsize=2)
def _grouped(rules: Rules) -> list[tuple[Condition, Renamed, list[Clause]]]:
    """Each condition's renamings, and the rules that tell of them in some wording."""
    grouped: dict[Condition, Renamed] = defaultdict(list)
    for renaming in rules.naming.renamings:
        for variant in renaming.names.variants:
            if variant.when:
                grouped[variant.when].append((renaming, variant.result))

    def telling(renamed: Renamed) -> list[Clause]:
        return [
            clause
            for clause in rules.in_order()
            if any(_tells_of(clause, variant.result, renamed) for variant in clause.wordings.all())
        ]

    return [(when, renamed, telling(renamed)) for when, renamed in grouped.items()]


def _tells_of(clause: Clause, wording: Wording, renamed: Renamed) -> bool:
    return any(r.rule == clause.id or r.table in wording.tables for r, _ in renamed)
