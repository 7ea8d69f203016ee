"""The ten steps of worldbuilding."""

from dataclasses import replace

from game.atlas.stamps import CRESTS
from game.empire.asks.questions import CENTRE, NOTHING, naming, which_seat, which_stat
from game.empire.state import State
from game.empire.wants import Stage
from game.table.asks import Ask
from game.table.fields import Choice, Option, Place, Text

SETTINGS = Choice(
    "setting",
    "What kind of empire?",
    (Option("realm", "A realm"), Option("streets", "A syndicate"), Option("stars", "A star power")),
    "realm",
)


def founding_ask(state: State, stage: Stage) -> Ask | None:
    kind, seat = stage.kind, stage.seat
    match kind:
        case "geography":
            return Ask(kind, fields=(SETTINGS, naming(state, "geography", "The lie of the land")))
        case "terrain":
            return Ask(kind, seat, (naming(state, "terrain", "What is it called?"),))
        case "capital":
            crests = (Option(crest, crest.replace("-", " ").capitalize()) for crest in CRESTS)
            symbol = Choice("symbol", "Your people’s symbol", (Option(NOTHING, "None"), *crests), NOTHING)
            name = naming(state, "capital", "What is the capital called?")
            return Ask(kind, fields=(name, Place("spot", "The capital", CENTRE), symbol))
        case "roll-wealth" | "roll-happiness":
            return Ask("roll", about=kind.removeprefix("roll-"))
        case "boost":
            return Ask(kind, seat, (which_stat(state, 1),))
        case "resource" | "value":
            return Ask(kind, seat, (naming(state, kind, f"Your {kind}"),))
        case "conflicts":
            return _conflicts(state)
        case "name":
            name = naming(state, "empire", "The empire’s name")
            name = replace(name, value=state.name, fallback=state.name or name.fallback)
            return Ask(
                kind, fields=(name, which_seat(state, "first", "Who takes the first turn?", state.seat))
            )
    return None


def _conflicts(state: State) -> Ask:
    name: Text = naming(state, "conflict", "The conflict")
    if state.listed("conflict"):
        name = replace(name, label="Another conflict, if there is one", fallback="")
    more = Choice(
        "more", "Is there another?", (Option("no", "That is all"), Option("yes", "Add another")), "no"
    )
    return Ask("conflicts", fields=(name, more), about=str(state.next_id))
