"""The Typst templates of cards or of sheets, read once for many small compilations."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import PurePath

from cerb.build.job import Job
from cerb.render.art.pictures import print_pictures
from cerb.render.typst.engine import MAIN, Files, as_json, call, project, typeset
from cerb.resources import BUNDLED


class TypstTemplates:
    """`folder` is "cards" or "sheets"."""

    def __init__(self, job: Job, folder: str) -> None:
        self.job, self.folder, self.root = job, folder, job.selection.rules.root
        self.look = job.selection.rules.look
        self._all = project(self.root, self.look, "", "")
        own = self.root / "templates"
        is_bundled = own.resolve() == (BUNDLED / "templates").resolve()
        self._is_restyled = not is_bundled and any(
            any(own.glob(f"{name}/*.typ")) for name in (folder, "typst")
        )

    def named(self, name: str, usual: str) -> str:
        """The .typ file of that name, whatever its suffix; else the usual one, with a note."""
        if (wanted := f"{self.folder}/{PurePath(name).stem}.typ") in self._all:
            return wanted
        self.job.progress(f"note: Typst can't use {self.folder}/{name}, and uses {usual} instead.")
        return f"{self.folder}/{usual}"

    def files(self, template: str, function: str, data: object) -> Files:
        """All that it takes to call the function with the data."""
        encoded = as_json(data)
        wanted = (
            (f"{self.folder}/", "typst/", "icons.json", "look.json", "script.json")
            if not self._is_restyled
            else ""
        )
        files = {name: content for name, content in self._all.items() if name.startswith(wanted)}
        files |= print_pictures(self.job, encoded, keeps_shapes=True)
        return files | {"data.json": encoded, MAIN: call(template, function)}

    def start(self, files: Files) -> Callable[[], bytes]:
        """Set Typst going. This gives what waits for the PDF, untagged and not yet packed."""
        return cache(self.job.start(partial(typeset, self.root, files, tags=False, pack=False)))

    def read_back(self, pdf: bytes, words: object) -> None:
        """Raise if words are cut off or lost. A project's own templates may leave some out."""
        from cerb.render.readback import read_back

        read_back(pdf, words, self.root, whole=not self._is_restyled)
