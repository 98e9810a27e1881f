"""`build --since`: what is new or changed against the export of an earlier printing."""

import json

import pytest
from conftest import ROOT

from cerb import api
from cerb.build.cache import Cache
from cerb.build.job import Job
from cerb.build.settings import Settings
from cerb.document.links import unmet_links
from cerb.document.parts import walk
from cerb.render.expected_words import strings

RULES = """
options: [{id: sails, kind: expansion}]
tables: {boats: {title: Boats, columns: {name: Boat, pace: Pace}, rows: {a: {name: Punt, pace: 1}}}}
sections:
  - id: main
    title: Boats
    intro: Two oars.
    clauses:
      - {id: row, text: Row one space., note: A guess.}
      #
      - {id: moor, text: "Tie up 1.3 metres from {rule}`fares`.", table: boats}
      - {id: fares, text: "Pay at {number}`moor`."}
      - {id: dive, text: You may dive.}
      - {id: hoist, when: sails, text: Hoist it.}
      - {id: kraken, spoiler: true, text: It waits.}
faq: [{id: twice, question: "Twice?", answer: Never., about: row}]
"""
DRIFT = ("      #", "      - {id: drift, text: Drift.}")


@pytest.fixture
def reprint(project, tmp_path):
    """The book after these edits."""

    def compose(*edits, exported_with=(), **selected):
        old, text = tmp_path / "old.json", RULES
        before = api.select(api.load(project(text)), with_=exported_with)
        old.write_text(json.dumps(api.export(before)), "utf-8")
        for edit in edits:
            text = text.replace(*edit)
        selection = api.select(api.load(project(text)), **selected)
        book = Job(selection, Settings(since=str(old)), Cache.for_user(False), print).book
        assert unmet_links(book) == set()
        return book

    return compose


def marks(book):
    parts = (part for part in walk(book) if getattr(part, "anchor", ""))
    return {p.anchor: n.text.plain for p in parts for n in p.notes if n.kind == "revised"}


def listed(book):
    return [(e.title, e.text.plain) for s in book.back[0].sections for e in s.entries]


def test_changes_are_marked_in_place_and_listed_with_what_is_gone(reprint):
    edits = [("one space", "two spaces"), ("pace: 1", "pace: 2"), ("Two oars", "Four oars")]
    book = reprint(
        *edits, ("Never", "Always"), ("id: dive, text: You may dive", "id: fly, text: F")
    )
    changed = dict.fromkeys(["section-main", "rule-row", "rule-moor", "faq-twice"], "Changed")
    assert marks(book) == {**changed, "rule-fly": "New"}
    assert listed(book)[1:3] == [
        ("1.1", "Row [struck out: one space] two spaces."),
        ("1.2", "Boats: Punt, Pace 1 → 2"),
    ]
    assert listed(book)[-1] == ("1.4", "[struck out: You may dive.]")


def test_a_number_that_moved_changes_no_rule_that_cites_it(reprint):
    book = reprint(DRIFT)
    assert marks(book) == {"rule-drift": "New"}
    assert listed(book)[-1] == ("New numbers", "1.2–1.4 → 1.3–1.5; 1.6 → 1.7")
    assert "rule-moor" in marks(reprint(DRIFT, ("1.3 metres", "1.5 metres")))


def test_an_expansion_in_the_combined_book_is_compared_if_the_export_has_it(reprint):
    assert marks(reprint(("Hoist it", "Raise it"))) == {}
    book = reprint(("Hoist it", "Raise it"), exported_with=["sails"])
    assert (marks(book), len(listed(book))) == ({"rule-hoist": "Changed"}, 1)


def test_what_the_book_does_not_print_or_keeps_secret_is_not_listed(reprint):
    book = reprint(("A guess", "A fact"), ("It waits", "It bites"), preset="default")
    assert (marks(book), listed(book)) == ({"rule-kraken": "Changed"}, [])
    assert "No rule has changed" in "".join(strings(reprint().back))


def test_an_export_from_the_first_release_will_do():
    folder = ROOT / "tests" / "fixtures" / "format-1"
    settings = Settings(since=str(folder / "exports" / "default.json"))
    book = Job(api.select(api.load(folder / "dragon")), settings, Cache.for_user(False), print).book
    assert (marks(book), listed(book)) == ({}, [])


def test_the_command_marks_the_book_and_notices_another_export(project, cli, tmp_path):
    folder, old, out = project(RULES), tmp_path / "old.json", tmp_path / "out"
    build = ["build", "--project", folder, "--out", out, "--no-app", "--since", old, "--format"]
    assert "old.json:1:1: error[unreadable]" in cli(*build, "html").err
    exported = cli("export", "--project", folder).out
    for text, formats, count in (
        (exported, "html,pdf", 0),
        (exported.replace("Row", "Go"), "html", 1),
    ):
        old.write_text(text, "utf-8")
        assert cli(*build, formats).code == 0
        assert (out / "html" / "rules.html").read_text("utf-8").count('class="revised"') == count
