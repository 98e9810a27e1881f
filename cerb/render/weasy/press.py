"""From a project's templates to laid-out pages and PDF bytes, for the book, cards and sheets.

Templates see only the pictures, and the fonts and other files in templates/.
"""

from __future__ import annotations

import gc
import logging
import mimetypes
import os
import posixpath
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, cached_property, partial
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import jinja2
from markupsafe import Markup

from cerb.build.cache import Cache, digest_files
from cerb.build.job import Job
from cerb.diagnostics import fault
from cerb.document.phrases import phrase, say, separator
from cerb.document.text import Rich
from cerb.render.art.icons import Icons
from cerb.render.art.look import scheme
from cerb.render.art.pictures import print_pictures
from cerb.render.css_fonts import font_faces, font_stacks
from cerb.render.html_text import language_attributes
from cerb.render.jinja import template_faults
from cerb.render.weasy.haste import hastened
from cerb.render.weasy.pango import weasyprint
from cerb.render.weasy.released import Environment
from cerb.render.weasy.text import PrintText
from cerb.resources import BUNDLED, find_template, font_files, template_folders
from cerb.rules.model.look import BookLook

Pictures = Callable[[str], dict[str, bytes]]

BASE_URL = "file:///templates/"  # not a real folder: the fetcher maps it to the templates
_NO_SYSTEM_FONTS = '<fontconfig><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>'
_NO_GLYPH = re.compile(r"\.notdef glyph.*\(U\+(\w+)\)", re.DOTALL)

for _library in ("weasyprint", "fontTools"):
    logging.getLogger(_library).addHandler(logging.NullHandler())


