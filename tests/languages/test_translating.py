import shutil
from pathlib import Path

import polib
import pytest
from PIL import Image

from cerb import api

PITS = Path(__file__).parents[2] / "examples" / "pits-and-traps"
BOOK = """\
format: 1
title: Ferry
look: {fonts: Alegreya}
contents: [{chapter: Sailing, sections: [main]}]
"""
ROW = "A {term}`boat` moves {{ speed | counted('square', 'squares') }}. See {rule}`rest`."
RULES = f"""\
options: [{{id: gale, title: Gale, set: {{speed: 5}}}}]
values:
  speed: 3
  heavy: {{formula: "cargo | selectattr('kind', 'eq', 'Heavy') | sum('weight')"}}
terms: [{{term: boat, definition: It floats.}}]
tables:
  cargo:
    columns: {{name: Name, kind: Kind, weight: Weight}}
    rows:
      ore: {{name: Ore, kind: Heavy, weight: 7}}
      hay: {{name: Hay, kind: Light, weight: 2}}
faq: [{{question: "May I swim?", answer: Never swim., about: row}}]
sections:
  - id: main
    title: Boats
    clauses:
      - id: row
        text: "{ROW}"
      - {{id: rest, title: Resting, text: Rest for 2 turns.}}
      - {{id: load, text: "It takes {{{{ heavy }}}}.", table: cargo}}
"""
SPANISH = {
    "Sailing": "Navegar",
    "boat": "barco",
    "Heavy": "Pesado",
    "May I swim?": "¿Puedo nadar?",
    ROW: "Un {term}`barco` avanza {{ speed | counted('casilla', 'casillas') }}. Ver {rule}`rest`.",
    "Rest for 2 turns.": "Descansa 2 turnos.",
    "It takes {{ heavy }}.": "Carga {{ heavy }}.",
}


class Ferry:
    """A small book, whole in Spanish."""

    def __init__(self, folder, cli):
        self.folder, self.file, self.cli = folder, folder / "translations/es.po", cli
        self.run("translate", "es")
        self.fill({entry.msgid: entry.msgid for entry in self.po} | SPANISH)

    @property
    def po(self):
        return polib.pofile(str(self.file))

    def run(self, *args):
        return self.cli(*args, "--project", self.folder)

    def fill(self, translations):
        po = self.po
        for entry in po:
            entry.msgstr = translations.get(entry.msgid, entry.msgstr)
        po.save()

    def edit(self, old, new):
        path = self.folder / "rules-data/rules.yaml"
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")

    def export(self, *flags):
        return self.run("export", "--language", "es", *flags).json()

    def texts(self, *flags):
        return {clause["id"]: clause["text"] for clause in self.export(*flags)["clauses"]}


@pytest.fixture
def ferry(project, cli):
    return Ferry(project(RULES, BOOK), cli)


def test_a_translation_has_its_own_words_and_the_originals_figures(ferry):
    assert ferry.run("check", "--strict").code == 0
    assert ferry.texts()["row"] == "Un barco avanza 3 casillas. Ver regla 1.2."
    assert "5 casillas" in ferry.texts("--with", "gale")["row"]
    assert ferry.texts()["load"] == "Carga 7."  # though 'Heavy' is now 'Pesado'


def test_a_text_with_a_picture_keeps_its_place_whether_translated_or_not(project, cli):
    clauses = "".join(
        f"      - {{id: {name}, text: '{name} ![A boat](boat.png)'}}\n" for name in ("row", "sail")
    )
    folder = project(f"sections:\n  - id: main\n    title: Main\n    clauses:\n{clauses}")
    Image.new("RGB", (40, 40)).save(folder / "rules-data" / "boat.png")
    assert cli("translate", "es", "--project", folder).code == 0
    (path,) = folder.glob("translations/*.po")
    entries = polib.pofile(path)
    next(e for e in entries if e.msgid.startswith("row")).msgstr = "rema ![Un barco](boat.png)"
    entries.save()
    clauses = api.load(folder, language="es").clauses
    row, sail = (clauses[name].wordings.base.result.text for name in ("row", "sail"))
    assert (row.place.source.path.suffix, sail.place.source.path.suffix) == (".po", ".yaml")
    assert row.startswith("rema") and row.original.startswith("row")
    assert sail.language.code == "en"


