"""The pages that Sphinx is given: their names, headings and order."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from markupsafe import Markup

from cerb.document.gates import ALWAYS, Gate

ROOT = "index"
WHOLE_BOOK = "print"
TEXT_TAG = "cerb-text"  # read as a <div> that no stray end tag in a template can close
_OWN_PAGES = (
    "glossary",
    "book-index",
    "errata",
    "house-rules",
    "differences",
    "compare",
    "download",
    "print",
    "own-rules",
    "quick-lookup",
)
_SPHINX_PAGES = (ROOT, "search", "genindex", "modindex")
_LINK_TO_AN_ANCHOR = re.compile(r' href="#([^"]+)"')


@dataclass
class Heading:
    """A section in Sphinx's sense, and the HTML under its title."""

    anchor: str
    title: str
    html: str
    gate: Gate = ALWAYS
    number: str = ""
    mark: str = ""  # a word after the title
    combined_only: bool = False
    title_html: str = ""  # if the title is more than plain text
    is_quiet: bool = False  # its title is for screen readers alone

    @property
    def title_markup(self) -> Markup:
        """With its number and mark."""
        title = Markup("<span>{}</span>").format(
            Markup(self.title_html) or self.title or self.anchor
        )
        if self.number:
            title = Markup('<span class="number">{}</span> {}').format(self.number, title)
        if self.mark:
            title += Markup(' <span class="mark">{}</span>').format(self.mark)
        return title


@dataclass
class Page:
    name: str
    group: str  # its caption in the contents
    head: Heading
    sections: list[Heading] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)  # anchors inside the HTML, with titles
    scripts: tuple[str, ...] = ()

    @property
    def headings(self) -> list[Heading]:
        return [self.head, *self.sections]

    @property
    def has_every_anchor(self) -> bool:
        return self.name == WHOLE_BOOK

    @property
    def source(self) -> str:
        """The page as Sphinx reads it."""
        sections = (f"{_opening(section, 'h2')}</section>" for section in self.sections)
        return f"{_opening(self.head, 'h1')}{''.join(sections)}</section>"

    def with_html(self, html: Callable[[Heading], str]) -> Page:
        """The same page, with something else under each heading."""
        head, *sections = (replace(heading, html=html(heading)) for heading in self.headings)
        return replace(self, head=head, sections=sections)


def _opening(heading: Heading, tag: str) -> str:
    lacking = "unused" if tag == "h1" else "absent"  # a page can still be opened, and says so
    names = [lacking] * (not heading.gate.shown) + ["quiet"] * heading.is_quiet
    classes = f' class="{" ".join(names)}"' if names else ""
    text = f'<{TEXT_TAG} class="cerb" data-under="{heading.anchor}">{heading.html}</{TEXT_TAG}>'
    return f'<section id="{heading.anchor}"{classes}><{tag}>{heading.title_markup}</{tag}>{text}'


def page_name(kind: str, wanted: str, pages: list[Page]) -> str:
    """The id itself, unless another page has that name."""
    taken = {*_OWN_PAGES, *_SPHINX_PAGES, *(page.name.lower() for page in pages)}
    name = re.sub(r"[^\w-]", "-", wanted).strip("_") or kind
    while name.lower() in taken:
        name = f"{kind}-{name}"
    return name


def homes(pages: list[Page], suffix: str = ".html") -> dict[str, str]:
    """The file that each anchor is in."""
    return {
        anchor: page.name + suffix
        for page in pages
        for anchor in [*(heading.anchor for heading in page.headings), *page.labels]
    }


def aimed(html: str, files: dict[str, str], here: str = "") -> str:
    """HTML in the file `here`, with each link to an anchor in another file naming that file."""

    def link(found: re.Match[str]) -> str:
        home = files.get(found[1], here)
        return found[0] if home == here else f' href="{home}#{found[1]}"'

    return _LINK_TO_AN_ANCHOR.sub(link, html)


def linked(pages: list[Page], suffix: str = ".html") -> list[Page]:
    """The pages, with their links aimed at each other."""
    files = homes(pages, suffix)

    def link(page: Page) -> Page:
        aim = partial(aimed, files=files, here=page.name + suffix)
        head, *sections = (
            replace(h, html=aim(h.html), title_html=aim(h.title_html)) for h in page.headings
        )
        return replace(page, head=head, sections=sections)

    return [page if page.has_every_anchor else link(page) for page in pages]
