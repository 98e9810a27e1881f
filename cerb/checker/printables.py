"""What the checker must know of decks and sheets."""

from collections.abc import Iterator

from cerb.checker.passages import Passage
from cerb.diagnostics import Diagnostic
from cerb.model.rules import Rules


def passages(rules: Rules) -> Iterator[Passage]:
    yield from ()


def unknown_names(rules: Rules) -> Iterator[Diagnostic]:
    yield from ()
