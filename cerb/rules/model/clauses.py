"""The text of a book: chapters, sections, clauses, terms and prose pages."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import takewhile

from cerb.diagnostics import Place
from cerb.rules.model.diagram import Diagram
from cerb.rules.model.naming import Name
from cerb.rules.model.translated import original_of
from cerb.rules.model.varying import Condition, Variant, Varying

REMARKS = ("example", "tip", "note", "question")
"""The keys of a wording that print apart from its text, each under a label."""
EDITORIAL_REMARKS = ("note", "question")
"""Those in which the editor speaks. They are annotations."""

_FIELDS = {"table": "tables", "diagram": "diagrams"}  # keys that a wording calls otherwise
WORDING_KEYS = ("text", "title", "editions", "gist", "source", "exception_to", *_FIELDS, *REMARKS)


def numbered_remarks(texts: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """Each under a key of its own: `example`, `example 2` and so on."""
    return {
        f"{kind} {count}" if count > 1 else kind: text
        for kind in REMARKS
        for count, text in enumerate(filter(None, texts[kind]), 1)
    }


def remark_kind(key: str) -> str:
    return key.partition(" ")[0]


@lru_cache(maxsize=8192)
def slug(words: str) -> str:
    """Words as they may stand in an anchor or a file name."""
    return "-".join(re.findall(r"[^\W_]+", words.lower()))


def ascii_slug(words: str) -> str:
    """Words in any script as they may stand in an id."""
    if not words.isascii():
        from anyascii import anyascii

        words = anyascii(words)
    return slug(re.sub(r"['`]", "", words))[:60].strip("-")


@dataclass(eq=False, slots=True)
class Wording:
    text: str = ""
    title: str = ""
    editions: tuple[str, ...] = ()
    gist: str = ""
    source: str = ""  # plain text, which may give a page
    remarks: dict[str, str] = field(default_factory=dict)  # see `numbered_remarks`
    tables: tuple[str, ...] = ()
    diagrams: tuple[Diagram, ...] = ()
    exception_to: tuple[str, ...] = ()
    remove: bool = False
    kept: frozenset[str] = frozenset()  # a layer's: the keys that it leaves to the wording below

    def over(self, below: Wording) -> Wording:
        """The wording below, with the keys that this one gives."""
        given = [_FIELDS.get(key, key) for key in WORDING_KEYS if key not in self.kept]
        remarks = {kind: (below if kind in self.kept else self).remarked(kind) for kind in REMARKS}
        return replace(
            below,
            remarks=numbered_remarks(remarks),
            kept=below.kept & self.kept,
            **{name: getattr(self, name) for name in given if name not in REMARKS},
        )

    def remarked(self, kind: str) -> list[str]:
        """Its examples, its tips or the like."""
        return [text for key, text in self.remarks.items() if remark_kind(key) == kind]

    def passages(self) -> Iterator[str]:
        """Every piece of Markdown in it."""
        return (text for _, text in self.keyed_passages())

    def keyed_passages(self) -> Iterator[tuple[str, str]]:
        """The same, each with the key that it is written under."""
        texts = [("title", self.title), ("text", self.text)]
        texts += [(remark_kind(key), text) for key, text in self.remarks.items()]
        texts += [("diagram", diagram.caption) for diagram in self.diagrams]
        return ((key, text) for key, text in texts if text and key not in self.kept)


@dataclass(eq=False, slots=True)
class Clause:
    id: str
    place: Place
    section: Section = field(repr=False)
    wordings: Varying[Wording]
    when: Condition = ()
    index: tuple[str, ...] = ()
    number: str = ""
    added: bool = False  # by a group, between bundled clauses
    spoiler: bool = False
    annotation: bool = False
    pin: str = ""  # its own part of its number, if that is given
    parent: str = ""  # the id of the rule that it is a sub-rule of
    depth: int = 0  # how many rules are above it
    inherited: Condition = ()  # the part of `when` that is theirs
    unless: tuple[Condition, ...] = ()  # under any of these, a variant removes one of them

    @property
    def scope(self) -> Condition:
        return self.section.when + self.when

    @property
    def family(self) -> list[Clause]:
        """The rule, and then its sub-rules at every depth."""
        following = self.section.clauses[self.section.clauses.index(self) + 1 :]
        return [self, *takewhile(lambda other: other.depth > self.depth, following)]

    @property
    def is_annotation(self) -> bool:
        """Whether only an annotated book has it. One that a layer rewords stays."""
        return (self.annotation or self.section.annotation) and not any(
            variant.rank > self.wordings.base.rank for variant in self.wordings.variants
        )


@dataclass(eq=False)
class Section:
    id: str
    title: str
    place: Place
    when: Condition = ()
    intro: str = ""
    clauses: list[Clause] = field(default_factory=list)  # each followed by its sub-rules
    spoiler: bool = False
    annotation: bool = False
    number: str = ""  # only in a book with `numbering`
    pin: str = ""


@dataclass(eq=False)
class Chapter:
    id: str
    title: str
    sections: list[Section]
    number: str = ""
    icon: str = ""
    intro: str = ""
    appendix: bool = False
    spoiler: bool = False
    added: bool = False  # by a layer, between other chapters
    pin: str = ""
    place: Place | None = None
    when: Condition = ()  # its sections have it too


Target = Clause | Section | Chapter
"""What can be cited."""


def ways_in(target: Target) -> list[Clause | Condition]:
    """A book has the target if it has any of these rules, or meets any of these conditions.

    The surest come first, so that whoever goes through them asks about few options.
    """
    if isinstance(target, Clause):
        return [target]
    if isinstance(target, Chapter) and not target.sections:
        return [target.when] if target.intro else []
    sections = target.sections if isinstance(target, Chapter) else [target]
    clauses = [clause for section in sections for clause in section.clauses if not clause.parent]
    clauses.sort(key=lambda c: (any(v.result.remove for v in c.wordings.variants), len(c.scope)))
    return [*(s.when for s in sections if s.intro and not s.clauses), *clauses]


def is_annotation(target: Target) -> bool:
    """Whether only an annotated book has any of it."""
    if isinstance(target, Clause):
        return target.is_annotation
    if isinstance(target, Section) and not target.clauses:
        return target.annotation
    parts = target.sections if isinstance(target, Chapter) else target.clauses
    return bool(parts) and all(map(is_annotation, parts))


def kind_of(target: Target) -> str:
    return {Clause: "rule", Section: "section", Chapter: "chapter"}[type(target)]


def anchor_of(target: Target) -> str:
    return f"{kind_of(target)}-{target.id}"


@dataclass(eq=False)
class Term:
    term: str
    definition: str
    place: Place
    plural: str = ""
    see: str = ""
    avoid: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()
    glossary: bool = True
    when: Condition = ()
    proper: bool = False  # it takes no article
    person: bool = False  # so a new name with a capital is a proper one
    names: list[Variant[Name]] = field(default_factory=list)  # given by options and layers

    @property
    def id(self) -> str:
        return slug(original_of(self.term))

    @property
    def declared_names(self) -> tuple[Name, Name]:
        """The original's, and that in this language."""
        return Name(original_of(self.term), original_of(self.plural)), Name(self.term, self.plural)


@dataclass(eq=False)
class Prose:
    id: str
    title: str
    text: str  # without its heading
    when: Condition = ()
    combined_only: bool = False
    annotation: bool = False
