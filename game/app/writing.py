"""Takes the players' words into the save. What is in a box of the story comes along with any tap."""

from game.app.reply import Notice
from game.app.shelf import title_of
from game.app.tablet import Action, Tablet
from game.table import limits
from game.table.fields import Form, Text, cleaned, sent
from game.table.lightening import lightened
from game.table.refusal import Full
from game.table.words import TITLE, aside_key

WORDS = "words:"  # starts a field's name, and the moment follows: see assets/scripts/page/words.js


def keep_words(tablet: Tablet, form: Form) -> Form:
    """Gives back the rest of the form."""
    boxes = {name.removeprefix(WORDS): cleaned(sent(form, name)) for name in form if name.startswith(WORDS)}
    if boxes and tablet.sitting:
        parts = {key: part for moment, text in boxes.items() for key, part in _in_parts(moment, text).items()}
        try:
            tablet.sitting.table.tell_all(parts)
        except Full:
            warn_of_size(tablet, again=True)
        else:
            tablet.reply.words_kept = True
            if len(parts) > len(boxes):
                tablet.reply.notice = Notice(
                    f"A box holds {limits.TEXT:,} characters. The rest is set aside, under the story."
                )
    return {name: values for name, values in form.items() if not name.startswith(WORDS)}


def _in_parts(moment: str, text: str) -> dict[str, str]:
    rest = range(limits.TEXT, len(text), limits.TEXT)
    overflow = {aside_key(moment, f"from-{at}"): text[at : at + limits.TEXT] for at in rest}
    return {**overflow, moment: text[: limits.TEXT]}


def warn_of_size(tablet: Tablet, again: bool = False) -> None:
    sitting = tablet.sitting
    if sitting is None or sitting.table.fullness < limits.NEARLY_FULL or (sitting.warned and not again):
        return
    sitting.warned = True
    state = "has room for play alone" if sitting.table.fullness >= limits.FULL else "is three quarters full"
    tablet.reply.notice = Notice(
        f"This game’s save {state}. A lighter copy keeps every word, but not its earlier drafts.",
        "Go on in a lighter copy",
        "lighten",
    )


def lighten(tablet: Tablet, form: Form) -> None:
    copy = tablet.shelf.copy_of(lightened(tablet.game.table))
    copy.tell(TITLE, f"{title_of(copy)} (lighter)"[-limits.NAME :])
    tablet.sit(tablet.shelf.add(copy), copy).warned = True
    tablet.reply.notice = Notice(
        f"This copy’s save is {copy.fullness:.0%} full. The original is still on the shelf."
    )


def tell(tablet: Tablet, form: Form) -> bool:
    tablet.game.table.tell(sent(form, "key"), Text("text", "Your words", long=True).read(form))
    # Leaving the field is often the first half of a tap, which a redraw would cut short.
    return False


def undo_telling(tablet: Tablet, form: Form) -> None:
    tablet.game.table.undo_telling()


ACTIONS: dict[str, Action] = {"tell": tell, "undo-telling": undo_telling, "lighten": lighten}
