"""A custom book has no annotations, and marks only what the group changed against its preset."""

import pytest

from cerb import api
from cerb.build.cache import Cache
from cerb.build.job import Job
from cerb.build.settings import Settings
from cerb.document.links import unmet_links
from cerb.document.parts import Badge, CellView, Note, walk

BOOK = """\
format: 1
title: Caves
subtitle: The combined edition
editions:
  first: {label: 1E, name: First edition}
  second: {label: 2E, name: Second edition}
front: [{page: foreword, annotation: true}]
back: [credits]
contents: [{chapter: Rules, sections: [main]}, {chapter: Boxes, sections: [boxes]}]
"""
RULES = """
options:
  - {id: hardy, title: Hardy, summary: More health., editions: [second], set: {crew.ann.health: 5}}
  - {id: slow, title: Slow, summary: A short step., editions: [second], set: {pace: 3}}
  - {id: rests, title: Rests, summary: You may rest., editions: [second]}
  - {id: fast, title: Fast, summary: A long step., conflicts: [slow], set: {pace: 9}}
  - {id: frail, title: Frail, summary: Bob is weak., set: {crew.bob.health: 1}}
values: {pace: 6}
tables:
  crew:
    columns: {name: Name, health: Health}
    rows: {ann: {name: Ann, health: 4}, bob: {name: Bob, health: 3}}
  prices: {annotation: true, columns: {name: Box}, rows: {old: {name: The old box}}}
rulings: [{id: typo, title: A typo, why: It was wrong., published: two, ours: three}]
sections:
  - id: main
    title: Main
    clauses:
      - id: walk
        editions: [first]
        text: Walk {{ pace }} steps.
        tip: Mind the step.
        note: The boxes differ; see {rule}`lids`.
        question: Uphill too?
        source: Page 3.
      - {id: crew, editions: [first], text: Pick one., table: [crew, prices]}
      - {id: rest, when: rests, text: Sit down.}
  - id: boxes
    title: Boxes
    clauses: [{id: lids, annotation: true, text: The lids differ.}]
decks: [{id: crew, title: Crew, cards: [{table: crew}]}]
sheets:
  - {id: aid, title: Aid, panels: [{title: All, items: [{rule: walk}, {rule: crew}, {rule: lids}]}]}
"""


@pytest.fixture
def caves(project):
    folder = project(RULES, BOOK)
    (folder / "source").mkdir()
    (folder / "source" / "foreword.md").write_text("# Foreword\nSee {rule}`lids`.")
    (folder / "source" / "credits.md").write_text("# Credits\nBy us.")
    return folder


@pytest.fixture
def job(caves):
    def make(settings=None, own="", **asked):
        (pack := caves.parent / "ours.yaml").write_text(f"format: 2\n{own}")
        selection = api.select(api.load(caves, packs=[pack] * bool(own)), **asked)
        return Job(selection, Settings(**settings or {}), Cache(None), str)

    return make


def notes(book, *kinds):
    return [n.text.plain for n in walk(book) if isinstance(n, Note) and n.kind in kinds]


def marked_cells(part):
    return [cell.text.plain for cell in walk(part) if isinstance(cell, CellView) and cell.marked]


def house_rules(job):
    """All that calls something a house rule: in the book, on cards and on the sheet."""
    cards = [card for deck in job.decks for card in deck.cards]
    items = [item for panel in job.sheets[1].boxes for item in panel.blocks]
    return {
        "choices": [e.title for s in job.book.front[0].sections for e in s.entries],
        "marks": notes(job.book, "mark"),
        "cells": marked_cells(job.book),
        "cards": [card.name for card in cards if card.look.title == "House rule"],
        "strips": [(card.name, *card.changed_by) for card in cards if card.changed_by],
        "figures": [card.name for card in cards if any(f.changed for f in card.figures)],
        "sheet": [item.number for item in items if item.changed] + marked_cells(items),
    }


def test_a_custom_book_has_no_annotation(job, caves):
    assert api.check(caves) == []
    made = job(preset="second")
    book = made.book
    assert [division.title for division in book.divisions] == ["Our choices", "Rules", "Credits"]
    assert not any(isinstance(part, Badge) for part in walk(book))
    assert notes(book, "tip", "note", "question") == ["Mind the step."]
    walk_rule, crew, _ = book.rules()
    assert not walk_rule.reading.sources and [t.id for t in crew.reading.tables] == ["crew"]
    assert (book.cover.subtitle, book.cover.group) == ("Second edition", "")
    assert "old box" not in repr(made.sheets[1].boxes) and "lids" not in repr(made.sheets[1].boxes)
    exported = api.export(made.selection)["clauses"]
    assert exported[0]["question"] == "Uphill too?" and exported[-1]["id"] == "lids"


@pytest.mark.parametrize("setting", ["annotated", "sidebars"])
def test_an_annotated_book_has_them_and_explains_them(job, setting):
    book = job({setting: True}, preset="second").book
    titles = [division.title for division in book.divisions]
    assert {"Foreword", "Key to the annotations", "Boxes", "Errata"} <= set(titles)
    assert len(notes(book, "note", "question")) == 2 and unmet_links(book) == set()
    key = book.front[-1].body.plain
    assert "1E: First edition" in key and "editor’s note" in key and "errata" in key
    assert ("A box holds" in key) == (setting == "sidebars")


