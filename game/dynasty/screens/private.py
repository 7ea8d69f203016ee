"""What one player sees behind the curtain."""

from htpy import Element, Node, bdi, button, div, fieldset, input, label, legend, p, small, span

from game.dynasty.model.state import HAND, House
from game.dynasty.schemes.cards import ROWS, SUITS, sheet_row
from game.dynasty.schemes.deck import explained
from game.dynasty.screens import cards
from game.dynasty.screens.duel import blanks, duel
from game.dynasty.screens.framing import frame
from game.dynasty.screens.heraldry import crest, named, suit_shape, symbols
from game.dynasty.screens.scene import danger
from game.dynasty.screens.step import StepScreen, choice_of, dice, onward, prompt
from game.dynasty.view import View
from game.table.asks import Ask
from game.table.counting import counted
from game.table.fields import Choice, Number
from game.widgets.controls import does, opens_privately
from game.widgets.forms import ask_form, control, go, one_tap
from game.widgets.icon import icon
from game.widgets.teaching import hint, term

_MANNERS = {"strength": "Force and fear", "sway": "Charm, money and law", "subterfuge": "Lies and shadows"}


def _me(view: View) -> House:
    return view.court.houses[view.seat or 0]


def _step(view: View, title: Node, *content: Node) -> StepScreen:
    return StepScreen(title, f"A private screen for {_me(view).player}.", content, _me(view))


def _purse(view: View) -> Element:
    number = view.mine.dice
    return div(".purse")[
        p[f"You have {number} ", term("hidden-dice", "hidden die" if number == 1 else "hidden dice")],
        div(".tray", aria_hidden="true")[blanks(number, view.seat)],
    ]


def _means(view: View) -> Element:
    return div(".means")[_purse(view), symbols(view.court.options)]


def _deadly(view: View) -> Node:
    """Said before the choice, since a player's own scheme may cost them a leader."""
    if not any(view.scheme(scheme).deadly for scheme in view.mine.playable):
        return None
    either = view.court.options.deadly == "either"
    cost = (
        "the loser gives up a leader, even if that is you." if either else "if you win, they lose a leader."
    )
    return p(".warning")[icon("i-skull"), " ", term("deadly", "Deadly"), f": {cost}"]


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
                suit_shape(suit), suit.title(), small[_MANNERS[suit] if suit in left else "Run out"]
            ]
        )
    )
    drawn = [span(".drawn", data_suit=suit)[suit_shape(suit), span(".unseen")[suit]] for suit in mix]
    return _step(
        view,
        f"Draw {counted(HAND - len(mix), 'more scheme' if mix else 'scheme')}",
        hint(
            [
                "A ",
                term("scheme"),
                " is a plot to play against another dynasty. "
                "Tap a deck for each, in any mix. You see them once you have all four.",
            ],
            "Bullies take three Strength. The careful take some of everything.",
        ),
        ask_form(ask, div(".decks")[decks]),
        div(".mix", role="group", aria_label="Drawn so far")[
            drawn, [span(".drawn.empty")] * (HAND - len(mix))
        ],
        symbols(view.court.options),
    )


def _hand(view: View, ids: tuple[str, ...]) -> Element:
    return cards.fan(*(cards.face(view.scheme(scheme)) for scheme in ids))


def rewording() -> Element:
    return p(".rewording")[
        button(".quiet", opens_privately("reword-in-hand"))[icon("i-pencil"), "Reword a scheme"]
    ]


def _put_away(view: View) -> str:
    return "Play on" if view.alone else "Hide my hand"


def hand(view: View, ask: Ask) -> StepScreen:
    return _step(
        view,
        "Your hand",
        hint(
            "You will play three at most, read as loosely as you like. “They” is whoever you face.",
            "A duel can be a dance-off.",
        ),
        _hand(view, view.mine.hand),
        _deadly(view),
        _purse(view),
        onward(ask, _put_away(view)),
    )


