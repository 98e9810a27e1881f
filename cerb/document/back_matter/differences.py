"""The table of differences: each rule on which the compared editions' books part ways."""

from contextlib import suppress

from cerb.diagnostics import CerbError
from cerb.document.books import Books
from cerb.document.citations import editions_of, titled
from cerb.document.model import Book, Division, Rule, SectionView
from cerb.document.parts import CellView, ColumnView, RowView, TableView
from cerb.document.phrases import phrase, say, separator
from cerb.document.text import rich, wrapped
from cerb.rules.model.clauses import Clause, Wording
from cerb.rules.model.varying import Variant
from cerb.rules.select.selection import preset_options
from cerb.rules.select.view import View


def table(book: Book, books: Books) -> Division:
    """A section for each chapter that has a difference. A seamless book has none."""
    rules, compared = books.rules, editions_of(books.rules, books.rules.compare)
    title, intro = say("differences.title"), say("differences.intro")
    division = Division("differences", "differences", title, intro=intro, combined_only=True)
    if len(compared) < 2 or not book.has_sidebars:
        return division
    views = {edition.id: _view_of(books, edition.id) for edition in compared}
    whens = [v.when + c.when for c in rules.clauses.values() for v in c.wordings.all()]
    worded = {option for when in whens for option, _ in when}
    labels = (ColumnView(edition.id, rich(edition.label)) for edition in compared)
    columns = (ColumnView("rule", say("differences.rule")), *labels)
    for chapter in (chapter for chapter in book.chapters if not chapter.spoiler):
        rows = []
        for rule in (r for section in chapter.sections for r in section.rules if r.gate.shown):
            readings = [_reading(books, rule, *edition, worded) for edition in views.items()]
            if len(set(readings)) > 1:
                lacking = wrapped("quiet", say("differences.lacking"))
                cells = [titled(rule.link), *(rich(r[1]) if r else lacking for r in readings)]
                rows.append(RowView(rule.id, tuple(map(CellView, cells))))
        if rows:
            found = TableView("", rich(chapter.title), True, columns, tuple(rows))
            division.sections.append(SectionView(tables=(found,)))
    return division


def _view_of(books: Books, edition: str) -> View | None:
    """The book that the edition's preset selects. Its options may clash; then it has none."""
    with suppress(CerbError):
        return books.view_of(preset_options(books.rules, edition))
    return None


def _own_wording(clause: Clause, edition: str, view: View | None) -> Variant[Wording] | None:
    """The one that the edition's book prints, unless that is borrowed from another edition."""
    if view and not view.wording(clause):
        return None
    printed = [view.winner(clause.wordings)] if view else []
    tagged = (v for v in (*printed, *clause.wordings.all()) if edition in v.result.editions)
    variant = next(tagged, None)
    return None if variant is None or variant.result.remove else variant


def _reading(
    books: Books, rule: Rule, edition: str, view: View | None, worded: set[str]
) -> tuple[Variant[Wording], str] | None:
    """Which wording the edition has, and its gist with the house rules that change its figures.

    Options in `worded` have a wording, and so a row, of their own.
    """
    rules, clause = books.rules, books.rules.clauses[rule.id]
    if not (variant := _own_wording(clause, edition, view)):
        return None
    named = [rules.options[option].title for option, on in variant.when + clause.when if on]
    figures = [
        option.title
        for sidebar in rule.sidebars
        if len(sidebar.options) == 1
        and (sidebar.reading.text or sidebar.reading.tables or sidebar.dropped)
        for option in sidebar.options + sidebar.twins
        if edition in option.editions and option.id not in worded
    ]
    gist = variant.result.gist or separator("all").join(named)
    parts = [*filter(None, [gist]), *figures] or [phrase("differences.as_printed")]
    return variant, separator("titles").join(parts)
