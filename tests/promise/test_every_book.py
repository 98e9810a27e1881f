"""If `check` is clean, every book can be made. If it isn't, the selection it gives shows why."""

import random
import re
from graphlib import CycleError, TopologicalSorter

import pytest
from promise.mending import Draft, mend_all
from promise.picking import facts, picked
from promise.runs import seeds
from promise.selections import selections

from cerb import api
from cerb.build.cache import Cache
from cerb.build.job import Job
from cerb.build.settings import Settings
from cerb.document import cases
from cerb.document.cards.decks import compose_decks
from cerb.document.compose import compose
from cerb.document.model import Question
from cerb.document.parts import walk
from cerb.document.scope import Scope
from cerb.document.sheets.panels import declared_sheets
from cerb.document.tables import read_table
from cerb.document.text import Rich
from cerb.lookup.compare.cases import export_cases
from cerb.lookup.search.corpus import corpus_of, corpus_of_all
from cerb.render.expected_words import strings
from cerb.rules.select.selection import Selection
from cerb.rules.select.view import View

RAW = re.compile(r"\*\*|`|\{\{|\{([Rr]ule|[Ss]ee|number|icon|term|face|roll)\}|&amp;|\]\(https")


def require_readable(*parts):
    for text in strings(parts):
        assert not RAW.search(text) and "zq" not in text


def require_links(book):
    parts = list(walk(book))
    anchors = [part.anchor for part in parts if getattr(part, "anchor", "")]
    assert len(anchors) == len(set(anchors))
    texts = (part for part in parts if isinstance(part, Rich))
    assert {node.value for text in texts for node in text.find("ref", "term")} <= set(anchors)


def require_whole(book):
    require_links(book)
    for rule in book.rules():
        assert rule.standing or "adds" in [box.action for box in rule.sidebars]
    require_readable(book)


def require_the_same(on_site, book):
    """The picker has the custom book's headings, texts and exceptions, and no dead link."""

    def outline(whole):
        found = [
            (part.anchor, part.title, *(text.plain for text in texts(part)), exceptions(part))
            for part in walk(whole)
            if getattr(part, "anchor", "").startswith(("chapter", "section", "rule", "term"))
        ]
        # The picker renames a term where it stands.
        return sorted(found, key=lambda part: part[0] if part[0].startswith("term") else "")

    def answers(whole):
        parts = list(walk(whole))
        listed = (part for part in parts if getattr(part, "anchor", "").startswith("faq-"))
        return {(part.title, part.text.plain) for part in listed}, [
            (part.text.plain, part.reply.plain) for part in parts if isinstance(part, Question)
        ]

    def texts(part):
        holder = getattr(part, "reading", None) or part
        return (getattr(holder, name) for name in ("intro", "text") if hasattr(holder, name))

    def exceptions(part):
        notes = (*part.notes, *part.reading.notes) if hasattr(part, "reading") else ()
        return {(note.label, note.text.plain) for note in notes if note.kind == "exception"}

    # The list of choices also leads to the rules that they remove, which the site keeps for that.
    require_links([part for part in on_site.divisions if part.kind != "choices"])
    assert outline(on_site) == outline(book)
    assert answers(on_site) == answers(book)


def require_every_book(rules):
    """Gives how many selections there are."""
    valid, combined = list(selections(rules)), Selection(rules, rules.graph.defaults)
    picker = compose(combined, picker=True)
    for selection in valid:
        job = Job(selection, Settings(), Cache.for_user(False), print)
        require_whole(job.book)
        require_whole(compose(selection, sidebars=True))
        printed = [rules.clauses[rule.id] for rule in job.book.rules()]
        # A book keeps an annotation that it cites. The site shows it once the link is followed.
        if not any(clause.is_annotation for clause in printed):
            require_the_same(picked(picker, facts(selection)), job.book)
        require_readable(job.decks, job.sheets)
        exported = api.export(selection)
        assert not RAW.search(str([exported, corpus_of(rules, selection.options)]))
        stated = [c["id"] for c in exported["clauses"] if not rules.clauses[c["id"]].is_annotation]
        assert [clause.id for clause in printed if not clause.is_annotation] == stated
    require_whole(compose(combined))
    assert not RAW.search(str([export_cases(picker), corpus_of_all(picker.finder)]))
    return len(valid)


def shows(fault, selection):
    """Whether the one fault that the project has is there to see in this selection."""
    rules, view = selection.rules, View.of(selection.rules, selection.options)
    is_combined_only = any(
        p.combined_only and fault.file.endswith(f"{p.id}.md") for p in rules.front
    )
    try:
        book, exported = compose(selection, is_combined_only, annotated=True), api.export(selection)
        compose_decks(selection, lambda: book)
        declared_sheets(selection)
        for name in exported["tables"]:
            read_table(Scope.of(view), rules.tables[name])
        for row in view.rows(rules.tables["gear"]) if "gear" in exported["tables"] else ():
            for check in (check for check in rules.checks.values() if view.meets(check.when)):
                # A group's row may fail a check with only a warning, beside the one error.
                fails = not view.evaluate(check.assertion, {"row": row})
                if fails and fault.code == "failed-assertion":
                    return True
        overruled = {
            r.id: [e.id for e in r.reading.exception_to] for r in book.rules() if r.reading
        }
        TopologicalSorter(overruled).prepare()
    except api.CerbError as error:
        return fault.code in [found.code for found in error.diagnostics]
    except CycleError:
        return fault.code == "exception-circle"
    if fault.code.startswith("roll-"):
        high = {"calm", "storm"} & set(exported["tables"]["events"]["rows"])
        return len(high) == {"roll-gap": 0, "roll-overlap": 2}[fault.code]
    return fault.code == "left-out" and any(
        view.wording(rules.clauses[clause["id"]]).tables and not clause["tables"]
        for clause in exported["clauses"]
    )


@pytest.fixture(autouse=True)
def _cases_listed(monkeypatch):
    """`picked` reads whole cases. Those that are merged have tests of their own."""
    monkeypatch.setattr(cases, "FEW_TEXTS", cases.FEW_CASES)


@pytest.mark.parametrize("seed", seeds(24))
def test_check_refuses_just_the_projects_that_have_a_faulty_book(seed, tmp_path, record_property):
    rng, draft = random.Random(seed), Draft(seed, tmp_path)
    faults = draft.errors()
    # One fault is kept to the last, so that no other can be what stops its book.
    kept = rng.choice([fault for fault in faults if fault.selection is not None] or [None])
    faults = mend_all(draft, faults, spared=kept and draft.where(kept))
    for fault in faults:
        rules = draft.load()
        selection = Selection(rules, frozenset(fault.selection), custom=True)
        assert selection in selections(rules)
        assert shows(fault, selection), fault
        record_property("refused", fault.code)
    if faults and rng.random() < 0.4 and draft.waive(faults[0]):
        faults = draft.errors()
    mend_all(draft, faults)
    record_property("selections", require_every_book(draft.load()))
