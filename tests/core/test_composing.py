import pytest
from conftest import BOOK

from cerb import api
from cerb.document.compose import compose

RULES = """
options:
  - {id: swap, title: Swap, editions: second}
  - {id: extra, title: Extra}
  - {id: drop, title: Drop, editions: first}
  - {id: hard, title: Hard, set: {damage: 3, gear.rope.cost: 9}}
  - {id: pack, title: Pack}
values:
  damage: {value: 1, label: Damage}
  hurt: {formula: chance(d(6) <= damage), label: a fall hurts, format: percent, odds: true}
terms:
  - {term: well, definition: A hole., see: fall}
  - {term: boat, definition: It floats., when: pack}
rulings:
  - {id: lamp-price, title: The lamp, about: shop, why: A misprint., set: {gear.lamp.cost: 5}}
tables:
  gear:
    index: true
    columns: {name: Name, cost: Cost, weight: Weight}
    rows:
      rope: {name: Rope, cost: 2, weight: 1}
      lamp: {name: Lamp, cost: 50, weight: 1}
      hook: {name: Hook, cost: 1, weight: 1, when: extra}
sections:
  - id: main
    title: Main
    clauses:
      - id: fall
        editions: first
        gist: Fall in
        text: A {term}`well` costs {{ damage }}.
        note: Why so.
        variants: {when: swap, gist: Step over, text: You step over.}
      - {id: rescue, when: extra, text: Pull a friend out., exception_to: fall}
      - {id: rest, when: not drop, editions: second, text: You may rest.}
      - {id: shop, editions: [first, second], text: Buy gear., table: gear}
  - id: boats
    title: Boats
    when: pack
    clauses: [{id: rowing, text: "Row a {term}`boat`; see {rule}`fall`."}]
"""


@pytest.fixture
def book(project):
    rules = api.load(project(RULES, BOOK.replace("[main]", "[main, boats]")))
    return lambda sidebars=False, **asked: compose(api.select(rules, **asked), sidebars)


def by_id(book):
    return {rule.id: rule for rule in book.rules()}


def test_each_house_rule_has_a_sidebar_where_it_acts(book):
    assert [
        (rule.number, sidebar.options[0].id, sidebar.action, sidebar.reading.text.plain)
        for rule in book().rules()
        for sidebar in rule.sidebars
    ] == [
        ("1.1", "swap", "replaces", "You step over."),
        ("1.1", "hard", "replaces", "A well costs 3."),
        ("1.2", "extra", "adds", "Pull a friend out."),
        ("1.3", "drop", "removes", ""),
        ("1.4", "extra", "adds", ""),
        ("1.4", "hard", "replaces", ""),
    ]


def test_a_sidebar_shows_changed_figures_odds_and_its_other_places(book):
    rules = by_id(book())
    at_fall, at_shop = rules["fall"].sidebars[1], rules["shop"].sidebars[1]
    changes = [(c.label, c.before.plain, c.after.plain) for c in at_fall.figures + at_fall.odds]
    assert changes == [("Damage", "1", "3"), ("a fall hurts", "17%", "50%")]
    assert [link.number for link in at_fall.elsewhere] == ["1.4"]
    ((row,),) = [table.rows for table in at_shop.reading.tables]
    assert [(c.text.plain, c.was and c.was.plain) for c in row.cells] == [
        ("Rope", None),
        ("2→9", "2"),
    ]


def test_an_optional_section_is_printed_whole(book):
    boats = book().chapters[0].sections[1]
    assert [option.id for option in boats.optional] == ["pack"]
    assert boats.rules[0].reading.text.plain == "Row a boat; see rule 1.1."


def test_an_exception_shows_at_both_ends(book):
    rules = by_id(book(with_="extra"))
    assert [link.id for link in rules["rescue"].reading.exception_to] == ["fall"]
    assert [overruled.by.id for overruled in rules["fall"].exceptions] == ["rescue"]
    assert by_id(book())["fall"].exceptions[0].options[0].id == "extra"
    assert by_id(book(preset="default"))["fall"].exceptions == ()


def test_a_custom_book_has_marks_and_gaps_and_no_trace_of_the_rest(book):
    custom = book(preset="default", with_=["swap", "hard"])
    assert [(r.number, [o.id for o in r.marks]) for r in custom.rules()] == [
        ("1.1", ["swap"]),
        ("1.3", []),
        ("1.4", ["hard"]),
    ]
    assert not by_id(custom)["fall"].reading.remarks
    assert [choice.option.id for choice in custom.choices] == ["swap", "hard"]
    for trace in ("extra", "hook", "boat", "drop", "friend"):
        assert trace not in repr(custom).lower()


