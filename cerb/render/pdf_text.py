"""The text that a PDF shows. It reads the files of our two engines, and reads them quickly.

pypdf finds the pages and fonts. Its own text extraction would take longer than the typesetting.
"""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import repeat
from typing import Any, NamedTuple

from pypdf import PdfReader

from cerb.build.cache import digest
from cerb.language.scripts import RIGHT_TO_LEFT

Matrix = tuple[float, float, float, float, float, float]
Box = tuple[float, float, float, float]  # left, bottom, right, top

_IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_PAGES_REMEMBERED = 500
_RUNS_REMEMBERED = 4000  # in each font
_SLACK = 1.5  # points by which text may overstep what clips it
_FEW_LETTERS = 1.5  # ems; less may overlap, as an initial does its shadow
# Both engines write two bytes to a glyph, so a bracket ends a string only between glyphs.
_STRING = rb"\((?>(?:(?:\\[0-7]{3}|\\.|[^\\)])(?:\\[0-7]{3}|\\.|[^\\]))*)\)|<[0-9a-fA-F]*>"
# Atomic, or where what follows doesn't match, every way to split the words would be tried.
_WORDS = rb"\[(?>(?:%s|[-\d. ]+)*)\]|%s" % (_STRING, _STRING)
# Typst writes nearly every run of words in just this way, and no line ends within a string. One
# token for it saves reading eight.
_PLACED = (
    rb"(?P<span>/Span<</MCID \d+>>BDC\n)?q 1 0 0 -1 (?P<x>[-\d.]+) (?P<y>[-\d.]+) cm"
    rb"/\w+ cs [\d. ]+scn\nBT 0 Tr/(?P<face>\w+) (?P<points>[\d.]+) Tf 1 0 0 -1 0 0 Tm"
    rb"(?P<placed>[^\n]*[\])>])T[Jj]\nET\nQ(?(span)\nEMC|\b)"
)
# Most of a page is such shapes, with no text, clip, form or mark between saving and restoring.
_SHAPE = rb"(?:\bq\s[^qQTWDE(<]*+Q\n)++"
_SHAPES = rb"(?P<shapes>(?:/Artifact<<[/\w]*>>BDC\n%sEMC)++|%s)" % (_SHAPE, _SHAPE)
_TOKEN = re.compile(
    rb"(?=[\[(</qQcTWE])(?:%s|%s|(?P<shown>%s)\s*T[Jj]" % (_PLACED, _SHAPES, _WORDS)
    + rb"|/(?P<font>\w+) (?P<size>[\d.]+) Tf|/(?P<form>\w+) Do"
    + rb"|/(?P<mark>\w+)\s*(?:BMC|<<.*?>>\s*BDC)|\b(?P<operator>q|Q|cm|Tm|W|EMC)\b)",
    re.DOTALL,
)
_SHOWN = re.compile(rb"(%s)|([-\d.]+)" % _STRING, re.DOTALL)
_KERN = re.compile(rb"\)([-\d. ]+)\(")
_ESCAPED_BRACKET = re.compile(rb"\\([()\\])")
READS_LEFTWARD = re.compile(f"[{RIGHT_TO_LEFT}]")
_GLYPH_TO_TEXT = re.compile(rb"<(\w{4})> <(\w*)>\s*$", re.MULTILINE)


_Line = tuple[float, float, float, float, str]  # baseline, left, right, size and words


class _Font(NamedTuple):
    letters: dict[int, str]
    widths: dict[str, float]  # by glyph as a character, in thousandths of the size
    runs: dict[bytes, tuple[str, float, bool]]  # those read so far
    digest: str = ""


@dataclass
class PdfText:
    """In the order of painting. Running heads and other artifacts are left out."""

    visible: list[str] = field(default_factory=list)  # by page
    clipped: list[tuple[int, str]] = field(default_factory=list)  # page number and words
    overprinted: list[tuple[int, str]] = field(default_factory=list)
    lacks_glyphs: bool = False


@dataclass
class _Page:
    runs: list[str] = field(default_factory=list)
    clipped: list[str] = field(default_factory=list)
    overprinted: list[str] = field(default_factory=list)
    lacks_glyphs: bool = False
    has_forms: bool = False


def read_text(pdf: bytes) -> PdfText:
    """What each page shows, and what it would if the paper or a box didn't cut it off."""
    found, reader = PdfText(), _Reader()
    for number, page in enumerate(map(reader.page, PdfReader(io.BytesIO(pdf)).pages), 1):
        found.visible.append("".join(page.runs))
        found.clipped += [(number, words) for words in page.clipped]
        found.overprinted += [(number, words) for words in page.overprinted]
        found.lacks_glyphs |= page.lacks_glyphs
    return found


