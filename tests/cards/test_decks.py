"""What is on the cards, and what happens when it can't be."""

import os
import subprocess
import sys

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


@pytest.mark.parametrize(
    ("old", "new", "part"),
    [
        ("It is shiny.", "It glitters in the dark. " * 120, "text"),
        ("It is shiny.", "W" * 70, "text"),
        ("name: Coin", "name: " + "Coin of the realm " * 12, "name"),
        ("name: Coin,", "name: Coin, damage: beyond-all-reckoning,", "figures"),
    ],
    ids=["many words", "one long word", "name", "figure"],
)
def test_what_cannot_fit_fails_naming_the_card(project, build, old, new, part):
    rules = RULES.replace(old, new).replace("(row.damage or 0) > 8", "false")
    with pytest.raises(CerbError) as error:
        build(project(rules))
    (found,) = error.value.diagnostics
    assert (found.code, found.line) == ("overfull", line_of(RULES, "coin:"))
    assert "The card 'Coin" in found.message
    assert f"its {part}" in found.message


def test_an_overfull_deck_that_nobody_declared_is_left_out_unless_asked_for(project, cli, tmp_path):
    folder = project(f"""
    tables:
      faq: {{columns: {{q: Question}}, rows: {{why: {{q: {"W" * 70}}}}}}}
      gear: {{columns: {{name: Name}}, rows: {{rope: {{name: Rope}}}}}}
    sections: [{{id: main, title: Main, clauses: [{{id: ask, text: Ask., table: [faq, gear]}}]}}]
    """)
    command = ("build", "--project", folder, "--format", "cards", "--out", tmp_path / "out")
    run = cli(*command)
    assert run.code == 0
    assert "no deck is made of 'faq'" in run.err
    assert (tmp_path / "out" / "cards.pdf").is_file()
    assert "error[overfull]" in cli(*command, "--deck", "faq").err


def test_a_missing_glyph_names_its_card(project, build):
    with pytest.raises(CerbError, match=r"missing-glyph.*U\+9F8D.*'Coin'"):
        build(project(RULES.replace("shiny", "\u9f8d")))


def test_a_projects_template_overrides_ours_but_may_not_clip(project, build):
    folder = project(RULES)
    (folder / "templates" / "cards").mkdir(parents=True)
    front = folder / "templates" / "cards" / "front.html"
    front.write_text("<p>Homemade {{ card.name }}</p>")
    assert fronts(build(folder) / "cards.pdf")[0] == "homemadesword"
    front.write_text('<p style="height: 2mm; overflow: hidden">{{ card.name }}<br>cut off</p>')
    with pytest.raises(CerbError, match="overfull"):
        build(folder)
    front.write_text("{{ card.nmae }}")
    with pytest.raises(CerbError, match=r"bad-template.*front.html:1"):
        build(folder)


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


def test_an_edit_lays_out_just_its_deck(project, build):
    build(project(RULES), with_=["bows"])
    said = []
    out = build(project(RULES.replace("shiny", "dull")), with_=["bows"], progress=said.append)
    assert said == ["Laying out cards: Gear"]
    assert "dull" in fronts(out / "cards.pdf")[1]
