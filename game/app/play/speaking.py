"""Recordings and their transcripts. A recording comes into the save as words do, along with any tap."""

from dataclasses import replace
from typing import Any

from game.app.core.app import Action, App
from game.app.core.open_game import OpenGame
from game.app.core.reply import Notice
from game.app.story import reading
from game.language import _, grouped
from game.table import limits
from game.table.fields import Form, cleaned, sent
from game.table.refusal import Refusal, Stale
from game.table.voices import HEARD, VOICE, voices_in


def voices(open_game: OpenGame) -> dict[str, Any]:
    """Each moment's recording and transcript, for the page."""
    told = open_game.table.told
    found = {key.removesuffix(VOICE): voice for key, voice in voices_in(told).items() if key.endswith(VOICE)}
    return {
        moment: [voice.file, voice.seconds, voice.scribed, voice.teller, told.get(moment + HEARD, "")]
        for moment, voice in found.items()
    }


def names(app: App, form: Form) -> bool:
    """For the scribe, which has never met them."""
    book = reading.own_book(app.game)
    app.reply.piece = {"names": [str(book.title), *(it.name for it in book.subjects if it.named)]}
    return False


def heard(app: App, form: Form) -> bool:
    table = app.game.table
    for key, voice in voices_in(table.told).items():
        if voice.file == sent(form, "file") and key.endswith(VOICE) and not voice.scribed:
            words = cleaned(sent(form, "text"))[: limits.TEXT]
            table.tell_all(
                {key: replace(voice, scribed=True).as_told(), key.removesuffix(VOICE) + HEARD: words}
            )
    # A redraw would disturb whoever is typing. The story shows the words, so it is worth one.
    return app.panel.get("name") == "story" and not app.panel.get("mend")


def accept(app: App, form: Form) -> None:
    """The transcript becomes the table's own words, after any that were typed."""
    told, moment = app.game.table.told, sent(form, "moment")
    if moment + HEARD not in told:
        raise Stale("There is no transcript there.")
    joined = " ".join(filter(None, (told.get(moment), told[moment + HEARD])))
    if len(joined) > limits.TEXT:
        raise Refusal(
            _(
                "That would make {size} characters there, and {most} fit.",
                size=grouped(len(joined)),
                most=grouped(limits.TEXT),
            )
        )
    app.game.table.tell_all({moment + HEARD: "", moment: joined})


def forget(app: App, form: Form) -> None:
    told, moment = app.game.table.told, sent(form, "moment")
    if moment + VOICE not in told:
        raise Stale("There is no recording there.")
    kept = {
        "game": app.game.slot,
        "moment": moment,
        "voice": told[moment + VOICE],
        "heard": told.get(moment + HEARD, ""),
    }
    app.game.table.tell_all({moment + VOICE: "", moment + HEARD: ""})
    app.reply.notice = Notice(_("The recording is deleted."), _("Undo"), "restore-voice", kept)


def restore(app: App, form: Form) -> None:
    open_game, moment = app.game, sent(form, "moment")
    if open_game.slot != sent(form, "game") or moment + VOICE in open_game.table.told:
        raise Stale("That recording belongs elsewhere now.")
    open_game.table.tell_all({moment + VOICE: sent(form, "voice"), moment + HEARD: sent(form, "heard")})


ACTIONS: dict[str, Action] = {
    "names": names,
    "heard": heard,
    "accept-heard": accept,
    "delete-voice": forget,
    "restore-voice": restore,
}
