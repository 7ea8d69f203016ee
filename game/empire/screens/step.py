"""What a step's screen is made from, and the controls that most steps share."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import htpy as h

from game.box.screen import Look
from game.empire.asks.kinds import StepKind
from game.empire.looking_back.recall import Memory
from game.empire.model.state import State
from game.empire.screens.glance import ICONS
from game.empire.screens.hints import hint_for
from game.empire.view import View
from game.language import _
from game.table.asks import Ask
from game.table.fields import Choice, Number, Option, Text
from game.widgets.controls import does
from game.widgets.desk import ScrollingForm
from game.widgets.dice import die
from game.widgets.forms import ask_form, control, go, say_or_write, text_field
from game.widgets.icon import icon
from game.widgets.voice import voice


@dataclass(frozen=True, slots=True)
class StepContext:
    """Everything that a step's screen is made from."""

    view: View
    look: Look
    ask: Ask
    memories: list[Memory]  # what the prompt looks back on

    @property
    def state(self) -> State:
        return self.view.state

    @property
    def alone(self) -> bool:
        return len(self.state.seats) == 1

    def hint(self, step: str, with_example: bool = True) -> h.Element:
        return hint_for(step, self.state, with_example)

    def form(self, *content: h.Node, then: h.Node, narrated: bool = True) -> ScrollingForm:
        """Makes the step's form, with its box for words. `then` is the buttons that send it."""
        return ScrollingForm([content, self._writing(narrated)], then)

    def telling(self, *content: h.Node, then: h.Node, folded: h.Node = None, fold: str = "") -> ScrollingForm:
        """Makes the form of a step that is told aloud. The microphone stands beside the way on.

        One fold, headed `fold`, holds the box for words and whatever else is `folded`.
        """
        story = self.ask.boxes[0]
        if self.alone:
            more = bool(fold) and h.details(".fold", open=self._has_words(after=1))[h.summary[fold], folded]
            return ScrollingForm([self._writing(narrated=True), more, content], then)
        writing = h.details(".fold.writing", open=self._has_words())[
            h.summary[icon("i-feather"), fold or _("Or write it down")],
            text_field(story, spoken=False),
            folded,
        ]
        return ScrollingForm([writing, content], [voice(story.moment), then])

    def _has_words(self, after: int = 0) -> bool:
        return any(box.value for box in self.ask.boxes[after:])

    def choosing(self, answers: h.Node, *content: h.Node) -> h.Element:
        """Makes the form of a step that one tap answers. The answers come before the box for words."""
        return ask_form(self.ask, content, h.div(".onward")[answers], self._writing(narrated=False))

    def _writing(self, narrated: bool) -> h.Node:
        """A solo player's journal is always open. A table's box is folded, and only on a narrated step."""
        story = self.ask.boxes[0]
        if self.alone:
            return h.div(".journal")[text_field(replace(story, label=_("Your journal")))]
        return (narrated or bool(story.value)) and say_or_write(story)

    def controls(self, *names: str) -> list[h.Node]:
        """The controls for the named fields that the ask has. Numbers are shown as dice."""
        fields = {field.name: field for field in self.ask.fields}
        found = (fields[name] for name in names if name in fields)
        return [dice(field) if isinstance(field, Number) else control(field) for field in found]

    def name(self) -> h.Element:
        """The box for a name, with its suggestions a tap away."""
        field = self.ask.field("name")
        assert isinstance(field, Text)
        return text_field(field, on_request=True)

    def choice(self, name: str) -> Choice:
        field = self.ask.field(name)
        assert isinstance(field, Choice)
        return field

    def stats(self, later: Mapping[str, str] | None = None) -> h.Element:
        """A button for each stat. `later` adds, by stat, what will happen to it after the choice."""

        def stat(option: Option) -> h.Element:
            detail = h.small[option.detail, later and later[option.value]]
            words = h.span(".words")[h.strong[option.label], detail]
            return go(self.ask, [icon(ICONS[option.value]), words], "option", stat=option.value)

        field = self.choice("stat")
        return h.fieldset(".field")[h.legend[field.label], h.div(".which-stat")[map(stat, field.options)]]

    def go(self, words: str) -> h.Element:
        return go(self.ask, words)


def likely(answers: h.Node, change: str) -> h.Element:
    """Shows the ticked answer, and folds the others away behind `change`."""
    return h.div(".likely")[answers, h.details(".fold")[h.summary[change]]]


def going_on(*kinds: StepKind) -> h.Node:
    """Has the tap that sends this form also answer these asks, where they come next and leave no choice."""
    return h.input(type="hidden", name="then", value=" ".join(kinds))


def dice(field: Number) -> h.Element:
    def face(n: int) -> h.Element:
        tick = h.input(type="radio", name=field.name, value=n, checked=n == field.default, aria_label=str(n))
        return h.label(".option")[tick, h.span(aria_hidden="true")[die(n) if n else "0"]]

    return h.fieldset(".field")[h.legend[field.label], h.div(".pips.dice")[map(face, range(field.low, 7))]]


def dice_taps(ask: Ask, name: str, label: str, **answers: str | int) -> h.Element:
    """Six dice, each of which answers an optional ask at once."""
    return h.div(".pips.dice", role="group", aria_label=label)[
        (
            h.button(".option", answering(ask, **answers, **{name: n}), aria_label=str(n))[die(n)]
            for n in range(1, 7)
        )
    ]


def answering(ask: Ask, /, **answers: str | int) -> dict[str, h.Attribute]:
    return does("move", ask=ask.id, **answers)


def optional_form(ask: Ask, *content: h.Node, **answers: str | int) -> h.Element:
    """Makes the form of an ask that serves many pieces. `answers` say which, and keep drafts apart."""
    fixed = {"ask": ask.id, **answers}
    return h.form(".ask", data_do="move", data_draft=ask.key, autocomplete="off")[
        (h.input(type="hidden", name=name, value=str(value)) for name, value in fixed.items()), content
    ]
