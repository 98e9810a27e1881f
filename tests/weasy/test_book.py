import re
import sys
from pathlib import Path

import pytest

from cerb import api
from cerb.build.cache import Cache
from cerb.build.job import Job
from cerb.build.settings import Settings
from cerb.diagnostics import CerbError
from cerb.document.text import rich, wrapped
from cerb.render.page import PageGeometry
from cerb.render.weasy.elements import blocks_of, written
from cerb.render.weasy.manuscript import Manuscript
from cerb.render.weasy.press import Press
from cerb.resources import BUNDLED

STEP = "Take one more careful step along the wall."
HEADS = ["Movement", "Attack", "Defence", "Body", "Mind"] * 3
MM = 72 / 25.4


@pytest.fixture(scope="module")
def plain(build):
    return build()


def wrong_references(pdf):
    given = [(n, to, re.search(r"p\.(\d+)", words)) for n, to, words in pdf.links]
    assert sum(bool(found) for *_, found in given) >= 5
    return [
        (n, to, found[0]) for n, to, found in given if found and int(found[1]) != pdf.places[to]
    ]


def with_wide_table(caves, wide):
    columns = ", ".join(f"c{n}: {head}" for n, head in enumerate(HEADS[:14]))
    cells = ", ".join(f"c{n}: {700 + n}" for n in range(14))
    rows = f"{{a: {{name: Troll, {cells}}}}}"
    table = f"{{wide: {wide}, columns: {{name: Name, {columns}}}, rows: {rows}}}"
    caves.change("tables:\n", f"tables:\n  broad: {table}\n")
    caves.change("table: cavers", "table: broad")


def test_references_give_the_page_of_their_target_before_and_after_them(plain):
    pdf = plain.read()
    assert pdf.places["rule-walk"] == pdf.page_of("You walk.")
    assert pdf.places["rule-fall"] == pdf.page_of("You fall off")
    leads = {(page, to) for page, to, words in pdf.links if "p." in words}
    assert (pdf.places["rule-walk"], "rule-fall") in leads
    assert (pdf.places["rule-fall"], "rule-walk") in leads
    assert not wrong_references(pdf)
    assert f"Down holes {pdf.places['section-falling']}" in pdf.pages[1]
    assert not [name for name in pdf.places if "probe" in name]


def test_pages_have_heads_folios_tabs_and_bookmarks(plain):
    pdf = plain.read()
    number = pdf.places["rule-fall"]
    width, height = pdf.document[0].get_size()
    text = pdf.texts[number - 1]
    assert "2.1–2.2" in text.get_text_bounded(0, height - 17 * MM, width, height)
    assert text.get_text_bounded(0, 0, width, 18 * MM).strip() == str(number)
    picture = pdf.document[number - 1].render(scale=1 / MM).to_pil().convert("RGB")
    assert picture.getpixel((1 if number % 2 == 0 else 208, 45)) == (0x7A, 0x1F, 0x1A)
    titles = [item.title for item in pdf.reader.outline if not isinstance(item, list)]
    assert titles[:4] == ["Contents", "1 Walking", "2 Falling", "A Secrets"]
    assert len(pdf.pages) % 2 == 0
    assert pdf.reader.metadata.title == "Caves: The rules"


def test_the_same_input_gives_the_same_bytes(plain, build):
    first, second = (made.out / "rulebook.pdf" for made in (plain, build()))
    assert first.read_bytes() == second.read_bytes()


def test_a_long_rule_runs_through_both_columns_and_ends_level(caves, build):
    caves.change(STEP, f"{STEP} " * 190 + "Finis.")
    caves.change("        table: cavers\n", "")
    pdf = build(caves.folder).read()
    assert pdf.text.count("careful") == 190
    last = pdf.page_of("Finis.")
    assert last == pdf.places["rule-stride"] + 1
    text, (left, bottom, *_) = pdf.texts[last - 1], pdf.box_of("Finis.", last)
    assert left > 105 * MM
    assert "careful" in text.get_text_bounded(0, bottom - 15, 105 * MM, bottom + 45)
    assert not text.get_text_bounded(0, 21 * MM, 105 * MM, bottom - 45).strip()
    assert not wrong_references(pdf)


@pytest.mark.parametrize(
    ("wide", "settings"), [("false", {}), ("true", {"tagged": True, "large_print": True})]
)
def test_a_table_of_fifteen_columns_keeps_every_word_whole(caves, build, wide, settings):
    with_wide_table(caves, wide)
    pdf = build(caves.folder, **settings).read()
    number = pdf.page_of("Troll")
    inside = pdf.texts[number - 1].get_text_bounded(17 * MM, 0, 193 * MM, 297 * MM).split()
    assert [word for word in inside if word in HEADS] == HEADS[:14]
    assert {str(700 + n) for n in range(14)} <= set(inside)


