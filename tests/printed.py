"""Reading finished cards and sheets back, as a person with scissors would."""

from dataclasses import dataclass

import pikepdf
import pypdfium2 as pdfium

MM = 72 / 25.4


def squeezed(text):
    """Text as it can be compared, however lines broke and quotes were curled."""
    plain = text.translate(str.maketrans("‘’“”\ufffe\x02", "''\"\"--"))
    return "".join(plain.split()).casefold()


def page_texts(path):
    return [page.get_textpage().get_text_range() for page in pdfium.PdfDocument(path)]


def type_sizes(path):
    sizes = set()
    for page in pdfium.PdfDocument(path):
        text = page.get_textpage()
        letters = (n for n in range(text.count_chars()) if text.get_text_range(n, 1).strip())
        # The text is drawn in CSS pixels, of three quarters of a point.
        sizes |= {round(pdfium.raw.FPDFText_GetFontSize(text, n) * 0.75, 1) for n in letters}
    return sizes


@dataclass
class Face:
    """In millimetres from the page's bottom left corner, with its bleed."""

    left: float
    bottom: float
    width: float
    height: float
    upside_down: bool
    text: str

    @property
    def centre(self):
        return self.left + self.width / 2, self.bottom + self.height / 2


@dataclass
class Side:
    width: float
    height: float
    faces: list
    strokes: set  # of crop marks: (x, y, x, y)


def sides(path):
    with pikepdf.open(path) as pdf:
        return [_side(*pages) for pages in zip(pdf.pages, pdfium.PdfDocument(path), strict=True)]


def _side(page, readable):
    text = readable.get_textpage()
    side = Side(*(length / MM for length in readable.get_size()), [], set())
    for operands, operator in pikepdf.parse_content_stream(page):
        if str(operator) == "cm":
            turn, _, _, _, x, y = map(float, operands)
        elif str(operator) == "m":
            start = [round(float(n) / MM, 2) for n in operands]
        elif str(operator) == "l":
            side.strokes.add((*start, *(round(float(n) / MM, 2) for n in operands)))
        elif str(operator) == "Do":
            _, _, width, height = map(float, page.Resources.XObject[operands[0]].BBox)
            left, bottom = (x, y) if turn > 0 else (x - width, y - height)
            words = squeezed(text.get_text_bounded(left, bottom, left + width, bottom + height))
            if height > 10 * MM:  # else it is the ruler
                box = (length / MM for length in (left, bottom, width, height))
                side.faces.append(Face(*box, turn < 0, words))
    return side


def fronts(path, duplex=True):
    """The text of each card."""
    return [face.text for side in sides(path)[:: 2 if duplex else 1] for face in side.faces]


def picture(path, page=0, per_mm=10):
    return pdfium.PdfDocument(path)[page].render(scale=per_mm / MM).to_pil()