def test_a_custom_book_can_keep_the_other_sidebars(book):
    kept = book(with_="swap", sidebars=True)
    assert {s.options[0].id for r in kept.rules() for s in r.sidebars} == {"extra", "drop", "hard"}


def division(book, kind):
    return next(found for found in book.divisions if found.kind == kind)


def headings(book, kind):
    return [entry.title for section in division(book, kind).sections for entry in section.entries]


def rows(table):
    return [[cell.text.plain for cell in row.cells] for row in table.rows]


def test_back_matter_is_generated(book):
    combined = book()
    assert rows(division(combined, "differences").sections[0].tables[0]) == [
        ["1.1", "Fall in", "Step over"],
        ["1.3", "No such rule", "As in the rule"],
    ]
    assert headings(combined, "index") == ["boat", "Hook", "Lamp", "Rope", "well"]
    assert headings(combined, "glossary") == ["Boat", "Well"]
    (erratum,) = division(combined, "errata").sections[0].entries
    assert rows(erratum.tables[0]) == [["Lamp: Cost", "50", "5"]]


@pytest.mark.parametrize("path", ["gear.rope.cost", "gear.lamp.length", "reach"])
def test_an_erratum_whose_figure_is_only_in_a_sidebar_says_what_it_needs(project, path):
    rules = api.load(
        project(f"""
        options: [{{id: ropes, title: Ropes}}]
        values: {{reach: {{value: 2, when: ropes}}}}
        tables:
          gear:
            columns: {{name: Name, cost: Cost, length: {{title: Length, when: ropes}}}}
            rows:
              lamp: {{name: Lamp, cost: 1, length: 2}}
              rope: {{name: Rope, cost: 2, length: 9, when: ropes}}
        rulings: [{{id: knot, title: The knot, why: A slip., set: {{{path}: 3}}}}]
        sections: [{{id: main, title: Main, clauses: [{{id: walk, text: Walk., table: gear}}]}}]
        """)
    )
    (erratum,) = division(compose(api.select(rules)), "errata").sections[0].entries
    assert rows(erratum.tables[0])[0][1:] == ["2", "3"]
    assert [note.text.plain for note in erratum.notes] == ["Only with: Ropes."]
    without = compose(api.select(rules, preset="default"), annotated=True)
    assert "errata" not in [part.kind for part in without.back]


def test_a_sidebar_that_drops_a_row_says_so_and_leaves_the_rule(project):
    rules = """
    options: [{id: no-axes, title: No axes}]
    tables:
      arms:
        columns: {name: Weapon}
        rows: {sword: {name: Sword}, axe: {name: Axe, when: not no-axes}}
    sections: [{id: main, title: Main, clauses: [{id: arms, text: Pick one., table: arms}]}]
    """
    (rule,) = compose(api.select(api.load(project(rules)))).rules()
    (box,) = rule.sidebars
    assert (box.reach, box.statement.plain) == ("removes from 1.1", "")
    assert [(note.label, note.text.plain) for note in box.notes] == [("Leave out", "Axe")]


def test_differences_follow_the_presets_and_words_sort_and_align_as_they_read(project):
    rules = """
    options:
      - {id: ropes, editions: second}
      - {id: deep, editions: second, requires: ropes}
    tables: {t: {columns: {name: N, a: A}, rows: {x: {name: X, a: "**1**"}}}}
    sections:
      - id: main
        title: Main
        clauses:
          - id: climb
            editions: first
            text: Base.
            gist: BASE
            table: t
            index: [Épée, Axe, Zombie, 2 dice, Elf]
            variants:
              - {when: ropes, editions: second, text: Ropes., gist: ROPES}
              - {when: deep, editions: second, text: Deep., gist: DEEP}
    """
    book = compose(api.select(api.load(project(rules))))
    assert rows(division(book, "differences").sections[0].tables[0]) == [["1.1", "BASE", "DEEP"]]
    assert headings(book, "index") == ["2 dice", "Axe", "Elf", "Épée", "Zombie"]
    assert [letter.title for letter in division(book, "index").sections] == ["0–9", "A", "E", "Z"]
    assert next(book.rules()).reading.tables[0].columns[1].numeric


def test_house_rules_that_say_the_same_share_a_box(project):
    rules = """
    options: [{id: a, editions: first}, {id: b, editions: second}, {id: c}]
    sections:
      - id: main
        title: Main
        clauses:
          id: one
          text: Walk.
          variants: [{when: a, text: Run.}, {when: c, text: Crawl.}, {when: b, text: Run.}]
    """
    (rule,) = compose(api.select(api.load(project(rules)))).rules()
    assert [
        ([o.id for o in box.options + box.twins], [e.label for e in box.editions])
        for box in rule.sidebars
    ] == [(["a", "b"], ["1E", "2E"]), (["c"], [])]
