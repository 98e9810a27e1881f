"""Which decks a project has, and what is in them under one selection."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, cycle

from cerb.diagnostics import CerbError, fault, unknown
from cerb.document.cards.house_rules import house_rule_cards
from cerb.document.cards.model import DeckView
from cerb.document.cards.rows import RowCards, printed_at
from cerb.document.marks import Marks
from cerb.document.model import Book
from cerb.document.phrases import phrase
from cerb.document.titles import title_words
from cerb.rules.model.clauses import slug
from cerb.rules.model.printables import COLOURS, HOUSE_RULES_DECK, CardSet, Deck, Look
from cerb.rules.model.rules import Rules
from cerb.rules.model.varying import BOOK
from cerb.rules.select.secrets import for_guests, hidden_options
from cerb.rules.select.selection import Selection
from cerb.rules.select.view import View

_EMBLEMS = {"dungeon": "scroll-unfurled", "plain": "rolling-dices"}
_HOUSE_RULES = Look(colour="blue", icon="house")


def compose_decks(
    selection: Selection, book: Callable[[], Book], wanted: str = ""
) -> list[DeckView]:
    """The decks that have any cards, or just the one wanted. Only house rules need the `book`."""
    return list(each_deck(selection, book, wanted))


def each_deck(selection: Selection, book: Callable[[], Book], wanted: str) -> Iterator[DeckView]:
    """The same, one at a time, so that the first can be set before the book is composed."""
    rules = selection.rules
    decks = _decks(rules, View.of(rules, for_guests(selection).options))
    if wanted and wanted not in decks:
        raise CerbError(unknown("deck", wanted, decks))
    has_cards = False
    for deck in [decks[wanted]] if wanted else decks.values():
        hidden = hidden_options(rules, deck.when)
        view, marks = View.of(rules, selection.options - hidden), Marks(selection, hidden)
        if not view.meets(deck.when):
            continue
        sets = (s for s in deck.cards if view.meets(s.when + rules.tables[s.table].when))
        cards = [card for s in sets for card in RowCards(view, deck, s, marks).all()]
        if deck.id == HOUSE_RULES_DECK:
            cards += house_rule_cards(selection, marks.basis, book, view, deck.look)
        if cards:
            has_cards = True
            yield DeckView(deck, tuple(cards))
    if wanted and not has_cards:
        hint = "Turn on the options that it needs, with --with or --preset."
        raise fault("left-out", f"The deck '{wanted}' has no cards in this selection.", hint=hint)


def _decks(rules: Rules, view: View) -> dict[str, Deck]:
    decks = dict(rules.decks)
    # Only the project's own decks stand in for the automatic ones; a group's come on top.
    if all(_is_extra(rules, deck) for deck in decks.values()):
        decks = _automatic(rules, view) | decks
    decks.setdefault(HOUSE_RULES_DECK, Deck(HOUSE_RULES_DECK, Look()))
    plain = Look(colour=rules.look.colour, icon=rules.icon or _EMBLEMS[rules.look.style])
    house = Look(phrase("cards.house_rules")).over(_HOUSE_RULES)
    return {
        name: replace(deck, look=deck.look.over(house if name == HOUSE_RULES_DECK else plain))
        for name, deck in decks.items()
        if not rules.is_removed("deck", name)
    }


def _is_extra(rules: Rules, deck: Deck) -> bool:
    return not deck.cards or rules.rank_at(deck.place) > BOOK


def _automatic(rules: Rules, view: View) -> dict[str, Deck]:
    """A deck for each table, but for roll tables and those that would spoil a secret."""
    decks = {}
    colours: Iterator[str] = cycle(name for name in COLOURS if name != _HOUSE_RULES.colour)
    if rules.look.is_plain:  # the first deck has the book's colour
        colours = chain([rules.look.colour], (c for c in colours if c != rules.look.colour))
    icons = {section: chapter.icon for chapter in rules.chapters for section in chapter.sections}
    for table, colour in zip(rules.tables.values(), colours, strict=False):
        home = printed_at(view, table)
        if (
            table.annotation
            or any(c.roll for c in table.columns.values())
            or (home and home.spoiler)
        ):
            continue
        look = Look(
            title_words(view, table.title), colour, icons.get(home.section, "") if home else ""
        )
        decks[slug(table.id)] = Deck(slug(table.id), look, cards=(CardSet(table.id),))
    return decks