def test_a_translator_gets_words_and_nothing_else(ferry):
    given = {entry.msgid for entry in ferry.po}
    assert {"Ferry", "Gale", "Cargo", "Weight", "Never swim.", "It floats."} <= given
    assert not any("Alegreya" in text or "selectattr" in text for text in given)


def test_ids_are_the_same_in_each_language(ferry):
    original, spanish = (api.load(ferry.folder, language=code) for code in (None, "es"))
    assert list(spanish.faq) == list(original.faq) == ["may-i-swim"]
    assert [chapter.id for chapter in spanish.chapters] == ["sailing"]


@pytest.mark.parametrize(
    ("command", "said"),
    [
        (["find", "barcos"], "Un barco avanza"),
        (["diff", "default", "--with", "gale"], "casillas"),
        (["check"], "each translation: es"),
        (["odds", "d(speed)"], "1/3"),
    ],
)
def test_commands_take_a_language(ferry, command, said):
    assert said in ferry.run(*command, "--language", "ES").out


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("speed |", "(speed + 1) |", "has {{ (speed + 1)"),
        ("{{ speed | counted('casilla', 'casillas') }}", "3 casillas", "lacks {{ speed"),
        ("`rest`", "`load`", "has {rule}`load` where the original has {rule}`rest`"),
        ("{term}`barco`", "barco", "lacks {term}`boat`"),
        ("'casillas'", "'casillas y 2 más'", "has {{ speed"),
        ("Ver", "Ver https://example.org y", "has https://example.org"),
    ],
)
def test_a_drifting_translation_is_an_error_in_its_file(ferry, old, new, said):
    ferry.fill({ROW: SPANISH[ROW].replace(old, new)})
    (found,) = api.check(ferry.folder)
    assert (found.code, Path(found.file).name) == ("translation-drift", "es.po")
    assert said in found.message
    assert ferry.run("export", "--language", "es").code == 1
    assert ferry.run("export").code == 0


def test_a_retyped_number_is_a_warning(ferry):
    ferry.fill({"Rest for 2 turns.": "Descansa 3 turnos."})
    (found,) = api.check(ferry.folder)
    assert (found.code, found.severity) == ("translated-figure", "warning")


def test_a_formula_that_measures_a_word_cant_drift(ferry):
    ferry.edit("speed: 3", "speed: {formula: cargo.ore.kind | length}")
    (found,) = api.check(ferry.folder)
    assert found.message == "The translation changes speed."


def test_a_reworded_text_is_stale_until_it_is_reviewed(ferry):
    ferry.edit("Rest for 2 turns.", "Rest for a turn.")
    for _ in range(2):  # before and after the file is updated
        assert [found.code for found in api.check(ferry.folder)] == ["stale-translation"]
        assert ferry.texts()["rest"] == "Rest for a turn. [aún sin traducir]"
        assert "1 to review" in ferry.run("translate").out
    (entry,) = ferry.po.fuzzy_entries()
    assert (entry.previous_msgid, entry.msgstr) == ("Rest for 2 turns.", "Descansa 2 turnos.")


def test_what_is_missing_prints_in_the_original_and_is_marked(ferry):
    ferry.fill({ROW: "", "Resting": ""})
    (found,) = api.check(ferry.folder)
    assert (found.code, ferry.run("check", "--strict").code) == ("missing-translation", 1)
    assert "clauses.row.text, clauses.rest.title" in found.message
    row, rest, _ = ferry.export()["clauses"]
    assert row["text"] == "A boat moves 3 squares. See rule 1.2. [aún sin traducir]"
    assert rest["title"] == "Resting [EN]"


