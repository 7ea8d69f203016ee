"""How a conflict ends: the roll, and a leader's fall."""

from htpy import Element, Node, bdi, button, div, fieldset, input, label, legend, p, small, span

from game.box.screen import Look
from game.dynasty.model import moments
from game.dynasty.model.pieces import Fate
from game.dynasty.model.state import Court, House
from game.dynasty.screens.duel import duel
from game.dynasty.screens.framing import frame
from game.dynasty.screens.heraldry import crest, named
from game.dynasty.screens.hints import example
from game.dynasty.screens.roll import arena, difference
from game.dynasty.screens.scene import sides
from game.dynasty.screens.step import StepScreen, choice_of, onward, prompt, quoted, voice, written
from game.dynasty.view import View
from game.table.asks import Ask
from game.table.counting import counted
from game.table.words import headline_key
from game.widgets.controls import opens
from game.widgets.forms import ask_form, control, go
from game.widgets.teaching import hint, term
from game.widgets.telling import headline

_FELL: dict[Fate, str] = {
    "died": " is dead",
    "fled": " has fled",
    "imprisoned": " is imprisoned",
    "turned": " has changed sides",
    "other": " has fallen",
}


def next_up(court: Court) -> Node:
    if court.fighting:
        return "Back to the scene"
    if len(court.able) < 2:
        return "End the round"
    house = court.able[0]
    return ["Next: ", bdi[house.name if house.rival else house.player]]


def _headline(view: View) -> Element:
    return headline(headline_key(moments.scene(view.court.decided)), view.told)


def outcome(view: View, ask: Ask, look: Look) -> StepScreen:
    court, conflict = view.court, view.court.conflict
    hits = conflict.result.successes if conflict.result else (0, 0)
    said = " ".join(
        f"{counted(number, 'success', 'successes')} for {house.name}."
        for house, number in zip(sides(view), hits, strict=True)
    )
    if conflict.winner is None:
        title: Node = "A tie: both schemes succeed"
        said += " A tie: one point each."
        cue = prompt("A point each. Play out how both sides get what they came for.")
    else:
        winner = court.houses[conflict.winner]
        title = ["Victory for ", named(winner)]
        said += f" Victory and two points for {winner.name}."
        cue = prompt(
            "Two points. ", bdi[voice(court, winner)], ", play out how it works, and how theirs comes apart."
        )
    owing = court.owes_leader is not None
    return StepScreen(
        title,
        said + (" A leader must fall." if owing else ""),
        [
            frame(view),
            arena(view, conflict.result.rolls) if conflict.result and conflict.result.rolls else duel(view),
            div(".after-roll", data_after_roll=True)[
                difference(view),
                cue,
                hint(
                    [
                        "Schemes that are won go to a ",
                        term("victory-pile", "victory pile"),
                        ", and each is worth a point.",
                    ],
                    example(court, "tie" if conflict.winner is None else "victory"),
                ),
                not owing and _headline(view),
            ],
            onward(ask, "A leader must fall" if owing else next_up(court), _miscounted(look)),
        ],
    )


def _miscounted(look: Look) -> Node:
    return bool(look.find("correct-result")) and button(".quiet", opens("correct-result"))["Wrong count?"]


def _at_risk(view: View, ask: Ask, house: House) -> Element:
    conflict, field = view.court.decided, choice_of(ask, "leader")
    present = conflict.present[conflict.sides.index(house.seat)]

    def one(number: int) -> Element:
        leader = house.dynasty.leaders[number]
        chosen = str(number) == field.default
        return label(".option")[
            input(type="radio", name=field.name, value=number, required=True, checked=chosen),
            span(".words")[
                bdi(".name")[leader.name],
                bdi[leader.role],
                small(".look", dir="auto")[leader.description],
                number in present and small(".was-there")["Was in the scene"],
            ],
        ]

    return fieldset(".field.at-risk")[legend[field.label], div(".options")[map(one, house.standing)]]


def fall(view: View, ask: Ask) -> StepScreen:
    house = view.court.houses[ask.seat or 0]
    return StepScreen(
        "Who pays the price?",
        f"{house.player} chooses which leader of {house.name} falls.",
        [
            prompt(
                bdi[house.player],
                ", this is your last leader. Say what becomes of them."
                if len(house.standing) == 1
                else ", choose which of your leaders falls, and what becomes of them.",
            ),
            hint(
                [
                    "Losing a ",
                    term("deadly"),
                    " conflict costs a ",
                    term("leader"),
                    ". Lose all three and you are ",
                    term("out"),
                    ".",
                ],
                "A quiet retirement can be as final as death.",
            ),
            ask_form(
                ask,
                _at_risk(view, ask, house),
                div(".fates")[control(ask.field("fate"))],
                written(ask, "words"),
                div(".actions")[go(ask, "So be it")],
            ),
        ],
        house,
    )


def _spared(view: View, ask: Ask, house: House, name: str) -> StepScreen:
    return StepScreen(
        [bdi[name], " still stands"],
        f"{name} of {house.name} still stands.",
        [
            div(".emblem")[crest(house)],
            prompt(bdi[voice(view.court, house)], ", how did they come through it?"),
            hint("The table has put this leader back.", "“The body they found was somebody else’s.”"),
            _headline(view),
            onward(ask, next_up(view.court)),
        ],
        house,
        grand=True,
    )


def fallen(view: View, ask: Ask) -> StepScreen:
    court, fell = view.court, view.court.decided.fell
    assert fell
    house = court.houses[fell.seat]
    leader = house.dynasty.leaders[fell.leader]
    fall = house.falls[fell.leader]
    if fall is None:
        return _spared(view, ask, house, leader.name)
    ruin = (
        f"No leader is left to {house.name}. It cannot win, but its support still counts."
        if house.out
        else ""
    )
    return StepScreen(
        [bdi[leader.name], _FELL[fall.fate]],
        f"{leader.name} of {house.name}{_FELL[fall.fate]}. {ruin}",
        [
            div(".emblem.lowered")[crest(house)],
            p(".epitaph")[
                bdi[leader.role or "Leader"], " of ", named(house), bdi(".look")[leader.description]
            ],
            quoted(view, fall.moment),
            ruin and p(".danger")[ruin],
            prompt(
                bdi[voice(court, house)], ", give us our last sight of them. Who is there, and who is not?"
            ),
            hint("One image is enough.", example(court, "fallen")),
            _headline(view),
            onward(ask, next_up(court)),
        ],
        house,
        grand=True,
    )
