"""What is on the cards, and what happens when it can't be."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from printed import fronts, sides, squeezed, type_sizes

from cerb import api
from cerb.diagnostics import CerbError

RULES = """
values: {reach: 2}
options:
  - {id: sharp, title: Sharp steel, summary: Swords cut deeper., set: {gear.sword.damage: 9}}
  - {id: polish, title: Polish, summary: It changes no sword., set: {gear.sword.damage: 9}}
  - {id: bows, title: Archery, summary: There are bows.}
tables:
  gear:
    columns: {name: Item, damage: Damage, effect: Effect, copies: Copies, icon: {hidden: true}}
    rows:
      sword: {name: Sword, damage: 7, effect: "It reaches {{ reach }} squares.", icon: broadsword}
      coin: {name: Coin, effect: It is shiny., copies: 3}
      bow: {when: bows, name: Bow, damage: 5, effect: It shoots.}
      gone: {name: Gone, copies: 0}
  tricks:
    columns: {name: Trick, gear: {refers: gear}, effect: Effect}
    rows: {parry: {name: Parry, gear: sword, effect: Turn a blow.}}
sections:
  - id: main
    title: Main
    clauses: [{id: first, text: Hello.}, {id: list, text: The gear., table: gear}]
decks:
  - id: gear
    title: Gear
    cards: gear
    figures: damage
    text: [{column: effect}, {table: tricks}, {text: Heavy!, if: (row.damage or 0) > 8}]
