"""Taking seats, and the ten steps of worldbuilding."""

import htpy as h

from game.atlas.sketch import GEOGRAPHIES
from game.atlas.stamps import glyph
from game.empire.asks.questions import NOTHING
from game.empire.cards import SUITS
from game.empire.screens.cards import card_face
from game.empire.screens.step import Moment, Step, dice_taps
from game.table.asks import Ask
from game.table.fields import Option
from game.widgets.controls import does
from game.widgets.dice import die
from game.widgets.forms import go
from game.widgets.icon import icon
from game.widgets.seating import seating_form

ORDER = (
    "geography",
    "terrain",
    "capital",
    "wealth",
    "happiness",
    "boost",
    "resource",
    "value",
    "conflicts",
    "name",
)


def seating(ask: Ask, empire: str) -> h.Element:
    return h.section(".gathering")[
        h.div(".welcome")[
            h.div(".fan", aria_hidden="true")[
                (card_face(r + suit) for r, suit in zip("KQJA", SUITS, strict=True))
            ],
            h.h1(tabindex="-1", data_focus=True, dir="auto")[f"You rule {empire}" if empire else "Empire"],
            h.p(".lead")[
                "Found a people, draw their map, and tell their rise and fall, ten years to a turn."
            ],
            h.p["You are its rulers and its historians at once. Nobody need know the rules, or how to draw."],
        ],
        seating_form(ask, shown=("length",)),
    ]


def _geography(at: Moment) -> Step:
    land, own, setting = at.controls("land", "name", "setting")
    form = at.form(
        h.div(".tags")[setting], h.div(".tags")[land], own, then=at.go("Settle here"), narrated=False
    )
    return Step("Where does your story begin?", form, at.hint("geography"))


def _sketches(at: Moment) -> h.Element:
    def sketch(land: str, words: h.Node) -> h.Element:
        return h.button(".chip", does("map-sketch", geography=land))[words]

    chosen = at.state.sketch
    return h.div(".sketches")[
        chosen in GEOGRAPHIES and sketch(chosen, [icon("i-wand-sparkles"), "Sketch the land for us"]),
        h.details(".fold")[
            h.summary["Other sketches" if chosen else "Start from a sketch"],
            h.div(".suggestions")[
                (sketch(*land) for land in GEOGRAPHIES.items()), sketch("blank", "A blank sheet")
            ],
        ],
    ]


def _terrain(at: Moment) -> Step:
    form = at.form(at.controls("name"), then=at.go("That is my feature"), narrated=False)
    return Step("Draw a feature of the land", form, at.hint("terrain"), lead=_sketches(at))


def _capital(at: Moment) -> Step:
    def crest(option: Option) -> h.Element:
        none = option.value == NOTHING
        tick = h.input(type="radio", name="symbol", value=option.value, checked=none, aria_label=option.label)
        return h.label(".option", title=option.label)[tick, icon("i-ban") if none else glyph(option.value)]

    symbol = at.choice("symbol")
    crests = h.fieldset(".field")[h.legend[symbol.label], h.div(".pips.crests")[map(crest, symbol.options)]]
    form = at.form(at.controls("name", "spot"), crests, then=at.go("Found the capital"), narrated=False)
    return Step("Place your capital", form, at.hint("capital"))


def _roll(at: Moment) -> Step:
    real = at.look.find("real-die")
    by_hand = h.details(".fold", open=at.state.real_dice)[
        h.summary["We rolled a real die"], dice_taps(real, "face", "What did you roll?") if real else None
    ]
    form = at.choosing(go(at.ask, [die(5), "Roll the die"], "primary roll"))
    title = "How strong is the enemy?" if at.state.founded else f"Roll for {at.ask.about.capitalize()}"
    return Step(title, [form, by_hand], at.hint(f"roll-{at.ask.about}"))


def _boost(at: Moment) -> Step:
    form = at.choosing(at.stats())
    return Step("Add 1 to a stat", form, at.hint("boost"))


def _so_far(at: Moment, kind: str) -> h.Node:
    names = [h.li[h.bdi[entry.name]] for entry in at.state.listed(kind)]
    return bool(names) and h.ul(".so-far", aria_label="So far")[names]


def _resource_or_value(at: Moment) -> Step:
    kind = at.ask.kind
    title = "What is the empire rich in?" if kind == "resource" else "What do your people hold dear?"
    form = at.form(at.controls("name"), then=at.go(f"Add this {kind}"), narrated=False)
    return Step(title, form, at.hint(kind), lead=_so_far(at, kind), recap=not at.state.listed(kind))


def _conflicts(at: Moment) -> Step:
    # Not a [data-move]: the step can be repeated for ever.
    another = h.button(type="submit", name="more", value="yes")[icon("i-plus"), "Add, and name another"]
    form = at.form(at.controls("name"), then=[at.go("That is trouble enough"), another], narrated=False)
    so_far = _so_far(at, "conflict")
    return Step("What is already going wrong?", form, at.hint("conflicts"), lead=so_far, recap=not so_far)


def _name(at: Moment) -> Step:
    name, first = at.controls("name", "first")
    several = len(at.state.seats) > 1
    form = at.form(name, several and h.div(".tags")[first], then=at.go("Let history begin"), narrated=False)
    return Step("Name your empire", form, at.hint("name"))


STEPS = {
    "geography": _geography,
    "terrain": _terrain,
    "capital": _capital,
    "roll": _roll,
    "boost": _boost,
    "resource": _resource_or_value,
    "value": _resource_or_value,
    "conflicts": _conflicts,
    "name": _name,
}
