"""Hebrew and Japanese in print. The font is drawn here, with a square for each letter."""

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from cerb import api
from cerb.diagnostics import CerbError
from cerb.document.markup import render
from cerb.render.art.icons import Icons
from cerb.render.html_text import HtmlText
from cerb.render.readback import read_back
from cerb.rules.select.view import View

HEBREW = "הסירה שטה בנהר 3 משבצות, והחותר נח."
TABLE = """
tables: {cargo: {columns: {name: Name, weight: Weight}, rows: {hay: {name: מטען, weight: 2}}}}
decks: [{id: cargo, title: מטען, cards: {table: cargo}}]
sheets: [{id: all, title: מטען, panels: [{items: [r1]}]}]
"""


def add_font(folder, letters):
    pen, names = TTGlyphPen(None), {ord(c): f"u{ord(c):X}" for c in sorted(set(letters))}
    pen.moveTo((100, 0))
    for corner in (100, 700), (900, 700), (900, 0):
        pen.lineTo(corner)
    pen.closePath()
    glyphs, font = dict.fromkeys([".notdef", *names.values()], pen.glyph()), FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    font.setupOS2()
    font.setupPost()
    (folder / "templates/fonts").mkdir(parents=True)
    font.save(folder / "templates/fonts/Squares.ttf")


def across(page, words):
    """Where these words start, as a share of the page's width."""
    text = page.get_textpage()
    return text.get_charbox(text.search(words).get_next()[0])[0] / page.get_width()


def test_a_hebrew_book_runs_from_the_right(foreign, cli, tmp_path):
    folder, out = foreign("he", HEBREW, more=TABLE), tmp_path / "out"
    assert "missing-glyph" in {found.code for found in api.check(folder)}
    add_font(folder, "".join(c for c in HEBREW + TABLE if not c.isascii()))
    flags = "--format", "pdf,cards,sheets", "--booklet"
    assert cli("build", "--project", folder, "--out", out, *flags).code == 0
    assert across(pypdfium2.PdfDocument(out / "rulebook.pdf")[2], "Main") > 0.75
    contents = pypdfium2.PdfDocument(out / "rulebook.pdf")[1]
    assert across(contents, "3") < 0.6 and across(contents, "Main") > 0.75
    assert across(pypdfium2.PdfDocument(out / "sheets/all.pdf")[0], "1.1") > 0.75
    outside = pypdfium2.PdfDocument(out / "rulebook-booklet.pdf")[0].render(scale=0.2).to_pil()
    front = pypdfium2.PdfDocument(out / "rulebook.pdf")[0].render(scale=0.2).to_pil()
    doorway = front.getpixel((front.width // 2, front.height * 7 // 10))
    on_the_left = outside.getpixel((outside.width // 4, outside.height * 7 // 10))
    assert on_the_left == pytest.approx(doorway, abs=30)
    with pytest.raises(CerbError, match="lost text"):
        read_back((out / "sheets/all.pdf").read_bytes(), "הסירה טובעת", folder)


def test_no_japanese_line_starts_with_a_stop(foreign, cli, tmp_path):
    sentence = "".join(f"{'船は毎日移動する'[:length]}。" for length in range(1, 9)) * 8
    folder, out = foreign("ja", sentence), tmp_path / "out"
    add_font(folder, sentence)
    assert cli("build", "--project", folder, "--out", out, "--format", "pdf").code == 0
    text = pypdfium2.PdfDocument(out / "rulebook.pdf")[2].get_textpage().get_text_range()
    lines = [line for line in text.splitlines() if "船" in line]
    assert len(lines) > 10 and not any(line.startswith("。") for line in lines)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("これは**「重要」**な規則", "これは<strong>「重要」</strong>な規則"),
        ("*「船」*と*「港」*だ", "<em>「船」</em>と<em>「港」</em>だ"),
        ("船は\n動く", "船は動く"),
        ("船 * 港 * 川", "船 * 港 * 川"),
    ],
)
def test_markdown_needs_no_spaces_between_ideographs(foreign, typed, shown):
    rules = api.load(folder := foreign("ja", "x"))
    assert shown in HtmlText(Icons(folder))(render(View.of(rules, frozenset()), typed))
