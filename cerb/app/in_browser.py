"""What the browser's worker imports, once it has unpacked cerb and the book."""

import gc
import json
import os
from collections.abc import Callable
from pathlib import Path

from cerb.app import calls
from cerb.app.session import Session
from cerb.build.shipped import READINGS, Readings
from cerb.resources import BUNDLED


def open_session(folder: Path) -> Session:
    """Of the book that was unpacked here. The book prints paths as its owner would type them."""
    facts = json.loads((folder / "book.json").read_text("utf-8"))
    if facts["bundled"]:
        for path in list(folder.iterdir()):
            path.rename(BUNDLED / path.name)
        folder = BUNDLED
    profile = folder / facts["profile"] if facts["profile"] else None
    os.chdir(profile.parent if profile and facts["bundled"] else folder)
    packs = tuple(folder / pack for pack in facts["packs"])
    store, language = Readings(folder / READINGS), facts["translation"]
    return Session(folder, folder, store, profile, packs, engine="typst", translation=language)


def start(folder: str) -> Callable[[Callable[[str], None]], None]:
    """What answers a call. Messages go through files, which copy fastest to and from JavaScript."""
    gc.set_threshold(200_000, 10, 10)  # many small objects, and little garbage
    session, message = open_session(Path(folder)), Path("/message")

    def answer(progress: Callable[[str], None]) -> None:
        message.write_bytes(calls.answer(session, message.read_bytes(), progress))

    return answer


def forget_the_book() -> None:
    """Once its PDF has been handed over, or a second book would take as much memory again."""
    from cerb.render.typst.engine import forget

    forget()
