"""Lay the book out, part by part, and find the page of every anchor.

A reference to an earlier part gets its page as it is set. Any other keeps a blank slot, which
layers.py fills, so that no chapter is laid out twice.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from cerb.diagnostics import fault
from cerb.render.weasy.columns import Columns, Sheet
from cerb.render.weasy.elements import texts_of
from cerb.render.weasy.manuscript import Manuscript, Part
from cerb.render.weasy.tables import ease, is_crowded, overfull, probe_tables

WHOLE_PAGE = "@page { margin: 0 }"
_LETTERS_ON_A_PAGE = 300_000  # divided by the square of the type's size
_MOST_ROUNDS = 8


@dataclass
class Setting:
    """A part, laid out from some page on."""

    part: Part
    start: int
    sheets: list[Sheet] = field(default_factory=list)
    end: float = 0  # where the text ends on the last sheet
    printed: dict[str, int] = field(default_factory=dict)  # the pages that it gives, by anchor
    blanks: dict[str, Element] = field(default_factory=dict)  # its empty slots, by their own ids

    def numbered(self) -> list[tuple[int, Sheet]]:
        return list(enumerate(self.sheets, self.start))


class Pager:
    def __init__(self, manuscript: Manuscript, progress: Callable[[str], None]) -> None:
        self.manuscript, self.progress = manuscript, progress
        self.probes = manuscript.probes
        self.page_of: dict[str, int] = {}
        letters = sum(len(t) for part in manuscript.parts for b in part.blocks for t in texts_of(b))
        pages = letters * manuscript.page.type_size**2 / _LETTERS_ON_A_PAGE + len(manuscript.parts)
        self.digits = 3 if pages > 120 else 2  # a number that outgrows its slot is squeezed

    def set_all(self) -> list[Setting]:
        """Go round until each part starts where the last ends, and gives the right pages."""
        done: dict[Part, Setting] = {}
        for _ in range(_MOST_ROUNDS):
            start = 1
            for part in self.manuscript.parts:
                if part not in done or done[part].start != start or self._is_stale(done[part]):
                    done[part] = self._set(part, start)
                for number, sheet in reversed(done[part].numbered()):
                    self.page_of.update((name, number) for page in sheet for name in page.anchors)
                start += len(done[part].sheets)
            if not any(map(self._is_stale, done.values())):
                return list(done.values())
        raise fault("bad-print", "The book's page numbers don't settle.", hint="Report it.")

    def _needs_every_page(self, part: Part) -> bool:
        """The contents style their own numbers, and a screen reader needs each in its sentence."""
        is_contents = part.division is not None and part.division.kind == "contents"
        return is_contents or self.manuscript.settings.tagged

    def _is_stale(self, setting: Setting) -> bool:
        needs_all = self._needs_every_page(setting.part)
        if needs_all and any(s.get("data-stamp") in self.page_of for s in setting.blanks.values()):
            return True
        return any(self.page_of[anchor] != page for anchor, page in setting.printed.items())

    def _set(self, part: Part, start: int) -> Setting:
        if not part.division:
            return Setting(part, start, [[page] for page in self._cover(part, start).pages])
        self.progress(f"Laying out from page {start}: {part.division.title}")
        setting = Setting(part, start)
        self._fill_slots(setting)
        self._fit([block for block in part.blocks if is_crowded(block)])
        while True:
            self._fill_slots(setting)
            tables = probe_tables(part.blocks, self.probes)
            is_draft = self._needs_every_page(part) and bool(setting.blanks)
            setting.sheets, setting.end = Columns(self.manuscript, is_draft).set(part.blocks, start)
            if not (too_wide := overfull(tables, [p for sheet in setting.sheets for p in sheet])):
                return setting
            for block in too_wide:
                ease(block)
            self._fit(too_wide)

    def _cover(self, part: Part, start: int) -> Any:
        """The back cover gets a spare page before it, if that puts it on a left-hand page."""
        is_needed = (start + len(part.blocks)) % 2 == 0 and not self.manuscript.settings.tagged
        spare = part.furnishing("spare") if is_needed else []
        return self.manuscript.lay_out([*spare, *part.blocks], WHOLE_PAGE)

    def _fit(self, blocks: list[Element]) -> None:
        """On their own, since that is much quicker than with their chapter."""
        while blocks:
            tables = probe_tables(blocks, self.probes)
            blocks = overfull(tables, self.manuscript.lay_out(blocks).pages)
            for block in blocks:
                ease(block)

    def _fill_slots(self, setting: Setting) -> None:
        setting.printed, setting.blanks = {}, {}
        for slot in (
            s for block in setting.part.blocks for s in block.findall(".//*[@data-stamp]")
        ):
            anchor, slot[:] = slot.attrib["data-stamp"], []
            if page := self.page_of.get(anchor):
                setting.printed[anchor], slot.text = page, worded(slot, page)
                # In a tagged book it keeps its first width, so that nothing moves again.
                hidden = "0" * (self.digits - len(str(page))) * self.manuscript.settings.tagged
            else:
                setting.blanks[self.probes.anchor(slot)], slot.text = slot, None
                hidden = worded(slot, "0" * self.digits)
            if hidden:
                SubElement(slot, "span", style="visibility: hidden").text = hidden


def worded(slot: Element, page: int | str) -> str:
    """What a slot says for this page."""
    before, _, after = slot.get("data-pattern", "#").rpartition("#")
    return f"{before}{page}{after}"
