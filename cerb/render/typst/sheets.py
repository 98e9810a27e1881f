"""sheets/*.pdf: the sheets that a project declares, and "Our house rules"."""

import io
from pathlib import Path
from typing import Any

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
from cerb.render.typst.remembering import Make, begun
from cerb.render.typst.templates import TypstTemplates

# The shares of its room that a sheet is sized to fill. Columns never end evenly, so what was
# measured to fit may not.
_FILLS = (0.975, 0.94, 0.88, 0.8, 0.65)


def render(job: Job, folder: Path) -> None:
    """Write each sheet."""
    (folder / "sheets").mkdir()
    templates = TypstTemplates(job, "sheets")
    declared = [_FittedSheet(templates, view) for view in job.declared_sheets]

    def finish() -> None:
        ours = [_FittedSheet(templates, job.house_rules_sheet)] if job.house_rules_sheet else []
        _write(job, [*declared, *ours], folder)

    job.finish_with(finish)


def _write(job: Job, sheets: list["_FittedSheet"], folder: Path) -> None:
    for sheet in sheets:
        view, pdf = sheet.view, sheet.pdf()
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
        self._started: dict[tuple[int, int, float], Make] = {}
        everything = self._files({"pages": view.sheet.pages, "tellings": self.tellings})
        self.pdf = begun(self.job, everything, self._begin)

    def _begin(self) -> Make:
        self.job.progress(f"Laying out a sheet: {self.view.title}")
        self._start(0, self.view.sheet.pages, _FILLS[0])  # most need no other try
        return self._finish

    def _finish(self) -> bytes:
        pages = self.view.sheet.pages
        for telling in range(len(self.tellings)):
            if _page_count(pdf := self._fitted(telling, pages)) <= pages:
                break
        else:
            pdf = self._fitted(telling, _page_count(pdf))
        self.templates.read_back(pdf, list(sheet_words(self.view.tellings[telling])))
        return pdf

    def _fitted(self, telling: int, pages: int) -> bytes:
        """On so many pages; or on more, if even the smallest type needs them."""
        for share in _FILLS:
            if _page_count(pdf := self._start(telling, pages, share)()) <= pages:
                return pdf
            if _page_count(self._start(telling, pages, 0)()) > pages:
                break
        return self._start(telling, pages, 0)()

    def _start(self, telling: int, pages: int, share: float) -> Make:
        if (key := (telling, pages, share)) not in self._started:
            files = self._files({**self.tellings[telling], "pages": pages, "fill": share})
            self._started[key] = self.templates.start(files)
        return self._started[key]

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
    from pypdf import PdfReader

    catalogue: Any = PdfReader(io.BytesIO(pdf)).root_object
    return int(catalogue["/Pages"]["/Count"])
