"""What is remembered, to save work, gives what the work would."""

from fractions import Fraction

import icepool
import pytest

from cerb import api, limits
from cerb.rules.expr import dice
from cerb.rules.expr.kinds import Budget
from cerb.rules.expr.operators import OPERATIONS
from cerb.rules.model.varying import Switch
from cerb.rules.select.explore import Shortcut, explore
from cerb.rules.select.view import View

RULES = """
options: [{id: more}, {id: most, requires: [more]}, {id: other}]
values:
  bonus: {value: 1, variants: [{when: more, value: 5}]}
  raised: {args: n, formula: n + bonus}
  is_number: {args: n, formula: 1 if n is number else 0}
  long_sum: {args: n, formula: range(n) | sum}
  outer: {args: n, formula: inner(n) if n else 0}
  inner: {args: n, formula: outer(n - 1)}
sections: [{id: main, title: Main}]
"""


@pytest.fixture
def rules(project):
    return api.load(project(RULES))


def view_of(rules, *on):
    return View.of(rules, frozenset(on))


def test_a_call_is_shared_only_by_selections_that_agree_and_is_still_traced(rules):
    for on, result in [((), 3), (("more",), 7), (("other",), 3), (("more", "other"), 7)] * 2:
        view = view_of(rules, *on)
        for _ in range(3):
            with view.tracing() as trace:
                assert view.evaluate("raised(2)") == result
            assert trace.asked == {"more": "more" in on}
            assert trace.figures[rules.values["bonus"].figures] == result - 2


def test_true_is_not_taken_for_one(rules):
    assert view_of(rules).evaluate("[is_number(1), is_number(true), is_number(1)]") == (1, 0, 1)


def test_a_call_costs_its_steps_every_time(rules):
    view, costs = view_of(rules), []
    for _ in range(3):
        before = view.library.budget.spent
        assert view.evaluate("long_sum(1000)") == 499_500
        costs.append(view.library.budget.spent - before)
    assert costs[0] == costs[1] == costs[2] > 1000
    calls = ", ".join(["long_sum(1000)"] * (limits.STEPS // costs[0] + 2))
    with pytest.raises(api.CerbError, match="steps"):
        view.evaluate(f"[{calls}]")


def test_a_circle_is_found_whatever_was_worked_out_before(rules):
    view = view_of(rules)
    assert view.evaluate("inner(1)") == 0
    with pytest.raises(api.CerbError, match="outer -> inner -> outer"):
        view.evaluate("outer(1)")


@pytest.mark.parametrize("symbol", ["+", "-", "*", "/", "gteq", "eq", "max", "and"])
def test_two_rolls_combine_as_icepool_has_them(symbol):
    left, right = dice.fair([0, 1, 1, 2, Fraction(1, 2)]), dice.numbered(Budget(), 4, 2)
    ours = dice.combine(Budget(), OPERATIONS[symbol], left, right)
    theirs = icepool.map(OPERATIONS[symbol], *(icepool.Die(dict(r.odds)) for r in (left, right)))
    assert ours.odds == tuple(theirs.simplify().items())


@pytest.mark.parametrize(
    ("given", "is_settled"),
    [
        ((), False),
        ((Switch("other"),), False),
        ((Switch("more"),), True),
        ((Switch("most"),), True),
        ((Switch("more", on=False),), True),
    ],
)
def test_the_shortcut_gives_the_only_case_or_none(rules, given, is_settled):
    def part(view):
        return view.evaluate("raised(1)")

    shortcut, cases = Shortcut(rules), list(explore(rules, part, given))
    assert (len(cases) == 1) == is_settled
    for _ in range(2):
        assert shortcut.only_case(part, given) == (cases[0] if is_settled else None)


def test_the_shortcut_leaves_faults_and_impossible_conditions_to_exploring(rules):
    shortcut, impossible = Shortcut(rules), (Switch("most"), Switch("more", on=False))
    assert shortcut.only_case(lambda view: view.evaluate("1 / 0"), ()) is None
    assert shortcut.only_case(lambda view: 1, impossible) is None
    assert shortcut.only_case(lambda view: view.evaluate("2 + 2"), ()).outcome == 4
