"""Compressing a PDF's objects. Typst leaves them as text, and the tags of a book are megabytes.

No pure-Python library writes object streams (ISO 32000-1, 7.5.7).
"""

import re
import struct
import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

_OBJECTS_PER_STREAM = 1000
_PREFERENCES = b"/ViewerPreferences<<"
_BULK = (b"<</Type/Struct", b"<</Type/Annot", b"<</Parent", b"[")
_LINKS = re.compile(rb"(?<=/Annots)\[[\d R]*\]")
_ENTRY = re.compile(rb"(\d{10}) \d{5} ([nf])")


def _extents(index: bytes, end: int) -> Iterator[tuple[int, int, int]]:
    """Each object's number, and where it starts and ends, in the order of the file."""
    entries = enumerate(_ENTRY.finditer(index))
    starts = sorted((int(entry[1]), number) for number, entry in entries if entry[2] == b"n")
    for (start, number), (following, _) in pairwise([*starts, (end, 0)]):
        yield number, start, following


def _groups(objects: list[tuple[int, bytes]]) -> Iterator[list[tuple[int, bytes]]]:
    """Tags and links go apart, so that whoever only shows the pages needn't unpack them."""
    for is_bulk in (False, True):
        kind = [found for found in objects if found[1].startswith(_BULK) == is_bulk]
        for first in range(0, len(kind), _OBJECTS_PER_STREAM):
            yield kind[first : first + _OBJECTS_PER_STREAM]


@lru_cache(maxsize=32)
def _compressed(content: bytes) -> bytes:
    """Remembered, as an edit leaves most of a book's tags as they were."""
    return zlib.compress(content, 5)


def packed(pdf: bytes, preferences: bytes = b"") -> bytes:
    """The same PDF, smaller. One that doesn't have a single, classic index is left as it is.

    `preferences` join the viewer preferences that Typst writes, as in `/Duplex/Simplex`.
    """
    index_start = int(pdf[pdf.rindex(b"startxref") :].split()[1])
    index, _, trailer = pdf[index_start:].partition(b"trailer")
    if not (listed := re.match(rb"xref\s+0 (\d+)", index)) or b"/Prev" in trailer:
        return pdf
    output, small = bytearray(), []
    places = [(0, 0, 0xFFFF)] * int(listed[1])  # each object's kind of entry, and its two fields
    for number, start, end in _extents(index, index_start):
        output = output or bytearray(pdf[:start])  # the file's header
        body = pdf[pdf.index(b"obj", start) + 3 : pdf.rindex(b"endobj", start, end)].strip()
        if body.endswith(b"endstream"):
            places[number] = (1, len(output), 0)
            output += pdf[start:end]
        else:
            if preferences and body.startswith(b"<</Type/Catalog"):
                body = body.replace(_PREFERENCES, _PREFERENCES + preferences, 1)
            elif body.startswith(b"<</Type/Page/") and (links := _LINKS.search(body)):
                small.append((len(places), links[0]))
                body = body.replace(links[0], b" %d 0 R" % len(places), 1)
                places.append(places[0])
            small.append((number, body))

    def add_stream(keys: bytes, content: bytes) -> None:
        data = _compressed(content)
        head = b"%d 0 obj\n<<%s/Filter/FlateDecode/Length %d>>" % (len(places) - 1, keys, len(data))
        output.extend(head + b"\nstream\n" + data + b"\nendstream\nendobj\n")

    for group in _groups(small):
        offsets, size = [], 0
        for position, (number, body) in enumerate(group):
            places[number] = (2, len(places), position)
            offsets.append(b"%d %d " % (number, size))
            size += len(body) + 1
        places.append((1, len(output), 0))
        head = b"".join(offsets)
        keys = b"/Type/ObjStm/N %d/First %d" % (len(group), len(head))
        add_stream(keys, head + b"\n".join(body for _, body in group))

    places.append((1, index_start := len(output), 0))
    kept = re.sub(rb"/Size \d+", b"", trailer[trailer.index(b"<<") + 2 : trailer.rindex(b">>")])
    keys = b"/Type/XRef/W[1 4 2]/Size %d%s" % (len(places), kept)
    add_stream(keys, b"".join(struct.pack(">BIH", *place) for place in places))
    return bytes(output + b"startxref\n%d\n%%%%EOF\n" % index_start)
