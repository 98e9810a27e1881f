"""The parser's rules for Chinese and Japanese, where CommonMark expects spaces between words."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from cerb.language.scripts import IDEOGRAPHIC

if TYPE_CHECKING:
    from markdown_it.rules_inline import StateInline

# Such wide ranges are slow to compile, so that is left until a text needs them.
_IDEOGRAPH = f"[{IDEOGRAPHIC}]"
_LINE_END = f"(?<={_IDEOGRAPH})\n[ \t]*(?={_IDEOGRAPH})"


def emphasis_among_ideographs(state: StateInline, silent: bool) -> bool:
    """Stars by an ideograph count even with punctuation on their other side: は**「あ」**な."""
    from markdown_it.rules_inline import emphasis

    start = state.pos
    if state.src[start] != "*" or not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[max(start - 1, 0) : start], state.src[state.pos : state.pos + 1]
    beside = before + after
    if before.strip() and after.strip() and not beside.isascii() and re.search(_IDEOGRAPH, beside):
        for delimiter in state.delimiters[start - state.pos :]:
            delimiter.open = delimiter.close = True
    return True


def joined_lines(state: StateInline, _: bool) -> bool:
    """The end of a line is no space."""
    if state.src[state.pos] != "\n" or state.src[state.pos - 1].isascii():
        return False
    if found := re.compile(_LINE_END).match(state.src, state.pos):
        state.pos = found.end()
    return bool(found)
