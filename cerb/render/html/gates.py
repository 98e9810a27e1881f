"""How a page holds the picker's other books. live.js reads what is written here."""

from collections.abc import Callable
from html import escape
from typing import Any, TypeVar

from markupsafe import Markup

from cerb.document.gates import Gate
from cerb.render.html.outline import Page

T = TypeVar("T")


def gate_attributes(gate: Gate) -> Markup:
    """For the tag of a part that some books lack."""
    when = "" if gate.when is None else f' data-when="{escape(gate.when)}"'
    return Markup(when + ("" if gate.shown else " hidden"))


def with_cases(now: T, cases: tuple[tuple[str, T], ...], write: Callable[[T], str]) -> Markup:
    """A part as it stands, then each other case. Together they must fill an element."""
    others = (f'<template data-case="{escape(when)}">{write(c)}</template>' for when, c in cases)
    return Markup("".join([write(now), *others]))


def places(pages: list[Page]) -> list[dict[str, Any]]:
    """The pages and sections that some books lack, for the contents that Sphinx makes."""
    return [
        {
            "anchor": heading.anchor,
            "page": f"{page.name}.html" if heading is page.head else None,
            "when": heading.gate.when,
            "shown": heading.gate.shown,
            "combinedOnly": heading.combined_only,
        }
        for page in pages
        for heading in page.headings
        if heading.gate.when is not None or heading.combined_only
    ]
