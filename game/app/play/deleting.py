"""Deletes words at once. Their Undo is kept in memory alone, so they are in no store and no export."""

from dataclasses import replace

from game.app.core.app import Action, App
from game.app.core.reply import Notice
from game.language import _, grouped
from game.table import limits
from game.table.fields import Form, sent, whole_number
from game.table.refusal import Refusal, Stale
from game.table.words import Telling


def delete(app: App, gone: Telling, left: Telling, news: str, place: int = 0) -> None:
    """`gone` and `left` are the two parts of one telling. `gone` came after `place` of its attachments."""
    open_game = app.game
    token = str(open_game.table.next_number)
    text = open_game.table.told.at(gone.key).text
    open_game.table.keep(left)
    open_game.deleted[token], open_game.last_words = (gone, text), None
    fields = {"game": open_game.slot, "token": token, "place": str(place)}
    app.reply.notice = Notice(news, _("Undo"), "undelete", fields)


def undelete(app: App, form: Form) -> None:
    open_game, token = app.game, sent(form, "token")
    if open_game.slot != sent(form, "game") or token not in open_game.deleted:
        raise Stale("Those words are gone.")
    (gone, text), place = open_game.deleted[token], whole_number(sent(form, "place")) or 0
    left = open_game.table.told.at(gone.key)
    joined = left.joined(gone)
    # A recording that went alone finds its kept transcript again in the text as that is now.
    placed = joined if gone.text else replace(gone, text=text).with_text(left.text)
    back = tuple(each for each in placed.recordings if each not in left.recordings)
    recordings = left.recordings[:place] + back + left.recordings[place:]
    photos = sorted(left.photos[:place] + gone.photos + left.photos[place:], key=lambda photo: photo.year)
    open_game.table.keep(fitting(replace(joined, recordings=recordings, photos=tuple(photos))))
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
