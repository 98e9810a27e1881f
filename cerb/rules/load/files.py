"""Finding a project's files and decoding them, however an editor saved them."""

import codecs
import re
import unicodedata
from pathlib import Path

from cerb import limits
from cerb.diagnostics import Diagnostic, Place, Source, fault

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Excel and Word save in, on Windows and old Macs, unless they are asked for UTF-8.
_LEGACY = ("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1257", "mac_roman")
_LEGACY_TOO = ("cp850", "cp932", "cp949", "gb18030", "big5")


def yaml_files(folder: Path) -> list[Path]:
    """Every YAML file under the folder, but for editors' and systems' hidden ones."""
    return sorted(
        path
        for path in folder.rglob("*")
        if not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        # A linked folder is listed so that it is refused, not passed over in silence.
        and (path.is_symlink() if path.is_dir() else path.suffix.lower() in (".yaml", ".yml"))
    )


def read_source(
    path: Path, within: Path | None = None, guesses: list[Diagnostic] | None = None
) -> Source:
    """Read a text file, which must not lead out of the folder `within`.

    Given `guesses`, an encoding other than Unicode's is guessed, and noted there.
    """
    source = read_unchecked(path, within, guesses)
    if found := CONTROL.search(source.text):
        message = f"The file holds the control character U+{ord(found[0]):04X}."
        raise fault("unreadable", message, _place_at(source, found.start()), "Retype this line.")
    return source


def read_unchecked(
    path: Path, within: Path | None, guesses: list[Diagnostic] | None, most: int = 0
) -> Source:
    """The same, with any control characters. `most` bytes replace the usual limit."""
    start, most = Place(Source(path)), most or limits.FILE_BYTES
    try:
        if within and not path.resolve().is_relative_to(within.resolve()):
            hint = "Copy the file in; cerb follows no link out of the folder."
            raise fault("outside-project", f"This leads outside {within}.", start, hint)
        if not path.is_file():
            raise fault("unreadable", "There is no such file.", start, "Check the path.")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, RuntimeError, ValueError) as error:
        message = f"The file can't be read: {error}"
        raise fault("unreadable", message, start, "Check its name and permissions.") from None
    if len(data) > most:
        message = f"The file is larger than {most:,} bytes."
        raise fault("over-limit", message, start, "Split it into several files.")
    return Source(path, decode(data, path, guesses))


def decode(data: bytes, path: Path, guesses: list[Diagnostic] | None = None) -> str:
    """The text in a file, with plain line ends."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return _tidy(data.decode(encoding))
    except UnicodeDecodeError as error:
        if guesses is not None and (text := _guessed(data, path, guesses)):
            return text
        guess = Source(path, _tidy(data.decode("cp1252", "replace")))
        offset = len(_tidy(data[: error.start].decode("cp1252", "replace")))
        message = "The file isn't UTF-8; it may be Windows-1252 (Notepad's \"ANSI\")."
        hint = "Save it again with the encoding UTF-8."
        raise fault("unreadable", message, _place_at(guess, offset), hint) from None


def _guessed(data: bytes, path: Path, guesses: list[Diagnostic]) -> str:
    import chardet

    encoding = chardet.detect(data, include_encodings=_LEGACY + _LEGACY_TOO)["encoding"]
    try:
        source = Source(path, _tidy(data.decode(encoding or "utf-8")))
    except UnicodeDecodeError:
        return ""
    if sample := re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", source.text):
        message = f"The file isn't UTF-8. Read as {encoding}, it has '{sample[0]}'."
        hint = "If that is wrong, save it again as UTF-8."
        guesses.append(
            Diagnostic("guessed-encoding", message, _place_at(source, sample.start()), hint)
        )
    return source.text


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff").removesuffix("\x1a"))
    if "\r" in text:
        text = re.sub(r"\r\r?\n|\r", "\n", text)
    if "\xa0" in text:  # text pasted from a web page has no-break spaces after its keys
        text = re.sub(r"(?m)^([ -]*[\w.]+:)\xa0", r"\1 ", text)
    return text


def _place_at(source: Source, offset: int) -> Place:
    before = source.text[:offset]
    return Place(source, before.count("\n") + 1, offset - before.rfind("\n"))
