"""The document as JSON for the templates. Every shown field goes through, under its own name.

Text is a list of strings and nodes, and a node is `[kind, children, value]`.
"""

import re
from functools import lru_cache
from heapq import nlargest
from typing import Any

from cerb.document.model import Division, SectionView
from cerb.document.parts import (
    NOT_WORDS,
    CellView,
    ColumnView,
    Picture,
    RowView,
    TableView,
    shown_fields,
)
from cerb.document.text import Node, Nodes, Rich
from cerb.language import Language, spoken
from cerb.language.scripts import IDEOGRAPHIC
from cerb.render.art.diagrams import draw
from cerb.render.art.icons import Icons
from cerb.render.art.pictures import is_symbol
from cerb.render.quotes import curled, curled_nodes

_LONG_WORD = re.compile(rf"[^\s\u200b{IDEOGRAPHIC}]{{21,}}")
_WORD = re.compile(f"[^ \u200b{IDEOGRAPHIC}]+|[{IDEOGRAPHIC}]{{1,3}}")
_PIECE = re.compile(r".{1,10}(?:[,/_-]|$)|.{10}")
_ROOM_FOR_A_PICTURE = "MMMM MMMM"
_LETTERS_TO_A_PICTURE = 150
_AS_TYPED = {*NOT_WORDS, "command"}
_SEQUENCES = (tuple, list)


class Converter:
    def __init__(self, icons: Icons, ink_saver: bool, is_plain: bool = False) -> None:
        self.icons, self.ink_saver, self.is_plain = icons, ink_saver, is_plain

    def __call__(self, part: object) -> Any:
        """Any part of the document, or a list or dict of them."""
        if isinstance(part, Rich):
            nodes, holds_tables = _finished(part.nodes, spoken())
            return self._nodes(nodes) if holds_tables else nodes
        if not part:  # most fields are empty
            return part
        if isinstance(part, str):
            return breakable(curled(part))
        if isinstance(part, _SEQUENCES):
            return [self(item) for item in part]
        if isinstance(part, dict):
            return {key: self(item) for key, item in part.items()}
        kind: type = type(part)
        if not (names := shown_fields(kind)):
            return part
        data = {}
        for name in names:
            value = getattr(part, name)
            data[name] = value if name in _AS_TYPED else self(value)
        if isinstance(part, TableView):
            for position, column in enumerate(data["columns"]):
                column |= _samples(part, position)
        elif isinstance(part, Picture):
            data |= self._drawing(part)
        elif isinstance(part, Division):
            data["title"] = self(part.title)
        elif isinstance(part, SectionView):
            data["is_listed_as_optional"] = part.is_listed_as_optional
        return data

    def _nodes(self, nodes: Nodes) -> Any:
        """A table in text gets the same shape as any other, as its node's value."""
        return [
            node
            if isinstance(node, str)
            else ("table", (), self(_as_table(node)))
            if node.kind == "table"
            else (node.kind, self._nodes(node.children), node.value)
            for node in nodes
        ]

    def _drawing(self, picture: Picture) -> dict[str, Any]:
        alt = picture.caption.plain or "…"  # a tagged PDF must have one
        svg = str(draw(picture.diagram, self.icons, alt, self.ink_saver, self.is_plain))
        ems = float(re.findall(r' style="width:([\d.]+)em', svg)[0])
        width, height = map(float, re.findall(r'viewBox="0 0 (\S+) ([^"]+)', svg)[0])
        svg = re.sub(r' style="width:[^"]*"', "", svg, count=1)
        return {"svg": svg, "ems": ems, "ratio": width / height, "alt": alt}


def breakable(words: str) -> str:
    """With places to break a word that is too long for any line, such as a web address."""
    if len(words) <= 20:
        return words
    return _LONG_WORD.sub(lambda word: "\u200b".join(_PIECE.findall(word[0])), words)


@lru_cache(maxsize=20_000)
def _finished(nodes: Nodes, _: Language) -> tuple[Nodes, bool]:
    """And whether they hold a table. Remembered for each language, since their quotes differ."""
    words = " ".join(_runs(nodes))
    if "'" in words or '"' in words:
        nodes = curled_nodes(nodes)
        words = " ".join(_runs(nodes))
    holds_tables = any(Rich(nodes).find("table"))
    return _breakable_nodes(nodes) if _LONG_WORD.search(words) else nodes, holds_tables


def _runs(nodes: Nodes) -> list[str]:
    return [run for n in nodes for run in ([n] if isinstance(n, str) else _runs(n.children))]


def _breakable_nodes(nodes: Nodes) -> Nodes:
    return tuple(
        breakable(n) if isinstance(n, str) else Node(n.kind, _breakable_nodes(n.children), n.value)
        for n in nodes
    )


def _as_table(table: Node) -> TableView:
    head, *body = (
        [cell for cell in row.children if isinstance(cell, Node)]
        for row in table.children
        if isinstance(row, Node)
    )
    columns = (ColumnView("", Rich(c.children), c.value in ("center", "right")) for c in head)
    rows = (RowView("", tuple(CellView(Rich(cell.children)) for cell in row)) for row in body)
    return TableView("", columns=tuple(columns), rows=tuple(rows))


def _samples(table: TableView, position: int) -> dict[str, str | int]:
    """Lines for a template to measure: a column's longest words, and its longest cells."""
    cells = {breakable(row.cells[position].text.plain) for row in table.rows}
    images = (row.cells[position].text.find("image") for row in table.rows)
    if most := max((sum(not is_symbol(i.value) for i in found) for found in images), default=0):
        cells.add(_ROOM_FOR_A_PICTURE)
    heading = breakable(table.columns[position].title)
    words = set(_WORD.findall(" ".join((heading, *cells))))
    return {
        "longest_words": "\n".join(nlargest(4, sorted(words), key=len)),
        "most_letters": max(map(len, cells), default=0) + most * _LETTERS_TO_A_PICTURE,
        "longest_cells": "\n".join(cell[:120] for cell in nlargest(2, sorted(cells), key=len)),
    }
