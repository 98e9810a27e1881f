"""Wrapped and coloured text, for the commands that people read."""

import os
import re
import shutil
import sys

_STYLES = {"bold": "1", "dim": "2", "removed": "9;31", "added": "4;32"}
_STYLE = re.compile(r"\x1b\[[\d;]*m")
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def has_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and _understands_colour()


def _understands_colour() -> bool:
    if os.name == "nt":
        return "WT_SESSION" in os.environ
    return os.environ.get("TERM") != "dumb"


def styled(text: str, style: str = "") -> str:
    """Text that is safe to print, whichever file it came from; in a style, if there is colour."""
    text = _CONTROL.sub(" ", text)
    if not (style and has_colour()):
        return text
    return re.sub(r"\S+", lambda word: f"\x1b[{_STYLES[style]}m{word[0]}\x1b[0m", text)


def print_wrapped(text: str, indent: int = 0, hang: int = 0) -> None:
    """Print each paragraph within the terminal's width. Styles take up no room."""
    width = min(shutil.get_terminal_size().columns, 100)
    for paragraph in text.split("\n"):
        margin, used = indent, 0
        line: list[str] = []
        for word in paragraph.split():
            size = len(_STYLE.sub("", word))
            if line and margin + used + size > width:
                print(" " * margin + " ".join(line))
                margin, used, line = indent + hang, 0, []
            line.append(word)
            used += size + 1
        if line:
            print(" " * margin + " ".join(line))
