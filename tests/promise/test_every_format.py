"""A sample of the generated projects, really built."""

import json
import random
import zipfile

import polib
import pytest
from conftest import BOOK
from promise.finished import dead_links, letters, pdf_pages
from promise.mending import clean_project
from promise.runs import LONG_RUN, seeds
from promise.selections import selections

from cerb import api
from cerb.build.settings import FORMATS
from cerb.build.translating import write_translations

FLAGS = ("sidebars", "ink_saver", "booklet", "large_print", "tagged", "annotated")


def translated(rules, rng):
    """Into German: most texts get more words, and the others are left to be marked."""
    (path,) = write_translations(rules.root, ["de"])
    entries = polib.pofile(path)
    for entry in entries:
        if rng.random() < 0.8:
            entry.msgstr = entry.msgid.replace(". ", ", wie gewöhnlich. ")
    entries.save()
    profile = rules.root / "table/profile.yaml" if rules.profile else None
    faults = api.check(rules.root, profile, language="de")
    assert [fault for fault in faults if fault.severity == "error"] == []
    return api.load(rules.root, profile, language="de")


def earlier_export(rules, rng, folder):
    """Of another selection, or of another project, which has many of the same ids."""
    earlier = rules if rng.random() < 0.5 else clean_project(rng.randrange(1000), folder)
    folder.mkdir(exist_ok=True)
    path = folder / "export.json"
    path.write_text(json.dumps(api.export(rng.choice(list(selections(earlier))))), "utf-8")
    return str(path)


@pytest.mark.parametrize("seed", seeds(3, share=5))
def test_a_clean_project_builds_in_every_format(seed, tmp_path):
    rng = random.Random(seed)
    rules = clean_project(
        seed, tmp_path / "book", rng.choice([*["en"] * 5, "es", "fr", "ru", "it"])
    )
    if rng.random() < 0.3:
        rules = translated(rules, rng)
    selection = rng.choice(list(selections(rules))) if seed % 2 else api.select(rules)
    settings = {flag: rng.random() < 0.35 for flag in FLAGS}
    settings["card_size"] = rng.choice(["poker", "mini", "tarot"])
    if rng.random() < 0.4:
        settings["since"] = earlier_export(rules, rng, tmp_path / "earlier")
    if LONG_RUN and rng.random() < 0.15:  # it is slow, and needs Pango
        settings["engine"] = "weasyprint"
    out = tmp_path / "out"
    api.build(selection, out, formats=FORMATS, **settings)

    pages = {path.name: path.read_text("utf-8") for path in (out / "html").glob("*.html")}
    assert dead_links(pages) == []
    with zipfile.ZipFile(out / "rulebook.epub") as epub:
        names = (name for name in epub.namelist() if name.endswith(".xhtml"))
        assert dead_links({name: epub.read(name).decode() for name in names}) == []
    assert "p.00" not in "".join(pdf_pages(out / "rulebook.pdf"))  # the page of a missing anchor
    assert (out / "sheets" / "our-house-rules.pdf").exists()


def test_a_chapter_with_a_very_long_title_is_printed(project):
    book = BOOK.replace("chapter: Rules", f"chapter: {'ferry ' * 150}")
    folder = project("sections: [{id: main, title: Main, intro: Row.}]", book)
    (pdf,) = api.build(api.select(api.load(folder)), folder / "out", formats="pdf")
    assert [page.lower().count("ferry") for page in pdf_pages(pdf) if "Row." in page] == [150]


WORDLESS = """
options: [{id: sails}]
sections:
  - id: main
    title: "{icon}`fire`"
    clauses:
      - {id: row, text: Row., diagram: {caption: "{See}`sail`", grid: ". ."}}
      - {id: sail, when: sails, text: Sail.}
"""
OVERRULED = """
sections:
  - id: main
    title: Main
    clauses:
      - {id: a, text: Ramez.}
      - {id: b, text: Dormez., exception_to: a}
      - {id: c, text: Nagez., exception_to: a}
"""


@pytest.mark.parametrize(
    ("rules", "language", "printed"), [(WORDLESS, "en", "row"), (OVERRULED, "fr", "voirtoutefois")]
)
def test_wordless_titles_and_shared_labels_stop_no_book(project, rules, language, printed):
    folder = project(rules, f"{BOOK}\nlanguage: {language}")
    selection = api.select(api.load(folder), preset="default")
    (pdf,) = api.build(selection, folder / "out", formats="pdf", tagged=True)
    assert letters("".join(pdf_pages(pdf))).count(printed) == 1
