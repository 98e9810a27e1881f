"""The renderers. Each decides how the document looks, and never what it says."""

from collections.abc import Iterable
from functools import partial
from importlib import import_module
from pathlib import Path

from cerb.build.job import Job
from cerb.build.pipeline import Renderer
from cerb.language.conventions import conventions
from cerb.render.weasy.restyled import restyled_by, retired_notes

# Each has `render(job, folder)`. They are imported late: Sphinx and WeasyPrint are slow to load.
MODULES = {"html": "cerb.render.html", "epub": "cerb.render.html.epub"}
PRINTED = {"pdf": "book", "cards": "cards", "sheets": "sheets"}  # each engine's module for it
ENGINES = {"typst": "cerb.render.typst", "weasyprint": "cerb.render.weasy"}


def renderers(formats: Iterable[str]) -> dict[str, Renderer]:
    """What writes each of these formats."""
    return {name: partial(_render, name) for name in formats}


def _render(name: str, job: Job, folder: Path) -> None:
    if name == "card-images":
        job.settle()
        engine = _engine("cards", job)
        cards = import_module(f"{ENGINES[engine]}.cards")
        import_module("cerb.render.card_images").render(job, folder, engine, cards.fitted_decks)
        return
    engine = _engine(name, job) if name in PRINTED else ""
    if engine == "weasyprint" and (job.language.is_ideographic or conventions().direction == "rtl"):
        job.progress("note: only Typst's templates suit this book's script. Try --engine typst.")
    if engine != "typst":  # Typst starts before the check
        job.settle()
    module = f"{ENGINES[engine]}.{PRINTED[name]}" if engine else MODULES[name]
    import_module(module).render(job, folder)


def _engine(name: str, job: Job) -> str:
    """The one asked for; else Typst, unless the project restyles this format with HTML or CSS."""
    rules, asked = job.selection.rules, job.settings.engine
    for note in retired_notes(rules, name):
        job.progress(note)
    if not (template := restyled_by(rules, name)):
        return asked or "typst"
    own = template.relative_to(rules.root).as_posix()
    if asked == "typst":
        job.progress(f"note: Typst doesn't read {own}.")
    elif not asked:
        job.progress(f"note: the project has {own}, so WeasyPrint sets the format '{name}'.")
    return asked or "weasyprint"