def _schemes(view: View) -> Element:
    row = view.mine.row
    return fieldset(".field")[
        legend(class_={"unseen": not row})[f"Your d4 shows {row}. Pick a suit." if row else "Your scheme"],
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
        standing = counted(house.points, "point")
        if any(house.falls):
            standing += f", {counted(len(house.standing), 'leader')}"
        return label(".option")[
            input(type="radio", name=field.name, value=house.seat, required=True, checked=chosen),
            crest(house),
            span(".words")[
                bdi[house.name], small[bdi["Rival" if house.rival else house.player], f": {standing}"]
            ],
        ]

    houses = (view.court.houses[int(option.value)] for option in field.options)
    return fieldset(".field.targets")[legend[field.label], div(".options")[map(target, houses)]]


def plot(view: View, ask: Ask) -> StepScreen:
    return _step(
        view,
        "Pick a scheme and a target",
        hint(
            [
                "The scheme stays secret until the ",
                term("flip"),
                ". Your target and your ",
                term("leader", "leaders"),
                " are announced.",
            ],
            "Strike at whoever leads, or at whoever has been spending dice freely.",
        ),
        ask_form(
            ask,
            div(".choosing")[_schemes(view), _means(view)],
            _targets(view, choice_of(ask, "target")),
            div(".last-row")[control(ask.field("leaders")), go(ask, "Lay it face down")],
        ),
    )


def answer(view: View, ask: Ask) -> StepScreen:
    foe = view.court.houses[view.court.conflict.sides[0]]
    return _step(
        view,
        ["Answer ", named(foe)],
        frame(view),
        hint(
            [
                "Pick a ",
                term("scheme"),
                " of your own. If its suit beats theirs, you get a ",
                term("free-die", "free die"),
                ".",
            ],
            "An opening full of threats may be Strength, or a bluff.",
        ),
        ask_form(
            ask,
            div(".choosing")[_schemes(view), _means(view)],
            div(".last-row")[control(ask.field("leaders")), go(ask, "Lay it face down")],
        ),
    )


def bid(view: View, ask: Ask) -> StepScreen:
    field = ask.field("dice")
    assert isinstance(field, Number)
    left = _me(view).conflicts_left
    later = (
        f"They may have to last {counted(left, 'more conflict')}."
        if left
        else "This is your last conflict of the round."
    )
    return _step(
        view,
        "How many dice do you bid?",
        hint(
            [
                "Tap a number. Whatever you ",
                term("bid"),
                " is spent, win or lose. Each die has an even chance of a ",
                term("success"),
                f", and the other {len(view.court.houses) - 2} dynasties have yet to add their ",
                term("support"),
                ".",
            ],
            "Three dice beat two half the time, and tie nearly a third of it.",
        ),
        duel(view),
        danger(view)[1],
        div(".reckoning")[_purse(view), p[later]],
        ask_form(ask, one_tap(ask, field), class_="bids"),
    )


def peek(view: View, house: House) -> StepScreen:
    mine = view.mine
    if mine.sheet:
        shown: Node = [
            p[f"You hold sheet {mine.sheet}. A d4 picks the row each time you scheme."],
            [
                div(".sheet-row")[span(".d4")[row], _hand(view, sheet_row(mine.sheet, row))]
                for row in range(1, ROWS + 1)
            ],
        ]
    else:
        shown = _hand(view, mine.hand) if mine.hand else p["You hold no schemes."]
    way_out = div(".actions.onward")[button(".primary", does("lower"), data_move=True)[_put_away(view)]]
    if house.rival:
        return StepScreen("A rival keeps its secrets", "Nobody may see a rival's hand.", way_out, house)
    return _step(
        view,
        "Your hand and dice",
        _purse(view),
        mine.picked and prompt("Face down on the table: ", bdi[view.scheme(mine.picked).title]),
        mine.bid is not None and prompt(f"You have bid {dice(mine.bid)} of these."),
        shown,
        way_out,
    )
