"""A project's own Typst templates, and what the build refuses to publish."""

import subprocess
import sys

import pytest

from cerb import api
from cerb.diagnostics import CerbError
from cerb.render.typst import book
from cerb.render.typst.engine import Unsettled
from cerb.resources import BUNDLED


def edit_template(caves, name, old, new):
    text = (BUNDLED / "templates" / name).read_text("utf-8")
    assert old in text
    caves.override(name, text.replace(old, new))


def failure(caves, **settings):
    with pytest.raises(CerbError) as raised:
        caves.build(**settings)
    return raised.value.diagnostics[0]


def test_a_project_changes_a_colour_with_one_file(caves, read):
    edit_template(caves, "print/style.typ", "#fdfaf2", "#00ff00")
    page = read(caves.build()).document[2].render(scale=0.2).to_pil().convert("RGB")
    assert page.getpixel((1, 1)) == (0, 255, 0)


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("\n#let front(..) = 1.colour\n#let back = front", 2, "Typst:"),
        ("#let front(", 1, "unclosed"),
        ('\n\n#import "@preview/cetz:0.3.0"', 3, "fetches no"),
        ('#let front(..) = read("/rules-data/book.yaml")\n#let back = front', 1, "not found"),
        ('#let front(..) = text(font: "DejaVu Sans")[x]\n#let back = front', 1, "unknown font"),
    ],
)
def test_a_broken_template_is_a_fault_with_its_line(caves, text, line, said):
    caves.override("print/covers.typ", text)
    found = failure(caves)
    assert (found.code, found.line) == ("bad-template", line)
    assert found.file.endswith("caves/templates/print/covers.typ") and said in found.message


@pytest.mark.parametrize(
    ("hidden", "said"),
    [
        ("none", "lost text"),
        ("box(height: 1pt, clip: true, BODY)", "cuts off"),
        ("place(BODY)", "prints over"),
        ("move(dx: 20cm, BODY)", "cuts off"),
    ],
)
def test_text_that_a_template_loses_or_clips(caves, hidden, said):
    caves.edit(
        "Nobody runs in a cave.", "Nobody runs in a cave.\n        question: Who would want to?"
    )
    body = "remark(note, words, cramped: cramped)"
    changed = f'if note.kind == "note" {{ {hidden.replace("BODY", body)} }} else {{ {body} }}'
    edit_template(caves, "print/rules.typ", f"({body},)", f"({changed},)")
    found = failure(caves)
    assert found.code == "bad-print" and said in found.message


def test_every_character_that_no_font_has_is_named(caves):
    caves.edit("You walk.", "You walk 龍.")
    caves.edit("A friend", "A ܐ friend")
    with pytest.raises(CerbError, match=r"(?s)missing-glyph.*U\+0710.*U\+9F8D"):
        caves.build()


def test_level_columns_give_way_if_the_pages_do_not_settle(caves, read, monkeypatch):
    typeset = book.typeset

    def give_up():
        raise Unsettled

    def restless(root, files, **how):
        if b'"level":true' in files["settings.json"]:
            return how["run"](give_up)
        return typeset(root, files, **how)

    monkeypatch.setattr(book, "typeset", restless)
    assert "You fall off" in read(caves.build(cache=False)).text


def test_page_numbers_that_never_settle_are_refused(caves):
    restless = "#let front(..) = context pagebreak() * counter(page).final().first()"
    caves.override("print/covers.typ", f"{restless}\n#let back(..) = []")
    assert "didn't settle" in failure(caves).message


def test_a_sheet_that_never_settles_is_not_taken_for_the_book(caves, tmp_path):
    restless = "#let sheet(_) = context pagebreak() * counter(page).final().first()"
    caves.override("sheets/house-rules.typ", restless)
    with pytest.raises(CerbError, match="didn't settle"):
        api.build(api.select(api.load(caves.folder)), tmp_path / "both", formats=["pdf", "sheets"])


def test_the_kept_source_compiles_alone(caves, read, tmp_path):
    pdf = read(caves.build(keep_source=True))
    script = (
        "import typst; typst.compile('rulebook.typ', '../bare.pdf', root='.',"
        " font_paths=['fonts'], ignore_system_fonts=True)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path / "out" / "typst", check=True)
    assert read(tmp_path / "out" / "bare.pdf").pages == pdf.pages


def test_rules_with_an_error_in_another_selection_publish_nothing(caves, tmp_path):
    caves.edit("You bounce on moss.", '"See {rule}`haul`."')
    assert failure(caves, with_="ropes").code == "left-out"
    assert not (tmp_path / "out" / "rulebook.pdf").exists()
