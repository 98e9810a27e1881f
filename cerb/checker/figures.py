"""Every value and cell can be worked out and printed, and roll tables cover their dice."""

from dataclasses import replace
from functools import partial

from cerb.book.apparatus import correction
from cerb.book.export import plain_data
from cerb.book.readings import cell_text
from cerb.book.sidebars import figure_text
from cerb.checker.claims import Claim
from cerb.checker.findings import Findings
from cerb.diagnostics import CerbError, Diagnostic, Place, fault
from cerb.expr.dice import as_roll, outcome_range
from cerb.expr.kinds import one_or_more
from cerb.model.data import Column, Figure, Row, Table, Value
from cerb.model.rules import Rules
from cerb.model.varying import Varying
from cerb.select.lookups import referred_row
from cerb.select.view import View


def prove_figures(findings: Findings, rules: Rules) -> None:
    for value in rules.values.values():
        if value.label or value.odds or not _is_simple(value.figures):
            findings.prove(Claim(value.when), partial(_print_value, value), value.place)
    for table in rules.tables.values():
        for column in table.columns.values():
            scope = table.when + column.when
            for row in table.rows.values():
                if column.refers or column.format or not _is_simple(row.cells[column.id]):
                    part = partial(_print_cell, table, row, column)
                    findings.prove(Claim(scope + row.when), part, row.place)
            if column.roll:
                findings.prove(Claim(scope), partial(_cover, table, column), column.place)
    for ruling in rules.rulings.values():
        for fix in ruling.corrections:
            findings.prove(Claim(ruling.when), partial(correction, fix=fix), ruling.place)


def _is_simple(figures: Varying[Figure]) -> bool:
    """Numbers, and text that refers to nothing, can't go wrong."""
    return all(
        "{" not in v.result
        if isinstance(v.result, str)
        else v.result is None or isinstance(v.result, int)
        for v in figures.all()
    )


def _at(place: Place, error: CerbError) -> CerbError:
    return CerbError(*(replace(found, place=found.place or place) for found in error.diagnostics))


def _print_value(value: Value, view: View) -> None:
    try:
        figure = view.value(value)
        plain_data(view, figure)
        if value.odds or (value.label and not value.args):
            figure_text(view, figure, value.format)
    except CerbError as error:
        raise _at(view.winner(value.figures).place, error) from None


def _print_cell(table: Table, row: Row, column: Column, view: View) -> None:
    try:
        figure = view.cell(table, row, column.id)
        for name in one_or_more(figure) if column.refers else ():
            referred_row(view, column, name)
        if column.hidden:
            plain_data(view, figure)
        else:
            cell_text(view, column, figure)
    except CerbError as error:
        raise _at(view.winner(row.cells[column.id]).place, error) from None


def _cover(table: Table, column: Column, view: View) -> None:
    outcomes = [outcome for outcome, _ in as_roll(view.evaluate(column.roll)).odds]
    taken: dict[object, Row] = {}
    faults: list[Diagnostic] = []
    for row in view.rows(table):
        place = view.winner(row.row.cells[column.id]).place
        try:
            covered = list(filter(outcome_range(row.field(column.id)), outcomes))
        except CerbError as error:
            raise _at(place, error) from None
        if twice := [outcome for outcome in covered if outcome in taken]:
            first = taken[twice[0]]
            message = (
                f"In '{table.id}', both '{first.id}' and '{row.row.id}' cover {_listed(twice)}."
            )
            faults.append(Diagnostic("roll-overlap", message, place, "Narrow one.", first.place))
        taken |= dict.fromkeys(covered, row.row)
    if missing := [outcome for outcome in outcomes if outcome not in taken]:
        message = f"No row of '{table.id}' covers {_listed(missing)}."
        faults += fault("roll-gap", message, table.place, "Add a row, or widen one.").diagnostics
    if faults:
        raise CerbError(*faults)


def _listed(outcomes: list[object]) -> str:
    return f"a roll of {', '.join(map(str, outcomes[:10]))}{' and more' * (len(outcomes) > 10)}"
