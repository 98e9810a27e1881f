"""From a selection to a whole book."""

from typing import TYPE_CHECKING

from cerb.document import annotations
from cerb.document.back_matter import differences, errata, glossary, index
from cerb.document.books import Books
from cerb.document.chapters import compose_chapter
from cerb.document.faq import add_faq
from cerb.document.house_rules import describe_house_rules
from cerb.document.links import unmet_links
from cerb.document.model import Book, Cover, Division
from cerb.document.option_lists import all_house_rules, our_choices
from cerb.document.parts import Note
from cerb.document.phrases import phrase, say
from cerb.document.rule_notes import annotate_rules
from cerb.document.sidebars.phrasing import phrase_sidebars
from cerb.language import in_its_language
from cerb.rules.model.clauses import Prose
from cerb.rules.model.rules import Rules
from cerb.rules.select.presets import preset_name
from cerb.rules.select.selection import Selection

if TYPE_CHECKING:
    from cerb.document.comparison import EarlierPrinting


@in_its_language
def compose(
    selection: Selection,
    sidebars: bool = False,
    picker: bool = False,
    annotated: bool = False,
    since: "EarlierPrinting | None" = None,
) -> Book:
    """The combined book, or a custom one; that has sidebars or annotations only if asked.

    With `picker`, the combined book also holds what each other selection has in its place.
    """
    rules = selection.rules
    picker = picker and not selection.custom and bool(rules.options)
    sidebars = sidebars or not selection.custom
    books = Books(selection, sidebars, picker, is_annotated(selection, sidebars, annotated))
    book = _book(books)
    # A sidebar or an optional section speaks of another book, and may cite what only that one has.
    # A group's own rule may cite an annotation.
    may_lack = sidebars or any(not books.prints(clause) for clause in rules.clauses.values())
    may_lack |= not books.annotated and any(s.annotation for s in rules.sections.values())
    while may_lack and (unmet := unmet_links(book) - books.cited):
        books.cite(unmet)
        book = _book(books)
    if since:
        from cerb.document.revisions import mark_revisions

        mark_revisions(book, since)
    return book


def is_annotated(selection: Selection, sidebars: bool, annotated: bool) -> bool:
    """Sidebars speak of editions, so they bring the annotations with them."""
    return annotated or sidebars or not selection.custom


def custom_subtitle(rules: Rules, preset: str) -> str:
    """The project's own subtitle is that of the combined book."""
    return preset_name(rules, preset) or phrase("book.plain_subtitle")


def _cover(selection: Selection) -> Cover:
    rules = selection.rules
    subtitle, group = rules.subtitle, selection.title
    if selection.custom:
        subtitle = custom_subtitle(rules, selection.basis.preset)
        is_changed = selection.basis.changed or rules.layers
        group = group or (phrase("book.own_title") if is_changed else "")
    image = rules.album.name_in(rules.cover)
    return Cover(rules.title, subtitle, group, rules.notice, rules.icon, image)


def _book(books: Books) -> Book:
    selection, rules, picker = books.selection, books.rules, books.with_picker
    cover = _cover(selection)
    contents = Division("contents", "contents", say("book.contents"))
    book = Book(
        selection,
        books.with_sidebars,
        picker,
        books.annotated,
        cover,
        contents,
        finder=books.finder,
    )
    book.chapters = [found for c in rules.chapters if (found := compose_chapter(books, c))]
    describe_house_rules(book, books.view_of)
    annotate_rules(book, books)
    for rule in book.rules():
        phrase_sidebars(rule)
    if any(s.is_listed_as_optional for c in book.chapters if not c.spoiler for s in c.sections):
        contents.notes = (Note("key", say("book.optional_key")),)

    lists = (
        add_faq(book, books),
        all_house_rules(book),
        differences.table(book, books),
        errata.listing(book, books),
        glossary.listing(book, books),
        index.listing(book, books),
    )
    book.front = [*filter(None, [our_choices(book, books)]), *_pages(books, rules.front)]
    book.back = [*(division for division in lists if division.sections), *_pages(books, rules.back)]
    book.front += filter(None, [annotations.key(book)])
    return book


def _pages(books: Books, pages: list[Prose]) -> list[Division]:
    return [
        Division(
            "prose",
            f"page-{page.id}",
            scope.passage(page.title, inline=True),
            page.id,
            body=scope.passage(page.text),
            gate=books.if_annotated(scope.gate) if page.annotation else scope.gate,
            combined_only=page.combined_only,
        )
        for page in pages
        if (books.with_sidebars or not page.combined_only)
        and (books.annotated or not page.annotation)
        and (scope := books.scope_of(page.when))
    ]
