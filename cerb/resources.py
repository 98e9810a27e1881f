"""Where the bundled book, templates and icons are, and how a project overrides them."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import jinja2

PACKAGE = Path(__file__).resolve().parent
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
PHRASES = PACKAGE / "document" / "phrases"
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")


def book_file(project: Path) -> Path | None:
    candidates = (project / "rules-data" / name for name in ("book.yaml", "book.yml"))
    return next((path for path in candidates if path.is_file()), None)


def project_folder(project: str | Path | None) -> Path:
    """The folder asked for; else the current one if it is a project; else the bundled book."""
    if project is not None:
        return Path(project).absolute()
    return Path.cwd() if book_file(Path.cwd()) else BUNDLED


def template_folders(project: Path) -> list[Path]:
    """The project's templates, if it has any, and then the bundled ones."""
    folders = dict.fromkeys([project / "templates", BUNDLED / "templates"])
    return [folder for folder in folders if folder.is_dir()]


def find_template(project: Path, name: str) -> Path | None:
    paths = (folder / name for folder in template_folders(project))
    return next((path for path in paths if path.is_file()), None)


def icon_files(project: Path) -> dict[str, Path]:
    folders = reversed(template_folders(project))
    return {path.stem: path for folder in folders for path in sorted(folder.glob("icons/*.svg"))}


def font_files(project: Path) -> list[Path]:
    """The fonts that print may use: the bundled ones, and then the project's."""
    folders = reversed(template_folders(project))
    return [path for folder in folders for path in files_under(folder, _FONT_SUFFIXES)]


def files_under(folder: Path, suffixes: tuple[str, ...] = ("",)) -> list[Path]:
    """In order, and without Python's caches. It is far quicker than `rglob`."""
    found = []
    for name, folders, files in os.walk(folder):
        folders[:], inside = set(folders) - {"__pycache__"}, Path(name)
        found += [inside / file for file in files if file.lower().endswith(suffixes)]
    return sorted(found, key=lambda path: path.parts)


def template_environment(project: Path) -> jinja2.Environment:
    """Jinja2 over the project's and the bundled templates, escaping all that it prints."""
    import jinja2

    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(template_folders(project)),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
