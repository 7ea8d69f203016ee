"""Words whose moment is not in the story as it now runs: to read, to use again or to throw away."""

from htpy import Element, Node, button, div, form, h3, input, label, li, option, p, section, select, span, ul

from game.app.core.app import Action, App
from game.app.core.open_game import OpenGame
from game.app.core.reply import Notice
from game.app.story import reading
from game.chronicle import pages
from game.language import _, grouped
from game.table import limits
from game.table.fields import Form, Option, sent
from game.table.records import Told
from game.table.refusal import Refusal, Stale
from game.table.voices import VOICE, Voice, read_voice
from game.table.words import moment_of
from game.widgets.controls import does
from game.widgets.forms import element_id
from game.widgets.icon import icon


def _open_boxes(open_game: OpenGame) -> list[str]:
    return [box.moment for ask in open_game.table.waiting for box in ask.boxes]


def set_aside(open_game: OpenGame) -> list[Told]:
    in_book = [words.key for words in reading.own_book(open_game).passages()]
    return open_game.table.words.set_aside([*in_book, *_open_boxes(open_game)])


def _places(open_game: OpenGame, words: Told) -> list[Option]:
    """Where words can be put, the nearest first."""
    book, own = reading.own_book(open_game), moment_of(words.key).removesuffix(VOICE)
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


def _voice(words: Told) -> Voice | None:
    return read_voice(words.text) if VOICE in words.key else None


def _item(app: App, words: Told) -> Element:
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
        pages.hear_button(voice) if (voice := _voice(words)) else p(".own", dir="auto")[words.text],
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


def _chosen(open_game: OpenGame, fields: Form) -> Told:
    for words in set_aside(open_game):
        if words.key == sent(fields, "key"):
            return words
    raise Stale("Those words are no longer set aside.")


def reuse(app: App, fields: Form) -> None:
    open_game = app.game
    words, to = _chosen(open_game, fields), sent(fields, "to")
    if all(place.value != to for place in _places(open_game, words)):
        raise Refusal(_("That entry is no longer in the story."), "to")
    if _voice(words):
        to += VOICE
        if to in open_game.table.told:
            raise Refusal(_("There is a recording there already. Delete that one first."), "to")
    joined = "\n\n".join(filter(None, (open_game.table.told.get(to), words.text)))
    if len(joined) > limits.TEXT:
        raise Refusal(
            _(
                "That would make {size} characters there, and {most} fit.",
                size=grouped(len(joined)),
                most=grouped(limits.TEXT),
            ),
            "to",
        )
    open_game.table.tell_all({words.key: "", to: joined})
    if to.removesuffix(VOICE) in _open_boxes(open_game):
        app.panel = {}


def throw_away(app: App, fields: Form) -> None:
    open_game = app.game
    words = _chosen(open_game, fields)
    open_game.table.tell(words.key, "")
    kept = {"game": open_game.slot, "key": words.key, "text": words.text}
    app.reply.notice = Notice(_("The words are thrown away."), _("Undo"), "take-back", kept)


def take_back(app: App, fields: Form) -> None:
    open_game, key = app.game, sent(fields, "key")
    if open_game.slot != sent(fields, "game") or key in open_game.table.told:
        raise Stale("Those words belong elsewhere now.")
    open_game.table.tell(key, sent(fields, "text"))


ACTIONS: dict[str, Action] = {"reuse": reuse, "throw-away": throw_away, "take-back": take_back}
