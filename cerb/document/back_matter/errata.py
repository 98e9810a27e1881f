"""The errata: each ruling, with what was published beside what the book prints."""

from collections.abc import Iterator
from functools import partial

from cerb.document.back_matter.glossary import see_also
from cerb.document.books import Books
from cerb.document.citations import capitalised, needs_notes
from cerb.document.gates import Gate, simplest
from cerb.document.markup import convert, render
from cerb.document.model import Book, Division, Entry, SectionView
from cerb.document.parts import CellView, ColumnView, RowView, RuleLink, TableView
from cerb.document.phrases import say
from cerb.document.text import Rich, rich
from cerb.document.titles import title_words
from cerb.rules.model.data import Correction, Ruling
from cerb.rules.model.varying import BOOK, Condition
from cerb.rules.select.figures import corrected, needs_of
from cerb.rules.select.view import View

Cells = tuple[Rich, ...]


def listing(book: Book, books: Books) -> Division:
    """In the order of the rules that they are about. It has no section if there are none."""
    links = {rule.id: rule.link for rule in book.rules()}
    order = {rule: position for position, rule in enumerate(links)}
    rulings = sorted(books.rules.rulings.values(), key=lambda r: order.get(r.about, len(order)))
    rulings = [r for r in rulings if books.annotated or books.rules.rank_at(r.place) > BOOK]
    entries = tuple(
        e for ruling in rulings if (e := _entry(books, ruling, links.get(ruling.about)))
    )
    division = Division("errata", "errata", say("errata.title"), intro=say("errata.intro"))
    if entries:
        division.sections = [SectionView(entries=entries)]
        if all(entry.gate.when is not None for entry in entries):
            when = "|".join(entry.gate.when or "" for entry in entries)
            division.gate = Gate(any(entry.gate.shown for entry in entries), when)
        if all(books.rules.rank_at(ruling.place) == BOOK for ruling in rulings):
            division.gate = books.if_annotated(division.gate)
    return division


def _entry(books: Books, ruling: Ruling, about: RuleLink | None) -> Entry | None:
    when = _told_under(books, ruling)
    scope = books.scope(books.having(when), (ruling.when,))
    parts = [*(partial(_figure, fix) for fix in ruling.corrections), partial(_wording, ruling)]
    found = [item for part in parts for item in scope.items(part)]
    if ruling.corrections:  # it is in the books that have one of its figures
        on = books.having(when) if any(where.view for _, where in found) else None
        scope = books.scope(on, simplest(one for _, where in found for one in where.given))
    if not scope:
        return None
    rows = tuple(RowView("", tuple(map(CellView, cells)), where.gate) for cells, where in found)
    columns = tuple(ColumnView(c, say(f"errata.{c}")) for c in ("what", "published", "ours"))
    see = (see_also(books, about),) if about else ()
    return Entry(
        f"ruling-{ruling.id}",
        scope.passage(ruling.title, inline=True),
        tables=(TableView("", columns=columns, rows=rows),) if rows else (),
        text=scope.passage(ruling.why),
        notes=(*needs_notes(books.selection, when), *see),
        gate=scope.gate,
    )


def _told_under(books: Books, ruling: Ruling) -> Condition:
    """Its `when`; and what one of its figures needs, if the book has them only in sidebars."""
    ways = [ruling.when + needs_of(books.rules, fix) for fix in ruling.corrections]
    printed = {way: on for way in ways if (on := books.having(way)) is not None}
    if not printed or books.having(ruling.when) in printed.values():
        return ruling.when
    return tuple(dict.fromkeys(next(iter(printed))))


def _figure(fix: Correction, view: View) -> Iterator[Cells]:
    if found := corrected(view, fix):
        row, published, ours = (
            convert(view, text, inline=True) for text in (found.row, found.published, found.ours)
        )
        column = title_words(view, found.label) if "." in fix.path else ""
        label = say("text.labelled", label=row, text=column) if row else None
        yield label or rich(capitalised(column or found.label)), published, ours


def _wording(ruling: Ruling, view: View) -> Iterator[Cells]:
    if ruling.published or ruling.ours:
        sides = (render(view, text, inline=True) for text in (ruling.published, ruling.ours))
        yield say("errata.wording"), *sides
