import pypdfium2
import pytest
from browser import browser, page  # noqa: F401


@pytest.fixture
def pdf_text():
    def read(path):
        pages = pypdfium2.PdfDocument(path)
        return " ".join(" ".join(p.get_textpage().get_text_range() for p in pages).split())

    return read
