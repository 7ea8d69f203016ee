"""Deletes words at once. Their Undo is kept in memory alone, so they are in no store and no export."""

from game.app.core.app import Action, App
from game.app.core.reply import Notice
from game.language import _, grouped
from game.table import limits
from game.table.fields import Form, sent
from game.table.refusal import Refusal, Stale
from game.table.words import Telling


def delete(app: App, gone: Telling, left: Telling, news: str) -> None:
    """`gone` and `left` are the two parts of one telling."""
    open_game = app.game
    token = str(open_game.table.next_number)
    open_game.table.keep(left)
    open_game.deleted[token], open_game.last_words = gone, None
    app.reply.notice = Notice(news, _("Undo"), "undelete", {"game": open_game.slot, "token": token})


def undelete(app: App, form: Form) -> None:
    open_game, token = app.game, sent(form, "token")
    if open_game.slot != sent(form, "game") or token not in open_game.deleted:
        raise Stale("Those words are gone.")
    gone = open_game.deleted[token]
    open_game.table.keep(fitting(open_game.table.told.at(gone.key).joined(gone)))
    del open_game.deleted[token]


def fitting(telling: Telling, field: str = "") -> Telling:
    """Refuses a telling whose text has been joined past what a box holds."""
    if len(telling.text) > limits.TEXT:
        raise Refusal(
            _(
                "That would make {size} characters there, and {most} fit.",
                size=grouped(len(telling.text)),
                most=grouped(limits.TEXT),
            ),
            field,
        )
    return telling


ACTIONS: dict[str, Action] = {"undelete": undelete}
