"""Lets a player remove a link that Regnal made in the table's words, and put it back."""

from htpy import Node, bdi, button, div, p

from game.app.core.app import Action, App
from game.app.story import reading
from game.chronicle.book import Book, Link
from game.chronicle.choices import unlinked_key
from game.language import _
from game.table.fields import Form, sent
from game.table.refusal import Stale
from game.widgets.controls import does
from game.widgets.forms import element_id
from game.widgets.icon import icon


def switches(game: str, links: tuple[Link, ...]) -> Node:
    """A button for each link, which is pressed while the link stands."""
    buttons = (
        button(
            does("set-link", game=game, words=link.words, subject=link.subject, linked=int(link.removed)),
            id=element_id("link", f"{link.words}/{link.subject}"),
            aria_pressed="false" if link.removed else "true",
        )[icon("i-unlink" if link.removed else "i-link"), bdi[link.name]]
        for link in links
    )
    return (
        bool(links)
        and div(".link-switches")[
            p(".small-print")[_("These words link to the names below. Tap one that is wrong to remove it.")],
            div(".actions")[buttons],
        ]
    )


def _every_link(book: Book) -> list[Link]:
    described = (link for life in book.lives for link in life.links)
    return [*(link for entry in book.entries() for link in entry.links), *described]


def set_link(app: App, form: Form) -> None:
    table, book = app.game.table, reading.own_book(app.game)
    place = {name: sent(form, name) for name in ("game", "words", "subject")}
    found = (it for it in _every_link(book) if (it.words, it.subject) == (place["words"], place["subject"]))
    if (link := next(found, None)) is None or place["game"] != table.header.id:
        raise Stale("Those words no longer name that.")
    removed = [key for key in book.choices.unlinked(link.words) if key != link.subject]
    if sent(form, "linked") != "1":
        removed.append(link.subject)
    table.tell(unlinked_key(link.words), "\n".join(removed))


ACTIONS: dict[str, Action] = {"set-link": set_link}