@pytest.mark.parametrize("own", ["", "sheets: {id: our-house-rules, remove: true}"])
def test_an_annotated_book_s_sheets_have_them_too(job, own):
    def says_it(settings):
        items = job(settings, own, preset="second").sheets[-1].boxes[0].blocks
        return "The lids differ." in [item.text.plain for item in items]

    assert says_it({"annotated": True}) and not says_it({})


def test_what_a_group_wrote_or_cited_stays(job):
    own = """
reword: [{rule: crew, note: Bob is ours.}]
add: [{id: ours, after: walk, text: "Keep {rule}`the lid <lids>`."}]
"""
    book = job(own=own, preset="first").book
    assert notes(book, "note", "question") == ["Bob is ours."]
    assert "lids" in [rule.id for rule in book.rules()] and unmet_links(book) == set()


@pytest.mark.parametrize("old", ["Mind the step.", "Sit down.", "name: Bob"])
def test_only_an_annotation_may_cite_one(project, caves, old):
    key = "name: " if old.startswith("name") else ""
    project(RULES.replace(old, key + '"{rule}`lids`"'), BOOK)
    (fault,) = api.check(caves)
    assert fault.code == "left-out" and "an annotation" in fault.message
    assert old in RULES.split("\n")[fault.line - 1]


def test_an_editions_own_rules_are_no_house_rules(job):
    made = job(preset="second")
    assert not any(house_rules(made).values())
    assert made.sheets[0].boxes == () and made.sheets[0].welcome.against == "Second edition"


def test_what_the_group_adds_is_marked(job):
    made = job(preset="second", with_=["frail", "fast"])
    assert house_rules(made) == {
        "choices": ["Fast", "Frail", "Without “Slow”"],
        "marks": ["Fast", "Frail"],
        "cells": ["1"],
        "cards": ["Fast", "Frail"],
        "strips": [("Bob", "Frail")],
        "figures": ["Bob"],
        "sheet": ["1.1", "1"],
    }
    assert (made.book.cover.subtitle, made.book.cover.group) == ("Second edition", "Our own rules")


def test_what_the_group_turns_off_is_marked(job):
    gone = ["Without “Slow”", "Without “Hardy”", "Without “Rests”"]
    assert house_rules(job(preset="second", without=["hardy", "slow", "rests"])) == {
        "choices": gone,
        "marks": gone[:2],
        "cells": ["4"],
        "cards": gone,
        "strips": [("Ann", gone[1])],
        "figures": ["Ann"],
        "sheet": ["1.1", "4"],
    }


def test_a_link_gives_the_book_of_its_nearest_preset(job):
    named = job(preset="second", with_="frail")
    linked = job(with_=["hardy", "slow", "rests", "frail"])
    assert (
        repr(linked.book.divisions) == repr(named.book.divisions)
        and linked.book.cover == named.book.cover
    )
    assert house_rules(linked) == house_rules(named)


def test_the_cerbs_presets_are_seamless_and_unmarked(cerb_rules):
    for preset in ("us", "ehq"):
        made = Job(api.select(cerb_rules, preset=preset), Settings(), Cache(None), str)
        assert not any(house_rules(made).values())
        assert not any(isinstance(part, Badge) for part in walk(made.book))
        assert [d.title for d in made.book.front] == ["Our choices"]
        back = ["Questions and answers", "Glossary", "Index", "Credits"]
        assert [d.title for d in made.book.back] == back
        assert "box-cards" not in [rule.id for rule in made.book.rules()]
        assert made.book.front[0].remake.command == f"cerb build --preset {preset}"


def test_a_packs_expansion_is_marked_once_and_not_as_our_own(job):
    pack = """
options: [{id: boats, title: Boats, summary: You may row., kind: expansion}]
contents: [{chapter: Water, sections: [water]}]
sections:
  - {id: water, title: Water, when: boats, clauses: [{id: row, text: Row.}]}
"""
    assert notes(job(own=pack, with_="boats").book, "mark") == ["Boats"]


def test_a_book_may_do_without_the_index(caves, job):
    (caves / "rules-data" / "book.yaml").write_text(BOOK + "index: {when: not fast}")
    own = "add: {after: walk, id: hop, text: Hop., index: [hopping]}"
    kinds = [[d.kind for d in job(own=own, with_=on).book.back] for on in ("slow", "fast")]
    assert kinds == [["index", "prose"], ["prose"]]


def test_a_rule_that_only_lists_rows_is_no_house_rule_card(caves, job):
    listing = RULES.replace("Pick one.", "\"Pick {{ crew | map(attribute='name') | listed }}.\"")
    (caves / "rules-data" / "rules.yaml").write_text(listing)
    own = "rows: {crew: {cy: {name: Cy, health: 2}}}\nreword: {rule: walk, title: Run, text: Run.}"
    assert house_rules(job(own=own, preset="first"))["cards"] == ["Run"]
