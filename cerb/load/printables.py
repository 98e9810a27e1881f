"""The format of decks and sheets, and their loading."""

from cerb.load.scalars import ID, TEXT, WHEN
from cerb.load.schema import Fields, Record
from cerb.model.printables import Deck, Sheet

DECK = Record("a deck", {"id": ID, "title": TEXT, "when": WHEN}, ("id", "title"))
SHEET = Record("a sheet", {"id": ID, "title": TEXT, "when": WHEN}, ("id", "title"))


def make_deck(fields: Fields) -> Deck:
    return Deck(place=fields.place, **fields)


def make_sheet(fields: Fields) -> Sheet:
    return Sheet(place=fields.place, **fields)
