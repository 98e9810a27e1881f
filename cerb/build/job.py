"""What a renderer is given. What only some formats need is imported when they ask for it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from cerb.build.cache import Cache
from cerb.build.settings import Settings
from cerb.build.threads import Starter, in_threads, when_wanted
from cerb.document.compose import compose, is_annotated
from cerb.document.model import Book
from cerb.language import Language, in_its_language
from cerb.rules.select.selection import Selection

if TYPE_CHECKING:
    from cerb.document.cards.model import DeckView
    from cerb.document.comparison import EarlierPrinting
    from cerb.document.sheets.model import SheetView

T = TypeVar("T")
Progress = Callable[[str], None]


@dataclass
class Job:
    selection: Selection
    settings: Settings
    cache: Cache
    progress: Progress
    check: Callable[[], object] | None = None  # of the rules, if that has yet to be made
    other_work: Callable[[], None] = lambda: None  # of the other formats
    start: Starter = when_wanted  # for a deck or a sheet, which Typst can set beside other work
    # A renderer's last step, which waits for those. A build puts it off until the book has begun.
    finish_with: Callable[[Callable[[], object]], object] = lambda step: step()

    def __post_init__(self) -> None:
        if title := " ".join(self.settings.title.split()):
            self.selection = replace(self.selection, title=title)

    @property
    def language(self) -> Language:
        return self.selection.language

    def settle(self) -> None:
        """Make the check, if it is still to be made. It raises the rules' errors."""
        check, self.check = self.check, None
        if check:
            check()

    def meanwhile(self, work: Callable[[], T], prepare: Callable[[], object]) -> T:
        """Do Typst's work, while Python does its own and prepares what comes next."""
        with in_threads(1) as start:
            result = start(work)
            self.other_work()
            self.settle()
            prepare()
            return result()

    @cached_property
    def book(self) -> Book:
        """The selected book alone."""
        return self._composed(picker=False)

    @cached_property
    def book_with_picker(self) -> Book:
        """The same, with what each other selection has in its place."""
        return self._composed(picker=True)

    def _composed(self, picker: bool) -> Book:
        settings = self.settings
        return compose(self.selection, settings.sidebars, picker, settings.annotated, self._since)

    @cached_property
    def _since(self) -> EarlierPrinting | None:
        if not self.settings.since:
            return None
        from cerb.lookup.compare.exports import read_export
        from cerb.lookup.compare.printings import earlier_printing

        with_sidebars = self.settings.sidebars or not self.selection.custom
        old = read_export(Path(self.settings.since))
        return earlier_printing(self.selection, old, with_sidebars)

    @cached_property
    @in_its_language
    def decks(self) -> list[DeckView]:
        """Those that are asked for and have any cards."""
        from cerb.document.cards.decks import compose_decks

        return compose_decks(self.selection, lambda: self.book, self.settings.deck)

    @property
    def sheets(self) -> list[SheetView]:
        """The sheet "Our house rules", and then those that the project declares."""
        return [*filter(None, [self.house_rules_sheet]), *self.declared_sheets]

    @cached_property
    @in_its_language
    def declared_sheets(self) -> list[SheetView]:
        """The project's own. They don't wait for the book to be composed."""
        from cerb.document.sheets.panels import declared_sheets

        selection, settings = self.selection, self.settings
        annotated = is_annotated(selection, settings.sidebars, settings.annotated)
        return declared_sheets(selection, annotated)

    @cached_property
    @in_its_language
    def house_rules_sheet(self) -> SheetView | None:
        """What a guest should know, unless a layer has removed that sheet."""
        from cerb.document.sheets.baseline import baseline
        from cerb.document.sheets.house_rules import house_rules_sheet
        from cerb.lookup.compare import compare_exports
        from cerb.lookup.export import export
        from cerb.rules.model.printables import HOUSE_RULES_SHEET
        from cerb.rules.select.secrets import for_guests

        ours, public = self.selection, for_guests(self.selection)
        if ours.rules.is_removed("sheet", HOUSE_RULES_SHEET):
            return None
        known = baseline(public, self.settings.against)
        # The check was of the book with the group's rules, which may mend the one without.
        changes = compare_exports(ours.rules, export(known, skip_faulty=True), export(public))
        return house_rules_sheet(ours, known, changes, self.book)
