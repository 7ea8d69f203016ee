"""Forms as they were filled in, and the rules for when each comes back.

- The form of an ask that play waits for comes back within the same `Rules.moment`, whatever was undone
  or tried in between.
- Once sent, it comes back only when the step that it made is undone.
- Any other form is an edit. It is forgotten once accepted. If closed unsent, only its long text is kept.
- A field does not come back if what it stood for has been changed since by other means.
- A form filled in behind a curtain comes back only behind the same one, and is never stored.
"""

import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from game.table.asks import Ask
from game.table.codec import Between, Malformed, decode, encode
from game.table.fields import Text
from game.table.records import written
from game.table.table import AnyTable

MOST = 60  # forms are remembered in one game
_AnyText = Annotated[str, Between(0, 10**8)]
Fields = Mapping[str, Iterable[str]]


@dataclass(frozen=True, slots=True)
class Filled:
    """One field of a form."""

    name: str
    values: tuple[_AnyText, ...]
    long: bool = False
    over: str = ""  # the saved text that the field showed before it was typed in


@dataclass(frozen=True, slots=True)
class Draft:
    form: str  # its ask's key, then a bar before each of its hidden values
    fields: tuple[Filled, ...]
    moment: str | None = None  # None for an edit
    sent: int = 0  # the number of the step that it made, if it was sent
    seat: int | None = None  # whose curtain it was behind

    @property
    def ask(self) -> str:
        return self.form.partition("|")[0]


@dataclass(frozen=True, slots=True)
class Context:
    """What the rules for drafts need to know of the tablet. The defaults are Home's."""

    moment: str = ""
    asks: tuple[Ask, ...] = ()
    steps: Collection[int] = ()  # the numbers of those in force
    holder: int | None = None

    @classmethod
    def of(cls, table: AnyTable, holder: int | None) -> "Context":
        steps = {step.number for step in table.play.steps}
        return cls(table.rules.moment(table.state), table.asks, steps, holder)

    def waits_for(self, ask_key: str) -> bool:
        return any(ask.key == ask_key and not ask.optional for ask in self.asks)

    def saved_text(self, ask_key: str, name: str) -> str:
        fields = (field for ask in self.asks if ask.key == ask_key for field in ask.fields)
        return next((field.value for field in fields if field.name == name and isinstance(field, Text)), "")

    def admits(self, draft: Draft) -> bool:
        here = draft.moment in (None, self.moment) and draft.seat in (None, self.holder)
        return here and draft.sent not in self.steps


@dataclass(frozen=True, slots=True)
class Drafts:
    all: tuple[Draft, ...] = ()  # the earliest first

    @classmethod
    def read(cls, note: str) -> "Drafts":
        """A note that cannot be read holds none."""
        try:
            drafts: Drafts = decode(cls, json.loads(note))
        except (Malformed, ValueError):
            return cls()
        return drafts

    def as_note(self) -> str:
        public = tuple(draft for draft in self.all if draft.seat is None)
        return written(encode(Drafts, Drafts(public))) if public else ""

    def shown(self, context: Context) -> dict[str, dict[str, tuple[str, ...]]]:
        """What to fill in now, by form and then by field."""
        return {
            form: {f.name: f.values for f in draft.fields if f.over == context.saved_text(draft.ask, f.name)}
            for form, draft in self._current(context).items()
        }

    def filled_in(self, context: Context, form: str, fields: Fields, long: Collection[str] = ()) -> "Drafts":
        old = self._current(context).get(form)
        draft = old or Draft(form, ())
        new = tuple(
            Filled(name, tuple(values), name in long, context.saved_text(draft.ask, name))
            for name, values in fields.items()
        )
        draft = Draft(
            form,
            tuple(field for field in draft.fields if field.name not in fields) + new,
            context.moment if context.waits_for(draft.ask) else None,
            seat=context.holder,
        )
        drafts = tuple(draft if each is old else each for each in self.all) if old else (*self.all, draft)
        return Drafts(drafts[-MOST:])

    def answered(self, before: Context, ask_key: str, step: int) -> "Drafts":
        """After the move that made `step`."""
        sent = [draft for draft in self._current(before).values() if draft.ask == ask_key]
        return Drafts(tuple(replace(each, sent=step) if _among(each, sent) else each for each in self.all))

    def accepted(self, form: str) -> "Drafts":
        return Drafts(tuple(each for each in self.all if each.form != form or each.moment is not None))

    def closed(self, forms: Collection[str]) -> "Drafts":
        def trimmed(draft: Draft) -> Draft:
            if draft.form not in forms or draft.moment is not None:
                return draft
            return replace(draft, fields=tuple(f for f in draft.fields if f.long and any(f.values)))

        return Drafts(tuple(draft for draft in map(trimmed, self.all) if draft.fields))

    def _current(self, context: Context) -> dict[str, Draft]:
        """The earliest form of each name that is not in force. One ask can be answered several times."""
        return {draft.form: draft for draft in reversed(self.all) if context.admits(draft)}


def _among(draft: Draft, drafts: Iterable[Draft]) -> bool:
    return any(each is draft for each in drafts)
