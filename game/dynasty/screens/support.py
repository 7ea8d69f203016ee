"""The court takes sides, and the dice are counted."""

from collections.abc import Sequence

from htpy import Element, Node, bdi, button, div, fieldset, input, label, legend, p, q, small, span

from game.box.screen import Look
from game.dynasty.model import moments
from game.dynasty.model.events import Supported
from game.dynasty.model.house import House
from game.dynasty.screens.corrections import wrong_bids
from game.dynasty.screens.duel import cut_bids, cut_notices, duel
from game.dynasty.screens.heraldry import crest, in_words, named, with_names
from game.dynasty.screens.hints import example
from game.dynasty.screens.scene import sides
from game.dynasty.screens.step import (
    StepScreen,
    dice_for,
    fold,
    microphone,
    note,
    onward,
    prompt,
    speaker_name,
)
from game.dynasty.screens.terms import with_terms
from game.dynasty.view import View
from game.language import _, filled, ngettext, pgettext
from game.table.asks import Ask
from game.table.fields import Number
from game.widgets.controls import opens
from game.widgets.forms import ask_form, control, go
from game.widgets.icon import icon
from game.widgets.teaching import hint, term
from game.widgets.voice import voice


def _cue(view: View, given: Supported) -> str:
    """A reason for a rival's support, for the person who speaks for it."""
    court = view.court
    ally, foe = court.houses[given.to], court.houses[court.conflict.other(given.to)]
    past = court.conflicts[:-1]
    if any(old.winner == foe.seat and old.loser == given.seat for old in past):
        return _("It has a defeat to avenge.")
    if foe.points > ally.points:
        return _("It fears the other side's lead.")
    if any(gift.seat == ally.seat and gift.to == given.seat for old in past for gift in old.support):
        return _("It has a favour to repay.")
    return _("What does it hope to gain?")


def _gave(given: Supported) -> str:
    return ngettext(
        "{giver} gave {count} die to {taker}.", "{giver} gave {count} dice to {taker}.", 1 + given.extra
    )


def _gift(view: View, given: Supported) -> Element:
    court = view.court
    house, why = court.houses[given.seat], view.told.get(moments.support(court.conflict, given.seat))
    return p(f"#gift-{given.seat}.given")[
        crest(house),
        span[
            [with_names(_gave(given), giver=house, taker=court.houses[given.to]), " "],
            why and q[bdi[why]],
            given.rival
            and span(".why")[
                filled(_("{player}, say why."), player=bdi[speaker_name(court, house)]),
                " ",
                _cue(view, given),
            ],
        ],
    ]


def _gifts(view: View) -> Node:
    return div(".gifts")[(_gift(view, given) for given in view.court.conflict.support)]


def _rivals_reasons(view: View) -> tuple[str, Node]:
    """Who speaks for the next rival that has not given its reason aloud, and the microphone for that."""
    court = view.court
    rivals = {
        given.seat: moments.support(court.conflict, given.seat)
        for given in court.conflict.support
        if given.rival
    }
    if not rivals:
        return "", None
    unheard = (
        seat for seat, moment in rivals.items() if not any(r.seconds for r in view.told.at(moment).recordings)
    )
    seat = next(unheard, list(rivals)[-1])
    house = court.houses[seat]
    invitation = in_words(_("Say why for {dynasty}"), dynasty=house)
    return speaker_name(court, house), voice(rivals[seat], invitation)


def _said(view: View) -> str:
    houses = view.court.houses
    return "".join(
        in_words(_gave(given), giver=houses[given.seat], taker=houses[given.to]) + " "
        for given in view.court.conflict.support
    )


def hearing(view: View, ask: Ask) -> StepScreen:
    return StepScreen(
        _("The bids are in"),
        _("Both bids are in. Next, the rivals take sides."),
        [
            duel(view, brief=True),
            hint(
                with_terms(_("Once the rivals have given their {support}, neither bid can be taken back.")),
                _("A rival tends to back whoever threatens it less."),
            ),
            onward(ask, _("Hear the rivals take sides")),
        ],
    )


def _extra(field: Number, whose: str, held: int | None) -> Element:
    """The stepper for extra dice. Its range is the same for everyone, unless a lone player's is `held`."""

    def nudge(by: int, symbol: str, words: str) -> Element:
        return button(".tool", type="button", data_nudge=by, aria_label=words)[icon(symbol)]

    bounds = {"min": "0", "max": str(field.high if held is None else held), "value": "0"}
    return div(".field.stepper")[
        span(".label")[
            term("hidden-dice", field.label),
            held is not None and small[ngettext("{count} die hidden", "{count} dice hidden", held)],
        ],
        nudge(-1, "i-minus", _("Fewer hidden dice from {player}", player=whose)),
        input(bounds, type="number", name=field.name, aria_label=f"{field.label}: {whose}"),
        nudge(1, "i-plus", _("More hidden dice from {player}", player=whose)),
    ]


