"""The steps at which a player decides how an effect falls."""

from dataclasses import replace

import htpy as h

from game.empire.model.wants import Due
from game.empire.oracle.effect_words import in_words
from game.empire.screens.oracle import card_in_play
from game.empire.screens.step import StepContext, dice_taps
from game.language import N_, _
from game.widgets.desk import StepScreen
from game.widgets.dice import die
from game.widgets.forms import go, one_tap

# A step's title, and its button.
_ADDING = {
    "resource": (N_("Name the resource"), N_("Add the resource")),
    "value": (N_("Name the value"), N_("Add the value")),
    "conflict": (N_("Name the conflict"), N_("Add the conflict")),
    "character": (N_("Name the character"), N_("Add the character")),
    "group": (N_("Name the group"), N_("Add the group")),
}
_PLACING = {
    "landmark": N_("Place the landmark"),
    "city": N_("Place the city"),
    "resource": N_("Place the resource"),
}


def _due(at: StepContext) -> Due:
    due = at.state.wants[0]
    assert isinstance(due, Due)
    return due


def under_the_card(at: StepContext, step: StepScreen) -> StepScreen:
    """Keeps the prompt in sight for as long as its effects are being played."""
    due, prompt = next(iter(at.state.wants), None), at.state.prompt
    if not (isinstance(due, Due) and due.cause == "card" and prompt):
        return step
    reminder = h.p(".reminder", dir="auto")[prompt.text]
    return replace(step, emblem=step.emblem or card_in_play(at.state), over=prompt.title, lead=reminder)


def either_screen(at: StepContext) -> StepScreen:
    field = at.choice("side")
    form = at.choosing(one_tap(at.ask, field))
    if len(field.options) == 1:
        return StepScreen(_("Only one way is open"), form)
    return StepScreen(field.label, form, at.hint("either", with_example=False))


def shift_screen(at: StepContext) -> StepScreen:
    return StepScreen(in_words(_due(at).effect), at.choosing(at.stats()), at.hint("shift"))


def pick_screen(at: StepContext) -> StepScreen:
    form = at.choosing(one_tap(at.ask, at.choice("piece")))
    return StepScreen(in_words(_due(at).effect), form, at.hint("pick"))


def add_screen(at: StepContext) -> StepScreen:
    kind = at.ask.about
    title, onward = _ADDING[kind]
    form = at.form(at.controls("name"), then=at.go(onward), narrated=False)
    return StepScreen(title, form, at.hint(f"add-{kind}"))


def reveal_screen(at: StepContext) -> StepScreen:
    form = at.form(at.controls("name", "spot"), then=at.go(_("Put it on the map")), narrated=False)
    return StepScreen(_PLACING[at.ask.about], form, at.hint(f"reveal-{at.ask.about}"))


def hostile_screen(at: StepContext) -> StepScreen:
    strength = _due(at).rolled or 1
    form = at.form(at.controls("name", "spot"), then=at.go(_("Put them on the map")), narrated=False)
    return StepScreen(
        _("An enemy of strength {strength}", strength=strength),
        form,
        at.hint("hostile"),
        emblem=die(strength),
    )


def roll_screen(at: StepContext) -> StepScreen:
    real = at.look.find("real-die")
    by_hand = h.details(".fold", open=at.state.real_dice)[
        h.summary[_("We rolled a real die")],
        dice_taps(real, "face", _("What did you roll?")) if real else None,
    ]
    form = at.choosing(go(at.ask, [die(5), _("Roll the die")], "primary roll"))
    return StepScreen(_("How strong is the enemy?"), [form, by_hand], at.hint("roll-hostile army"))
