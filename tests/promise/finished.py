"""Reading a finished site and PDF, with none of cerb's code."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field

import pypdfium2 as pdfium
import tinyhtml5

SKIPPED = {"alt", "scripted", "site-only", "absent", "headerlink"}  # classes
RUNNING = {"a", "b", "code", "del", "em", "i", "ins", "s", "span", "strong", "sup", "tspan"}
APART = {"number", "label", "mark", "chosen", "needs", "small", "see"}  # classes
STEPS = {"a": "abc", "i": ["i", "ii", "iii"]}
PAGE_REFERENCE = re.compile(r"p\.\d+")


def letters(text):
    """Print sets its own capitals, spaces, quotes and hyphens."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text).casefold())


def parse(html):
    return tinyhtml5.parse(html, namespace_html_elements=False)


def pdf_pages(path):
    """Each page's text. Running heads, tabs and repeated table heads are tagged as no content."""
    pages = []
    with pdfium.PdfDocument(path) as pdf:
        for page in pdf:
            text = page.get_textpage()
            kept = (n for n in range(text.count_chars()) if not _is_furniture(text, n))
            pages.append("".join(chr(pdfium.raw.FPDFText_GetUnicode(text, n)) for n in kept))
    return pages


def _is_furniture(text, position):
    drawn = pdfium.raw.FPDFText_GetTextObject(text, position)
    return bool(drawn) and pdfium.raw.FPDFPageObj_GetMarkedContentID(drawn) < 0


def printed_letters(path):
    """From the first chapter to the back cover."""
    pages = [letters(PAGE_REFERENCE.sub("", page)) for page in pdf_pages(path)[:-1]]
    first = next(n for n, page in enumerate(pages) if page.startswith(("chapter", "appendix")))
    return "".join(pages[first:])


@dataclass
class Passage:
    """A rule with its sidebars, an entry, or a heading with its intro, as runs of letters."""

    name: str
    runs: Counter = field(default_factory=Counter)
    again: set = field(default_factory=set)  # runs that print may add, or repeat
    tables: list = field(default_factory=list)  # the runs of each that print may move away
    number: str = ""


def site_passages(folder):
    """From the first chapter to the last page that a book has too."""
    passages, name = [], "index.html"
    while name not in ("quick-lookup.html", "search.html"):
        page = parse((folder / name).read_text("utf-8"))
        body = page.find(".//*[@id='text']/section")
        if (passages or body.get("id").startswith("chapter-")) and "unused" not in _classes(body):
            _read(body, passages)
        name = page.find(".//link[@rel='next']" if name == "index.html" else ".//a[@rel='next']")
        name = _first_page(page) if name is None else name.get("href")
    return passages


def _first_page(front):
    return front.find(".//nav[@id='contents']//li/a").get("href")


def _read(element, passages):
    if name := element.get("id"):
        passages.append(
            Passage(name, again={"chapter", "appendix"} if "chapter-" in name else set())
        )
    passage, classes = passages[-1], _classes(element)
    if element.tag == "h3" and len(element):  # a rule's, and not a heading in a text
        passage.number = letters(element[0].text)
    if element.get("data-table"):
        passage.tables.append(_runs(element))
    if element.tag == "tr":  # a table that is set in parts repeats the names of its rows
        passage.again.update(_runs(element[0]))
    if "exception" in classes:  # in print, neighbours share a label
        label, *runs = _runs(element)
        passage.runs[label] = 1
        passage.again.add(label)
        passage.runs.update(runs)
        return
    if element.tag == "ol":
        marks = STEPS.get(element.get("type"), range(1, 99))[int(element.get("start", 1)) - 1 :]
        passage.runs.update(map(str, marks[: len(element)]))
    for part in _parts(element):
        if isinstance(part, str):
            passage.runs[part] += 1
        else:
            _read(part, passages)


def _classes(element):
    return set(element.get("class", "").split())


def _is_shown(element):
    is_words = isinstance(element.tag, str) and element.tag not in ("script", "template")
    return is_words and "hidden" not in element.attrib and not _classes(element) & SKIPPED


def _parts(element):
    """Its own runs, and the elements between them."""

    def flattened(parent):
        yield parent.text or ""
        for child in parent:
            is_icon = "icon" in _classes(child)
            if _is_shown(child) and not is_icon:
                is_running = str(child.tag).rpartition("}")[2] in RUNNING
                yield from (
                    flattened(child) if is_running and not _classes(child) & APART else [child]
                )
            yield child.tail or ""

    run = ""
    for part in [*flattened(element), None]:
        if isinstance(part, str):
            run += letters(part)
        else:
            yield from (found for found in (run or None, part) if found is not None)
            run = ""


def _runs(element):
    return [run for p in _parts(element) for run in ([p] if isinstance(p, str) else _runs(p))]


def dead_links(pages):
    """Links among these pages, by name, that lead to no page or anchor."""
    trees = {name: parse(html) for name, html in pages.items()}
    ids = {name: {"", *(e.get("id") for e in tree.iter())} for name, tree in trees.items()}
    return [
        (name, link.get("href"))
        for name, tree in trees.items()
        for link in tree.iter("a")
        for page, _, anchor in [link.get("href", "").partition("#")]
        if not page.startswith(("https:", "_static/"))
        if "=" not in anchor  # a question to the page's script
        if anchor not in ids.get(page.partition("?")[0] or name, ())
    ]
