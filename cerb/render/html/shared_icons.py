"""A page holds each icon's drawing once, however often it shows it."""

import re
from collections import Counter

from cerb.render.art.icons import Icons

_ICON = re.compile(r'<svg class="icon" [^<]*+(?:<(?!/svg>)[^<]*+)*+</svg>')
_WORTH_SHARING = 200  # characters
# Not `display: none`, under which browsers drop gradients and clip paths.
_STORE = (
    '<svg width="0" height="0" style="position:absolute" aria-hidden="true"><defs>{}</defs></svg>'
)


def share_icons(html: str, icons: Icons) -> tuple[str, str]:
    """The page with its repeated drawings only pointed at, and the element that must hold them."""
    drawings, pointers, counts = "", {}, Counter(_ICON.findall(html))
    for n, name in enumerate(icons.drawn()):
        whole, (_, inside) = str(icons.svg(name)), icons.shape(name)
        if len(inside) > _WORTH_SHARING and counts[whole] > 1 and whole not in pointers:
            # No anchor of a book's has a colon.
            pointers[whole] = whole.replace(inside, f'<use href="#icon:{n}"/>')
            drawings += f'<g id="icon:{n}">{inside}</g>'
    html = _ICON.sub(lambda found: pointers.get(found[0], found[0]), html)
    return html, drawings and _STORE.format(drawings)
