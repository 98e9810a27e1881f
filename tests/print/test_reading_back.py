"""Packing a PDF, and reading it back a second time."""

import io

import pypdf
import typst

from cerb.render.pdf_text import read_text
from cerb.render.typst.packing import packed


def compiled(*pages):
    return typst.compile("\n#pagebreak()\n".join(pages).encode(), ignore_system_fonts=True)


def test_a_page_is_read_afresh_if_only_its_font_has_changed():
    """Glyphs are numbered in the order of first use, so the second pages are painted alike."""
    first, second = (packed(compiled(start, word)) for start, word in (("bp", "b"), ("pb", "p")))
    streams = [pypdf.PdfReader(io.BytesIO(pdf)).pages[1].get_contents() for pdf in (first, second)]
    assert streams[0].get_data() == streams[1].get_data()
    assert [read_text(pdf).visible[1] for pdf in (first, second, first)] == ["b", "p", "b"]


def test_a_remembered_page_reports_its_fault_under_its_new_number():
    cut = "#box(width: 1cm, clip: true, box(width: 9cm)[overhanging])"
    assert read_text(compiled(cut)).clipped == [(1, "overhanging")]
    assert read_text(compiled("overhanging", cut, cut)).clipped == [
        (2, "overhanging"),
        (3, "overhanging"),
    ]


def test_packing_keeps_each_pages_links_and_the_tags():
    pdf = compiled('#link("https://example.org/a")[a] #link(<end>)[b]', "none", "= End <end>")
    plain, small = (pypdf.PdfReader(io.BytesIO(d), strict=True) for d in (pdf, packed(pdf)))

    def links(reader):
        listed = (page["/Annots"] if "/Annots" in page else [] for page in reader.pages)  # noqa: SIM401
        return [[link.get_object()["/Rect"] for link in found] for found in listed]

    assert links(small) == links(plain) and list(map(len, links(small))) == [2, 0, 0]
    assert small.root_object["/StructTreeRoot"]["/K"] and len(packed(pdf)) < len(pdf)
