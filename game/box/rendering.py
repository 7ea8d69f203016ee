"""A game's manual.md and glossary.md as HTML. The site's build runs this, and leaves it out of the page.

Both are CommonMark with tables. `# Chapter {#key}` begins a chapter, `[words](#key)` is a word from the
glossary, `![](name)` is a figure that the game draws, and a quotation may open with `House:` or `Example:`.
The glossary's chapters are the manual's, and each `## Word {#key}` in them is followed by its meaning.
"""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from htpy import span
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from game.language import N_
from game.widgets.icon import icon
from game.widgets.teaching import term

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_CALLOUTS = {
    "House:": ("house-ruling", span(".tag")[icon("i-gavel"), N_("House ruling")]),
    "Example:": ("worked", span(".tag")[N_("For example")]),
}


def with_manuals_rendered(files: dict[str, bytes]) -> dict[str, bytes]:
    """The files of `game/` for the page: a manual.json for each game's Markdown, and no renderer."""
    files = {name: data for name, data in files.items() if name != "box/rendering.py"}
    for folder in [name.removesuffix("manual.md") for name in files if name.endswith("/manual.md")]:
        manual, glossary = files.pop(f"{folder}manual.md"), files.pop(f"{folder}glossary.md", b"")
        files[f"{folder}manual.json"] = json.dumps(rendered(manual, glossary)).encode()
    return files


def rendered(manual: bytes, glossary: bytes = b"") -> dict[str, Any]:
    return {
        "chapters": [
            {"key": key, "title": title, "parts": list(_parts(body))}
            for key, title, body in _sections(_parsed(manual), "h1")
        ],
        "glossary": {
            key: {"word": word, "meaning": _html(meaning), "chapter": chapter}
            for chapter, _, words in _sections(_parsed(glossary), "h1")
            for key, word, meaning in _sections(words, "h2")
        },
    }


def _parsed(source: bytes) -> list[Token]:
    return _MARKDOWN.parse(source.decode("utf-8-sig"))


def _sections(tokens: list[Token], tag: str) -> Iterator[tuple[str, str, list[Token]]]:
    """The key, title and body under each heading of this level."""
    starts = [n for n, token in enumerate(tokens) if token.type == "heading_open" and token.tag == tag]
    keys = set()
    for start, end in pairwise([*starts, len(tokens)]):
        heading = tokens[start + 1].content
        if not (found := re.fullmatch(r"(.+?) *\{#([\w-]+)\}", heading)):
            raise ValueError(f"The heading “{heading}” needs a key, as in “{heading} {{#key}}”.")
        if found[2] in keys:
            raise ValueError(f"The key “{found[2]}” is used twice.")
        keys.add(found[2])
        yield found[2], found[1], tokens[start + 3 : end]


def _parts(tokens: list[Token]) -> Iterator[dict[str, str]]:
    done = 0
    for n, token in enumerate(tokens):
        if token.level == 1 and token.children and [child.type for child in token.children] == ["image"]:
            yield {"html": _html(tokens[done : n - 1]), "figure": str(token.children[0].attrs["src"])}
            done = n + 2
    yield {"html": _html(tokens[done:]), "figure": ""}


def _html(tokens: list[Token]) -> str:
    for n, token in enumerate(tokens):
        match token.type:
            case "heading_open" | "heading_close":
                token.tag = f"h{int(token.tag[1]) + 1}"  # the modal's own title is an h2
            case "ordered_list_open":
                token.attrSet("class", "steps")
            case "th_open":
                token.attrSet("scope", "col")
            case "td_open" if tokens[n - 1].type == "tr_open":
                token.tag = tokens[n + 2].tag = "th"
                token.attrSet("scope", "row")
            case "blockquote_open":
                _label(token, tokens[n + 2].children or [])
            case "inline":
                token.children = list(_with_terms(token.children or []))
    return _written(tokens)


def _label(quotation: Token, words: list[Token]) -> None:
    for opening, (style, label) in _CALLOUTS.items():
        if words and words[0].content.startswith(opening):
            quotation.attrSet("class", style)
            words[0].content = words[0].content.removeprefix(opening)
            words.insert(0, _raw(label))


def _with_terms(words: list[Token]) -> Iterator[Token]:
    while words:
        token = words.pop(0)
        if token.type == "image":
            raise ValueError(f"The figure “{token.attrs['src']}” needs a paragraph to itself.")
        target = str(token.attrs.get("href", ""))
        if not target.startswith("#"):
            yield token
            continue
        end = [word.type for word in words].index("link_close")
        label, words, stop = _written(words[:end]), words[end + 1 :], ""
        # A line may break after a button, which would leave its full stop alone on the next.
        if words and words[0].type == "text" and words[0].content.startswith(tuple(".,:;")):
            stop, words[0].content = words[0].content[0], words[0].content[1:]
        yield _raw(span(".unbroken")[term(target[1:], Markup(label)), stop])


def _raw(markup: object) -> Token:
    return Token("html_inline", "", 0, content=str(markup))


def _written(tokens: Sequence[Token]) -> str:
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
