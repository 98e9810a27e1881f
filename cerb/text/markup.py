"""Markdown to HTML that is safe in any page, and to plain text.

Links and icons are left neutral, for each renderer to finish:

    <a class="ref" href="#rule-ID">rule 4.2</a>       <a class="term" href="#term-ID">word</a>
    <span class="face"><i class="icon" data-icon="NAME"></i>name</span>
    <span class="roll"><span class="die"><i ...></i><span class="alt">name</span></span>...</span>
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from html import escape, unescape
from typing import TYPE_CHECKING, Any

from cerb.diagnostics import CerbError, fault, suggest, unknown
from cerb.model.rules import Face, Rules
from cerb.select.lookups import left_out
from cerb.select.view import Names, View, placed
from cerb.text.pieces import ROLES, Role, make_role

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_SAFE_LINK = re.compile(r"(https?://|mailto:)", re.IGNORECASE)
_HAS_MARKUP = re.compile(r"[\n*_`\[\]<>&\\|#~]|^(?:[-+]|\d+[.)])(?:\s|$)|^---|^\s")
_ROLE_MARK = "\0"


@dataclass(frozen=True)
class Rich:
    """Finished text. Templates print it as HTML."""

    html: str = ""
    terms: frozenset[str] = frozenset()  # the ids of the terms that it marks

    def __html__(self) -> str:
        return self.html

    def __bool__(self) -> bool:
        return bool(self.html)

    @property
    def plain(self) -> str:
        """The words, with a line for each paragraph or item."""
        blocks = re.split(r"</(?:p|li|tr|h\d|pre)>", self.html)
        lines = (" ".join(unescape(re.sub(r"<[^>]*>", "", block)).split()) for block in blocks)
        return "\n".join(filter(None, lines))


@cache
def markdown() -> MarkdownIt:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.myst_role import myst_role_plugin

    parser = MarkdownIt("commonmark", {"html": False}).enable("table").use(myst_role_plugin)
    parser.disable(["image", "code", "reference"])
    parser.validateLink = lambda url: bool(_SAFE_LINK.match(url))  # type: ignore[method-assign]

    def set_aside(_: Any, tokens: Any, position: int, __: Any, found: Any) -> str:
        found["roles"].append(make_role(tokens[position].meta["name"], tokens[position].content))
        return _ROLE_MARK

    parser.add_render_rule("myst_role", set_aside)
    return parser


@lru_cache(maxsize=16384)
def _convert(text: str, inline: bool) -> tuple[tuple[str, ...], tuple[Role, ...]]:
    """The HTML between the roles, and the roles. Neither depends on the selection."""
    if not _HAS_MARKUP.search(text):
        words = text.replace('"', "&quot;")
        return (words if inline else f"<p>{words}</p>",), ()
    found: dict[str, list[Role]] = {"roles": []}
    html = (markdown().renderInline if inline else markdown().render)(text, found)
    return tuple(html.strip().split(_ROLE_MARK)), tuple(found["roles"])


def render(view: View, text: str, names: Names | None = None, inline: bool = False) -> Rich:
    """Fill in a text's expressions, and convert it."""
    with placed(text):
        return convert(view, view.fill(text, names), inline)


def convert(view: View, filled: str, inline: bool = False) -> Rich:
    """Convert Markdown whose expressions are filled in already."""
    if not filled:
        return Rich()
    (html, *between), roles = _convert(filled, inline)
    for role, following in zip(roles, between, strict=True):
        html += _role_html(view, role) + following
    terms = (view.rules.find_term(role.target) for role in roles if role.name == "term")
    return Rich(html, frozenset(term.id for term in terms if term))


def require_present(view: View, role: Role) -> None:
    """Raise unless what the role names exists, and is in this selection."""
    rules = view.rules
    if role.name == "rule":
        if not (clause := rules.clauses.get(role.target)):
            raise CerbError(unknown("rule", role.target, rules.clauses))
        if not view.has_rule(clause):
            raise left_out(f"the rule '{clause.id}'", clause.scope, clause.place)
    elif role.name == "term":
        if not (term := rules.find_term(role.target)):
            known = (term.term for term in rules.terms.values())
            raise CerbError(unknown("term", role.target, known, "unknown-term"))
        if not view.meets(term.when):
            raise left_out(f"the term '{term.term}'", term.when, term.place)
    elif role.name in ROLES:
        for word in role.target.split() if role.name == "roll" else [role.target]:
            if not (rules.find_face(word) or (role.name == "roll" and word.isdecimal())):
                raise CerbError(unknown("die face", word, rules.faces))
    else:
        raise fault(
            "bad-markup", f"There is no role {{{role.name}}}.", hint=suggest(role.name, ROLES)
        )


def _role_html(view: View, role: Role) -> str:
    rules, label = view.rules, escape(role.label)
    try:
        require_present(view, role)
    except CerbError as error:
        # `check` has seen to it that only a waived fault gets here.
        if not any(waiver.code == error.diagnostics[0].code for waiver in rules.waivers):
            raise
        return label or escape(role.target)
    if role.name == "rule":
        number = rules.clauses[role.target].number
        words = f"{label} ({number})" if label else f"rule {number}"
        return f'<a class="ref" href="#rule-{role.target}">{words}</a>'
    if role.name == "term" and (term := rules.find_term(role.target)):
        words = label or escape(role.target)
        return f'<a class="term" href="#term-{term.id}">{words}</a>' if term.glossary else words
    if role.name == "face" and (found := rules.find_face(role.target)):
        return f'<span class="face">{_icon(found[0])}{label or escape(found[1])}</span>'
    dice = (_die(rules, word) for word in role.target.split())
    return '<span class="roll">' + '<span class="alt">, </span>'.join(dice) + "</span>"


def _icon(face: Face) -> str:
    return f'<i class="icon" data-icon="{face.icon}"></i>' if face.icon else ""


def _die(rules: Rules, word: str) -> str:
    found = rules.find_face(word)
    name = escape(found[0].name if found else word)
    if found and found[0].icon:
        return f'<span class="die">{_icon(found[0])}<span class="alt">{name}</span></span>'
    return f'<span class="die lettered">{name}</span>'
