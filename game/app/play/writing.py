"""Takes in what has been typed or ticked, which assets/scripts/page/typing.js sends along with any tap."""

import json
import re
from dataclasses import replace

from game.app.core.app import Action, App
from game.app.core.drafts import Context
from game.app.core.open_game import LastWords
from game.app.core.reply import Notice
from game.language import _, grouped
from game.table import limits
from game.table.codec import UNPRINTABLE
from game.table.fields import Form, cleaned, sent
from game.table.refusal import Full, Stale
from game.table.stretch import cut
from game.table.words import Telling, aside_key, moment_of

# Fields that the page adds to an action.
TYPED = "typed"  # JSON: the story's `words` by moment, other `forms`, their `long` fields, and those `closed`
SENT_FORM = "sent-form"  # the form that sent it, if one did


def context_of(app: App) -> Context:
    return Context.of(app.open_game.table, app.open_game.holder) if app.open_game else Context()


def take_typed(app: App, form: Form) -> Form:
    """Gives back the rest of the form."""
    typed = json.loads(sent(form, TYPED) or "{}")
    if "closed" in typed:
        app.drafts = app.drafts.closed(typed["closed"])
    for key, fields in typed.get("forms", {}).items():
        storable = {name: [UNPRINTABLE.sub("", each) for each in values] for name, values in fields.items()}
        app.drafts = app.drafts.filled_in(context_of(app), key, storable, typed.get("long", ()))
    if app.open_game and (words := typed.get("words")):
        _keep_words(app, {moment: cleaned(text) for moment, text in words.items()})
    return {name: values for name, values in form.items() if name not in (TYPED, SENT_FORM)}


def _keep_words(app: App, boxes: dict[str, str]) -> None:
    table = app.game.table
    changed = [LastWords(table.told.at(key)) for key in boxes if boxes[key] != table.told.get(key, "")]
    overflow = {
        aside_key(moment, f"{table.next_number}-{at}"): text[at : at + limits.TEXT]
        for moment, text in boxes.items()
        for at in range(limits.TEXT, len(text), limits.TEXT)
    }
    try:
        table.tell_all(overflow | {moment: text[: limits.TEXT] for moment, text in boxes.items()})
    except Full:
        warn_of_size(app, again=True)
        return
    app.reply.words_kept = True
    if changed:
        app.game.last_words = changed[-1]
    if overflow:
        app.reply.notice = Notice(
            _(
                "A box holds {most} characters. The rest is set aside, under the story.",
                most=grouped(limits.TEXT),
            )
        )


def warn_of_size(app: App, again: bool = False) -> None:
    open_game = app.open_game
    if open_game is None or open_game.table.fullness < limits.NEARLY_FULL or (open_game.warned and not again):
        return
    open_game.warned = True
    app.reply.notice = Notice(
        _("This game’s save has room for play alone.")
        if open_game.table.fullness >= limits.FULL
        else _("This game’s save is three quarters full.")
    )


def keep_typed(app: App, form: Form) -> bool:
    """Sent when a box of the story is left. It does not redraw, which would cut short the tap that left."""
    return False


def undo_words(app: App, form: Form) -> None:
    """Takes back a player's last words, typed or spoken, and sets them aside."""
    open_game, table = app.game, app.game.table
    if (last := open_game.last_words) is None:
        raise Stale("There are no words to take back.")
    now, aside = table.told.at(last.key), aside_key(moment_of(last.key), table.next_number)
    if last.file:
        taken = tuple(each for each in now.recordings if each.file == last.file)
        table.keep(now.without(last.file), Telling(aside, "", taken))
    else:
        kept = {each.file: each.kept for each in last.before.recordings}
        recordings = tuple(replace(each, kept=kept.get(each.file, ())) for each in now.recordings)
        restored = replace(now, text=last.before.text, recordings=recordings)
        table.keep(restored, Telling(aside, _added(_typed(last.before), _typed(now))))
    open_game.last_words = None


def _typed(telling: Telling) -> str:
    """Its text without the kept transcripts, which must be nowhere that Discard does not reach."""
    return cut((stretch for each in telling.recordings for stretch in each.kept), telling.text)


def _added(before: str, after: str) -> str:
    """What is left of `after` without the words that both texts begin and end with."""
    old, new = (re.split(r"(\s+)", text) for text in (before, after))
    for end in (0, -1):
        while old and new and old[end] == new[end]:
            del old[end], new[end]
    return "".join(new).strip()


ACTIONS: dict[str, Action] = {"keep-typed": keep_typed, "undo-words": undo_words}
