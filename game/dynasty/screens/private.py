"""What one player sees behind the curtain."""

from htpy import Element, Node, bdi, button, div, fieldset, input, label, legend, p, small, span

from game.box.screen import Look
from game.dynasty.model.house import House
from game.dynasty.model.state import HAND
from game.dynasty.schemes.cards import ROWS, SUITS, grid_row, suit_name
from game.dynasty.schemes.deck import explained
from game.dynasty.screens import cards
from game.dynasty.screens.duel import blanks, duel
from game.dynasty.screens.framing import frame
from game.dynasty.screens.heraldry import crest, suit_shape, symbols, with_names
from game.dynasty.screens.scene import danger
from game.dynasty.screens.step import StepScreen, choice_of, cue, onward, played_by, points
from game.dynasty.screens.terms import with_terms
from game.dynasty.view import View
from game.language import N_, _, filled, ngettext, pgettext
from game.table.asks import Ask
from game.table.fields import Choice, Number
from game.widgets.controls import does, opens_privately
from game.widgets.forms import ask_form, control, go, one_tap
from game.widgets.icon import icon
from game.widgets.teaching import hint, term

_MANNERS = {
    "strength": N_("Force and fear"),
    "sway": N_("Charm, money and law"),
    "subterfuge": N_("Lies and shadows"),
}


def _me(view: View) -> House:
    return view.court.houses[view.seat or 0]


def _step(view: View, title: Node, *content: Node) -> StepScreen:
    return StepScreen(title, _("A private screen for {player}.", player=_me(view).player), content, _me(view))


def _purse(view: View) -> Element:
    number = view.mine.dice
    # Translators: {dice} is "hidden die" or "hidden dice".
    held = _("You have {number} {dice}", number=number)
    return div(".purse")[
        p[filled(held, dice=term("hidden-dice", ngettext("hidden die", "hidden dice", number)))],
        div(".tray", aria_hidden="true")[blanks(number, view.seat)],
    ]


def _means(view: View) -> Element:
    return div(".means")[_purse(view), symbols(view.court.options)]


def _deadly(view: View) -> Node:
    """Warns of a deadly scheme in the hand, since a player's own scheme may cost them a leader."""
    if not any(view.scheme(scheme).deadly for scheme in view.mine.playable):
        return None
    either = view.court.options.deadly == "either"
    cost = (
        _("{Deadly}: the loser gives up a leader, even if that is you.")
        if either
        else _("{Deadly}: if you win, they lose a leader.")
    )
    return p(".warning")[icon("i-user-x"), " ", with_terms(cost)]


def draw(view: View, ask: Ask) -> StepScreen:
    mix, left = view.mine.mix, {option.value for option in choice_of(ask, "suit").options}
    decks = (
        # Not before the first card: a double tap on the curtain would draw it.
        button(".deck", type="submit", name="suit", value=suit, data_move=True, data_repeats=bool(mix))[words]
        if suit in left
        else button(".deck", type="button", disabled=True)[words]
        for suit in SUITS
        if (
            words := span(data_suit=suit)[
                suit_shape(suit), suit_name(suit), small[_MANNERS[suit] if suit in left else _("Run out")]
            ]
        )
    )
    drawn = [
        span(".drawn", data_suit=suit)[suit_shape(suit), span(".unseen")[suit_name(suit)]] for suit in mix
    ]
    return _step(
        view,
        ngettext("Draw {count} more scheme", "Draw {count} more schemes", HAND - len(mix))
        if mix
        else ngettext("Draw {count} scheme", "Draw {count} schemes", HAND),
        hint(
            with_terms(
                _(
                    "A {scheme} is a plot to play against another dynasty. "
                    "Tap a deck for each, in any mix. You see them once you have all four."
                )
            ),
            _("Bullies take three Strength. The careful take some of everything."),
        ),
        ask_form(ask, div(".decks")[decks]),
        div(".mix", role="group", aria_label=_("Drawn so far"))[
            drawn, [span(".drawn.empty")] * (HAND - len(mix))
        ],
        symbols(view.court.options),
    )


def _hand(view: View, ids: tuple[str, ...]) -> Element:
    return cards.fan(*(cards.face(view.scheme(scheme)) for scheme in ids))


def tools(look: Look, ask: Ask | None) -> Node:
    """What the holder may change in private. With no ask, they are only looking at their hand."""
    step = ask.kind if ask else "peek"
    buttons = [
        button(".quiet", opens_privately(kind))[icon(symbol), words]
        for kind, symbol, words, steps in (
            ("reword-in-hand", "i-pencil", _("Reword a scheme"), ("peek", "hand", "plot", "answer")),
            ("correct-hidden-dice", "i-dices", _("Correct my hidden dice"), ("peek", "bid")),
        )
        if step in steps and look.find(kind)
    ]
    return bool(buttons) and p(".private-tools")[buttons]


def _put_away(view: View) -> str:
    return pgettext("hand", "Play on") if view.alone else _("Hide my hand")


