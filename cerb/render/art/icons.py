"""A project's icons as inline SVG."""

import re
from functools import cached_property
from pathlib import Path

from markupsafe import Markup, escape

from cerb.resources import icon_files

PLACEHOLDER = re.compile(r'<i class="icon" data-icon="([a-z0-9-]+)"></i>')


class Icons:
    """Icon files are templates, and so trusted. They are drawn in `currentColor`."""

    def __init__(self, project: Path) -> None:
        self.project = project
        self._shapes: dict[str, tuple[str, str]] = {}

    @cached_property
    def files(self) -> dict[str, Path]:
        return icon_files(self.project)

    def shape(self, name: str) -> tuple[str, str]:
        """An icon's viewBox, and what is inside its <svg>."""
        if name not in self._shapes:
            text = self.files[name].read_text("utf-8", "replace")
            box = re.search(r"""viewBox=["']([^"']+)""", text)
            inside = re.search(r"<svg[^>]*>(.*)</svg>", text, re.DOTALL)
            self._shapes[name] = (box[1] if box else "0 0 512 512", inside[1] if inside else "")
        return self._shapes[name]

    def drawn(self) -> list[str]:
        """The names of those that have been asked for."""
        return sorted(self._shapes)

    def svg(self, name: str, colour: str = "") -> Markup:
        box, inside = self.shape(name)
        if colour:
            inside = inside.replace("currentColor", escape(colour))
        return Markup(f'<svg class="icon" viewBox="{box}" aria-hidden="true">{inside}</svg>')

    def inline(self, html: str, colour: str = "") -> str:
        """Replace the icon placeholders that finished text holds."""
        return PLACEHOLDER.sub(lambda found: self.svg(found[1], colour), html)
