"""The benchmark's parts. Each works on its own copy of a book."""

import itertools
import re
import shutil
import subprocess
import sys
import time
import urllib.request
from functools import cache
from pathlib import Path

import pikepdf

from benchmarks.generate import generate
from benchmarks.measure import Bench, Timing
from benchmarks.rival import write_source
from cerb import api
from cerb.resources import BUNDLED

FONTS = BUNDLED / "templates" / "fonts"
ONE_CHAPTER_HOUSE_RULES = ("roll-for-roles", "start-beside-stairs", "hidden-monster-cards")
TYPST = (
    "import sys, typst; typst.compile(sys.argv[1], sys.argv[2], font_paths=[sys.argv[3]], "
    "ignore_system_fonts=True, pdf_tags=False)"
)
_edits = itertools.count(1)


@cache
def _book(bench: Bench, name: str) -> Path:
    if name != "CERB":
        return generate(bench.folder / name, 10 if name == "large" else 1)
    for folder in ("rules-data", "source"):
        shutil.copytree(BUNDLED / folder, bench.folder / name / folder)
    return bench.folder / name


@cache
def _first_clause(book: Path) -> tuple[Path, int, str]:
    """Its file, where its text starts in that, and the file's content."""
    place = api.load(book).chapters[0].sections[0].clauses[0].place
    content = place.source.path.read_text("utf-8")
    start = sum(map(len, content.splitlines(keepends=True)[: place.line - 1]))
    found = re.compile(r"text: *(?:[>|]-?)?\s*").search(content, start)
    assert found
    return place.source.path, found.end(), content


def _edit(book: Path) -> None:
    """Lengthen the first rule by about two pages, in new words each time."""
    path, at, content = _first_clause(book)
    words = f"This is edit {next(_edits)}, which makes the first rule much longer. " * 240
    path.write_text(content[:at] + words + content[at:], "utf-8")


def _undo_edits(book: Path) -> None:
    path, _, content = _first_clause(book)
    path.write_text(content, "utf-8")


def _pages(path: Path) -> int:
    with pikepdf.open(path) as pdf:
        return len(pdf.pages)


def _build(bench: Bench, book: Path, *flags: str, form: str = "pdf") -> Timing:
    return bench.cerb("build", "--project", book, "--format", form, "--out", book / "build", *flags)


def _empty_cache(bench: Bench) -> None:
    shutil.rmtree(bench.folder / "cache", ignore_errors=True)


@cache
def _cold(bench: Bench, book: Path) -> Timing:
    _empty_cache(bench)
    return _build(bench, book)


def _baseline(bench: Bench, book: Path, *options: str) -> Timing:
    return bench.python("-m", "benchmarks.baseline", book, book / "baseline.pdf", *options)


def _typst(bench: Bench, book: Path) -> float:
    write_source(book, book / "book.typ")
    files = book / "book.typ", book / "typst.pdf", FONTS
    return bench.median(lambda: bench.python("-c", TYPST, *files).seconds)


