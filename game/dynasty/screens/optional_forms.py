"""The modal for each optional ask, and the buttons that open them."""

from typing import NamedTuple

from htpy import Element, Node, button, div, p

from game.box.screen import Look
from game.dynasty.model.house import House
from game.dynasty.screens.corrections import hidden_dice_form, pools_form
from game.dynasty.screens.dynasty_form import dynasty_lines
from game.dynasty.view import View
from game.language import N_, _
from game.table.asks import Ask
from game.widgets.controls import opens
from game.widgets.forms import ask_form, control, go, whole_form
from game.widgets.icon import icon
from game.widgets.modal import modal


class FormLabels(NamedTuple):
    icon: str
    title: str  # also the words on the button that opens it
    explanation: str = ""
    submit: str = ""


FORMS: dict[str, FormLabels] = {
    "fact": FormLabels(
        "i-plus", N_("Add a fact"), N_("Anything that the table agrees is true."), N_("Add it")
    ),
    "rename": FormLabels("i-pencil", N_("Rename the empire or ruler"), "", N_("Keep these")),
    "ruler-died": FormLabels(
        "i-crown",
        N_("The ruler has died"),
        N_("If this is round one, its winner takes power outright."),
        N_("Record the death"),
    ),
    "dice": FormLabels(
        "i-dices",
        N_("Real dice or the tablet's"),
        N_("This applies at once, even to a roll that is not yet counted."),
        N_("Roll this way"),
    ),
    "correct-result": FormLabels(
        "i-calculator",
        N_("Correct the last result"),
        N_(
            "Give the true count. The points, the victory piles and any leader lost will follow. "
            "What you have already put right by hand is not counted twice."
        ),
        N_("Correct it"),
    ),
    "correct-pools": FormLabels("i-hand-fist", N_("Correct the bids or support")),
    "amend": FormLabels("i-pencil", N_("Edit the dynasty"), "", N_("Keep these")),
    "correct-score": FormLabels(
        "i-calculator",
        N_("Correct the score"),
        N_("The history will say that it was corrected."),
        N_("Correct it"),
    ),
    "correct-fate": FormLabels(
        "i-heart-pulse",
        N_("Correct a leader's fate"),
        N_("The history will say that it was corrected."),
        N_("Correct it"),
    ),
    "hand-over": FormLabels(
        "i-bot",
        N_("Hand the seat to a rival"),
        N_("It plays on with this hand and these dice, at once if it is their move."),
        N_("Hand it over"),
    ),
    "take-over": FormLabels(
        "i-user",
        N_("Give the seat to a person"),
        N_("They take over the rival's hand and dice."),
        N_("Take the seat"),
    ),
}


def optional_form(view: View, look: Look, kind: str, house: House | None) -> Node:
    """The modal for that kind of ask, if it is open. A secret ask is open only to its holder."""
    if kind == "reword-in-hand" and (ask := look.find(kind)):
        return _reword(ask)
    if kind == "correct-hidden-dice" and (ask := look.find(kind)):
        return hidden_dice_form(ask)
    if kind in FORMS and (ask := _find(look, kind, house)):
        return pools_form(view, ask) if kind == "correct-pools" else _form(look, ask, house)
    return None


def _find(look: Look, kind: str, house: House | None) -> Ask | None:
    return next((ask for ask in look.asks if ask.kind == kind and ask.seat == (house and house.seat)), None)


def form_buttons(look: Look, house: House | None, *kinds: str) -> Node:
    """A button for each of these forms whose ask is open."""
    seat = {"seat": house.seat} if house else {}
    return [
        button(opens(kind, **seat))[icon(FORMS[kind].icon), FORMS[kind].title]
        for kind in kinds
        if _find(look, kind, house)
    ]


def _form(look: Look, ask: Ask, house: House | None) -> Element:
    _icon, title, explanation, submit = FORMS[ask.kind]
    lines = dynasty_lines(ask) if ask.kind == "amend" else [control(field) for field in ask.fields]
    other = ask.kind == "correct-result" and form_buttons(look, None, "correct-pools")
    return modal(
        f"{title}: {house.name}" if house else title,
        explanation and p[explanation],
        ask_form(ask, lines, div(".actions")[go(ask, submit), other]),
        wide=ask.kind == "amend",
    )


def _reword(ask: Ask) -> Element:
    return modal(
        _("Give a scheme your own words"),
        p[
            _(
                "Its suit stays, and so does its deadliness. "
                "The table sees the new words only if it is played. "
                "If it is dealt again, they go with it."
            )
        ],
        whole_form(ask, _("Use these words")),
    )
