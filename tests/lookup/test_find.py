import subprocess
import sys

import pytest
from lookup import questions

from cerb import api
from cerb.document.compose import compose
from cerb.lookup.search.rank import find
from cerb.render.expected_words import strings

BOOK = """
format: 1
title: Test
editions:
  us: {label: US, name: Western edition, synonyms: [American]}
  old: {label: Old, name: First printing}
contents:
  - {chapter: Rules, sections: [main]}
  - {chapter: Secrets, appendix: true, spoiler: true, sections: [secrets]}
"""
RULES = """
terms:
  - {term: lantern, definition: A light., avoid: [torch], synonyms: [oil lamp], see: light}
  - {term: sea lion, definition: A swimmer.}
options:
  - {id: ropes, title: Ropes, set: {depth: 9}}
values: {depth: 3}
asked_as: {swimming: [paddle across a lake], rescue: haul someone out, ending: plot twist}
tables:
  beasts:
    title: Beasts
    index: true
    columns: {name: Beast, teeth: Teeth}
    rows: {lion: {name: Lion, teeth: 30}, bat: {name: Bat, teeth: 38}}
sections:
  - id: main
    title: Caves
    clauses:
      - {id: light, title: Seeing, editions: [old], text: A lantern shows you the way.}
      - {id: well-fall, title: Falling, editions: [us], text: "You drop {{ depth }} yards."}
      - {id: rescue, when: ropes, text: A rope pulls a friend up.}
      - {id: animals, title: Animals, editions: [us, old], text: Some bite., table: beasts}
      - {id: swimming, title: Swimming, text: A sea lion swims.}
  - id: secrets
    title: Secrets
    clauses: [{id: ending, text: The dragon is a puppet.}]
"""


@pytest.fixture
def folder(project):
    return project(RULES, BOOK)


@pytest.fixture
def ask(cli, folder):
    return lambda *args: cli("find", "--project", folder, "--json", *args).json()


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("1.2", ["well-fall"]),
        ("what does rule 1.2 say?", ["well-fall"]),
        ("well-fall", ["well-fall"]),
        ("torch", ["light"]),
        ("Oil lamps", ["light"]),
        ("US", ["well-fall", "animals"]),
        ("us", ["well-fall", "animals"]),
        ("american", ["well-fall", "animals"]),
        ("will it bite us", ["animals"]),
        ("what happens if I fell?", ["well-fall"]),
        ("lantren", ["light"]),
        ("lant", ["light"]),
        ("swimmign", ["swimming"]),
        ("troch", ["light"]),
        ("may I paddle?", ["swimming"]),
        ("haul", []),
        ("LÀNTERN", ["light"]),
        ("lion", ["animals"]),
        ("sea lion", ["swimming", "animals"]),
        ("9.9", []),
        ("the", []),
        ("", []),
        ('*:^~+ "(', []),
    ],
)
def test_what_a_query_finds(ask, query, expected):
    assert [rule["id"] for rule in ask(query)] == expected


def test_text_has_the_heading_and_just_the_matching_rows(ask):
    assert ask("bat")[0]["text"] == "Animals\nSome bite.\nBat: Teeth 38"
    assert ask("bat")[0]["number"] == "1.4"


def test_it_answers_for_the_selection(ask):
    assert ask("rope") == ask("1.3") == []
    assert ask("rope", "--with", "ropes")[0]["text"] == "Caves\nA rope pulls a friend up."
    assert "9 yards" in ask("falling", "--with", "ropes")[0]["text"]
    assert "3 yards" in ask("falling")[0]["text"]


@pytest.mark.parametrize("query", ["dragon", "drag", "A.1", "twist"])
def test_spoilers_stay_out_unless_asked_for(ask, query):
    assert ask(query) == []
    assert ask(query, "--spoilers")[0]["id"] == "ending"


def test_a_wording_for_search_needs_its_rule(project):
    (fault,) = api.check(project(RULES.replace("{swimming:", "{swiming:"), BOOK))
    assert fault.code == "unknown-id"
    assert "swimming" in fault.hint


def test_a_layer_that_defines_a_search_word_gets_it_in_the_glossary(project):
    folder = project(RULES.replace("definition: A swimmer.", "glossary: false"), BOOK)
    (pack := folder / "pack.yaml").write_text(
        "{format: 1, terms: [{term: sea lion, definition: A barker.}]}"
    )
    book = compose(api.select(api.load(folder, packs=[pack])))
    assert "A barker." in "".join(strings(book.back))


def test_the_terminal_gets_number_heading_editions_and_rows(cli, folder):
    out = cli("find", "--project", folder, "a", "bat").out
    assert out == "1.4 Animals [US, Old]\n    Some bite.\n    - Bat: Teeth 38\n"
    nothing = cli("find", "--project", folder, "unicorn")
    assert (nothing.code, nothing.out) == (0, "")
    assert "No rule" in nothing.err
    assert cli("find", "--project", folder, "bat", "--with", "rope").code == 1


def test_the_cache_follows_every_file(ask, folder, tmp_path):
    profile, own = tmp_path / "group.yaml", tmp_path / "own.yaml"
    profile.write_text("{format: 1, rules: own.yaml}")
    for depth in (5, 6):
        own.write_text(f"{{format: 1, set: {{depth: {depth}}}}}")
        assert f"{depth} yards" in ask("falling", "--profile", profile)[0]["text"]
    assert "yards" in ask("falling")[0]["text"]
    (folder / "rules-data" / "rules.yaml").write_text(RULES.replace("yards", "miles"))
    assert "miles" in ask("falling")[0]["text"]


def test_a_second_search_loads_no_rules(ask, folder):
    ask("bat")
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "cerb",
        "find",
        "--project",
        folder,
        "lion",
    ]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "Lion: Teeth 30" in result.stdout
    assert "lunr" in result.stderr
    assert "cerb.rules.load" not in result.stderr


@pytest.mark.parametrize("question", questions.questions("tune")[:3], ids=lambda q: q["rules"])
def test_the_questions_in_the_manual(cerb_rules, question):
    assert question["rules"] in questions.answers(cerb_rules, question)[:3]


@pytest.mark.parametrize(
    ("word", "ours"), [("Morcar", "evil wizard"), ("corridor", "passage"), ("armor", "armour")]
)
def test_another_editions_word(cerb_rules, word, ours):
    found = find(questions.book_for(cerb_rules, cerb_rules.graph.defaults), word)[:3]
    texts = [" ".join([rule["title"], rule["text"], *rule["rows"]]).lower() for rule in found]
    assert [ours in text for text in texts] == [True] * 3


def test_most_questions_are_answered_in_the_first_three(cerb_rules):
    asked = questions.questions()
    assert {rule for q in asked for rule in q["rules"].split()} <= set(cerb_rules.clauses)
    sample = questions.questions("tune")[::4]
    missed = [question["question"] for question in questions.misses(cerb_rules, sample)]
    assert len(missed) <= 0.1 * len(sample), missed


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("gargoyle", "monster-stats"),
        ("goblins", "monster-stats"),
        ("ball of flame", "spell-list"),
        ("how do we set up the game", "quest-order"),
        ("setup", "quest-order"),
    ],
)
def test_the_plain_answer_comes_first(cerb_rules, question, first):
    assert questions.answers(cerb_rules, {"flags": "", "question": question})[0] == first