def test_a_tagged_book_has_its_page_numbers_in_their_sentences(build):
    pdf = build(tagged=True).read()
    assert pdf.reader.root_object["/MarkInfo"]["/Marked"]
    assert b"pdfuaid" in pdf.reader.root_object["/Metadata"].get_data()
    assert re.search(rf"see rule 2\.1 p\.{pdf.places['rule-fall']} ?\.", pdf.text)
    assert not wrong_references(pdf)
    assert pdf.texts[3].get_text_bounded(0, 0, 600, 20 * MM).strip() == "4"


def test_a_booklet_is_set_for_its_own_pages_on_letter_without_tints(build):
    made = build(booklet=True, paper="letter", ink_saver=True, with_=["ropes"])
    book, booklet = made.read(), made.read("rulebook-booklet.pdf")
    assert book.document[0].get_size() == pytest.approx((612, 792))
    assert booklet.document[0].get_size() == pytest.approx((792, 612))
    assert "cerb build --with ropes" in book.text

    def length(pdf):
        text = pdf.texts[pdf.page_of("A friend hauls") - 1]
        start, count = text.search("A friend hauls you out").get_next()
        return text.get_charbox(start + count - 1)[2] - text.get_charbox(start)[0]

    assert 10 * length(booklet) / length(book) == pytest.approx(9, abs=0.1)
    picture = book.document[book.places["rule-walk"] - 1].render().to_pil().convert("RGB")
    assert picture.getpixel((300, 700)) == (255, 255, 255)


@pytest.mark.parametrize(
    ("css", "words"),
    [
        (".note { display: none }", "lost text"),
        (".example { margin-left: 200mm; white-space: nowrap }", "cuts off"),
    ],
)
def test_text_that_a_style_hides_fails_the_build(caves, build, css, words):
    caves.write("templates/print/book.css", f'{{% include "bundled/print/book.css" %}}{css}')
    with pytest.raises(CerbError, match=words) as caught:
        build(caves.folder)
    assert caught.value.diagnostics[0].code == "bad-print"


def test_a_character_that_no_font_has_is_named(caves, build):
    caves.write("templates/print/back.html", '<div class="sheet cover">\u0f12</div>')
    with pytest.raises(CerbError, match="U\\+0F12"):
        build(caves.folder)


def test_a_fault_in_a_template_has_its_file_and_line(caves, build):
    caves.write("templates/print/opener.html", "<p>\n{{ division.nonsense }}")
    with pytest.raises(CerbError, match="nonsense") as caught:
        build(caves.folder)
    found = caught.value.diagnostics[0]
    assert (found.code, Path(found.file).name, found.line) == ("bad-template", "opener.html", 2)


def test_a_template_can_fetch_nothing_outside_its_folder(caves, build):
    caves.write("secret.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    for address in ("../secret.svg", (caves.folder / "secret.svg").as_uri()):
        caves.write("templates/print/cover.html", f'<div><img src="{address}"></div>')
        with pytest.raises(CerbError, match="isn't in templates/"):
            build(caves.folder)


def test_without_pango_the_error_says_what_to_install(build, monkeypatch, tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise OSError('no libpango')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "weasyprint")
    with pytest.raises(CerbError, match="Pango") as caught:
        build()
    assert caught.value.diagnostics[0].code == "cannot-print"


def test_only_the_public_api_is_used():
    source = "".join(
        path.read_text("utf-8")
        for path in (Path(api.__file__).parent / "render/weasy").glob("*.py")
    )
    assert "weasyprint()" in source
    assert not re.findall(r"_page_box|pydyf|pikepdf|\.layout\b|formatting_structure", source)


def test_a_space_that_ends_a_line_does_not_break_it_early():
    press = Press(BUNDLED)
    text = press.finish(rich("One more careful step along the ", wrapped("strong", "wall")))
    widths = range(170, 200)
    html = "".join(f'<p style="width: {n}px"><span id="w{n}">{text}</span></p>' for n in widths)
    pages = press.lay_out(html, "html { font: 10pt Alegreya }").pages
    first_lines = [box[2] - box[0] for page in pages for box in page.anchors.values()]
    assert len(first_lines) == len(widths)
    assert min(first_lines) > 120


def test_a_rule_that_repeats_itself_over_pages_is_not_taken_for_lost(caves, build):
    caves.change(STEP, f"{STEP} " * 170)
    assert build(caves.folder, large_print=True).read().text.count("careful") == 170


def test_the_bundled_templates_write_what_xml_and_html_read_alike(caves, monkeypatch):
    job = Job(api.select(api.load(caves.folder)), Settings(), Cache(None), str)

    def html(is_xml):
        monkeypatch.setattr("cerb.render.weasy.manuscript.has_own_html", lambda *_: not is_xml)
        page = PageGeometry.of(job.settings)
        parts = Manuscript(job.book, job.settings, Press.of(job), page).parts
        return written(block for part in parts for block in part.blocks + part.furniture)

    assert "<table" in html(True) and html(True) == html(False)


def test_an_icon_that_is_not_xml_is_read_as_html():
    (block,) = blocks_of("<div><svg width=1></svg>&nbsp;</div>", is_bundled=True)
    assert written([block]) == '<div><svg width="1"></svg>\xa0</div>'
