"""A finished Empire begins another on the same map, long afterwards."""

from dataclasses import replace
from typing import cast

from game.atlas.model.map_state import copy_onto, standing
from game.atlas.model.marks import HISTORY, OLD_LAND, Label, Mark, mark_id
from game.atlas.model.photos import ON_PAPER, is_on_paper
from game.atlas.model.sites import SITE, Caption
from game.atlas.naming.kinds import KINDS
from game.atlas.places.belonging import on_paper
from game.atlas.places.own_map import inherited, is_drawn_for_a_name, is_guessed
from game.atlas.places.siting import storable
from game.box.world import Again, moment_of
from game.empire.looking_back.names import name_of
from game.empire.model import events as ev
from game.empire.model.pieces import PLACES, Item
from game.empire.model.state import State
from game.empire.prose.maps import map_spans
from game.empire.rules.course import Course
from game.language import N_, _, capitalised
from game.settings.carrying import adopt
from game.table.asks import Answers
from game.table.fields import Choice, Choices, Field, Option
from game.table.table import Table

EmpireTable = Table[State, ev.Event]
MOST_CARRIED = 200


def _places(state: State) -> list[Item]:
    return [item for item in state.items if item.kind in PLACES][:MOST_CARRIED]


def _is_land(item: Item) -> bool:
    """Land does not fall into ruin, even if it was a discovery."""
    kind = KINDS.get(item.depiction.kind) if item.depiction else None
    return item.kind == "terrain" or (
        item.kind in ("discovery", "landmark") and bool(kind and kind.group == "land")
    )


def _ideas(state: State) -> list[Item]:
    return [item for item in state.items if item.kind in ("value", "group") and item.name][:MOST_CARRIED]


def _fields(table: EmpireTable) -> tuple[Field, ...]:
    state = table.state
    if not table.over:
        return ()

    def options(items: list[Item]) -> tuple[Option, ...]:
        """An option for each item. Those with no name are told apart by their dates."""
        return tuple(
            Option(
                str(item.id), name_of(state, item), "" if item.name else capitalised(state.date(item.turn))
            )
            for item in items
        )

    spans = tuple(Option(age, state.setting.turn.span(turns)) for age, turns in ev.AGES.items())
    built = [item for item in _places(state) if not _is_land(item)]
    cities = tuple(str(item.id) for item in built if item.kind == "city" and not item.ruined)
    lists = (
        Choices("stands", _("What still stands? The rest lies in ruins."), options(built), default=cities),
        Choices("lives", _("What lives on? The rest is forgotten."), options(_ideas(state))),
    )
    return Choice("span", _("How much later?"), spans, "long"), *lists


def _land_and_drawings(earlier: EmpireTable) -> tuple[list[Mark], list[Mark]]:
    """The land, and the other marks. What the app drew for a name comes in that place's depiction."""
    taken = {key for item in earlier.state.items if item.depiction for key in item.depiction.features}
    marks = standing(map_spans(earlier))
    undrawn = {mark.about for mark in marks if mark.id in taken or is_drawn_for_a_name(earlier, mark)}
    land: list[Mark] = []
    drawings: list[Mark] = []
    for mark in marks:
        if isinstance(mark, Caption) or mark.about == HISTORY:  # The new age will have its own history.
            continue
        is_the_apps = is_drawn_for_a_name(earlier, mark) or is_guessed(mark)
        if mark.id in taken or is_guessed(mark):
            land.append(replace(mark, about=OLD_LAND if is_the_apps else ""))
        elif isinstance(mark, Label) and mark.about in undrawn:
            drawings.append(replace(mark, about=""))  # As its place's drawing, it would replace the land.
        elif not is_the_apps:
            drawings.append(mark)
    return land, drawings


def _begin(earlier: EmpireTable, table: EmpireTable, answers: Answers) -> None:
    adopt(table, earlier.setting)
    was, past, course = earlier.state, moment_of(earlier), Course(table.state, table.chance)
    players = tuple(was.given_names[seat] for seat in was.seats)
    course.record(
        ev.Inherited(past.game, past.step, players, past.digest),
        ev.AgeBegan(was.name, cast(ev.Age, answers.text("span")), was.options),
        ev.GeographyChosen(was.geography, was.flavour, was.sketch),
    )
    if is_on_paper(earlier.told):
        table.tell(ON_PAPER, "0")
    land, marks = _land_and_drawings(earlier)
    # The land is copied first, in the record after this one.
    ids = {mark.id: mark_id(table.next_number + 1, index) for index, mark in enumerate(land)}
    leads = {mark.about: on_paper(mark.x, mark.y) for mark in reversed(marks)}
    keys = {}
    for item in _places(was):
        ruined = not _is_land(item) and str(item.id) not in answers.chosen("stands")
        kind = "city" if ruined and item.kind == "capital" else item.kind
        spot = item.spot if ruined and item.spot else leads.get(item.key, item.spot)
        if shown := item.depiction:
            # What the brushes drew for a ruin is gone with it. A room that it had taken is still there.
            features = tuple(ids[key] for key in shown.features if key in ids and not ruined)
            shown = shown.moved_to(item.spot or shown.spot)
            strokes = () if ruined else shown.strokes
            shown = replace(shown, spot=spot or shown.spot, strokes=strokes, features=features, land="")
        course.enter(kind, item.name, "founding", None, spot=spot, ruined=ruined, depiction=shown)
        if not ruined:
            keys[item.key] = course.state.items[-1].key
    for item in _ideas(was):
        if str(item.id) in answers.chosen("lives"):
            course.enter(item.kind, item.name, "founding", None)
    table.enact(course.events)
    kept = (
        mark for mark in storable([*land, *marks]) if mark.about in keys or not mark.about.startswith(SITE)
    )
    copy_onto(table, (inherited(mark, keys) for mark in kept))


NEW_AGE: Again[State, ev.Event] = Again(
    N_("Begin a new age"),
    N_("Another empire rises on this same map, long afterwards. The two make one book."),
    _fields,
    _begin,
)
