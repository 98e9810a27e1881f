"""The words that a book, a card or a sheet must show, whichever engine sets it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import is_dataclass
from itertools import pairwise
from typing import TypeGuard

from cerb.diagnostics import CerbError, fault
from cerb.document.cards.model import Card
from cerb.document.parts import NOT_WORDS, Note, shown_fields
from cerb.document.sheets.model import SheetView
from cerb.document.text import Nodes, Rich


def strings(part: object) -> Iterator[str]:
    """Each run of words that a part shows. An icon or a picture stands for its own words."""
    if isinstance(part, str):
        yield part
    elif isinstance(part, Rich):
        yield from _in_nodes(part.nodes)
    elif isinstance(part, tuple | list):
        for before, item in pairwise((None, *part)):
            if isinstance(item, str):
                yield item
            elif item:
                yield from strings(item.text if _shares_its_label(item, before) else item)
    elif is_dataclass(part):
        kind: type = type(part)
        yield from strings([getattr(part, n) for n in shown_fields(kind) if n not in NOT_WORDS])


def _shares_its_label(note: object, before: object) -> TypeGuard[Note]:
    """Print may run neighbouring notes on, under one label."""
    return isinstance(note, Note) and isinstance(before, Note) and note.label == before.label


def _in_nodes(nodes: Nodes) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, str):
            yield node
        elif not (node.kind in ("die", "image", "icon") and node.value):
            yield from _in_nodes(node.children)


def card_words(card: Card) -> list[str]:
    return [*strings((card.name, card.text, card.mark, card.figures, card.kind, card.citation))]


def sheet_words(view: SheetView) -> Iterator[object]:
    """What must be on its pages. A table may go without its title and headings."""
    if view.welcome:
        yield view.welcome.greeting, view.welcome.remake.command
    for panel in view.boxes:
        yield panel.title
        for item in panel.blocks:
            rows = [listing.table.rows for listing in item.listings]
            yield item.title, item.number, item.text, rows, item.pictures, item.blank


@contextmanager
def naming_the_card(cards: Sequence[Card]) -> Iterator[None]:
    """Move a missing glyph's fault to the first card that has the character."""
    try:
        yield
    except CerbError as error:
        found = error.diagnostics[0]
        for card in cards if found.code == "missing-glyph" else ():
            if any(f"(U+{ord(c):04X})" in found.message for c in "".join(card_words(card))):
                message = f"{found.message} The card '{card.name}' has it."
                raise fault(found.code, message, card.place, found.hint) from None
        raise
