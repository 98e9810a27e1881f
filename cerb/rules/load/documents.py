"""One YAML file, from bytes to typed fields."""

import io
import pickle
from typing import Any

from cerb import limits
from cerb.diagnostics import Diagnostic, Place, Source, Text, fault
from cerb.rules.load.nodes import Mapping, Scalar, parse
from cerb.rules.load.schema import BAD, Fields, Record, Whole
from cerb.rules.pictures.album import Store

# A file has thousands of places and texts, and pickle's usual way with their classes is slow.
_QUICK_TO_PICKLE: dict[type, Any] = {
    Source: lambda _: (Source, ()),
    Place: lambda place: (tuple.__new__, (Place, tuple(place))),
    Text: lambda text: (Text, (str(text),), (None, {"place": text.place})),
}


def read_document(
    source: Source, shape: Record, faults: list[Diagnostic], newest: int = limits.FORMAT
) -> Fields:
    """Note the faults that leave the rest readable; raise those that don't."""
    node = parse(source) or Mapping(Place(source), flow=False)
    for key, value in node.pairs() if isinstance(node, Mapping) else ():
        if isinstance(key, Scalar) and key.text == "format":
            _require_known_format(Whole().read(value, []), newest, value.place)
    fields: Fields = shape.read(node, faults)
    if fields is BAD:
        fields = Fields()
        fields.place = node.place
    return fields


def recall_document(
    source: Source, shape: Record, faults: list[Diagnostic], cache: Store, newest: int
) -> Fields:
    """The same, from the cache if a file with this very text has been read without a fault."""
    key = cache.key("document", shape.name, source.text)
    if stored := cache.get(key):
        known: Fields = _Recaller(stored, source).load()
        return known
    before = len(faults)
    fields = read_document(source, shape, faults, newest)
    if len(faults) == before:
        pickler = pickle.Pickler(file := io.BytesIO())
        pickler.dispatch_table = _QUICK_TO_PICKLE
        pickler.dump(fields)
        cache.put(key, file.getvalue())
    return fields


class _Recaller(pickle.Unpickler):
    """Puts the file back in. What is stored has no path, so a site can ship it to browsers."""

    def __init__(self, stored: bytes, source: Source) -> None:
        super().__init__(io.BytesIO(stored))
        self.source = source

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        return (lambda: self.source) if found is Source else found


def _require_known_format(number: int, newest: int, place: Place) -> None:
    if number is BAD or 1 <= number <= newest:
        return
    if number < 1:
        raise fault("wrong-type", "There is no format 0.", place, "Write 'format: 1'.")
    message = f"This file has format {number}, and this cerb reads format {newest}."
    raise fault("newer-format", message, place, "Upgrade to a newer cerb to open it.")
