"""A round's beginning, and the showdown that settles a tie at its end."""

from htpy import Element, Node, div, li, p, ul

from game.dynasty.model.court import Court
from game.dynasty.model.pieces import Contender
from game.dynasty.model.state import HIDDEN_DICE
from game.dynasty.screens.duel import blanks, rolled
from game.dynasty.screens.heraldry import crest, named
from game.dynasty.screens.outcome import next_up
from game.dynasty.screens.step import StepScreen, cue, dice, dice_for, onward, prompt
from game.dynasty.screens.terms import with_terms
from game.dynasty.view import View
from game.language import _
from game.table.asks import Ask
from game.table.fields import Choice
from game.widgets.forms import ask_form, drop_down, go, one_tap
from game.widgets.teaching import hint

MOST_BUTTONS = 4  # with the bar's six, the ten controls that a prompt may have beside it


def at_stake(court: Court) -> Node:
    """How the game is won, as it is said before a round."""
    if court.round > 1:
        dice = (
            _("Each dynasty adds {count} hidden dice to those that it kept.", count=HIDDEN_DICE)
            if court.options.spare_dice == "keep"
            else _("Each dynasty has {count} hidden dice again.", count=HIDDEN_DICE)
        )
        return [_("Points carry over. Whoever has most after this round rules for good."), " ", dice]
    if court.options.rounds == "one":
        return _("Whoever has most points after this round rules.")
    if court.empire.ruler_dead:
        return _("Lead on points after round one to take power, and after round two to keep it.")
    return with_terms(
        _("Lead on points after round one to be named {successor}, and after round two to rule.")
    )


def begin(view: View, ask: Ask) -> StepScreen:
    court = view.court
    title = _("The struggle begins") if court.round == 1 else _("The last round")
    return StepScreen(
        title,
        _("Round {number} begins.", number=court.round),
        [
            div(".parade")[(crest(house) for house in court.still_in)],
            cue(at_stake(court)),
            hint(
                with_terms(
                    _(
                        "Each dynasty fights up to three {conflicts}, whether it starts them or not, "
                        "and has {hidden_dice} that must last the round."
                    )
                ),
                _("Spend them all on your first conflict, and only your friends can win you the next."),
            ),
            onward(ask, next_up(court)),
        ],
        grand=True,
    )


def contenders(court: Court, tied: tuple[Contender, ...]) -> Element:
    def contender(one: Contender) -> Element:
        house = court.houses[one.seat]
        waiting = [div(".tray", aria_hidden="true")[blanks(one.dice, one.seat)], p[dice(one.dice)]]
        return li[p(".party-name")[crest(house), named(house)], rolled(one.faces) if one.faces else waiting]

    return ul(".contenders")[map(contender, tied)]


def showdown(view: View, ask: Ask) -> StepScreen:
    court, last = view.court, view.court.last_showdown
    title = _("Still tied") if last else _("A showdown")
    winner = next((field for field in ask.fields if isinstance(field, Choice)), None)
    return StepScreen(
        title,
        f"{title}. " + " ".join(dice_for(court.houses[one.seat], one.dice) for one in court.showdown),
        [
            prompt(_("Level on points, and level on leaders. What does each of you stake on this?")),
            contenders(court, last.contenders if last and not winner else court.showdown),
            hint(
                _(
                    "In a showdown each rolls one die plus its unspent hidden dice. "
                    "Those still tied roll again."
                ),
                _("Two unspent dice make a roll of three."),
            ),
            ask_form(
                ask,
                cue(_("Roll until one is ahead. Who rolled the most successes?")),
                one_tap(ask, winner)
                if len(winner.options) <= MOST_BUTTONS
                else [drop_down(winner), go(ask, _("Settle it"))],
            )
            if winner
            else onward(ask, _("Roll again") if last else _("Roll for it")),
        ],
        grand=True,
    )
