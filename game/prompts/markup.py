"""A card's Markdown as emphasis, lists and paragraphs, and as plain words.

No tag or attribute of the card's reaches the page: the output is rebuilt from its text and a few bare tags.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from html.parser import HTMLParser
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_KEPT = {"em": "em", "i": "em", "strong": "strong", "b": "strong", "ul": "ul", "ol": "ol", "li": "li"}
_PARAGRAPHS = re.compile(r"p|div|h[1-6]|blockquote|pre|center|section|article|tr|d[dt]|figcaption|summary")
_WITHOUT_WORDS = re.compile(r"script|style|iframe|object|svg|math|video|audio|template|noscript|head|title")
# Any other word in angle brackets, such as <your name>, is the author's own and is shown.
_DROPPED = re.compile(
    r"a|u|s|q|hr|img|span|font|small|big|su[bp]|code|kbd|mark|del|ins|strike|cite|abbr|table|t(head|body|d|h)"
    r"|dl|figure|details|link|meta|base|embed|source|picture|input|button|form|label|html|body|header|footer"
)
_BLOCKS = ("p", "ul", "ol", "li")
_CUT = "\0"  # which no card can hold

_Token = tuple[str, str]  # "open", "close" or "text", and the tag or the words
Fill = Callable[[str], str]


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Not needed at the start, which it would slow.

    return MarkdownIt("commonmark", {"breaks": True}).disable(["code", "html_block", "reference"])


class _Reader(HTMLParser):
    """Turns any HTML into tokens whose tags pair."""

    def __init__(self, addresses: bool) -> None:
        super().__init__()
        self.tokens: list[_Token] = []
        self._addresses = addresses
        self._open: list[str] = []
        self._silent = ""  # the tag whose content is being skipped
        self._link = ("", 0)  # the open link's address, and the number of tokens before it

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._silent or _WITHOUT_WORDS.fullmatch(tag):
            self._silent = self._silent or tag
        elif tag == "br":
            self.tokens += [] if self._at_a_break() else [("open", "br")]
        elif tag == "a":
            self._link = (dict(attrs).get("href") or "", len(self.tokens))
        elif kept := _kept(tag):
            self._begin(kept, dict(attrs).get("start") or "")
        elif not _DROPPED.fullmatch(tag):
            self.handle_data(self.get_starttag_text() or "")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not _WITHOUT_WORDS.fullmatch(tag):
            self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        if self._silent:
            self._silent = "" if tag == self._silent else self._silent
        elif tag == "a":
            address, start = self._link
            words = "".join(words for kind, words in self.tokens[start:] if kind == "text").strip()
            if self._addresses and words and words not in address and re.match("https?://", address):
                self.handle_data(f" ({address})")
        elif kept := _kept(tag):
            self._end(kept)
        elif tag in ("td", "th"):
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        words = re.sub(r"[ \t\n]+", " ", data.lstrip() if self._at_a_break() else data)
        if words and not self._silent:
            if not self._open:
                self._begin("p")
            self.tokens.append(("text", words))

    def close(self) -> None:
        super().close()
        while self._open:
            self._end(self._open[0])

    def _at_a_break(self) -> bool:
        kind, tag = self.tokens[-1] if self.tokens else ("open", "p")
        return kind != "text" and tag not in ("em", "strong")

    def _begin(self, tag: str, start: str = "") -> None:
        if tag in _BLOCKS:
            self._end("p")
        elif not self._open:
            self._begin("p")
        if tag == "li" and self._open[-1:] == ["li"]:
            self._end("li")
        if tag == "li" and self._open[-1:] not in (["ul"], ["ol"]):
            self._begin("ul")
        self._open.append(tag)
        numbered = tag == "ol" and re.fullmatch("[0-9]{1,9}", start)
        self.tokens.append(("open", f'ol start="{start}"' if numbered else tag))

    def _end(self, tag: str) -> None:
        while tag in self._open:
            closed = self._open.pop()
            if self.tokens[-1] == ("open", closed):
                self.tokens.pop()
            else:
                self.tokens.append(("close", closed))
            if closed == tag:
                return


def _kept(tag: str) -> str:
    return "p" if _PARAGRAPHS.fullmatch(tag) else _KEPT.get(tag, "")


@lru_cache(maxsize=256)
def _tokens(source: str, addresses: bool = False) -> tuple[_Token, ...]:
    if not re.search(r"[\n*_`<>&\\\[#~]|^[-+]|^\d+[.)]", source):
        return (("open", "p"), ("text", source), ("close", "p")) if source else ()
    reader = _Reader(addresses)
    # Some versions of the standard parser fail on a marked section.
    reader.feed(_markdown().render(source).rstrip().replace("<![", "&lt;!["))
    reader.close()
    return tuple(reader.tokens)


def as_html(source: str, fill: Fill = str) -> Markup:
    """`fill` rewrites each run of words, and what it adds stays text."""
    shapes = {"open": "<{}>", "close": "</{}>"}
    parts = (
        escape(fill(value)) if kind == "text" else shapes[kind].format(value)
        for kind, value in _tokens(source)
    )
    return Markup("".join(parts))


def as_text(source: str, fill: Fill = str, addresses: bool = False) -> str:
    """A line for each paragraph and item. With `addresses`, a link's address is spelt out after its words."""
    return _lines(source, fill, addresses, "")


def as_runs(sources: Iterable[str], fill: Fill = str) -> tuple[str, ...]:
    """The same lines, of one source after another, cut into plain and emphasised runs by turns."""
    return tuple("\n".join(filter(None, (_lines(each, fill, False, _CUT) for each in sources))).split(_CUT))


def _lines(source: str, fill: Fill, addresses: bool, round_emphasis: str) -> str:
    lines, numbers, depth = [""], list[int | None](), 0
    for kind, value in _tokens(source, addresses):
        tag = value.partition(" ")[0]
        if kind == "text":
            edge = round_emphasis if depth and value.strip() else ""
            lines[-1] += f"{edge}{fill(value)}{edge}"
        elif tag in ("em", "strong"):
            depth += 1 if kind == "open" else -1
        elif tag in ("ul", "ol") and kind == "open":
            numbers.append(int(re.sub(r"\D", "", value) or 1) if tag == "ol" else None)
        elif tag in ("ul", "ol"):
            numbers.pop()
        elif (kind, tag) == ("open", "li"):
            lines.append("• " if numbers[-1] is None else f"{numbers[-1]}. ")
            numbers[-1] = None if numbers[-1] is None else numbers[-1] + 1
        elif tag in ("p", "li", "br") and not re.fullmatch(r"(•|\d+\.) ", lines[-1]):
            lines.append("")
    return "\n".join(filter(None, map(str.strip, lines)))


def on_one_line(source: str, fill: Fill = str, addresses: bool = False) -> str:
    return as_text(source, fill, addresses).replace("\n", " ")
