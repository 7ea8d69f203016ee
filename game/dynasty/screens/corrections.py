"""The forms that correct a conflict's dice, and the buttons on a step that lead to them."""

from htpy import Element, Node, button, div, p, span

from game.box.screen import Look
from game.dynasty.view import View
from game.language import _
from game.table.asks import Ask
from game.table.fields import Number
from game.widgets.controls import opens
from game.widgets.forms import ask_form, control, go, stepper
from game.widgets.icon import icon
from game.widgets.modal import modal


def _shortcut(form: str, words: str) -> Element:
    return button(".quiet", opens(form))[icon("i-wrench"), span[words]]


def wrong_bids(view: View, look: Look) -> Node:
    """A shortcut to correcting the bids. Only fists have it, since they are easily entered swapped."""
    offered = view.court.options.bids == "fists" and look.find("correct-pools") is not None
    return offered and _shortcut("correct-pools", _("Wrong bids?"))


def wrong_count(view: View, look: Look) -> Node:
    if look.find("correct-result"):
        return _shortcut("correct-result", _("Wrong count?"))
    return wrong_bids(view, look)


def pools_form(view: View, ask: Ask) -> Element:
    conflict = view.court.conflicts[int(ask.about)]
    fields = {field.name: field for field in ask.fields}

    def row(*names: str) -> Node:
        shown = [fields[name] for name in names if name in fields]
        controls = (stepper(field) if isinstance(field, Number) else control(field) for field in shown)
        return bool(shown) and div(".correction-row")[controls]

    if conflict.result and conflict.result.rolls:
        follows = _(
            "Hidden dice and the result will follow. The tablet adds or drops dice, and keeps the rest."
        )
    else:
        follows = _("Hidden dice will be given back or spent to match.")
    return modal(
        _("Correct the bids or support of scene {number}", number=conflict.number),
        p[follows],
        ask_form(
            ask,
            row("bid-0", "bid-1"),
            [row(f"to-{given.seat}", f"extra-{given.seat}") for given in conflict.support],
            row("successes-0", "successes-1"),
            div(".actions")[go(ask, _("Correct it"))],
        ),
        wide=True,
    )


def hidden_dice_form(ask: Ask) -> Element:
    return modal(
        _("Correct my hidden dice"),
        p[_("The history will say that they were counted again, but not how many you hold.")],
        ask_form(ask, control(ask.field("dice")), div(".actions")[go(ask, _("Correct it"))]),
    )
