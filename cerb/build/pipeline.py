"""A build: render each format aside, and then publish them together."""

from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from cerb.build.job import Job
from cerb.build.output import Output
from cerb.build.threads import in_threads, spare_threads
from cerb.diagnostics import CerbError, Diagnostic
from cerb.language import in_its_language

Renderer = Callable[[Job, Path], None]
ENTRANCES = {"html": "html/index.html", "card-images": "card-images"}
# Typst sets cards and sheets while Python composes the book, and the book while Python does the
# rest. After each document, Typst goes through all that it remembers: so the largest comes last.
_TURNS = {"cards": -3, "sheets": -2, "pdf": -1}


@in_its_language
def run(
    job: Job, renderers: Mapping[str, Renderer], out: Path, origin: dict[str, Any]
) -> list[Path]:
    """Nothing is published unless the rules pass the job's check. The output records `origin`."""
    output = Output(out)
    staged: dict[str, Path] = {}
    unprinted: list[Diagnostic] = []
    waiting = deque(sorted(renderers, key=lambda name: _TURNS.get(name, 0)))
    last_steps: dict[str, Callable[[], object]] = {}

    def attempt(name: str, step: Callable[[], object]) -> None:
        try:
            step()
        except Exception as error:
            job.settle()  # if the rules are at fault, the check says it better
            if name == "html" or not (faults := _only_in_print(job, error)):
                raise
            unprinted.extend(faults)
            del staged[name]

    def render_the_rest() -> None:
        while waiting:
            name = waiting.popleft()
            staged[name], job.finish_with = stage / name, partial(last_steps.__setitem__, name)
            staged[name].mkdir()
            attempt(name, partial(renderers[name], job, stage / name))

    def finish() -> None:
        for name in list(last_steps):
            attempt(name, last_steps.pop(name))

    def beside_the_book() -> None:
        finish()
        render_the_rest()

    with output.staging() as stage, in_threads(spare_threads()) as job.start:
        job.other_work = beside_the_book
        render_the_rest()
        job.settle()
        finish()
        made = (name for name in renderers if name in staged)
        written = [out / path for name in made for path in _results(name, staged[name])]
        output.publish(staged, origin)
    job.cache.trim()
    for path in written if unprinted else ():
        job.progress(f"Wrote {path}")
    if unprinted:
        raise CerbError(*dict.fromkeys(unprinted))
    return written


def _only_in_print(job: Job, error: Exception) -> list[Diagnostic]:
    """The faults, if they are no reason to hold back the formats that could be made."""
    from cerb.rules.checker.glyphs import missing_glyphs

    if not isinstance(error, CerbError):
        return []
    code = error.diagnostics[0].code
    if code == "cannot-print":
        return list(error.diagnostics)
    # Typesetters fail on a missing glyph in more ways than one, and don't know its line.
    placed = missing_glyphs(job.selection.rules)
    return [*placed, *error.diagnostics] if placed or code == "missing-glyph" else []


def _results(name: str, folder: Path) -> list[Path]:
    if name in ENTRANCES and (folder / ENTRANCES[name]).exists():
        return [Path(ENTRANCES[name])]
    return [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
