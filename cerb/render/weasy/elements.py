"""What templates have written, as elements that can be rearranged before they are laid out."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

import tinyhtml5

PX_PER_MM = 96 / 25.4
PROBE = "cerb-probe-"
WIDTHS = ("column", "narrow", "wide")


class Probes:
    """Anchors that are only there to be measured: a page gives the rectangle of each."""

    def __init__(self) -> None:
        self._numbers = count()

    def anchor(self, element: Element) -> str:
        """The element's id. It is given one if it has none."""
        return element.attrib.setdefault("id", f"{PROBE}{next(self._numbers)}")

    @staticmethod
    def remove(page: Any) -> None:
        """So that they don't become destinations in the file."""
        page.anchors = {name: at for name, at in page.anchors.items() if PROBE not in name}


def parse(html: str) -> Element:
    """The root of a page of HTML."""
    return _without_namespaces(tinyhtml5.parse(html, namespace_html_elements=False))


def blocks_of(html: str, is_bundled: bool) -> list[Element]:
    """The outermost elements of a piece of HTML.

    What the bundled templates write means the same as XML, which is read many times more quickly.
    """
    if is_bundled:
        with suppress(ParseError):  # a project's icon needn't be XML
            return list(_without_namespaces(fromstring(f"<body>{html}</body>")))
    return [e for e in parse(f"<!doctype html><body>{html}")[-1] if isinstance(e.tag, str)]


def _without_namespaces(root: Element) -> Element:
    for element in root.iter():
        if isinstance(element.tag, str) and element.tag[0] == "{":  # inside a drawing
            element.tag = _local(element.tag)
            element.attrib = {_local(k): v for k, v in element.items() if "/xmlns/" not in k}
    return root


def written(elements: Iterable[Element]) -> str:
    """The elements as HTML again."""
    return "".join(tostring(element, "unicode", method="html") for element in elements)


def classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def set_class(element: Element, name: str, instead_of: Iterable[str] = ()) -> None:
    """Give it the class, and take those others away."""
    kept = (other for other in classes(element) if other not in (name, *instead_of))
    element.set("class", " ".join([*kept, name]))


def width_of(block: Element) -> str:
    """One of WIDTHS."""
    return next((name for name in classes(block) if name in WIDTHS), "wide")


def texts_of(element: Element) -> Iterator[str]:
    """What an element says, apart from its drawings and its slots for page numbers."""
    is_silent = element.tag in ("svg", "style", "head") or element.get("data-stamp")
    if isinstance(element.tag, str) and not is_silent:
        yield from filter(None, [element.text])
        for child in element:
            yield from (*texts_of(child), *filter(None, [child.tail]))


def opening_words(element: Element) -> str:
    """Enough to know it by, in a message."""
    words = " ".join(texts_of(element)).split()
    return " ".join(words[:10]) + ("…" if words[10:] else "")


def _local(name: str) -> str:
    return name.rpartition("}")[2]
