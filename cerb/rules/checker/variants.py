"""Among the variants of one thing: ties, those that never win, and those that a group hides."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from cerb.diagnostics import Diagnostic
from cerb.rules.checker.claims import Claim, unbeaten
from cerb.rules.checker.findings import Findings
from cerb.rules.checker.passages import ways_to_faq
from cerb.rules.model.clauses import Wording
from cerb.rules.model.naming import Name
from cerb.rules.model.options import OptionGraph
from cerb.rules.model.rules import Rules
from cerb.rules.model.varying import Condition, Variant, Varying, spell
from cerb.rules.select.ties import same_result, tie


def scoped_varyings(rules: Rules) -> Iterator[tuple[Varying[Any], Condition]]:
    yield from ((clause.wordings, clause.scope) for clause in rules.clauses.values())
    yield from rules.figures()
    yield from ((renaming.names, ()) for renaming in rules.naming.renamings)


def prove_all_can_win(findings: Findings, rules: Rules, impossible: set[str]) -> None:
    """Each wording and variant is printed in some book."""
    for varying, scope in scoped_varyings(rules):
        is_clause = isinstance(varying.base.result, Wording)
        for variant in varying.all() if is_clause else varying.variants:
            if not any(on and option in impossible for option, on in scope + variant.when):
                _require_a_win(findings, varying, scope, variant)
    for faq in () if rules.layers else rules.faq.values():  # a layer may well remove its rules
        if not any(map(findings.solver.possible, ways_to_faq(rules, faq))):
            message = f"No book prints the FAQ entry '{faq.id}'."
            hint = "No valid selection has both its 'when' and a rule that it is about."
            findings.add([Diagnostic("never-printed", message, faq.place, hint, subject=faq.id)])


def prove_variants(findings: Findings, rules: Rules) -> None:
    """No two tie, and a layer that hides an option's is told so."""
    goes_with_parent = {clause.wordings: clause.unless for clause in rules.clauses.values()}
    for varying, scope in scoped_varyings(rules):
        if varying.variants:
            _find_ties(findings, varying, Claim(scope, goes_with_parent.get(varying, ())))
        for variant in varying.variants:
            if variant.rank > varying.base.rank and not isinstance(variant.result, Name):
                _name_the_hidden(findings, varying, Claim(scope), variant)


def _find_ties(findings: Findings, varying: Varying[Any], scope: Claim) -> None:
    graph = findings.rules.graph
    if len(varying.variants) < 2:
        return
    leads = {variant: _in_play(graph, varying, variant) for variant in varying.variants}
    for one, other in combinations(varying.variants, 2):
        if not (graph.beats(one, other) or graph.beats(other, one) or same_result(one, other)):
            findings.add_if(scope & leads[one] & leads[other], tie(varying, one, other))


def _in_play(graph: OptionGraph, varying: Varying[Any], variant: Variant[Any]) -> Claim:
    """Unbeaten, but for higher layers' wordings that keep part of the one below, and so need it."""

    def leans_on_it(other: Variant[Any]) -> bool:
        result = other.result
        is_partial = isinstance(result, Wording) and bool(result.kept) and not result.remove
        return is_partial and other.rank > variant.rank

    rivals = [other for other in varying.variants if not leans_on_it(other)]
    return unbeaten(graph, Varying(varying.name, varying.base, rivals), variant)


def _describe(varying: Varying[Any], variant: Variant[Any]) -> str:
    kind = "wording" if isinstance(variant.result, Wording) else "figure"
    return (
        f"the main {kind}" if variant is varying.base else f"the {kind} for {spell(variant.when)}"
    )


def _require_a_win(
    findings: Findings, varying: Varying[Any], scope: Condition, variant: Variant[Any]
) -> None:
    claim = Claim(scope) & unbeaten(findings.rules.graph, varying, variant, up_to=variant.rank)
    if not findings.solver.possible(claim):
        hint = "Another variant always wins; drop this one, or narrow the other."
        if not findings.solver.possible(Claim(claim.holds)):
            hint = f"No valid selection has {spell(claim.holds)}."
        message = f"No book prints {_describe(varying, variant)} of '{varying.name}'."
        subject = varying.name.split(".")[0]
        findings.add([Diagnostic("never-printed", message, variant.place, hint, subject=subject)])


def _name_the_hidden(
    findings: Findings, varying: Varying[Any], scope: Claim, own: Variant[Any]
) -> None:
    """That it replaces the main wording is no news, and another layer's is a clash."""
    graph = findings.rules.graph
    if isinstance(own.result, Wording) and "text" in own.result.kept:
        return
    wins = scope & unbeaten(graph, varying, own)
    would_win = {
        variant: wins & unbeaten(graph, varying, variant, up_to=own.rank - 1)
        for variant in varying.variants
        if variant.rank == varying.base.rank
        if any(on and option in findings.of_interest for option, on in variant.when)
    }
    if hidden := [
        variant for variant, claim in would_win.items() if findings.solver.possible(claim)
    ]:
        names = ", ".join(_describe(varying, variant) for variant in hidden)
        subject = varying.name.split(".")[0]
        hint = f"If you mean it, waive hidden-wording about {subject}."
        message = f"Your change to '{varying.name}' hides {names}."
        found = Diagnostic("hidden-wording", message, own.place, hint, hidden[0].place, subject)
        findings.add_if(would_win[hidden[0]], found)
