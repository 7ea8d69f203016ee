"""What every step's screen is made of: whose move it is, a heading, a note and the way on."""

from dataclasses import dataclass

from htpy import Element, Node, bdi, details, div, h1, p, section, span, summary

from game.chronicle.book import words_at
from game.chronicle.pages import hear_button
from game.dynasty.model.court import Court
from game.dynasty.model.house import House
from game.dynasty.screens.heraldry import crest
from game.dynasty.view import View
from game.language import _, filled, ngettext
from game.table.asks import Ask
from game.table.fields import Choice, Text
from game.widgets.forms import ask_form, go, text_field
from game.widgets.icon import icon
from game.widgets.voice import voice as microphone

_CUES = {"stakes": "flip", "fallen": "fall", "proclaim": "crown"}  # see assets/scripts/stage/sounds.js


@dataclass(frozen=True, slots=True)
class StepScreen:
    """One step, as it is shown and as it is read out."""

    title: Node
    said: str  # public, even on a private screen
    content: Node
    whose: House | None = None  # None: the whole table's
    grand: bool = False  # a ceremony, which takes the middle of the stage


def dice(number: int) -> str:
    return ngettext("{count} die", "{count} dice", number)


def points(number: int) -> str:
    return ngettext("{count} point", "{count} points", number)


def successes(number: int) -> str:
    return ngettext("{count} success", "{count} successes", number)


def dice_for(house: House, number: int) -> str:
    return ngettext("{count} die for {dynasty}.", "{count} dice for {dynasty}.", number, dynasty=house.name)


def speaker_name(court: Court, house: House) -> str:
    """The name of the person who speaks for a seat."""
    return court.speaker(house).player


def _banner(court: Court, house: House | None, private: bool) -> Node:
    if house is None:
        return (
            not court.alone
            and p(".banner.everyone")[
                icon("i-users"), span(".who")[_("Everyone")], span(".of")[_("Lay the tablet flat")]
            ]
        )
    if house.rival:
        who: Node = filled(_("A rival, voiced by {player}"), player=bdi[speaker_name(court, house)])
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
        data_passing=True,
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


def note(ask: Ask, name: str = "words", folded: bool = False) -> Node:
    """A folded box for a note, with the microphone beside it. With `folded`, the microphone is inside."""
    box = ask.field(name)
    assert isinstance(box, Text)
    fold = details(".note")[summary[icon("i-pen-line"), _("Add a note")], text_field(box, spoken=folded)]
    return fold if folded else [microphone(box.moment), fold]


def onward(ask: Ask, words: Node, *others: Node, folds: Node = None) -> Element:
    """The button that moves play on, with a folded note if the ask takes one."""
    noted = any(field.name == "words" for field in ask.fields)
    return ask_form(ask, div(".actions")[go(ask, words), others, noted and note(ask), folds], class_="onward")


def speaking(ask: Ask, words: Node) -> Element:
    """The button that moves play on, with the ask's box open, since the book and later scenes quote it."""
    return ask_form(ask, written(ask, "words"), div(".actions")[go(ask, words)], class_="onward")


def quoted(view: View, moment: str) -> Node:
    words = told_at(view, moment)
    return words and p(".told", dir="auto")[words]


def told_at(view: View, moment: str) -> Node:
    """The words as typed or written down, or else a way to hear them."""
    passage = words_at(view.told, moment, "")
    return passage.said or [hear_button(each) for each in passage.recordings]


def prompt(*words: Node) -> Element:
    """What to say aloud. Unlike a hint, it is never turned off."""
    return p(".prompt")[words]
