"""sheets/*.pdf: the sheets that a project declares, and "Our house rules"."""

import io
from functools import cache
from pathlib import Path
from typing import Any

from pypdf import PdfReader

from cerb.build.job import Job
from cerb.build.settings import PAPERS
from cerb.document.sheets.model import SheetView, Welcome
from cerb.render.art.icons import Icons
from cerb.render.art.look import paint
from cerb.render.art.qr import qr_code
from cerb.render.expected_words import sheet_words
from cerb.render.typst.data import Converter
from cerb.render.typst.engine import Files
from cerb.render.typst.packing import packed
from cerb.render.typst.remembering import remembered
from cerb.render.typst.templates import TypstTemplates

# The shares of its room that a sheet is sized to fill. Columns never end evenly, so what was
# measured to fit may not.
_FILLS = (0.975, 0.94, 0.88, 0.8, 0.65)


def render(job: Job, folder: Path) -> None:
    """Write each sheet."""
    (folder / "sheets").mkdir()
    templates = TypstTemplates(job, "sheets")
    sheets = [job.start(_FittedSheet(templates, view).pdf) for view in job.sheets]
    job.finish_with(lambda: _write(job, [pdf() for pdf in sheets], folder))


def _write(job: Job, pdfs: list[bytes], folder: Path) -> None:
    for view, pdf in zip(job.sheets, pdfs, strict=True):
        if (pages := _page_count(pdf)) > (wanted := view.sheet.pages):
            job.progress(f"note: the sheet '{view.sheet.id}' takes {pages} pages, not {wanted}.")
        (folder / "sheets" / f"{view.sheet.id}.pdf").write_bytes(packed(pdf))


class _FittedSheet:
    """A sheet in the largest type at which it keeps to its pages, or else to as few as it can."""

    def __init__(self, templates: TypstTemplates, view: SheetView) -> None:
        self.job, self.view, self.templates = templates.job, view, templates
        self.convert = Converter(
            Icons(templates.root), self.job.settings.ink_saver, templates.look.is_plain
        )
        self.template = templates.named(view.sheet.template, "reference.typ")
        self.tellings = [self._data(telling) for telling in view.tellings]

    def pdf(self) -> bytes:
        everything = self._files({"pages": self.view.sheet.pages, "tellings": self.tellings})
        return remembered(self.job, everything, self._make)

    def _make(self) -> bytes:
        self.job.progress(f"Laying out a sheet: {self.view.title}")
        pages = self.view.sheet.pages
        for number, data in enumerate(self.tellings):
            pdf, telling = self._fitted(data, pages), self.view.tellings[number]
            if _page_count(pdf) <= pages:
                break
        else:
            pdf = self._fitted(data, _page_count(pdf))
        self.templates.read_back(pdf, list(sheet_words(telling)))
        return pdf

    def _fitted(self, data: dict[str, Any], pages: int) -> bytes:
        """On so many pages; or on more, if even the smallest type needs them."""

        @cache
        def filling(share: float) -> bytes:
            return self.templates.typeset(self._files({**data, "pages": pages, "fill": share}))

        for share in _FILLS:
            if _page_count(filling(share)) <= pages:
                return filling(share)
            if _page_count(filling(0)) > pages:
                break
        return filling(0)

    def _files(self, data: dict[str, Any]) -> Files:
        return self.templates.files(self.template, "sheet", data)

    def _data(self, view: SheetView) -> dict[str, Any]:
        sheet, settings = view.sheet, self.job.settings
        width, height = sorted(PAPERS[settings.paper], reverse=sheet.landscape)
        data: dict[str, Any] = self.convert(view)
        for panel, converted in zip(view.boxes, data["boxes"], strict=True):
            for item, block in zip(panel.blocks, converted["blocks"], strict=True):
                for listing, table in zip(item.listings, block["listings"], strict=True):
                    table["is_prose"] = listing.is_prose
        if view.welcome:
            data["welcome"] |= self._link(view.welcome)
        return data | {
            "file_title": view.file_title,
            "number_key": view.number_key,
            "house_key": view.house_key,
            "colour": paint(self.job.selection.rules.look, sheet.colour),
            "columns": sheet.columns,
            "page": {"width": width, "height": height},
            "ink_saver": settings.ink_saver,
        }

    def _link(self, welcome: Welcome) -> dict[str, Any]:
        """The command is for typing, so its quotes stay straight."""
        remake = welcome.remake
        qr = qr_code(remake.link)
        text = self.convert(remake.text if qr else welcome.without_qr)
        again = {"title": remake.title, "command": remake.command, "text": text}
        return {"remake": again, "qr": qr, "link": remake.link}


def _page_count(pdf: bytes) -> int:
    catalogue: Any = PdfReader(io.BytesIO(pdf)).root_object
    return int(catalogue["/Pages"]["/Count"])
