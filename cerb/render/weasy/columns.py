"""Blocks set in columns. To WeasyPrint each column is a page, and it chooses every break.

Its own columns are laid out two or three times over, and take minutes to balance.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Any
from xml.etree.ElementTree import Element

from cerb.render.weasy.elements import PX_PER_MM, WIDTHS, classes, set_class, width_of
from cerb.render.weasy.manuscript import Manuscript

Sheet = list[Any]
"""The WeasyPrint pages that share one side of the paper."""

_LEAST_ROOM = 5  # lines, for a run to start below another
_WORTH_LEVELLING, _WORTH_LEVELLING_AT_END = 4, 14  # lines that it frees; it takes a second layout
_MOST_REDONE = 2  # sheets, to level the last
_SHORT_BLOCK = 14  # lines; it isn't cut just to level two columns


@dataclass
class _Run:
    """Blocks of one width, from some height on one page of the book."""

    blocks: list[Element]
    count: int
    number: int
    top: float
    is_last: bool = False


class Columns:
    """Lengths are CSS pixels from the top of the paper. A draft needs only the right pages."""

    def __init__(self, manuscript: Manuscript, is_draft: bool = False) -> None:
        self.manuscript, self.page, self.is_draft = manuscript, manuscript.page, is_draft
        self.head = self.page.top * PX_PER_MM
        self.foot = (self.page.height - self.page.bottom) * PX_PER_MM
        self.line = self.page.type_size * 1.7

    def set(self, blocks: list[Element], start: int) -> tuple[list[Sheet], float]:
        """The sheets from page `start` on, and where the text ends on the last."""
        for before, after in reversed(list(pairwise(blocks))):
            if width_of(after) == "wide" and _leads_on(before):
                set_class(before, "wide", WIDTHS)  # a heading goes with what follows it
        sheets: list[Sheet] = []
        end = self.foot
        for count, group in groupby(blocks, self._count):
            run = _Run(list(group), count, start + len(sheets) - 1, end)
            run.is_last = run.blocks[-1] is blocks[-1]
            run.top += self.line * (1.1 if "section" in classes(run.blocks[0]) else 0.6)
            if run.top < self.foot - _LEAST_ROOM * self.line and (found := self._below(run)):
                found = self._levelled(run, found)
                sheets[-1:] = [sheets[-1] + found[0], *found[1:]]
            else:
                run.number, run.top = run.number + 1, self.head
                sheets += (found := self._levelled(run, self._lay_out(run)))
            end = max((box[3] for column in found[-1] for box in _boxes(run, column)), default=end)
        return sheets, end

    def _count(self, block: Element) -> int:
        wanted = {"wide": 1, "column": 2, "narrow": 3}[width_of(block)]
        return 1 if self.manuscript.settings.tagged else max(wanted - 2 + self.page.columns, 1)

    def _below(self, run: _Run) -> list[Sheet] | None:
        """Nothing, if what can't be broken doesn't fit in the columns that are left."""
        sheets = self._lay_out(run)
        first = [_boxes(run, column) for column in sheets[0]]
        fits = first[0] and all(box[3] < self.foot + self.line for boxes in first for box in boxes)
        return sheets if fits or run.count == 1 else None

    def _levelled(self, run: _Run, sheets: list[Sheet]) -> list[Sheet]:
        """Set the last sheet again, with columns just tall enough to share its text."""
        if self.is_draft and run.is_last:
            return sheets
        top = run.top if len(sheets) == 1 else self.head
        spans, total = _spans(run, sheets[-1], top)
        level = total / run.count
        gain = _WORTH_LEVELLING_AT_END if run.is_last else _WORTH_LEVELLING
        if run.count == 1 or not spans or self.foot - top - level < gain * self.line:
            return sheets
        above, below = next(span for span in spans if span[1] >= level)
        is_short = above < self.line and below < _SHORT_BLOCK * self.line
        is_nearer = below < total and below - level < min(level - above, 8 * self.line) + self.line
        height = below + 1 if is_short or is_nearer else level + self.line
        if height >= min(total, self.foot - top):
            return sheets
        kept, rest = _last_clean_start(run, sheets, self.head)
        if len(sheets) - kept > _MOST_REDONE:
            return sheets
        again = self._lay_out(rest, len(sheets) - kept - 1, top + height)
        return sheets[:kept] + again if kept + len(again) == len(sheets) else sheets

    def _lay_out(self, run: _Run, last: int = -1, foot: float = 0) -> list[Sheet]:
        """On sheet `last`, all columns but the final one end at `foot`."""
        page, count = self.page, run.count
        width = (page.text_width + page.gap) / count - page.gap
        style = f"@page :first {{ counter-reset: page {run.number} }}"
        for place in range(2 * count):  # an odd and an even page of the book
            sheet, column = divmod(place, count)
            left = page.inner if (run.number + sheet) % 2 else page.outer
            left += column * (width + page.gap)
            sides = f"margin-left: {left}mm; margin-right: {page.width - left - width}mm"
            style += f"@page :nth({2 * count}n+{place + 1}) {{ {sides} }}"
        style += f"@page :nth(-n+{count}) {{ margin-top: {run.top}px }}"
        for place in range(last * count + 1, (last + 1) * count) if last >= 0 else ():
            style += f"@page :nth({place}) {{ margin-bottom: {page.height * PX_PER_MM - foot}px }}"
        # WeasyPrint forces a page's first block on to it, even if it doesn't fit.
        lead = [Element("div", {"class": "lead-in"})] if run.top > self.head else []
        for block in run.blocks:
            self.manuscript.probes.anchor(block)
        pages = self.manuscript.lay_out([*lead, *run.blocks], style).pages
        return [pages[first : first + count] for first in range(0, len(pages), count)]


def _boxes(run: _Run, column: Any) -> list[tuple[float, float, float, float]]:
    """Those of the run's blocks that are in this column, whole or in part."""
    return [column.anchors[name] for b in run.blocks if (name := b.get("id")) in column.anchors]


def _leads_on(block: Element) -> bool:
    return not {"section", "keep"}.isdisjoint(classes(block))


def _spans(run: _Run, sheet: Sheet, top: float) -> tuple[list[tuple[float, float]], float]:
    """Where each block would start and end in one long column, with its headings; and the total."""
    spans: list[tuple[float, float]] = []
    total, is_led = 0.0, False
    for column in sheet:
        for block in (block for block in run.blocks if block.get("id") in column.anchors):
            _, above, _, below = column.anchors[block.get("id")]
            spans.append((spans.pop()[0] if is_led else total + above - top, total + below - top))
            is_led = _leads_on(block)
        total = spans[-1][1] if spans else 0
    return spans, total


def _last_clean_start(run: _Run, sheets: list[Sheet], head: float) -> tuple[int, _Run]:
    """The last sheet that starts with a new block, and the run from there on."""
    for kept in reversed(range(1, len(sheets))):
        before, column = sheets[kept - 1][-1].anchors, sheets[kept][0].anchors
        first = next((n for n, b in enumerate(run.blocks) if b.get("id") in column), None)
        if first is not None and run.blocks[first].get("id") not in before:
            return kept, _Run(run.blocks[first:], run.count, run.number + kept, head)
    return 0, run
