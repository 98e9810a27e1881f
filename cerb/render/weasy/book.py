"""rulebook.pdf, and the booklet."""

from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from cerb.build.job import Job
from cerb.render.page import PageGeometry
from cerb.render.readback import read_back
from cerb.render.weasy.elements import Probes, texts_of, written
from cerb.render.weasy.layers import furnished
from cerb.render.weasy.manuscript import Manuscript
from cerb.render.weasy.paging import Pager
from cerb.render.weasy.press import Press

_DRAWN_WIDTH = 210  # millimetres; the covers and ornaments are drawn for a page about so wide


def render(job: Job, folder: Path) -> None:
    """Write the book into the folder, and its booklet if that is asked for."""
    book, settings = job.book, job.settings
    press = Press.of(job)
    manuscript = Manuscript(book, settings, press, PageGeometry.of(settings))
    (folder / "rulebook.pdf").write_bytes(_typeset(job, manuscript))
    if settings.booklet:
        from cerb.render.typst.booklet import impose

        page = PageGeometry.of_booklet(settings)
        zoom = page.width / _DRAWN_WIDTH
        small = Manuscript(
            book, replace(settings, tagged=False), press, _enlarged(page, zoom), zoom
        )
        booklet = impose(book.project.root, _typeset(job, small), book.title)
        (folder / "rulebook-booklet.pdf").write_bytes(booklet)


def _enlarged(page: PageGeometry, zoom: float) -> PageGeometry:
    """The page that gives this one when it is zoomed, so that all templates suit a booklet."""
    lengths = (field.name for field in fields(page) if field.name != "columns")
    return replace(page, **{name: getattr(page, name) / zoom for name in lengths})


def _typeset(job: Job, manuscript: Manuscript) -> bytes:
    html = written(b for part in manuscript.parts for b in part.blocks + part.furniture)
    source = f"{job.book.title}{manuscript.settings.tagged}{manuscript.css}{html}"
    return manuscript.press.remembered(job.cache, source, lambda: _make(job, manuscript))


def _make(job: Job, manuscript: Manuscript) -> bytes:
    pager, tagged = Pager(manuscript, job.progress), manuscript.settings.tagged
    pages: list[Any] = []
    for setting in pager.set_all():
        is_plain = tagged or not setting.part.division
        pages += [sheet[0] for sheet in setting.sheets] if is_plain else furnished(pager, setting)
    for page in pages:
        Probes.remove(page)
    job.progress(f"Painting {len(pages)} pages")
    options = {"pdf_variant": "pdf/ua-1"} if tagged else {}
    whole = manuscript.lay_out([]).copy(pages)
    pdf = manuscript.press.to_pdf(whole, zoom=manuscript.zoom, **options)

    # A project's own templates may word things as they like, but what they say must print.
    said = (text for part in manuscript.parts for b in part.blocks for text in texts_of(b))
    read_back(pdf, job.book if manuscript.is_bundled else list(said), job.book.project.root)
    return pdf