def hand(view: View, ask: Ask) -> StepScreen:
    return _step(
        view,
        _("Your hand"),
        hint(
            _("You will play three at most, read as loosely as you like. “They” is whoever you face."),
            _("A duel can be a dance-off."),
        ),
        _hand(view, view.mine.hand),
        _deadly(view),
        _purse(view),
        onward(ask, _put_away(view)),
    )


def _schemes(view: View) -> Element:
    row = view.mine.row
    return fieldset(".field")[
        legend(class_={"unseen": not row})[
            _("Your d4 shows {number}. Pick a suit.", number=row) if row else _("Your scheme")
        ],
        cards.fan(*(cards.pickable(view.scheme(scheme)) for scheme in view.mine.playable)),
        (
            p(".approach", data_nth=n)[icon("i-drama"), bdi[approach]]
            for n, scheme in enumerate(view.mine.playable, 1)
            if (approach := explained(view.scheme(scheme)).approach)
        ),
        _deadly(view),
    ]


def _targets(view: View, field: Choice) -> Element:
    def target(house: House) -> Element:
        chosen = str(house.seat) == field.default
        standing = points(house.points)
        if any(house.falls):
            standing += ", " + ngettext("{count} leader", "{count} leaders", len(house.standing))
        return label(".option")[
            input(type="radio", name=field.name, value=house.seat, required=True, checked=chosen),
            crest(house),
            span(".words")[bdi[house.name], small[bdi[played_by(house)], f": {standing}"]],
        ]

    houses = (view.court.houses[int(option.value)] for option in field.options)
    return fieldset(".field.targets")[legend[field.label], div(".options")[map(target, houses)]]


def plot(view: View, ask: Ask) -> StepScreen:
    return _step(
        view,
        _("Pick a scheme and a target"),
        hint(
            with_terms(
                _("The scheme stays secret until the {flip}. Your target and your {leaders} are announced.")
            ),
            _("Strike at whoever leads, or at whoever has been spending dice freely."),
        ),
        ask_form(
            ask,
            div(".choosing")[_schemes(view), _means(view)],
            _targets(view, choice_of(ask, "target")),
            div(".last-row")[control(ask.field("leaders")), go(ask, _("Lay it face down"))],
        ),
    )


def answer(view: View, ask: Ask) -> StepScreen:
    foe = view.court.houses[view.court.conflict.sides[0]]
    return _step(
        view,
        with_names(_("Answer {dynasty}"), dynasty=foe),
        frame(view),
        hint(
            with_terms(_("Pick a {scheme} of your own. If its suit beats theirs, you get a {free_die}.")),
            _("An opening full of threats may be Strength, or a bluff."),
        ),
        ask_form(
            ask,
            div(".choosing")[_schemes(view), _means(view)],
            div(".last-row")[control(ask.field("leaders")), go(ask, _("Lay it face down"))],
        ),
    )


def bid(view: View, ask: Ask) -> StepScreen:
    field = ask.field("dice")
    assert isinstance(field, Number)
    left = _me(view).conflicts_left
    later = (
        ngettext(
            "They may have to last {count} more conflict.",
            "They may have to last {count} more conflicts.",
            left,
        )
        if left
        else _("This is your last conflict of the round.")
    )
    return _step(
        view,
        _("How many dice do you bid?"),
        hint(
            with_terms(
                _(
                    "Tap a number. Whatever you {bid} is spent, win or lose. Each die has an even chance of "
                    "a {success}, and the other {number} dynasties have yet to add their {support}.",
                    number=len(view.court.houses) - 2,
                )
            ),
            _("Three dice beat two half the time, and tie nearly a third of it."),
        ),
        duel(view),
        danger(view)[1],
        div(".reckoning")[_purse(view), p[later]],
        ask_form(ask, one_tap(ask, field), class_="bids"),
    )


def peek(view: View, house: House) -> StepScreen:
    mine = view.mine
    if mine.grid:
        shown: Node = [
            p[_("You hold sheet {number}. A d4 picks the row each time you scheme.", number=mine.grid)],
            [
                div(".grid-row")[span(".d4")[row], _hand(view, grid_row(mine.grid, row))]
                for row in range(1, ROWS + 1)
            ],
        ]
    else:
        shown = _hand(view, mine.hand) if mine.hand else p[_("You hold no schemes.")]
    way_out = div(".actions.onward")[button(".primary", does("lower"), data_move=True)[_put_away(view)]]
    if house.rival:
        return StepScreen(_("A rival keeps its secrets"), _("Nobody may see a rival's hand."), way_out, house)
    return _step(
        view,
        _("Your hand and dice"),
        _purse(view),
        mine.picked
        and cue(filled(_("Face down on the table: {scheme}"), scheme=bdi[view.scheme(mine.picked).title])),
        mine.bid is not None
        and cue(
            ngettext("You have bid {count} die of these.", "You have bid {count} dice of these.", mine.bid)
        ),
        shown,
        way_out,
    )
