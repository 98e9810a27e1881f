"""Decks and sheets, as declared."""

from dataclasses import dataclass

from cerb.diagnostics import Place
from cerb.model.varying import Condition


@dataclass(eq=False)
class Deck:
    id: str
    title: str
    place: Place
    when: Condition = ()


@dataclass(eq=False)
class Sheet:
    id: str
    title: str
    place: Place
    when: Condition = ()
