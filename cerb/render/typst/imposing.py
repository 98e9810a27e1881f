"""Placing finished faces on sheets of paper, with crop marks and a ruler. Both engines use it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cerb.build.grid import EDGE, MARK_GAP, MARK_LENGTH, RULER, Grid
from cerb.build.settings import Settings
from cerb.document.cards.model import DeckView, ruler_words
from cerb.document.phrases import phrase
from cerb.render.typst.packing import packed
from cerb.render.typst.remembering import remembered
from cerb.render.typst.templates import TypstTemplates
from cerb.rules.model.printables import Look

_RULER_LENGTH = 50
_CROSS = 1.4  # the length of an arm
_FLIPS = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", "none": "/Simplex"}
NO_CARDS = "There are no cards: no table makes a deck, and no house rule is in play."


class Faces(NamedTuple):
    """Some decks, and a PDF with a page for each face, however often that prints.

    Each deck has its `cards` and then its `printed_backs`. A page is a card with its bleed.
    """

    decks: Sequence[DeckView]
    pdf: bytes

    def first_pages(self, settings: Settings) -> Iterator[tuple[DeckView, int]]:
        """Each deck, and the page that it starts on, from 1."""
        page = 1
        for view in self.decks:
            yield view, page
            page += len(view.cards) + len(printed_backs(view, settings))


class _PrintedCard(NamedTuple):
    deck: str
    title: str  # its deck's
    file: int  # which of the PDFs
    front: int  # pages of that, from 1
    back: int


def printed_backs(view: DeckView, settings: Settings) -> Sequence[Look]:
    return view.backs if settings.duplex != "none" else ()


def impose(templates: TypstTemplates, faces: Sequence[Faces]) -> bytes:
    """cards.pdf, with each face as often as it prints."""
    job = templates.job
    settings, grid = job.settings, job.settings.grid
    data = {
        "title": phrase("cards.title", owner=job.selection.title or job.selection.rules.title),
        "page": grid.page._asdict(),
        "cell": grid.cell._asdict(),
        "ruler": {"length": _RULER_LENGTH, "words": ruler_words(_RULER_LENGTH), **_ruler(grid)},
        "sides": list(_sides(list(_cards(faces, settings)), settings)),
        "duplex": settings.duplex,
    }
    files = templates.files("cards/paper.typ", "paper", data)
    files |= {f"faces-{number}.pdf": some.pdf for number, some in enumerate(faces)}
    # The print dialog is asked for actual size, and for the right edge to flip on.
    dialog = f"/PrintScaling/None/Duplex{_FLIPS[settings.duplex]}".encode()
    return remembered(job, files, lambda: packed(templates.start(files)(), dialog))


def _cards(faces: Sequence[Faces], settings: Settings) -> Iterator[_PrintedCard]:
    for file, some in enumerate(faces):
        for view, first in some.first_pages(settings):
            deck = view.deck
            backs = {look: page for page, look in enumerate(view.backs, first + len(view.cards))}
            for page, card in enumerate(view.cards, first):
                printed = _PrintedCard(deck.id, deck.look.title, file, page, backs[card.back])
                yield from [printed] * card.copies


def _sides(cards: list[_PrintedCard], settings: Settings) -> Iterator[dict[str, Any]]:
    """Each sheet's fronts, and then its backs. A deck is bookmarked where it starts."""
    grid = settings.grid
    started: set[str] = set()
    for first in range(0, len(cards), grid.places):
        sheet = cards[first : first + grid.places]
        starting = {card.deck: card.title for card in sheet if card.deck not in started}
        started.update(starting)
        fronts = [_face(grid, place, card.file, card.front) for place, card in enumerate(sheet)]
        marks = _crop_marks(grid, len(sheet))
        yield {"faces": fronts, "bookmarks": [*starting.values()], "marks": marks}
        if settings.duplex != "none":
            turned = not grid.turns_sideways(settings.duplex)
            backs = [
                _face(grid, grid.behind(place, settings.duplex), card.file, card.back)
                for place, card in enumerate(sheet)
            ]
            yield {"faces": backs, "offset": settings.back_offset, "turned": turned}


def _face(grid: Grid, place: int, file: int, page: int) -> dict[str, float]:
    x, y = grid.corner(place)
    return {"file": file, "page": page, "x": x - grid.bleed, "y": y - grid.bleed}


def _ruler(grid: Grid) -> dict[str, float]:
    """Below the crop marks where there is room, and else between them."""
    cards_end = grid.corner(grid.places - 1)[1] + grid.card.height + grid.bleed
    top = min(cards_end + MARK_GAP + MARK_LENGTH + 1, grid.page.height - EDGE - RULER.height)
    return {"x": grid.corner(0)[0] + 1, "y": top, **RULER._asdict()}


def _crop_marks(grid: Grid, count: int) -> dict[str, list[tuple[float, ...]]]:
    """Ticks in the margins, and a cross at each corner for when the margins are cut away."""
    corners = sorted(
        {
            (round(x + across, 3), round(y + down, 3))
            for x, y in map(grid.corner, range(count))
            for across in (0, grid.card.width)
            for down in (0, grid.card.height)
        }
    )
    xs, ys = (sorted(set(axis)) for axis in zip(*corners, strict=True))
    near, far = grid.bleed + MARK_GAP, grid.bleed + MARK_GAP + MARK_LENGTH
    ticks = [(x, ys[0] - near, x, ys[0] - far) for x in xs]
    ticks += [(x, ys[-1] + near, x, ys[-1] + far) for x in xs]
    ticks += [(xs[0] - near, y, xs[0] - far, y) for y in ys]
    ticks += [(xs[-1] + near, y, xs[-1] + far, y) for y in ys]
    crosses = [(x - _CROSS, y, x + _CROSS, y) for x, y in corners]
    crosses += [(x, y - _CROSS, x, y + _CROSS) for x, y in corners]
    return {"ticks": [*ticks], "crosses": [*crosses]}
