"""The story so far: to read, to mend, to watch on the map and to take away."""

from collections.abc import Callable, Collection
from dataclasses import replace

from htpy import Attribute, Element, Node, button, details, div, fragment, h3, li, nav, p, summary, ul
from markupsafe import Markup

from game.app.core.app import Action, App, Panel
from game.app.sagas import sequels
from game.app.story import ending, exports, links, reading, set_aside
from game.atlas.rendering.papers import paper_of
from game.atlas.rendering.plate import Plates
from game.chronicle import credits, lapses, pages
from game.chronicle.book import Block, Book, Chapter, Entry, Life, Roster
from game.chronicle.pieces import Edition
from game.language import N_, _
from game.table.fields import Form, sent, whole_number
from game.widgets.controls import does, opens
from game.widgets.forms import element_id
from game.widgets.icon import icon
from game.widgets.modal import modal
from game.widgets.telling import telling

LATEST = 5
PAGE = 20  # blocks of a chapter that are shown at once
UNBEGUN = N_("Nothing has happened yet. The story is written here as you play.")


def _here(app: App, **changes: str | int) -> dict[str, Attribute]:
    """Opens the panel as it is, but for these."""
    return does("panel", **{**app.panel, **changes})


def _key(entry: Entry) -> str:
    return entry.headline.key


def _mendable(app: App, entry: Entry) -> Element:
    mending = app.panel.get("mend") == _key(entry)
    forms = [
        telling(words.key, words.label, {words.key: words.text}, long=words is not entry.headline)
        for words in (entry.headline, *entry.passages)
        if words.said or words.recordings or words.invited
    ]
    verb = _("Done") if mending else _("Edit") if entry.headline.said or entry.written else _("Add words")
    tool = button(
        ".primary" if mending else ".quiet.mend",
        _here(app, mend="" if mending else _key(entry)),
        id=element_id("mend", _key(entry)),
        aria_label=f"{verb}: {entry.date}",
    )[icon("i-check" if mending else "i-feather"), verb]
    if mending:
        return pages.entry(entry, words=div(".mending")[forms, links.switches(entry.game, entry.links), tool])
    add = _("Add words")
    folded = (
        button(".quiet.mend", _here(app, mend=_key(each)), aria_label=f"{add}: {each.date}")[
            icon("i-feather"), each.date
        ]
        for each in entry.folded
        if each.year is not None
    )
    return pages.entry(entry, [tool, folded, (_undo(app, each) for each in (entry, *entry.folded))])


def _life_tools(app: App, life: Life) -> Node:
    ours = life.links and life.game == app.game.table.header.id
    return details(".fold")[summary[_("Links")], links.switches(life.game, life.links)] if ours else None


def _undo(app: App, entry: Entry) -> Node:
    """Only on the entry that it would change, so that no words vanish out of sight."""
    last = app.game.last_words
    ours = last is not None and any(words.key == last.key for words in (entry.headline, *entry.passages))
    return ours and button(".quiet.mend", does("undo-words"))[icon("i-undo-2"), _("Undo the last words")]


def _lately(app: App) -> Node:
    book = reading.own_book(app.game)
    latest = sorted(book.entries(), key=lambda entry: entry.step)[-LATEST:]
    if not latest:
        return [p[UNBEGUN], set_aside.listing(app)]
    return div(".book")[
        bool(book.still_open)
        and div(".still-open")[h3[_("Still open")], ul[(li[pages.line(line)] for line in book.still_open)]],
        (_mendable(app, entry) for entry in reversed(latest)),
        button(opens("story", tab="book", chapter=0))[icon("i-book-open"), _("Read from the beginning")],
        set_aside.listing(app),
    ]


def _leaves(book: Book) -> list[tuple[int, int]]:
    """Each page of the book in the app, as its chapter and the first of its blocks."""
    return [(n, first) for n, c in enumerate(book.contents) for first in range(0, len(c.blocks), PAGE)]


def _anchors(block: Block) -> list[str]:
    match block:
        case Entry():
            return [each.anchor for each in (block, *block.folded)]
        case Life():
            return [part.own_anchor for part in block.parts]  # Lately links to those of its own game
        case Roster():
            return [anchor for life in block.lives for anchor in _anchors(life)]
    return []


def _leaf_with(book: Book, anchors: Collection[str]) -> int | None:
    """The first page that has any of these entries or lives."""
    for leaf, (number, first) in enumerate(_leaves(book)):
        blocks = book.contents[number].blocks[first : first + PAGE]
        if any(anchor in anchors for block in blocks for anchor in _anchors(block)):
            return leaf
    return None


def _other_edition(app: App, edition: Edition, shown: Chapter, title: str) -> Element:
    """Opens the other edition at the same place."""
    other: Edition = "full" if edition == "reading" else "reading"
    book = reading.shown_book(app, other)
    leaf = _leaf_with(book, {entry.anchor for entry in shown.entries[:1]})
    if leaf is None:
        titles = [book.contents[number].title for number, _first in _leaves(book)]
        leaf = titles.index(title) if title in titles else len(titles) - 1
    return button("#edition.quiet", opens("story", tab="book", chapter=leaf, edition=other))[
        _("Show the full edition") if other == "full" else _("Show the reading edition")
    ]


