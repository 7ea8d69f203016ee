"""The steps of worldbuilding."""

from dataclasses import replace

from game.atlas.sketching.sketches import GEOGRAPHIES
from game.atlas.stamping.stamps import crests_for, name_of
from game.empire.asks.kinds import step_ask
from game.empire.asks.questions import CENTRE, NOTHING, naming, open_ground, which_seat
from game.empire.asks.ready_made import ready_made_ask
from game.empire.model.options import OPTIONS
from game.empire.model.queries import most_seats
from game.empire.model.state import State
from game.empire.model.wants import Stage
from game.empire.oracle.effect_words import shift_words
from game.empire.oracle.effects import STATS
from game.language import _, pgettext
from game.table.asks import Ask
from game.table.fields import Choice, Option, Place, Text
from game.table.seats import seating


def lands(state: State) -> tuple[Option, ...]:
    """The setting's starting sketches."""
    known = [land for land in state.setting.sketches if land in GEOGRAPHIES] or list(GEOGRAPHIES)
    return tuple(Option(land, GEOGRAPHIES[land]) for land in known)


def seating_ask(state: State) -> Ask:
    known = {f"name-{n}": name for n, name in enumerate(state.inherited.players if state.inherited else ())}
    kept = state.age and state.age.options
    options = tuple(replace(each, default=getattr(kept, each.name)) for each in OPTIONS) if kept else OPTIONS
    ask = seating(1, most_seats(state), options, usual=len(known) or 3)
    fields = (
        replace(f, value=known.get(f.name, ""), fallback="", placeholder=f.placeholder or f.fallback)
        if isinstance(f, Text)
        else f
        for f in ask.fields
    )
    return replace(ask, fields=tuple(fields))


def founding_ask(state: State, stage: Stage) -> Ask | None:
    kind, seat = stage.kind, stage.seat
    match kind:
        case "geography":
            land = Choice("land", _("What the map shows"), lands(state), lands(state)[0].value)
            return step_ask(kind, fields=(land, Text("name", _("Or describe a place of your own"))))
        case "terrain":
            return step_ask(kind, seat, (naming(state, "terrain", _("What is it called?")),))
        case "capital":
            crests = (Option(crest, name_of(crest)) for crest in crests_for(state.setting))
            symbol = Choice(
                "symbol",
                _("Your people’s symbol"),
                (Option(NOTHING, pgettext("symbol", "None")), *crests),
                NOTHING,
            )
            name = naming(state, "capital", _("What is the capital called?"))
            return step_ask(
                kind, fields=(name, Place("spot", _("The capital"), open_ground(state, CENTRE)), symbol)
            )
        case "boost":
            return step_ask(kind, fields=_points(state))
        case "resource" | "value":
            label = _("Your resource") if kind == "resource" else _("Your value")
            return step_ask(kind, seat, (naming(state, kind, label),))
        case "conflicts":
            return _conflicts(state)
        case "ready-made":
            return ready_made_ask(state)
        case "name":
            name = naming(state, "empire", _("The empire’s name"))
            name = replace(name, value=state.name, fallback=state.name)
            return step_ask(
                kind, fields=(name, which_seat(state, "first", _("Who takes the first turn?"), state.seat))
            )
    return None


def _points(state: State) -> tuple[Choice, ...]:
    """A choice for each point that is still to give. The ticks alternate, so a real die moves none."""
    options = tuple(Option(stat, shift_words(stat, 1)) for stat in STATS)
    seats = (want.seat or 0 for want in state.wants if isinstance(want, Stage) and want.kind == "boost")
    return tuple(Choice(f"point-{seat}", state.names[seat], options, STATS[seat % 2]) for seat in seats)


def _conflicts(state: State) -> Ask:
    name: Text = naming(state, "conflict", _("The conflict"))
    if state.listed("conflict"):
        name = replace(name, label=_("Another conflict, if there is one"), placeholder="")
    more = Choice(
        "more",
        _("Is there another?"),
        (Option("no", _("That is all")), Option("yes", _("Add another"))),
        "no",
    )
    return step_ask("conflicts", fields=(name, more), about=str(state.next_id))
