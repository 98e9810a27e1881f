"""A card for each house rule in play, a group's own included."""

from collections.abc import Iterator
from dataclasses import replace
from html import escape

from cerb.book.model import HouseRule
from cerb.cards.model import Card, Paragraph
from cerb.cards.rows import OWN_RULES
from cerb.job import Job
from cerb.model.printables import Look
from cerb.select.view import View
from cerb.text.markup import Rich, render

_LONGEST_WORDING = 600  # letters; a card points to a longer one instead of repeating it
_MOST_ODDS = 2


def house_rule_cards(job: Job, view: View, look: Look) -> list[Card]:
    rules = job.selection.rules
    front = replace(look, title="House rule")
    cards = []
    if any(rules.options[option].kind == "house-rule" for option in job.selection.options):
        icons = {chapter.title: chapter.icon for chapter in rules.chapters}
        for entry in job.book.house_rules or job.book.choices:
            if entry.chosen and entry.option.kind == "house-rule":
                cards.append(_option_card(entry, front, look, icons.get(entry.topic) or look.icon))
    if rules.own_rules:
        cards += _own_cards(view, front, look, job.selection.title or OWN_RULES)
    return cards


def _option_card(entry: HouseRule, front: Look, back: Look, icon: str) -> Card:
    option = entry.option
    text = [Paragraph(Rich(escape(option.summary)))] if option.summary else []
    for odds in entry.odds if len(entry.odds) <= _MOST_ODDS else ():
        moved = Rich(f"{odds.after.html}, not {odds.before.html}")
        text.append(Paragraph(moved, odds.label[:1].upper() + odds.label[1:], small=True))
    if sources := [edition.name for edition in entry.editions] or list(
        filter(None, [option.credit])
    ):
        text.append(Paragraph(Rich(escape(", ".join(sources))), "From", small=True))
    numbers = tuple(link.number for link in entry.rules)
    return Card(option.title, front, back, icon, "", (), tuple(text), numbers, place=option.place)


def _own_cards(view: View, front: Look, back: Look, group: str) -> Iterator[Card]:
    """A card for each rule whose words the group's file changes, unless an option of it does."""
    rules = view.rules
    for chapter in rules.chapters:
        for clause in (c for s in chapter.sections for c in s.clauses if view.meets(c.scope)):
            with view.tracing() as trace:
                wording = view.wording(clause)
                text = render(view, wording.text) if wording else Rich("We play without this rule.")
            deciders = (variant for variant in trace.winners.values() if variant.own)
            if not any(
                all(not (on and rules.options[option].own) for option, on in v.when + clause.scope)
                for v in deciders
            ):
                continue
            if len(text.plain) > _LONGEST_WORDING:
                text = Rich(f"We have our own wording. Read rule {escape(clause.number)}.")
            yield Card(
                name=(wording or clause.wordings.base.result).title or f"Rule {clause.number}",
                look=front,
                back=back,
                icon=chapter.icon or back.icon,
                text=(Paragraph(text), Paragraph(Rich(escape(group)), "From", small=True)),
                rules=(clause.number,),
                place=view.winner(clause.wordings).place,
            )
