"""The call `typeset`."""

import io
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from cerb.app.session import Arguments, Session
from cerb.build.job import Job
from cerb.build.settings import Settings
from cerb.diagnostics import fault
from cerb.language import in_its_language
from cerb.render import PRINTED, renderers

_SWITCHES = ("sidebars", "annotated", "ink_saver", "booklet", "large_print")
_WORDS = ("paper", "title", "against", "deck", "card_size", "duplex")
_MAIN_FILES = ("rulebook-booklet.pdf", "rulebook.pdf", "cards.pdf", "sheets.pdf")


def typeset(session: Session, arguments: Arguments) -> dict[str, Any]:
    """The `files` that `cerb build` makes of a `format`, the `main` one's name, and `notes`."""
    name, selection = arguments["format"], session.selection(arguments)
    if name not in PRINTED:
        raise ValueError(f"The format is one of {', '.join(PRINTED)}.")
    notes: list[str] = []

    def progress(text: str) -> None:
        if text.startswith("note: "):
            notes.append(text.removeprefix("note: "))
        session.progress(text)

    settings = _settings(arguments.get("settings") or {}, session.engine)
    job = Job(selection, settings, session.cache, progress)
    if selection.rules.layers:  # else the site's build has proved every selection
        from cerb.rules.checker import require_sound

        job.check = lambda: require_sound(selection, settings.sidebars)
    files = _rendered(job, name)
    if name == "sheets" and files:
        files["sheets.pdf"] = _joined(files.values())  # a phone saves one file more easily
    main = next((file for file in _MAIN_FILES if file in files), None)
    return {"files": files, "main": main, "notes": notes}


@in_its_language
def _rendered(job: Job, name: str) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        try:
            renderers([name])[name](job, Path(folder))
        finally:
            job.settle()  # if the rules are at fault, the check says it better
        paths = sorted(Path(folder).rglob("*.pdf"))
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _joined(pdfs: Iterable[bytes]) -> bytes:
    from pypdf import PdfWriter

    whole, file = PdfWriter(), io.BytesIO()
    for pdf in pdfs:
        whole.append(io.BytesIO(pdf))
    whole.write(file)
    return file.getvalue()


def _settings(given: Arguments, engine: str) -> Settings:
    chosen: dict[str, Any] = {key: bool(given[key]) for key in _SWITCHES if key in given}
    chosen |= {key: str(given[key]) for key in _WORDS if given.get(key)}
    try:
        return Settings(engine=engine, **chosen)
    except ValueError as error:
        message = f"It can't be printed so: {error}."
        raise fault("wrong-type", message, hint="Change that setting.") from None