def _served_edit(bench: Bench, book: Path) -> float:
    """From saving an edit to holding the PDF, while the server also rebuilds its site."""
    command = [sys.executable, "-m", "cerb", "serve", "--project", str(book), "--port", "0"]
    with subprocess.Popen(
        command,
        cwd=BUNDLED,
        env=bench.environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as server:
        assert server.stdout
        address = server.stdout.readline().decode().strip()
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

        def edit_and_fetch() -> float:
            while (
                b"true" in opener.open(f"{address}_serve/status").read().partition(b"building")[2]
            ):
                time.sleep(0.2)
            _edit(book)
            start = time.perf_counter()
            opener.open(f"{address}rulebook.pdf").read()
            seconds = time.perf_counter() - start
            time.sleep(1)  # for the site's rebuild to have begun
            return seconds

        try:
            edit_and_fetch()
            return bench.median(edit_and_fetch)
        finally:
            server.terminate()


def _pdf(bench: Bench, name: str) -> None:
    book = _book(bench, name)
    result = book / "build" / "rulebook.pdf"
    cold = _cold(bench, book)
    pages, size = _pages(result), result.stat().st_size
    baseline = _baseline(bench, book)
    bench.row(f"{name}: baseline", f"{baseline.seconds:.1f} s, {baseline.megabytes:.0f} MB")
    typst = _typst(bench, book)
    bench.row(f"{name}: Typst", f"{typst:.2f} s, {_pages(book / 'typst.pdf')} pages")
    bench.faster(f"{name}: cold PDF, {pages} pages", cold.seconds, baseline.seconds, 3)
    ratio = size / (book / "baseline.pdf").stat().st_size
    measured = f"{size / 1e6:.2f} MB, {ratio:.2f} times the baseline's"
    bench.row(f"{name}: PDF size", measured, "at most 1.5 times", ratio <= 1.5)
    bench.under(f"{name}: nothing changed", bench.median(lambda: _build(bench, book).seconds), 0.5)

    def edit_and_build() -> float:
        _edit(book)
        return _build(bench, book).seconds

    seconds = bench.median(edit_and_build)
    shift = _pages(result) - pages
    bench.faster(f"{name}: one edit ({shift:+} pages)", seconds, baseline.seconds, 8)
    served = _served_edit(bench, book)
    measured = f"{served:.2f} s, {served / typst:.1f} times Typst's"
    bench.row(f"{name}: the same under `cerb serve`", measured, "level with Typst", served <= typst)
    _undo_edits(book)


def real(bench: Bench) -> None:
    """The CERB's PDF."""
    _pdf(bench, "CERB")
    book = _book(bench, "CERB")
    _build(bench, book, "--preset", "default")
    times = sorted(_build(bench, book, "--with", o).seconds for o in ONE_CHAPTER_HOUSE_RULES)
    baseline = _baseline(bench, book, ONE_CHAPTER_HOUSE_RULES[0]).seconds
    bench.row("CERB: baseline for a custom book", f"{baseline:.1f} s")
    bench.faster("CERB: one more house rule in a custom book", times[1], baseline, 8)


def generated(bench: Bench) -> None:
    """The PDF of a generated book."""
    _pdf(bench, "Generated")


def large(bench: Bench) -> None:
    """The PDF of ten times that book."""
    small, book = _cold(bench, _book(bench, "Generated")), _book(bench, "large")
    cold = _cold(bench, book)
    ratio, pages = cold.seconds / small.seconds, _pages(book / "build" / "rulebook.pdf")
    measured = f"{cold.seconds:.0f} s, {ratio:.1f} times the time"
    bench.row(f"Ten times: cold PDF, {pages} pages", measured, "at most 11 times", ratio <= 11)
    bench.row("Ten times: memory", f"{cold.megabytes:.0f} MB", "under 1 GB", cold.megabytes < 1000)


def rivals(bench: Bench) -> None:
    """Typst and the baseline on ten times the book. Slow, so it runs only when named."""
    book = _book(bench, "large")
    bench.row("Ten times: Typst", f"{_typst(bench, book):.1f} s")
    baseline = _baseline(bench, book)
    bench.row("Ten times: baseline", f"{baseline.seconds:.0f} s, {baseline.megabytes:.0f} MB")


def check(bench: Bench) -> None:
    """`cerb check`."""
    book = _book(bench, "CERB")
    seconds = bench.median(lambda: bench.cerb("check", "--project", book).seconds)
    bench.under("`cerb check`: CERB", seconds, 2)
    seconds, megabytes = bench.cerb("check", "--project", _book(bench, "large"))
    work, measured = (
        "`cerb check`: 6,000 clauses, 1,000 options",
        f"{seconds:.1f} s, {megabytes:.0f} MB",
    )
    bench.row(work, measured, "under 20 s and 500 MB", seconds < 20 and megabytes < 500)


def commands(bench: Bench) -> None:
    """The site after one edit, and the quick commands."""
    book = _book(bench, "CERB")
    _build(bench, book, form="html")

    def edit_and_build() -> float:
        _edit(book)
        return _build(bench, book, form="html").seconds

    bench.under("CERB: site after one edit", bench.median(edit_and_build), 2)
    _undo_edits(book)

    def timed(*arguments: object) -> float:
        bench.cerb(*arguments)
        return bench.median(lambda: bench.cerb(*arguments).seconds)

    bench.under("`cerb --help`", timed("--help"), 0.2)
    bench.under("`cerb options`", timed("options", "--project", book), 0.5)
    bench.under("`cerb find`", timed("find", "--project", book, "can I jump over a pit"), 0.5)
