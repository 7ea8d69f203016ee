"""Taking seats, and the steps of worldbuilding."""

import htpy as h

from game.atlas.model.photos import own_map_since
from game.atlas.sketching.sketches import GEOGRAPHIES
from game.atlas.stamping.stamps import glyph
from game.empire.asks.founding import lands
from game.empire.asks.questions import NOTHING
from game.empire.lid import LID
from game.empire.looking_back.names import name_of
from game.empire.model.queries import starting_stat
from game.empire.model.state import State
from game.empire.oracle.cards import SUITS
from game.empire.oracle.effect_words import shift_words
from game.empire.oracle.effects import STATS
from game.empire.screens.cards import card_face
from game.empire.screens.step import StepContext, likely
from game.language import N_, _
from game.table.asks import Ask
from game.table.fields import Option
from game.table.words import Words
from game.widgets.controls import does
from game.widgets.desk import StepScreen
from game.widgets.icon import icon
from game.widgets.seating import Way, seating_form, ticking, usual_ways

ORDER = ("geography", "terrain", "capital", "boost", "resource", "value", "conflicts", "name")

# How whole-deck games go under random play, by the number of players: docs/empire.md has the figures.
_AS_WRITTEN = (
    N_("Alone, as written, most games end early in revolt."),
    N_("With two, as written, most games end early in a golden age."),
    N_("With three, as written, nearly every game ends early in a golden age."),
    N_("With four or more, as written, nearly every game ends in a golden age, often by turn 12."),
)


def _outlooks() -> h.Node:
    """A forecast for each number of players. The styles show the one that is ticked."""
    return h.div(".outlooks")[(h.p(data_players=n)[words] for n, words in enumerate(_AS_WRITTEN, 1))]


def seating(ask: Ask, state: State, told: Words) -> h.Element:
    title = _("You rule {empire}", empire=state.name) if state.name else _("Empire")
    ways = usual_ways(
        Way(_("A ready-made world. About 45 minutes."), LID.quick),
        Way(_("One evening, 2 to 3 hours, with Rise and fall."), LID.recommended),
        _("The whole deck, as written. Up to 5 hours."),
    )
    if state.age is None:  # A new age comes with the table's own options.
        ask = ticking(ask, dict(LID.recommended))
    return h.section(".gathering")[
        h.div(".welcome")[
            h.div(".fan", aria_hidden="true")[
                (card_face(r + suit) for r, suit in zip("KQJA", SUITS, strict=True))
            ],
            h.h1(tabindex="-1", data_focus=True, dir="auto")[title],
            h.p(".lead")[
                _("Found a people, draw their map, and tell their rise and fall, one card at a time.")
            ],
            h.p[
                _(
                    "You are its rulers and its historians at once. Nobody need know the rules, "
                    "or how to draw."
                )
            ],
        ],
        seating_form(ask, _outlooks(), told=told, ways=ways),
    ]


def geography_screen(at: StepContext) -> StepScreen:
    land, own = at.controls("land", "name")
    form = at.form(h.div(".tags")[land], own, then=at.go(_("Settle here")), narrated=False)
    return StepScreen(_("Where does your story begin?"), form, at.hint("geography"))


def _sketches(at: StepContext) -> h.Element:
    def sketch(land: str, words: h.Node) -> h.Element:
        return h.button(".chip", does("map-sketch", geography=land))[words]

    chosen = at.state.sketch
    return h.div(".sketches")[
        chosen in GEOGRAPHIES and sketch(chosen, [icon("i-wand-sparkles"), _("Sketch it for us")]),
        h.details(".fold")[
            h.summary[_("Other sketches") if chosen else _("Start from a sketch")],
            h.div(".suggestions")[
                (sketch(land.value, land.label) for land in lands(at.state)),
                sketch("blank", _("A blank map")),
            ],
        ],
    ]


def terrain_screen(at: StepContext) -> StepScreen:
    form = at.form(at.controls("name"), then=at.go(_("That is my feature")), narrated=False)
    if own_map_since(at.look.told) is not None:
        return StepScreen(_("Name a feature of your map"), form)
    return StepScreen(
        _("Draw a feature of the map"), form, at.hint("terrain"), lead=_sketches(at), drawn_on_map=True
    )


def capital_screen(at: StepContext) -> StepScreen:
    def crest(option: Option) -> h.Element:
        none = option.value == NOTHING
        tick = h.input(type="radio", name="symbol", value=option.value, checked=none, aria_label=option.label)
        return h.label(".option", title=option.label)[tick, icon("i-ban") if none else glyph(option.value)]

    symbol = at.choice("symbol")
    crests = h.fieldset(".field")[h.legend[symbol.label], h.div(".pips.crests")[map(crest, symbol.options)]]
    form = at.form(
        at.controls("name", "spot"),
        likely(crests, _("Change")),
        then=at.go(_("Found the capital")),
        narrated=False,
    )
    return StepScreen(_("Place your capital"), form, at.hint("capital"))


def _so_far(at: StepContext, kind: str) -> h.Node:
    names = [h.li[h.bdi[name_of(at.state, item)]] for item in at.state.listed(kind)]
    return bool(names) and h.ul(".so-far", aria_label=_("So far"))[names]


def resource_or_value_screen(at: StepContext) -> StepScreen:
    kind = at.ask.kind
    if kind == "resource":
        title, onward = _("What is the empire rich in?"), _("Add this resource")
    else:
        title, onward = _("What do your people hold dear?"), _("Add this value")
    form = at.form(at.controls("name"), then=at.go(onward), narrated=False)
    return StepScreen(title, form, at.hint(kind), lead=_so_far(at, kind))


def conflicts_screen(at: StepContext) -> StepScreen:
    # Not a [data-move]: the step can be repeated for ever.
    another = h.button(type="submit", name="more", value="yes")[icon("i-plus"), _("Add, and name another")]
    form = at.form(at.controls("name"), then=[at.go(_("That is all")), another], narrated=False)
    return StepScreen(
        _("What is already going wrong?"), form, at.hint("conflicts"), lead=_so_far(at, "conflict")
    )


def name_screen(at: StepContext) -> StepScreen:
    name, first = at.controls("name", "first")
    several = len(at.state.seats) > 1
    form = at.form(
        name, several and h.div(".tags")[first], then=at.go(_("Let history begin")), narrated=False
    )
    return StepScreen(_("Name your empire"), form, at.hint("name"), lead=_starting_shifts(at.state))


def _starting_shifts(state: State) -> h.Node:
    """What Rise and fall will do to the stats when history begins."""
    shifts = {stat: starting_stat(state, state.stat(stat)) - state.stat(stat) for stat in STATS}
    changes = ", ".join(shift_words(stat, by) for stat, by in shifts.items() if by)
    # Translators: {changes} is like "Wealth +3, Happiness +1".
    words = _("Rise and fall starts each stat within 6 to 9: {changes}.", changes=changes)
    return bool(changes) and h.span(".effect")[icon("i-zap"), h.span[words]]
