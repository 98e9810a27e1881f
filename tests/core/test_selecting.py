import pytest
from conftest import BOOK

from cerb import api

RULES = """
options:
  - {id: base, default: true}
  - {id: addon, default: true, requires: base}
  - {id: low, editions: first}
  - {id: mid, requires: low}
  - {id: top, requires: mid, editions: second}
  - {id: rival, conflicts: [low, base], editions: second}
sections: [{id: main, title: Main}]
"""
PRESETS = """presets:
  first: {preset: first, with: mid}
  bare: {preset: first, without: base}
"""


@pytest.fixture
def rules(project):
    return api.load(project(RULES, BOOK + PRESETS))


@pytest.mark.parametrize(
    ("asked", "on", "note"),
    [
        ({"with_": "top"}, "base addon low mid top", "low is on too, because top requires it"),
        ({"without": "base"}, "", "addon is off too, because it requires base"),
        (
            {"with_": "rival"},
            "rival",
            "rival displaces addon: addon requires base; rival conflicts",
        ),
        ({"preset": "FIRST", "with_": "rival"}, "rival", "rival displaces mid"),
        ({"preset": "bare"}, "low mid", "addon is off too"),
    ],
)
def test_later_layers_win_and_say_so(rules, asked, on, note):
    selection = api.select(rules, **asked)
    assert selection.options == set(on.split())
    assert any(note in said for said in selection.notes)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        (
            {"with_": ["top", "rival"]},
            "both top and rival: top requires mid, which requires low; low conflicts with rival",
        ),
        ({"with_": "top", "without": "low"}, "with top and without low: top requires mid"),
        ({"preset": "second"}, "The preset 'second' can't have both top and rival"),
        ({"with_": "rivel"}, "Did you mean 'rival'"),
        ({"preset": "frist"}, "Did you mean 'first'"),
    ],
)
def test_impossible_selections_are_refused(rules, asked, message):
    with pytest.raises(api.CerbError, match=message):
        api.select(rules, **asked)


def test_only_declared_presets_must_be_valid(project):
    def errors(presets):
        return [f for f in api.check(project(RULES, BOOK + presets)) if f.severity == "error"]

    assert errors("") == []
    (found,) = errors("presets: {bad: {with: [low, rival]}}")
    assert (found.code, found.line) == ("invalid-selection", 6)
    assert "build on each other" in errors("presets: {a: {preset: b}, b: {preset: a}}")[0].message


def test_flags_and_links_are_fully_resolved(rules):
    selection = api.select(rules, preset="bare")
    assert selection.flags == "--with low,mid --without base,addon"
    assert selection.query == "with=low,mid&without=base,addon"
    assert not api.select(rules).custom
    assert api.select(rules, preset="default").custom


def test_flags_come_after_the_profile(lantern):
    rules = api.load(lantern, lantern / "our-table.yaml")
    assert api.select(rules).options == {"ropes", "hardy-scouts"}
    assert api.select(rules).title == "Thursday night rules"
    assert api.select(rules, with_="deep-wells").options == {"ropes", "hardy-scouts", "deep-wells"}
