"""Takes the players' words into the save. What is in a box of the story comes along with any tap."""

from game.app.core.app import Action, App
from game.app.core.reply import Notice
from game.app.saves.shelf import title_of
from game.language import _, grouped
from game.table import limits
from game.table.fields import Form, Text, cleaned, sent
from game.table.lightening import lightened
from game.table.refusal import Full
from game.table.words import TITLE, aside_key

WORDS = "words:"  # starts a field's name, and the moment follows: see assets/scripts/page/words.js


def keep_words(app: App, form: Form) -> Form:
    """Gives back the rest of the form."""
    boxes = {name.removeprefix(WORDS): cleaned(sent(form, name)) for name in form if name.startswith(WORDS)}
    if boxes and app.open_game:
        parts = {key: part for moment, text in boxes.items() for key, part in _in_parts(moment, text).items()}
        try:
            app.open_game.table.tell_all(parts)
        except Full:
            warn_of_size(app, again=True)
        else:
            app.reply.words_kept = True
            if len(parts) > len(boxes):
                app.reply.notice = Notice(
                    _(
                        "A box holds {most} characters. The rest is set aside, under the story.",
                        most=grouped(limits.TEXT),
                    )
                )
    return {name: values for name, values in form.items() if not name.startswith(WORDS)}


def _in_parts(moment: str, text: str) -> dict[str, str]:
    rest = range(limits.TEXT, len(text), limits.TEXT)
    overflow = {aside_key(moment, f"from-{at}"): text[at : at + limits.TEXT] for at in rest}
    return {**overflow, moment: text[: limits.TEXT]}


def warn_of_size(app: App, again: bool = False) -> None:
    open_game = app.open_game
    if open_game is None or open_game.table.fullness < limits.NEARLY_FULL or (open_game.warned and not again):
        return
    open_game.warned = True
    state = (
        _("This game’s save has room for play alone.")
        if open_game.table.fullness >= limits.FULL
        else _("This game’s save is three quarters full.")
    )
    advice = _("A lighter copy keeps every word, but not its earlier drafts.")
    app.reply.notice = Notice(
        f"{state} {advice}",
        _("Go on in a lighter copy"),
        "lighten",
    )


def lighten(app: App, form: Form) -> None:
    copy = app.shelf.copy_of(lightened(app.game.table))
    copy.tell(TITLE, _("{title} (lighter)", title=title_of(copy))[-limits.NAME :])
    app.open(app.shelf.add(copy), copy).warned = True
    share = f"{copy.fullness:.0%}"
    app.reply.notice = Notice(
        _("This copy’s save is {share} full. The original is still on the shelf.", share=share)
    )


def tell(app: App, form: Form) -> bool:
    app.game.table.tell(sent(form, "key"), Text("text", _("Your words"), long=True).read(form))
    # Leaving the field is often the first half of a tap, which a redraw would cut short.
    return False


def undo_telling(app: App, form: Form) -> None:
    app.game.table.undo_telling()


ACTIONS: dict[str, Action] = {"tell": tell, "undo-telling": undo_telling, "lighten": lighten}
