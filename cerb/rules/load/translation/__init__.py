"""Putting a translation's texts in place of the original's, as the project is loaded."""

from __future__ import annotations

import re
from dataclasses import replace

from cerb.diagnostics import Place, Text
from cerb.language import speaking
from cerb.rules.load.schema import Fields
from cerb.rules.load.shapes import BOOK_FILE, RULES_FILE
from cerb.rules.load.translation.implied import declared_ids, spell_out
from cerb.rules.load.translation.messages import Message, has_words_to_translate, translate_file
from cerb.rules.model.clauses import Prose
from cerb.rules.model.rules import Rules
from cerb.rules.model.varying import BOOK
from cerb.rules.pieces import CODE

_PICTURE = re.compile(r"(?<=\]\()picture:(\d+)(?=\))")
_CODE_OR_GAP = re.compile(rf"{CODE}|(?P<gap>\n\s*\n(?![ \t]))", re.MULTILINE)


class Collector:
    """Meets each text that can be translated, and changes none."""

    def __init__(self) -> None:
        self.messages: dict[tuple[str, str], Message] = {}

    def start(self) -> None:
        """Get ready for the first text."""

    def translated(self, message: Message) -> Text:
        return message.text

    def go_through(self, rules: Rules, book: Fields, files: list[Fields]) -> None:
        """The book's own files, once its language is known and before they are put together."""
        self.rules, self.original = rules, rules.language
        with speaking(self.original):
            spell_out(book, files)
        self._ids = declared_ids(book, files)
        self.start()
        with speaking(rules.language):
            translate_file(BOOK_FILE, book, self._meet)
            for file in files:
                translate_file(RULES_FILE, file, self._meet)

    def finish(self) -> None:
        """The prose pages, which are read last."""
        rules = self.rules
        for page in rules.front + rules.back:
            if isinstance(page.text, Text) and rules.rank_at(page.text.place) == BOOK:
                self._page(page, page.text.place)

    def _page(self, page: Prose, place: Place) -> None:
        """Paragraph by paragraph, so that an edit leaves the others' translations standing."""
        page.title = self._meet(Message(("pages", page.id, "title"), Text.at(page.title, place)))
        done = []
        for paragraph in _paragraphs(page.text):
            line = place.of(paragraph.partition("\n")[0]).line
            text = Text.at(
                paragraph, Place(place.source, line, 1, line + paragraph.count("\n") + 1)
            )
            message = Message(("pages", page.id), text, is_passage=True)
            done.append(self._meet(message) if has_words_to_translate(text) else text)
        sources = {text.place.source for text in done} - {place.source}
        whole = next((Place(s, end_line=len(s.lines) + 1) for s in sources), place)
        page.text = Text.at("\n\n".join(done), whole)

    def _meet(self, message: Message) -> Text:
        """Loading has put numbers in place of pictures' paths, and a translator gets the paths."""
        if message.is_figure and message.path[0] != "tables" and message.text in self._ids:
            return message.text  # a value, or what an option sets, that names a row or a face
        uses = self.rules.album.uses
        paths = {uses[int(n)].typed: f"picture:{n}" for n in _PICTURE.findall(message.text)}
        if paths:
            typed = _PICTURE.sub(lambda found: uses[int(found[1])].typed, message.text)
            message = replace(message, text=Text.at(typed, message.text.place))
        self.messages.setdefault((message.context, message.text), message)
        text = self.translated(message)
        if not paths:
            return text
        words = str(text)
        for path, number in paths.items():
            words = words.replace(f"]({path})", f"]({number})")
        return text.reworded(words)


def _paragraphs(text: str) -> list[str]:
    gaps = [found.span() for found in _CODE_OR_GAP.finditer(text) if found["gap"]]
    starts, ends = [0, *(end for _, end in gaps)], [*(start for start, _ in gaps), len(text)]
    return [part for a, b in zip(starts, ends, strict=True) if (part := text[a:b].strip("\n"))]