"""


def faults(folder, profile=None):
    return [(found.code, found.line) for found in api.check(folder, profile)]


def line_of(text, words):
    return next(n for n, line in enumerate(text.splitlines(), 1) if words in line)


def test_cards_follow_the_table(project, build):
    sword, *coins = fronts(build(project(RULES)) / "cards.pdf")
    for words in ("Sword", "7", "It reaches 2 squares.", "Parry: Turn a blow.", "Rule 1.2"):
        assert squeezed(words) in sword
    assert "heavy" not in sword
    assert "houserule" not in sword
    assert len(coins) == 3
    assert all("shiny" in coin and "damage" not in coin for coin in coins)


def test_house_rules_change_and_mark_just_their_cards(project, build):
    cards = fronts(build(project(RULES), with_=["sharp", "bows"]) / "cards.pdf")
    sword, coin, _, _, bow, *house_rules = cards
    assert all(words in sword for words in ("9", "heavy!", "houserule:sharpsteel"))
    assert "houserule" not in coin
    assert "houserule:archery" in bow
    assert len(house_rules) == 2
    assert any("swordscutdeeper." in card and "rule1.2" in card for card in house_rules)
    assert "polish" not in "".join(cards)


def test_a_card_is_marked_when_either_of_two_house_rules_would_change_it(project, build):
    sword = fronts(build(project(RULES), with_=["sharp", "polish"], deck="gear") / "cards.pdf")[0]
    assert "houserule" in sword


def test_a_groups_own_rows_and_rules_get_cards(project, build, tmp_path):
    (tmp_path / "us.yaml").write_text("title: <b>Us</b> & co\nrules: own.yaml\n")
    (tmp_path / "own.yaml").write_text(
        "set: {reach: 4}\n"
        "rows: {gear: {rope: {name: <i>Rope}}}\n"
        "add: [{after: first, id: snack, title: Snacks, text: The loser buys.}]\n"
    )
    cards = fronts(build(project(RULES), profile=tmp_path / "us.yaml") / "cards.pdf")
    sword, *_, rope, snack = cards
    assert "reaches4squares" in sword
    assert "ourownrules" in sword
    assert "<i>rope" in rope
    assert "ourownrules" in rope
    assert all(words in snack for words in ("theloserbuys.", "rule1.1a", "<b>us</b>&co"))


def test_a_project_without_decks_gets_a_card_per_row_and_house_rule(lantern, build):
    scout, porter, hardy = fronts(build(lantern, with_=["hardy-scouts"]) / "cards.pdf")
    assert all(words in scout for words in ("scout", "5", "health", "houserule:hardyscouts"))
    assert all(words in porter for words in ("porter", "6", "luckdice", "rule1.1"))
    assert "thescouthasmorehealth." in hardy
    assert "startswith5health." in hardy


def test_a_groups_deck_joins_the_automatic_ones(lantern, build, tmp_path):
    (tmp_path / "us.yaml").write_text("rules: own.yaml\n")
    (tmp_path / "own.yaml").write_text("decks: [{id: more, title: Spares, cards: runners}]\n")
    cards = fronts(build(lantern, profile=tmp_path / "us.yaml") / "cards.pdf")
    assert ["spares" in card for card in cards] == [False, False, True, True]


def test_a_secret_deck_has_one_back(project, build):
    rules = RULES.replace("cards: gear", "cards: gear\n    suit: name")
    for secret, backs in (("true", 1), ("false", 2)):
        path = build(project(rules + f"    secret: {secret}\n")) / "cards.pdf"
        assert len({face.text for face in sides(path)[1].faces}) == backs


def test_a_repeated_format_flag_adds_to_the_first(project, cli, tmp_path):
    build = ["build", "--project", project(RULES), "--out", tmp_path / "out"]
    assert cli(*build, "--format", "cards", "--format", "sheets").code == 0
    assert (tmp_path / "out" / "cards.pdf").exists()
    assert (tmp_path / "out" / "sheets").exists()


def test_one_deck_alone(project, cli, tmp_path):
    build = ["build", "--project", project(RULES), "--out", tmp_path / "out", "--deck"]
    assert cli(*build, "house-rules", "--with", "bows").code == 0
    (card,) = fronts(tmp_path / "out" / "cards.pdf")
    assert "therearebows" in card
    mistyped, empty = cli(*build, "gaer"), cli(*build, "house-rules")
    assert (mistyped.code, empty.code) == (1, 1)
    assert "Did you mean 'gear'?" in mistyped.err
    assert "no cards in this selection" in empty.err


def test_long_text_shrinks_and_keeps_its_last_word(project, build):
    rules = RULES.replace("It is shiny.", "It glitters in the dark. " * 30 + "Finis.")
    path = build(project(rules)) / "cards.pdf"
    coin = fronts(path)[1]
    assert coin.count("glitters") == 30
    assert "finis." in coin
    assert min(type_sizes(path)) >= 5


@pytest.mark.parametrize("size", ["poker", "40x40", "120x40"])
def test_text_that_is_too_long_goes_on_to_further_cards(project, build, size):
    words = [f"w{n}x" for n in range(700)]
    rules = RULES.replace("It is shiny.", " ".join(words)).replace("copies: 3", "copies: 1")
    said = []
    path = build(project(rules), card_size=size, progress=said.append) / "cards.pdf"
    _, *parts = fronts(path)
    assert len(parts) > 1
    assert all("coin" in part and f"{n}/{len(parts)}" in part for n, part in enumerate(parts, 1))
    assert re.findall(r"w\d+x", "".join(parts)) == words
    assert f"note: 'Coin' takes {len(parts)} cards." in said
    assert size != "poker" or (len(parts) <= 4 and min(type_sizes(path)) >= 5.5)


@pytest.mark.parametrize("duplex", ["long", "none"])
def test_decks_that_are_set_together_keep_their_own_cards(project, build, duplex):
    def long(letter):
        return " ".join(f"{letter}{n}x" for n in range(300))

    folder = project(f"""
    tables:
      a: {{columns: {{name: N, effect: E}}, rows: {{one: {{name: Ant, effect: {long("a")}}}}}}}
      b:
        columns: {{name: N, effect: E}}
        rows: {{one: {{name: Bat, effect: Short.}}, two: {{name: Bee, effect: {long("b")}}}}}
    sections: [{{id: main, title: Main, clauses: [{{id: ask, text: Ask., table: [a, b]}}]}}]
    decks: [{{id: a, title: Crawlers, cards: a}}, {{id: b, title: Fliers, cards: b}}]
    """)
    said = []
    path = build(folder, duplex=duplex, progress=said.append) / "cards.pdf"
    assert said[-2:] == ["note: 'Ant' takes 2 cards.", "note: 'Bee' takes 2 cards."]
    front, *back = sides(path)
    names = [re.search("ant|bat|bee", face.text)[0] for face in front.faces]
    assert names == ["ant", "ant", "bat", "bee", "bee"]
    backs = [re.search("crawlers|fliers", face.text)[0] for side in back for face in side.faces]
    assert sorted(backs) == (["crawlers"] * 2 + ["fliers"] * 3) * (duplex == "long")


@pytest.mark.parametrize("size", ["poker", "40x40"])
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("It is shiny.", "{}", "W" * 70),
        ("It is shiny.", "{}", "W" * 20),
        ("name: Coin", "name: {}", "Coin of the realm " * 12),
        ("name: Coin,", "name: Coin, damage: {},", "beyond-all-reckoning"),
        ("damage: Damage", "damage: {}", "Harm that it does " * 5),
        ("title: Gear", "title: {}", "Things to carry " * 12),
    ],
    ids=["endless word", "wide word", "name", "figure", "label", "foot"],
)
def test_whatever_is_too_long_wraps_or_shrinks(project, build, size, old, new, words):
    rules = RULES.replace(old, new.format(words)).replace("(row.damage or 0) > 8", "false")
    cards = fronts(build(project(rules), card_size=size) / "cards.pdf")
    assert len(cards) == 4
    assert any(squeezed(words) in card for card in cards)


def test_figures_that_are_too_many_go_on_to_another_card(project, build):
    names = [f"f{n}" for n in range(9)]
    folder = project(f"""
    tables:
      gear:
        columns: {{name: Name, {", ".join(f"{name}: Stat{name}" for name in names)}}}
        rows: {{rope: {{name: Rope, {", ".join(f"{name}: 1" for name in names)}}}}}
    sections: [{{id: main, title: Main, clauses: [{{id: ask, text: Ask., table: gear}}]}}]
    decks: [{{id: gear, title: Gear, cards: gear, figures: [{", ".join(names)}]}}]
    """)
    cards = fronts(build(folder) / "cards.pdf")
    assert [re.findall(r"stat(f\d)", card) for card in cards] == [names[:6], names[6:]]


def test_text_is_never_typst_code(project, build):
    words = '#panic("x") $a$ @b // c'
    cards = fronts(build(project(RULES.replace("name: Coin", f"name: '{words}'"))) / "cards.pdf")
    assert squeezed(words) in cards[1]


def test_a_missing_glyph_names_its_card(project, build):
    with pytest.raises(CerbError, match=r"missing-glyph.*U\+9F8D.*'Coin'"):
        build(project(RULES.replace("shiny", "\u9f8d")))


def test_a_projects_template_overrides_ours_but_may_not_clip(project, build):
    folder = project(RULES)
    (folder / "templates" / "cards").mkdir(parents=True)
    front = folder / "templates" / "cards" / "front.typ"
    front.write_text("#let front(card, setup) = [Homemade #card.name]")
    assert fronts(build(folder) / "cards.pdf")[0] == "homemadesword"
    front.write_text("#let front(card, _) = block(height: 4mm, clip: true)[#card.name \\ cut off]")
    with pytest.raises(CerbError, match=r"bad-print.*cuts off “cut off”"):
        build(folder)
    front.write_text("#let front(card, setup) = card.nmae")
    with pytest.raises(CerbError, match=r"front.typ:1.*bad-template"):
        build(folder)


def test_a_deck_may_name_its_templates(project, build):
    folder = project(RULES + "    template: front.html\n    back_template: plain.typ\n")
    (folder / "templates" / "cards").mkdir(parents=True)
    (folder / "templates/cards/plain.typ").write_text("#let back(look, _) = [Just #look.title]")
    front, back = (side.faces[0].text for side in sides(build(folder) / "cards.pdf"))
    assert "itreaches2squares." in front
    assert back == "justgear"


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("cards: gear", "cards: geer", "unknown-id"),
        ("cards: gear", "cards: {table: gear, when: nothing}", "unknown-id"),
        ("cards: gear", "cards: {table: gear, rule: nothing}", "unknown-id"),
        ("cards: gear", "cards: {table: gear, colour: 'red; x: y'}", "wrong-type"),
        ("figures: damage", "figures: dammage", "unknown-value"),
        ("figures: damage", "template: ../print/fonts.html", "bad-id"),
        ("figures: damage", "template: /etc/front.html", "bad-id"),
        ("figures: damage", "template: nowhere.html", "bad-template"),
        ("icon: broadsword", "icon: no-such-icon", "unknown-id"),
        ("copies: 3", "copies: 100000", "wrong-type"),
        ("copies: 3", "copies: many", "wrong-type"),
        ("copies: 3", "copies: {formula: reach / 4}", "wrong-type"),
        ("copies: 3", "copies: {formula: 7 - gear.sword.damage}", "wrong-type"),
        ("figures: damage", "template: nowhere.typ", "bad-template"),
        ("figures: damage", "template: back.typ", "bad-template"),
        ("Heavy!", '"{{ 1 / (row.damage - 9) }}"', "bad-expression"),
        ("{table: tricks}", "{table: gear}", "unknown-value"),
        ("{table: tricks}", "{table: tricks, column: effect}", "missing-key"),
        ("{table: tricks}", "{text: Hi, when: nothing}", "unknown-id"),
        ("Heavy!", '"{{ gear.bow.damage }}"', "left-out"),
        ("(row.damage or 0)", "row.dammage", "unknown-value"),
    ],
)
def test_check_finds_faults_in_decks(project, old, new, code):
    assert faults(project(RULES)) == []
    assert set(faults(project(RULES.replace(old, new)))) == {(code, line_of(RULES, old))}


@pytest.mark.parametrize(
    "line",
    [
        '{text: "Twice {{ row.damage * 2 }}.", if: row.damage is not none}',
        '{text: "Like {{ gear.bow.damage }}.", if: row.name == "Bow"}',
        '{text: "Of {{ 6 / (row.copies if row.copies is not none else 1) }}."}',
    ],
    ids=["an empty cell", "a row that is left out", "a row with no copies"],
)
def test_check_finds_no_fault_in_a_line_that_no_card_prints(project, line):
    assert faults(project(RULES.replace("{table: tricks}", line))) == []


@pytest.mark.parametrize(
    ("copies", "line", "boxes", "code"),
    [
        ("size + 80", "Hi.", "1", None),
        ("size + 81", "Hi.", "1", "wrong-type"),
        ("1", "Hi.", "10 * size", None),
        ("1", "Hi.", "10 * size + 1", "wrong-type"),
        ("1", "{text: '{{ 1 / (size - 20) }}', if: size < 20}", "1", None),
        ("1", "{text: '{{ 1 / (size - 20) }}', if: size > 9}", "1", "bad-expression"),
    ],
)
def test_check_proves_counts_that_many_options_add_to(project, copies, line, boxes, code):
    folder = project(f"""
    options: [{", ".join(f"{{id: o{n}, title: O{n}, summary: More.}}" for n in range(20))}]
    values: {{size: {{formula: pile | length}}}}
    tables:
      pile:
        columns: {{name: Name}}
        rows: {{{", ".join(f"r{n}: {{name: R, when: o{n}}}" for n in range(20))}}}
      gear:
        columns: {{name: Name, copies: Copies}}
        rows: {{rope: {{name: Rope, copies: {{formula: "{copies}"}}}}}}
    sections: [{{id: main, title: Main, clauses: [{{id: all, text: All., table: [gear, pile]}}]}}]
    decks: [{{id: gear, title: Gear, cards: gear, text: [{line}]}}]
    sheets: [{{id: aid, title: Aid, panels: {{items: [{{write: Hits, boxes: "{boxes}"}}]}}}}]
    """)
    found = [(fault.code, len(fault.selection or ())) for fault in api.check(folder)]
    assert found == ([(code, 20)] if code else [])


def test_the_template_in_the_manual_spreads_a_long_card(project, build):
    manual = (Path(__file__).parents[2] / "docs" / "printing.md").read_text("utf-8")
    folder = project(RULES.replace("It reaches", "It goes on and on. " * 40 + "It reaches"))
    (folder / "templates" / "cards").mkdir(parents=True)
    (folder / "templates/cards/front.typ").write_text(manual.split("```typst")[1].split("```")[0])
    first, second, *_ = fronts(build(folder) / "cards.pdf")
    assert first.startswith("sword1/2")
    assert (first + second).count("goes") == 40


def test_check_proves_a_hidden_cell_that_a_card_prints(project):
    hidden = "icon: {hidden: true}, odds: {hidden: true, format: percent, default: [1, 2]}"
    rules = RULES.replace("icon: {hidden: true}", hidden)
    assert faults(project(rules)) == []
    assert faults(project(rules.replace("figures: damage", "figures: odds")))


def test_same_bytes_cold_cached_and_in_another_process(project, build, tmp_path):
    folder = project(RULES + "sheets: [{id: aid, title: Aid, panels: {items: [list]}}]\n")
    flags = ["--format", "cards,sheets", "--with", "sharp,bows", "--no-cache", "--project", folder]
    command = [sys.executable, "-m", "cerb", "build", *flags, "--out", tmp_path / "cold"]
    subprocess.run(command, check=True, env={**os.environ, "PYTHONHASHSEED": "7"})
    said = []
    for _ in range(2):
        said.clear()
        out = build(folder, ["cards", "sheets"], with_=["sharp", "bows"], progress=said.append)
        for name in ("cards.pdf", "sheets/aid.pdf", "sheets/our-house-rules.pdf"):
            assert (out / name).read_bytes() == (tmp_path / "cold" / name).read_bytes()
    assert said == []  # nothing was laid out again


def test_an_edit_to_a_table_leaves_the_house_rule_cards_alone(project, build):
    build(project(RULES), with_=["bows"])
    said = []
    out = build(project(RULES.replace("shiny", "dull")), with_=["bows"], progress=said.append)
    assert said == ["Laying out cards: Gear"]
    assert "dull" in fronts(out / "cards.pdf")[1]
