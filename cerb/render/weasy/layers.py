"""What lies under and over the text of a page: frame, heads, tab, tailpiece and page numbers."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from typing import Any
from xml.etree.ElementTree import Element

from cerb.diagnostics import fault
from cerb.render.weasy.columns import Sheet
from cerb.render.weasy.elements import PX_PER_MM
from cerb.render.weasy.paging import WHOLE_PAGE, Pager, Setting, worded

_TAILPIECE_CLEARANCE = 50  # CSS pixels


class Layered:
    """It stands for a WeasyPrint page, and paints several: a sheet's, and one on either side."""

    def __init__(self, under: Any, sheet: Sheet, over: Any) -> None:
        self.layers = (under, *sheet, over)
        self.links = [link for page in sheet for link in page.links]
        self.bookmarks = [bookmark for page in sheet for bookmark in page.bookmarks]
        self.anchors = {name: at for page in sheet[::-1] for name, at in page.anchors.items()}

    def __getattr__(self, name: str) -> Any:
        return getattr(self.layers[0], name)

    def paint(self, stream: Any, scale: float = 1) -> None:
        for layer in self.layers:
            layer.paint(stream, scale)


def furnished(pager: Pager, setting: Setting) -> list[Layered]:
    """The part's pages, each with all its layers."""
    numbered = setting.numbered()
    unders = [list(_furniture(pager, setting, number)) for number, _ in numbered]
    unders[-1] += _tailpiece(pager, setting, numbered[-1][0])
    overs = [[n for page in sheet for n in _numbers(pager, setting, page)] for _, sheet in numbered]
    leaves = [Element("div", {"class": "leaf"}) for _ in (*unders, *overs)]
    for leaf, layers in zip(leaves, (*unders, *overs), strict=True):
        leaf.extend(layers)
    pages = pager.manuscript.lay_out(leaves, WHOLE_PAGE).pages
    if len(pages) != len(leaves):
        message = "The frame and heads don't keep to one page each."
        raise fault("bad-template", message, hint="Leave .leaf as it is in print/pages.css.")
    return list(map(Layered, pages, setting.sheets, pages[len(numbered) :]))


def _furniture(pager: Pager, setting: Setting, number: int) -> Iterator[Element]:
    side, division = "odd" if number % 2 else "even", setting.part.division
    parts = division.parts()[1:] if division else ()
    here = [p.number for p in parts if p.number and pager.page_of.get(p.anchor) == number]
    stamps = {"@page": str(number), "@rules": "–".join(dict.fromkeys(here[:1] + here[-1:]))}
    for block in map(deepcopy, setting.part.furnishing(side, f"{side}-tab")):
        for slot in block.findall(".//*[@data-stamp]"):
            name = slot.attrib["data-stamp"]
            slot.text = stamps[name] if name in stamps else worded(slot, _page(pager, name))
        yield _placed(block, 0, 0)


def _tailpiece(pager: Pager, setting: Setting, number: int) -> list[Element]:
    """The largest that the blank foot of the part's last page can take."""
    geometry, pieces = pager.manuscript.page, setting.part.furnishing("tailpiece")
    top = setting.end
    blank = (geometry.height - geometry.bottom) * PX_PER_MM - top
    if blank <= _TAILPIECE_CLEARANCE:
        return []
    names = {pager.probes.anchor(piece): piece for piece in pieces}
    boxes = [
        box for sheet in pager.manuscript.lay_out(pieces).pages for box in sheet.anchors.items()
    ]
    heights = ((box[3] - box[1], name) for name, box in boxes if name in names)
    if not (fitting := [pair for pair in heights if pair[0] + _TAILPIECE_CLEARANCE < blank]):
        return []
    height, name = max(fitting)
    left = (geometry.inner if number % 2 else geometry.outer) * PX_PER_MM
    return [_placed(names[name], left, top + (blank - height) / 2)]


def _numbers(pager: Pager, setting: Setting, page: Any) -> Iterator[Element]:
    for name, (left, top, right, _) in page.anchors.items():
        if (slot := setting.blanks.get(name)) is not None:
            words = worded(slot, _page(pager, slot.attrib["data-stamp"]))
            squeeze = min(len(worded(slot, "0" * pager.digits)) / len(words), 1)
            style = f"left: {(left + right) / 2:.2f}px; top: {top:.2f}px"
            style += f"; transform: scaleX({squeeze:.2f})" if squeeze < 1 else ""
            number = Element("div", {"class": "page stamp", "style": style})
            number.text = words
            yield number


def _page(pager: Pager, anchor: str) -> int:
    if anchor not in pager.page_of:
        hint = "Look for an id that the project's templates leave out. If there is none, report it."
        raise fault("bad-print", f"The book refers to '{anchor}', which is on no page.", hint=hint)
    return pager.page_of[anchor]


def _placed(block: Element, left: float, top: float) -> Element:
    layer = Element("div", style=f"position: absolute; left: {left:.2f}px; top: {top:.2f}px")
    layer.append(block)
    return layer
