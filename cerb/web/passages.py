"""The cases of one piece of text."""

from __future__ import annotations

from cerb.select.view import View, placed
from cerb.text.markup import Rich, render
from cerb.web.cases import AnyOf, Explorer


def passage_cases(
    explorer: Explorer, text: str, given: AnyOf, inline: bool = False
) -> dict[Rich, AnyOf]:
    if not text:
        return {Rich(): given} if explorer.live and given else {}

    def read(view: View) -> Rich:
        return render(view, text, inline=inline)

    with placed(text):
        cases = explorer.cases(read, given)
    return dict.fromkeys(cases, given) if len(cases) == 1 else cases