@lru_cache(maxsize=_PAGES_REMEMBERED)
def _remembered(_digest: str) -> list[_Page]:
    """A place to keep a page. After an edit, most of a book's are as they were."""
    return []


class _Reader:
    def __init__(self) -> None:
        self.found = _Page()
        self.lines: list[_Line] = []
        self._fonts: dict[int, _Font] = {}

    def page(self, page: Any) -> _Page:
        contents, resources = page.get_contents(), page["/Resources"]
        stream = b"" if contents is None else contents.get_data()
        fonts = resources["/Font"] if "/Font" in resources else {}  # noqa: SIM401 (it resolves)
        paper = _with_slack(*map(float, page.mediabox))
        named = (f"{name} {self._font(font).digest}" for name, font in fonts.items())
        if known := _remembered(digest(stream, repr(paper), *named)):
            return known[0]
        self.found, self.lines = _Page(), []
        self.read(stream, resources, _IDENTITY, paper)
        self.found.overprinted += _overprinted(self.lines)
        if not self.found.has_forms:  # the digest doesn't cover those
            known.append(self.found)
        return self.found

    def read(self, stream: bytes, resources: Any, matrix: Matrix, clip: Box) -> None:
        saved: list[tuple[Matrix, Box]] = []
        marks: list[bytes] = []
        font_named = cache(lambda name: self._font(resources["/Font"][f"/{name.decode()}"]))
        font, size, pen, end = _Font({}, {}, {}), 0.0, _IDENTITY, 0
        for token in _TOKEN.finditer(stream):
            start, end, kind = end, token.end(), token.lastgroup
            if kind == "placed":
                x, y, name, points, shown = token.group("x", "y", "face", "points", kind)
                at = _moved(matrix, float(x), float(y))
                self._show(shown, font_named(name), float(points), at, clip, marks)
            elif kind == "shapes":
                continue
            elif kind == "operator":
                operator = token[kind]
                if operator == b"q":
                    saved.append((matrix, clip))
                elif operator == b"Q":
                    matrix, clip = saved.pop()
                elif operator == b"EMC":
                    marks = marks[:-1]
                elif operator == b"W":
                    clip = _clipped(clip, stream[start : token.start()], matrix)
                elif operator == b"cm":
                    matrix = _times(_operands(stream[start : token.start()]), matrix)
                else:
                    pen = _operands(stream[start : token.start()])
            elif kind == "mark":
                marks.append(token[kind])
            elif kind == "size":
                font, size = font_named(token["font"]), float(token[kind])
            elif kind == "shown":
                self._show(token[kind], font, size, _times(pen, matrix), clip, marks)
                # WeasyPrint changes to a fallback font in mid-line, and goes on from where it is.
                pen = _moved(pen, font.runs[token[kind]][1] * size / 1000, 0)
            elif b"Artifact" not in marks:
                form = resources["/XObject"][f"/{token['form'].decode()}"]
                self.found.has_forms = True
                if form["/Subtype"] == "/Form":
                    inner = _times(tuple(map(float, form.get("/Matrix", _IDENTITY))), matrix)
                    self.read(form.get_data(), form.get("/Resources", resources), inner, clip)

    def _show(
        self, shown: bytes, font: _Font, size: float, at: Matrix, clip: Box, marks: list[bytes]
    ) -> None:
        if (run := font.runs.get(shown)) is None:
            if len(font.runs) >= _RUNS_REMEMBERED:
                font.runs.clear()
            run = font.runs[shown] = self._run(shown, font)
        self.found.lacks_glyphs |= run[2]
        if b"Artifact" in marks:
            return
        words, advance = run[0], run[1] * size / 1000
        (scale, slope, _, _, x, y), (left, bottom, right, top) = at, clip
        end_x, end_y = x + scale * advance, y + slope * advance
        is_within_sides = left <= x <= right and left <= end_x <= right
        if is_within_sides and bottom <= y <= top and bottom <= end_y <= top:
            self.found.runs.append(words)
            if scale * advance > _FEW_LETTERS * size * scale > 0 and not slope:
                self.lines.append((y, x, end_x, size * scale, words))
        elif words.strip():
            self.found.clipped.append(words)

    def _run(self, shown: bytes, font: _Font) -> tuple[str, float, bool]:
        """Its words; their width, without any space at the end; and whether a glyph is missing."""
        if b"<" in shown or b"(" not in shown:
            pieces = _SHOWN.findall(shown)
            codes = b"".join([_decoded(string) for string, _ in pieces if string])
            kerns = [kern for _, kern in pieces if kern]
        else:  # the same, more quickly: no glyph of a subset starts with a digit or a bracket
            parts = _KERN.split(shown[shown.index(b"(") : shown.rindex(b")") + 1])
            codes, kerns = _decoded(b"".join(parts[::2])), b" ".join(parts[1::2]).split()
        glyphs = codes.decode("utf-16-be", "surrogatepass")
        words = glyphs.translate(font.letters)
        inked = glyphs[: len(glyphs) - (len(words) - len(words.rstrip()))]
        if not words.isascii() and READS_LEFTWARD.search(words):  # glyphs are painted rightward
            words = glyphs[::-1].translate(font.letters)
        width = sum(map(font.widths.get, inked, repeat(0))) - sum(map(float, kerns))
        return words, width, "\0" in glyphs

    def _font(self, font: Any) -> _Font:
        font = font.get_object()
        if id(font) not in self._fonts:
            mapping = font["/ToUnicode"].get_data() if "/ToUnicode" in font else b""
            letters = {
                int(glyph, 16): bytes.fromhex(text.decode()).decode("utf-16-be", "replace")
                for glyph, text in _GLYPH_TO_TEXT.findall(mapping.partition(b"endcodespace")[2])
            }
            widths = font["/DescendantFonts"][0].get("/W", []) if "/DescendantFonts" in font else []
            by_glyph = _widths(list(widths))
            self._fonts[id(font)] = _Font(letters, by_glyph, {}, digest(mapping, repr(by_glyph)))
        return self._fonts[id(font)]


