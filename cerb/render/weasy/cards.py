"""cards.pdf: every deck of a selection, ready to print and cut."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from cerb.build.job import Job
from cerb.build.settings import CARD_SIZES
from cerb.diagnostics import CerbError, fault
from cerb.document.cards.continuation import spread
from cerb.document.cards.model import Card, DeckView
from cerb.render.art.colours import mix
from cerb.render.art.look import paint
from cerb.render.expected_words import card_words, naming_the_card
from cerb.render.readback import read_back
from cerb.render.typst.imposing import NO_CARDS, Faces, impose, printed_backs
from cerb.render.typst.templates import TypstTemplates
from cerb.render.weasy.fitting import READABLE, TEXT, measured
from cerb.render.weasy.press import Press
from cerb.render.weasy.restyled import has_own_html, html_template
from cerb.rules.model.printables import Look

_STEPS = 8  # down to the floor
_LAST_STEPS, _LAST_SHRINKING = 16, 0.85  # below it, for what no further card can take
_SHARED_PARTS = {TEXT, "figures", "labels"}  # what a further card takes some of
# A guess at how far a text must shrink, which saves most second passes.
_ROOMY_LETTERS, _LETTERS_PER_STEP = 200, 60


def render(job: Job, folder: Path) -> None:
    """Write cards.pdf, if there are any cards."""
    if decks := fitted_decks(job):
        faces = [Faces([view], pdf) for view, pdf in decks]
        (folder / "cards.pdf").write_bytes(impose(TypstTemplates(job, "cards"), faces))


def fitted_decks(job: Job) -> list[tuple[DeckView, bytes]]:
    """Each deck as it prints, and a PDF of its faces."""
    press, decks = Press.of(job), []
    for view in job.decks:
        try:
            decks.append(_Deck(job, press, view).fitted())
        except CerbError as error:  # a deck that nobody declared or asked for mustn't fail a book
            found = error.diagnostics[0]
            is_unasked = view.deck.place is None and view.deck.cards and not job.settings.deck
            if not is_unasked or found.code != "overfull":
                raise
            job.progress(f"note: no deck is made of '{view.deck.id}'. {found.message}")
    if not decks:
        job.progress(NO_CARDS)
    return decks


@dataclass
class Fit:
    """How far each part of one card has been shrunk. A part is a `data-fit` name."""

    scale: float  # the card's size against a poker card's
    steps: dict[str, int] = field(default_factory=dict)
    can_spread: bool = True

    def between(self, part: str, roomy: float, tight: float) -> float:
        """A length that moves as the part shrinks."""
        return round(roomy + (tight - roomy) * min(self.steps.get(part, 0) / _STEPS, 1), 2)

    def points(self, part: str, size: float, floor: float = READABLE) -> float:
        """A type size, given for a poker card. The floor is the same on cards of any size."""
        share = _LAST_SHRINKING ** max(self.steps.get(part, 0) - _STEPS, 0)
        return round(self.between(part, max(size * self.scale, floor), floor) * share, 2)

    def tighten(self, parts: set[str]) -> set[str]:
        """Shrink them, and give those that were already as small as they may be."""
        self.steps |= {part: self.steps.get(part, 0) + 1 for part in parts}
        return {part for part in parts if self.steps[part] > self._most_steps(part)}

    def _most_steps(self, part: str) -> int:
        return _STEPS + (0 if self.can_spread and part in _SHARED_PARTS else _LAST_STEPS)


@dataclass
class _Face:
    shows: Card | Look
    fit: Fit
    page: Any = None  # once it fits
    stuck: set[str] = field(default_factory=set)


class _Deck:
    """A deck as a PDF with a page for each face, however often that prints."""

    def __init__(self, job: Job, press: Press, view: DeckView) -> None:
        self.job, self.press, self.view = job, press, view
        card, poker = job.settings.card, CARD_SIZES["poker"]
        self.scale = round(min(card.width / poker.width, card.height / poker.height), 4)
        self.front = html_template(job, "cards", view.deck.template, "front.html")
        self.back = html_template(job, "cards", view.deck.back_template, "back.html")
        self.common = {
            "game": job.selection.rules.title,
            "ink_saver": job.settings.ink_saver,
            "width": float(card.width),
            "height": float(card.height),
            "bleed": float(job.settings.bleed),
            "scale": self.scale,
            "colour": partial(paint, press.look),
            "mix": mix,
        }

    def fitted(self) -> tuple[DeckView, bytes]:
        """The deck, with each card that holds too much spread over several; and its PDF."""
        backs = printed_backs(self.view, self.job.settings)
        fronts, behind = [self._faces(card, 1) for card in self.view.cards], self._backs(backs)
        html = self._html([face for group in (*fronts, behind) for face in group])
        stored = self.press.remembered(self.job.cache, html, lambda: self._make(fronts, behind))
        counts, _, pdf = stored.partition(b"\n")
        groups = list(map(spread, self.view.cards, json.loads(counts)))
        for first, *others in groups:
            if others:
                self.job.progress(f"note: '{first.name}' takes {len(others) + 1} cards.")
        return replace(self.view, cards=tuple(card for group in groups for card in group)), pdf

    def _make(self, fronts: list[list[_Face]], backs: list[_Face]) -> bytes:
        """A line of JSON with what each card is spread by; then the PDF."""
        self.job.progress(f"Laying out cards: {self.view.deck.look.title}")
        counts = [1] * len(fronts)
        while True:
            faces = [face for group in (*fronts, backs) for face in group]
            document = self._lay_out([face for face in faces if not face.page])
            for face in (face for face in backs if face.stuck):
                raise self._overfull(face.shows, face.stuck)
            for number, card in enumerate(self.view.cards):
                if stuck := {part for face in fronts[number] for part in face.stuck}:
                    count = counts[number] + 1 + counts[number] // 3
                    if stuck - _SHARED_PARTS or not fronts[number][0].fit.can_spread:
                        raise self._overfull(card, stuck)
                    if len(spread(card, 8 * count)) > len(fronts[number]):
                        fronts[number], counts[number] = self._faces(card, count), count
                    else:
                        for face in fronts[number]:
                            face.fit.can_spread, face.stuck = False, set()
            if all(face.page for face in faces):
                pdf = self._painted(document, faces)
                return json.dumps(counts).encode() + b"\n" + pdf

    def _faces(self, card: Card, count: int) -> list[_Face]:
        parts = spread(card, count)
        guesses = (max(part.length - _ROOMY_LETTERS, 0) // _LETTERS_PER_STEP for part in parts)
        return list(map(_Face, parts, (Fit(self.scale, {TEXT: min(n, _STEPS)}) for n in guesses)))

    def _backs(self, looks: Sequence[Look]) -> list[_Face]:
        return [_Face(look, Fit(self.scale, can_spread=False)) for look in looks]

    def _html(self, faces: list[_Face]) -> str:
        def filled(face: _Face) -> Markup:
            is_front = isinstance(face.shows, Card)
            template, name = (self.front, "card") if is_front else (self.back, "look")
            names = {**self.common, name: face.shows, "fit": face.fit}
            return Markup(self.press.fill(template, **names))

        return self.press.fill("cards/page.html", faces=list(map(filled, faces)), **self.common)

    def _lay_out(self, faces: list[_Face]) -> Any:
        """Each face either gets its page, or is shrunk for the next try."""
        css = self.press.fill("cards/cards.css")
        document, overfull, _ = measured(self.press, self._html(faces), css)
        if len(document.pages) != len(faces):
            message = f"The card templates gave {len(document.pages)} pages for {len(faces)} faces."
            hint = "Keep 'overflow: hidden' and 'break-after: page' on .bleed, and close each tag."
            raise fault("bad-template", message, hint=hint)
        for face, page, parts in zip(faces, document.pages, overfull, strict=True):
            face.page, face.stuck = None if parts else page, face.fit.tighten(parts)
        return document

    def _painted(self, document: Any, faces: list[_Face]) -> bytes:
        cards = [face.shows for face in faces if isinstance(face.shows, Card)]
        with naming_the_card(cards):
            pdf = self.press.to_pdf(document.copy([face.page for face in faces]))
        rules = self.job.selection.rules
        words = list(map(card_words, cards))
        read_back(pdf, words, rules.root, whole=not has_own_html(rules, "cards"))
        return pdf

    def _overfull(self, shows: Card | Look, parts: set[str]) -> CerbError:
        deck, what = self.view.deck, " and ".join(sorted(parts))
        name = f"card '{shows.name}'" if isinstance(shows, Card) else f"back '{shows.title}'"
        message = (
            f"The {name} of the deck '{deck.id}' has no room for its {what},"
            " even in the smallest type."
        )
        place = shows.place if isinstance(shows, Card) else deck.place
        return fault("overfull", message, place, "Shorten it, or choose a larger --card-size.")
