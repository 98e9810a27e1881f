"""The files that a served book is made from, and stamps that tell when they have changed."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from cerb import api
from cerb.build.cache import Cache, digest, digest_files
from cerb.resources import BUNDLED, files_under
from cerb.rules.model.rules import Rules

# What editors and file managers leave beside the files that they show.
_LITTER = re.compile(r"[.#].*|~\$.*|.*(~|\.sw[a-p]|\.tmp|\.bak|___jb_\w+)|4913|Thumbs\.db")


@dataclass(frozen=True)
class Sources:
    project: Path
    profile: Path | None = None
    packs: tuple[Path, ...] = ()
    inputs: tuple[Path, ...] = ()  # the files of the layers, which only loading reveals
    language: str | None = None

    @property
    def rule_paths(self) -> list[Path]:
        group = filter(None, [self.profile, *self.packs, *self.inputs])
        folders = ("rules-data", "source", "translations", "templates/phrases")
        return [*(self.project / name for name in folders), *group]

    @property
    def template_paths(self) -> list[Path]:
        return list(dict.fromkeys([self.project / "templates", BUNDLED / "templates"]))

    def read(self) -> Rules:
        """Load them as they are now."""
        return api.read(self.project, self.profile, Cache.for_user(), self.packs, self.language)

    def version(self) -> Version:
        return Version(self, _stamp(self.rule_paths), _stamp(self.template_paths))


@dataclass(frozen=True)
class Version:
    """The sources as they stood at one moment."""

    sources: Sources
    rules: str
    templates: str

    def rules_are_current(self) -> bool:
        return self.rules == _stamp(self.sources.rule_paths)


def _stamp(paths: list[Path]) -> str:
    found = (f for path in paths for f in files_under(path) if not _LITTER.fullmatch(f.name))
    files = [path for path in (*paths, *found) if path.is_file()]
    return digest(*map(str, files), digest_files(*files))
