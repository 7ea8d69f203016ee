"""The last five minutes of any game: its history played back, each player's favourite moment, and the poster.

What draws them is imported when it is first shown, since no game's start needs it.
"""

from htpy import Element, Node, bdi, button, div, h3, li, small, span, strong, ul

from game.app.core.app import Action, App, Panel
from game.app.story import reading
from game.chronicle.book import Book, Entry
from game.chronicle.choices import favourite_key
from game.chronicle.highlights import favourites, line_of
from game.language import _
from game.table.fields import Form, sent, whole_number
from game.table.refusal import Stale
from game.widgets.controls import does, opens
from game.widgets.icon import icon
from game.widgets.modal import modal


def _playback(app: App) -> Node:
    from game.chronicle.playback import playback

    book = reading.own_book(app.game)
    skip = button(opens("poster"), data_skip=True)[_("Skip to the poster"), icon("i-chevron-right")]
    return modal(book.title, playback(book), skip, class_="playing-back night")


def _favourite(number: int, player: str, entry: Entry | None) -> Element:
    line = (line_of(entry) or entry.date) if entry else _("Pick a moment")
    return button(
        opens("favourite", player=number), id=f"favourite-{number}", class_={"picked": bool(entry)}
    )[icon("i-star"), span[strong[bdi[player]], " ", small(dir="auto")[line]]]


def _poster(app: App) -> Node:
    from game.chronicle.poster.layout import in_page

    book = reading.own_book(app.game)
    picks = [_favourite(n, *each) for n, each in enumerate(favourites(book))] if any(book.entries()) else []
    return modal(
        _("The poster"),
        div(".poster-mount")[in_page(book)],
        div(".poster-tools")[
            button(".primary", does("export-book", format="poster"), data_book="poster")[
                icon("i-share"), _("Share the poster")
            ],
            bool(picks) and [h3[_("Favourite moments")], div(".favourites")[picks]],
            div(".actions")[
                button(opens("story"))[icon("i-book-open"), _("Read the chronicle")],
                button(".quiet", opens("playback"))[icon("i-play"), _("Play the history")],
            ],
        ],
        wide=True,
        class_="showing-poster",
    )


def _player(book: Book, given: str) -> int | None:
    number = whole_number(given)
    return number if number is not None and 0 <= number < len(book.players) else None


def _moment(entry: Entry) -> str:
    """Until a turn has words, the table knows it by the title of its card."""
    line = line_of(entry)
    is_wordless = not any(words.said for words in (entry.headline, *entry.passages))
    has_card_title = entry.prompt and entry.title and entry.abridgement.title == "" and not entry.cards
    return f"{entry.title} · {line}" if is_wordless and has_card_title else line


def _picking(app: App) -> Node:
    book = reading.own_book(app.game)
    if (player := _player(book, app.panel.get("player", ""))) is None:
        return None
    name, picked = favourites(book)[player]
    moments = (
        li[
            button(
                does("pick-favourite", player=player, entry=entry.key),
                aria_current="true" if entry is picked else None,
            )[strong[entry.date], " ", span(dir="auto")[_moment(entry)]]
        ]
        for entry in book.entries()
    )
    return modal(
        _("{player}, which moment was your favourite?", player=name),
        div(".actions")[
            button(".quiet", opens("poster"))[icon("i-chevron-left"), _("The poster")],
            picked is not None
            and button(".quiet", does("pick-favourite", player=player, entry=""))[_("No favourite")],
        ],
        ul(".moments")[moments],
    )


def pick_favourite(app: App, form: Form) -> None:
    """A blank entry takes the player's pick away."""
    book, key = reading.own_book(app.game), sent(form, "entry")
    player = _player(book, sent(form, "player"))
    if player is None or (key and all(entry.key != key for entry in book.entries())):
        raise Stale("That moment is not in the story.")
    app.game.table.tell(favourite_key(player), key)
    app.panel = {"name": "poster"}


ACTIONS: dict[str, Action] = {"pick-favourite": pick_favourite}
PANELS: dict[str, Panel] = {"playback": _playback, "poster": _poster, "favourite": _picking}
