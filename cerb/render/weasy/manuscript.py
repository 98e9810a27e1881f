"""The book as HTML: what its templates make of each division."""

from __future__ import annotations

from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any
from xml.etree.ElementTree import Element

from markupsafe import Markup, escape

from cerb.build.settings import Settings
from cerb.document.model import Book, Division
from cerb.document.parts import Picture
from cerb.document.phrases import phrase
from cerb.render.art.diagrams import draw
from cerb.render.art.qr import qr_code
from cerb.render.html_text import language_attributes
from cerb.render.page import PageGeometry
from cerb.render.weasy.elements import Probes, blocks_of, written
from cerb.render.weasy.press import Press
from cerb.render.weasy.restyled import has_own_html
from cerb.render.weasy.text import PrintText, titled
from cerb.rules.pictures.image import size_of


@dataclass(eq=False)
class Part:
    """A division or a cover. Its furniture is told apart by `data-role`, such as odd-tab."""

    blocks: list[Element]
    furniture: list[Element]
    division: Division | None = None

    def furnishing(self, *roles: str) -> list[Element]:
        return [block for block in self.furniture if block.get("data-role") in roles]


class Manuscript:
    """`zoom` is what its pages will be scaled by, when they are painted."""

    def __init__(
        self, book: Book, settings: Settings, press: Press, page: PageGeometry, zoom: float = 1
    ) -> None:
        self.book, self.settings, self.press, self.page = book, settings, press, page
        self.zoom, self.probes = zoom, Probes()
        self.is_bundled = not has_own_html(book.project, "pdf")
        self.names: dict[str, Any] = {
            "book": book,
            "project": book.project,
            "settings": settings,
            "page": page,
            "zoom": zoom,
            "text": PrintText(press.icons, page_of=slot),
            "slot": slot,
            "size_of": size_of,
            "diagram": self._diagram,
            "emblem": self._emblem,
            "qr_code": _qr_code,
        }
        self.names["colour"] = press.module("print/colours.jinja", self.names)
        self.names["art"] = press.module("print/ornaments.html", self.names)
        # A project's copy of the macros needn't have them all.
        self.names["show"] = show = SimpleNamespace()
        for template in ("bundled/print/macros.html", "print/macros.html"):
            vars(show).update(vars(press.module(template, self.names)))
        sheets = ("pages.css", "book.css", *(["whole.css"] if settings.tagged else []))
        self.css = "\n".join(press.fill(f"print/{name}", **self.names) for name in sheets)
        self.parts = [
            Part(self._blocks("cover"), []),
            *map(self._part, [book.contents, *book.divisions], [None, None, *book.divisions]),
            Part(self._blocks("back"), self._blocks("notes")),
        ]

    def lay_out(self, blocks: list[Element], style: str = "") -> Any:
        """A WeasyPrint Document of these blocks."""
        head = f"<title>{escape(self.book.title)}</title><style>{style}</style>"
        html = f"<!doctype html><html {language_attributes()}>{head}<body>{written(blocks)}"
        return self.press.lay_out(html, self.css)

    def _part(self, division: Division, before: Division | None) -> Part:
        after_spoiler = bool(before and before.spoiler)
        blocks = self._blocks("opener", division=division, after_spoiler=after_spoiler)
        if division.kind == "contents":
            blocks += self._blocks("contents", divisions=self.book.divisions)
        elif division.kind == "prose":
            blocks += self._blocks("prose", prose=division)
        elif division.kind == "chapter":
            questions = self.names["show"].questions(division.questions, "column")
            blocks += blocks_of(str(questions), self.is_bundled)
            for section in division.sections:
                blocks += self._blocks("section", section=section)
        else:
            blocks += self._blocks("entries", division=division)
        position = next((n for n, c in enumerate(self.book.chapters) if c is division), 0)
        furniture = [
            block
            for name in ("frame", "heads", "tailpieces")
            for block in self._blocks(name, division=division, position=position)
        ]
        return Part(blocks, furniture, division)

    def _blocks(self, template: str, **names: Any) -> list[Element]:
        html = self.press.fill(f"print/{template}.html", **self.names, **names)
        return blocks_of(html, self.is_bundled)

    def _diagram(self, picture: Picture) -> Markup:
        label = picture.caption.plain
        svg = draw(
            picture.diagram,
            self.press.icons,
            label,
            self.settings.ink_saver,
            self.press.look.is_plain,
        )
        return titled(svg, label)

    def _emblem(self, name: str, colour: str, size: float) -> Markup:
        """An icon for use inside a drawing, centred on the origin."""
        box, inside = self.press.icons.shape(name)
        x, y, width, height = map(float, box.replace(",", " ").split())
        place = (
            f"scale({size / max(width, height):.5f}) translate({-x - width / 2} {-y - height / 2})"
        )
        return Markup(f'<g transform="{place}">{inside.replace("currentColor", colour)}</g>')


def slot(anchor: str, prefix: str | None = None, align: str = "") -> Markup:
    """Room for the page of an anchor: as the catalogue words it, or else after this prefix.

    Templates from cerb 1.0 pass `align`, which the style sheet now decides.
    """
    pattern = phrase("print.page", number="#") if prefix is None else f"{prefix}#"
    marks = f'data-stamp="{escape(anchor)}" data-pattern="{escape(pattern)}"'
    return Markup(f'<span class="page" {marks}></span>')


def _qr_code(link: str) -> Markup:
    svg = qr_code(link)
    return titled(svg, phrase("print.qr_code")) if svg else Markup()