def _book(app: App) -> Node:
    edition, game = reading.edition_named(app.panel.get("edition")), app.game.table.header.id
    book = reading.shown_book(app, edition, app.panel.get("mend", ""))
    if not (leaves := _leaves(book)):
        return [p[UNBEGUN], set_aside.listing(app)]
    at = min(max(whole_number(app.panel.get("chapter", "")) or 0, 0), len(leaves) - 1)
    number, first = leaves[at]
    chapter = book.contents[number]

    def turn(to: int, *words: Node) -> Element:
        return button(
            opens("story", tab="book", chapter=to, edition=edition),
            class_={"sequel": book.contents[leaves[to][0]].game != book.contents[0].game},
            aria_current="page" if to == at else None,
        )[words]

    def title(leaf: int) -> str:
        whole = book.contents[leaves[leaf][0]].title
        return _("{title}, continued", title=whole) if leaves[leaf][1] else whole

    shown = replace(chapter, title=title(at), blocks=chapter.blocks[first : first + PAGE])
    kit = pages.Kit(
        _plates(app),
        show=(lambda entry: _mendable(app, entry)) if chapter.game == game else None,
        life_tools=lambda life: _life_tools(app, life),
    )
    return div(".volume")[
        nav(".chapters", aria_label=_("Chapters"))[(turn(n, title(n)) for n in range(len(leaves)))],
        div(".book", id=f"leaf-{at}")[
            _other_edition(app, edition, shown, chapter.title),
            reading.missing(app),
            book.sample and not at and p(".small-print.sample")[credits.SAMPLE],
            pages.chapter(shown, f"chapter-{at}", kit),
            div(".actions.turning")[
                at > 0 and turn(at - 1, icon("i-chevron-left"), title(at - 1)),
                at + 1 < len(leaves) and turn(at + 1, title(at + 1), icon("i-chevron-right")),
            ],
            at + 1 == len(leaves) and set_aside.listing(app),
        ],
    ]


def _plates(app: App) -> Plates:
    return Plates(paper_of(app.game.table.setting.paper))


def _lapse(app: App) -> Node:
    book = reading.own_book(app.game)
    listening = lapses.listening(reading.whole_book(app))
    if not (book.lapses or listening):
        return p[_("This game has no map yet. Once it has, you can watch it grow here.")]
    shown = (lapses.time_lapse(lapse, book.setting.turn, _plates(app), "lapse") for lapse in book.lapses[:1])
    return div(".book")[listening, shown]


TABS: dict[str, tuple[str, Callable[[App], Node]]] = {
    "lately": (N_("Lately"), _lately),
    "book": (N_("Book"), _book),
    "lapse": (N_("Time-lapse"), _lapse),
    "export": (N_("Export"), exports.tab),
    "saga": (N_("Saga"), sequels.doors),
}


def _with_routes(page: Node) -> Markup:
    """A link in the book may lead to another of its pages, so in the app it is a route and not a fragment."""
    return Markup(str(fragment[page])).replace('<a href="#at-', Markup('<a href="#/at-'))


def story(app: App) -> Node:
    shown = app.panel.get("tab") or app.panel["name"]
    box, table = app.game.box, app.game.table
    lacks = {
        "saga": not (box.has_saga and (box.saga.door or box.saga.origin(table))),
        "lapse": not (reading.own_book(app.game).has_map or table.told.recordings()),
    }
    offered = {tab: words for tab, (words, _draw) in TABS.items() if not lacks.get(tab)}
    if shown not in offered:
        shown = "book" if app.game.table.over else "lately"
    tabs = (
        button(opens("story", tab=tab), id=f"tab-{tab}", aria_current="page" if tab == shown else None)[words]
        for tab, words in offered.items()
    )
    return modal(
        _("The whole story") if app.game.table.over else _("The story so far"),
        nav(".story-tabs", aria_label=_("The story"))[tabs],
        div(".story-page", id=f"story-{shown}")[_with_routes(TABS[shown][1](app))],
        wide=True,
        class_="story",
    )


def follow_link(app: App, form: Form) -> None:
    """To the page of the book that has this entry or life."""
    edition = reading.edition_named(app.panel.get("edition"))
    if (leaf := _leaf_with(reading.shown_book(app, edition), {sent(form, "to")})) is not None:
        app.panel = {"name": "story", "tab": "book", "chapter": str(leaf), "edition": edition}


ACTIONS: dict[str, Action] = {
    "follow-link": follow_link,
    **set_aside.ACTIONS,
    **links.ACTIONS,
    **ending.ACTIONS,
}
PANELS: dict[str, Panel] = {"story": story, "export": story, **ending.PANELS}
