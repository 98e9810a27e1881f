"""Questions that are tied to their rules, and answered for the selection."""

import json

import pytest

from cerb import api
from cerb.document.compose import compose
from cerb.render.expected_words import strings

RULES = """
options:
  - {id: sails, title: Sails, kind: expansion}
  - {id: strong, title: Strong arms, set: {pace: 3}}
values: {pace: 2}
sections:
  - id: main
    title: Boats
    clauses:
      - {id: row, text: Pull the oars.}
      - {id: sail, when: sails, text: Hoist it.}
      - {id: kraken, spoiler: true, text: It waits.}
faq:
  - {id: tack, question: "May I tack?", answer: "Yes, see {rule}`sail`.", about: sail}
  - {question: "How far is a stroke?", answer: "{{ pace }} squares.", about: [sail, row]}
  - {id: tired, question: "Do I tire?", answer: Never., about: main, when: strong}
  - {id: ink, question: "Does it squirt ink?", answer: Twice., about: kraken}
  - {id: solo, question: "Is there a solitaire game?", answer: Not yet.}
"""
STROKE = "how-far-is-a-stroke"


def book(folder, *options, packs=()):
    return api.select(api.load(folder, packs=packs), with_=options, preset="default")


def answers(selection):
    return {e["id"]: (e["answer"], e["about"]) for e in api.export(selection)["faq"]}


def test_each_entry_is_answered_for_the_selection_and_leaves_with_its_rules(project):
    folder = project(RULES)
    assert api.check(folder) == []
    assert list(answers(book(folder))) == [STROKE, "ink", "solo"]
    assert answers(book(folder))[STROKE] == ("2 squares.", ["row"])
    everything = answers(book(folder, "sails", "strong"))
    assert everything[STROKE] == ("3 squares.", ["sail", "row"])
    assert {"tack", "tired"} < set(everything)


def test_a_question_stands_at_its_rules_and_its_answer_at_the_back_unless_it_is_secret(project):
    composed = compose(book(project(RULES), "sails", "strong"))
    asked = {r.id: [(q.text.plain, q.reply.plain) for q in r.questions] for r in composed.rules()}
    assert asked == {
        "row": [("How far is a stroke?", "")],
        "sail": [("May I tack?", ""), ("How far is a stroke?", "")],
        "kraken": [("Does it squirt ink?", "Twice.")],
    }
    (listing,) = (division for division in composed.back if division.kind == "faq")
    anchors = [entry.anchor for group in listing.sections for entry in group.entries]
    assert anchors == ["faq-solo", "faq-tired", f"faq-{STROKE}", "faq-tack"]


def test_the_combined_book_says_what_an_entry_needs_and_a_custom_book_has_no_trace(project):
    rules = api.load(project(RULES))
    assert "Never.|Only with: Strong arms" in "|".join(strings(compose(api.select(rules)).back))
    assert "tack" not in "".join(strings(compose(api.select(rules, with_=["strong"]))))


def test_a_question_with_several_answers_stands_at_its_rule_once(project):
    fresh = '  - {id: fresh, question: "Do I tire?", answer: Soon., about: main, when: not strong}'
    selection = api.select(api.load(project(RULES + fresh)))
    for picker, shown in ((False, [True]), (True, [False, True])):
        composed = compose(selection, True, picker)
        questions = composed.chapters[0].sections[0].questions
        assert [asked.gate.shown for asked in questions] == shown
        assert questions[-1].entry.text.plain == "Soon."
        assert {"Never.", "Soon."} < set(strings(composed.back))


def test_a_house_rules_answer_follows_the_books_own_under_what_it_needs(project):
    more = """\
  - {id: fresh, question: "Do I tire?", answer: Soon., about: row, when: not strong}
  - {id: no-sail, question: "May I tack?", answer: No., about: row, when: not sails}
"""
    selection = api.select(api.load(project(RULES + more)))
    for picker in (False, True):
        (listing,) = (d for d in compose(selection, True, picker).back if d.kind == "faq")
        entries = listing.sections[-1].entries[1:]
        assert [(entry.heading.plain, entry.text.plain) for entry in entries] == [
            ("Do I tire?", "Soon."),
            ("Only with: Strong arms.", "Never."),
            ("May I tack?", "No."),
            ("Only with: Sails.", "Yes, see rule 1.2."),
        ]
        assert entries[1].title == "Do I tire?"
        assert [text.plain for _, text in entries[1].heading.cases] == ["Do I tire?"] * picker


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("about: sail}", "about: [sail, sial]}", "unknown-id"),
        ("about: sail}", "about: [sail, row]}", "left-out"),
        ("about: sail}", "about: sail, when: not sails}", "never-printed"),
        ("{{ pace }}", "{{ 6 // (pace - 3) }}", "bad-expression"),
        (", answer: Never.", "", "missing-key"),
        ("id: solo", "id: ink", "repeated-id"),
    ],
)
def test_check_proves_an_entry_like_any_text(project, old, new, code):
    (fault,) = api.check(project(RULES.replace(old, new)))
    assert fault.code == code
    assert "question:" in fault.place.source.line(fault.line)


def test_a_layer_changes_entries_and_diff_shows_it(project, cli):
    folder = project(RULES)
    (folder / "old.json").write_text(json.dumps(api.export(book(folder))), "utf-8")
    (folder / "pack.yaml").write_text(
        """
format: 2
reword: [{rule: row, text: Pull hard.}]
faq:
  - {id: solo, remove: true}
  - {question: "How far is a stroke?", answer: A long way.}
  - {question: "May I swim?", answer: No., about: row}
""",
        "utf-8",
    )
    changes = cli("diff", folder / "old.json", "--project", folder, "--pack", folder / "pack.yaml")
    assert [line for line in changes.out.splitlines() if line.startswith("FAQ")] == [
        "FAQ: How far is a stroke? (changed)",
        "FAQ: Is there a solitaire game? (removed)",
        "FAQ: May I swim? (added)",
    ]


def test_search_finds_a_rule_through_its_questions(project, cli):
    def found(*words):
        return [r["text"] for r in cli("find", *words, "--json", "--project", folder).json()]

    folder = project(RULES)
    assert found("stroke") == ["Boats\nPull the oars.\nHow far is a stroke? 2 squares."]
    assert found("solitaire") == ["Is there a solitaire game?\nNot yet."]
    assert found("tack") == found("squirt") == []
    assert len(found("squirt", "--spoilers")) == 1


@pytest.mark.parametrize(
    ("change", "options", "is_kept"),
    [
        ("reword: [{rule: row, text: Paddle.}]", [], False),
        ("reword: [{rule: sail, remove: true}]", [], False),
        ("reword: [{rule: row, text: Paddle., when: strong}]", ["strong"], False),
        ("reword: [{rule: row, text: Paddle., when: strong}]", [], True),
        ("reword: [{rule: row, title: Oars}]", [], True),
        ("values: {pace: {remove: true}}", [], False),
        ("set: {pace: 5}", [], True),
    ],
)
def test_an_answer_leaves_when_a_layer_changes_what_it_rests_on(project, change, options, is_kept):
    folder = project(RULES)
    (pack := folder / "pack.yaml").write_text(f"format: 2\n{change}\n", "utf-8")
    assert (STROKE in answers(book(folder, *options, packs=[pack]))) == is_kept
