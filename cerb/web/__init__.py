"""The site. cerb selects and fills in the text; Sphinx lays out the pages that it goes into."""

from __future__ import annotations

import re
from pathlib import Path
from urllib.parse import quote

from cerb.job import Job
from cerb.search import site as search
from cerb.web import choices, outline
from cerb.web.assets import Files, data_script, licences, overlay, service_worker, write
from cerb.web.body import Body
from cerb.web.cases import Explorer
from cerb.web.documents import documents
from cerb.web.exports import export_cases
from cerb.web.frame import frame
from cerb.web.outline import Document
from cerb.web.templates import Templates

_SCRIPTS = ("dom.js", "data/book.js", "links.js")
_LIVE_SCRIPTS = (
    "selection.js",
    "address.js",
    "live.js",
    "notices.js",
    "switches.js",
    "profiles.js",
    "data/picker.js",
    "picker.js",
    "sharing.js",
    "selection-bar.js",
)
_PLACE = re.compile(r"<!--cerb-part (\S+)-->")
_LINK = re.compile(r' href="#([^"]+)"')


def render(job: Job, folder: Path) -> None:
    job.progress("Writing the site")
    book, rules = job.book, job.selection.rules
    live = not book.custom and bool(rules.options)
    body, templates = Body(book, Explorer(rules, live)), Templates(job, live)
    searching = search.scripts(rules, None if live else book.selection.options)
    pages = documents(body, templates, tuple(searching))

    emblem = str(templates.icons.svg(rules.icon)) if rules.icon else ""
    favicon = emblem.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg" color="#a9822f"', 1)
    context = {"notice": str(rules.notice), "emblem": emblem, "favicon": quote(favicon)}
    files = frame(job, outline.sources(pages), context)
    homes = outline.homes(pages)
    for page in pages:
        if (name := f"{page.name}.html") in files:
            files[name] = _fill(files[name].decode(), page, homes, templates, live).encode()

    static = overlay(rules.root, "web/static")
    worker = static.pop("service-worker.js")
    static |= {name: text.encode() for name, text in searching.items()}
    static |= {f"fonts/{name}": font for name, font in overlay(rules.root, "fonts").items()}
    static["licences.txt"] = licences(rules.root)
    static |= _data(body, pages, homes, templates)
    files = {f"_static/{name}": content for name, content in static.items()} | files
    write(files | {"service-worker.js": service_worker(worker, files)}, folder / "html")


def _fill(
    html: str, page: Document, homes: dict[str, str], templates: Templates, live: bool
) -> str:
    """Put a page's text, the selection bar and the scripts into Sphinx's frame."""
    parts = {
        heading.anchor: _finish(heading.html, page.name, homes, templates)
        for heading in page.headings
    }
    scripts = (*_SCRIPTS, *(_LIVE_SCRIPTS if live else ()), *page.scripts, "start.js")
    ending = templates.render("ending", scripts=scripts)
    html = html.replace("</body>", f"{ending}</body>", 1)
    return _PLACE.sub(lambda found: f'<div class="cerb">{parts[found[1]]}</div>', html)


def _finish(html: str, page: str, homes: dict[str, str], templates: Templates) -> str:
    """Draw the icons, and point each link at the page that has its anchor."""

    def link(found: re.Match[str]) -> str:
        home = homes.get(found[1], "")
        is_here = page == "print" or home == f"{page}.html"
        return found[0] if is_here else f' href="{home}#{found[1]}"'

    return templates.icons.inline(_LINK.sub(link, html))


def _data(body: Body, pages: list[Document], homes: dict[str, str], templates: Templates) -> Files:
    rules, live = body.rules, body.explorer.live
    book = {"title": rules.title, "homes": homes, "on": rules.ordered(body.book.selection.options)}
    if not live:
        return {"data/book.js": data_script("book", book)}
    places = [
        {"anchor": h.anchor, "when": h.gate.when, "combinedOnly": h.combined_only}
        | {"page": f"{page.name}.html" if h is page.head else None}
        for page in pages
        for h in page.headings
        if h.gate.when is not None or h.combined_only
    ]
    presets = choices.presets(rules)
    book |= {"places": places, "options": choices.options(rules), "presets": presets}
    wordings = {
        option.id: _finish(
            templates.render("wordings", option=option, places=changed), "", homes, templates
        )
        for option, changed in choices.changed_rules(body.book).items()
    }
    picker = _finish(templates.render("picker", presets=presets), "", homes, templates)
    return {
        "data/book.js": data_script("book", book),
        "data/picker.js": data_script("pickerHtml", picker),
        "data/wordings.js": data_script("wordings", wordings),
        "data/exports.js": data_script("exportCases", export_cases(body)),
    }
