"""A chapter with a `when`, and expansions that are called expansions."""

import re

import pytest

from cerb import api
from cerb.document.compose import compose
from cerb.language.catalogue import bundled
from cerb.render.expected_words import strings

BOOK = """
format: 1
title: Ferry
contents:
  - {chapter: Rowing, sections: [oars]}
  - {chapter: Sailing, when: %s, sections: [sails, wind]}
  - {chapter: Knots, when: %s, intro: Learn three.}
"""
RULES = """
options:
  - {id: sails, title: Sails, kind: expansion}
  - {id: storms, title: Storms, kind: %s}
sections:
  - id: oars
    title: Oars
    clauses: [{id: row, text: Row., variants: [{when: storms, text: Row hard.}]}]
  - {id: sails, title: Canvas, clauses: [{id: hoist, text: Hoist it.}]}
  - {id: wind, title: Wind, when: storms, clauses: [{id: gust, text: It blows.}]}
"""


@pytest.fixture
def ferry(project):
    return lambda when="sails", kind="house-rule": project(RULES % kind, BOOK % (when, when))


def book(folder, *options, **more):
    return compose(api.select(api.load(folder, **more), with_=options))


def said(part):
    return [(note.label, note.text.plain) for note in part.notes]


def test_a_chapter_says_what_it_needs_and_its_sections_only_what_else_they_need(ferry):
    combined = book(ferry())
    _, sailing, knots = combined.chapters
    assert said(sailing) == said(knots) == [("Expansion", "Only with: Sails")]
    assert [said(s) for s in sailing.sections] == [[], [("Optional", "Only with: Storms")]]
    (sails,) = (entry for entry in combined.house_rules if entry.option.id == "sails")
    assert [link.number for link in sails.rules] == ["2.1"]


def test_the_contents_mark_all_sections_of_an_optional_chapter(ferry):
    assert [s.is_listed_as_optional for s in book(ferry()).sections()] == [False, True, True]
    assert not any(s.is_listed_as_optional for s in book(ferry(), "sails").sections())


def test_a_custom_book_lacks_it_or_marks_it_once(ferry):
    folder = ferry()
    assert api.check(folder) == []
    assert [chapter.title for chapter in book(folder, "storms").chapters] == ["Rowing"]
    sailing = book(folder, "sails").chapters[1]
    assert said(sailing) == [("", "Sails")]
    assert [said(part) for s in sailing.sections for part in (s, *s.rules)] == [[], []]


def test_one_sidebar_takes_a_whole_chapter_away(ferry):
    boxes = [box for rule in book(ferry("not sails")).rules() for box in rule.sidebars]
    assert [(box.label, box.reach) for box in boxes] == [
        ("House rule", "replaces 1.1"),
        ("Expansion", "removes 2.1 to 2.2"),
    ]


def test_its_condition_is_checked_and_proves_its_references(ferry, project):
    assert {fault.code for fault in api.check(ferry("sials"))} == {"unknown-id"}
    citing = (RULES % "expansion").replace("text: Row.", "text: 'See {rule}`knots`.'")
    (fault,) = api.check(project(citing, BOOK % ("sails", "sails")))
    assert (fault.code, fault.selection) == ("left-out", ())


def test_a_layer_changes_its_condition(ferry):
    pack = ferry() / "pack.yaml"
    pack.write_text("format: 2\ncontents: [{id: sailing, when: []}, {id: knots, when: storms}]")
    chapters = book(pack.parent, "storms", packs=[pack]).chapters
    assert [chapter.title for chapter in chapters] == ["Rowing", "Sailing", "Knots"]
    pack.write_text("format: 2\noptions: [{id: sails, remove: true}]")
    assert [c.title for c in book(pack.parent, "storms", packs=[pack]).chapters] == ["Rowing"]


def test_a_book_with_only_expansions_never_speaks_of_house_rules(ferry):
    folder = ferry(kind="expansion")
    api.build(api.select(api.load(folder)), folder / "out", formats=["html"])
    files = [*folder.glob("out/html/*.html"), *folder.glob("out/html/_static/data/[pw]*")]
    words = [path.read_text("utf-8") for path in files]
    words += [text for options in (["sails"], []) for text in strings(book(folder, *options))]
    assert len(files) > 9
    assert not re.findall(".{0,40}house rule.{0,40}", "\n".join(words), re.IGNORECASE)


def test_each_phrase_for_such_a_book_stands_in_for_another():
    english = bundled("en")
    known = {f"{group}_{name}" for group in english for name in english[group]}
    assert set(english["expansions_only"]) <= known
