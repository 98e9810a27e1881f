"""What a book links to, and doesn't have."""

from cerb.document.gates import ALWAYS
from cerb.document.model import Book
from cerb.document.parts import shown_values
from cerb.document.text import Node, Rich


def unmet_links(book: Book) -> set[str]:
    """The anchors that the book as it is leads to, but lacks."""
    wanted: set[str] = set()
    anchors: set[str] = set()
    pending: list[object] = [book]
    for part in pending:
        if isinstance(part, Rich):
            pending += part.nodes
        elif isinstance(part, str):
            continue
        elif isinstance(part, Node):
            if part.kind in ("ref", "term"):
                wanted.add(part.value)
            pending += part.children
        elif isinstance(part, tuple | list):
            pending += part
        elif getattr(part, "gate", ALWAYS).shown:
            anchors.add(getattr(part, "anchor", ""))
            pending += filter(None, shown_values(part))
    return wanted - anchors
