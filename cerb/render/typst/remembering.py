"""Typesetting each set of files once."""

from collections.abc import Callable

from cerb.build.cache import digest_files
from cerb.build.job import Job
from cerb.render.typst.engine import Files
from cerb.resources import font_files

Make = Callable[[], bytes]


def remembered(job: Job, files: Files, make: Make) -> bytes:
    """What `make` gives for these files, from the cache if it has been made before."""
    return begun(job, files, lambda: make)()


def begun(job: Job, files: Files, begin: Callable[[], Make]) -> Make:
    """The same in two steps: `begin` is called now, and gives what finishes the work."""
    if not job.cache.folder:
        return begin()
    fonts = digest_files(*font_files(job.selection.rules.root))
    key = job.cache.key("typst", fonts, *(part for file in files.items() for part in file))
    if (known := job.cache.get(key)) is not None:
        return lambda: known
    finish = begin()

    def finish_and_keep() -> bytes:
        job.cache.put(key, data := finish())
        return data

    return finish_and_keep
