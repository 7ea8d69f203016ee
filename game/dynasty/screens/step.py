"""What every step's screen is made of: whose move it is, a heading, a note and the way on."""

from dataclasses import dataclass

from htpy import Element, Node, bdi, details, div, h1, p, section, span, summary

from game.chronicle.book import words_at
from game.chronicle.pages import hear_button
from game.dynasty.model.court import Court
from game.dynasty.model.house import House
from game.dynasty.screens.heraldry import crest, in_words
from game.dynasty.view import View
from game.language import _, filled, ngettext
from game.table.asks import Ask
from game.table.fields import Choice, Text
from game.widgets.forms import ask_form, go, text_field
from game.widgets.icon import icon
from game.widgets.voice import voice

_CUES = {"stakes": "flip", "fallen": "fall", "proclaim": "crown"}  # see assets/scripts/stage/sounds.js
_AFTER_A_CURTAIN = ("begin", "flip", "court")


@dataclass(frozen=True, slots=True)
class StepScreen:
    """One step, as it is shown and as it is read out."""

    title: Node
    said: str  # public, even on a private screen
    content: Node
    whose: House | None = None  # None: the whole table's
    grand: bool = False  # a ceremony, which takes the middle of the stage
    speaker: str = ""  # who has the floor, on a step that is the whole table's


def dice(number: int) -> str:
    return ngettext("{count} die", "{count} dice", number)


def points(number: int) -> str:
    return ngettext("{count} point", "{count} points", number)


def successes(number: int) -> str:
    return ngettext("{count} success", "{count} successes", number)


def dice_for(house: House, number: int) -> str:
    return in_words(
        ngettext("{count} die for {dynasty}.", "{count} dice for {dynasty}.", number), dynasty=house
    )


def speaker_name(court: Court, house: House) -> str:
    """The name of the person who speaks for a seat."""
    return court.speaker(house).player


def played_by(house: House) -> str:
    """What a seat is called on every screen. A rival that took over from a person drops their name."""
    return _("Rival") if house.rival and not house.rival_number else house.player


def _banner(court: Court, house: House | None, private: bool) -> Node:
    if house is None:
        return (
            not court.alone
            and p(".banner.everyone")[
                icon("i-users"),
                span(".who")[_("Everyone")],
                court.stage in _AFTER_A_CURTAIN and span(".of")[_("Lay the tablet flat")],
            ]
        )
    if house.rival:
        who: Node = filled(
            _("{player} speaks for {rival}"),
            player=bdi[speaker_name(court, house)],
            rival=bdi[played_by(house)],
        )
    else:
        who = bdi[house.player] if private else filled(_("{player}’s turn"), player=bdi[house.player])
    return p(".banner", data_seat=house.seat)[
        bool(house.dynasty.name) and crest(house),
        span(".who")[who],
        bdi(".of")[house.dynasty.name],
        private and not court.alone and span(".private")[icon("i-eye-off"), _("For your eyes only")],
    ]


def stage(court: Court, name: str, step: StepScreen, private: bool = False, above: Node = None) -> Element:
    """Lays out one step. Its id changes with every step, so that its animation plays once."""
    seat = step.whose.seat if step.whose else None
    counts = (seat, court.round, len(court.conflicts), court.empire.questions_asked, court.showdown_rolls)

    return section(
        id="-".join(map(str, (name, *counts))),
        class_=["stage", f"at-{name}", {"grand": step.grand}],
        data_seat=seat,
        data_cue=_CUES.get(name),
        aria_labelledby="step",
    )[
        above,
        _banner(court, step.whose, private),
        h1("#step", tabindex="-1", data_focus=True)[step.title],
        step.content,
    ]


def choice_of(ask: Ask, name: str) -> Choice:
    field = ask.field(name)
    assert isinstance(field, Choice)
    return field


def written(ask: Ask, name: str, on_request: bool = True) -> Element:
    field = ask.field(name)
    assert isinstance(field, Text)
    return text_field(field, on_request)


def fold(symbol: str, words: str, *content: Node) -> Element:
    """A button in a step's last row, which opens above that row."""
    return details(".drawer")[summary[icon(symbol), span[words]], div[content]]


def _box(ask: Ask) -> Text | None:
    return next((field for field in ask.fields if isinstance(field, Text) and field.moment), None)


def microphone(ask: Ask) -> Node:
    box = _box(ask)
    return voice(box.moment) if box else None


def note(ask: Ask) -> Node:
    """The box for the words that `microphone` records."""
    box = _box(ask)
    return text_field(box, spoken=False) if box else None


def writing(*boxes: Node) -> Element:
    return fold("i-feather", _("Write it"), boxes)


def onward(ask: Ask, words: Node, *tools: Node, above: Node = None) -> Element:
    """The step's last row: its one microphone, any tools, and the button that moves play on."""
    return ask_form(ask, above, div(".actions")[microphone(ask), tools, go(ask, words)], class_="onward")


def speaking(ask: Ask, words: Node, *tools: Node) -> Element:
    """The last row with the ask's box open, since the book and later scenes quote it."""
    return onward(ask, words, *tools, above=note(ask))


def quoted(view: View, moment: str) -> Node:
    words = told_at(view, moment)
    return words and p(".told", dir="auto")[words]


def told_at(view: View, moment: str) -> Node:
    """The words as typed or written down, or else a way to hear them."""
    passage = words_at(view.told, moment, "")
    return passage.said or [hear_button(each) for each in passage.recordings]


def prompt(*words: Node) -> Element:
    """What is being answered, in type for the far side of the table. A screen has one at most."""
    return p(".prompt", data_prompt=True)[words]


def cue(*words: Node) -> Element:
    """A smaller direction. Unlike a hint, it is never turned off."""
    return p(".cue")[words]
