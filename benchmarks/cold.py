"""The parts that typeset with nothing cached."""

import shutil
from collections.abc import Callable
from functools import cache
from pathlib import Path

from benchmarks.books import generated_book, pages, released_book
from benchmarks.measure import Bench
from benchmarks.release import release

PRINT = "pdf,cards,sheets"
BARE_TYPST = """
import sys, typst
root = sys.argv[1]
typst.compile(f"{root}/rulebook.typ", output=f"{root}/bare.pdf", root=root,
              font_paths=[f"{root}/fonts"], ignore_system_fonts=True)
"""


def _pdfs(book: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in (book / "build").rglob("*.pdf")}


def cold(bench: Bench) -> None:
    """Book, cards and sheets, beside the release; their size and bytes; nothing changed."""
    old, book = release(bench), released_book(bench)
    outputs = []

    def build() -> float:
        seconds = bench.build_cold(book, PRINT).seconds
        outputs.append(_pdfs(book))
        return seconds

    ours, theirs = bench.medians(build, lambda: old.build_cold(released_book(old), PRINT).seconds)
    bench.faster("Cold book, cards and sheets", ours, "the release's", theirs, 5)

    pdf, old_pdf = (released_book(each) / "build" / "rulebook.pdf" for each in (bench, old))
    size, old_size = pdf.stat().st_size / 1e6, old_pdf.stat().st_size / 1e6
    work = f"PDF size, {pages(pdf)} pages to the release's {pages(old_pdf)}"
    bench.at_most(work, size, "the release's", old_size, 2, unit="MB")
    bench.under("Nothing changed", bench.median(lambda: bench.build(book, PRINT).seconds), 0.5)

    shutil.rmtree(book / "build")
    bench.build(book, PRINT)
    same = all(output == _pdfs(book) for output in outputs)
    work = f"The PDFs of {len(outputs) + 1} builds, the last from the cache"
    bench.row(work, "the same bytes" if same else "different bytes", "the same bytes", same)


@cache
def bare_typst(bench: Bench) -> Callable[[], float]:
    """What times a fresh Python that only compiles the source that cerb wrote for the book."""
    book, root = released_book(bench), bench.folder / "typst"
    bench.build_cold(book, "pdf", "--keep-source")
    shutil.copytree(book / "build" / "typst", root)
    return lambda: bench.python("-c", BARE_TYPST, root).seconds


def typst(bench: Bench) -> None:
    """The book, beside bare Typst on the source that cerb wrote."""
    book = released_book(bench)
    ours, bare = bench.medians(lambda: bench.build_cold(book, "pdf").seconds, bare_typst(bench))
    made, compiled = book / "build" / "rulebook.pdf", bench.folder / "typst" / "bare.pdf"
    work = f"Cold book, {pages(made)} pages to bare Typst's {pages(compiled)}"
    bench.at_most(work, ours, "bare Typst's", bare, 1.4)


def large(bench: Bench) -> None:
    """A generated book, and ten times that."""
    small, book = generated_book(bench, 1), generated_book(bench, 10)
    once = bench.median(lambda: bench.build_cold(small, "pdf").seconds)
    seconds, megabytes = bench.build_cold(book, "pdf")
    counts = [pages(each / "build" / "rulebook.pdf") for each in (book, small)]
    work = "Ten times the book, {} pages to {}".format(*counts)
    bench.at_most(work, seconds, "one book's", once, 11)
    bench.row("Ten times the book: memory", f"{megabytes:.0f} MB", "under 2 GB", megabytes < 2000)


def weasyprint(bench: Bench) -> None:
    """The WeasyPrint engine, beside the release's one-document baseline."""
    old = release(bench)
    book, old_book = released_book(bench), released_book(old)
    baseline = "-m", "benchmarks.baseline", old_book, old_book / "baseline.pdf"
    ours, theirs = bench.medians(
        lambda: bench.build(book, "pdf", "--engine", "weasyprint", "--no-cache").seconds,
        lambda: old.python(*baseline).seconds,
    )
    counts = pages(book / "build" / "rulebook.pdf"), pages(old_book / "baseline.pdf")
    work = "WeasyPrint engine, {} pages to the baseline's {}".format(*counts)
    bench.faster(work, ours, "the baseline's", theirs, 2)