def _supporter(view: View, ask: Ask, others: Sequence[House]) -> Element:
    house = view.court.houses[ask.seat or 0]
    extra = next((field for field in ask.fields if isinstance(field, Number)), None)

    def back(taker: House) -> Element:
        words = span[small[filled(_("{player} backs"), player=bdi[house.player]), " "], named(taker)]
        return go(ask, [crest(taker), words], "back", to=taker.seat)

    more = fold(
        "i-dices",
        _("Add dice, write or wait") if others else _("Add dice or write"),
        _extra(extra, house.player, view.lone_dice) if extra else p[term("out", pgettext("dynasty", "Out"))],
        note(ask),
        bool(others)
        and div(".actions")[
            (
                button(opens("supporter", seat=other.seat))[
                    crest(other), span[filled(_("{player} goes first"), player=bdi[other.player])]
                ]
                for other in others
            )
        ],
    )
    return ask_form(
        ask,
        div(".backs")[map(back, sides(view))],
        div(".actions")[microphone(ask), more],
        class_="supporter onward",
    )


def support(view: View, look: Look) -> StepScreen:
    """One supporter at a time: the next one clockwise, unless another has been asked to go first."""
    asks = {ask.seat: ask for ask in look.waiting}
    waiting = [house for house in view.court.clockwise(view.court.conflict.sides[0]) if house.seat in asks]
    chosen = look.panel.get("seat") if look.panel.get("name") == "supporter" else None
    house = next((house for house in waiting if str(house.seat) == chosen), waiting[0])
    others = [other for other in waiting if other is not house]
    names = ", ".join(each.player for each in (house, *others))
    return StepScreen(
        _("Whose side are you on?"),
        _said(view) + _("Still to take a side: {players}.", players=names),
        [
            prompt(_("Say why, then tap a side.")),
            hint(_("One die costs you nothing."), example(view.court, "support"), example_first=True),
            duel(view, brief=True),
            _supporter(view, asks[house.seat], others),
        ],
        house,
    )


def _fist(field: Number) -> Element:
    def count(n: int) -> Element:
        return label(".option")[
            input(type="radio", name=field.name, value=str(n), required=True), span(".words")[str(n)]
        ]

    return fieldset(".field")[legend[bdi[field.label]], div(".pips")[map(count, range(field.high + 1))]]


def _opening_fists(view: View, ask: Ask) -> StepScreen:
    fists = (_fist(field) for field in ask.fields if isinstance(field, Number))
    onward_words = _("Count the dice") if view.court.options.dice == "real" else pgettext("verb", "Roll")
    speaker, reasons = _rivals_reasons(view)
    return StepScreen(
        _("Open your fists"),
        _said(view) + _("All support is given. Open your fists, and enter each bid."),
        [
            duel(view, brief=True),
            _gifts(view),
            hint(_("Tap what each hand held. A bid of more than a dynasty has counts as all that it has.")),
            onward(ask, onward_words, reasons, above=div(".counts")[fists]),
        ],
        speaker=speaker,
    )


def roll(view: View, ask: Ask) -> StepScreen:
    if ask.fields:
        return _opening_fists(view, ask)
    real = view.court.options.dice == "real"
    speaker, reasons = _rivals_reasons(view)
    return StepScreen(
        _("Everyone has taken a side"),
        _said(view) + _("All support is given."),
        [
            duel(view, brief=True),
            _gifts(view),
            None if reasons else prompt(_("Any last words?")),
            hint(
                with_terms(
                    _("Each side rolls its bid, its support and any free die. A 4, 5 or 6 is a {success}.")
                ),
                _("A bid of 2, one supporter and the free die make four dice."),
            ),
            onward(ask, _("Reveal the bids") if real else _("Reveal the bids and roll"), reasons),
        ],
        speaker=speaker,
    )


def tally(view: View, ask: Ask, look: Look) -> StepScreen:
    pools = zip(sides(view), view.court.conflict.pools, strict=True)
    said = " ".join([*cut_bids(view), *(dice_for(house, number) for house, number in pools)])
    if view.court.options.dice == "app":
        how = hint(with_terms(_("Each 4, 5 and 6 is a {success}.")), _("6, 4, 3 and 1 make two successes."))
        return StepScreen(
            _("The tablet rolls"),
            said,
            [duel(view, brief=True), cut_notices(view), how, onward(ask, _("Roll for both sides"))],
        )
    return StepScreen(
        _("Roll your dice"),
        said,
        [
            duel(view, brief=True),
            cut_notices(view),
            hint(
                with_terms(_("Count every 4, 5 and 6 as a {success}.")),
                _("6, 4, 3 and 1 make two successes."),
            ),
            onward(
                ask, _("Settle it"), wrong_bids(view, look), above=div(".counts")[map(control, ask.fields)]
            ),
        ],
    )
