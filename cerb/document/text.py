"""Text as a tree of nodes. A string in it is always plain text, never markup."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

INLINE_KINDS = {
    "emphasis": "",
    "strong": "",
    "code": "",
    "struck": "its value says so in words, for plain text",
    "raised": "a footnote's mark",
    "break": "a new line",
    "link": "its value is a web or mail address",
    "ref": "its value is an anchor; print adds the page",
    "term": "its value is the anchor of a glossary entry",
    "face": "a die's face in words; its value is an icon, or empty",
    "roll": "a row of dice, with commas between them that only speech needs",
    "die": "shown as the icon in its value, or else as its words",
    "icon": "the icon in its value, in place of its words",
    "image": "a picture, in place of its words; its value names it in the album",
    "was": "a figure that has been replaced",
    "new": "words or a figure that replace others",
    "quiet": "words that matter less",
}
BLOCK_KINDS = {
    "paragraph": "",
    "footnote": "a paragraph in small type, below the text that it belongs to",
    "heading": "its value is its level, from 1",
    "quote": "",
    "verbatim": "lines to print as they are",
    "divider": "",
    "bullets": "of items; its value is `unmarked` if each starts with a box to tick",
    "steps": "of items; its value is how it counts (1 a A i I), a space, and where it starts",
    "item": "of blocks, or inline nodes and lists; a step's value is its mark, such as (b)",
    "table": "of rows; the first is its head",
    "row": "of cells",
    "cell": "its value is left, center, right or empty",
}

_ICON = "\ufffe\uffff"  # round an icon's words; no file may hold these
_ICONS = "(?:\ufffe[^\uffff]*\uffff ?)+"
_ORNAMENTS = re.compile(rf"^{_ICONS}(?=[^\W\d])|(?:(?<=[^\W\d])|(?<=[^\W\d] )){_ICONS}$")
_WITHOUT_ICON_SIGNS = str.maketrans("", "", _ICON)


class Node(NamedTuple):
    """One of the kinds above. Every renderer must know them all."""

    kind: str
    children: tuple[Node | str, ...] = ()
    value: str = ""


Nodes = tuple[Node | str, ...]


@dataclass(frozen=True, slots=True)
class Rich:
    """Finished text. For the picker, `cases` are its other readings, with their conditions."""

    nodes: Nodes = ()
    cases: tuple[tuple[str, Rich], ...] = field(default=(), compare=False)

    def __bool__(self) -> bool:
        return bool(self.nodes or self.cases)

    def __add__(self, other: Words) -> Rich:
        return Rich(self.nodes + nodes_of(other))

    @property
    def plain(self) -> str:
        """The words, with a line for each paragraph, item or row."""
        if "\n" not in (spaced := self.spaced):
            return " ".join(spaced.split())
        lines = spaced.split("\n")
        return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))

    @property
    def name(self) -> str:
        """The words, to print where no icon can be drawn: on a card's banner, in a running head."""
        words = " ".join(_words(self.nodes, _ICON).split())
        if _ICON[0] not in words:
            return words
        return (_ORNAMENTS.sub("", words).strip() or words).translate(_WITHOUT_ICON_SIGNS)

    @property
    def spaced(self) -> str:
        """The same, before spare spaces and empty lines are taken out."""
        return _words(self.nodes)

    @property
    def inline(self) -> Rich:
        """With its first paragraph unwrapped, to run on from a label."""
        first = self.nodes[0] if self.nodes else ""
        if isinstance(first, Node) and first.kind == "paragraph":
            return Rich(first.children + self.nodes[1:])
        return self

    def find(self, *kinds: str) -> Iterator[Node]:
        """Its nodes of these kinds, at any depth."""
        pending = [node for node in reversed(self.nodes) if isinstance(node, Node)]
        while pending:
            node = pending.pop()
            if node.kind in kinds:
                yield node
            pending += (child for child in reversed(node.children) if isinstance(child, Node))


Words = Rich | Node | str
NOTHING = Rich()


def nodes_of(words: Words) -> Nodes:
    if isinstance(words, Rich):
        return words.nodes
    return (words,) if words else ()


def rich(*parts: Words) -> Rich:
    """The parts, one after another."""
    return Rich(tuple(extend([], [node for part in parts for node in nodes_of(part)])))


def wrapped(kind: str, words: Words, value: str = "") -> Rich:
    """The words in a node of this kind; nothing if there are none."""
    inside = nodes_of(words)
    return Rich((Node(kind, inside, value),)) if inside else NOTHING


def joined(separator: Words, parts: Iterable[Words]) -> Rich:
    """The parts that aren't empty, with the separator between them."""
    nodes: list[Node | str] = []
    for part in filter(None, parts):
        nodes += (*(nodes_of(separator) if nodes else ()), *nodes_of(part))
    return Rich(tuple(nodes))


def unlinked(text: Rich) -> Rich:
    """The words without their links, to be made a link themselves."""
    nodes: list[Node | str] = []
    for node in text.nodes:
        if isinstance(node, str):
            extend(nodes, [node])
        else:
            inside = unlinked(Rich(node.children)).nodes
            is_link = node.kind in ("ref", "term", "link")
            extend(nodes, inside if is_link else [node._replace(children=inside)])
    return Rich(tuple(nodes))


def extend(nodes: list[Node | str], more: Iterable[Node | str]) -> list[Node | str]:
    """Add to the nodes. Neighbouring strings become one, so that equal text has an equal tree."""
    for node in filter(None, more):
        if isinstance(node, str) and nodes and isinstance(nodes[-1], str):
            nodes[-1] += node
        else:
            nodes.append(node)
    return nodes


def _words(nodes: Nodes, icon: str = "[]") -> str:
    if len(nodes) == 1 and isinstance(only := nodes[0], str):  # as most cells and titles are
        return only.replace("\xad", "")
    return "".join(_strings(nodes, icon)).replace("\xad", "")


def _strings(nodes: Nodes, icon: str = "[]") -> Iterator[str]:
    for node in nodes:
        if isinstance(node, str):
            yield node
        elif node.kind in ("cell", "break"):
            yield from (*_strings(node.children), " ")
        elif node.kind in ("raised", "struck"):  # or "2" and its footnote would read as 21
            yield from (f"[{node.value}: " if node.value else "[", *_strings(node.children), "]")
        elif node.kind in ("image", "icon"):
            yield from (icon[0], *_strings(node.children), icon[1])
        elif node.kind == "item" and any(map(str.isalpha, node.value)):
            yield f"\n{node.value} {''.join(_strings(node.children)).lstrip()}\n"
        elif node.kind in BLOCK_KINDS:
            yield from ("\n", *_strings(node.children), "\n")
        else:
            yield from _strings(node.children, icon)