def _overprinted(lines: list[_Line]) -> Iterator[str]:
    """The words that other words are printed over."""
    lines.sort()
    for position, (y, left, right, size, words) in enumerate(lines):
        for other in range(position + 1, len(lines)):
            other_y, other_left, other_right, _, _ = lines[other]
            if other_y - y > size / 2:
                break
            if min(right, other_right) - max(left, other_left) > _FEW_LETTERS * size:
                yield words


def _widths(listing: list[Any]) -> dict[str, float]:
    """From `first [width ...]` and `first last width`."""
    widths: dict[str, float] = {}
    items = iter(listing)
    for first in items:
        following = next(items)
        is_list = isinstance(following, list)
        each = following if is_list else [next(items)] * (following - first + 1)
        widths |= {chr(first + n): float(width) for n, width in enumerate(each)}
    return widths


def _decoded(string: bytes) -> bytes:
    if string[0] == ord("<"):
        return bytes.fromhex(string[1:-1].decode())
    inside = string[1:-1]
    if b"\\(" in inside or b"\\)" in inside:  # else Python's escapes are the same as PDF's
        inside = _ESCAPED_BRACKET.sub(lambda found: b"\\%03o" % found[1][0], inside)
    return inside.decode("unicode_escape").encode("latin-1")


@lru_cache(maxsize=16)
def _operands(before: bytes) -> Any:
    return tuple(map(float, before.rsplit(None, 6)[-6:]))


def _times(first: Any, second: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = second
    return (
        a * g + b * i,
        a * h + b * j,
        c * g + d * i,
        c * h + d * j,
        e * g + f * i + k,
        e * h + f * j + m,
    )


def _moved(matrix: Matrix, x: float, y: float) -> Matrix:
    a, b, c, d, e, f = matrix
    return a, b, c, d, x * a + y * c + e, x * b + y * d + f


def _with_slack(left: float, bottom: float, right: float, top: float) -> Box:
    return left - _SLACK, bottom - _SLACK, right + _SLACK, top + _SLACK


def _clipped(clip: Box, path: bytes, matrix: Matrix) -> Box:
    """The part of the box that lies within the path's bounds."""
    points: list[tuple[float, float]] = []
    for operands, operator in re.findall(rb"((?:-?[\d.]+\s+)+)([a-z]+)", path):
        numbers = list(map(float, operands.split()))
        if operator == b"re":
            x, y, width, height = numbers[-4:]
            points += [(x, y), (x + width, y + height), (x, y + height), (x + width, y)]
        elif operator in (b"m", b"l", b"c"):
            points += zip(numbers[::2], numbers[1::2], strict=False)
    if not points:
        return clip
    xs, ys = zip(*(_moved(matrix, *point)[4:] for point in points), strict=True)
    left, bottom, right, top = _with_slack(min(xs), min(ys), max(xs), max(ys))
    return max(clip[0], left), max(clip[1], bottom), min(clip[2], right), min(clip[3], top)
