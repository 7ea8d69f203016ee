"""Actions on recordings and transcripts. assets/scripts/voice/voice.js sends them, and keeps the sound."""

from dataclasses import replace

from game.app.core.app import Action, App
from game.app.core.open_game import LastWords
from game.app.core.reply import Notice
from game.app.play import deleting
from game.app.story import reading
from game.language import _
from game.table import limits
from game.table.attachments import Recording
from game.table.fields import Form, cleaned, sent, whole_number
from game.table.refusal import Stale
from game.table.stretch import Stretch, cut
from game.table.words import Telling

X_CARD = "x-card"  # the name of its panel


def tell_page(app: App) -> None:
    """Adds the open game's recordings to the reply."""
    table = app.game.table
    app.reply.recordings = {key: it.recordings for key, it in table.told.tellings.items() if it.recordings}
    if app.reply.recordings:
        app.reply.tellers = tuple(dict.fromkeys(map(str, table.rules.tellers(table.state))))


def _named(app: App, form: Form) -> tuple[Telling, Recording]:
    if (found := app.game.table.told.holding(sent(form, "file"))) is None:
        raise Stale("That recording is gone.")
    return found


def begin(app: App, form: Form) -> bool:
    """Names a recording in the save before any sound is stored, and after any that its moment has."""
    table, moment = app.game.table, sent(form, "moment")
    recording = Recording(sent(form, "file"), teller=str(table.rules.teller(table.states, moment)))
    table.keep(table.told.at(moment).joined(Telling(moment, "", (recording,))))
    app.game.last_words = LastWords(table.told.at(moment), recording.file)
    return False


def end(app: App, form: Form) -> bool:
    telling, recording = _named(app, form)
    seconds = max(1, whole_number(sent(form, "seconds")) or 0)
    app.game.table.keep(telling.with_recording(replace(recording, seconds=seconds)))
    return False


def credit(app: App, form: Form) -> bool:
    telling, recording = _named(app, form)
    teller = cleaned(sent(form, "teller"))[: limits.NAME]
    app.game.table.keep(telling.with_recording(replace(recording, teller=teller)))
    return False


def names(app: App, form: Form) -> bool:
    """Gives the scribe this game's names, which it has never met."""
    book = reading.own_book(app.game)
    app.reply.payload = {"names": [str(book.title), *(it.name for it in book.subjects if it.named)]}
    return False


def transcribed(app: App, form: Form) -> bool:
    telling, recording = _named(app, form)
    if recording.transcript is not None or recording.held:
        raise Stale("That recording is not waiting for the scribe.")
    words = cleaned(sent(form, "text"))[: limits.TEXT]
    app.game.table.keep(telling.with_recording(replace(recording, transcript=words)))
    # A redraw would disturb whoever is typing. It is worth one where the words, or a name in them, show.
    if app.panel:
        return app.panel.get("name") == "story" and not app.panel.get("mend")
    return app.game.screen({}).follows_words


def keep_transcript(app: App, form: Form) -> None:
    """The transcript becomes the table's own words, after any that were typed."""
    telling, recording = _named(app, form)
    if not recording.transcript:
        raise Stale("That recording has no transcript.")
    text = " ".join(filter(None, (telling.text, recording.transcript)))
    stretch = Stretch(len(text) - len(recording.transcript), len(text))
    kept = replace(recording, transcript="", kept=(stretch,))
    app.game.table.keep(deleting.fitting(replace(telling.with_recording(kept), text=text)))
    app.game.last_words = None


def delete(app: App, form: Form) -> None:
    telling, recording = _named(app, form)
    gone = Telling(telling.key, "", (recording,))
    place = telling.recordings.index(recording)
    deleting.delete(app, gone, telling.without(recording.file), _("The recording is deleted."), place)


def held(app: App) -> list[Recording]:
    """The recordings that the X-card offers to discard, the latest last."""
    return [each for each in app.game.table.told.recordings() if each.held]


def hold(app: App, form: Form) -> bool:
    """Sent just before the X-card opens, for each recording that has only now stopped."""
    telling, recording = _named(app, form)
    app.game.table.keep(telling.with_recording(replace(recording, held=True)))
    app.panel = {"name": X_CARD}
    return False


def release(app: App) -> None:
    """The table has kept a held recording if the X-card is no longer open."""
    if app.panel.get("name") != X_CARD and held(app):
        table = app.game.table
        table.keep(*map(_released, table.told.tellings.values()))


def _released(telling: Telling) -> Telling:
    return replace(telling, recordings=tuple(replace(each, held=False) for each in telling.recordings))


def discard(app: App, form: Form) -> None:
    """Deletes a recording with no Undo, and with it any words of the scribe's that the table had kept."""
    open_game, (telling, recording) = app.game, _named(app, form)
    text = cut(recording.kept, telling.text)
    open_game.table.keep(telling.without(recording.file).with_text(text))
    open_game.last_words = None
    app.reply.notice = Notice(_("The recording is gone."))


ACTIONS: dict[str, Action] = {
    "begin-recording": begin,
    "end-recording": end,
    "credit-recording": credit,
    "hold-recording": hold,
    "delete-recording": delete,
    "discard-recording": discard,
    "names": names,
    "transcribed": transcribed,
    "keep-transcript": keep_transcript,
}