class Press:
    """All templates get `icon(name, colour)`, the catalogue's phrases, and the filter `finish`."""

    def __init__(
        self, project: Path, pictures: Pictures = lambda path: {}, look: BookLook | None = None
    ) -> None:
        self.look = look = look or BookLook()
        self.project, self.icons, self._pictures = project, Icons(project), pictures
        self._stylesheets: dict[str, Any] = {}
        bundled = jinja2.PrefixLoader({"bundled": jinja2.FileSystemLoader(BUNDLED / "templates")})
        self.environment = Environment(
            loader=jinja2.ChoiceLoader(
                [jinja2.FileSystemLoader(template_folders(project)), bundled]
            ),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            finalize=lambda value: self.finish(value) if isinstance(value, Rich) else value,
        )
        self.environment.write = PrintText(self.icons)
        self.environment.filters["finish"] = self.finish
        self.environment.globals.update(
            icon=self.icons.svg,
            phrase=phrase,
            say=say,
            separator=separator,
            language_attributes=language_attributes,
            fonts=font_stacks(look),
            plain_look=scheme(look) if look.is_plain else None,
        )

    @classmethod
    def of(cls, job: Job) -> Press:
        """For the job's project, with its pictures."""
        rules = job.selection.rules
        return cls(rules.root, cache(partial(print_pictures, job, keeps_shapes=False)), rules.look)

    def finish(self, text: object, colour: str = "") -> Markup:
        """Any text as HTML, with icons in that colour and curly quotes."""
        return PrintText(self.icons, colour)(text)

    def fill(self, template: str, /, **names: Any) -> str:
        """The template's output."""
        with template_faults(self.project, template):
            return self.environment.get_template(template).render(names)

    def module(self, template: str, names: dict[str, Any]) -> Any:
        """The template's macros and variables."""
        with template_faults(self.project, template):
            return self.environment.get_template(template).make_module(names)

    def lay_out(self, html: str, css: str = "") -> Any:
        """A WeasyPrint Document. `css` is parsed once, however often it is given."""
        gc.collect(1)  # what the last layout left over
        with self._fetch_faults():
            if css not in self._stylesheets:
                self._stylesheets[css] = self._stylesheet(css, self._fonts)
            parsed = weasyprint().HTML(string=html, base_url=BASE_URL, url_fetcher=self._fetcher)
            return parsed.render(font_config=self._fonts, stylesheets=[self._stylesheets[css]])

    def to_pdf(self, document: Any, **options: Any) -> bytes:
        """Paint a Document, with WeasyPrint's options. Fails if a glyph is missing."""
        log, logger = BufferingHandler(capacity=10**9), logging.getLogger("weasyprint")
        logger.addHandler(log)
        try:
            with self._fetch_faults():
                data: bytes = document.write_pdf(**options)
        finally:
            logger.removeHandler(log)
        warnings = (_NO_GLYPH.match(record.getMessage()) for record in log.buffer)
        if missing := sorted({int(found[1], 16) for found in warnings if found}):
            names = ", ".join(f"'{chr(point)}' (U+{point:04X})" for point in missing)
            hint = "Reword it, or add a font that has it to templates/fonts."
            raise fault("missing-glyph", f"No font has {names}.", hint=hint)
        return data

    def remembered(self, cache: Cache, html: str, make: Callable[[], bytes]) -> bytes:
        """What `make` gives for this HTML, from the cache if these templates made it before."""
        key = cache.key("weasyprint", self._digest, repr(self.look), html) if cache.folder else ""
        if (data := cache.get(key)) is None:
            cache.put(key, data := hastened(make))
        return data

    @cached_property
    def _digest(self) -> str:
        return digest_files(*template_folders(self.project))

    def _stylesheet(self, css: str, fonts: Any) -> Any:
        return weasyprint().CSS(
            string=css, base_url=BASE_URL, url_fetcher=self._fetcher, font_config=fonts
        )

    @cached_property
    def _fonts(self) -> Any:
        """Without the system's fonts, no stranger stands in for a missing glyph."""
        module, before = weasyprint(), os.environ.get("FONTCONFIG_FILE")
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "fonts.conf").write_text(_NO_SYSTEM_FONTS)
            os.environ["FONTCONFIG_FILE"] = str(Path(folder) / "fonts.conf")
            try:
                fonts = module.text.fonts.FontConfiguration()
            finally:
                del os.environ["FONTCONFIG_FILE"]
                if before is not None:
                    os.environ["FONTCONFIG_FILE"] = before
        own = font_faces(self.look, self.project, with_ranges=False)
        declared = self.fill("print/fonts.css") + str(own)
        self._stylesheet(declared + "".join(self._fallbacks(declared)), fonts)
        return fonts

    def _fallbacks(self, declared: str) -> Iterator[str]:
        """A rule for each font that has none, so that print has all that `check` counts on."""
        for folder in template_folders(self.project):
            for path in font_files(self.project):
                if path.is_relative_to(folder) and path.name not in declared:
                    family = re.sub(r"[^A-Za-z0-9]", "-", path.stem)
                    name = quote(path.relative_to(folder).as_posix())
                    yield f'@font-face {{ font-family: "{family}"; src: url("{name}") }}'

    @cached_property
    def _fetcher(self) -> Any:
        return _fetcher_for(self.project, self._pictures)

    @contextmanager
    def _fetch_faults(self) -> Iterator[None]:
        fatal = weasyprint().urls.FatalURLFetchingError
        try:
            yield
        except fatal as error:
            message = f"A template asks for '{error.__cause__}', which isn't in templates/."
            hint = "Put the file there, and name it from there: url(print/paper.svg)."
            raise fault("bad-template", message, hint=hint) from None


def _fetcher_for(project: Path, pictures: Pictures) -> Any:
    """It gives `data:` addresses, the pictures and the files in templates/, and nothing else."""
    urls = weasyprint().urls

    class Fetcher(urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url.startswith("data:"):
                return super().fetch(url, headers)
            name = posixpath.normpath(unquote(url.removeprefix(BASE_URL).partition("?")[0]))
            if picture := pictures(name).get(name):
                return urls.URLFetcherResponse(url, picture, {"Content-Type": "image/*"})
            is_inside = url.startswith(BASE_URL) and not re.search(r"^\.\.|^/|[\\:]", name)
            if not (path := is_inside and find_template(project, name)):
                raise FileNotFoundError(url.removeprefix(BASE_URL))
            kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
            return urls.URLFetcherResponse(url, path.read_bytes(), {"Content-Type": kind})

    return Fetcher(allowed_protocols={"data"}, fail_on_errors=True)
