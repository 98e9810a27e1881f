"""Reading a finished PDF back, to fail if any of its text is lost, cut off or overprinted."""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from cerb.diagnostics import CerbError, Diagnostic, fault
from cerb.render.expected_words import strings
from cerb.render.pdf_text import READS_LEFTWARD, read_text
from cerb.resources import font_files

_HINT = "Look for a template of the project's own that hides it. If there is none, report it."
_MOST_FAULTS = 10
_DISTINCT = 12  # letters; a shorter text may be part of others, so it isn't counted
_OPENING = 20  # letters
_LETTERS_TO_A_BREAK = 300  # fewer than any column holds
_NOT_A_LETTER = re.compile(r"[^\w\0]")
_WORD = re.compile(r"[^\W\d_a-zA-Z]+|[a-zA-Z]+|\d+")
_DOUBLED = re.compile(r"([^\0])(?=\1)")


def read_back(pdf: bytes, part: object, root: Path, whole: bool = True) -> None:
    """Raise unless the PDF shows all the words of this part of the document, such as a book.

    Without `whole`, words may be left out, but still not cut off.
    """
    found, texts = read_text(pdf), list(strings(part))
    if found.lacks_glyphs:
        raise _missing_glyphs(texts, root)
    messages = [f"Page {page} cuts off “{_opening(words)}”." for page, words in found.clipped]
    messages += [f"Page {page} prints over “{_opening(w)}”." for page, w in found.overprinted]
    messages = messages or [
        f"The PDF has lost text: “{_opening(text)}”."
        for text in _lost(texts, found.visible)
        if whole
    ]
    if messages:
        raise CerbError(*(Diagnostic("bad-print", m, None, _HINT) for m in messages[:_MOST_FAULTS]))


def _letters(text: str) -> str:
    """Without spaces, case or accents; and no letter twice, as a cluster's glyphs each give it."""
    capitals = unicodedata.normalize("NFKD", text).upper().replace(" ", "").replace("_", "")
    return _DOUBLED.sub("", _NOT_A_LETTER.sub("", capitals))


def _lost(texts: list[str], pages: list[str]) -> Iterator[str]:
    if any(map(READS_LEFTWARD.search, pages)):
        # A line's runs aren't painted in the order of reading, so each word is looked for alone.
        texts = list(dict.fromkeys(word for text in texts for word in _WORD.findall(text)))
    shown, position, counts = _letters("".join(pages)), 0, Counter(texts)
    spellings = _letters("\0".join(counts)).split("\0") if counts else []
    for (text, count), letters in zip(counts.items(), spellings, strict=True):
        is_distinct = len(letters) >= _DISTINCT
        near = max(position - 2000, 0)  # mostly it is a little further on than the last one
        if count > 1 and is_distinct:
            is_whole = _has_so_many(shown, letters, count, near) or shown.count(letters) >= count
        else:
            at = shown.find(letters, near)
            is_whole, position = at >= 0 or letters in shown, at if is_distinct else position
        if not (is_whole or _is_interrupted(letters, shown, count if is_distinct else 1)):
            yield text


def _has_so_many(shown: str, letters: str, count: int, start: int) -> bool:
    """Unlike `count`, it looks no further than it must."""
    for _ in range(count):
        if (at := shown.find(letters, start)) < 0:
            return False
        start = at + len(letters)
    return True


def _is_interrupted(letters: str, shown: str, count: int) -> bool:
    """Whether it is all there, but with a table or the like where a column ends."""
    if count > 1:  # one end or the other of each is unbroken
        half = len(letters) // 2
        ends = shown.count(letters[:half]) + shown.count(letters[half:])
        return ends - shown.count(letters) >= count
    # The longest piece is the likeliest, except in a text that repeats itself.
    return any(_is_in_pieces(letters, shown, lead) for lead in (len(letters), _OPENING))


def _is_in_pieces(letters: str, shown: str, lead: int) -> bool:
    """Each piece starts where most of the next `lead` letters are, and goes as far as it can."""
    for _ in range(2 + len(letters) // _LETTERS_TO_A_BREAK):
        shown = shown[shown.find(letters[: _longest_start(letters[:lead], shown)]) :]
        pairs = enumerate(zip(letters, shown, strict=False))
        length = next((n for n, (a, b) in pairs if a != b), min(len(letters), len(shown)))
        shown, letters = shown[length:], letters[length:]
    return not letters


def _longest_start(letters: str, shown: str) -> int:
    return bisect_left(range(1, len(letters) + 1), True, key=lambda n: letters[:n] not in shown)


def _opening(text: str) -> str:
    words = text.split()
    return " ".join(words[:10]) + ("…" if words[10:] else "")


def _missing_glyphs(texts: list[str], root: Path) -> CerbError:
    from fontTools.ttLib import TTFont

    known: set[int] = set()
    for path in font_files(root):
        known.update(TTFont(path, fontNumber=0, lazy=True).getBestCmap() or ())
    missing = sorted({c for text in texts for c in text if ord(c) not in known and c.isprintable()})
    names = ", ".join(f"'{c}' (U+{ord(c):04X})" for c in missing[:20])
    where = next((f", as in “{_opening(t)}”" for t in texts if not set(missing).isdisjoint(t)), "")
    message = f"No font has {names or 'a character in the title or in a template'}{where}."
    return fault("missing-glyph", message, hint="Reword it, or add a font to templates/fonts.")
