"""Words whose moment is not in the story as it now runs: to read, to use again or to throw away."""

from htpy import Element, Node, button, div, form, h3, input, label, li, option, p, section, select, span, ul

from game.app.core.app import Action, App
from game.app.core.open_game import OpenGame
from game.app.play import deleting
from game.app.story import reading
from game.chronicle import pages
from game.language import _
from game.table.fields import Form, Option, sent
from game.table.refusal import Refusal, Stale
from game.table.words import Telling, moment_of
from game.widgets.controls import does
from game.widgets.forms import element_id
from game.widgets.icon import icon


def _open_boxes(open_game: OpenGame) -> list[str]:
    return [box.moment for ask in open_game.table.waiting for box in ask.boxes]


def set_aside(open_game: OpenGame) -> list[Telling]:
    in_book = [words.key for words in reading.own_book(open_game).passages()]
    return open_game.table.told.set_aside([*in_book, *_open_boxes(open_game)])


def _places(open_game: OpenGame, words: Telling) -> list[Option]:
    """Where words can be put, the nearest first."""
    book, own = reading.own_book(open_game), moment_of(words.key)
    entries = sorted(book.entries(), key=lambda entry: entry.step, reverse=True)
    return [
        *(Option(own, _("Where they were")) for passage in book.passages() if passage.key == own),
        *(Option(moment, _("The step being played")) for moment in _open_boxes(open_game)[:1]),
        *(
            Option(
                entry.margin.key,
                " · ".join(map(str, filter(None, (entry.date, entry.headline.text or entry.title)))),
            )
            for entry in entries
        ),
    ]


def _item(app: App, words: Telling) -> Element:
    open_game = app.game
    placing = app.panel.get("reuse") == words.key
    tools: Node = [
        button(".quiet", does("panel", **{**app.panel, "reuse": words.key}))[
            icon("i-feather"), _("Use again")
        ],
        button(".quiet", does("throw-away", key=words.key))[icon("i-trash-2"), _("Throw away")],
    ]
    if placing:
        tools = form(".inline", data_do="reuse")[
            input(type="hidden", name="key", value=words.key),
            label(".field")[
                span(".label")[_("Add these words to")],
                select(name="to")[
                    (option(value=place.value)[place.label] for place in _places(open_game, words))
                ],
            ],
            button(".primary", type="submit")[_("Add")],
        ]
    return li(id=element_id("aside", words.key))[
        p(".when")[reading.own_book(open_game).date_of(moment_of(words.key))],
        (p(".own", dir="auto")[text] for text in (words.text, words.transcript) if text),
        map(pages.hear_button, words.recordings),
        div(".actions")[tools],
    ]


def listing(app: App) -> Node:
    waiting = set_aside(app.game)
    return (
        bool(waiting)
        and section("#set-aside", aria_labelledby="set-aside-title")[
            h3("#set-aside-title")[_("Set-aside words")],
            p(".small-print")[
                _("Play took another road, so these are not in the book. They come back if it returns.")
            ],
            ul[(_item(app, words) for words in waiting)],
        ]
    )


def _chosen(open_game: OpenGame, fields: Form) -> Telling:
    for words in set_aside(open_game):
        if words.key == sent(fields, "key"):
            return words
    raise Stale("Those words are no longer set aside.")


def reuse(app: App, fields: Form) -> None:
    open_game = app.game
    words, to = _chosen(open_game, fields), sent(fields, "to")
    if all(place.value != to for place in _places(open_game, words)):
        raise Refusal(_("That entry is no longer in the story."), "to")
    table = open_game.table
    table.keep(Telling(words.key, ""), deleting.fitting(table.told.at(to).joined(words), "to"))
    open_game.last_words = None
    if to in _open_boxes(open_game):
        app.panel = {}


def throw_away(app: App, fields: Form) -> None:
    words = _chosen(app.game, fields)
    deleting.delete(app, words, Telling(words.key, ""), _("The words are thrown away."))


ACTIONS: dict[str, Action] = {"reuse": reuse, "throw-away": throw_away}
