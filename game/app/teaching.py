"""The rules of either game, and the card that explains one of its words."""

import re
from importlib import import_module
from itertools import pairwise

from htpy import (
    Attribute,
    Element,
    Node,
    article,
    b,
    button,
    dd,
    div,
    dl,
    dt,
    h2,
    h3,
    li,
    nav,
    ol,
    p,
    section,
    small,
    span,
    table,
    tbody,
    td,
    th,
    thead,
    tr,
    ul,
)

from game.app.games import GAMES, rules_of
from game.app.tablet import Panel, Tablet
from game.box.manual import Block, Chapter, Manual
from game.table.fields import Choice
from game.widgets.controls import does, icon_button, opens
from game.widgets.icon import icon
from game.widgets.sheet import sheet
from game.widgets.teaching import term

GLOSSARY = Chapter("glossary", "Glossary", (Block("figure", ("glossary",)),))
CONTENTS = Chapter("contents", "Contents", ())  # a page of its own where there is no room beside the text

_MARKED = re.compile(r"\*\*(.+?)\*\*|\[(.+?)\]\(#([a-z-]+)\)([.,:;]?)")


def manual_of(game: str) -> Manual:
    manual: Manual = import_module(f"game.{game}.manual").MANUAL
    return manual


def _game_meant(tablet: Tablet) -> str:
    if tablet.panel.get("name") == "rules" and tablet.panel.get("game") in GAMES:
        return tablet.panel["game"]
    return tablet.sitting.table.header.game if tablet.sitting else ""


def explained(tablet: Tablet) -> Node:
    game = _game_meant(tablet)
    entry = manual_of(game).glossary.get(tablet.term) if game and tablet.term else None
    if entry is None:
        return None
    return section("#explained", role="dialog", aria_labelledby="explained-word", data_above=True)[
        h2("#explained-word", tabindex="-1", data_focus=True, aria_describedby="explained-meaning")[
            entry.word
        ],
        icon_button("i-x", "Close", does("explain")),
        p("#explained-meaning")[entry.meaning],
        button(".quiet", opens("rules", game=game, chapter=entry.chapter))[
            icon("i-scroll-text"), "More in the rules"
        ],
    ]


def rules(tablet: Tablet) -> Node:
    game = _game_meant(tablet)
    if not game:
        return _either_game()
    chapters = (*manual_of(game).chapters, GLOSSARY)
    wanted = tablet.panel.get("chapter")
    chapter = next((each for each in (*chapters, CONTENTS) if each.key == wanted), chapters[0])
    contents = nav(aria_label="Chapters")[
        ol[
            (
                li[button(_turn_to(game, each), aria_current=each is chapter and "page")[each.title]]
                for each in chapters
            )
        ]
    ]
    # The title changes with the chapter, which moves focus to it; a new id starts the page at its top.
    page = article(id=f"chapter-{game}-{chapter.key}", tabindex="0", aria_labelledby="sheet-title")[
        [_block(block, game) for block in chapter.blocks], _onward(game, chapters, chapter)
    ]
    return sheet(
        f"{GAMES[game].title}: {chapter.title}",
        contents,
        chapter is not CONTENTS and page,
        wide=True,
        class_="manual",
    )


def _either_game() -> Node:
    return sheet(
        "Rules",
        div(".options")[
            (
                button(".option", opens("rules", game=game))[span(".words")[b[lid.title], small[lid.pitch]]]
                for game, lid in GAMES.items()
            )
        ],
    )


def _turn_to(game: str, chapter: Chapter) -> dict[str, Attribute]:
    return opens("rules", game=game, chapter=chapter.key)


def _onward(game: str, chapters: tuple[Chapter, ...], chapter: Chapter) -> Element:
    following = dict(pairwise(chapters)).get(chapter)
    return div(".onward")[
        button(".contents", _turn_to(game, CONTENTS))[icon("i-list"), "Contents"],
        following is not None
        and button(".next", _turn_to(game, following))[following.title, icon("i-arrow-right")],
    ]


def _inline(text: str) -> list[Node]:
    nodes: list[Node] = []
    done = 0
    for found in _MARKED.finditer(text):
        bold, words, key, stop = found.groups()
        # A line may break after a button, which would leave its full stop alone on the next.
        marked = b[_inline(bold)] if bold else span(".unbroken")[term(key, words), stop]
        nodes += text[done : found.start()], marked
        done = found.end()
    return [*nodes, text[done:]]


def _block(block: Block, game: str) -> Node:
    first = block.lines[0]
    match block.kind:
        case "paragraph":
            return p[_inline(first)]
        case "heading":
            return h3[first]
        case "list" | "steps":
            return (ul if block.kind == "list" else ol(".steps"))[(li[_inline(item)] for item in block.lines)]
        case "house":
            return p(".house-ruling")[span(".tag")[icon("i-gavel"), "House ruling"], " ", _inline(first)]
        case "example":
            return p(".worked")[span(".tag")["For example"], " ", _inline(first)]
        case "table":
            head, _, *body = ([cell.strip() for cell in row.split("|")[:-1]] for row in block.lines)
            return table[
                thead[tr[(th(scope="col")[cell] for cell in head)]],
                tbody[(tr[th(scope="row")[row[0]], (td[cell] for cell in row[1:])] for row in body)],
            ]
        case "figure":
            return _figure(first, game)


def _figure(name: str, game: str) -> Node:
    manual = manual_of(game)
    if name == "options":
        return [_option(option, manual.why.get(option.name, "")) for option in rules_of(game).options]
    if name == "glossary":
        entries = sorted(manual.glossary.values(), key=lambda entry: entry.word)
        return dl(".key")[(div[dt[entry.word], dd[entry.meaning]] for entry in entries)]
    return manual.figures[name]()


def _option(option: Choice, why: str) -> Node:
    return [
        h3[option.label],
        why and p[why],
        dl(".key")[
            (
                div[dt[value.label, value.value == option.default and small[" (default)"]], dd[value.detail]]
                for value in option.options
            )
        ],
    ]


PANELS: dict[str, Panel] = {"rules": rules}
