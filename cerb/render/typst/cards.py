"""cards.pdf: every deck of a selection, ready to print and cut."""

import io
import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from cerb.build.job import Job
from cerb.build.settings import CARD_SIZES, Settings
from cerb.document.cards.continuation import numbered, spread
from cerb.document.cards.decks import each_deck
from cerb.document.cards.model import Card, DeckView
from cerb.document.model import Book
from cerb.render.art.icons import Icons
from cerb.render.art.look import paint
from cerb.render.expected_words import card_words, naming_the_card
from cerb.render.typst.data import Converter
from cerb.render.typst.imposing import NO_CARDS, Faces, impose, printed_backs
from cerb.render.typst.remembering import Make, begun
from cerb.render.typst.templates import TypstTemplates
from cerb.rules.model.printables import Look

_SPARE = 1.15  # text that is cut anyway gets this much more room, as cuts are never even


def render(job: Job, folder: Path) -> None:
    """Write cards.pdf, if there are any cards."""
    templates = TypstTemplates(job, "cards")
    waiting: list[DeckView] = []
    started: list[_Decks] = []

    def start_those_waiting() -> None:
        if waiting:
            started.append(_Decks(templates, waiting.copy()))
            waiting.clear()

    def book() -> Book:
        start_those_waiting()  # Typst sets them while it is composed
        return job.book

    for view in each_deck(job.selection, book, job.settings.deck):
        waiting.append(view)
    start_those_waiting()
    if started:
        path = folder / "cards.pdf"
        job.finish_with(lambda: path.write_bytes(impose(templates, [d.fitted() for d in started])))
    else:
        job.progress(NO_CARDS)


def fitted_decks(job: Job) -> list[tuple[DeckView, bytes]]:
    """Each deck as it prints, and a PDF of its faces."""
    templates = TypstTemplates(job, "cards")
    started = [_Decks(templates, [view]) for view in job.decks]
    if not started:
        job.progress(NO_CARDS)
    return [(view, pdf) for (view,), pdf in (deck.fitted() for deck in started)]


class _Decks:
    """Decks that Typst starts on at once. Together is quicker than one by one, and shares fonts."""

    def __init__(self, templates: TypstTemplates, views: list[DeckView]) -> None:
        job = templates.job
        self.job, self.views, self.templates = job, views, templates
        settings, poker = job.settings, CARD_SIZES["poker"]
        self.convert = Converter(Icons(templates.root), settings.ink_saver)
        self.decks = [self._deck(view) for view in views]
        self.common = {
            "game": self.convert(job.selection.rules.title),
            "ink_saver": settings.ink_saver,
            "width": settings.card.width,
            "height": settings.card.height,
            "bleed": settings.bleed,
            "scale": min(settings.card.width / poker.width, settings.card.height / poker.height),
        }
        self._announced = False
        self._first_try = self._start(views)

    def fitted(self) -> Faces:
        """The decks, with each card that holds too much spread over several; and their PDF."""
        decks = [[[card] for card in view.cards] for view in self.views]  # each card's parts
        faces = Faces(self.views, self._first_try())
        while True:
            needs = _needs(faces, self.job.settings)
            decks = [[[p for c in card for p in _cut(c, next(needs))] for card in d] for d in decks]
            views = [
                replace(view, cards=tuple(chain.from_iterable(map(numbered, deck))))
                for view, deck in zip(self.views, decks, strict=True)
            ]
            if _card_count(views) == _card_count(faces.decks):
                break
            faces = Faces(views, self._start(views)())
        for first, *others in chain.from_iterable(decks):
            if others:
                self.job.progress(f"note: '{first.name}' takes {len(others) + 1} cards.")
        return faces

    def _start(self, views: list[DeckView]) -> Make:
        decks = [
            deck | {"cards": [self._card(card) for card in view.cards]}
            for deck, view in zip(self.decks, views, strict=True)
        ]
        files = self.templates.files("cards/faces.typ", "faces", self.common | {"decks": decks})
        cards = [card for view in views for card in view.cards]

        def begin() -> Make:
            if not self._announced:
                titles = ", ".join(view.deck.look.title for view in views)
                self.job.progress(f"Laying out cards: {titles}")
                self._announced = True
            return partial(self._read_back, self.templates.start(files), cards)

        return begun(self.job, files, begin)

    def _read_back(self, typesetting: Make, cards: list[Card]) -> bytes:
        pdf = typesetting()
        with naming_the_card(cards):
            self.templates.read_back(pdf, list(map(card_words, cards)))
        return pdf

    def _deck(self, view: DeckView) -> dict[str, Any]:
        return {
            "front": self.templates.named(view.deck.template, "front.typ"),
            "back": self.templates.named(view.deck.back_template, "back.typ"),
            "backs": [self._look(look) for look in printed_backs(view, self.job.settings)],
        }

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


def _card_count(views: Sequence[DeckView]) -> int:
    return sum(len(view.cards) for view in views)


def _needs(faces: Faces, settings: Settings) -> Iterator[float]:
    """How many cards each front would fill. faces.typ leaves that in the PDF's keywords."""
    from pypdf import PdfReader

    properties = PdfReader(io.BytesIO(faces.pdf)).metadata
    reports = json.loads(properties.keywords or "[]") if properties else []
    most = dict(sorted(reports))  # a page's greatest comes last
    for view, first in faces.first_pages(settings):
        yield from (most.get(page, 1.0) for page in range(first, first + len(view.cards)))


def _cut(card: Card, need: float) -> list[Card]:
    """One that can't be cut stays whole, and its template shrinks it."""
    if need <= 1:
        return [card]
    count = math.ceil(need * _SPARE)
    parts = spread(card, count)
    return parts if len(parts) > 1 else spread(card, 4 * count)
