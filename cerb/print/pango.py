"""WeasyPrint, imported late; and what to install when Pango, which it needs, is missing."""

import io
from contextlib import redirect_stdout
from functools import cache
from typing import Any

from cerb.diagnostics import fault
from cerb.system import install_hint


def weasyprint() -> Any:
    """The module. It takes most of a second to import, and chatters on stdout if that fails."""
    try:
        with redirect_stdout(io.StringIO()):
            import weasyprint as module
    except OSError:
        message = "PDFs need the Pango library, which isn't installed."
        raise fault("cannot-print", message, hint=install_hint()) from None
    _mend_line_breaking(module.layout.inline)
    return module


@cache
def _mend_line_breaking(inline: Any) -> None:
    """If a line would fit but for its last space, WeasyPrint 70 breaks it after its first word."""
    split = inline.split_first_line

    def mended(text: str, style: Any, context: Any, width: Any, *more: Any, **named: Any) -> Any:
        line = split(text, style, context, width, *more, **named)
        _, length, resume_at, used, *_ = line
        if resume_at and width and text.endswith(" ") and used < width - 3 * style["font_size"]:
            narrower = split(text, style, context, width - style["font_size"] / 2, *more, **named)
            return narrower if narrower[1] > length else line
        return line

    inline.split_first_line = mended
