"""cards.pdf: every deck of a selection, ready to print and cut."""

import io
import json
import math
from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from pypdf import PdfReader

from cerb.build.job import Job
from cerb.build.settings import CARD_SIZES
from cerb.document.cards.continuation import numbered, spread
from cerb.document.cards.decks import each_deck
from cerb.document.cards.model import Card, DeckView
from cerb.render.art.icons import Icons
from cerb.render.art.look import paint
from cerb.render.expected_words import card_words, naming_the_card
from cerb.render.typst.data import Converter
from cerb.render.typst.imposing import impose
from cerb.render.typst.remembering import remembered
from cerb.render.typst.templates import TypstTemplates
from cerb.rules.model.printables import Look

_SPARE = 1.15  # text that is cut anyway gets this much more room, as cuts are never even


def render(job: Job, folder: Path) -> None:
    """Write cards.pdf, if there are any cards."""
    if decks := _started(job):
        path = folder / "cards.pdf"
        job.finish_with(lambda: path.write_bytes(impose(job, [fitted() for fitted in decks])))


def fitted_decks(job: Job) -> list[tuple[DeckView, bytes]]:
    """Each deck as it prints, and a PDF of its faces."""
    return [fitted() for fitted in _started(job)]


def _started(job: Job) -> list[Callable[[], tuple[DeckView, bytes]]]:
    templates = TypstTemplates(job, "cards")
    views = each_deck(job.selection, lambda: job.book, job.settings.deck)
    decks = [job.start(DeckFaces(templates, view).fitted) for view in views]
    if not decks:
        job.progress("There are no cards: no table makes a deck, and no house rule is in play.")
    return decks


class DeckFaces:
    """A deck as a PDF with a page for each face, however often that prints."""

    def __init__(self, templates: TypstTemplates, view: DeckView) -> None:
        job = templates.job
        self.job, self.view, self.templates = job, view, templates
        settings, poker = job.settings, CARD_SIZES["poker"]
        self.convert = Converter(Icons(templates.root), settings.ink_saver)
        backs = view.backs if settings.duplex != "none" else []
        self.common = {
            "front": templates.named(view.deck.template, "front.typ"),
            "back": templates.named(view.deck.back_template, "back.typ"),
            "backs": [self._look(look) for look in backs],
            "game": self.convert(job.selection.rules.title),
            "ink_saver": settings.ink_saver,
            "width": settings.card.width,
            "height": settings.card.height,
            "bleed": settings.bleed,
            "scale": min(settings.card.width / poker.width, settings.card.height / poker.height),
        }
        self._announced = False

    def fitted(self) -> tuple[DeckView, bytes]:
        """The deck, with each card that holds too much spread over several; and its PDF."""
        groups = [[card] for card in self.view.cards]
        while True:
            cards = tuple(chain.from_iterable(map(numbered, groups)))
            pdf = self._typeset(cards)
            needs = iter(_needs(pdf, len(cards)))
            groups = [[p for card in group for p in _cut(card, next(needs))] for group in groups]
            if sum(map(len, groups)) == len(cards):
                break
        for first, *others in groups:
            if others:
                self.job.progress(f"note: '{first.name}' takes {len(others) + 1} cards.")
        return replace(self.view, cards=cards), pdf

    def _typeset(self, cards: tuple[Card, ...]) -> bytes:
        data = {**self.common, "cards": [self._card(card) for card in cards]}
        files = self.templates.files("cards/faces.typ", "faces", data)

        def make() -> bytes:
            if not self._announced:
                self.job.progress(f"Laying out cards: {self.view.deck.look.title}")
                self._announced = True
            pdf = self.templates.typeset(files)
            with naming_the_card(cards):
                self.templates.read_back(pdf, list(map(card_words, cards)))
            return pdf

        return remembered(self.job, files, make)

    def _card(self, card: Card) -> dict[str, Any]:
        data: dict[str, Any] = self.convert(card)
        for line, converted in zip(card.text, data["text"], strict=True):
            converted["lead"] = self.convert(line.lead)
        for name in ("kind", "citation", "mark", "length", "rules", "changed_by"):
            data[name] = self.convert(getattr(card, name))
        return data | {"look": self._look(card.look), "back": self._look(card.back)}

    def _look(self, look: Look) -> dict[str, str]:
        colour = paint(self.templates.look, look.colour)
        return {"title": self.convert(look.title), "colour": colour, "icon": look.icon}


def _needs(pdf: bytes, count: int) -> list[float]:
    """How many cards each face would fill. faces.typ leaves that in the PDF's keywords."""
    properties = PdfReader(io.BytesIO(pdf)).metadata
    reports = json.loads(properties.keywords or "[]") if properties else []
    needs = [1.0] * count
    for page, need in reports:
        if page <= count:
            needs[page - 1] = max(needs[page - 1], need)
    return needs


def _cut(card: Card, need: float) -> list[Card]:
    """One that can't be cut stays whole, and its template shrinks it."""
    if need <= 1:
        return [card]
    count = math.ceil(need * _SPARE)
    parts = spread(card, count)
    return parts if len(parts) > 1 else spread(card, 4 * count)