def test_ids_in_figures_renamings_and_waivers_hold_in_a_translation(ferry):
    ferry.edit("speed: 3", "speed: 3\n  first: ore")
    ferry.edit("It floats.}]", "It floats., avoid: turns, variants: {when: gale, term: raft}}]")
    ferry.edit("faq:", "never_rename: {boat: toy boat}\nfaq:")
    ferry.edit("faq:", "waivers: [{code: avoided-word, about: rest, reason: Ours.}]\nfaq:")
    ferry.run("translate")
    new = {"turns": "turnos", "raft": "bote", "toy boat": "barco de papel"}
    assert {entry.msgid for entry in ferry.po.untranslated_entries()} == set(new)
    ferry.fill(new | {"Resting": "Un barco de papel no es un barco"})
    assert not api.check(ferry.folder)
    assert "Un barco de papel no es un bote" in str(ferry.export("--with", "gale"))


def test_updating_loses_no_work(ferry):
    ferry.edit("id: load", "id: loading")
    ferry.edit("faq:", "#")
    ferry.run("translate")
    assert not api.check(ferry.folder)
    assert "¿Puedo nadar?" in [entry.msgstr for entry in ferry.po.obsolete_entries()]
    before = ferry.file.read_bytes()
    ferry.run("translate", "es")
    assert ferry.file.read_bytes() == before


@pytest.mark.parametrize("line", ['"El barco', '"El "barco""', "El barco", '"El barco\\"'])
def test_a_broken_file_is_placed_and_left_as_it_is(ferry, line):
    ferry.file.write_text(broken := f'\nmsgid "Ferry"\nmsgstr {line}\n', "utf-8")
    (found,) = api.check(ferry.folder)
    assert (found.code, found.line) == ("bad-translation", 3)
    assert ferry.run("translate").code == 1
    assert ferry.file.read_text("utf-8") == broken


@pytest.mark.parametrize(
    ("command", "said"),
    [
        (["export", "--language", "fr"], "It has en, es."),
        (["translate", "en"], "The book is written in 'en'."),
        (["translate", "French"], "Write 'fr'."),
        (["translate", "../fr"], "is no language's code"),
    ],
)
def test_a_wrong_language_is_refused(ferry, command, said):
    result = ferry.run(*command)
    assert result.code == 1 and said in result.err


def test_the_installed_book_gets_no_translation(ferry, monkeypatch):
    monkeypatch.setattr("cerb.build.translating.PACKAGE", ferry.folder.parent)
    assert "--project" in ferry.run("translate", "fr").err
    assert not ferry.file.with_name("fr.po").exists()


def test_a_groups_translated_book_says_how_to_make_it_again(ferry, tmp_path, pdf_text):
    (tmp_path / "ours.yaml").write_text("values: {speed: 4}\n")
    flags = "--language", "es", "--pack", tmp_path / "ours.yaml", "--out", tmp_path / "out"
    assert ferry.run("build", "--format", "pdf", "--preset", "default", *flags).code == 0
    printed = pdf_text(tmp_path / "out/rulebook.pdf")
    assert "4 casillas" in printed and "cerb build --language es" in printed


def test_the_site_links_its_languages_and_keeps_the_selection(ferry, tmp_path, page):
    assert ferry.run("build", "--format", "html", "--out", tmp_path / "out").code == 0
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(f"{(tmp_path / 'out/html/sailing.html').as_uri()}?with=gale")
    for name, code, words in ("Español", "es", "5 casillas"), ("English", "en", "5 squares"):
        with page.expect_navigation():
            page.locator(".languages a", has_text=name).dispatch_event("click")
        assert page.get_attribute("html", "lang") == code
        assert words in page.inner_text("#rule-row")
    assert not errors


def test_the_german_example_is_whole_and_its_file_is_current(cli, tmp_path):
    folder = shutil.copytree(PITS, tmp_path / "book")
    assert cli("translate", "--project", folder).out.endswith(" translated.\n")
    assert (folder / "translations/de.po").read_text("utf-8") == (
        PITS / "translations/de.po"
    ).read_text("utf-8")
    assert "Einer von 36 endet" in cli("export", "--project", folder, "--language", "de").out
