"""The court takes sides, and the dice are counted."""

from collections.abc import Sequence

from htpy import Element, Node, bdi, button, div, fieldset, input, label, legend, p, q, small, span

from game.box.screen import Look
from game.dynasty.model import moments
from game.dynasty.model.events import Supported
from game.dynasty.screens.corrections import wrong_bids
from game.dynasty.screens.duel import cut_bids, cut_notices, duel
from game.dynasty.screens.framing import frame
from game.dynasty.screens.heraldry import crest, named
from game.dynasty.screens.hints import example
from game.dynasty.screens.scene import sides
from game.dynasty.screens.step import StepScreen, dice_for, note, onward, prompt, speaker_name
from game.dynasty.screens.terms import with_terms
from game.dynasty.view import View
from game.language import _, filled, ngettext, pgettext
from game.table.asks import Ask
from game.table.fields import Number
from game.widgets.forms import ask_form, control, go
from game.widgets.icon import icon
from game.widgets.teaching import hint, term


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
            [filled(_gave(given), giver=named(house), taker=named(court.houses[given.to])), " "],
            why and q[bdi[why]],
            given.rival
            and span(".cue")[
                filled(_("{player}, say why."), player=bdi[speaker_name(court, house)]),
                " ",
                _cue(view, given),
            ],
        ],
    ]


def _rows(view: View, asks: Sequence[Ask] = ()) -> Node:
    """A row for each supporter. It stays once they have given, so that nothing moves under a finger."""
    conflict = view.court.conflict
    rows = {given.seat: _gift(view, given) for given in conflict.support}
    rows |= {ask.seat or 0: _supporter(view, ask) for ask in asks}
    return [rows.get(house.seat) for house in view.court.clockwise(conflict.sides[0])]


def _said(view: View) -> str:
    houses = view.court.houses
    return "".join(
        _gave(given).format(giver=houses[given.seat].name, taker=houses[given.to].name) + " "
        for given in view.court.conflict.support
    )


def hearing(view: View, ask: Ask) -> StepScreen:
    return StepScreen(
        _("The bids are in"),
        _("Both bids are in. Next, the rivals take sides."),
        [
            duel(view),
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
        span(".label", aria_hidden="true")[_("Extra dice")],
        nudge(-1, "i-minus", _("Fewer hidden dice from {player}", player=whose)),
        input(bounds, type="number", name=field.name, aria_label=f"{field.label}: {whose}"),
        nudge(1, "i-plus", _("More hidden dice from {player}", player=whose)),
    ]


def _supporter(view: View, ask: Ask) -> Element:
    house, held = view.court.houses[ask.seat or 0], view.lone_dice
    extra = next((field for field in ask.fields if isinstance(field, Number)), None)

    def choice(side: int) -> Element:
        taker = sides(view)[side]
        words = [
            crest(taker),
            span[span(".unseen")[_("{player} backs", player=house.player), " "], named(taker)],
        ]
        return go(ask, words, "back", to=taker.seat)

    return ask_form(
        ask,
        p(".supporter-name")[
            crest(house),
            span[
                bdi[house.player],
                held is not None and small[ngettext("{count} die hidden", "{count} dice hidden", held)],
            ],
        ],
        _extra(extra, house.player, held) if extra else p(".spent")[term("out", pgettext("dynasty", "Out"))],
        choice(0),
        choice(1),
        note(ask, "why", folded=True),
        class_="supporter",
    )


def support(view: View, asks: Sequence[Ask]) -> StepScreen:
    waiting = ", ".join(view.court.houses[ask.seat or 0].player for ask in asks)
    return StepScreen(
        _("Whose side are you on?"),
        _said(view) + _("Still to take a side: {players}.", players=waiting),
        [
            hint(
                with_terms(
                    _(
                        "In any order, tap a side and say why. One die of {support} costs nothing. "
                        "Set any extra {hidden_dice} first."
                    )
                ),
                example(view.court, "support"),
            ),
            frame(view),
            duel(view, compact=len(view.court.houses) > 4),
            div(".supporters")[
                p(".columns", aria_hidden="true")[
                    span[_("Who")], span[_("Extra dice")], span[_("Tap a side, and say why")]
                ],
                _rows(view, asks),
            ],
        ],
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
    return StepScreen(
        _("Open your fists"),
        _said(view) + _("All support is given. Open your fists, and enter each bid."),
        [
            duel(view, compact=True),
            div(".supporters")[_rows(view)],
            hint(_("Tap what each hand held. A bid of more than a dynasty has counts as all that it has.")),
            ask_form(ask, div(".counts")[fists], div(".actions.way-on")[go(ask, onward_words)]),
        ],
    )


def roll(view: View, ask: Ask) -> StepScreen:
    if ask.fields:
        return _opening_fists(view, ask)
    real = view.court.options.dice == "real"
    return StepScreen(
        _("Everyone has taken a side"),
        _said(view) + _("All support is given."),
        [
            duel(view, compact=len(view.court.houses) > 4),
            div(".supporters")[_rows(view)],
            prompt(_("Any last words?")),
            hint(
                with_terms(
                    _("Each side rolls its bid, its support and any free die. A 4, 5 or 6 is a {success}.")
                ),
                _("A bid of 2, one supporter and the free die make four dice."),
            ),
            onward(ask, _("Reveal the bids") if real else _("Reveal the bids and roll")),
        ],
    )


def tally(view: View, ask: Ask, look: Look) -> StepScreen:
    pools = zip(sides(view), view.court.conflict.pools, strict=True)
    said = " ".join([*cut_bids(view), *(dice_for(house, number) for house, number in pools)])
    if view.court.options.dice == "app":
        how = hint(with_terms(_("Each 4, 5 and 6 is a {success}.")), _("6, 4, 3 and 1 make two successes."))
        return StepScreen(
            _("The tablet rolls"),
            said,
            [duel(view), cut_notices(view), how, onward(ask, _("Roll for both sides"))],
        )
    return StepScreen(
        _("Roll your dice"),
        said,
        [
            duel(view),
            cut_notices(view),
            hint(
                with_terms(_("Count every 4, 5 and 6 as a {success}.")),
                _("6, 4, 3 and 1 make two successes."),
            ),
            ask_form(
                ask,
                div(".counts")[map(control, ask.fields)],
                div(".actions.way-on")[go(ask, _("Settle it")), wrong_bids(view, look)],
            ),
        ],
    )
