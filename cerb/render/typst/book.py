"""rulebook.pdf, and the booklet."""

from collections.abc import Callable
from dataclasses import asdict
from functools import cache, partial
from pathlib import Path

from cerb.build.job import Job
from cerb.document.phrases import catalogue
from cerb.render.art.icons import Icons
from cerb.render.art.pictures import print_pictures
from cerb.render.art.qr import qr_code
from cerb.render.expected_words import strings
from cerb.render.page import PageGeometry
from cerb.render.typst.data import Converter
from cerb.render.typst.engine import MAIN, Files, Unsettled, as_json, project, typeset
from cerb.render.typst.remembering import remembered
from cerb.resources import font_files

_LONG_BOOK = 3_000_000  # bytes of data, which fill some 200 to 400 pages


class _UnsettledByLevelling(Exception):
    """The book's pages may settle if its columns are left as they fall."""


def render(job: Job, folder: Path) -> None:
    root = job.book.project.root
    source, pdf = _set(job, is_booklet=False)
    (folder / "rulebook.pdf").write_bytes(pdf)
    if job.settings.keep_source:
        _keep(source, root, folder / "typst")
    if job.settings.booklet:
        from cerb.render.typst.booklet import impose

        _, pages = _set(job, is_booklet=True)
        (folder / "rulebook-booklet.pdf").write_bytes(impose(root, pages, job.book.title))


def _set(job: Job, is_booklet: bool, level: bool = True) -> tuple[Files, bytes]:
    """The Typst project and its PDF, read back. Level columns give way to right page numbers."""
    root, strict, source = (
        job.book.project.root,
        job.settings.tagged,
        _source(job, is_booklet, level),
    )

    @cache
    def reader() -> Callable[[bytes], None]:
        from cerb.render.readback import read_back

        return partial(read_back, part=list(strings(job.book)), root=root)

    def read(typesetting: Callable[[], bytes]) -> bytes:
        try:
            pdf = typesetting()  # first, or Typst would wait for the reader to be made
        except Unsettled as error:  # here, since the cards or a sheet may raise it meanwhile
            raise (_UnsettledByLevelling if level else error) from None
        reader()(pdf)
        return pdf

    def aside(typesetting: Callable[[], bytes]) -> bytes:
        return job.meanwhile(partial(read, typesetting), prepare=reader)

    def make() -> bytes:
        job.progress("Setting the booklet" if is_booklet else "Setting the rulebook")
        if _is_long(source):
            from cerb.render.typst.memory import return_large_blocks

            return_large_blocks()
        return typeset(root, source, strict=strict, run=aside)

    try:
        return source, remembered(job, source | {"strict": bytes(strict)}, make)
    except _UnsettledByLevelling:
        return _set(job, is_booklet, level=False)


def _source(job: Job, is_booklet: bool, level: bool) -> Files:
    """Settings are a file apart, so that Typst can reuse all that an edit leaves as it was."""
    book = job.book
    lengths = asdict((PageGeometry.of_booklet if is_booklet else PageGeometry.of)(job.settings))
    settings = {
        "type_size": lengths.pop("type_size"),
        "columns": lengths.pop("columns"),
        "page": lengths,
        "booklet": is_booklet,
        "hyphenate": is_booklet or not job.language.is_english,  # others have longer words
        "level": level,
        "ink_saver": job.settings.ink_saver,
        "phrases": catalogue()["print"],
    }
    convert = Converter(
        Icons(book.project.root), job.settings.ink_saver, book.project.look.is_plain
    )
    data = convert(book) | convert({"cover": book.cover, "contents": book.contents})
    data |= {"title": book.title, "qr": qr_code(book.selection.link if book.custom else "")}
    files = project(book.project.root, book.project.look, "print/book.typ", "book", data=data)
    settings["long"] = _is_long(files)
    files["settings.json"] = as_json(settings)
    return files | print_pictures(job, files["data.json"], keeps_shapes=True)


def _is_long(files: Files) -> bool:
    return len(files["data.json"]) > _LONG_BOOK


def _keep(source: Files, root: Path, folder: Path) -> None:
    """A whole Typst project, for trying changes to the templates."""
    fonts = {f"fonts/{path.name}": path.read_bytes() for path in font_files(root)}
    for name, content in (source | fonts).items():
        path = folder / ("rulebook.typ" if name == MAIN else name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
